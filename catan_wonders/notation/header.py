"""The top of a file: format, players, settings and board. A header without players is a map."""

from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass, field, replace
from functools import cache
from itertools import dropwhile, groupby

from catan_wonders.board.fixtures import Fixture
from catan_wonders.board.layout import MAX_SIDE, Board, first_desert
from catan_wonders.board.places import Edge, Hex
from catan_wonders.board.tiles import Tile
from catan_wonders.kit import phrases
from catan_wonders.kit.errors import Problem
from catan_wonders.kit.lines import check_format, comments_in, fold, shortened, split, split_list, worded_lines
from catan_wonders.kit.names import Seat
from catan_wonders.model.settings import CHOICES, DEFAULTS, NEWEST_FORMAT, Settings
from catan_wonders.notation import builtin, fixtures, habits, places, vocabulary
from catan_wonders.notation.players import read_seats
from catan_wonders.notation.words import Words, filled, meaning, unknown
from catan_wonders.notation.writing import write_name, write_tile
from catan_wonders.scenarios import FEATURES, features_of
from catan_wonders.text import syntax as say

_FIGURES = {word: verb for word, verb in vocabulary.VERBS.items() if verb in ("robber", "pirate")}
_STARTERS = ", ".join(["robber", "pirate", *(str(feature.fixture.syntax[0]) for feature in FEATURES.values())])


@dataclass(frozen=True)
class Header:
    """All that stands above the first entry."""

    board: Board
    seats: tuple[Seat, ...] = ()
    settings: Settings = field(default_factory=Settings)
    # Comments, by the line that they belong to ("players", "row 2"), so that they survive a rewrite.
    above: Mapping[str, list[str]] = field(default_factory=dict)
    beside: Mapping[str, str] = field(default_factory=dict)
    format: int = NEWEST_FORMAT

    def chosen_settings(self) -> dict[str, str]:
        """The values that differ from the defaults of this header's own format."""
        values = {name: self.settings.value(name) for name in CHOICES}
        return {name: value for name, value in values.items() if value != DEFAULTS[self.format].value(name)}

    def for_new_game(self) -> "Header":
        """The same board, seats and chosen settings, with the newest format's defaults and without the comments."""
        return Header(self.board, self.seats, Settings().with_values(self.chosen_settings()))


def read_header(lines: list[str]) -> tuple[Header, int]:
    """The header, and how many lines it takes."""
    draft = _Draft()
    length = seen = title = 0
    comments: list[str] = []
    words: list[str]
    for number in worded_lines(lines):
        text, anchor = lines[number - 1], None
        try:
            if not length and not title and _is_title(text):
                title, words, comment = number, [], f"# {text.strip()}"
            else:
                words, _, comment = split(text)
            if not habits.is_empty_item(words):
                anchor = draft.take(text, words, number)
                if anchor is None:
                    draft.check_first_move(words)
                    break
        except Problem as problem:
            raise problem.at(number) from None
        comments += comments_in(lines[seen : number - 1])
        seen = number
        if anchor:
            draft.keep_comments(anchor, comments, comment)
            length, comments = number, []
        elif comment:
            comments.append(comment)
    if title and not length:
        raise Problem("syntax", say.ONLY_A_TITLE(word=shortened(lines[title - 1].strip())), title)
    return draft.finish(length), length


def _is_title(text: str) -> bool:
    try:
        words = split(text).words
    except Problem:  # a title may hold a lone @ or quotation mark
        words = text.replace(",", " ").split()
    return not habits.is_empty_item(words) and habits.is_title(words)


