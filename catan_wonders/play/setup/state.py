"""What the table has said so far about its next game."""

import secrets
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace
from typing import Literal

from catan_wonders.board.layout import Board
from catan_wonders.kit.names import Seat
from catan_wonders.kit.words import Language, Text, in_both_languages
from catan_wonders.maps.official import Scenario
from catan_wonders.model.settings import Settings
from catan_wonders.notation.header import Header
from catan_wonders.play.editing import marks
from catan_wonders.play.editing.sketch import Sketch
from catan_wonders.play.setup.chairs import Chairs, in_colours, seats_of

Step = Literal["players", "starter", "board", "frame", "laying", "robber", "review"]


@dataclass(frozen=True)
class Plan:
    """The board that was chosen, with the rules that it brings."""

    title: Text  # read by its `template`, since a saved map's name may hold braces
    sketch: Sketch
    settings: Settings
    shape: Board  # what is dealt: an empty frame gets new islands each time
    players: int  # for how many it was chosen
    scenario: Scenario | None = None
    is_open: bool = False  # it is being typed in
    is_guided: bool = False  # tiles lead to chips, and chips to harbours
    is_edited: bool = False
    before: "Plan | None" = None  # as it was before it was opened again
    id: str = field(default_factory=secrets.token_hex)  # an edit is meant for one board

    @property
    def board(self) -> Board:
        return self.sketch.board


@dataclass(frozen=True)
class Setup:
    """One value for the screen and all phones. What is asked next follows from what it lacks."""

    last: Header | None = None  # the table of the last game
    chairs: Chairs = ()
    is_seated: bool = False
    starter: str = ""
    needs_frame: Scenario | None = None  # chosen by more players than its board is for
    plan: Plan | None = None
    house_rules: Mapping[str, str] = field(default_factory=dict)  # those that the table has changed
    takes_book_colours: bool = False
    notice: Mapping[Language, str] = field(default_factory=dict)

    @property
    def step(self) -> Step:
        if not self.is_seated:
            return "players"
        if all(seat.name != self.starter for seat in self.seats):
            return "starter"
        if self.plan is None:
            return "frame" if self.needs_frame else "board"
        if self.plan.is_open:
            return "laying"
        sketch = self.plan.sketch
        is_undecided = not (sketch.board.robber or sketch.robber_stays_off)
        return "robber" if is_undecided and sketch.board.land and marks.has_robber(sketch.board) else "review"

    @property
    def chosen(self) -> Plan:
        """The plan, for the steps after the choice of a board."""
        assert self.plan
        return self.plan

    @property
    def seats(self) -> tuple[Seat, ...]:
        """In seating order."""
        return self.book_seats if self.takes_book_colours and self.is_seated else seats_of(self.chairs)

    @property
    def book_seats(self) -> tuple[Seat, ...]:
        """In the colours of the board's first fortresses, where some of them stay unused."""
        seats = seats_of(self.chairs)
        colours = marks.proposed_colours(self.plan.board) if self.plan else []
        return in_colours(seats, colours[: len(seats)]) if len(seats) < len(colours) else seats

    @property
    def settings(self) -> Settings:
        return (self.plan.settings if self.plan else Settings()).with_values(self.house_rules)

    @property
    def header(self) -> Header:
        """The game as it would begin, with the starter first."""
        seats = self.seats
        first = [seat.name for seat in seats].index(self.starter)
        return Header(self.chosen.board, (*seats[first:], *seats[:first]), self.settings)

    def saying(self, notice: Callable[[], str] = str) -> "Setup":
        return replace(self, notice=in_both_languages(notice))
