"""Where a game stands, and where wonders may, in sentences."""

from collections.abc import Iterable

from catan_wonders.board.places import squared_distance
from catan_wonders.kit.words import OR, Counted, Text, listed
from catan_wonders.model.entries import Entry, Roll
from catan_wonders.model.messages import Note
from catan_wonders.model.state import State
from catan_wonders.model.wonder import Site, Wonder
from catan_wonders.rules import blocking, erecting, features, links, score, steps, turns
from catan_wonders.text import markers, terms, view
from catan_wonders.text.rolls import effects, roll_line
from catan_wonders.text.rulebook import FEATURES, WONDERS
from catan_wonders.text.sentences import each_sentence, owed_words, sentence, sentences

WON = Text("{player} has won", "{player} hat gewonnen")
ENDED = Text("The game has ended without a winner", "Das Spiel ist ohne Sieger beendet")
MATCHING = Text("Matching the table", "Abgleich mit dem Tisch")
SETUP = Text("Set-up: {player}", "Gründung: {player}")
TO_ROLL = Text("{player} to roll", "{player} muss würfeln")
ON_TURN = Text("{player}'s turn", "{player} ist am Zug")
ROLLED = Text("{player} rolled {n}", "{player} hat eine {n} gewürfelt")
ROBBER_ON = Text("robber on {place}", "Räuber auf {place}")
PIRATE_ON = Text("pirate on {place}", "Seeräuber auf {place}")
FLEET_ON = Text("fleet on {place}", "Flotte auf {place}")
_TO_REVEAL = Text(
    "{player} has reached the fog: {hex} is still to be revealed.",
    "{player} hat den Nebel erreicht: {hex} muss noch aufgedeckt werden.",
)
ASLEEP = Text("asleep", "ruhend")
NO_SITE = Text("no site", "kein Bauplatz")
YES = Text("Yes: {player} may have {wonder} {where}.", "Ja: {player} darf {wonder} {where} errichten.")
NO = Text("Not {where}.", "Nicht {where}.")
INSTEAD = Text("{player} could build {places} instead.", "{player} könnte stattdessen {places} bauen.")
NOWHERE = Text("{player} has no site for {wonder}.", "{player} hat keinen Bauplatz für {wonder}.")
_SETTLEMENTS = Counted(Text("1 settlement", "1 Siedlung"), Text("{n} settlements", "{n} Siedlungen"))
_CITIES = Counted(Text("1 city", "1 Stadt"), Text("{n} cities", "{n} Städte"))
_POINT_CARDS = Counted(Text("1 point card", "1 Siegpunktkarte"), Text("{n} point cards", "{n} Siegpunktkarten"))
_ROUTE = Text("longest trade route", "Längste Handelsroute")
_ARMY = Text("largest army", "Größte Rittermacht")
_ISLANDS = Text("{n:+d} for islands", "{n:+d} für Inseln")
_FOR = Text("{n:+d} for {source}", "{n:+d} für {source}")
_POINTS_FOR = Text("points for {source}", "Punkte für {source}")
_EXTRA = Text("{n:+d} extra", "{n:+d} extra")


def headline(state: State) -> str:
    if state.winner is not None:
        return WON(player=state.seats[state.winner].name)
    if state.finished:
        return ENDED()
    if state.matching:
        return MATCHING()
    name = state.seats[state.current].name
    if turns.in_setup(state):
        return SETUP(player=name)
    return ON_TURN(player=name) if state.rolled or state.owed else TO_ROLL(player=name)


def score_items(state: State, player: int) -> list[str]:
    """What a player's points come from: `2 settlements`, `1 city`, `Oracle`, `+2 for islands`."""
    parts = score.score(state, player)
    counted = ((_SETTLEMENTS, parts["settlements"]), (_CITIES, len(erecting.cities(state, player))))
    items = [words(n) for words, n in counted if n]
    items += [WONDERS[id].short() for id, standing in state.wonders.items() if standing.owner == player]
    items += [award() for award, n in ((_ROUTE, parts["route"]), (_ARMY, parts["army"])) if n]
    if parts["cards"]:
        items.append(_POINT_CARDS(parts["cards"]))
    items += [
        _FOR(n=parts[id], source=words.points()) for id, words in FEATURES.items() if words.points and parts.get(id)
    ]
    return items + [words(n=n) for words, n in ((_ISLANDS, parts["islands"]), (_EXTRA, parts["extra"])) if n]


