"""Imports the `.game` maps of Pioneers, a free Catan program."""

import re
from collections.abc import Iterator
from dataclasses import replace
from itertools import compress, cycle
from typing import NamedTuple

from catan_wonders.board.layout import MAX_SIDE, Board, first_desert
from catan_wonders.board.places import EDGE_OFFSETS, Edge, Hex, hex_at, shifted
from catan_wonders.board.tiles import CHIPS, PRODUCING, Tile
from catan_wonders.kit.errors import Problem, printable
from catan_wonders.kit.lines import is_number, shortened
from catan_wonders.model.settings import CHOICES, Settings
from catan_wonders.notation.header import Header
from catan_wonders.notation.words import unknown
from catan_wonders.text import maps as say
from catan_wonders.text import syntax

_TERRAINS = {"t": "wood", "h": "brick", "p": "wool", "f": "grain", "m": "ore", "g": "gold", "d": "desert", "s": "sea"}
_HARBOURS = {"?": "any", "l": "wood", "b": "brick", "w": "wool", "g": "grain", "o": "ore", "m": "gold"}
_SIDES = ("e", "ne", "nw", "w", "sw", "se")
_MOST_BONUSES = 6  # that a warning lists
_CELL = re.compile(
    r"(?:[thpfmgd]|s(?P<pirate>r)?(?:(?P<harbour>[?lbwgom])(?P<side>[0-9])?)?)(?P<sequence>[0-9]{1,9})?\+?"
)
_PIONEERS_LINE = re.compile(r"^[ \t]*+(?:map[ \t,]*+(?:#|$)|chits[ \t]++[0-9])", re.IGNORECASE | re.MULTILINE)
_OUR_LINE = re.compile(r"^[ \t]*+(?:catan-wonders|row|reihe)\b", re.IGNORECASE | re.MULTILINE)

# The values with which an ignored setting leaves our game as it is. A lower target gives way to the scenario's.
_USUAL = {
    "num-bridges": (0,),
    "num-city-walls": (0,),
    "nosetup": (),
    "sevens-rule": (0,),
    "num-roads": (15,),
    "num-ships": (0, 15),
    "num-settlements": (5,),
    "num-cities": (4,),
    "resource-count": (19, 24),
    "victory-points": range(Settings().target + 1),
}


class _Cell(NamedTuple):
    terrain: str
    sequence: int | None
    has_pirate: bool
    harbour: str | None
    side: str


def is_pioneers(lines: list[str]) -> bool:
    text = "\n".join(filter(None, lines))
    return bool(_PIONEERS_LINE.search(text)) and not _OUR_LINE.search(text)


def read_pioneers(lines: list[str]) -> tuple[Header, list[str]]:
    """The map, and warnings about what could not be carried over."""
    file = _File()
    for number, line in compress(enumerate(lines, 1), lines):
        try:
            if text := line.partition("#")[0].strip():
                file.add(text)
        except Problem as problem:
            raise problem.at(number) from None
    if file.in_grid:
        raise Problem("syntax", say.OPEN_GRID(), len(lines))
    if not file.cells:
        raise Problem("syntax", say.NO_GRID())
    board, warnings = _board(file.cells, file.chips)
    if not file.uses_pirate:
        board = replace(board, pirate=None)
    bonus = min(max(file.bonuses[0], 0), int(CHOICES["island-bonus"][-1]))
    if len(set(file.bonuses)) > 1:
        warnings.append(say.UNEVEN_BONUS(found=", ".join(map(str, file.bonuses[:_MOST_BONUSES])), used=bonus))
    elif bonus != file.bonuses[0]:
        warnings.append(say.OTHER_BONUS(found=file.bonuses[0], used=bonus))
    if file.ignored:
        warnings.append(say.IGNORED(settings=", ".join(file.ignored.values())))
    above = {"catan-wonders": [f"# {printable(shortened(file.title))}"]} if file.title else {}
    return Header(board, settings=Settings(island_bonus=bonus, pirate=file.uses_pirate), above=above), warnings


