"""What the JSON reports write alike."""

from typing import Annotated

from pydantic import AfterValidator

from catan_wonders.board.places import Place
from catan_wonders.model.state import State

Rounded = Annotated[float, AfterValidator(lambda value: round(value, 4))]


def who(state: State, player: int | None) -> str | None:
    return None if player is None else state.seats[player].name


def where(state: State, place: Place | None) -> str | None:
    return place and state.board.name(place)
