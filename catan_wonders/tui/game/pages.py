"""The pages that both the game and its log open."""

from functools import partial

from catan_wonders.kit.terminal.dialogs import Choice, Page
from catan_wonders.kit.terminal.lines import Lines
from catan_wonders.play import Draft, log, why
from catan_wonders.play.setup.house_rules import book_target
from catan_wonders.text.screen import table as say
from catan_wonders.tui.game import commands
from catan_wonders.tui.game.board_screen import BoardScreen
from catan_wonders.tui.game.help import help_lines
from catan_wonders.tui.screens.journal import JournalScreen
from catan_wonders.tui.screens.points import PointsScreen
from catan_wonders.tui.screens.why import WhyScreen
from catan_wonders.tui.setup.changes import EditorScreen, PlayersScreen
from catan_wonders.tui.setup.house_rules import HouseRulesScreen


class CommandScreen(BoardScreen):
    """Each command is an action with that command's id."""

    def explain(self, reasons: list[why.Reason]) -> None:
        self.app.push_screen(WhyScreen(reasons, self._change_rule if self.live.file else None))

    def _change_rule(self, change: Draft | str) -> None:
        if isinstance(change, Draft):
            self.go(change)
        else:
            self.action_settings(change)

    def action_why(self) -> None:
        self.explain(why.why_call(self.live.game, self.end))

    def action_points(self) -> None:
        self.app.push_screen(PointsScreen(self.view.state))

    def action_journal(self) -> None:
        self.app.push_screen(JournalScreen(log.journal(self.live.game, self.end)))

    def action_settings(self, name: str = "target") -> None:
        def change(changes: tuple[tuple[str, str], ...] | None) -> None:
            self.go(Draft("settings", answers=changes) if changes else None)

        state = self.live.game.state
        self.app.push_screen(HouseRulesScreen(state.settings, book_target(state.board), name), change)

    def action_players(self) -> None:
        self.app.push_screen(PlayersScreen(self.live), self.propose)

    def action_board(self) -> None:
        self.app.push_screen(EditorScreen(self.table, self.live), self.propose)

    def action_undo(self) -> None:
        self.prompting.show(self.prompting.conversation.undo())
        self.changed()

    def action_redo(self) -> None:
        self.prompting.show(self.prompting.conversation.redo())
        self.changed()

    def action_rotate(self) -> None:
        self.map.turn()
        self.redraw()

    def action_help(self) -> None:
        state, text = self.live.game.state, Lines()
        offered = commands.in_use(state, self.table.preferences.advisor).values()
        text.word(partial(help_lines, offered, state, self.live.file.path if self.live.file else None))
        every_rule = Choice("r", say.ALL_RULES(), partial(self.app.run_action, "rules"))
        self.app.push_screen(Page(say.HELP(), text, [every_rule]))
