"""What the statistics and the page to send round say."""

from catan_wonders.kit.words import Counted, Text, language


def number(value: float, places: int = 1, signed: bool = False) -> str:
    """
    >>> number(2.25, 2), number(-0.01, signed=True)
    ('2.25', '+0.0')
    """
    written = f"{round(value, places) + 0.0:{'+' if signed else ''}.{places}f}"
    return written.replace(".", ",") if language() == "de" else written


def clock(minutes: float) -> str:
    """
    >>> clock(1.5)
    '1:30'
    """
    return "{}:{:02}".format(*divmod(round(minutes * 60), 60))


def duration(minutes: float) -> str:
    hours, rest = divmod(round(minutes), 60)
    return (_HOURS if hours else _MINUTES)(hours=hours, minutes=rest)


_HOURS = Text("{hours} h {minutes} min", "{hours} Std. {minutes} Min.")
_MINUTES = Text("{minutes} min", "{minutes} Min.")
DATE = Text("{date:%Y-%m-%d}", "{date:%d.%m.%Y}")

TITLE = Text("Statistics", "Statistik")
TURNS = Counted(Text("1 turn", "1 Zug"), Text("{n} turns", "{n} Züge"))
FORCED = Counted(Text("1 forced entry", "1 erzwungener Eintrag"), Text("{n} forced entries", "{n} erzwungene Einträge"))
TURN = Text("turn", "Zug")

DICE = Text("Dice", "Würfel")
NO_ROLLS = Text("Nobody has rolled yet.", "Es wurde noch nicht gewürfelt.")
ROLLS = Counted(Text("1 roll", "1 Wurf"), Text("{n} rolls", "{n} Würfe"))
ROLLED = Text("rolled", "gefallen")
EXPECTED = Text("expected", "erwartet")
TOO_FEW_ROLLS = Text(
    "{rolls}. That is too few to tell whether the dice are fair.",
    "{rolls}. Das ist zu wenig, um zu sagen, ob die Würfel fair sind.",
)
FAIRNESS = Text(
    "{rolls}. Fair dice stray this far in {share}% of games.",
    "{rolls}. Faire Würfel streuen in {share} % der Spiele so stark.",
)
UNDER_ONE = Text("under 1", "unter 1")

CARDS = Text("Cards from the dice", "Erwürfelte Karten")
RECEIVED = Text("received", "erhalten")
LUCK = Text("luck", "Glück")
BLOCKED = Text("blocked", "blockiert")
ROBBED = Text("robbed", "beraubt")
LOST_TO_ROBBERIES = Text("lost to robberies", "durch Raub verloren")
DISCARDED = Text("discarded", "abgeworfen")
BRIEF_COLUMNS = (
    Text("got", "erh."),
    Text("exp.", "erw."),
    Text("luck", "Glück"),
    Text("block", "block."),
    Text("robbed", "beraubt"),
    Text("disc.", "Abw."),
)
BLOCKED_BY_ROBBER = Text("blocked by the robber", "vom Räuber blockiert")
UNPAID = Text("not paid by the bank", "von der Bank nicht ausgezahlt")
UNPAID_COUNTS = Counted(
    Text(
        "Luck includes 1 card that the bank could not pay.",
        "Beim Würfelglück zählt auch eine Karte mit, die die Bank nicht auszahlen konnte.",
    ),
    Text(
        "Luck includes {n} cards that the bank could not pay.",
        "Beim Würfelglück zählen auch {n} Karten mit, die die Bank nicht auszahlen konnte.",
    ),
)
CHOICE = Text("of choice", "nach Wahl")
EXPECTED_MEANS = Text(
    "“Expected” is what average dice would have paid, given the buildings, wonders and robber at each roll.",
    "„Erwartet“ ist der Ertrag bei durchschnittlichem Würfelglück. Dabei zählen Gebäude, Weltwunder und Räuber so, "
    "wie sie beim jeweiligen Wurf standen.",
)

EXCHANGES = Text("Trades and robberies", "Handel und Raub")
TRADED_WITH = Text("traded with", "handelte mit")
BANK = Text("bank", "Bank")
ROBBED_WHOM = Text("robbed", "beraubte")
LOST_CARDS_TO = Text("lost cards to", "verlor Karten durch")
ORACLE = Text("Oracle", "Orakel")
MONOPOLY = Text("monopoly", "Monopol")
NO_EXCHANGES = Text("No trades or robberies were entered.", "Es wurde weder ein Handel noch ein Raub eingetragen.")

POINTS = Text("Points over time", "Siegpunkte im Verlauf")
TARGET = Text("target", "Ziel")

