"""An entry's places and players, moved to another board or other seats."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import fields, replace
from typing import Any

from catan_wonders.board.fixtures import Slot
from catan_wonders.board.places import Hex, Place, shifted
from catan_wonders.model import entries as e


def _place_fields(move: e.Move) -> Iterator[tuple[str, Any]]:
    values = ((field.name, getattr(move, field.name)) for field in fields(move))
    return ((name, value) for name, value in values if isinstance(value, Place) or name == "edges")


def places_of(move: e.Move) -> list[Place]:
    if isinstance(move, e.FeatureMove):
        return move.places
    return [place for name, value in _place_fields(move) for place in (value if name == "edges" else [value])]


def with_places(move: e.Move, change: Callable[[Any], Place]) -> e.Move:
    if isinstance(move, e.FeatureMove):
        return move.with_places(change)
    changes: dict[str, Any] = {
        name: tuple(map(change, value)) if name == "edges" else change(value) for name, value in _place_fields(move)
    }
    return replace(move, **changes) if changes else move


def moved(entry: e.Entry, by: Hex) -> e.Entry:
    return entry._replace(move=with_places(entry.move, lambda place: shifted(place, by)))


def reseated(entry: e.Entry, seats: Mapping[int, int]) -> e.Entry | None:
    """None if it names a player who has no seat any more."""
    move = entry.move
    try:
        match move:
            case e.Over(players):
                move = e.Over(tuple(sorted(seats[player] for player in players if player in seats)))
            case e.Monopoly(resource, amounts):
                move = e.Monopoly(resource, tuple((seats[player], n) for player, n in amounts if player in seats))
            case e.Rob(victim, cards):
                move = e.Rob(seats[victim], cards)
            case e.Trade(int(partner), gives, gets):
                move = e.Trade(seats[partner], gives, gets)
            case e.Longest(int(holder)):
                move = e.Longest(seats[holder])
            case e.Finish(int(winner)):
                move = e.Finish(seats[winner])
            case e.FeatureMove():
                named = [name for name, part in move.slots().items() if part is Slot.PLAYER]
                move = replace(move, **{name: seats[getattr(move, name)] for name in named})
        return e.Entry(seats[entry.player], move, entry.forced)
    except KeyError:
        return None
