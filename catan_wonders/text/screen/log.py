"""The words of the log and of the saved games."""

from catan_wonders.kit.words import Text

LOG = Text("Log", "Protokoll")
POSITION = Text("{n} of {total}", "{n} von {total}")
TURN = Text("turn", "Zug")
JUMP = Text("go to that entry", "zum Eintrag")
PAGE = Text("earlier entries", "frühere Einträge")
CHANGE = Text("change", "ändern")
REMOVE = Text("remove", "löschen")
INSERT = Text("insert", "einfügen")
PLAYER = Text("player", "Person")
AS_TEXT = Text("as text", "als Text")
PLAYERS = Text("players", "Personen")
BOARD = Text("board", "Spielplan")
INSERT_WHAT = Text("What comes after this entry?", "Was kommt nach diesem Eintrag?")
INSERT_HOW = Text(
    "Type a roll, or press the same key as in the game, such as s, c, w or k. The colon opens the command line.",
    "Tippe einen Wurf oder drücke dieselbe Taste wie im Spiel, etwa s, c, w oder k. Der Doppelpunkt öffnet die "
    "Befehlszeile.",
)

NO_GAMES = Text("There are no saved games yet.", "Es gibt noch keine gespeicherten Spiele.")
NONE_DELETED = Text("No game has been deleted.", "Es wurde kein Spiel gelöscht.")
DELETED_GAMES = Text("Deleted games", "Gelöschte Spiele")
RESUME = Text("resume", "fortsetzen")
LOOK = Text("look through", "durchblättern")
DELETE = Text("delete", "löschen")
RESTORE = Text("restore", "zurückholen")
DELETED = Text("The game is deleted. Press u to bring it back.", "Das Spiel ist gelöscht. Mit u holst du es zurück.")
RESTORED = Text("It is among the saved games again.", "Das Spiel ist wiederhergestellt.")
ON_THE_TABLE = Text("on the table", "läuft gerade")
IS_OPEN = Text("This is the game on the table.", "Das ist das laufende Spiel.")
DAMAGED = Text("does not open: {why}", "lässt sich nicht öffnen: {why}")
POINTS = Text("points", "Siegpunkte")
