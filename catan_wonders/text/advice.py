"""What the advisor says. It speaks to the player who asked."""

from catan_wonders.kit.words import Counted, Text

FOR_PLAYER = Text("Advice for {player}", "Tipps für {player}")
NEXT_PLAYER = Text("next player", "nächste Person")
WONDERS_OFF = Text("This game is played without wonders.", "Dieses Spiel läuft ohne Weltwunder.")

# The price

PRICE = Text("A wonder costs {cards}.", "Ein Weltwunder kostet {cards}.")
MEANS = {
    "yes": Text("You have the cards for a wonder.", "Du hast die Karten für ein Weltwunder."),
    "maybe": Text("You may have the cards for a wonder.", "Vielleicht hast du die Karten für ein Weltwunder."),
    "trade": Text(
        "You are {cards} short of a wonder, but can make that up by trading with the bank.",
        "Für ein Weltwunder brauchst du noch {cards}. Das kannst du bei der Bank eintauschen.",
    ),
    "maybe-trade": Text(
        "You are {cards} short of a wonder, and may be able to make that up by trading with the bank.",
        "Für ein Weltwunder brauchst du noch {cards}. Vielleicht kannst du das bei der Bank eintauschen.",
    ),
    "no": Text("You are {cards} short of a wonder.", "Für ein Weltwunder brauchst du noch {cards}."),
}
AT_LEAST = Text("at least {cards}", "mindestens {cards}")
AMONG_THEM = Text("{cards} ({known} among them)", "{cards} (darunter {known})")

# The cells of the overview, which has a row for each wonder

POINTS = Text("pts", "SP")
BEST_SITE = Text("best site", "bester Bauplatz")
WORTH = Text("worth", "Nutzen")
CELL_OWNED = Text("yours", "in deinem Besitz")
CELL_HELD_BY = Text("{player}'s", "im Besitz von {player}")
CELL_NEEDS = Text("needs {site}", "nötig ist {site}")
CELL_NOT_ON_BOARD = Text("this board has no site for it", "kein Bauplatz auf diesem Spielplan")
CELL_PIECES_FIRST = Text("{pieces} first", "erst {pieces} bauen")
CELL_ASLEEP = Text("works once the robber leaves", "wirkt, sobald der Räuber geht")
CELL_WITH_ROUTE = Text("with the longest route", "mit Längster Handelsroute")
CELL_A_ROUND = Text("{n} cards a round", "{n} Karten pro Runde")
CELL_TRAPS = Text("traps the robber", "sperrt den Räuber ein")
CELL_DRAWS = Text("{cards} now", "sofort {cards}")
CELL_DRAWS_AT_MOST = Text("up to {cards} now", "sofort bis zu {cards}")
CELL_SHIPS = Counted(Text("1 free ship", "1 kostenloses Schiff"), Text("{n} free ships", "{n} kostenlose Schiffe"))
CELL_ANY_CARDS = Text("any {n} cards buy 1", "{n} beliebige Karten gegen 1")
CELL_WITH_OTHERS = Text("{resource} + {n} other buy 1", "{resource} + {n} andere gegen 1")
CELL_POINTS_ONLY = Text("points only", "nur Siegpunkte")

# What stands between the player and a wonder

TO_STEAL = Text(
    "{player}'s, at {place}; stealing it takes 3 knights",
    "im Besitz von {player}, bei {place}; ein Diebstahl kostet 3 Ritter",
)
STEAL_FIRST = Text("You must play 3 knights against {player}.", "Dafür musst du 3 Ritter gegen {player} spielen.")
NEEDS = Text("You have no site for it. It needs {site}.", "Dir fehlt der Bauplatz. Nötig ist {site}.")
NOT_ON_BOARD = Text("This board has no site for it.", "Auf diesem Spielplan gibt es dafür keinen Bauplatz.")
BUILD_FIRST = Text("First build {pieces}.", "Baue erst {pieces}.")
A_CITY = Text("a city at {place}", "eine Stadt bei {place}")
A_SHIP = Text("a ship at {place}", "ein Schiff bei {place}")
ASLEEP = Text(
    "You may build there, but it works only once the robber has left.",
    "Bauen darfst du dort; die Wirkung beginnt aber erst, wenn der Räuber weg ist.",
)

# What a site is worth

