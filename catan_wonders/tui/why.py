"""The rules on the screen: those behind a call, and all of them."""

from collections.abc import Callable, Sequence
from functools import partial

from catan_wonders.kit.screen.dialogs import Choice, Menu, Page
from catan_wonders.kit.screen.mode import Mode, Stack
from catan_wonders.kit.screen.rows import KEY, Row, Span, paragraph, wrap
from catan_wonders.model.settings import Settings
from catan_wonders.play import Draft
from catan_wonders.play.why import Reason
from catan_wonders.text.rulebook import SETTINGS, SOURCES, TOPICS, Topic
from catan_wonders.text.rulebook.rule import RULING_EXPLAINED
from catan_wonders.text.screen import table as say
from catan_wonders.tui.settings import SettingsPage

_SOURCE_STYLES = {"scenario": "bold $good", "official": "bold $good", "ruling": "bold $accent", "product": "bold $dim"}
_MOST_KEYS = 9


def _rule_rows(source: str, text: str, width: int) -> list[Row]:
    return wrap([Span(f"{SOURCES[source]()}: ", _SOURCE_STYLES[source]), Span(text)], width, 2)


def _explained(sources: Sequence[str], width: int) -> list[Row]:
    return paragraph(RULING_EXPLAINED(), width, "$dim") if "ruling" in sources else []


def why_page(reasons: Sequence[Reason], settings: Settings, go: Callable[[Draft], None] | None) -> Page:
    """With `go`, a digit changes the setting behind a rule."""
    changeable = {reason.setting: reason for reason in reasons if reason.setting and go}
    keys = {name: str(number) for number, name in enumerate(list(changeable)[:_MOST_KEYS], 1)}

    def content(width: int) -> list[Row]:
        rows: list[Row] = [[]]
        for reason in reasons:
            rows += _rule_rows(reason.source, reason.text, width)
            if reason.setting:
                key = keys.get(reason.setting)
                rows += wrap(
                    [Span(f"  {key} " if key else "  ", KEY, key), Span(reason.setting_is, "$dim", key)], width, 4
                )
            rows.append([])
        if not reasons:
            return rows + paragraph(say.NOTHING_TO_EXPLAIN(), width)
        return rows + _explained([reason.source for reason in reasons], width)

    def change(name: str) -> None:
        assert go
        changes = enumerate(changeable[name].changes, 1)
        choices = [Choice(str(n), value, partial(go, draft), when) for n, (value, when, draft) in changes]
        page.stack.push(Menu(SETTINGS[name].label(), choices) if choices else SettingsPage.of_game(settings, go, name))

    choices = [Choice(key, say.CHANGE(), partial(change, name)) for name, key in keys.items()]
    every_rule = Choice("r", say.ALL_RULES(), lambda: page.stack.push(rules_menu(page.stack)))
    page: Page = Page(say.WHY(), content, [*choices, every_rule])
    return page


def rules_menu(stack: Stack, cursor: int = 0) -> Mode:
    def show(number: int, topic: Topic) -> None:
        def content(width: int) -> list[Row]:
            rows = [row for rule in topic.rules for row in ([], *_rule_rows(rule.source, rule.text(), width))]
            return [*rows, [], *_explained([rule.source for rule in topic.rules], width)]

        stack.push(rules_menu(stack, number))
        stack.push(Page(topic.title(), content))

    choices = [Choice(chr(ord("a") + n), topic.title(), partial(show, n, topic)) for n, topic in enumerate(TOPICS)]
    return Menu(say.RULES(), choices, cursor=cursor)
