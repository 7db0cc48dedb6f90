"""Who plays: a name for each seat, and whether a person or the computer sits there."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import ClassVar, Literal

from textual import events
from textual.app import ComposeResult
from textual.containers import Container, HorizontalGroup, VerticalGroup
from textual.message import Message
from textual.widgets import Input, Static

from catan_wonders.great_wall.games import Player
from catan_wonders.great_wall.material import DECK, MOST_PLAYERS, VALUES, Level
from catan_wonders.great_wall.screen import pages
from catan_wonders.great_wall.screen.faces import FULL_WIDTH, Face, blank, card_rows
from catan_wonders.great_wall.text import setup as say
from catan_wonders.great_wall.text import table
from catan_wonders.kit.colours import badge
from catan_wonders.kit.errors import Problem
from catan_wonders.kit.names import COLOURS, MAX_NAME, check_names
from catan_wonders.kit.phrases import BACK, NEW_GAME, PLAYER_COUNT
from catan_wonders.kit.rows import KEY, Row, Span, beside
from catan_wonders.kit.terminal.dialogs import Choice, Menu
from catan_wonders.kit.terminal.keys import bind
from catan_wonders.kit.terminal.looks import content
from catan_wonders.kit.terminal.screens import BaseScreen, SteadyFooter

_Kind = Level | Literal["person", "nobody"]
_KINDS: tuple[_Kind, ...] = ("person", "greedy", "searching", "nobody")
_DYNASTIES = ("Ming", "Qin", "Han", "Tang", "Yuan")


class Name(Input):
    """It is selected when it gets the focus, so the first letter typed replaces it."""

    BINDINGS: ClassVar = [
        bind("enter", "submit", say.START),
        bind("down", "app.focus_next", say.SEAT, display="↑↓"),
        bind("up", "app.focus_previous"),
        bind("right", "screen.change_kind(1)", say.KIND, display="←→"),
        bind("left", "screen.change_kind(-1)"),
    ]

    class ListPasted(Message):
        def __init__(self, names: list[str]) -> None:
            super().__init__()
            self.names = names

    def check_consume_key(self, key: str, character: str | None) -> bool:
        return character != "?" and super().check_consume_key(key, character)

    def on_paste(self, event: events.Paste) -> None:
        names = [line.strip()[:MAX_NAME] for line in event.text.split("\n") if line.strip()]
        event.text = "".join(names[:1])
        if len(names) > 1:
            event.prevent_default()
            self.post_message(self.ListPasted(names))


class Chair(HorizontalGroup):
    def __init__(self, name: str, kind: _Kind) -> None:
        super().__init__()
        self.kind = kind
        self.field = Name(name, max_length=MAX_NAME, compact=True)
        self.field.cursor_blink = False

    def compose(self) -> ComposeResult:
        yield Static(classes="number")
        yield self.field
        yield Static(classes="kind")

    def show(self, place: int) -> None:
        """`place` counts the seats before it that are taken."""
        is_empty = self.kind == "nobody"
        number = Span(" · ", "$dim") if is_empty else Span(f" {place + 1} ", badge(list(COLOURS)[place]))
        arrows = KEY if self.screen.focused is self.field else "$frame"
        words = Span(say.KINDS[self.kind]().center(19), "$dim" if is_empty else "bold", "f2")
        self.set_class(is_empty, "empty")
        self.query_one(".number", Static).update(content([[number]]))
        kind = [Span(" ◀ ", arrows, "left"), words, Span(" ▶ ", arrows, "right")]
        self.query_one(".kind", Static).update(content([kind]))

    def on_mouse_down(self) -> None:
        self.screen.set_focus(self.field)

    def on_input_changed(self, event: Input.Changed) -> None:
        if self.kind == "nobody" and event.value and self.screen.focused is self.field:
            self.kind = "person"


class SetupScreen(BaseScreen[None]):
    VERTICAL_BREAKPOINTS = [(0, "low"), (24, "high")]  # noqa: RUF012 (Textual declares it so)
    BINDINGS: ClassVar = [
        bind("question_mark", "rules", say.RULES, priority=True),
        bind("f1", "rules"),
        bind("f2", "choose_kind"),
        bind("escape", "dismiss", BACK),
    ]

    def __init__(self, begin: Callable[[list[Player]], None], last: Sequence[Player] = ()) -> None:
        super().__init__()
        self._begin = begin
        self._players = list(last) or [(say.FIRST_NAME(), None), ("Qin", "greedy")]

    def compose(self) -> ComposeResult:
        spare = [name for name in _DYNASTIES if name not in dict(self._players)]
        with Container(id="frame") as frame, VerticalGroup(id="form"):
            frame.border_title = NEW_GAME()
            yield Static(content(_cards()), id="cards")
            yield Static(table.TITLE(), id="title", classes="line")
            yield Static(say.BYLINE(), id="byline", classes="line")
            yield Static(say.WHO(), id="who", classes="line")
            yield from (Chair(name, level or "person") for name, level in self._players)
            yield from (Chair(name, "nobody") for name in spare[: MOST_PLAYERS - len(self._players)])
            yield Static(id="note", classes="line", markup=False)
        yield SteadyFooter()

    @property
    def _chairs(self) -> list[Chair]:
        return list(self.query(Chair))

    @property
    def _chair(self) -> Chair:
        return next((chair for chair in self._chairs if self.focused is chair.field), self._chairs[0])

    def _show(self, complaint: str = "") -> None:
        chairs = self._chairs
        for seat, chair in enumerate(chairs):
            chair.show(sum(other.kind != "nobody" for other in chairs[:seat]))
        note = self.query_one("#note", Static)
        note.update(complaint or say.ABOUT[self._chair.kind]())
        note.set_class(bool(complaint), "complaint")

    def on_mount(self) -> None:
        self._show()

    def on_descendant_focus(self) -> None:
        self._show()

    def on_input_changed(self) -> None:
        self._show()

    def action_rules(self) -> None:
        self.app.push_screen(pages.rules())

    def action_change_kind(self, step: int) -> None:
        self._set_kind(self._chair, _KINDS[(_KINDS.index(self._chair.kind) + step) % len(_KINDS)])

    def action_choose_kind(self) -> None:
        chair = self._chair
        choices = [
            Choice(str(number), say.KINDS[kind](), partial(self._set_kind, chair, kind))
            for number, kind in enumerate(_KINDS, 1)
        ]
        self.app.push_screen(Menu(chair.field.value, choices, cursor=_KINDS.index(chair.kind)))

    def _set_kind(self, chair: Chair, kind: _Kind) -> None:
        chair.kind = kind
        self._show()

    def on_name_list_pasted(self, pasted: Name.ListPasted) -> None:
        """Each line is a name, from the cursor's seat on. A paste never starts the game."""
        chairs = self._chairs[self._chairs.index(self._chair) :]
        with self.prevent(Input.Changed):
            for chair, name in zip(chairs, pasted.names, strict=False):
                chair.field.value, chair.kind = name, "person"
        left_over = len(pasted.names) - len(chairs)
        self._show(say.NO_MORE_SEATS(left_over) if left_over > 0 else "")

    def on_input_submitted(self) -> None:
        players: list[Player] = [
            (chair.field.value.strip(), None if chair.kind == "person" else chair.kind)
            for chair in self._chairs
            if chair.kind != "nobody"
        ]
        try:
            if len(players) < 2:
                raise Problem("syntax", PLAYER_COUNT(most=MOST_PLAYERS, found=len(players)))
            check_names([name for name, _ in players])
        except Problem as problem:
            self._show(problem.message)
        else:
            self.app.call_later(self._begin, players)


def _cards() -> list[Row]:
    colours = ("red", "blue", "white", "orange", "green", "red", "blue")
    faces = (Face(card, colour, " ", str(VALUES[card])) for card, colour in zip(DECK, colours, strict=True))
    return beside(*[block for face in faces for block in (card_rows(face, FULL_WIDTH, 4), blank(1, 4))][:-1])
