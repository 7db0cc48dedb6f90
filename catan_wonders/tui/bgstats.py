"""The link that logs a game in BG Stats."""

from rich.cells import chop_cells

from catan_wonders.kit import phrases
from catan_wonders.kit.screen.dialogs import MOVES, Choice, Menu
from catan_wonders.kit.screen.mode import CANCEL, Mode
from catan_wonders.kit.screen.rows import Hint, Row, Span, block, hint_row, rule
from catan_wonders.kit.words import capitalised
from catan_wonders.play import LiveGame, sharing
from catan_wonders.text import sharing as say
from catan_wonders.text.actions import NAMES
from catan_wonders.tui.export import ExportPage
from catan_wonders.tui.host import Host
from catan_wonders.tui.keys import BY_ID


def bgstats_menu(host: Host, live: LiveGame) -> Menu:
    def write() -> None:
        host.push(ExportPage(say.BGSTATS(), say.ABOUT_LINK(), sharing.bgstats_export(live)))

    choices = [
        Choice("l", say.SHOW_LINK(), lambda: host.push(_Link(sharing.bgstats_link(live)))),
        Choice("t", say.LINK_AS_FILE(), write),
        Choice(BY_ID["phones"].key, capitalised(NAMES["phones"]()), host.show_phones),
    ]
    about = say.ABOUT_BGSTATS() if live.game.state.finished else f"{say.ABOUT_BGSTATS()}\n\n{say.UNFINISHED()}"
    return Menu(say.BGSTATS(), choices, about)


class _Link(Mode):
    """It has no frame at its sides, which would be copied with it."""

    def __init__(self, link: str) -> None:
        self.link = link
        self.first = 0  # the first row in view

    def press(self, key: str) -> None:
        self.first = max(0, self.first + MOVES.get(key, 0))
        if key in (*CANCEL, "enter", "q"):
            self.close()

    def draw(self, width: int, height: int) -> list[Row]:
        rows = [[Span(piece)] for piece in chop_cells(self.link, width)]
        hidden = max(0, len(rows) - (height - 2))
        self.first = min(self.first, hidden)
        hints = [Hint("↑↓", phrases.SCROLL())] if hidden else []
        foot = rule(hint_row([*hints, Hint("escape", phrases.BACK())], width - 4), width, "──")
        head = rule([Span(say.HOW_TO_COPY(), "bold")], width, "──")
        return [head, *block(rows[self.first :], width, height - 2), foot]