class _Draft:
    def __init__(self) -> None:
        self.seats: tuple[Seat, ...] = ()
        self.format = 1  # that of a file without the first line
        self.values: dict[str, str] = {}
        self.base: Board | None = None
        self.brought: dict[str, str] = {}  # a built-in map's settings, which a `set` line beats
        self.players_line = 0
        self.rows: list[list[Tile | None]] = []
        self.on_board: list[tuple[str, Words, int]] = []  # lines that name places, kept until the rows are known
        self.above: dict[str, list[str]] = {}
        self.beside: dict[str, str] = {}

    def take(self, text: str, words: list[str], number: int) -> str | None:
        """Takes in one line, and returns its anchor for comments. None if it is no line of the header."""
        plain = habits.plain_header_line(words)
        heading = meaning(plain[0], vocabulary.HEADER_WORDS)
        is_plain = plain[0] == words[0]
        if heading is None or (not is_plain and habits.starts_with_player(words, self.seats)):
            return None
        if heading != "players":
            return self._add(heading, Words(plain, 1), number)
        if self.seats:
            raise Problem("syntax", say.TWICE(word=plain[0]))
        self.seats, self.players_line = _seats_of(text, is_plain), number
        return heading

    def keep_comments(self, anchor: str, above: list[str], beside: str) -> None:
        if above or anchor in self.beside:
            self.above.setdefault(anchor, []).extend([*filter(None, [self.beside.pop(anchor, "")]), *above])
        if beside:
            self.beside[anchor] = beside

    def _add(self, heading: str, words: Words, number: int) -> str:
        anchor = heading
        if heading == vocabulary.FORMAT:
            self.format = check_format([words.words[0], *words.rest()], NEWEST_FORMAT)
        elif heading == "set":
            name, value = words.setting()
            self.values[name], anchor = value, f"set {name}"
        elif heading in ("harbour", "start"):
            self.on_board.append((heading, words, number))
            return f"line {number}"
        elif self.base or (heading == "board" and self.rows):
            raise Problem("syntax", say.ROWS_AND_BOARD())
        elif heading == "board":
            name = words.next(say.A_MAP)
            known = builtin_map(name)
            self.base, anchor = known.board, "row 0"
            self.brought = known.chosen_settings() if fold(name) in builtin.SCENARIO_MAPS else {}
        else:
            anchor = f"row {len(self.rows)}"
            self._add_row(words)
        words.finish()
        return anchor

    def _add_row(self, words: Words) -> None:
        row: list[Tile | None] = []
        while words or not row:
            if len(self.rows) == MAX_SIDE or len(row) > 3 * MAX_SIDE:
                raise Problem("limit", say.MAP_TOO_LARGE())
            if words.peek() == ".":
                words.position += 1
                row.append(None)
            else:
                row.append(words.tile())
        if len(row) - row.count(None) > MAX_SIDE:
            raise Problem("limit", say.MAP_TOO_LARGE())
        if self.rows and (len(row) - len(self.rows[-1])) % 2 == 0:
            raise Problem("syntax", say.ROW_LENGTH(n=len(row), above=len(self.rows[-1])))
        self.rows.append(row)

    def check_first_move(self, words: list[str]) -> None:
        """A mistyped header line ends the header early. Name that word, not what then seems to be missing."""
        if self.seats and (self.rows or self.base):
            return
        words = habits.plain_header_line(words)
        names = [seat.name for seat in self.seats]
        first = fold(words[0].lstrip("!"))
        if habits.is_format_line(words):
            if first.startswith("cat"):
                raise Problem("syntax", phrases.BAD_FORMAT(example=f"{vocabulary.FORMAT} {NEWEST_FORMAT}"))
            raise Problem("syntax", say.OTHER_GAME(word=shortened(" ".join(words))))
        is_move = not first or first in vocabulary.VERBS or any(fold(name).startswith(first) for name in names)
        if is_move or (len(words) > 1 and fold(words[1]) in vocabulary.VERBS):
            raise Problem("syntax", say.NO_BOARD() if self.seats else say.NO_PLAYERS())
        complaint = unknown(words[0], say.A_HEADING(), [*vocabulary.HEADINGS, *vocabulary.VERBS, *names])
        raise Problem("syntax", f"{complaint.message} {say.NOTE_NEEDS_MARK()}")

    def finish(self, length: int) -> Header:
        board = self.base or _board_of(self.rows)
        if not board.tiles:
            raise Problem("syntax", say.NO_BOARD() if length else say.EMPTY(), length or None)
        if board.is_too_large:
            raise Problem("limit", say.MAP_TOO_LARGE(), length)
        harbours = dict(board.harbours)
        starts = {"robber": board.robber, "pirate": board.pirate}
        typed: list[Fixture] = []
        for heading, words, number in self.on_board:
            try:
                if heading == "harbour":
                    anchor = self._harbour(board, words, harbours)
                elif found := fixtures.read_fixtures(words, board):
                    board, anchor = _with_fixtures(board, found, typed), fixtures.anchor_of(found[0], board)
                else:
                    anchor = _start(board, words, starts)
                words.finish()
            except Problem as problem:
                raise problem.at(number) from None
            if f"line {number}" in self.above:
                self.above.setdefault(anchor, []).extend(self.above.pop(f"line {number}"))
            if f"line {number}" in self.beside and anchor not in self.beside:
                self.beside[anchor] = self.beside.pop(f"line {number}")
        board = replace(board, harbours=harbours, robber=starts["robber"], pirate=starts["pirate"])
        for feature in features_of(board):
            board = feature.prepare(board)
        try:
            fixtures.check_seats(board, self.seats)
        except Problem as problem:
            raise problem.at(self.players_line) from None
        settings = DEFAULTS[self.format].with_values(self.brought | self.values)
        return Header(board, self.seats, settings, self.above, self.beside, self.format)

    def _harbour(self, board: Board, words: Words, harbours: dict[Edge, str]) -> str:
        edge = places.resolve(board, words.next(say.AN_EDGE), Edge)
        kind = words.one_of(vocabulary.HARBOURS, say.A_HARBOUR)
        if edge not in board.harbours and harbours.get(edge, kind) != kind:
            raise Problem("syntax", say.TWICE(word=f"harbour {board.name(edge)}"))
        harbours[edge] = kind
        return f"harbour {board.name(edge)}"


