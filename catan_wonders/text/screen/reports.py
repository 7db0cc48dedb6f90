"""The words that only the screens of the advisor, the statistics, the history and the rules have."""

from catan_wonders.kit.words import Text

NEXT_TAB = Text("next page", "nächste Seite")
TOPIC = Text("topic", "Thema")
CATAN_RULES = Text("Catan and Seafarers", "Catan und Seefahrer")
THIS_SCENARIO = Text("This scenario", "Dieses Szenario")
DICE_AND_CARDS = Text("Dice and cards", "Würfel und Karten")
POINTS = Text("Points", "Siegpunkte")
TIME = Text("Time", "Zeit")
DATE = Text("Date", "Datum")
ALL_FIGURES = Text("all wonders and threats", "alle Weltwunder und Gefahren")
HOW_TO_READ = Text(
    "Each row belongs to the player on its left, and the columns name the other side. Only what was entered is "
    "counted.",
    "Jede Zeile gehört zu der Person links, und in den Spalten steht ihr Gegenüber. Gezählt wird nur, was eingetragen "
    "wurde.",
)
