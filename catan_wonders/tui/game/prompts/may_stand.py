"""May a wonder stand here? It builds nothing, and stays open for one question after the other."""

from textual.content import Content

from catan_wonders.board.places import Place
from catan_wonders.kit.rows import Hint
from catan_wonders.play import Question, why
from catan_wonders.text.actions import SHORT
from catan_wonders.tui.content import wrapped
from catan_wonders.tui.game.prompts.places import PlacePrompt, Surroundings
from catan_wonders.tui.game.prompts.prompt import Reply


class MayStandPrompt(PlacePrompt):
    def __init__(self, question: Question, surroundings: Surroundings) -> None:
        super().__init__(question, surroundings)
        self.asked: Place | None = None
        self.verdict = why.may_it_stand(question, None)

    def pick(self, place: Place) -> Reply:
        self.asked, self.verdict = place, why.may_it_stand(self.question, place)
        self.take_back()
        return True

    def body(self, width: int) -> list[Content]:
        if self.digits or self.complaint:
            return super().body(width)
        if self.asked is None:
            return [*wrapped(self.verdict.text, width), *super().body(width)]
        return wrapped(self.verdict.text, width, "bold $good" if self.verdict.is_legal else "bold $bad")

    def reasons(self) -> list[why.Reason]:
        return self.verdict.reasons

    def hints(self) -> list[Hint]:
        return [*super().hints(), Hint(self.why_key, SHORT["why"]())]
