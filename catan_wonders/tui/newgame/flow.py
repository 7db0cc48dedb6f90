"""The steps of a new game. Each stays on the stack, so Esc goes back one."""

import os
import secrets
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial

from catan_wonders.board.layout import Board
from catan_wonders.kit.errors import Problem
from catan_wonders.kit.names import Seat
from catan_wonders.kit.screen.dialogs import AskText, Choice, Menu
from catan_wonders.kit.screen.rows import Row
from catan_wonders.maps.catalogue import MapInfo, catalogue, load_map
from catan_wonders.maps.survey import is_blank
from catan_wonders.notation.header import Header, builtin_map
from catan_wonders.play import games
from catan_wonders.text.screen import setup as say
from catan_wonders.tui.editor.editor import Editor
from catan_wonders.tui.host import Host
from catan_wonders.tui.keys import player_keys
from catan_wonders.tui.newgame.players import PlayersForm
from catan_wonders.tui.newgame.review import Review

_MAP_KEYS = "123456789abceghijkmnopqstvwxyz"  # without those of the other choices


class _Step(Menu):
    def choose(self, choice: Choice) -> None:
        choice.then()


class _BoardStep(_Step):
    """A later step may save a map, so the list is made afresh on coming back."""

    def __init__(self, boards: Callable[[], list[Choice]]) -> None:
        super().__init__(say.WHICH_BOARD(), boards())
        self._boards, self._was_left = boards, False

    def choose(self, choice: Choice) -> None:
        self._was_left = True
        super().choose(choice)

    def draw(self, width: int, height: int) -> list[Row]:
        if self._was_left:
            self.choices, self._was_left = self._boards(), False
            self.cursor = min(self.cursor, len(self.choices) - 1)
        return super().draw(width, height)


class NewGame:
    def __init__(self, window: Host, begin: Callable[[Header], None], table: Header | None) -> None:
        self.window, self.begin, self.table = window, begin, table
        self.last = window.preferences.table()
        self.seats: tuple[Seat, ...] = ()

    def start(self) -> None:
        self.window.push(PlayersForm(self.last.seats if self.last else (), self._who_begins, self.window.show_games))

    def _who_begins(self, seats: tuple[Seat, ...], _: object) -> None:
        def begins(player: int) -> None:
            self.seats = (*seats[player:], *seats[:player])
            if self.table:
                self._take(self.table)
            else:
                self.window.push(_BoardStep(self._boards))

        keys = player_keys(seats, counts_cards=self.last is not None and self.last.settings.hands)
        choices = [Choice(keys[player], seat.name, partial(begins, player)) for player, seat in enumerate(seats)]
        self.window.push(_Step(say.WHO_BEGINS(), choices))

    def _boards(self) -> list[Choice]:
        maps = catalogue()
        usual = "base-large" if len(self.seats) > 4 else "base"
        maps.sort(key=lambda info: (info.name != usual, info.is_blank))
        keyed = [self._map_choice(_MAP_KEYS[n : n + 1], info) for n, info in enumerate(maps)]
        again = [Choice("l", say.LAST_BOARD(), partial(self._again, self.last))] if self.last else []
        others = [
            Choice(
                "r",
                say.FAIR_BOARD(),
                lambda: self._review(builtin_map(usual), seed=secrets.randbelow(100_000)),
                say.FAIR_ABOUT(),
            ),
            Choice("d", say.DRAW(), lambda: self.window.push(Editor.drawing(self.window, self._drawn))),
            Choice(
                "f",
                say.FROM_FILE(),
                lambda: self.window.push(AskText(say.FROM_FILE(), say.WHICH_FILE(), self._load)),
                say.FILE_ABOUT(),
            ),
        ]
        return [*again, keyed[0], *others, *keyed[1:]]

    def _map_choice(self, key: str, info: MapInfo) -> Choice:
        return Choice(key, info.title, partial(self._take, info.header), say.TYPE_IN() if info.is_blank else info.about)

    def _load(self, name: str) -> str | None:
        try:
            header, warnings = load_map(os.path.expanduser(name if name != "-" else "./-"))  # noqa: PTH111 - never raises
        except Problem as problem:
            return f"{name}:{problem.line}: {problem.message}" if problem.line else problem.message
        self._take(header, warnings)
        return None

    def _again(self, last: Header) -> None:
        self.window.push(Review(self.window, games.same_again(last, self.seats), self.begin))

    def _drawn(self, board: Board) -> None:
        self._review(Header(board))

    def _take(self, header: Header, warnings: Sequence[str] = ()) -> None:
        self.window.rotate(0)
        if is_blank(header.board):
            editor = Editor.filling(self.window, header.board, lambda board: self._review(replace(header, board=board)))
            editor.deal = lambda: self._review(header, seed=secrets.randbelow(100_000))
            self.window.push(editor)
        else:
            self._review(header, warnings)

    def _review(self, map: Header, warnings: Sequence[str] = (), seed: int | None = None) -> None:
        review = Review(self.window, games.table_for(map, self.seats, self.last), self.begin, warnings)
        if seed is not None:
            review.deal(seed)
        self.window.push(review)
