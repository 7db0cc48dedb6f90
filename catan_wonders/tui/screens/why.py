"""The rules behind a call or a refusal, and the settings that change them."""

from collections.abc import Callable, Sequence
from functools import partial

from textual import events
from textual.content import Content
from textual.widgets import Static

from catan_wonders.kit.terminal.dialogs import Choice, Menu, Page
from catan_wonders.play import Draft
from catan_wonders.play.why import Reason
from catan_wonders.text.rulebook import SETTINGS
from catan_wonders.text.screen import table as say
from catan_wonders.tui.content import DIM, KEY, pressing
from catan_wonders.tui.screens.rules import rule, with_what_a_ruling_is

_DIGITS = "123456789"


class WhyScreen(Page):
    def __init__(self, reasons: Sequence[Reason], change: Callable[[Draft | str], object] | None) -> None:
        """`change` gets the draft that changes a setting, or the name of one that has too many values for a menu."""
        settings = {reason.setting: reason for reason in reasons if reason.setting}
        keys = dict(zip(settings, _DIGITS, strict=False)) if change else {}
        text = with_what_a_ruling_is((_told(one, keys) for one in reasons), [one.source for one in reasons])
        every_rule = Choice("r", say.ALL_RULES(), lambda: self.app.run_action("rules"))
        super().__init__(say.WHY(), Static(text or Content(say.NOTHING_TO_EXPLAIN())), [every_rule])
        self._change = change
        self._changes = [Choice(key, "", partial(self._offer, settings[name])) for name, key in keys.items()]

    def on_key(self, event: events.Key) -> None:
        self.choose_by_key(event, self._changes)

    def _offer(self, reason: Reason) -> None:
        assert self._change and reason.setting
        changes = zip(_DIGITS, reason.changes, strict=False)
        choices = [Choice(key, value, partial(self._change, draft), when) for key, (value, when, draft) in changes]
        if choices:
            self.app.push_screen(Menu(SETTINGS[reason.setting].label(), choices))
        else:
            self._change(reason.setting)


def _told(reason: Reason, keys: dict[str, str]) -> Content:
    text = rule(reason.source, reason.text)
    if not reason.setting:
        return text
    setting = Content.styled(reason.setting_is, DIM)
    if key := keys.get(reason.setting):
        setting = pressing(key, setting, "  ", (key, KEY), f" {say.CHANGE()}")
    return Content.assemble(text, "\n", setting)
