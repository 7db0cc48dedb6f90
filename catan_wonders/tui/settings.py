"""The house rules, in groups."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial

from catan_wonders.kit import phrases
from catan_wonders.kit.screen.dialogs import Choice, Menu, clicked, highlighted, moved
from catan_wonders.kit.screen.mode import CANCEL, Mode
from catan_wonders.kit.screen.rows import Hint, Row, Span, box, clickable, padded, paragraph, window
from catan_wonders.model.settings import CHOICES, Settings
from catan_wonders.play import Draft
from catan_wonders.play.games import suggested_target
from catan_wonders.text import terms
from catan_wonders.text.rulebook import RULES, SETTING_GROUPS, SETTINGS
from catan_wonders.text.screen import setup, table
from catan_wonders.tui.keys import DIGITS
from catan_wonders.tui.panes.layout import heading

_STEPS = {"right": 1, " ": 1, "+": 1, "left": -1, "-": -1}
_ABOUT = 4  # rows for the chosen setting's rule


def differences(old: Settings, new: Settings) -> tuple[tuple[str, str], ...]:
    return tuple((name, new.value(name)) for name in CHOICES if new.value(name) != old.value(name))


class SettingsPage(Mode):
    def __init__(self, settings: Settings, then: Callable[[Settings], object], name: str = "target") -> None:
        self.settings, self.then = settings, then
        self.names = [name for _, names in SETTING_GROUPS for name in names]
        self.cursor = self.names.index(name)
        self._typed = ""

    @staticmethod
    def of_game(settings: Settings, go: Callable[[Draft], None], name: str = "target") -> SettingsPage:
        """Each change becomes an entry."""

        def enter(new: Settings) -> None:
            if new != settings:
                go(Draft("settings", answers=differences(settings, new)))

        return SettingsPage(settings, enter, name)

    def press(self, key: str) -> None:
        typed, self._typed = self._typed, ""
        if (row := clicked(key)) is not None:
            self.cursor, key = row, " "
        self.cursor = moved(self.cursor, key, len(self.names))
        name = self.names[self.cursor]
        values = CHOICES[name]
        if key in _STEPS:
            self._set(name, values[(values.index(self.settings.value(name)) + _STEPS[key]) % len(values)])
        elif key in DIGITS:
            self._typed = typed + key if any(value.startswith(typed + key) for value in values) else key
            if self._typed in values:
                self._set(name, self._typed)
        elif key == "enter" or key in CANCEL:
            self.close()
            if key == "enter":
                self.then(self.settings)

    def _set(self, name: str, value: str) -> None:
        self.settings = self.settings.with_value(name, value)
        if name == "wonders" and (target := suggested_target(self.settings)):
            targets = enumerate((target, self.settings.target), 1)
            choices = [Choice(str(key), table.PLAY_TO(n=n), partial(self._set, "target", str(n))) for key, n in targets]
            self.stack.push(Menu(SETTINGS["target"].label(), choices, table.PLAIN_CATAN()))

    def _row(self, name: str, labels: int, width: int) -> Row:
        index, value = self.names.index(name), self.settings.value(name)
        shown = Span(f"● {terms.setting_value(name, value)}", "bold $accent")
        if value == Settings().value(name):
            shown = Span(f"  {terms.setting_value(name, value)}")
        row = clickable([Span(f" {padded(SETTINGS[name].label(), labels)} "), shown], f"@{index}")
        return highlighted(row, width) if index == self.cursor else row

    def draw(self, width: int, height: int) -> list[Row]:
        chosen = self.names[self.cursor]
        about = next((rule.text() for rule in RULES.values() if rule.setting == chosen), "")
        labels = min(width // 2, max(len(words.label()) for words in SETTINGS.values()))
        rows: list[Row] = []
        at = 0
        for title, names in SETTING_GROUPS:
            rows.append(heading(title(), width - 4))
            at = len(rows) + names.index(chosen) if chosen in names else at
            rows += [self._row(name, labels, width - 4) for name in names]
        shown = [rows[index] for index in window(len(rows), at, height - 3 - _ABOUT)]
        hints = [Hint("right", setup.CHANGE_VALUE())]
        if chosen == "target":
            hints.append(Hint("0–9", table.TYPE_THE_TARGET()))
        hints += [Hint("enter", phrases.DONE()), Hint("escape", phrases.BACK())]
        return box(table.HOUSE_RULES(), [*shown, [], *paragraph(about, width - 4, "$dim")], hints, width, height)
