"""Names and colours, in seating order."""

from dataclasses import dataclass
from typing import ClassVar

from textual import events
from textual.app import ComposeResult
from textual.containers import HorizontalGroup, VerticalGroup
from textual.content import Content
from textual.message import Message
from textual.timer import Timer
from textual.widgets import Input, Static

from catan_wonders.kit.colours import badge
from catan_wonders.kit.names import COLOURS, MAX_NAME
from catan_wonders.kit.terminal.keys import bind
from catan_wonders.model.state import MAX_PLAYERS
from catan_wonders.play.setup import chairs as seating
from catan_wonders.play.setup.chairs import Chair, Chairs
from catan_wonders.text.screen import new_game as say

PHONES_KEY = "Q"
PAUSE = 1.0  # seconds after which a lone Q is not the beginning of a name


class Name(Input):
    """The keys that move within a field are the form's, since a name is short."""

    BINDINGS: ClassVar = [
        bind("enter", "go_on", say.GO_ON),
        bind("enter", "step(1)", say.NEXT_NAME),
        bind("right", "recolour(1)", say.COLOUR, display="←→"),
        bind("left", "recolour(-1)"),
        bind("down,tab", "step(1)"),
        bind("up,shift+tab", "step(-1)"),
        bind("delete", "unseat", say.REMOVE),
        bind("pagedown", "reseat(1)", say.REORDER),
        bind("pageup", "reseat(-1)"),
        bind("f2", "phones", say.PHONES, display=PHONES_KEY),
        bind("ctrl+o", "saved_games", say.SAVED_GAMES),
    ]

    def __init__(self, form: "PlayersForm", row: int) -> None:
        super().__init__(max_length=MAX_NAME, compact=True)
        self.form, self.row, self.cursor_blink = form, row, False

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        is_spare, is_new_game = self.row >= len(self.form.chairs), self.form.is_new_game
        match action:
            case "go_on":
                return is_spare or not is_new_game
            case "unseat" | "reseat":
                return not is_spare
            case "phones" | "saved_games":
                return is_new_game
        return True

    def action_go_on(self) -> None:
        if self.form.is_new_game and self.value == PHONES_KEY:
            self.form.show_phones()
        else:
            self.post_message(PlayersForm.Done())

    def action_step(self, step: int) -> None:
        self.form.go_to((self.row + step) % (len(self.form.chairs) + 1))

    def action_recolour(self, step: int) -> None:
        self.form.recolour(self.row, step)

    def action_unseat(self) -> None:
        self.form.change(seating.removed(self.form.chairs, self.form.chairs[self.row]), self.row)

    def action_reseat(self, step: int) -> None:
        chairs = self.form.chairs
        row = max(0, min(len(chairs) - 1, self.row + step))
        self.form.change(seating.moved(chairs, chairs[self.row], row), row)

    def action_phones(self) -> None:
        self.form.show_phones()

    async def action_saved_games(self) -> None:
        await self.app.run_action("saved_games")

    def on_paste(self, event: events.Paste) -> None:
        event.prevent_default().stop()
        self.form.paste(self.row, [line.strip() for line in event.text.split("\n") if line.strip()])


