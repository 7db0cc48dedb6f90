"""What can be started now, what the rules are waiting for, and the same draft for another player."""

from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

from catan_wonders import referee
from catan_wonders.kit.errors import Problem
from catan_wonders.model import entries as e
from catan_wonders.model.state import State
from catan_wonders.play import occasions
from catan_wonders.play.asking import conduct, last_entry, likely_player
from catan_wonders.play.catalogue import ACTIONS
from catan_wonders.play.drafts import Cursor, Draft
from catan_wonders.play.interview import Pointless, Rejected, Unanswered
from catan_wonders.play.pending import Pending, pending
from catan_wonders.play.reader import TABLE, Reader
from catan_wonders.rules import steps, turns
from catan_wonders.timeline.game import Game

_CARDS = ("knight", "card", "steal", "destroy")
_CUT_SHORT = ("rob", "take", "discard", "road")
STEP_MOVES = (e.Skip, e.Reveal)


class Due(NamedTuple):
    draft: Draft
    player: int
    is_owed: bool  # else the table may do without it
    is_asked_for: bool = True  # else the table is only reminded of it


def actions(game: Game, player: int, reader: Reader = TABLE) -> list[Draft]:
    """The moves of a turn that the player can make now, as far as the reader may know their cards."""
    state = game.state
    # With five or six, the next player's card before their roll needs the dice passed first.
    passed = turns.pass_to(state, player) if state.is_large and state.rolled and player == turns.roller(state) else None
    offers = []
    for id, action in ACTIONS.items():
        if action.whose and action.group != "move":  # a move for somebody else
            continue
        if action.is_possible(state, player, reader):
            offers.append(Draft(id, player))
        elif passed and id in _CARDS and action.is_possible(passed, player, reader):
            offers.append(Draft(id, player, (("dice", "passed"),)))
    return offers


def due(game: Game) -> list[Due]:
    """Several mean that those players may answer in any order."""
    return [*_due_now(game), *_passed_over(game)]


def _due_now(game: Game) -> list[Due]:
    """While the robber is trapped the pirate mostly stays, so he is not asked for."""
    return [
        Due(Draft(step.action, step.player, due=True), step.player, step.is_owed, step.action != "pirate")
        for step in pending(game.state, last_entry(game))
    ]


def _passed_over(game: Game) -> Iterator[Due]:
    """What a later move passed over can still be taken up, and is filed where it belongs."""
    if game.state.finished:
        return
    for row, entry, rolls in occasions.recent(game):
        if isinstance(entry.move, e.Skip) or referee.RULES[type(entry.move)].correction:
            continue
        yield from _one_time_offers(game, row, entry, rolls)
        if not rolls:
            yield from _cut_short(game, row, entry)


def _one_time_offers(game: Game, row: int, entry: e.Entry, rolls: int) -> Iterator[Due]:
    """A wonder's offer is asked for if somebody else's move passed over it, less than a round ago."""
    before = game.state_before(row)
    if not before.offers or before.offers == game.rows[row].state.offers or referee.step_met_by(before, entry):
        return
    for step in pending(before, None):
        if step.is_once:
            yield _left_at(row, step, is_asked_for=entry.player != step.player and rolls < len(before.seats) - 1)


def _cut_short(game: Game, row: int, entry: e.Entry) -> Iterator[Due]:
    """Another player's step that this entry ended. It is not asked for, and lapses with the next roll."""
    before, after = game.state_before(row), game.rows[row].state
    if not (before.started and (before.offers or before.owed or before.turn.free_links)):
        return
    for step in pending(before, last_entry(game, row)):
        is_anothers = step.player != entry.player
        if step.action in _CUT_SHORT and is_anothers and not step.is_once and not _is_open(after, step):
            yield _left_at(row, step, is_asked_for=False)


def _left_at(row: int, step: Pending, is_asked_for: bool) -> Due:
    return Due(Draft(step.action, step.player, cursor=Cursor(row), due=True), step.player, False, is_asked_for)


def _is_open(state: State, step: Pending) -> bool:
    is_free_link = step.action == "road" and step.player in state.turn.free_links
    return is_free_link or steps.find(state, step.player, (step.action,)) is not None


def roller(game: Game) -> int:
    return turns.roller(game.state)


def is_last_turn(game: Game) -> bool:
    return turns.is_last(game.state)


def sole_entry(game: Game) -> e.Entry | None:
    """The entry that must come next, where the rules leave no choice."""
    found = _due_now(game)
    if len(found) != 1 or found[0].draft.action in ("discard", "over", "settlement"):
        return None
    try:
        return conduct(game, replace(found[0].draft, waits=False), TABLE).entries[0]
    except (Unanswered, Rejected, Pointless, Problem):
        return None


def for_another_player(game: Game, draft: Draft, forwards: bool = True) -> Draft:
    """The draft for the next likeliest player; or, for a step, the correction of the entry that called for it."""
    state, way = game.state, 1 if forwards else -1
    if draft.due and not draft.cursor:
        return _step_for_another(game, draft, way)
    if draft.due or draft.action in ("other_place", "misplaced"):
        return draft
    if draft.action == "turn" and draft.player is not None:
        others = state.round_from(state.current)[1:]
        following = (others.index(draft.player) + way) % len(others) if draft.player in others else 0
        return Draft("turn", others[following], waits=False)
    if draft.action == "robber":  # his move belongs to whoever called him
        return replace(draft, earlier=draft.earlier + way, answers=(), waits=True)
    timing = ACTIONS[draft.action].timing
    if timing in (occasions.in_own_turn, occasions.in_any_turn) and not (state.is_large and state.rolled):
        way = -way  # a late build is mostly that of the player before
    kept = tuple(pair for pair in draft.answers if pair[0] in ("wonder", "piece", "card", "text", "number"))
    player = (likely_player(game, draft) + way) % len(state.seats)
    # A trade with the player on turn is entered from that side, so another player's is a late one.
    earlier = occasions.own_last_turn(game, player) if timing is occasions.in_any_turn else 0
    return replace(draft, player=player, answers=kept, earlier=earlier, waits=True, forced=False)


def for_player(game: Game, draft: Draft, player: int) -> Draft | None:
    """The draft for that player, if `for_another_player` leads there."""
    for _ in game.start.players:
        following = for_another_player(game, draft)
        if following.action != draft.action or following.player is None:
            return None
        if following.player == player:
            return following
        draft = following
    return None


def _step_for_another(game: Game, draft: Draft, way: int) -> Draft:
    state = game.state
    drafts = [step.draft for step in _due_now(game)]
    own = Draft(draft.action, draft.player, due=True)
    if len(drafts) > 1 and own in drafts:
        return replace(drafts[(drafts.index(own) + way) % len(drafts)], retry=draft.retry)
    causes = (
        (index, entry)
        for index, entry in game.entries_backwards()
        if not isinstance(entry.move, STEP_MOVES) and not referee.RULES[type(entry.move)].correction
    )
    index, cause = next(causes, (0, None))
    if cause is None or not state.started:
        return Draft("turn")
    if isinstance(cause.move, e.Roll):
        return Draft("turn", (state.current + way) % len(state.seats), waits=False)
    return Draft("other_player", cursor=Cursor(index, replaces=True))
