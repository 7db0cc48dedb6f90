"""Takes the words of a line one by one, and complains in the same way about each kind."""

import re
from collections.abc import Iterable, Mapping, Sequence

from catan_wonders.board.tiles import CHIPS, PRODUCING, RESOURCES, Tile
from catan_wonders.kit.errors import Problem
from catan_wonders.kit.lines import Quoted, did_you_mean, fold, is_number, shortened
from catan_wonders.kit.names import Seat, find_seat
from catan_wonders.kit.words import Text
from catan_wonders.model.cards import Cards
from catan_wonders.model.settings import CHOICES
from catan_wonders.model.wonder import Wonder
from catan_wonders.notation import vocabulary
from catan_wonders.text import syntax as say
from catan_wonders.wonders import WONDERS

MOST_CARDS = 999
_TILE = re.compile(r"([a-z]+)[-:]?([0-9]{0,3})")
_COUNTED_CARD = re.compile(r"([0-9]{1,3})[x×]?(.*)")


def unknown(word: str, what: str, known: Iterable[str] = ()) -> Problem:
    spellings = (vocabulary.UNFOLDED.get(spelling, spelling) for spelling in known)
    return Problem("syntax", say.UNKNOWN(word=shortened(word), what=what) + did_you_mean(word, spellings))


def meaning(word: str, table: Mapping[str, str]) -> str | None:
    return None if isinstance(word, Quoted) else table.get(fold(word))


def as_tile(word: str) -> Tile | None:
    """`wood11`, whether or not such a chip exists."""
    parts = _TILE.fullmatch(fold(word))
    if not parts or parts[1] not in vocabulary.TERRAINS:
        return None
    return Tile(vocabulary.TERRAINS[parts[1]], int(parts[2]) if parts[2] else None)


class Words:
    def __init__(self, words: Sequence[str], position: int = 0) -> None:
        self.words, self.position = words, position

    def __bool__(self) -> bool:
        return self.position < len(self.words)

    def peek(self) -> str:
        return self.words[self.position] if self.position < len(self.words) else ""

    def next(self, what: Text) -> str:
        if self.position >= len(self.words):
            raise Problem("syntax", say.MISSING(word=shortened(" ".join(self.words[-2:])), what=what.template))
        self.position += 1
        return self.words[self.position - 1]

    def rest(self) -> Sequence[str]:
        rest, self.position = self.words[self.position :], len(self.words)
        return rest

    def finish(self) -> None:
        if self:
            raise Problem("syntax", say.TOO_MUCH(word=shortened(self.peek())))

    def accept(self, small_word: str) -> bool:
        found = meaning(self.peek(), vocabulary.SMALL_WORDS) == small_word
        self.position += found
        return found

    def one_of(self, table: Mapping[str, str], what: Text) -> str:
        word = self.next(what)
        if fold(word) not in table:
            raise unknown(word, what.template, table)
        return table[fold(word)]

    def number(self, most: int, what: Text | None = None, least: int = 0) -> int:
        what = what or filled(say.A_NUMBER, most=most)
        word = self.next(what)
        if not is_number(word) or not least <= int(word) <= most:
            raise unknown(word, what.template)
        return int(word)

    def player(self, seats: Sequence[Seat]) -> int:
        word = self.next(say.A_PLAYER)
        if not isinstance(word, Quoted) and fold(word) in vocabulary.RESERVED:
            is_name = any(fold(seat.name) == fold(word) for seat in seats)
            raise Problem("syntax", say.NAME_IS_WORD(name=word)) if is_name else unknown(word, say.A_PLAYER())
        return find_seat(word, seats)

    def wonder(self) -> Wonder:
        self._skip_fillers()
        wonder = WONDERS[self.one_of(vocabulary.WONDERS, say.A_WONDER)]
        self._skip_fillers()
        return wonder

    def _skip_fillers(self) -> None:
        while fold(self.peek()) in vocabulary.WONDER_FILLERS:
            self.position += 1

    def tile(self) -> Tile:
        word = self.next(say.A_TILE)
        tile = as_tile(word)
        if tile is None:
            raise unknown(word, say.A_TILE(), (name + word.lstrip(_letters(word)) for name in vocabulary.TERRAINS))
        if tile.chip is None and is_number(self.peek()):
            tile = tile._replace(chip=int(self.peek()))
            word += " " + self.next(say.A_TILE)
        if tile.chip is not None and tile.terrain not in PRODUCING:
            raise Problem("syntax", say.NO_CHIP_HERE(word=word))
        if tile.chip is not None and tile.chip not in CHIPS:
            raise unknown(word, say.A_CHIP())
        return tile

    def cards(self) -> Cards:
        """Up to the end of the line, or to `for`."""
        if self.accept("none"):
            return Cards()
        counts = [0] * (len(RESOURCES) + 1)
        while True:
            word, count = self.next(say.A_CARD), 1
            if counted := _COUNTED_CARD.fullmatch(word):
                count, word = int(counted[1]), counted[2] or self.next(say.A_CARD)
            name = vocabulary.RESOURCES.get(fold(word))
            if name is None and word != "?":
                raise unknown(counted[0] if counted and counted[2] else word, say.A_CARD(), vocabulary.RESOURCES)
            kind = RESOURCES.index(name) if name else -1
            counts[kind] += count
            if counts[kind] > MOST_CARDS:
                raise unknown(str(counts[kind]), say.A_NUMBER(most=MOST_CARDS))
            if not self or meaning(self.peek(), vocabulary.SMALL_WORDS) == "for":
                return Cards(tuple(counts[:-1]), counts[-1])

    def setting(self) -> tuple[str, str]:
        name = self.one_of(vocabulary.SETTINGS, say.A_SETTING)
        values = CHOICES[name]
        spellings = {word: value for word, value in vocabulary.VALUES.items() if value in values}
        shown = ", ".join(values) if len(values) < 5 else f"{values[0]}–{values[-1]}"
        what = filled(say.A_VALUE, name=name, values=shown)
        if values[0].isdigit():
            return name, str(self.number(int(values[-1]), what, int(values[0])))
        return name, self.one_of(spellings, what)


def _letters(word: str) -> str:
    return "".join(filter(str.isalpha, word[:60]))


def filled(text: Text, **blanks: object) -> Text:
    return Text(text.en.format(**blanks), text.de.format(**blanks))
