"""All that is said about barred corners."""

from catan_wonders.kit.words import Text
from catan_wonders.text.rulebook.features.words import FeatureWords, Look
from catan_wonders.text.rulebook.rule import official

WORDS = FeatureWords(
    name=Text("Barred corners", "Freizuhaltende Kreuzungen"),
    rules=(
        official(
            "barred.setup",
            "No set-up settlement may stand on a barred corner. Later settlements may.",
            "Auf einer freizuhaltenden Kreuzung darf in der Gründungsphase niemand siedeln. Später ist es erlaubt.",
        ),
    ),
    on_aid=(),
    sentences={
        "barred.corner": (
            "barred.setup",
            "That corner is barred until the set-up is over.",
            "Diese Kreuzung muss in der Gründungsphase frei bleiben.",
        ),
    },
    flaws={"at_sea": Text("A barred corner must touch land.", "Eine freizuhaltende Kreuzung muss an Land liegen.")},
    looks={
        "barred": Look(
            "cross",
            Text("barred in the set-up", "bei der Gründung gesperrt"),
            Text("No set-up settlement stands here.", "Hier darf in der Gründungsphase niemand siedeln."),
        )
    },
    spellings="barred freihalten verboten",
)
