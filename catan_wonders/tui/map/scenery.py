"""What lies on a hex: its terrain and chip, the robber or the pirate, wonders and a label.

Around the chip, each has its own cells. In a hex of two rows all share one, which reads `a♣10☻`.
"""

from collections.abc import Iterable, Iterator, Sequence

from catan_wonders.board.places import Hex, edges_of
from catan_wonders.board.tiles import Tile, pips
from catan_wonders.text import terms
from catan_wonders.text.rulebook import WONDERS
from catan_wonders.text.screen import board as say
from catan_wonders.tui.colours import badge
from catan_wonders.tui.map.lettering import Lettering, Sign, Spot, centred
from catan_wonders.tui.map.scene import Scene

FIGURE = "bold $light on $dark"
_BIG_CHIP = 7  # columns, from six rows a hex


def ink(terrain: str) -> str:
    """The style of plain text on a terrain."""
    if terrain in ("sea", "ocean", "fog"):
        return f"$ink on ${terrain}"
    return badge(terrain).removeprefix("bold ")


def abbreviated(word: str) -> list[str]:
    """The forms of a word, longest first.

    >>> abbreviated("Getreide"), abbreviated("Wolle")
    (['Getreide', 'Getr.'], ['Wolle'])
    """
    return [word, f"{word[:4]}."] if len(word) > 5 else [word]


