"""Tables with a column for each player: the points in detail, and what is known about the hands."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from catan_wonders.insight.hands import known_hands
from catan_wonders.model.cards import KINDS
from catan_wonders.model.state import State
from catan_wonders.rules import score
from catan_wonders.text import standing, terms
from catan_wonders.text import view as say
from catan_wonders.text.rulebook import WONDERS
from catan_wonders.timeline.game import Game


class TableRow(NamedTuple):
    title: str
    values: Sequence[int | str]
    kind: Literal["item", "total", "aside"] = "item"


def points_table(state: State) -> list[TableRow]:
    rows = []
    for part, values in score.sources(state).items():
        if part == "wonders":
            for id, (wonder, owner, _) in state.wonders.items():
                rows.append(TableRow(WONDERS[id].short(), [wonder.points if p == owner else 0 for p in state.players]))
        elif any(values) or part in ("settlements", "cities", *state.features):
            rows.append(TableRow(standing.source_title(part), tuple(values)))
    rows += [
        TableRow(say.TOTAL(), score.totals(state), "total"),
        TableRow(say.KNIGHTS(), state.knights, "aside"),
    ]
    if state.settings.routes:
        rows.append(TableRow(say.ROUTE_LENGTH(), state.route_lengths, "aside"))
    if state.settings.hands:
        rows.append(TableRow(say.HELD(), state.held, "aside"))
    return rows


def hands_table(game: Game) -> list[TableRow]:
    """All that an attentive player could know. It is shown only if the table asks for it."""
    hands = known_hands(game.start, game.rows)
    rows = [
        TableRow(terms.resource(kind), [h.most[kind] and terms.span(h.least[kind], h.most[kind]) for h in hands])
        for kind in KINDS
    ]
    sizes = TableRow(say.CARDS(), [hand.size for hand in hands], "total")
    return [*rows, sizes, TableRow(say.HELD(), game.state.held, "aside")]
