"""The player aids of a game with house rules."""

from io import BytesIO

import pdfplumber
import pytest

from catan_wonders.board.layout import Board
from catan_wonders.cli import main
from catan_wonders.kit.words import use_language
from catan_wonders.model.settings import CHOICES, Settings
from catan_wonders.printing import aid_text, sheet
from catan_wonders.text.rulebook import RULES, WONDERS
from tests.games import matched
from tests.printing.test_sheet import flowing_text

RULES_OF_PLAY = [name for name in CHOICES if name not in ("routes", "hands", "setup", "dice", "target", "wonders")]


def markup(settings):
    wonders = [aid_text.wonder(id, settings, Board({})) for id in WONDERS]
    return " ".join([aid_text.other_house_rules(settings), *wonders, *aid_text.columns(settings, 4, Board({}))])


@pytest.mark.parametrize("name", RULES_OF_PLAY)
def test_each_value_of_each_setting_is_stated_and_the_default_rule_is_not(name):
    aids = {value: markup(Settings().with_value(name, value)) for value in CHOICES[name]}
    assert len(set(aids.values())) == len(aids)
    assert "House rule" not in aids.pop(Settings().value(name))
    for said in aids.values():
        assert said.count("House rule") == 1
        assert [rule.id for rule in RULES.values() if rule.setting == name and rule.text() in said] == []


def test_the_lighthouse_needs_no_ship_where_the_table_says_so():
    assert "with your ship" in markup(Settings())
    assert "with your ship" not in markup(Settings(lighthouse_needs_ship=False))


def test_all_house_rules_at_once_fit_the_smaller_paper_in_the_longer_language():
    use_language("de")
    settings = Settings()
    for name in RULES_OF_PLAY:
        settings = settings.with_value(name, next(v for v in reversed(CHOICES[name]) if v != Settings().value(name)))
    aid = pdfplumber.open(BytesIO(sheet("letter", 6, settings))).pages[1]
    assert min(char["size"] for char in aid.chars) >= 6.5
    assert flowing_text(aid).count("Hausregel:") == 6


@pytest.fixture
def printed(tmp_path):
    def printed(table, *arguments):
        game, out = tmp_path / "game.wonders", tmp_path / "out.pdf"
        game.write_text(table.game.text(), encoding="utf-8")
        assert main(["cards", str(out), "--game", str(game), *arguments]) == 0
        return pdfplumber.open(BytesIO(out.read_bytes())).pages

    return printed


def test_the_command_takes_the_players_and_the_latest_settings_from_the_game(printed):
    table = matched("set target 12", players=3, target=18, island_bonus=2)
    pages = printed(table)
    assert len(pages) == 1 + 3
    assert "Reach 12 points" in flowing_text(pages[1])
    assert "Reach 15" not in flowing_text(pages[1])
    assert "island: 2 points" in flowing_text(pages[1])
    assert len(printed(table, "--players", "2")) == 1 + 2


def test_without_wonders_there_are_no_cards_and_the_aid_is_for_catan(printed):
    pages = printed(matched(players=2, wonders="off", target=10, army_card="off"))
    said = flowing_text(pages[0])
    assert len(pages) == 2
    assert "wonder" not in said.lower().replace("catan-wonders", "")
    assert "Reach 10 points" in said
    assert RULES["seven.discard"].text() in said
    assert RULES["development.army"].text() not in said


def test_a_game_that_cannot_be_read_is_named_and_nothing_is_written(tmp_path, capsys):
    game = tmp_path / "broken.wonders"
    game.write_text(matched().game.text() + "Anna flies\n", encoding="utf-8")
    assert main(["cards", str(tmp_path / "out.pdf"), "--game", str(game)]) != 0
    assert "broken.wonders:" in capsys.readouterr().err
    assert not (tmp_path / "out.pdf").exists()
