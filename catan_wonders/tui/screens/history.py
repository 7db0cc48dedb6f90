"""The results of all saved games."""

from functools import partial
from typing import ClassVar

from rich.text import Text
from textual import work
from textual.app import ComposeResult
from textual.containers import Vertical
from textual.content import Content
from textual.widget import Widget
from textual.widgets import DataTable, ProgressBar, Static, TabbedContent, TabPane

from catan_wonders.insight.history import History
from catan_wonders.insight.results import Result
from catan_wonders.kit.background import in_background
from catan_wonders.kit.terminal.dialogs import Scroll
from catan_wonders.kit.terminal.keys import bind
from catan_wonders.kit.terminal.lines import Rows
from catan_wonders.kit.words import capitalised
from catan_wonders.play import exports
from catan_wonders.report import history_words as words
from catan_wonders.report.terminal import history as charts
from catan_wonders.text import exports as export_words
from catan_wonders.text import history as say
from catan_wonders.text.screen import reports
from catan_wonders.text.screen.table import WONDERS
from catan_wonders.tui.content import DIM
from catan_wonders.tui.screens.export import ExportScreen
from catan_wonders.tui.screens.sheet import TabbedSheet


class _Closed(Exception):
    """The screen was closed before all games were read."""


class HistoryScreen(TabbedSheet):
    BINDINGS: ClassVar = [
        bind("w", "as_page", export_words.AS_PAGE),
        bind("t", "as_table", export_words.AS_TABLE),
        bind("enter", "close", priority=True),
    ]

    def __init__(self) -> None:
        super().__init__(say.TITLE())
        self.results: History | None = None

    def body(self) -> ComposeResult:
        yield Static(export_words.LOOKING(), id="headline")
        yield Vertical(ProgressBar(1, show_eta=False, show_percentage=False), id="results")

    def on_mount(self) -> None:
        self._read()

    @work
    async def _read(self) -> None:
        results = await in_background(exports.results, self._count)
        self.call_later(self._show, results)

    def _count(self, count: int, total: int) -> None:
        if not self.call_later(self._show_progress, count, total):
            raise _Closed

    def _show_progress(self, count: int, total: int) -> None:
        self.query_one("#headline", Static).update(say.READING(count=count, total=total))
        self.query_one(ProgressBar).update(total=total, progress=count)

    async def _show(self, results: History) -> None:
        self.results = results
        facts = " · ".join(filter(None, [*words.facts(results), words.not_counted(results)]))
        headline = Content.assemble((words.headline(results), "bold"), "\n", (facts, DIM))
        self.query_one("#headline", Static).update(headline)
        await self.query(ProgressBar).remove()
        tabs = TabbedContent()
        await self.query_one("#results").mount(tabs)
        for title, shown in _tabs(results):
            await tabs.add_pane(TabPane(title, shown))
        self.refresh_bindings()

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        if action == "as_page":
            return bool(self.results and self.results.games)
        if action == "as_table":
            return bool(self.results and self.results.finished)
        return super().check_action(action, parameters)

    def action_as_page(self) -> None:
        assert self.results
        self.app.push_screen(
            ExportScreen(self.heading, export_words.ABOUT_PAGE(), exports.results_page_export(self.results))
        )

    def action_as_table(self) -> None:
        assert self.results
        table = exports.results_table_export(self.results)
        self.app.push_screen(ExportScreen(self.heading, export_words.ABOUT_TABLE(), table))


def _tabs(results: History) -> list[tuple[str, Widget]]:
    charted = (
        (say.PLAYERS, charts.ranking, results.finished),
        (WONDERS, charts.wonders, words.standing_wonders(results)),
        (say.RECORDS, charts.records, results.finished),
    )
    tabs: list[tuple[str, Widget]]
    tabs = [(title(), Scroll(Rows(partial(chart, results)))) for title, chart, has_any in charted if has_any]
    if results.games:
        tabs.append((capitalised(say.GAMES()), GamesTable(results)))
    if results.skipped:
        tabs.append((say.SKIPPED_FILES(), Scroll(Rows(partial(charts.skipped, results)))))
    return tabs


class GamesTable(DataTable[Text]):
    """Every game, the latest first."""

    def __init__(self, results: History) -> None:
        super().__init__(cursor_type="row")
        self._games = [played.result for played in reversed(results.games)]

    def on_mount(self) -> None:
        self.add_columns(reports.DATE(), f"{reports.POINTS()} (★ {say.WINNER()})", "")
        for game in self._games:
            self.add_row(Text(words.date(game)), _scores(game), Text(" · ".join(words.about(game))))


def _scores(game: Result) -> Text:
    return Text("  ").join(
        Text(f"★ {player.name} {player.points}", "bold") if player.won else Text(f"{player.name} {player.points}")
        for player in game.ranking
    )