class _File:
    def __init__(self) -> None:
        self.title = ""
        self.chips: list[int] = []
        self.bonuses = [0]  # for the first island that a player reaches, the second, and so on
        self.uses_pirate = False
        self.ignored: dict[str, str] = {}
        self.cells: dict[Hex, _Cell] = {}
        self.in_grid = False
        self._rows = 0
        self._sequences: set[int] = set()

    def add(self, text: str) -> None:
        words = text.lower().replace(",", " ").split()
        if not words:
            return
        if not self.in_grid:
            self._add_setting(words[0], words[1:], text)
        elif words == ["."]:
            self.in_grid = False
        else:
            self._add_row(words)

    def _add_setting(self, name: str, values: list[str], text: str) -> None:
        first = values[0] if values else "0"
        if name == "map":
            if self._rows:
                raise Problem("syntax", syntax.TWICE(word=name))
            self.in_grid = True
        elif name == "title":
            self.title = " ".join(text.split()[1:])
        elif name == "use-pirate":
            self.uses_pirate = True
        elif name == "chits":
            for word in dict.fromkeys(values):
                if not is_number(word) or int(word) not in CHIPS:
                    raise unknown(word, say.A_CHIT())
            self.chips = [int(word) for word in values[: MAX_SIDE**2]]
        elif name == "island-discovery-bonus":
            if not is_number(first.removeprefix("-")):
                raise unknown(first, say.A_BONUS())
            self.bonuses = [int(word) for word in values if is_number(word.removeprefix("-"))] or [0]
        elif name in _USUAL and is_number(first) and int(first) not in _USUAL[name]:
            self.ignored[name] = say.IGNORED_SETTINGS[name](n=int(first))

    def _add_row(self, words: list[str]) -> None:
        # Pads may lie round the hexes, so the exact limit is checked on the finished board.
        if max(self._rows, len(words)) > 3 * MAX_SIDE:
            raise Problem("limit", syntax.MAP_TOO_LARGE())
        for column, word in enumerate(words):
            if word != "-":
                cell = self.cells[hex_at(self._rows, column)] = _cell(word)
                if cell.sequence in self._sequences:
                    raise Problem("syntax", say.SAME_SEQUENCE(word=word))
                if cell.sequence is not None:
                    self._sequences.add(cell.sequence)
        self._rows += 1


def _cell(word: str) -> _Cell:
    parts = _CELL.fullmatch(word)
    if not parts or int(parts["side"] or 0) >= len(_SIDES):
        raise unknown(word, say.A_CELL())
    sequence = int(parts["sequence"]) if parts["sequence"] else None
    side = _SIDES[int(parts["side"] or 0)]
    return _Cell(_TERRAINS[word[0]], sequence, bool(parts["pirate"]), _HARBOURS.get(parts["harbour"]), side)


def _board(cells: dict[Hex, _Cell], chips: list[int]) -> tuple[Board, list[str]]:
    outline = Board({hex: Tile(cell.terrain) for hex, cell in cells.items()})
    if outline.is_too_large:
        raise Problem("limit", syntax.MAP_TOO_LARGE())
    cells = {shifted(hex, outline.offset_to_row_a): cell for hex, cell in cells.items()}
    in_sequence = [hex for _, hex in sorted((c.sequence, hex) for hex, c in cells.items() if c.sequence is not None)]
    deserts = [hex for hex in in_sequence if cells[hex].terrain == "desert"]
    if not chips and any(cells[hex].terrain in PRODUCING for hex in in_sequence):
        raise Problem("syntax", say.NO_CHITS())
    # A numbered sea hex uses up a chip too.
    dealt = dict(zip((hex for hex in in_sequence if cells[hex].terrain != "desert"), cycle(chips)))
    tiles = {hex: Tile(c.terrain, dealt.get(hex) if c.terrain in PRODUCING else None) for hex, c in cells.items()}
    pirate = next((hex for hex, cell in cells.items() if cell.has_pirate), None)
    board = Board(tiles, robber=deserts[0] if deserts else first_desert(tiles), pirate=pirate)

    harbours, warnings = {}, []
    for edge, kind in _harbours(cells):
        if kind == "gold":
            warnings.append(say.GOLD_HARBOUR(place=board.name(edge)))
        elif not board.touches_land(edge):
            warnings.append(say.LANDLESS_HARBOUR(place=board.name(edge)))
        else:
            harbours[edge] = kind
    return replace(board, harbours=harbours), warnings


def _harbours(cells: dict[Hex, _Cell]) -> Iterator[tuple[Edge, str]]:
    for hex, cell in cells.items():
        if cell.harbour:
            y, x = EDGE_OFFSETS[cell.side]
            yield Edge(hex.y + y, hex.x + x), cell.harbour
