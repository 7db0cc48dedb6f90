"""All that is said about the Pyramids."""

from catan_wonders.kit.words import Text
from catan_wonders.text.rulebook.rule import product, ruling, scenario
from catan_wonders.text.rulebook.wonders.words import WonderWords

_RULES = (
    scenario(
        "pyramids.site",
        "The Pyramids go on a desert next to one of your cities.",
        "Die Pyramiden kommen auf eine Wüste an einer deiner Städte.",
    ),
    scenario(
        "pyramids.effect",
        "Whenever a 7 is rolled, the Pyramids decide who gets the discards. What matters is who held more than "
        "seven cards at that moment.",
        "Bei jeder gewürfelten 7 bestimmen die Pyramiden, wer die abgeworfenen Karten bekommt. Es kommt darauf "
        "an, wer in diesem Moment mehr als sieben Karten hatte.",
    ),
    scenario(
        "pyramids.owner",
        "If you own the Pyramids and only others must discard on a 7, you get all their discards.",
        "Gehören dir die Pyramiden und müssen bei einer 7 nur andere abwerfen, bekommst du diese Karten.",
    ),
    scenario(
        "pyramids.bank",
        "If you own the Pyramids and must discard along with someone else, the bank gets everything.",
        "Gehören dir die Pyramiden und musst du zusammen mit anderen abwerfen, geht alles an die Bank.",
    ),
    scenario(
        "pyramids.others",
        "If you own the Pyramids and you alone must discard, your opponents take turns picking one of those cards "
        "until all are gone. Whoever has the fewest points picks first.",
        "Gehören dir die Pyramiden und musst nur du abwerfen, suchen sich die anderen abwechselnd je eine dieser "
        "Karten aus, bis alle verteilt sind. Wer die wenigsten Siegpunkte hat, beginnt.",
    ),
    ruling(
        "pyramids.ties",
        "Between players with equal points, the one who sits sooner after the Pyramids' owner picks first.",
        "Bei gleich vielen Siegpunkten wählt zuerst, wer nach dem Besitzer der Pyramiden früher an der Reihe ist.",
    ),
    ruling(
        "pyramids.asleep",
        "You discard first and move the robber afterwards. So if he is on the Pyramids when the 7 is rolled, they "
        "do nothing, for better or worse. As he begins in a desert, they may sleep from the day they are built.",
        "Erst wird abgeworfen, dann zieht der Räuber. Steht er bei der 7 auf den Pyramiden, bewirken sie also "
        "nichts, weder Gutes noch Schlechtes. Da er in einer Wüste beginnt, ruhen sie womöglich von Anfang an.",
    ),
    ruling(
        "pyramids.received",
        "What you gain through the Pyramids does not make you discard on the same 7.",
        "Was du durch die Pyramiden bekommst, zwingt dich bei derselben 7 nicht zum Abwerfen.",
    ),
    product(
        "pyramids.no-desert",
        "You can play on a map that has no desert, but are warned that nobody can build the Pyramids.",
        "Du kannst auch ohne Wüste spielen, wirst aber gewarnt, dass dann niemand die Pyramiden bauen kann.",
    ),
)

_SENTENCES = {
    "pyramids.not_desert": ("pyramids.site", "The Pyramids need a desert.", "Die Pyramiden brauchen eine Wüste."),
    "pyramids.effect": (
        "pyramids.owner",
        "On a 7, {player} gets the discards if only others are over seven.",
        "Bei einer 7 bekommt {player} die abgeworfenen Karten, wenn nur andere abwerfen müssen.",
    ),
    "pyramids.owner": (
        "pyramids.owner",
        "Pyramids: {other} gets the cards discarded by {players}.",
        "Pyramiden: Die Hälfte der Karten von {players} geht an {other}.",
    ),
    "pyramids.bank": (
        "pyramids.bank",
        "Pyramids: {other} is over seven too, so {players} discard half to the bank.",
        "Pyramiden: Auch {other} hat mehr als sieben Karten, also werfen {players} die Hälfte an die Bank ab.",
    ),
    "pyramids.others": (
        "pyramids.others",
        "Pyramids: {player} discards half. The others pick a card each, round and round, fewest points first: "
        "{scores}.",
        "Pyramiden: {player} wirft die Hälfte ab. Die anderen wählen reihum je eine Karte; wer die wenigsten "
        "Siegpunkte hat, beginnt: {scores}.",
    ),
    "pyramids.asleep": (
        "pyramids.asleep",
        "the Pyramids sleep under the robber",
        "die Pyramiden ruhen unter dem Räuber",
    ),
    "pyramids.awake": ("pyramids.asleep", "the Pyramids are awake", "die Pyramiden wirken wieder"),
    "discard.owner": (
        "pyramids.owner",
        "Pyramids: {player} gives {cards} to {other}.",
        "Pyramiden: {player} gibt {cards} an {other}.",
    ),
    "discard.shared": (
        "pyramids.others",
        "Pyramids: {player} lays out {cards} for the others.",
        "Pyramiden: {player} legt {cards} für die anderen aus.",
    ),
    "take.shared": ("pyramids.others", "Pyramids: {player} picks {cards}.", "Pyramiden: {player} wählt {cards}."),
}

WORDS = WonderWords(
    name=Text("Pyramids", "Pyramiden"),
    short=Text("Pyramids", "Pyramiden"),
    the=Text("the Pyramids", "die Pyramiden"),
    site=Text("a desert at your city", "eine Wüste an deiner Stadt"),
    effect=Text(
        "You get what others discard on a 7, unless you discard too.",
        "Du bekommst, was andere abwerfen, außer du wirfst selbst ab.",
    ),
    synonyms=("pyramid", "pyramide"),
    gist=Text("gains on a 7", "Beute bei 7"),
    rules=_RULES,
    sentences=_SENTENCES,
    on_aid=("pyramids.owner", "pyramids.bank", "pyramids.others", "pyramids.asleep"),
)
