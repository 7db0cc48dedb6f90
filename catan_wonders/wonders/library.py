"""The Library stands on a rare number and adds a card of choice when that number is rolled."""

from collections.abc import Iterator

from catan_wonders.board.places import Hex
from catan_wonders.model.messages import Call, Fault, fault, note
from catan_wonders.model.state import State
from catan_wonders.model.wonder import Site, Standing, Wonder


class Library(Wonder):
    id = "library"
    sleeps = True

    def site_faults(self, state: State, player: int, site: Site) -> Iterator[Fault]:
        terrain, chip = state.board.tile(Hex(*site))
        if chip not in (2, 3, 4, 10, 11, 12):
            yield fault("site", "library.chip")
        if terrain == "gold":
            yield fault("site", "library.gold")

    def on_erect(self, state: State, standing: Standing, stolen: bool, call: Call) -> State:
        if chip := state.board.tile(Hex(*standing.site)).chip:
            call.append(note("library.effect", player=standing.owner, n=chip))
        return state

    def choices_after_production(self, state: State, standing: Standing, number: int) -> int:
        return int(state.board.tile(Hex(*standing.site)).chip == number)


WONDER = Library()
