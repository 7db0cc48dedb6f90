"""What everyone sees, as values with only what one reader may know."""

from typing import NamedTuple

from catan_wonders.board.places import Edge, Hex, Place
from catan_wonders.insight.threats import way_to_win
from catan_wonders.model.cards import Counts, Hand, Stock
from catan_wonders.model.state import State
from catan_wonders.model.wonder import Site
from catan_wonders.play import call
from catan_wonders.play.call import News, RollView
from catan_wonders.play.reader import TABLE, Reader
from catan_wonders.rules import bank, blocking, development, score, steps, trade, trails
from catan_wonders.rules.dice import HAND_LIMIT
from catan_wonders.text import standing, terms
from catan_wonders.text import view as say
from catan_wonders.text.markers import Marker, holdings, markers, remarks
from catan_wonders.text.rulebook import WONDERS as WORDS
from catan_wonders.text.rulebook import words_of
from catan_wonders.text.sentences import owed_words
from catan_wonders.timeline import mapping
from catan_wonders.timeline.game import Game
from catan_wonders.wonders import WONDERS


class PlayerView(NamedTuple):
    """What is not tracked is None."""

    name: str
    colour: str
    points: int
    has_route: bool
    has_army: bool
    could_win: bool
    knights: int
    route_length: int | None
    cards: int | None
    is_over_seven: bool
    development_cards: int | None
    rates: Counts  # the bank's best ordinary rate for each resource
    hand: Hand | None  # only for a reader who may know it
    holdings: tuple[str, ...]  # of a scenario's features: `3 cloth`


class WonderView(NamedTuple):
    id: str
    name: str
    short: str
    points: int
    needs: str
    effect: str
    gist: str  # the effect in two or three words, if there are any that short
    owner: int | None = None
    site: Site | None = None
    place: str = ""  # the site as players say it
    status: str = ""  # asleep, or holding the robber
    is_asleep: bool = False


class View(NamedTuple):
    state: State  # for drawing the board. The hands that the reader may not know are unseen cards
    headline: str
    roll: RollView | None
    news: list[News]
    owed: str  # who must do what before the game goes on
    players: list[PlayerView]
    wonders: list[WonderView]
    robber: str  # that he is trapped, or was not moved; else empty
    bank: Stock | None
    deck: int | None
    route: frozenset[Edge]  # the longest
    uncounted: frozenset[Edge]  # ships that do not count for a route
    focus: Place | None  # where the last thing happened
    markers: list[Marker]
    remarks: list[str]  # what a scenario's features ask the table to keep in mind

    @property
    def trap(self) -> str:
        """That the robber is trapped, if he is."""
        return self.robber if self.state.robber and blocking.is_trapped(self.state) else ""


def view(game: Game, reader: Reader = TABLE, end: int | None = None) -> View:
    """The game after that many rows, or as it stands."""
    end = len(game.rows) if end is None else end
    state = game.state_before(end)
    counted, routes = state.settings.hands, state.settings.routes
    longest = trails.longest_trail(state, state.longest).edges if routes and state.longest is not None else ()
    uncounted = [edge for player in state.players for edge in trails.uncounted_ships(state, player)] if routes else []
    return View(
        reader.masked(state),
        standing.headline(state),
        call.roll_view(game, end),
        call.news(game, end),
        f"{owed_words(state, steps.due(state))}." if state.owed else "",
        [_player(state, player, reader) for player in state.players],
        wonders(state) if state.settings.wonders else [],
        _robber(state),
        bank.stock(state) if counted else None,
        development.deck_size(state) if counted else None,
        frozenset(longest),
        frozenset(uncounted),
        _focus(game, end),
        markers(state),
        remarks(state),
    )


def _player(state: State, player: int, reader: Reader) -> PlayerView:
    seat, hand, counted = state.seats[player], state.hands[player], state.settings.hands
    return PlayerView(
        seat.name,
        seat.colour,
        score.points(state, player),
        state.longest == player,
        state.army == player,
        bool(way_to_win(state, player)),
        state.knights[player],
        state.route_lengths[player] if state.settings.routes else None,
        hand.size if counted else None,
        hand.size > HAND_LIMIT,
        state.held[player] if counted else None,
        trade.rates(state, player),
        hand if counted and reader.sees(player) else None,
        tuple(holdings(state, player)),
    )


def wonders(state: State) -> list[WonderView]:
    found = []
    for id, wonder in WONDERS.items():
        words = WORDS[id]
        needs, gist = words.site_under(state.settings)(), words.gist() if words.gist else ""
        shown = WonderView(id, words.name(), words.short(), wonder.points, needs, words.effect(), gist)
        for feature in words_of(state.board):
            if id in feature.wonders:
                shown = shown._replace(effect=feature.wonders[id](), gist="")
        if stands := state.wonders.get(id):
            is_asleep = not blocking.is_awake(state, stands)
            status = standing.ASLEEP() if is_asleep else ""
            if wonder.bars_robber and stands.site == state.robber:
                status = say.HOLDS_ROBBER()
            place = _site(state, stands.site)
            shown = shown._replace(
                owner=stands.owner, site=stands.site, place=place, status=status, is_asleep=is_asleep
            )
        found.append(shown)
    return found


def _site(state: State, site: Site) -> str:
    """With its name where another hex looks the same."""
    board = state.board
    has_twin = isinstance(site, Hex) and list(board.tiles.values()).count(board.tile(site)) > 1
    name = terms.listed_place(board, site)
    return f"{name} ({terms.telling_apart(board, site)})" if has_twin else name


def _robber(state: State) -> str:
    if state.robber and blocking.is_trapped(state):
        return say.ROBBER_TRAPPED()
    return say.ROBBER_LEFT() if state.robber_left_by is not None else ""


def _focus(game: Game, end: int) -> Place | None:
    places = next((mapping.places_of(entry.move) for _, entry in game.entries_backwards(end)), [])
    roll = game.state_before(end).last_roll
    return next(iter([*places, *(roll.hexes if roll else ())]), None)
