"""All the rules: a tab for each part of the game, with its topics beside the text."""

from collections.abc import Iterable, Sequence
from typing import ClassVar

from textual import events
from textual.app import ComposeResult
from textual.binding import BindingType
from textual.containers import Horizontal, VerticalScroll
from textual.content import Content
from textual.widgets import OptionList, Static, TabbedContent, TabPane

from catan_wonders.kit import phrases
from catan_wonders.kit.terminal.keys import bind, pressed
from catan_wonders.text.rulebook import SOURCES, TOPICS, WONDERS, Topic, scenario, settings, table
from catan_wonders.text.rulebook.rule import RULING_EXPLAINED
from catan_wonders.text.screen import reports
from catan_wonders.text.screen import table as say
from catan_wonders.tui.content import DIM
from catan_wonders.tui.screens.sheet import TabbedSheet

_SOURCE_STYLES = {"scenario": "bold $good", "official": "bold $good", "ruling": "bold $accent", "product": "bold $dim"}
_LETTERS = "abcdefghijklmnoprstuvwxyz"  # q closes


def rule(source: str, text: str) -> Content:
    return Content.assemble((f"{SOURCES[source]()}: ", _SOURCE_STYLES[source]), text)


def with_what_a_ruling_is(rules: Iterable[Content], sources: Iterable[str]) -> Content:
    explained = [Content.styled(RULING_EXPLAINED(), DIM)] if "ruling" in sources else []
    return Content("\n\n").join([*rules, *explained])


class Chapter(Horizontal):
    BINDINGS: ClassVar[list[BindingType]] = [
        bind("down", "move(1)", reports.TOPIC, display="↑↓", priority=True),
        bind("up", "move(-1)", priority=True),
        bind("space", "read_on", phrases.SCROLL),
    ]

    def __init__(self, topics: Sequence[Topic]) -> None:
        super().__init__()
        self.topics = topics

    def compose(self) -> ComposeResult:
        letters = zip(_LETTERS.ljust(len(self.topics)), self.topics, strict=False)
        titles = OptionList(*(Content.assemble((f"{key} ", "bold"), topic.title()) for key, topic in letters))
        titles.can_focus = False
        yield titles
        yield VerticalScroll(Static())

    def on_mount(self) -> None:
        self.query_one(OptionList).highlighted = 0

    def on_key(self, event: events.Key) -> None:
        if pressed(event) in tuple(_LETTERS[: len(self.topics)]):
            self.query_one(OptionList).highlighted = _LETTERS.index(pressed(event))

    def action_move(self, by: int) -> None:
        titles = self.query_one(OptionList)
        titles.highlighted = ((titles.highlighted or 0) + by) % len(self.topics)

    def action_read_on(self) -> None:
        self.query_one(VerticalScroll).scroll_page_down()

    def on_option_list_option_highlighted(self, event: OptionList.OptionHighlighted) -> None:
        rules = self.topics[event.option_index].rules
        text = with_what_a_ruling_is((rule(one.source, one.text()) for one in rules), [one.source for one in rules])
        self.query_one(Static).update(text)
        self.query_one(VerticalScroll).scroll_home()


class RulesScreen(TabbedSheet):
    def __init__(self) -> None:
        super().__init__(say.RULES())

    def body(self) -> ComposeResult:
        wonders = [topic for topic in TOPICS if topic.id in WONDERS or topic in (scenario.GENERAL, scenario.THEFT)]
        program = [table.TOPIC, settings.TOPIC]
        catan = [topic for topic in TOPICS if topic not in wonders + program]
        with TabbedContent():
            yield TabPane(say.WONDERS(), Chapter(wonders))
            yield TabPane(reports.CATAN_RULES(), Chapter(catan))
            yield TabPane(SOURCES["product"](), Chapter(program))
