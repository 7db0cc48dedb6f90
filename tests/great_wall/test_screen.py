import errno
import os
import sys
from random import Random

import pytest

from catan_wonders.great_wall.record import replay
from catan_wonders.great_wall.screen import table
from catan_wonders.great_wall.screen.choice import Choice, section_click
from catan_wonders.great_wall.screen.window import Window
from catan_wonders.kit import saved_file
from catan_wonders.kit.errors import Problem
from catan_wonders.kit.screen.app import frame
from catan_wonders.kit.screen.rows import plain, width_of
from catan_wonders.kit.words import use_language
from tests.great_wall.games import FROZEN, WALLS, lines, random_game
from tests.terminal import ESCAPE, Terminal

COMPUTER = "set computer Ben greedy; "


class Driver:
    """A window without a terminal, in which the computer moves only when told to."""

    def __init__(self, path=None):
        self.window, self.path, self.thoughts = Window(Random(0)), path, []
        self.window.run_slowly = self.thoughts.append
        if path:
            self.window.open(path)
        else:
            self.window.resume()

    @property
    def text(self):
        return "\n".join(map(plain, frame(self.window, 80, 24)))

    @property
    def state(self):
        return self.window.table.game.state

    @property
    def saved(self):
        return self.window.table.game.file.path.read_text(encoding="utf-8").splitlines()

    def press(self, *keys):
        for key in keys:
            self.window.press(key)

    def click(self, text, which=0):
        self.press([span.click for row in frame(self.window, 80, 24) for span in row if text in span.text][which])

    def let_think(self):
        while self.thoughts:
            self.thoughts.pop(0)()()


@pytest.fixture
def drive(tmp_path, monkeypatch):
    monkeypatch.setattr(table, "PACE", 0)
    monkeypatch.setattr(os, "fsync", lambda _: None)
    drivers = []

    def start(text=None):
        path = None
        if text is not None:
            path = tmp_path / f"{len(drivers)}.wall"
            path.write_text("\n".join(text) + "\n", encoding="utf-8")
        drivers.append(Driver(path))
        return drivers[-1]

    yield start
    for driver in drivers:
        driver.window.release()


def test_a_new_game_is_saved_and_resumed_with_its_computer_players(drive, home):
    first = drive()
    first.press(*"Zoë", "down", "right", "down", *"Ben", "enter", "o", " ")
    assert first.saved[1:3] == ["players Zoë Qin Ben", "set computer Qin searching"]
    assert first.window.table.game.file.path.parent == home / "wall"
    state = first.state
    first.window.release()
    second = drive()
    assert (second.state, second.window.table.game.people) == (state, [0, 2])


@pytest.mark.parametrize(("keys", "cause"), [([*"qin"], "Two players"), (["left"], "not 1"), (["ctrl+u"], "empty")])
def test_the_setup_says_what_is_wrong(drive, keys, cause):
    screen = drive()
    screen.press(*keys, "enter")
    assert cause in screen.text


def test_after_a_finished_game_the_next_player_begins(drive, home):
    (home / "wall").mkdir(parents=True)
    (home / "wall" / "old.wall").write_bytes(FROZEN.read_bytes())
    screen = drive()
    screen.press("enter")
    assert screen.saved[1] == 'players "Mary Jo" Qin Anna'
    assert (home / "wall" / "old.wall").read_bytes() == FROZEN.read_bytes()


def test_an_empty_file_gets_a_game_and_keeps_its_comments(drive):
    screen = drive(["# Friday"])
    screen.press("enter")
    assert "# Friday" in screen.path.read_text()
    assert replay(screen.path.read_text().splitlines()).state == screen.state


def test_a_move_is_shown_before_it_is_made(drive):
    screen = drive(lines(WALLS, WALLS, moves=COMPUTER + "play 1 wall; draw; end; play 1 wall 2; draw; end"))
    assert "Ben would claim" in screen.text
    screen.press("a")
    assert "A 1 → 2" in screen.text and "→ tied" in screen.text
    screen.press("a")
    assert "A 1 → 3" in screen.text and screen.saved[-1] == "end"
    screen.press("1")
    assert screen.saved[-1] == "Anna play 1 wall 2"


AIMING = lines(
    "dragon gate 5 wall",
    "tower 6 wall",
    moves=COMPUTER + "play 2 gate; play 2 wall; end; play 1 wall; play 1 tower; end",
)


@pytest.mark.parametrize(
    ("keys", "entry"),
    [
        (["enter"], "claim 2 5 1"),
        (["4", "right", "enter"], "claim 2 4 2"),
        (["enter", "j", "1", "enter"], "cover 1 2"),
        (["enter", "j", "1", "left", "enter"], "cover 1 1"),
        (["enter", "j", "1", "right", "enter"], "play 1 dragon"),
        (["enter", "j", "2"], "play 2 dragon"),
        (["enter", "j", "1", "escape", " "], "draw"),
        (["enter", "right", "up", "enter"], "play 2 wall"),
    ],
)
def test_keys(drive, keys, entry):
    screen = drive(AIMING)
    screen.press(*keys)
    assert screen.saved[-1] == f"Anna {entry}"