TIME = Text("Minutes a turn", "Minuten pro Zug")
NO_TIMES = Text(
    "The length of the turns is unknown, because no two rolls in a row have a time.",
    "Die Dauer der Züge ist unbekannt, weil keine zwei Würfe in Folge eine Uhrzeit haben.",
)
MEAN = Text("mean", "Schnitt")
MEDIAN = Text("median", "Median")
LONGEST = Text("longest", "längster Zug")
TIMED = Text(
    "The game took {duration}, counting {timed} of {turns} turns.",
    "Das Spiel dauerte {duration}, gemessen in {timed} von {turns} Zügen.",
)
PAUSES = Counted(
    Text("1 pause of over {minutes} min is left out.", "1 Pause über {minutes} Min. zählt nicht."),
    Text("{n} pauses of over {minutes} min are left out.", "{n} Pausen über {minutes} Min. zählen nicht."),
)

WONDERS = Text("Wonders", "Weltwunder")
STORY = Text("The story of the wonders", "Die Geschichte der Weltwunder")
LOST = Text("lost", "verloren")
NO_WONDERS = Text("No wonder has been built.", "Es wurde kein Weltwunder gebaut.")
NEVER_BUILT = Text("Never built: {wonders}.", "Nicht gebaut: {wonders}.")
IN_TURN = Text("Turn {n}", "Zug {n}")
BEFORE_THE_ROLL = Text("Turn {n}, before the roll", "Zug {n}, vor dem Würfeln")
AT_THE_START = Text("At the start", "Zu Beginn")
ON_A_HEX = Text("at {place}", "auf dem Feld {place}")
IN_A_CITY = Text("in the city at {place}", "in der Stadt bei {place}")
BEGAN = {
    "built": Text("{player} built {wonder} {where}.", "{player} baute {wonder} {where}."),
    "placed": Text("{player} had {wonder} {where}.", "{player} besaß {wonder} {where}."),
    "stolen": Text(
        "{player} stole {wonder} from {other} and rebuilt the wonder {where}.",
        "{player} stahl {wonder} von {other} und baute das Weltwunder {where} wieder auf.",
    ),
}
ENDED = {
    "stolen": Text("{other} stole it in turn {n}.", "{other} stahl es in Zug {n}."),
    "destroyed": Text("{other} destroyed it in turn {n}.", "{other} zerstörte es in Zug {n}."),
    "removed": Text("It was taken off the board in turn {n}.", "Es wurde in Zug {n} vom Spielplan genommen."),
}
EARNED = Text("The wonder earned {what}.", "Das Weltwunder brachte {what} ein.")
EARNED_NOTHING = Text("The wonder has no earnings on record.", "Für das Weltwunder ist kein Ertrag erfasst.")
SEVENS = Counted(
    Text("the cards discarded on one 7", "einmal die bei einer 7 abgeworfenen Karten"),
    Text("the cards discarded on {n} sevens", "{n}-mal die bei einer 7 abgeworfenen Karten"),
)
TRADES = Counted(
    Text("1 cheaper trade", "einen günstigeren Tausch"), Text("{n} cheaper trades", "{n}-mal einen günstigeren Tausch")
)
SHIPS = Counted(Text("1 ship", "1 Schiff"), Text("{n} ships", "{n} Schiffe"))
BRIEF_SEVENS = Text("{n}× a 7", "{n}× eine 7")
BRIEF_TRADES = Counted(Text("1 trade", "1 Tausch"), Text("{n} trades", "{n}× Tausch"))
SLEPT = Counted(
    Text("It slept for 1 roll.", "Es ruhte einen Wurf lang."),
    Text("It slept for {n} rolls.", "Es ruhte {n} Würfe lang."),
)

PAGE_TITLE = Text("Catan with the seven wonders", "Catan mit den sieben Weltwundern")
PLAIN_PAGE_TITLE = Text("A game of Catan", "Eine Partie Catan")
WINS = Counted(
    Text("{player} wins with 1 point", "{player} gewinnt mit 1 Siegpunkt"),
    Text("{player} wins with {n} points", "{player} gewinnt mit {n} Siegpunkten"),
)
UNFINISHED = Text("The game so far", "Der Zwischenstand")
NO_WINNER = Text("The game ended without a winner", "Das Spiel endete ohne Sieger")
SCORES = Text("Points", "Siegpunkte")
NO_ROUTES = Text("Roads and ships were not recorded.", "Straßen und Schiffe wurden nicht erfasst.")
MADE_WITH = Text("Made with catan-wonders.", "Erstellt mit catan-wonders.")
WRITTEN = Text("Wrote {path}.", "{path} ist gespeichert.")
NO_GAME = Text(
    "There is no saved game yet. Play one first, or name a file.",
    "Es gibt noch kein gespeichertes Spiel. Spiele zuerst eines oder gib eine Datei an.",
)
LATEST_GAME = Text("The latest game is {path}.", "Das letzte Spiel ist {path}.")
LOGGED_UNFINISHED = Text(
    "This game is not finished, so the link logs it without a winner.",
    "Dieses Spiel ist noch nicht beendet. Der Link trägt es deshalb ohne Sieger ein.",
)
ONE_OUTPUT = Text(
    "{flags} cannot share standard output. Name a file in place of “-”.",
    "{flags} können nicht zugleich in die Standardausgabe schreiben. Gib statt „-“ eine Datei an.",
)
