"""The call: the number, and who takes what. On a large terminal both read from across the table."""

from typing import Literal

from rich.cells import cell_len

from catan_wonders.board.tiles import RESOURCES
from catan_wonders.kit.screen.rows import Row, Span, beside, block, clipped, padded, paragraph, width_of, wrap
from catan_wonders.kit.screen.theme import Theme, badge
from catan_wonders.play import View
from catan_wonders.play.call import Payout, RollView
from catan_wonders.text import terms
from catan_wonders.text.screen import table as say
from catan_wonders.tui.panes.spans import big_number, initial, with_cards

Size = Literal["small", "large"]

_BAND = 3  # rows for one player on a large terminal
_NAME = 12
_LEAST_REMARK = 14


def size_for(players: int, theme: Theme, width: int, height: int) -> Size:
    has_room = width >= 100 and height >= (36 if players <= 4 else 44)
    return "large" if has_room and not theme.ascii else "small"


def usual_height(players: int, size: Size, height: int) -> int:
    if size == "large":
        return max(5, (players + 1) // 2 * (_BAND + 1) - 1) + 2
    return max(players, 3) + (1 if players > 4 and height < 30 else 2)


def roll_rows(view: View, theme: Theme, width: int, size: Size) -> list[Row]:
    roll = view.roll
    if roll is None:
        return []
    digits = [str(roll.number)] if theme.ascii else big_number(roll.number, size == "large")
    if roll.dice:
        digits = [*digits, " + ".join(map(str, roll.dice))]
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
        band, left_over = _band(view, player, payout, half - 2)
        bands.append(block(band, half, _BAND))
        if left_over:
            below += wrap([initial(view.state.seats, player), Span(f" {left_over}")], width, 4)
    rows: list[Row] = []
    for first in range(0, len(bands), 2):
        rows += [*beside(*bands[first : first + 2]), []]
    return [*rows[:-1], *below]


def _band(view: View, player: int, payout: Payout, width: int) -> tuple[list[Row], str]:
    seat = view.state.seats[player]
    name = clipped(seat.name, _NAME - 2)
    name = " " * ((_NAME - cell_len(name)) // 2) + name
    parts = [[[Span(padded(line, _NAME), badge(seat.colour)), Span(" ")] for line in ("", name, "")]]
    counts = [(n, terms.GOODS[kind](), kind) for kind, n in zip(RESOURCES, payout.cards, strict=True) if n]
    counts += [(payout.choices, say.OF_CHOICE(), "gold")] if payout.choices else []
    cards = [_card(*count) for count in counts]
    if sum(width_of(card[0]) for card in cards) > width - _NAME - 1:
        cards = []
    said = " ".join(filter(None, [payout.cause if cards else payout.does, payout.remark]))
    room = width - _NAME - 1 - sum(width_of(card[0]) for card in cards)
    style = "bold" if payout.does and not cards else ""
    text = wrap(with_cards(said, style) or [Span("–", "$dim")], max(room, 1))
    if cards and not said:
        return beside(*parts, *cards), ""
    if room < _LEAST_REMARK or len(text) > _BAND:
        return beside(*parts, *cards), said
    return beside(*parts, *cards, block([[], *text] if len(text) == 1 else text, room, _BAND)), ""


def _card(count: int, name: str, colour: str) -> list[Row]:
    labels = ("", name.upper(), "")
    lines = zip(big_number(count, large=False), labels, strict=True)
    return [[Span(f" {digit} {label:{len(name)}} ", badge(colour)), Span(" ")] for digit, label in lines]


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