def test_a_turn_by_mouse(drive):
    screen = drive(AIMING)
    screen.click(" 4 ")
    screen.click("Wall", 1)
    screen.click("confirm")
    screen.click("Dragon")
    screen.click("Wall")
    screen.click("Wall")
    screen.click("pile", -1)
    screen.click("end turn")
    assert screen.saved[-4:] == ["Anna claim 2 4 2", "Anna cover 1 1", "Anna draw", "Anna end"]


@pytest.mark.parametrize(("key", "cause"), [("enter", "2 actions"), ("j", "no dragon"), ("1", "card first")])
def test_a_refused_key_says_why(drive, key, cause):
    screen = drive(lines(WALLS, WALLS))
    screen.press("o", key)
    assert cause in screen.text and len(screen.saved) == 4


def test_nothing_behind_the_curtain_depends_on_a_hand(drive):
    one, other = drive(lines("dragon 6 wall", "tower 6 wall")), drive(lines("3 gate 4 wall", "5 warrior 2 wall"))
    for keys in (["j"], [" "], ["o", " ", " ", "enter"], ["enter"], ["d"], ["o", "u"], ["u"], ["r"], ["r"], ["l"]):
        one.press(*keys)
        other.press(*keys)
        assert one.text == other.text
    one.press("escape", "o")
    assert "Tower" in one.text and "Dragon" not in one.text


def test_a_computers_hand_never_shows(drive):
    screen = drive(lines(WALLS, "dragon 6 wall", moves=COMPUTER + "draw; draw; end"))
    assert "Paused" in screen.text and "Anna's hand" in screen.text and "Dragon" not in screen.text


def test_won_tiles_lie_face_down(drive):
    screen = drive(FROZEN.read_text().splitlines()[:31])
    assert "★ 2×?" in screen.text
    screen.press("t")
    assert "★ 10" in screen.text


def test_undo_and_redo_cross_the_computers_turn(drive):
    screen = drive(lines(WALLS, WALLS, moves=COMPUTER + "draw # keep me; draw"))
    before = screen.state
    screen.press("enter")
    screen.let_think()
    after, saved = screen.state, screen.saved
    assert after.current == 0 and after != before
    screen.press("u")
    assert screen.state == before == replay(screen.saved).state
    screen.press("r")
    assert (screen.state, screen.saved) == (after, saved)
    screen.press("u", "u", "u", "u")
    assert screen.saved[-2:] == ["set computer Ben greedy", "# keep me"]
    assert "no move of yours to undo" in screen.text


def test_a_thought_that_was_overtaken_is_dropped(drive):
    screen = drive(lines(WALLS, WALLS, moves=COMPUTER + "draw; draw"))
    screen.press("enter", "u")
    screen.let_think()
    assert (screen.state.current, screen.saved[-1]) == (0, "draw")


def test_computers_alone_play_to_the_end(drive):
    screen = drive(lines(WALLS, WALLS, moves=COMPUTER + "set computer Anna greedy"))
    screen.press("enter", "p")
    screen.let_think()
    assert screen.state.actions == 2
    screen.press("p")
    screen.let_think()
    assert replay(screen.saved).state.winners()


@pytest.mark.parametrize("damage", ["Anna dra", "Ben draw", "dr\0aw"])
def test_a_damaged_file_goes_on_in_a_copy(drive, damage):
    screen = drive(lines(WALLS, WALLS, moves=f"draw; {damage}; end"))
    original = screen.path.read_bytes()
    assert "line 6" in screen.text
    screen.press("c", "o", " ")
    assert screen.saved[-2:] == ["# end", "Anna draw"]
    assert screen.path.read_bytes() == original


def test_a_damaged_deal_offers_only_a_new_game(drive):
    screen = drive(["players Anna Ben", "tiles 7 x"])
    assert "not a tile" in screen.text and "copy" not in screen.text
    screen.press("n", "enter")
    assert screen.saved[0] == "great-wall 1"
    assert screen.path.read_text() == "players Anna Ben\ntiles 7 x\n"


def test_a_second_window_is_told_so(drive):
    first = drive()
    first.press("enter")
    assert "another window" in " ".join(drive().text.replace("│", "").split())
    with pytest.raises(Problem, match="another window"):
        Driver(first.window.table.game.file.path)


def full_disk(*_):
    raise OSError(errno.ENOSPC, "full")


def test_a_failed_save_is_shown_until_it_works_again(drive, monkeypatch):
    screen = drive(lines(WALLS, WALLS))
    with monkeypatch.context() as patch:
        patch.setattr(saved_file, "write_atomically", full_disk)
        screen.press("o", " ", "a")
        assert "NOT SAVED: the disk is full" in screen.text
    screen.press("escape")
    assert "works again" in screen.text and screen.saved[-1] == "Anna draw"


