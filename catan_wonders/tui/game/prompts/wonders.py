"""The list of all wonders, with price, site and effect."""

from dataclasses import replace

from textual.content import Content

from catan_wonders.kit.rows import Hint
from catan_wonders.play import views
from catan_wonders.text.screen import prompts as say
from catan_wonders.tui.content import DIM, GOOD, KEY, initial, pressing, with_cards
from catan_wonders.tui.game.prompts.choices import ChoicePrompt
from catan_wonders.tui.game.prompts.places import EVERY_PLACE
from catan_wonders.tui.game.prompts.prompt import CLICKED, Reply
from catan_wonders.tui.keys import wonder_keys

_LINES = 3  # for one wonder, in full


class WonderPrompt(ChoicePrompt):
    def press(self, key: str) -> Reply:
        if key == EVERY_PLACE:
            return replace(self.question.draft, anywhere=not self.question.draft.anywhere)
        if key.startswith(CLICKED):  # a click may only mean to look, so it builds nothing yet
            return replace(self.question.answered(key.removeprefix(CLICKED)), waits=True)
        return super().press(key)

    def rare_hints(self) -> list[Hint]:
        return [Hint(EVERY_PLACE, say.LEGAL_PLACES() if self.question.draft.anywhere else say.EVERY_PLACE())]

    def body(self, width: int) -> list[Content]:
        return []

    def sheet(self, width: int, height: int) -> list[Content]:
        wonders = views.wonders(self.state)
        lines = [with_cards(self.question.filing or self.question.note)]
        room = (height - 1) // len(wonders)
        for wonder in wonders:
            needs = [Content.styled(f"   {wonder.needs}", DIM)] if room >= _LINES else []
            own = [self._headline(wonder), *needs, Content(f"   {wonder.effect}")]
            lines += [Content()] if room > _LINES else []
            lines += [pressing(CLICKED + wonder.id, line) for line in own]
        return lines

    def _headline(self, wonder: views.WonderView) -> Content:
        key = wonder_keys()[wonder.id]
        answer, owner = self.keys[key], Content()
        if wonder.owner is not None and answer in self.question.others:  # else the remark is the player's own sites
            owner = initial(self.state.seats, wonder.owner) + " "
        stars = f" {'★' * wonder.points}  ", "$accent"
        status = answer.remark, GOOD if answer in self.question.answers else DIM
        return Content.assemble((f"{key}  ", KEY), (wonder.name, "bold"), stars, owner, status)
