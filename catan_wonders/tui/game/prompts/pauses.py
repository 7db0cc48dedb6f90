"""Prompts that ask nothing, and only hold up the keys after somebody else's entry."""

from textual.content import Content

from catan_wonders.kit.rows import Hint
from catan_wonders.play import Ready
from catan_wonders.text.screen import prompts as say
from catan_wonders.tui.content import STRONG, wrapped
from catan_wonders.tui.game.prompts.prompt import Prompt, Reply


class Interrupted(Prompt):
    """Stands in for a prompt that somebody else's entry has closed, so that the keys meant for it go nowhere."""

    def __init__(self, question: str) -> None:
        self.said = say.INTERRUPTED_BECAUSE(question=question)

    def press(self, key: str) -> Reply:
        return key != "enter"

    def title(self) -> Content:
        return Content.styled(say.INTERRUPTED(), "bold $bad")

    def body(self, width: int) -> list[Content]:
        return wrapped(self.said, width, "$accent")

    def hints(self) -> list[Hint]:
        return [Hint("enter", say.GO_ON())]


class Confirmation(Prompt):
    """A complete entry that may be there already. Any other key drops it."""

    def __init__(self, ready: Ready, doubt: str) -> None:
        self.ready, self.doubt = ready, doubt

    def press(self, key: str) -> Reply:
        return self.ready.draft if key == "enter" else False

    def title(self) -> Content:
        return Content.styled(f"{self.ready.summary}?", STRONG)

    def body(self, width: int) -> list[Content]:
        return wrapped(self.doubt, width, "$accent")

    def hints(self) -> list[Hint]:
        return [Hint("enter", say.ENTER())]
