"""`catan-wonders check --advise`."""

from collections.abc import Iterator, Sequence

from catan_wonders.insight.advisor import Advice, advice
from catan_wonders.insight.attacks import attacks
from catan_wonders.insight.moves import best_moves
from catan_wonders.kit.console import print_json
from catan_wonders.kit.errors import printable
from catan_wonders.model.state import State
from catan_wonders.model.wonder import Wonder
from catan_wonders.report import advice_words as words
from catan_wonders.report import move_words
from catan_wonders.report.advice_json import advice_model
from catan_wonders.text import advice as say
from catan_wonders.text.rulebook import WONDERS


def advise(state: State, players: Sequence[int], wonders: Sequence[Wonder], as_json: bool) -> int:
    advices = [advice(state, player, wonders) for player in players]
    if as_json:
        found = [attack for attack in attacks(state) if attack.wonder in wonders]
        print_json(advice_model(state, advices, found).model_dump())
    elif state.finished:
        print(move_words.in_place_of_moves(state))
    else:
        print(*map(printable, _lines(state, advices, in_full=len(wonders) == 1)), sep="\n")
    return 0


def _lines(state: State, advices: list[Advice], in_full: bool) -> Iterator[str]:
    for one in advices:
        yield say.FOR_PLAYER(player=state.seats[one.player].name)
        yield from (line and f"  {line}" for line in (_every_site if in_full else _for_player)(state, one))
        yield ""
    yield say.THREATS()
    for line in filter(None, [move_words.race(state), *words.dangers(state, [one.player for one in advices])]):
        yield f"  {line}"
    yield ""
    yield from words.assumptions(state, advices) if in_full else [move_words.method(state)]


def _for_player(state: State, one: Advice) -> Iterator[str]:
    moves = best_moves(state, one.player)
    yield from (f"{rank}. {move_words.reason(state, move)}" for rank, move in enumerate(moves, 1))
    if not moves:
        yield move_words.in_place_of_moves(state)
    yield ""
    yield words.means(one.means) if state.settings.wonders else say.WONDERS_OFF()
    for prospect in one.prospects:
        cells = filter(None, words.summary(state, one.player, prospect))
        yield f"{WONDERS[prospect.wonder.id].short()}: {'; '.join(cells)}"


def _every_site(state: State, one: Advice) -> Iterator[str]:
    yield words.means(one.means) if state.settings.wonders else say.WONDERS_OFF()
    for prospect in one.prospects:
        yield f"{WONDERS[prospect.wonder.id].name()} ({words.heading(state, one.player, prospect)})"
        for place, worth in words.details(state, one.player, prospect):
            yield f"  {place}: {worth}" if place else f"  {worth}"
