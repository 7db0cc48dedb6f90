"""From the words of a line to an entry."""

import re
from collections.abc import Callable

from catan_wonders import referee
from catan_wonders.board.places import Corner, Edge, Hex, P
from catan_wonders.board.tiles import RESOURCES
from catan_wonders.kit.errors import Problem
from catan_wonders.kit.lines import Quoted, fold, is_number
from catan_wonders.kit.names import match_seat, names_a_seat
from catan_wonders.model import entries as e
from catan_wonders.model.cards import Cards
from catan_wonders.model.messages import Fault
from catan_wonders.model.state import State, replace
from catan_wonders.model.wonder import Site, Wonder
from catan_wonders.notation import habits, places, vocabulary, worded
from catan_wonders.notation.words import MOST_CARDS, Words, meaning, unknown
from catan_wonders.rules import steps
from catan_wonders.scenarios import FEATURES
from catan_wonders.text import syntax as say

_STEPS = {word: verb for word, verb in vocabulary.VERBS.items() if verb in (*steps.ORDER, *steps.OFFERS, "ship")}
_PIECES = {w: verb for w, verb in vocabulary.VERBS.items() if verb in ("settlement", "city", "road", "ship", "wonder")}
_POINTS = re.compile(r"([-+−–]?)([0-9]{1,3})")
_FEATURE_MOVES = {kind: id for id, feature in FEATURES.items() for kind in feature.moves}
_FEATURE_VERBS = vocabulary.spellings_of(str(kind.syntax[0]) for kind in _FEATURE_MOVES)


def read_entry(words: list[str], state: State) -> e.Entry:
    """`[!] [PLAYER] VERB …`. The state supplies a missing player, and tells places apart that sound alike."""
    return read_line(words, state)[0]


def read_line(words: list[str], state: State) -> tuple[e.Entry, bool]:
    """The entry, and whether the same words could mean another one later in the game."""
    for plainer in habits.entry_readings(words, state.seats):
        reading = _Reading(plainer, state)
        try:
            return reading.entry(), reading.needs_state
        except Problem as problem:
            if problem.code != "syntax":
                raise
            complaint = problem
    raise complaint


def verbs_in(state: State) -> dict[str, str]:
    """All spellings of the verbs that this game has a use for."""
    in_play = (str(kind.syntax[0]) for kind, id in _FEATURE_MOVES.items() if id in state.features)
    return vocabulary.spellings_of(in_play) | vocabulary.VERBS


def is_plain_name(name: str) -> bool:
    """Whether a line that starts with this player's name can be read in no other way."""
    return name.isalpha() and not meaning(name, vocabulary.VERBS) and not meaning(name, vocabulary.HEADINGS)


