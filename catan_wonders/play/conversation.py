"""From what a player did to what they are shown next. The screen and every page have one such conversation."""

from dataclasses import dataclass, replace

from catan_wonders.model.entries import Entry, Roll
from catan_wonders.play.carrying_on import Held, carried_on
from catan_wonders.play.doubles import Made
from catan_wonders.play.drafts import Draft
from catan_wonders.play.live import LiveGame, Outcome, Saved, Stale
from catan_wonders.play.proposals import Proposal
from catan_wonders.play.questions import Question, Ready
from catan_wonders.play.reader import TABLE, Reader
from catan_wonders.play.refusals import Refused
from catan_wonders.play.trial import dry_run
from catan_wonders.play.turn import Due, due, roller
from catan_wonders.text import conversation as say
from catan_wonders.text import entries, questions


@dataclass(frozen=True)
class Shown:
    """A question, a complete draft that waits to be confirmed, a refusal, a preview, or none of these.

    With a question and `ready`, the picked answer completes the draft.
    """

    question: Question | None = None
    ready: Ready | None = None
    refused: Refused | None = None
    proposal: Proposal | None = None
    answer: str = ""  # picked, and not yet confirmed
    doubt: str = ""  # why `ready` may be an entry that exists already
    notice: str = ""  # to be said once
    has_saved: bool = False  # this conversation has just changed the game
    was_closed: bool = False  # somebody else's change has ended what was shown before

    @property
    def is_idle(self) -> bool:
        return not (self.question or self.ready or self.refused or self.proposal)

    @property
    def held(self) -> Held | None:
        """What `Conversation.carry_on` needs to show it again."""
        if question := self.question:
            return Held(question.draft, question.key, question.player, self.answer)
        if ready := self.ready:
            return Held(ready.draft, player=ready.entries[0].player if ready.entries else ready.draft.player)
        if self.refused and self.refused.draft:
            return Held(self.refused.draft, player=self.refused.player)
        return None


