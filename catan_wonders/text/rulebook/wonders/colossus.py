"""All that is said about the Colossus."""

from catan_wonders.kit.words import Text
from catan_wonders.text.rulebook.rule import product, ruling, scenario
from catan_wonders.text.rulebook.wonders.words import WonderWords

_RULES = (
    scenario(
        "colossus.site",
        "The Colossus goes in one of your harbour cities. Only that city's harbour gets better.",
        "Der Koloss kommt in eine deiner Hafenstädte. Nur der Hafen dieser Stadt wird besser.",
    ),
    scenario(
        "colossus.any",
        "With the Colossus at a 3:1 harbour, the three cards that you pay need not be alike.",
        "Steht der Koloss an einem 3:1-Hafen, müssen die drei Karten, die du abgibst, nicht gleich sein.",
    ),
    scenario(
        "colossus.special",
        "With the Colossus at a 2:1 harbour, you may pay one card of the harbour's resource plus one of another "
        "kind. At an ore harbour, ore and grain get you a card, but wool and grain do not.",
        "Steht der Koloss an einem 2:1-Hafen, darfst du mit einer Karte des Hafenrohstoffs und einer anderen "
        "zahlen. Am Erzhafen bekommst du für Erz und Getreide eine Karte, für Wolle und Getreide nicht.",
    ),
    scenario(
        "colossus.choice",
        "The card that you buy with the Colossus may be of any resource, even one that you are paying with.",
        "Mit dem Koloss darfst du jeden Rohstoff eintauschen, auch einen, mit dem du gerade zahlst.",
    ),
    ruling(
        "colossus.ordinary",
        "With the Colossus you can still trade at the usual rates. At those rates, you cannot take a resource that "
        "you are paying with.",
        "Auch mit dem Koloss kannst du zu den üblichen Kursen tauschen. Zu diesen Kursen darfst du aber keinen "
        "Rohstoff nehmen, mit dem du gerade zahlst.",
    ),
    product(
        "colossus.lots",
        "You may enter several bank trades as one. What you give must divide into one valid payment for each card "
        "you take, with nothing left over.",
        "Du darfst mehrere Tauschgeschäfte mit der Bank als eines eintragen. Was du abgibst, muss für die Karten, die "
        "du nimmst, genau reichen; es darf nichts übrig bleiben.",
    ),
)

_SENTENCES = {
    "colossus.no_harbour": (
        "colossus.site",
        "The Colossus needs a harbour city.",
        "Der Koloss braucht eine Hafenstadt.",
    ),
    "colossus.any": (
        "colossus.any",
        "With the Colossus, {player} trades any three cards for one.",
        "Mit dem Koloss tauscht {player} drei beliebige Karten gegen eine.",
    ),
    "colossus.special": (
        "colossus.special",
        "With the Colossus, {player} trades 1 {resource} and a different card for one of choice.",
        "Mit dem Koloss tauscht {player} 1 {resource} und eine andere Karte gegen eine Karte nach Wahl.",
    ),
}

WORDS = WonderWords(
    name=Text("Colossus of Rhodes", "Koloss von Rhodos"),
    short=Text("Colossus", "Koloss"),
    the=Text("the Colossus", "der Koloss"),
    site=Text("a harbour city of yours", "eine eigene Hafenstadt"),
    effect=Text(
        "At its harbour you may pay with mixed cards.", "An seinem Hafen darfst du mit gemischten Karten zahlen."
    ),
    gist=Text("better trade", "Hafenvorteil"),
    rules=_RULES,
    sentences=_SENTENCES,
    on_aid=("colossus.any", "colossus.special"),
)
