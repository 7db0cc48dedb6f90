"""What a wonder is worth on one site, in sentences and as a cell of the overview."""

from collections.abc import Iterator

from catan_wonders.insight.worth import Line, Rate, Worth
from catan_wonders.kit.words import listed
from catan_wonders.model.state import State
from catan_wonders.model.wonder import Wonder
from catan_wonders.text import advice as say
from catan_wonders.text import terms
from catan_wonders.text.statistics import number


def in_full(state: State, wonder: Wonder, site: Worth, owned: bool) -> str:
    said = [*_benefits(state, wonder, site, owned), *_particulars(state, wonder, site)]
    if site.asleep:
        said.append(say.ASLEEP())
    return " ".join(said)


def in_brief(state: State, wonder: Wonder, site: Worth) -> str:
    """The main reason to build it there."""
    benefit = _benefits(state, wonder, site, owned=False)[0]
    if site.points > wonder.points:
        return f"{benefit} {say.TAKES_ROUTE()}"
    if wonder.points > 1 and _measured(state, wonder, site):
        return f"{say.GIVES_POINTS(points=terms.POINTS(wonder.points))} {benefit}"
    return benefit


def as_cell(state: State, wonder: Wonder, site: Worth) -> str:
    if site.a_round:
        return say.CELL_A_ROUND(n=_marked(_cards(site.a_round), bool(site.protects or wonder.directs_discards)))
    if site.frees:
        return say.CELL_TRAPS()
    if site.drawn:
        return (say.CELL_DRAWS if state.settings.hands else say.CELL_DRAWS_AT_MOST)(cards=terms.CARDS(site.drawn))
    if site.rates:
        cards, resource, _ = site.rates[0]
        if resource is None:
            return say.CELL_ANY_CARDS(n=cards)
        return say.CELL_WITH_OTHERS(resource=terms.resource(resource), n=cards - 1)
    if site.line and site.line.ships > 0:
        return _marked(say.CELL_SHIPS(site.line.ships), site.line.route is None)
    return say.CELL_POINTS_ONLY()


def _cards(count: float) -> str:
    return number(count, 2)


def _marked(figure: str, is_estimate: bool) -> str:
    return f"≈{figure}" if is_estimate else figure


def _benefits(state: State, wonder: Wonder, site: Worth, owned: bool) -> list[str]:
    """The main one first."""
    if measured := _measured(state, wonder, site):
        return measured
    if wonder.lays_line and not owned:
        return [say.NO_LINE()]
    return [say.GIVES_POINTS(points=terms.POINTS(wonder.points))]


def _measured(state: State, wonder: Wonder, site: Worth) -> list[str]:
    found = []
    if site.frees:
        found.append(say.TRAPS_AND_FREES(n=_cards(site.a_round)) if site.a_round else say.TRAPS())
    elif site.protects:
        found.append(say.PROTECTS(n=_cards(site.a_round)))
    elif site.a_round:
        found.append((say.FROM_DISCARDS if wonder.directs_discards else say.A_ROUND)(n=_cards(site.a_round)))
    if site.drawn:
        found.append((say.DRAWS if state.settings.hands else say.DRAWS_AT_MOST)(cards=terms.CARDS(site.drawn)))
    found += map(_rate, site.rates)
    if site.line:
        found.append(_line(state, site.line))
    return found


def _rate(rate: Rate) -> str:
    if rate.resource is None:
        return say.ANY_CARDS(n=rate.cards)
    return say.WITH_OTHERS(rate.cards - 1, resource=terms.resource(rate.resource))


def _line(state: State, line: Line) -> str:
    place, ships = terms.place(state.board, line.shore, dative=True), say.CELL_SHIPS(line.ships)
    if line.route is None and not line.ships:
        return say.NEAR_SHORE(place=place)
    if line.route is None:
        ships = say.ABOUT(what=ships)
    if line.may_settle:
        return (say.LINE_TO_SETTLE if line.ships else say.ARRIVED_TO_SETTLE)(ships=ships, place=place)
    way = (say.LINE if line.ships else say.ARRIVED)(ships=ships, place=place)
    return f"{way} {say.NOWHERE_TO_SETTLE()}"


def _particulars(state: State, wonder: Wonder, site: Worth) -> Iterator[str]:
    if site.shuts_out:
        yield say.SHUTS_OUT(n=_cards(site.shuts_out))
    if site.feeds:
        yield say.FEEDS(n=_cards(site.feeds))
    if site.on_a_seven:
        yield say.ON_A_SEVEN(cards=terms.CARDS(site.on_a_seven))
    if dues := [say.DRAW_FROM(n=count, player=state.seats[other].name) for other, count in site.draws or () if count]:
        yield say.DRAWS_FROM(dues=listed(dues))
    for _, resource, supply in site.rates:
        if resource is not None:
            yield (say.SUPPLY if supply else say.NO_SUPPLY)(resource=terms.resource(resource), n=_cards(supply))
    if site.line and site.line.route is not None:
        yield say.ROUTE(n=site.line.route)
    if site.points > wonder.points:
        yield say.TAKES_ROUTE()
    if site.line and site.line.shore_for_longest:
        yield say.ROUTE_ELSEWHERE(place=terms.place(state.board, site.line.shore_for_longest, dative=True))
