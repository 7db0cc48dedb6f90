"""A number: typed, or clicked on a pad."""

from textual.content import Content

from catan_wonders.play import Answer, Question
from catan_wonders.text.screen import prompts as say
from catan_wonders.tui.content import BAD, KEY, flowed, pressing, wrapped
from catan_wonders.tui.game.prompts.prompt import CLICKED, Prompt, QuestionPrompt, Reply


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

    def key_for(self, answer: Answer) -> str | None:
        return answer.id.removeprefix(self.typed)[:1] or "enter"

    @property
    def _is_ruled_out(self) -> bool:
        return any(answer.id == self.typed for answer in self.question.others)

    def body(self, width: int) -> list[Content]:
        pad = [pressing(CLICKED + answer.id, (f" {answer.label:^3} ", "bold on $panel")) for answer in self.legal]
        field = Content.assemble(("› ", KEY), (self.typed, "bold"), (" ", "on $ink"))
        said = wrapped(say.RULED_OUT(n=self.typed), width, BAD) if self._is_ruled_out else self.remarks(width)
        return [*flowed([*pad, field], width, 1), *said]
