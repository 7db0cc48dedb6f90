"""The plan of the board, measured from the PDF."""

from io import BytesIO
from itertools import combinations

import pdfplumber
import pytest

from catan_wonders.cli import main
from catan_wonders.kit.words import use_language
from catan_wonders.maps.catalogue import load_map, read_map
from catan_wonders.maps.dealing import fair_board
from catan_wonders.notation.header import Header
from catan_wonders.printing import board_plan
from catan_wonders.text import terms
from tests.games import ISLES
from tests.printing.test_sheet import MM, box, flowing_text, overlap


def plan(header, *arguments):
    (page,) = pdfplumber.open(BytesIO(board_plan(header, *arguments))).pages
    return page


def isles(more=""):
    return read_map((ISLES + more).splitlines())[0]


def hexagons(page):
    """In reading order. No sign has six corners, both a fill and an outline."""
    found = [curve for curve in page.curves if curve["fill"] and curve["stroke"] and len(set(curve["pts"])) == 6]
    return sorted(found, key=lambda curve: (round(curve["top"]), curve["x0"]))


def middle_of(page, hexagon):
    """Harbours reach only into the water, and the corners of the box belong to the neighbours."""
    left, top, right, bottom = box(hexagon)
    inset = hexagon["height"] / 8
    return page.within_bbox((left, top + inset, right, bottom - inset)).extract_text().split()


def inside_the_margin(page):
    return page.within_bbox((12 * MM, 12 * MM, page.width - 12 * MM, page.height - 12 * MM))


@pytest.mark.parametrize(("paper", "language"), [("a4", "de"), ("letter", "en")])
@pytest.mark.parametrize("name", ["base", "pharos", "seafarers-large-wide"])
def test_every_hex_shows_its_terrain_and_chip_legibly(name, paper, language):
    use_language(language)
    board = fair_board(load_map(name)[0].board, 3)
    page = plan(Header(board), paper)
    for hex, hexagon in zip(board.hexes, hexagons(page), strict=True):
        if hex in board.land:
            terrain, chip = board.tile(hex)
            shown = middle_of(page, hexagon)
            assert terms.GOODS[terrain]() in shown
            assert [word for word in shown if word.isdigit()] == ([str(chip)] if chip else [])
    words = page.extract_words(use_text_flow=True, x_tolerance=1)
    assert [(a["text"], b["text"]) for a, b in combinations(words, 2) if overlap(box(a), box(b))] == []
    assert [word["text"] for word in words].count("2:1") == sum(kind != "any" for kind in board.harbours.values())
    assert min(char["size"] for char in page.chars) >= 6
    assert inside_the_margin(page).chars == page.chars


def test_a_harbours_piers_end_at_its_two_corners():
    header = read_map(["row wood5", "harbour A1.e ore"])[0]
    page = plan(header)
    ((_, top, right, bottom),) = map(box, hexagons(page))
    piers = sorted(line["pts"][1] for line in page.lines if line["x1"] > right + 1 and line["top"] < bottom)
    side = (bottom - top) / 2
    assert sorted(piers[:2], key=lambda point: point[1]) == [
        pytest.approx((right, top + side / 2), abs=0.01),
        pytest.approx((right, bottom - side / 2), abs=0.01),
    ]


def test_all_is_counted():
    said = flowing_text(plan(isles("start pirate C5\nset island-bonus 2")))
    assert "Hexes (26) 3 wood 2 brick 3 wool 3 grain 3 ore 1 gold 1 desert 8 sea 2 fog" in said
    assert "Number chips (14) 2 × 1 3 × 2 4 × 2 5 × 2 6 × 1 8 × 2 9 × 1 10 × 1 11 × 1 12 × 1" in said
    assert "Harbours (3) 1 × 3:1 1 × wool 1 × ore" in said
    assert "R The robber stands on B2. P The pirate stands on C5." in said
    assert "island: 2 points" in said


def test_the_figures_stand_on_their_hexes():
    header = isles("start robber A2\nstart pirate C5")
    page = plan(header)
    shown = dict(zip(map(header.board.name, header.board.hexes), hexagons(page), strict=True))
    assert "R" in "".join(middle_of(page, shown["A2"]))
    assert middle_of(page, shown["C5"]) == ["P"]


def test_the_largest_board_fits_one_sheet():
    page = plan(read_map([f"row ore12 {'sea ' * (38 - row % 2)} ore12" for row in range(40)])[0])
    assert len(hexagons(inside_the_margin(page))) == 40 * 40 - 20


def test_any_title_stays_on_the_page_and_is_text():
    page = plan(isles(), "a4", "<b>李 & " + "lang " * 60)
    assert "<b>? & lang" in flowing_text(page)
    assert inside_the_margin(page).chars == page.chars


def test_the_command_writes_the_plan_with_the_seed(tmp_path, capsys):
    out = tmp_path / "plan.pdf"
    assert main(["map", "random", "--seed", "7", "--pdf", str(out), "--paper", "letter"]) == 0
    assert capsys.readouterr().out == f"Wrote {out}.\n"
    assert out.read_bytes() == board_plan(Header(fair_board(load_map("base")[0].board, 7)), "letter", "random --seed 7")


def test_the_command_needs_a_map_and_overwrites_no_game(tmp_path, capsys):
    game = tmp_path / "game.wonders"
    game.write_text(ISLES, encoding="utf-8")
    assert main(["map", "--pdf", str(tmp_path / "plan.pdf")]) != 0
    assert "--pdf needs a map" in capsys.readouterr().err
    assert main(["map", str(game), "--pdf", str(game)]) != 0
    assert game.read_text(encoding="utf-8") == ISLES
