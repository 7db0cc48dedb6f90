"""A game's statistics as a page."""

from catan_wonders.board.tiles import RESOURCES
from catan_wonders.insight.ownership import Ownership
from catan_wonders.insight.statistics import Statistics
from catan_wonders.kit.names import initials
from catan_wonders.report import story
from catan_wonders.report.exchange_tables import exchange_tables
from catan_wonders.report.web.rendering import Person, render
from catan_wonders.rules import score
from catan_wonders.text import statistics as statistics_text
from catan_wonders.text import terms
from catan_wonders.text.standing import score_items


def page(stats: Statistics) -> str:
    """In the language in use. The same game gives the same page."""
    state = stats.state
    owners: dict[str, list[Ownership]] = {}
    for held in stats.ownerships:
        owners.setdefault(held.standing.wonder.id, []).append(held)
    points = score.totals(state)
    kinds = {name: terms.GOODS[name]() for name in RESOURCES} | {"choice": statistics_text.CHOICE()}
    return render(
        "statistics.html",
        stats=stats,
        state=state,
        story=story,
        people=[Person(*seat, initial) for seat, initial in zip(state.seats, initials(state.seats), strict=True)],
        ranking=sorted(state.players, key=lambda player: (player != state.winner, -points[player])),
        scores=[score_items(state, player) for player in state.players],
        owners=owners,
        card_kinds=kinds,
        tables=exchange_tables(stats),
    )