def source_title(source: str) -> str:
    """What a row of `score.sources` is called."""
    named = FEATURES[source].points if source in FEATURES else None
    return _POINTS_FOR(source=named()) if named else view.POINTS_FOR[source]()


def whereabouts(state: State) -> list[str]:
    """The last roll, the robber and the pirate."""
    roll = state.last_roll
    parts = [ROLLED(player=state.seats[roll.player].name, n=roll.number)] if roll else []
    return parts + figures(state)


def figures(state: State) -> list[str]:
    places = ((ROBBER_ON, state.robber), (FLEET_ON if features.commander(state) else PIRATE_ON, state.pirate))
    return [text(place=terms.place(state.board, hex, dative=True)) for text, hex in places if hex]


def standing_lines(state: State) -> list[str]:
    lines = ["; ".join([headline(state), *whereabouts(state)]) + "."]
    for player, seat in enumerate(state.seats):
        items = ", ".join(score_items(state, player))
        held = [terms.CARDS(state.hands[player].size)] if state.settings.hands else []
        hand = "".join(f", {item}" for item in (*held, *markers.holdings(state, player)))
        lines.append(f"  {seat.name}: {terms.POINTS(score.points(state, player))}{items and f' ({items})'}{hand}")
    for id, standing in state.wonders.items():
        where = f"{state.seats[standing.owner].name}, {terms.place(state.board, standing.site)}"
        lines.append(f"  {WONDERS[id].name()}: {where}{'' if blocking.is_awake(state, standing) else f', {ASLEEP()}'}")
    lines += markers.remarks(state)
    for hex, finder in links.reached_fog(state).items():
        lines.append(_TO_REVEAL(player=state.seats[finder].name, hex=state.board.name(hex)))
    return [*lines, owed_words(state, steps.due(state)) + "."] if state.owed else lines


def told(state: State, entry: Entry, call: Iterable[Note]) -> list[str]:
    """An entry's whole call as plain lines."""
    lines = []
    if isinstance(entry.move, Roll) and state.last_roll:
        for player, seat in enumerate(state.seats):
            if entry.move.number == 7:  # the call names who discards
                said = ", ".join(effects(state, state.last_roll, player))
            else:
                said = " ".join(filter(None, roll_line(state, state.last_roll, player)))
            if said:
                lines.append(f"{seat.name}: {said}")
    return lines + each_sentence(state, call)


def sites_line(state: State, player: int, wonder: Wonder) -> str:
    board, sites = state.board, erecting.sites(state, player, wonder)
    found = ", ".join(f"{terms.short_place(board, site)} ({board.name(site)})" for site in sites)
    caveat = wonder.site_caveat(state) if sites else None
    return f"{WONDERS[wonder.id].short()}: {found or NO_SITE()}" + (f". {sentence(state, caveat)}" if caveat else "")


def nearest_sites(state: State, player: int, wonder: Wonder, site: Site) -> str:
    sites = sorted(erecting.sites(state, player, wonder), key=lambda s: squared_distance(s, site))
    name = state.seats[player].name
    if not sites:
        return NOWHERE(player=name, wonder=terms.wonder_as_object(wonder))
    return INSTEAD(player=name, places=listed((terms.located(state.board, s) for s in sites[:3]), OR))


def verdict(state: State, player: int, wonder: Wonder, site: Site) -> str:
    """May it stand here?"""
    where = terms.located(state.board, site)
    if faults := [fault.note for fault in erecting.site_faults(state, player, wonder, site)]:
        return f"{NO(where=where)} {sentences(state, faults)} {nearest_sites(state, player, wonder, site)}"
    yes = YES(player=state.seats[player].name, wonder=terms.wonder_as_object(wonder), where=where)
    caveat = wonder.site_caveat(state)
    return f"{yes} {sentence(state, caveat)}" if caveat else yes
