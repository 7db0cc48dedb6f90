"""The game that is being played. It owns the file, and tells its subscribers of every change."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace
from itertools import islice

from catan_wonders.board.layout import Board
from catan_wonders.kit.errors import Problem
from catan_wonders.kit.lines import now
from catan_wonders.kit.names import Seat
from catan_wonders.kit.saved_file import SavedFile
from catan_wonders.kit.words import Wording
from catan_wonders.model import entries as e
from catan_wonders.notation.writing import Line
from catan_wonders.play import naming, proposals
from catan_wonders.play.clock import TurnClock
from catan_wonders.play.doubles import Doubles
from catan_wonders.play.drafts import Cursor, Draft
from catan_wonders.play.interview import NO_MISSING_ROLL, Correction, Interview
from catan_wonders.play.proposals import Plan, Proposal
from catan_wonders.play.questions import Question
from catan_wonders.play.reader import TABLE, Reader
from catan_wonders.play.refusals import Refused
from catan_wonders.play.settling import Settling, settling_of
from catan_wonders.play.trial import attempt
from catan_wonders.play.turn import due, sole_entry
from catan_wonders.play.versions import Change, Versions
from catan_wonders.store.session import Session
from catan_wonders.text import corrections as say
from catan_wonders.text import entries, questions
from catan_wonders.text.landmarks import for_every_reader
from catan_wonders.timeline import card_debts, revision
from catan_wonders.timeline.game import Game, Version
from catan_wonders.timeline.gaps import first_gap

_RECENT = 100  # entries, among which a double is looked for


@dataclass(frozen=True)
class Saved:
    """Entered, and on disk unless `LiveGame.is_saved` says otherwise."""

    next: Draft | None = None  # what must be asked before anything else; `due` has the rest


@dataclass(frozen=True)
class Stale:
    """The game has changed since it was seen. Nothing was written."""

    message: str


Outcome = Saved | Refused | Proposal | Stale


class LiveGame:
    """One thread owns it. Without a file it can only be looked at."""

    def __init__(self, game: Game, file: SavedFile | None = None) -> None:
        self.game, self.file = game, file
        self.clock = TurnClock(game, lambda: self._notify(Change()))
        self._session = Session(game, file) if file else None
        self.doubles = Doubles()
        self.settling: list[Settling] = []  # for each change to the past since the last roll
        self._versions = Versions()
        self._subscribers: list[Callable[[Change], None]] = []
        self._announcement: Wording = str
        self._was_saved = True

    @property
    def version(self) -> str:
        return self._versions.current

    @property
    def is_saved(self) -> bool:
        return self.file is not None and not self.file.trouble

    def announcement(self) -> str:
        """What every screen says about the last change, if that was no plain entry."""
        return self._announcement()

    def subscribe(self, subscriber: Callable[[Change], None]) -> Callable[[], None]:
        """It is called after each change is on disk, and must not change the game. Returns what ends it."""
        self._subscribers.append(subscriber)
        return lambda: self._subscribers.remove(subscriber) if subscriber in self._subscribers else None

    def added_since(self, seen: str) -> list[e.Entry] | None:
        """The entries made since that version. None if it is unknown or too old, or the past has changed since."""
        return self._versions.added_since(seen)

    def submit(
        self, what: Draft | str, seen: str | None = None, reader: Reader = TABLE, author: str = ""
    ) -> Outcome | Question:
        """Enters a draft, or exactly one line of the notation. A draft that still needs an answer gets its question.

        With `seen`, it is `Stale` if the game has changed since that version.
        """
        is_raw = isinstance(what, str)
        draft = Draft("typed", answers=(("text", what), NO_MISSING_ROLL)) if isinstance(what, str) else what
        outcome = attempt(self.game, draft, reader)
        if seen is not None and not self._is_current(seen, draft, outcome):
            return Stale(questions.STALE())
        return self._write(outcome, reader, author, is_raw) if isinstance(outcome, Interview) else outcome

    def _is_current(self, seen: str, draft: Draft, outcome: Interview | Refused | Question) -> bool:
        if seen == self.version:
            return True
        player = _whose_cards(draft, outcome)
        return player is not None and self._versions.only_others_cards_since(seen, player)

    def _write(self, done: Interview, reader: Reader, author: str, is_raw: bool) -> Outcome | Question:
        if self._session is None:
            return Refused("file", say.ONLY_LOOKING())
        retry = done.draft.retry
        if correction := proposals.correction_of(done):
            plan = proposals.first_plan(self.game, correction)
            if proposals.needs_a_look(self.game, plan):
                return proposals.proposal(self.game, plan, self.version, reader, retry)
            return self._correct(plan, False, retry, reader, author)
        lines = [Line(entry, now(), done.comment) for entry in done.entries] or [Line(None, None, done.comment)]
        before = len(self.game.rows)
        try:
            for line in lines:
                self._session.add(line)
            while not is_raw and (entry := self._unasked(done.draft)):
                self._session.add(Line(entry, now()))
        except Problem as problem:  # the game has reached its limit
            if len(self.game.rows) == before:
                return Refused(problem.code, problem.message)
        self.doubles.record(author, done.entries)
        self._changed(Change(tuple(row.line.entry for row in self.game.rows[before:] if row.line.entry)))
        return self._go_on(retry, reader, author)

    def _unasked(self, draft: Draft) -> e.Entry | None:
        """Whoever types the notation may want to name the cards."""
        entry = sole_entry(self.game)
        return None if entry and draft.action == "typed" and isinstance(entry.move, e.Rob | e.Take) else entry

    def _go_on(self, retry: Draft | None, reader: Reader, author: str) -> Outcome | Question:
        """Tries a refused entry again, after the steps that have become due."""
        if retry is None:
            return Saved()
        owed = [step.draft for step in due(self.game) if step.is_owed]
        if owed and not retry.due and not retry.cursor:
            return Saved(replace(owed[0], retry=retry))
        return self.submit(retry, reader=reader, author=author)

    def change_players(self, seats: tuple[Seat, ...], new_seat: Mapping[int, int]) -> Proposal:
        """`new_seat` says where each player who stays sits now."""
        return self._propose(revision.with_seats(self.game, seats, new_seat))

    def change_board(self, board: Board) -> Proposal:
        return self._propose(revision.with_board(self.game, board))

    def _propose(self, revised: revision.Revision) -> Proposal:
        plan = proposals.first_plan(self.game, Correction(revision=revised))
        return proposals.proposal(self.game, plan, self.version, TABLE, None)

    def reworded(self, proposal: Proposal) -> Proposal:
        """In the language that is spoken now."""
        return proposals.proposal(self.game, proposal.plan, proposal.version, TABLE, proposal.retry)

    def confirm(
        self, proposal: Proposal, choice: str = "save", reader: Reader = TABLE, author: str = ""
    ) -> Outcome | Question:
        if proposal.version != self.version:
            return Stale(questions.STALE())
        if choice not in proposal.choices:
            return Refused("syntax", questions.NOT_AN_ANSWER(word=choice))
        if choice in ("save", "stand"):
            return self._correct(proposal.plan, choice == "stand", proposal.retry, reader, author)
        plan = proposals.toggled(self.game, proposal.plan, choice)
        return proposals.proposal(self.game, plan, self.version, reader, proposal.retry)

    def _correct(
        self, plan: Plan, cards_stand: bool, retry: Draft | None, reader: Reader, author: str
    ) -> Outcome | Question:
        if self._session is None:
            return Refused("file", say.ONLY_LOOKING())
        game, revised = self.game, plan.revision
        version = revised.version
        cards_stand = cards_stand or plan.correction.cards_stand
        if cards_stand:
            version = card_debts.letting_stand(game, revised, now())
        elif revised.state.settings.hands:
            made_up_for = proposals.filed_card_steps(plan).values() if plan.correction.continues else ()
            version = card_debts.settled(game, revised, made_up_for, now())
        said = for_every_reader(lambda: proposals.told(game, plan, cards_stand))
        if retry and retry.cursor:
            grown = len(revised.version.rows) - len(game.rows)
            retry = replace(retry, cursor=replace(retry.cursor, row=retry.cursor.row + grown))
        if plan.correction.is_quiet and not revised.misfits and len(version.rows) == len(game.rows):
            self._session.correct(version)
            self._changed(Change(), self._announcement)
            return Saved()
        settling = settling_of(game, plan, Game(*version).state, cards_stand)
        self._session.correct(version, plan.correction.continues)
        self.settling.append(settling)
        self.doubles.record(author, [line.entry for edit in plan.correction.edits for line in edit.lines if line.entry])
        self._changed(Change(is_rewritten=True), said)
        may_have_a_gap = plan.correction.continues or proposals.leaves_a_step_open(revised)
        if may_have_a_gap and (gap := first_gap(version.rows, revised.first)):
            step = Draft(gap.step.name, gap.step.player, cursor=Cursor(gap.row), due=True, waits=False)
            return Saved(replace(step, cards_stand=cards_stand))
        return self._go_on(retry, reader, author)

    def last_change(self) -> str | None:
        """What `undo` would take back, in words."""
        if self.game.ends_in_a_correction:
            return naming.correction(self.game.before_last_correction().version, self.game.version)
        trial = Game(self.game.header, tuple(self.game.rows))
        undone = _undo_with_its_steps(trial, trial.undo)
        return self._named(undone) if undone else None

    def next_change(self) -> str | None:
        """What `redo` would bring back, in words."""
        return self._named(self.game.next_redo) if self.game.next_redo else None

    def undo(self, seen: str | None = None) -> Saved | Refused | Stale:
        """Takes back the last entry or correction. An entry that was written unasked goes with its cause."""
        if seen not in (None, self.version):
            return Stale(questions.STALE())
        before = self.game.state
        undone = _undo_with_its_steps(self.game, self._session.undo) if self._session else None
        if undone is None:
            return Refused("rule", say.NOTHING_TO_UNDO())
        self.settling = [Settling(before, self.game.state)]
        move = undone.entry.move if isinstance(undone, Line) and undone.entry else None
        was_thrown = isinstance(move, e.Roll) and move.dice and self.game.state.settings.dice != "table"
        text = say.DICE_UNDONE if was_thrown else say.UNDONE
        self._changed(Change(is_rewritten=True), for_every_reader(lambda: text(what=self._named(undone))))
        return Saved()

    def redo(self) -> Saved | Refused:
        before = self.game.state
        said = for_every_reader(lambda: say.REDONE(what=self.next_change()))
        redone = self._session.redo() if self._session else None
        if redone is None or self._session is None:
            return Refused("rule", say.NOTHING_TO_REDO())
        while isinstance(line := self.game.next_redo, Line) and line.entry == sole_entry(self.game):
            self._session.redo()
        self.settling = [Settling(before, self.game.state)] if isinstance(redone, Version) else []
        self._changed(Change(is_rewritten=True), said)
        return Saved()

    def _named(self, undone: Line | Version) -> str:
        if isinstance(undone, Version):
            return naming.correction(self.game.version, undone)
        return entries.with_player(self.game.state, undone.entry) if undone.entry else say.A_CORRECTION()

    def save(self) -> None:
        """Writes the whole file afresh."""
        if self._session:
            self._session.save()

    def follow_file(self) -> tuple[str | None, bool]:
        """Saves what is unsaved, and takes up what another program wrote. Call it before acting on a key or a request.

        Returns the news, if any, and whether the game is another one now.
        """
        news, is_another_game = self._session.follow_file() if self._session else (None, False)
        if is_another_game:
            self._changed(Change(is_rewritten=True))
        elif self.is_saved != self._was_saved:
            self._notify(Change())
        return news, is_another_game

    def _changed(self, change: Change, announcement: Wording = str) -> None:
        self._versions.record(change)
        if any(isinstance(entry.move, e.Roll) for entry in change.added):
            self.settling = []
        if change.is_rewritten:
            self.doubles.keep_only([entry for _, entry in islice(self.game.entries_backwards(), _RECENT)])
        self._announcement = announcement
        self._notify(change)

    def _notify(self, change: Change) -> None:
        self._was_saved = self.is_saved
        for subscriber in list(self._subscribers):
            subscriber(change)


def _whose_cards(draft: Draft, outcome: Interview | Refused | Question) -> int | None:
    """The player, if this is a discard or a take."""
    if isinstance(outcome, Interview):
        own = outcome.entries
        return own[0].player if len(own) == 1 and isinstance(own[0].move, e.Discard | e.Take) else None
    if isinstance(outcome, Refused) and outcome.entry and isinstance(outcome.entry.move, e.Discard | e.Take):
        return outcome.player
    return draft.player if draft.action in ("discard", "take") else None


def _undo_with_its_steps(game: Game, undo: Callable[[], Line | Version | None]) -> Line | Version | None:
    undone = undo()
    while isinstance(undone, Line) and not game.ends_in_a_correction and undone.entry == sole_entry(game):
        undone = undo()
    return undone