class _Reading:
    def __init__(self, words: list[str], state: State) -> None:
        self.forced = words[0].startswith("!") and not isinstance(words[0], Quoted)
        if self.forced and words[0] != "!":
            words = ["!", words[0][1:], *words[1:]]
        self.words, self.state = Words(words, self.forced), state
        self.player: int | None = None
        self.needs_state = False

    def entry(self) -> e.Entry:
        first = self.words.next(say.A_VERB_OR_PLAYER)
        starts_with_verb = self._is_verb(first)
        try:
            if starts_with_verb:
                self.words.position -= 1
            else:
                self.player = self._named_player(first)
            move = self._feature_move() or _MOVES[self._verb()](self)
            self.words.finish()
        except Problem as problem:
            if starts_with_verb and any(fold(seat.name) == fold(first) for seat in self.state.seats):
                raise Problem(problem.code, f"{problem.message} {say.NAME_IS_WORD(name=first)}") from None
            raise
        return e.Entry(self._player_for(move), move, self.forced)

    def _is_verb(self, first: str) -> bool:
        """A word that the first format did not have never beats a player."""
        verb = meaning(first, vocabulary.VERBS)
        if verb and verb not in vocabulary.LATER_VERBS:
            return True
        if meaning(first, vocabulary.HEADINGS) and not meaning(first, verbs_in(self.state)):
            return False
        return bool(verb or meaning(first, _FEATURE_VERBS)) and not names_a_seat(first, self.state.seats)

    def _named_player(self, first: str) -> int:
        seats = self.state.seats
        if meaning(first, vocabulary.HEADINGS) and not meaning(first, verbs_in(self.state)):
            raise Problem("syntax", say.TOO_LATE(word=first))
        player = match_seat(first if isinstance(first, Quoted) else first.removesuffix(":"), seats)
        if player is None:
            raise unknown(first, say.A_VERB_OR_PLAYER(), [*(seat.name for seat in seats), *verbs_in(self.state)])
        return player

    def _verb(self) -> str:
        word = self.words.next(say.A_VERB)
        if fold(word) not in vocabulary.VERBS:
            raise unknown(word, say.A_VERB(), verbs_in(self.state))
        return vocabulary.VERBS[fold(word)]

    def _feature_move(self) -> e.Move | None:
        """Also that of a feature which the board lacks, so that the referee can say so."""
        word = self.words.peek()
        verb = meaning(word, _FEATURE_VERBS)
        for kind in [kind for kind in _FEATURE_MOVES if kind.syntax[0] == verb] if verb else ():
            if worded.starts_with(self.words, kind) and self._is_meant(kind, meaning(word, vocabulary.VERBS)):
                return worded.read(self.words, kind, self.state.board, self.state.seats)
        return None

    def _is_meant(self, kind: type[e.FeatureMove], older_verb: str | None) -> bool:
        """German has one word for a settlement and a village. It is the feature's only at one of its places."""
        if older_verb in (None, kind.syntax[0]) and not self._names_an_older_piece(kind):
            return True
        board = self.state.board
        own = [place for fixture in board.all(FEATURES[_FEATURE_MOVES[kind]].fixture) for place in fixture.places]
        return any(places.named(board, self.words.words[-1], type(place)) == place for place in own)

    def _names_an_older_piece(self, kind: type[e.FeatureMove]) -> bool:
        return kind.syntax[0] == "remove" and fold(self.words.words[self.words.position + 1]) in _PIECES

    def _player_for(self, move: e.Move) -> int:
        if self.player is not None:
            return self.player
        self.needs_state = True
        return referee.default_player(self.state, move)

    def _faults(self, move: e.Move) -> list[Fault]:
        self.needs_state = True
        unwon = replace(self.state, finished=False)  # after a win, the referee no longer looks at the site
        return referee.check(unwon, e.Entry(self._player_for(move), move))

    def _at(self, kind: type[P], make: Callable[[P], e.Move], word: str | None = None) -> e.Move:
        word = word or places.take_word(self.words, kind)
        self.needs_state |= places.named(self.state.board, word, kind) is None
        return make(places.resolve(self.state.board, word, kind, lambda p: self._faults(make(p)), self.forced))

    def _edge(self) -> Edge:
        return places.resolve(self.state.board, self.words.next(say.AN_EDGE), Edge)

    def _someone(self) -> int:
        return self.words.player(self.state.seats)

    def _someone_or_nobody(self) -> int | None:
        return None if self.words.accept("none") else self._someone()

    def _resource(self) -> int:
        return RESOURCES.index(self.words.one_of(vocabulary.RESOURCES, say.A_RESOURCE))

    def roll(self) -> e.Move:
        words = Words([part for word in self.words.rest() for part in word.split("+") if part])
        if not words:
            self.words.next(say.A_ROLL)
        if len(words.words) == 1:
            return e.Roll(words.number(12, say.A_ROLL, 2))
        dice = (words.number(6, say.A_DIE, 1), words.number(6, say.A_DIE, 1))
        words.finish()
        return e.Roll(sum(dice), dice)

    def lay(self, piece: str) -> e.Move:
        return e.Lay(piece, self._edge() if self.words else None)

    def sail(self) -> e.Move:
        return e.Sail((self._edge(), self._edge()) if self.words else ())

    def line(self) -> e.Move:
        edges = []
        while self.words:
            edges.append(self._edge())
        return e.LayLine(tuple(edges))

    def on_site(self, make: Callable[[Wonder, Site], e.Move]) -> e.Move:
        wonder = self.words.wonder()
        word = places.take_word(self.words, Corner if wonder.in_city else Hex)
        self.needs_state = True
        site = places.resolve_site(self.state.board, word, wonder, lambda s: self._faults(make(wonder, s)), self.forced)
        return make(wonder, site)

    def over(self) -> e.Move:
        if self.words.accept("none"):
            return e.Over(())
        players = {self._someone()}
        while self.words:
            players.add(self._someone())
        return e.Over(tuple(sorted(players)))

    def pirate(self) -> e.Move:
        word = places.take_word(self.words, Hex)
        return e.MovePirate(None) if meaning(word, vocabulary.OFF_BOARD) else self._at(Hex, e.MovePirate, word or "?")

    def rob(self) -> e.Move:
        return e.Rob(self._someone(), self.words.cards() if self.words else None)

    def trade(self) -> e.Move:
        partner = None if self.words.accept("bank") else self._someone()
        gives = self.words.cards()
        if not self.words.accept("for"):
            raise unknown(self.words.next(say.FOR), say.FOR())
        return e.Trade(partner, gives, self.words.cards())

    def knight(self) -> e.Move:
        # German has one word for one knight and for several.
        counted = is_number(self.words.peek()) and fold(self.words.words[self.words.position - 1]) == "ritter"
        return e.SetKnights(self.words.number(99)) if counted else e.Knight()

    def monopoly(self) -> e.Move:
        resource = self._resource() if self.words else None
        amounts: dict[int, int] = {}
        while self.words:
            player = self._someone()
            if player in amounts:
                raise Problem("syntax", say.TWICE(word=self.state.seats[player].name))
            amounts[player] = self.words.number(MOST_CARDS)
        return e.Monopoly(resource, tuple(amounts.items()))

    def reveal(self) -> e.Move:
        word = self.words.next(say.A_HEX)
        tile = self.words.tile()
        if tile.terrain == "fog":
            raise unknown("fog", say.A_FOUND_TILE())
        return self._at(Hex, lambda hex: e.Reveal(hex, tile), word or "?")

    def points(self) -> e.Move:
        word = self.words.next(say.POINTS)
        if word in ("+", "-"):
            word += self.words.next(say.POINTS)
        amount = _POINTS.fullmatch(word)
        if not amount:
            raise unknown(word, say.POINTS())
        return e.Points(int(amount[2]) * (1 if amount[1] in "+" else -1), " ".join(self.words.rest()))

    def skip(self) -> e.Move:
        step = self.words.one_of(_STEPS, say.A_STEP) if self.words else None
        return e.Skip(step and {"ship": "road", "pirate": "robber"}.get(step, step))

    def remove(self) -> e.Move:
        piece = self.words.one_of(_PIECES, say.A_PIECE)
        if piece == "wonder":
            return e.RemoveWonder(self.words.wonder())
        if piece in ("road", "ship"):
            return e.Remove(piece, self._edge())
        return self._at(Corner, lambda corner: e.Remove(piece, corner))


