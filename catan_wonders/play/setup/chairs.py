"""Who sits where, in which colour."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from catan_wonders.kit import phrases
from catan_wonders.kit.errors import Problem
from catan_wonders.kit.names import COLOURS, Seat, check_names
from catan_wonders.model.state import MAX_PLAYERS


@dataclass(frozen=True)
class Chair:
    """Its name may be half typed. Its id stays when it is renamed or moved."""

    id: int
    name: str
    colour: str


Chairs = tuple[Chair, ...]


def chairs_of(seats: Sequence[Seat]) -> Chairs:
    """Each has its seat's number as its id."""
    return tuple(Chair(number, name, colour) for number, (name, colour) in enumerate(seats))


def taken(chairs: Chairs) -> Chairs:
    return tuple(replace(chair, name=chair.name.strip()) for chair in chairs if chair.name.strip())


def checked(chairs: Chairs) -> Chairs:
    """Those that are taken. Raises a `Problem` if no game can have these players."""
    found = taken(chairs)
    if not 2 <= len(found) <= MAX_PLAYERS:
        raise Problem("syntax", phrases.PLAYER_COUNT(most=MAX_PLAYERS, found=len(found)))
    check_names([chair.name for chair in found])
    return found


def seats_of(chairs: Chairs) -> tuple[Seat, ...]:
    return tuple(Seat(chair.name, chair.colour) for chair in taken(chairs))


def free_colours(chairs: Chairs) -> list[str]:
    return [colour for colour in COLOURS if all(chair.colour != colour for chair in chairs)]


def added(chairs: Chairs, name: str, colour: str | None = None) -> Chairs:
    if len(chairs) >= MAX_PLAYERS:
        raise Problem("limit", phrases.PLAYER_COUNT(most=MAX_PLAYERS, found=len(chairs) + 1))
    free = free_colours(chairs)
    id = max([MAX_PLAYERS, *(chair.id + 1 for chair in chairs)])  # never that of a seat
    return (*chairs, Chair(id, name, colour if colour in free else free[0]))


def renamed(chairs: Chairs, chair: Chair, name: str) -> Chairs:
    return tuple(replace(other, name=name) if other.id == chair.id else other for other in chairs)


def recoloured(chairs: Chairs, chair: Chair, colour: str) -> Chairs:
    """A colour that is taken changes hands."""
    swap = {chair.colour: colour, colour: chair.colour}
    return tuple(replace(other, colour=swap.get(other.colour, other.colour)) for other in chairs)


def removed(chairs: Chairs, chair: Chair) -> Chairs:
    return tuple(other for other in chairs if other.id != chair.id)


def moved(chairs: Chairs, chair: Chair, position: int) -> Chairs:
    others = removed(chairs, chair)
    position = max(0, position)
    return (*others[:position], chair, *others[position:])


def in_colours(seats: Sequence[Seat], colours: Sequence[str]) -> tuple[Seat, ...]:
    """Whoever has one of these colours keeps it, and the others get the rest."""
    spare = (colour for colour in colours if all(seat.colour != colour for seat in seats))
    return tuple(seat if seat.colour in colours else seat._replace(colour=next(spare)) for seat in seats)
