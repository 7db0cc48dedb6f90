"""What only the screens say."""

from catan_wonders.kit.words import Text

COMMANDS = Text("commands", "Befehle")
SEARCH_COMMANDS = Text("Search for a command…", "Befehl suchen …")
NO_COMMAND = Text("No command fits.", "Dazu gibt es keinen Befehl.")
