"""The Great Wall stands on any land. It keeps the robber out, or keeps him in and shields its owner from him."""

from catan_wonders.board.places import Hex
from catan_wonders.model.messages import Call, note
from catan_wonders.model.state import State
from catan_wonders.model.wonder import Standing, Wonder
from catan_wonders.rules import features


class Wall(Wonder):
    id = "wall"
    bars_robber = True

    def shields(self, standing: Standing, hex: Hex, player: int) -> bool:
        return hex == standing.site and player == standing.owner

    def on_erect(self, state: State, standing: Standing, stolen: bool, call: Call) -> State:
        if state.robber == standing.site:
            call.append(note("wall.traps", player=standing.owner))
        else:
            call.append(note("wall.idle" if features.commander(state) else "wall.bars"))
        return state

    def on_lose(self, state: State, standing: Standing, call: Call) -> State:
        if state.robber == standing.site:
            call.append(note("wall.frees"))
        return state


WONDER = Wall()
