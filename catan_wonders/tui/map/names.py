"""How to find C5: the names of each row's first and last hex stand in the water, with an arrow to that hex."""

from collections.abc import Iterator
from itertools import groupby
from string import ascii_uppercase

from catan_wonders.board.layout import Board, row_letters
from catan_wonders.board.places import Hex, shifted
from catan_wonders.tui.map.harbours import heading, rows_towards, shore_of, with_arrow
from catan_wonders.tui.map.lettering import Lettering, Sign
from catan_wonders.tui.map.scene import Scene
from catan_wonders.tui.map.scenery import Face, ink


def write_row_names(lettering: Lettering, scene: Scene) -> None:
    named = {sign.place for sign in lettering.signs.values() if sign.kind == "name"}
    shore = shore_of(lettering, scene)
    for _, hexes in groupby(scene.board.hexes, lambda hex: hex.y):
        row = list(hexes)
        for hex, step in ((row[0], -4), (row[-1], 4)):
            if hex not in named:
                water = shifted(hex, Hex(0, step))
                pointers = _pointers(lettering, _name(scene.board, hex), hex, water)
                lettering.offer(filter(shore.is_clear_of, pointers) if shore.land else pointers, apart=True)


def _name(board: Board, hex: Hex) -> str:
    """A board that grew upwards in the editor is named as it will be once its top row is row A."""
    top = board.hexes[0].y
    if top == 0:
        return board.name(hex)
    return row_letters((hex.y - min(0, top)) // 6) + board.name(hex).lstrip(ascii_uppercase)


def _pointers(lettering: Lettering, name: str, hex: Hex, water: Hex) -> Iterator[Sign]:
    width = lettering.scale.width
    down, right = way = heading(water, hex, lettering.rotation)
    column, _ = lettering.cell(water)
    rows = rows_towards(lettering, water, down)
    # In a level row the name may stand further out, beyond a harbour.
    steps = range(width if down else 3 * width)
    near = column + right * (width // 2 - 1)
    style = lettering.quiet("$wave on $ocean")
    return (
        Sign("row", hex, near - step - len(text) + 1 if right > 0 else near + step, row, text, style)
        for text in (with_arrow(name, way), name)
        for row in (rows if down else rows[:1])
        for step in steps
        if not down or step + len(text) < width
    )


def write_name(face: Face) -> None:
    """The sea has room for its names, and so has a large hex. The others show theirs on request."""
    lettering, scene, terrain = face.lettering, face.scene, face.tile.terrain
    if face.hex not in scene.board.tiles or not (scene.names or terrain == "sea" or face.height > 5):
        return
    name = _name(scene.board, face.hex)
    usual = "$wave on $sea" if terrain == "sea" else ink(terrain)
    style = lettering.quiet(f"bold {ink(terrain)}" if scene.names else usual)
    if face.height == 2 and terrain != "sea":
        lettering.offer([face.at("name", max(-face.reach, -1 - len(name)), name, style)])
        return
    rows = [face.row, face.upper] if terrain == "sea" else [face.lower]
    if face.height == 2:
        rows = [face.row]
    elif terrain != "sea" and face.height in (3, 6):  # the chip reaches down to the seam
        rows = []
    middle = [sign for row in rows for sign in face.across("name", row, [name], style)]
    if not lettering.offer(middle, apart=True) and (scene.names or terrain != "sea"):
        left, right = (face.at("name", offset, name, style) for offset in (-face.reach, face.reach + 1 - len(name)))
        above = [] if face.height == 2 else [left._replace(row=face.upper), right._replace(row=face.upper)]
        lettering.offer([left, right, *above])
