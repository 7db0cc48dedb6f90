"""A harbour is a pier along its edge, and a sign in the water with an arrow that points at the pier."""

from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from catan_wonders.board.places import Edge, Hex, edges_of, hexes_at, shifted, turned
from catan_wonders.text import terms
from catan_wonders.text.screen import board as say
from catan_wonders.tui.map.ground import cells_under
from catan_wonders.tui.map.lettering import Lettering, Sign, Spot
from catan_wonders.tui.map.scene import Scene
from catan_wonders.tui.map.scenery import abbreviated, ink

_OPEN = "open"
_ARROWS = {(-1, -1): "↖", (-1, 1): "↗", (0, -1): "←", (0, 1): "→", (1, -1): "↙", (1, 1): "↘"}


class Shore(NamedTuple):
    """The cells that a sign in the water must leave alone."""

    piers: frozenset[Spot] = frozenset()
    land: frozenset[Spot] = frozenset()

    def is_clear_of(self, sign: Sign) -> bool:
        spots = sign.spots
        return self.piers.isdisjoint(spots) and self.land.isdisjoint(spots)


def shore_of(lettering: Lettering, scene: Scene) -> Shore:
    scale, rotation = lettering.scale, lettering.rotation
    if not scale.tip:  # flat hexes keep out of each other's rows
        return Shore()
    return Shore(cells_under(scale, rotation, scene.piers), cells_under(scale, rotation, scene.board.land))


def heading(start: Hex, to: Hex | Edge, rotation: int) -> tuple[int, int]:
    """Down and right, each as -1, 0 or 1."""
    (y, x), (to_y, to_x) = turned(start, rotation), turned(to, rotation)
    return max(-1, min(1, to_y - y)), max(-1, min(1, to_x - x))


def with_arrow(text: str, way: tuple[int, int]) -> str:
    return _ARROWS[way] + text if way[1] < 0 else text + _ARROWS[way]


def rows_towards(lettering: Lettering, hex: Hex, down: int) -> list[int]:
    """The rows inside a hex, beginning at its top (-1), its middle (0) or its bottom (1)."""
    height, (_, middle) = lettering.scale.height, lettering.cell(hex)
    first = middle - height // 2 + 1
    rows = sorted(range(first, first + height - 1), key=lambda row: abs(row - middle - down * height))
    if down and not lettering.box.holds(lettering.box.left, rows[0]):
        return [rows[0] + down]  # only its tip is in the picture
    return rows


def _texts(kind: str, way: tuple[int, int], in_words: bool) -> Sequence[str]:
    """From the longest to the shortest. All kinds have equally many."""
    if kind == _OPEN:
        texts = ["?"] * 4
    elif kind == "any":
        texts = ["3:1", "3:1", "3:1", "⅓"]
    else:
        sign, words = say.TERRAIN_SIGNS[kind], abbreviated(terms.GOODS[kind]())
        longer = [f"2:1 {words[0]}", f"2:1 {words[-1]}"] if in_words else [f"2:1{sign}"] * 2
        texts = [*longer, f"2:1{sign}", sign]
    return [with_arrow(text, way) for text in texts]


def _forms(
    lettering: Lettering, scene: Scene, shore: Shore, water: Hex, edge: Edge, kind: str
) -> Iterator[Sequence[Sign]]:
    """For each length of its text, the places for the sign, nearest to the pier first."""
    width, height = lettering.scale
    column, _ = lettering.cell(water)
    down, right = way = heading(water, edge, lettering.rotation)
    rows = rows_towards(lettering, water, down)
    style = lettering.quiet(ink(scene.board.tile(water).terrain if water in scene.board.tiles else "ocean"))
    if down and rows == [lettering.cell(edge)[1]]:
        yield from _forms_beside_the_pier(lettering, shore, edge, kind, right, style)
        return
    if down:
        rows = rows[: max(2, height // 2)]
    reach = width // 2 - 1
    # Beside the board the water goes on, so a sign may be longer than a hex is wide.
    behind = shifted(water, turned(Hex(0, -4 * right), -lettering.rotation))
    spare = width // 2 if height > 2 and water not in scene.board.tiles and _is_open_water(scene, behind) else 0
    leftmost = column - reach - (spare if right > 0 else 0)
    rightmost = column + reach + (spare if right < 0 else 0)
    if water in scene.board.land:  # a slip in the editor, which must show all the same
        shore = Shore(shore.piers)
    for text in _texts(kind, way, height > 2):
        starts = range(leftmost, rightmost + 2 - len(text))
        yield _signs(edge, text, style, rows, starts[::-1] if right > 0 else starts, shore)


def _forms_beside_the_pier(
    lettering: Lettering, shore: Shore, edge: Edge, kind: str, right: int, style: str
) -> Iterator[Sequence[Sign]]:
    """Where the picture ends with the pier's own row, the sign stands in that row and points along it."""
    _, row = lettering.cell(edge)
    pier = [column for column, half in lettering.seam(edge) if half // 2 == row]
    texts = _texts(kind, (0, right), True)
    for text in texts:
        start = min(pier) - len(text) if right > 0 else max(pier) + 1
        # Between two tips of land even the shortest sign takes a cell of the neighbour's rim.
        kept = Shore(shore.piers) if text == texts[-1] else shore
        yield _signs(edge, text, style, [row], range(start, start + 1), kept)


def _signs(edge: Edge, text: str, style: str, rows: list[int], starts: range, shore: Shore) -> Sequence[Sign]:
    signs = [Sign("harbour", edge, start, row, text, style) for row in rows for start in starts]
    return list(filter(shore.is_clear_of, signs)) if shore.piers else signs


def _is_open_water(scene: Scene, hex: Hex) -> bool:
    return hex not in scene.board.tiles and scene.piers.isdisjoint(edges_of(hex))


def paint_piers(lettering: Lettering, scene: Scene) -> None:
    for edge in scene.piers:
        lettering.paint(lettering.seam(edge), "pier")


def write_harbours(lettering: Lettering, scene: Scene) -> None:
    board, shore = scene.board, shore_of(lettering, scene)
    by_water: dict[Hex, dict[Edge, str]] = {}
    for edge, kind in {**dict.fromkeys(scene.open_harbours, _OPEN), **board.harbours}.items():
        water = min(hexes_at(edge), key=lambda hex: (hex in board.land, hex in board.fog, hex in board.tiles))
        by_water.setdefault(water, {})[edge] = kind
    for water, kinds in by_water.items():
        # Harbours that share a hex get shorter together, so that the first leaves room for the last.
        forms = (_forms(lettering, scene, shore, water, edge, kind) for edge, kind in kinds.items())
        if not _write_longest(lettering, zip(*forms, strict=True)):
            lettering.is_crowded = True


def _write_longest(lettering: Lettering, lengths: Iterable[Sequence[Sequence[Sign]]]) -> bool:
    tried: Sequence[Sequence[Sign]] = ()
    for harbours in lengths:
        if harbours == tried:
            continue
        tried = harbours
        # One harbour may touch the pirate or a label. Two that touch each other would read as one.
        if lettering.offer_all(harbours, apart=True) or (len(harbours) == 1 and lettering.offer_all(harbours)):
            return True
    return bool(lettering.offer_all(tried))
