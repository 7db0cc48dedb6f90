"""A number: typed, or clicked on a pad."""

from catan_wonders.kit.screen.rows import KEY, Row, Span, flowed
from catan_wonders.play import Question
from catan_wonders.tui.prompts.prompt import CLICKED, Prompt, QuestionPrompt, Reply


class NumberPrompt(QuestionPrompt):
    """It is answered as soon as no further digit could follow."""

    def __init__(self, question: Question) -> None:
        super().__init__(question)
        self.typed = ""
        self.legal = [answer for answer in question.answers if answer.id.removeprefix("-").isdigit()]

    def take_back(self) -> bool:
        typed, self.typed = self.typed, self.typed[:-1]
        return bool(typed)

    def go_on_from(self, earlier: Prompt) -> None:
        if isinstance(earlier, NumberPrompt):
            self.typed = earlier.typed

    def press(self, key: str) -> Reply:
        legal = [answer.id for answer in self.legal]
        every = [*legal, *(answer.id for answer in self.question.others)]
        if key == "enter" and self.typed:
            return self.question.answered(self.typed) if self.typed in every else True
        typed = "10" if self.typed + key == "0" and "0" not in every and "10" in every else self.typed + key
        fits = [word for word in legal if word.startswith(typed)] or [word for word in every if word.startswith(typed)]
        if fits == [typed]:
            return self.question.answered(typed)
        if fits:
            self.typed = typed
        return bool(fits) or super().press(key)

    def body(self, width: int) -> list[Row]:
        pad = [[Span(f" {answer.label:^3} ", "bold on $panel", CLICKED + answer.id)] for answer in self.legal]
        field = [Span("› ", KEY), Span(self.typed, "bold"), Span(" ", "on $ink")]
        return [*flowed([*pad, field], width, 1), *self.remarks(width)]
