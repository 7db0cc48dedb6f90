"""What must hold in any game, tried on seeded random ones."""

import random
from collections import Counter, defaultdict
from functools import cache
from itertools import pairwise, permutations

import pytest

from catan_wonders import referee
from catan_wonders.board.places import ends
from catan_wonders.board.tiles import RESOURCES, TERRAINS, Tile
from catan_wonders.kit.lines import split
from catan_wonders.kit.words import use_language
from catan_wonders.model import entries as e
from catan_wonders.model.cards import Cards
from catan_wonders.model.settings import CHOICES
from catan_wonders.model.state import replace
from catan_wonders.notation.reading import read_entry
from catan_wonders.notation.writing import write_entry
from catan_wonders.report.position_json import position
from catan_wonders.rules import bank, development, erecting, pieces, steps
from catan_wonders.text.sentences import rules_behind, sentences
from catan_wonders.text.standing import standing_lines, told
from catan_wonders.timeline.game import Game
from catan_wonders.wonders import WONDERS
from tests.games import matched
from tests.random_games import RandomPlay

TRACKED = [
    {},
    {"players": 3, "unseen": 1.0, "trapped_robber_steals": True, "lighthouse_needs_ship": False},
    {"players": 6, "open_lines_count": False, "shared_sites": False},
    {"players": 2, "unseen": 0.0, "lighthouse_shore": "any", "oracle_compares": "after"},
    {"players": 5, "win": "own-turn", "target": 12},
    {"lighthouse_needs_ship": False, "oracle_on_theft": False},
    {"big_box": True, "desert_divides": True, "trapped_robber_steals": "others", "army_card": False},
    {"players": 5, "rare_moves": True, "lighthouse_shore": "island", "road_building": "turn"},
]
UNTRACKED = [{"hands": False}, {"routes": False}, {"hands": False, "routes": False, "target": 10}]
OPTIONS = TRACKED + UNTRACKED

tracked_games = pytest.mark.parametrize("seed", range(len(TRACKED)))
all_games = pytest.mark.parametrize("seed", range(len(OPTIONS)))


@cache
def played(seed):
    return RandomPlay(seed, **{"target": 99, **OPTIONS[seed]}).play(900)


def states(seed):
    return [row.state for row in played(seed).game.rows]


def counts(counter):
    return [counter[name] for name in RESOURCES]


def lies_within(counter, bounds):
    return all(low <= n <= high for low, n, high in zip(bounds.least, counts(counter), bounds.most, strict=True))


def test_the_games_use_every_wonder_and_every_move_of_a_legal_game():
    moves = [row.line.entry.move for seed in range(len(OPTIONS)) for row in played(seed).game.rows]
    assert {move.wonder.id for move in moves if isinstance(move, e.Erect)} == set(WONDERS)
    corrections = {e.Points, e.SetHand, e.Set, e.Finish, e.Skip, e.Match, e.Remove, e.RemoveWonder, e.SetKnights}
    of_scenarios = {kind for kind in referee.RULES if issubclass(kind, e.FeatureMove)}  # they have games of their own
    assert set(map(type, moves)) == set(referee.RULES) - corrections - of_scenarios


@tracked_games
def test_cards_are_conserved(seed):
    for state, truth in zip(states(seed), played(seed).truths, strict=True):
        held = sum(hand.size for hand in state.hands) + state.pool.size
        assert held + truth.bank.total() == 5 * (24 if len(state.seats) > 4 or state.settings.big_box else 19)
        assert (bank.stock_size(state), state.pool.size) == (truth.bank.total(), truth.pool.total())
        assert development.deck_size(state) == truth.deck


@tracked_games
def test_true_hands_and_the_true_bank_lie_within_their_bounds(seed):
    for state, truth in zip(states(seed), played(seed).truths, strict=True):
        assert lies_within(truth.bank, bank.stock(state))
        for hand, cards in zip(state.hands, truth.hands, strict=True):
            assert hand.size == cards.total()
            assert lies_within(cards, hand)


def test_with_every_card_seen_the_bounds_are_exact():
    seed = next(seed for seed, options in enumerate(TRACKED) if options.get("unseen") == 0)
    assert all(hand.least == hand.most for state in states(seed) for hand in state.hands)


