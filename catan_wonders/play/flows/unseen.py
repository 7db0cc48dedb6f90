"""Whoever knows a card can name it: in an entry that has it as unseen, or by correcting their hand."""

import dataclasses

from catan_wonders.board.tiles import RESOURCES
from catan_wonders.model import entries as e
from catan_wonders.model.cards import Cards, plus
from catan_wonders.model.state import State
from catan_wonders.play import occasions
from catan_wonders.play.drafts import Cursor, Draft
from catan_wonders.play.interview import Correction, Interview, Pointless, card_answers, not_an_answer
from catan_wonders.play.questions import DONE, FEWER, MORE, UNSEEN, Answer
from catan_wonders.text import questions as say
from catan_wonders.text import terms
from catan_wonders.text.rulebook import TALLIES
from catan_wonders.timeline.card_debts import is_recount
from catan_wonders.timeline.game import Game
from catan_wonders.timeline.revision import replacement

FORGET = "forget"  # an answer that makes all cards of the hand unseen
_WITHOUT = {f"without {name}": name for name in RESOURCES}


def unnamed(game: Game, player: int) -> list[tuple[Draft, str]]:
    """The ways in which the player can make their hand exact again, the latest first, each with its question."""
    hand = game.state.hands[player]
    if not game.state.settings.hands or game.state.finished:
        return []
    found = []
    for row, entry, rolls in occasions.recent(game):
        is_loss = isinstance(entry.move, e.Roll) and _has_lost_cards(game.rows[row].state, player)
        if is_recount(entry, player) or is_loss:  # no card from before would make the hand exact
            break
        is_of_use = hand.least != hand.most or not rolls  # at first it may still help the other player
        if is_of_use and _cards_in(game, row, player).unseen:
            question = _question(game, row, player)
            draft = Draft("name", player, cursor=Cursor(row, replaces=True))
            found.append((draft, f"{question} ({say.ROLLS_AGO(rolls)})" if rolls else question))
    if not found and hand.least != hand.most:
        return [(Draft("hand", player), say.NAME_HAND())]
    return found


def _has_lost_cards(state: State, player: int) -> bool:
    """To a scenario's feature, with the last roll. No entry names those."""
    losses = (key for key, tally in TALLIES.items() if tally.costs_cards)
    return any(state.last_roll and player in state.last_roll.amounts(key) for key in losses)


def _cards_in(game: Game, row: int, player: int) -> Cards:
    """The cards of that entry, if the player has seen them."""
    entry, before = game.rows[row].line.entry, game.state_before(row)
    match entry:
        case e.Entry(thief, e.Rob(victim, cards)) if player in (thief, victim):
            return cards or Cards(unseen=before.hands[victim].size - game.rows[row].state.hands[victim].size)
        case e.Entry(owner, e.Discard(cards) | e.Take(cards)) if owner == player:
            return cards
    return Cards()


def _question(game: Game, row: int, player: int) -> str:
    seats = game.state.seats
    match game.rows[row].line.entry:
        case e.Entry(thief, e.Rob(victim)) if thief == player:
            return say.NAME_DRAWN(other=seats[victim].name)
        case e.Entry(thief, e.Rob()):
            return say.NAME_LOST(other=seats[thief].name)
        case e.Entry(_, e.Discard()):
            return say.NAME_DISCARDED()
    return say.NAME_TAKEN()


def name(ask: Interview) -> None:
    old, player = ask.replaced, ask.player
    known = _cards_in(ask.game, ask.row, player) if old else Cards()
    if old is None or not known.unseen:
        raise Pointless(say.NO_LONGER_DUE())
    chosen, _ = ask.cards_given("cards")
    if chosen.size < known.unseen:
        hands = ask.known.hands
        giver = old.move.victim if isinstance(old.move, e.Rob) else player

        def is_possible(cards: Cards) -> bool:
            return isinstance(old.move, e.Take) or hands[giver].can_pay(Cards(plus(known.seen, cards.seen)))

        legal, others = card_answers(is_possible, chosen, unseen=False)
        note = say.STAYS_PRIVATE() if isinstance(old.move, e.Rob) else ""
        text = _question(ask.game, ask.row, player)
        raise ask.unanswered("cards", "cards", text, legal, others, chosen=chosen, note=note)
    assert isinstance(old.move, e.Rob | e.Discard | e.Take)
    named = Cards(plus(known.seen, chosen.seen), chosen.unseen)
    ask.enter(dataclasses.replace(old.move, cards=named), old.player, old.forced)
    ask.summary = say.IT_WAS(cards=terms.cards(chosen))
    ask.correction = Correction([replacement(ask.game, ask.row, ask.entries[0])], filed=str, is_quiet=True)


def hand(ask: Interview) -> None:
    """It starts from what the reader may know of the hand."""
    if not ask.state.settings.hands:
        raise Pointless(say.NEEDS_HANDS())
    start = ask.known.hands[ask.player]
    size, named = start.size, [name for name, count in zip(RESOURCES, start.least, strict=True) for _ in range(count)]
    given = ask.given("hand")
    for word in given:
        if word == MORE:
            size += 1
        elif word == FEWER:
            size = max(0, size - 1)
            del named[size:]
        elif _WITHOUT.get(word) in named:
            named.remove(_WITHOUT[word])
            size -= 1
        elif word == FORGET:
            named = []
        elif word in (*RESOURCES, UNSEEN):
            named.append(word)
            size = max(size, len(named))
        elif word != DONE:
            raise not_an_answer(word)
    cards = Cards.of([*named, *[UNSEEN] * (size - len(named))])
    if DONE not in given:
        done = Answer(DONE, say.DONE())
        changes = [Answer(MORE, say.ONE_MORE()), Answer(FEWER, say.ONE_FEWER())]
        if ask.reader.sees(ask.player):
            held = ((id, name) for id, name in _WITHOUT.items() if name in named)
            changes = [Answer(id, say.WITHOUT(resource=terms.GOODS[name]())) for id, name in held]
            changes += [Answer(FEWER, say.ONE_FEWER())] if size > len(named) else []
        answers = [*card_answers(bool, cards, True)[0], *changes, done]
        raise ask.unanswered("cards", "hand", say.HAND(), answers, default=done, chosen=cards)
    ask.enter(e.SetHand(cards))
