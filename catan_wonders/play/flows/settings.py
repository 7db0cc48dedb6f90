"""Changing the house rules in the middle of a game."""

from dataclasses import replace

from catan_wonders.model import entries as e
from catan_wonders.model.settings import CHOICES
from catan_wonders.play.interview import Correction, Interview, Pointless, not_an_answer
from catan_wonders.play.questions import Answer
from catan_wonders.text import entries
from catan_wonders.text import questions as say
from catan_wonders.timeline import revision
from catan_wonders.timeline.revision import Revision

SINCE, START = "since", "start"
FROM_NOW = (SINCE, "now")
"""The answer for a draft that is known to leave the past alone."""

_COUNTING = ("hands", "routes")


def settings(ask: Interview) -> None:
    """The draft's answers are names and values of settings. One that is refused does not hold up the others."""
    wanted = {name: value for name, value in ask.draft.answers if name != SINCE}
    for name, value in wanted.items():
        if value not in CHOICES.get(name, ()):
            raise not_an_answer(f"{name} {value}")
    moves = [e.Set(name, value) for name, value in wanted.items() if value != ask.state.settings.value(name)]
    if not moves:
        raise Pointless(say.NOTHING_CHANGES())
    if not ask.cursor and FROM_NOW not in ask.draft.answers and _goes_back(ask, moves):
        return
    legal = [move for move in moves if ask.allows(move)]
    for move in legal or moves:
        ask.enter(move)
    if legal and legal != moves:
        ask.draft = replace(ask.draft, retry=ask.draft)


def _goes_back(ask: Interview, moves: list[e.Set]) -> bool:
    """Asks about those that would have changed the past. If they hold from the start, the others follow afterwards."""
    reaching = [move for move in moves if _would_have_mattered(ask, move)]
    if not reaching:
        return False
    now = Answer(FROM_NOW[1], say.FROM_NOW_ON())
    note = say.WOULD_HAVE_MATTERED(settings="; ".join(entries.brief(ask.state, move) for move in reaching))
    answers = [now, Answer(START, say.FROM_THE_START())]
    if ask.choose("choice", SINCE, say.SINCE_WHEN(), answers, default=now, note=note, player=None) != START:
        return False
    ask.correction = Correction(revision=_from_the_start(ask, reaching))
    if others := tuple((move.name, move.value) for move in moves if move not in reaching):
        ask.draft = replace(ask.draft, retry=replace(ask.draft, answers=(*others, FROM_NOW)))
    return True


def _from_the_start(ask: Interview, moves: list[e.Set]) -> Revision:
    return revision.with_settings(ask.game, {move.name: move.value for move in moves})


def _would_have_mattered(ask: Interview, move: e.Set) -> bool:
    """What was counted stays counted, and what was not can be made up for only if no entry is missing."""
    if not ask.game.entry_count or (move.name in _COUNTING and move.value == "off"):
        return False
    revised = _from_the_start(ask, [move])
    if move.name in _COUNTING and revised.misfits:
        return False
    return revision.changes_the_past(ask.game, revised)
