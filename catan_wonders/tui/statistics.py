"""The statistics' page: all charts at once on a large terminal, else sheet by sheet."""

from catan_wonders.insight.statistics import statistics
from catan_wonders.kit import phrases
from catan_wonders.kit.screen.dialogs import MOVES
from catan_wonders.kit.screen.mode import CANCEL, Mode
from catan_wonders.kit.screen.rows import Hint, Row, beside, block, box, paragraph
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
from catan_wonders.text.screen.reports import HOW_TO_READ

_ALL_AT_ONCE = (120, 36)
_GAP = 4
_NARROWEST_CHART = 56
_ROOM_FOR_EXCHANGES = 72  # the three tables of four players, side by side
_TALLEST_DICE = 18
_LOWEST_POINTS = 14
_TURNING = {"tab": 1, "right": 1, "shift+tab": -1, "left": -1}


class StatisticsPage(Mode):
    def __init__(self, live: LiveGame) -> None:
        self.stats = statistics(live.game.start, live.game.rows)
        self.has_exchanges = bool(exchange_tables(self.stats))
        self.sheets = [self._dice_and_cards, self._points, self._wonders_and_time]
        if self.has_exchanges:  # a table that counts no cards enters none
            self.sheets.append(self._exchanges)
        self.sheet = 0
        self.first = 0  # the first row in view

    def press(self, key: str) -> None:
        if key in _TURNING:
            self.sheet, self.first = (self.sheet + _TURNING[key]) % len(self.sheets), 0
        elif key in MOVES:
            self.first = max(0, self.first + MOVES[key])
        elif key in (*CANCEL, "enter", "q"):
            self.close()

    def draw(self, width: int, height: int) -> list[Row]:
        inside = width - 4, height - 2
        if width >= _ALL_AT_ONCE[0] and height >= _ALL_AT_ONCE[1]:
            rows, about, hints = self._all(*inside), story.facts(self.stats), []
        else:
            rows = self.sheets[self.sheet](*inside)
            about = [f"{say.PAGES[self.sheet]()} ({self.sheet + 1}/{len(self.sheets)})"]
            hints = [Hint("tab", say.NEXT_PAGE())]
        hidden = max(0, len(rows) - inside[1])
        self.first = min(self.first, hidden)
        hints += [Hint("↑↓", phrases.SCROLL())] if hidden else []
        title = " · ".join([say.TITLE(), *about])
        return box(title, rows[self.first :], [*hints, Hint("escape", phrases.BACK())], width, height)

    def _dice_and_cards(self, width: int, height: int) -> list[Row]:
        cards = cards_chart(self.stats, width)
        return [*dice_chart(self.stats.dice, width, min(_TALLEST_DICE, height - len(cards) - 1)), [], *cards]

    def _points(self, width: int, height: int) -> list[Row]:
        return points_chart(self.stats, width, height)

    def _wonders_and_time(self, width: int, height: int) -> list[Row]:
        wonders = self._wonders(width)
        return wonders + minutes_chart(self.stats, width, height - len(wonders))

    def _exchanges(self, width: int, height: int) -> list[Row]:
        return [*exchanges_chart(self.stats, width), [], *paragraph(HOW_TO_READ(), width, "$dim")]

    def _wonders(self, width: int) -> list[Row]:
        return [*wonders_chart(self.stats, width), []] if story.has_wonders(self.stats) else []

    def _all(self, width: int, height: int) -> list[Row]:
        half = (width - _GAP) // 2
        if self.has_exchanges:
            half = max(_NARROWEST_CHART, min(half, width - _GAP - _ROOM_FOR_EXCHANGES))
        other_half = width - _GAP - half
        left = self._dice_and_cards(half, height - len(self.stats.incomes) - 9)
        left += [[], *minutes_chart(self.stats, half, height - len(left) - 1)]
        below = self._wonders(other_half)
        below = [*below, *exchanges_chart(self.stats, other_half)] if self.has_exchanges else below[:-1]
        right = [*self._points(other_half, max(_LOWEST_POINTS, height - len(below) - 1)), [], *below]
        tallest = max(len(left), len(right))
        return beside(block(left, half + _GAP, tallest), block(right, other_half, tallest))
