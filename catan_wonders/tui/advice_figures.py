"""The advisor's figures: a row for each wonder, and the threats."""

from dataclasses import dataclass
from typing import ClassVar

from rich.cells import cell_len
from textual.app import ComposeResult
from textual.content import Content
from textual.widgets import TabbedContent, TabPane

from catan_wonders.insight.advisor import Advice
from catan_wonders.kit.rows import Row, Span, clipped, padded, paragraph, wrap
from catan_wonders.kit.terminal.dialogs import Scroll
from catan_wonders.kit.terminal.keys import bind
from catan_wonders.kit.terminal.lines import Rows
from catan_wonders.model.state import State
from catan_wonders.play.advice import advice_for
from catan_wonders.report import advice_words as words
from catan_wonders.report import move_words
from catan_wonders.report.terminal.marks import bar, heading
from catan_wonders.text import advice as say
from catan_wonders.text.rulebook import WONDERS as WORDS
from catan_wonders.tui.screens.sheet import TabbedSheet

_NAME = 11
_PLACE = 17
_ROOM_FOR_BARS = 96


class FiguresScreen(TabbedSheet):
    """A tab for each player."""

    BINDINGS: ClassVar = [
        bind("tab", "turn(1)", say.NEXT_PLAYER, priority=True),
        bind("enter", "close"),
    ]

    def __init__(self, state: State, player: int) -> None:
        super().__init__("")
        self.state, self.player = state, player

    def body(self) -> ComposeResult:
        room = self.app.size.width // len(self.state.seats) - 3
        with TabbedContent(initial=f"player-{self.player}"):
            for player, seat in enumerate(self.state.seats):
                figures = Rows(Figures(self.state, player).rows)
                yield TabPane(Content(clipped(seat.name, room)), Scroll(figures), id=f"player-{player}")

    def on_tabbed_content_tab_activated(self, event: TabbedContent.TabActivated) -> None:
        seat = self.state.seats[int(event.tabbed_content.active.removeprefix("player-"))]
        self.retitle(say.FOR_PLAYER(player=seat.name))


@dataclass(frozen=True)
class Figures:
    """With hands on they show what this player's hand lacks, and nothing about the make-up of any other."""

    state: State
    player: int

    def rows(self, width: int) -> list[Row]:
        found = advice_for(self.state, self.player)
        rows: list[Row] = []
        if self.state.settings.wonders:
            has_cards = found.means is not None and found.means.verdict in ("yes", "trade")
            style = "" if found.means else "$dim"
            rows += paragraph(words.means(found.means), width, "$good" if has_cards else style)
            rows += [[], *self._overview(found, width)]
        else:
            rows += paragraph(say.WONDERS_OFF(), width)
        rows += [[], heading(say.THREATS(), width)]
        for line in words.dangers(self.state, [self.player]):
            rows += wrap([Span(line)], width, 2)
        return [*rows, [], *paragraph(move_words.method(self.state), width, "$dim")]

    def _overview(self, found: Advice, width: int) -> list[Row]:
        summaries = [words.summary(self.state, self.player, prospect) for prospect in found.prospects]
        places = min(_PLACE, max(cell_len(text) for text in (say.BEST_SITE(), *(s.place for s in summaries)))) + 2
        bars = 13 if width >= _ROOM_FOR_BARS else 0
        most = max((prospect.best.a_round for prospect in found.prospects if prospect.best), default=0)
        titles = f"{'':{_NAME}}{say.POINTS():>3}  {padded(say.BEST_SITE(), places + bars)}{say.WORTH()}"
        rows = [[Span(titles, "$dim")]]
        for prospect, (place, worth, condition) in zip(found.prospects, summaries, strict=True):
            best = prospect.best
            buildable = bool(prospect.sites) and prospect.standing is None
            row = [
                Span(padded(WORDS[prospect.wonder.id].short(), _NAME), "bold" if buildable else "$dim"),
                Span(f"{best.points if best else prospect.wonder.points:3}  ", "$accent" if buildable else "$dim"),
            ]
            if best:
                row.append(Span(padded(place, places - 2) + "  ", "" if buildable else "$dim"))
                if bars:
                    row += [*bar(best.a_round, most, bars - 1, "$good" if buildable else "$dim"), Span(" ")]
                row += [Span(worth, "$good" if buildable else ""), Span(condition and f" · {condition}", "$dim")]
            else:
                row.append(Span(condition, "$dim"))
            rows += wrap(row, width, _NAME + 5 + (places + bars if best else 0))
        return rows
