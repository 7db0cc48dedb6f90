"""The board editor: a sketch, what it was before each edit, and the tool in hand."""

from collections.abc import Callable, Collection
from dataclasses import replace
from typing import ClassVar

from textual import events
from textual.app import ComposeResult
from textual.containers import Horizontal, Vertical
from textual.content import Content
from textual.message import Message
from textual.widgets import Static, Tab, Tabs

from catan_wonders.board.places import Hex
from catan_wonders.board.tiles import CHIPS
from catan_wonders.kit.errors import Problem
from catan_wonders.kit.terminal.keys import bind, pressed
from catan_wonders.kit.terminal.lines import Lines
from catan_wonders.model.state import State
from catan_wonders.play.editing import harbours
from catan_wonders.play.editing.order import reading_order
from catan_wonders.play.editing.sketch import Sketch, lacking_chips
from catan_wonders.play.games import Preferences
from catan_wonders.play.setup.review import findings
from catan_wonders.text.screen import new_game as say
from catan_wonders.tui.content import BAD, wrapped
from catan_wonders.tui.map.scene import Scene
from catan_wonders.tui.map.widget import BoardMap, TurningMap
from catan_wonders.tui.setup.coast_tools import Gifts, Harbours, Villages
from catan_wonders.tui.setup.parts import Chosen, key_list, what_to_lay
from catan_wonders.tui.setup.tools import Chips, Figures, Hand, Regions, Tiles, Tool


class _ToolTabs(Tabs, can_focus=False):
    pass


