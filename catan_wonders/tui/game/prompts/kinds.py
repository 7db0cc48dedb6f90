"""Which prompt asks which kind of question."""

from catan_wonders.play import Question
from catan_wonders.tui.game.prompts.choices import CardsPrompt, ChoicePrompt
from catan_wonders.tui.game.prompts.command import TextPrompt
from catan_wonders.tui.game.prompts.may_stand import MayStandPrompt
from catan_wonders.tui.game.prompts.numbers import NumberPrompt
from catan_wonders.tui.game.prompts.places import PlacePrompt, Surroundings
from catan_wonders.tui.game.prompts.prompt import QuestionPrompt
from catan_wonders.tui.game.prompts.wonders import WonderPrompt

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
