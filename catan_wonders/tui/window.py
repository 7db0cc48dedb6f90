"""One window on Catan: opening, starting and leaving games, and the looks."""

from collections.abc import Callable, Sequence
from contextvars import copy_context
from dataclasses import replace
from functools import partial

from catan_wonders.kit import phrases
from catan_wonders.kit.saved_file import SavedFile
from catan_wonders.kit.screen.dialogs import Choice, Menu
from catan_wonders.kit.screen.window import FileWindow
from catan_wonders.kit.words import language, use_language
from catan_wonders.notation.header import Header
from catan_wonders.play import Change, LiveGame, games
from catan_wonders.play.games import Preferences
from catan_wonders.text import corrections
from catan_wonders.text.actions import NAMES
from catan_wonders.text.screen import table as say
from catan_wonders.tui.board_screen import BoardScreen
from catan_wonders.tui.game_screen import GameScreen
from catan_wonders.tui.keys import BY_ID
from catan_wonders.tui.server import Hosting
from catan_wonders.tui.serving import Serving


class Window(FileWindow):
    def __init__(self, preferences: Preferences | None = None, hosting: Hosting | None = None) -> None:
        self.preferences = preferences or Preferences.load()
        super().__init__(self.preferences)
        self.screen: GameScreen | None = None
        self._is_acting = False  # on the scribe's own key
        self.serving = Serving(self, self.preferences, hosting)
        self._own_context = copy_context()

    async def started(self) -> None:
        self._own_context = copy_context()
        self.serving.begin()

    async def stopping(self) -> None:
        await self.serving.end()

    def resume(self) -> None:
        """The latest game if it is unfinished, else a new one."""
        self.open_latest(games.saved(self.preferences))
        if self.screen and self.screen.live.game.state.finished:
            self.release()
            self.modes.clear()
            self.set_up()

    def set_up(self, file: SavedFile | None = None, notes: Sequence[str] = (), table: Header | None = None) -> None:
        """With `table`, its board is the one to play on."""
        from catan_wonders.tui.newgame.flow import NewGame

        def begin(header: Header) -> None:
            live = games.new_game(header, file, notes)
            self.preferences.remember(live.game.header)
            self._show(live)

        NewGame(self, begin, table).start()

    def rematch(self) -> None:
        def set_up_again() -> None:
            if self.screen:
                self.preferences.remember(self.screen.live.game.header)
            self.set_up()

        self.once_saved(set_up_again)

    def take_up(self, file: SavedFile, lines: list[str], unsaved: bool = False) -> None:
        if games.is_map(lines):
            from catan_wonders.maps.catalogue import read_map

            header, warnings = read_map(lines)
            file.close()  # a map stays a map: the game gets a file of its own
            self.set_up(table=header)
            self.alert = " ".join(warnings) or None
            return
        live = games.game_in(lines, file)
        if unsaved:
            live.save()
        self._show(live).notice = games.where_it_stood(live.game)
        if games.may_be_cut_off(live, lines):
            self.alert = corrections.CUT_OFF()

    def _show(self, live: LiveGame) -> GameScreen:
        assert live.file
        self.serving.switch_to(live)
        self.hold(live.file)
        live.clock.set(self.preferences.clock, self.preferences.turn_limit)
        live.subscribe(self._changed)
        self.screen = self.screen_for(live)
        self.reset(self.screen)
        self._remember_file()
        self.serving.resume()
        return self.screen

    def screen_for(self, live: LiveGame) -> GameScreen:
        return GameScreen(self, live)

    def show_phones(self) -> None:
        self.serving.show()

    def _changed(self, _: Change) -> None:
        if not self._is_acting:
            # A phone's entry is made in that phone's language, which neither the prompt nor the next frame may inherit.
            self._own_context.copy().run(self._catch_up)

    def _catch_up(self) -> None:
        self.serving.end_greeting()
        if self.screen:
            self.screen.live.clock.keep_in(self.preferences)
        for mode in list(self.modes):
            if isinstance(mode, BoardScreen):
                mode.catch_up()
        self.redraw()

    def _remember_file(self) -> None:
        if self.file and self.preferences.last_file != str(self.file.path):
            self.preferences.last_file = str(self.file.path)
            self.preferences.save()

    def check(self, lines: list[str]) -> None:
        games.check(lines)

    def is_finished(self, lines: list[str]) -> bool:
        return games.game_in(lines).game.state.finished

    def release(self) -> None:
        self.serving.let_go(self.file)
        self.screen = None
        super().release()

    @property
    def wants_ticks(self) -> bool:
        reading = self.screen.live.clock.reading() if self.screen else None
        return reading is not None and not reading.is_paused

    def press(self, key: str) -> None:
        screen = self.screen
        if key == BY_ID["phones"].key and screen and self.top is screen and screen.is_unasked and not screen.takes_text:
            # A table asks for the phones while the first settlement is asked for, which would take Q for a place.
            self.alert = None
            self._act(self.show_phones)
        else:
            self._act(partial(super().press, key))

    def click(self, x: int, y: int) -> None:
        self._act(partial(super().click, x, y))

    def _act(self, action: Callable[[], None]) -> None:
        self._is_acting = True
        try:
            news, is_another_game = self.screen.live.follow_file() if self.screen else (None, False)
            if self.screen and is_another_game:  # the key was meant for the game as it was shown
                del self.modes[1:]
            else:
                action()
            if self.screen and self.modes:
                self.screen.take_over()
        finally:
            self._is_acting = False
        self.alert = news or (self.file and self.file.take_news()) or self.alert
        self._remember_file()

    def recover(self) -> None:
        super().recover()
        if self.screen:
            self.screen.prompt = None
            self.screen.live.save()

    def ways_out(self) -> list[Choice]:
        return [Choice("g", say.SAVED_GAMES(), self.show_games), *super().ways_out()]

    def show_menu(self) -> None:
        from catan_wonders.tui.menu import game_choices

        choices = [
            Choice("q", phrases.QUIT(), self.quit),
            Choice("n", phrases.NEW_GAME(), lambda: self.once_saved(self.set_up)),
            Choice("g", say.SAVED_GAMES(), lambda: self.once_saved(self.show_games)),
            Choice("s", phrases.SAVE_ELSEWHERE(), self.save_elsewhere),
        ]
        if self.screen:
            choices += game_choices(self.screen)
        where = self.file and (self.file.trouble or say.SAVED_IN(path=self.file.path))
        self.push(Menu(say.GAME(), choices, where or ""))

    def show_games(self) -> None:
        from catan_wonders.tui.games import SavedGames

        self.push(SavedGames(self, self.file.path if self.file else None, self.open))

    def rotate(self, to: int | None = None) -> None:
        self.preferences.rotation = (self.preferences.rotation + 1) % 6 if to is None else to
        self.preferences.save()

    def switch_state(self, name: str) -> str:
        states = {
            "advisor_switch": self.preferences.advisor,
            "shade": self.theme.shade == "light",
            "ascii": self.theme.ascii,
        }
        return say.ON_OFF[states[name]]() if name in states else ""

    def switch(self, name: str) -> str:
        """Returns what to tell the player."""
        preferences = self.preferences
        if name == "advisor_switch":
            preferences.advisor = not preferences.advisor
        elif name == "shade":
            preferences.shade = "dark" if self.theme.shade == "light" else "light"
            self.theme = replace(self.theme, shade=preferences.shade)
        elif name == "ascii":
            preferences.ascii = not self.theme.ascii
            self.theme = replace(self.theme, ascii=preferences.ascii)
        else:
            preferences.language = "de" if language() == "en" else "en"
            use_language(preferences.language)
        preferences.save()
        return self.switch_state(name) and f"{NAMES[name]()}: {self.switch_state(name)}"
