"""A scenario's features on the plan and the player aids."""

from io import BytesIO

import pdfplumber
import pytest

from catan_wonders.board.layout import Board
from catan_wonders.cli import main
from catan_wonders.kit.words import use_language
from catan_wonders.notation.header import builtin_map, read_header
from catan_wonders.printing import aid_text, sheet
from catan_wonders.text.markers import plan_markers
from catan_wonders.text.rulebook import RULES, words_of
from tests.printing.test_plan import inside_the_margin, plan
from tests.printing.test_sheet import flowing_text


@pytest.mark.parametrize("name", ["forgotten-tribe", "cloth-for-catan", "pirate-islands"])
def test_the_plan_has_a_legend_of_its_markers(name):
    use_language("de")
    header = builtin_map(name)
    page, names = plan(header), [marker.name for marker in plan_markers(header.board)]
    said = flowing_text(page)
    assert names and all(f"{name} ({names.count(name)})" in said for name in names)
    assert inside_the_margin(page).chars == page.chars
    assert ("Räuber" in said, "Seeräuber steht neben" in said) == (name != "pirate-islands", name == "cloth-for-catan")


def test_a_plan_without_features_has_no_legend():
    assert "Scenario" not in flowing_text(plan(builtin_map("four-islands")))


def aid_pages(header):
    pages = pdfplumber.open(BytesIO(sheet("letter", 1, header.settings, header.board))).pages[1:]
    said = " ".join(map(flowing_text, pages))
    rules = [RULES[id].text() for about in words_of(header.board) for id in about.on_aid]
    assert rules and [rule for rule in rules if rule not in said] == []
    assert min(char["size"] for page in pages for char in page.chars) >= 6.79
    assert all(inside_the_margin(page).chars == page.chars for page in pages)
    return len(pages)


def test_the_scenario_with_the_most_rules_fits_the_smaller_paper_in_the_longer_language():
    use_language("de")
    assert aid_pages(builtin_map("pirate-islands")) == 1


def test_all_features_at_once_get_a_second_page():
    use_language("de")
    lines = ["board pirate-islands", "start gift B4.e card", "start village C4.s 4", "start home C7"]
    assert aid_pages(read_header(lines)[0]) == 2


def test_the_aid_says_nothing_of_features_or_figures_that_are_not_in_play():
    fleet, plain = builtin_map("pirate-islands"), builtin_map("four-islands")
    assert aid_text.features(plain.board, plain.settings) == []
    assert RULES["wonders.robber"].text() in aid_text.columns(plain.settings, 4, Board({}))[0]
    assert RULES["wonders.robber"].text() not in aid_text.columns(fleet.settings, 4, fleet.board)[0]
    assert RULES["wall.bars"].text() in aid_text.wonder("wall", plain.settings, plain.board)
    assert aid_text.wonder("wall", fleet.settings, fleet.board).endswith("so it gives its point alone.")


def test_the_command_takes_the_features_from_the_game(tmp_path):
    game, out = tmp_path / "game.wonders", tmp_path / "out.pdf"
    game.write_text("players Anna Ben\nboard cloth-for-catan\nset wonders off\n", encoding="utf-8")
    assert main(["cards", str(out), "--game", str(game)]) == 0
    assert "cloth" in " ".join(map(flowing_text, pdfplumber.open(out).pages))
