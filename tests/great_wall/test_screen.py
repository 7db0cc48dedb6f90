import asyncio
import errno
import sys
from contextlib import AsyncExitStack
from random import Random

import pytest
from rich.cells import cell_len

from catan_wonders.great_wall.games import Games
from catan_wonders.great_wall.record import replay
from catan_wonders.great_wall.screen import table
from catan_wonders.great_wall.screen.app import WallApp
from catan_wonders.great_wall.screen.choice import Choice, section_click
from catan_wonders.kit import saved_file
from catan_wonders.kit.errors import Problem
from catan_wonders.kit.preferences import Looks
from catan_wonders.kit.words import use_language
from tests.great_wall.games import FROZEN, WALLS, lines, random_game
from tests.piloting import Player, in_background
from tests.terminal import ESCAPE, Terminal

COMPUTER = "set computer Ben greedy; "


class WallPlayer(Player):
    @property
    def games(self):
        return self.app.games

    @property
    def state(self):
        return self.games.game.state

    @property
    def saved(self):
        return self.games.file.path.read_text(encoding="utf-8").splitlines()

    async def let_think(self):
        await self.press("tab")
        while any(not worker.is_finished for worker in self.app.workers):
            await asyncio.sleep(0)


def opened(path=None):
    games = Games(Random(0))
    if path:
        games.open(path)
    else:
        games.resume()
    return games


@pytest.fixture
async def drive(tmp_path, monkeypatch):
    """Starts the app on a file with these lines. The computer plays a card only when it is hurried."""
    monkeypatch.setattr(table, "PACE", 600)
    async with AsyncExitStack() as stack:

        async def start(text=None):
            path = None
            if text is not None:
                path = tmp_path / f"{len(list(tmp_path.glob('*.wall')))}.wall"
                path.write_text("\n".join(text) + "\n", encoding="utf-8")
            games = opened(path)
            stack.callback(games.release)
            player = await stack.enter_async_context(in_background(WallApp(games, Looks()), player=WallPlayer))
            player.path = path
            return player

        yield start


async def test_a_new_game_is_saved_and_resumed_with_its_computer_players(drive, home):
    first = await drive()
    await first.press(*"Zoë", "down", "right", "down", *"Ben", "enter", "o", " ")
    assert first.saved[1:3] == ["players Zoë Qin Ben", "set computer Qin searching"]
    assert first.games.game.file.path.parent == home / "wall"
    state = first.state
    first.games.release()
    second = await drive()
    assert (second.state, second.games.game.people) == (state, [0, 2])


@pytest.mark.parametrize(("keys", "cause"), [([*"qin"], "Two players"), (["left"], "not 1"), (["ctrl+u"], "empty")])
async def test_the_setup_says_what_is_wrong(drive, keys, cause):
    screen = await drive()
    await screen.press(*keys, "enter")
    assert cause in await screen.text()


async def test_after_a_finished_game_the_next_player_begins(drive, home):
    (home / "wall").mkdir(parents=True)
    (home / "wall" / "old.wall").write_bytes(FROZEN.read_bytes())
    screen = await drive()
    await screen.press("enter")
    assert screen.saved[1] == 'players "Mary Jo" Qin Anna'
    assert (home / "wall" / "old.wall").read_bytes() == FROZEN.read_bytes()


async def test_an_empty_file_gets_a_game_and_keeps_its_comments(drive):
    screen = await drive(["# Friday"])
    await screen.press("enter")
    assert "# Friday" in screen.path.read_text()
    assert replay(screen.path.read_text().splitlines()).state == screen.state


async def test_a_seat_is_filled_by_mouse_or_by_typing_a_name(drive):
    screen = await drive()
    await screen.click("nobody")
    await screen.click("computer (hard)")
    await screen.press("down", *"[/]", "?", "escape", "x", "enter")
    assert screen.games.game.record.names[3].endswith("x")
    assert [screen.games.game.level(seat) for seat in range(4)] == [None, "greedy", "searching", None]


async def test_the_palette_runs_a_command_and_escape_leaves_the_set_up(drive):
    screen = await drive(lines(WALLS, WALLS, moves="draw"))
    await screen.press("ctrl+p", *"undo", "enter", "n")
    assert "draw" not in screen.saved and "Who plays?" in await screen.text()
    await screen.press("escape")
    assert "Anna's turn" in await screen.text()
    first = await drive()
    await first.press("escape")
    assert first.app.return_code == 0


@pytest.mark.parametrize("keys", ["", "j1", "n"], ids=["claim", "dragon", "set-up"])
async def test_snapshot(drive, snapshot, keys):
    screen = await drive(AIMING)
    await screen.press(*(["enter", *keys] if keys else []))
    assert await screen.picture() == snapshot


