"""What changes to the past mean for one player's cards, until the next roll."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field

from catan_wonders.kit.words import listed
from catan_wonders.model.state import State
from catan_wonders.text import orders as say
from catan_wonders.text import terms
from catan_wonders.text.rulebook import TALLIES
from catan_wonders.timeline import card_debts
from catan_wonders.timeline.game import Game
from catan_wonders.timeline.replay import Row
from catan_wonders.timeline.revision import Revision


@dataclass(frozen=True)
class Settling:
    """The lists have an item for each player: what they get, or give where it is negative."""

    before: State
    after: State
    filed: Mapping[int, Row] = field(default_factory=dict)  # the discards, draws and picks that it adds, by row
    effects: Mapping[str, list[int]] = field(default_factory=dict)  # such as cloth, by the key in `TALLIES`
    cards: Sequence[card_debts.Balance] = ()  # none if the cards stand
    choices: Sequence[int] = ()


def settling_of(game: Game, revised: Revision, after: State, filed: Mapping[int, Row], cards_stand: bool) -> Settling:
    keys = [key for key, tally in TALLIES.items() if not tally.costs_cards]
    effects = {key: card_debts.effects_owed(game, revised, key) for key in keys}
    if cards_stand:
        return Settling(game.state, after, filed, effects)
    choices = [income[-1] for income in card_debts.owed(game, revised)]
    return Settling(game.state, after, filed, effects, card_debts.balances(game, revised), choices)


def debts_of(changes: Sequence[Settling], state: State, player: int) -> Iterator[str]:
    """The same that the call names. With counted hands, a card of choice has its own step and order."""
    balances = [one.cards[player] for one in changes if one.cards]
    choices = sum(one.choices[player] for one in changes if one.choices)
    choices = min(0, choices) if state.settings.hands else choices
    for text, sign in ((say.TAKE_MISSED, 1), (say.GIVE_BACK, -1)):
        cards = terms.tallied(list(map(sum, zip(*balances, strict=True))), sign) if balances else []
        cards += [terms.CHOICES(sign * choices)] if sign * choices > 0 else []
        if cards:
            yield text(cards=listed(cards))
    for key, tally in TALLIES.items():
        count = sum(one.effects[key][player] for one in changes if key in one.effects)
        if count:
            yield tally.order(count) if count > 0 else tally.too_many(-count, player=state.seats[player].name)
