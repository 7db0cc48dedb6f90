"""What a correction would change, shown before it is saved."""

from catan_wonders.kit import phrases
from catan_wonders.kit.screen.dialogs import MOVES
from catan_wonders.kit.screen.rows import Hint, Row, Span, box, paragraph, wrap
from catan_wonders.play import Proposal
from catan_wonders.text import corrections as say
from catan_wonders.tui.panes.layout import heading
from catan_wonders.tui.panes.spans import with_cards
from catan_wonders.tui.prompts.prompt import Confirm, Prompt, Reply

_KEYS = {"save": "enter", "stand": "l", "shift": "s", "causeless": "k"}


class PreviewPrompt(Prompt):
    def __init__(self, proposal: Proposal) -> None:
        self.proposal = proposal
        self.first = 0  # the first row in view

    def press(self, key: str) -> Reply:
        choice = next((choice for choice in self.proposal.choices if _KEYS[choice] == key), None)
        if choice:
            return Confirm(choice)
        self.first = max(0, self.first + MOVES.get(key, 0))
        return True

    def title(self) -> Row:
        return [Span(say.PREVIEW())]

    def hints(self) -> list[Hint]:
        return [Hint(_KEYS[choice], label) for choice, label in self.proposal.choices.items()]

    def page(self, hints: list[Hint], width: int, height: int) -> list[Row]:
        rows = self._rows(width - 4)
        hidden = max(0, len(rows) - height + 2)
        self.first = min(self.first, hidden)
        if hidden:
            hints = [*hints[:-1], Hint("↑↓", phrases.SCROLL()), hints[-1]]
        return box(say.PREVIEW(), rows[self.first :], hints, width, height)

    def _rows(self, width: int) -> list[Row]:
        proposal = self.proposal
        rows: list[Row] = [[], *paragraph("\n".join(proposal.summary), width), [], heading(say.CARDS(), width)]
        rows += [row for debt in proposal.debts or [say.EVEN()] for row in wrap(with_cards(debt, "bold"), width, 2)]
        if proposal.question:
            rows += paragraph(proposal.question, width, "$accent")
        for title, items in proposal.sections:
            rows += [[], heading(title, width)]
            for what, why in items:
                rows += wrap([Span(what, "bold"), Span(f"  {why}", "$dim")], width, 2)
        return rows if proposal.sections else [*rows, [], *paragraph(say.ALL_FIT(), width, "$good")]
