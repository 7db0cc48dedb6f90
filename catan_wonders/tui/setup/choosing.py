"""A question as a list, with a picture of what is highlighted beside it."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from textual import events
from textual.app import ComposeResult
from textual.containers import Horizontal, Vertical
from textual.content import Content
from textual.widgets import OptionList, Static
from textual.widgets.option_list import Option as Item

from catan_wonders.board.layout import Board
from catan_wonders.board.places import Hex, Place
from catan_wonders.kit.terminal.dialogs import Choices
from catan_wonders.kit.terminal.keys import pressed
from catan_wonders.play.setup import Option, Question, Setup
from catan_wonders.text import setup as words
from catan_wonders.text.screen import new_game as say
from catan_wonders.tui.content import DIM, STRONG, named
from catan_wonders.tui.keys import LETTERS, player_keys
from catan_wonders.tui.map.scene import Scene
from catan_wonders.tui.map.widget import BoardMap
from catan_wonders.tui.setup.parts import Chosen

DRAW, FILE = "draw", "file"  # only the laptop has these
_BOARD_KEYS = {"last": "l", "base": "b", "fair": "r", DRAW: "d", FILE: "f"}
_OFF_KEY = "-"


class Entry(NamedTuple):
    id: str
    key: str
    label: str | Content
    group: str = ""
    about: Content = Content()
    scene: Scene | None = None
    hex: Hex | None = None


def entries_of(question: Question, setup: Setup) -> list[Entry]:
    if question.step == "starter":
        keys = player_keys(setup.seats, counts_cards=setup.last is not None and setup.last.settings.hands)
        return [
            Entry(option.id, keys[player], named(setup.seats, player, 28))
            for player, option in enumerate(question.options)
        ]
    if setup.plan and question.step == "robber":
        return list(_hexes(question.options, setup.plan.board))
    return list(_boards(question))


def _hexes(options: Sequence[Option], board: Board) -> Iterator[Entry]:
    keys = dict(zip((option.hex for option in options if option.hex), LETTERS, strict=False))
    marks: dict[Place, str] = dict(keys.items())
    for option in options:
        key = keys.get(option.hex, "") if option.hex else _OFF_KEY
        scene = Scene(board, lit=[option.hex] if option.hex else [], marks=marks)
        yield Entry(option.id, key, option.label, scene=scene, hex=option.hex)


def _boards(question: Question) -> Iterator[Entry]:
    """The scenarios have the digits, so each keeps its key whatever else is in the list."""
    free = iter([*"123456789", *(letter for letter in LETTERS if letter not in _BOARD_KEYS.values())])
    for offer in filter(None, (option.offer for option in question.options)):
        about = Content.assemble((offer.title, STRONG), (f"  {offer.remark}\n", DIM), offer.about)
        label = Content.assemble(
            offer.title, (f" ({len(offer.board.tiles)})" if offer.group == "frames" else "", "dim")
        )
        key = _BOARD_KEYS.get(offer.id) or next(free, "")
        yield Entry(offer.id, key, label, words.GROUPS[offer.group](), about, Scene(offer.board))
    if question.step == "board":
        for id, title, remark in ((DRAW, say.DRAW, say.DRAW_ABOUT), (FILE, say.FROM_FILE, say.FILE_ABOUT)):
            about = Content.assemble((f"{title()}\n", STRONG), remark())
            yield Entry(id, _BOARD_KEYS[id], title(), say.ANY_OTHER(), about)


class Choosing(Horizontal):
    DEFAULT_CSS = """
    Choosing {
        & > Choices { width: 36; height: 100%; border: none; padding: 0; text-wrap: nowrap; text-overflow: ellipsis; }
        .about { height: auto; min-height: 3; padding: 0 1; }
        &.alone { align-horizontal: center; padding-top: 2; & > Vertical { display: none; } }
    }
    """

    def __init__(self, entries: Sequence[Entry], note: str, rotation: int) -> None:
        super().__init__(classes="" if any(entry.scene for entry in entries) else "alone")
        self.entries, self.note = {entry.id: entry for entry in entries}, note
        self.map = BoardMap(rotation=rotation)

    def compose(self) -> ComposeResult:
        yield Choices(*self._items(), compact=True)
        yield Vertical(self.map, Static(classes="about"))

    def _items(self) -> Iterator[Item]:
        group = ""
        for entry in self.entries.values():
            if entry.group != group:
                group = entry.group
                yield Item(Content.styled(f" {group}", "italic"), disabled=True)
            yield Item(Content.assemble((f" {entry.key:1}  ", "bold"), entry.label), id=entry.id)

    def on_mount(self) -> None:
        choices = self.query_one(Choices)
        choices.action_first()
        self.screen.set_focus(choices)

    def on_option_list_option_highlighted(self, event: OptionList.OptionHighlighted) -> None:
        entry = self.entries[event.option_id or ""]
        self.map.visible = entry.scene is not None
        if entry.scene:
            self.map.show(entry.scene)
        lines = [line for line in (Content.styled(self.note, "$accent"), entry.about) if line]
        self.query_one(".about", Static).update(Content("\n").join(lines))

    def on_option_list_option_selected(self, event: OptionList.OptionSelected) -> None:
        self.post_message(Chosen(event.option_id or ""))

    def on_key(self, event: events.Key) -> None:
        if entry := next((entry for entry in self.entries.values() if entry.key == pressed(event)), None):
            event.stop()
            self.post_message(Chosen(entry.id))

    def on_board_map_clicked(self, event: BoardMap.Clicked) -> None:
        if entry := next((entry for entry in self.entries.values() if entry.hex and entry.hex == event.hex), None):
            self.post_message(Chosen(entry.id))
