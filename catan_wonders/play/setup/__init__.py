"""A game that is being set up: players, starter, board and house rules. It knows no keys, terminal or browser.

A front end shows `question(setup)`. Each of its options leads to the next `Setup`, and the last one to a `Header`:

>>> setup = joined(joined(start(None, None), "Anna"), "Ben")
>>> for id in ("done", "starter Ben", "new-shores", "desert", "start"):
...     setup = question(setup).option(id).then()
>>> [seat.name for seat in setup.seats], setup.settings.island_bonus
(['Ben', 'Anna'], 2)
"""

from dataclasses import replace

from catan_wonders.kit.names import check_names
from catan_wonders.notation.header import Header
from catan_wonders.play.setup import boards, chairs
from catan_wonders.play.setup.flow import Option, Question, back, going_back_loses_edits, question
from catan_wonders.play.setup.state import Plan, Setup

__all__ = [
    "Option",
    "Plan",
    "Question",
    "Setup",
    "back",
    "going_back_loses_edits",
    "joined",
    "question",
    "rematch",
    "start",
    "with_chairs",
    "with_house_rules",
]


def start(last: Header | None, map: Header | None) -> Setup:
    """With the players of the last game, and on that map if one is given."""
    setup = Setup(last)
    if map:
        setup = boards.take_map(setup, map)
    return replace(setup, chairs=chairs.chairs_of(last.seats if last else ()), takes_book_colours=False)


def rematch(last: Header) -> Setup:
    """All as it was, and the next player begins."""
    if not last.seats:
        return start(last, None)
    setup = Setup(last, chairs.chairs_of(last.seats), is_seated=True, starter=last.seats[1].name)
    return replace(boards.same_again(setup, last), takes_book_colours=False)


def joined(setup: Setup, name: str) -> Setup:
    """Someone may join at any step. Raises a `Problem`."""
    name = " ".join(name.split())
    check_names([name])
    present = chairs.taken(setup.chairs)
    for chair in present:
        check_names([chair.name, name])
    # A row that was emptied on the laptop gives way.
    room = setup.chairs if len(present) == len(setup.chairs) else present
    larger = replace(setup, chairs=chairs.added(room, name))
    return boards.refitted(larger) if setup.is_seated else larger


def with_chairs(setup: Setup, seating: chairs.Chairs) -> Setup:
    return replace(setup, chairs=seating)


def with_house_rules(setup: Setup, changes: dict[str, str]) -> Setup:
    return replace(setup, house_rules={**setup.house_rules, **changes})
