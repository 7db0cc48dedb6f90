"""What everyone sees while the table is forming: who has a seat, and then how to lay the board."""

import math

from catan_wonders import drawing
from catan_wonders.board.layout import Board
from catan_wonders.board.places import hex_at
from catan_wonders.board.tiles import SEA
from catan_wonders.kit.names import initials
from catan_wonders.maps import survey
from catan_wonders.maps.official import SCENARIOS
from catan_wonders.play import Table
from catan_wonders.play.editing import harbours
from catan_wonders.play.setup import Setup, boards, house_rules, question, review
from catan_wonders.text import page_setup as say
from catan_wonders.web.pages.templating import macros

_OPEN_SEA = Board({hex_at(row, column): SEA for row in range(7) for column in range(7)})
_TABLE_RADIUS = 235  # in the drawing's units


def board_of(table: Table) -> Board:
    return _laid(table.setup or Setup()) or _OPEN_SEA


def _laid(setup: Setup) -> Board | None:
    if setup.plan and setup.plan.board.tiles and setup.step not in ("players", "starter"):
        return setup.plan.board
    return None


def pictured(table: Table, id: str) -> Board | None:
    """The board that the list offers under that id."""
    setup = table.setup or Setup()
    if id in SCENARIOS:  # these are asked for most, and need no other map to be read
        return SCENARIOS[id].header(len(setup.seats)).board
    return next((offer.board for offer in boards.offers(setup) if offer.id == id), None)


def scene(table: Table, rotation: int) -> dict[str, object]:
    setup, drawn = table.setup or Setup(), macros("forming.html")
    asked, seats, laid = question(setup), setup.seats, _laid(setup)
    rows = zip(seats, initials(seats), strict=True)
    parts: dict[str, object] = {
        f"player-{row}": drawn.seated(seat, initial, seat.name == setup.starter)
        for row, (seat, initial) in enumerate(rows)
    }
    title = setup.chosen.title.template if laid else ""
    hint = say.USE_YOUR_PHONES() if asked.step == "players" else title
    parts["headline"] = drawn.headline(say.LAY_IT_SO() if asked.step == "review" else asked.text, hint)
    parts["description"] = title
    if not laid:
        scenarios = [option.offer for option in asked.options if option.offer and option.offer.id in SCENARIOS]
        return parts | {
            "news": drawn.news(table.announcement(), [], [], []),
            "pieces-0": drawn.round_table(_around_the_table(setup, rotation)),
            "wonders": drawn.gallery(scenarios),
        }
    remarks = review.remarks(setup) if asked.step == "review" else []
    expected = [drawing.point(edge, rotation) for edge in harbours.expected(setup.chosen.sketch)]
    return parts | {
        "news": drawn.news(table.announcement(), remarks, house_rules.in_words(setup.settings), survey.tile_list(laid)),
        "pieces-0": drawing.starting_pieces(laid, rotation),
        "pieces-1": drawn.open_harbours(expected),
    }


def _around_the_table(setup: Setup, rotation: int) -> list[tuple[object, ...]]:
    """Each seat with its initial and its spot, clockwise from the top."""
    left, top, width, height = drawing.view_box(_OPEN_SEA, rotation)
    found: list[tuple[object, ...]] = []
    for number, (seat, initial) in enumerate(zip(setup.seats, initials(setup.seats), strict=True)):
        angle = math.tau * number / len(setup.seats)
        x, y = left + width / 2 + _TABLE_RADIUS * math.sin(angle), top + height / 2 - _TABLE_RADIUS * math.cos(angle)
        found.append((seat, initial, round(x), round(y) - 20))
    return found
