"""What is said when the past is changed."""

from collections.abc import Mapping, Sequence

from catan_wonders.board.layout import Board
from catan_wonders.kit.names import COLOURS, Seat, initials
from catan_wonders.kit.words import Text, listed
from catan_wonders.text import terms
from catan_wonders.text.rulebook import SETTINGS

FLAG = Text("# no longer fits: ", "# passt nicht mehr: ")

CHANGED_OUTSIDE = Text(
    "Another program changed the file, and the game follows it. Press your last key again if it still fits. "
    "Undo brings back what you had.",
    "Ein anderes Programm hat die Datei geändert, und dieser Stand gilt jetzt. Drücke die letzte Taste noch einmal, "
    "falls sie noch passt. Mit „rückgängig“ holst du deinen Stand zurück.",
)
BROKEN_OUTSIDE = Text(
    "Another program changed the file, and it no longer opens ({problem}). It stays as it is. "
    "This game goes on in {path}.",
    "Ein anderes Programm hat die Datei geändert, und sie lässt sich nicht mehr öffnen ({problem}). Sie bleibt, wie "
    "sie ist. Dieses Spiel geht in {path} weiter.",
)
CUT_OFF = Text(
    "The file ends in the middle of a line. Check the last entry against the table.",
    "Die Datei endet mitten in einer Zeile. Vergleiche den letzten Eintrag mit dem Tisch.",
)

PREVIEW = Text("What follows from the correction", "Was aus der Korrektur folgt")
CARDS = Text("Cards", "Karten")
EVEN = Text("Everyone was paid the right cards.", "Alle haben die richtigen Karten bekommen.")
POINTS = Text("Points: {changes}", "Siegpunkte: {changes}")
THEN = Text("Afterwards: {standing}.", "Danach: {standing}.")
ALL_FIT = Text("All later entries still fit.", "Alle späteren Einträge passen weiterhin.")
FORCED = Text(
    "These entries now break a rule, but are kept as forced",
    "Diese Einträge sind jetzt regelwidrig, gelten aber weiter",
)
FLAGGED = Text(
    "These entries are now impossible, and are kept only as comments",
    "Diese Einträge sind jetzt unmöglich und bleiben nur als Kommentar stehen",
)
GONE = Text("Its place or player is gone.", "Den Platz oder die Person gibt es nicht mehr.")
MORE = Text("and {n} more", "und {n} weitere")
SHIFTED = Text("The following turns move by one seat.", "Die folgenden Züge verschieben sich um eine Person.")
UNSHIFTED = Text("The following turns keep their players.", "Die folgenden Züge gehören weiter denselben Personen.")
SHIFT = Text("shift the turns", "Züge verschieben")
DO_NOT_SHIFT = Text("do not shift", "nicht verschieben")
SAVE = Text("save", "speichern")
SETTLE = Text("settle up", "ausgleichen")
LET_STAND = Text("let the cards stand", "Karten so lassen")
SETTLE_OR_NOT = Text(
    "Does the table settle up, or let the cards stand?", "Gleicht ihr das aus, oder bleiben die Karten, wie sie sind?"
)
PAID_OR_NOT = Text(
    "Did the players get these cards, then or now? Or does the roll stay unpaid?",
    "Wurden diese Karten ausgezahlt, damals oder jetzt? Oder bleibt der Wurf unbezahlt?",
)
PAID = Text("they have them", "sie sind ausgezahlt")
UNPAID = Text("nobody gets them", "niemand bekommt sie")
CORRECTED = Text("Corrected.", "Korrigiert.")
STANDS = Text("The cards stay as they were dealt.", "Die Karten bleiben, wie sie verteilt wurden.")
OTHERS_STAND = Text("All other cards stay as they were dealt.", "Alle übrigen Karten bleiben, wie sie verteilt wurden.")
IF_DISCARDED = Text(
    "Cards that were discarded or drawn on that 7 go back.",
    "Karten, die wegen dieser 7 abgeworfen oder gezogen wurden, gehen zurück.",
)
ANOTHER_CARD = Text(
    "Whoever no longer holds such a card gives up another one.",
    "Wer eine dieser Karten nicht mehr hat, gibt eine andere ab.",
)
NOT_DUE = Text("It is no longer due in that form.", "Das steht so nicht mehr an.")
REFITTED = Text("These entries get other cards", "Bei diesen Einträgen ändern sich die Karten")
REDIRECTED = Text(
    "On a 7 since then, the discarded cards went to the wrong place.",
    "Bei einer späteren 7 sind die abgeworfenen Karten falsch verteilt worden.",
)
HANDED_ON = Text("These entries go to another player", "Diese Einträge gehen an eine andere Person")
ASKS_NEXT = Text(
    "The change leaves a step open, which is asked for next.",
    "Durch die Änderung bleibt ein Schritt offen. Danach wird gleich gefragt.",
)
NONE_MISSED = Text("Everyone has had the right cards since.", "Seitdem haben alle die richtigen Karten bekommen.")
IF_UNPAID = Text(
    "If the table paid that roll at the time, nothing is owed now.",
    "Falls ihr den Wurf damals ausgezahlt habt, ist jetzt nichts mehr zu tun.",
)
CAUSELESS_GO = Text(
    "These entries are no longer called for, and are removed",
    "Diese Einträge sind jetzt überflüssig und werden gelöscht",
)
KEEP_CAUSELESS = Text("keep them", "doch behalten")
DROP_CAUSELESS = Text("remove needless entries", "Überflüssiges löschen")
CAUSELESS = Text(
    "It followed from a 7, a knight or a wonder that is now gone.",
    "Der Auslöser (eine 7, ein Ritter oder ein Weltwunder) ist weggefallen.",
)
UNDONE = Text("Undone: {what}", "Zurückgenommen: {what}")
DICE_UNDONE = Text(
    "A roll of the program's dice was undone: {what}", "Ein Wurf des Programms wurde zurückgenommen: {what}"
)
REDONE = Text("Redone: {what}", "Wiederhergestellt: {what}")
A_CORRECTION = Text("the last correction", "die letzte Korrektur")
OF_THE_PLAYERS = Text("the change of the players", "die Änderung der Personen")
OF_THE_BOARD = Text("the change of the board", "die Änderung des Spielplans")
LATE_ENTRY = Text("the late entry “{what}”", "Nachtrag „{what}“")
REMOVAL = Text("removing “{what}”", "Löschen von „{what}“")
REPLACEMENT = Text("“{new}” in place of “{old}”", "„{new}“ statt „{old}“")
NOTHING_TO_UNDO = Text("There is nothing to undo.", "Es gibt nichts zurückzunehmen.")
NOTHING_TO_REDO = Text("There is nothing to redo.", "Es gibt nichts wiederherzustellen.")
ONLY_LOOKING = Text("This game is open for viewing only.", "Dieses Spiel ist nur zum Ansehen geöffnet.")
IN_LINE = Text("Line {line}: {why}", "Zeile {line}: {why}")
RESUMED = Text("Resumed: {standing}.", "Fortgesetzt: {standing}.")

