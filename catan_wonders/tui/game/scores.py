"""The scoreboard: in words where there is room, else as a table."""

from rich.cells import cell_len
from textual.content import Content

from catan_wonders.board.tiles import RESOURCES
from catan_wonders.play import View
from catan_wonders.play.views import PlayerView
from catan_wonders.text import terms
from catan_wonders.text.screen import board
from catan_wonders.text.screen import table as say
from catan_wonders.tui.colours import badge
from catan_wonders.tui.content import ALARM, BAD, DIM, LINE, STRONG, fitted, flowed, heading, initial, pressing, wrapped
from catan_wonders.tui.keys import PLAYER_CLICKED

_USUAL_RATE = 4
_LEAST_BAR = 4
_LEAST_NAME = 5
_LEFT, _POINTS = 4, 3  # columns


def score_lines(view: View, in_words: bool, with_rates: bool, width: int) -> list[Content]:
    lines = [heading(pressing("p", (say.POINTS_TO(n=view.state.settings.target), STRONG)), width)]
    if in_words:
        lines += _in_words(view, width)
    else:
        lines += _as_table(view, width)
        lines += _by_player(view, [[*map(Content, shown.holdings)] for shown in view.players], width)
        if with_rates:
            lines += _by_player(view, [_rates(shown, in_full=False) for shown in view.players], width)
    if any(player.could_win for player in view.players):
        lines.append(pressing("a", (" ! ", ALARM), (f" {say.COULD_WIN()}", BAD)))
    return [*lines, *(line for remark in view.remarks for line in wrapped(remark, width, BAD))]


def _left(view: View, player: int) -> Content:
    on_turn = pressing("tab", ("▶" if player == view.state.current else " ", STRONG))
    return on_turn + pressing(f"{PLAYER_CLICKED}{player}", initial(view.state.seats, player))


def _points(shown: PlayerView) -> Content:
    return pressing("p", ("!", ALARM) if shown.could_win else " ", (f"{shown.points:2}", STRONG))


def _bar(view: View, shown: PlayerView, width: int) -> Content:
    filled = max(0, min(width, round(width * shown.points / view.state.settings.target)))
    return pressing("p", ("━" * filled, f"bold ${shown.colour}"), ("┄" * (width - filled), LINE))


def _name(view: View, player: int, width: int) -> Content:
    name = fitted(view.players[player].name, width).plain
    return pressing(f"{PLAYER_CLICKED}{player}", (f" {name}", "bold" if player == view.state.current else ""))


def _rates(shown: PlayerView, in_full: bool) -> list[Content]:
    """Only those that are better than 4:1."""
    general = max(shown.rates)
    parts = [Content(f"{general}:1")] if general < _USUAL_RATE else []
    for name, rate in zip(RESOURCES, shown.rates, strict=True):
        if rate < general:
            text = f"{terms.GOODS[name]()} {rate}:1" if in_full else f"{rate}:1{board.TERRAIN_SIGNS[name]}"
            parts.append(Content.styled(text, badge(name)))
    return parts


def _details(shown: PlayerView) -> list[Content]:
    parts = []
    if shown.cards is not None:
        parts.append(Content.assemble((terms.CARDS(shown.cards), ALARM if shown.is_over_seven else "")))
    if shown.development_cards:
        parts.append(Content(say.DEVELOPMENT_CARDS(shown.development_cards)))
    if shown.knights:
        parts.append(Content(say.KNIGHTS(shown.knights)))
    if shown.route_length is not None:
        parts.append(Content(say.ROUTE_LENGTH(n=shown.route_length)))
    if shown.has_route:
        parts.append(Content.styled(say.ROUTE(), STRONG))
    if shown.has_army:
        parts.append(Content.styled(say.ARMY(), STRONG))
    return [*parts, *map(Content, shown.holdings), *_rates(shown, in_full=True)]


def _in_words(view: View, width: int) -> list[Content]:
    names = min(max(cell_len(shown.name) for shown in view.players), width // 3)
    lines = []
    for player, shown in enumerate(view.players):
        left = Content.assemble(_left(view, player), _name(view, player, names), " ")
        lines.append(Content.assemble(left, _bar(view, shown, width - left.cell_length - _POINTS), _points(shown)))
        lines += [line.pad_left(5) for line in flowed(_details(shown), width - 5)] or [Content()]
    return lines


def _column(cells: list[tuple[int | None, bool]], mark: str = "*", style: str = STRONG) -> list[Content]:
    """Each cell is a number of two digits, and a mark if any cell of its column has one."""
    blank = " " if any(is_marked for _, is_marked in cells) else ""
    column = []
    for count, is_marked in cells:
        number = f" {'' if count is None else count or '·':>2}"
        column.append(Content.assemble((number + mark, style) if is_marked else (number + blank, "" if count else DIM)))
    return column


def _columns(view: View) -> dict[str, list[Content]]:
    """By their titles."""
    players, settings, columns = view.players, view.state.settings, {}
    if settings.hands:
        columns["cards"] = _column([(shown.cards, shown.is_over_seven) for shown in players], "!", "bold $bad")
        columns["development"] = _column([(shown.development_cards, False) for shown in players])
    if any(shown.knights for shown in players):
        columns["knights"] = _column([(shown.knights, shown.has_army) for shown in players])
    if settings.routes or any(shown.has_route for shown in players):
        columns["route"] = _column([(shown.route_length, shown.has_route) for shown in players])
    return {say.COLUMNS[name](): cells for name, cells in columns.items()}


def _as_table(view: View, width: int) -> list[Content]:
    """The points stand beside the name. Where the columns leave no room for names, the initials do."""
    columns = _columns(view)
    titles = "".join(f" {title}".ljust(cells[0].cell_length) for title, cells in columns.items())
    room = width - _LEFT - _POINTS - len(titles)
    longest = max(cell_len(shown.name) for shown in view.players)
    names = min(longest, room - 1, max(8, room // 2))
    lines = [pressing("p", (titles.rjust(width), DIM))] if columns else []
    for player, shown in enumerate(view.players):
        middle = _name(view, player, names) if names >= min(longest, _LEAST_NAME) else Content()
        if room - names - 2 >= _LEAST_BAR:
            middle = Content.assemble(middle, " ", _bar(view, shown, room - names - 2))
        cells = (column[player] for column in columns.values())
        lines.append(Content.assemble(_left(view, player), fitted(middle, room), _points(shown), *cells))
    return lines


def _by_player(view: View, owned: list[list[Content]], width: int) -> list[Content]:
    """What the table has no column for. One player's stay together."""
    parts = []
    for player, own in enumerate(owned):
        if own:
            parts += flowed([initial(view.state.seats, player, padding=""), *own], width, 1)
    return flowed(parts, width)
