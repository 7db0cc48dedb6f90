"""May a wonder stand here? It builds nothing, and stays open for one question after the other."""

from catan_wonders.board.places import Place
from catan_wonders.kit.screen.rows import Hint, Row, paragraph
from catan_wonders.play import Question, why
from catan_wonders.text.actions import SHORT
from catan_wonders.tui.prompts.places import PlacePrompt, Surroundings
from catan_wonders.tui.prompts.prompt import Reply


class MayStandPrompt(PlacePrompt):
    def __init__(self, question: Question, surroundings: Surroundings) -> None:
        super().__init__(question, surroundings)
        self.asked: Place | None = None
        self.verdict = why.may_it_stand(question, None)

    def pick(self, place: Place) -> Reply:
        self.asked, self.verdict = place, why.may_it_stand(self.question, place)
        self.take_back()
        return True

    def body(self, width: int) -> list[Row]:
        if self.digits or self.complaint:
            return super().body(width)
        if self.asked is None:
            return [*paragraph(self.verdict.text, width), *super().body(width)]
        return paragraph(self.verdict.text, width, "bold $good" if self.verdict.is_legal else "bold $bad")

    def hints(self) -> list[Hint]:
        return [*super().hints(), Hint(self.why_key, SHORT["why"]())]
