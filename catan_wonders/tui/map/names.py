"""How to find C5: the names of each row's first and last hex stand in the water, with an arrow to that hex."""

from itertools import groupby

from catan_wonders.board.places import Hex, shifted
from catan_wonders.tui.map.harbours import heading, with_arrow
from catan_wonders.tui.map.lettering import Lettering, Sign
from catan_wonders.tui.map.scene import Scene
from catan_wonders.tui.map.scenery import Face, ink


def write_row_names(lettering: Lettering, scene: Scene) -> None:
    named = {sign.place for sign in lettering.signs.values() if sign.kind == "name"}
    for _, hexes in groupby(scene.board.hexes, lambda hex: hex.y):
        row = list(hexes)
        for hex, step in ((row[0], -4), (row[-1], 4)):
            if hex not in named:
                water = shifted(hex, Hex(0, step))
                lettering.offer(_pointers(lettering, scene.board.name(hex), hex, water), apart=True)


def _pointers(lettering: Lettering, name: str, hex: Hex, water: Hex) -> list[Sign]:
    width, height = lettering.scale
    down, right = way = heading(water, hex, lettering.rotation)
    column, middle = lettering.cell(water)
    first = middle - height // 2 + 1
    rows = sorted(range(first, first + height - 1), key=lambda row: abs(row - middle - down * height))
    # In a level row the name may stand further out, beyond a harbour.
    steps = range(width if down else 3 * width)
    near = column + right * (width // 2 - 1)
    style = lettering.quiet("$wave on $ocean")
    return [
        Sign("row", hex, near - step - len(text) + 1 if right > 0 else near + step, row, text, style)
        for text in (with_arrow(name, way), name)
        for row in (rows if down else [middle])
        for step in steps
        if not down or step + len(text) < width
    ]


def write_name(face: Face) -> None:
    """The sea has room for its names, and so has a large hex. The others show theirs on request."""
    lettering, scene, terrain = face.lettering, face.scene, face.tile.terrain
    if face.hex not in scene.board.tiles or not (scene.names or terrain == "sea" or face.height > 5):
        return
    name = scene.board.name(face.hex)
    if scene.names:
        style = f"bold {ink(terrain)}"
    else:
        style = "$wave on $sea" if terrain == "sea" else ink(terrain)
    style = lettering.quiet(style)
    left = face.at("name", -face.reach, name, style)
    if terrain == "sea":
        rows = [face.row] if face.height == 2 else [face.row, face.upper]
        forms = [sign for row in rows for sign in face.across("name", row, [name], style)]
        lettering.offer([*forms, left] if scene.names else forms, apart=True)
    elif face.height == 2:
        lettering.offer([left._replace(column=max(left.column, face.column - 1 - len(name)))])
    else:
        below = face.across("name", face.lower, [name], style) if face.height > 3 else []
        if not lettering.offer(below, apart=True) and scene.names:
            lettering.offer([left, face.at("name", face.reach + 1 - len(name), name, style)])
