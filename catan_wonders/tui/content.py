"""Small pieces of text that many screens show: a player, cards, a key."""

import re
from collections.abc import Iterable, Sequence

from textual.content import Content
from textual.style import Style

from catan_wonders.board.tiles import RESOURCES
from catan_wonders.kit.names import Seat, initials
from catan_wonders.text import terms
from catan_wonders.tui.colours import badge

KEY, STRONG, DIM = "bold $accent", "bold $accent", "$dim"
GOOD, BAD, LINE = "$good", "$bad", "$frame"
ALARM = "bold $dark on $bad"


def initial(seats: Sequence[Seat], player: int, padding: str = " ") -> Content:
    return Content.styled(f"{padding}{initials(seats)[player]}{padding}", badge(seats[player].colour))


def named(seats: Sequence[Seat], player: int, width: int = 20) -> Content:
    name = Content.styled(seats[player].name, "bold").truncate(width, ellipsis=True)
    return Content.assemble(initial(seats, player), " ", name)


def with_cards(text: str, style: str = "") -> Content:
    """Each "2 wood" in the text gets its resource's colour."""
    colours = {terms.resource(kind): name for kind, name in enumerate(RESOURCES)}
    parts = re.split(rf"(\b\d+ (?:{'|'.join(colours)})\b)", text)
    return Content.assemble(
        *(
            (f" {part} ", badge(colours[part.split()[1]])) if index % 2 else (part, style)
            for index, part in enumerate(parts)
        )
    )


def pressing(key: str, *parts: str | Content | tuple[str, str]) -> Content:
    """Text that stands for a key when it is clicked."""
    return Content.assemble(*parts).stylize_before(Style.from_meta({"key": key}))


def fitted(text: Content | str, width: int) -> Content:
    """At exactly that width: filled up, or cut with an ellipsis."""
    return Content.assemble(text).truncate(max(0, width), ellipsis=True, pad=True)


def wrapped(text: Content | str, width: int, style: str = "", indent: int = 0) -> list[Content]:
    """The lines after the first are indented. An empty text has no lines."""
    content = Content.assemble((text, style) if isinstance(text, str) else text)
    if not content:
        return []
    if content.cell_length <= width and "\n" not in content.plain:
        return [content]
    first, *others = (line.rstrip() for line in content.wrap(max(2, width - indent)))
    return [first, *(line.pad_left(indent) for line in others)]


def flowed(parts: Iterable[Content], width: int, gap: int = 2) -> list[Content]:
    """Side by side, in as many lines as it takes; no part is broken."""
    lines: list[Content] = []
    for part in parts:
        if lines and lines[-1].cell_length + gap + part.cell_length <= width:
            lines[-1] = Content.assemble(lines[-1], " " * gap, part)
        else:
            lines.append(part)
    return lines


def heading(title: Content | str, width: int, aside: Content | str = "") -> Content:
    """A line with a title in it. The aside gives way to the title."""
    left = Content.styled(title, STRONG) if isinstance(title, str) else title
    right = Content.styled(aside, DIM) if isinstance(aside, str) else aside
    right = right.pad_left(1) if right and left.cell_length + right.cell_length + 3 <= width else Content()
    line = "─" * (width - left.cell_length - right.cell_length - 1)
    return fitted(Content.assemble(left, " " if left.cell_length < width else "", (line, LINE), right), width)
