"""The call: the number, and who takes what. On a large terminal both read from across the table."""

import math
from collections.abc import Sequence
from itertools import zip_longest
from typing import Literal, NamedTuple, get_args

from rich.cells import cell_len
from textual.content import Content

from catan_wonders.board.tiles import RESOURCES
from catan_wonders.kit.names import Seat
from catan_wonders.play import View
from catan_wonders.play.call import Payout, RollView
from catan_wonders.text import terms
from catan_wonders.text.screen import table as say
from catan_wonders.tui.colours import badge
from catan_wonders.tui.content import ALARM, DIM, STRONG, fitted, flowed, initial, with_cards, wrapped
from catan_wonders.tui.game.big_type import can_enlarge, five_rows, three_rows

CardForm = Literal["large name", "name beside", "name below"]  # the widest first
Block = Sequence[Content]

_NUMBER, _SMALL_NUMBER = 17, 8  # columns
_LEAST_BAND, _BAND_WITH_NAME = 38, 50  # columns for one player
_LEAST_BESIDE_BANDS = 28  # rows for the map and the rest of the pane
_BAND = 4  # rows for one player on a large terminal
_TEXT = 3  # of them, for words
_LONGEST_NAME = 9
_LEAST_REMARK = 14


class Room(NamedTuple):
    """What the call has to work with: its own width, and the whole screen's height."""

    players: int
    width: int
    height: int
    is_ascii: bool

    @property
    def columns(self) -> int:
        """How many players stand side by side in large type."""
        return 3 if self.players > 4 and self.width >= _NUMBER + 3 * _LEAST_BAND else 2

    @property
    def band_rows(self) -> int:
        return math.ceil(self.players / self.columns) * _BAND

    @property
    def is_large(self) -> bool:
        is_wide = self.width >= _NUMBER + 2 * _LEAST_BAND
        return is_wide and self.height - self.band_rows >= _LEAST_BESIDE_BANDS and not self.is_ascii

    @property
    def usual_rows(self) -> int:
        """Of the call and what follows it. The pane keeps them while its text fits, so that the map holds still."""
        if self.is_large:
            return max(5, self.band_rows) + 2
        return max(self.players, 3) + (1 if self.players > 4 and self.height < 30 else 2)


def roll_lines(view: View, room: Room) -> list[Content]:
    roll = view.roll
    if roll is None:
        return []
    enlarged = five_rows if room.is_large else three_rows
    digits = [str(roll.number)] if room.is_ascii else list(enlarged(str(roll.number)))
    if roll.dice:
        digits.append(" + ".join(map(str, roll.dice)))
    margin = _NUMBER if room.is_large else _SMALL_NUMBER
    width = room.width - margin
    if roll.number == 7 and not any(payout.does for payout in roll.payouts):
        lines = _seven_headline(view, width) if room.is_large else []
    elif room.is_large:
        lines = _bands(view, roll, width, room.columns)
    else:
        lines = _one_line_each(view, roll, width)
    style = "bold $bad" if roll.number == 7 else STRONG
    number = [Content.styled(f"{line.center(margin - 1)} ", style) for line in digits]
    return _beside(number, [*lines, *wrapped(roll.for_all, width, "bold")])


def _beside(*blocks: Block) -> list[Content]:
    widths = [_width(block) for block in blocks]
    return [Content.assemble(*map(fitted, lines, widths)) for lines in zip_longest(*blocks, fillvalue=Content())]


def _width(*blocks: Block) -> int:
    return sum(max((line.cell_length for line in block), default=0) for block in blocks)


def _seven_headline(view: View, width: int) -> list[Content]:
    seven = view.state.last_seven
    is_counted = seven is not None and seven.over is not None
    lines = three_rows((say.NO_DISCARDS() if is_counted else say.WHO_DISCARDS()).upper())
    return [*(Content.styled(line, "bold $bad") for line in lines if len(line) <= width), Content()]


