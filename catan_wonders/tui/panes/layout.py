"""The map, a column beside it, and a pane below both."""

from collections.abc import Callable

from catan_wonders.kit.screen.rows import Hint, Row, Span, beside, block, fit, hint_row, rule, walled, width_of
from catan_wonders.kit.screen.theme import Theme
from catan_wonders.tui.map.camera import SCALES
from catan_wonders.tui.map.view import MapView, Scene

Side = Callable[[int, int], list[Row]]
_NARROW_SIDE = 25
_WIDE = 120


def heading(title: str, width: int, aside: str = "", key: str | None = None) -> Row:
    right = [Span(f" {aside}", "$dim")] if aside else []
    return [*fit([Span(f"{title} ", "bold $accent", key)], width - width_of(right), "─", "$frame"), *right]


def title_rule(title: Row, aside: Row, width: int) -> Row:
    """The pane's top line. The aside gives way to the title."""
    used = width_of([*title, *aside])
    right = [Span(" "), *aside, Span(" ")] if aside and used + 9 <= width else []
    room = width - 3 - width_of(right)
    left = fit([Span(" "), *title, Span(" ")], room, "─", "$frame")
    return [Span("╭", "$frame"), *left, *right, Span("─╮", "$frame")]


def pane(title: Row, aside: Row, body: list[Row], hints: list[Hint], width: int) -> list[Row]:
    """Hints that the foot has no room for on a narrow screen go into the last row, if that is free."""
    foot = hint_row(hints, width - 4)
    if body and not body[-1] and width < _WIDE:
        shown = {span.click for span in foot}
        body = [*body[:-1], hint_row([hint for hint in hints if hint.key not in shown], width - 4, keep_last=False)]
    return [title_rule(title, aside, width), *walled(body, width, len(body)), rule(foot, width, "╰╯")]


def _side_width(view: MapView, scene: Scene, rotation: int, width: int) -> int:
    """The column gets narrower where even the smallest map needs its room."""
    usual = max(30, min(46, width * 3 // 10))
    return max(_NARROW_SIDE, min(usual, width - view.bounds(scene, rotation).roomy_width(SCALES[0])))


def composed(
    view: MapView,
    scene: Scene,
    theme: Theme,
    rotation: int,
    side: Side,
    below: list[Row],
    width: int,
    height: int,
    covered: int = 0,
) -> list[Row]:
    """The pane may cover some rows of the map: those further from the action."""
    height -= len(below)
    side_width = _side_width(view, scene, rotation, width)
    column = block(side(side_width - 2, height), side_width - 1, height)
    rows = view.draw(scene, theme, rotation, width - side_width, height, covered)
    return [*beside(rows, [[Span(" ")]] * height, column), *below]


def picking(
    view: MapView, scene: Scene, theme: Theme, rotation: int, side: Side, below: list[Row], width: int, height: int
) -> list[Row]:
    """While a place is picked, the map takes the column's room too if it needs it."""
    room = height - len(below)
    if is_cramped(view, scene, theme, rotation, width, room):
        return [*view.draw(scene, theme, rotation, width, room), *below]
    return composed(view, scene, theme, rotation, side, below, width, height)


def is_cramped(view: MapView, scene: Scene, theme: Theme, rotation: int, width: int, height: int) -> bool:
    """Whether the map would have to be panned beside the column."""
    return not view.shows_whole(scene, theme, rotation, width - _side_width(view, scene, rotation, width), height)
