"""The app. It shows what the table is at, a set-up or a game, and opens the other screens over that."""

from collections.abc import Iterable
from functools import partial
from pathlib import Path
from typing import Any, ClassVar

from textual.app import SystemCommand
from textual.screen import Screen

from catan_wonders.kit import phrases
from catan_wonders.kit.errors import Problem
from catan_wonders.kit.rescue import Damaged
from catan_wonders.kit.terminal.app import BaseApp
from catan_wonders.kit.terminal.dialogs import Choice, Menu
from catan_wonders.kit.terminal.file_dialogs import UnsavedMenu, ask_where_to_save, unusable_file_menu
from catan_wonders.kit.terminal.keys import bind
from catan_wonders.kit.words import capitalised, language
from catan_wonders.play import LiveGame, Table, games
from catan_wonders.text import questions
from catan_wonders.text.actions import NAMES
from catan_wonders.text.screen import table as say
from catan_wonders.tui import colours
from catan_wonders.tui.advice import AdviceScreen
from catan_wonders.tui.following import follow
from catan_wonders.tui.game.screen import GameScreen
from catan_wonders.tui.hosting import Hosting, HostMaker
from catan_wonders.tui.leaving import ask_about_unsaved, once_saved
from catan_wonders.tui.saved_games import SavedGamesScreen
from catan_wonders.tui.screens.clock import clock_menu
from catan_wonders.tui.screens.history import HistoryScreen
from catan_wonders.tui.screens.keepsakes import keepsakes
from catan_wonders.tui.screens.phones import PhonesScreen
from catan_wonders.tui.screens.points import HandsScreen
from catan_wonders.tui.screens.rules import RulesScreen
from catan_wonders.tui.screens.statistics import StatisticsScreen
from catan_wonders.tui.screens.victory import VictoryScreen
from catan_wonders.tui.setup.screen import SetupScreen

_UNDER_WAY = (False, None)  # not finished, and no winner