@all_games
def test_write_then_read_gives_the_same_game(seed):
    game = played(seed).game
    again = Game.read(game.text().splitlines())
    assert [row.line for row in again.rows] == [row.line for row in game.rows]
    assert (again.state, again.text()) == (game.state, game.text())


@all_games
def test_undo_restores_each_state_and_redo_the_game(seed):
    original = played(seed).game
    game = Game(original.header, tuple(original.rows))
    expected = [row.state for row in Game.read(original.text().splitlines()).rows]
    for state in reversed([game.start, *expected[:-1]]):
        game.undo()
        assert game.state == state
    assert game.undo() is None
    while game.redo():
        pass
    assert (game.state, game.text()) == (expected[-1], original.text())


@all_games
def test_a_listed_site_is_accepted_and_any_other_refused(seed):
    for state in states(seed)[200::340]:
        for player in state.players:
            for wonder in WONDERS.values():
                # Only the site is in question: it is the player's turn, and the wonder is free and costs nothing.
                others = {id: standing for id, standing in state.wonders.items() if id != wonder.id}
                settings = state.settings.with_value("hands", "off")
                ready = replace(
                    state, current=player, rolled=True, owed=(), finished=False, wonders=others, settings=settings
                )
                places = sorted([*state.board.hexes, *state.board.corners])
                accepted = [p for p in places if not referee.check(ready, e.Entry(player, e.Erect(wonder, p)))]
                assert accepted == erecting.sites(state, player, wonder)


def brute_force_route(state, player):
    """Tries every trail from both ends of every piece."""
    own = {edge: link.piece for edge, link in state.links.items() if link.owner == player}
    owners = {corner: building.owner for corner, building in state.buildings.items()}

    steps = defaultdict(list)
    for edge in own:
        for start, end in permutations(ends(edge)):
            steps[start].append((edge, end))

    def steps_from(corner, used):
        return [(edge, end) for edge, end in steps[corner] if edge not in used]

    def closed_lines(corners, line):
        for edge, end in steps_from(corners[-1], set(line)):
            if own[edge] == "ship" and end not in corners:
                longer = [*line, edge]
                yield from longer if owners.get(end) == player else closed_lines([*corners, end], longer)

    closed = {edge for corner, owner in owners.items() if owner == player for edge in closed_lines([corner], [])}

    def worth(edge):
        counts_open = edge not in state.dark_ships if state.settings.open_lines_count else edge in state.lit_ships
        return own[edge] == "road" or edge in closed or counts_open

    def longest(edge, corner, used):
        onward = [
            longest(following, end, used | {following})
            for following, end in steps_from(corner, used)
            if owners.get(corner) == player or (corner not in owners and own[following] == own[edge])
        ]
        return worth(edge) + max(onward, default=0)

    return max((longest(edge, end, {edge}) for edge in own for end in ends(edge)), default=0)


@tracked_games
def test_the_longest_route_equals_a_brute_force_search(seed):
    for before, state in pairwise(states(seed)):
        if any(getattr(before, part) != getattr(state, part) for part in ("links", "buildings", "wonders")):
            assert list(state.route_lengths) == [brute_force_route(state, player) for player in state.players]


@pytest.mark.parametrize("open_lines", ["on", "off"])
def test_so_it_does_in_tangles_of_roads_ships_and_rivals(open_lines):
    dice = random.Random(open_lines)
    empty = matched(board="row wood8 sea\nrow sea ore5 sea", routes="on", open_lines_count=open_lines).state
    for _ in range(60):
        dark = frozenset(dice.sample(empty.board.edges, dice.choice([0, 6])))
        state = replace(empty, dark_ships=dark, lit_ships=frozenset(dice.sample(empty.board.edges, 4)) - dark)
        kinds = dice.choice([["road"], ["ship"], ["road", "ship"]])
        entries = [e.Entry(0, e.Lay(dice.choice(kinds), edge)) for edge in dice.sample(empty.board.edges, 15)]
        entries += [e.Entry(dice.randrange(2), e.Settle(corner)) for corner in dice.sample(empty.board.corners, 4)]
        for entry in dice.sample(entries, len(entries)):
            state = referee.apply(state, entry)[0]
        assert state.route_lengths[0] == brute_force_route(state, 0)


