"""All that is said about gifts."""

from catan_wonders.kit.words import Counted, Text
from catan_wonders.scenarios.gifts import LiftHarbour, PlaceHarbour, ReturnGift, TakeGift
from catan_wonders.text.rulebook.features.words import FeatureWords, Look, MoveWords
from catan_wonders.text.rulebook.rule import official, product, ruling

_RULES = (
    official(
        "gifts.ship",
        "The first ship that is built on a gift's edge, or moved there, takes the gift for good: 1 point, a "
        "development card or a harbour.",
        "Das erste Schiff, das auf die Kante eines Geschenks gebaut oder versetzt wird, bekommt es für immer: "
        "1 Siegpunkt, eine Entwicklungskarte oder einen Hafen.",
    ),
    ruling(
        "gifts.lighthouse",
        "The Lighthouse's free ships take gifts too.",
        "Auch die kostenlosen Schiffe des Leuchtturms holen Geschenke ab.",
    ),
    official(
        "gifts.card",
        "A given card counts as bought in that turn. These cards are out of the deck from the start.",
        "Eine geschenkte Karte gilt als in diesem Zug gekauft. Diese Karten fehlen von Anfang an im Stapel.",
    ),
    official(
        "gifts.harbour",
        "Place a given harbour for free, whenever you may build: on a coast edge at one of your buildings, sharing no "
        "corner with another harbour. It serves at once, for the Colossus and the Lighthouse too.",
        "Einen geschenkten Hafen legst du kostenlos an, wann immer du bauen darfst: an eine Küstenkante bei einem "
        "deiner Gebäude, ohne gemeinsame Kreuzung mit einem anderen Hafen. Er gilt sofort, auch für Koloss und "
        "Leuchtturm.",
    ),
    product(
        "gifts.entries",
        "While routes are off, you enter that your ship has reached a gift (`gift EDGE`). The program asks where a "
        "given harbour goes as soon as it has a place (`harbour EDGE KIND`). Neither forfeits a free piece of road "
        "building.",
        "Werden Schiffe nicht eingetragen, meldest du selbst, dass dein Schiff ein Geschenk erreicht hat (`gift "
        "KANTE`). Nach einem geschenkten Hafen fragt das Programm, sobald er einen Platz hat (`harbour KANTE ART`). "
        "Durch beides verfällt nichts von der Karte Straßenbau.",
    ),
    product(
        "gifts.matching",
        "While you match the table, you can enter anyone's gifts and harbours, and take them back (`remove gift`, "
        "`remove harbour`). Ships then take no gift, and a card gift adds no card.",
        "Beim Abgleich mit dem Tisch kannst du Geschenke und Häfen für alle eintragen und wieder zurücknehmen "
        "(`remove gift`, `remove harbour`). Schiffe holen dann kein Geschenk ab, und eine geschenkte Karte wird nicht "
        "mitgezählt.",
    ),
)

_SENTENCES = {
    "gifts.point_given": (
        "gifts.ship",
        "{player} takes the gift: 1 point.",
        "{player} bekommt das Geschenk: 1 Siegpunkt.",
    ),
    "gifts.card_given": (
        "gifts.card",
        "{player} takes the gift: a development card, which counts as just bought.",
        "{player} bekommt das Geschenk: eine Entwicklungskarte, die als eben gekauft gilt.",
    ),
    "gifts.harbour_given": (
        "gifts.harbour",
        "{player} takes the gift: a harbour, to place at an own building on the coast.",
        "{player} bekommt das Geschenk: einen Hafen für ein eigenes Gebäude an der Küste.",
    ),
    "gifts.card_matched": (
        "gifts.matching",
        "{player} has taken that gift. Its card is entered like any other.",
        "{player} hat dieses Geschenk abgeholt. Die Karte trägst du wie jede andere ein.",
    ),
    "gifts.still_there": (
        "gifts.matching",
        "A gift lies on that edge. If it has been taken, enter that too.",
        "Auf dieser Kante liegt ein Geschenk. Wurde es abgeholt, trage auch das ein.",
    ),
    "gifts.harbour_placed": (
        "gifts.harbour",
        "{player} places a harbour ({harbour}) at {place}. It serves at once.",
        "{player} legt bei {place_dative} einen Hafen an ({harbour}). Er gilt sofort.",
    ),
    "gifts.returned": (
        "gifts.matching",
        "The gift lies at {place} again.",
        "Das Geschenk liegt wieder bei {place_dative}.",
    ),
    "gifts.harbour_lifted": (
        "gifts.matching",
        "The harbour at {place} is taken back.",
        "Der Hafen bei {place_dative} ist zurückgenommen.",
    ),
    "gifts.none": ("gifts.ship", "No gift lies at {place}.", "Bei {place_dative} liegt kein Geschenk."),
    "gifts.taken": ("gifts.ship", "{other} has taken that gift.", "Dieses Geschenk hat {other} schon abgeholt."),
    "gifts.by_ship": (
        "gifts.entries",
        "Ships are being entered, so the ship itself takes the gift.",
        "Schiffe werden eingetragen, also holt das Schiff selbst das Geschenk ab.",
    ),
    "gifts.harbour_there": ("gifts.harbour", "{place} has a harbour.", "Bei {place_dative} liegt schon ein Hafen."),
    "gifts.harbour_near": (
        "gifts.harbour",
        "Two harbours cannot share a corner.",
        "Zwei Häfen dürfen keine gemeinsame Kreuzung haben.",
    ),
    "gifts.no_coast": ("gifts.harbour", "A harbour needs a coast edge.", "Ein Hafen muss an der Küste liegen."),
    "gifts.no_building": (
        "gifts.harbour",
        "{player} has no building at that edge.",
        "{player} hat an dieser Kante kein Gebäude.",
    ),
    "gifts.no_harbour": ("gifts.harbour", "{player} holds no harbour.", "{player} hat keinen Hafen zum Anlegen."),
    "gifts.not_taken": (
        "gifts.matching",
        "No gift was taken at {place}.",
        "Bei {place_dative} wurde kein Geschenk abgeholt.",
    ),
    "gifts.not_placed": (
        "gifts.matching",
        "No given harbour lies at {place}.",
        "Bei {place_dative} liegt kein geschenkter Hafen.",
    ),
}

