"""What is printed: the wonder cards, the player aids, and a plan from which to lay the board.

reportlab is imported inside the functions, so that the pictures can be used without it.
"""

from collections.abc import Sequence
from typing import Literal

from catan_wonders.board.layout import Board
from catan_wonders.model.settings import Settings
from catan_wonders.notation.header import Header
from catan_wonders.printing import words

Paper = Literal["a4", "letter"]
USUAL_PLAYERS = 4


def sheet(
    paper: Paper, players: int = USUAL_PLAYERS, settings: Settings | None = None, board: Board | None = None
) -> bytes:
    """A PDF in the reader's language: the page of cards, if wonders are in play, then one aid a player.

    The aids follow the house rules in `settings`, and the features of `board`. The same call gives the same bytes.
    """
    from catan_wonders.printing.aid import draw_aids
    from catan_wonders.printing.cards import draw_cards
    from catan_wonders.printing.page import PAPERS, first_page

    settings = settings or Settings()
    page = first_page(PAPERS[paper], words.DOCUMENT())
    page.canvas.setViewerPreference("PrintScaling", "None")
    if settings.wonders:
        draw_cards(page)
        page.canvas.showPage()
    draw_aids(page, players, settings, board or Board({}))
    return page.finish()


def board_plan(header: Header, paper: Paper = "a4", title: str = "", notes: Sequence[str] = ()) -> bytes:
    """A one-page PDF in the reader's language, from which to lay that board. `title` is the map's name."""
    from catan_wonders.printing.page import PAPERS, first_page
    from catan_wonders.printing.plan import best_way_up, draw_plan

    page = first_page(best_way_up(header.board, PAPERS[paper]), title or words.PLAN())
    draw_plan(page, header, title, notes)
    return page.finish()
