"""The app while it guides: it takes back what is no part of the tour, and has a menu of its own."""

from typing import Any

from textual.screen import Screen

from catan_wonders.kit import phrases
from catan_wonders.kit.terminal.dialogs import Choice, Menu
from catan_wonders.play import LiveGame, Table
from catan_wonders.play.tour import Tour, scratch_game
from catan_wonders.text.screen import tour as say
from catan_wonders.tui.app import CatanApp
from catan_wonders.tui.game.commands import OWN
from catan_wonders.tui.game.screen import GameScreen
from catan_wonders.tui.hosting import HostMaker
from catan_wonders.tui.tour.screens import GuidedGame


class TourApp(CatanApp):
    CSS_PATH = "../app.tcss"

    def __init__(self, table: Table, hosts: HostMaker | None = None) -> None:
        """The data folder must be a scratch one."""
        super().__init__(table, hosts)
        self.tour: Tour | None = None  # None once it has been left
        self._begin()

    def _begin(self) -> None:
        self.tour = Tour(scratch_game())
        self.table.take(self.tour.live)

    def main_screen(self, live: LiveGame | None) -> Screen[Any]:
        if self.tour and live is self.tour.live:
            return GuidedGame(self.table, self.tour)
        if live and not self.tour:
            return GameScreen(self.table, live, say.FREE(key=OWN["help"].key))
        return super().main_screen(live)

    async def follow_table(self) -> None:
        tour, screen = self.tour, self.main
        if tour and tour.live is self.table.live and isinstance(screen, GuidedGame):
            if tour.is_over:
                self.tour = None
            elif not tour.is_on_course:
                await self._return_to(tour, screen)
        await super().follow_table()

    async def _return_to(self, tour: Tour, screen: GuidedGame) -> None:
        await self.close_all_above(screen)
        if tour.take_back_detour():
            screen.start_afresh(say.TAKEN_BACK())
        else:
            self._begin()

    async def _play_freely(self) -> None:
        self.tour = None
        await self.show(self.table.live)

    def action_menu(self) -> None:
        choices = [Choice("q", phrases.QUIT(), self.action_quit), Choice("a", say.AGAIN(), self._begin)]
        if self.tour and isinstance(self.main, GuidedGame):
            staying = [Choice("t", say.GO_ON(), lambda: None), Choice("p", say.PLAY_FREELY(), self._play_freely)]
            choices = [*staying, *choices]
        else:
            choices += self.game_choices()
        self.push_screen(Menu(say.TITLE(), choices, say.NOT_KEPT()))

    async def action_quit(self) -> None:
        """A scratch game is no loss."""
        self.exit()
