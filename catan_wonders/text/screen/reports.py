"""The words that only the advisor's screen and the statistics' screen have."""

from catan_wonders.kit.words import Text

ALL_FIGURES = Text("all wonders and threats", "alle Weltwunder und Gefahren")
HOW_TO_READ = Text(
    "Read along a row: it says how often that player traded with or robbed the one in the column. Only what was "
    "entered is counted.",
    "Jede Zeile zeigt, wie oft diese Person mit der Person in der Spalte gehandelt oder sie beraubt hat. Gezählt "
    "wird nur, was eingetragen wurde.",
)
