"""Making a file to take home: the screen says where it is, and offers to open it."""

from collections.abc import Callable
from pathlib import Path

from catan_wonders.kit import phrases
from catan_wonders.kit.errors import Problem, printable
from catan_wonders.kit.output import open_with_desktop
from catan_wonders.kit.screen.mode import CANCEL, Mode
from catan_wonders.kit.screen.rows import Hint, Row, box, paragraph
from catan_wonders.play import sharing
from catan_wonders.play.sharing import Export
from catan_wonders.printing import Paper
from catan_wonders.text import sharing as say

_PAPER_NAMES = {"a4": "A4", "letter": "Letter"}


class ExportPage(Mode):
    """The file is made off the screen's thread, so the page can be left meanwhile."""

    def __init__(self, title: str, about: str, export: Export) -> None:
        self.title, self.about, self.export = title, about, export
        self.path: Path | None = None
        self.trouble = self.notice = ""

    def opened(self) -> None:
        self.make()

    def make(self) -> None:
        self.path, self.trouble = None, ""
        self.stack.run_slowly(self._write)

    def _write(self) -> Callable[[], None]:
        path, trouble = None, ""
        try:
            path = sharing.write(self.export)
        except Problem as problem:
            trouble = problem.message

        def show() -> None:
            self.path, self.trouble = path, trouble

        return show

    def press(self, key: str) -> None:
        self.notice = ""
        if key in (*CANCEL, "q"):
            self.close()
        elif key == "enter" and self.trouble:
            self.make()
        elif key in ("enter", "f") and self.path:
            is_opened = open_with_desktop(self.path if key == "enter" else self.path.parent)
            self.notice = say.HANDED_OVER() if is_opened else say.NO_DESKTOP()

    def hints(self) -> list[Hint]:
        if self.path:
            return [Hint("enter", say.OPEN()), Hint("f", say.OPEN_FOLDER())]
        return [Hint("enter", say.TRY_AGAIN())] if self.trouble else []

    def _rows(self, width: int) -> list[Row]:
        if self.trouble:
            return [*paragraph(say.NOT_MADE(), width, "bold $bad"), [], *paragraph(printable(self.trouble), width)]
        if self.path is None:
            return paragraph(say.MAKING(), width, "$dim")
        rows = [*paragraph(say.MADE(), width), [], *paragraph(printable(str(self.path)), width, "bold"), []]
        return [*rows, *paragraph(self.about, width), [], *paragraph(self.notice, width, "$accent")]

    def draw(self, width: int, height: int) -> list[Row]:
        hints = [*self.hints(), Hint("escape", phrases.BACK())]
        return box(self.title, [[], *self._rows(width - 4)], hints, width, height)


class PrintPage(ExportPage):
    """For a PDF, which is made for A4 first."""

    def __init__(self, title: str, about: str, export_for: Callable[[Paper], Export]) -> None:
        super().__init__(title, about, export_for("a4"))
        self.export_for = export_for
        self.other_paper: Paper = "letter"

    def press(self, key: str) -> None:
        super().press(key)
        if key == "p" and self.path:
            self.export = self.export_for(self.other_paper)
            self.other_paper = "a4" if self.other_paper == "letter" else "letter"
            self.make()

    def hints(self) -> list[Hint]:
        paper = Hint("p", say.FOR_PAPER(paper=_PAPER_NAMES[self.other_paper]))
        return [*super().hints(), paper] if self.path else super().hints()
