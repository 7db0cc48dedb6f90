"""The players and the board of a running game. Each screen dismisses with what the change would do, or with None."""

from collections.abc import Callable
from typing import ClassVar

from textual.app import ComposeResult

from catan_wonders.kit import phrases
from catan_wonders.kit.errors import Problem
from catan_wonders.kit.terminal.dialogs import Framed
from catan_wonders.kit.terminal.keys import bind
from catan_wonders.kit.terminal.screens import BaseScreen, SteadyFooter
from catan_wonders.play import LiveGame, Proposal, Table, setting_up
from catan_wonders.play.editing.sketch import sketch_of
from catan_wonders.play.setup.chairs import chairs_of
from catan_wonders.text.screen import new_game as say
from catan_wonders.tui.setup.editor import Editor
from catan_wonders.tui.setup.players import PlayersForm
from catan_wonders.tui.setup.screen import losing_edits


class _Change(BaseScreen[Proposal | None]):
    BINDINGS: ClassVar = [bind("escape", "leave", phrases.BACK)]

    def action_leave(self) -> None:
        self.dismiss()

    def propose(self, make: Callable[[], Proposal], complain: Callable[[str], None]) -> None:
        try:
            self.dismiss(make())
        except Problem as problem:
            complain(problem.message)


class PlayersScreen(Framed[Proposal | None], _Change):
    DEFAULT_CSS = "PlayersScreen > .dialog { width: auto; padding: 1 1 0 1; border-title-style: none; }"

    def __init__(self, live: LiveGame) -> None:
        super().__init__(say.PLAYERS())
        self.live, self.seen = live, live.game.header
        self.form = PlayersForm(chairs_of(self.seen.seats), is_new_game=False)

    def body(self) -> ComposeResult:
        yield self.form

    def on_players_form_done(self) -> None:
        self.propose(lambda: setting_up.with_chairs(self.live, self.seen, self.form.chairs), self.form.complain)


class EditorScreen(_Change):
    def __init__(self, table: Table, live: LiveGame) -> None:
        super().__init__()
        self.live, self.seen = live, live.game.header.board
        self.editor = Editor(sketch_of(self.seen), table.preferences, len(live.game.state.seats))
        self.editor.pieces = live.game.state

    def compose(self) -> ComposeResult:
        yield self.editor
        yield SteadyFooter()

    def action_leave(self) -> None:
        if self.editor.history:
            self.app.push_screen(losing_edits(self._close))
        else:
            self._close()

    def _close(self) -> None:
        self.dismiss()

    def on_editor_finished(self) -> None:
        self.propose(lambda: setting_up.with_sketch(self.live, self.seen, self.editor.sketch), self.editor.show)
