"""The turn clock on the screen."""

from functools import partial

from catan_wonders.kit.screen.dialogs import Choice, Menu
from catan_wonders.kit.screen.rows import Row, Span
from catan_wonders.play.clock import TurnClock
from catan_wonders.play.games import Preferences
from catan_wonders.text.screen import table as say
from catan_wonders.tui.keys import BY_ID

_LIMITS = (1, 2, 3, 4, 5)  # minutes


def clock_row(clock: TurnClock) -> Row:
    reading = clock.reading()
    if reading is None:
        return []
    text = f"{reading.text} {say.PAUSED()}" if reading.is_paused else reading.text
    return [Span(f" {text} ", "bold $dark on $accent" if reading.is_over else "bold", BY_ID["clock"].key)]


def clock_menu(clock: TurnClock, preferences: Preferences) -> Menu:
    def choose(is_on: bool, minutes: int) -> None:
        clock.set(is_on, 60 * minutes)
        clock.keep_in(preferences)

    choices = [
        Choice("o", say.NO_LIMIT(), partial(choose, True, 0)),
        *(Choice(str(minutes), say.LIMIT(minutes), partial(choose, True, minutes)) for minutes in _LIMITS),
        Choice("x", say.NO_CLOCK(), partial(choose, False, 0)),
    ]
    if reading := clock.reading():
        choices.insert(0, Choice("p", say.UNPAUSE() if reading.is_paused else say.PAUSE(), clock.toggle_pause))
    return Menu(say.CLOCK(), choices, say.CLOCK_ABOUT())
