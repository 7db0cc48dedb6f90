"""From the bytes of a file to lines and words, as loosely as people type them."""

import difflib
import logging
import re
import sys
import unicodedata
from collections.abc import Iterable, Iterator, Sequence
from datetime import datetime
from itertools import compress, count, islice, repeat
from pathlib import Path
from typing import NamedTuple

from bs4 import UnicodeDammit

from catan_wonders.kit import phrases as say
from catan_wonders.kit.errors import NewerFormat, Problem

MAX_BYTES = 5_000_000
MAX_ENTRIES = 50_000
_COLOUR_CODE = re.compile(r"\x1b\[[0-9;]{0,40}m")
_INDENT = " \t,"
_WORDED_LINE = re.compile(f"[{_INDENT}]*+[^#\n]")
_TIME_OF_DAY = re.compile(r"([01]?[0-9]|2[0-3]):([0-5][0-9])(:[0-5][0-9])?")

logging.getLogger("bs4.dammit").setLevel(logging.ERROR)  # it warns of an empty file


class Quoted(str):
    """A word that stood in quotation marks, and so is never a word of the notation."""

    __slots__ = ()


class Split(NamedTuple):
    words: list[str]
    time: str | None
    comment: str  # with its "#"


def read_bytes(source: str | Path) -> bytes:
    """The content of a file; `-` is standard input."""
    try:
        if source == "-":
            data = sys.stdin.buffer.read(MAX_BYTES + 1)
        else:
            with Path(source).open("rb") as file:
                data = file.read(MAX_BYTES + 1)
    except OSError as error:
        raise Problem("file", say.UNREADABLE(cause=say.cause(error))) from error
    if len(data) > MAX_BYTES:
        raise Problem("limit", say.FILE_TOO_LARGE())
    return data


def text_of(data: bytes) -> str:
    """UTF-8, UTF-16 with its mark, or Windows-1252. Latin-1 takes any bytes, so no encoding is ever guessed."""
    return UnicodeDammit(data, user_encodings=["utf-8", "windows-1252", "latin-1"]).unicode_markup or ""


def decode(data: bytes, despite_zeros: bool = False) -> list[str]:
    """The lines of a file, with any line ending."""
    # DOS tools end a file with Ctrl+Z, and a power cut can leave zeros there.
    text = text_of(data).replace("\ufeff", "").rstrip("\x1a\0")
    text = _COLOUR_CODE.sub("", text)  # copied out of a terminal
    if despite_zeros:
        text = text.replace("\0", "")
    if "\0" in text:
        raise Problem("file", say.NOT_TEXT(), text.count("\n", 0, text.index("\0")) + 1)
    return text.replace("\r\n", "\n").replace("\r", "\n").removesuffix("\n").split("\n")


def worded_lines(lines: Sequence[str]) -> Iterator[int]:
    """The numbers, from 1, of the lines that are neither empty nor a comment."""
    return compress(count(1), map(_WORDED_LINE.match, lines))


def comments_in(lines: Iterable[str]) -> list[str]:
    """The comments of some lines that `worded_lines` passes over."""
    return list(filter(None, map(str.rstrip, map(str.lstrip, filter(None, lines), repeat(_INDENT)))))


def is_blank(lines: Sequence[str]) -> bool:
    """Whether they hold nothing but comments."""
    return all(lines[number - 1].lstrip()[:1] in "#" for number in worded_lines(lines))


def salvaged(lines: Sequence[str], first_bad: int) -> list[str]:
    """The lines of a damaged game, with all from the damage on kept as comments."""
    return [*lines[: first_bad - 1], *(f"# {line}" for line in lines[first_bad - 1 :])]


_MARKS = re.compile(r'["“”„#@\u200b]')
_TOKEN_PATTERN = r"""(?P<comment>\#.*)
  | (?P<bang>!)?(?: "(?P<quoted>(?:[^"\\]|\\.)*+)" | [“”„](?P<curly>[^“”"]*+)[“”"] )(?P<suffix>[^\s{stops}]*)
  | [^\s{stops}\u200b]+"""
_TOKEN = re.compile(_TOKEN_PATTERN.format(stops=","), re.VERBOSE)
_LIST_TOKEN = re.compile(_TOKEN_PATTERN.format(stops=",;") + "| [,;]", re.VERBOSE)


