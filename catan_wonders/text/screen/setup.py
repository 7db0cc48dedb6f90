"""The words of a new game and of the board editor."""

from catan_wonders.kit.words import Text

TAGLINE = Text("a companion for the fan scenario “Weltwunder”", "ein Begleiter für das Fan-Szenario „Weltwunder“")
WHO_PLAYS = Text("Who plays? Type the names in seating order.", "Wer spielt mit? Tippe die Namen in Sitzreihenfolge.")
PLAYERS = Text("Players", "Personen")
NAME = Text("name", "Name")
GO_ON = Text("go on", "weiter")
NEXT_NAME = Text("next", "nächster")
COLOUR = Text("colour", "Farbe")
SEAT = Text("seat", "Platz")
REMOVE = Text("remove", "entfernen")
REORDER = Text("move", "umsetzen")
SAVED_GAMES = Text("saved games", "Spielstände")
QUIT = Text("quit", "beenden")
EMPTY_SEAT = Text("another name, or Enter to go on", "noch ein Name, oder weiter mit Enter")
WHO_BEGINS = Text("Who begins?", "Wer beginnt?")

WHICH_BOARD = Text("Which board lies on the table?", "Welcher Spielplan liegt auf dem Tisch?")
LAST_BOARD = Text("The last board again", "Der letzte Spielplan noch einmal")
FAIR_BOARD = Text("A fair random board", "Ein fairer Zufallsplan")
FAIR_ABOUT = Text("the screen shows how to lay it", "der Bildschirm zeigt den Aufbau")
TYPE_IN = Text("type in its tiles", "Felder eintippen")
DRAW = Text("Draw any shape", "Beliebige Form zeichnen")
FROM_FILE = Text("From a file", "Aus einer Datei")
FILE_ABOUT = Text("a .wonders map or game, or a Pioneers map", "eine .wonders-Datei oder ein Spielplan aus Pioneers")
WHICH_FILE = Text("Which file?", "Welche Datei?")

MATCHES = Text("Does this match your table?", "Stimmt das mit eurem Tisch überein?")
TO_LAY = Text("What to lay", "Das wird gebraucht")
LOOKS_RIGHT = Text("Every wonder has a site.", "Jedes Weltwunder hat einen Bauplatz.")
NO_SITE_FOR = Text("No site for: {wonders}.", "Diese Weltwunder haben keinen Bauplatz: {wonders}.")
SEED = Text("This is random board no. {seed}.", "Das ist der Zufallsplan Nr. {seed}.")
START = Text("yes, start", "ja, los")
EDIT = Text("edit", "ändern")
RETYPE = Text("retype", "neu tippen")
HOUSE_RULES = Text("house rules", "Hausregeln")
DEAL = Text("deal", "mischen")
TURN = Text("turn", "drehen")
SAVE = Text("save", "speichern")
PRINT = Text("print", "drucken")
DETAILS = Text("all details", "Einzelheiten")
SAVE_MAP = Text("Save this map", "Diesen Spielplan speichern")
MAP_NAME = Text("Under which name?", "Unter welchem Namen?")
REPLACE = Text("Replace it", "Ersetzen")
MAP_SAVED = Text("Saved as “{name}”.", "Als „{name}“ gespeichert.")
CHANGE_VALUE = Text("change", "ändern")

EDITOR = Text("Board", "Spielplan")
TOOLS = (Text("tiles", "Felder"), Text("chips", "Chips"), Text("harbours", "Häfen"), Text("robber", "Räuber"))
NEXT_TOOL = Text("next step", "nächster Schritt")
NEW_ROW = Text("new row", "neue Reihe")
FINISH = Text("finish", "fertig")
UNDO = Text("undo", "rückg.")
MOVE = Text("move", "bewegen")
NO_HEX = Text("no hex", "kein Feld")
TILES_HELP = Text(
    "Press one key for each hex, row by row from the top left. A number after it is its chip.",
    "Tippe für jedes Feld eine Taste, Reihe für Reihe von links oben. Eine Zahl danach ist sein Chip.",
)
DRAW_HELP = Text(
    "Press one key for each hex, then type its chip. Enter begins a new row, and Enter twice goes on.",
    "Tippe für jedes Feld eine Taste und danach seine Zahl. Enter beginnt eine neue Reihe, zweimal Enter führt weiter.",
)
CHIPS_HELP = Text("Type the chips, row by row.", "Tippe die Zahlenchips Reihe für Reihe.")
SPIRAL_HELP = Text(
    "For the printed spiral, press the letter where chip A lies. Or type the chips, row by row.",
    "Für die gedruckte Spirale drücke den Buchstaben, bei dem Chip A liegt. Oder tippe die Chips Reihe für Reihe.",
)
OTHER_WAY = Text("other way round", "andersherum")
NO_CHIP = Text("no chip", "kein Chip")
HARBOURS_HELP = Text(
    "Type the kind of the lit harbour. ← and → move it along the coast; a click does too.",
    "Tippe die Art des markierten Hafens. ← und → oder ein Klick schieben ihn die Küste entlang.",
)
NO_HARBOUR = Text("no harbour", "kein Hafen")
TURN_FRAME = Text("turn the frame", "Rahmen drehen")
NO_COAST = Text("There is no coast yet.", "Es gibt noch keine Küste.")
FIGURES_HELP = Text(
    "Where do the robber and the pirate start? The same key again takes the figure off the board.",
    "Wo beginnen Räuber und Seeräuber? Ein zweiter Druck nimmt die Figur vom Spielplan.",
)
ROBBER_HERE = Text("robber here", "Räuber hierher")
PIRATE_HERE = Text("pirate here", "Seeräuber hierher")
LEAVE_EDITOR = Text("Leave the editor?", "Den Editor verlassen?")
KEEP_EDITING = Text("Go on editing", "Weiter bearbeiten")
DISCARD = Text("Leave, and lose the changes", "Verlassen; die Änderungen gehen verloren")
