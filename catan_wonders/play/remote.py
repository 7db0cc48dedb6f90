"""What a page says beside a question or a confirmation."""

from collections.abc import Sequence

from catan_wonders.board.places import Place
from catan_wonders.kit.words import listed
from catan_wonders.model.entries import Destroy, Erect, Steal
from catan_wonders.model.state import State
from catan_wonders.play.asking import occasion_of
from catan_wonders.play.drafts import Draft
from catan_wonders.play.live import LiveGame
from catan_wonders.play.questions import Question, Ready
from catan_wonders.rules import erecting
from catan_wonders.text import page_hints, standing, terms
from catan_wonders.text import questions as say
from catan_wonders.text.sentences import sentence
from catan_wonders.timeline import mapping


def filing(live: LiveGame, draft: Draft) -> str:
    """Where a late entry will go, for one that asks no question in which to say so. Empty if it goes at the end."""
    occasion = occasion_of(live.game, draft)[0]
    return say.WILL_BE_FILED(when=occasion.when()) if occasion.cursor and not draft.cursor else ""


def reminders(state: State, ready: Ready) -> list[str]:
    """What the table should know before it confirms: a price in knights, or what only it can check."""
    said = []
    for _, move, _ in ready.entries:
        if isinstance(move, Steal):
            said.append(page_hints.COSTS_KNIGHTS(n=erecting.KNIGHTS_TO_STEAL))
        if isinstance(move, Destroy):
            said.append(page_hints.COSTS_KNIGHTS(n=erecting.KNIGHTS_TO_DESTROY))
        if isinstance(move, Erect | Steal) and (caveat := move.wonder.site_caveat(state)):
            said.append(sentence(state, caveat))
    return said


def warning(question: Question) -> str:
    """What is against the entry. A question without a legal answer always has one."""
    if question.warning or question.answers:
        return question.warning
    state, player = question.state, question.player
    if question.draft.action in ("steal", "destroy") and question.key == "wonder" and player is not None:
        wanted = [stands.wonder for stands in state.wonders.values() if stands.owner != player]
        if not wanted:
            return page_hints.ONLY_OWN_WONDERS()
        if not erecting.cities(state, player):
            return say.NEEDS_A_CITY(player=state.seats[player].name)
        names = listed(terms.wonder_as_object(wonder) for wonder in wanted)
        return standing.NOWHERE(player=state.seats[player].name, wonder=names)
    return page_hints.NO_LEGAL_ANSWER()


def places_of(ready: Ready) -> Sequence[Place]:
    return [place for entry in ready.entries for place in mapping.places_of(entry.move)]