def _seats_of(text: str, starts_plainly: bool) -> tuple[Seat, ...]:
    words = list(dropwhile(lambda word: word == ",", split_list(text)))
    plain = habits.plain_header_line(words)
    if starts_plainly and plain != words:
        with suppress(Problem):
            return read_seats(words[1:])  # a name may end with a full stop
    return read_seats(plain[1:])


def _with_fixtures(board: Board, found: list[Fixture], typed: list[Fixture]) -> Board:
    """A line may replace a built-in map's, but not contradict another of the file's own, which `typed` collects."""
    for fixture in found:
        if any(other.key == fixture.key and other != fixture for other in typed):
            raise Problem("syntax", say.TWICE(word=fixtures.anchor_of(fixture, board)))
        typed.append(fixture)
        board = fixtures.with_fixture(board, fixture)
    return board


def _start(board: Board, words: Words, starts: dict[str, Hex | None]) -> str:
    figure = words.one_of(_FIGURES, filled(say.ONE_OF, choices=_STARTERS))
    word = places.take_word(words, Hex)
    hex = starts[figure] = None if meaning(word, vocabulary.OFF_BOARD) else places.resolve(board, word, Hex)
    if hex and hex not in (board.land if figure == "robber" else board.seas):
        raise Problem("syntax", say.ROBBER_START() if figure == "robber" else say.PIRATE_START())
    return f"start {figure}"


def _board_of(rows: list[list[Tile | None]]) -> Board:
    tiles = {
        Hex(6 * y, 4 * x + 2 * (len(rows[0]) - len(row))): tile
        for y, row in enumerate(rows)
        for x, tile in enumerate(row)
        if tile
    }
    return Board(tiles, robber=first_desert(tiles))


@cache  # the lists of boards and of saved games would work out each map's geometry again and again
def builtin_map(word: str) -> Header:
    if fold(word) not in builtin.names():
        raise unknown(word, say.A_MAP(), builtin.names())
    return read_header(builtin.lines(fold(word)))[0]


def write_rows(board: Board) -> list[str]:
    """Each row is padded until it is centred on the middle of the board."""
    xs = [hex.x for hex in board.hexes]
    middle = (min(xs) + max(xs)) // 4 * 2
    reach = {y: max(abs(hex.x - middle) for hex in row) for y, row in groupby(board.hexes, lambda hex: hex.y)}
    rows = []
    for y in range(0, board.hexes[-1].y + 1, 6):
        half = reach.get(y, (middle - y // 3) % 4)
        cells = (board.tiles.get(Hex(y, x)) for x in range(middle - half, middle + half + 1, 4))
        rows.append("row " + " ".join(write_tile(tile) if tile else "." for tile in cells))
    return rows


def write_header(header: Header) -> str:
    """A game holds every setting, so that it never depends on a default. A map holds those that it changes."""
    board, settings = header.board, header.settings
    lines = {vocabulary.FORMAT: f"{vocabulary.FORMAT} {header.format}"}
    if header.seats:
        lines["players"] = "players " + " ".join(f"{write_name(seat)}:{seat.colour}" for seat in header.seats)
    for name in CHOICES if header.seats else header.chosen_settings():
        lines[f"set {name}"] = f"set {name} {settings.value(name)}"
    lines |= {f"row {index}": row for index, row in enumerate(write_rows(board))}
    for edge, kind in sorted(board.harbours.items()):
        lines[f"harbour {board.name(edge)}"] = f"harbour {board.name(edge)} {kind}"
    for figure, hex in (("robber", board.robber), ("pirate", board.pirate)):
        lines[f"start {figure}"] = f"start {figure} {board.name(hex) if hex else 'off'}"
    lines |= fixtures.write_fixtures(board)

    written: list[str] = []
    waiting: list[str] = []
    for anchor, line in lines.items():
        waiting += header.above.get(anchor, ())
        if written:  # nothing stands above the first line
            written += waiting
            waiting = []
        written.append(f"{line} {header.beside.get(anchor, '')}".rstrip())
    written += [comment for anchor, comments in header.above.items() if anchor not in lines for comment in comments]
    written += [comment for anchor, comment in header.beside.items() if anchor not in lines]
    return "\n".join(written) + "\n"
