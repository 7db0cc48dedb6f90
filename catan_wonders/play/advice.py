"""The advisor, for every front end."""

from typing import NamedTuple

from catan_wonders.insight.advisor import Advice, advice
from catan_wonders.model.state import State
from catan_wonders.model.wonder import Site
from catan_wonders.report import advice_words
from catan_wonders.text.rulebook import WONDERS as WORDS
from catan_wonders.text.sentences import sentence
from catan_wonders.wonders import WONDERS


class Tip(NamedTuple):
    """A wonder to go for, and where."""

    wonder: str  # its short name
    points: int
    site: Site
    place: str  # the site as players say it
    reason: str  # in whole sentences
    in_short: str  # the same for a narrow screen, without the points
    can_build: bool  # no other piece and no theft comes first


def advice_for(state: State, player: int) -> Advice:
    """Its `means` tell what the player's hand lacks. Give it a reader's masked state to keep that private."""
    return advice(state, player, WONDERS.values())


def tips(state: State, player: int) -> list[Tip]:
    """The three best, the best first. They give away nothing of any hand."""
    if not state.settings.wonders:
        return []
    found, listed = advice_for(state, player), []
    prospects = {prospect.wonder.id: prospect for prospect in found.prospects}
    for wonder, site, reason, place, can_build in advice_words.picks(state, found):
        prospect, caveat = prospects[wonder.id], wonder.site_caveat(state)
        _, worth, condition = advice_words.summary(state, player, prospect)
        in_short = " · ".join(filter(None, [worth, condition, caveat and sentence(state, caveat)]))
        points = prospect.best.points if prospect.best else wonder.points
        listed.append(Tip(WORDS[wonder.id].short(), points, site, place, reason, in_short, can_build))
    return listed
