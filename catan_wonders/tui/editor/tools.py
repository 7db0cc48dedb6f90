"""The editor's four tools. Each turns keys into the next draft."""

from collections.abc import Callable, Collection
from dataclasses import replace
from functools import partial
from typing import Protocol

from catan_wonders.board.places import Edge, Hex, Place, shifted, turned
from catan_wonders.board.tiles import PRODUCING, RESOURCES, TERRAINS, Tile
from catan_wonders.kit.screen.rows import Hint, Span
from catan_wonders.kit.screen.theme import badge
from catan_wonders.maps.spiral import PRINTED_CHIPS, spiral
from catan_wonders.text import terms
from catan_wonders.text.screen import setup as say
from catan_wonders.text.screen.board import KEYS, TERRAIN_SIGNS
from catan_wonders.tui.editor.draft import Draft, after, coast, reading_order, stepped
from catan_wonders.tui.map.view import ARROW_KEYS, MapView, Scene
from catan_wonders.tui.options import Option

_CURSOR = "▶"
_HARBOUR_CURSOR = "●"
_HARBOUR_GAP = 3  # edges from one harbour to the next, where the shape suggests none


class Editing(Protocol):
    """What a tool sees of the editor, and may ask of it."""

    draft: Draft
    view: MapView
    is_guided: bool
    is_drawing: bool
    to_fill: Collection[Hex]

    @property
    def rotation(self) -> int: ...

    def change(self, draft: Draft) -> None: ...

    def go_to(self, hex: Hex) -> None: ...

    def next_tool(self) -> None: ...


def _terrain_option(name: str, then: Callable[[], None]) -> Option:
    """With the terrain's sign, which a small map shows in place of the word."""
    text = f"{TERRAIN_SIGNS.get(name, '')} {terms.GOODS[name]()}".strip()
    return Option(KEYS[name](), [Span(f" {text} ", "$ink on $panel" if name in ("sea", "fog") else badge(name))], then)


class Tool:
    def __init__(self, editor: Editing) -> None:
        self.editor = editor

    def begin(self) -> None:
        pass

    def help(self) -> str:
        raise NotImplementedError

    def options(self) -> list[Option]:
        return []

    def hints(self) -> list[Hint]:
        return []

    def chip(self, number: int) -> None:
        pass

    def key(self, key: str) -> None:
        editor = self.editor
        if key in ARROW_KEYS:
            editor.go_to(stepped(editor.draft.cursor, key, editor.rotation))
        elif key == "enter":
            editor.next_tool()

    def click(self, x: int, y: int) -> None:
        camera = self.editor.view.camera
        if camera and (hex := camera.hex_at(x, y)):
            self.editor.go_to(hex)

    def scene(self, scene: Scene) -> Scene:
        cursor = self.editor.draft.cursor
        return scene._replace(focus=cursor, cursor=cursor, marks={cursor: _CURSOR})


class Tiles(Tool):
    def help(self) -> str:
        return (say.DRAW_HELP if self.editor.is_drawing else say.TILES_HELP)()

    def options(self) -> list[Option]:
        options = [_terrain_option(name, partial(self._lay, name)) for name in TERRAINS]
        return [*options, Option("x", [Span(say.NO_HEX())], partial(self._lay, None))]

    def hints(self) -> list[Hint]:
        return [Hint("enter", say.NEW_ROW())] if self._has_row() else []

    def _lay(self, terrain: str | None) -> None:
        editor, draft = self.editor, self.editor.draft
        hex = draft.cursor
        chip = draft.board.tile(hex).chip if terrain in PRODUCING else None
        changed = draft.with_tile(hex, Tile(terrain, chip) if terrain else None)._replace(typed=hex)
        if editor.is_drawing:
            editor.change(changed._replace(cursor=stepped(hex, "right", editor.rotation)))
            return
        following = after(hex, editor.to_fill or changed.board.tiles, editor.rotation)
        editor.change(changed._replace(cursor=following or hex))
        # Whoever types each chip after its tile still has the last one to give.
        if editor.to_fill and following is None and not (changed.board.hexes_by_chip and terrain in PRODUCING):
            editor.next_tool()

    def chip(self, number: int) -> None:
        editor, draft = self.editor, self.editor.draft
        editor.change(draft.with_chip(draft.typed or draft.cursor, number))
        if editor.to_fill and draft.typed and after(draft.typed, editor.to_fill, editor.rotation) is None:
            editor.next_tool()

    def _has_row(self) -> list[Hex]:
        editor = self.editor
        y = turned(editor.draft.cursor, editor.rotation).y
        return [hex for hex in editor.draft.board.tiles if editor.is_drawing and turned(hex, editor.rotation).y == y]

    def key(self, key: str) -> None:
        editor = self.editor
        if key == "enter" and (row := self._has_row()):
            first = turned(reading_order(row, editor.rotation)[0], editor.rotation)
            editor.go_to(turned(shifted(first, Hex(6, -2)), -editor.rotation))
        else:
            super().key(key)