async def test_a_move_is_shown_before_it_is_made(drive):
    screen = await drive(lines(WALLS, WALLS, moves=COMPUTER + "play 1 wall; draw; end; play 1 wall 2; draw; end"))
    assert "Ben would claim" in await screen.text()
    await screen.press("a")
    assert "A 1 → 2" in await screen.text() and "→ tied" in await screen.text()
    await screen.press("a")
    assert "A 1 → 3" in await screen.text() and screen.saved[-1] == "end"
    await screen.press("1")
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
async def test_keys(drive, keys, entry):
    screen = await drive(AIMING)
    await screen.press(*keys)
    assert screen.saved[-1] == f"Anna {entry}"


async def test_a_turn_by_mouse(drive):
    screen = await drive(AIMING)
    await screen.click("4    Gate")
    await screen.click("Wall", 1)
    await screen.click("confirm")
    await screen.click("Dragon")
    await screen.click("Wall")
    await screen.click("Wall")
    await screen.click("pile", -1)
    await screen.click("end turn")
    assert screen.saved[-4:] == ["Anna claim 2 4 2", "Anna cover 1 1", "Anna draw", "Anna end"]


@pytest.mark.parametrize(("key", "cause"), [("enter", "2 actions"), ("j", "no dragon"), ("1", "card first")])
async def test_a_refused_key_says_why(drive, key, cause):
    screen = await drive(lines(WALLS, WALLS))
    await screen.press("o", key)
    assert cause in await screen.text() and len(screen.saved) == 4


async def test_nothing_behind_the_curtain_depends_on_a_hand(drive):
    one, other = (
        await drive(lines("dragon 6 wall", "tower 6 wall")),
        await drive(lines("3 gate 4 wall", "5 warrior 2 wall")),
    )
    for keys in (["j"], [" "], ["o", " ", " ", "enter"], ["enter"], ["d"], ["o", "u"], ["u"], ["r"], ["r"], ["l"]):
        await one.press(*keys)
        await other.press(*keys)
        assert await one.text() == await other.text()
    await one.press("escape", "o")
    assert "Tower" in await one.text() and "Dragon" not in await one.text()


async def test_a_computers_hand_never_shows(drive):
    screen = await drive(lines(WALLS, "dragon 6 wall", moves=COMPUTER + "draw; draw; end"))
    assert (
        "Paused" in await screen.text() and "Anna's hand" in await screen.text() and "Dragon" not in await screen.text()
    )


async def test_won_tiles_lie_face_down(drive):
    screen = await drive(FROZEN.read_text().splitlines()[:31])
    assert "★ 2×?" in await screen.text()
    await screen.press("t")
    assert "★ 10" in await screen.text()


async def test_undo_and_redo_cross_the_computers_turn(drive):
    screen = await drive(lines(WALLS, WALLS, moves=COMPUTER + "draw # keep me; draw"))
    before = screen.state
    await screen.press("enter")
    await screen.let_think()
    after, saved = screen.state, screen.saved
    assert after.current == 0 and after != before
    await screen.press("u")
    assert screen.state == before == replay(screen.saved).state
    await screen.press("r")
    assert (screen.state, screen.saved) == (after, saved)
    await screen.press("u", "u", "u", "u")
    assert screen.saved[-2:] == ["set computer Ben greedy", "# keep me"]
    assert "no move of yours to undo" in await screen.text()


async def test_a_thought_that_was_overtaken_is_dropped(drive):
    screen = await drive(lines(WALLS, WALLS, moves=COMPUTER + "draw; draw"))
    await screen.press("enter", "u")
    await screen.let_think()
    assert (screen.state.current, screen.saved[-1]) == (0, "draw")


async def test_computers_alone_play_to_the_end(drive):
    screen = await drive(lines(WALLS, WALLS, moves=COMPUTER + "set computer Anna greedy"))
    await screen.press("enter", "p")
    await screen.let_think()
    assert screen.state.actions == 2
    await screen.press("p")
    await screen.let_think()
    assert replay(screen.saved).state.winners()


@pytest.mark.parametrize("damage", ["Anna dra", "Ben draw", "dr\0aw"])
async def test_a_damaged_file_goes_on_in_a_copy(drive, damage):
    screen = await drive(lines(WALLS, WALLS, moves=f"draw; {damage}; end"))
    original = screen.path.read_bytes()
    assert "line 6" in await screen.prose()
    await screen.press("c", "o", " ")
    assert screen.saved[-2:] == ["# end", "Anna draw"]
    assert screen.path.read_bytes() == original


async def test_a_damaged_deal_offers_only_a_new_game(drive):
    screen = await drive(["players Anna Ben", "tiles 7 x"])
    assert "not a tile" in await screen.text() and "copy" not in await screen.text()
    await screen.press("n", "enter")
    assert screen.saved[0] == "great-wall 1"
    assert screen.path.read_text() == "players Anna Ben\ntiles 7 x\n"


