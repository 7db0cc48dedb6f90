"""The advisor's moves and its race, in words."""

from catan_wonders.board.places import Corner
from catan_wonders.insight import corners
from catan_wonders.insight.moves import Move
from catan_wonders.insight.race import CARDS_A_POINT, Race
from catan_wonders.kit.words import listed
from catan_wonders.model.cards import PRICES
from catan_wonders.model.state import State
from catan_wonders.rules.erecting import KNIGHTS_TO_DESTROY, KNIGHTS_TO_STEAL
from catan_wonders.text import moves as say
from catan_wonders.text import terms
from catan_wonders.text.rulebook import WONDERS
from catan_wonders.text.statistics import number

_KNIGHTS = {"steal": KNIGHTS_TO_STEAL, "destroy": KNIGHTS_TO_DESTROY}


def reason(state: State, move: Move) -> str:
    if move.opens is not None and isinstance(move.place, Corner):
        where, cards = terms.located(state.board, move.place), number(corners.cards_a_round(state, move.place))
        wonders = listed(WONDERS[wonder.id].short() for wonder in move.opens)
        return (say.FIRST_OPENS if wonders else say.FIRST)(where=where, n=cards, wonders=wonders)
    deed, knights = _deed(state, move), _KNIGHTS.get(move.kind)
    if move.wins:
        return say.WINS_WITH(deed=deed, price=say.WITH_KNIGHTS(n=knights)) if knights else say.WINS(deed=deed)
    price = say.KNIGHTS(n=knights) if knights else terms.CARDS(_cards(move))
    if move.hinders is not None:
        return say.HINDERS(deed=deed, price=price, player=state.seats[move.hinders].name)
    if not knights and move.cost >= _cards(move) + 1:  # or the order of the moves would seem wrong
        price = say.WITH_TRADES(price=price, n=round(move.cost))
    return say.GAINS(deed=deed, n=number(move.gain, 1 if move.gain < 5 else 0), price=price)


def _cards(move: Move) -> int:
    return PRICES["card" if move.kind == "buy" else move.kind].size + move.links * PRICES["road"].size


def _deed(state: State, move: Move) -> str:
    if move.kind == "buy":
        return say.BUYING[move.purpose]()
    deed = say.DEEDS[move.kind](
        wonder=move.wonder and terms.wonder_as_object(move.wonder),
        where=move.place and terms.located(state.board, move.place),
        victim=None if move.victim is None else state.seats[move.victim].name,
    )
    if move.links:
        return say.AFTER_LINKS(move.links, deed=deed)
    if move.place and move.wonder and move.wonder.site_caveat(state):
        return say.IF_A_SHIP(deed=deed)
    if move.costs_army and not move.wins:
        return say.THOUGH_ARMY(deed=deed)
    return say.THOUGH_ASLEEP(deed=deed) if move.asleep and not move.wins else deed


def title(state: State, player: int) -> str:
    return say.BEST_CORNERS() if player in state.to_place else say.BEST_MOVES()


def in_place_of_moves(state: State) -> str:
    return say.GAME_OVER() if state.finished else say.NO_MOVES()


def race(state: State) -> str:
    """The quickest first. Empty before and after the game."""
    if state.to_place or state.finished:
        return ""
    rounds = Race.of(state).rounds
    ranked = sorted(state.players, key=rounds)
    return say.RACE(
        players=", ".join(f"{state.seats[player].name} {max(1, round(rounds(player)))}" for player in ranked)
    )


def method(state: State) -> str:
    return say.METHOD(n=len(state.seats), cards=CARDS_A_POINT)