def _one_line_each(view: View, roll: RollView, width: int) -> list[Content]:
    """What has no room in a player's line goes below them all, so that no line moves."""
    names = min(width // 6, max(cell_len(player.name) for player in view.players))
    lines, below = [], []
    for player, payout in enumerate(roll.payouts):
        name = fitted(view.players[player].name, names).stylize("bold" if payout.does else DIM)
        head = Content.assemble(initial(view.state.seats, player), " ", name, "  ")
        said = Content(payout.remark) if payout.remark else Content.styled("–", DIM)
        if payout.does:
            said = with_cards(payout.does, "bold") + f" {payout.remark}".rstrip()
        if head.cell_length + said.cell_length > width:
            cards = _small_cards(payout)
            said = cards or Content.styled("…", DIM)
            below += _left_over(view, player, _causes(payout) if cards else payout.does or payout.remark, width)
        lines.append(head + said)
    return [*lines, *below]


def _counts(payout: Payout) -> list[tuple[int, str, str]]:
    """Each kind of card with its number, its name and its colour."""
    counts = [(n, terms.GOODS[kind](), kind) for kind, n in zip(RESOURCES, payout.cards, strict=True) if n]
    return [*counts, (payout.choices, say.OF_CHOICE(), "gold")] if payout.choices else counts


def _small_cards(payout: Payout) -> Content:
    return Content(" ").join(Content.styled(f" {n} {name} ", badge(colour)) for n, name, colour in _counts(payout))


def _causes(payout: Payout) -> str:
    return "; ".join(filter(None, [payout.remark.strip("()"), payout.cause]))


def _left_over(view: View, player: int, text: str, width: int) -> list[Content]:
    return wrapped(initial(view.state.seats, player) + f" {text}", width, indent=4) if text else []


def _bands(view: View, roll: RollView, width: int, columns: int) -> list[Content]:
    """A remark that has no room beside its cards goes below them all."""
    bands, below = [], []
    for player, payout in enumerate(roll.payouts):
        band, left_over = _band(view, player, payout, width // columns - 1)
        bands.append([fitted(line, width // columns) for line in band])
        below += _left_over(view, player, left_over, width)
    lines = (line for first in range(0, len(bands), columns) for line in _beside(*bands[first : first + columns]))
    return [*lines, *below]


def _band(view: View, player: int, payout: Payout, width: int) -> tuple[list[Content], str]:
    """With what did not fit. The cards' names are large too, where there is room for that."""
    name = _name_plate(view.state.seats, player, has_room=width >= _BAND_WITH_NAME)
    forms = ([_card(*count, form) for count in _counts(payout)] for form in get_args(CardForm))
    cards = next((form for form in forms if _width(name, *form) <= width), [])
    room = width - _width(name, *cards)
    said = _causes(payout) if cards else f"{payout.does} {payout.remark}".strip()
    if cards and not said:
        return _beside(name, *cards), ""
    text = wrapped(said, room, "bold" if payout.does and not cards else "") or [Content.styled("–", DIM)]
    if room < _LEAST_REMARK or len(text) > _TEXT:
        return _beside(name, *cards), said
    return _beside(name, *cards, [Content(), *text] if len(text) < _TEXT else text), ""


def _name_plate(seats: Sequence[Seat], player: int, has_room: bool) -> Block:
    letter = initial(seats, player, padding="").plain
    lines = [f"{line:^5}" for line in (three_rows(letter) if can_enlarge(letter) else ("", letter, ""))]
    if has_room:
        room = min(_LONGEST_NAME, max(cell_len(seat.name) for seat in seats))
        names = ("", seats[player].name, "")
        lines = [f"{line} {fitted(name, room).plain}" for line, name in zip(lines, names, strict=True)]
    return _plate(lines, seats[player].colour)


def _card(count: int, name: str, colour: str, form: CardForm) -> Block:
    name, digits = name.upper(), three_rows(str(count))
    if form == "large name" and can_enlarge(name):
        return _plate(three_rows(f"{count} {name}"), colour)
    if form == "name below":
        size = max(len(name), len(digits[0]) + 2)
        return [Content.assemble((line.center(size), badge(colour)), " ") for line in (*digits, name)]
    return _plate([f"{line} {word:{len(name)}}" for line, word in zip(digits, ("", name, ""), strict=True)], colour)


def _plate(lines: Sequence[str], colour: str) -> Block:
    """Half a row of colour below the type keeps it apart from the background."""
    foot = Content.assemble(("▀" * (cell_len(lines[0]) + 2), f"${colour}"), " ")
    return [*(Content.assemble((f" {line} ", badge(colour)), " ") for line in lines), foot]


def brief_roll_lines(view: View, width: int) -> list[Content]:
    """The same call in a line or two, for a map that needs the room."""
    roll = view.roll
    if roll is None:
        return []
    number = Content.styled(f" {roll.number} ", ALARM if roll.number == 7 else badge("mark"))
    takers = [
        Content.assemble(initial(view.state.seats, player), " ", _small_cards(payout) or payout.does)
        for player, payout in enumerate(roll.payouts)
        if payout.does
    ]
    parts = [number, *takers, *wrapped(roll.for_all, width - 5, "bold")]
    return [line for joined in flowed(parts, width, 1) for line in wrapped(joined, width)]


def news_lines(view: View, notice: str, width: int, room: int) -> list[Content]:
    """The last entry's call in full, and above it those of this turn that there is room for."""
    if notice:
        return wrapped(notice, width, "$accent")
    lines: list[Content] = []
    for text, is_latest in reversed(view.news):
        own = wrapped(text, width, "bold" if is_latest else DIM)
        if not is_latest and len(own) + len(lines) > room:
            break
        lines = [*own, *lines]
    return lines
