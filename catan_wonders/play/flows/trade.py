"""A trade: the cards given, the partner, the cards got. A card is offered if some legal trade goes on from it."""

from collections.abc import Iterator
from itertools import combinations_with_replacement

from catan_wonders.board.tiles import RESOURCES
from catan_wonders.model import entries as e
from catan_wonders.model.cards import KINDS, NOTHING, Cards, Counts, Hand, only, plus
from catan_wonders.model.state import State
from catan_wonders.play.interview import Interview, Pointless, card_answers, with_cards
from catan_wonders.play.questions import BANK, DONE, UNSEEN, Answer
from catan_wonders.rules import trade as rules
from catan_wonders.text import entries, terms
from catan_wonders.text import questions as say
from catan_wonders.text.sentences import sentences

_ONE_CARD = [Cards.of([name]) for name in (*RESOURCES, UNSEEN)]


def rate_list(state: State, player: int) -> str:
    rates = ", ".join(f"{terms.resource(kind)} {n}:1" for kind, n in enumerate(rules.rates(state, player)))
    return f"{say.RATES(rates=rates)} {sentences(state, rules.wonder_terms(state, player))}".strip()


def trade(ask: Interview) -> None:
    if not ask.state.settings.hands:
        raise Pointless(say.NEEDS_HANDS())
    partners = {BANK: None} | {str(other): other for other in ask.state.players if other != ask.player}
    gives, chosen_partner = ask.cards_given("gives", list(partners))
    if chosen_partner is None:
        _ask_gives(ask, gives, partners)
    partner = partners[str(chosen_partner)]
    gets, done = ask.cards_given("gets", [DONE])
    if done is None:
        _ask_gets(ask, partner, gives, gets)
    ask.enter(e.Trade(partner, gives, gets))


def _ask_gives(ask: Interview, gives: Cards, partners: dict[str, int | None]) -> None:
    def can_go_on(cards: Cards) -> bool:
        if any(_is_possible(ask, other, cards, Cards()) for other in partners.values() if other is not None):
            return True
        hand = ask.known.hands[ask.player]
        lots = _whole_lots(hand, cards.seen, rules.lots(ask.state, ask.player)) if not cards.unseen else ()
        return any(_is_possible(ask, None, Cards(total), Cards()) for total in lots)

    legal, others = card_answers(can_go_on, gives, unseen=True)
    bank = Answer(BANK, entries.BANK())
    for partner in partners.values() if gives.size else ():
        answer = bank if partner is None else ask.player_answer(partner)
        if _is_possible(ask, partner, gives, Cards()):
            legal.append(answer)
        else:
            others.append(answer)
    default, note = bank if gives.size else None, rate_list(ask.state, ask.player)
    raise ask.unanswered("cards", "gives", say.TRADE_GIVES(), legal, others, default=default, chosen=gives, note=note)


def _ask_gets(ask: Interview, partner: int | None, gives: Cards, gets: Cards) -> None:
    legal, others = card_answers(lambda cards: _is_possible(ask, partner, gives, cards), gets, unseen=True)
    done = Answer(DONE, say.DONE()) if gets.size else None
    if done and ask.allows(e.Trade(partner, gives, gets)):
        legal.append(done)
    elif done:
        others.append(done)
    text = say.TRADE_GETS(cards=terms.cards(gives), partner=say.TO_BANK() if partner is None else ask.name(partner))
    note = rate_list(ask.state, ask.player) if partner is None else ""
    raise ask.unanswered("cards", "gets", text, legal, others, default=done, chosen=gets, note=note)


def _is_possible(ask: Interview, partner: int | None, gives: Cards, gets: Cards) -> bool:
    """Whether exactly these cards can be given for at least those."""
    if partner is not None:
        return any(ask.allows(e.Trade(partner, gives, cards)) for cards in ([gets] if gets.size else _ONE_CARD))
    if gives.unseen or gets.unseen:
        return False
    lots = rules.lots(ask.state, ask.player)
    counts = (count for count in range(max(1, gets.size), gives.size // 2 + 1) if rules.splits(gives.seen, count, lots))
    additions = (more for count in counts for more in combinations_with_replacement(RESOURCES, count - gets.size))
    return any(ask.allows(e.Trade(None, gives, with_cards(gets, more))) for more in additions)


def _whole_lots(hand: Hand, wanted: Counts, lots: frozenset[Counts], total: Counts = NOTHING) -> Iterator[Counts]:
    """The sums of lots that hold the wanted cards, and that the hand could pay."""
    short = next((kind for kind in KINDS if total[kind] < wanted[kind]), None)
    if short is None:
        yield total
        return
    for lot in sorted(lots):
        if lot[short] and hand.can_pay(Cards(more := plus(total, lot))):
            yield from _whole_lots(hand, wanted, lots, more)


def trades(state: State, player: int) -> Iterator[e.Move]:
    if not state.settings.hands:
        return
    for other in state.players:
        if other != player:
            yield e.Trade(other, Cards(unseen=1), Cards(unseen=1))
    for lot in rules.lots(state, player):
        yield from (e.Trade(None, Cards(lot), Cards(only(kind))) for kind in KINDS)
