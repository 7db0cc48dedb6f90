"""All that is said about fortresses."""

from catan_wonders.kit.words import Counted, Text
from catan_wonders.scenarios.fortresses import Attack, SetTokens
from catan_wonders.text.rulebook.features.words import FeatureWords, Look, MoveWords
from catan_wonders.text.rulebook.rule import official, product, ruling

_RULES = (
    official(
        "fortresses.start",
        "A settlement and a ship of your colour stand from the start, and yield no starting cards. Only you may settle "
        "on your beachhead, although that land is closed, and not in the set-up.",
        "Eine Siedlung und ein Schiff deiner Farbe stehen von Anfang an und bringen keine Startkarten. Auf deinem "
        "Stützpunkt darfst nur du siedeln, obwohl das Land gesperrt ist, aber nicht in der Gründungsphase.",
    ),
    official(
        "fortresses.attack",
        "Your fortress is one of your settlements, on 3 tokens. With a ship at it you may attack, as the last move of "
        "your turn: roll a die. With more warships than it shows, a token goes. With as many you lose the ship at the "
        "fortress, and with fewer the one before it too.",
        "Deine Festung ist eine deiner Siedlungen auf 3 Chips. Mit einem Schiff daran darfst du sie als letzte Aktion "
        "deines Zuges angreifen: Wirf einen Würfel. Hast du mehr Kriegsschiffe, als er zeigt, geht ein Chip weg. Bei "
        "Gleichstand verlierst du das Schiff an der Festung, bei weniger auch das davor.",
    ),
    official(
        "fortresses.win",
        "With its last token your fortress becomes an ordinary settlement. Nobody wins without their fortress. When "
        "all are won, the fleet leaves.",
        "Mit dem letzten Chip wird deine Festung zu einer gewöhnlichen Siedlung. Ohne die eigene Festung gewinnt "
        "niemand. Sind alle erobert, zieht die Flotte ab.",
    ),
    official(
        "fortresses.deck",
        "There are no point cards. With up to 3 players the deck has 5 cards less; with more, they are knights.",
        "Es gibt keine Siegpunktkarten. Bei bis zu 3 Personen hat der Stapel 5 Karten weniger; sonst gelten sie als "
        "Ritter.",
    ),
    ruling(
        "fortresses.lighthouse",
        "The Lighthouse's other shore is its owner's beachhead, and the shortest way there may pass other islands.",
        "Das andere Ufer des Leuchtturms ist der eigene Stützpunkt. Der kürzeste Weg dorthin darf an anderen Inseln "
        "vorbeiführen.",
    ),
    product(
        "fortresses.entries",
        "An attack is entered with its die, and passes the dice (`attack DIE`). The program checks neither that your "
        "line is the shortest nor which ships are warships. While you match the table, you can set a fortress's "
        "tokens (`fortress N`).",
        "Einen Angriff trägst du mit seiner Augenzahl ein; danach sind die Würfel weitergegeben (`attack WÜRFEL`). "
        "Das Programm prüft weder, ob deine Linie die kürzeste ist, noch, welche Schiffe Kriegsschiffe sind. Beim "
        "Abgleich mit dem Tisch kannst du die Chips einer Festung festlegen (`fortress N`).",
    ),
)

_SENTENCES = {
    "fortresses.attacked": (
        "fortresses.attack",
        "{player} attacks the fortress, {n} against {die}.",
        "{player} greift die Festung an, {n} gegen {die}.",
    ),
    "fortresses.tokens": (
        "fortresses.attack",
        "{player}'s fortress has {n} of 3 tokens left.",
        "Die Festung von {player} hat noch {n} von 3 Chips.",
    ),
    "fortresses.won": (
        "fortresses.win",
        "{player} has won the fortress, which is now a settlement.",
        "{player} hat die Festung erobert; sie ist jetzt eine Siedlung.",
    ),
    "fortresses.one_sunk": (
        "fortresses.attack",
        "{player} loses the ship at the fortress.",
        "{player} verliert das Schiff an der Festung.",
    ),
    "fortresses.two_sunk": (
        "fortresses.attack",
        "{player} loses the ship at the fortress and the one before it.",
        "{player} verliert das Schiff an der Festung und das davor.",
    ),
    "fortresses.still_to_win": (
        "fortresses.win",
        "{player} has enough points, and must still win back the fortress.",
        "{player} hat genug Siegpunkte, muss aber noch die Festung zurückerobern.",
    ),
    "fortresses.unchecked": (
        "fortresses.entries",
        "Check yourselves that the line is the shortest, and which ships are warships.",
        "Prüft selbst, ob die Linie die kürzeste ist und welche Schiffe Kriegsschiffe sind.",
    ),
    "fortresses.none_left": (
        "fortresses.win",
        "{player} has no fortress to win.",
        "{player} hat keine Festung zu erobern.",
    ),
    "fortresses.no_ship": (
        "fortresses.attack",
        "{player} has no ship at the fortress.",
        "{player} hat kein Schiff an der Festung.",
    ),
    "fortresses.no_point_cards": (
        "fortresses.deck",
        "This game has no point cards.",
        "In diesem Spiel gibt es keine Siegpunktkarten.",
    ),
    "fortresses.others_beachhead": (
        "fortresses.start",
        "That is {other}'s beachhead.",
        "Das ist der Stützpunkt von {other}.",
    ),
    "fortresses.beachhead_later": (
        "fortresses.start",
        "The beachhead is settled only after the set-up.",
        "Auf dem Stützpunkt darfst du erst nach der Gründungsphase siedeln.",
    ),
    "fortresses.stands_there": (
        "fortresses.attack",
        "{other}'s fortress stands there.",
        "Dort steht die Festung von {other}.",
    ),
    "fortresses.too_close": (
        "building.settlement",
        "That is too close to {other}'s fortress.",
        "Das ist zu nah an der Festung von {other}.",
    ),
}

