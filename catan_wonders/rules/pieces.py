"""Each player's supply of pieces."""

from collections.abc import Iterator

from catan_wonders.model.messages import Fault, impossible
from catan_wonders.model.state import Link, State
from catan_wonders.rules.features import in_play

SUPPLY = {"settlement": 5, "city": 4, "road": 15, "ship": 15}


def left(state: State, player: int, piece: str) -> int:
    if piece in ("road", "ship"):
        return SUPPLY[piece] - list(state.links.values()).count(Link(player, piece))
    held = sum([feature.pieces_held(player, piece) for feature in in_play(state)])
    return SUPPLY[piece] - held - sum([b.owner == player and b.piece == piece for b in state.buildings.values()])


def any_placed(state: State) -> bool:
    """Whether a player has placed one. Those that a scenario starts with do not count."""
    given = {place for feature in in_play(state) for place in feature.starting_pieces(state)}
    return not given.issuperset([*state.buildings, *state.links])


def check_left(state: State, player: int, piece: str, needed: int = 1) -> Iterator[Fault]:
    if left(state, player, piece) < needed:
        yield impossible("rule", f"supply.{piece}", player=player, n=left(state, player, piece))
