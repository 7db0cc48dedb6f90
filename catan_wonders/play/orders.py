"""All that one player must do with their cards and pieces now.

An order with a step lasts until that step is entered. Nobody enters that they have taken or handed over cards, so
such an order lasts until the next roll, or until that player's own next move.
"""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from catan_wonders import referee
from catan_wonders.kit.words import OR, capitalised, listed
from catan_wonders.model import entries as e
from catan_wonders.model.cards import NOTHING, PRICES, Cards, Counts
from catan_wonders.model.messages import Note
from catan_wonders.model.state import Seven, State, Step
from catan_wonders.play.call import is_done, since_roll
from catan_wonders.play.catalogue import ACTIONS
from catan_wonders.play.live import LiveGame
from catan_wonders.play.settling import debts_of, left_open
from catan_wonders.play.turn import STEP_MOVES, Due, due
from catan_wonders.rules import steps
from catan_wonders.text import orders as say
from catan_wonders.text import terms
from catan_wonders.text.rulebook.features import ORDERS, TALLIES
from catan_wonders.text.sentences import filled, step_words
from catan_wonders.timeline.card_debts import is_recount
from catan_wonders.timeline.game import Game

# For a note: what its player is told, and what its other player is told.
_CARDS_MOVED = {
    "discard.bank": (say.GIVE_BANK,),
    "discard.shared": (say.LAY_OUT,),
    "discard.owner": (say.GIVE, say.TAKE_FROM),
    "monopoly.given": (say.GIVE, say.TAKE_FROM),
    "take.bank": (say.TAKE,),
    "take.shared": (say.TAKE_SHARED,),
    "trade.bank": (say.TRADE_BANK,),
    "trade.players": (say.TRADE, say.TRADE),
    "rob.done": (say.DRAW, say.LET_DRAW),
    "rob.each": (say.DRAW, say.LET_DRAW),
}


class Order(NamedTuple):
    text: str
    cards: Counts = NOTHING  # to take, for a picture
    choices: int = 0
    is_payout: bool = False  # of the last roll


def orders(live: LiveGame, player: int) -> list[Order]:
    """The most pressing first. They name cards that only this player may know. Speak their language."""
    game = live.game
    if game.state.finished or game.state.matching:
        return []
    changes = [one for one in live.settling if one.after.seats == game.state.seats]
    settling = list(map(Order, debts_of(changes, game.state, player)))
    filed = {index for one in changes for index, row in one.filed.items() if row in game.rows[index : index + 1]}
    rows = sorted({*_open_rows(game, player), *filed}, reverse=True)
    settled = [line for one in changes for line in one.settled]
    past = [order for row in rows if game.rows[row].line not in settled for order in orders_of_row(game, row, player)]
    if settling:
        past = [order for order in past if not order.is_payout]  # the corrected payout would be taken twice
    steps_due = [*left_open(changes, game), *due(game)]
    own_steps = [step for step in steps_due if step.player == player and step.is_asked_for]
    if any(order.choices for order in past):  # the order that brings the choice says it all
        own_steps = [step for step in own_steps if step.draft.action != "take"]
    waiting = [Order(_step_words(game, step)) for step in own_steps]
    is_recounted = any(one.before.hands[player : player + 1] != one.after.hands[player : player + 1] for one in changes)
    is_recounted |= any(is_recount(game.rows[row].line.entry, player) for row in rows)
    recount = [_recounted(game.state, player)] if is_recounted and game.state.settings.hands else []
    return [*settling, *waiting, *_awaited(game, steps_due, player), *past, *recount]


def step_title(game: Game, step: Due) -> str:
    """What is due, as it follows a player's name."""
    found = _step_of(game, step)
    return step_words(found) if found else ACTIONS[step.draft.action].name()


def _step_of(game: Game, step: Due) -> Step | None:
    return steps.find(_state_at(game, step), step.player, (step.draft.action,))


def _state_at(game: Game, step: Due) -> State:
    return game.state_before(step.draft.cursor.row) if step.draft.cursor else game.state


