"""What the screen says about its keys while it asks a question."""

from catan_wonders.kit.words import Text

CANCEL = Text("cancel", "abbrechen")
CLEAR = Text("clear the chips", "Eingabe löschen")
LATER = Text("later", "später")
OTHER_PLAYER = Text("other player", "andere Person")
EARLIER = Text("earlier", "früher")
ANSWER_FIRST = Text(
    "No roll was entered. Answer this first, or press Esc.",
    "Es wurde kein Wurf eingetragen. Beantworte zuerst die Frage oder drücke Esc.",
)
RULED_OUT = Text(
    "By the count it cannot be {n}. Type another number, or press Enter if it really is.",
    "Nach der Zählung können es nicht {n} sein. Tippe eine andere Zahl, oder Enter, wenn es doch stimmt.",
)

EVERY_PLACE = Text("every place", "alle Plätze")
LEGAL_PLACES = Text("legal places", "erlaubte Plätze")
PAN = Text("move the map", "Spielplan verschieben")
MORE_PLACES = Text("more places", "weitere Plätze")
NO_CHIP = Text("no chip", "ohne Chip")
CHIP_FIRST = Text(
    "Type a number next to the place, then its letter. Or click the place.",
    "Tippe eine Zahl neben dem Platz, dann seinen Buchstaben. Oder klicke.",
)
HEX_CHIP_FIRST = Text(
    "Type the hex's number, then the letter that appears. Or click the hex.",
    "Tippe die Zahl des Feldes, dann seinen Buchstaben. Oder klicke es an.",
)
NO_SUCH_CHIPS = Text(
    "No place matches “{chips}”. Type one of its numbers again.",
    "Zu „{chips}“ passt kein Platz. Tippe die Zahl noch einmal.",
)
NO_SUCH_LETTER = Text("No place is marked “{label}”.", "Kein Platz ist mit „{label}“ markiert.")
CHIPS_TYPED = Text("You typed {chips}.", "Deine Eingabe: {chips}.")
WITHOUT_CHIP = Text("0 stands for places without a chip.", "Die 0 steht für Plätze ohne Zahlenchip.")
THEN_LETTER = Text("Now type the place's letter.", "Tippe jetzt den Buchstaben des Platzes.")
NONE_LEGAL_THERE = Text("None of those places is allowed now.", "Keiner dieser Plätze ist gerade erlaubt.")
CONFIRM_PLACE = Text("Click it again, or press Enter.", "Klicke noch einmal darauf oder drücke Enter.")

COMPLETE = Text("complete", "ergänzen")
ENTER = Text("enter", "eintragen")
LINES_WAITING = Text(
    "{n} more pasted lines follow, one for each Enter.", "Es folgen {n} weitere eingefügte Zeilen, je eine pro Enter."
)

INTERRUPTED = Text("Somebody else was quicker", "Jemand anderes war schneller")
INTERRUPTED_BECAUSE = Text(
    "The game has changed, so your question was closed: {question}",
    "Das Spiel hat sich geändert, deshalb wurde diese Frage geschlossen: {question}",
)
GO_ON = Text("go on", "weiter")
KEY_IGNORED = Text(
    "The game has just changed, so that key was ignored.",
    "Das Spiel hat sich gerade geändert, deshalb wurde die Taste nicht beachtet.",
)
