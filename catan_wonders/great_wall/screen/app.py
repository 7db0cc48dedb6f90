"""The card game's app: which screen shows, and what is asked before unsaved moves are left."""

from collections.abc import Callable, Iterable, Sequence
from functools import partial
from pathlib import Path
from typing import Any

from textual.app import SystemCommand
from textual.screen import Screen

from catan_wonders.great_wall.games import Games, Player
from catan_wonders.great_wall.screen.setup import SetupScreen
from catan_wonders.great_wall.screen.table import TableScreen
from catan_wonders.kit import phrases as say
from catan_wonders.kit import rescue
from catan_wonders.kit.preferences import Looks
from catan_wonders.kit.terminal.app import BaseApp
from catan_wonders.kit.terminal.dialogs import Choice
from catan_wonders.kit.terminal.file_dialogs import UnsavedMenu, ask_where_to_save, unusable_file_menu
from catan_wonders.kit.terminal.running import run
from catan_wonders.kit.words import Language, language, use_language


class WallApp(BaseApp):
    CSS_PATH = "wall.tcss"

    def __init__(self, games: Games, looks: Looks) -> None:
        super().__init__(looks.shade, looks.ascii)
        self.games, self.looks = games, looks

    def on_mount(self) -> None:
        if self.games.obstacle:
            ways_out = [Choice("n", say.NEW_GAME(), self._set_up), Choice("q", say.QUIT(), self.exit)]
            self.push_screen(unusable_file_menu(*self.games.obstacle, self._go_on_in_copy, ways_out))
        elif self.games.game:
            self._show_table(paused=True)
        else:
            self._set_up()
        if self.looks.trouble:
            self.notify(self.looks.trouble, severity="warning", timeout=20)
        self._tell_of_saving()

    def before_input(self) -> bool:
        if self.games.file:
            self.games.file.retry()
        return False

    def after_input(self) -> None:
        self._tell_of_saving()
        if len(self.screen_stack) == 1:  # Esc has closed the last screen
            self.exit()

    def on_table_screen_moved(self) -> None:
        self._tell_of_saving()

    def _tell_of_saving(self) -> None:
        file = self.games.file
        self.warning = (file and file.trouble) or ""
        if file and (news := file.take_news()):
            self.notify(news, timeout=20)

    def get_system_commands(self, screen: Screen[Any]) -> Iterable[SystemCommand]:
        if isinstance(screen, TableScreen):
            for title, action in screen.commands():
                yield SystemCommand(title, "", partial(self.run_action, action, screen))
        yield from super().get_system_commands(screen)

    def action_new_game(self) -> None:
        self._once_saved(self._set_up)

    async def action_quit(self) -> None:
        if isinstance(self.screen, UnsavedMenu):
            self.exit()
        else:
            self._once_saved(self.exit)

    def _once_saved(self, leave: Callable[[], None]) -> None:
        file = self.games.file
        if file and rescue.has_unsaved(file):
            save = partial(rescue.save_elsewhere, file)
            self.push_screen(UnsavedMenu(file.path, lambda: self.push_screen(ask_where_to_save(save)), leave))
        else:
            leave()

    def _set_up(self) -> None:
        self.push_screen(SetupScreen(self._begin, self.games.rematch))

    def _begin(self, players: Sequence[Player]) -> None:
        self.workers.cancel_all()  # a computer player may still be thinking about the game that is left
        self.games.begin(players)
        self._show_table(paused=False)

    def _go_on_in_copy(self, damage: rescue.Damaged) -> None:
        self.games.go_on_in_copy(damage)
        self._show_table(paused=False)

    def _show_table(self, paused: bool) -> None:
        assert self.games.game
        while len(self.screen_stack) > 1:
            self.pop_screen()
        self.push_screen(TableScreen(self.games.game, paused))


def show(path: Path | None, chosen: Language | None) -> int:
    """Plays in that file, or else resumes. Returns the exit status."""
    games, looks = Games(), Looks.load()
    use_language(chosen or looks.language or language())
    try:
        if path is None:
            games.resume()
        else:
            games.open(path)
        return run(lambda: WallApp(games, looks), games.rescue)
    finally:
        games.release()