async def test_a_second_window_is_told_so(drive):
    first = await drive()
    await first.press("enter")
    assert "another window" in await (await drive()).prose()
    with pytest.raises(Problem, match="another window"):
        opened(first.games.game.file.path)


def full_disk(*_):
    raise OSError(errno.ENOSPC, "full")


async def test_a_failed_save_is_shown_until_it_works_again(drive, monkeypatch):
    screen = await drive(lines(WALLS, WALLS))
    with monkeypatch.context() as patch:
        patch.setattr(saved_file, "write_atomically", full_disk)
        await screen.press("o", " ", "a")
        assert "NOT SAVED: the disk is full" in await screen.text()
    await screen.press("escape")
    assert "works again" in await screen.text() and screen.saved[-1] == "Anna draw"


@pytest.mark.parametrize("keys", ["", "?", "l", "q", "n", "qs"])
async def test_a_failed_save_is_in_view_on_every_page(drive, monkeypatch, keys):
    screen = await drive(lines(WALLS, WALLS))
    monkeypatch.setattr(saved_file, "write_atomically", full_disk)
    await screen.press("o", " ", *keys)
    *_, footer, warning = await screen.lines()
    assert ("Esc" in footer or "quit" in footer) and warning.startswith(" NOT SAVED: the disk is full")


async def test_a_deleted_file_is_written_again_on_quitting(drive):
    screen = await drive(lines(WALLS, WALLS))
    await screen.press("o", " ")
    saved = screen.saved
    screen.path.unlink()
    await screen.press("q")
    assert screen.saved == saved


async def test_a_finished_game_in_another_window_does_not_stand_in_the_way_of_a_new_one(drive, home):
    (home / "wall").mkdir(parents=True)
    finished, _ = random_game(2, 1)
    for name, text, shown in (("open", lines(WALLS, WALLS), "another window"), ("over", finished, "Who plays?")):
        path = home / "wall" / f"{name}.wall"
        path.write_text("\n".join(text) + "\n", encoding="utf-8")
        elsewhere = opened(path)
        assert shown in await (await drive()).prose()
        elsewhere.release()
        path.unlink()


async def test_pasted_names_fill_the_seats_and_a_paste_never_moves(drive):
    screen = await drive()
    await screen.paste(" Anna\nJörg?\n\nCleo\nDirk\nEva\nFinn\n")
    assert "no seat left for the last name" in await screen.text() and screen.games.game is None
    await screen.press("enter")
    assert list(screen.games.game.record.names) == ["Anna", "Jörg?", "Cleo", "Dirk", "Eva"]
    saved = screen.saved
    await screen.paste("o a1\n")
    assert screen.saved == saved and screen.app.screen.curtained


async def test_quitting_unsaved_asks_and_can_save_elsewhere(drive, monkeypatch, tmp_path):
    screen = await drive(lines(WALLS, WALLS))
    with monkeypatch.context() as patch:
        patch.setattr(saved_file, "write_atomically", full_disk)
        await screen.press("o", " ", "ctrl+q", "s")
    await screen.paste(str(tmp_path / "rescue.wall"))
    await screen.press("enter", "q")
    assert screen.app.return_code == 0
    assert (tmp_path / "rescue.wall").read_text().endswith("Anna draw\n")


@pytest.mark.parametrize(("players", "language"), [(2, "en"), (3, "de"), (5, "de")])
async def test_random_keys_never_break_the_frame(drive, players, language):
    use_language(language)
    random = Random(players)
    text = [line.replace("Ben", "李" * 40) for line in random_game(players, 5)[0]]
    screen = await drive(text[: -20 * players])
    keys = [*"asdfghj1234578 ourt", "enter", "left", "right", "up", "down", "escape", *["right", "enter"] * 3]
    for size in [(80, 24), (60, 20), (81, 27), (140, 45)]:
        await screen.resize(*size)
        for _ in range(6):
            await screen.press(*random.choices(keys, k=6))
            *rows, _footer = await screen.lines()
            assert {(cell_len(row), row[-1] in "╮│┤╯") for row in rows} == {(size[0], True)}
    assert replay(screen.saved).state == screen.state


async def test_a_section_of_many_cards_keeps_the_aimed_one_in_view(drive):
    turn = "play 1 wall 5; draw; end; "
    more = "play 1 wall; draw; end; "
    screen = await drive(lines(*["7 wall dragon gate"] * 5, moves=turn * 5 + more * 5 + more * 5))
    await screen.press("o", "j", "1")
    assert "B✗" in await screen.text()
    await screen.press("left", "left")
    assert "E✗" in await screen.text()


@pytest.mark.skipif(sys.platform == "win32", reason="needs a pseudo-terminal")
def test_a_burst_of_keys_and_the_computers_reply_in_a_real_terminal(tmp_path):
    path = tmp_path / "game.wall"
    path.write_text("\n".join(lines("2 wall gate", "wall", moves="set computer Ben searching")))
    with Terminal("wall", "play", path) as terminal:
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
