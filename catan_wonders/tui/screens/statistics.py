"""The statistics: all charts at once on a large terminal, else in tabs. What says nothing is left out."""

from functools import partial
from typing import ClassVar

from textual.app import ComposeResult
from textual.widgets import TabbedContent, TabPane

from catan_wonders.insight.statistics import statistics
from catan_wonders.kit.rows import Row, beside, block, paragraph
from catan_wonders.kit.terminal.dialogs import Scroll
from catan_wonders.kit.terminal.keys import bind
from catan_wonders.kit.terminal.lines import Rows
from catan_wonders.play import LiveGame
from catan_wonders.report import story
from catan_wonders.report.exchange_tables import exchange_tables
from catan_wonders.report.terminal.cards import cards_chart
from catan_wonders.report.terminal.dice import dice_chart
from catan_wonders.report.terminal.exchanges import exchanges_chart
from catan_wonders.report.terminal.minutes import minutes_chart
from catan_wonders.report.terminal.points import points_chart
from catan_wonders.report.terminal.wonders import wonders_chart
from catan_wonders.text import statistics as say
from catan_wonders.text.screen import reports
from catan_wonders.tui.screens.sheet import TabbedSheet

_ALL_AT_ONCE = (120, 36)
_AROUND = 3  # rows: the title, the tabs and the footer
_GAP = 4
_NARROWEST_CHART = 56
_ROOM_FOR_EXCHANGES = 72  # the three tables of four players, side by side
_TALLEST_DICE = 18
_LOWEST_POINTS = 14


class StatisticsScreen(TabbedSheet):
    BINDINGS: ClassVar = [bind("enter", "close")]

    def __init__(self, live: LiveGame) -> None:
        self.stats = statistics(live.game.start, live.game.rows)
        self.has_exchanges = bool(exchange_tables(self.stats))
        super().__init__(" · ".join([say.TITLE(), *story.facts(self.stats)]))

    def body(self) -> ComposeResult:
        yield Scroll(Rows(self._all), id="all")
        with TabbedContent():
            for title, rows, says_something in (
                (reports.DICE_AND_CARDS, self._dice_and_cards, True),
                (reports.POINTS, lambda width: points_chart(self.stats, width, self._height), self.stats.turns),
                (say.WONDERS, partial(wonders_chart, self.stats), self.stats.ownerships),
                (reports.TIME, lambda width: minutes_chart(self.stats, width, self._height), self.stats.pace.turns),
                (say.EXCHANGES, self._exchanges, self.has_exchanges),
            ):
                if says_something:
                    yield TabPane(title(), Scroll(Rows(rows)))

    @property
    def _is_large(self) -> bool:
        return self.app.size.width >= _ALL_AT_ONCE[0] and self.app.size.height >= _ALL_AT_ONCE[1]

    @property
    def _height(self) -> int:
        return self.app.size.height - _AROUND

    def on_resize(self) -> None:
        overview, tabs = self.query_one("#all"), self.query_one(TabbedContent)
        overview.display, tabs.display = self._is_large, not self._is_large
        if self._is_large:
            self.set_focus(overview)
        elif tabs.active_pane:
            self.set_focus(tabs.active_pane.query_one(Scroll))
        for rows in self.query(Rows):
            rows.renew()
        self.refresh_bindings()

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return not (action == "turn" and self._is_large) and super().check_action(action, parameters)

    def _dice_and_cards(self, width: int, below: int = 0) -> list[Row]:
        cards = cards_chart(self.stats, width)
        height = min(_TALLEST_DICE, self._height - below - len(cards) - 1)
        return [*dice_chart(self.stats.dice, width, height), [], *cards]

    def _exchanges(self, width: int) -> list[Row]:
        return [*exchanges_chart(self.stats, width), [], *paragraph(reports.HOW_TO_READ(), width, "$dim")]

    def _all(self, width: int) -> list[Row]:
        if not self._is_large:
            return []
        stats, height = self.stats, self._height + 1
        half = (width - _GAP) // 2
        if self.has_exchanges:
            half = max(_NARROWEST_CHART, min(half, width - _GAP - _ROOM_FOR_EXCHANGES))
        other_half = width - _GAP - half
        left = self._dice_and_cards(half, below=len(stats.incomes) + 8)
        if stats.pace.turns:
            left += [[], *minutes_chart(stats, half, height - len(left) - 1)]
        below: list[Row] = [[], *wonders_chart(stats, other_half)] if stats.ownerships else []
        if self.has_exchanges:
            below += [[], *exchanges_chart(stats, other_half)]
        right = [*points_chart(stats, other_half, max(_LOWEST_POINTS, height - len(below))), *below]
        tallest = max(len(left), len(right))
        return beside(block(left, half + _GAP, tallest), block(right, other_half, tallest))
