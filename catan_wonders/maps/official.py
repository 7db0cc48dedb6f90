"""The nine scenarios of the Seafarers book, and their boards."""

from dataclasses import dataclass, replace

from catan_wonders.board.layout import Board
from catan_wonders.board.places import Hex, shifted
from catan_wonders.kit.lines import fold
from catan_wonders.kit.words import Text
from catan_wonders.maps.dealing import fair_board, variable_set_up
from catan_wonders.maps.survey import is_blank
from catan_wonders.model.state import MAX_PLAYERS
from catan_wonders.notation import builtin
from catan_wonders.notation.header import Header, builtin_map
from catan_wonders.text import official_maps as say

LARGER_FRAMES = ("seafarers-large", "seafarers-large-wide")
_ARTICLES = ("the", "der", "die")
_MOST_SHORES_MOVED = 2  # hexes that may be land on the table and sea in the book, or the other way round


@dataclass(frozen=True)
class Scenario:
    id: str  # also the name of its map for four players
    book_target: int
    draws_harbours: bool = False  # their places are given, and their kinds are drawn by lot
    most_players: int = MAX_PLAYERS  # more than four need a larger frame

    @property
    def title(self) -> Text:
        return say.TITLES[self.id]

    @property
    def about(self) -> Text:
        return say.ABOUT[self.id]

    @property
    def map_names(self) -> list[str]:
        return [name for name in (self.id, f"{self.id}-3") if name in builtin.SCENARIO_MAPS]

    def map_name(self, players: int) -> str:
        """Two take the board for three."""
        return self.map_names[-1 if players <= 3 else 0]

    def header(self, players: int) -> Header:
        """The book's board with its settings."""
        return builtin_map(self.map_name(players))

    def note(self, players: int) -> Text | None:
        """What the table should know when it lays the board."""
        return say.NOTES.get(self.map_name(players))

    def shuffled(self, header: Header, seed: int) -> Board:
        if is_blank(header.board):
            return fair_board(header.board, seed)
        return variable_set_up(header.board, seed, header.settings)


SCENARIOS = {
    scenario.id: scenario
    for scenario in (
        Scenario("new-shores", 14),
        Scenario("four-islands", 13),
        Scenario("fog-islands", 12),
        Scenario("through-the-desert", 14),
        Scenario("forgotten-tribe", 13),
        Scenario("cloth-for-catan", 14, draws_harbours=True),
        Scenario("pirate-islands", 10, draws_harbours=True, most_players=4),  # it has four fortresses
        Scenario("wonders-of-catan", 10, draws_harbours=True),
        Scenario("new-world", 12),
    )
}


def find_board(word: str) -> tuple[Scenario, int] | None:
    """The scenario and number of players that a map's name or a title stands for, as in `Zu neuen Ufern 3`."""
    for scenario in SCENARIOS.values():
        for name in (scenario.id, *scenario.title):
            for players, ending in ((4, ""), (4, " 4"), (3, " 3"), (3, " for three"), (3, " zu dritt")):
                if _plain(word) == _plain(name + ending):
                    return scenario, players
    return None


def _plain(name: str) -> str:
    return "".join(word for word in fold(name).replace("-", " ").split() if word not in _ARTICLES)


def scenario_of(board: Board) -> Scenario | None:
    """The scenario whose coasts the board has, whatever tiles and chips lie on its land."""
    for scenario in SCENARIOS.values():
        if any(_has_coasts_of(board, builtin_map(name).board) for name in scenario.map_names):
            return scenario
    return None


def _has_coasts_of(board: Board, original: Board) -> bool:
    if not board.land or not original.land:
        return False
    # A saved game may have other padding in its rows, which shifts the whole board.
    by = Hex(board.hexes[0].y - original.hexes[0].y, board.hexes[0].x - original.hexes[0].x)
    if board.hexes != tuple(shifted(hex, by) for hex in original.hexes):
        return False
    known = (hex for hex in original.hexes if hex not in original.fog)
    return sum((hex in original.land) != (shifted(hex, by) in board.land) for hex in known) <= _MOST_SHORES_MOVED


def on_frame(header: Header, frame: str) -> Header:
    """The same players and rules on an empty frame. Features are tied to places, so the table marks them anew."""
    return replace(header, board=builtin_map(frame).board, above={}, beside={})
