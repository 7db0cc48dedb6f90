import io
from dataclasses import replace

import pytest

from catan_wonders.board.layout import Board
from catan_wonders.kit.errors import NewerFormat, Problem
from catan_wonders.maps.catalogue import NameTaken, catalogue, load_map, save_map
from catan_wonders.notation.header import Header
from tests.maps.boards import PIONEERS, by_name, described, header_of

SMALL = "set island-bonus 2\nrow wood4 desert # by the window\nharbour A1.w any\n"
OTHER = "row ore6\n"


def saved_names():
    return [info.name for info in catalogue() if info.saved]


def refusal(function, *arguments):
    with pytest.raises(Problem) as refused:
        function(*arguments)
    return refused.value


def test_a_saved_map_comes_back_after_the_built_in_ones(home):
    path = save_map("Omas Küche", header_of(SMALL))
    header, warnings = load_map("omas  kueche")
    assert path == home / "maps" / "Omas Küche.wonders"
    assert (described(header.board), warnings) == (described(header_of(SMALL).board), [])
    assert (header.settings.island_bonus, header.beside["row 0"]) == (2, "# by the window")
    assert catalogue()[-1] == ("Omas Küche", "Omas Küche", "Your own map of 2 hexes.", header, True, None)
    assert not catalogue()[-1].is_blank


def test_a_name_is_replaced_only_on_request():
    first = save_map("Home", header_of(SMALL))
    assert isinstance(refusal(save_map, "HOME", header_of(OTHER)), NameTaken)
    assert len(load_map("home")[0].board.tiles) == 2
    assert save_map("HOME", header_of(OTHER), replace=True) == first
    assert by_name(load_map("home")[0].board) == {"A1": "ore6"}


@pytest.mark.parametrize(
    "name", ["../up", "/etc/x", "..", ".x", "a\\b:c*?", "CON", "%41", "a.wonders", "🏝" * 40, "[/]"]
)
def test_any_name_is_a_harmless_file_in_the_folder(name, home):
    path = save_map(name, header_of(OTHER))
    assert list((home / "maps").iterdir()) == [path]
    assert not set(path.stem) & set('./\\:*?"<>|') and path.stem.lower() != "con"
    assert saved_names() == [name]


@pytest.mark.parametrize("name", ["", "  ", "a\x1bb", "\udcff", "x" * 41, "Base", "random", "-"])
def test_a_name_that_cannot_work_is_refused_for_good(name):
    assert not isinstance(refusal(save_map, name, header_of(OTHER), True), NameTaken)
    assert saved_names() == []


def test_a_turned_board_is_saved_from_row_a():
    header = header_of("row wood4 ore6 desert")
    save_map("turned", replace(header, board=header.board.moved(4)))
    assert by_name(load_map("turned")[0].board) == {"A1": "desert", "B1": "ore6", "C1": "wood4"}


def test_what_could_not_be_loaded_is_not_saved():
    sea = header_of("row sea").board
    assert "at least one hex" in refusal(save_map, "x", Header(Board({}))).message
    assert "robber" in refusal(save_map, "x", Header(replace(sea, robber=sea.hexes[0]))).message
    assert saved_names() == []


def test_a_folder_that_cannot_be_written_is_named(home):
    home.mkdir()
    (home / "maps").write_text("in the way")
    assert "cannot be written" in refusal(save_map, "x", header_of(OTHER)).message
    assert saved_names() == []


def test_damaged_files_leave_the_list_whole(home):
    save_map("good", header_of(OTHER))
    (home / "maps" / "binary.wonders").write_bytes(b"\x89PNG\0\0\0\r" * 9 + b"x")
    (home / "maps" / "typo.wonders").write_text("row ore6\nrow wod4 sea\n")
    (home / "maps" / "folder.wonders").mkdir()
    assert saved_names() == ["good"]
    assert "typo.wonders:2" in refusal(load_map, "typo").message


def test_an_unknown_name_gets_a_suggestion():
    save_map("Atlantis", header_of(OTHER))
    assert "Did you mean “pharos”?" in refusal(load_map, "faros").message
    assert "Did you mean “Atlantis”?" in refusal(load_map, "atlantic").message
    assert refusal(load_map, "a\0b").code == refusal(load_map, "x" * 5000).code == "file"


def test_a_file_is_told_by_its_content(tmp_path, monkeypatch):
    (tmp_path / "a.wonders").write_text(PIONEERS)
    (tmp_path / "b.game").write_text(OTHER)
    monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BytesIO(PIONEERS.encode("utf-16"))))
    assert load_map(str(tmp_path / "a.wonders")) == load_map("-") == (header_of(PIONEERS), [])
    assert by_name(load_map(str(tmp_path / "b.game"))[0].board) == {"A1": "ore6"}


def test_a_path_beats_a_saved_name_that_looks_like_it(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    save_map("x.wonders", header_of(SMALL))
    assert len(load_map("x.wonders")[0].board.tiles) == 2
    (tmp_path / "x.wonders").write_text(OTHER)
    assert len(load_map("x.wonders")[0].board.tiles) == 1


def test_a_game_gives_its_map_even_if_the_rules_refuse_it():
    header = header_of(f"players Anna Ben # the usual two\n{OTHER}Ben city A1.n\n")
    assert (header.seats, header.beside, by_name(header.board)) == ((), {}, {"A1": "ore6"})


def test_a_mistyped_line_does_not_cut_a_games_map_short():
    assert refusal(header_of, f"players Anna Ben\n{OTHER}# next\nrwo sea sea\n").line == 4


def test_a_newer_or_empty_file_is_named_as_such():
    assert isinstance(refusal(header_of, f"catan-wonders 3\n{OTHER}"), NewerFormat)
    assert refusal(header_of, "# nothing\n\n").message == "The file holds no map."
