"""Reads a drawn map as a player would, from its cells alone, and fails where it differs from the scene."""

import re

from catan_wonders.board.places import Corner, Edge, Hex, ends, hexes_at, turned
from catan_wonders.kit.names import initials
from catan_wonders.kit.rows import plain
from catan_wonders.text import terms
from catan_wonders.text.rulebook import WONDERS
from catan_wonders.text.screen.board import FIGURE_SIGNS, FIGURES, SEVERAL_WONDERS, TERRAIN_SIGNS
from catan_wonders.tui.colours import badge
from catan_wonders.tui.map.border import ARROW, COMPASS
from catan_wonders.tui.map.ground import pixels_of
from catan_wonders.tui.map.lettering import MARK
from tests.tui.map.cells import cell_of, label_cell

ARROWS = {(-1, -1): "↖", (-1, 1): "↗", (0, -1): "←", (0, 1): "→", (1, -1): "↙", (1, 1): "↘"}
WORD = re.compile(r"[23]:1?|[^\W_]+")


def sign(number):
    return max(-1, min(1, number))


def spellings(word):
    return f"(?:{word}|{word[:4]}\\.)"


class Reading:
    def __init__(self, view, scene, rows):
        """`rows` may go on beyond the map, to the right and below."""
        self.view, self.scene, self.camera, self.board = view, scene, view.camera, scene.board
        self.width, self.height = self.camera.scale
        rows = rows[: self.camera.height]
        self.lines = [plain(row)[: self.camera.width] for row in rows]
        self.styles = [[span.style for span in row for _ in span.text][: self.camera.width] for row in rows]
        self.border = [span for row in rows for span in self.within(row) if span.style in (ARROW, COMPASS)]
        self.names = set(self.board.hex_names.values())
        self.picture = "\n" + "\n".join(self.lines)

    def cell(self, place):
        return cell_of(self.view, place)

    def within(self, row):
        start = 0
        for span in row:
            if start < self.camera.width:
                yield span
            start += len(span.text)

    def check(self):
        self.check_border()
        self.check_shore()
        self.check_words()
        self.check_hexes()
        self.check_harbours()
        self.check_labels()
        if self.scene.state:
            self.check_pieces()

    def sees(self, column, row, across=0, down=0):
        """Only a partial map may leave something out, and only at its border."""
        inside = across <= column < self.camera.width - across and down <= row < len(self.lines) - down
        return inside or not self.view.is_partial

    def inside(self, hex, further=0):
        column, row = self.cell(hex)
        first, reach = row - self.height // 2 + 1, self.width // 2 - 1 + further
        lines = self.lines[max(0, first) : max(0, first + self.height - 1)]
        if further and not lines:  # only the tip of this water is in the picture
            lines = [self.lines[0 if first < 0 else -1]]
        return "\n".join(line[max(0, column - reach) : max(0, column + reach + 1)] for line in lines)

    def sees_hex(self, hex, further=0):
        return self.sees(*self.cell(hex), self.width // 2 + further, self.height // 2)

    def check_border(self):
        """An arrow for each side beyond which a sign lies, a compass on a turned map, and neither hides a sign."""
        camera, expected = self.camera, set()
        for column, row in self.view.lettering.signs:
            x, y = column - camera.left, row - camera.top
            sides = {"←left": x < 0, "→right": x >= camera.width, "↑up": y < 0, "↓down": y >= camera.height}
            beyond = {(side[0], side[1:]) for side, is_beyond in sides.items() if is_beyond}
            assert beyond or self.styles[y][x] not in (ARROW, COMPASS), self.picture
            expected |= beyond
        if camera.rotation:
            y, x = turned(Corner(-4, 0), camera.rotation)
            expected.add(("N" + (ARROWS | {(1, 0): "↓"})[sign(y), sign(x)], None))
        assert sorted((span.text.strip(), span.click) for span in self.border) == sorted(expected), self.picture

    def check_shore(self):
        """What is written in the water covers no pier, and no land but for one cell under the shortest harbour."""
        piers, land = (
            {
                (x, half // 2)
                for p in places
                for x, half in pixels_of(self.camera.scale, turned(p, self.camera.rotation))
            }
            for places in (self.board.harbours, self.board.land)
        )
        for written in set(self.view.lettering.signs.values()):
            if written.kind == "harbour":
                assert piers.isdisjoint(written.spots), written.text + self.picture
                assert len(land.intersection(written.spots)) <= (len(written.text) == 2), written.text + self.picture

    def check_words(self):
        """Every run of letters and digits is one whole thing: nothing is cut, and no two have fused."""
        state = self.scene.state
        letters = initials(state.seats) if state else []
        labels = set(self.scene.marks.values())
        words = [text() for text in (*terms.GOODS.values(), *FIGURES.values(), *(w.short for w in WONDERS.values()))]
        known = {*words, *self.names, *letters, *labels, "2:1", "3:1", "⅓"}
        if self.camera.rotation:
            known.add("N")
        known |= {str(chip) for chip in self.board.hexes_by_chip}
        if labels:
            known |= {pair for label in labels for letter in letters for pair in (label + letter, letter + label)}
        else:
            known |= {letter.lower() for letter in letters}
        for line in self.lines:
            assert not re.search(r"[^\W_][23]:|:1[^\W_]", line), self.picture
            for found in WORD.finditer(line):
                is_abbreviation = line[found.end() :].startswith(".") and any(w[:4] == found[0] for w in words)
                assert found[0] in known or is_abbreviation, found[0] + self.picture

    def check_hexes(self):
        state = self.scene.state
        sites = [standing.site for standing in state.wonders.values()] if state else []
        for hex, (terrain, chip) in self.board.tiles.items():
            if not self.sees_hex(hex):
                continue
            text, where = self.inside(hex), self.board.name(hex) + self.picture
            if terrain != "sea":
                assert re.search(f"{spellings(terms.GOODS[terrain]())}|{re.escape(TERRAIN_SIGNS[terrain])}", text), (
                    where
                )
            numbers = [word for word in WORD.findall(self.without_label(hex, text)) if word.isdigit()]
            assert numbers == ([str(chip)] if chip else []) or self.may_show_other_digits(chip, numbers), where
            for name, figure in FIGURE_SIGNS.items():
                assert (figure in text) == (self.scene.figures.get(name) == hex), where
            stars = self.stars_on(hex)
            if SEVERAL_WONDERS in stars:
                assert len(stars) < sites.count(hex), where
            else:
                assert len(stars) == sites.count(hex), where

    def stars_on(self, hex):
        """Without those of a city on its rim."""
        signs, camera = self.view.lettering.signs, self.camera
        cells = [spot for spot, written in signs.items() if (written.kind, written.place) == ("wonder", hex)]
        stars = [self.lines[row - camera.top][column - camera.left] for column, row in cells]
        assert all(star in ("★", SEVERAL_WONDERS) and star in self.inside(hex) for star in stars), self.picture
        return stars

    def without_label(self, hex, text):
        label = self.scene.marks.get(hex, "")
        return re.sub(rf"(?<![\w:]){label}(?![\w:])", " ", text, count=1) if label.isdigit() else text

    def may_show_other_digits(self, chip, numbers):
        """The label of a ship or building may reach into a hex."""
        digits = {label for label in self.scene.marks.values() if label.isdigit()}
        return (not chip or str(chip) in numbers) and set(numbers) - {str(chip)} <= digits and digits

    def check_harbours(self):
        for edge, kind in self.board.harbours.items():
            water = next(hex for hex in hexes_at(edge) if hex not in self.board.land)
            further = 0 if water in self.board.tiles else self.width // 2
            if not self.sees_hex(water, further):
                continue
            (y, x), (to_y, to_x) = (turned(place, self.camera.rotation) for place in (water, edge))
            right, arrow = to_x > x, ARROWS[sign(to_y - y), sign(to_x - x)]
            if kind == "any":
                body = "(?:3:1|⅓)"
            else:
                body = f"(?:(?:2:1)?{re.escape(TERRAIN_SIGNS[kind])}|2:1 {spellings(terms.GOODS[kind]())})"
            text = self.inside(water, further)
            column, row = self.cell(edge)
            if to_y != y and row in (0, len(self.lines) - 1) and not self.view.is_partial:  # level with its pier
                arrow, line = ARROWS[0, sign(to_x - x)], self.lines[row]
                text = line[max(0, column - 17) : column] if right else line[column : column + 17]
            assert re.search(body + arrow if right else arrow + body, text), self.board.name(edge) + self.picture

    def check_pieces(self):
        state = self.scene.state
        letters, sites = initials(state.seats), [standing.site for standing in state.wonders.values()]
        for corner, (owner, piece, _) in state.buildings.items():
            column, row = self.cell(corner)
            if self.sees(column, row, 3):
                shown, letter = self.lines[row][column - 1 : column + 2], letters[owner]
                city = f"★{letter}★" if corner in sites else f"[{letter}]"
                assert shown[1] == letter and (shown == city) == (piece == "city"), self.picture
                assert self.styles[row][column] == badge(state.seats[owner].colour), self.picture
        for edge, (owner, piece) in state.links.items():
            if self.sees(*self.cell(edge), self.width // 2, self.height // 2):
                looks = {"ship": "≈*×", "road": "━┃╱╲ "}[piece] + letters[owner].lower()
                cells = [(self.lines[row][column], self.styles[row][column]) for column, row in self.along(edge)]
                colour = f"${state.seats[owner].colour}"
                assert any(shown in looks and (colour in style or "$" not in style) for shown, style in cells), (
                    self.picture
                )

    def along(self, edge):
        (left, top), (right, bottom) = sorted(map(self.cell, ends(edge)))
        if left == right:
            return [(left, row) for row in range(top + 1, bottom)]
        return [(column, self.cell(edge)[1]) for column in range(left + 1, right)]

    def check_labels(self):
        marks = self.scene.marks
        lit = {
            (column, row)
            for row, line in enumerate(self.lines)
            for column, shown in enumerate(line)
            if self.styles[row][column] == MARK and shown != " "
        }
        cells = {place: label_cell(self.view, place) for place in marks}
        assert lit <= set(cells.values()) and len(set(cells.values())) == len(marks), self.picture
        for place, (column, row) in cells.items():
            if self.sees(column, row, 1):
                assert (column, row) in lit and self.lines[row][column] == marks[place], self.picture
                assert self.view.place_at(column, row, marks) == place, self.picture
                assert self.is_at(place, column, row), self.picture

    def is_at(self, place, column, row):
        """Whether a label stands on its place or, if that is taken, right beside the piece."""
        at, on = self.cell(place)
        state = self.scene.state
        if isinstance(place, Hex):
            return abs(column - at) < self.width // 2 and 0 <= row - on < self.height - self.height // 2
        if isinstance(place, Corner) and state and place in state.buildings:
            start, end = sorted((column, at))
            touches = row == on and len(set(self.styles[row][start + 1 : end])) <= 1 and end - start <= 3
            return touches or (column == at and abs(row - on) == 1)
        if isinstance(place, Edge):
            beside = state and place in state.links and row == on and abs(column - at) == 1
            return (column, row) in self.along(place) or beside
        return (column, row) == (at, on)

    def named_rows(self):
        """The letters of the rows that have a name, after checking that each name is at its hex or points at it."""
        letters = set()
        for row, line in enumerate(self.lines):
            for found in re.finditer(r"([↖←↙]?)([A-Z]+)(\d+)([↗→↘]?)", line):
                hex = self.board.hexes_by_name[(found[2] + found[3]).lower()]
                column, middle = self.cell(hex)
                if found[2] + found[3] not in self.inside(hex):
                    down = sign(middle - row) if self.camera.rotation % 3 else 0
                    assert found[1] + found[4] in ("", ARROWS[down, sign(column - found.start(2))]), self.picture
                    assert abs(middle - row) < (2 * self.height if down else 1), self.picture
                letters.add(found[2])
        return letters
