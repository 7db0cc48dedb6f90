"""What a correction would change, shown before it is saved."""

from textual.content import Content

from catan_wonders.kit.rows import Hint
from catan_wonders.play import Proposal
from catan_wonders.text import corrections as say
from catan_wonders.tui.content import DIM, GOOD, STRONG, heading, with_cards, wrapped
from catan_wonders.tui.game.prompts.prompt import Confirm, Prompt, Reply
from catan_wonders.tui.keys import SCROLLS

_KEYS = {"save": "enter", "stand": "l", "shift": "s", "causeless": "k"}


class PreviewPrompt(Prompt):
    def __init__(self, proposal: Proposal) -> None:
        self.proposal = proposal

    def press(self, key: str) -> Reply:
        choice = next((choice for choice in self.proposal.choices if _KEYS[choice] == key), None)
        return Confirm(choice) if choice else key not in SCROLLS

    def title(self) -> Content:
        return Content.styled(say.PREVIEW(), STRONG)

    def hints(self) -> list[Hint]:
        return [Hint(_KEYS[choice], label) for choice, label in self.proposal.choices.items()]

    def sheet(self, width: int, height: int) -> list[Content]:
        proposal = self.proposal
        lines = [*wrapped("\n".join(proposal.summary), width), Content(), heading(say.CARDS(), width)]
        for debt in proposal.debts or [say.EVEN()]:
            lines += wrapped(with_cards(debt, "bold"), width, indent=2)
        lines += wrapped(proposal.question, width, "$accent")
        for title, items in proposal.sections:
            lines += [Content(), heading(title, width)]
            for what, why in items:
                lines += wrapped(Content.assemble((what, "bold"), (f"  {why}", DIM)), width, indent=2)
        return lines if proposal.sections else [*lines, Content(), *wrapped(say.ALL_FIT(), width, GOOD)]
