"""All that is said about the Great Library."""

from catan_wonders.kit.words import Text
from catan_wonders.text.rulebook.rule import ruling, scenario
from catan_wonders.text.rulebook.wonders.words import WonderWords

_RULES = (
    scenario(
        "library.site",
        "The Library goes on a hex next to one of your cities. Its chip must show 2, 3, 4, 10, 11 or 12, and it "
        "must not be gold.",
        "Die Bibliothek kommt auf ein Feld an einer deiner Städte. Sein Zahlenchip muss 2, 3, 4, 10, 11 oder 12 "
        "zeigen, und es darf kein Goldfluss sein.",
    ),
    scenario(
        "library.effect",
        "Each time the Library's number comes up, you get your normal yield and also a resource of your choice.",
        "Fällt die Zahl der Bibliothek, bekommst du deinen normalen Ertrag und dazu einen Rohstoff deiner Wahl.",
    ),
    ruling(
        "library.one",
        "The Library gives a single card, even if you have several buildings at its hex. You pick it from what "
        "the bank has left once everyone is paid.",
        "Die Bibliothek bringt nur eine Karte, auch wenn du mehrere Gebäude an ihrem Feld hast. Du wählst aus "
        "dem, was die Bank nach allen Erträgen noch hat.",
    ),
)

_SENTENCES = {
    "library.chip": (
        "library.site",
        "The Library needs a chip of 2, 3, 4, 10, 11 or 12.",
        "Die Bibliothek braucht ein Feld mit der Zahl 2, 3, 4, 10, 11 oder 12.",
    ),
    "library.gold": ("library.site", "The Library cannot stand on gold.", "Die Bibliothek darf nicht auf Gold stehen."),
    "library.effect": (
        "library.effect",
        "On every {n}, {player} also takes a card of choice.",
        "Bei jeder {n} nimmt {player} zusätzlich eine Karte nach Wahl.",
    ),
    "library.asleep": ("wonders.suspend", "the Library sleeps", "die Bibliothek ruht"),
    "library.awake": ("wonders.suspend", "the Library is awake", "die Bibliothek wirkt wieder"),
}

WORDS = WonderWords(
    name=Text("Great Library of Alexandria", "Große Bibliothek von Alexandria"),
    short=Text("Library", "Bibliothek"),
    the=Text("the Great Library", "die Große Bibliothek"),
    site=Text(
        "a hex with 2–4 or 10–12 at your city, not gold", "ein Feld mit 2–4 oder 10–12 an deiner Stadt, kein Gold"
    ),
    effect=Text(
        "Its number also brings you a card of your choice.", "Ihre Zahl bringt dir zusätzlich eine Karte nach Wahl."
    ),
    gist=Text("+1 of choice", "+1 nach Wahl"),
    rules=_RULES,
    sentences=_SENTENCES,
    on_aid=("library.effect", "library.one"),
)
