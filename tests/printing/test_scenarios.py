"""A scenario's features on the plan and the player aids."""

from io import BytesIO

import pdfplumber
import pytest

from catan_wonders.board.layout import Board
from catan_wonders.cli import main
from catan_wonders.kit.words import use_language
from catan_wonders.notation.header import builtin_map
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


@pytest.mark.parametrize(("name", "language", "pages"), [("new-shores", "en", 1), ("pirate-islands", "de", 2)])
def test_the_aid_has_the_rules_of_the_boards_features_in_legible_type(name, language, pages):
    use_language(language)
    header = builtin_map(name)
    aid = pdfplumber.open(BytesIO(sheet("letter", 1, header.settings, header.board))).pages[1:]
    said = " ".join(map(flowing_text, aid))
    rules = [RULES[id].text() for about in words_of(header.board) for id in about.on_aid]
    assert len(aid) == pages
    assert rules and [rule for rule in rules if rule not in said] == []
    assert min(char["size"] for page in aid for char in page.chars) >= 6.5


def test_the_aid_says_nothing_of_features_or_figures_that_are_not_in_play():
    fleet, plain = builtin_map("pirate-islands"), builtin_map("four-islands")
    assert aid_text.features(plain.board, plain.settings) == []
    assert RULES["wonders.robber"].text() in aid_text.columns(plain.settings, 4, Board({}))[0]
    assert RULES["wonders.robber"].text() not in aid_text.columns(fleet.settings, 4, fleet.board)[0]


def test_the_command_takes_the_features_from_the_game(tmp_path):
    game, out = tmp_path / "game.wonders", tmp_path / "out.pdf"
    game.write_text("players Anna Ben\nboard cloth-for-catan\nset wonders off\n", encoding="utf-8")
    assert main(["cards", str(out), "--game", str(game), "--players", "1"]) == 0
    assert "cloth" in " ".join(map(flowing_text, pdfplumber.open(out).pages))
