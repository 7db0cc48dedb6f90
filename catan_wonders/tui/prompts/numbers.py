"""A number: typed, or clicked on a pad."""

from catan_wonders.kit.screen.rows import KEY, Row, Span, flowed, paragraph
from catan_wonders.play import Question
from catan_wonders.text.screen import prompts as say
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
        """A number that the rules rule out waits for Enter, and any other digit takes its place."""
        legal = [answer.id for answer in self.legal]
        every = [*legal, *(answer.id for answer in self.question.others)]
        if key == "enter" and self.typed:
            return self.question.answered(self.typed) if self.typed in every else True
        attempts = [self.typed + key, key] if self._is_ruled_out else [self.typed + key]
        typed = next((text for text in attempts if any(word.startswith(text) for word in every)), None)
        if typed is None and attempts == ["0"] and "10" in legal:
            typed = "10"
        if typed is None:
            return super().press(key)
        self.typed = typed
        return self.question.answered(typed) if [word for word in legal if word.startswith(typed)] == [typed] else True

    @property
    def _is_ruled_out(self) -> bool:
        return any(answer.id == self.typed for answer in self.question.others)

    def body(self, width: int) -> list[Row]:
        pad = [[Span(f" {answer.label:^3} ", "bold on $panel", CLICKED + answer.id)] for answer in self.legal]
        field = [Span("› ", KEY), Span(self.typed, "bold"), Span(" ", "on $ink")]
        said = paragraph(say.RULED_OUT(n=self.typed), width, "$bad") if self._is_ruled_out else self.remarks(width)
        return [*flowed([*pad, field], width, 1), *said]
