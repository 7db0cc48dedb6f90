"""The advisor: the three best moves, marked on the map, and the wonders' figures on request."""

from typing import ClassVar

from textual import events
from textual.app import ComposeResult
from textual.containers import Horizontal
from textual.content import Content
from textual.widgets import Static

from catan_wonders.board.places import Place
from catan_wonders.kit.terminal.keys import bind, pressed
from catan_wonders.play import LiveGame, view
from catan_wonders.play.advice import Tip, outlook, tips
from catan_wonders.report import move_words
from catan_wonders.text import advice as say
from catan_wonders.text.screen import reports
from catan_wonders.tui.advice_figures import FiguresScreen
from catan_wonders.tui.content import DIM, STRONG, named, pressing
from catan_wonders.tui.following import follow
from catan_wonders.tui.game.standings import Standings
from catan_wonders.tui.map.lettering import MARK
from catan_wonders.tui.map.scene import Scene
from catan_wonders.tui.map.widget import PANNING, BoardMap
from catan_wonders.tui.screens.sheet import Sheet


class AdviceScreen(Sheet):
    BINDINGS: ClassVar = [
        bind("enter", "figures", reports.ALL_FIGURES),
        bind("tab", "turn(1)", say.NEXT_PLAYER, priority=True),
        bind("shift+tab", "turn(-1)", priority=True),
        *PANNING,
    ]

    def __init__(self, live: LiveGame, rotation: int) -> None:
        super().__init__("")
        self.live, self.player = live, live.game.state.current
        self.map = BoardMap(rotation=rotation)
        self.tips: list[Tip] = []
        self.marks: dict[Place, str] = {}

    def body(self) -> ComposeResult:
        with Horizontal(id="table"):
            yield self.map
            yield Standings()
        yield Static(id="tips")

    def on_mount(self) -> None:
        self._unsubscribe = follow(self.live, self, self._advise)
        self._advise()

    def on_unmount(self) -> None:
        self._unsubscribe()

    def _advise(self) -> None:
        self.view = view(self.live.game)
        self.player %= len(self.view.state.seats)
        self.tips = tips(self.live.game.state, self.player)
        self.marks = {tip.place: tip.letter for tip in self.tips if tip.place}
        self.query_one(Standings).show(self.view)
        self._show_map(next(iter(self.marks), None))
        self._show_tips()

    def _show_map(self, focus: Place | None) -> None:
        shown, state = self.view, self.view.state
        self.map.show(
            Scene(state.board, state, marks=self.marks, focus=focus, route=shown.route, uncounted=shown.uncounted)
        )

    def _show_tips(self) -> None:
        state, box = self.view.state, self.query_one("#tips", Static)
        title = move_words.title(state, self.player)
        box.border_title = named(state.seats, self.player) + Content.styled(f": {title}", STRONG)
        lines = [*map(_line, self.tips)] or [Content(move_words.in_place_of_moves(state))]
        box.update(Content("\n").join(filter(None, [*lines, Content.styled(outlook(state, self.player), DIM)])))

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return not (action in ("figures", "turn") and self.live.game.state.finished)

    def on_key(self, event: events.Key) -> None:
        for site, letter in self.marks.items():
            if letter == pressed(event):  # a map that is too large for the screen moves there
                self._show_map(site)

    def action_turn(self, by: int) -> None:
        self.player += by
        self._advise()

    def action_pan(self, direction: str) -> None:
        self.map.pan(direction)

    def action_figures(self) -> None:
        self.app.push_screen(FiguresScreen(self.live.game.state, self.player))


def _line(tip: Tip) -> Content:
    reason = (f" {tip.reason}", "bold" if tip.is_urgent else "")
    return pressing(tip.letter, (tip.letter, MARK), reason) if tip.letter else Content.assemble("·", reason)
