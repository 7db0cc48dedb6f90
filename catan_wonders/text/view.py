"""The words of what everyone sees, on any screen."""

from catan_wonders.kit.words import Text

FORCED = Text("Forced: {what}", "Erzwungen: {what}")
ROBBER_LEFT = Text("robber not moved", "Räuber nicht versetzt")
ROBBER_TRAPPED = Text("The robber is trapped.", "Der Räuber ist gefangen.")
HOLDS_ROBBER = Text("traps robber", "hält Räuber")

POINTS_FOR = {
    "settlements": Text("points for settlements", "Punkte für Siedlungen"),
    "cities": Text("points for cities", "Punkte für Städte"),
    "route": Text("longest trade route", "Längste Handelsroute"),
    "army": Text("largest army", "Größte Rittermacht"),
    "cards": Text("point cards", "Siegpunktkarten"),
    "islands": Text("points for islands", "Punkte für Inseln"),
    "extra": Text("other points", "sonstige Punkte"),
}
TOTAL = Text("total", "Summe")
KNIGHTS = Text("knights face up", "ausgespielte Ritter")
ROUTE_LENGTH = Text("length of the route", "Länge der Handelsroute")
HELD = Text("development cards", "Entwicklungskarten")
CARDS = Text("cards", "Karten")

START = Text("the game begins", "Spielbeginn")
SETTING_IS = Text("Setting: {label}: {value}", "Hausregel: {label}: {value}")
FROM_NOW = Text("from now on", "ab jetzt")
FROM_THEN = Text("from that entry on", "ab diesem Eintrag")
