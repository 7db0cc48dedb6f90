"""The call: the number, and who takes what. On a large terminal both read from across the table."""

import math
from collections.abc import Sequence
from functools import lru_cache
from typing import Literal, get_args

from rich.cells import cell_len

from catan_wonders.board.tiles import RESOURCES
from catan_wonders.kit.names import Seat
from catan_wonders.kit.screen.rows import Row, Span, beside, block, padded, paragraph, width_of, wrap
from catan_wonders.kit.screen.theme import Theme, badge
from catan_wonders.play import View
from catan_wonders.play.call import Payout, RollView
from catan_wonders.text import terms
from catan_wonders.text.screen import table as say
from catan_wonders.tui.panes.big_type import can_enlarge, five_rows, three_rows
from catan_wonders.tui.panes.spans import initial, with_cards

Size = Literal["small", "large"]
CardForm = Literal["large name", "name beside", "name below"]  # the widest first

_NUMBER = 17  # columns for the large number
_LEAST_BAND, _BAND_WITH_NAME = 38, 50  # columns for one player
_LEAST_BESIDE_BANDS = 28  # rows for the map and the rest of the pane
_BAND = 4  # rows for one player on a large terminal
_TEXT = 3  # of them, for words
_LONGEST_NAME = 9
_LEAST_REMARK = 14


def _columns(players: int, width: int) -> int:
    """How many players stand side by side in large type."""
    return 3 if players > 4 and width >= _NUMBER + 3 * _LEAST_BAND else 2


def _band_rows(players: int, width: int) -> int:
    return math.ceil(players / _columns(players, width)) * _BAND


def size_for(players: int, theme: Theme, width: int, height: int) -> Size:
    has_room = width >= _NUMBER + 2 * _LEAST_BAND and height - _band_rows(players, width) >= _LEAST_BESIDE_BANDS
    return "large" if has_room and not theme.ascii else "small"


def usual_height(players: int, size: Size, width: int, height: int) -> int:
    if size == "large":
        return max(5, _band_rows(players, width)) + 2
    return max(players, 3) + (1 if players > 4 and height < 30 else 2)


def roll_rows(view: View, theme: Theme, width: int, size: Size) -> list[Row]:
    roll = view.roll
    if roll is None:
        return []
    enlarged = five_rows if size == "large" else three_rows
    digits = [str(roll.number)] if theme.ascii else list(enlarged(str(roll.number)))
    if roll.dice:
        digits.append(" + ".join(map(str, roll.dice)))
    margin = _NUMBER if size == "large" else 8
    room = width - margin
    if roll.number == 7 and not any(payout.does for payout in roll.payouts):
        rows = _seven_headline(view, room) if size == "large" else []
    elif size == "large":
        rows = _bands(view, roll, room, _columns(len(view.players), width))
    else:
        rows = _lines(view, roll, room)
    rows += paragraph(roll.for_all, room, "bold") if roll.for_all else []
    style = "bold $bad" if roll.number == 7 else "bold $accent"
    tall = max(len(rows), len(digits))
    number = block([[Span(line.center(margin - 1), style)] for line in digits], margin, tall)
    return [[*left, *(rows[y] if y < len(rows) else [])] for y, left in enumerate(number)]


def _seven_headline(view: View, width: int) -> list[Row]:
    seven = view.state.last_seven
    is_counted = seven is not None and seven.over is not None
    lines = three_rows((say.NO_DISCARDS() if is_counted else say.WHO_DISCARDS()).upper())
    return [*([Span(line, "bold $bad")] for line in lines), []] if len(lines[0]) <= width else [[]]


