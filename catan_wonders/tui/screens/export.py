"""Making a file to take home: the screen says where it is, and offers to open it."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import ClassVar

from textual import work
from textual.app import ComposeResult
from textual.content import Content
from textual.widgets import Static

from catan_wonders.kit.background import in_background
from catan_wonders.kit.errors import Problem, printable
from catan_wonders.kit.output import open_with_desktop
from catan_wonders.kit.terminal.dialogs import Dialog
from catan_wonders.kit.terminal.keys import bind
from catan_wonders.notation.header import Header
from catan_wonders.play import exports
from catan_wonders.play.exports import Export
from catan_wonders.printing import Paper
from catan_wonders.text import exports as say
from catan_wonders.tui.content import BAD, DIM, STRONG


class ExportScreen(Dialog):
    """It can be left while the file is being made."""

    BINDINGS: ClassVar = [
        bind("enter", "open", say.OPEN),
        bind("enter", "try_again", say.TRY_AGAIN),
        bind("f", "open_folder", say.OPEN_FOLDER),
        bind("q", "close"),
    ]

    def __init__(self, heading: str, about: str, export: Export) -> None:
        super().__init__(heading)
        self.about, self.export = about, export
        self.path: Path | None = None
        self.has_failed = False

    def body(self) -> ComposeResult:
        yield Static(id="progress")

    def on_mount(self) -> None:
        self.action_try_again()

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        if action in ("open", "open_folder"):
            return self.path is not None
        return action != "try_again" or self.has_failed

    def action_try_again(self) -> None:
        self.path, self.has_failed = None, False
        self._say((say.MAKING(), DIM))
        self._make()

    @work
    async def _make(self) -> None:
        try:
            self.path = await in_background(exports.write, self.export)
        except Problem as problem:
            self.has_failed = True
            self._say((say.NOT_MADE(), f"bold {BAD}"), printable(problem.message))
        else:
            self._say_where()

    def action_open(self) -> None:
        assert self.path
        self._hand_over(self.path)

    def action_open_folder(self) -> None:
        assert self.path
        self._hand_over(self.path.parent)

    def _hand_over(self, path: Path) -> None:
        self._say_where((say.HANDED_OVER() if open_with_desktop(path) else say.NO_DESKTOP(), STRONG))

    def _say_where(self, *more: tuple[str, str]) -> None:
        self._say(say.MADE(), (printable(str(self.path)), "bold"), self.about, *more)

    def _say(self, *paragraphs: str | tuple[str, str]) -> None:
        self.query_one("#progress", Static).update(Content("\n\n").join(map(Content.assemble, paragraphs)))
        self.refresh_bindings()


class PrintScreen(ExportScreen):
    """For a PDF, which is made for A4 first."""

    BINDINGS: ClassVar = [
        bind("p", "paper('letter')", say.FOR_LETTER),
        bind("p", "paper('a4')", say.FOR_A4),
    ]

    def __init__(self, heading: str, about: str, export_for: Callable[[Paper], Export]) -> None:
        super().__init__(heading, about, export_for("a4"))
        self.export_for = export_for
        self.paper: Paper = "a4"

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        if action == "paper":
            return self.path is not None and parameters != (self.paper,)
        return super().check_action(action, parameters)

    def action_paper(self, paper: Paper) -> None:
        self.paper, self.export = paper, self.export_for(paper)
        self.action_try_again()


def plan_screen(header: Header) -> PrintScreen:
    return PrintScreen(say.PLAN(), say.ABOUT_PLAN(), partial(exports.plan_export, header))
