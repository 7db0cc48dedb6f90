"""All that is said about the Oracle."""

from catan_wonders.kit.words import Text
from catan_wonders.text.rulebook.rule import ruling, scenario
from catan_wonders.text.rulebook.wonders.words import HouseRule, WonderWords

_RULES = (
    scenario(
        "oracle.site",
        "The Oracle goes in any city of yours.",
        "Das Orakel kommt in eine beliebige Stadt von dir.",
    ),
    scenario(
        "oracle.effect",
        "When you build the Oracle, you may draw blind from every opponent: 2 cards if they have more points than you, "
        "otherwise 1.",
        "Baust du das Orakel, darfst du bei allen anderen verdeckt ziehen: 2 Karten, wenn sie mehr Siegpunkte "
        "haben als du, sonst 1.",
    ),
    ruling(
        "oracle.compares",
        "To see who has more points, you normally count yours without the 2 that the Oracle is about to bring.",
        "Beim Vergleich der Siegpunkte zählen die 2, die dir das Orakel gerade bringt, normalerweise noch nicht mit.",
        setting="oracle-compares",
    ),
    ruling(
        "oracle.few",
        "If an opponent holds less than the Oracle asks for, you get just what is there.",
        "Hat jemand weniger Karten, als das Orakel verlangt, bekommst du nur, was da ist.",
    ),
    ruling(
        "oracle.theft",
        "Stealing the Oracle normally lets you draw as if you had built it. Count your victim's points without it.",
        "Stiehlst du das Orakel, ziehst du normalerweise Karten, als hättest du es gebaut. Beim Bestohlenen zählen die "
        "Siegpunkte des Orakels dabei nicht mehr mit.",
        setting="oracle-on-theft",
    ),
)

_HOUSE_RULES = {
    ("oracle-compares", "after"): HouseRule(
        Text(
            "To see who has more points, count yours with the 2 that the Oracle brings.",
            "Beim Vergleich der Siegpunkte zählen die 2, die dir das Orakel bringt, schon mit.",
        )
    ),
    ("oracle-on-theft", "off"): HouseRule(
        Text("Whoever steals the Oracle draws no cards.", "Wer das Orakel stiehlt, zieht keine Karten.")
    ),
}

_SENTENCES = {
    "oracle.draws": (
        "oracle.effect",
        "{player} may draw hidden cards: {dues}.",
        "{player} darf verdeckt ziehen: {dues}.",
    ),
    "oracle.compared": (
        "oracle.compares",
        "Points compared: {scores}.",
        "Für das Orakel zählen diese Siegpunkte: {scores}.",
    ),
    "oracle.silent": (
        "oracle.theft",
        "By your house rule, a stolen Oracle draws no cards.",
        "Nach eurer Hausregel bringt ein gestohlenes Orakel keine Karten.",
    ),
    "rob.each": (
        "oracle.effect",
        "Oracle: {player} has drawn {n_cards} from {other}.",
        "Orakel: {player} hat {n_cards} bei {other} gezogen.",
    ),
}

WORDS = WonderWords(
    name=Text("Oracle of Delphi", "Orakel von Delphi"),
    short=Text("Oracle", "Orakel"),
    the=Text("the Oracle", "das Orakel"),
    site=Text("any city of yours", "eine beliebige eigene Stadt"),
    effect=Text(
        "On building it, you draw 1 or 2 cards from each opponent.",
        "Beim Bau ziehst du bei allen anderen 1 oder 2 Karten.",
    ),
    gist=Text("2 points", "2 Siegpunkte"),
    rules=_RULES,
    sentences=_SENTENCES,
    on_aid=("oracle.effect", "oracle.compares"),
    house_rules=_HOUSE_RULES,
)
