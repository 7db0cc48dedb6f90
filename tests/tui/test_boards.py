"""Entering a board."""

import pytest

from catan_wonders.board.tiles import Tile
from catan_wonders.kit.words import use_language
from catan_wonders.maps import survey
from catan_wonders.maps.catalogue import load_map
from catan_wonders.notation.header import builtin_map, read_header, write_rows
from catan_wonders.play.setup import review
from catan_wonders.text.rulebook import SETTINGS
from catan_wonders.tui.setup.editor import Editor
from tests.games import BASE
from tests.tui.map.cells import cell_of

TILES = "bswgowswgdobsbgwogs"


@pytest.fixture
async def screen(show):
    screen = await show()
    await screen.press("Anna<enter>Ben<enter>Cleo<enter><enter>a")
    return screen


def chips(screen, names):
    board = screen.state.board
    return [board.tiles[board.hexes_by_name[name]].chip for name in names.split()]


@pytest.mark.parametrize(
    ("spiral", "first"), [("a", "a1 b1 c1 d1"), ("a ", "a1 a2 a3 b4"), ("d", "e3 d4 c5 b4"), ("ff", "c1 b1 a1 a2")]
)
async def test_a_random_base_board_takes_35_keys_with_the_printed_spiral(screen, spiral, first):
    assert await screen.press(f"b{TILES}{spiral}<enter> 3go3s33bw<enter>") <= 35
    assert chips(screen, first) == [5, 2, 6, 3]
    assert len(screen.state.board.harbours) == 9 and survey.warnings(screen.state.board) == []


async def test_chips_can_follow_their_tiles_and_harbours_move_along_the_coast(show):
    use_language("de")
    screen = await show()
    await screen.press("Anna<enter>Ben<enter><enter>abl4w11h3g9e5h10w8h6g2te11l9w10l8g4h5e3g6w12")
    await screen.press("3<right>ge3w33lx<enter>")
    board, typed = read_header(BASE.splitlines())[0].board, screen.state.board
    assert typed.tiles == board.tiles and typed.robber == board.robber
    assert [typed.name(edge) for edge, kind in typed.harbours.items() if kind in ("grain", "wood")] == ["A3.nw"]


async def test_any_shape_is_drawn_with_three_keys_a_hex_saved_and_retyped(screen, show):
    assert await screen.press("dw6ay10<enter>o8afd<enter><right>b3g<backspace>s12<enter><enter>3<enter>") <= 3 * 9
    await screen.press("sOur isles<enter><enter>")
    assert write_rows(screen.state.board) == ["row wood6 sea gold10", "row ore8 sea fog desert", "row brick3 wool12 ."]
    assert load_map("our isles")[0].board.tiles.keys() == screen.state.board.tiles.keys()

    await screen.press("<escape>qn<enter>a")
    await screen.click_on("Our isles")
    await screen.press("tg2g3g4g5g6g8oa<enter>")
    assert write_rows(screen.state.board)[1] == "row grain4 sea fog grain5"


async def test_the_mouse_picks_hexes_and_terrains_and_the_figures_are_placed(screen):
    await screen.press("ae")
    editor = screen.app.screen.query_one(Editor)
    board = editor.sketch.board
    land, sea = min(board.land - {board.robber}), board.seas[3]
    await screen.click(*cell_of(editor.map.view, land))
    await screen.click_on("$ gold")
    await screen.click_on(" robber ")
    await screen.click(*cell_of(editor.map.view, sea))
    await screen.press("p")
    await screen.click(*cell_of(editor.map.view, land))
    await screen.press("r<enter><enter>")
    state = screen.state
    assert (state.board.tiles[land], state.robber, state.pirate) == (Tile("gold", board.tiles[land].chip), land, sea)


async def test_it_warns_of_what_looks_wrong_and_names_the_wonders_without_a_site(screen):
    await screen.press("dwwwwwww6<enter><enter><enter><enter>ai")
    found = review.findings(screen.table.setup.plan.board, 3)
    assert len(found) > 2 and all(warning in screen.words for warning in found)
    assert "No site for: Pyramids, Colossus, Library, Gardens and Lighthouse." in screen.words


async def test_a_built_in_map_takes_two_keys_and_shows_what_to_lay(screen):
    await screen.press("c")
    assert "What to lay" in screen.text and "Every wonder has a site." in screen.text
    await screen.press("<enter>")
    assert screen.state.board == builtin_map("pharos").board and screen.state.settings.island_bonus == 2


async def test_a_fair_board_and_house_rules_on_request(screen):
    await screen.press("rh<left>")
    await screen.click_on(SETTINGS["routes"].label())
    await screen.press("<enter><enter>")
    assert (screen.state.settings.target, screen.state.settings.routes) == (14, True)
    assert len(screen.state.board.land) == 19 and not survey.wonders_without_site(screen.state.board)


async def test_leaving_the_editor_asks_before_it_loses_what_was_typed(screen):
    await screen.press("bwbs<escape><enter>")
    assert len(screen.table.setup.plan.board.land) == 3


async def test_a_form_with_a_slip_says_why_and_keeps_the_names(show):
    screen = await show()
    await screen.press("Anna<enter><enter>")
    assert "A game has 2 to 6 players, not 1." in screen.words
    await screen.press("anna<enter><enter>")
    assert "Two players are called “anna”." in screen.words


async def test_playing_a_map_starts_a_game_on_it_and_leaves_the_map_alone(show):
    screen = await show(BASE)
    await screen.press("Anna<enter>Ben<enter><enter>b<enter>")
    assert screen.state.board == read_header(BASE.splitlines())[0].board
    assert screen.path.name != "game-0.wonders"


async def test_a_map_that_was_just_saved_is_in_the_list(screen):
    await screen.press("asMy river<enter><escape>")
    assert "Which scenario" in screen.text and "My river" in screen.text
