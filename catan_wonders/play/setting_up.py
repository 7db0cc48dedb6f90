"""Answers to the set-up, given to the table that all screens share; and new seats or a new board for a running game."""

from catan_wonders.board.layout import Board
from catan_wonders.kit.errors import Problem
from catan_wonders.notation.header import Header
from catan_wonders.play import setup as flow
from catan_wonders.play.editing.sketch import Sketch, finished
from catan_wonders.play.live import LiveGame
from catan_wonders.play.proposals import Proposal
from catan_wonders.play.setup.chairs import Chairs, checked, seats_of
from catan_wonders.play.table import Table
from catan_wonders.text import setup as say

BACK = "back"


def answer(table: Table, id: str, stamp: str) -> None:
    """Takes one of the question's options, or `BACK`. Raises a `Problem`, also if it is not the question that was seen.

    The answer that begins the game may raise `Unsaved`.
    """
    asked = flow.question(table.setup) if table.setup else None
    if not (table.setup and asked and asked.stamp == stamp):
        raise Problem("rule", say.MOVED_ON())
    if id == BACK:
        if earlier := flow.back(table.setup):
            table.change_setup(earlier)
        else:
            table.cancel_setup()
        return
    option = asked.option(id)
    if option is None:
        raise Problem("rule", say.MOVED_ON())
    result = option.then()
    if isinstance(result, Header):
        table.begin(result)
    else:
        table.change_setup(result)


def with_chairs(live: LiveGame, seen: Header, chairs: Chairs) -> Proposal:
    """The chairs come from `chairs_of(seen.seats)`. Raises a `Problem` if the game has other seats by now."""
    if live.game.header.seats != seen.seats:
        raise Problem("rule", say.TABLE_CHANGED())
    chairs = checked(chairs)
    new_seat = {chair.id: seat for seat, chair in enumerate(chairs) if chair.id < len(seen.seats)}
    return live.change_players(seats_of(chairs), new_seat)


def with_sketch(live: LiveGame, seen: Board, sketch: Sketch) -> Proposal:
    """Raises a `Problem` if the game has another board by now."""
    if live.game.header.board != seen:
        raise Problem("rule", say.TABLE_CHANGED())
    return live.change_board(finished(sketch).board)
