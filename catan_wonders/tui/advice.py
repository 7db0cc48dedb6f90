"""The advisor: the three best wonders marked on the map, and every figure on request."""

from functools import partial

from catan_wonders.board.places import Place
from catan_wonders.kit import phrases
from catan_wonders.kit.screen.mode import CANCEL, Mode
from catan_wonders.kit.screen.rows import Hint, Row, Span, clickable, paragraph, width_of, wrap
from catan_wonders.play import LiveGame, view
from catan_wonders.play.advice import Tip, tips
from catan_wonders.text import advice as say
from catan_wonders.text.screen import reports
from catan_wonders.tui.advice_page import AdvicePage
from catan_wonders.tui.host import Host
from catan_wonders.tui.map.lettering import MARK
from catan_wonders.tui.map.view import PANS, MapView, Scene
from catan_wonders.tui.panes import layout
from catan_wonders.tui.panes.side import side_rows
from catan_wonders.tui.panes.spans import player_row

_LETTERS = "abc"


class AdviceScreen(Mode):
    def __init__(self, host: Host, live: LiveGame, player: int) -> None:
        self.host, self.live, self.map = host, live, MapView()
        self._advise(player)

    def _advise(self, player: int) -> None:
        self.seen, self.view = self.live.version, view(self.live.game)
        self.state = self.live.game.state
        self.player = player % len(self.state.seats)
        self.tips = tips(self.state, self.player)
        # Two tips on one site share its letter.
        self.marks: dict[Place, str] = dict(zip(dict.fromkeys(tip.site for tip in self.tips), _LETTERS, strict=False))
        self.focus = next(iter(self.marks), None)

    def press(self, key: str) -> None:
        if key in ("tab", "shift+tab"):
            self._advise(self.player + (1 if key == "tab" else -1))
        elif key == "enter":
            self.stack.push(AdvicePage(self.state, self.player))
        elif key in self.marks.values():  # a map that is too large for the screen moves there
            self.focus = next(site for site, letter in self.marks.items() if letter == key)
        elif key in PANS:
            self.map.pan(key)
        elif key in (*CANCEL, "q"):
            self.close()

    def _body(self, width: int) -> list[Row]:
        if not self.tips:
            return paragraph(say.NO_CHOICES() if self.state.settings.wonders else say.WONDERS_OFF(), width)
        lines = [self._line(tip, tip.reason) for tip in self.tips]
        if any(width_of(line) > width for line in lines):
            lines = [self._line(tip, tip.in_short) for tip in self.tips]
        return [row for line in lines for row in wrap(line, width, 2)]

    def _line(self, tip: Tip, reason: str) -> Row:
        letter, style = self.marks[tip.site], "bold $good" if tip.can_build else "bold"
        name = [Span(f" {tip.wonder} ", style), Span("★" * tip.points, "$accent"), Span(f" {tip.place}: ", style)]
        return clickable([Span(letter, MARK), *name, Span(reason)], letter)

    def draw(self, width: int, height: int) -> list[Row]:
        if self.seen != self.live.version:  # a phone has entered something
            self._advise(self.player)
        shown, state = self.view, self.view.state
        scene = Scene(
            state.board, state, marks=self.marks, focus=self.focus, route=shown.route, uncounted=shown.uncounted
        )
        title = clickable(
            [*player_row(state.seats, self.player), Span(f": {say.BEST_CHOICES()}", "bold $accent")], "tab"
        )
        hints = [Hint("enter", reports.ALL_FIGURES()), Hint("tab", say.NEXT_PLAYER()), Hint("escape", phrases.BACK())]
        below = layout.pane(title, [], self._body(width - 4)[: height // 3], hints, width)
        side, rotation = partial(side_rows, shown), self.host.preferences.rotation
        return layout.picking(self.map, scene, self.stack.theme, rotation, side, below, width, height)