class Chips(Tool):
    _spiral: tuple[int, bool] | None = None

    def _hexes(self) -> list[Hex]:
        tiles = self.editor.draft.board.tiles
        return reading_order((hex for hex, tile in tiles.items() if tile.terrain in PRODUCING), self.editor.rotation)

    def _corners(self) -> dict[str, int]:
        """Clockwise from the top left, as the board is turned."""
        is_printed = len(self._hexes()) in PRINTED_CHIPS and self.editor.draft.typed is None
        return {letter: (n - self.editor.rotation) % 6 for n, letter in enumerate("abcdef")} if is_printed else {}

    def begin(self) -> None:
        draft, hexes = self.editor.draft, self._hexes()
        bare = [hex for hex in hexes if not draft.board.tiles[hex].chip]
        self._spiral = None
        self.editor.draft = draft._replace(cursor=next(iter([*bare, *hexes, draft.cursor])), typed=None)

    def is_done(self) -> bool:
        return all(self.editor.draft.board.tiles[hex].chip for hex in self._hexes())

    def help(self) -> str:
        return (say.SPIRAL_HELP if self._corners() else say.CHIPS_HELP)()

    def options(self) -> list[Option]:
        return [Option("x", [Span(say.NO_CHIP())], partial(self.chip, 0))]

    def hints(self) -> list[Hint]:
        return [Hint(" ", say.OTHER_WAY())] if self._spiral else []

    def chip(self, number: int) -> None:
        editor, draft = self.editor, self.editor.draft
        following = after(draft.cursor, self._hexes(), editor.rotation)
        self._spiral = None
        editor.change(
            draft.with_chip(draft.cursor, number or None)._replace(cursor=following or draft.cursor, typed=draft.cursor)
        )
        if following is None and editor.is_guided:
            editor.next_tool()

    def _lay_spiral(self, corner: int, clockwise: bool) -> None:
        draft, hexes = self.editor.draft, self._hexes()
        self._spiral = (corner, clockwise)
        path = [hex for hex in spiral(draft.board.land, corner, clockwise) if hex in hexes]
        for hex, chip in zip(path, PRINTED_CHIPS[len(hexes)], strict=True):
            draft = draft.with_chip(hex, chip)
        self.editor.change(draft)

    def key(self, key: str) -> None:
        corners = self._corners()
        if key in corners:  # the same letter again turns it round
            self._lay_spiral(corners[key], self._spiral == (corners[key], False))
        elif key == " " and self._spiral:
            self._lay_spiral(self._spiral[0], not self._spiral[1])
        else:
            super().key(key)

    def scene(self, scene: Scene) -> Scene:
        land = self.editor.draft.board.land
        marks = {spiral(land, corner, True)[0]: letter for letter, corner in self._corners().items()}
        scene = scene if self._spiral else super().scene(scene)
        return scene._replace(marks={**scene.marks, **dict(marks.items())})


