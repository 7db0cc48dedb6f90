"""The scoreboard: in words where there is room, else as a table."""

from rich.cells import cell_len

from catan_wonders.board.tiles import RESOURCES
from catan_wonders.kit.screen.rows import Row, Span, clickable, fit, flowed, padded, width_of
from catan_wonders.kit.screen.theme import badge
from catan_wonders.play import View
from catan_wonders.play.views import PlayerView
from catan_wonders.text import terms
from catan_wonders.text.screen import board
from catan_wonders.text.screen import table as say
from catan_wonders.tui.panes.layout import heading
from catan_wonders.tui.panes.spans import initial

ALARM = "bold $dark on $bad"
_USUAL_RATE = 4
_LEAST_BAR = 4


def _left(view: View, player: int) -> Row:
    return [
        Span("▶" if player == view.state.current else " ", "bold $accent", "tab"),
        initial(view.state.seats, player),
    ]


def _points(shown: PlayerView) -> Row:
    return [Span("!", ALARM) if shown.could_win else Span(" "), Span(f"{shown.points:2}", "bold", "p")]


def _bar(view: View, shown: PlayerView, width: int) -> Row:
    filled = max(0, min(width, round(width * shown.points / view.state.settings.target)))
    return clickable([Span("━" * filled, f"bold ${shown.colour}"), Span("┄" * (width - filled), "$frame")], "p")


def _name(view: View, player: int, width: int) -> Span:
    return Span(f" {padded(view.players[player].name, width)} ", "bold" if player == view.state.current else "")


def _rates(shown: PlayerView, in_full: bool) -> list[Row]:
    """Only those that are better than 4:1."""
    general = max(shown.rates)
    parts: list[Row] = [[Span(f"{general}:1")]] if general < _USUAL_RATE else []
    for name, rate in zip(RESOURCES, shown.rates, strict=True):
        if rate < general:
            parts.append([Span(f"{terms.GOODS[name]() if in_full else board.SIGNS[name]()} {rate}:1", badge(name))])
    return parts


def _details(shown: PlayerView) -> list[Row]:
    parts: list[Row] = []
    if shown.cards is not None:
        parts.append([Span(terms.CARDS(shown.cards), ALARM if shown.is_over_seven else "")])
    if shown.development_cards:
        parts.append([Span(say.DEVELOPMENT_CARDS(shown.development_cards))])
    if shown.knights:
        parts.append([Span(say.KNIGHTS(shown.knights))])
    if shown.route_length is not None:
        parts.append([Span(say.ROUTE_LENGTH(n=shown.route_length))])
    parts += [
        [Span(word(), "bold $accent")]
        for word, held in ((say.ROUTE, shown.has_route), (say.ARMY, shown.has_army))
        if held
    ]
    return [*parts, *_rates(shown, in_full=True)]


def in_words(view: View, width: int) -> list[Row]:
    names = min(max(cell_len(shown.name) for shown in view.players), width // 3)
    rows = [heading(say.POINTS_TO(n=view.state.settings.target), width, key="p")]
    for player, shown in enumerate(view.players):
        left = [*_left(view, player), _name(view, player, names)]
        rows.append([*left, *_bar(view, shown, width - width_of(left) - 3), *_points(shown)])
        rows += [[Span("     "), *row] for row in flowed(_details(shown), width - 5, 2) or [[]]]
    return rows


def _columns(view: View) -> dict[str, list[Span]]:
    """Each cell is three wide."""

    def cell(count: int | None, is_marked: bool, mark: str = "*", style: str = "bold $accent") -> Span:
        text = "" if count is None else count or "·"
        return Span(f"{text:>2}{mark}", style) if is_marked else Span(f"{text:>2} ", "" if count else "$dim")

    players, settings, columns = view.players, view.state.settings, {}
    if settings.hands:
        columns["cards"] = [cell(shown.cards, shown.is_over_seven, "!", ALARM) for shown in players]
        columns["development"] = [cell(shown.development_cards, False) for shown in players]
    if any(shown.knights for shown in players):
        columns["knights"] = [cell(shown.knights, shown.has_army) for shown in players]
    if settings.routes or any(shown.has_route for shown in players):
        columns["route"] = [cell(shown.route_length, shown.has_route) for shown in players]
    return columns


def as_table(view: View, width: int) -> list[Row]:
    columns = _columns(view)
    room = width - 4 - 3 * len(columns) - 3
    names = max(0, min(max(cell_len(shown.name) for shown in view.players), room - 2, max(8, room // 2)))
    bar = room - names - 3
    rows = [heading(say.POINTS_TO(n=view.state.settings.target), width, key="p")]
    if columns:
        rows.append([Span(" " * (4 + room)), *(Span(f"{say.COLUMNS[name]()} ", "$dim", "p") for name in columns)])
    for player, shown in enumerate(view.players):
        middle = (
            [_name(view, player, names), *(_bar(view, shown, bar) if bar >= _LEAST_BAR else [])] if names > 2 else []
        )
        cells = [column[player] for column in columns.values()]
        rows.append([*_left(view, player), *fit(middle, room), *cells, *_points(shown)])
    return rows


def harbours(view: View, width: int) -> list[Row]:
    """The trade rates, for a table that has no column for them."""
    parts = []
    for player, shown in enumerate(view.players):
        if rates := _rates(shown, in_full=False):
            parts += [[initial(view.state.seats, player), Span(" "), *rates[0]], *rates[1:]]
    return flowed(parts, width, 1)
