"""Cuts the terminal's bytes into keys, clicks and pastes, however they are spread over reads.

A wrong entry is worse than a lost key: no byte of an escape sequence or an Alt chord ever acts as a key of its own.
The caller tells the time, so this needs neither a terminal nor a clock.
"""

import codecs
import re

from catan_wonders.kit.screen import keys
from catan_wonders.kit.screen.keys import Input, Key, Unreadable

# Seconds of silence, after which what has begun is over.
ESCAPE_WAIT = 0.05  # it was the Esc key
CHORD_WAIT = 0.5  # it was a chord such as Alt+Shift+P, which looks like the start of a terminal's reply
SEQUENCE_WAIT = 2.0  # its end was lost
PASTE_WAIT = 10.0

_LONGEST_SEQUENCE = 256
_LONGEST_PASTE = 1_000_000
_ESC = b"\x1b"
_PASTE_START, _PASTE_END = b"200~", b"\x1b[201~"

_CSI = rb"(?:\x1b\[|\xc2?\x9b)"
# What starts a terminal's reply in text, and the bytes that end it. `Esc \` ends them all.
_REPLIES = {
    rb"\x1b\]": rb"\x07",
    rb"\xc2?\x9d": rb"\x07\x9c",
    rb"\x1b[P_^X]": rb"\x18",
    rb"\xc2?[\x90\x9e\x9f]": rb"\x9c",
}
# Esc starts anew, and Ctrl+C and Ctrl+Q always get through.
_BREAK = rb"\x1b\x03\x11"
_PARAMETERS = rb"[^@-~%s]*" % _BREAK
_UTF8_START = rb"[\xc2-\xdf]|[\xe0-\xef][\x80-\xbf]?|[\xf0-\xf4][\x80-\xbf]{0,2}"
_CHARACTER = rb"[\xc2-\xdf][\x80-\xbf]|[\xe0-\xef][\x80-\xbf]{2}|[\xf0-\xf4][\x80-\xbf]{3}|."


def _any_of(*patterns: bytes) -> re.Pattern[bytes]:
    return re.compile(b"|".join(patterns), re.DOTALL)


_UNFINISHED = _any_of(
    rb"\x1b[ -/]*",
    _CSI + rb"(?:M.{0,2}|\[|%s)" % _PARAMETERS,
    rb"\x1b[NO][0-9;]*",
    *(rb"%s[^%s%s]*\x1b?" % (start, ends, _BREAK) for start, ends in _REPLIES.items()),
    rb"\x1b?(?:%s)" % _UTF8_START,
)
_WHOLE = _any_of(
    _CSI + rb"M(?P<old_mouse>...)",
    _CSI + rb"\[[^%s]" % _BREAK,  # the function keys of the Linux console
    _CSI + rb"(?P<body>%s[@-~]?)" % _PARAMETERS,
    rb"\x1bO(?P<short_body>[A-Z])",
    rb"\x1b[NO][0-9;]*[^%s]?" % _BREAK,
    *(rb"%s[^%s%s]*(?:[%s]|\x1b\\)?" % (start, ends, _BREAK, ends) for start, ends in _REPLIES.items()),
    rb"\x1b[ -/]+[0-~]?",
    rb"(?P<alt>\x1b)(?=\x1b)",
    rb"\x1b(?:%s)" % _CHARACTER,
    rb"(?P<character>%s)" % _CHARACTER,
)


class Decoder:
    """
    >>> decoder = Decoder()
    >>> decoder.feed(b"8\\x1b", now=0), decoder.feed(b"[<35;40;12M\\x1b", now=0.005), decoder.expire(now=1)
    ([Key(name='8')], [], [Key(name='escape')])
    """

    def __init__(self, encoding: str = "utf-8") -> None:
        self.deadline: float | None = None  # when to call `expire`, unless more bytes have come by then
        self._encoding = codecs.lookup(encoding).name
        self._pending = b""
        self._paste: bytearray | None = None
        self._with_alt = False  # some terminals send Alt+Up as Esc, followed by the sequence for Up
        self._late_until: float | None = None

    def feed(self, data: bytes, now: float) -> list[Input]:
        if self._late_until is not None and now < self._late_until and data.startswith((b"[", b"]")):
            data = _ESC + data  # a slow connection has held up the rest of what looked like the Esc key
            self._with_alt = True
        self._late_until = None
        if self._encoding not in ("utf-8", "ascii"):
            data = data.decode(self._encoding, "replace").encode()
        data, start = self._pending + data, 0
        found: list[Input | None] = []
        while start < len(data):
            if self._paste is not None:
                end = data.find(_PASTE_END, start)
                kept = end if end >= 0 else max(start, len(data) - len(_PASTE_END))
                self._paste += data[start:kept][: _LONGEST_PASTE - len(self._paste)]
                if end < 0:
                    start = kept
                    break
                found.append(self._end_paste())
                start = end + len(_PASTE_END)
            elif not _UNFINISHED.fullmatch(data, start) and (whole := _WHOLE.match(data, start)):
                found.append(self._meaning(whole))
                start = whole.end()
            else:
                break
        self._pending = data[start:]
        if len(self._pending) > _LONGEST_SEQUENCE:  # it means nothing, and only its end still matters
            self._pending = self._pending[: _LONGEST_SEQUENCE - 1] + self._pending[-1:]
        self.deadline = now + self._patience() if self._pending or self._paste is not None else None
        return [meaning for meaning in found if meaning is not None]

    def expire(self, now: float) -> list[Input]:
        """Ends what has begun, if its time is up."""
        if self.deadline is None or now < self.deadline:
            return []
        pending, with_alt = self._pending, self._with_alt
        self._pending, self._with_alt, self.deadline = b"", False, None
        if self._paste is not None:
            self._paste += pending
            return [self._end_paste()]
        if pending == _ESC:
            self._late_until = now + CHORD_WAIT
            return [] if with_alt else [Key("escape")]
        return [] if pending.startswith(_ESC) else [Unreadable(pending[0])]

    def _patience(self) -> float:
        if self._paste is not None:
            return PASTE_WAIT
        if re.fullmatch(rb"\x1b[ -/]*", self._pending):
            return ESCAPE_WAIT
        if len(self._pending) <= 2 and self._pending != b"\x1b[":
            return CHORD_WAIT
        return SEQUENCE_WAIT

    def _meaning(self, whole: re.Match[bytes]) -> Input | None:
        with_alt, self._with_alt = self._with_alt, bool(whole["alt"])
        if whole["body"] == _PASTE_START:
            self._paste = bytearray()
        elif report := whole["old_mouse"]:
            return keys.mouse(*(byte - 32 for byte in report))
        elif whole["short_body"] == b"M":
            return None if with_alt else Key("enter")
        elif body := whole["body"] or whole["short_body"]:
            meaning = keys.sequence(body.decode("ascii", "replace"))
            return None if with_alt and isinstance(meaning, Key) else meaning
        elif typed := whole["character"]:
            try:
                return keys.character(typed.decode())
            except UnicodeDecodeError:
                return Unreadable(typed[0])
        return None

    def _end_paste(self) -> Input:
        data, self._paste = self._paste or b"", None
        try:
            return keys.pasted(data.decode())
        except UnicodeDecodeError:
            return keys.pasted(data.decode("cp1252", "replace"))
