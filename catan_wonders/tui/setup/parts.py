"""What the steps of a set-up share."""

from collections.abc import Iterable
from dataclasses import dataclass

from textual.content import Content
from textual.message import Message

from catan_wonders.board.layout import Board
from catan_wonders.kit.rows import key_name
from catan_wonders.maps import survey
from catan_wonders.text import setup as words
from catan_wonders.text.markers import plan_markers
from catan_wonders.tui.content import KEY, STRONG, flowed, pressing
from catan_wonders.tui.map.markers import legend


@dataclass
class Chosen(Message):
    """An answer to the question with that stamp, or else to the open one."""

    id: str
    stamp: str | None = None


def what_to_lay(board: Board) -> Content:
    lines = [Content.styled(words.TO_LAY(), STRONG)]
    for line in survey.tile_list(board):
        label, _, items = line.partition(": ")
        lines.append(Content.assemble((f"{label}: ", "bold"), items))
    return Content("\n").join([*lines, Content(legend(plan_markers(board)))])


def key_list(keys: Iterable[tuple[str, str | Content]], width: int) -> list[Content]:
    """Keys with what they do, each of which can be clicked."""
    return flowed((pressing(key, (key_name(key), KEY), " ", label) for key, label in keys), width)
