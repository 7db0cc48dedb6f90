"""What the cards are called, and what they do."""

from typing import NamedTuple

from catan_wonders.great_wall.material import Card
from catan_wonders.kit.words import Counted, Text, listed


class CardWords(NamedTuple):
    name: Text
    short: Text
    counted: Counted
    effect: Text


CARDS: dict[Card, CardWords] = {
    "wall": CardWords(
        Text("wall", "Mauer"),
        Text("Wl", "Ma"),
        Counted(Text("a wall", "eine Mauer"), Text("{n} walls", "{n} Mauern")),
        Text("Counts 1.", "Zählt 1."),
    ),
    "gate": CardWords(
        Text("gate", "Tor"),
        Text("Ga", "To"),
        Counted(Text("a gate", "ein Tor"), Text("{n} gates", "{n} Tore")),
        Text("Counts 2.", "Zählt 2."),
    ),
    "tower": CardWords(
        Text("tower", "Turm"),
        Text("To", "Tu"),
        Counted(Text("a tower", "einen Turm"), Text("{n} towers", "{n} Türme")),
        Text("Counts 3.", "Zählt 3."),
    ),
    "noble": CardWords(
        Text("noble", "Adliger"),
        Text("No", "Ad"),
        Counted(Text("a noble", "einen Adligen"), Text("{n} nobles", "{n} Adlige")),
        Text("In its section, every card counts only 1.", "In seinem Abschnitt zählt jede Karte nur 1."),
    ),
    "warrior": CardWords(
        Text("warrior", "Krieger"),
        Text("Wr", "Kr"),
        Counted(Text("a warrior", "einen Krieger"), Text("{n} warriors", "{n} Krieger")),
        Text(
            "Your warriors in a section count 1, 2, 3, 4 and 5.",
            "Deine Krieger im Abschnitt zählen 1, 2, 3, 4, 5.",
        ),
    ),
    "rider": CardWords(
        Text("rider", "Reiter"),
        Text("Ri", "Re"),
        Counted(Text("a rider", "einen Reiter"), Text("{n} riders", "{n} Reiter")),
        Text("Counts 2, and takes no action.", "Zählt 2 und kostet keine Aktion."),
    ),
    "dragon": CardWords(
        Text("dragon", "Drache"),
        Text("Dr", "Dr"),
        Counted(Text("a dragon", "einen Drachen"), Text("{n} dragons", "{n} Drachen")),
        Text(
            "Counts 1, and may cover another player's card.",
            "Zählt 1 und darf eine fremde Karte abdecken.",
        ),
    ),
}


def numbers(values: tuple[int, ...]) -> str:
    return listed(map(str, values))
