"""What every screen says when the table changes from one game to another."""

from catan_wonders.kit.words import Text

LEFT = Text(
    "The game was left unfinished. It stays saved, and can be resumed.",
    "Das laufende Spiel wurde verlassen. Es bleibt gespeichert und lässt sich fortsetzen.",
)
OTHER_GAME = Text("Another game has been opened: {players}.", "Ein anderes Spiel wurde geöffnet: {players}.")
BACK_TO_THE_GAME = Text("The new game was called off. This one goes on.", "Doch kein neues Spiel. Dieses geht weiter.")
