"""The features that the Seafarers scenarios are made of, and the one place where they are registered.

A feature is two files named after its id: `FEATURE` here, and `WORDS` in text/rulebook/features/.
"""

from importlib import import_module

from catan_wonders.board.layout import Board
from catan_wonders.board.places import Hex
from catan_wonders.rules.features import Feature
from catan_wonders.scenarios.barred import Barred
from catan_wonders.scenarios.closed import Closed
from catan_wonders.scenarios.fleet import Course
from catan_wonders.scenarios.fortresses import Fortress
from catan_wonders.scenarios.gifts import GIFT_KINDS, Gift
from catan_wonders.scenarios.home import Home
from catan_wonders.scenarios.villages import Village

__all__ = [
    "FEATURES",
    "GIFT_KINDS",
    "Barred",
    "Closed",
    "Course",
    "Fortress",
    "Gift",
    "Home",
    "Village",
    "closed_hexes",
    "features_of",
    "has_robber",
    "home_hexes",
    "proposed_colours",
]

# Hooks run in this order. The fleet moves before anything else.
_REGISTERED = (
    "home",
    "barred",
    "closed",
    "fleet",
    "gifts",
    "villages",
    "fortresses",
)

FEATURES: dict[str, type[Feature]] = {id: import_module(f"{__name__}.{id}").FEATURE for id in _REGISTERED}


def features_of(board: Board) -> list[type[Feature]]:
    return [feature for feature in FEATURES.values() if board.all(feature.fixture)]


def home_hexes(board: Board) -> list[Hex]:
    """The marked ones. The home land is their islands."""
    return [home.hex for home in board.all(Home)]


def closed_hexes(board: Board) -> list[Hex]:
    return [closed.hex for closed in board.all(Closed)]


def has_robber(board: Board) -> bool:
    return not any(feature.commands_figures for feature in features_of(board))


def proposed_colours(board: Board) -> list[str]:
    """The colours that the board has pieces for, those to take first in front. Empty if any colour will do."""
    return [fortress.colour for fortress in board.all(Fortress)]
