"""What changes to the past mean for one player's cards, until the next roll."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import pairwise

from catan_wonders.kit.words import listed
from catan_wonders.model.state import State
from catan_wonders.notation.writing import Line
from catan_wonders.play.drafts import Cursor, Draft
from catan_wonders.play.proposals import Plan, filed_card_steps
from catan_wonders.play.turn import Due
from catan_wonders.rules import steps
from catan_wonders.text import orders as say
from catan_wonders.text import terms
from catan_wonders.text.rulebook import TALLIES
from catan_wonders.timeline import card_debts
from catan_wonders.timeline.game import Game
from catan_wonders.timeline.gaps import first_gap
from catan_wonders.timeline.replay import Row
from catan_wonders.timeline.revision import CARD_STEPS


@dataclass(frozen=True)
class Settling:
    """The lists have an item for each player: what they get, or give where it is negative."""

    before: State
    after: State
    first: int | None = None  # the first row that a correction has changed
    continues: bool = False  # it answers a step that the one before left open
    filed: Mapping[int, Row] = field(default_factory=dict)  # the discards, draws and picks that it adds, by row
    settled: Sequence[Line] = ()  # the later entries whose other cards are among `cards`
    effects: Mapping[str, list[int]] = field(default_factory=dict)  # such as cloth, by the key in `TALLIES`
    cards: Sequence[card_debts.Balance] = ()
    choices: Sequence[int] = ()


def settling_of(game: Game, plan: Plan, after: State, cards_stand: bool) -> Settling:
    revised, keys = plan.revision, [key for key, tally in TALLIES.items() if not tally.costs_cards]
    return Settling(
        game.state,
        after,
        revised.first,
        plan.correction.continues,
        filed_card_steps(plan),
        [now.line for was, now in revised.replayed if was.call != now.call and isinstance(was.move, CARD_STEPS)],
        {key: card_debts.effects_owed(game, revised, key) for key in keys},
        () if cards_stand else card_debts.balances(game, revised),
        () if cards_stand else [income[-1] for income in card_debts.owed(game, revised)],
    )


def debts_of(changes: Sequence[Settling], state: State, player: int) -> Iterator[str]:
    """Each correction by itself, the latest first: the table may have settled the earlier ones already."""
    starts = [index for index, one in enumerate(changes) if not (index and one.continues)]
    for start, end in reversed(list(pairwise([*starts, len(changes)]))):
        for debt in _debts(changes[start:end], state, player):
            yield debt if end == len(changes) else say.FROM_BEFORE(order=debt)


def _debts(changes: Sequence[Settling], state: State, player: int) -> Iterator[str]:
    """The same that the call names. With counted hands, a card of choice has its own step and order."""
    balances = [one.cards[player] for one in changes if one.cards]
    choices = 0 if state.settings.hands else sum(one.choices[player] for one in changes if one.choices)
    for text, sign in ((say.TAKE_MISSED, 1), (say.GIVE_BACK, -1)):
        cards = terms.tallied(list(map(sum, zip(*balances, strict=True))), sign) if balances else []
        cards += [terms.CHOICES(sign * choices)] if sign * choices > 0 else []
        if cards:
            yield text(cards=listed(cards))
    for key, tally in TALLIES.items():
        count = sum(one.effects[key][player] for one in changes if key in one.effects)
        if count:
            yield tally.order(count) if count > 0 else tally.too_many(-count, player=state.seats[player].name)


def left_open(changes: Sequence[Settling], game: Game) -> list[Due]:
    """The steps that a correction has made due in the past. Whoever corrects is asked for them."""
    firsts = [one.first for one in changes if one.first is not None]
    gap = first_gap(game.rows, min(firsts)) if firsts else None
    if gap is None:
        return []
    owed = steps.due(game.state_before(gap.row))
    return [Due(Draft(step.name, step.player, cursor=Cursor(gap.row), due=True), step.player, True) for step in owed]