def _step_words(game: Game, due: Due) -> str:
    state, step = _state_at(game, due), _step_of(game, due)
    if step and step.name == "discard":
        return _discarding(state, step.player, terms.CARDS(step.amount or 0))
    if step and step.each:
        return _drawing_each(state, steps.victims(state, step).items())
    return capitalised(step_title(game, due))


def _awaited(game: Game, steps_due: list[Due], player: int) -> Iterator[Order]:
    """What somebody else's step will ask of this player."""
    for other in steps_due:
        state, step = _state_at(game, other), _step_of(game, other)
        if step and step.each and (count := steps.victims(state, step).get(player)):
            yield Order(say.LET_DRAW(other=state.seats[step.player].name, cards=terms.CARDS(count)))
        elif step and step.name == "over" and step.player != player:
            yield Order(say.WAIT_IF_OVER())


def _open_rows(game: Game, player: int) -> Iterator[int]:
    """The latest first."""
    for row, entry in since_roll(game, len(game.rows)):
        yield row
        is_a_move = not (referee.RULES[type(entry.move)].correction or isinstance(entry.move, STEP_MOVES))
        if entry.player == player and is_a_move and not referee.step_met_by(game.state_before(row), entry):
            return


def orders_of_row(game: Game, row: int, player: int) -> Iterator[Order]:
    before, (line, state, call) = game.state_before(row), game.rows[row]
    assert line.entry
    move, is_own = line.entry.move, line.entry.player == player
    if isinstance(move, e.Roll) and state.last_roll:
        choices = state.last_roll.choices[player]
        if state.settings.hands and not steps.find(game.state, player, ("take",)):
            choices = 0  # they have been chosen
        own = [one for one in state.last_roll.effects if one.blanks["player"] == player and one.key in TALLIES]
        tallied = [(TALLIES[effect.key], effect.blanks["n"]) for effect in own]
        # A loss comes first, or it could cost a card that has just been taken.
        yield from (Order(tally.order(n)) for tally, n in tallied if tally.costs_cards)
        yield from _taking(Cards(state.last_roll.paid[player]), choices, is_payout=True)
        yield from (Order(tally.order(n)) for tally, n in tallied if not tally.costs_cards)
    is_seven = state.last_roll and state.last_roll.number == 7
    if is_seven and isinstance(move, e.Roll | e.Over) and not state.settings.hands:
        yield from _after_an_uncounted_seven(state, player)
    for note in call:
        if not is_done(game.state, note):
            yield from _of_note(game.state, line.entry, note, player)
    if state.settings.hands and is_own:
        yield from _of_own_move(before, state, move, player)


def _taking(cards: Cards, choices: int = 0, is_payout: bool = False) -> Iterator[Order]:
    taken = [terms.cards(cards)] if cards.size else []
    taken += [terms.CHOICES(choices)] if choices else []
    if taken:
        yield Order(say.TAKE(cards=listed(taken)), cards.seen, choices, is_payout)


def _discarding(state: State, player: int, cards: str) -> str:
    seven = state.last_seven or Seven("bank")
    if seven.to == "owner" and seven.owner is not None:
        return say.GIVE(other=state.seats[seven.owner].name, cards=cards)
    return say.LAY_OUT(cards=cards) if seven.to == "others" else say.DISCARD(cards=cards)


def _after_an_uncounted_seven(state: State, player: int) -> Iterator[Order]:
    seven = state.last_seven
    if seven is None or seven.to is None:
        return
    if seven.over is None:
        yield Order(say.IF_OVER())
    elif player in seven.over:
        yield Order(_discarding(state, player, say.HALF()))
    elif player in seven.order:
        yield Order(say.PICK(n=seven.order.index(player) + 1))
    elif seven.to == "owner" and player == seven.owner:
        yield Order(say.COLLECT(players=listed(state.seats[other].name for other in seven.over)))


def _drawing_each(state: State, dues: Iterable[tuple[int, int]]) -> str:
    return say.DRAW_EACH(dues=listed(say.DUE_FROM(n=n, other=state.seats[other].name) for other, n in dues))


