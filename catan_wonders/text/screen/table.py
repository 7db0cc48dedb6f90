"""The words of the main screen and its pages."""

from catan_wonders.kit.words import Counted, Text

POINTS_TO = Text("Points to {n}", "Siegpunkte bis {n}")
WONDERS = Text("Wonders", "Weltwunder")
FREE = Text("free", "frei")
FREE_LIST = Text("free: {n}", "frei: {n}")
COULD_WIN = Text("could win this turn", "könnte jetzt gewinnen")
COLUMNS = {
    "cards": Text("Cd", "Ka"),
    "development": Text("Dv", "En"),
    "knights": Text("Kn", "Ri"),
    "route": Text("Rt", "Ro"),
}
DEVELOPMENT_CARDS = Counted(Text("1 dev. card", "1 Entw.karte"), Text("{n} dev. cards", "{n} Entw.karten"))
KNIGHTS = Counted(Text("1 knight", "1 Ritter"), Text("{n} knights", "{n} Ritter"))
ROUTE_LENGTH = Text("route {n}", "Route {n}")
ROUTE = Text("longest route", "Handelsroute")
ARMY = Text("largest army", "Rittermacht")
# In large type, which has no umlauts and no punctuation.
WHO_DISCARDS = Text("discard if over 7", "ab 8 Karten abwerfen")
NO_DISCARDS = Text("nobody discards", "niemand wirft ab")
OF_CHOICE = Text("of choice", "nach Wahl")
BANK = Text("Bank", "Bank")
DECK = Text("deck {n}", "Stapel {n}")
MOVE_PIRATE = Text("move the pirate", "Seeräuber versetzen")
BEFORE = Text("before: {rolls}", "davor: {rolls}")

TEENS = Text("1… now 0, 1 or 2 for 10, 11 or 12", "1… jetzt 0, 1 oder 2 für 10, 11 oder 12")
UNKNOWN_KEY = Text("“{key}” does nothing here. ? lists the keys.", "„{key}“ bewirkt hier nichts. ? zeigt die Tasten.")
ADVISOR_OFF = Text(
    "The advisor is switched off. The list of all actions switches it on.",
    "Der Ratgeber ist ausgeschaltet. In der Liste aller Aktionen schaltest du ihn ein.",
)
ON_OFF = (Text("off", "aus"), Text("on", "an"))

WHY = Text("Why?", "Warum?")
NOTHING_TO_EXPLAIN = Text("There is no call to explain yet.", "Es gibt noch keine Ansage zu erklären.")
CHANGE = Text("change", "ändern")
ALL_RULES = Text("all rules", "alle Regeln")
RULES = Text("Rules", "Regeln")
HELP = Text("Keys", "Tasten")
HELP_ROLL = Text("a roll, without Enter", "ein Wurf, ohne Enter")
HELP_PAN = Text("move a large map", "großen Spielplan verschieben")
HELP_PICKING = Text(
    "To pick a place, type its letter or click it. Where there are too many for letters, first type one of its chips, "
    "or 0 for a place without one. You can also type all chips of a corner, such as 6 9 11. ! offers the illegal "
    "places as well.\n"
    "Tab changes the player. A build or a card that you noticed late goes into that player's last turn, and < and > "
    "move it to an earlier or a later one.",
    "Um einen Platz zu wählen, tippe seinen Buchstaben oder klicke ihn an. Sind es zu viele für Buchstaben, tippe "
    "zuerst einen seiner Zahlenchips oder 0 für Plätze ohne Chip. Du kannst auch alle Chips einer Kreuzung tippen, "
    "etwa 6 9 11. Mit ! bekommst du zusätzlich die verbotenen Plätze.\n"
    "Tab wechselt die Person. Ein vergessener Bau oder Ritter wird dann in ihrem letzten Zug nachgetragen; mit < und > "
    "wählst du einen früheren oder späteren.",
)
HELP_SCORES = Text(
    "The narrow scoreboard has the columns Cd (cards in hand, with ! over seven), Dv (development cards), Kn (knights) "
    "and Rt (length of the route). A * marks the largest army and the longest route.",
    "Der schmale Punktestand hat die Spalten Ka (Handkarten, mit ! bei mehr als sieben), En (Entwicklungskarten), "
    "Ri (Ritter) und Ro (Länge der Handelsroute). Ein * steht für die Größte Rittermacht und die Längste Handelsroute.",
)
SAVED_IN = Text("Saved in {path}", "Gespeichert in {path}")
HANDS = Text("What the table can know about the hands", "Was der Tisch über die Handkarten wissen kann")
JOURNAL = Text("Earlier calls, the latest first", "Frühere Ansagen, die jüngste zuerst")

GAME = Text("Game", "Spiel")
SAVED_GAMES = Text("Saved games", "Spielstände")
WINS = Text("{player} wins!", "{player} gewinnt!")
WIN_SUMMARY = Text("{points} after {rolls} rolls", "{points} nach {rolls} Würfen")
REMATCH = Text("rematch", "Revanche")
TO_BOARD = Text("board", "Spielplan")
ENDED = Text("The game has ended without a winner.", "Das Spiel ist ohne Sieger zu Ende gegangen.")
ROLLS = Text("{rolls} rolls", "{rolls} Würfe")

PAUSED = Text("paused", "Pause")
PAUSE = Text("Pause the clock", "Uhr anhalten")
UNPAUSE = Text("Let the clock run", "Uhr weiterlaufen lassen")
CLOCK = Text("Turn clock", "Zuguhr")
CLOCK_ABOUT = Text(
    "The clock shows how long the turn has lasted. Past a limit it only changes its colour.",
    "Die Uhr zeigt, wie lange der Zug schon dauert. Ist das Limit überschritten, wechselt sie nur die Farbe.",
)
NO_CLOCK = Text("No clock", "Keine Uhr")
NO_LIMIT = Text("Clock without a limit", "Uhr ohne Limit")
LIMIT = Counted(Text("1 minute a turn", "1 Minute pro Zug"), Text("{n} minutes a turn", "{n} Minuten pro Zug"))
