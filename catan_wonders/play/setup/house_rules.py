"""The house rules, as the set-up and a running game offer them."""

from catan_wonders.board.layout import Board
from catan_wonders.maps.official import Scenario, scenario_of
from catan_wonders.model.settings import CHOICES, Settings
from catan_wonders.text import terms
from catan_wonders.text.rulebook import RULES, SETTINGS

PLAIN_CATAN_TARGET = 10


def differences(old: Settings, new: Settings) -> tuple[tuple[str, str], ...]:
    return tuple((name, new.value(name)) for name in CHOICES if new.value(name) != old.value(name))


def in_words(settings: Settings) -> list[str]:
    """Those that are not the default."""
    changes = differences(Settings(), settings)
    return [f"{SETTINGS[name].label()}: {terms.setting_value(name, value)}" for name, value in changes]


def about(name: str) -> str:
    return next((rule.text() for rule in RULES.values() if rule.setting == name), "")


def book_target(board: Board) -> int:
    """The points to which that board is played without wonders."""
    return target_of(scenario_of(board))


def target_of(scenario: Scenario | None) -> int:
    return scenario.book_target if scenario else PLAIN_CATAN_TARGET


def offered_target(before: Settings, after: Settings, book: int) -> int | None:
    """The book's, at the moment when the wonders are switched off."""
    return book if before.wonders and not after.wonders and after.target != book else None
