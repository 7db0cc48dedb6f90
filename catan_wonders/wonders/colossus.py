"""The Colossus stands in a harbour city and lets that harbour take mixed cards."""

from collections.abc import Iterator
from itertools import combinations_with_replacement

from catan_wonders.board.places import Corner
from catan_wonders.board.tiles import RESOURCES
from catan_wonders.model.cards import Cards, Counts
from catan_wonders.model.messages import Call, Fault, Note, fault, note
from catan_wonders.model.state import State
from catan_wonders.model.wonder import Site, Standing, Wonder


class Colossus(Wonder):
    id = "colossus"
    in_city = True

    def site_faults(self, state: State, player: int, site: Site) -> Iterator[Fault]:
        if not state.board.harbours_at(Corner(*site)):
            yield fault("site", "colossus.no_harbour")

    def on_erect(self, state: State, standing: Standing, stolen: bool, call: Call) -> State:
        call += self.trade_terms(state, standing)
        return state

    def trade_terms(self, state: State, standing: Standing) -> Iterator[Note]:
        for harbour in state.board.harbours_at(Corner(*standing.site)):
            if harbour == "any":
                yield note("colossus.any", player=standing.owner)
            else:
                yield note("colossus.special", player=standing.owner, resource=RESOURCES.index(harbour))

    def trade_lots(self, state: State, standing: Standing) -> Iterator[Counts]:
        for harbour in state.board.harbours_at(Corner(*standing.site)):
            if harbour == "any":
                yield from (Cards.of(three).seen for three in combinations_with_replacement(RESOURCES, 3))
            else:
                yield from (Cards.of([harbour, other]).seen for other in RESOURCES if other != harbour)


WONDER = Colossus()
