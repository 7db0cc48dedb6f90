"""The list of all wonders, with price, site and effect."""

from dataclasses import replace

from catan_wonders.kit.screen.rows import KEY, Hint, Row, Span, clickable, hint_row, rule, walled, wrap
from catan_wonders.play import views
from catan_wonders.text.screen import prompts as say
from catan_wonders.tui.keys import wonder_keys
from catan_wonders.tui.panes.spans import initial, with_cards
from catan_wonders.tui.prompts.choices import ChoicePrompt
from catan_wonders.tui.prompts.places import EVERY_PLACE
from catan_wonders.tui.prompts.prompt import CLICKED, Reply


class WonderPrompt(ChoicePrompt):
    def press(self, key: str) -> Reply:
        if key == EVERY_PLACE:
            return replace(self.question.draft, anywhere=not self.question.draft.anywhere)
        if key.startswith(CLICKED):  # a click may only mean to look, so it builds nothing yet
            return replace(self.question.answered(key.removeprefix(CLICKED)), waits=True)
        return super().press(key)

    def rare_hints(self) -> list[Hint]:
        return [Hint(EVERY_PLACE, say.LEGAL_PLACES() if self.question.draft.anywhere else say.EVERY_PLACE())]

    def page(self, hints: list[Hint], width: int, height: int) -> list[Row]:
        question, wonders = self.question, views.wonders(self.state)
        rows = wrap(with_cards(question.filing or question.note), width - 4)[:1]
        rows_each = (height - 3) // len(wonders)
        for wonder in wonders:
            key = wonder_keys()[wonder.id]
            answer = self.keys[key]
            owner = []
            if wonder.owner is not None and answer in question.others:  # else the remark is the player's own sites
                owner = [initial(self.state.seats, wonder.owner), Span(" ")]
            status = Span(answer.remark, "$good" if answer in question.answers else "$dim")
            name = [Span(f"{key}  ", KEY), Span(wonder.name, "bold"), Span(f" {'★' * wonder.points}  ", "$accent")]
            own = [[*name, *owner, status], [Span(f"   {wonder.needs}", "$dim")], [Span(f"   {wonder.effect}")]]
            if rows_each < len(own):
                del own[1]
            rows += [[]] if rows_each > len(own) else []
            rows += [clickable(row, CLICKED + wonder.id) for row in own[: max(1, rows_each)]]
        foot = rule(hint_row(hints, width - 4), width, "╰╯")
        return [rule(self.title(), width, "╭╮"), *walled(rows, width, height - 2), foot]
