"""The Hanging Gardens stand on a green hex with a rare number. Each own building there yields a card more."""

from collections.abc import Iterator

from catan_wonders.board.places import Hex
from catan_wonders.model.messages import Call, Fault, fault, note
from catan_wonders.model.state import State
from catan_wonders.model.wonder import Site, Standing, Wonder


class Gardens(Wonder):
    id = "gardens"
    sleeps = True

    def site_faults(self, state: State, player: int, site: Site) -> Iterator[Fault]:
        terrain, chip = state.board.tile(Hex(*site))
        if terrain not in ("wood", "wool", "grain"):
            yield fault("site", "gardens.terrain")
        if chip is None:
            yield fault("site", "gardens.no_chip")
        elif chip in (5, 6, 8, 9):
            yield fault("site", "gardens.chip")

    def on_erect(self, state: State, standing: Standing, stolen: bool, call: Call) -> State:
        call.append(note("gardens.effect", player=standing.owner))
        return state

    def extra_yield(self, standing: Standing, hex: Hex, player: int) -> int:
        return int(hex == standing.site and player == standing.owner)


WONDER = Gardens()
