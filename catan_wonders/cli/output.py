"""How `stats` and `history` hand over what they made."""

import shutil
import sys
from collections.abc import Iterable
from pathlib import Path

from catan_wonders.kit.ascii import in_ascii
from catan_wonders.kit.errors import Problem, printable
from catan_wonders.kit.output import write_output
from catan_wonders.kit.rows import Row, plain
from catan_wonders.kit.words import listed
from catan_wonders.text import statistics as say

STANDARD_OUTPUT = "-"


def chart_width() -> int:
    return max(56, min(100, shutil.get_terminal_size().columns - 1))


def print_rows(rows: Iterable[Row]) -> None:
    is_utf8 = (sys.stdout.encoding or "").lower() == "utf-8"
    for row in rows:
        line = printable(plain(row)).rstrip()
        print(line if is_utf8 else in_ascii(line))


def check_one_prints(flags: dict[str, bool]) -> None:
    """For each flag, whether it wants standard output."""
    printing = [flag for flag, prints in flags.items() if prints]
    if len(printing) > 1:
        raise Problem("syntax", say.ONE_OUTPUT(flags=listed(printing)))


def deliver(out: str, content: str, start: str, announce: bool) -> None:
    """Writes to the file `out`, which is replaced only if it has the same `start`, or to standard output."""
    if out == STANDARD_OUTPUT:
        sys.stdout.flush()
        sys.stdout.buffer.write(content.encode())  # as bytes, so that Windows leaves the line ends alone
        return
    write_output(Path(out), content.encode(), start.encode())
    if announce:
        print(printable(say.WRITTEN(path=out)))