_MISSED = Text("{player} missed {cards}.", "{player} bekommt noch {cards}.")
_EXCESS = Text("{player} got {cards} too many.", "{player} hat {cards} zu viel bekommen.")
_GETS = Text("{player} gets {cards}.", "{player} bekommt {cards}.")
_GIVES_UP = Text("{player} gives up {cards}.", "{player} gibt {cards} ab.")
_SEATING = Text("Players: {players}.", "Es spielen: {players}.")
_BOARD = Text("Board: {changes}.", "Spielplan: {changes}.")
_NO_HEX = Text("no hex", "kein Feld")
_HARBOURS = Text("the harbours", "die Häfen")
_FIXTURES = Text("what the scenario adds", "Besonderheiten des Szenarios")
_FROM_THE_START = Text("From the start: {settings}.", "Von Anfang an: {settings}.")
_FIGURES = Text("where robber and pirate start", "die Startfelder von Räuber und Seeräuber")
_UNCHANGED = Text("unchanged", "unverändert")
_MOST_HEXES = 12


def seating(seats: Sequence[Seat]) -> str:
    players = (f"{s.name} ({letter}, {COLOURS[s.colour]()})" for s, letter in zip(seats, initials(seats), strict=True))
    return _SEATING(players=listed(players))


def from_the_start(values: Mapping[str, str]) -> str:
    settings = (f"{SETTINGS[name].label()}: {terms.setting_value(name, value)}" for name, value in values.items())
    return _FROM_THE_START(settings="; ".join(settings))


def board_changes(old: Board, new: Board) -> str:
    hexes = sorted(hex for hex in {*old.tiles, *new.tiles} if old.tiles.get(hex) != new.tiles.get(hex))
    changes = [
        " → ".join(terms.tile(board.tiles[hex]) if hex in board.tiles else _NO_HEX() for board in (old, new))
        for hex in hexes[:_MOST_HEXES]
    ]
    if len(hexes) > _MOST_HEXES:
        changes.append(MORE(n=len(hexes) - _MOST_HEXES))
    if old.harbours != new.harbours:
        changes.append(_HARBOURS())
    if (old.robber, old.pirate) != (new.robber, new.pirate):
        changes.append(_FIGURES())
    if old.fixtures != new.fixtures:
        changes.append(_FIXTURES())
    return _BOARD(changes=", ".join(changes) or _UNCHANGED())


def owed(player: str, difference: Sequence[int]) -> str:
    """Empty if the player was paid the right cards."""
    said = []
    for text, sign in ((_MISSED, 1), (_EXCESS, -1)):
        if cards := [terms.harvest(kind, sign * n) for kind, n in enumerate(difference) if sign * n > 0]:
            said.append(text(player=player, cards=listed(cards)))
    return " ".join(said)


def net(player: str, balance: Sequence[int]) -> str:
    """Empty if the player's hand stays as it is."""
    sides = ((_GETS, terms.tallied(balance, 1)), (_GIVES_UP, terms.tallied(balance, -1)))
    return " ".join(text(player=player, cards=listed(cards)) for text, cards in sides if cards)
