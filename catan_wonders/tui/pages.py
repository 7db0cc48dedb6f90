"""Pages that only show something: points, hands, earlier calls."""

from collections.abc import Sequence

from catan_wonders.kit.names import Seat
from catan_wonders.kit.screen.dialogs import Page
from catan_wonders.kit.screen.rows import Row, Span, clipped, fit, padded, paragraph, wrap
from catan_wonders.kit.screen.theme import badge
from catan_wonders.model.state import State
from catan_wonders.play import LiveGame, tables
from catan_wonders.play.log import Turn
from catan_wonders.text.screen import table as say
from catan_wonders.tui.panes.spans import with_cards

_STYLES = {"item": "", "total": "bold $accent", "aside": "$dim"}
_LABEL = 24


def table_rows(seats: Sequence[Seat], table: Sequence[tables.TableRow], width: int) -> list[Row]:
    """A column for each player."""
    column = min(16, (width - _LABEL) // len(seats))
    names = [fit([Span(f" {clipped(seat.name, column - 3)} ", badge(seat.colour))], column) for seat in seats]
    rows: list[Row] = [[], [Span(" " * _LABEL), *(span for name in names for span in name)], []]
    for title, values, kind in table:
        style = _STYLES[kind]
        cells = (Span(padded(f" {value or '·':>2}", column), style if value else "$dim") for value in values)
        rows.append([Span(padded(title, _LABEL), style), *cells])
        if kind == "total":
            rows.append([])
    return rows


def points_page(state: State) -> Page:
    table = tables.points_table(state)
    return Page(say.POINTS_TO(n=state.settings.target), lambda width: table_rows(state.seats, table, width))


def hands_page(live: LiveGame) -> Page:
    table = tables.hands_table(live.game)
    return Page(say.HANDS(), lambda width: table_rows(live.game.header.seats, table, width))


def journal_page(turns: Sequence[Turn]) -> Page:
    def content(width: int) -> list[Row]:
        rows: list[Row] = []
        for title, time, calls in turns:
            if title:
                rows.append([Span(title, "bold $accent"), Span(f"  {time}", "$dim")])
            rows += [*(row for said in calls for row in wrap([Span("   "), *with_cards(said)], width, 5)), []]
        return rows or paragraph(say.NOTHING_TO_EXPLAIN(), width)

    return Page(say.JOURNAL(), content)
