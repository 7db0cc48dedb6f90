"""What the table is told about its board before it begins."""

from dataclasses import replace
from typing import Literal, NamedTuple

from catan_wonders.board.layout import Board
from catan_wonders.board.places import Hex
from catan_wonders.kit.names import COLOURS
from catan_wonders.kit.words import language, listed
from catan_wonders.maps import deserts, survey
from catan_wonders.maps.catalogue import save_map
from catan_wonders.notation.header import Header
from catan_wonders.play.editing import marks
from catan_wonders.play.setup import house_rules
from catan_wonders.play.setup.chairs import seats_of
from catan_wonders.play.setup.state import Setup
from catan_wonders.text import maps, terms
from catan_wonders.text import setup as say
from catan_wonders.text.rulebook import WONDERS


class Remark(NamedTuple):
    text: str
    kind: Literal["good", "note", "warning"] = "note"


def findings(board: Board, players: int, has_wonders: bool = True) -> list[str]:
    """What may be a slip. None of it stops a game."""
    about_deserts = maps.NO_DESERT(), maps.NO_OPEN_DESERT()  # the wonders without a site say it
    found = [warning for warning in survey.warnings(board, players) if warning not in about_deserts]
    homeless = survey.wonders_without_site(board) if has_wonders else []
    if [wonder.id for wonder in homeless] == ["pyramids"]:
        found.insert(0, say.NO_PYRAMIDS())
    elif homeless:
        found.insert(0, maps.NO_SITE(wonders=listed(WONDERS[wonder.id].short() for wonder in homeless)))
    return found


def desert_site(setup: Setup) -> Hex | None:
    """Where a desert would give the Pyramids a site, if they have none."""
    if not (setup.plan and setup.settings.wonders and survey.lacks_desert(setup.plan.board)):
        return None
    return deserts.poorest_home_hex(setup.plan.board, setup.settings)


def book_target(setup: Setup) -> int:
    return house_rules.target_of(setup.plan.scenario if setup.plan else None)


def remarks(setup: Setup) -> list[Remark]:
    """The most pressing first."""
    plan, players = setup.chosen, len(setup.seats)
    found = [Remark(notice)] if (notice := setup.notice.get(language())) else []
    warnings = [*marks.faults(plan.board, setup.seats), *findings(plan.board, players, setup.settings.wonders)]
    found += [Remark(warning, "warning") for warning in warnings]
    if plan.scenario:
        if lacking := marks.lacking(plan.board, plan.scenario.header(players).board):
            found.append(Remark(say.STILL_TO_MARK(what=listed(lacking)), "warning"))
        if note := plan.scenario.note(players):
            found.append(Remark(note()))
    if setup.seats != seats_of(setup.chairs):
        found.append(Remark(say.BOOK_COLOURS(changes=colour_changes(setup))))
    found += map(Remark, _about_the_robber(plan.board))
    if not warnings and setup.settings.wonders:
        found.append(Remark(say.LOOKS_RIGHT(), "good"))
    return found


def colour_changes(setup: Setup) -> str:
    changed = (seat for seat in setup.book_seats if seat not in seats_of(setup.chairs))
    return listed(say.PLAYS(name=name, colour=COLOURS[colour]()) for name, colour in changed)


def _about_the_robber(board: Board) -> list[str]:
    if board.robber is None:
        return [say.ROBBER_OFF()] if marks.has_robber(board) else []
    tile = board.tile(board.robber)
    return [say.ROBBER_ON(hex=terms.tile(tile))] if tile.chip else []


def save(setup: Setup, name: str, replacing: bool = False) -> None:
    """As a map. How this table keeps score is no part of it. Raises a `Problem`."""
    settings = replace(setup.settings, hands=False, routes=False, dice="table")
    save_map(name, Header(setup.chosen.board, settings=settings), replacing)
