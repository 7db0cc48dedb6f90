"""Questions that one key answers: a player, one of a list, or the next card."""

from collections.abc import Iterable

from textual.content import Content

from catan_wonders.board.tiles import RESOURCES
from catan_wonders.kit.rows import clipped, key_name
from catan_wonders.play import Answer, Question
from catan_wonders.play.questions import BANK, DONE, FEWER, MORE, NONE, SWITCH, UNSEEN
from catan_wonders.text import terms
from catan_wonders.text.screen import board
from catan_wonders.tui.colours import badge
from catan_wonders.tui.content import DIM, KEY, flowed, pressing, with_cards
from catan_wonders.tui.game.prompts.prompt import QuestionPrompt, Reply
from catan_wonders.tui.keys import first_free_letters, player_keys, wonder_keys

_FIXED_KEYS = {DONE: "enter", NONE: "-", SWITCH: " ", BANK: " ", UNSEEN: "?", MORE: "+", FEWER: "-", "next": "."}
_GOODS = (*RESOURCES, UNSEEN)


def _order(answer: Answer) -> tuple[int, int]:
    """Whether an answer is legal must not move it."""
    if answer.good in _GOODS:
        return 0, _GOODS.index(answer.good)
    if answer.player is not None:
        return 2, answer.player
    return (1 if answer.id == BANK else 3), 0


class ChoicePrompt(QuestionPrompt):
    def __init__(self, question: Question) -> None:
        super().__init__(question)
        answers = sorted((*question.answers, *question.others), key=_order)
        players = player_keys(self.state.seats, self.state.settings.hands)
        letters = dict(zip(answers, first_free_letters([answer.label for answer in answers]), strict=True))

        def key_of(answer: Answer) -> str:
            if answer.id in _FIXED_KEYS:
                return _FIXED_KEYS[answer.id]
            if answer.player is not None:
                return players[answer.player]
            if answer.good:
                return board.KEYS[answer.good]()
            return wonder_keys()[answer.wonder] if answer.wonder else letters[answer]

        self.keys = {key_of(answer): answer for answer in answers}

    def press(self, key: str) -> Reply:
        answer = self.keys.get(key) or self.keys.get(key.lower())
        return self.question.answered(answer) if answer else super().press(key)

    def key_for(self, answer: Answer) -> str | None:
        return next((key for key, known in self.keys.items() if known.id == answer.id), None)

    def body(self, width: int) -> list[Content]:
        return [*self._buttons(self.keys, width), *self.remarks(width)]

    def _buttons(self, keys: Iterable[str], width: int) -> list[Content]:
        """Each answer behind its key. Enter's is in the footer."""
        return flowed((self._button(key, self.keys[key]) for key in keys if key != "enter"), width)

    def _button(self, key: str, answer: Answer) -> Content:
        label = answer.label, DIM if answer in self.question.others else ""
        if answer.player is not None:
            label = f" {clipped(answer.label, 12)} ", badge(self.state.seats[answer.player].colour)
        elif answer.good and answer.good != UNSEEN:
            label = f" {answer.label} ", badge(answer.good)
        return pressing(key, (f"{key_name(key)} ", KEY), label, (f" {answer.remark}".rstrip(), DIM))


class CardsPrompt(ChoicePrompt):
    """One key a card. The cards named so far are in the draft."""

    def press(self, key: str) -> Reply:
        if key == UNSEEN:  # where cards are named it never means the help: the referee says why it is no answer
            return self.question.answered(UNSEEN)
        return super().press(key)

    def body(self, width: int) -> list[Content]:
        cards = [key for key, answer in self.keys.items() if answer.good]
        rows = self._buttons(cards, width) + self._buttons((key for key in self.keys if key not in cards), width)
        if self.question.chosen.size:
            rows.append(Content.assemble(("› ", KEY), with_cards(terms.cards(self.question.chosen), "bold")))
        return [*rows, *self.remarks(width)]
