"""The screen in a real pseudo-terminal: what comes in, and every way out."""

import os
import signal
import sys
import time
from contextlib import contextmanager
from itertools import cycle
from pathlib import Path

import pytest

from catan_wonders.kit.screen.keys import Click, Key
from tests.kit.sequences import ALL
from tests.terminal import Terminal

termios = pytest.importorskip("termios", reason="needs a pseudo-terminal")
RECORDER = (sys.executable, str(Path(__file__).with_name("recorder.py")))
ROOT = {"PYTHONPATH": str(Path(__file__).parents[2])}


@contextmanager
def recording(folder, command=RECORDER):
    log = folder / "log"
    log.write_text("")
    with Terminal(log, command=command, env=ROOT) as terminal:
        terminal.noted = lambda: log.read_text(encoding="utf-8").splitlines()
        terminal.until(lambda: "ready" in terminal.text and terminal.noted() == ["started"])
        yield terminal


@pytest.fixture
def terminal(tmp_path):
    with recording(tmp_path) as terminal:
        yield terminal


def noted_after(terminal, reads, gaps=(0,)):
    """What the screen made of them, or None if a busy machine stretched a gap to where Esc is a key."""
    before, on_time, last = len(terminal.noted()), True, time.monotonic()
    for data, gap in zip(reads, cycle(gaps)):
        sending = time.monotonic()
        terminal.send(data)
        on_time, last = on_time and time.monotonic() - last < 0.045, sending
        time.sleep(gap)
    if not on_time:
        time.sleep(0.1)
        terminal.send("\x1b[201~")  # ends whatever has begun
    terminal.send("$")
    terminal.until(lambda: terminal.noted()[before:][-1:] == ["$"])
    return terminal.noted()[before:-1] if on_time else None


def as_noted(meaning):
    if isinstance(meaning, Key):
        return meaning.name
    return f"click {meaning.x} {meaning.y}" if isinstance(meaning, Click) else f"paste {meaning.lines}"


def test_every_sequence_cut_at_every_byte_by_gaps_of_up_to_20_ms(terminal):
    for sequence, meanings in ALL.items():
        reads = [b"1" + sequence[:1], *(bytes([byte]) for byte in sequence[1:])]
        gaps = (0.02, 0.001, 0.005, 0.001, 0.002, 0.001, 0.001)  # the longest falls just after Esc
        attempts = (noted_after(terminal, reads, gaps) for _ in range(50))
        assert next(noted for noted in attempts if noted is not None) == ["1", *map(as_noted, meanings)], sequence
    meant = [as_noted(meaning) for meanings in ALL.values() for meaning in meanings]
    terminal.send(b"".join(ALL) + b"!")
    terminal.until(lambda: terminal.noted()[-len(meant) - 2 :] == ["$", *meant, "!"])


def test_a_lone_escape_acts_and_a_latin_1_byte_is_explained(terminal):
    terminal.send("\x1b")
    terminal.until(lambda: terminal.noted()[-1] == "escape")
    terminal.send(b"\xe4")
    terminal.until("not UTF-8")
    terminal.send("8")
    terminal.until(lambda: terminal.noted() == ["started", "escape", "8"])


def test_nothing_acts_while_the_window_is_too_small_except_quitting(terminal):
    terminal.resize(40, 10)
    terminal.until("too small")
    terminal.send("8\x1b[<0;2;2M\x1b[200~8\x1b[201~")
    assert terminal.quit() == 0
    assert terminal.noted() == ["started", "stopping"]


def test_a_resized_window_is_painted_anew(terminal):
    terminal.resize(40, 10)
    terminal.until("too small")
    terminal.resize(100, 30)
    terminal.until(lambda: terminal.text.strip() == "ready at 100x30, 0 ticks left")


def test_ticks_come_only_while_they_are_wanted_and_a_redraw_needs_no_key(terminal):
    terminal.send("r")
    terminal.until("changed")
    terminal.send("t")
    terminal.until("2 ticks left")
    terminal.until("0 ticks left")
    assert not terminal.read(1.2)
    assert terminal.noted() == ["started", "r", "t", "tick", "tick"]


def is_restored(terminal):
    output = bytes(terminal.output)
    switched_off = all(output.rfind(b"?%dl" % mode) > output.rfind(b"?%dh" % mode) for mode in (1049, 1000, 1006, 2004))
    return switched_off and output.endswith(b"\x1b[?25h") and termios.tcgetattr(terminal.fd) == terminal.modes_at_start


@pytest.mark.parametrize("name", ["quit", "SIGTERM", "SIGHUP", "SIGINT"])
def test_every_way_out_stops_the_stack_and_restores_the_terminal(terminal, name):
    assert not is_restored(terminal)
    if name == "quit":
        assert terminal.quit() == 0
    else:
        terminal.process.send_signal(signal.Signals[name])
        assert terminal.status() == 128 + signal.Signals[name]
    assert terminal.noted() == ["started", "stopping"] and is_restored(terminal)


def test_a_terminal_that_closes_without_a_signal_ends_the_program(terminal):
    terminal.close()
    assert terminal.process.wait(60) == 129
    assert terminal.noted() == ["started", "stopping"]


def test_a_suspended_screen_gives_the_terminal_back_and_returns(terminal):
    terminal.process.send_signal(signal.SIGTSTP)
    os.waitpid(terminal.process.pid, os.WUNTRACED)
    terminal.until(lambda: is_restored(terminal))
    terminal.screen.reset()
    terminal.process.send_signal(signal.SIGCONT)
    terminal.until("ready")
    terminal.send("8")
    terminal.until(lambda: terminal.noted()[-1] == "8")


def test_the_screen_does_not_depend_on_textuals_parser(tmp_path):
    script = f"""
import runpy, sys
sys.modules["textual._xterm_parser"] = None
runpy.run_path({RECORDER[1]!r}, run_name="__main__")
"""
    with recording(tmp_path, (sys.executable, "-c", script)) as terminal:
        terminal.send("8")
        terminal.until(lambda: terminal.noted()[-1] == "8")
