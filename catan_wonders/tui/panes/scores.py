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
from catan_wonders.tui.keys import PLAYER_CLICKED
from catan_wonders.tui.panes.layout import heading
from catan_wonders.tui.panes.spans import initial

ALARM = "bold $dark on $bad"
_USUAL_RATE = 4
_LEAST_BAR = 4
_LEAST_NAME = 5


def _left(view: View, player: int) -> Row:
    sign = initial(view.state.seats, player)._replace(click=f"{PLAYER_CLICKED}{player}")
    return [Span("▶" if player == view.state.current else " ", "bold $accent", "tab"), sign]


def _points(shown: PlayerView) -> Row:
    return [Span("!", ALARM) if shown.could_win else Span(" "), Span(f"{shown.points:2}", "bold $accent", "p")]


def _bar(view: View, shown: PlayerView, width: int) -> Row:
    filled = max(0, min(width, round(width * shown.points / view.state.settings.target)))
    return clickable([Span("━" * filled, f"bold ${shown.colour}"), Span("┄" * (width - filled), "$frame")], "p")


def _name(view: View, player: int, width: int) -> Span:
    style = "bold" if player == view.state.current else ""
    return Span(f" {padded(view.players[player].name, width)}", style, f"{PLAYER_CLICKED}{player}")


def _rates(shown: PlayerView, in_full: bool) -> list[Row]:
    """Only those that are better than 4:1."""
    general = max(shown.rates)
    parts: list[Row] = [[Span(f"{general}:1")]] if general < _USUAL_RATE else []
    for name, rate in zip(RESOURCES, shown.rates, strict=True):
        if rate < general:
            parts.append(
                [
                    Span(
                        f"{terms.GOODS[name]()} {rate}:1" if in_full else f"{rate}:1{board.TERRAIN_SIGNS[name]}",
                        badge(name),
                    )
                ]
            )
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
        left = [*_left(view, player), _name(view, player, names), Span(" ")]
        rows.append([*left, *_bar(view, shown, width - width_of(left) - 3), *_points(shown)])
        rows += [[Span("     "), *row] for row in flowed(_details(shown), width - 5, 2) or [[]]]
    return rows


def _columns(view: View) -> dict[str, list[Span]]:
    """Each cell is a number of two digits, and a mark if any cell of its column has one."""
    players, settings, columns = view.players, view.state.settings, {}

    def column(cells: list[tuple[int | None, bool]], mark: str = "*", style: str = "bold $accent") -> list[Span]:
        blank = " " if any(is_marked for _, is_marked in cells) else ""
        spans = []
        for count, is_marked in cells:
            number = f" {'' if count is None else count or '·':>2}"
            spans.append(Span(number + mark, style) if is_marked else Span(number + blank, "" if count else "$dim"))
        return spans

    if settings.hands:
        columns["cards"] = column([(shown.cards, shown.is_over_seven) for shown in players], "!", "bold $bad")
        columns["development"] = column([(shown.development_cards, False) for shown in players])
    if any(shown.knights for shown in players):
        columns["knights"] = column([(shown.knights, shown.has_army) for shown in players])
    if settings.routes or any(shown.has_route for shown in players):
        columns["route"] = column([(shown.route_length, shown.has_route) for shown in players])
    return columns


def as_table(view: View, width: int) -> list[Row]:
    """The points stand beside the name. Where the columns leave no room for names, the initials do."""
    columns = _columns(view)
    widths = {name: len(cells[0].text) for name, cells in columns.items()}
    room = width - 4 - 3 - sum(widths.values())
    longest = max(cell_len(shown.name) for shown in view.players)
    names = min(longest, room - 1, max(8, room // 2))
    rows = [heading(say.POINTS_TO(n=view.state.settings.target), width, key="p")]
    if columns:
        titles = (Span(f" {say.COLUMNS[name]()}".ljust(size), "$dim", "p") for name, size in widths.items())
        rows.append([Span(" " * (width - sum(widths.values()))), *titles])
    for player, shown in enumerate(view.players):
        middle = [_name(view, player, names)] if names >= min(longest, _LEAST_NAME) else []
        if room - names - 2 >= _LEAST_BAR:
            middle += [Span(" "), *_bar(view, shown, room - names - 2)]
        cells = [column[player] for column in columns.values()]
        rows.append([*_left(view, player), *fit(middle, max(0, room)), *_points(shown), *cells])
    return rows


def harbours(view: View, width: int) -> list[Row]:
    """The trade rates, for a table that has no column for them. One player's stay together."""
    parts = []
    for player, shown in enumerate(view.players):
        if rates := _rates(shown, in_full=False):
            owner = initial(view.state.seats, player)
            head = [owner._replace(text=owner.text.strip())]
            parts += flowed([head, *rates], width, 1)
    return flowed(parts, width, 2)