WORDS = FeatureWords(
    name=Text("Fortresses", "Festungen"),
    rules=_RULES,
    on_aid=("fortresses.attack", "fortresses.win"),
    sentences=_SENTENCES,
    flaws={
        "at_sea": Text(
            "The settlement, the beachhead and the fortress must stand on land.",
            "Siedlung, Stützpunkt und Festung müssen an Land liegen.",
        ),
        "inland": Text(
            "The beachhead and the fortress must stand on the coast.",
            "Stützpunkt und Festung müssen an der Küste liegen.",
        ),
        "ship": Text(
            "The ship must lie at the settlement, on the sea or the coast.",
            "Das Schiff muss an der Siedlung liegen, im Meer oder an der Küste.",
        ),
        "shared": Text(
            "Each settlement, beachhead and fortress needs a corner of its own.",
            "Jede Siedlung, jeder Stützpunkt und jede Festung braucht eine eigene Kreuzung.",
        ),
        "too_close": Text(
            "Settlements, beachheads and fortresses must keep the distance rule.",
            "Siedlungen, Stützpunkte und Festungen müssen die Abstandsregel einhalten.",
        ),
        "too_many_players": Text(
            "Each player needs a fortress: there are {players} players, and this board has {fixtures}.",
            "Jede Person braucht eine Festung: Ihr seid {players}, und dieser Spielplan hat {fixtures}.",
        ),
    },
    looks={
        "settlement": Look(
            "house",
            Text("first settlement", "erste Siedlung"),
            Text("This settlement stands from the start ({owner}).", "Diese Siedlung steht von Anfang an ({owner})."),
        ),
        "ship": Look(
            "boat",
            Text("first ship", "erstes Schiff"),
            Text("This ship stands from the start ({owner}).", "Dieses Schiff steht von Anfang an ({owner})."),
        ),
        "beachhead": Look(
            "ring",
            Text("beachhead", "Stützpunkt"),
            Text("Only {owner} may settle on this beachhead.", "Auf diesem Stützpunkt darf nur {owner} siedeln."),
        ),
        "fortress": Look(
            "tower",
            Text("fortress with its tokens", "Festung mit ihren Chips"),
            Text(
                "This fortress ({owner}) has {count} of 3 tokens.", "Diese Festung ({owner}) hat {count} von 3 Chips."
            ),
        ),
    },
    orders={
        "fortresses.tokens": (Text("Take a token from your fortress", "Nimm einen Chip von deiner Festung"),),
        "fortresses.won": (
            Text("Take the last token: the fortress is yours", "Nimm den letzten Chip: Die Festung gehört dir"),
        ),
        "fortresses.one_sunk": (Text("Take back your ship at the fortress", "Nimm dein Schiff an der Festung zurück"),),
        "fortresses.two_sunk": (
            Text("Take back your last two ships to the fortress", "Nimm deine zwei Schiffe vor der Festung zurück"),
        ),
    },
    spellings="fortress festung piratenfestung; attack angriff angreifen",
    moves={
        Attack: MoveWords(
            Text("Attack the fortress", "Festung angreifen"),
            Text("attack", "Angriff"),
            Text("attacks the fortress: {die}", "greift die Festung an: {die}"),
            Text("attacks the fortress with a {die}", "greift die Festung mit einer {die} an"),
            Text("attack DIE", "Angriff WÜRFEL"),
            {"die": Text("What does the fortress's die show?", "Was zeigt der Würfel der Festung?")},
            key="A",
        ),
        SetTokens: MoveWords(
            Text("Set a fortress's tokens", "Chips einer Festung"),
            Text("fortress", "Festung"),
            Text("tokens of the fortress: {count}", "Chips der Festung: {count}"),
            Text("has the fortress on {count} of 3 tokens", "hat die Festung bei {count} von 3 Chips"),
            Text("fortress N", "Festung N"),
            {"count": Text("How many tokens are left?", "Wie viele Chips sind noch übrig?")},
        ),
    },
    lucky_move=Text("a victory over the fortress", "einem Sieg über die Festung"),
    holdings={
        "tokens": Counted(
            Text("fortress: 1 token", "Festung: 1 Chip"), Text("fortress: {n} tokens", "Festung: {n} Chips")
        )
    },
)
