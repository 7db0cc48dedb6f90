"""One window on Catan: opening, starting and leaving games, and the looks."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import datetime
from pathlib import Path

from catan_wonders.kit import phrases
from catan_wonders.kit.errors import Problem
from catan_wonders.kit.files import SavedFile
from catan_wonders.kit.screen.dialogs import Choice, Menu
from catan_wonders.kit.screen.window import FileWindow
from catan_wonders.kit.words import language, use_language
from catan_wonders.maps.catalogue import read_map
from catan_wonders.maps.pioneers import is_pioneers
from catan_wonders.notation.header import Header, read_header, write_header
from catan_wonders.notation.writing import Line
from catan_wonders.store import saved_games
from catan_wonders.store.preferences import Preferences
from catan_wonders.store.session import Session
from catan_wonders.text import corrections, standing
from catan_wonders.text.screen import table as say
from catan_wonders.text.screen.actions import NAMES
from catan_wonders.timeline.game import Game
from catan_wonders.timeline.replay import Replay
from catan_wonders.tui.table import Table


class Window(FileWindow):
    def __init__(self, preferences: Preferences | None = None) -> None:
        self.preferences = preferences or Preferences.load()
        super().__init__(self.preferences)
        self.table: Table | None = None
        self.scratch: Path | None = None  # a file that is not to be resumed

    def resume(self) -> None:
        """The latest game if it is unfinished, else a new one."""
        self.open_latest(saved_games.saved(self.preferences.last_file))
        if self.table and self.table.state.winner is not None:
            self.release()
            self.modes.clear()
            self.set_up()

    def set_up(self, file: SavedFile | None = None, notes: Sequence[str] = (), table: Header | None = None) -> None:
        """With `table`, its board is the one to play on."""
        from catan_wonders.tui.newgame.flow import NewGame

        def begin(header: Header) -> None:
            self.preferences.remember(header)
            game = Game(header)
            for note in notes:
                game.add(Line(None, None, note))
            self._seat(Session(game, file or SavedFile(saved_games.new_path())), unsaved=True)

        NewGame(self, begin, table).start()

    def rematch(self) -> None:
        if self.table:
            self.preferences.remember(self.table.game.header)
        self.set_up()

    def take_up(self, file: SavedFile, lines: list[str], unsaved: bool = False) -> None:
        if _is_map(lines):
            header, warnings = read_map(lines)
            file.close()  # a map stays a map: the game gets a file of its own
            self.set_up(table=header)
            self.alert = " ".join(warnings) or None
            return
        table = self._seat(Session(Game.read(lines), file), unsaved)
        times = [row.line.time for row in table.game.rows if row.line.entry]
        where = [*_clock(times[-1] if times else None), *standing.whereabouts(table.state)]
        table.notice = say.RESUMED(standing=", ".join(where)) if times and where else ""
        # People leave out the last newline; the product, which writes times and the whole header, never does.
        is_ours = any(times) or "\n".join(lines).startswith(write_header(table.game.header))
        if file.ends_in_mid_line and is_ours:
            self.alert = corrections.CUT_OFF()

    def _seat(self, session: Session, unsaved: bool) -> Table:
        if unsaved:
            session.save()
        self.hold(session.file)
        self.table = Table(self, session.game, session)
        self.reset(self.table)
        self._remember_file()
        return self.table

    def _remember_file(self) -> None:
        if self.file and self.file.path != self.scratch and self.preferences.last_file != str(self.file.path):
            self.preferences.last_file = str(self.file.path)
            self.preferences.save()

    def check(self, lines: list[str]) -> None:
        Replay(lines).finish()

    def release(self) -> None:
        self.table = None
        super().release()

    def press(self, key: str) -> None:
        news, is_another_game = self.table.session.follow_file() if self.table else (None, False)
        if self.table and is_another_game:
            self.table.changed()  # the key was meant for the game as it was shown
        else:
            super().press(key)
        self.alert = news or self.alert
        self._remember_file()

    def recover(self) -> None:
        super().recover()
        if self.table:
            self.table.session.save()

    def ways_out(self) -> list[Choice]:
        return [Choice("g", say.SAVED_GAMES(), self.show_games), *super().ways_out()]

    def show_menu(self) -> None:
        choices = [
            Choice("q", phrases.QUIT(), self.quit),
            Choice("n", phrases.NEW_GAME(), lambda: self.once_saved(self.set_up)),
            Choice("g", say.SAVED_GAMES(), lambda: self.once_saved(self.show_games)),
            Choice("s", phrases.SAVE_ELSEWHERE(), self.save_elsewhere),
        ]
        where = self.file and (self.file.trouble or say.SAVED_IN(path=self.file.path))
        self.push(Menu(say.GAME(), choices, where or ""))

    def show_games(self) -> None:
        from catan_wonders.tui.games import SavedGames

        self.push(SavedGames(self))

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


def _is_map(lines: list[str]) -> bool:
    try:
        return not read_header(lines)[0].seats
    except Problem:
        return is_pioneers(lines)


def _clock(time: str | None) -> list[str]:
    if time is None:
        return []
    moment = datetime.fromisoformat(time)
    return [f"{moment:%H:%M}" if moment.date() == datetime.now().date() else f"{moment:%Y-%m-%d %H:%M}"]
