"""The saved games and the deleted ones. A wide window shows the highlighted game's board beside them."""

from collections.abc import Callable
from pathlib import Path
from typing import ClassVar

from textual import events, work
from textual.app import ComposeResult
from textual.containers import Horizontal
from textual.content import Content
from textual.widgets import OptionList, Static, TabbedContent, TabPane

from catan_wonders.kit.background import in_background
from catan_wonders.kit.errors import Problem, printable
from catan_wonders.kit.rows import clipped
from catan_wonders.kit.terminal.keys import bind
from catan_wonders.play import Table, games
from catan_wonders.text.exports import SHORT_HISTORY
from catan_wonders.text.screen import log as say
from catan_wonders.text.screen.table import SAVED_GAMES
from catan_wonders.tui.colours import badge
from catan_wonders.tui.content import BAD, DIM, GOOD
from catan_wonders.tui.game.log import LogScreen
from catan_wonders.tui.map.scene import Scene
from catan_wonders.tui.map.widget import BoardMap
from catan_wonders.tui.screens.sheet import TabbedSheet


class GameList(OptionList):
    """It lists the files at once, and fills in each game when it has been read."""

    def __init__(self, table: Table, find: Callable[[], list[Path]], id: str) -> None:
        super().__init__(id=id)
        self._table, self._find = table, find
        self.paths: list[Path] = []
        self._summaries: dict[Path, games.Summary] = {}

    @property
    def path(self) -> Path | None:
        return None if self.highlighted is None else self.paths[self.highlighted]

    def renew(self) -> None:
        cursor, self.paths = self.highlighted or 0, self._find()
        self.set_options(map(self._described, self.paths))
        self.highlighted = min(cursor, len(self.paths) - 1) if self.paths else None
        self._summaries = {path: summary for path, summary in self._summaries.items() if path in self.paths}
        self._read()

    @work(exclusive=True)
    async def _read(self) -> None:
        while unread := [index for index, path in enumerate(self.paths) if path not in self._summaries]:
            index = min(unread, key=lambda index: abs(index - (self.highlighted or 0)))
            path = self.paths[index]
            self._summaries[path] = await in_background(games.summary, path)
            self.replace_option_prompt_at_index(index, self._described(path))

    def _described(self, path: Path) -> Content:
        written, headline, scores, damage = self._summaries.get(path, games.Summary("…"))
        name = (f"  {printable(path.name)}", DIM)
        if self._table.file and path == self._table.file.path:
            name = (f"  {say.ON_THE_TABLE()}", GOOD)
        if damage:
            return Content.assemble(written, name, "\n", (say.DAMAGED(why=damage), BAD), "\n")
        badges = (Content.styled(f" {clipped(seat.name, 14)} {n} ", badge(seat.colour)) for seat, n in scores)
        return Content.assemble(f"{written}  ", (headline, "bold"), name, "\n", Content(" ").join(badges), "\n")

    def on_click(self, event: events.Click) -> None:
        """The first click highlights a game, and only a second one opens it."""
        index = event.style.meta.get("option")
        if index is not None and index != self.highlighted:
            event.prevent_default()
            self.highlighted = index


class SavedGamesScreen(TabbedSheet):
    HORIZONTAL_BREAKPOINTS: ClassVar = [(0, "-narrow"), (120, "-wide")]  # type: ignore[misc]
    BINDINGS: ClassVar = [
        bind("enter", "resume", say.RESUME, priority=True),
        bind("enter", "restore", say.RESTORE, priority=True),
        bind("l", "look", say.LOOK),
        bind("x,delete", "delete", say.DELETE),
        bind("u", "undelete"),
        bind("h", "app.history", SHORT_HISTORY),
        bind("tab", "turn(1)", priority=True),
    ]

    def __init__(self, table: Table, resume: Callable[[Path], None]) -> None:
        """`resume` may raise a `Problem`."""
        super().__init__(SAVED_GAMES())
        self.table, self._resume = table, resume
        self._saved = GameList(table, table.saved_games, "saved")
        self._deleted = GameList(table, games.deleted, "deleted")
        self._just_deleted: list[Path] = []

    def body(self) -> ComposeResult:
        with Horizontal():
            with TabbedContent():
                yield TabPane(SAVED_GAMES(), self._saved)
                yield TabPane(f"{say.DELETED_GAMES()} (Tab)", self._deleted)
            yield BoardMap(rotation=self.table.preferences.rotation)
        yield Static(id="notice", markup=False)

    def on_mount(self) -> None:
        self._renew()

    @property
    def _shown(self) -> GameList:
        pane = self.query_one(TabbedContent).active_pane
        return pane.query_one(GameList) if pane else self._saved

    def _renew(self, notice: str = "") -> None:
        self._saved.renew()
        self._deleted.renew()
        self._say(notice)

    def _say(self, notice: str = "") -> None:
        if not notice and not self._shown.paths:
            notice = say.NO_GAMES() if self._shown is self._saved else say.NONE_DELETED()
        self.query_one("#notice", Static).update(notice)
        self.refresh_bindings()
        self._preview()

    def on_tabbed_content_tab_activated(self, event: TabbedContent.TabActivated) -> None:
        self._say()

    def on_option_list_option_highlighted(self) -> None:
        self._preview()

    def on_resize(self) -> None:
        self._preview()

    @work(exclusive=True)
    async def _preview(self) -> None:
        board, path = self.query_one(BoardMap), self._shown.path
        board.visible = False
        if path and self.has_class("-wide"):
            try:
                state = (await in_background(games.look_at, path)).game.state
            except Problem:  # the list says why
                return
            board.show(Scene(state.board, state))
            board.visible = True

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        if action in ("resume", "delete"):
            return self._shown is self._saved and self._saved.path is not None
        if action == "restore":
            return self._shown is self._deleted and self._deleted.path is not None
        return action != "look" or self._shown.path is not None

    async def on_option_list_option_selected(self) -> None:
        await self.run_action("resume" if self._shown is self._saved else "restore")

    def action_resume(self) -> None:
        self._try(self._resume)

    def action_look(self) -> None:
        self._try(lambda path: self.app.push_screen(LogScreen(self.table, games.look_at(path))))

    def action_delete(self) -> None:
        self._try(self._delete)

    def action_restore(self) -> None:
        self._try(self._restore)

    def action_undelete(self) -> None:
        if self._just_deleted:
            self._try(self._restore, self._just_deleted[-1])

    def _try(self, act: Callable[[Path], object], path: Path | None = None) -> None:
        path = path or self._shown.path
        assert path
        try:
            act(path)
        except Problem as problem:
            self._say(problem.message)

    def _delete(self, path: Path) -> None:
        if self.table.file and path == self.table.file.path:
            self._say(say.IS_OPEN())
        else:
            self._just_deleted.append(games.delete(path))
            self._renew(say.DELETED())

    def _restore(self, path: Path) -> None:
        self._just_deleted = [other for other in self._just_deleted if other != path]
        games.restore(path)
        self._renew(say.RESTORED())
