import gzip
import re
import subprocess
import sys
from collections import Counter
from itertools import combinations
from math import atan2, cos, degrees, dist, radians, sin
from xml.etree import ElementTree

import pytest

from catan_wonders import drawing
from catan_wonders.board.places import Corner, Edge, Hex, ends
from catan_wonders.board.tiles import Tile
from catan_wonders.insight.statistics import statistics
from catan_wonders.kit.names import COLOURS, Seat
from catan_wonders.kit.words import speaking
from catan_wonders.model.state import Link, replace
from catan_wonders.model.wonder import Standing
from catan_wonders.report.web.page import page
from catan_wonders.wonders import WONDERS
from tests.random_games import random_game

ROTATIONS = range(6)
CHIP_RADIUS = 23
LAND = ["wood6", "brick10", "wool3", "sea", "grain8", "ore11", "gold5", "wood12", "sea", "desert", "wool9"]
ROWS = enumerate([7, 8, 9, 8, 9, 8, 7, 6, 1])
LARGE = "\n".join(f"row {' '.join(LAND[(9 * row + n) % len(LAND)] for n in range(length))}" for row, length in ROWS)


@pytest.fixture(scope="module")
def state():
    return random_game(2, players=6, entries=400).state


def parsed(markup):
    return ElementTree.fromstring(re.sub(r' xmlns(:xlink)?="[^"]*"|xlink:', "", f"<all>{markup}</all>"))


def position(element):
    if moved := re.match(r"translate\((-?\d+) (-?\d+)\)", element.get("transform", "")):
        return int(moved[1]), int(moved[2])
    return int(element.get("x", 0)), int(element.get("y", 0))


def used(markup, pattern):
    """The symbols whose names match, each with its position."""
    uses = ((use.get("href").removeprefix("#b-"), position(use)) for use in parsed(markup).iter("use"))
    return sorted(use for use in uses if re.fullmatch(pattern, use[0]))


def everything(state, rotation=0):
    board = state.board
    places = dict.fromkeys((*board.hexes, *board.corners, *board.edges), "here")
    layers = (
        drawing.ground(board, rotation),
        drawing.lit(board, board.hexes, rotation),
        drawing.pieces(state, rotation),
        drawing.names(board, rotation),
        drawing.targets(board, places, rotation, state.buildings),
    )
    return drawing.svg(state, *layers)


@pytest.mark.parametrize("rotation", ROTATIONS)
def test_a_step_turns_the_board_clockwise_by_sixty_degrees(state, rotation):
    turn = radians(60 * rotation)
    for corner in state.board.corners:
        x, y = drawing.point(corner)
        expected = x * cos(turn) - y * sin(turn), x * sin(turn) + y * cos(turn)
        assert dist(drawing.point(corner, rotation), expected) < 2


@pytest.mark.parametrize("rotation", ROTATIONS)
def test_the_ground_has_every_hex_chip_and_harbour(state, rotation):
    board, ground = state.board, drawing.ground(state.board, rotation)
    tiles = [(tile, drawing.point(hex, rotation)) for hex, tile in board.tiles.items()]
    assert used(ground, "(?!hex)[a-z]+") == sorted((tile.terrain, at) for tile, at in tiles)
    assert used(ground, "chip.*") == sorted((f"chip-{tile.chip}", (x, y + 14)) for tile, (x, y) in tiles if tile.chip)
    signs = used(ground, "harbour.*")
    jetties = parsed(ground).find(".//*[@class='b-jetties']/path").get("d")
    left, top, width, height = drawing.view_box(board, rotation)
    assert len(signs) == len(board.harbours)
    for edge, kind in board.harbours.items():
        name, (x, y) = min(signs, key=lambda sign: dist(sign[1], drawing.point(edge, rotation)))
        assert name == f"harbour-{kind}"
        assert all("M{} {} {} {}".format(*drawing.point(end, rotation), x, y) in jetties for end in ends(edge))
        assert left + 25 < x < left + width - 25 and top + 25 < y < top + height - 25


@pytest.mark.parametrize("rotation", ROTATIONS)
def test_every_piece_is_in_its_place_with_colour_and_initial(state, rotation):
    expected = Counter()
    for place, (owner, piece, *_) in (*state.buildings.items(), *state.links.items()):
        if piece == "road":
            (x1, y1), (x2, y2) = (drawing.point(end, rotation) for end in ends(place))
            piece = f"road-{round(degrees(atan2(y2 - y1, x2 - x1))) % 180}"
        seat = state.seats[owner]
        expected[f"#b-{piece}", drawing.point(place, rotation), drawing.PAINTS[seat.colour].fill, seat.name[0]] += 1
    drawn = Counter()
    for group in parsed(drawing.pieces(state, rotation)).iterfind("g/g[use][g]"):
        for use, letter in zip(group.iter("use"), group.iter("text"), strict=True):
            assert dist(position(use), position(letter)) <= 10
            drawn[use.get("href"), position(use), group.get("fill"), letter.text] += 1
    assert drawn == expected