GIVES_POINTS = Text("You get {points}.", "Du bekommst {points}.")
A_ROUND = Text("You get {n} more cards a round on average.", "Du bekommst pro Runde im Schnitt {n} Karten mehr.")
FROM_DISCARDS = Text(
    "You get cards that others discard on a 7, about {n} a round on average.",
    "Du bekommst Karten, die andere bei einer 7 abwerfen: im Schnitt etwa {n} pro Runde.",
)
FEEDS = Text(
    "When you alone must discard, they get yours, about {n} a round.",
    "Wirfst nur du ab, bekommen sie deine: etwa {n} pro Runde.",
)
ON_A_SEVEN = Text("A 7 now would bring you {cards}.", "Eine 7 würde dir jetzt {cards} bringen.")
TRAPS = Text("You trap the robber.", "Du sperrst den Räuber ein.")
TRAPS_AND_FREES = Text(
    "You trap the robber and get {n} more cards a round on average.",
    "Du sperrst den Räuber ein und bekommst pro Runde im Schnitt {n} Karten mehr.",
)
SHUTS_OUT = Text("The others lose {n} cards a round.", "Die anderen verlieren {n} Karten pro Runde.")
PROTECTS = Text(
    "Keeping the robber off that hex saves you about {n} cards a round.",
    "Weil der Räuber das Feld nicht betreten darf, behältst du pro Runde etwa {n} Karten mehr.",
)
DRAWS = Text("You draw {cards} at once.", "Du ziehst sofort {cards}.")
DRAWS_AT_MOST = Text("You draw up to {cards} at once.", "Du ziehst sofort bis zu {cards}.")
DRAWS_FROM = Text("That is {dues}.", "Davon ziehst du {dues}.")
DRAW_FROM = Text("{n} from {player}", "{n} bei {player}")
ANY_CARDS = Text("You can trade any {n} cards for 1.", "Du kannst {n} beliebige Karten gegen 1 tauschen.")
WITH_OTHERS = Counted(
    Text(
        "You can trade 1 {resource} and 1 other card for 1.",
        "Du kannst 1 {resource} und 1 andere Karte gegen 1 tauschen.",
    ),
    Text(
        "You can trade 1 {resource} and {n} other cards for 1.",
        "Du kannst 1 {resource} und {n} andere Karten gegen 1 tauschen.",
    ),
)
SUPPLY = Text("The dice bring you {n} {resource} a round.", "Die Würfel bringen dir {n} {resource} pro Runde.")
NO_SUPPLY = Text("But the dice bring you no {resource}.", "Allerdings bringt dir kein Wurf {resource}.")
ABOUT = Text("about {what}", "etwa {what}")
LINE_TO_SETTLE = Text(
    "You lay {ships} to {place}, where you may settle.",
    "Du setzt {ships} bis ans Ufer bei {place} und darfst dort siedeln.",
)
LINE = Text("You lay {ships} to {place}.", "Du setzt {ships} bis ans Ufer bei {place}.")
ARRIVED_TO_SETTLE = Text(
    "Your ships already reach {place}, where you may settle.",
    "Deine Schiffe reichen schon bis ans Ufer bei {place}, und dort darfst du siedeln.",
)
ARRIVED = Text("Your ships already reach {place}.", "Deine Schiffe reichen schon bis ans Ufer bei {place}.")
NEAR_SHORE = Text(
    "The shore at {place} is so near that you may get no free ship.",
    "Das Ufer bei {place} ist so nah, dass du vielleicht kein kostenloses Schiff bekommst.",
)
NOWHERE_TO_SETTLE = Text(
    "You may not settle on any shore that the line can reach.", "An keinem erreichbaren Ufer darfst du siedeln."
)
NO_LINE = Text(
    "No way leads to another shore, so you get only the point.",
    "Kein Weg führt an ein anderes Ufer; du bekommst nur den Siegpunkt.",
)
ROUTE = Text("Your trade route then has a length of {n}.", "Deine Handelsroute hat dann die Länge {n}.")
TAKES_ROUTE = Text("That wins you the longest trade route.", "Das bringt dir die Längste Handelsroute.")
ROUTE_ELSEWHERE = Text(
    "A line to {place} would win you the longest trade route instead.",
    "Eine Linie zum Ufer bei {place} würde dir stattdessen die Längste Handelsroute bringen.",
)

# Threats

