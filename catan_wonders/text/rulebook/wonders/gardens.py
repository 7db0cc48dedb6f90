"""All that is said about the Hanging Gardens."""

from catan_wonders.kit.words import Text
from catan_wonders.text.rulebook.rule import ruling, scenario
from catan_wonders.text.rulebook.wonders.words import WonderWords

_RULES = (
    scenario(
        "gardens.site",
        "The Gardens go on a wood, wool or grain hex next to one of your cities. A hex with a 5, 6, 8 or 9 is "
        "ruled out.",
        "Die Gärten kommen auf ein Holz-, Wolle- oder Getreidefeld an einer deiner Städte. Felder mit 5, 6, 8 "
        "oder 9 scheiden aus.",
    ),
    ruling(
        "gardens.chip",
        "A hex without a number chip cannot take the Gardens.",
        "Auf einem Feld ohne Zahlenchip können die Gärten nicht stehen.",
    ),
    scenario(
        "gardens.effect",
        "From the hex with your Gardens you collect 2 cards for each settlement and 3 for each city, so 5 for one "
        "of each. Nothing changes for your opponents.",
        "Vom Feld mit deinen Gärten bekommst du 2 Karten je Siedlung und 3 je Stadt, für beide zusammen also 5. "
        "Für die anderen ändert sich nichts.",
    ),
    ruling(
        "gardens.shortage",
        "When you check whether the bank can pay everyone, include the extra cards from the Gardens.",
        "Bei der Frage, ob die Bank alle auszahlen kann, zählen die zusätzlichen Karten der Gärten mit.",
    ),
)

_SENTENCES = {
    "gardens.terrain": (
        "gardens.site",
        "The Gardens need a wood, wool or grain hex.",
        "Die Gärten brauchen ein Holz-, Wolle- oder Getreidefeld.",
    ),
    "gardens.chip": (
        "gardens.site",
        "The Gardens need a chip other than 5, 6, 8 or 9.",
        "Die Gärten brauchen einen anderen Zahlenchip als 5, 6, 8 oder 9.",
    ),
    "gardens.no_chip": (
        "gardens.chip",
        "The Gardens need a hex with a chip.",
        "Die Gärten brauchen ein Feld mit Zahlenchip.",
    ),
    "gardens.effect": (
        "gardens.effect",
        "There {player}'s settlements now yield 2 cards, and cities 3.",
        "Dort bringt eine Siedlung von {player} jetzt 2 Karten, eine Stadt 3.",
    ),
    "gardens.asleep": ("wonders.suspend", "the Gardens sleep", "die Gärten ruhen"),
    "gardens.awake": ("wonders.suspend", "the Gardens are awake", "die Gärten wirken wieder"),
}

WORDS = WonderWords(
    name=Text("Hanging Gardens", "Hängende Gärten"),
    short=Text("Gardens", "Gärten"),
    the=Text("the Hanging Gardens", "die Hängenden Gärten"),
    site=Text(
        "wood, wool or grain with 2–4 or 10–12 at your city",
        "Holz, Wolle oder Getreide mit 2–4 oder 10–12 an deiner Stadt",
    ),
    effect=Text(
        "Each of your buildings there yields one card more.", "Jedes deiner Gebäude dort bringt eine Karte mehr."
    ),
    synonyms=("garden", "garten"),
    gist=Text("bigger yield", "mehr Ertrag"),
    rules=_RULES,
    sentences=_SENTENCES,
    on_aid=("gardens.effect",),
)
