"""The game and its log, with the guide below them."""

from textual.app import ComposeResult
from textual.widgets import Static

from catan_wonders.kit.rows import Hint
from catan_wonders.play import Table
from catan_wonders.play.tour import Tour
from catan_wonders.text.screen import tour as say
from catan_wonders.tui.game.board_screen import BoardScreen
from catan_wonders.tui.game.commands import OWN
from catan_wonders.tui.game.log import LogScreen
from catan_wonders.tui.game.prompts.prompt import Prompt
from catan_wonders.tui.game.screen import GameScreen
from catan_wonders.tui.tour.instructions import guide, instruction


class Guided(BoardScreen):
    CSS_PATH = "../game/game.tcss"

    tour: Tour

    def compose(self) -> ComposeResult:
        yield from super().compose()
        yield Static(id="guide", markup=False)

    def draw(self) -> None:
        said, band = guide(self.tour, self), self.query_one_optional("#guide", Static)
        if band and said != band.content:
            band.update(said)
            band.display = bool(said)
            self.call_after_refresh(self.redraw)  # it may take another number of rows
        super().draw()


class GuidedLog(Guided, LogScreen):
    pass


class GuidedGame(Guided, GameScreen):
    def __init__(self, table: Table, tour: Tour) -> None:
        super().__init__(table, tour.live)
        self.tour = tour

    def action_log(self) -> None:
        log = GuidedLog(self.table, self.live, self.prompting.letters)
        log.tour = self.tour
        self.app.push_screen(log)

    def start_afresh(self, notice: str) -> None:
        """After the tour itself has changed the game."""
        self.prompting.show(self.prompting.conversation.home(notice))
        self.changed()

    @property
    def _escape_leaves(self) -> bool:
        """The robber's prompt takes the menu's key as a place, and the tour cannot skip him. So Esc opens the menu."""
        step = self.tour.step
        if step is None or (self.prompt and not self.prompting.is_unasked):
            return False
        return instruction(self, step).key != "escape"

    def take(self, key: str) -> bool:
        if key == "escape" and self._escape_leaves:
            self.app.call_later(self.app.run_action, "menu")
            return True
        return super().take(key)

    def idle_hints(self) -> list[Hint]:
        menu, phones = OWN["menu"], OWN["phones"]
        others = [hint for hint in super().idle_hints() if hint.key not in (menu.key, phones.key)]
        return [Hint(menu.key, say.LEAVE()), Hint(phones.key, phones.short()), *others]

    def _prompt_hints(self, prompt: Prompt, is_scrolled: bool) -> list[Hint]:
        hints = super()._prompt_hints(prompt, is_scrolled)
        return [*hints[:-1], Hint("escape", say.LEAVE())] if self._escape_leaves else hints
