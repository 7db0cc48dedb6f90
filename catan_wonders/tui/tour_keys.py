"""Which key the guided tour asks for. It is read off the screen, so it is the one that works there."""

from typing import NamedTuple

from catan_wonders.kit.screen.rows import key_name
from catan_wonders.kit.words import Text
from catan_wonders.play import Answer
from catan_wonders.play.tour import Step
from catan_wonders.text import terms
from catan_wonders.text.actions import SHORT
from catan_wonders.text.screen import tour as say
from catan_wonders.tui import keys
from catan_wonders.tui.board_screen import BoardScreen
from catan_wonders.tui.log import JUMPS, LogScreen
from catan_wonders.tui.prompts.choices import ChoicePrompt
from catan_wonders.tui.prompts.labels import chips_of
from catan_wonders.tui.prompts.numbers import NumberPrompt
from catan_wonders.tui.prompts.places import MORE_PLACES, PlacePrompt
from catan_wonders.tui.prompts.preview import PreviewPrompt


class Instruction(NamedTuple):
    key: str  # or the digits of a number
    words: str


def _told(key: str, text: Text, **blanks: str) -> Instruction:
    return Instruction(key, text(key=f"[{key_name(key)}]", **blanks))


def _go_back() -> Instruction:
    return _told("escape", say.GO_BACK)


def instruction(screen: BoardScreen, step: Step) -> Instruction:
    if isinstance(screen.prompt, PreviewPrompt):
        is_meant = step.is_done_by(screen.prompt.proposal)
        return _told("enter", say.CONFIRM) if is_meant else _go_back()
    if screen.prompt:
        answer = screen.question and step.answer_to(screen.live.game, screen.question)
        return _in_a_prompt(screen, answer) if answer else _go_back()
    if isinstance(screen, LogScreen):
        return _in_the_log(screen, step) if step.replaces else _go_back()
    if step.action == "robber":
        return _told("enter", say.ASK_AGAIN)
    if step.number_rolled and not step.replaces:
        return _told(str(step.number_rolled), say.ROLL)
    command = "log" if step.replaces else step.action
    return _told(keys.BY_ID[command].key, say.CHOOSE, what=SHORT[command]())


def _in_a_prompt(screen: BoardScreen, answer: Answer) -> Instruction:
    prompt = screen.prompt
    if isinstance(prompt, ChoicePrompt):
        return _told(next(key for key, own in prompt.keys.items() if own == answer), say.CHOOSE, what=answer.label)
    if isinstance(prompt, NumberPrompt) and not prompt.typed:
        return _told(answer.id, say.ROLL)
    if not isinstance(prompt, PlacePrompt) or answer.place is None:
        return _go_back()
    if answer.place in prompt.marks:
        return _told(prompt.marks[answer.place], say.PLACE, where=terms.located(prompt.board, answer.place))
    if prompt.digits:
        return _go_back()
    if prompt.needs_a_chip:
        return _told(str(min(chips_of(prompt.board, answer.place))), say.CHIP)
    return _told(MORE_PLACES, say.MORE_PLACES)


def _in_the_log(log: LogScreen, step: Step) -> Instruction:
    position, last = step.row_in(log.live.game) + 1, len(log.live.game.rows)
    if log.end == position:
        return _told(str(step.number_rolled), say.RETYPE)
    if last - position >= len(JUMPS):  # comments have pushed it off the last page
        return _told("up" if log.end > position else "down", say.FIND_ROW)
    return _told(JUMPS[last - position], say.FIND_ROW) if last - log.end < len(JUMPS) else _go_back()