class Harbours(Tool):
    def _coast(self) -> list[Edge]:
        return coast(self.editor.draft.board, self.editor.rotation)

    def begin(self) -> None:
        draft, edges = self.editor.draft, self._coast()
        slots = tuple(edge for edge in edges if edge in draft.slots)
        first = [*slots, *(edge for edge in edges if edge in draft.board.harbours), *edges]
        self.editor.draft = draft._replace(edge=first[0] if first else None, slots=slots)

    def help(self) -> str:
        return (say.HARBOURS_HELP if self.editor.draft.edge else say.NO_COAST)()

    def options(self) -> list[Option]:
        kinds = [_terrain_option(name, partial(self._lay, name)) for name in RESOURCES]
        general = Option("3", [Span(" 3:1 ", badge("chip"))], partial(self._lay, "any"))
        return [general, *kinds, Option("x", [Span(say.NO_HARBOUR())], partial(self._lay, None))]

    def hints(self) -> list[Hint]:
        return [Hint(" ", say.TURN_FRAME())] if self.editor.draft.slots else []

    def _lay(self, kind: str | None) -> None:
        editor, draft, edges = self.editor, self.editor.draft, self._coast()
        if draft.edge not in edges:
            return
        here = edges.index(draft.edge)
        ahead = [*edges[here + 1 :], *edges[: here + 1]]
        # The harbour takes the place of the nearest suggestion.
        slots = sorted(draft.slots, key=lambda slot: min((at := ahead.index(slot) + 1), len(edges) - at))[1:]
        marked = slots if draft.slots else [edge for edge in draft.board.harbours if not editor.is_guided]
        following = next((edge for edge in ahead if edge in marked), ahead[(_HARBOUR_GAP - 1) % len(ahead)])
        editor.change(draft.with_harbour(draft.edge, kind)._replace(edge=following, slots=tuple(slots)))
        if draft.slots and not slots:
            editor.next_tool()

    def _along(self, edge: Edge, steps: int) -> Edge:
        edges = self._coast()
        return edges[(edges.index(edge) + steps) % len(edges)]

    def key(self, key: str) -> None:
        editor, draft = self.editor, self.editor.draft
        if key in ARROW_KEYS and draft.edge:
            steps = {"right": 1, "left": -1, "down": 2 * _HARBOUR_GAP, "up": -2 * _HARBOUR_GAP}[key]
            editor.draft = draft._replace(edge=self._along(draft.edge, steps))
        elif key == " " and draft.slots and draft.edge:
            turned_slots = [self._along(slot, len(self._coast()) // 6) for slot in draft.slots]
            editor.draft = draft._replace(slots=tuple(turned_slots))
            self.begin()
        elif key == "enter":
            editor.next_tool()

    def click(self, x: int, y: int) -> None:
        if edge := self.editor.view.place_at(x, y, self._coast()):
            self.editor.draft = self.editor.draft._replace(edge=edge)

    def scene(self, scene: Scene) -> Scene:
        draft = self.editor.draft
        marks: dict[Place, str] = {draft.edge: _HARBOUR_CURSOR} if draft.edge else {}
        return scene._replace(focus=draft.edge, marks=marks, open_harbours=draft.slots)


class Figures(Tool):
    def help(self) -> str:
        return say.FIGURES_HELP()

    def options(self) -> list[Option]:
        return [
            Option("r", [Span(say.ROBBER_HERE())], self._robber),
            Option("p", [Span(say.PIRATE_HERE())], self._pirate),
        ]

    def _robber(self) -> None:
        board, hex, *_ = draft = self.editor.draft
        if hex in board.land:
            robber = None if hex == board.robber else hex
            self.editor.change(draft._replace(board=replace(board, robber=robber), robber_placed=True))

    def _pirate(self) -> None:
        board, hex, *_ = draft = self.editor.draft
        if hex in board.seas:
            self.editor.change(draft._replace(board=replace(board, pirate=None if hex == board.pirate else hex)))
