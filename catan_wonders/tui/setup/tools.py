"""The editor's tools for hexes. Each turns keys into edits, and moves the cursor on."""

from collections.abc import Callable, Collection
from functools import partial
from typing import NamedTuple, Protocol

from textual.content import Content

from catan_wonders.board.layout import Board
from catan_wonders.board.places import Hex, Place, shifted, turned
from catan_wonders.board.tiles import PRODUCING, TERRAINS
from catan_wonders.kit.words import Text
from catan_wonders.play.editing import marks
from catan_wonders.play.editing import sketch as edits
from catan_wonders.play.editing.order import after, reading_order
from catan_wonders.play.editing.sketch import Sketch
from catan_wonders.text import editing as words
from catan_wonders.text import terms
from catan_wonders.text.screen import new_game as say
from catan_wonders.text.screen.board import KEYS, TERRAIN_SIGNS
from catan_wonders.tui.colours import badge
from catan_wonders.tui.map.scene import Scene
from catan_wonders.tui.map.widget import BoardMap

_CURSOR = "▶"


class Key(NamedTuple):
    key: str
    label: str | Content
    then: Callable[[], object]


class Hand(NamedTuple):
    """Where the scribe is."""

    hex: Hex
    typed: Hex | None = None  # the hex that a number would be the chip of
    on_coast: Place | None = None


class Editing(Protocol):
    """What a tool sees of the editor, and may ask of it."""

    sketch: Sketch
    hand: Hand
    is_guided: bool
    is_drawing: bool
    to_fill: Collection[Hex]

    @property
    def rotation(self) -> int: ...

    def change(self, sketch: Sketch) -> None: ...

    def go_on(self) -> None: ...


def terrain_key(name: str, then: Callable[[], object]) -> Key:
    """With the terrain's sign, which a small map shows in place of the word."""
    text = f"{TERRAIN_SIGNS.get(name, '')} {terms.GOODS[name]()}".strip()
    style = "$ink on $panel" if name in ("sea", "fog") else badge(name)
    return Key(KEYS[name](), Content.styled(f" {text} ", style), then)


def _stepped(hex: Hex, direction: str, rotation: int) -> Hex:
    """Up and down zigzag, so that the cursor keeps its column."""
    seen = turned(hex, rotation)
    aside = 2 if seen.y % 12 else -2
    step = {"left": Hex(0, -4), "right": Hex(0, 4), "up": Hex(-6, aside), "down": Hex(6, aside)}[direction]
    return turned(shifted(seen, step), -rotation)


class Tool:
    title: Text
    about: Text

    def __init__(self, editor: Editing) -> None:
        self.editor = editor

    @property
    def board(self) -> Board:
        return self.editor.sketch.board

    def switch(self, switched: Callable[[Sketch, Hex], Sketch]) -> None:
        self.editor.change(switched(self.editor.sketch, self.editor.hand.hex))

    def begin(self) -> None:
        pass

    def help(self) -> str:
        return self.about()

    def shortcuts(self) -> list[Key]:
        """Those without a label show on the map."""
        return []

    def number(self, chip: int) -> None:
        pass

    def move(self, direction: str) -> None:
        self.editor.hand = Hand(_stepped(self.editor.hand.hex, direction, self.editor.rotation))

    def click(self, click: BoardMap.Clicked) -> None:
        if click.hex:
            self.editor.hand = Hand(click.hex)

    def scene(self, scene: Scene) -> Scene:
        cursor = self.editor.hand.hex
        return scene._replace(focus=cursor, cursor=cursor, marks={cursor: _CURSOR})


