"""The boards that a table can choose from, and the plan that each one makes."""

import os
import secrets
from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import partial
from typing import Literal

from catan_wonders.board.layout import Board
from catan_wonders.kit.errors import Problem
from catan_wonders.kit.names import COLOURS
from catan_wonders.kit.words import Text, language
from catan_wonders.maps import official
from catan_wonders.maps.catalogue import MapInfo, catalogue, load_map
from catan_wonders.maps.dealing import fair_board
from catan_wonders.maps.official import Scenario
from catan_wonders.maps.survey import is_blank
from catan_wonders.model.settings import Settings
from catan_wonders.notation.header import Header
from catan_wonders.play.editing import harbours
from catan_wonders.play.editing.sketch import Sketch, sketch_of, to_fill
from catan_wonders.play.setup.state import Plan, Setup
from catan_wonders.text import maps
from catan_wonders.text import setup as say

BOOK_PLAYERS = 4  # the most that the book's boards are for
_WAYS_OF_KEEPING_SCORE = ("hands", "routes", "dice")
_SEEDS = 100_000

Group = Literal["last", "scenarios", "base", "maps", "frames"]


@dataclass(frozen=True)
class Offer:
    """A board in the list."""

    id: str
    group: Group
    title: str
    about: str
    board: Board
    take: Callable[[], Setup]
    remark: str = ""  # a few words beside the title


def offers(setup: Setup) -> list[Offer]:
    if setup.needs_frame:
        return _frames_for(setup, setup.needs_frame)
    found = [_scenario_offer(setup, scenario) for scenario in official.SCENARIOS.values()]
    if last := setup.last:
        again = partial(same_again, setup, last)
        found.insert(0, Offer("last", "last", say.LAST_BOARD(), say.LAST_ABOUT(), last.board, again))
    usual = "base-large" if len(setup.seats) > BOOK_PLAYERS else "base"
    known = [info for info in catalogue() if not info.scenario]
    base = next(info for info in known if info.name == usual)
    found.append(replace(_map_offer(setup, base), id="base", group="base"))
    found.append(
        Offer("fair", "base", say.FAIR_BOARD(), say.FAIR_ABOUT(), base.header.board, partial(_fair, setup, base.header))
    )
    others = sorted((info for info in known if info is not base), key=lambda info: info.is_blank)
    return [*found, *(_map_offer(setup, info) for info in others)]


def _scenario_offer(setup: Setup, scenario: Scenario) -> Offer:
    """It also has its name in the other language, since the table's box may be in that one."""
    other_name = scenario.title.en if language() == "de" else scenario.title.de
    board = scenario.header(len(setup.seats)).board
    take = partial(_take_scenario, setup, scenario)
    return Offer(scenario.id, "scenarios", scenario.title(), scenario.about(), board, take, other_name)


def _map_offer(setup: Setup, info: MapInfo) -> Offer:
    title = maps.BUILT_IN[info.name][0] if info.name in maps.BUILT_IN else Text(info.title, info.title)
    board, take = info.header.board, partial(take_map, setup, info.header, title)
    if info.is_blank:
        return Offer(f"map {info.name}", "frames", info.title, say.TYPE_IN(), board, take, say.HEXES(len(board.tiles)))
    return Offer(f"map {info.name}", "maps", info.title, info.about, board, take)


def _take_scenario(setup: Setup, scenario: Scenario) -> Setup:
    players = len(setup.seats)
    if players > scenario.most_players:
        raise Problem("limit", say.TOO_MANY_FOR(scenario=scenario.title(), n=scenario.most_players))
    if players > BOOK_PLAYERS:
        return replace(setup, needs_frame=scenario)
    return _with_scenario(setup, scenario, scenario.header(players))


def _with_scenario(setup: Setup, scenario: Scenario, header: Header) -> Setup:
    taken = take_map(setup, header, scenario.title)
    plan = replace(taken.chosen, scenario=scenario)
    if is_blank(scenario.header(plan.players).board):  # the book keeps the robber off a board that the table lays
        plan = replace(plan, sketch=replace(plan.sketch, robber_stays_off=True))
    elif scenario.draws_harbours and not plan.is_open:
        plan = replace(plan, sketch=harbours.without_kinds(plan.sketch), is_open=True, is_guided=True)
    return replace(taken, plan=plan)


