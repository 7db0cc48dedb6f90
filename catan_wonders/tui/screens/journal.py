"""The earlier calls."""

from collections.abc import Sequence

from textual.content import Content
from textual.widgets import Static

from catan_wonders.kit.terminal.dialogs import Page
from catan_wonders.play.log import Turn
from catan_wonders.text.screen import table as say
from catan_wonders.tui.content import DIM, STRONG, with_cards


class JournalScreen(Page):
    def __init__(self, turns: Sequence[Turn]) -> None:
        text = Content("\n\n").join(map(_told, turns)) or Content(say.NOTHING_TO_EXPLAIN())
        super().__init__(say.JOURNAL(), Static(text))


def _told(turn: Turn) -> Content:
    title = [Content.assemble((turn.title, STRONG), (f"  {turn.time}", DIM))] if turn.title else []
    return Content("\n").join([*title, *map(with_cards, turn.calls)])