_MOVES: dict[str, Callable[[_Reading], e.Move]] = {
    "roll": _Reading.roll,
    "end": lambda _: e.End(),
    "settlement": lambda r: r._at(Corner, e.Settle),
    "city": lambda r: r._at(Corner, e.Upgrade),
    "road": lambda r: r.lay("road"),
    "ship": lambda r: r.lay("ship"),
    "sail": _Reading.sail,
    "wonder": lambda r: r.on_site(e.Erect),
    "steal": lambda r: r.on_site(e.Steal),
    "destroy": lambda r: e.Destroy(r.words.wonder()),
    "line": _Reading.line,
    "discard": lambda r: e.Discard(r.words.cards()),
    "over": _Reading.over,
    "robber": lambda r: r._at(Hex, e.MoveRobber),
    "pirate": _Reading.pirate,
    "rob": _Reading.rob,
    "take": lambda r: e.Take(r.words.cards()),
    "trade": _Reading.trade,
    "buy": lambda _: e.Buy(),
    "knight": _Reading.knight,
    "roads": lambda _: e.RoadBuilding(),
    "plenty": lambda r: e.Plenty(r.words.cards() if r.words else Cards()),
    "monopoly": _Reading.monopoly,
    "point": lambda _: e.ShowPoint(),
    "longest": lambda r: e.Longest(r._someone_or_nobody()),
    "reveal": _Reading.reveal,
    "points": _Reading.points,
    "hand": lambda r: e.SetHand(r.words.cards()),
    "set": lambda r: e.Set(*r.words.setting()),
    "finish": lambda r: e.Finish(r._someone_or_nobody()),
    "skip": _Reading.skip,
    "match": lambda _: e.Match(),
    "remove": _Reading.remove,
    "knights": lambda r: e.SetKnights(r.words.number(99)),
}
