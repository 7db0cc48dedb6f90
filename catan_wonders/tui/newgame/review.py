"""Does this match your table? The board, what it takes to lay it, and what looks wrong."""

import secrets
from collections.abc import Callable, Sequence
from dataclasses import replace

from catan_wonders.board.layout import Board
from catan_wonders.kit import phrases
from catan_wonders.kit.errors import Problem
from catan_wonders.kit.screen.dialogs import AskText, Choice, Menu, Page
from catan_wonders.kit.screen.mode import CANCEL, Mode
from catan_wonders.kit.screen.rows import Hint, Row, Span, paragraph
from catan_wonders.maps.catalogue import NameTaken, save_map
from catan_wonders.maps.dealing import fair_board
from catan_wonders.model.settings import Settings
from catan_wonders.notation.header import Header
from catan_wonders.text import terms
from catan_wonders.text.rulebook import SETTINGS
from catan_wonders.text.screen import setup as say
from catan_wonders.text.screen import table
from catan_wonders.tui.editor.editor import Editor, findings, tile_rows
from catan_wonders.tui.host import Host
from catan_wonders.tui.map.view import PANS, MapView, Scene
from catan_wonders.tui.panes import layout
from catan_wonders.tui.panes.layout import heading
from catan_wonders.tui.settings import SettingsPage, differences
from catan_wonders.tui.sharing import show_plan


class Review(Mode):
    def __init__(
        self, window: Host, header: Header, begin: Callable[[Header], None], notes: Sequence[str] = ()
    ) -> None:
        self.window, self.header, self.begin = window, header, begin
        self.notice = " ".join(notes)
        self.view = MapView()
        self._shape = header.board

    def deal(self, seed: int) -> None:
        self.header = replace(self.header, board=fair_board(self._shape, seed))
        self.notice = say.SEED(seed=seed)

    def _edited(self, board: Board) -> None:
        self._shape, self.header, self.notice = board, replace(self.header, board=board), ""
        self.stack.remove(self.stack.top)

    def _ruled(self, settings: Settings) -> None:
        self.header = replace(self.header, settings=settings)

    def _save(self, name: str, replacing: bool = False) -> str | None:
        try:
            save_map(
                name,
                replace(self.header, settings=replace(self.header.settings, hands=False, routes=False, dice="table")),
                replacing,
            )
        except NameTaken as problem:
            self.stack.push(
                Menu(say.SAVE_MAP(), [Choice("r", say.REPLACE(), lambda: self._save(name, True))], problem.message)
            )
        except Problem as problem:
            self.notice = problem.message
            return problem.message
        else:
            self.notice = say.MAP_SAVED(name=name)
        return None

    def press(self, key: str) -> None:
        header, push = self.header, self.stack.push
        keys: dict[str, Callable[[], object]] = {
            "enter": lambda: self.begin(header),
            "e": lambda: push(Editor.mending(self.window, header.board, self._edited)),
            "t": lambda: push(Editor.retyping(self.window, header.board, self._edited)),
            "h": lambda: push(SettingsPage(header.settings, self._ruled)),
            "r": lambda: self.deal(secrets.randbelow(100_000)),
            "z": self.window.rotate,
            "s": lambda: push(AskText(say.SAVE_MAP(), say.MAP_NAME(), self._save)),
            "p": lambda: show_plan(self.window, header),
            "i": lambda: push(Page(say.TO_LAY(), lambda width: [*self._remarks(width), [], *self._side(width, 0)])),
        }
        if key in keys:
            keys[key]()
        elif key in PANS:
            self.view.pan(key)
        elif key in CANCEL:
            self.close()

    def _side(self, width: int, _: int) -> list[Row]:
        rows = [heading(say.TO_LAY(), width), *tile_rows(self.header.board, width)]
        if changes := differences(Settings(), self.header.settings):
            said = (f"{SETTINGS[name].label()}: {terms.setting_value(name, value)}" for name, value in changes)
            rows = [heading(table.HOUSE_RULES(), width, key="h"), *paragraph("\n".join(said), width), *rows]
        return rows

    def _remarks(self, width: int) -> list[Row]:
        found = " ".join(findings(self.header.board, len(self.header.seats)))
        notice = paragraph(self.notice, width, "$accent") if self.notice else []
        return [*notice, *paragraph(found or say.LOOKS_RIGHT(), width, "$bad" if found else "$good")]

    def draw(self, width: int, height: int) -> list[Row]:
        hints = [Hint("enter", say.START()), Hint("e", say.EDIT()), Hint("h", say.HOUSE_RULES()), Hint("z", say.TURN())]
        hints += [Hint("t", say.RETYPE()), Hint("r", say.DEAL()), Hint("p", say.PRINT()), Hint("s", say.SAVE())]
        hints.append(Hint("i", say.DETAILS()))
        body = [*[*self._remarks(width - 4), [], []][:3], []]
        below = layout.pane(
            [Span(say.MATCHES(), "bold $accent")], [], body, [*hints, Hint("escape", phrases.BACK())], width
        )
        scene, rotation = Scene(self.header.board), self.window.preferences.rotation
        return layout.composed(self.view, scene, self.stack.theme, rotation, self._side, below, width, height)
