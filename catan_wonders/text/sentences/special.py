"""Where a note's usual sentence would mislead."""

from catan_wonders.kit.words import Text
from catan_wonders.model.messages import Note

# Two notes in a row that are said as one, with the blanks of both.
PAIRS = {
    ("robber.trapped_pirate", "rob.among"): Text(
        "The Great Wall holds the robber. {player} may either draw a card from {either}, or move the pirate.",
        "Die Chinesische Mauer hält den Räuber fest. {player} darf entweder eine Karte bei {either} ziehen oder den "
        "Seeräuber versetzen.",
    ),
    ("robber.trapped_pirate", "rob.nobody"): Text(
        "The Great Wall holds the robber, and nobody at his hex can be robbed. {player} may move the pirate.",
        "Die Chinesische Mauer hält den Räuber fest, und an seinem Feld kann niemand beraubt werden. {player} darf den "
        "Seeräuber versetzen.",
    ),
    ("robber.trapped_pirate", "rob.empty"): Text(
        "The Great Wall holds the robber, and nobody at his hex has a card to draw. {player} may move the pirate.",
        "Die Chinesische Mauer hält den Räuber fest, und an seinem Feld hat niemand eine Karte. {player} darf den "
        "Seeräuber versetzen.",
    ),
}

_ARRIVED = Text(
    "Lighthouse: {player}'s line already reaches the far shore. The whole line counts (length {total}).",
    "Leuchtturm: Die Linie von {player} reicht schon bis ans andere Ufer. Die ganze Linie zählt (Länge {total}).",
)
_NO_LINE = Text("Lighthouse: {player} lays no ships.", "Leuchtturm: {player} setzt keine Schiffe.")


def instead_of(note: Note) -> Text | None:
    if note.key == "line.laid" and not note.blanks["n"]:
        return _ARRIVED if note.blanks["total"] else _NO_LINE
    return None
