"""The words of the log and of the saved games."""

from catan_wonders.kit.words import Text

LOG = Text("Log", "Protokoll")
POSITION = Text("{n} of {total}", "{n} von {total}")
ENTRY = Text("entry", "Eintrag")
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
    "Type a roll, or press the key that you would press in the game: s, c, w, k and so on, or : for the notation.",
    "Tippe einen Wurf oder die Taste wie im Spiel: s, c, w, k und so weiter, oder : für die Notation.",
)

NO_GAMES = Text("There are no saved games yet.", "Es gibt noch keine gespeicherten Spiele.")
NONE_DELETED = Text("No game has been deleted.", "Es wurde kein Spiel gelöscht.")
DELETED_GAMES = Text("Deleted games", "Gelöschte Spiele")
RESUME = Text("resume", "fortsetzen")
LOOK = Text("look through", "durchblättern")
DELETE = Text("delete", "löschen")
RESTORE = Text("restore", "zurückholen")
SHOW_DELETED = Text("deleted ones", "gelöschte")
SHOW_SAVED = Text("saved ones", "gespeicherte")
DELETED = Text("Deleted. u brings it back.", "Gelöscht. u holt es zurück.")
RESTORED = Text("It is among the saved games again.", "Das Spiel ist wiederhergestellt.")
IS_OPEN = Text("This is the game on the table.", "Das ist das laufende Spiel.")
DAMAGED = Text("does not open: {why}", "lässt sich nicht öffnen: {why}")
POINTS = Text("points", "Siegpunkte")
