"""Finds a map by its name or in a file, and saves the table's own."""

import os
import re
import unicodedata
from dataclasses import replace as changed
from pathlib import Path
from typing import NamedTuple
from urllib.parse import unquote

from catan_wonders.board.layout import Board
from catan_wonders.board.places import Hex
from catan_wonders.kit import phrases
from catan_wonders.kit.errors import Problem, printable
from catan_wonders.kit.files import home
from catan_wonders.kit.lines import check_entry_count, decode, did_you_mean, fold, read_bytes, shortened
from catan_wonders.kit.lines import is_blank as holds_only_comments
from catan_wonders.kit.names import check_names
from catan_wonders.kit.writing import write_atomically
from catan_wonders.maps.official import SCENARIOS, Scenario, find_board
from catan_wonders.maps.pioneers import is_pioneers, read_pioneers
from catan_wonders.maps.survey import is_blank
from catan_wonders.notation import builtin
from catan_wonders.notation.header import Header, builtin_map, read_header, write_header
from catan_wonders.text import maps as say
from catan_wonders.text import official_maps, syntax
from catan_wonders.timeline.replay import Replay

RANDOM = "random"
# A scenario's name is free: tables had saved their own copies under those before the boards were built in.
_RESERVED = (*say.BUILT_IN, RANDOM, "-")
_SUFFIX = ".wonders"
# What some system forbids in a file name: these characters, and the names of Windows' devices.
_UNSAFE = re.compile(r'[%./\\:*?"<>|]|^(?=(?:con|prn|aux|nul|conin\$|conout\$|(?:com|lpt)[0-9¹²³])$).', re.IGNORECASE)


class MapInfo(NamedTuple):
    name: str
    title: str
    about: str
    header: Header
    saved: bool
    scenario: Scenario | None = None

    @property
    def is_blank(self) -> bool:
        return is_blank(self.header.board)


class NameTaken(Problem):
    """A saved map has that name. It can be replaced."""


def catalogue() -> list[MapInfo]:
    """The built-in maps, the boards of the scenarios, then the saved ones that can be read."""
    maps = [_own_map(name) for name in say.BUILT_IN]
    for scenario in SCENARIOS.values():
        maps += [_scenario_map(scenario, name) for name in scenario.map_names]
    for path in _saved().values():
        try:
            header, _ = _read(path)
        except Problem:
            continue  # `load_map` says why
        name = _name_of(path)
        maps.append(MapInfo(name, name, say.SAVED(len(header.board.tiles)), header, True))
    return maps


def _own_map(name: str) -> MapInfo:
    (title, about), header = say.BUILT_IN[name], builtin_map(name)
    described = f"{about()} {say.START_NOTES[name]()}" if name in say.START_NOTES else about()
    return MapInfo(name, title(), described, header, False)


def _scenario_map(scenario: Scenario, name: str) -> MapInfo:
    header = builtin_map(name)
    title = scenario.title() if name == scenario.id else official_maps.FOR_THREE(title=scenario.title())
    return MapInfo(name, title, scenario.about(), header, False, scenario)


def notes_on(info: MapInfo) -> list[str]:
    """What the table should know when it lays that board."""
    notes = [official_maps.NOTES[info.name]()] if info.name in official_maps.NOTES else []
    if info.scenario and info.scenario.draws_harbours:
        notes.append(official_maps.DRAWN_HARBOURS())
    return notes


def start_note(board: Board) -> str:
    """Where the first settlements go, if the board is that of a built-in map that says so."""
    for name, note in say.START_NOTES.items():
        if _has_layout(board, builtin_map(name).board):
            return note()
    return ""


def _has_layout(board: Board, original: Board) -> bool:
    """Whether every hex has the original's terrain. Chips and harbours may differ, and fog may be anything."""
    if len(board.tiles) != len(original.tiles):
        return False
    # A saved game may have other padding in its rows, which shifts the whole board.
    down, right = board.hexes[0].y - original.hexes[0].y, board.hexes[0].x - original.hexes[0].x
    for hex, tile in original.tiles.items():
        found = board.tiles.get(Hex(hex.y + down, hex.x + right))
        if found is None or (found.terrain != tile.terrain and "fog" not in (found.terrain, tile.terrain)):
            return False
    return len(board.fog) < len(board.tiles) / 2  # an empty frame is all fog, and fits every map of its size


