"""Building, stealing and destroying wonders, and the Lighthouse's free ships."""

from collections.abc import Callable, Iterator, Sequence

from catan_wonders import referee
from catan_wonders.board.places import Corner, Edge, other_end, spokes
from catan_wonders.kit.words import listed
from catan_wonders.model import entries as e
from catan_wonders.model.cards import PRICES
from catan_wonders.model.messages import note
from catan_wonders.model.state import State
from catan_wonders.model.wonder import Site, Wonder
from catan_wonders.play.flows.pieces import land_corners
from catan_wonders.play.interview import Interview, Pointless, legal_and_others
from catan_wonders.play.questions import DONE, SWITCH, Answer
from catan_wonders.rules import crossing, erecting, links
from catan_wonders.text import questions as say
from catan_wonders.text import standing, terms
from catan_wonders.text.rulebook import WONDERS as WORDS
from catan_wonders.text.sentences import sentence
from catan_wonders.wonders import WONDERS


def every_site(state: State, wonder: Wonder) -> Sequence[Site]:
    return land_corners(state) if wonder.in_city else state.board.hexes


def site_list(state: State, player: int, wonder: Wonder) -> str:
    sites = erecting.sites(state, player, wonder)
    return listed(terms.listed_place(state.board, site) for site in sites) or standing.NO_SITE()


def _answer(wonder: Wonder, remark: str) -> Answer:
    return Answer(wonder.id, WORDS[wonder.id].short(), remark, wonder=wonder.id)


def _site(ask: Interview, wonder: Wonder, make: Callable[[Wonder, Site], e.Move]) -> Site:
    state, player, name = ask.state, ask.player, terms.wonder_as_object(wonder)
    sites = erecting.sites(state, player, wonder)
    needed = say.NEEDED(site=WORDS[wonder.id].site_under(state.settings)())
    why_not = f"{standing.NOWHERE(player=ask.name(player), wonder=name)} {_lacks_a_city(ask) or needed}"
    stands = state.wonders.get(wonder.id)
    if stands and make is e.Erect:
        sites, why_not = [], sentence(state, note("wonder.exists", wonder=wonder, other=stands.owner))
    caveat = wonder.site_caveat(state)
    return ask.place(
        "site",
        say.SITE_FOR(wonder=name),
        every_site(state, wonder),
        lambda: sites,
        lambda site: make(wonder, site),
        warning=why_not,
        note=sentence(state, caveat) if caveat else "",
    )


def _owner_of(ask: Interview, wonder: str) -> str:
    return say.OWNED(player=ask.name(ask.state.wonders[wonder].owner))


def _lacks_a_city(ask: Interview) -> str:
    return "" if erecting.cities(ask.state, ask.player) else say.NEEDS_A_CITY(player=ask.name(ask.player))


def build(ask: Interview) -> None:
    state, player = ask.state, ask.player
    answers = [
        _answer(wonder, _owner_of(ask, id) if id in state.wonders else site_list(state, player, wonder))
        for id, wonder in WONDERS.items()
    ]
    possible = [move.wonder.id for move in buildings(state, player)]
    legal, others = legal_and_others(answers, lambda answer: answer.id in possible)
    price = say.PRICE(cards=terms.cards(PRICES["wonder"]))
    more = {"others": others, "note": price, "warning": _lacks_a_city(ask)}
    id = ask.choose("wonder", "wonder", say.WHICH_WONDER(), legal, always=True, **more)
    ask.enter(e.Erect(WONDERS[id], _site(ask, WONDERS[id], e.Erect)))


def may_stand(ask: Interview) -> None:
    """It stays open, for one inquiry after the other."""
    state = ask.state
    answers = [_answer(wonder, site_list(state, ask.player, wonder)) for wonder in WONDERS.values()]
    wonder = WONDERS[ask.choose("wonder", "wonder", say.MAY_STAND(), answers, always=True)]
    likely: list[Site] = sorted(state.buildings if wonder.in_city else state.board.land)
    text = say.MAY_IT_STAND(wonder=terms.wonder_as_object(wonder))
    raise ask.unanswered("inquiry", "site", text, map(ask.place_answer, likely), places=every_site(state, wonder))


def buildings(state: State, player: int) -> Iterator[e.Erect]:
    for wonder in WONDERS.values():
        if wonder.id not in state.wonders:
            yield from (e.Erect(wonder, site) for site in erecting.sites(state, player, wonder)[:1])