_MOVES: dict[type, MoveWords] = {
    TakeGift: MoveWords(
        Text("A ship reaches a gift", "Schiff erreicht Geschenk"),
        Text("gift", "Geschenk"),
        Text("{marker} ({edge})", "{marker} ({edge})"),
        Text("arrives by ship {edge} ({marker})", "kommt {edge} mit einem Schiff an ({marker})"),
        Text("gift EDGE", "Geschenk KANTE"),
        {"edge": Text("Which gift?", "Welches Geschenk?")},
        key="G",
    ),
    PlaceHarbour: MoveWords(
        Text("Place a given harbour", "Geschenkten Hafen anlegen"),
        Text("harbour", "Hafen"),
        Text("harbour {edge} ({kind})", "Hafen {edge} ({kind})"),
        Text("places a harbour ({kind}) {edge}", "legt {edge} einen Hafen an ({kind})"),
        Text("harbour EDGE KIND", "Hafen KANTE ART"),
        {
            "edge": Text("Where does the harbour go?", "Wohin kommt der Hafen?"),
            "kind": Text("Which harbour is it?", "Welcher Hafen ist es?"),
        },
        key="L",
    ),
    ReturnGift: MoveWords(
        Text("Put a gift back", "Geschenk zurücklegen"),
        Text("gift back", "Geschenk zurück"),
        Text("put back: gift {edge}", "zurückgelegt: Geschenk {edge}"),
        Text("puts back the gift {edge}", "legt das Geschenk {edge} zurück"),
        Text("remove gift EDGE", "entfernen Geschenk KANTE"),
        {"edge": Text("Which gift goes back?", "Welches Geschenk kommt zurück?")},
    ),
    LiftHarbour: MoveWords(
        Text("Take a given harbour back", "Geschenkten Hafen zurücknehmen"),
        Text("harbour back", "Hafen zurück"),
        Text("removed: harbour {edge}", "entfernt: Hafen {edge}"),
        Text("removes the harbour {edge}", "entfernt den Hafen {edge}"),
        Text("remove harbour EDGE", "entfernen Hafen KANTE"),
        {"edge": Text("Which harbour is taken back?", "Welcher Hafen wird zurückgenommen?")},
    ),
}

WORDS = FeatureWords(
    name=Text("Gifts", "Geschenke"),
    rules=_RULES,
    on_aid=("gifts.ship", "gifts.harbour"),
    sentences=_SENTENCES,
    flaws={
        "inland": Text(
            "A gift must lie where a ship can: on the sea or the coast.",
            "Ein Geschenk muss dort liegen, wo ein Schiff hinkommt: im Meer oder an der Küste.",
        )
    },
    looks={
        "point": Look(
            "disc",
            Text("gift: a point", "Geschenk: Siegpunkt"),
            Text("The first ship here takes 1 point.", "Das erste Schiff hier bekommt 1 Siegpunkt."),
            Text("+1", "+1"),
            "point",
        ),
        "card": Look(
            "disc",
            Text("gift: a development card", "Geschenk: Entwicklungskarte"),
            Text(
                "The first ship here takes a development card.", "Das erste Schiff hier bekommt eine Entwicklungskarte."
            ),
            Text("+C", "+K"),
            "card",
        ),
        "harbour": Look(
            "disc",
            Text("gift: a harbour", "Geschenk: Hafen"),
            Text("The first ship here takes a harbour.", "Das erste Schiff hier bekommt einen Hafen."),
            Text("+H", "+H"),
            "harbour",
        ),
    },
    spellings="gift geschenk; card karte entwicklungskarte",
    moves=_MOVES,
    points=Text("gifts", "Geschenke"),
    orders={
        "gifts.point_given": (Text("Take the gift: 1 point", "Nimm das Geschenk: 1 Siegpunkt"),),
        "gifts.card_given": (Text("Take the gift: a development card", "Nimm das Geschenk: eine Entwicklungskarte"),),
        "gifts.harbour_given": (Text("Take the gift: a harbour", "Nimm das Geschenk: einen Hafen"),),
    },
    holdings={"harbours": Counted(Text("1 harbour", "1 Hafen"), Text("{n} harbours", "{n} Häfen"))},
)