class Tiles(Tool):
    title = say.TILES

    def help(self) -> str:
        return (say.DRAW_HELP if self.editor.is_drawing else say.TILES_HELP)()

    def shortcuts(self) -> list[Key]:
        terrains = [terrain_key(name, partial(self._lay, name)) for name in TERRAINS]
        return [*terrains, Key("x", words.NO_HEX(), partial(self._lay, None))]

    def _lay(self, terrain: str | None) -> None:
        editor, hex = self.editor, self.editor.hand.hex
        editor.change(edits.with_tile(editor.sketch, hex, terrain))
        if editor.is_drawing:
            editor.hand = Hand(_stepped(hex, "right", editor.rotation), hex)
            return
        following = after(hex, editor.to_fill or self.board.tiles, editor.rotation)
        editor.hand = Hand(following or hex, hex)
        # Whoever types each chip after its tile still has the last one to give.
        types_chips = any(self.board.tile(other).chip for other in editor.to_fill)
        if editor.to_fill and following is None and not (types_chips and terrain in PRODUCING):
            editor.go_on()

    def number(self, chip: int) -> None:
        editor, hand = self.editor, self.editor.hand
        editor.change(edits.with_chip(editor.sketch, hand.typed or hand.hex, chip))
        if editor.to_fill and hand.typed and after(hand.typed, editor.to_fill, editor.rotation) is None:
            editor.go_on()

    def row(self) -> list[Hex]:
        """What has been drawn in the cursor's row."""
        editor = self.editor
        y = turned(editor.hand.hex, editor.rotation).y
        return [hex for hex in self.board.tiles if editor.is_drawing and turned(hex, editor.rotation).y == y]

    def begin_row(self) -> None:
        rotation = self.editor.rotation
        first = turned(reading_order(self.row(), rotation)[0], rotation)
        self.editor.hand = Hand(turned(shifted(first, Hex(6, -2)), -rotation))


class Chips(Tool):
    title = say.CHIPS
    _spiral: tuple[int, bool] | None = None  # its corner, and whether it runs clockwise

    def _corners(self) -> dict[str, int]:
        """Clockwise from the top left, as the board is turned."""
        if self.editor.hand.typed or not edits.spiral_starts(self.board):
            return {}
        return {letter: (n - self.editor.rotation) % 6 for n, letter in enumerate("abcdef")}

    def begin(self) -> None:
        hexes = edits.lacking_chips(self.board) or edits.chip_hexes(self.board) or [self.editor.hand.hex]
        self._spiral, self.editor.hand = None, Hand(reading_order(hexes, self.editor.rotation)[0])

    def help(self) -> str:
        return (say.SPIRAL_HELP if self._corners() else say.CHIPS_HELP)()

    def shortcuts(self) -> list[Key]:
        keys = [Key("x", words.NO_CHIP(), partial(self.number, 0))]
        for letter, corner in self._corners().items():  # the same letter again turns it round
            keys.append(Key(letter, "", partial(self._lay_spiral, corner, self._spiral == (corner, False))))
        if self._spiral:
            keys.append(Key(" ", say.OTHER_WAY(), partial(self._lay_spiral, self._spiral[0], not self._spiral[1])))
        return keys

    def number(self, chip: int) -> None:
        editor, hex = self.editor, self.editor.hand.hex
        editor.change(edits.with_chip(editor.sketch, hex, chip or None))
        following = after(hex, edits.chip_hexes(self.board), editor.rotation)
        self._spiral, editor.hand = None, Hand(following or hex, hex)
        if following is None and editor.is_guided:
            editor.go_on()

    def _lay_spiral(self, corner: int, clockwise: bool) -> None:
        self._spiral = (corner, clockwise)
        self.editor.change(edits.with_spiral(self.editor.sketch, corner, clockwise))

    def scene(self, scene: Scene) -> Scene:
        starts = edits.spiral_starts(self.board)
        letters: dict[Place, str] = {starts[corner]: letter for letter, corner in self._corners().items()}
        scene = scene if self._spiral else super().scene(scene)
        return scene._replace(marks={**scene.marks, **letters})


class Figures(Tool):
    title, about = say.FIGURES, say.FIGURES_HELP

    def shortcuts(self) -> list[Key]:
        return [
            Key("r", words.ROBBER_HERE(), partial(self.switch, edits.with_robber_switched)),
            Key("p", words.PIRATE_HERE(), partial(self.switch, edits.with_pirate_switched)),
        ]


class Regions(Tool):
    title, about = say.REGIONS, say.REGIONS_HELP

    def shortcuts(self) -> list[Key]:
        return [
            Key(say.HOME_KEY(), words.HOME(), partial(self.switch, marks.with_home_switched)),
            Key(say.CLOSED_KEY(), words.CLOSED(), partial(self.switch, marks.with_closed_switched)),
        ]
