"""What a phone's tap asks of the conversation. Here it is decided only which taps need confirming."""

import secrets
from dataclasses import dataclass, replace

from catan_wonders.play import Conversation, Draft, Held, LiveGame, Proposal, Question, Shown
from catan_wonders.play.questions import DONE
from catan_wonders.text import corrections
from catan_wonders.web.pages.taps import HOME, Tap

_MOST_PROPOSALS = 24
_CHANGES = {
    "ask undo": (LiveGame.last_change, corrections.NOTHING_TO_UNDO),
    "ask redo": (LiveGame.next_change, corrections.NOTHING_TO_REDO),
}


@dataclass(frozen=True)
class Dock(Shown):
    """What a phone shows, and the tap that shows it again."""

    tap: Tap = HOME
    change: str = ""  # what it is about to undo or redo


class Proposals:
    """They are too large for a phone to hold, so it gets a token."""

    def __init__(self) -> None:
        self._kept: dict[str, Proposal] = {}

    def get(self, token: str) -> Proposal | None:
        return self._kept.get(token)

    def token(self, proposal: Proposal) -> str:
        token = next((token for token, kept in self._kept.items() if kept is proposal), secrets.token_hex(6))
        self._kept[token] = proposal
        if len(self._kept) > _MOST_PROPOSALS:
            del self._kept[next(iter(self._kept))]
        return token


def follow(talk: Conversation, tap: Tap, answer: str | None, proposals: Proposals) -> Dock:
    """`answer` was just tapped, in the question that the phone holds as `tap`. Speak the reader's language."""
    if tap.verb in _CHANGES and not (tap.key and talk.is_behind):
        name, nothing = _CHANGES[tap.verb]
        if change := name(talk.live):
            return Dock(tap=Tap(tap.verb, key="asked"), change=change)
        return docked(talk, talk.home(nothing()), proposals)
    return docked(talk, _shown_after(talk, tap, answer, proposals), proposals)


def docked(talk: Conversation, shown: Shown, proposals: Proposals) -> Dock:
    if shown.proposal:
        tap = Tap("choose", key=proposals.token(shown.proposal))
    elif held := shown.held:
        tap = Tap("show", held.draft, held.answer, held.key, held.player)
    else:
        tap = Tap(key=talk.put_off)
    return Dock(**vars(shown), tap=tap)


def _shown_after(talk: Conversation, tap: Tap, answer: str | None, proposals: Proposals) -> Shown:
    match tap.verb:
        case "enter" if tap.draft:
            return talk.enter(tap.draft, tap.player)
        case "ask" if tap.draft and not tap.draft.cursor:
            return talk.preview(tap.draft)
        case "ask" | "show" if tap.draft:
            held = Held(tap.draft, tap.key, tap.player, tap.answer if answer is None else answer)
            return _carry_on(talk, held, is_tapped=answer is not None)
        case "ask undo" | "ask redo":  # the button must not come to name another entry
            return talk.closed()
        case "undo":
            return talk.undo()
        case "redo":
            return talk.redo()
        case "choose":
            proposal = proposals.get(tap.key)
            if proposal is None or talk.is_behind:
                return talk.closed()
            return talk.choose(proposal, tap.answer) if tap.answer else Shown(proposal=proposal)
        case "pause":
            talk.live.clock.pause()
        case "resume":
            talk.live.clock.resume()
        case "clock":
            talk.live.clock.set(bool(tap.answer), 60 * int(tap.answer or 0))
        case "home":
            talk.put_off = tap.key
    return talk.home()


def _carry_on(talk: Conversation, held: Held, is_tapped: bool) -> Shown:
    shown = talk.carry_on(held)
    if shown.ready and not shown.question and _gets_a_preview(shown.ready.draft):
        return talk.enter(shown.ready.draft)
    if not (is_tapped and shown.question and shown.ready) or shown.was_closed:
        return shown
    if shown.doubt:
        return replace(shown, question=None, answer="")
    return talk.enter(shown.ready.draft) if _is_final(shown.question, held.answer) else shown


def _gets_a_preview(draft: Draft) -> bool:
    """Such a change of the log is confirmed there, and needs no confirming before."""
    return draft.cursor is not None and draft.cursor.replaces and draft.action in ("roll", "delete") and not draft.retry


def _is_final(question: Question, id: str) -> bool:
    """Whether the tapped button says all that will be entered. A place or a card is too easily missed,
    and the end of the game or a whole discard is too weighty.
    """
    if question.draft.action == "finish" or (question.draft.action == "discard" and id == DONE):
        return False
    answer = question.answer(id)
    if answer is None or answer.place or answer.good or answer.wonder:
        return False
    return answer == question.skip or answer.id == DONE or question.kind in ("number", "player", "cards")
