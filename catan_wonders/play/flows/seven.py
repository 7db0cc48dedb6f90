"""What a roll or a knight leaves to do: discards, cards of choice, the robber, the pirate, and drawing a card."""

from collections.abc import Callable

from catan_wonders.board.places import Hex
from catan_wonders.board.tiles import RESOURCES
from catan_wonders.model import entries as e
from catan_wonders.model.cards import Cards
from catan_wonders.model.state import State, Step
from catan_wonders.play.flows.pieces import legal_places
from catan_wonders.play.interview import Interview, Pointless, card_answers, not_an_answer
from catan_wonders.play.pending import is_legal_place
from catan_wonders.play.questions import DONE, NONE, SWITCH, Answer
from catan_wonders.play.share_out import pool_as_shown
from catan_wonders.rules import bank, features, steps
from catan_wonders.rules.robber import may_move_pirate
from catan_wonders.text import entries, terms
from catan_wonders.text import questions as say

SUMMONS = (e.Knight, e.MoveRobber, e.MovePirate)  # after one of these the robber is no longer to be put right


def _step(ask: Interview, name: str) -> Step:
    step = steps.find(ask.state, ask.player, (name,))
    if step is None:
        raise Pointless(say.NO_LONGER_DUE())
    return step


def over(ask: Interview) -> None:
    """Naming a player a second time takes them off the list."""
    given, ids = ask.given("over"), [str(player) for player in ask.state.players]
    for word in given:
        if word not in (*ids, DONE):
            raise not_an_answer(word)
    named = tuple(player for player in ask.state.players if given.count(str(player)) % 2)
    if DONE not in given:
        players = [ask.player_answer(player, "✓" if player in named else "") for player in ask.state.players]
        done = Answer(DONE, say.DONE() if named else terms.NOBODY())
        raise ask.unanswered("player", "over", say.WHO_IS_OVER(), [*players, done], default=done)
    ask.enter(e.Over(named))


def counted_cards(
    ask: Interview, text: str, count: int, is_legal: Callable[[Cards], bool], unseen: bool = False
) -> Cards:
    """The last card answers it. If cards may be unseen, one answer stands for all that are still missing."""
    chosen, closing = ask.cards_given("cards", [DONE])
    if chosen.size >= count:
        return chosen
    if closing:
        return chosen._replace(unseen=chosen.unseen + count - chosen.size) if unseen else chosen
    legal, others = card_answers(is_legal, chosen, unseen)
    rest = Answer(DONE, say.REST_UNSEEN()) if unseen else None
    if rest and ask.reader.seat == ask.player:  # whoever holds the cards knows them
        others, rest = [*others, rest], None
    raise ask.unanswered("cards", "cards", text, [*legal, *filter(None, [rest])], others, default=rest, chosen=chosen)


def bank_has(ask: Interview, cards: Cards) -> bool:
    return not any(bank.check_stock(ask.state, cards))


def discard(ask: Interview) -> None:
    count = _step(ask, "discard").amount or 0
    hand = ask.known.hands[ask.player]
    ask.enter(e.Discard(counted_cards(ask, say.DISCARD(cards=terms.CARDS(count)), count, hand.can_pay, unseen=True)))


def take(ask: Interview) -> None:
    step, pool = _step(ask, "take"), pool_as_shown(ask.game, ask.row, ask.entries)
    count = step.amount or 0
    if not step.from_pool:
        cards = counted_cards(ask, say.TAKE(cards=terms.CARDS(count)), count, lambda cards: bank_has(ask, cards))
    elif pool.size in pool.least and not (ask.draft.waits or ask.given("cards")):  # only one kind is left
        cards = Cards.of([RESOURCES[pool.least.index(pool.size)]])
    else:
        cards = counted_cards(ask, say.PICK_FROM(cards=terms.cards(pool.known)), count, pool.can_pay, unseen=True)
    ask.enter(e.Take(cards))


def has_figures(state: State) -> bool:
    """Whether there is a robber, a pirate or a fleet to put right."""
    return state.pirate is not None or not features.commander(state)


