"""From a phone's tap to what it shows next. This decides when a tap needs confirming; `play` decides all else."""

import secrets
from typing import NamedTuple

from catan_wonders import play
from catan_wonders.play import (
    Answer,
    Draft,
    LiveGame,
    Outcome,
    Proposal,
    Question,
    Reader,
    Ready,
    Refused,
    Saved,
    Stale,
)
from catan_wonders.play.questions import DONE
from catan_wonders.play.remote import outlook, repeats_a_roll, resumed
from catan_wonders.text import corrections, questions
from catan_wonders.text import pages as say
from catan_wonders.web.pages.taps import HOME, Tap

_MOST_PROPOSALS = 24


class Shown(NamedTuple):
    """With a question and `ready`, the picked answer completes the entry. With nothing, the phone is at home."""

    held: Tap = HOME
    question: Question | None = None
    ready: Ready | None = None
    refused: Refused | None = None
    proposal: Proposal | None = None
    undoes: str = ""
    notice: str = ""
    has_rolled: bool = False


class Conversation:
    """One request. Use it while speaking the reader's language."""

    def __init__(self, live: LiveGame, reader: Reader, seen: str, own_roll: str, proposals: dict[str, Proposal]):
        self.live, self.reader, self.seen, self.own_roll = live, reader, seen, own_roll
        self._proposals = proposals  # they are too large for a phone to hold

    def follow(self, tap: Tap, answer: str | None) -> Shown:
        """`answer` was just tapped, in the question that the phone holds as `tap`."""
        if tap.draft is None:
            return self._without_a_draft(tap)
        if tap.verb == "roll":
            return self._roll(tap.draft)
        if tap.verb == "enter":
            return self._enter(tap, tap.draft)
        if self.seen != self.live.version and (tap.key or tap.player is not None):
            return self._resume(tap, tap.draft, answer)
        return self._ask(tap.draft, tap.answer if answer is None else answer, may_enter=answer is not None)

    def home(self, put_off: str = "", notice: str = "") -> Shown:
        """A step that is due for this phone opens by itself, unless it was put off."""
        own = next((step for step in play.due(self.live.game) if self.reader.seat in (None, step.player)), None)
        if own is None:
            return Shown(notice=notice)
        if put_off == step_key(own.draft):
            return Shown(Tap(key=put_off), notice=notice)
        asked = play.ask(self.live.game, own.draft, self.reader)
        shown = _asking(asked) if isinstance(asked, Question) else _confirming(asked)
        return shown._replace(notice=notice)

    def _without_a_draft(self, tap: Tap) -> Shown:
        live, is_current = self.live, self.seen == self.live.version
        match tap.verb:
            case "ask undo" if tap.key and not is_current:  # the button must not come to name another entry
                return self.home(notice=say.CLOSED())
            case "ask undo" if last := live.last_change(self.reader):
                return Shown(Tap("ask undo", key="asked"), undoes=last)
            case "ask undo":
                return self.home(notice=corrections.NOTHING_TO_UNDO())
            case "pause":
                live.clock.toggle_pause()
            case "clock":
                live.clock.set(bool(tap.answer), 60 * int(tap.answer or 0))
            case "undo":
                return self._outcome(live.undo(self.seen, self.reader))
            case "choose" if tap.key not in self._proposals or not is_current:
                return self.home(notice=say.CLOSED())
            case "choose" if tap.answer:
                return self._outcome(live.confirm(self._proposals[tap.key], tap.answer, self.reader))
            case "choose":
                return Shown(tap, proposal=self._proposals[tap.key])
        return self.home(tap.key)

    def _resume(self, tap: Tap, draft: Draft, answer: str | None) -> Shown:
        going_on = resumed(self.live, draft, tap.key, tap.player, self.seen)
        is_touched = not draft.due or bool(draft.answers or tap.answer or answer)
        if going_on is None or not going_on.keeps_answer:
            return self.home(notice=say.CLOSED() if is_touched else "")
        return self._ask(going_on.draft, tap.answer if answer is None else answer, may_enter=answer is not None)

    def _ask(self, draft: Draft, answer: str = "", may_enter: bool = False) -> Shown:
        asked = outlook(self.live, draft, self.reader)
        if not isinstance(asked, Question):
            return self._complete(asked)
        if not answer or asked.kind == "inquiry":
            return _asking(asked, answer)
        following = outlook(self.live, asked.answered(answer), self.reader)
        if isinstance(following, Question):
            return _asking(following)
        if isinstance(following, Refused):
            return self._complete(following)
        if may_enter and _is_final(asked, answer):
            return self._enter(_confirming(following).held, following.draft)
        return _asking(asked, answer)._replace(ready=following)

    def _complete(self, asked: Ready | Refused) -> Shown:
        return _confirming(asked) if isinstance(asked, Ready) else self._outcome(asked)

    def _roll(self, draft: Draft) -> Shown:
        if self.seen == self.live.version and repeats_a_roll(self.live, draft, self.own_roll):
            return self._ask(draft)._replace(notice=say.SAME_ROLL())
        return self._enter(Tap("enter", draft), draft)

    def _enter(self, tap: Tap, draft: Draft) -> Shown:
        outcome = self.live.submit(draft, self.seen, self.reader)
        if not isinstance(outcome, Stale):
            has_rolled = isinstance(outcome, Saved) and draft.action in ("roll", "dice")
            return self._outcome(outcome)._replace(has_rolled=has_rolled)
        going_on = resumed(self.live, draft, "", tap.player, self.seen)
        if going_on is None or not going_on.keeps_answer:
            return self.home(notice=questions.STALE())
        return self._ask(going_on.draft)._replace(notice=say.CONFIRM_AGAIN())

    def _outcome(self, outcome: Outcome | Question) -> Shown:
        match outcome:
            case Question():
                return _asking(outcome)
            case Proposal():
                token = secrets.token_hex(6)
                self._proposals[token] = outcome
                if len(self._proposals) > _MOST_PROPOSALS:
                    del self._proposals[next(iter(self._proposals))]
                return Shown(Tap("choose", key=token), proposal=outcome)
            case Refused() if outcome.title:
                return Shown(Tap("ask", outcome.draft, player=outcome.player), refused=outcome)
            case Refused(reasons=said) | Stale(message=said):
                return self.home(notice=said)
            case Saved(next=Draft() as following):
                return self._ask(following)
        return self.home()


def step_key(draft: Draft) -> str:
    return f"{draft.action} {draft.player}"


def _asking(question: Question, answer: str = "") -> Shown:
    return Shown(Tap("ask", question.draft, answer, question.key, question.player), question)


def _confirming(ready: Ready) -> Shown:
    player = ready.entries[0].player if ready.entries else ready.draft.player
    return Shown(Tap("ask", ready.draft, key="" if player is not None else "ready", player=player), ready=ready)


def _is_final(question: Question, id: str) -> bool:
    """Whether the tapped button says all that will be entered. A place or a card is too easily missed,
    and the end of the game too weighty.
    """
    if question.draft.action == "finish":
        return False
    known = (*question.answers, *question.others, *filter(None, [question.skip]))
    answer: Answer | None = next((found for found in known if found.id == id), None)
    if answer is None or answer.place or answer.good or answer.wonder:
        return False
    return answer == question.skip or answer.id == DONE or question.kind in ("number", "player", "cards")