def built_in_map(source: str) -> MapInfo | None:
    """The one that this name or a scenario's title stands for, unless a saved map has it. A file beats a title."""
    key = _key(source)
    if key in _saved():
        return None
    if key in say.BUILT_IN:
        return _own_map(key)
    found = find_board(source)
    if found is None or (key not in builtin.SCENARIO_MAPS and os.path.lexists(source)):
        return None
    scenario, players = found
    return _scenario_map(scenario, scenario.map_name(players))


def load_map(source: str) -> tuple[Header, list[str]]:
    """The map of that name or in that file (`-` is standard input), and warnings about what an import left out."""
    if built_in := built_in_map(source):
        return built_in.header, []
    key, saved = _key(source), _saved()
    is_path = any(mark in source for mark in "./\\")
    if key in saved and not (is_path and os.path.lexists(source)):
        try:
            return _read(saved[key])
        except Problem as problem:
            where = f"{saved[key]}:{problem.line}" if problem.line else saved[key]
            raise Problem(problem.code, say.DAMAGED(where=where, cause=problem.message)) from None
    if source == "-" or os.path.lexists(source):
        return _read(source)
    titles = [title for scenario in SCENARIOS.values() for title in scenario.title]
    known = [*builtin.names(), RANDOM, *titles, *map(_name_of, saved.values())]
    raise Problem("file", say.UNKNOWN_MAP(word=shortened(source)) + did_you_mean(source, known))


def save_map(name: str, header: Header, replace: bool = False) -> Path:
    """Saves the board and its settings, without the players. Names that differ only in case are the same."""
    name = unicodedata.normalize("NFC", " ".join(name.split()))
    check_names([name])
    if _key(name) in _RESERVED:
        raise Problem("syntax", say.NAME_BUILT_IN(name=name))
    taken = _saved().get(_key(name))
    if taken and not replace:
        raise NameTaken("file", say.NAME_TAKEN(name=_name_of(taken)))
    board = header.board
    if not board.tiles:
        raise Problem("syntax", say.NO_HEXES())
    if board.is_too_large:
        raise Problem("limit", syntax.MAP_TOO_LARGE())
    text = write_header(changed(_as_map(header), board=board.moved(by=board.offset_to_row_a)))
    read_header(text.split("\n"))  # what could not be loaded again is refused now
    path = taken or _folder() / (_UNSAFE.sub(lambda found: f"%{ord(found[0]):02X}", name) + _SUFFIX)
    try:
        write_atomically(path, text.encode())
    except OSError as error:
        raise Problem("file", phrases.UNWRITABLE(path=path, cause=phrases.cause(error))) from error
    return path


def read_map(lines: list[str]) -> tuple[Header, list[str]]:
    """From the lines of a map, a game or a Pioneers file."""
    check_entry_count(lines)
    if is_pioneers(lines):
        return read_pioneers(lines)
    if holds_only_comments(lines):
        raise Problem("syntax", say.NO_MAP())
    header, _ = read_header(lines)
    if header.seats:
        _check_first_entry(lines)
    return _as_map(header), []


def _check_first_entry(lines: list[str]) -> None:
    """A mistyped `row` or `harbour` would pass for the first move, and cut the board short."""
    try:
        next((row for row in Replay(lines) if row.line.entry), None)
    except Problem as problem:
        if problem.code == "syntax":
            raise


def _as_map(header: Header) -> Header:
    """Without the players. A map is for new games, so it takes the newest format's defaults."""
    return changed(
        header.for_new_game(),
        seats=(),
        above={anchor: comments for anchor, comments in header.above.items() if anchor != "players"},
        beside={anchor: comment for anchor, comment in header.beside.items() if anchor != "players"},
    )


def _read(source: str | Path) -> tuple[Header, list[str]]:
    return read_map(decode(read_bytes(source)))


def _folder() -> Path:
    return home() / "maps"


def _key(name: str) -> str:
    return fold(" ".join(name.split()))


def _name_of(path: Path) -> str:
    return printable(unquote(path.stem))


def _saved() -> dict[str, Path]:
    """By folded name, in alphabetical order."""
    try:
        paths = [path for path in _folder().iterdir() if path.suffix == _SUFFIX]
    except OSError:
        return {}
    found = sorted((_key(_name_of(path)), path) for path in paths if os.path.isfile(path))  # noqa: PTH113 - never raises
    return {key: path for key, path in found if key not in _RESERVED}
