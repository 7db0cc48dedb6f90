"""The call: the number, and who takes what. On a large terminal both read from across the table."""

from functools import lru_cache
from typing import Literal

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

_BAND = 4  # rows for one player on a large terminal
_TEXT = 3  # of them, for words
_LONGEST_NAME = 9
_LEAST_REMARK = 14


def size_for(players: int, theme: Theme, width: int, height: int) -> Size:
    has_room = width >= 100 and height >= (36 if players <= 4 else 44)
    return "large" if has_room and not theme.ascii else "small"


def usual_height(players: int, size: Size, height: int) -> int:
    if size == "large":
        return max(5, (players + 1) // 2 * _BAND) + 2
    return max(players, 3) + (1 if players > 4 and height < 30 else 2)


def roll_rows(view: View, theme: Theme, width: int, size: Size) -> list[Row]:
    roll = view.roll
    if roll is None:
        return []
    enlarged = five_rows if size == "large" else three_rows
    digits = [str(roll.number)] if theme.ascii else list(enlarged(str(roll.number)))
    if roll.dice:
        digits.append(" + ".join(map(str, roll.dice)))
    margin = 17 if size == "large" else 8
    room = width - margin
    if roll.number == 7 and not any(payout.does for payout in roll.payouts):
        rows = [*([[]] if size == "large" else []), *paragraph(roll.for_all, room, "bold")]
    else:
        rows = _bands(view, roll, room) if size == "large" else _lines(view, roll, room)
        rows += paragraph(roll.for_all, room, "bold") if roll.for_all else []
    style = "bold $bad" if roll.number == 7 else "bold $accent"
    tall = max(len(rows), len(digits))
    number = block([[Span(line.center(margin - 1), style)] for line in digits], margin, tall)
    return [[*left, *(rows[y] if y < len(rows) else [])] for y, left in enumerate(number)]


def _lines(view: View, roll: RollView, width: int) -> list[Row]:
    names = min(width // 6, max(cell_len(player.name) for player in view.players))
    rows: list[Row] = []
    for player, (_, _, does, _, remark) in enumerate(roll.payouts):
        name = Span(f" {padded(view.players[player].name, names)}  ", "bold" if does else "$dim")
        said = (
            [*with_cards(does, "bold"), Span(f" {remark}")] if does else [Span(remark or "–", "" if remark else "$dim")]
        )
        rows += wrap([initial(view.state.seats, player), name, *said], width, names + 6)
    return rows


def _bands(view: View, roll: RollView, width: int) -> list[Row]:
    """Two players side by side. A remark that has no room beside its cards goes below them all."""
    half = width // 2
    bands, below = [], []
    for player, payout in enumerate(roll.payouts):
        band, left_over = _band(view, player, payout, half - 1)
        bands.append(block(band, half, _BAND))
        if left_over:
            below += wrap([initial(view.state.seats, player), Span(f" {left_over}")], width, 4)
    return [*(row for first in range(0, len(bands), 2) for row in beside(*bands[first : first + 2])), *below]


def _band(view: View, player: int, payout: Payout, width: int) -> tuple[list[Row], str]:
    """With what did not fit. The cards' names are large too, where there is room for that."""
    name = _name_plate(view.state.seats, player)
    room = width - width_of(name[0])
    counts = [(n, terms.GOODS[kind](), kind) for kind, n in zip(RESOURCES, payout.cards, strict=True) if n]
    if payout.choices:
        counts.append((payout.choices, say.OF_CHOICE(), "gold"))
    forms = ([_card(*count, is_large=is_large) for count in counts] for is_large in (True, False))
    cards = next((form for form in forms if sum(width_of(card[0]) for card in form) <= room), [])
    room -= sum(width_of(card[0]) for card in cards)
    said = f"{payout.does} {payout.remark}".strip()
    if cards:
        said = "; ".join(filter(None, [payout.remark.strip("()"), payout.cause]))
    if cards and not said:
        return beside(name, *cards), ""
    style = "bold" if payout.does and not cards else ""
    text = wrap(with_cards(said, style) or [Span("–", "$dim")], max(room, 2))
    if room < _LEAST_REMARK or len(text) > _TEXT:
        return beside(name, *cards), said
    return beside(name, *cards, block([[], *text] if len(text) < _TEXT else text, room, _BAND)), ""


@lru_cache(maxsize=16)
def _name_plate(seats: tuple[Seat, ...], player: int) -> list[Row]:
    letter = initial(seats, player).text.strip()
    large = three_rows(letter) if can_enlarge(letter) else ("", letter, "")
    room = min(_LONGEST_NAME, max(cell_len(seat.name) for seat in seats))
    lines = zip(large, ("", seats[player].name, ""), strict=True)
    return _plate([f"{big:^5} {padded(name, room)}" for big, name in lines], seats[player].colour)


@lru_cache(maxsize=256)
def _card(count: int, name: str, colour: str, is_large: bool) -> list[Row]:
    name = name.upper()
    if is_large and can_enlarge(name):
        lines = list(three_rows(f"{count} {name}"))
    else:
        lines = [
            f"{digit} {word:{len(name)}}" for digit, word in zip(three_rows(str(count)), ("", name, ""), strict=True)
        ]
    return _plate(lines, colour)


def _plate(lines: list[str], colour: str) -> list[Row]:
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
