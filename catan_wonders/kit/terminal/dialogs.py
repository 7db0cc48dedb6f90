"""Dialogs over the screen beneath: a menu, a line to type, a page to read."""

from collections.abc import Callable, Iterable, Sequence
from typing import ClassVar, NamedTuple

from textual import events
from textual.app import ComposeResult
from textual.containers import VerticalGroup, VerticalScroll
from textual.content import Content
from textual.screen import ModalScreen
from textual.widget import Widget
from textual.widgets import Input, OptionList, Static

from catan_wonders.kit import phrases as say
from catan_wonders.kit.rows import KEY, Row, Span, key_name
from catan_wonders.kit.terminal.keys import bind, pressed
from catan_wonders.kit.terminal.lines import Rows
from catan_wonders.kit.terminal.looks import content
from catan_wonders.kit.terminal.screens import BaseScreen, Result, SteadyFooter

LONGEST_LINE = 500


class Choice(NamedTuple):
    key: str  # a character, a name such as "enter", or "" for none
    label: str
    then: Callable[[], object]
    detail: str = ""


class Framed(BaseScreen[Result], ModalScreen[Result]):
    """A titled frame around `body`."""

    DEFAULT_CSS = """
    Framed {
        align: center middle;
        background: $background 60%;
        & > .dialog {
            width: 76; max-width: 100%; max-height: 100%; padding: 0 1; background: $background;
            border: round $accent; border-title-style: bold;
        }
    }
    """

    def __init__(self, heading: str) -> None:
        super().__init__()
        self.heading = heading

    def body(self) -> ComposeResult:
        raise NotImplementedError

    def compose(self) -> ComposeResult:
        with VerticalGroup(classes="dialog") as frame:
            frame.border_title = Content(self.heading)
            yield from self.body()
        yield SteadyFooter()


class Dialog(Framed[None]):
    """Esc, or a click beside it, closes it."""

    BINDINGS: ClassVar = [bind("escape,backspace", "close", say.BACK)]

    def action_close(self) -> None:
        if self.app.screen is self:
            self.dismiss()

    def on_click(self, event: events.Click) -> None:
        if event.widget is self:
            self.app.simulate_key("escape")

    def choose(self, choice: Choice) -> None:
        self.action_close()
        self.app.call_later(choice.then)

    def choose_by_key(self, event: events.Key, choices: Iterable[Choice]) -> None:
        if choice := next((choice for choice in choices if choice.key == pressed(event)), None):
            event.stop()
            self.choose(choice)


class Choices(OptionList):
    DEFAULT_CSS = "Choices { height: auto; max-height: 100%; scrollbar-size-vertical: 1; }"
    BINDINGS: ClassVar = [bind("enter", "select", say.CHOOSE)]


class Menu(Dialog):
    """A choice's key, a click, or the arrows and Enter close it and run the choice."""

    DEFAULT_CSS = "Menu .explanation { dock: top; max-height: 50vh; padding-bottom: 1; }"

    def __init__(self, heading: str, choices: Sequence[Choice], text: str = "", cursor: int = 0) -> None:
        super().__init__(heading)
        self.choices, self.text, self.cursor = choices, text, cursor

    def body(self) -> ComposeResult:
        if self.text:
            yield Static(self.text, markup=False, classes="explanation")
        options = Choices(*map(_option, self.choices), compact=True)
        options.highlighted = self.cursor
        yield options

    def on_key(self, event: events.Key) -> None:
        self.choose_by_key(event, self.choices)

    def on_option_list_option_selected(self, event: OptionList.OptionSelected) -> None:
        self.choose(self.choices[event.option_index])


def _option(choice: Choice) -> Content:
    # No colours: they would not give way to the highlight's.
    detail = (f"  {choice.detail}", "not bold dim") if choice.detail else ""
    return Content.assemble((f" {key_name(choice.key):1}  ", "bold"), choice.label, detail)


class Line(Input):
    """A field for one line."""

    DEFAULT_CSS = """
    Line { border: round $frame; padding: 0 1; &:focus { border: round $accent; background-tint: transparent; } }
    """
    BINDINGS: ClassVar = [bind("enter", "submit", say.DONE)]

    def __init__(self, text: str) -> None:
        super().__init__(text, max_length=LONGEST_LINE, select_on_focus=False)
        self.cursor_blink = False
        self.cursor_position = len(text)

    def on_paste(self, event: events.Paste) -> None:
        if keep_first_line(event, self):
            self.notify(say.ONLY_FIRST_LINE())


def keep_first_line(paste: events.Paste, field: Input) -> list[str]:
    """Cuts a paste down to what the field takes. Returns the other lines."""
    first, *others = [line for line in paste.text.split("\n") if line.strip()] or [""]
    paste.text = first[: LONGEST_LINE - len(field.value)]
    return others


class AskText(Dialog):
    """Asks for one line. `accept` returns a complaint to keep the question open, or None."""

    DEFAULT_CSS = "AskText .complaint { color: $bad; }"

    def __init__(self, heading: str, question: str, accept: Callable[[str], str | None], text: str = "") -> None:
        super().__init__(heading)
        self.question, self.accept, self.text = question, accept, text
        self.complaint = ""

    def body(self) -> ComposeResult:
        yield Static(self.question, markup=False)
        yield Line(self.text)
        yield Static(self.complaint, markup=False, classes="complaint")

    def on_key(self) -> None:
        self.query_one(".complaint", Static).update("")

    def on_input_submitted(self, event: Input.Submitted) -> None:
        # It closes first, so that `accept` may open another screen.
        self.action_close()
        self.app.call_later(self._answer, event.value)

    def _answer(self, text: str) -> None:
        if complaint := self.accept(text.strip()):
            again = AskText(self.heading, self.question, self.accept, text)
            again.complaint = complaint
            self.app.push_screen(again)


class Scroll(VerticalScroll):
    DEFAULT_CSS = "Scroll { scrollbar-size-vertical: 1; scrollbar-gutter: stable; }"
    BINDINGS: ClassVar = [
        bind("down", "scroll_down", say.SCROLL, display="↑↓"),
        bind("space", "page_down"),
    ]


class Page(Dialog):
    """Something to read: a widget, or a function that makes the rows for a width. Choices stand below it."""

    DEFAULT_CSS = """
    Page > .dialog { width: 110; }
    Page Scroll { height: auto; max-height: 100%; }
    Page .choices { dock: bottom; }
    """
    BINDINGS: ClassVar = [bind("enter,q", "close")]

    def __init__(
        self,
        heading: str,
        text: Widget | Callable[[int], Sequence[Row]],
        choices: Sequence[Choice] = (),
        at_end: bool = False,
    ) -> None:
        super().__init__(heading)
        self.text = text if isinstance(text, Widget) else Rows(text)
        self.choices, self.at_end = choices, at_end

    def on_mount(self) -> None:
        if self.at_end:
            self.query_one(Scroll).scroll_end(animate=False)

    def body(self) -> ComposeResult:
        yield Scroll(self.text)
        if self.choices:
            row = [
                span
                for key, label, _, _ in self.choices
                for span in (Span(key_name(key), KEY, key), Span(f" {label}", "", key), Span("   "))
            ]
            yield Static(content([row]), classes="choices")

    def on_key(self, event: events.Key) -> None:
        self.choose_by_key(event, self.choices)