def _frames_for(setup: Setup, scenario: Scenario) -> list[Offer]:
    book = scenario.header(BOOK_PLAYERS)
    found = []
    for info in catalogue():
        if info.name in official.LARGER_FRAMES:
            take = partial(_with_scenario, setup, scenario, official.on_frame(book, info.name))
            found.append(replace(_map_offer(setup, info), take=take, about=say.ON_A_FRAME(scenario=scenario.title())))
    take = partial(_with_scenario, setup, scenario, book)
    remark = say.HEXES(len(book.board.tiles))
    return [*found, Offer("book", "maps", say.BOOK_BOARD(), say.BOOK_BOARD_ABOUT(), book.board, take, remark)]


def take_map(setup: Setup, map: Header, title: Text = say.OWN_BOARD) -> Setup:
    """The table keeps its way of tracking from the last game, and the map adds its settings."""
    kept = {name: setup.last.settings.value(name) for name in _WAYS_OF_KEEPING_SCORE} if setup.last else {}
    return _with_board(setup, map.board, Settings().with_values(kept | map.chosen_settings()), title)


def same_again(setup: Setup, last: Header) -> Setup:
    """The last board and house rules, with today's defaults for all that the table did not choose."""
    taken = _with_board(setup, last.board, last.for_new_game().settings, say.LAST_BOARD_TITLE)
    sketch = replace(taken.chosen.sketch, robber_stays_off=last.board.robber is None)
    return replace(taken, plan=replace(taken.chosen, sketch=sketch))


def _with_board(setup: Setup, board: Board, settings: Settings, title: Text) -> Setup:
    is_open = is_blank(board) or not board.tiles
    sketch = to_fill(board) if is_open else sketch_of(board)
    scenario = official.scenario_of(board)
    title = scenario.title if scenario else title
    plan = Plan(title, sketch, settings, board, len(setup.seats), scenario, is_open=is_open, is_guided=is_open)
    # Colours that somebody has picked are not changed unasked.
    are_given = [seat.colour for seat in setup.seats] == list(COLOURS)[: len(setup.seats)]
    return replace(setup, plan=plan, needs_frame=None, takes_book_colours=are_given).saying()


def _fair(setup: Setup, frame: Header) -> Setup:
    return dealt(take_map(setup, frame, say.FAIR_BOARD))


def drawn_by_hand(setup: Setup) -> Setup:
    return take_map(setup, Header(Board({})))


def from_file(setup: Setup, name: str) -> Setup:
    """A map's name or a file's path. Raises a `Problem`."""
    header, warnings = load_map(os.path.expanduser(name if name != "-" else "./-"))  # noqa: PTH111 - never raises
    return take_map(setup, header).saying(lambda: " ".join(warnings))


def dealt(setup: Setup) -> Setup:
    plan, seed = setup.chosen, secrets.randbelow(_SEEDS)
    shape = Header(plan.shape, settings=setup.settings)
    board = plan.scenario.shuffled(shape, seed) if plan.scenario else fair_board(plan.shape, seed)
    sketch = Sketch(board, robber_stays_off=plan.sketch.robber_stays_off and board.robber is None)
    fresh = Plan(plan.title, sketch, plan.settings, plan.shape, plan.players, plan.scenario)
    return replace(setup, plan=fresh).saying(lambda: say.SEED(seed=seed))


def refitted(setup: Setup) -> Setup:
    """A scenario's board is chosen again if the book has another for that many players."""
    plan, players = setup.plan, len(setup.seats)
    if setup.needs_frame and players <= BOOK_PLAYERS:
        return replace(setup, needs_frame=None)
    if not (plan and plan.scenario and plan.players):
        return setup
    is_same_map = plan.scenario.map_name(players) == plan.scenario.map_name(plan.players)
    if is_same_map and (players > BOOK_PLAYERS) == (plan.players > BOOK_PLAYERS):
        return setup
    return replace(setup, plan=None).saying(lambda: say.OTHER_BOARD_FOR(n=players))