def split(line: str) -> Split:
    """Splits a line at spaces and commas. What follows a closing quotation mark is a word of its own.

    >>> split('"Mary Jo":white roll 3,5 # at last')
    Split(words=['Mary Jo', ':white', 'roll', '3', '5'], time=None, comment='# at last')
    """
    if not _MARKS.search(line):
        return Split(line.replace(",", " ").split(), None, "")
    if line[0] == "#":
        return Split([], None, line.rstrip())
    return _split(line, _TOKEN)


def split_list(line: str) -> list[str]:
    """The words of a line, with each comma and semicolon as a word of its own."""
    return _split(line, _LIST_TOKEN).words


def _split(line: str, tokens: re.Pattern[str]) -> Split:
    words: list[str] = []
    time = None
    for token in tokens.finditer(line):
        word = token[0]
        if token["comment"]:
            return Split(words, time, word.rstrip())
        if token["suffix"] is not None:
            inner = token["curly"] if token["quoted"] is None else re.sub(r'\\(["\\])', r"\1", token["quoted"])
            words += [*(token["bang"] or ""), Quoted(inner), *filter(None, [token["suffix"]])]
        elif word[0] == "@":
            time = _checked_time(word[1:])
        elif word[0] in '"“”„':
            raise Problem("syntax", say.OPEN_QUOTE(word=shortened(word)))
        else:
            words.append(word)
    return Split(words, time, "")


def _checked_time(time: str) -> str:
    for reading in (time.upper(), time.upper().removesuffix(".")):
        if _TIME_OF_DAY.fullmatch(reading) or moment(reading):
            return reading
    raise Problem("syntax", say.BAD_TIME(word=shortened(time.upper())))


def moment(time: str | None) -> datetime | None:
    """An entry's time if it has a date. A time of day alone, such as `19:04`, is no moment."""
    try:
        return datetime.fromisoformat(time) if time else None
    except ValueError:
        return None


def clock(time: str | None) -> str:
    """The hour and minute of an entry's time, or nothing if it has none.

    >>> clock("2026-12-25T19:04:11+01:00"), clock("9:04"), clock("2026-12-25")
    ('19:04', '09:04', '')
    """
    if typed := _TIME_OF_DAY.fullmatch(time or ""):
        return f"{typed[1]:0>2}:{typed[2]}"
    full = moment(time)
    return f"{full:%H:%M}" if full and len(time or "") > len("2026-12-25") else ""


def now() -> str:
    return datetime.now().astimezone().isoformat(timespec="seconds")


def quoted(text: str) -> str:
    return '"' + text.replace("\\", "\\\\").replace('"', '\\"') + '"'


_UMLAUTS = str.maketrans({"ä": "ae", "ö": "oe", "ü": "ue"})


def fold(word: str) -> str:
    """The form in which words are compared: `Räuber` and `RAEUBER` are both `raeuber`."""
    if word.isascii():
        return word.lower()
    return unicodedata.normalize("NFKC", word).casefold().translate(_UMLAUTS)


def is_number(word: str) -> bool:
    """Stricter than `isdigit`, which takes "²" and numbers too long for `int`."""
    return word.isascii() and word.isdigit() and len(word) < 10


def shortened(word: str) -> str:
    return word if len(word) <= 48 else word[:45] + "…"


def did_you_mean(word: str, known: Iterable[str]) -> str:
    """A sentence to append to a complaint about `word`, or nothing."""
    by_fold = {fold(candidate): candidate for candidate in known}
    close = difflib.get_close_matches(fold(word[:60]), by_fold, n=1)
    return " " + say.DID_YOU_MEAN(word=by_fold[close[0]]) if close else ""


def check_format(words: list[str], newest: int) -> int:
    """Checks a file's first line, such as `catan-wonders 1`, and returns its number."""
    version = re.fullmatch(r"([0-9]{1,9})(\.[0-9]{1,9})?", words[1]) if len(words) > 1 else None
    if version and float(version[0]) > newest:
        raise NewerFormat("file", say.NEWER_FORMAT(found=version[0], newest=newest))
    if not version or int(version[1]) < 1 or len(words) > 2:
        raise Problem("syntax", say.BAD_FORMAT(example=f"{fold(words[0])} {newest}"))
    return int(version[1])


def check_entry_count(lines: list[str]) -> None:
    """Refuses too many entries before any of them is played."""
    if len(lines) > MAX_ENTRIES and (number := next(islice(worded_lines(lines), MAX_ENTRIES, None), None)):
        raise Problem("limit", say.TOO_MANY_ENTRIES(), number)
