"""`catan-wonders check`."""

from argparse import Namespace

from catan_wonders.board.places import Corner, Hex
from catan_wonders.cli.advise import advise
from catan_wonders.cli.replay import replay_of
from catan_wonders.kit.console import print_json
from catan_wonders.kit.errors import printable
from catan_wonders.kit.names import find_seat
from catan_wonders.model.state import State
from catan_wonders.model.wonder import Wonder
from catan_wonders.notation import places
from catan_wonders.notation.words import Words
from catan_wonders.rules import erecting
from catan_wonders.text import standing as say
from catan_wonders.text.sentences import sentence
from catan_wonders.wonders import WONDERS


def run(options: Namespace) -> int:
    state = replay_of(options.file).finish()
    players = list(state.players) if options.player is None else [find_seat(options.player, state.seats)]
    wonders = list(WONDERS.values())
    if options.wonder is not None:
        words = Words(" ".join([options.wonder, *options.place]).replace(",", " ").split())
        wonders = [words.wonder()]
        if words:
            return _judge(state, players[0], wonders[0], words, options.json)
    if options.advise:
        return advise(state, players, wonders, options.json)
    if options.json:
        print_json({state.seats[player].name: _site_names(state, player, wonders) for player in players})
        return 0
    for player in players:
        print(state.seats[player].name)
        for wonder in wonders:
            print(f"  {say.sites_line(state, player, wonder)}")
    return 0


def _site_names(state: State, player: int, wonders: list[Wonder]) -> dict[str, list[str]]:
    return {wonder.id: list(map(state.board.name, erecting.sites(state, player, wonder))) for wonder in wonders}


def _judge(state: State, player: int, wonder: Wonder, words: Words, as_json: bool) -> int:
    word = places.take_word(words, Corner if wonder.in_city else Hex)
    words.finish()
    site = places.resolve_site(state.board, word, wonder, lambda s: erecting.site_faults(state, player, wonder, s))
    reasons = [sentence(state, fault.note) for fault in erecting.site_faults(state, player, wonder, site)]
    if as_json:
        print_json({"legal": not reasons, "reasons": reasons})
    else:
        print(printable(say.verdict(state, player, wonder, site)))
    return 1 if reasons else 0
