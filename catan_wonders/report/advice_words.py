"""The advisor's findings in words, for the screen and the command line alike."""

from collections.abc import Container, Iterable, Iterator
from itertools import groupby
from typing import NamedTuple

from catan_wonders.board.places import Corner, Edge
from catan_wonders.insight import threats, worth
from catan_wonders.insight.advisor import Advice, Means, Opening, Prospect
from catan_wonders.insight.gains import Gain
from catan_wonders.insight.raids import Raid
from catan_wonders.insight.worth import Rate, Worth
from catan_wonders.kit.words import OR, listed
from catan_wonders.model.cards import PRICES, Cards
from catan_wonders.model.state import State
from catan_wonders.model.wonder import Wonder
from catan_wonders.text import advice as say
from catan_wonders.text import terms
from catan_wonders.text.rulebook import WONDERS
from catan_wonders.text.sentences import sentence
from catan_wonders.text.statistics import number

_SITES_OF_A_THEFT = 2


class Summary(NamedTuple):
    """One wonder in one line."""

    place: str
    worth: str
    condition: str  # what stands between the player and this worth


def means(found: Means | None) -> str:
    if found is None:
        return say.PRICE(cards=terms.cards(PRICES["wonder"]))
    cards = terms.cards(Cards(found.lacks))
    if found.short > sum(found.lacks):
        cards = say.AMONG_THEM(cards=terms.CARDS(found.short), known=cards) if any(found.lacks) else ""
    cards = cards or terms.CARDS(found.short)
    return say.MEANS[found.verdict](cards=say.AT_LEAST(cards=cards) if found.may_be_more else cards)


def summary(state: State, player: int, prospect: Prospect) -> Summary:
    best, standing = prospect.best, prospect.standing
    conditions = []
    if standing:
        conditions.append(say.OWNED() if standing.owner == player else say.HELD_BY(player=_name(state, standing.owner)))
    if best is None:
        return Summary("", "", ", ".join([*conditions, _missing(state, prospect)]))
    if not prospect.sites:
        first = prospect.openings[0]
        needed = [terms.PIECES[piece]() for piece, place in (("city", first.upgrade), ("ship", first.ship)) if place]
        conditions.append(say.PIECES_FIRST(pieces=listed(needed)))
    conditions += [say.ASLEEP_BRIEF()] * best.asleep + [say.WITH_ROUTE()] * (best.points > prospect.wonder.points)
    figure = _figures(state, player, prospect, best)[0]
    return Summary(terms.place(state.board, best.site), figure, ", ".join(conditions))


def heading(state: State, player: int, prospect: Prospect) -> str:
    """What follows the wonder's name."""
    points, standing = terms.POINTS(prospect.wonder.points), prospect.standing
    if standing is None:
        return points
    if standing.owner == player:
        return f"{points}, {say.OWNED()}"
    place = terms.place(state.board, standing.site)
    return f"{points}, {say.TO_STEAL(player=_name(state, standing.owner), place=place)}"


def details(state: State, player: int, prospect: Prospect) -> list[tuple[str, str]]:
    """Places, and what the wonder is worth there. Sites of equal worth share a line; a line may need no place."""

    def worth_of(site: Worth) -> str:
        return ", ".join([*_figures(state, player, prospect, site), *[say.ASLEEP()] * site.asleep])

    lines = [
        (", ".join(terms.place(state.board, site.site) for site in sites), said)
        for said, sites in groupby(prospect.sites, worth_of)
    ]

    def opened(opening: Opening) -> tuple[str, Edge | None, str]:
        site = opening.worth.site
        return "" if site == opening.upgrade else terms.place(state.board, site), opening.ship, worth_of(opening.worth)

    for (place, ship, said), openings in groupby(prospect.openings, opened):
        lines.append((place, f"{_first_steps(state, [one.upgrade for one in openings if one.upgrade], ship)}: {said}"))
    if not lines:
        return [("", _missing(state, prospect))]
    caveat = None if _owns(player, prospect) else prospect.wonder.site_caveat(state)
    return [*lines, ("", sentence(state, caveat))] if caveat else lines


def _name(state: State, player: int) -> str:
    return state.seats[player].name


def _owns(player: int, prospect: Prospect) -> bool:
    return prospect.standing is not None and prospect.standing.owner == player


def _missing(state: State, prospect: Prospect) -> str:
    site = WONDERS[prospect.wonder.id].site_under(state.settings)
    return say.NEEDS(site=site()) if prospect.fits_board else say.NOT_ON_BOARD()


def _first_steps(state: State, upgrades: list[Corner], ship: Edge | None) -> str:
    steps = [say.UPGRADE(place=listed((terms.place(state.board, c) for c in upgrades), OR))] if upgrades else []
    return say.FIRST(steps=listed([*steps, say.SHIP(place=terms.place(state.board, ship))] if ship else steps))


def _figures(state: State, player: int, prospect: Prospect, site: Worth) -> list[str]:
    """The main figure first."""
    found = [*_yields(prospect.wonder, site), *_draws(state, site)]
    found += [part for rate in site.rates for part in _rate(rate)]
    if prospect.wonder.lays_line and not _owns(player, prospect):
        found += _line(state, prospect.wonder, site)
    return found or [say.POINTS_ONLY()]


