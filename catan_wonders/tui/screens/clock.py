"""The turn clock's menu."""

from functools import partial

from catan_wonders.kit.terminal.dialogs import Choice, Menu
from catan_wonders.play.clock import TurnClock
from catan_wonders.text.screen import table as say

_LIMITS = (1, 2, 3, 4, 5)  # minutes


def clock_menu(clock: TurnClock) -> Menu:
    choices = [
        Choice("o", say.NO_LIMIT(), partial(clock.set, True, 0)),
        *(Choice(str(minutes), say.LIMIT(minutes), partial(clock.set, True, 60 * minutes)) for minutes in _LIMITS),
        Choice("x", say.NO_CLOCK(), partial(clock.set, False, 0)),
    ]
    if reading := clock.reading():
        label, switch = (say.UNPAUSE(), clock.resume) if reading.is_paused else (say.PAUSE(), clock.pause)
        choices.insert(0, Choice("p", label, switch))
    return Menu(say.CLOCK(), choices, say.CLOCK_ABOUT())
