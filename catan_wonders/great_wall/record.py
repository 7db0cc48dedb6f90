"""A game as its lines tell it."""

from collections.abc import Iterator, Sequence

from catan_wonders.great_wall import notation, referee, rules
from catan_wonders.great_wall.material import MOST_PLAYERS, SECTIONS, Card, Level
from catan_wonders.great_wall.moves import Move
from catan_wonders.great_wall.state import Deal, State
from catan_wonders.great_wall.step import Step
from catan_wonders.great_wall.text import errors as say
from catan_wonders.kit.errors import Problem
from catan_wonders.kit.lines import (
    check_entry_count,
    check_format,
    did_you_mean,
    is_number,
    shortened,
    split,
    worded_lines,
)
from catan_wonders.kit.names import Seat, find_seat, match_seat, parse_seats


class Record:
    def __init__(self) -> None:
        self.seats: tuple[Seat, ...] = ()
        self.levels: dict[int, Level | None] = {}  # by seat; a person has none
        self.steps: list[Step] = []
        self.line = 0  # of the last entry
        self.opening: State | None = None  # known once all is dealt
        self._tiles: tuple[int, ...] | None = None
        self._decks: dict[int, tuple[Card, ...]] = {}

    @property
    def names(self) -> list[str]:
        return [seat.name for seat in self.seats]

    @property
    def state(self) -> State:
        if self.opening is None:
            raise Problem("syntax", say.NOT_DEALT(entry=self._missing()))
        return self.steps[-1].after if self.steps else self.opening

    def read(self, lines: Sequence[str]) -> Iterator[State]:
        """Takes in the lines, and yields the state after every entry from the deal on.

        After a `Problem`, the record holds the game up to the line before it.
        """
        check_entry_count(list(lines))
        for number in worded_lines(lines):
            try:
                words = split(lines[number - 1]).words
                if not words:
                    continue
                self._take(words, number)
            except Problem as problem:
                raise problem.at(number) from None
            self.line = number
            if self.opening:
                yield self.state
        if self.opening is None:
            raise Problem("syntax", say.NOT_DEALT(entry=self._missing()), self.line or 1)

    def play(self, seat: int, move: Move, line: int) -> None:
        before = self.state
        referee.check(before, seat, move, self.names)
        self.steps.append(Step(line, before, move, rules.apply(before, move)))

    def _take(self, words: list[str], line: int) -> None:
        first, *rest = words
        match notation.verb_of(first):
            case "great-wall":
                if self.line:
                    raise Problem("syntax", say.LATE_HEADER())
                check_format(words, notation.FORMAT)
            case "players":
                _once("players", bool(self.seats))
                self.seats = parse_seats(rest, notation.VERBS, MOST_PLAYERS)
            case "tiles":
                _once("tiles", self._tiles is not None)
                self._tiles = notation.read_tiles(rest)
            case _ if not self.seats:
                another_header = not self.line and len(rest) == 1 and is_number(rest[0]) and "-" in first
                complaint = say.PLAYERS_FIRST(word=shortened(first)) + did_you_mean(first, ["players", "tiles"])
                raise Problem("syntax", say.OTHER_FORMAT() if another_header else complaint)
            case "set":
                player, level = notation.read_computer(rest)
                self.levels[find_seat(player, self.seats)] = level
            case None:
                self._take_for(self._seat(first), rest, line)
            case _:
                self._take_for(None, words, line)
        if self.opening is None and self._tiles is not None and not self._missing():
            self.opening = rules.start(Deal(self._tiles, tuple(deck for _, deck in sorted(self._decks.items()))))

    def _seat(self, word: str) -> int:
        seat = match_seat(word, self.seats)
        if seat is not None:
            return seat
        if word.startswith("!"):
            raise Problem("syntax", say.NO_FORCING())
        complaint = say.UNKNOWN_START(word=shortened(word), names=", ".join(self.names))
        raise Problem("syntax", complaint + did_you_mean(word, [*self.names, *notation.VERBS]))

    def _take_for(self, seat: int | None, words: list[str], line: int) -> None:
        """An entry of one player. Without a name, it is of the one whose deck or move comes next."""
        known = ", ".join(notation.PLAYER_VERBS)
        if not words:
            raise Problem("syntax", say.NO_VERB(name=self.names[seat or 0], known=known))
        verb = notation.verb_of(words[0])
        if verb is None or verb not in notation.PLAYER_VERBS:
            complaint = say.UNKNOWN_VERB(word=shortened(words[0]), known=known)
            raise Problem("syntax", complaint + did_you_mean(words[0], notation.PLAYER_VERBS))
        if verb == "deck":
            seat = next(self._without_deck(), 0) if seat is None else seat
            _once(self._deck_entry(seat), seat in self._decks)
            self._decks[seat] = notation.read_deck(words[1:])
        else:
            move = notation.read_move(verb, words[1:], SECTIONS[len(self.seats)])
            self.play(self.state.current if seat is None else seat, move, line)

    def _missing(self) -> str | None:
        """The first line of the deal that has not come yet."""
        if not self.seats:
            return "players"
        return "tiles" if self._tiles is None else next(map(self._deck_entry, self._without_deck()), None)

    def _without_deck(self) -> Iterator[int]:
        return (seat for seat in range(len(self.seats)) if seat not in self._decks)

    def _deck_entry(self, seat: int) -> str:
        return f"{notation.written(self.names[seat])} deck"


def _once(entry: str, seen: bool) -> None:
    if seen:
        raise Problem("syntax", say.TWICE(entry=entry))


def replay(lines: Sequence[str]) -> Record:
    record = Record()
    for _ in record.read(lines):
        pass
    return record
