"""The advisor's moves. Each is one sentence: a deed, and what comes of it."""

from catan_wonders.kit.words import Counted, Text

BEST_MOVES = Text("Your best moves", "Deine besten Züge")
BEST_CORNERS = Text("The best corners", "Die besten Kreuzungen")
GAME_OVER = Text("The game is over, so there is no advice.", "Das Spiel ist zu Ende, deshalb gibt es keine Tipps.")
NO_MOVES = Text(
    "Nothing that you could build or buy would bring you nearer the target now.",
    "Zurzeit bringt dich kein Bau und kein Kauf dem Ziel näher.",
)
RACE = Text("Rounds still needed to win: {players}.", "Nötige Runden bis zum Sieg: {players}.")
METHOD = Text(
    "A round is {n} rolls. A point is taken to cost {cards} cards; figures with ≈ rest on more assumptions.",
    "Eine Runde hat {n} Würfe. Gerechnet wird mit {cards} Karten pro Siegpunkt; Zahlen mit ≈ sind Schätzungen.",
)

DEEDS = {
    "wonder": Text("Build {wonder} {where}", "Baue {wonder} {where}"),
    "steal": Text(
        "Steal {wonder} from {victim} (new site {where})", "Stiehl {wonder} von {victim} (neuer Platz {where})"
    ),
    "destroy": Text("Destroy {wonder}, which {victim} owns", "Zerstöre {wonder} von {victim}"),
    "city": Text("Build a city {where}", "Baue eine Stadt {where}"),
    "settlement": Text("Build a settlement {where}", "Baue eine Siedlung {where}"),
}
BUYING = {
    "points": Text("Buy a development card", "Kaufe eine Entwicklungskarte"),
    "army": Text(
        "Buy cards, and keep knights for the largest army", "Kaufe Karten und sammle Ritter für die Rittermacht"
    ),
    "theft": Text("Buy cards, and save up knights for a theft", "Kaufe Karten und sammle Ritter für einen Diebstahl"),
    "warships": Text(
        "Buy cards, since your fortress takes warships",
        "Kaufe Karten, denn für die Festung brauchst du Kriegsschiffe",
    ),
}
AFTER_LINKS = Counted(
    Text("{deed}, one road or ship away", "{deed}, eine Straße oder ein Schiff entfernt"),
    Text("{deed}, which is {n} roads or ships away", "{deed}, noch {n} Straßen oder Schiffe entfernt"),
)
IF_A_SHIP = Text("{deed}, if one of your ships lies there", "{deed}, falls dort ein Schiff von dir liegt")
THOUGH_ASLEEP = Text("{deed}, though the robber is there for now", "{deed}, auch wenn dort noch der Räuber steht")
THOUGH_ARMY = Text("{deed}, even at the cost of the largest army", "{deed}, auch wenn es die Rittermacht kostet")

WINS = Text("{deed}: that wins the game.", "{deed}: Damit gewinnst du.")
WINS_WITH = Text("{deed}: with {price}, that wins the game.", "{deed}: Mit {price} gewinnst du so.")
HINDERS = Text(
    "{deed}: for {price}, that holds back {player}, who could win.",
    "{deed}: Für {price} bremst du {player} kurz vor dem Sieg.",
)
GAINS = Text("{deed}: you gain about {n} rounds for {price}.", "{deed}: Für {price} machst du etwa {n} Runden gut.")
WITH_TRADES = Text("{price} ({n} with trading)", "{price} (mit Tauschen {n})")
KNIGHTS = Text("{n} knights", "{n} Ritter")
WITH_KNIGHTS = Text("{n} knights", "{n} Rittern")

FIRST = Text("Settle {where}: it yields {n} cards a round.", "Siedle {where}: Das bringt {n} Karten pro Runde.")
FIRST_OPENS = Text(
    "Settle {where}: it yields {n} cards a round, and as a city opens {wonders}.",
    "Siedle {where}: Das bringt {n} Karten pro Runde und als Stadt Platz für {wonders}.",
)
