"""The real program in a pseudo-terminal."""

import os
import random
import re
import subprocess
import sys

import pytest

from catan_wonders.store import saved_games
from catan_wonders.store.preferences import Preferences
from tests.terminal import COMMAND, ESCAPE, Terminal
from tests.tui.map.cells import label_cell
from tests.tui.tables import under_way

needs_pty = pytest.mark.skipif(os.name != "posix", reason="needs a pseudo-terminal")
GAME = under_way(target=99).game.text()
NAMED = {"\x1b": "escape", "\t": "tab", "\r": "enter"}


def game_file(folder, name="game"):
    path = folder / f"{name}.wonders"
    path.write_text(GAME, encoding="utf-8")
    return path


def entries(path):
    return [re.sub(r" +@\S+", "", line) for line in path.read_text(encoding="utf-8").splitlines()]


async def two_hundred_keys(screen):
    """Rolls, pickers, prompts that open by themselves, Esc and undo."""
    chance, keys = random.Random(4), ""
    phrases = ["8", "10", "5", "12", "7", "sa", "ca", "va", "lb", "u", "c\x1b", "k\r", "wwa", "c\ta", "p\r"]
    while len(keys) < 200:
        marks = list(getattr(screen.prompt, "marks", {}).values())
        phrase = chance.choice(phrases) if screen.is_idle else chance.choice([*marks, "\x1b"])
        for key in phrase[: 200 - len(keys)]:
            await screen.player.press(NAMED.get(key, key))
            keys += key
    return keys


@needs_pty
async def test_200_keys_at_once_give_the_entries_that_they_give_one_by_one(show, tmp_path):
    singly, at_once = await show(GAME), game_file(tmp_path)
    keys = await two_hundred_keys(singly)
    with Terminal("play", at_once) as terminal:
        terminal.until("Anna to roll")
        terminal.send(keys.replace("\x1b", ESCAPE))
        assert terminal.quit() == 0
    assert entries(at_once) == entries(singly.path)
    assert len(entries(at_once)) > len(GAME.splitlines()) + 70


@needs_pty
@pytest.mark.parametrize("seed", range(4))
def test_kill_9_loses_nothing_that_the_screen_had_shown(tmp_path, seed):
    path, chance = game_file(tmp_path), random.Random(seed)
    with Terminal("play", path) as terminal:
        terminal.until("Anna to roll")
        # Anna's points on the screen count the entries that it has shown.
        for _ in range(chance.randrange(5, 40)):
            terminal.send("+a1")
            terminal.read(chance.random() / 50)
        terminal.until(lambda: not re.search(r"Anna \S+ +2 ", terminal.text))
        terminal.send("+a1" * 20)
        terminal.read(chance.random() / 100)
        terminal.kill()
        while terminal.read(0):
            pass
        shown = int(re.search(r"Anna \S+ +(\d+)", terminal.text)[1])
    assert saved_games.read(path).state.extra_points[0] + 2 >= shown > 2


@needs_pty
def test_names_are_shown_and_saved_as_typed_and_the_game_is_resumed(home):
    with Terminal() as terminal:
        terminal.until("Who plays?")
        terminal.send("[")  # with a key at its heels, it would pass for an escape sequence
        terminal.until(lambda: "[" in terminal.text)
        terminal.send("/]")
        terminal.until("[/]")
        terminal.send("x\rJörg\r李娜\r\r\r1\r")
        terminal.until("first settlement")
        terminal.kill()
    with Terminal("--lang", "de") as terminal:
        terminal.until("erste Siedlung")
        terminal.until(lambda: all(name in terminal.text for name in ("[/]x", "Jörg", "李娜")))
    assert [seat.name for seat in saved_games.read(saved_games.saved()[0]).state.seats] == ["[/]x", "Jörg", "李娜"]


@needs_pty
@pytest.mark.parametrize(("arguments", "word"), [(["wall"], "Neues Spiel"), (["wall", "--lang", "en"], "New game")])
def test_the_card_game_speaks_the_language_that_was_switched_to(arguments, word):
    Preferences(language="de").save()
    with Terminal(*arguments) as terminal:
        terminal.until("Knizia")
        terminal.until(lambda: word.lower() in terminal.text.lower())


@needs_pty
async def test_a_real_click_picks_and_a_second_window_is_told(show, tmp_path):
    path, planned = game_file(tmp_path), await show(GAME)
    await planned.press("7")
    column, row = label_cell(planned.map, planned.place("A1"))
    with Terminal("play", path, size=planned.size) as terminal:
        terminal.until("Anna to roll")
        with Terminal("play", path) as second:
            second.until("open in another window")
            assert second.process.wait() == 2
        terminal.send("7")
        terminal.until("where does the robber go?")
        terminal.send(f"\x1b[<0;{column + 1};{row + 1}M\x1b[<0;{column + 1};{row + 1}m")
        terminal.until("The robber goes to brick 4")


@pytest.mark.parametrize("arguments", [[], ["demo"], ["play", "new.wonders"]])
def test_without_a_terminal_it_says_so_and_exits_with_2(arguments, tmp_path):
    ended = subprocess.run(
        [*COMMAND, *arguments], capture_output=True, text=True, stdin=subprocess.DEVNULL, cwd=tmp_path
    )
    assert ended.returncode == 2 and "needs a terminal" in ended.stderr
    assert not list(tmp_path.iterdir())


@needs_pty
def test_a_crash_in_the_screen_keeps_the_game_and_says_what_to_report(tmp_path, home):
    faulty = (
        "import sys; from catan_wonders.cli import main; from catan_wonders.tui.game.screen import GameScreen; "
        "GameScreen.action_points = lambda _: 1 / 0; sys.exit(main())"
    )
    path = game_file(tmp_path)
    with Terminal("play", path, command=(sys.executable, "-c", faulty)) as terminal:
        terminal.until("Anna to roll")
        terminal.send("4p")
        terminal.until("crash.log")
        terminal.send("6")
        assert terminal.quit() == 0
    assert entries(path)[-2:] == ["Anna roll 4", "Ben roll 6"]
    assert "ZeroDivisionError" in (home / "crash.log").read_text(encoding="utf-8")
