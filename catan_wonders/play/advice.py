"""The advisor, for every front end."""

from typing import NamedTuple

from catan_wonders.insight.advisor import Advice, advice
from catan_wonders.insight.moves import best_moves
from catan_wonders.model.state import State
from catan_wonders.model.wonder import Site
from catan_wonders.report import advice_words, move_words
from catan_wonders.wonders import WONDERS

LETTERS = "abc"


class Tip(NamedTuple):
    letter: str  # marks its place. Two tips on one place share it, and one without a place has none
    place: Site | None
    picture: str  # a wonder's id, a piece, or "development"
    reason: str
    is_urgent: bool  # it wins, or holds back somebody who could


def advice_for(state: State, player: int) -> Advice:
    """Its `means` tell what the player's hand lacks. Give it a reader's masked state to keep that private."""
    return advice(state, player, WONDERS.values())


def tips(state: State, player: int) -> list[Tip]:
    """The best moves, the best first. They give away nothing of any hand's make-up."""
    moves = best_moves(state, player)
    letters = dict(zip(dict.fromkeys(move.place for move in moves if move.place), LETTERS, strict=False))
    return [
        Tip(
            letters[move.place] if move.place else "",
            move.place,
            move.wonder.id if move.wonder else move.kind.replace("buy", "development"),
            move_words.reason(state, move),
            move.wins or move.hinders is not None,
        )
        for move in moves
    ]


def outlook(state: State, player: int) -> str:
    """Below the tips. A win may take several moves, which no single tip would show."""
    return advice_words.own_win(state, player) or move_words.race(state)
