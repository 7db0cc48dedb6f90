"""`catan-wonders check --advise`."""

from collections.abc import Iterator, Sequence

from catan_wonders.insight.advisor import Advice, advice
from catan_wonders.insight.attacks import Attack, attacks
from catan_wonders.kit.console import print_json
from catan_wonders.kit.errors import printable
from catan_wonders.model.state import State
from catan_wonders.model.wonder import Wonder
from catan_wonders.report import advice_words as words
from catan_wonders.report.advice_json import advice_model
from catan_wonders.text import advice as say
from catan_wonders.text.rulebook import WONDERS


def advise(state: State, players: Sequence[int], wonders: Sequence[Wonder], as_json: bool) -> int:
    advices = [advice(state, player, wonders) for player in players]
    found = [attack for attack in attacks(state) if attack.wonder in wonders]
    if as_json:
        print_json(advice_model(state, advices, found).model_dump())
    else:
        watched = any(wonder.id in state.wonders for wonder in wonders)
        print(*map(printable, _lines(state, advices, found, watched)), sep="\n")
    return 0


def _for_player(state: State, one: Advice) -> Iterator[str]:
    yield say.FOR_PLAYER(player=state.seats[one.player].name)
    if not state.settings.wonders:
        yield f"  {say.WONDERS_OFF()}"
        return
    picks = words.picks(state, one)
    for rank, pick in enumerate(picks, 1):
        yield f"  {rank}. {WONDERS[pick.wonder.id].short()}, {pick.place}: {pick.reason}"
    if not picks and len(one.prospects) == len(WONDERS):
        yield f"  {say.NO_CHOICES()}"
    yield f"  {words.means(one.means)}"
    yield ""
    for prospect in one.prospects:
        yield f"  {WONDERS[prospect.wonder.id].name()} ({words.heading(state, one.player, prospect)})"
        for place, worth in words.details(state, one.player, prospect):
            yield f"    {place}: {worth}" if place else f"    {worth}"


def _lines(state: State, advices: list[Advice], found: list[Attack], watched: bool) -> Iterator[str]:
    for one in advices:
        yield from _for_player(state, one)
        yield ""
    wins = words.wins(state, [one.player for one in advices])
    yield say.THREATS()
    for line in (*wins, *words.raids(state, found), *words.all_clear(state, bool(wins), watched and not found)):
        yield f"  {line}"
    yield ""
    yield say.ASSUMPTIONS()
    for line in words.assumptions(state, advices):
        yield f"  {line}"