@pytest.mark.parametrize("keys", ["", "?", "l", "q", "n", "qs"])
def test_a_failed_save_is_in_view_on_every_page(drive, monkeypatch, keys):
    screen = drive(lines(WALLS, WALLS))
    monkeypatch.setattr(saved_file, "write_atomically", full_disk)
    screen.press("o", " ", *keys)
    *page, warning = screen.text.split("\n")
    assert len(page) == 23 and page[-1].startswith("╰") and warning.startswith(" NOT SAVED: the disk is full")


def test_a_deleted_file_is_written_again_on_quitting(drive):
    screen = drive(lines(WALLS, WALLS))
    screen.press("o", " ")
    saved = screen.saved
    screen.path.unlink()
    screen.press("q")
    assert screen.saved == saved


def test_a_finished_game_in_another_window_does_not_stand_in_the_way_of_a_new_one(drive, home):
    (home / "wall").mkdir(parents=True)
    finished, _ = random_game(2, 1)
    for name, text, shown in (("open", lines(WALLS, WALLS), "another window"), ("over", finished, "Who plays?")):
        path = home / "wall" / f"{name}.wall"
        path.write_text("\n".join(text) + "\n", encoding="utf-8")
        elsewhere = Driver(path)
        assert shown in drive().text
        elsewhere.window.release()
        path.unlink()


def test_pasted_names_fill_the_seats_and_a_paste_never_moves(drive):
    screen = drive()
    screen.window.paste([" Anna", "Jörg?", "", "Cleo", "Dirk", "Eva", "Finn", ""])
    assert "no seat left for the last name" in screen.text and screen.window.table is None
    screen.press("enter")
    assert list(screen.window.table.game.record.names) == ["Anna", "Jörg?", "Cleo", "Dirk", "Eva"]
    saved = screen.saved
    screen.window.paste(["o a1", ""])
    assert screen.saved == saved and screen.window.table.curtained


def test_quitting_unsaved_asks_and_can_save_elsewhere(drive, monkeypatch, tmp_path):
    screen = drive(lines(WALLS, WALLS))
    with monkeypatch.context() as patch:
        patch.setattr(saved_file, "write_atomically", full_disk)
        screen.press("o", " ", "ctrl+q", "s")
    screen.press(*str(tmp_path / "rescue.wall"), "enter", "q")
    assert not screen.window.modes
    assert (tmp_path / "rescue.wall").read_text().endswith("Anna draw\n")


@pytest.mark.parametrize(("players", "language"), [(2, "en"), (3, "de"), (5, "de")])
def test_random_keys_never_break_the_frame(drive, players, language):
    use_language(language)
    random = Random(players)
    text = [line.replace("Ben", "李" * 40) for line in random_game(players, 5)[0]]
    screen = drive(text[: -20 * players])
    keys = [*"asdfghj1234578 ourt", "enter", "left", "right", "up", "down", "escape", *["right", "enter"] * 3]
    for _ in range(150):
        screen.press(*random.choices(keys, k=6))
        width, height = random.choice([(80, 24), (60, 20), (81, 27), (140, 45)])
        assert [width_of(row) for row in frame(screen.window, width, height)] == [width] * height
    assert replay(screen.saved).state == screen.state


def test_a_section_of_many_cards_keeps_the_aimed_one_in_view(drive):
    turn = "play 1 wall 5; draw; end; "
    more = "play 1 wall; draw; end; "
    screen = drive(lines(*["7 wall dragon gate"] * 5, moves=turn * 5 + more * 5 + more * 5))
    screen.press("o", "j", "1")
    assert "B✗" in screen.text
    screen.press("left", "left")
    assert "E✗" in screen.text


@pytest.mark.skipif(sys.platform == "win32", reason="needs a pseudo-terminal")
def test_a_burst_of_keys_and_the_computers_reply_in_a_real_terminal(tmp_path):
    path = tmp_path / "game.wall"
    path.write_text("\n".join(lines("2 wall gate", "wall", moves="set computer Ben searching")))
    command = (sys.executable, "-c", "import sys, catan_wonders.great_wall.cli as c; sys.exit(c.main(sys.argv[1:]))")
    with Terminal("play", path, command=command) as terminal:
        terminal.until("Anna's turn")
        terminal.send(f"s{ESCAPE}aa1s2\r\t")
        terminal.until("final scoring")
        terminal.send("\r\r")
        terminal.until("wins with")
        assert terminal.quit() == 0
    assert "Anna play 1 wall 2\nAnna play 2 gate\nAnna end\nBen play" in path.read_text()


def test_a_click_on_a_card_that_the_dragon_cannot_cover_goes_to_the_referee():
    lines = ["players A B", "tiles 7 3 5 4", "A deck 3 wall dragon", "B deck 4 wall"]
    record = replay([*lines, "play 1 wall", "play 1 wall", "end", "play 1 wall", "play 1 wall", "end"])
    choice = Choice(record.state)
    assert [choice.press(key) for key in ("j", "1")] == [None, None]
    with pytest.raises(Problem, match=r"rival|own"):
        record.play(0, choice.press(section_click(0, 0)), 11)
