"""The words that only the advisor's screen and the statistics' screen have."""

from catan_wonders.kit.words import Text

ALL_FIGURES = Text("all wonders and threats", "alle Weltwunder und Gefahren")
HOW_TO_READ = Text(
    "Each row belongs to the player on its left, and the columns name the other side. Only what was entered is "
    "counted.",
    "Jede Zeile gehört zu der Person links, und in den Spalten steht ihr Gegenüber. Gezählt wird nur, was eingetragen "
    "wurde.",
)
