"""All that is said about home land."""

from catan_wonders.kit.words import Text
from catan_wonders.text.rulebook.features.words import FeatureWords, Look
from catan_wonders.text.rulebook.rule import official

WORDS = FeatureWords(
    name=Text("Home land", "Startinseln"),
    rules=(
        official(
            "home.setup",
            "Where a board marks home land, each set-up settlement must stand on one of those islands. They are the "
            "islands of the bonus, so a desert may divide them.",
            "Gibt ein Spielplan Startinseln vor, muss jede Siedlung der Gründungsphase auf einer davon stehen. Es sind "
            "dieselben Inseln wie beim Inselbonus; eine Wüste kann sie also teilen.",
            setting="desert-divides",
        ),
    ),
    on_aid=(),
    sentences={
        "home.elsewhere": (
            "home.setup",
            "In the set-up, settlements stand on the home land.",
            "In der Gründungsphase darfst du nur auf der Startinsel siedeln.",
        ),
    },
    flaws={"no_land": Text("A home hex must be land.", "Eine Startinsel lässt sich nur auf einem Landfeld markieren.")},
    looks={
        "home": Look(
            "flag",
            Text("home land", "Startinsel"),
            Text("The set-up settlements stand on this island.", "Auf dieser Insel wird gegründet."),
        )
    },
    spellings="home heimat startinsel hauptinsel",
)
