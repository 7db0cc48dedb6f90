"""Which prompt asks which kind of question."""

from catan_wonders.play import Question
from catan_wonders.tui.prompts.choices import CardsPrompt, ChoicePrompt
from catan_wonders.tui.prompts.command import TextPrompt
from catan_wonders.tui.prompts.may_stand import MayStandPrompt
from catan_wonders.tui.prompts.numbers import NumberPrompt
from catan_wonders.tui.prompts.places import PlacePrompt, Surroundings
from catan_wonders.tui.prompts.prompt import QuestionPrompt
from catan_wonders.tui.prompts.wonders import WonderPrompt

_PROMPTS: dict[str, type[QuestionPrompt]] = {
    "player": ChoicePrompt,
    "choice": ChoicePrompt,
    "cards": CardsPrompt,
    "number": NumberPrompt,
    "wonder": WonderPrompt,
    "text": TextPrompt,
}


def prompt_for(question: Question, surroundings: Surroundings) -> QuestionPrompt:
    if question.kind == "place":
        return PlacePrompt(question, surroundings)
    if question.kind == "inquiry":
        return MayStandPrompt(question, surroundings)
    return _PROMPTS[question.kind](question)
