"""Which key the guide asks for. It is read off the screen, so it is the one that works there."""

from typing import NamedTuple

from catan_wonders.kit.rows import key_name
from catan_wonders.kit.words import Text
from catan_wonders.play import Answer
from catan_wonders.play.catalogue import ACTIONS
from catan_wonders.play.tour import Step, Tour
from catan_wonders.text import terms
from catan_wonders.text.screen import tour as say
from catan_wonders.tui.game.board_screen import BoardScreen
from catan_wonders.tui.game.commands import OWN
from catan_wonders.tui.game.log import JUMPS, LogScreen
from catan_wonders.tui.game.prompts.places import MORE_PLACES
from catan_wonders.tui.game.prompts.prompt import Prompt


class Instruction(NamedTuple):
    key: str  # or the digits of a number
    words: str


def guide(tour: Tour, screen: BoardScreen) -> str:
    step = tour.step
    if step is None:
        return say.OVER() if tour.is_over else ""
    said = [f"{tour.steps.index(step) + 1}/{len(tour.steps)}"]
    if not isinstance(screen, LogScreen) and screen.prompt is None and step.id in say.OUTCOME:
        said.append(say.OUTCOME[step.id]())
    if not screen.prompting.shown.proposal:
        said.append(say.STORY[step.id](where=step.place and terms.located(tour.live.game.state.board, step.place)))
    return " ".join([*said, instruction(screen, step).words])


def instruction(screen: BoardScreen, step: Step) -> Instruction:
    if proposal := screen.prompting.shown.proposal:
        return _told("enter", say.CONFIRM) if step.is_done_by(proposal) else _go_back()
    if screen.prompt:
        question = screen.prompting.question
        answer = question and step.answer_to(screen.live.game, question)
        return _in_a_prompt(screen.prompt, answer) if answer else _go_back()
    if isinstance(screen, LogScreen):
        return _in_the_log(screen, step) if step.replaces else _go_back()
    if step.action == "robber":
        return _told("enter", say.ASK_AGAIN)
    if step.number_rolled and not step.replaces:
        return _told(str(step.number_rolled), say.ROLL)
    command = OWN["log"] if step.replaces else ACTIONS[step.action]
    return _told(command.key, say.CHOOSE, what=command.short())


def _in_a_prompt(prompt: Prompt, answer: Answer) -> Instruction:
    key = prompt.key_for(answer)
    if key is None or key == "escape":
        return _go_back()
    if answer.place is None:
        return _told(key, say.ROLL) if key.isdigit() else _told(key, say.CHOOSE, what=answer.label)
    if key.isdigit():
        return _told(key, say.CHIP)
    return _told(key, say.MORE_PLACES if key == MORE_PLACES else say.PLACE)


def _in_the_log(log: LogScreen, step: Step) -> Instruction:
    position, last = step.row_in(log.live.game) + 1, len(log.live.game.rows)
    if log.end == position:
        return _told(str(step.number_rolled), say.RETYPE)
    if last - position >= len(JUMPS):  # comments have pushed it off the last page
        return _told("up" if log.end > position else "down", say.FIND_ROW)
    return _told(JUMPS[last - position], say.FIND_ROW) if last - log.end < len(JUMPS) else _go_back()


def _told(key: str, text: Text, **blanks: str) -> Instruction:
    return Instruction(key, text(key=f"[{key_name(key)}]", **blanks))


def _go_back() -> Instruction:
    return _told("escape", say.GO_BACK)
