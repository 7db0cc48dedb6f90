"""Following the action, and drawing no more than has changed."""

from random import Random

import pytest

from catan_wonders.kit.words import speaking
from catan_wonders.model.state import replace
from catan_wonders.tui.colours import Look
from catan_wonders.tui.map.scene import Scene
from catan_wonders.tui.map.view import MapView
from tests.tui.map.cells import cell_of
from tests.tui.map.scenes import board_of, strewn


def test_a_roll_keeps_the_lettering_and_the_rows_that_it_does_not_light():
    scene, view = strewn(board_of("seafarers"), Random(1)), MapView()
    before, lettering = view.draw(scene, Look(), 0, 98, 29), view.lettering
    hex = min(scene.board.hexes_by_chip[9])
    after = view.draw(scene._replace(state=replace(scene.state, rolled=True), lit=[hex]), Look(), 0, 98, 29)
    changed = [row for row in range(29) if after[row] != before[row]]
    assert view.lettering is lettering and changed
    assert all(abs(row - cell_of(view, hex)[1]) < view.camera.scale.height for row in changed)


def test_what_is_kept_is_not_shown_for_another_language_or_other_pieces():
    scene, view = strewn(board_of("seafarers"), Random(1)), MapView()
    moved = scene._replace(state=replace(scene.state, robber=None, links={}))
    for language, shown in (("en", scene), ("de", scene), ("de", moved), ("de", Scene(scene.board))):
        with speaking(language):
            assert view.draw(shown, Look(), 0, 98, 29) == MapView().draw(shown, Look(), 0, 98, 29)


def test_a_partial_map_follows_the_focus_and_then_stays_where_it_is_panned():
    board, view = board_of("seafarers-large-wide"), MapView()
    for hex in board.hexes:
        view.draw(Scene(board, focus=hex), Look(), 1, 40, 12)
        column, row = cell_of(view, hex)
        assert view.is_partial and 3 <= column < 37 and 1 <= row < 11
    top = view.camera.top
    view.pan("up")
    view.draw(Scene(board, focus=hex), Look(), 1, 40, 12)
    assert view.camera.top == top - 4


@pytest.mark.parametrize("name", ["seafarers", "seafarers-wide", "seafarers-large"])
def test_seven_rows_of_pointed_hexes_fit_the_pane_at_140x42(name):
    view = MapView()
    view.draw(strewn(board_of(name), Random(1)), Look(), 0, 98, 29)
    assert view.camera.scale.tip and not view.is_partial


def test_the_arrows_lead_to_each_end_of_a_partial_map():
    scene, view = Scene(board_of("seafarers-large-wide")), MapView()

    def clicks():
        return {span.click for row in view.draw(scene, Look(), 1, 40, 12) for span in row} - {None}

    assert len(clicks()) == 4
    for click in ("left", "up", "right", "down"):
        assert click in clicks()
        for _ in range(4):
            view.pan(click)
        assert click not in clicks()