@pytest.mark.parametrize("rotation", [0, 1])
def test_no_wonder_covers_a_chip(state, rotation):
    chips = [at for _, at in used(drawing.ground(state.board, rotation), "chip.*")]
    sites = [*sorted(state.board.land)[:3], *state.board.corners[20:40]]
    for site in sites:
        for count in (1, 2, 3):
            wonders = {id: Standing(WONDERS[id], 0, site) for id in list(WONDERS)[:count]}
            layer = parsed(drawing.pieces(replace(state, wonders=wonders), rotation))
            cards = layer.findall(".//*[@data-wonder]/g")
            assert len(set(map(position, cards))) == count
            for card in cards:
                (x, y), reach = position(card), 20 * float(re.search(r"scale\((.*)\)", card.get("transform"))[1])
                assert dist((x, y), drawing.point(site, rotation)) < (45 if isinstance(site, Corner) else 42)
                assert reach > 17
                for chip_x, chip_y in chips:
                    nearest = min(max(chip_x, x - reach), x + reach), min(max(chip_y, y - reach), y + reach)
                    assert dist(nearest, (chip_x, chip_y)) >= CHIP_RADIUS


def test_three_wonders_and_the_robber_on_one_hex_leave_each_other_in_view(state):
    hex = state.board.hexes_by_chip[4][0]
    wonders = {id: Standing(WONDERS[id], owner, hex) for owner, id in enumerate(("library", "gardens", "wall"))}
    layer = drawing.pieces(replace(state, wonders=wonders, robber=hex))
    cards = parsed(layer).findall(".//*[@data-wonder]/g")
    spots = [*map(position, cards), used(layer, "robber")[0][1]]
    assert all(max(abs(x1 - x2), abs(y1 - y2)) >= 32 for (x1, y1), (x2, y2) in combinations(spots, 2))
    assert [card.find("text").text for card in cards] == [seat.name[0] for seat in state.seats[:3]]


def test_robber_and_pirate_keep_to_their_hex_and_off_chips_and_harbours(state):
    signs = [at for _, at in used(drawing.ground(state.board), "(chip|harbour).*")]
    for hex in (*state.board.land, *state.board.seas):
        figure = "robber" if hex in state.board.land else "pirate"
        [(_, at)] = used(drawing.pieces(replace(state, **{figure: hex})), figure)
        assert dist(at, drawing.point(hex)) < 40
        assert min(dist(at, sign) for sign in signs) > CHIP_RADIUS + 13


def test_a_wonder_under_the_robber_sleeps(state):
    wonder, hex = next(wonder for wonder in WONDERS.values() if wonder.sleeps), min(state.board.land)
    awake = replace(state, wonders={wonder.id: Standing(wonder, 0, hex)}, robber=max(state.board.land))
    assert not used(drawing.pieces(awake), "asleep")
    assert used(drawing.pieces(replace(awake, robber=hex)), "asleep")


def test_the_longest_route_and_special_ships_are_marked(state):
    lit, dark = state.board.edges[0], state.board.edges[-1]
    links = dict.fromkeys((lit, dark), Link(0, "ship"))
    layer = drawing.pieces(
        replace(state, buildings={}, links=links, lit_ships=frozenset([lit]), dark_ships=frozenset([dark]), longest=0)
    )
    assert used(layer, "star|cross") == [("cross", drawing.point(dark)), ("star", drawing.point(lit))]
    route = parsed(layer).find(".//*[@class='b-longest']/path").get("d")
    assert route == "M{} {} {} {}".format(*(number for end in ends(lit) for number in drawing.point(end)))


def test_lit_hexes_names_and_targets(state):
    board, hex, corner = state.board, Hex(0, 0), Corner(2, 2)
    assert used(drawing.lit(board, [hex], 2), "lit.*") == [("lit", (0, 0)), ("lit-chip-4", (0, 14))]
    assert [text.text for text in parsed(drawing.names(board)).iter("text")][:2] == ["A1", "A2"]
    with speaking("de"):
        buttons = list(parsed(drawing.targets(board, {corner: '"<', hex: "A1"}, 3)).iter("use"))
    assert [(use.get("role"), use.get("data-answer"), use.get("aria-label"), position(use)) for use in buttons] == [
        ("button", "A1", "Wolle 4 (A1)", (0, 0)),
        ("button", '"<', "Kreuzung an Wolle 4, Getreide 10 und Erz 11 (B2.n)", (-52, -30)),
    ]


