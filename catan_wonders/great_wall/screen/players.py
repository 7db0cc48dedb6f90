"""The players on the screen: what they hold, a hand, what they did, and how they finished."""

from collections.abc import Container, Sequence

from catan_wonders.great_wall.material import DECK, Card
from catan_wonders.great_wall.rules import playable
from catan_wonders.great_wall.screen.choice import CARD_KEYS, Choice
from catan_wonders.great_wall.screen.faces import CURSOR, FULL_WIDTH, TILE, Face, blank, card_rows
from catan_wonders.great_wall.state import State
from catan_wonders.great_wall.step import Step
from catan_wonders.great_wall.text import story
from catan_wonders.great_wall.text import table as say
from catan_wonders.great_wall.text.material import CARDS
from catan_wonders.kit.colours import badge
from catan_wonders.kit.names import Seat, initials
from catan_wonders.kit.rows import Row, Span, beside, clipped, fit, padded, width_of, wrap

_IDLE = "$dim on $panel"


def token(seats: Sequence[Seat], seat: int) -> Span:
    return Span(f" {initials(seats)[seat]} ", badge(seats[seat].colour))


def strip(state: State, seats: Sequence[Seat], open_fame: Container[int], width: int, height: int) -> list[Row]:
    """A column for each player, one or two rows high."""
    column = (width + 1) // len(seats) - 1
    columns = []
    for seat, (name, _) in enumerate(seats):
        won = state.won[seat]
        fame = [Span(f"★ {sum(won)}" if seat in open_fame or not won else f"★ {len(won)}×?", "$accent", "t")]
        hand, pile = len(state.hands[seat]), len(state.piles[seat])
        holds = say.HOLDS(hand=hand, pile=pile) if column >= (25 if height > 1 else 37) else f"{hand}+{pile}"
        counts = [Span(f"{holds}  ", "$dim"), *fame]
        room = column - 4 if height > 1 else column - 6 - width_of(counts)
        marked = seat == state.current
        title = [token(seats, seat), Span(" "), Span(clipped(name, max(1, room)), "bold underline" if marked else "")]
        rows = [title, counts] if height > 1 else [[*title, Span("  "), *counts]]
        columns.append([fit(row, column + (seat < len(seats) - 1)) for row in rows])
    return beside(*columns)


def hand_rows(state: State, seat: int, colour: str, choice: Choice | None, width: int, height: int) -> list[Row]:
    """Every kind of card in its fixed place, and the pile."""
    pitch = min(12, (width - FULL_WIDTH) // len(DECK))
    card_width = FULL_WIDTH if pitch > FULL_WIDTH else 5
    usable = playable(state) if choice else DECK
    blocks = []
    for card, key in CARD_KEYS.items():
        held = state.hands[seat].count(card)
        face = Face(card, colour, key, f"×{held}", click=key)
        if choice and choice.card == card:
            face = face._replace(colour="mark", style=CURSOR, value=f"{choice.count}/{held}")
        elif card not in usable:
            face = face._replace(colour="panel", style=_IDLE)
        rows = card_rows(face, card_width, height) if held else _gap(card, card_width, height)
        blocks += [rows, blank(pitch - card_width, height)]
    pile = [say.PILE(), str(len(state.piles[seat]))]
    lines = [*["░" * FULL_WIDTH] * (height - 2), *pile]
    blocks.append([[Span(f"{line:^{FULL_WIDTH}}", _IDLE, " ")] for line in lines])
    return beside(*blocks)


def _gap(card: Card, width: int, height: int) -> list[Row]:
    name = CARDS[card].name()[:width]
    return [*blank(width, height - 2), *([Span(f"{line:^{width}}", "$frame")] for line in (name, "·"))]


def log_rows(steps: Sequence[Step], seats: Sequence[Seat], width: int) -> list[Row]:
    rows = []
    for seat, text, notable in story.told(steps, [seat.name for seat in seats]):
        who = [] if seat is None else [token(seats, seat), Span(f" {clipped(seats[seat].name, 16)} ", "bold")]
        rows += wrap([*who, Span(text, "$accent" if notable else "")], width, indent=4)
    return rows


def ranking(state: State, seats: Sequence[Seat], width: int, spaced: bool) -> list[Row]:
    """Everyone's tiles, turned face up."""
    name_width = min(20, max(width_of([Span(seat.name)]) for seat in seats))
    rows: list[Row] = [[]] if spaced else []
    for seat in sorted(range(len(seats)), key=state.fame, reverse=True):
        wins = seat in state.winners()
        row = [
            Span("★ " if wins else "  ", "$accent"),
            token(seats, seat),
            Span(f" {padded(seats[seat].name, name_width)} {state.fame(seat):3}  ", "bold" if wins else ""),
        ]
        indent, tiles = width_of(row), sorted(state.won[seat], reverse=True)
        abreast = max(1, (width - indent + 1) // 4)
        for first in range(0, max(1, len(tiles)), abreast):
            chips = [span for tile in tiles[first : first + abreast] for span in (Span(f" {tile} ", TILE), Span(" "))]
            rows.append([*row, *chips[:-1]])
            row = [Span(" " * indent)]
        if spaced:
            rows.append([])
    return rows
