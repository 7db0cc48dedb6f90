"""What all prompts share."""

from typing import NamedTuple

from textual.content import Content

from catan_wonders.kit.rows import Hint
from catan_wonders.model.state import State
from catan_wonders.play import Answer, Draft, Question
from catan_wonders.play.why import Reason
from catan_wonders.tui.content import BAD, DIM, STRONG, named, pressing, wrapped
from catan_wonders.tui.map.scene import Scene


class Confirm(NamedTuple):
    """One of a proposal's choices."""

    choice: str


Reply = Draft | Confirm | bool
"""What a key leads to. True: the prompt has used it. False: it has no use for it."""

CLICKED = "answer "  # a click on an answer arrives as this key, followed by the answer's id


class Prompt:
    why_key = "y"
    state: State | None = None  # to be shown on the map in place of the game's

    def press(self, key: str) -> Reply:
        raise NotImplementedError

    def key_for(self, answer: Answer) -> str | None:
        """The next key on the way to that answer."""
        return None

    def take_back(self) -> bool:
        """Removes what was typed towards an answer. False if there is nothing."""
        return False

    def go_on_from(self, earlier: "Prompt") -> None:
        """Takes over what was typed into the same prompt before the game changed."""

    def title(self) -> Content:
        raise NotImplementedError

    def body(self, width: int) -> list[Content]:
        return []

    def hints(self) -> list[Hint]:
        return []

    def rare_hints(self) -> list[Hint]:
        """Those that give way where there is no room."""
        return []

    def escape_hint(self, leaving: str) -> Hint:
        return Hint("escape", leaving)

    def reasons(self) -> list[Reason] | None:
        """What its `why_key` explains, if it has something of its own."""
        return None

    def scene(self, scene: Scene) -> Scene:
        return scene

    def sheet(self, width: int, height: int) -> list[Content]:
        """For a prompt that does not fit below the map, and lies over it."""
        return []


def titled(state: State, player: int | None, text: str, style: str = STRONG) -> Content:
    if player is None:
        return Content.styled(text, style)
    return Content.assemble(pressing("tab", named(state.seats, player), ": "), (text, style))


class QuestionPrompt(Prompt):
    state: State

    def __init__(self, question: Question) -> None:
        self.question, self.state = question, question.state

    def press(self, key: str) -> Reply:
        if key.startswith(CLICKED):
            return self.question.answered(key.removeprefix(CLICKED))
        if key == "enter" and self.question.default:
            return self.question.answered(self.question.default)
        return False

    def title(self) -> Content:
        return titled(self.state, self.question.player, self.question.text)

    def scene(self, scene: Scene) -> Scene:
        shows = self.question.shows
        return scene._replace(marks=dict.fromkeys(shows, "+"), lit=(), focus=shows[-1]) if shows else scene

    def remarks(self, width: int) -> list[Content]:
        question = self.question
        said = ((question.filing, "$accent"), (question.warning, BAD), (question.note, DIM))
        return [row for text, style in said for row in wrapped(text, width, style)]

    def hints(self) -> list[Hint]:
        default = self.question.default
        return [Hint("enter", default.label)] if default else []
