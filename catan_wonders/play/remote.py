"""For a front end that keeps nothing between two taps, and that shares the game with others."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import UTC, datetime
from typing import NamedTuple

from catan_wonders.board.places import Place
from catan_wonders.kit.lines import moment
from catan_wonders.kit.words import listed
from catan_wonders.model.cards import Cards
from catan_wonders.model.entries import Roll, Settle
from catan_wonders.play.asking import ask, occasion_of
from catan_wonders.play.call import Payout, since_roll
from catan_wonders.play.drafts import Draft
from catan_wonders.play.live import LiveGame
from catan_wonders.play.questions import Question, Ready
from catan_wonders.play.reader import Reader
from catan_wonders.play.refusals import Refused
from catan_wonders.play.turn import carried_on
from catan_wonders.text import page_hints, standing, terms
from catan_wonders.text import questions as say
from catan_wonders.timeline import mapping
from catan_wonders.timeline.game import Game

SAME_NUMBER_TIME = 6  # seconds in which the same number from two people is one roll
_SAME_THROW_TIME = 3  # likewise for the product's dice


class Resumed(NamedTuple):
    draft: Draft
    keeps_answer: bool  # an answer that was picked before the change still means what it meant


def outlook(live: LiveGame, draft: Draft, reader: Reader) -> Question | Ready | Refused:
    """Like `ask`, but a draft that would be refused is not `Ready`. Nothing is written."""
    asked = ask(live.game, draft, reader)
    if isinstance(asked, Question):
        return asked
    outcome = LiveGame(live.game).submit(draft, reader=reader)  # without a file, it refuses what it would write
    return outcome if isinstance(outcome, Refused) and outcome.code != "file" else asked


def filing(live: LiveGame, draft: Draft) -> str:
    """Where a late entry will go, for one that asks no question in which to say so. Empty if it goes at the end."""
    occasion = occasion_of(live.game, draft)[0]
    return say.WILL_BE_FILED(when=occasion.when()) if occasion.cursor and not draft.cursor else ""


def warning(question: Question) -> str:
    """What is against the entry. A question without a legal answer always has one."""
    if question.warning or question.answers:
        return question.warning
    state, player = question.state, question.player
    if question.draft.action in ("steal", "destroy") and question.key == "wonder" and player is not None:
        wanted = [stands.wonder for stands in state.wonders.values() if stands.owner != player]
        if not wanted:
            return page_hints.ONLY_OWN_WONDERS()
        names = listed(terms.wonder_as_object(wonder) for wonder in wanted)
        return standing.NOWHERE(player=state.seats[player].name, wonder=names)
    return page_hints.NO_LEGAL_ANSWER()


def starting_cards(game: Game, player: int) -> Payout | None:
    """What the player's second settlement brings, until the next settlement or the first roll."""
    if game.state.started:
        return None
    call = next((game.rows[index].call for index, one in game.entries_backwards() if isinstance(one.move, Settle)), ())
    own = {note.key: note.blanks for note in call if note.blanks.get("player") == player}
    cards = own["income.cards"]["cards"] if "income.cards" in own else Cards()
    gold = own["income.gold"]["n"] if "income.gold" in own else 0
    return Payout(cards.seen, gold, "", "", "") if cards.size or gold else None


def places_of(ready: Ready) -> Sequence[Place]:
    return [place for entry in ready.entries for place in mapping.places_of(entry.move)]


def resumed(live: LiveGame, draft: Draft, key: str, player: int | None, seen: str) -> Resumed | None:
    """`carried_on`, where only the draft and its question's key and player were kept since the version `seen`."""
    game, added = live.game, live.added_since(seen)
    then = game.state_before(len(game.rows) - len(added or ()))
    going_on = carried_on(game, Question("choice", key, "", draft, then, player), added)
    if going_on is None:
        return None
    if draft.due:
        return Resumed(going_on, added is not None and all(entry.player != draft.player for entry in added))
    if not key:  # it was complete, and what needed no asking then needs none now
        going_on = replace(going_on, waits=draft.waits)
    asked = ask(game, going_on)
    if isinstance(asked, Ready) and any(entry in (added or ()) for entry in asked.entries):
        return None
    return Resumed(going_on, True)


def repeats_a_roll(live: LiveGame, draft: Draft, own_roll: str) -> bool:
    """Whether somebody else has probably just entered this very roll.

    `own_roll` is the version after the asker's own last roll, which they need not be warned of.
    """
    game, since_own = live.game, live.added_since(own_roll)
    if since_own is not None and not any(isinstance(entry.move, Roll) for entry in since_own):
        return False
    for index, entry in since_roll(game, len(game.rows))[-1:]:
        when = moment(game.rows[index].line.time)
        if isinstance(entry.move, Roll) and when:
            age = (datetime.now(UTC) - when.astimezone()).total_seconds()
            if draft.action == "dice":
                return 0 <= age < _SAME_THROW_TIME
            return 0 <= age < SAME_NUMBER_TIME and draft.given("number") == [str(entry.move.number)]
    return False
