"""Runs one action's questions against a draft.

A flow is a plain function that asks and enters, top to bottom. A question that the draft has answered returns that
answer; the first that it has not raises `Unanswered`. So a flow is run afresh for each answer, and keeps nothing.
"""

from collections.abc import Callable, Iterable, Sequence
from typing import Any, NamedTuple

from catan_wonders import referee
from catan_wonders.board.places import P, Place
from catan_wonders.board.tiles import RESOURCES
from catan_wonders.kit.errors import Problem
from catan_wonders.kit.lines import shortened
from catan_wonders.kit.words import Wording
from catan_wonders.model import entries as e
from catan_wonders.model.cards import Cards, plus
from catan_wonders.model.messages import Fault
from catan_wonders.model.state import State
from catan_wonders.play.drafts import Cursor, Draft
from catan_wonders.play.pending import Pending
from catan_wonders.play.questions import UNSEEN, Answer, Kind, Question, place_id, place_with_id
from catan_wonders.play.reader import Reader
from catan_wonders.rules import turns
from catan_wonders.text import questions as say
from catan_wonders.text import terms
from catan_wonders.timeline.game import Game
from catan_wonders.timeline.revision import Edit, Revision

NO_MISSING_ROLL = ("missing roll", "none")
_TOO_EARLY = ("turn.unrolled", "turn.other", "turn.roller")


class Unanswered(Exception):
    def __init__(self, question: Question) -> None:
        self.question = question


class Rejected(Exception):
    """The rules are against an entry."""

    def __init__(self, state: State, entry: e.Entry, faults: list[Fault]) -> None:
        self.state, self.entry, self.faults = state, entry, faults


class Pointless(Exception):
    """There is nothing to enter. Its text says why."""


class Correction(NamedTuple):
    """A change to the past: some edits, or a whole revised game."""

    edits: Sequence[Edit] = ()
    revision: Revision | None = None
    shift: int = 0  # how many seats the later turns move
    shift_is_optional: bool = True
    # For an entry that was noticed late: what the table is told. It needs no preview if all else still fits.
    filed: Wording | None = None
    continues: bool = False  # it answers a step that the last correction left open
    cards_stand: bool = False  # as the table has chosen for that correction
    is_quiet: bool = False  # it only says more exactly what happened, so it disturbs nobody


def missing_roller(state: State, entry: e.Entry, faults: Iterable[Fault]) -> int | None:
    """Whose roll an entry with these faults would pass over."""
    if state.owed or state.to_place or all(fault.note.key not in _TOO_EARLY for fault in faults):
        return None
    roller = turns.roller(state)
    if isinstance(entry.move, e.Trade) and state.rolled:  # that is more likely a trade with the wrong partner
        return None
    # An entry for a player further round the table was noticed late, and does not lie ahead.
    return roller if isinstance(entry.move, e.Roll) or entry.player in (roller, state.after(roller)) else None