def _lines(view: View, roll: RollView, width: int) -> list[Row]:
    """One row for each player. What has no room in it goes below them all, so that no row moves."""
    names = min(width // 6, max(cell_len(player.name) for player in view.players))
    rows, below = [], []
    for player, payout in enumerate(roll.payouts):
        name = Span(f" {padded(view.players[player].name, names)}  ", "bold" if payout.does else "$dim")
        head = [initial(view.state.seats, player), name]
        said = [Span(payout.remark) if payout.remark else Span("–", "$dim")]
        if payout.does:
            said = [*with_cards(payout.does, "bold"), Span(f" {payout.remark}".rstrip())]
        if width_of([*head, *said]) > width:
            cards = [Span(f" {count} {name} ", badge(colour)) for count, name, colour in _counts(payout)]
            said = [span for card in cards for span in (card, Span(" "))] or [Span("…", "$dim")]
            below += _left_over(view, player, _causes(payout) if cards else payout.does or payout.remark, width)
        rows.append([*head, *said])
    return [*rows, *below]


def _counts(payout: Payout) -> list[tuple[int, str, str]]:
    """Each kind of card with its number, its name and its colour."""
    counts = [(n, terms.GOODS[kind](), kind) for kind, n in zip(RESOURCES, payout.cards, strict=True) if n]
    return [*counts, (payout.choices, say.OF_CHOICE(), "gold")] if payout.choices else counts


def _causes(payout: Payout) -> str:
    return "; ".join(filter(None, [payout.remark.strip("()"), payout.cause]))


def _left_over(view: View, player: int, text: str, width: int) -> list[Row]:
    return wrap([initial(view.state.seats, player), Span(f" {text}")], width, 4) if text else []


def _bands(view: View, roll: RollView, width: int, columns: int) -> list[Row]:
    """A remark that has no room beside its cards goes below them all."""
    bands, below = [], []
    for player, payout in enumerate(roll.payouts):
        band, left_over = _band(view, player, payout, width // columns - 1)
        bands.append(block(band, width // columns, _BAND))
        below += _left_over(view, player, left_over, width)
    rows = (row for first in range(0, len(bands), columns) for row in beside(*bands[first : first + columns]))
    return [*rows, *below]


def _band(view: View, player: int, payout: Payout, width: int) -> tuple[list[Row], str]:
    """With what did not fit. The cards' names are large too, where there is room for that."""
    name = _name_plate(view.state.seats, player, has_room=width >= _BAND_WITH_NAME)
    room = width - width_of(name[0])
    forms = ([_card(*count, form) for count in _counts(payout)] for form in get_args(CardForm))
    cards = next((form for form in forms if sum(width_of(card[0]) for card in form) <= room), [])
    room -= sum(width_of(card[0]) for card in cards)
    said = _causes(payout) if cards else f"{payout.does} {payout.remark}".strip()
    if cards and not said:
        return beside(name, *cards), ""
    style = "bold" if payout.does and not cards else ""
    text = wrap([Span(said, style) if said else Span("–", "$dim")], max(room, 2))
    if room < _LEAST_REMARK or len(text) > _TEXT:
        return beside(name, *cards), said
    return beside(name, *cards, block([[], *text] if len(text) < _TEXT else text, room, _BAND)), ""


@lru_cache(maxsize=16)
def _name_plate(seats: tuple[Seat, ...], player: int, has_room: bool) -> list[Row]:
    letter = initial(seats, player).text.strip()
    lines = [f"{line:^5}" for line in (three_rows(letter) if can_enlarge(letter) else ("", letter, ""))]
    if has_room:
        room = min(_LONGEST_NAME, max(cell_len(seat.name) for seat in seats))
        lines = [f"{line} {padded(name, room)}" for line, name in zip(lines, ("", seats[player].name, ""), strict=True)]
    return _plate(lines, seats[player].colour)


@lru_cache(maxsize=256)
def _card(count: int, name: str, colour: str, form: CardForm) -> list[Row]:
    name, digits = name.upper(), three_rows(str(count))
    if form == "large name" and can_enlarge(name):
        return _plate(three_rows(f"{count} {name}"), colour)
    if form == "name below":
        size = max(len(name), len(digits[0]) + 2)
        return [[Span(line.center(size), badge(colour)), Span(" ")] for line in (*digits, name)]
    return _plate([f"{line} {word:{len(name)}}" for line, word in zip(digits, ("", name, ""), strict=True)], colour)


def _plate(lines: Sequence[str], colour: str) -> list[Row]:
    """Half a row of colour below the type keeps it apart from the background."""
    foot = [Span("▀" * (cell_len(lines[0]) + 2), f"${colour}"), Span(" ")]
    return [*([Span(f" {line} ", badge(colour)), Span(" ")] for line in lines), foot]


def news_rows(view: View, notice: str, width: int, room: int) -> list[Row]:
    """The last entry's call in full, and above it those of this turn that there is room for."""
    if notice:
        return paragraph(notice, width, "$accent")
    rows: list[Row] = []
    for text, is_latest in reversed(view.news):
        own = paragraph(text, width, "bold" if is_latest else "$dim")
        if not is_latest and len(own) + len(rows) > room:
            break
        rows = [*own, *rows]
    return rows


def briefly(view: View, notice: str, width: int) -> list[Row]:
    """Only what is new, for a screen that a picker fills."""
    if notice or any(news.is_latest for news in view.news) or not view.roll:
        return news_rows(view, notice, width, 0)
    return wrap([Span(f" {view.roll.number} ", "bold $dark on $bad"), Span(f" {view.roll.for_all}", "bold")], width)


def earlier_rolls(view: View, count: int) -> Row:
    numbers = " ".join(map(str, view.roll.earlier[:count])) if view.roll else ""
    return [Span(say.BEFORE(rolls=numbers), "$dim", "j")] if numbers else []