def test_the_ground_and_its_key_follow_board_rotation_and_language(state):
    def ground(board, rotation=0):
        return drawing.ground_key(board, rotation), drawing.ground(board, rotation)

    grounds = [ground(state.board), ground(state.board, 1), ground(state.board.with_tile(Hex(0, 0), Tile("ore", 2)))]
    with speaking("de"):
        grounds.append(ground(state.board))
        assert "Der Spielplan" in drawing.svg(state)
    assert all(len(set(column)) == len(grounds) for column in zip(*grounds, strict=True))
    assert ground(state.board, 6) == grounds[0]


def test_hostile_names_stay_text(state):
    names = ["</title><script>", '"onload="x', "&amp;", "{{ 7*7 }}", "<!--", "]]>'"]
    odd = replace(state, seats=tuple(Seat(name, seat.colour) for name, seat in zip(names, state.seats, strict=True)))
    ordinary, hostile = (parsed(everything(each)) for each in (state, odd))
    assert [(e.tag, e.attrib) for e in hostile.iter()] == [(e.tag, e.attrib) for e in ordinary.iter()]
    assert set(names) <= {title.text for title in hostile.iter("title")}
    assert all(name in hostile.find(".//desc").text for name in names)


def test_all_references_resolve_and_a_live_page_needs_no_inline_style(state):
    icons = [*map(drawing.icon, (*drawing.CARDS, *drawing.PIECES, *WONDERS)), *map(drawing.die, range(1, 7))]
    live = "".join([drawing.symbols(), drawing.wonder_symbols(), everything(state), *icons])
    for markup in (live, drawing.board_picture(state)):
        ids = [element.get("id") for element in parsed(markup).iterfind(".//*[@id]")]
        assert len(ids) == len(set(ids))
        assert set(re.findall(r'(?:href="|url\()#([^")]+)', markup)) <= set(ids)
    assert not re.search("style|<script|filter", live)
    assert " href=" not in live  # iOS before 12.2 knows only xlink:href


def test_the_statistics_page_holds_the_picture_as_markup():
    game = random_game(2, entries=40)
    assert str(drawing.board_picture(game.state)) in page(statistics(game.start, game.rows))


def test_the_robber_leaves_a_ship_in_view(state):
    for edge, side in ((Edge(0, -2), 1), (Edge(0, 2), -1)):
        [(_, (x, _))] = used(drawing.pieces(replace(state, robber=Hex(0, 0), links={edge: Link(0, "ship")})), "robber")
        assert x * side > 0


def test_every_colour_has_its_own_paint():
    assert len({drawing.PAINTS[colour].fill for colour in COLOURS}) == len(COLOURS)


def test_unknown_icons_are_refused():
    with pytest.raises(ValueError, match="dragon"):
        drawing.icon("dragon")
    with pytest.raises(ValueError, match="7"):
        drawing.die(7)


def test_sizes_with_every_piece_of_six_players_on_63_hexes():
    state = random_game(1, players=6, entries=40, board=LARGE).state
    board, sites = state.board, sorted(state.board.land)
    assert len(board.tiles) == 63
    state = replace(
        state,
        links={edge: Link(n % 6, "road" if n < 90 else "ship") for n, edge in enumerate(board.edges[:180])},
        buildings={corner: (n % 6, "city", 0) for n, corner in enumerate(board.corners[::3][:54])},
        wonders={id: Standing(wonder, 0, sites[n]) for n, (id, wonder) in enumerate(WONDERS.items())},
    )
    targets = drawing.targets(board, {corner: board.name(corner) for corner in board.corners})
    update = drawing.pieces(state) + drawing.lit(board, board.hexes_by_chip[8]) + targets
    first_load = drawing.symbols() + drawing.wonder_symbols() + drawing.ground(board) + update
    assert len(gzip.compress(update.encode())) < 7_000
    assert len(gzip.compress(first_load.encode())) < 40_000


def test_drawing_does_not_load_reportlab():
    check = "import sys, catan_wonders.drawing as b; b.wonder_symbols(); sys.exit('reportlab' in sys.modules)"
    subprocess.run([sys.executable, "-c", check], check=True)