def _of_note(now: State, entry: e.Entry, note: Note, player: int) -> Iterator[Order]:
    key, blanks = note
    if key == "income.cards" and blanks["player"] == player:
        yield from _taking(blanks["cards"])
    elif text := _cards_moved(now, entry, note, player) or _only_announced(now, note, player):
        yield Order(text)


def _cards_moved(now: State, entry: e.Entry, note: Note, player: int) -> str:
    """For the entries that move counted cards."""
    key, blanks = note
    first, second = blanks.get("player"), blanks.get("other")
    if key == "monopoly.given":
        first, second = second, entry.player
    if player not in (first, second):
        return ""
    partner = second if player == first else first
    words = {name: terms.cards(blanks[name]) for name in ("cards", "gets") if isinstance(blanks.get(name), Cards)}
    words["other"] = "" if partner is None else now.seats[partner].name
    if isinstance(entry.move, e.Rob) and key in ("rob.done", "rob.each"):
        if (named := entry.move.cards) and any(named.seen):  # so it has been drawn already
            return (say.DREW if player == first else say.WAS_DRAWN)(cards=terms.cards(named), other=words["other"])
        words["cards"] = terms.CARDS(blanks["n"])
    if key == "trade.players" and player == second:
        words["cards"], words["gets"] = words["gets"], words["cards"]
    texts = _CARDS_MOVED.get(key)
    return texts[player != first](**words) if texts else ""


def _only_announced(now: State, note: Note, player: int) -> str:
    """For what has no step, because cards or routes are not counted."""
    key, blanks = note
    actor = blanks.get("player")
    is_own, name = actor == player, "" if actor is None else now.seats[actor].name
    if key in ORDERS:
        told = dict(zip((actor, blanks.get("other")), ORDERS[key], strict=False))
        return filled(told[player], now, note) if player in told else ""
    if key.startswith("lighthouse.offer") and not now.settings.routes:
        return say.LAY_LINE() if is_own else ""
    if now.settings.hands:
        return ""
    match key:
        case "rob.among" if is_own:
            return say.DRAW(cards=terms.CARDS(1), other=listed((now.seats[p].name for p in blanks["either"]), OR))
        case "rob.among" if blanks["either"] == [player]:
            return say.LET_DRAW(other=name, cards=terms.CARDS(1))
        case "rob.among" if player in blanks["either"]:
            return say.MAY_BE_DRAWN(other=name)
        case "rob.any_ship" if is_own:
            return say.DRAW_AT_SHIP()
        case "oracle.draws" if is_own:
            return _drawing_each(now, blanks["dues"])
        case "oracle.draws":
            return say.LET_DRAW(other=name, cards=terms.CARDS(dict(blanks["dues"])[player]))
        case "monopoly.played" | "monopoly.played_unnamed" if is_own:
            return say.TAKE_ALL()
        case "monopoly.played":
            return say.GIVE_ALL(other=name, resource=terms.resource(blanks["resource"]))
        case "monopoly.played_unnamed":
            return say.GIVE_ALL_NAMED(other=name)
        case "income.gold" if is_own:
            return say.TAKE(cards=terms.CHOICES(blanks["n"]))
        case "plenty.played" if is_own:
            return say.TAKE(cards=terms.CHOICES(2))
    return ""


def _of_own_move(before: State, after: State, move: e.Move, player: int) -> Iterator[Order]:
    if (price := _price(move)) and after.hands[player].size < before.hands[player].size:
        yield Order(say.PAY(cards=terms.cards(price)))


def _price(move: e.Move) -> Cards | None:
    bought = {e.Settle: "settlement", e.Upgrade: "city", e.Buy: "card", e.Erect: "wonder"}
    return PRICES.get(move.piece if isinstance(move, e.Lay) else bought.get(type(move), ""))


def _recounted(state: State, player: int) -> Order:
    hand = state.hands[player]
    return Order(say.RECOUNTED(cards=terms.cards(hand.known) if hand.size else say.NO_CARDS()))