def arbitrary_move(dice, state):
    """Anything that the notation can say."""
    pick, board = dice.choice, state.board
    player, wonder, hex = pick(state.players), pick(list(WONDERS.values())), pick(board.hexes)
    corner = pick(pick([board.corners, list(state.buildings) or board.corners]))
    edge = pick(pick([board.edges, list(state.links) or board.edges]))
    setting, terrain = pick(list(CHOICES)), pick([name for name in TERRAINS if name != "fog"])

    def cards():
        return Cards.of(dice.choices([*RESOURCES, "?"], k=pick([0, 1, 1, 2, 4, 30])))

    def players():
        return sorted(dice.sample(state.players, dice.randrange(3)))

    return pick(
        [
            e.Roll(pick([7, 7, *range(2, 13)])),
            e.Settle(corner),
            e.Upgrade(corner),
            e.Lay(pick(["road", "ship"]), pick([edge, edge, None])),
            e.Sail(pick([(), (edge, pick(board.edges))])),
            e.Erect(wonder, pick([hex, corner, state.robber or hex])),
            e.Steal(wonder, pick([hex, corner])),
            e.Destroy(wonder),
            e.LayLine(tuple(dice.choices(board.edges, k=dice.randrange(3)))),
            e.Discard(cards()),
            e.Over(tuple(players())),
            e.MoveRobber(hex),
            e.MovePirate(hex),
            e.Rob(player, pick([None, cards()])),
            e.Take(cards()),
            e.Trade(pick([None, player]), cards(), cards()),
            e.Plenty(cards()),
            e.Monopoly(dice.randrange(5), tuple((other, dice.randrange(4)) for other in players())),
            e.Monopoly(None),
            e.Longest(pick([None, player])),
            e.Reveal(hex, Tile(terrain, pick([None, 4]) if terrain in RESOURCES else None)),
            e.Points(dice.randint(-3, 3), pick(["", 'a "b" #c'])),
            e.SetHand(cards()),
            e.Set(setting, pick(CHOICES[setting])),
            e.Skip(pick([None, "line", *steps.ORDER])),
            e.Remove(pick(["settlement", "city"]), corner),
            e.Remove(pick(["road", "ship"]), edge),
            e.RemoveWonder(wonder),
            e.SetKnights(dice.randrange(20)),
            *(kind() for kind in (e.End, e.Buy, e.Knight, e.RoadBuilding, e.ShowPoint, e.Match)),
        ]
    )


def assert_sound(state):
    for hand in (*state.hands, state.pool):
        assert 0 <= min(hand.least) <= sum(hand.least) <= hand.size <= sum(hand.most)
    assert min(state.held) >= 0
    assert all(pieces.left(state, player, piece) >= 0 for player in state.players for piece in pieces.SUPPLY)
    assert not (state.winner is not None and state.owed)


@all_games
def test_any_entry_is_refused_or_played_and_all_that_is_said_can_be_worded(seed):
    dice = random.Random(seed)
    outcomes = Counter()
    starts = [played(seed).game.start, *dice.sample(states(seed), 6)]
    for state in starts + dice.choices([state for state in states(seed) if state.owed or state.offers], k=8):
        for _ in range(40):
            entry = e.Entry(dice.choice(state.players), arbitrary_move(dice, state), dice.random() < 0.7)
            assert read_entry(split(write_entry(entry, state.board, state.seats)).words, state) == entry
            faults = referee.check(state, entry)
            assert not entry.forced or all(fault.binding for fault in faults)
            notes = [fault.note for fault in faults]
            if not faults:
                state, notes = referee.apply(state, entry)
                assert_sound(state)
                assert position(state, 1).line == 1
            rules_behind(notes)
            for language in ("de", "en"):
                use_language(language)
                said = [sentences(state, notes)] if faults else told(state, entry, notes) + standing_lines(state)
                assert not {"{", "}"} & set("".join(said))
                assert "None" not in "".join(said)
            outcomes[entry.forced, bool(faults)] += 1
    assert len(outcomes) == 4
