"""What is said before and after a game."""

from catan_wonders.kit.words import Counted, Text

BYLINE = Text("a card game by Reiner Knizia", "ein Kartenspiel von Reiner Knizia")
WHO = Text("Who plays? Type the names. The first player begins.", "Wer spielt mit? Gib die Namen ein. Platz 1 beginnt.")
FIRST_NAME = Text("Player", "Gast")
KINDS = {
    "person": Text("person", "Person"),
    "greedy": Text("computer (easy)", "Computer (leicht)"),
    "searching": Text("computer (hard)", "Computer (schwer)"),
    "nobody": Text("nobody", "niemand"),
}
ABOUT = {
    "person": Text(
        "People share the keyboard. Between their turns, a curtain hides the cards.",
        "Alle teilen sich die Tastatur. Ein Vorhang verdeckt die Handkarten.",
    ),
    "greedy": Text(
        "The easier opponent takes whatever it can get at once.",
        "Der leichtere Gegner nimmt, was er sofort bekommen kann.",
    ),
    "searching": Text(
        "The harder opponent guesses at your cards and thinks ahead.",
        "Der stärkere Gegner schätzt deine Karten ein und denkt voraus.",
    ),
    "nobody": Text(
        "Type a name for a person, or press ← for the computer.",
        "Gib einen Namen ein oder drücke ←, damit hier der Computer spielt.",
    ),
}
NO_MORE_SEATS = Counted(
    Text("There was no seat left for the last name.", "Für den letzten Namen war kein Platz mehr frei."),
    Text("There were no seats left for the last {n} names.", "Für die letzten {n} Namen war kein Platz mehr frei."),
)
START = Text("start", "starten")
SEAT = Text("seat", "Platz")
KIND = Text("person or computer", "Person oder Computer")
RULES = Text("rules", "Regeln")