class Conversation:
    """`seen` is the version that its reader was last shown, and `put_off` the step that they have closed unanswered.

    The screen keeps one for a whole game. A page keeps those two values, and gets a new one for each tap.
    """

    def __init__(self, live: LiveGame, reader: Reader = TABLE, author: str = "screen", seen: str | None = None) -> None:
        self.live, self.reader, self.author = live, reader, author
        self.seen = live.version if seen is None else seen
        self.put_off = ""

    @property
    def is_behind(self) -> bool:
        """Somebody else has changed the game."""
        return self.seen != self.live.version

    def home(self, notice: str = "", on_request: bool = False) -> Shown:
        """A step that is due for this reader opens by itself, unless it was put off."""
        steps = (step for step in due(self.live.game) if self.reader.seat in (None, step.player))
        step = next((step for step in steps if on_request or self._opens_by_itself(step)), None)
        self.seen = self.live.version
        if step is None:
            return Shown(notice=notice)
        self.put_off = ""
        asked = dry_run(self.live.game, step.draft, self.reader)
        return Shown(notice=notice) if isinstance(asked, Refused) else replace(self._waiting(asked), notice=notice)

    def _opens_by_itself(self, step: Due) -> bool:
        return step.is_asked_for and step_key(step.draft) != self.put_off

    def leave(self, draft: Draft | None) -> Shown:
        """Closes what is shown. If that is a step which opened by itself, it is put off."""
        if draft and draft.due:
            self.put_off = step_key(draft)
        return self.home()

    def enter(self, draft: Draft, player: int | None = None) -> Shown:
        """Enters the draft if it is complete, and else asks its next question. `player` is whom the reader took it for.

        A likely double is shown once with its `doubt`. Entering it again confirms it.
        """
        if not self.is_behind and self._is_new_double(draft):
            return self.preview(draft)
        outcome = self.live.submit(draft, self.seen, self.reader, self.author)
        if not isinstance(outcome, Stale):
            return self.follow(outcome)
        shown = self.carry_on(Held(draft, player=player))
        notice = questions.STALE if shown.was_closed else say.CONFIRM_AGAIN
        return replace(shown, notice=notice())

    def preview(self, draft: Draft, answer: str = "") -> Shown:
        """Writes nothing. A complete draft is shown for confirming, also one that the picked `answer` completes."""
        self.seen = self.live.version
        asked = dry_run(self.live.game, draft, self.reader)
        if not isinstance(asked, Question) or not answer:
            return self._waiting(asked)
        if asked.kind == "inquiry":
            return Shown(asked, answer=answer)
        shown = self._waiting(dry_run(self.live.game, asked.answered(answer), self.reader))
        return replace(shown, question=asked, answer=answer) if shown.ready else shown

    def carry_on(self, held: Held | None) -> Shown:
        """Shows it again as the game stands now, or says that it no longer makes sense."""
        if held is None:
            return self.home()
        if not self.is_behind:
            return self.preview(held.draft, held.answer)
        draft = carried_on(self.live.game, held, self.live.added_since(self.seen))
        return self.preview(draft, held.answer) if draft else self.closed(held.is_touched)

    def closed(self, is_missed: bool = True) -> Shown:
        """After somebody else's change has made pointless what was shown."""
        return replace(self.home(say.CLOSED() if is_missed else ""), was_closed=True)

    def choose(self, proposal: Proposal, choice: str) -> Shown:
        return self.follow(self.live.confirm(proposal, choice, self.reader, self.author))

    def undo(self) -> Shown:
        return self.follow(self.live.undo(self.seen))

    def redo(self) -> Shown:
        return self.closed() if self.is_behind else self.follow(self.live.redo())

    def follow(self, outcome: Outcome | Question) -> Shown:
        """What is shown after any outcome, also one that a front end got from the game itself."""
        has_saved, self.seen = self.is_behind and not isinstance(outcome, Stale), self.live.version
        match outcome:
            case Saved(next=Draft() as following):
                shown = self.enter(following)
            case Saved():
                self.put_off = ""
                shown = self.home()
            case Stale():
                shown = replace(self.home(outcome.message), was_closed=True)
            case Proposal():
                shown = Shown(proposal=outcome)
            case _:
                shown = self._waiting(outcome)
        return replace(shown, has_saved=has_saved or shown.has_saved)

    def _waiting(self, asked: Question | Ready | Refused) -> Shown:
        if isinstance(asked, Question):
            return Shown(asked)
        if isinstance(asked, Refused):
            return self._refusing(asked)
        twin = self._twin(asked)
        if twin is None:
            return Shown(ready=asked)
        self.live.doubles.warn(self.author, twin)
        return Shown(ready=asked, doubt=self._doubt(twin.entry))

    def _refusing(self, refused: Refused) -> Shown:
        """A double is often refused, since the first entry has used up its cards. That would be the wrong reason."""
        draft, entry = refused.draft, refused.entry
        twin = self.live.doubles.twin(self.author, entry) if entry and draft and _may_be_double(draft) else None
        if twin and self.live.doubles.warn(self.author, twin):
            notice = say.ENTERED_ALREADY(what=entries.with_player(self.live.game.state, twin.entry))
            return replace(self.home(notice), was_closed=True)
        return Shown(refused=refused) if refused.title else self.home(refused.reasons)

    def _is_new_double(self, draft: Draft) -> bool:
        if not self.live.doubles.has_others(self.author):
            return False
        asked = dry_run(self.live.game, draft, self.reader)
        twin = self._twin(asked) if isinstance(asked, Ready) else None
        return twin is not None and self.live.doubles.warn(self.author, twin)

    def _twin(self, ready: Ready) -> Made | None:
        if not _may_be_double(ready.draft):
            return None
        if ready.draft.action == "dice":
            return self.live.doubles.twin(self.author, Entry(roller(self.live.game), Roll(2)), is_thrown=True)
        return self.live.doubles.twin(self.author, ready.entries[0]) if ready.entries else None

    def _doubt(self, twin: Entry) -> str:
        if isinstance(twin.move, Roll):
            return say.SAME_ROLL(n=twin.move.number)
        return say.SAME_ENTRY(what=entries.with_player(self.live.game.state, twin))


def _may_be_double(draft: Draft) -> bool:
    """The rules say how often a step is due, and whoever is in the log sees what stands there."""
    return not (draft.due or draft.cursor)


def step_key(draft: Draft) -> str:
    return f"{draft.action} {draft.player}"
