"""The house rules, in groups."""

from collections.abc import Iterator
from functools import partial
from typing import ClassVar

from textual import events
from textual.app import ComposeResult
from textual.content import Content
from textual.widgets import OptionList, Static
from textual.widgets.option_list import Option

from catan_wonders.kit import phrases
from catan_wonders.kit.terminal.dialogs import Choice, Framed, Menu
from catan_wonders.kit.terminal.keys import bind
from catan_wonders.model.settings import CHOICES, Settings
from catan_wonders.play.setup import house_rules
from catan_wonders.text import setup as words
from catan_wonders.text import terms
from catan_wonders.text.rulebook import SETTING_GROUPS, SETTINGS
from catan_wonders.text.screen import new_game as say

Changes = tuple[tuple[str, str], ...]


class _Rules(OptionList):
    BINDINGS: ClassVar = [
        bind("right,space,plus", "screen.step(1)", say.CHANGE_VALUE),
        bind("left,minus", "screen.step(-1)"),
        bind("enter", "screen.done", phrases.DONE),
    ]


class HouseRulesScreen(Framed[Changes | None]):
    """Dismisses with the names and values of what was changed, if anything was."""

    DEFAULT_CSS = """
    HouseRulesScreen {
        & > .dialog { width: 100; height: 1fr; max-height: 38; }
        _Rules { height: 1fr; text-wrap: nowrap; text-overflow: ellipsis; scrollbar-size-vertical: 1; }
        .about { height: 5; padding-top: 1; color: $dim; }
    }
    """
    BINDINGS: ClassVar = [bind("escape,backspace", "dismiss", phrases.BACK)]

    def __init__(self, settings: Settings, book_target: int, name: str = "target") -> None:
        super().__init__(words.HOUSE_RULES())
        self.before = self.settings = settings
        self.book_target, self.chosen = book_target, name
        self._typed = ""

    def body(self) -> ComposeResult:
        rules = _Rules(*self._options(), compact=True)
        rules.highlighted = rules.get_option_index(self.chosen)
        yield rules
        yield Static(markup=False, classes="about")

    def _options(self) -> Iterator[Option]:
        for title, names in SETTING_GROUPS:
            yield Option(Content.styled(title(), "italic"), disabled=True)
            yield from (Option(self._row(name), id=name) for name in names)

    def _row(self, name: str) -> Content:
        width = max(len(setting.label()) for setting in SETTINGS.values())
        value = self.settings.value(name)
        shown = terms.setting_value(name, value)
        mark = (f"  {shown}", "") if value == Settings().value(name) else (f"● {shown}", "bold")
        return Content.assemble(f" {SETTINGS[name].label():{width}} ", mark)

    def on_option_list_option_highlighted(self, event: OptionList.OptionHighlighted) -> None:
        self.chosen, self._typed = event.option_id or "", ""
        hint = f" {say.TYPE_THE_TARGET()}" if self.chosen == "target" else ""
        self.query_one(".about", Static).update(house_rules.about(self.chosen) + hint)

    def on_option_list_option_selected(self, event: OptionList.OptionSelected) -> None:
        self.chosen = event.option_id or ""
        self.action_step(1)

    def on_key(self, event: events.Key) -> None:
        typed, self._typed = self._typed, ""
        if event.key.isdecimal():
            values = CHOICES[self.chosen]
            goes_on = any(value.startswith(typed + event.key) for value in values)
            self._typed = typed + event.key if goes_on else event.key
            if self._typed in values:
                self._set(self.chosen, self._typed)

    def action_step(self, step: int) -> None:
        values = CHOICES[self.chosen]
        self._set(self.chosen, values[(values.index(self.settings.value(self.chosen)) + step) % len(values)])

    def _set(self, name: str, value: str) -> None:
        before, self.settings = self.settings, self.settings.with_value(name, value)
        self.query_one(_Rules).replace_option_prompt(name, self._row(name))
        if book := house_rules.offered_target(before, self.settings, self.book_target):
            targets = enumerate((book, self.settings.target), 1)
            choices = [Choice(str(key), words.PLAY_TO(n=n), partial(self._set, "target", str(n))) for key, n in targets]
            self.app.push_screen(Menu(SETTINGS["target"].label(), choices, words.BOOK_TARGET(n=book)))

    def action_done(self) -> None:
        self.dismiss(house_rules.differences(self.before, self.settings) or None)