class Interview:
    def __init__(self, game: Game, draft: Draft, reader: Reader, player: int, cursor: Cursor | None) -> None:
        self.game, self.draft, self.reader, self.player = game, draft, reader, player
        self.submitted = draft  # a flow may change `draft`
        self.go_to(cursor)
        self.entries: list[e.Entry] = []
        self.comment = ""
        self.summary = ""  # for a confirmation, where the entries' own words would not do
        self.correction: Correction | None = None  # set by a flow that does more than enter
        self.more_edits: list[Edit] = []  # of later rows, to go with the entries
        self.pending: Pending | None = None  # the step that is being asked
        self.prefix = ""  # keeps the answers to one step apart from those to the next
        self.about_time: dict[str, Any] = {}  # what every question says about the occasion

    def go_to(self, cursor: Cursor | None) -> None:
        self.cursor = cursor
        self.row = cursor.row if cursor else len(self.game.rows)
        self._move_on(self.game.state_before(self.row))

    def _move_on(self, state: State) -> None:
        self.state, self.known = state, self.reader.masked(state)  # the second is what the reader may know of it

    @property
    def replaced(self) -> e.Entry | None:
        return self.game.rows[self.row].line.entry if self.cursor and self.cursor.replaces else None

    def name(self, player: int) -> str:
        return self.state.seats[player].name

    def faults(self, move: e.Move) -> list[Fault]:
        """Those that the reader may know, apart from a roll that will be asked for."""
        state = self.state if self.reader.seat is None else self.known
        faults = referee.check(state, e.Entry(self.player, move))
        if self._roller_to_ask(move, faults) is not None:
            faults = [fault for fault in faults if fault.code != "turn"]
        return [fault for fault in faults if self.reader.may_know(fault)]

    def allows(self, move: e.Move) -> bool:
        return not self.faults(move)

    def warning_for(self, move: e.Move) -> str:
        """What the table should know before it picks a place for such a move."""
        faults = referee.check(self.state, e.Entry(self.player, move))
        if (roller := self._roller_to_ask(move, faults)) is not None:
            self.about_time["filing"] = say.ROLL_WILL_BE_ASKED(player=self.name(roller))
            return ""
        return self.reader.reasons(self.state, faults)

    def _roller_to_ask(self, move: e.Move, faults: list[Fault]) -> int | None:
        return None if self.cursor or self.entries else missing_roller(self.state, e.Entry(self.player, move), faults)

    def enter(self, move: e.Move, player: int | None = None, forced: bool = False) -> None:
        """Raises `Rejected` if the rules are against it, and the draft is not forced."""
        entry = e.Entry(self.player if player is None else player, move, forced)
        faults = referee.check(self.state, entry)
        if faults and self.draft.forced and not referee.check(self.state, entry._replace(forced=True)):
            entry, faults = entry._replace(forced=True), []
        if faults:
            raise Rejected(self.state, entry, faults)
        self._move_on(referee.apply(self.state, entry)[0])
        self.entries.append(entry)

    def given(self, key: str) -> list[str]:
        return self.draft.given(self.prefix + key)

    def instead(self, key: str, value: str) -> Draft:
        """The draft with that answer in place of an earlier one."""
        return self.draft.with_only(self.prefix + key, value)

    def unanswered(
        self,
        kind: Kind,
        key: str,
        text: str,
        answers: Iterable[Answer] = (),
        others: Iterable[Answer] = (),
        **more: Any,
    ) -> Unanswered:
        """Raising it ends the flow with that question."""
        details = {"player": self.player, "row": self.row, **self.about_time, **more}
        if self.pending:
            yields = kind != "number" and self._yields_to_a_roll(self.pending)  # a mistyped number is no roll
            details |= {"skip": self._skip(self.pending), "yields_to_a_roll": yields}
        if self.draft.retry and not details.get("note"):
            details["note"] = say.THEN_RETRIED()
        details |= {"answers": tuple(answers), "others": tuple(others)}
        return Unanswered(Question(kind, self.prefix + key, text, self.draft, self.known, **details))

    def _skip(self, step: Pending) -> Answer | None:
        if not step.skips and not self.prefix:
            return None
        label = say.SKIP if step.is_owed else say.DECLINE
        if sum(owed.name == step.skips for owed in self.state.owed) > 1:
            label = say.SKIP_ALL  # the notation cannot skip it for one player alone
        return Answer("skip", label(), leads_to=self.draft.answered(self.prefix + "skip", "yes"))

    def _yields_to_a_roll(self, step: Pending) -> bool:
        return not (step.is_owed or step.is_once or self.cursor or self.state.to_place)

    def _sole(self, answers: Sequence[Answer]) -> Answer | None:
        """The answer to a question that need not be asked."""
        is_optional = self.pending is not None and not self.pending.is_owed
        if len(answers) != 1 or answers[0].leads_to or self.draft.waits or self.draft.anywhere or is_optional:
            return None
        return answers[0]

    def choose(
        self, kind: Kind, key: str, text: str, answers: Sequence[Answer], always: bool = False, **more: Any
    ) -> str:
        """The id of one of the answers or of the `others`. With `always` it is asked even if there is only one."""
        if given := self.given(key):
            if given[-1] not in (answer.id for answer in (*answers, *more.get("others", ()))):
                raise not_an_answer(given[-1])
            return given[-1]
        if not always and (sole := self._sole(answers)):
            return sole.id
        raise self.unanswered(kind, key, text, answers, **more)

    def number(self, key: str, text: str, numbers: Iterable[int], **more: Any) -> int:
        return int(self.choose("number", key, text, number_answers(numbers), **more))

    def place(
        self,
        key: str,
        text: str,
        places: Sequence[P],
        legal: Callable[[], Sequence[P]],
        make: Callable[[P], e.Move] | None = None,
        extras: Callable[[], Sequence[Answer]] = tuple,
        always: bool = False,
        **more: Any,
    ) -> P:
        """One of `places`. `make` gives the move for a place, so that the question can warn of a price or a turn."""
        if given := self.given(key):
            named = place_with_id(self.state.board, given[-1])
            place = next((known for known in places if known == named), None)
            if place is None:
                raise not_an_answer(given[-1])
            return place
        offered = legal()
        answers = [*map(self.place_answer, offered), *extras()]
        if len(offered) == 1 and not always and self._sole(answers):
            return offered[0]
        if offered:
            more["warning"] = self.warning_for(make(offered[0])) if make else ""
        elif not answers:
            more["warning"] = more.get("warning") or say.NOWHERE()
        raise self.unanswered("place", key, text, answers, places=places, **more)

    def place_answer(self, place: Place) -> Answer:
        return Answer(place_id(self.state.board, place), place=place)

    def player_answer(self, player: int, remark: str = "") -> Answer:
        return Answer(str(player), self.name(player), remark, player=player)

    def cards_given(self, key: str, also: Sequence[str] = ()) -> tuple[Cards, str | None]:
        """The cards named so far, and the one of `also` that closed the list."""
        given = self.given(key)
        closing = given.pop() if given and given[-1] in also else None
        for name in given:
            if name not in (*RESOURCES, UNSEEN):
                raise not_an_answer(name)
        return Cards.of(given), closing


def not_an_answer(word: str) -> Problem:
    return Problem("syntax", say.NOT_AN_ANSWER(word=shortened(word)))


def legal_and_others(
    answers: Iterable[Answer], is_legal: Callable[[Answer], object]
) -> tuple[list[Answer], list[Answer]]:
    legal: list[Answer] = []
    others: list[Answer] = []
    for answer in answers:
        (legal if is_legal(answer) else others).append(answer)
    return legal, others


def number_answers(numbers: Iterable[int]) -> list[Answer]:
    return [Answer(str(number), str(number)) for number in numbers]


def good_answers(names: Iterable[str]) -> list[Answer]:
    return [Answer(name, say.UNSEEN() if name == UNSEEN else terms.GOODS[name](), good=name) for name in names]


def card_answers(is_legal: Callable[[Cards], bool], chosen: Cards, unseen: bool) -> tuple[list[Answer], list[Answer]]:
    """Each kind of card that could be added: those that `is_legal` with the chosen ones, and the others."""
    answers = good_answers((*RESOURCES, UNSEEN) if unseen else RESOURCES)
    return legal_and_others(answers, lambda answer: is_legal(with_cards(chosen, [answer.id])))


def with_cards(cards: Cards, names: Iterable[str]) -> Cards:
    more = Cards.of(names)
    return Cards(plus(cards.seen, more.seen), cards.unseen + more.unseen)
