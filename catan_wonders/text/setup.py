"""The words of a new game, on every screen."""

from catan_wonders.kit.words import Counted, Text

WHO_PLAYS = Text("Who plays?", "Wer spielt mit?")
ALL_HERE = Text("We are all here", "Wir sind vollzählig")
WHO_BEGINS = Text("Who begins?", "Wer beginnt?")
MOVED_ON = Text(
    "Someone else has just changed this. Please look again.",
    "Gerade hat jemand etwas geändert. Bitte sieh noch einmal hin.",
)
TABLE_CHANGED = Text(
    "The game was changed elsewhere while this was open, so nothing was saved. Please open it again.",
    "Das Spiel wurde inzwischen woanders geändert, deshalb wurde nichts gespeichert. Bitte öffne die Ansicht neu.",
)

# The board

WHICH_BOARD = Text("Which scenario lies on the table?", "Welches Szenario liegt auf dem Tisch?")
GROUPS = {
    "last": Text("As last time", "Wie zuletzt"),
    "scenarios": Text("Seafarers", "Seefahrer"),
    "base": Text("Base game", "Basisspiel"),
    "maps": Text("Other boards", "Weitere Spielpläne"),
    "frames": Text("Empty frames", "Leere Rahmen"),
}
LAST_BOARD = Text("The last board again", "Der letzte Spielplan")
LAST_BOARD_TITLE = Text("The last board", "Der letzte Spielplan")
LAST_ABOUT = Text("As it was laid, with the same house rules.", "So, wie er aufgebaut war, mit denselben Hausregeln.")
FAIR_BOARD = Text("A fair random board", "Ein fairer Zufallsplan")
FAIR_ABOUT = Text(
    "The program deals the tiles, and shows how to lay them.", "Das Programm mischt die Felder und zeigt den Aufbau."
)
OWN_BOARD = Text("Your own board", "Euer eigener Spielplan")
TYPE_IN = Text("Enter its tiles as they lie, or have them dealt.", "Gebt die Felder ein oder lasst sie mischen.")
HEXES = Counted(Text("1 hex", "1 Feld"), Text("{n} hexes", "{n} Felder"))
WHICH_FRAME = Text("Which frame do the {n} of you play on?", "Welchen Rahmen nehmt ihr für {n} Personen?")
ON_A_FRAME = Text(
    "The rules of “{scenario}”, on the tiles that you lay.", "Die Regeln von „{scenario}“ auf euren eigenen Feldern."
)
BOOK_BOARD = Text("The board for four", "Der Spielplan für vier")
BOOK_BOARD_ABOUT = Text("It will be tight.", "Darauf wird es eng.")
TOO_MANY_FOR = Text("At most {n} can play “{scenario}”.", "„{scenario}“ lässt sich mit höchstens {n} Personen spielen.")
OTHER_BOARD_FOR = Text(
    "The scenario has another board for {n} players. Please choose again.",
    "Für {n} Personen hat das Szenario einen anderen Spielplan. Bitte wählt noch einmal.",
)

WHAT_LIES = Text("What lies on the table?", "Was liegt auf dem Tisch?")
WHICH_HARBOURS = Text("Which harbours did you draw?", "Welche Häfen habt ihr gezogen?")
DONE = Text("Done", "Fertig")
DEAL_FRAME = Text("Deal it for us", "Für uns mischen")

WHERE_IS_THE_ROBBER = Text("Where does the robber start?", "Wo beginnt der Räuber?")
NO_DESERT_FOR_HIM = Text(
    "There is no desert. His hex pays nothing until he moves.",
    "Es gibt keine Wüste. Sein Feld bringt nichts, bis er versetzt wird.",
)
BESIDE_THE_BOARD = Text("beside the board", "neben dem Spielplan")

# Does this match your table?

MATCHES = Text("Does this match your table?", "Liegt es so auf eurem Tisch?")
START = Text("Yes. {name} begins", "Ja. {name} beginnt")
TO_LAY = Text("What to lay", "Das wird gebraucht")
HOUSE_RULES = Text("House rules", "Hausregeln")
OURS_DIFFERS = Text("Ours differs", "Bei uns liegt es anders")
MEND = Text("Change single places", "Einzelne Stellen ändern")
RETYPE_ALL = Text("Enter all tiles, chips and harbours", "Alle Felder, Chips und Häfen eingeben")
RETYPE_CHIPS = Text("Enter the chips", "Die Zahlenchips eingeben")
RETYPE_HARBOURS = Text("Enter the harbours", "Die Häfen eingeben")
DEAL = Text("Shuffle it for us", "Für uns neu mischen")
OTHER_STARTER = Text("Someone else begins", "Jemand anderes beginnt")
OTHER_PLAYERS = Text("Change the players", "Personen ändern")
LOSE_EDITS = Text(
    "Going back loses what was entered for this board.",
    "Wenn ihr zurückgeht, gehen eure Eingaben zum Spielplan verloren.",
)
KEEP_EDITS = Text("Stay here", "Hier bleiben")
GO_BACK = Text("Go back all the same", "Trotzdem zurück")

LOOKS_RIGHT = Text("Every wonder has a site.", "Jedes Weltwunder hat einen Bauplatz.")
NO_PYRAMIDS = Text(
    "The Pyramids have no site: there is no desert to build on.",
    "Die Pyramiden haben keinen Bauplatz: Es gibt keine bebaubare Wüste.",
)
LAY_DESERT = Text("Lay a desert in place of {hex}", "Wüste statt {hex} legen")
DESERT_LAID = Text("Swap {hex} for a desert.", "Tauscht {hex} gegen eine Wüste.")
SEED = Text("This is random board no. {seed}.", "Das ist der Zufallsplan Nr. {seed}.")
STILL_TO_MARK = Text(
    "This board lacks the scenario's {what}. Mark them under “Ours differs”.",
    "Auf diesem Spielplan fehlen noch: {what}. Markiert sie unter „Bei uns liegt es anders“.",
)
ROBBER_ON = Text("The robber starts on {hex}.", "Der Räuber beginnt auf {hex}.")
ROBBER_OFF = Text("The robber starts beside the board.", "Der Räuber beginnt neben dem Spielplan.")
PLAYS = Text("{name} plays {colour}", "{name} spielt {colour}")
BOOK_COLOURS = Text("{changes}, as in the book.", "{changes}, wie in der Anleitung.")
AS_IN_BOOK = Text("As in the book: {changes}", "Wie in der Anleitung: {changes}")
OWN_COLOURS = Text("Keep our own colours", "Unsere Farben behalten")
MAP_SAVED = Text("Saved as “{name}”.", "Als „{name}“ gespeichert.")

# House rules

PLAY_TO = Text("Play to {n} points", "Bis {n} Siegpunkte spielen")
BOOK_TARGET = Text(
    "Without wonders, this board is played to {n} points.",
    "Ohne Weltwunder wird auf diesem Spielplan bis {n} Siegpunkte gespielt.",
)
