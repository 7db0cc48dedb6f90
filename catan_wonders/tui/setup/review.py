"""Does this match your table? The board, what looks wrong, and what it takes to lay it."""

from functools import partial
from typing import ClassVar

from textual.app import ComposeResult
from textual.containers import Horizontal, Vertical, VerticalScroll
from textual.content import Content
from textual.widgets import Static

from catan_wonders.kit.errors import Problem
from catan_wonders.kit.terminal.dialogs import AskText, Choice, Menu, Page
from catan_wonders.kit.terminal.keys import bind
from catan_wonders.kit.terminal.lines import Lines
from catan_wonders.maps.catalogue import NameTaken
from catan_wonders.play import Table
from catan_wonders.play.setup import Question, Setup, house_rules, review, with_house_rules
from catan_wonders.text import setup as words
from catan_wonders.text.screen import new_game as say
from catan_wonders.tui.content import BAD, GOOD, STRONG
from catan_wonders.tui.map.scene import Scene
from catan_wonders.tui.map.widget import PANNING, TurningMap
from catan_wonders.tui.screens.export import plan_screen
from catan_wonders.tui.setup.house_rules import Changes, HouseRulesScreen
from catan_wonders.tui.setup.parts import Chosen, key_list, what_to_lay

_KEYS = {
    **{"start": "enter", "desert": "d", "colours": "k", "starter": "w", "players": "n"},
    **{"mend": "e", "tiles": "t", "chips": "c", "harbours": "a", "deal": "r"},
}
_STYLES = {"good": GOOD, "note": "", "warning": BAD}


class Review(Vertical, can_focus=True):
    DEFAULT_CSS = """
    Review {
        .side { width: 30%; min-width: 28; max-width: 50; padding-left: 1; scrollbar-size-vertical: 1; }
        #offers { padding: 0 1; }
    }
    """
    BINDINGS: ClassVar = [
        *(bind(key, f"answer('{id}')") for id, key in _KEYS.items()),
        bind("o", "differs"),
        bind("h", "house_rules", say.HOUSE_RULES),
        bind("z", "turn", say.TURN),
        bind("p", "print", say.PRINT),
        bind("s", "save", say.SAVE),
        bind("i", "details", say.DETAILS),
        *PANNING,
    ]

    def __init__(self, table: Table, setup: Setup, question: Question) -> None:
        super().__init__()
        self.table, self.setup, self.question = table, setup, question
        self.map = TurningMap(table.preferences)

    def compose(self) -> ComposeResult:
        yield Horizontal(self.map, VerticalScroll(Static(id="remarks"), classes="side", can_focus=False))
        yield Lines(id="offers")

    def on_mount(self) -> None:
        self.follow(self.setup, self.question)
        self.screen.set_focus(self)

    def follow(self, setup: Setup, question: Question) -> None:
        self.setup, self.question = setup, question
        desert = [option.hex for option in question.options if option.hex]
        self.map.show(Scene(setup.header.board, marks=dict.fromkeys(desert, _KEYS["desert"])))
        self.query_one("#remarks", Static).update(self._details())
        offers = [(_KEYS[option.id], option.label) for option in question.options]
        offers.insert(1, ("o", words.OURS_DIFFERS()))
        self.query_one(Lines).word(partial(key_list, offers))

    def _details(self) -> Content:
        parts = [Content.styled(text, _STYLES[kind]) for text, kind in review.remarks(self.setup)]
        if rules := house_rules.in_words(self.setup.settings):
            parts += [Content.styled(f"\n{words.HOUSE_RULES()}", STRONG), *map(Content, rules)]
        return Content("\n").join([*parts, Content(), what_to_lay(self.setup.header.board)])

    def action_answer(self, id: str) -> None:
        if self.question.option(id):
            self.post_message(Chosen(id, self.question.stamp))

    def action_differs(self) -> None:
        choices = [
            Choice(_KEYS[way.id], way.label, partial(self.post_message, Chosen(way.id, self.question.stamp)))
            for way in self.question.differences
        ]
        self.app.push_screen(Menu(words.OURS_DIFFERS(), choices, say.RULES_STAY()))

    def action_house_rules(self) -> None:
        def change(changes: Changes | None) -> None:
            if changes and self.table.setup:
                self.table.change_setup(with_house_rules(self.table.setup, dict(changes)))

        self.app.push_screen(HouseRulesScreen(self.setup.settings, review.book_target(self.setup)), change)

    def action_turn(self) -> None:
        self.map.turn()

    def action_pan(self, direction: str) -> None:
        self.map.pan(direction)

    def action_print(self) -> None:
        self.app.push_screen(plan_screen(self.setup.header))

    def action_details(self) -> None:
        self.app.push_screen(Page(words.MATCHES(), Static(self._details())))

    def action_save(self) -> None:
        self.app.push_screen(AskText(say.SAVE_MAP(), say.MAP_NAME(), self._save))

    def _save(self, name: str) -> str | None:
        try:
            review.save(self.setup, name)
        except NameTaken as problem:
            replacing = Choice("r", say.REPLACE(), partial(self._replace, name))
            self.app.push_screen(Menu(say.SAVE_MAP(), [replacing], problem.message))
        except Problem as problem:
            return problem.message
        else:
            self.notify(words.MAP_SAVED(name=name))
        return None

    def _replace(self, name: str) -> None:
        try:
            review.save(self.setup, name, replacing=True)
        except Problem as problem:
            self.notify(problem.message, severity="error")
        else:
            self.notify(words.MAP_SAVED(name=name))