def robber(ask: Interview) -> None:
    """The robber or the pirate. Where the rules call for neither, it is a correction."""
    state, player = ask.state, ask.player
    step = steps.find(state, player, ("robber", "pirate"))
    only_pirate = step is not None and step.name == "pirate"

    def move_to(hex: Hex | None) -> e.Move:
        return e.MovePirate(hex) if hex is None or hex in state.board.seas else e.MoveRobber(hex)

    is_fleet = features.commander(state) is not None
    has_pirate = may_move_pirate(state, player) if step else state.settings.pirate
    land = [] if only_pirate or is_fleet else legal_places(state, player, sorted(state.board.land), move_to)
    sea = legal_places(state, player, state.board.seas, move_to) if has_pirate else []
    may_leave = has_pirate and state.pirate is not None and is_legal_place(state, e.Entry(player, move_to(None)))
    is_pirate = bool(sea or may_leave) and (not land or ask.given("figure") == ["pirate"])
    extras = [Answer(NONE, say.ONTO_FRAME())] if is_pirate and may_leave else []
    if land and (sea or may_leave):
        other, label = ("robber", say.ROBBER) if is_pirate else ("pirate", say.PIRATE)
        extras.append(Answer(SWITCH, say.INSTEAD(piece=label()), leads_to=ask.instead("figure", other)))
    text = say.PIRATE_TO if is_pirate else say.ROBBER_TO
    if is_fleet:
        text = say.FLEET_TO
    hex = None
    if ask.given("hex") != [NONE]:
        offered = sea if is_pirate else land
        question = say.MOVE_PIRATE() if only_pirate and ask.pending else text()
        hex = ask.place("hex", question, state.board.hexes, lambda: offered, extras=lambda: extras)
    is_correction = step is None and not state.matching
    ask.enter(move_to(hex), forced=is_correction and is_legal_place(state, e.Entry(player, move_to(hex))))


def _other_than_a_card(ask: Interview, has_cards: bool) -> e.Move | None:
    """What a scenario lets the pirate take in place of a card, if the table chooses that."""
    kinds = [kind for feature in features.in_play(ask.state) for kind in feature.moves if "rob" in kind.meets]
    legal = [move for kind in kinds for move in kind.options(ask.state, ask.player) if ask.allows(move)]
    moves: dict[str, e.Move] = {" ".join([move.id(), *map(str, move.values)]): move for move in legal}
    answers = [Answer(id, entries.brief(ask.state, move)) for id, move in moves.items()]
    if not ask.state.settings.hands:
        moves["card"] = e.Skip("rob")
        answers.append(Answer("card", say.A_CARD_OR_NOTHING()))
    elif has_cards:
        answers.append(Answer("card", say.A_CARD()))
    return moves.get(ask.choose("choice", "what", say.WHAT_IS_TAKEN(), answers))


def rob(ask: Interview) -> None:
    """The victim ends it. Cards named before the victim were seen."""
    step = _step(ask, "rob")
    dues = steps.victims(ask.state, step)
    if step.richer and (move := _other_than_a_card(ask, bool(dues))):
        ask.enter(move)
        return
    chosen, closing = ask.cards_given("cards", [DONE, *map(str, ask.state.players)])

    def drawn_from(victim: int, seen: Cards) -> e.Move:
        # Where a seen card is named and more are due, the rest stays on offer.
        return e.Rob(victim, seen if seen.size else None)

    if closing == DONE:
        for victim in dues:
            ask.enter(e.Rob(victim))
    elif closing:
        ask.enter(drawn_from(int(closing), chosen))
    elif len(dues) == 1 and step in ask.state.owed and not chosen.size and not ask.draft.waits:
        ask.enter(e.Rob(next(iter(dues))))
    else:
        victims = [
            ask.player_answer(victim, terms.CARDS(count) if step.each else "")
            for victim, count in dues.items()
            if ask.allows(drawn_from(victim, chosen))
        ]
        cards, others = card_answers(lambda seen: any(ask.allows(drawn_from(v, seen)) for v in dues), chosen, True)
        others += [ask.player_answer(victim) for victim in dues if all(victim != found.player for found in victims)]
        default = victims[0] if len(victims) == 1 else None
        if step.each and not chosen.size and len(victims) > 1:
            default = Answer(DONE, say.ROB_ALL())
            victims.append(default)
        more = {"default": default, "chosen": chosen, "note": say.IF_SEEN()}
        raise ask.unanswered("cards", "cards", say.ROB_WHOM(), [*victims, *cards], others, **more)