THREATS = Text("Threats and chances", "Gefahren und Chancen")
COULD_WIN = Text(
    "{player} could reach {target} points with {way}.", "{player} könnte mit {way} auf {target} Siegpunkte kommen."
)
HAS_THE_POINTS = Text(
    "{player} has enough points, and wins on their own turn.",
    "{player} hat genug Siegpunkte und gewinnt im eigenen Zug.",
)
NOBODY_WINS = Text(
    "Nobody is within one turn of {target} points.", "Niemand kann in einem Zug auf {target} Siegpunkte kommen."
)
NOBODY_WINS_OPENLY = Text(
    "Nobody is within one turn of {target} points, except by a theft or with hidden point cards.",
    "Niemand kann in einem Zug auf {target} Siegpunkte kommen, außer durch Diebstahl oder verdeckte Siegpunktkarten.",
)
NOT_WITH_THIS_HAND = Text(
    "{player} holds enough cards to win, but not the right ones.",
    "{player} hat genug Karten für den Sieg, aber nicht die richtigen.",
)
# These follow "with", so the German is in the dative.
GAINS = {
    "settlement": Counted(Text("a settlement", "einer Siedlung"), Text("{n} settlements", "{n} Siedlungen")),
    "island": Counted(
        Text("a settlement on a new island", "einer Siedlung auf einer neuen Insel"),
        Text("{n} settlements on new islands", "{n} Siedlungen auf neuen Inseln"),
    ),
    "city": Counted(Text("a city", "einer Stadt"), Text("{n} cities", "{n} Städten")),
}
SINGLE_GAINS = {
    "wonder": Text("a wonder ({wonder})", "einem Weltwunder ({wonder})"),
    "route": Text("the longest trade route", "der Längsten Handelsroute"),
    "army": Text("the largest army", "der Größten Rittermacht"),
    "theft": Text("a theft ({wonder})", "einem Diebstahl ({wonder})"),
    "point": Text("a hidden point card", "einer verdeckten Siegpunktkarte"),
}
ROUTE_BY = Text(
    "a wonder ({wonder}) that wins the longest trade route", "einem Weltwunder ({wonder}) samt Längster Handelsroute"
)
STEALS = Text(
    "{players} could steal {wonder} from {owner}.",
    "{players} könnte {wonder} von {owner} stehlen.",
)
THIEFS_SITES = Text("{player} has room for the wonder {places}.", "{player} hätte dafür Platz {places}.")
MORE_SITES = Text("on {n} other sites", "an {n} weiteren Stellen")
DESTROYS = Text(
    "{players} could destroy {wonder}, which {owner} owns.", "{players} könnte {wonder} von {owner} zerstören."
)

# Assumptions

ROUND_MEANS = Text(
    "A round is {n} rolls. The figures are averages from the odds of the dice. Those with “about” or ≈ rest on an "
    "assumption.",
    "Eine Runde besteht aus {n} Würfen. Die Zahlen sind Durchschnittswerte nach der Wahrscheinlichkeit der Würfe. "
    "Wo „etwa“ oder ≈ steht, beruhen sie auf einer Annahme.",
)
ASSUMES_DISCARDS = Text(
    "{wonder}: on a 7, each player is over seven cards 1 time in {one_in}, and then discards {n}.",
    "{wonder}: Bei einer 7 hat jede Person in 1 von {one_in} Fällen mehr als sieben Karten und wirft dann {n} ab.",
)
ASSUMES_ROBBER = Text(
    "{wonder}: without it, the robber would stand on the protected hex for 1 roll in {n}.",
    "{wonder}: Ohne den Schutz stünde der Räuber bei 1 von {n} Würfen auf diesem Feld.",
)
ASSUMES_ROBBER_STAYS = Text(
    "{wonder}: without it, the robber would stay on his hex and go on blocking you.",
    "{wonder}: Wird der Räuber nicht eingesperrt, bleibt er trotzdem stehen und blockiert dich weiter.",
)
ASSUMES_EMPTY_SEA = Text(
    "{wonder}: ships are not entered, so the line is taken to start at the city with nothing in its way.",
    "{wonder}: Weil Schiffe nicht eingetragen werden, beginnt die Linie an der Stadt, und nichts liegt im Weg.",
)
ASSUMES_COUNTED = Text(
    "Threats: we assume that hidden cards are the right ones and that a roll still to come is the best possible. "
    "Players do not trade with each other.",
    "Gefahren: Gerechnet wird so, als wären verdeckte Karten genau die richtigen und als fiele beim nächsten Wurf die "
    "beste Zahl. Niemand handelt mit den anderen.",
)
ASSUMES_UNCOUNTED = Text(
    "Threats: hands are not counted, so anyone may have the {n} cards that they need, 3 knights to steal a wonder, "
    "or 2 to destroy one.",
    "Gefahren: Weil Handkarten nicht gezählt werden, kann jede Person {n} passende Karten haben, außerdem 3 Ritter "
    "für einen Diebstahl oder 2 für eine Zerstörung.",
)
