"""One evening: no game, a game being set up, or a game being played. The screen and the pages share it."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from pathlib import Path

from catan_wonders.kit import phrases, rescue
from catan_wonders.kit.files import home
from catan_wonders.kit.lines import is_blank
from catan_wonders.kit.saved_file import InUse, SavedFile
from catan_wonders.kit.words import Language, Wording, in_both_languages, language, listed
from catan_wonders.maps.catalogue import read_map
from catan_wonders.notation import fractions
from catan_wonders.notation.header import Header
from catan_wonders.play import games
from catan_wonders.play import setup as setting_up
from catan_wonders.play.live import LiveGame
from catan_wonders.play.setup import Setup
from catan_wonders.play.versions import Change
from catan_wonders.store import saved_games
from catan_wonders.store.preferences import Preferences
from catan_wonders.text import corrections
from catan_wonders.text import evening as say


class Unsaved(Exception):
    """The game has entries that neither its file nor a copy would take. Nothing was changed.

    Ask the table, and then call `Table.save_elsewhere` or `Table.give_up_unsaved` and try again.
    """


class Table:
    """While `setup` is not None, every screen shows the set-up. The last game stays `live` until the next begins.

    Every method that lets go of a game first saves it, in a copy if need be, or else raises `Unsaved`.
    """

    def __init__(self, preferences: Preferences | None = None) -> None:
        self.preferences = preferences or Preferences.load()
        self.live: LiveGame | None = None
        self.setup: Setup | None = None
        self._blank_file: SavedFile | None = None  # for the game that is being set up
        self._comments: Sequence[str] = ()  # what stood in that file
        self._given_up = ""  # the version whose unsaved entries may be lost
        self._announcement: dict[Language, str] = {}
        self._news: list[str] = []
        self._has_named_preferences = False
        self._subscribers: list[Callable[[Change], None]] = []
        self._stop_listening: Callable[[], None] = lambda: None

    # What front ends read.

    @property
    def file(self) -> SavedFile | None:
        return self.live.file if self.live else None

    @property
    def shown_game(self) -> LiveGame | None:
        """None during a set-up, even if a game is still open."""
        return None if self.setup else self.live

    @property
    def is_unfinished(self) -> bool:
        """A game is open and not over, so leaving it wants confirming."""
        return self.live is not None and not self.live.game.state.finished

    def has_unsaved(self) -> bool:
        """Leaving would lose entries that the table has not agreed to lose."""
        return self.live is not None and rescue.has_unsaved(self.file) and self.live.version != self._given_up

    def announcement(self) -> str:
        """What every screen says about a change of games, until the next change."""
        return self._announcement.get(language(), "")

    def take_news(self) -> str | None:
        """What the person at the laptop should be told once. It may name paths, so it is not for phones."""
        if self.preferences.trouble and not self._has_named_preferences:
            self._has_named_preferences = True
            self._news.append(self.preferences.trouble)
        news, self._news = [*self._news, self.file.take_news() if self.file else None], []
        return " ".join(filter(None, news)) or None

    def subscribe(self, subscriber: Callable[[Change], None]) -> Callable[[], None]:
        """It hears of every change of the game, of the set-up, and from one game to another. Returns what ends it."""
        self._subscribers.append(subscriber)
        return lambda: self._subscribers.remove(subscriber) if subscriber in self._subscribers else None

    def saved_games(self) -> list[Path]:
        """The latest first."""
        return saved_games.saved(self.preferences.last_file)

    # Opening a game.

    def resume(self) -> None:
        """The latest game if it is unfinished, else a new one. Raises what `open` raises."""
        latest = next(iter(self.saved_games()), None)
        try:
            if latest:
                self.open(latest)
        except InUse:
            if not (latest and games.is_finished(latest)):
                raise
        if self.setup is None and not self.is_unfinished:
            self.new_game()
            self._release()
            self._tell()

    def open(self, path: Path) -> None:
        """A missing or empty file, or a map, leads to the set-up. Raises `rescue.Damaged` or another `Problem`."""
        if self.file and games.is_same_file(path, self.file.path):
            self.cancel_setup()
            return
        self._secure()
        rescue.open_file(path, self._take_up, games.check)

    def go_on_in_a_copy(self, damaged: rescue.Damaged) -> None:
        self._secure()
        live = games.game_in(damaged.salvage, SavedFile(damaged.copy))
        live.save()
        self._resumed(live)

    def _take_up(self, file: SavedFile, lines: list[str]) -> None:
        if is_blank(lines):
            self.new_game()
            self._blank_file, self._comments = file, [line.strip() for line in lines if line.strip()]
        elif games.is_map(lines):
            map, warnings = read_map(lines)
            file.close()  # a map stays a map: the game gets a file of its own
            self._news += warnings
            self.new_game(map)
        else:
            live = games.game_in(lines, file)
            self._news += fractions.warnings(lines)[:1]
            if games.may_be_cut_off(live, lines):
                self._news.append(corrections.CUT_OFF())
            self._resumed(live)

    def _resumed(self, live: LiveGame) -> None:
        names = [seat.name for seat in live.game.state.seats]
        is_first = self.live is None and self.setup is None
        self.take(live, str if is_first else lambda: say.OTHER_GAME(players=listed(names)))

    def take(self, live: LiveGame, announce: Wording = str) -> None:
        """Makes it the game of this table."""
        self._secure()
        self._release()
        self._drop_blank_file()
        self.live, self.setup = live, None
        live.clock.set(self.preferences.clock, self.preferences.turn_limit)
        self._stop_listening = live.subscribe(self._game_changed)
        self._remember_file()
        self._tell(announce)

    # A new game.

    def new_game(self, map: Header | None = None) -> None:
        """Opens the set-up, with that board if one is given."""
        self._set_up(setting_up.start(self._last_table(), map))

    def rematch(self) -> None:
        """Opens the set-up with the players, the board as it was laid, and the house rules as they stand now."""
        last = self._last_table()
        self._set_up(setting_up.rematch(last) if last else setting_up.start(None, None))

    def _last_table(self) -> Header | None:
        if self.live:
            self.preferences.remember(replace(self.live.game.header, settings=self.live.game.state.settings))
        return self.preferences.table()

    def _set_up(self, setup: Setup) -> None:
        self.setup = setup
        self._tell(say.LEFT if self.is_unfinished else str)

    def change_setup(self, setup: Setup) -> None:
        self.setup = setup
        self._tell()

    def cancel_setup(self) -> None:
        """Back to the game that was open, if there was one."""
        if self.setup and self.live:
            self.setup = None
            self._drop_blank_file()
            self._tell(say.BACK_TO_THE_GAME)

    def begin(self, header: Header) -> None:
        """Ends the set-up. The new game is on disk at once."""
        self._secure()
        file, self._blank_file = self._blank_file, None
        live = games.new_game(header, file, self._comments if file else ())
        self.preferences.remember(live.game.header)
        self.take(live)

    # Saving, and leaving.

    def follow_file(self) -> bool:
        """Call it before acting on a key or a request. True if another program's edit has changed the game."""
        news, is_changed = self.live.follow_file() if self.live else (None, False)
        self._news += filter(None, [news])
        self._remember_file()
        return is_changed

    def save_elsewhere(self, name: str) -> str | None:
        """Returns what went wrong, if anything did."""
        trouble = rescue.save_elsewhere(self.file, name) if self.file else None
        self.follow_file()
        return trouble

    def give_up_unsaved(self) -> None:
        """The table agrees to lose what is unsaved now. An entry that is made later is guarded again."""
        self._given_up = self.live.version if self.live else ""

    def leave(self) -> None:
        """No game is open afterwards."""
        self._secure()
        self._release()
        self._drop_blank_file()
        self.setup = None
        self._tell()

    def rescue(self) -> str | None:
        """Leaves because the program ends, and nobody can be asked. Returns what the player should know."""
        said = rescue.rescue(self.file, home) if self.has_unsaved() else None
        self._release()
        self._drop_blank_file()
        return said

    def _secure(self) -> None:
        if not (self.file and self.has_unsaved()):
            return
        if not rescue.save_a_copy(self.file, home):
            raise Unsaved(phrases.UNSAVED_MOVES())
        self._news.append(phrases.RESCUED(path=self.file.path))
        self.follow_file()

    def _release(self) -> None:
        self._stop_listening()
        self._remember_file()
        if self.file:
            self._news += filter(None, [self.file.take_news()])
            self.file.close()
        self.live = None

    def _drop_blank_file(self) -> None:
        if self._blank_file:
            self._blank_file.close()
        self._blank_file = None

    def _remember_file(self) -> None:
        """Also a copy to which the game has moved, so that the next start resumes that one."""
        if self.file and self.preferences.last_file != str(self.file.path):
            self.preferences.remember_file(self.file.path)

    def _game_changed(self, change: Change) -> None:
        assert self.live
        self.live.clock.keep_in(self.preferences)
        self._remember_file()
        self._tell(change=change)

    def _tell(self, announce: Wording = str, change: Change | None = None) -> None:
        self._announcement = in_both_languages(announce)
        for subscriber in list(self._subscribers):
            subscriber(change or Change())
