"""Runs a draft's flow: on which occasion, for which player, and with which steps after it."""

from contextlib import suppress
from dataclasses import replace
from itertools import count

from catan_wonders import referee
from catan_wonders.kit.errors import Problem
from catan_wonders.model import entries as e
from catan_wonders.play import occasions
from catan_wonders.play.action import Action
from catan_wonders.play.catalogue import ACTIONS
from catan_wonders.play.drafts import Draft
from catan_wonders.play.flows.rolls import NUMBERS
from catan_wonders.play.interview import (
    NO_MISSING_ROLL,
    Interview,
    Pointless,
    Rejected,
    Unanswered,
    missing_roller,
    number_answers,
)
from catan_wonders.play.occasions import NOW, Occasion
from catan_wonders.play.pending import Pending, pending
from catan_wonders.play.questions import NONE, Answer
from catan_wonders.play.reader import Reader
from catan_wonders.text import entries
from catan_wonders.text import questions as say
from catan_wonders.timeline import revision
from catan_wonders.timeline.game import Game

_PASSES_THE_DICE = ("dice", "passed")


def last_entry(game: Game, before: int | None = None) -> e.Entry | None:
    return next((entry for _, entry in game.entries_backwards(before)), None)


def likely_player(game: Game, draft: Draft) -> int:
    """While the table is matched, one player's pieces follow each other."""
    if draft.player is not None:
        return draft.player
    row = draft.cursor.row if draft.cursor else len(game.rows)
    state, last = game.state_before(row), last_entry(game, row)
    if draft.action in ("roll", "dice"):
        return referee.default_player(state, e.Roll(2))
    return last.player if last and state.matching else state.current


def _check(game: Game, draft: Draft) -> Action:
    cursor = draft.cursor
    is_seated = draft.player is None or draft.player in game.start.players
    is_in_the_log = cursor is None or 0 <= cursor.row <= len(game.rows) - cursor.replaces
    if draft.action not in ACTIONS or not is_seated or not is_in_the_log:
        raise Problem("syntax", say.NOT_A_DRAFT())
    return ACTIONS[draft.action]


def occasion_of(game: Game, draft: Draft) -> tuple[Occasion, Draft | None, Draft | None]:
    """With the drafts for the occasion before it and for the one after it."""
    if draft.cursor or draft.due or _PASSES_THE_DICE in draft.answers:
        is_at_end = draft.cursor is None or draft.cursor.row == len(game.rows)
        return NOW if is_at_end else Occasion(draft.cursor, say.WHERE_DUE), None, None
    found = ACTIONS[draft.action].timing(game, likely_player(game, draft))
    position = found.position(draft.earlier)

    def moved(by: int) -> Draft | None:
        exists = 0 <= position + by < len(found.latest_first)
        return replace(draft, earlier=position + by - found.likeliest, waits=True) if exists else None

    return found.latest_first[position], moved(1), moved(-1)


def conduct(game: Game, draft: Draft, reader: Reader) -> Interview:
    """Runs the draft's flow to its end. Raises `Unanswered`, `Rejected`, `Pointless` or a `Problem` if it has none."""
    action = _check(game, draft)
    occasion, earlier, later = occasion_of(game, draft)
    player = likely_player(game, draft) if occasion.player is None else occasion.player
    interview = Interview(game, draft, reader, player, occasion.cursor)
    interview.about_time = {"earlier": earlier, "later": later}
    if occasion.cursor and not draft.cursor:
        interview.about_time["filing"] = _filing(interview, occasion)
    if action.whose and draft.player is None:
        _ask_whose(interview, action, action.whose(interview))
    try:
        if _PASSES_THE_DICE in draft.answers:
            interview.enter(e.End(), interview.state.current)
        if draft.due:
            _meet(interview, _find_step(interview))
        else:
            action.flow(interview)
        _follow_up(interview)
    except Rejected as rejected:
        _ask_for_a_missing_roll(interview, rejected)
        raise
    return interview


def _filing(interview: Interview, occasion: Occasion) -> str:
    said = say.WILL_BE_FILED(when=occasion.when())
    old = interview.replaced
    if old and not isinstance(old.move, e.Skip):
        return f"{said} {say.REPLACES(what=entries.with_player(interview.state, old))}"
    return said


