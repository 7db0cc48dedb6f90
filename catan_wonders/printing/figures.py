"""The prices and points that the sheet shows as symbols. A test holds them to the rulebook's words."""

from typing import NamedTuple

from catan_wonders.kit.words import Text
from catan_wonders.wonders import WONDERS


class Resource(NamedTuple):
    name: Text
    colour: str


WOOD = Resource(Text("wood", "Holz"), "#24662f")
BRICK = Resource(Text("brick", "Lehm"), "#c2512b")
WOOL = Resource(Text("wool", "Wolle"), "#a5d15a")
GRAIN = Resource(Text("grain", "Getreide"), "#f2c22e")
ORE = Resource(Text("ore", "Erz"), "#7d8794")

WONDER = Text("Wonder", "Weltwunder")
PRICES: dict[Text, dict[Resource, int]] = {
    WONDER: {WOOL: 2, GRAIN: 1, BRICK: 2, ORE: 2},
    Text("Road", "Straße"): {WOOD: 1, BRICK: 1},
    Text("Ship", "Schiff"): {WOOD: 1, WOOL: 1},
    Text("Settlement", "Siedlung"): {WOOD: 1, BRICK: 1, WOOL: 1, GRAIN: 1},
    Text("City", "Stadt"): {GRAIN: 2, ORE: 3},
    Text("Development card", "Entwicklungskarte"): {WOOL: 1, GRAIN: 1, ORE: 1},
}
POINTS = {id: wonder.points for id, wonder in WONDERS.items()}
