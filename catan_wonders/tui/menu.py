"""What the menu offers for the game on the table."""

from functools import partial

from catan_wonders.kit.screen.dialogs import Choice
from catan_wonders.kit.words import capitalised
from catan_wonders.text.actions import NAMES
from catan_wonders.tui.game_screen import GameScreen
from catan_wonders.tui.sharing import sharing_choices

_COMMANDS = {"p": "phones", "f": "finish", "c": "clock"}


def game_choices(screen: GameScreen) -> list[Choice]:
    commands = [Choice(key, capitalised(NAMES[id]()), partial(screen.run, id)) for key, id in _COMMANDS.items()]
    return [*commands, *sharing_choices(screen.host, screen.live)]
