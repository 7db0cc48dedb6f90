"""The advisor's findings in words, for the screen and the command line alike."""

from collections import Counter
from collections.abc import Container, Iterable
from itertools import groupby
from typing import NamedTuple

from catan_wonders.board.places import Corner, Edge
from catan_wonders.insight import threats, worth
from catan_wonders.insight.advisor import Advice, Means, Opening, Prospect
from catan_wonders.insight.attacks import Attack, attacks, is_real
from catan_wonders.insight.gains import Gain
from catan_wonders.insight.worth import Worth
from catan_wonders.kit.words import OR, listed
from catan_wonders.model.cards import PRICES, Cards
from catan_wonders.model.state import State
from catan_wonders.model.wonder import Site, Wonder
from catan_wonders.report import advice_worth
from catan_wonders.text import advice as say
from catan_wonders.text import terms
from catan_wonders.text.rulebook import FEATURES
from catan_wonders.text.rulebook import WONDERS as WORDS
from catan_wonders.text.sentences import sentence

_SITES_OF_A_THEFT = 2


class Pick(NamedTuple):
    """A wonder to go for, and where."""

    wonder: Wonder
    site: Site
    reason: str  # in whole sentences, with what must happen first
    can_build: bool  # no other piece and no theft comes first; the price is not looked at


class Summary(NamedTuple):
    """One wonder in one line."""

    place: str
    worth: str
    condition: str  # what stands between the player and this worth


def picks(state: State, advice: Advice) -> list[Pick]:
    """The three best wonders and sites, the best first. They give away nothing of any hand's make-up."""
    return [_pick(state, prospect, prospect.best) for prospect in advice.picks if prospect.best]


def _pick(state: State, prospect: Prospect, best: Worth) -> Pick:
    said = [advice_worth.in_brief(state, prospect.wonder, best)]
    if not prospect.sites:
        upgrade, ship, _ = prospect.openings[0]
        said.append(_build_first(state, [upgrade] if upgrade else [], ship))
    if prospect.standing:
        said.append(say.STEAL_FIRST(player=_name(state, prospect.standing.owner)))
    if best.asleep:
        said.append(say.ASLEEP())
    if caveat := prospect.wonder.site_caveat(state):
        said.append(sentence(state, caveat))
    can_build = bool(prospect.sites) and prospect.standing is None
    return Pick(prospect.wonder, best.site, " ".join(said), can_build)


def means(found: Means | None) -> str:
    if found is None:
        return say.PRICE(cards=terms.cards(PRICES["wonder"]))
    if not any(found.lacks):
        cards = terms.CARDS(found.short)
    elif found.short > sum(found.lacks):
        cards = say.AMONG_THEM(cards=terms.CARDS(found.short), known=terms.cards(Cards(found.lacks)))
    else:
        cards = terms.cards(Cards(found.lacks))
    return say.MEANS[found.verdict](cards=say.AT_LEAST(cards=cards) if found.may_be_more else cards)


def summary(state: State, player: int, prospect: Prospect) -> Summary:
    best = prospect.best
    conditions = []
    if _owns(player, prospect):
        conditions.append(say.CELL_OWNED())
    elif prospect.standing:
        conditions.append(say.CELL_HELD_BY(player=_name(state, prospect.standing.owner)))
    if best is None:
        missing = say.CELL_NEEDS if prospect.fits_board else say.CELL_NOT_ON_BOARD
        return Summary("", "", ", ".join([*conditions, missing(site=_site_needed(state, prospect))]))
    if not prospect.sites:
        first = prospect.openings[0]
        needed = [terms.PIECES[piece]() for piece, place in (("city", first.upgrade), ("ship", first.ship)) if place]
        conditions.append(say.CELL_PIECES_FIRST(pieces=listed(needed)))
    if best.asleep:
        conditions.append(say.CELL_ASLEEP())
    if best.points > prospect.wonder.points:
        conditions.append(say.CELL_WITH_ROUTE())
    figure = advice_worth.as_cell(state, prospect.wonder, best)
    return Summary(terms.place(state.board, best.site), figure, ", ".join(conditions))


def heading(state: State, player: int, prospect: Prospect) -> str:
    """What follows the wonder's name."""
    points, standing = terms.POINTS(prospect.wonder.points), prospect.standing
    if standing is None:
        return points
    if standing.owner == player:
        return f"{points}, {say.CELL_OWNED()}"
    place = terms.place(state.board, standing.site, dative=True)
    return f"{points}, {say.TO_STEAL(player=_name(state, standing.owner), place=place)}"


def details(state: State, player: int, prospect: Prospect) -> list[tuple[str, str]]:
    """Places, and what the wonder is worth there. Sites of equal worth share a line; a line may need no place."""
    owned = _owns(player, prospect)

    def worth_of(site: Worth) -> str:
        return advice_worth.in_full(state, prospect.wonder, site, owned)

    lines = [
        (", ".join(terms.place(state.board, site.site) for site in sites), said)
        for said, sites in groupby(prospect.sites, worth_of)
    ]

    def opened(opening: Opening) -> tuple[str, Edge | None, str]:
        site = opening.worth.site
        return "" if site == opening.upgrade else terms.place(state.board, site), opening.ship, worth_of(opening.worth)

    for (place, ship, said), openings in groupby(prospect.openings, opened):
        lines.append((place, f"{_build_first(state, [one.upgrade for one in openings if one.upgrade], ship)} {said}"))
    if not lines:
        missing = say.NEEDS if prospect.fits_board else say.NOT_ON_BOARD
        return [("", missing(site=_site_needed(state, prospect)))]
    caveat = None if owned else prospect.wonder.site_caveat(state)
    return [*lines, ("", sentence(state, caveat))] if caveat else lines


