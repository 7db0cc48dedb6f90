"""All that is said about closed land."""

from catan_wonders.kit.words import Text
from catan_wonders.text.rulebook.features.words import FeatureWords, Look
from catan_wonders.text.rulebook.rule import official, product

WORDS = FeatureWords(
    name=Text("Closed land", "Gesperrtes Land"),
    rules=(
        official(
            "closed.land",
            "Nobody ever settles at a closed hex. The robber may start on one, but never moves onto one.",
            "An einem gesperrten Feld darf nie jemand siedeln. Der Räuber kann dort starten, wird aber nie auf ein "
            "solches Feld versetzt.",
        ),
        product(
            "closed.wonders",
            "Warnings and advice never count a closed hex as a site for a wonder.",
            "In Hinweisen und Empfehlungen zählt ein gesperrtes Feld nie als Bauplatz für ein Weltwunder.",
        ),
    ),
    on_aid=("closed.land",),
    sentences={
        "closed.settlement": (
            "closed.land",
            "That land is closed: nobody settles there.",
            "Dieses Land ist gesperrt: Dort siedelt niemand.",
        ),
        "closed.robber": (
            "closed.land",
            "That hex is closed to the robber.",
            "Dieses Feld ist für den Räuber gesperrt.",
        ),
    },
    flaws={"at_sea": Text("Only land can be closed, not the sea.", "Sperren lässt sich nur Land, kein Meerfeld.")},
    looks={
        "closed": Look(
            "hatch",
            Text("closed land", "gesperrtes Land"),
            Text(
                "Nobody settles here, and the robber stays away.",
                "Hier siedelt niemand, und der Räuber zieht nicht hierher.",
            ),
        )
    },
    spellings="closed gesperrt",
)
