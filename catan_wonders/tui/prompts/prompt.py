"""What all prompts share."""

from typing import NamedTuple

from catan_wonders.kit.screen.rows import KEY, Hint, Row, Span, clickable, clipped, flowed, key_name, paragraph
from catan_wonders.kit.screen.theme import badge
from catan_wonders.model.state import State
from catan_wonders.play import Answer, Draft, Question
from catan_wonders.play.questions import UNSEEN
from catan_wonders.text.screen import prompts as say
from catan_wonders.tui.map.view import Scene
from catan_wonders.tui.panes.spans import player_row


class Confirm(NamedTuple):
    """One of a proposal's choices."""

    choice: str


Reply = Draft | Confirm | bool
"""What a key leads to. True: the prompt has used it. False: it has no use for it."""

CLICKED = "answer "  # a click on an answer arrives as this key, followed by the answer's id


class Prompt:
    picks_place = False
    takes_text = False
    why_key = "y"
    state: State | None = None  # to be shown on the map in place of the game's

    def press(self, key: str) -> Reply:
        raise NotImplementedError

    def click(self, x: int, y: int) -> Reply:
        return False

    def take_back(self) -> bool:
        """Removes what was typed towards an answer. False if there is nothing."""
        return False

    def go_on_from(self, earlier: "Prompt") -> None:
        """Takes over what was typed into the same prompt before the game changed."""

    def title(self) -> Row:
        raise NotImplementedError

    def body(self, width: int) -> list[Row]:
        return []

    def hints(self) -> list[Hint]:
        return []

    def rare_hints(self) -> list[Hint]:
        """Those that give way where there is no room."""
        return []

    def scene(self, scene: Scene) -> Scene:
        return scene

    def page(self, hints: list[Hint], width: int, height: int) -> list[Row] | None:
        """The whole screen, for a prompt that does not fit below the map."""
        return None


def titled(state: State, player: int | None, text: str, style: str = "bold $accent") -> Row:
    if player is None:
        return [Span(text, style)]
    return [*clickable([*player_row(state.seats, player), Span(": ")], "tab"), Span(text, style)]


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

    def title(self) -> Row:
        return titled(self.state, self.question.player, self.question.text)

    def scene(self, scene: Scene) -> Scene:
        shows = self.question.shows
        return scene._replace(marks=dict.fromkeys(shows, "+"), lit=(), focus=shows[-1]) if shows else scene

    def remarks(self, width: int) -> list[Row]:
        question = self.question
        said = ((question.filing, "$accent"), (question.warning, "$bad"), (question.note, "$dim"))
        return [row for text, style in said if text for row in paragraph(text, width, style)]

    def hints(self) -> list[Hint]:
        default = self.question.default
        return [Hint("enter", default.label)] if default else []

    def buttons(self, answers: list[tuple[str, Answer]], width: int) -> list[Row]:
        """Each answer behind its key."""
        return flowed((self._button(key, answer) for key, answer in answers), width, 2)

    def _button(self, key: str, answer: Answer) -> Row:
        label = Span(answer.label, "$dim" if answer in self.question.others else "")
        if answer.player is not None:
            label = Span(f" {clipped(answer.label, 12)} ", badge(self.state.seats[answer.player].colour))
        elif answer.good and answer.good != UNSEEN:
            label = Span(f" {answer.label} ", badge(answer.good))
        remark = [Span(f" {answer.remark}", "$dim")] if answer.remark else []
        return clickable([Span(f"{key_name(key)} ", KEY), label, *remark], key)


class Interrupted(Prompt):
    """Stands in for a prompt that somebody else's entry has closed, so that the keys meant for it go nowhere."""

    def __init__(self, question: str) -> None:
        self.said = say.INTERRUPTED_BECAUSE(question=question)

    def press(self, key: str) -> Reply:
        return key != "enter"

    def title(self) -> Row:
        return [Span(say.INTERRUPTED(), "bold $bad")]

    def body(self, width: int) -> list[Row]:
        return paragraph(self.said, width, "$accent")

    def hints(self) -> list[Hint]:
        return [Hint("enter", say.GO_ON())]