class PlayersForm(VerticalGroup):
    """One row for each chair, and an empty one below them."""

    DEFAULT_CSS = """
    PlayersForm {
        width: 60; height: 9;
        .colour { width: 11; padding-right: 1; }
        .mark { width: 2; color: $accent; }
        Name { width: 1fr; background: $background; text-style: bold; &:focus { background: $panel; } }
        Name > .input--placeholder { color: $dim; text-style: not bold; }
        .complaint { color: $bad; }
    }
    """

    @dataclass
    class Changed(Message):
        chairs: Chairs

    class Done(Message):
        pass

    def __init__(self, chairs: Chairs, is_new_game: bool) -> None:
        super().__init__()
        self.chairs, self.is_new_game = chairs, is_new_game
        self.names = [Name(self, row) for row in range(MAX_PLAYERS + 1)]
        self.row = len(chairs) if is_new_game else 0
        self._spare_colour = ""
        self._waiting: Timer | None = None

    def compose(self) -> ComposeResult:
        for name in self.names:
            yield HorizontalGroup(Static(classes="mark"), Static(classes="colour"), name)
        yield Static(markup=False, classes="complaint")

    def on_mount(self) -> None:
        self.go_to(self.row)

    def complain(self, text: str) -> None:
        self.query_one(".complaint", Static).update(text)

    def follow(self, chairs: Chairs) -> None:
        """Phones have changed them. The cursor stays with its chair."""
        if chairs != self.chairs:
            here = [chair.id for chair in self.chairs[self.row : self.row + 1]]
            self.chairs = chairs
            self.go_to(next((row for row, chair in enumerate(chairs) if chair.id in here), len(chairs)))

    def change(self, chairs: Chairs, row: int) -> None:
        self.chairs = chairs
        self.post_message(self.Changed(chairs))
        self.go_to(min(row, len(chairs)))

    def go_to(self, row: int) -> None:
        self.row = row
        self.show()
        self.screen.set_focus(self.names[row])

    def show(self) -> None:
        self.complain("")
        for row, (name, line) in enumerate(zip(self.names, self.query(HorizontalGroup), strict=True)):
            chair = self._chair_in(row)
            line.display = row <= len(self.chairs)
            if name.value != chair.name and not (self._waiting and row == self.row):
                with name.prevent(Input.Changed):
                    name.value, name.cursor_position = chair.name, len(chair.name)
            name.placeholder = self._placeholder(row)
            style = badge(chair.colour) if row == self.row or row < len(self.chairs) else "$dim"
            colour = Content.styled(f"{COLOURS[chair.colour]():^10}", style) if row < MAX_PLAYERS else ""
            line.query_one(".colour", Static).update(colour)
            line.query_one(".mark", Static).update("▶" if row == self.row else "")
        self.refresh_bindings()

    def _placeholder(self, row: int) -> str:
        if row >= MAX_PLAYERS:
            return say.ALL_SEATED()
        return say.EMPTY_SEAT() if row >= max(2, len(self.chairs)) else say.NAME()

    def _chair_in(self, row: int) -> Chair:
        if row < len(self.chairs):
            return self.chairs[row]
        free = seating.free_colours(self.chairs)
        return Chair(-1, "", self._spare_colour if self._spare_colour in free else free[0])

    def recolour(self, row: int, step: int) -> None:
        """In a new game, those who have had their pick keep it."""
        is_spare = row >= len(self.chairs)
        barred = [chair.colour for chair in self.chairs[:row]] if self.is_new_game or is_spare else []
        colours, chair = [colour for colour in COLOURS if colour not in barred], self._chair_in(row)
        colour = colours[(colours.index(chair.colour) + step) % len(colours)]
        if is_spare:
            self._spare_colour = colour
            self.go_to(row)
        else:
            self.change(seating.recoloured(self.chairs, chair, colour), row)

    def paste(self, row: int, names: list[str]) -> None:
        """One name a line. It never leaves the form."""
        if len(names) == 1:
            field = self.names[row]
            field.replace(names[0][: MAX_NAME - len(field.value) + len(field.selected_text)], *field.selection)
            return
        for number, name in enumerate(names[: MAX_PLAYERS - row]):
            self._set_name(row + number, name[:MAX_NAME])

    def _set_name(self, row: int, name: str) -> None:
        if row < len(self.chairs):
            self.change(seating.renamed(self.chairs, self.chairs[row], name), row)
        elif name and row < MAX_PLAYERS:
            self.change(seating.added(self.chairs, name, self._chair_in(row).colour), row)
        else:
            self.show()

    def on_input_changed(self, event: Input.Changed) -> None:
        event.stop()
        if event.input is not self.names[self.row] or event.value != event.input.value:
            return
        self._stop_waiting()
        if self.is_new_game and event.value == PHONES_KEY and self.row >= len(self.chairs):
            self._waiting = self.set_timer(PAUSE, self.show_phones)
            self.query_one(".complaint", Static).update(Content.styled(say.Q_OR_NAME(), "$accent"))
        elif event.value != self._chair_in(self.row).name:
            self._set_name(self.row, event.value)

    def _stop_waiting(self) -> None:
        if self._waiting:
            self._waiting.stop()
        self._waiting = None

    def show_phones(self) -> None:
        self._stop_waiting()
        self.show()
        self.app.call_later(self.app.run_action, "phones")

    def on_descendant_focus(self, event: events.DescendantFocus) -> None:
        if isinstance(event.widget, Name) and event.widget.has_focus and event.widget.row != self.row:
            self.go_to(event.widget.row)

    def on_click(self, event: events.Click) -> None:
        if event.widget and event.widget.has_class("colour"):
            self.recolour(list(self.query(".colour")).index(event.widget), 1)
