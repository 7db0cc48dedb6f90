"""The Lighthouse stands in a harbour city. It completes a ship line, which counts for as long as it stands."""

from collections.abc import Iterator

from catan_wonders.board.places import Corner, spokes
from catan_wonders.model.messages import Call, Fault, Note, fault, note
from catan_wonders.model.state import Link, State, Step, replace
from catan_wonders.model.wonder import Site, Standing, Wonder
from catan_wonders.rules import crossing, trails, turns


class Lighthouse(Wonder):
    id = "lighthouse"
    in_city = True
    lays_line = True

    def site_faults(self, state: State, player: int, site: Site) -> Iterator[Fault]:
        city = Corner(*site)
        if not state.board.harbours_at(city):
            yield fault("site", "lighthouse.no_harbour")
        has_ship = any(state.links.get(edge) == Link(player, "ship") for edge, _ in spokes(city))
        if state.settings.routes and state.settings.lighthouse_needs_ship and not has_ship:
            yield fault("site", "lighthouse.no_ship", player=player)

    def site_caveat(self, state: State) -> Note | None:
        untracked = state.settings.lighthouse_needs_ship and not state.settings.routes
        return note("lighthouse.check_ship") if untracked else None

    def on_erect(self, state: State, standing: Standing, stolen: bool, call: Call) -> State:
        if state.settings.routes and not crossing.crossings(state, standing.owner):
            call.append(note("lighthouse.no_way"))
            return state
        if goal := crossing.goal(state, standing.owner):
            call.append(note("lighthouse.offer_goal", player=standing.owner, place=goal))
        else:
            call.append(note(f"lighthouse.offer_{state.settings.lighthouse_shore}", player=standing.owner))
        if state.board.fog:
            call.append(note("lighthouse.or_fog"))
        if state.settings.routes:
            return replace(state, offers=(Step("line", standing.owner),))
        _remind_of_route(state, call)
        return turns.with_free_ships(state, standing.owner)

    def on_lose(self, state: State, standing: Standing, call: Call) -> State:
        closed = trails.closed_ships(state, standing.owner, trails.homes(state, standing.owner))
        if state.lit_ships - closed or not state.settings.routes:
            call.append(note("lighthouse.dark", player=standing.owner))
        _remind_of_route(state, call)
        state = replace(state, lit_ships=frozenset(), dark_ships=state.dark_ships | state.lit_ships)
        return trails.recount(state, {standing.owner}, call)


def _remind_of_route(state: State, call: Call) -> None:
    """Only the table can measure routes that are not entered. A theft says it once, after the thief's line."""
    if state.settings.routes or not state.settings.route_card:
        return
    reminder = note("lighthouse.check_route")
    if reminder in call:
        call.remove(reminder)
    call.append(reminder)


WONDER = Lighthouse()