def _victim(ask: Interview, text: str, can_attack: Callable[[Wonder], bool]) -> Wonder:
    built = ask.state.wonders
    if not built:
        raise Pointless(say.NO_WONDER_STANDS())
    answers = [_answer(stands.wonder, _owner_of(ask, id)) for id, stands in built.items()]
    legal, others = legal_and_others(
        answers, lambda one: built[one.id].owner != ask.player and can_attack(built[one.id].wonder)
    )
    # If the rules rule out some that stand, the table may have meant one of those, and must be told why not.
    return WONDERS[ask.choose("choice", "wonder", text, legal, always=bool(others), others=others)]


def steal(ask: Interview) -> None:
    wonder = _victim(ask, say.STEALS_WHICH(), lambda wonder: bool(erecting.sites(ask.state, ask.player, wonder)))
    ask.enter(e.Steal(wonder, _site(ask, wonder, e.Steal)))


def thefts(state: State, player: int) -> Iterator[e.Move]:
    for wonder, _, _ in state.wonders.values():
        yield from (e.Steal(wonder, site) for site in erecting.sites(state, player, wonder)[:1])


def destroy(ask: Interview) -> None:
    ask.enter(e.Destroy(_victim(ask, say.DESTROYS_WHICH(), lambda _: True)))


def destructions(state: State, player: int) -> Iterator[e.Move]:
    return (e.Destroy(stands.wonder) for stands in state.wonders.values())


def line(ask: Interview) -> None:
    """The shore, the open end and the way, as far as there is a choice. New ships are shown before they are laid."""
    ways = crossing.crossings(ask.state, ask.player)
    if not ways:
        raise Pointless(say.NO_LONGER_DUE())
    shore = _one_of(ask, "shore", say.WHICH_SHORE(), [way.shore for way in ways])
    start = _one_of(ask, "end", say.WHICH_END(), [way.start for way in ways if way.shore == shore])
    way = next(way for way in ways if (way.start, way.shore) == (start, shore))
    new = way.new
    if new or ask.draft.waits:
        equal = _equally_short(ask.state, ask.player, way)
        answers = [Answer(DONE, say.LAY())]
        if len(equal) > 1:
            answers.append(Answer(SWITCH, say.OTHER_WAY()))
        about = say.WAY(len(new), total=len(new) + len(way.old)) if new else say.ARRIVED()
        shown = {"shows": new or (shore,), "note": about, "default": answers[0]}
        if ask.choose("choice", "way", say.THIS_WAY(), answers, always=True, **shown) == SWITCH:
            new = _ship_by_ship(ask, equal)
    ask.enter(e.LayLine(new))


def _one_of(ask: Interview, key: str, text: str, corners: list[Corner]) -> Corner:
    corners = sorted(set(corners))
    if len(corners) == 1:
        return corners[0]
    return ask.place(key, text, corners, lambda: corners)


def _equally_short(state: State, player: int, way: crossing.Crossing) -> list[tuple[Edge, ...]]:
    """Every legal line between the same two corners."""

    def onward(corner: Corner) -> list[Edge]:
        edges = (edge for edge, _ in spokes(corner) if state.board.has(edge))
        return [edge for edge in edges if not any(links.ground_faults(state, "ship", edge))]

    within = [{way.shore}]  # for each number of ships, the corners from which they reach the shore
    while len(within) < len(way.new):
        within.append({other_end(edge, corner) for corner in within[-1] for edge in onward(corner)})
    begun: list[tuple[Corner, tuple[Edge, ...]]] = [(way.start, ())]
    for near in reversed(within):
        steps = ((other_end(edge, at), (*edges, edge)) for at, edges in begun for edge in onward(at))
        begun = [(at, edges) for at, edges in steps if at in near]
    return [edges for _, edges in begun if not referee.check(state, e.Entry(player, e.LayLine(edges)))]


def _ship_by_ship(ask: Interview, lines: list[tuple[Edge, ...]]) -> tuple[Edge, ...]:
    for index in range(len(lines[0])):
        forks = sorted({edges[index] for edges in lines})
        if len(forks) > 1:
            edge = ask.place(f"ship {index}", say.NEXT_SHIP(), forks, forks.copy, shows=lines[0][:index])
            lines = [edges for edges in lines if edges[index] == edge]
    return lines[0]
