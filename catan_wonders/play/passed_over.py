"""A wonder's one-time offer that a later move passed over. It can still be taken up, and is filed where it belongs."""

from collections.abc import Iterator
from typing import NamedTuple

from catan_wonders import referee
from catan_wonders.model import entries as e
from catan_wonders.play.occasions import recent
from catan_wonders.play.pending import pending
from catan_wonders.timeline.game import Game


class PassedOver(NamedTuple):
    action: str
    player: int
    row: int  # the answer belongs before this one
    is_news: bool  # somebody else's move did it, less than a round ago


def passed_over(game: Game) -> Iterator[PassedOver]:
    if game.state.finished:
        return
    for row, entry, rolls in recent(game):
        before = game.state_before(row)
        if not before.offers or before.offers == game.rows[row].state.offers:
            continue
        if isinstance(entry.move, e.Skip) or referee.step_met_by(before, entry):
            continue
        for step in pending(before, None):
            if step.is_once and not referee.RULES[type(entry.move)].correction:
                is_news = entry.player != step.player and rolls < len(before.seats) - 1
                yield PassedOver(step.action, step.player, row, is_news)
