"""The editor's screen: a draft, its history, and the tool in hand."""

from __future__ import annotations

from collections.abc import Callable, Collection
from typing import Protocol

from catan_wonders.board.layout import Board, first_desert
from catan_wonders.board.places import Hex
from catan_wonders.board.tiles import CHIPS, Tile
from catan_wonders.kit import phrases
from catan_wonders.kit.screen.dialogs import Choice, Menu, clicked
from catan_wonders.kit.screen.mode import Mode
from catan_wonders.kit.screen.rows import Hint, Row, Span, flowed, paragraph
from catan_wonders.kit.words import listed
from catan_wonders.maps import survey
from catan_wonders.model.state import State, replace
from catan_wonders.text import maps, syntax
from catan_wonders.text.rulebook import WONDERS
from catan_wonders.text.screen import setup as say
from catan_wonders.tui.editor.draft import Draft, reading_order
from catan_wonders.tui.editor.tools import Chips, Figures, Harbours, Tiles
from catan_wonders.tui.map.border import CLICKS
from catan_wonders.tui.map.view import MapView, Scene
from catan_wonders.tui.options import option_rows
from catan_wonders.tui.panes import layout


class Turned(Protocol):
    @property
    def rotation(self) -> int: ...


class Window(Protocol):
    """All that the editor needs of the window around it."""

    @property
    def preferences(self) -> Turned: ...

    def rotate(self, to: int | None = None, /) -> None: ...


_TILES, _CHIPS, _HARBOURS, _FIGURES = range(4)


def findings(board: Board, players: int) -> list[str]:
    homeless = [WONDERS[wonder.id].short() for wonder in survey.wonders_without_site(board)]
    found = list(survey.warnings(board, players))
    if homeless:
        found.append(say.NO_SITE_FOR(wonders=listed(homeless)))
    return found


def tile_rows(board: Board, width: int) -> list[Row]:
    """No count is parted from what it counts."""
    rows = []
    for line in survey.tile_list(board):
        label, _, items = line.partition(": ")
        rows += flowed([[Span(label, "bold")], *([Span(item)] for item in items.split(", "))], width, 2)
    return rows


