"""Whatever the product writes, it reads again as the same: any names, board, settings and entry."""

from hypothesis import given, settings
from hypothesis import strategies as st

from catan_wonders import referee
from catan_wonders.board.layout import Board
from catan_wonders.board.places import Hex
from catan_wonders.board.tiles import CHIPS, HARBOURS, PRODUCING, RESOURCES, Tile
from catan_wonders.kit.lines import decode, fold, split
from catan_wonders.kit.names import COLOURS, Seat
from catan_wonders.model import entries as e
from catan_wonders.model.cards import Cards
from catan_wonders.model.settings import CHOICES, DEFAULTS, Settings
from catan_wonders.notation import vocabulary
from catan_wonders.notation.header import Header, read_header, write_header
from catan_wonders.notation.reading import read_entry
from catan_wonders.notation.writing import Line, write_line
from catan_wonders.rules import steps
from catan_wonders.scenarios import fortresses, gifts, villages
from catan_wonders.timeline.replay import first_state
from catan_wonders.wonders import WONDERS
from tests.games import ISLES

seeded = settings(derandomize=True, database=None, deadline=None, max_examples=100)
BOARD = read_header(ISLES.splitlines())[0].board

letters = st.characters(exclude_categories=("Cc", "Cs", "Zl", "Zp"), exclude_characters="\ufeff")
texts = st.text(st.sampled_from(' "\\#@!,;:.-(rot)“„a1') | letters, max_size=12)
misleading = [*sorted(vocabulary.EVERY_WORD), "Finisher", "und", "&", "red", "Rosa", "(rot)", "-", "1.", "Ben.", "Set."]
names = st.sampled_from(misleading) | st.sampled_from(misleading[-10:]) | texts.filter(str.strip)


def seats(least=2):
    named = st.lists(names, min_size=least, max_size=6, unique_by=fold)
    return st.builds(lambda names, colours: tuple(map(Seat, names, colours)), named, st.permutations(list(COLOURS)))


found_tiles = st.builds(Tile, st.sampled_from(PRODUCING), st.none() | st.sampled_from(CHIPS)) | st.sampled_from(
    [Tile("desert", None), Tile("sea", None)]
)
cells = st.builds(lambda row, column: Hex(6 * row, 4 * column + 2 * (row % 2)), st.integers(0, 4), st.integers(0, 4))
any_settings = st.fixed_dictionaries({name: st.sampled_from(values) for name, values in CHOICES.items()})


@st.composite
def boards(draw):
    shape = Board(draw(st.dictionaries(cells, found_tiles | st.just(Tile("fog", None)), min_size=1)))
    harbours = draw(st.dictionaries(st.sampled_from(shape.edges), st.sampled_from(["any", *RESOURCES]), max_size=3))
    robber, pirate = (draw(st.sampled_from([None, *sorted(hexes)])) for hexes in (shape.land, shape.seas))
    return Board(shape.tiles, harbours, robber, pirate).moved(by=shape.offset_to_row_a)


def from_its_first_hex(board):
    """Padding shifts a whole board."""
    return board.moved(by=Hex(0, -board.hexes[0].x))


@seeded
@given(boards(), st.just(()) | seats(), any_settings, st.sampled_from(list(DEFAULTS)))
def test_a_header(board, seats, values, format):
    header = Header(board, seats, Settings().with_values(values), format=format)
    again, _ = read_header(decode(write_header(header).encode()))
    assert (again.seats, again.settings, again.format) == (seats, header.settings, format)
    assert from_its_first_hex(again.board) == from_its_first_hex(board)


