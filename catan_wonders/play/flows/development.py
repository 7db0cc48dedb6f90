"""Development cards."""

from collections.abc import Iterator
from itertools import combinations_with_replacement

from catan_wonders.board.tiles import RESOURCES
from catan_wonders.model import entries as e
from catan_wonders.model.cards import Cards
from catan_wonders.model.state import State
from catan_wonders.play.flows.seven import bank_has, counted_cards
from catan_wonders.play.interview import Interview, good_answers, legal_and_others, number_answers
from catan_wonders.play.questions import Answer
from catan_wonders.rules import bank, development
from catan_wonders.text import questions as say
from catan_wonders.text import terms

_PROGRESS_CARDS = ("roads", "plenty", "monopoly")
_PLENTY = 2


def knight(ask: Interview) -> None:
    """While the table is matched, it sets the number of knights that lie face up."""
    if ask.state.matching:
        counts = range(development.LARGE_DECK["knight"] + 1)
        legal = [count for count in counts if ask.allows(e.SetKnights(count))]
        others = number_answers(count for count in counts if count not in legal)
        ask.enter(e.SetKnights(ask.number("knights", say.HOW_MANY_KNIGHTS(), legal, others=others, always=True)))
    else:
        ask.enter(e.Knight())


def knights(state: State, player: int) -> list[e.Move]:
    return [e.SetKnights(0) if state.matching else e.Knight()]


def progress_card(ask: Interview) -> None:
    answers = [Answer(kind, terms.DEVELOPMENT_CARDS[kind]()) for kind in _PROGRESS_CARDS]
    legal, others = legal_and_others(answers, lambda answer: ask.allows(_example(ask.state, ask.player, answer.id)))
    kind = ask.choose("choice", "card", say.WHICH_CARD(), legal, always=True, others=others)
    if kind == "roads":
        ask.enter(e.RoadBuilding())
    elif kind == "plenty":
        _plenty(ask)
    else:
        _monopoly(ask)


def progress_cards(state: State, player: int) -> Iterator[e.Move]:
    return (_example(state, player, kind) for kind in _PROGRESS_CARDS)


def _example(state: State, player: int, kind: str) -> e.Move:
    """A way to play the card that is legal if any is."""
    if kind == "roads":
        return e.RoadBuilding()
    if kind == "monopoly":
        return e.Monopoly(0, tuple((p, hand.least[0]) for p, hand in enumerate(state.hands) if p != player))
    pairs = map(Cards.of, combinations_with_replacement(RESOURCES, _plenty_size(state)))
    return e.Plenty(next((cards for cards in pairs if not any(bank.check_stock(state, cards))), Cards()))


def _plenty_size(state: State) -> int:
    return min(_PLENTY, bank.stock_size(state)) if state.settings.hands else 0


def _plenty(ask: Interview) -> None:
    ask.enter(e.Plenty(counted_cards(ask, say.PLENTY(), _plenty_size(ask.state), lambda cards: bank_has(ask, cards))))


def _monopoly(ask: Interview) -> None:
    """Asks each player of whom the count cannot tell. A phone asks all, lest the questions betray a hand."""
    resource = RESOURCES.index(ask.choose("choice", "resource", say.MONOPOLY(), good_answers(RESOURCES)))
    hands = (ask.state if ask.reader.is_watched else ask.known).hands
    amounts = []
    for other in ask.state.round_from(ask.player)[1:]:
        hand = hands[other]
        least, most = hand.least[resource], hand.most[resource]
        if least != most:
            text = say.HANDS_OVER(resource=terms.resource(resource))
            refused = number_answers(n for n in range(hand.size + 1) if not least <= n <= most)
            amount = ask.number(f"amount {other}", text, range(least, most + 1), others=refused, player=other)
            amounts.append((other, amount))
    ask.enter(e.Monopoly(resource, tuple(amounts)))
