"""What is to go into the log after an entry."""

from textual.content import Content

from catan_wonders.model.state import State
from catan_wonders.play import Cursor, Draft
from catan_wonders.text.screen import log as say
from catan_wonders.tui.content import STRONG, wrapped
from catan_wonders.tui.game.commands import action_with
from catan_wonders.tui.game.prompts.prompt import Prompt, Reply
from catan_wonders.tui.keys import DIGITS

_NO_ENTRIES = ("turn", "misplaced", "may_stand")


def roll_begun(draft: Draft, digit: str) -> Draft:
    """A 1 waits for its second digit."""
    return draft if digit == "1" else draft.answered("number", str(int(digit) or 10))


class Insertion(Prompt):
    """Takes the key that would make the entry in the game."""

    state: State

    def __init__(self, row: int, state: State) -> None:
        self.cursor, self.state = Cursor(row), state

    def press(self, key: str) -> Reply:
        if key in DIGITS:
            return roll_begun(Draft("roll", cursor=self.cursor), key)
        action = action_with(key, self.state)
        return Draft(action, cursor=self.cursor) if action and action not in _NO_ENTRIES else key != "enter"

    def title(self) -> Content:
        return Content.styled(say.INSERT_WHAT(), STRONG)

    def body(self, width: int) -> list[Content]:
        return wrapped(say.INSERT_HOW(), width)