class Editor(Mode):
    def __init__(self, window: Window, draft: Draft, then: Callable[[Board], object]) -> None:
        self.window, self.draft, self.then = window, draft, then
        self.view = MapView()
        self.chips = Chips(self)
        self.tools = (Tiles(self), self.chips, Harbours(self), Figures(self))
        self.tool = _TILES
        self.is_guided = False  # one tool leads to the next
        self.is_drawing = False  # the shape is open
        self.to_fill: Collection[Hex] = ()
        self.pieces: State | None = None
        self.deal: Callable[[], object] | None = None
        self.complaint = ""
        self._history: list[tuple[Draft, int]] = []
        self._teens = False

    @staticmethod
    def filling(window: Window, shape: Board, then: Callable[[Board], object], only: Collection[Hex] = ()) -> Editor:
        """The fog of a blank shape is typed over, or only those hexes."""
        first = reading_order(only or shape.fog, window.preferences.rotation)[0]
        editor = Editor(
            window, Draft(Board(shape.tiles, pirate=shape.pirate), first, slots=tuple(shape.harbours)), then
        )
        editor.is_guided, editor.to_fill = True, only or shape.fog
        return editor

    @staticmethod
    def retyping(window: Window, board: Board, then: Callable[[Board], object]) -> Editor:
        """The sea stays, and the land is typed afresh."""
        blank = {hex: Tile("fog") for hex in board.land or board.tiles}
        shape = Board({**board.tiles, **blank}, board.harbours, None, board.pirate)
        return Editor.filling(window, shape, then, blank.keys())

    @staticmethod
    def drawing(window: Window, then: Callable[[Board], object]) -> Editor:
        window.rotate(0)
        editor = Editor(window, Draft(Board({}), Hex(0, 0)), then)
        editor.is_guided = editor.is_drawing = True
        return editor

    @staticmethod
    def mending(window: Window, board: Board, then: Callable[[Board], object], state: State | None = None) -> Editor:
        first = reading_order(board.tiles, window.preferences.rotation)[0]
        editor = Editor(window, Draft(board, first, robber_placed=board.robber != first_desert(board.tiles)), then)
        editor.pieces = state
        return editor

    @property
    def rotation(self) -> int:
        return self.window.preferences.rotation

    def change(self, draft: Draft) -> None:
        if draft.board.tiles and draft.board.is_too_large:
            self.complaint = syntax.MAP_TOO_LARGE()
        else:
            self._history.append((self.draft, self.tool))
            self.draft = draft

    def go_to(self, hex: Hex) -> None:
        self.draft = self.draft._replace(cursor=hex, typed=None)

    def _take(self, tool: int) -> None:
        self.tool = tool % len(self.tools)
        self.tools[self.tool].begin()

    def next_tool(self) -> None:
        if not self.draft.board.tiles:
            self.complaint = maps.NO_HEXES()
        elif not self.is_guided or self.tool >= _HARBOURS:
            self.then(self.draft.board)
        else:
            self._take(_HARBOURS if self.tool == _TILES and self.chips.is_done() else self.tool + 1)

    def press(self, key: str) -> None:
        self.complaint, teens, self._teens = "", self._teens, False
        tool = self.tools[self.tool]
        option = next(
            (option for option in tool.options() if option.key == ("x" if key == "delete" else key.lower())), None
        )
        if option:
            option.then()
        elif len(key) == 1 and key in "0123456789":
            number = 10 + int(key) if teens else int(key)
            self._teens = number == 1
            if number in CHIPS:
                tool.chip(number)
        elif (tab := clicked(key)) is not None:
            self._take(tab)
        elif key in ("tab", "shift+tab"):
            self._take(self.tool + (1 if key == "tab" else -1))
        elif key in ("backspace", "u", "ctrl+z") and self._history:
            self.draft, self.tool = self._history.pop()
        elif key in ("escape", "backspace"):
            self._leave()
        elif key in CLICKS.values():
            self.view.pan(key)
        elif key == "z":
            self.window.rotate()
        elif key == "r" and self.deal and not self._history:
            self.deal()
        else:
            tool.key(key)

    def _leave(self) -> None:
        if self._history:
            choices = [Choice("e", say.KEEP_EDITING(), lambda: None), Choice("x", say.DISCARD(), self.close)]
            self.stack.push(Menu(say.LEAVE_EDITOR(), choices))
        else:
            self.close()

    def click(self, x: int, y: int) -> None:
        camera = self.view.camera
        if camera and x < camera.width and y < camera.height:
            self.tools[self.tool].click(x, y)

    def _side(self, width: int, _: int) -> list[Row]:
        board = self.draft.board
        likely_players = 6 if len(board.land) > 27 else 4
        found = findings(board, len(self.pieces.seats) if self.pieces else likely_players)
        # What is merely not typed yet is no slip.
        shown = found if board.tiles and (not self.is_guided or self.tool > _CHIPS) else []
        warnings = paragraph("\n".join(shown), width, "$bad") if shown else []
        return [layout.heading(say.EDITOR(), width), *warnings, *tile_rows(board, width)]

    def draw(self, width: int, height: int) -> list[Row]:
        tool = self.tools[self.tool]
        title = [
            Span(f" {name()} ", "bold $dark on $accent" if index == self.tool else "$dim", f"@{index}")
            for index, name in enumerate(say.TOOLS)
        ]
        said = paragraph(self.complaint or tool.help(), width - 4, "$bad" if self.complaint else "")
        body = [*said, *option_rows(tool.options(), width - 4), [], [], []][:4]
        hints = tool.hints()
        if all(hint.key != "enter" for hint in hints):
            hints.append(Hint("enter", (say.NEXT_TOOL if self.is_guided and self.tool < _HARBOURS else say.FINISH)()))
        hints += [Hint("r", say.DEAL())] if self.deal and not self._history else [Hint("backspace", say.UNDO())]
        hints += [
            Hint("tab", say.TOOLS[(self.tool + 1) % len(self.tools)]()),
            Hint("←↑↓→", say.MOVE()),
            Hint("z", say.TURN()),
        ]
        below = layout.pane(title, [], body, [*hints, Hint("escape", phrases.BACK())], width)
        board = self.draft.board
        pieces = self.pieces and replace(self.pieces, robber=board.robber, pirate=board.pirate)
        scene = tool.scene(Scene(board, pieces, cursor=None if board.tiles else self.draft.cursor))
        return layout.composed(self.view, scene, self.stack.theme, self.rotation, self._side, below, width, height)