def _name(state: State, player: int) -> str:
    return state.seats[player].name


def _owns(player: int, prospect: Prospect) -> bool:
    return prospect.standing is not None and prospect.standing.owner == player


def _site_needed(state: State, prospect: Prospect) -> str:
    return WORDS[prospect.wonder.id].site_under(state.settings)()


def _build_first(state: State, upgrades: list[Corner], ship: Edge | None) -> str:
    pieces = []
    if upgrades:
        pieces.append(
            say.A_CITY(place=listed((terms.place(state.board, corner, dative=True) for corner in upgrades), OR))
        )
    if ship:
        pieces.append(say.A_SHIP(place=terms.place(state.board, ship)))
    return say.BUILD_FIRST(pieces=listed(pieces))


def wins(state: State, open_hands: Container[int]) -> list[str]:
    """One sentence for each player who could win; none if there is nobody."""
    ways = {player: threats.way_to_win(state, player, player in open_hands) for player in state.players}
    return [_win(state, player, ways[player]) for player in state.round_from(state.current) if ways[player]]


def own_win(state: State, player: int) -> str:
    """Judged by the size of the hand, so anyone may read it. Empty if there is no way."""
    way = threats.way_to_win(state, player)
    return _win(state, player, way) if way else ""


def _win(state: State, player: int, way: threats.Way) -> str:
    if way[0].kind == "wait":
        return say.HAS_THE_POINTS(player=_name(state, player))
    pieces = Counter(map(_kind_of_piece, (gain for gain in way if gain.kind in say.GAINS)))
    parts = [say.GAINS[kind](count) for kind, count in pieces.items()]
    parts += [_single_gain(gain) for gain in way if gain.kind not in say.GAINS]
    return say.COULD_WIN(player=_name(state, player), target=state.settings.target, way=listed(parts))


def _kind_of_piece(gain: Gain) -> str:
    return "island" if gain.kind == "settlement" and gain.points > 1 else gain.kind


def _single_gain(gain: Gain) -> str:
    if gain.feature and (lucky_move := FEATURES[gain.feature].lucky_move):
        return lucky_move()
    text = say.ROUTE_BY if gain.kind == "route" and gain.wonder else say.SINGLE_GAINS[gain.kind]
    return text(wonder=gain.wonder and WORDS[gain.wonder.id].short())


def raids(state: State, found: Iterable[Attack]) -> list[str]:
    """For each wonder at risk, who could steal or destroy it."""
    lines = []
    for (wonder, owner), group in groupby(found, lambda attack: (attack.wonder, attack.owner)):
        on_it = list(group)
        blanks = {"wonder": terms.wonder_as_object(wonder), "owner": _name(state, owner)}
        said = []
        if thefts := {_name(state, attack.attacker): _places(state, attack) for attack in on_it if attack.sites}:
            said.append(say.STEALS(players=listed(thefts, OR), **blanks))
            said += [say.THIEFS_SITES(player=thief, places=places) for thief, places in thefts.items()]
        if destroyers := [_name(state, attack.attacker) for attack in on_it if not attack.sites]:
            said.append(say.DESTROYS(players=listed(destroyers, OR), **blanks))
        lines.append(" ".join(said))
    return lines


def _places(state: State, attack: Attack) -> str:
    places = [terms.located(state.board, site) for site in attack.sites]
    if len(places) > _SITES_OF_A_THEFT + 1:
        places[_SITES_OF_A_THEFT:] = [say.MORE_SITES(n=len(places) - _SITES_OF_A_THEFT)]
    return listed(places, OR)


def dangers(state: State, open_hands: Container[int]) -> list[str]:
    """Who could win, and the thefts and destructions that really threaten."""
    winning = wins(state, open_hands)
    if not winning and state.started:
        nobody = say.NOBODY_WINS if state.settings.hands else say.NOBODY_WINS_OPENLY  # else those cards are not counted
        winning = [nobody(target=state.settings.target)]
        # The scoreboard's flag goes by the sizes of the hands.
        winning += [say.NOT_WITH_THIS_HAND(player=_name(state, player)) for player in sorted(threats.could_win(state))]
    return [*winning, *raids(state, (attack for attack in attacks(state) if is_real(state, attack)))]


def assumptions(state: State, advices: Iterable[Advice]) -> list[str]:
    """Those that the figures of these advices rest on."""
    players = len(state.seats)
    lines = [say.ROUND_MEANS(n=players)]
    for prospect in (prospect for advice in advices for prospect in advice.prospects):
        name = WORDS[prospect.wonder.id].short()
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
