"""`catan-wonders wall …`"""

from argparse import Namespace
from pathlib import Path

from catan_wonders.great_wall.record import Record
from catan_wonders.great_wall.report import as_json, as_text
from catan_wonders.great_wall.text import errors as say
from catan_wonders.kit import phrases
from catan_wonders.kit.console import print_json, require_terminal
from catan_wonders.kit.errors import Problem
from catan_wonders.kit.lines import decode, read_bytes


def run(options: Namespace) -> int:
    if options.command and not options.file:
        raise _wrong_call(say.NEEDS_FILE(command=options.command))
    if options.command == "replay":
        return _replay(options.file, options.json, options.each)
    if options.json or options.each:
        raise _wrong_call(say.ONLY_FOR_REPLAY())
    if options.file == "-":
        raise _wrong_call(phrases.PLAY_NEEDS_FILE())
    require_terminal()
    from catan_wonders.great_wall.screen.app import show  # `replay` does without Textual

    return show(Path(options.file) if options.file else None, options.language)


def _wrong_call(complaint: str) -> Problem:
    return Problem("syntax", complaint + say.SEE_HELP())


def _replay(source: str, json: bool, each: bool) -> int:
    record = Record()

    def show() -> None:
        if json:
            print_json(as_json(record))
        else:
            print(as_text(record), end="\n\n" if each else "\n")

    for _ in record.read(decode(read_bytes(source))):
        if each:
            show()
    if not each:
        show()
    return 0
