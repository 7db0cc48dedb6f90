"""`catan-wonders replay`."""

from argparse import Namespace

from catan_wonders.kit.console import complain, print_json
from catan_wonders.kit.errors import printable
from catan_wonders.kit.lines import decode, read_bytes
from catan_wonders.model.entries import Set
from catan_wonders.model.state import State
from catan_wonders.notation import fractions
from catan_wonders.notation.writing import write_entry
from catan_wonders.report.position_json import position
from catan_wonders.text.maps import NO_DESERT
from catan_wonders.text.standing import standing_lines, told
from catan_wonders.timeline.replay import Replay


def replay_of(source: str) -> Replay:
    lines = decode(read_bytes(source))
    replay = Replay(lines)
    for warning in fractions.warnings(lines):
        complain(warning)
    return replay


def _print_position(state: State, line: int) -> None:
    print_json(position(state, line).model_dump())


def _warnings(state: State) -> list[str]:
    may_have_desert = any(tile.terrain in ("desert", "fog") for tile in state.board.tiles.values())
    return [NO_DESERT()] if state.settings.wonders and not may_have_desert else []


def run(options: Namespace) -> int:
    replay = replay_of(options.file)
    begun = False
    for line, state, call in replay:
        begun |= line.entry is not None and not isinstance(line.entry.move, Set)
        if options.each and begun and line.entry:
            if options.json:
                _print_position(state, replay.number)
            else:
                print(printable(f"{replay.number}: {write_entry(line.entry, state.board, state.seats)}"))
                for said in told(state, line.entry, call):
                    print(printable(f"    {said}"))
    if not options.json:
        print(*map(printable, standing_lines(replay.state)), *_warnings(replay.state), sep="\n")
    elif not options.each:
        _print_position(replay.state, replay.number)
    return 0