def _ask_whose(interview: Interview, action: Action, text: str) -> None:
    game, draft, state = interview.game, interview.draft, interview.state
    is_card = action.timing is occasions.around_own_roll and not state.matching
    legal, others = [], []
    for player in state.players:
        theirs = replace(draft, player=player, waits=False)
        cursor = occasion_of(game, theirs)[0].cursor
        remark = say.LATE() if cursor and not draft.cursor else ""
        if is_card and not remark and player == state.current:
            remark = say.ON_TURN()
        elif is_card and not remark and not (state.is_large and state.rolled):
            remark = say.BEFORE_THEIR_ROLL()
        answer = interview.player_answer(player, remark)._replace(leads_to=theirs)
        then = game.state_before(cursor.row) if cursor else state
        if action.examples is None or action.is_possible(then, player, interview.reader):
            legal.append(answer)
        else:
            others.append(answer)
    if is_card and state.is_large and state.rolled:  # there a card does not pass the dice by itself
        following = state.after(state.current)
        theirs = replace(draft, player=following).answered(*_PASSES_THE_DICE)
        legal.append(Answer("next", interview.name(following), say.BEFORE_THEIR_ROLL(), leads_to=theirs))
    default = next((answer for answer in legal + others if answer.player == state.current), None) if is_card else None
    raise interview.unanswered("player", "player", text, legal, others, default=default, player=None)


def _find_step(interview: Interview) -> Pending:
    for step in pending(interview.state, last_entry(interview.game, interview.row)):
        if (step.action, step.player) == (interview.draft.action, interview.player):
            return step
    raise Pointless(say.NO_LONGER_DUE())


def _meet(interview: Interview, step: Pending) -> bool:
    """False if an offer was declined without an entry."""
    interview.player, interview.pending = step.player, step
    if not interview.given("skip"):
        ACTIONS[step.action].flow(interview)
    elif step.skips:
        interview.enter(e.Skip(step.skips))
    else:
        return False
    return True


def _following_row(interview: Interview) -> int | None:
    """The first entry that will come after the new ones."""
    if interview.cursor is None:
        return None
    rows, start = interview.game.rows, interview.row + interview.cursor.replaces
    removed = {edit.start for edit in interview.more_edits if not any(line.entry for line in edit.lines)}
    return next((index for index in range(start, len(rows)) if rows[index].line.entry and index not in removed), None)


def _follow_up(interview: Interview) -> None:
    """An entry in the past brings its steps with it: a late knight its robber, and he his card.

    A roll's steps wait until the table has said whether it settles up.
    """
    row = _following_row(interview)
    if not interview.cursor or interview.correction or any(isinstance(one.move, e.Roll) for one in interview.entries):
        return
    if row is None:
        _add_what_leaves_no_choice(interview)
        return
    following = interview.game.rows[row].line.entry
    then = interview.game.state_before(row)
    before = {(step.action, step.player) for step in pending(then, last_entry(interview.game, row))}
    before |= {(step.name, step.player) for step in then.owed + then.offers}
    assert following
    for number in count():
        steps = pending(interview.state, interview.entries[-1]) if interview.entries else []
        if not steps or steps[0].action == "settlement":
            return
        if interview.draft.cards_stand and steps[0].action in revision.CARD_STEP_NAMES:
            return
        if (steps[0].action, steps[0].player) in before:  # it was open there anyway, and the log has its answer
            if not _has_become_illegal(interview, following):
                return
            if not isinstance(following.move, e.Rob):  # a drawn card is settled with the other cards
                interview.more_edits.append(revision.removal(interview.game, row))
            before = set()
        interview.prefix = f"{number} "
        interview.about_time |= {"earlier": None, "later": None}
        if not _meet(interview, steps[0]):
            return


def _add_what_leaves_no_choice(interview: Interview) -> None:
    """For a correction of the last entry. Any other step is simply due afterwards."""
    steps = pending(interview.state, interview.entries[-1]) if interview.entries else []
    if steps and steps[0].action in ("rob", "line"):
        interview.prefix = "then "
        with suppress(Unanswered):
            _meet(interview, steps[0])


def _has_become_illegal(interview: Interview, entry: e.Entry) -> bool:
    return bool(referee.step_met_by(interview.state, entry) and referee.check(interview.state, entry))


def _ask_for_a_missing_roll(interview: Interview, rejected: Rejected) -> None:
    """No entry passes over a player's roll unasked."""
    draft = interview.draft
    roller = missing_roller(rejected.state, rejected.entry, rejected.faults)
    if roller is None or interview.cursor or interview.entries or NO_MISSING_ROLL in draft.answers:
        return
    retry = draft if draft.action == "typed" else replace(draft, player=rejected.entry.player)
    without = Answer(NONE, say.NO_ROLL_MISSING(), leads_to=draft.answered(*NO_MISSING_ROLL))
    answers = [*number_answers(NUMBERS), without]
    note = say.MISSING_BEFORE(what=entries.with_player(rejected.state, rejected.entry))
    for_the_roll = Interview(interview.game, Draft("roll", roller, retry=retry), interview.reader, roller, None)
    raise for_the_roll.unanswered("number", "number", say.MISSING_ROLL(), answers, default=without, note=note)
