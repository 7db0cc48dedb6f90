"""The Pyramids stand in a desert and decide where the discards of a 7 go."""

from collections.abc import Iterator

from catan_wonders.board.places import Hex
from catan_wonders.model.messages import Call, Fault, fault, note
from catan_wonders.model.state import Seven, State
from catan_wonders.model.wonder import Site, Standing, Wonder
from catan_wonders.rules.score import points


class Pyramids(Wonder):
    id = "pyramids"
    sleeps = True
    directs_discards = True

    def site_faults(self, state: State, player: int, site: Site) -> Iterator[Fault]:
        if state.board.tile(Hex(*site)).terrain != "desert":
            yield fault("site", "pyramids.not_desert")

    def on_erect(self, state: State, standing: Standing, stolen: bool, call: Call) -> State:
        call.append(note("pyramids.effect", player=standing.owner))
        return state

    def direct_discards(self, state: State, standing: Standing, over: tuple[int, ...], call: Call) -> Seven:
        owner = standing.owner
        if owner not in over:
            call.append(note("pyramids.owner", players=over, other=owner))
            return Seven("owner", owner, over=over)
        if len(over) > 1:
            call.append(note("pyramids.bank", players=over, other=owner))
            return Seven("bank", owner, over=over)
        # The sort is stable, so ties stay in turn order after the owner.
        order = sorted(state.round_from(owner)[1:], key=lambda other: points(state, other))
        call.append(note("pyramids.others", player=owner, scores=[(other, points(state, other)) for other in order]))
        return Seven("others", owner, tuple(order), over)


WONDER = Pyramids()