class Face:
    """One hex and the rows in it."""

    def __init__(self, lettering: Lettering, scene: Scene, hex: Hex) -> None:
        self.lettering, self.scene, self.hex = lettering, scene, hex
        self.tile: Tile = scene.board.tile(hex)
        self.ground = self.tile.terrain if hex in scene.board.tiles else "ocean"
        width, self.height = lettering.scale
        self.column, middle = lettering.cell(hex)
        self.reach = width // 2 - 1  # from the middle column to the last one inside
        self.row = middle + 1 if self.height in (3, 5) else middle  # the chip's
        self.upper = self.row - (2 if self.height > 5 else 1)
        self.lower = self.row + {6: 2, 7: 3, 8: 3}.get(self.height, 1)
        self.figures: list[str] = []
        self.wonders: dict[str, int] = {}  # with their owners

    def at(self, kind: str, offset: int, text: str, style: str) -> Sign:
        return Sign(kind, self.hex, self.column + offset, self.row, text, style)

    def across(self, kind: str, row: int, texts: Iterable[str], style: str) -> Sequence[Sign]:
        """Those of the texts that fit inside the hex, centred."""
        fitting = (text for text in texts if len(text) <= 2 * self.reach + 1)
        return [centred(kind, self.hex, self.column, row, text, style) for text in fitting]

    @property
    def label_spot(self) -> Spot:
        """In the middle of an empty hex, else to the left of the chip."""
        has_sign = self.height == 2 and self.tile.terrain != "sea"
        if not (self.tile.chip or self.figures or has_sign or self._holds_harbour()):
            return self.column, self.row
        offset = {2: 2, 3: 3, 4: self.reach - 1, 5: 4}.get(self.height, 5)
        return self.column - offset, self.row

    def write_essentials(self) -> None:
        """All that must be shown, in its shortest form."""
        lettering = self.lettering
        if self.hex in self.scene.marks:
            lettering.label(self.hex, self.scene.marks[self.hex], [self.label_spot])
        after = self._write_line() if self.height == 2 else self._write_chip()
        if not (self.figures or self.wonders):
            return
        beside = [*range(after, self.reach + 1), *range(-2, -self.reach - 1, -1)]
        for name in self.figures:
            lettering.require(self.at(name, offset, say.FIGURE_SIGNS[name], FIGURE) for offset in beside)
        for id in list(self.wonders)[:1]:
            lettering.require(self.at("wonder", offset, "★", self._owners_style(id)) for offset in beside)

    def _owners_style(self, wonder: str) -> str:
        assert self.scene.state
        return badge(self.scene.state.seats[self.wonders[wonder]].colour)

    def _chip_style(self) -> str:
        if "robber" in self.figures:
            return FIGURE
        if self.height == 2 and pips(self.tile.chip) < 5:  # a pale chip would leave little of the terrain
            return self.lettering.quiet(badge(self.ground))
        return self.lettering.quiet(f"bold {'$hot' if pips(self.tile.chip) == 5 else '$dark'} on $chip")

    def _write_line(self) -> int:
        """The terrain's sign and the chip. Returns the offset of the cell after them."""
        lettering = self.lettering
        is_bare = not (self.figures or self.wonders or self.hex in self.scene.marks)
        offset = 0 if self.scene.names and is_bare and self.reach == 2 else -1  # room for a name
        if self.tile.terrain != "sea":
            sign = say.TERRAIN_SIGNS[self.tile.terrain]
            lettering.require([self.at("terrain", offset, sign, lettering.quiet(ink(self.ground)))])
        if self.tile.chip:
            lettering.require([self.at("chip", offset + 1, f"{self.tile.chip:2}", self._chip_style())])
            return offset + 3
        return self.reach if self._holds_harbour() else offset + 1

    def _holds_harbour(self) -> bool:
        return self.tile.terrain == "sea" and any(edge in self.scene.board.harbours for edge in edges_of(self.hex))

    def _write_chip(self) -> int:
        """Returns the offset of the cell after it."""
        lettering, chip, style = self.lettering, self.tile.chip, self._chip_style()
        if not chip:
            return self.reach - 1 if self._holds_harbour() else 0
        if self.height < 6:
            lettering.require([centred("chip", self.hex, self.column, self.row, f" {chip} ", style)])
            return 2
        for kind, row, text in (("chip", self.row, str(chip)), ("pips", self.row + 1, "•" * pips(chip))):
            lettering.require([centred(kind, self.hex, self.column, row, text.center(_BIG_CHIP), style)])
        lettering.paint(self.rim(), "dark" if "robber" in self.figures else "chip")
        return _BIG_CHIP // 2 + 1

    def rim(self) -> list[tuple[int, int]]:
        """The pixels that make a big chip round."""
        if self.height < 6 or not self.tile.chip:
            return []
        return [(self.column + step, half) for step in range(-2, 3) for half in (2 * self.row - 1, 2 * self.row + 4)]

    def write_words(self) -> None:
        """Where there is room, words take the place of signs."""
        if self.wonders:
            self._write_wonders()
        if self.height > 2:
            self._name_terrain()
        for name in self.figures:
            self._name_figure(name)

    def _sign(self, kind: str) -> Sign | None:
        spots = ((self.column + offset, self.row) for offset in range(-self.reach, self.reach + 1))
        return next((sign for spot in spots if (sign := self.lettering.signs.get(spot)) and sign.kind == kind), None)

    def _write_wonders(self) -> None:
        """Each gets its name or else a star. Where the stars run out of room, the last stands for several."""
        if self.height == 2 and len(self.wonders) == 1:  # its star is all that it gets
            return
        lettering, first = self.lettering, self._sign("wonder")
        if not first:
            return
        lettering.erase([first])
        unnamed = [id for id in self.wonders if not self._name_wonder(id)]
        start = first.column - self.column
        offsets = [*range(start, self.reach + 1), *range(start - 1, -self.reach - 1, -1)]
        last = first
        for id in unnamed:
            star = lettering.offer(self.at("wonder", offset, "★", self._owners_style(id)) for offset in offsets)
            if not star:
                lettering.erase([last])
                lettering.offer([last._replace(text=say.SEVERAL_WONDERS)])
                return
            last = star

    def _name_wonder(self, id: str) -> bool:
        lettering = self.lettering
        style = lettering.quiet(f"bold {ink(self.ground)}")
        words = abbreviated(WONDERS[id].short())
        for name in self._places_for_a_name([f"★{word}" for word in words], style):
            if lettering.has_room(name, apart=True):
                lettering.offer([name._replace(text="★", style=self._owners_style(id))])
                lettering.offer([name._replace(kind="caption", column=name.column + 1, text=name.text[1:])])
                return True
        return False

    def _places_for_a_name(self, texts: Sequence[str], style: str) -> Iterator[Sign]:
        if self.height == 3:  # it shares a row with the terrain's sign
            for form in self.across("wonder", self.upper, [f"  {text}" for text in texts], style):
                yield form._replace(column=form.column + 2, text=form.text[2:])
        elif self.height > 3:
            for row in range(self.lower, self.lower - self.height + 1, -1):
                if row not in (self.row, self.upper):
                    yield from self.across("wonder", row, texts, style)

    def _name_terrain(self) -> None:
        lettering, terrain = self.lettering, self.tile.terrain
        if terrain == "sea":
            return
        style = lettering.quiet(ink(terrain))
        words = [] if terrain == "fog" else abbreviated(terms.GOODS[terrain]())  # fog is also what is not typed yet
        if not lettering.offer(self.across("terrain", self.upper, words, style), apart=True):
            columns = range(self.column, self.column - self.reach - 1, -1)
            signs = [
                Sign("terrain", self.hex, column, self.upper, say.TERRAIN_SIGNS[terrain], style) for column in columns
            ]
            if not lettering.offer(signs, apart=True):
                lettering.require(signs)

    def _name_figure(self, name: str) -> None:
        lettering, sign = self.lettering, self._sign(name)
        if not sign:
            return
        word = say.FIGURES[name]()
        forms: Sequence[Sign]
        lettering.erase([sign])
        if self.tile.chip or self.height == 2:
            forms = [sign._replace(text=f"{sign.text} ")] if sign.column < self.column + self.reach else []
        else:
            texts = [f" {sign.text} {word} ", f"{sign.text} {word}", f" {sign.text} "]
            if self.scene.names and self.height == 3:  # the hex's name needs this row too
                texts = texts[-1:]
            forms = self.across(name, self.row, texts, FIGURE)
        written = lettering.offer(forms, apart=not self.tile.chip) or lettering.offer([sign])
        if self.height > 3 and written and word not in written.text:
            lettering.offer(self.across("caption", self.lower, [f" {word} ", word], FIGURE), apart=True)


def faces_of(lettering: Lettering, scene: Scene) -> list[Face]:
    """The board's hexes and those with a label, each with what stands on it."""
    hexes = [*scene.board.hexes, *(place for place in scene.marks if isinstance(place, Hex))]
    faces = {hex: Face(lettering, scene, hex) for hex in dict.fromkeys(hexes)}
    for name, hex in scene.figures.items():
        if hex in faces:
            faces[hex].figures.append(name)
    for id, (_, owner, site) in scene.state.wonders.items() if scene.state else ():
        if isinstance(site, Hex) and site in faces:
            faces[site].wonders[id] = owner
    return list(faces.values())