class Editor(Vertical, can_focus=True):
    DEFAULT_CSS = """
    Editor {
        .side { width: 30%; min-width: 24; max-width: 50; height: 100%; padding-left: 1; }
        _ToolTabs { height: 1; background: $panel; Underline { display: none; } }
        _ToolTabs Tab { color: $dim; &.-active { color: $dark; background: $mark; text-style: bold; } }
        #help { min-height: 4; max-height: 4; padding: 0 1; }
    }
    """
    BINDINGS: ClassVar = [
        bind("enter", "new_row", say.NEW_ROW),
        bind("enter", "go_on", say.NEXT_TOOL),
        bind("enter", "finish", say.FINISH),
        bind("r", "deal", say.DEAL),
        bind("backspace", "undo", say.UNDO),
        bind("u,ctrl+z", "undo"),
        bind("tab", "tool(1)", say.OTHER_TOOL),
        bind("shift+tab", "tool(-1)"),
        bind("right", "move('right')", say.MOVE, display="←↑↓→"),
        *(bind(key, f"move('{key}')") for key in ("left", "up", "down")),
        bind("z", "turn", say.TURN),
    ]

    class Finished(Message):
        pass

    def __init__(
        self,
        sketch: Sketch,
        preferences: Preferences,
        players: int,
        keep: Callable[[Sketch], Sketch] = lambda sketch: sketch,
        is_guided: bool = False,
    ) -> None:
        """`keep` gets each edit, and returns what has become of it. In a guided editor, one tool leads to the next."""
        super().__init__()
        self.sketch, self.players, self.keep, self.is_guided = sketch, players, keep, is_guided
        self.is_drawing = not sketch.board.tiles  # the shape is open
        self.to_fill: Collection[Hex] = sketch.blank
        self.pieces: State | None = None
        self.may_deal = False
        self.map = TurningMap(preferences)
        self.hand = Hand(next(iter(reading_order(sketch.blank or sketch.board.tiles, self.rotation)), Hex(0, 0)))
        self.tiles, self.chips, self.harbours = Tiles(self), Chips(self), Harbours(self)
        self.tools = [self.tiles, self.chips, self.harbours, Figures(self), Regions(self), Gifts(self), Villages(self)]
        self.tool: Tool = self.tiles
        self.history: list[tuple[Sketch, Hand, Tool]] = []
        self._tens = 0  # after a 1, the next digit makes 10, 11 or 12
        if is_guided and not (sketch.blank or self.is_drawing):
            self._take(self._following() or self.tiles)

    @property
    def rotation(self) -> int:
        return self.map.rotation

    def compose(self) -> ComposeResult:
        yield Horizontal(self.map, Static(classes="side"))
        tabs = (Tab(tool.title(), id=f"tool-{index}") for index, tool in enumerate(self.tools))
        yield _ToolTabs(*tabs, active=f"tool-{self.tools.index(self.tool)}")
        yield Lines(id="help")

    def on_mount(self) -> None:
        self.show()
        self.screen.set_focus(self)

    def follow(self, sketch: Sketch) -> None:
        """Somebody else has edited it. Undoing would take that back too."""
        if sketch != self.sketch:
            self.sketch, self.history = sketch, []
            self.show()

    def change(self, sketch: Sketch) -> None:
        kept = self.keep(sketch)
        self.history.append((self.sketch, self.hand, self.tool))
        self.sketch = kept

    def _following(self) -> Tool | None:
        board = self.sketch.board
        if not self.is_guided or self.tool not in (self.tiles, self.chips):
            return None
        if self.tool is self.tiles and lacking_chips(board):
            return self.chips
        return self.harbours if harbours.expected(self.sketch) or (board.land and not board.harbours) else None

    def go_on(self) -> None:
        if tool := self._following():
            self._take(tool)
        else:
            self.post_message(self.Finished())

    def _take(self, tool: Tool) -> None:
        self.tool, self.hand = tool, Hand(self.hand.hex)
        tool.begin()

    def _do(self, act: Callable[[], object]) -> None:
        try:
            act()
        except Problem as problem:
            self.show(problem.message)
        else:
            self.show()

    def on_key(self, event: events.Key) -> None:
        typed, tens, self._tens = "x" if event.key == "delete" else pressed(event).lower(), self._tens, 0
        if key := next((key for key in self.tool.shortcuts() if key.key == typed), None):
            event.stop()
            self._do(key.then)
        elif typed in tuple("0123456789"):
            number = tens + int(typed)
            self._tens = 10 if number == 1 else 0
            if number in CHIPS:
                self._do(lambda: self.tool.number(number))

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        match action:
            case "new_row":
                return self.tool is self.tiles and bool(self.tiles.row())
            case "go_on":
                return self._following() is not None
            case "deal":
                return self.may_deal and not self.history
            case "undo":
                return bool(self.history)
        return True

    def action_new_row(self) -> None:
        self._do(self.tiles.begin_row)

    def action_go_on(self) -> None:
        self._do(self.go_on)

    def action_finish(self) -> None:
        self.post_message(self.Finished())

    def action_deal(self) -> None:
        self.post_message(Chosen("deal"))

    def action_undo(self) -> None:
        sketch, self.hand, self.tool = self.history.pop()
        self.sketch = self.keep(sketch)
        self.show()

    def action_tool(self, step: int) -> None:
        self._do(lambda: self._take(self.tools[(self.tools.index(self.tool) + step) % len(self.tools)]))

    def action_move(self, direction: str) -> None:
        self._do(lambda: self.tool.move(direction))

    def action_turn(self) -> None:
        self._do(self.map.turn)

    def on_tabs_tab_activated(self, event: Tabs.TabActivated) -> None:
        tool = self.tools[int(event.tabs.active.removeprefix("tool-"))]
        if tool is not self.tool:
            self._do(lambda: self._take(tool))

    def on_board_map_clicked(self, event: BoardMap.Clicked) -> None:
        self._do(lambda: self.tool.click(event))

    def show(self, complaint: str = "") -> None:
        board = self.sketch.board
        pieces = self.pieces and replace(self.pieces, robber=board.robber, pirate=board.pirate)
        self.map.show(self.tool.scene(Scene(board, pieces, cursor=None if board.tiles else self.hand.hex)))
        self.query_one(Tabs).active = f"tool-{self.tools.index(self.tool)}"
        said = Content.styled(complaint, BAD) if complaint else Content(self.tool.help())
        keys = [(key, label) for key, label, _ in self.tool.shortcuts() if label]
        self.query_one(Lines).word(lambda width: [*wrapped(said, width), *key_list(keys, width)])
        # What is merely not typed yet is no slip.
        is_complete = board.land and not (self.is_guided and self.tool in (self.tiles, self.chips, self.harbours))
        warnings = [Content.styled(text, BAD) for text in findings(board, self.players)] if is_complete else []
        self.query_one(".side", Static).update(Content("\n").join([*warnings, what_to_lay(board)]))
        self.refresh_bindings()
