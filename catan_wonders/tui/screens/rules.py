"""All the rules: a tab for each part of the game, with its topics beside the text."""

from collections.abc import Iterable, Sequence
from typing import ClassVar

from textual import events
from textual.app import ComposeResult
from textual.containers import Horizontal, VerticalScroll
from textual.content import Content
from textual.widgets import OptionList, Static, TabbedContent, TabPane

from catan_wonders.board.layout import Board
from catan_wonders.kit import phrases
from catan_wonders.kit.terminal.keys import bind, pressed
from catan_wonders.text.rulebook import SOURCES, TOPICS, WONDERS, Topic, catan, scenario, settings, table, topics_for
from catan_wonders.text.rulebook.rule import RULING_EXPLAINED
from catan_wonders.text.screen import reports
from catan_wonders.text.screen import table as say
from catan_wonders.tui.content import DIM, STRONG
from catan_wonders.tui.screens.sheet import TabbedSheet

_SOURCE_STYLES = {"scenario": "bold $good", "official": "bold $good", "ruling": "bold $accent", "product": "bold $dim"}
_LETTERS = "abcdefghijklmnoprstuvwxyz"  # q closes


def rule(source: str, text: str) -> Content:
    return Content.assemble((f"{SOURCES[source]()}: ", _SOURCE_STYLES[source]), text)


def with_what_a_ruling_is(rules: Iterable[Content], sources: Iterable[str]) -> Content:
    explained = [Content.styled(RULING_EXPLAINED(), DIM)] if "ruling" in sources else []
    return Content("\n\n").join([*rules, *explained])


def _title(topic: Topic) -> str:
    return WONDERS[topic.id].short() if topic.id in WONDERS else topic.title()


class Chapter(Horizontal):
    BINDINGS: ClassVar = [
        bind("down", "move(1)", reports.TOPIC, display="↑↓", priority=True),
        bind("up", "move(-1)", priority=True),
        bind("space", "read_on", phrases.SCROLL),
    ]

    def __init__(self, topics: Sequence[Topic]) -> None:
        super().__init__()
        self.topics = topics

    def compose(self) -> ComposeResult:
        letters = zip(_LETTERS.ljust(len(self.topics)), self.topics, strict=False)
        titles = OptionList(*(Content.assemble((f"{key} ", "bold"), _title(topic)) for key, topic in letters))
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
        text = self.query_one(VerticalScroll)
        text.scroll_relative(y=text.scrollable_content_region.height, animate=False, immediate=True)

    def on_option_list_option_highlighted(self, event: OptionList.OptionHighlighted) -> None:
        _, title, rules = self.topics[event.option_index]
        text = with_what_a_ruling_is((rule(one.source, one.text()) for one in rules), [one.source for one in rules])
        self.query_one(Static).update(Content.assemble((title(), STRONG), "\n\n", text))
        self.query_one(VerticalScroll).scroll_home(animate=False, immediate=True)


class RulesScreen(TabbedSheet):
    def __init__(self, board: Board | None) -> None:
        """The features that the board does not have are left out."""
        super().__init__(say.RULES())
        self.topics = topics_for(board) if board else TOPICS

    def body(self) -> ComposeResult:
        wonders = [topic for topic in self.topics if topic.id in WONDERS or topic in (scenario.GENERAL, scenario.THEFT)]
        program = [table.TOPIC, settings.TOPIC]
        features = [topic for topic in self.topics if topic not in [*wonders, *catan.TOPICS, *program]]
        with TabbedContent():
            yield TabPane(say.WONDERS(), Chapter(wonders))
            yield TabPane(reports.CATAN_RULES(), Chapter(catan.TOPICS))
            if features:
                yield TabPane(reports.THIS_SCENARIO(), Chapter(features))
            yield TabPane(SOURCES["product"](), Chapter(program))
