"""`catan-wonders map`."""

import random
import sys
from argparse import Namespace
from dataclasses import replace
from pathlib import Path

from catan_wonders.board.layout import Board
from catan_wonders.kit.errors import Problem, printable
from catan_wonders.kit.lines import fold
from catan_wonders.kit.output import write_output
from catan_wonders.maps import survey
from catan_wonders.maps.boxes import boxes_for, material_of
from catan_wonders.maps.catalogue import RANDOM, built_in_map, catalogue, load_map, notes_on
from catan_wonders.maps.dealing import fair_board
from catan_wonders.maps.official import Scenario
from catan_wonders.notation.header import Header, write_header
from catan_wonders.notation.vocabulary import FORMAT
from catan_wonders.printing import board_plan
from catan_wonders.printing.words import PLAN_NEEDS_A_MAP
from catan_wonders.text import maps as say
from catan_wonders.text.rulebook import WONDERS
from catan_wonders.text.statistics import WRITTEN


def run(options: Namespace) -> int:
    if options.file is None:
        if options.seed is not None:
            raise Problem("syntax", say.SEED_ALONE(seed=options.seed))
        if options.pdf is not None:
            raise Problem("syntax", PLAN_NEEDS_A_MAP())
        _print_list()
        return 0
    is_random = fold(options.file) == RANDOM
    built_in = built_in_map(options.file)
    header, warnings = load_map("base" if is_random else options.file)
    seed = options.seed
    if is_random and seed is None:
        seed = random.randrange(100_000)
    if seed is not None:
        header = _dealt(header, seed, built_in and built_in.scenario)
    notes = notes_on(built_in) if built_in else []
    if options.pdf is None:
        _print_map(header, notes)
    else:
        title = built_in.title if built_in and seed is None else _title(options.file, seed)
        write_output(Path(options.pdf), board_plan(header, options.paper, title, notes), b"%PDF")
        print(printable(WRITTEN(path=options.pdf)))
    for warning in (*warnings, *_survey(header.board)):
        print(printable(say.WARNING(source=options.file, warning=warning)), file=sys.stderr)
    return 0


def _title(source: str, seed: int | None) -> str:
    """A dealt board is named by the words that deal it again."""
    name = "" if source == "-" else Path(source).name
    if seed is not None:
        return f"{name} --seed {seed}".lstrip()
    return name.removesuffix(".wonders")


def _print_map(header: Header, notes: list[str]) -> None:
    comments = [*header.above.get(FORMAT, ()), *(f"# {note}" for note in notes)]
    text = write_header(replace(header, above={**header.above, FORMAT: comments}))
    print(*map(printable, text.removesuffix("\n").expandtabs().split("\n")), sep="\n")


def _print_list() -> None:
    rows = [(info.name, f"{info.title}. {info.about}" if info.scenario else info.about) for info in catalogue()]
    rows.append((RANDOM, say.RANDOM()))
    width = max(len(name) for name, _ in rows)
    for name, about in rows:
        print(f"{name:<{width}}  {about}")


def _dealt(header: Header, seed: int, scenario: Scenario | None) -> Header:
    """The old comments are about the old tiles, so they go."""
    comment = f"# {say.DEALT(seed=seed)}"
    board = scenario.shuffled(header, seed) if scenario else fair_board(header.board, seed, header.settings)
    return replace(header, board=board, above={FORMAT: [comment]}, beside={})


def _survey(board: Board) -> list[str]:
    # A map does not say how many play. One that needs the extensions is taken to be for five.
    found = survey.warnings(board, 4 if boxes_for(4).holds(material_of(board)) else 5)
    homeless = [wonder for wonder in survey.wonders_without_site(board) if wonder.id != "pyramids"]  # said already
    if board.land and homeless:
        found.append(say.NO_SITE(wonders=", ".join(WONDERS[wonder.id].short() for wonder in homeless)))
    return found