def _yields(wonder: Wonder, site: Worth) -> Iterator[str]:
    if site.a_round:
        yield say.A_ROUND(n="≈" * bool(site.protects or wonder.directs_discards) + number(site.a_round, 2))
    if site.frees:
        yield say.FREES()
    for text, cards in ((say.SHUTS_OUT, site.shuts_out), (say.PROTECTS, site.protects), (say.FEEDS, site.feeds)):
        if cards:
            yield text(n=number(cards, 2))
    if site.on_a_seven:
        yield say.ON_A_SEVEN(cards=terms.CARDS(site.on_a_seven))


def _draws(state: State, site: Worth) -> Iterator[str]:
    if site.drawn:
        yield (say.DRAWS if state.settings.hands else say.DRAWS_AT_MOST)(cards=terms.CARDS(site.drawn))
        yield listed(say.DRAW_FROM(n=count, player=_name(state, other)) for other, count in site.draws or () if count)


def _rate(rate: Rate) -> Iterator[str]:
    if rate.resource is None:
        yield say.ANY_CARDS(n=rate.cards)
    else:
        yield say.WITH_OTHERS(resource=terms.resource(rate.resource), n=rate.cards - 1)
        yield say.SUPPLY(resource=terms.resource(rate.resource), n=number(rate.supply, 2))


def _line(state: State, wonder: Wonder, site: Worth) -> Iterator[str]:
    line = site.line
    if line is None:
        yield say.NO_LINE()
        return
    yield "≈" * (line.route is None) + say.SHIPS(line.ships) if line.ships else say.ARRIVED()
    yield say.TO_SHORE(place=terms.place(state.board, line.shore))
    if line.route is not None:
        yield say.ROUTE(n=line.route)
    if site.points > wonder.points:
        yield say.TAKES_ROUTE()


def wins(state: State, open_hands: Container[int]) -> list[str]:
    """One sentence for each player who could win; none if there is nobody."""
    ways = {player: threats.way_to_win(state, player, player in open_hands) for player in state.players}
    return [
        say.COULD_WIN(player=_name(state, player), target=state.settings.target, way=_way(ways[player]))
        for player in state.round_from(state.current)
        if ways[player]
    ]


def _way(way: Iterable[Gain]) -> str:
    def words(gain: Gain) -> str:
        if gain.kind == "settlement" and gain.points > 1:
            return say.NEW_ISLAND(n=terms.POINTS(gain.points))
        text = say.ROUTE_BY if gain.kind == "route" and gain.wonder else say.GAINS[gain.kind]
        return text(wonder=gain.wonder and WONDERS[gain.wonder.id].short())

    return " + ".join(map(words, way))


def raids(state: State, found: Iterable[Raid]) -> list[str]:
    """One sentence for each wonder at risk."""
    lines = []
    for (wonder, owner), group in groupby(found, lambda raid: (raid.wonder, raid.owner)):
        attacks = list(group)
        parts = [say.STEALS(player=_name(state, a.raider), places=_places(state, a)) for a in attacks if a.sites]
        if destroyers := [_name(state, attack.raider) for attack in attacks if not attack.sites]:
            parts.append(say.DESTROYS(players=listed(destroyers, OR)))
        lines.append(say.AT_RISK(wonder=WONDERS[wonder.id].short(), owner=_name(state, owner), raids="; ".join(parts)))
    return lines


def _places(state: State, raid: Raid) -> str:
    places = [terms.place(state.board, site) for site in raid.sites]
    if len(places) > _SITES_OF_A_THEFT + 1:
        places[_SITES_OF_A_THEFT:] = [say.MORE_SITES(n=len(places) - _SITES_OF_A_THEFT)]
    return listed(places, OR)


def all_clear(state: State, any_wins: bool, wonders_safe: bool) -> list[str]:
    """The threats that there are not."""
    lines = [] if any_wins or state.winner is not None else [say.NOBODY_WINS(target=state.settings.target)]
    if lines:  # the scoreboard's flag goes by the sizes of the hands
        lines += [say.NOT_WITH_THIS_HAND(player=_name(state, player)) for player in sorted(threats.could_win(state))]
    return [*lines, say.NO_RAIDS()] if wonders_safe else lines


def assumptions(state: State, advices: Iterable[Advice]) -> list[str]:
    """Those that the figures of these advices rest on."""
    players = len(state.seats)
    lines = [say.ROUND_MEANS(n=players)]
    for prospect in (prospect for advice in advices for prospect in advice.prospects):
        name = WONDERS[prospect.wonder.id].short()
        for site in (*prospect.sites, *(opening.worth for opening in prospect.openings)):
            if prospect.wonder.directs_discards:
                lines.append(say.ASSUMES_DISCARDS(wonder=name, one_in=worth.OVER_ONE_IN, n=worth.DISCARD))
            if site.protects:
                lines.append(say.ASSUMES_ROBBER(wonder=name, n=players))
            if site.frees and site.a_round:
                lines.append(say.ASSUMES_ROBBER_STAYS(wonder=name))
            if site.line and site.line.route is None:
                lines.append(say.ASSUMES_EMPTY_SEA(wonder=name))
    lines.append(say.ASSUMES_COUNTED() if state.settings.hands else say.ASSUMES_UNCOUNTED(n=threats.UNCOUNTED_HAND))
    return list(dict.fromkeys(lines))
