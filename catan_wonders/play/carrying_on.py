"""Whether an entry in the making still makes sense after somebody else has changed the game."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from catan_wonders.model import entries as e
from catan_wonders.play.asking import occasion_of
from catan_wonders.play.catalogue import ACTIONS
from catan_wonders.play.drafts import Cursor, Draft
from catan_wonders.play.questions import place_id
from catan_wonders.play.turn import due
from catan_wonders.timeline.game import Game


@dataclass(frozen=True)
class Held:
    """All that a front end must keep of an entry in the making. It is plain data."""

    draft: Draft
    key: str = ""  # of the open question; empty if the draft is complete
    player: int | None = None  # whom it concerns
    answer: str = ""  # to that question: picked, and not yet confirmed

    @property
    def is_touched(self) -> bool:
        """Somebody would miss it. A step that opened by itself may close by itself."""
        return not self.draft.due or bool(self.draft.answers or self.answer)


def carried_on(game: Game, held: Held, added: Sequence[e.Entry] | None) -> Draft | None:
    """The draft to go on with, if there is one. `added` are the entries since, and None stands for a correction."""
    draft = held.draft
    if added is None:
        return None
    if draft.due and not draft.cursor:
        return _step_carried_on(game, draft, added)
    then = Game(game.header, tuple(game.rows[: len(game.rows) - len(added)]))
    if draft.retry or (game.state.finished and not then.state.finished):
        return None
    if draft.cursor:
        return draft
    writes = ACTIONS[draft.action].writes
    alike = [entry for entry in added if isinstance(entry.move, writes)]
    if any(held.player in (None, entry.player) or _reveals_its_hex(game, held, entry) for entry in alike):
        return None  # they have entered the same thing
    if draft.player is None and held.key != "player":
        draft = replace(draft, player=held.player)
    draft = _on_its_occasion(then, game, draft)
    if game.state.owed and draft.action != "typed" and occasion_of(game, draft)[0].cursor is None:
        return None
    # What needed no asking in a complete draft needs none now.
    return replace(draft, waits=True) if held.key else draft


def _reveals_its_hex(game: Game, held: Held, entry: e.Entry) -> bool:
    """Two players may both enter a discovery, each as their own."""
    picked = (held.answer, *held.draft.given("hex"))
    return isinstance(entry.move, e.Reveal) and place_id(game.state.board, entry.move.hex) in picked


def _step_carried_on(game: Game, draft: Draft, added: Sequence[e.Entry]) -> Draft | None:
    if any(entry.player == draft.player for entry in added):  # what is due now is another step of that kind
        return None
    same = (step.draft for step in due(game) if (step.draft.action, step.player) == (draft.action, draft.player))
    return next((replace(draft, cursor=step.cursor) for step in same), None)


def _on_its_occasion(then: Game, game: Game, draft: Draft) -> Draft:
    """If the dice have passed since, it is filed in the turn in which it was begun."""
    if draft.player is None:
        return draft
    cursor = occasion_of(then, draft)[0].cursor or _end_of_turn(then, game)
    found = ACTIONS[draft.action].timing(game, draft.player)
    positions = [index for index, occasion in enumerate(found.latest_first) if cursor and occasion.cursor == cursor]
    return replace(draft, earlier=positions[-1] - found.likeliest) if positions else draft


def _end_of_turn(then: Game, game: Game) -> Cursor | None:
    """Of the turn that was under way then, if it has ended since."""
    if not then.state.rolled:
        return None
    rows = range(len(then.rows), len(game.rows))
    return next((Cursor(row) for row in rows if game.rows[row].state.current != then.state.current), None)
