"""All that is said about the fleet."""

from catan_wonders.kit.words import Counted, Text
from catan_wonders.text.rulebook.features.words import FeatureWords, Look, Tally
from catan_wonders.text.rulebook.rule import official, product, ruling

_RULES = (
    official(
        "fleet.course",
        "There is no robber, and the pirate is a fleet that no player moves. With each roll, before anything else, it "
        "sails as many hexes along its course as the lower die shows.",
        "Es gibt keinen Räuber, und der Seeräuber ist eine Flotte, die niemand versetzt. Bei jedem Wurf zieht sie als "
        "Erstes so viele Felder auf ihrem Kurs, wie der kleinere Würfel zeigt.",
    ),
    ruling("fleet.ships", "The fleet hinders no ship.", "Die Flotte behindert kein Schiff."),
    official(
        "fleet.attack",
        "The fleet attacks everyone with a building at its hex. With fewer warships than the lower die you lose a "
        "card, and another for each of your cities. With more warships you take a card of choice.",
        "Die Flotte greift alle an, die ein Gebäude an ihrem Feld haben. Hast du weniger Kriegsschiffe, als der "
        "kleinere Würfel zeigt, verlierst du eine Karte und je Stadt eine weitere. Hast du mehr, nimmst du eine Karte "
        "nach Wahl.",
    ),
    ruling(
        "fleet.late",
        "A card won from the fleet on a 7 comes too late to count for that 7.",
        "Eine Karte, die du bei einer 7 gegen die Flotte gewinnst, zählt für diese 7 noch nicht mit.",
    ),
    official(
        "fleet.warships",
        "Your warships are your face-up knights. A knight adds one, and moves nobody.",
        "Deine Kriegsschiffe sind deine offenen Ritter. Ein Ritter bringt ein weiteres und vertreibt niemanden.",
    ),
    official(
        "fleet.seven",
        "After a 7 and its discards, the roller may draw a card from any one player.",
        "Wer eine 7 würfelt, darf nach dem Abwerfen bei einer beliebigen Person eine Karte ziehen.",
    ),
    ruling(
        "fleet.wonders",
        "With no robber, the Wall gives its point alone. Wonders are stolen and destroyed as ever.",
        "Ohne Räuber bringt die Mauer nur ihren Siegpunkt. Weltwunder werden gestohlen und zerstört wie sonst auch.",
    ),
    product(
        "fleet.dice",
        "While the fleet sails, a roll must name both dice, unless its sum is 2, 3, 11 or 12. Enter the sum, and the "
        "program asks for the lower die.",
        "Solange die Flotte fährt, braucht ein Wurf beide Würfel, außer bei 2, 3, 11 und 12. Gib die Summe ein; das "
        "Programm fragt dann nach dem kleineren Würfel.",
    ),
)

_SENTENCES = {
    "fleet.sails": (
        "fleet.course",
        "The fleet sails {n_hexes} on, to {place_name}.",
        "Die Flotte zieht {n_hexes} weiter, nach {place_name}.",
    ),
    "fleet.attacks": (
        "fleet.attack",
        "The fleet attacks {warships} with a strength of {die}.",
        "Die Flotte greift {warships} mit Stärke {die} an.",
    ),
    "fleet.stays": (
        "fleet.dice",
        "The lower die is unknown, so the fleet stays where it is.",
        "Der kleinere Würfel ist unbekannt, also bleibt die Flotte, wo sie ist.",
    ),
    "fleet.leaves": ("fleet.course", "The fleet leaves the board.", "Die Flotte verlässt den Spielplan."),
    "fleet.returns": ("fleet.course", "The fleet is back on its course.", "Die Flotte ist wieder auf ihrem Kurs."),
    "fleet.lost": ("fleet.attack", "loses {n_cards} to the fleet", "verliert {n_cards} an die Flotte"),
    "fleet.beaten": (
        "fleet.attack",
        "1 card of choice for beating the fleet",
        "1 Karte nach Wahl für den Sieg über die Flotte",
    ),
    "fleet.held_off": ("fleet.attack", "holds off the fleet", "wehrt die Flotte ab"),
    "fleet.finds_nothing": ("fleet.attack", "has no card for the fleet", "hat keine Karte für die Flotte"),
    "fleet.warship": (
        "fleet.warships",
        "One of {player}'s ships becomes a warship.",
        "Ein Schiff von {player} wird zum Kriegsschiff.",
    ),
    "fleet.may_rob": (
        "fleet.seven",
        "{player} may draw a card from any one player.",
        "{player} darf bei einer beliebigen Person eine Karte ziehen.",
    ),
    "fleet.needs_dice": (
        "fleet.dice",
        "The fleet sails by the lower die, so name both dice, as in “roll 3 5”.",
        "Die Flotte zieht nach dem kleineren Würfel. Nenne deshalb beide, etwa „wurf 3 5“.",
    ),
    "fleet.no_robber": ("fleet.course", "This game has no robber.", "In diesem Spiel gibt es keinen Räuber."),
    "fleet.sails_alone": ("fleet.course", "No player moves the fleet.", "Die Flotte wird von niemandem versetzt."),
    "fleet.off_course": (
        "fleet.course",
        "The fleet must stand on its course.",
        "Die Flotte muss auf ihrem Kurs stehen.",
    ),
}

WORDS = FeatureWords(
    name=Text("The fleet", "Die Flotte"),
    rules=_RULES,
    on_aid=("fleet.attack", "fleet.warships", "fleet.seven"),
    sentences=_SENTENCES,
    flaws={
        "aground": Text(
            "The fleet's course must keep to sea hexes.", "Der Kurs der Flotte darf nur über Meerfelder führen."
        )
    },
    looks={
        "course": Look(
            "dot",
            Text("the fleet's course", "Kurs der Flotte"),
            Text("Hex {n} of the fleet's course.", "Feld {n} auf dem Kurs der Flotte."),
            Text("{n}", "{n}"),
        )
    },
    spellings="fleet flotte piratenflotte",
    holdings={"warships": Counted(Text("1 warship", "1 Kriegsschiff"), Text("{n} warships", "{n} Kriegsschiffe"))},
    wonders={
        "wall": Text("There is no robber, so it gives its point alone.", "Ohne Räuber bringt sie nur ihren Siegpunkt.")
    },
    orders={
        "fleet.warship": (Text("Make one of your ships a warship", "Mach eines deiner Schiffe zum Kriegsschiff"),),
        "fleet.may_rob": (
            Text("You may draw a card from any one player", "Du darfst bei einer beliebigen Person eine Karte ziehen"),
        ),
    },
    tallies={
        "fleet.lost": Tally(
            Text("cards lost to the fleet", "Karten an die Flotte verloren"),
            Counted(
                Text("You lose 1 card to the fleet", "Du verlierst 1 Karte an die Flotte"),
                Text("You lose {n} cards to the fleet", "Du verlierst {n} Karten an die Flotte"),
            ),
            Counted(
                Text("{player} owes the fleet 1 card.", "{player} schuldet der Flotte 1 Karte."),
                Text("{player} owes the fleet {n} cards.", "{player} schuldet der Flotte {n} Karten."),
            ),
            Counted(
                Text("{player} gets back 1 card from the fleet.", "{player} bekommt 1 Karte von der Flotte zurück."),
                Text(
                    "{player} gets back {n} cards from the fleet.", "{player} bekommt {n} Karten von der Flotte zurück."
                ),
            ),
            costs_cards=True,
        )
    },
)
