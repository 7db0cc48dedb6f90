"""What one whole character or escape sequence from the terminal means. Most mean nothing."""

import re
from typing import NamedTuple


class Key(NamedTuple):
    name: str  # the character, or a name such as "enter" or "ctrl+z"


class Click(NamedTuple):
    x: int
    y: int


class Paste(NamedTuple):
    lines: list[str]


class Unreadable(NamedTuple):
    """A byte that is no character in the terminal's encoding."""

    byte: int


Input = Key | Click | Paste | Unreadable

_CONTROLS = {"\r": "enter", "\t": "tab", "\x1b": "escape", "\x08": "backspace", "\x7f": "backspace"}
_BY_LETTER = {"A": "up", "B": "down", "C": "right", "D": "left", "H": "home", "F": "end", "Z": "shift+tab"}
_BY_LETTER |= {"P": "f1", "Q": "f2", "S": "f4"}  # F3 is left out: it looks like a report of the cursor's position
_BY_NUMBER = {1: "home", 3: "delete", 4: "end", 5: "pageup", 6: "pagedown", 7: "home", 8: "end", 11: "f1"}
# Kitty's keyboard protocol numbers the keypad from 57399 on.
_KEYPAD = dict(enumerate([*"0123456789./*-+", "enter", *"=,", "left", "right", "up", "down"], 57399))
_KEYPAD |= {57421: "pageup", 57422: "pagedown", 57423: "home", 57424: "end", 57426: "delete"}
_SHIFT, _CTRL, _CAPS_LOCK, _NUM_LOCK = 1, 4, 64, 128
_RELEASED = "3"
_WHEEL = {64: "up", 65: "down"}
_MOUSE_MODIFIERS = 4 | 8 | 16

_MOUSE = re.compile(r"<(\d{1,3});(\d{1,4});(\d{1,4})M")
_KEY = re.compile(
    r"(?P<code>\d{0,7})(?::(?P<shifted>\d{0,7})(?::\d*)?)?"
    r"(?:;(?P<modifiers>\d{0,3})(?::(?P<event>\d))?(?:;(?P<text>\d{1,7}))?)?(?P<final>[A-Zu~])"
)
_ESCAPE_CODE = re.compile(r"\x1b\[[0-?]*[ -/]*[@-~]")


def character(typed: str) -> Key | None:
    """
    >>> [character(typed) for typed in "ö\\r\\x1a\\x00"]
    [Key(name='ö'), Key(name='enter'), Key(name='ctrl+z'), None]
    """
    if typed in _CONTROLS:
        return Key(_CONTROLS[typed])
    if "\x01" <= typed <= "\x1a":
        return Key(f"ctrl+{chr(ord(typed) + 96)}")
    return Key(typed) if typed.isprintable() else None


def pasted(text: str) -> Paste:
    """
    >>> pasted("roll\\t8\\r\\x1b[1mroll 9\\x07\\r\\n")
    Paste(lines=['roll 8', 'roll 9', ''])
    """
    lines = re.split(r"\r\n|\r|\n", _ESCAPE_CODE.sub("", text))
    return Paste(["".join(filter(str.isprintable, re.sub(r"\s", " ", line))) for line in lines])


def mouse(button: int, column: int, row: int) -> Key | Click | None:
    """A press of the left button is a click, and the wheel is the arrow keys. The terminal counts from 1."""
    button &= ~_MOUSE_MODIFIERS
    if button in _WHEEL:
        return Key(_WHEEL[button])
    return Click(column - 1, row - 1) if button == 0 and column > 0 and row > 0 else None


def sequence(body: str) -> Key | Click | None:
    """What follows `Esc [` or `Esc O`.

    >>> [sequence(body) for body in ("A", "<0;5;2M", "122;5u", "52;3u", "57441;2u", "?62;4c")]
    [Key(name='up'), Click(x=4, y=1), Key(name='ctrl+z'), None, None, None]
    """
    if found := _MOUSE.fullmatch(body):
        return mouse(*map(int, found.groups()))
    found = _KEY.fullmatch(body)
    if not found or found["event"] == _RELEASED:
        return None
    code, final = int(found["code"] or 1), found["final"]
    modifiers = (int(found["modifiers"] or 1) - 1) & ~(_CAPS_LOCK | _NUM_LOCK)
    if modifiers & ~(_SHIFT | _CTRL):
        return None
    if final == "u":
        shifted = found["shifted"] if modifiers == _SHIFT else None
        return _by_code(int(found["text"] or shifted or code), modifiers)
    if final == "~" and code == 27 and found["text"]:  # xterm's modifyOtherKeys
        return _by_code(int(found["text"]), modifiers)
    if final == "~":
        return _modified(_BY_NUMBER.get(code), modifiers)
    return _modified(_BY_LETTER.get(final), modifiers) if code == 1 and not found["text"] else None


def _by_code(code: int, modifiers: int) -> Key | None:
    if code in _KEYPAD:
        return _modified(_KEYPAD[code], modifiers)
    if code > 0x10FFFF:
        return None
    if chr(code) in _CONTROLS:
        return _modified(_CONTROLS[chr(code)], modifiers)
    if not chr(code).isprintable():  # such as a modifier pressed alone
        return None
    if modifiers == _SHIFT:
        # Which sign Shift makes of a digit depends on the keyboard, and it must not pass for a roll.
        return None if chr(code).isdigit() else Key(chr(code).upper()[0])
    return _modified(chr(code), modifiers)


def _modified(name: str | None, modifiers: int) -> Key | None:
    if name is None:
        return None
    if modifiers & _SHIFT and not name.startswith("shift+"):
        name = f"shift+{name}"
    return Key(f"ctrl+{name}" if modifiers & _CTRL else name)
