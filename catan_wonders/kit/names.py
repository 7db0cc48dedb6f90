"""Players' names and colours: declaring them, finding them again, writing them."""

import re
import unicodedata
from collections.abc import Callable, Container, Sequence
from string import ascii_uppercase
from typing import NamedTuple

from catan_wonders.kit import phrases as say
from catan_wonders.kit.errors import Problem
from catan_wonders.kit.lines import Quoted, did_you_mean, fold, quoted, shortened
from catan_wonders.kit.words import Text

MAX_NAME = 40
_APOSTROPHES = str.maketrans(dict.fromkeys("’‘‛ʼʻ´`′＇", "'"))

COLOURS = {
    "red": Text("red", "rot"),
    "blue": Text("blue", "blau"),
    "white": Text("white", "weiß"),
    "orange": Text("orange", "orange"),
    "green": Text("green", "grün"),
    "brown": Text("brown", "braun"),
    "yellow": Text("yellow", "gelb"),
    "purple": Text("purple", "lila"),
    "black": Text("black", "schwarz"),
    "pink": Text("pink", "rosa"),
    "grey": Text("grey", "grau"),
}
COLOUR_WORDS = {fold(word): colour for colour, words in COLOURS.items() for word in words} | {
    "gray": "grey",
    "violet": "purple",
    "violett": "purple",
}


class Seat(NamedTuple):
    name: str
    colour: str


def check_names(names: Sequence[str]) -> None:
    seen: set[str] = set()
    for name in names:
        if len(unicodedata.normalize("NFC", name)) > MAX_NAME:
            raise Problem("limit", say.NAME_TOO_LONG(name=shortened(name), most=MAX_NAME))
        if not name.strip() or any(unicodedata.category(c) in ("Cc", "Cs", "Zl", "Zp") for c in name):
            raise Problem("syntax", say.BAD_NAME(name=name))
        if fold(name) in seen:
            raise Problem("syntax", say.SAME_NAME(name=name))
        seen.add(fold(name))


def parse_seats(words: Sequence[str], reserved: Container[str], most: int) -> tuple[Seat, ...]:
    """The rest of a `players` line: `Anna:red "Mary Jo":white Ben`. A missing colour is the first free one."""
    names: list[str] = []
    colours: dict[int, str] = {}
    wants_colour = False
    for word in words:
        if isinstance(word, Quoted):
            name, colon, colour = str(word), "", ""
        else:
            name, colon, colour = ("", "", word) if wants_colour else word.partition(":")
            if fold(name) in reserved:
                raise Problem("syntax", say.RESERVED_NAME(name=name))
        if name or isinstance(word, Quoted) or not names:
            names.append(name)
        if colour:
            colours[len(names) - 1] = _free_colour(colour, colours)
        wants_colour = bool(colon) and not colour
    if not 2 <= len(names) <= most:
        raise Problem("syntax", say.PLAYER_COUNT(most=most, found=len(names)))
    check_names(names)
    free = (colour for colour in COLOURS if colour not in colours.values())
    return tuple(Seat(name, colours.get(seat) or next(free)) for seat, name in enumerate(names))


def _free_colour(word: str, taken: dict[int, str]) -> str:
    colour = COLOUR_WORDS.get(fold(word))
    if colour is None:
        known = [text() for text in COLOURS.values()]
        complaint = say.UNKNOWN_COLOUR(word=shortened(word), known=", ".join(known))
        raise Problem("syntax", complaint + did_you_mean(word, known))
    if colour in taken.values():
        raise Problem("syntax", say.SAME_COLOUR(colour=COLOURS[colour]()))
    return colour


def match_seat(word: str, seats: Sequence[Seat]) -> int | None:
    """Names beat colours, and colours beat prefixes. An apostrophe's shape matters only if a name has that very one."""
    exact = _match(word, seats, fold)
    return _match(word, seats, lambda text: fold(text.translate(_APOSTROPHES))) if exact is None else exact


def _match(word: str, seats: Sequence[Seat], folded: Callable[[str], str]) -> int | None:
    key = folded(word)
    names = [folded(seat.name) for seat in seats]
    if names.count(key) == 1:
        return names.index(key)
    for index, seat in enumerate(seats):
        if seat.colour == COLOUR_WORDS.get(key):
            return index
    fits = [index for index, name in enumerate(names) if key and name.startswith(key)]
    if len(fits) > 1:
        raise Problem("syntax", say.SEVERAL_PLAYERS(word=word, names=", ".join(seats[i].name for i in fits)))
    return fits[0] if fits else None


def names_a_seat(word: str, seats: Sequence[Seat]) -> bool:
    """Whether the word finds exactly one player."""
    try:
        return match_seat(word, seats) is not None
    except Problem:
        return False


def find_seat(word: str, seats: Sequence[Seat]) -> int:
    seat = match_seat(word, seats)
    if seat is None:
        names = [seat.name for seat in seats]
        complaint = say.UNKNOWN_PLAYER(word=shortened(word), names=", ".join(names))
        raise Problem("syntax", complaint + did_you_mean(word, names))
    return seat


def written_name(name: str, vocabulary: Container[str]) -> str:
    """The name as a file holds it: in quotation marks unless it is plainly a name."""
    plain = re.fullmatch(r"[^\W\d_][\w'.-]*", name) and fold(name) not in vocabulary
    return name if plain else quoted(name)


def initials(seats: Sequence[Seat]) -> list[str]:
    """A different narrow letter for each player: one of the name, else a free one. A digit would read as a chip."""
    chosen = [""] * len(seats)
    letters = [
        [c.upper()[0] for c in seat.name if c.isalpha() and unicodedata.east_asian_width(c) not in "WF"]
        for seat in seats
    ]
    for depth in (1, MAX_NAME):
        for index, own in enumerate(letters):
            chosen[index] = chosen[index] or next((c for c in own[:depth] if c not in chosen), "")
    free = (letter for letter in ascii_uppercase if letter not in chosen)
    return [letter or next(free) for letter in chosen]