players = st.integers(0, 2)
hexes, corners, edges = (st.sampled_from(places) for places in (BOARD.hexes, BOARD.corners, BOARD.edges))
wonders = st.sampled_from(list(WONDERS.values()))
counts = st.integers(0, 3)
cards = st.builds(Cards, st.tuples(*[counts] * len(RESOURCES)), counts)
dice = st.tuples(st.integers(1, 6), st.integers(1, 6))
amounts = st.dictionaries(players, counts).map(lambda by_player: tuple(by_player.items()))
MOVES = {
    **{kind: st.builds(kind) for kind in (e.End, e.Buy, e.Knight, e.RoadBuilding, e.ShowPoint, e.Match)},
    **{kind: st.builds(kind, cards) for kind in (e.Discard, e.Take, e.Plenty, e.SetHand)},
    **{kind: st.builds(kind, corners) for kind in (e.Settle, e.Upgrade)},
    **{kind: st.builds(kind, wonders, hexes | corners) for kind in (e.Erect, e.Steal)},
    **{kind: st.builds(kind, wonders) for kind in (e.Destroy, e.RemoveWonder)},
    **{kind: st.builds(kind, st.none() | players) for kind in (e.Longest, e.Finish)},
    e.Roll: st.integers(2, 12).map(e.Roll) | dice.map(lambda both: e.Roll(sum(both), both)),
    e.Lay: st.builds(e.Lay, st.sampled_from(["road", "ship"]), st.none() | edges),
    e.Sail: st.builds(e.Sail, st.just(()) | st.tuples(edges, edges)),
    e.LayLine: st.builds(e.LayLine, st.lists(edges, max_size=3).map(tuple)),
    e.Over: st.builds(e.Over, st.sets(players).map(sorted).map(tuple)),
    e.MoveRobber: st.builds(e.MoveRobber, hexes),
    e.MovePirate: st.builds(e.MovePirate, st.none() | hexes),
    e.Rob: st.builds(e.Rob, players, st.none() | cards),
    e.Trade: st.builds(e.Trade, st.none() | players, cards, cards),
    e.Monopoly: st.just(e.Monopoly(None)) | st.builds(e.Monopoly, st.integers(0, 4), amounts),
    e.Reveal: st.builds(e.Reveal, hexes, found_tiles),
    e.Points: st.builds(e.Points, st.integers(-999, 999), texts),
    e.Set: st.sampled_from([e.Set(name, value) for name, values in CHOICES.items() for value in values[:3]]),
    e.Skip: st.builds(e.Skip, st.sampled_from([None, *steps.ORDER, "line"])),
    e.Remove: st.builds(e.Remove, st.sampled_from(["settlement", "city"]), corners)
    | st.builds(e.Remove, st.sampled_from(["road", "ship"]), edges),
    e.SetKnights: st.builds(e.SetKnights, st.integers(0, 99)),
    **{kind: st.builds(kind, edges) for kind in (gifts.TakeGift, gifts.ReturnGift, gifts.LiftHarbour)},
    gifts.PlaceHarbour: st.builds(gifts.PlaceHarbour, edges, st.sampled_from(HARBOURS)),
    **{kind: st.builds(kind, corners) for kind in (villages.ReachVillage, villages.LeaveVillage)},
    villages.RobCloth: st.builds(villages.RobCloth, players),
    villages.SetStock: st.builds(villages.SetStock, corners, counts),
    villages.SetCloth: st.builds(villages.SetCloth, counts),
    fortresses.Attack: st.builds(fortresses.Attack, st.integers(1, 6)),
    fortresses.SetTokens: st.builds(fortresses.SetTokens, counts),
}
times = st.sampled_from([None, "19:04", "2026-12-25T19:04:11+01:00"])
comments = st.just("") | texts.map(lambda text: f"#{text}".rstrip())


@settings(seeded, max_examples=40)
@given(seats(least=3), st.fixed_dictionaries(MOVES), players, st.booleans(), times, comments)
def test_a_line_of_every_kind(seats, moves, player, forced, time, comment):
    assert set(moves) == set(referee.RULES)
    state = first_state(Header(BOARD, seats))
    for move in moves.values():
        line = Line(e.Entry(player, move, forced), time, comment)
        words, *rest = split(write_line(line, BOARD, seats))
        assert Line(read_entry(words, state), *rest) == line