class CatanApp(BaseApp):
    CSS_PATH = "app.tcss"
    COLOURS = colours.COLOURS
    NOTIFICATION_TIMEOUT = 3600  # a toast stays until the next key
    BINDINGS: ClassVar = [bind("Q", "phones", priority=True), bind("f2", "phones")]

    def __init__(self, table: Table, hosts: HostMaker | None = None, damaged: Damaged | None = None) -> None:
        """A table without a game or a set-up resumes the latest game, unless there is a damaged file to ask about."""
        super().__init__(table.preferences.shade, table.preferences.ascii)
        self.table, self.hosting = table, Hosting(self, table, hosts)
        self._damaged = damaged
        self.main: Screen[Any] | None = None
        self._live: LiveGame | None = None  # what the main screen shows; None for the set-up
        self._ending: tuple[bool, int | None] = _UNDER_WAY

    async def on_mount(self) -> None:
        unusable = None if self.table.live or self.table.setup else self._resume()
        self._unsubscribe = follow(self.table, self, self.follow_table)
        await self.follow_table()
        if unusable:
            self._offer_ways_out(*unusable)

    async def on_unmount(self) -> None:  # type: ignore[override]
        self._unsubscribe()
        await self.hosting.end()

    def _resume(self) -> tuple[Path, Problem] | None:
        """A file that cannot be played on leaves the set-up beneath its dialog."""
        unusable: tuple[Path, Problem] | None = (self._damaged.path, self._damaged) if self._damaged else None
        latest = self.table.saved_games()
        try:
            if not unusable:
                self.table.resume()
        except Problem as problem:
            unusable = latest[0], problem
        if unusable:
            self.table.new_game()
        return unusable

    # Following the table.

    async def follow_table(self) -> None:
        live = None if self.table.setup else self.table.live
        if self.main is None or live is not self._live:
            await self.show(live)
        if live and (ending := (live.game.state.finished, live.game.state.winner)) != self._ending:
            await self._show_ending(live, ending)
        self._warn()

    async def show(self, live: LiveGame | None) -> None:
        self._live, self.main = live, self.main_screen(live)
        self._ending = (live.game.state.finished, live.game.state.winner) if live else _UNDER_WAY
        with self.batch_update():
            await self.close_all_above(self.screen_stack[0])
            await self.push_screen(self.main)
        if said := self.table.announcement():
            self.notify(said)
        self._tell_news()
        self.call_after_refresh(self.hosting.resume)

    def main_screen(self, live: LiveGame | None) -> Screen[Any]:
        return GameScreen(self.table, live, games.where_it_stood(live.game)) if live else SetupScreen(self.table)

    async def _show_ending(self, live: LiveGame, ending: tuple[bool, int | None]) -> None:
        self._ending = ending
        if self.main and any(isinstance(screen, VictoryScreen) for screen in self.screen_stack):
            await self.close_all_above(self.main)
        if live.game.state.finished:
            await self.push_screen(VictoryScreen(live))

    async def close_all_above(self, screen: Screen[Any]) -> None:
        while self.screen is not screen:
            await self.pop_screen()

    def before_input(self) -> bool:
        self.clear_notifications()
        is_another_game = self.table.follow_file()
        self._tell_news()
        if is_another_game and self.main:
            self.call_later(self.close_all_above, self.main)
        return is_another_game

    def after_input(self) -> None:
        self._tell_news()

    def _tell_news(self) -> None:
        self._warn()
        if news := self.table.take_news():
            self.notify(news, severity="warning")

    def _warn(self) -> None:
        self.warning = (self.table.file and self.table.file.trouble) or ""

    # Going from one game to another.

    def action_menu(self) -> None:
        file = self.table.file
        choices = [Choice("q", phrases.QUIT(), self.action_quit)]
        if self._live:
            choices.append(Choice("n", phrases.NEW_GAME(), self.table.new_game))
        choices.append(Choice("g", say.SAVED_GAMES(), self.action_saved_games))
        if file:
            choices.append(Choice("s", phrases.SAVE_ELSEWHERE(), self._save_elsewhere))
        where = say.SAVED_IN(path=file.path) if file and not file.trouble else ""
        self.push_screen(Menu(say.GAME(), [*choices, *self.game_choices()], where))

    def game_choices(self) -> list[Choice]:
        phones = Choice("p", capitalised(NAMES["phones"]()), self.action_phones)
        if not (self._live and isinstance(self.main, GameScreen)):
            return [phones]
        return [
            phones,
            Choice("f", capitalised(NAMES["finish"]()), partial(self._finish, self.main)),
            Choice("c", capitalised(NAMES["clock"]()), self.action_clock),
            *keepsakes(self, self._live),
        ]

    async def _finish(self, screen: GameScreen) -> None:
        await self.close_all_above(screen)
        screen.call_later(screen.perform, "finish")

    def _save_elsewhere(self) -> None:
        self.push_screen(ask_where_to_save(self.table.save_elsewhere))

    def action_rematch(self) -> None:
        self.table.rematch()

    def action_saved_games(self) -> None:
        self.push_screen(SavedGamesScreen(self.table, self._open))

    def _open(self, path: Path) -> None:
        once_saved(self, self.table, partial(self._try_to_open, path))

    def _try_to_open(self, path: Path) -> None:
        try:
            self.table.open(path)
        except Damaged as damaged:
            self._offer_ways_out(path, damaged)
        except Problem as problem:
            self.notify(problem.message, severity="error")
        else:
            if self.main and self._live is self.table.live and not self.table.setup:  # it was open already
                self.call_later(self.close_all_above, self.main)

    def _offer_ways_out(self, path: Path, problem: Problem) -> None:
        def go_on_in_a_copy(damaged: Damaged) -> None:
            once_saved(self, self.table, partial(self.table.go_on_in_a_copy, damaged))

        ways_out = [Choice("n", phrases.NEW_GAME(), self._new_game), Choice("q", phrases.QUIT(), self.action_quit)]
        if not isinstance(self.screen, SavedGamesScreen):
            ways_out.insert(0, Choice("g", say.SAVED_GAMES(), self.action_saved_games))
        self.push_screen(unusable_file_menu(path, problem, go_on_in_a_copy, ways_out))

    async def _new_game(self) -> None:
        if self._live:
            self.table.new_game()
        elif self.main:
            await self.close_all_above(self.main)

    async def action_quit(self) -> None:
        if self.table.has_unsaved() and not isinstance(self.screen, UnsavedMenu):
            ask_about_unsaved(self, self.table, self.exit)
        else:
            self.exit()

    # The screens over the game.

    def action_phones(self) -> None:
        if isinstance(self.screen, PhonesScreen):
            self.screen.action_close()
        elif not any(isinstance(screen, PhonesScreen) for screen in self.screen_stack):
            self.hosting.show()

    def action_history(self) -> None:
        self.push_screen(HistoryScreen())

    def action_rules(self) -> None:
        self.push_screen(RulesScreen(self._live.game.state.board if self._live else None))

    def action_statistics(self) -> None:
        if live := getattr(self.screen, "live", self._live):  # the log may show another game than the table's
            self.push_screen(StatisticsScreen(live))

    def action_hands(self) -> None:
        if self._live and self._live.game.state.settings.hands:
            self.push_screen(HandsScreen(self._live))
        else:
            self.notify(questions.NEEDS_HANDS())

    def action_advisor(self) -> None:
        if self._live and self.table.preferences.advisor:
            self.push_screen(AdviceScreen(self._live, self.table.preferences.rotation))
        else:
            self.notify(say.ADVISOR_OFF())

    def action_clock(self) -> None:
        if self._live:
            self.push_screen(clock_menu(self._live.clock))

    # Looks and language.

    def get_system_commands(self, screen: Screen[Any]) -> Iterable[SystemCommand]:
        if isinstance(screen, GameScreen):
            yield from screen.system_commands()
        switches = {
            "advisor_switch": self.table.preferences.advisor,
            "shade": self.palette.shade == "light",
            "ascii": self.ascii,
        }
        for id, is_on in switches.items():
            yield SystemCommand(f"{NAMES[id]()}: {say.ON_OFF[is_on]()}", "", partial(self._switch, id, not is_on))
        yield SystemCommand(NAMES["language"](), "", self.action_switch_language)
        yield from super().get_system_commands(screen)

    def _switch(self, id: str, is_on: bool) -> None:
        preferences = self.table.preferences
        if id == "shade":
            preferences.shade = "light" if is_on else "dark"
        elif id == "ascii":
            preferences.ascii = is_on
        else:
            preferences.advisor = is_on
        preferences.save()
        self.set_looks(preferences.shade, preferences.ascii)
        self.notify(f"{capitalised(NAMES[id]())}: {say.ON_OFF[is_on]()}")

    def action_switch_language(self) -> None:
        preferences = self.table.preferences
        preferences.language = "de" if language() == "en" else "en"
        preferences.save()
        self.set_language(preferences.language)
