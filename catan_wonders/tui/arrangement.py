"""The whole screen of a game: the map, the column beside it, and the call or a prompt below."""

from collections.abc import Callable
from typing import NamedTuple

from catan_wonders.kit.screen.rows import Hint, Row, paragraph
from catan_wonders.kit.screen.theme import Theme
from catan_wonders.play import View
from catan_wonders.tui.map.view import MapView, Scene
from catan_wonders.tui.panes import call, layout
from catan_wonders.tui.prompts.prompt import Prompt

_LEAST_MAP = 8  # rows, with the pane's frame


class Parts(NamedTuple):
    """What differs between the game, the log and a prompt."""

    title: Row
    aside: Row
    hints: list[Hint]
    side: Callable[[int, int], list[Row]]
    prompt: Prompt | None = None
    keeps_call: bool = True
    guide: str = ""  # what a newcomer is to do next


def arranged(
    view: View, parts: Parts, notice: str, map: MapView, theme: Theme, rotation: int, width: int, height: int
) -> list[Row]:
    prompt = parts.prompt
    state = prompt.state if prompt and prompt.state else view.state
    lit = view.roll.hexes if view.roll else ()
    scene = Scene(state.board, state, lit, focus=view.focus, route=view.route, uncounted=view.uncounted)
    scene = prompt.scene(scene) if prompt else scene
    body, usual = _body(view, parts, notice, theme, width - 4, height)

    def pane(rows: list[Row]) -> list[Row]:
        return layout.pane(parts.title, parts.aside, rows, parts.hints, width)

    if prompt and prompt.picks_place:
        if layout.is_cramped(map, scene, theme, rotation, width, height - len(body) - 2):
            body = _bare_body(view, parts, notice, width - 4)[: height // 4]
        return layout.picking(map, scene, theme, rotation, parts.side, pane(body), width, height)
    # For a call that is a little long, hiding a row of the map disturbs less than shrinking it.
    # A notice may hide one more, as it goes with the next key.
    covered = len(body) - usual if 0 < len(body) - usual <= 2 + bool(notice) else 0
    return layout.composed(map, scene, theme, rotation, parts.side, pane(body), width, height, covered)


def _own_rows(parts: Parts, width: int) -> list[Row]:
    guide = paragraph(parts.guide, width, "bold $dark on $mark") if parts.guide else []
    return [*(parts.prompt.body(width) if parts.prompt else []), *guide]


def _body(view: View, parts: Parts, notice: str, theme: Theme, width: int, height: int) -> tuple[list[Row], int]:
    """With its usual height, which it keeps as long as its text fits, so that the map holds still."""
    size = call.size_for(len(view.players), theme, width, height)
    usual = call.usual_height(len(view.players), size, width, height)
    roll, own = call.roll_rows(view, theme, width, size), _own_rows(parts, width)
    if parts.keeps_call:
        own = [*call.news_rows(view, notice, width, usual - len(roll) - len(own)), *own]
    elif len(roll) + len(own) > usual:
        roll = []
    rows = [*roll, *own]
    rows += [[] for _ in range(usual - len(rows))]
    return rows[: height - _LEAST_MAP], usual


def _bare_body(view: View, parts: Parts, notice: str, width: int) -> list[Row]:
    """For a map that needs the room. What the table must do now stays in view."""
    rows = call.briefly(view, notice, width) if parts.keeps_call else []
    return [*rows, *_own_rows(parts, width)]
