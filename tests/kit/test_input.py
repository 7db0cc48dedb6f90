"""The base app in a real pseudo-terminal: what comes in, what goes out, and every way to end."""

import os
import re
import signal
import sys
from contextlib import contextmanager
from pathlib import Path

import pytest

from tests.terminal import ESCAPE, Terminal

termios = pytest.importorskip("termios", reason="needs a pseudo-terminal")
RECORDER = (sys.executable, str(Path(__file__).with_name("recorder.py")))
ROOT = {"PYTHONPATH": str(Path(__file__).parents[2])}
CLICK = b"\x1b[<0;3;4M\x1b[<0;3;4m"


@contextmanager
def recording(folder, **env):
    log = folder / "log"
    log.write_text("")
    with Terminal(log, command=RECORDER, env=ROOT | env) as terminal:
        terminal.noted = lambda: log.read_text(encoding="utf-8").splitlines()
        terminal.until("ready")
        yield terminal


@pytest.fixture
def terminal(tmp_path):
    with recording(tmp_path) as terminal:
        yield terminal


def test_a_burst_acts_in_order_across_dialogs_and_a_paste_goes_only_into_a_field(terminal):
    paste = "\x1b[200~Jö\trg\x1b[201~"
    terminal.send(f"4mb5ma6m\x1b[B\x1b[B\r{paste}9tAnna {paste}\r8m{ESCAPE}2" * 3 + "\x1b")
    terminal.until(lambda: terminal.noted()[-1:] == ["escape"])
    once = ["4", "m", "chose b", "5", "m", "chose a", "6", "m", "chose c", "9", "t", "typed Anna Jö rg", "8", "m", "2"]
    assert terminal.noted() == [*once * 3, "escape"]


def noted_when_cut(terminal, sequence):
    """A click marks the end, since it acts even where a key would be taken for a part of the sequence."""
    before = len(terminal.noted())
    for index, byte in enumerate(sequence):
        terminal.send(bytes([byte]))
        terminal.read(0.02 if index in (0, len(sequence) // 2) else 0.001)
    terminal.send(CLICK)
    terminal.until(lambda: terminal.noted()[before:][-1:] == ["click 2 3"])
    return terminal.noted()[before:-1]


def test_sequences_that_are_cut_by_up_to_20_ms_act_only_as_what_they_are(terminal):
    """test_strays.py has many more. A busy machine may stretch a gap to where Esc is a key, hence the attempts."""
    samples = {b"\x1b[6~": ["pagedown"], "李".encode(): ["李"], b"\x1b[<35;40;12M": [], b"\x1b[57441;2u": []}
    samples |= {b"\x1b[?62;4c": [], b"\x1b]11;rgb:2828/2424/3434\x1b\\": [], b"\x1bP>|XTerm(354)\x1b\\": []}
    samples |= {b"\x1b4": [], b"\x1bu": []}
    for sequence, meaning in samples.items():
        assert any(noted_when_cut(terminal, sequence) == meaning for _ in range(5)), sequence


def test_nothing_acts_while_the_window_is_too_small_except_quitting(terminal):
    terminal.resize(40, 10)
    terminal.until("too small")
    terminal.resize(100, 30)
    terminal.until(lambda: terminal.text.split() == ["ready", "sample"])
    terminal.resize(40, 10)
    terminal.until("too small")
    terminal.send(b"8" + CLICK)
    assert terminal.quit() == 0
    assert terminal.noted() == ["stopping"]


def test_the_app_comes_back_after_a_crash_or_a_latin_1_byte_unless_it_cannot(terminal, home):
    terminal.send(b"\xe4 ")
    terminal.until("UTF-8")
    assert not (home / "crash.log").exists()
    terminal.send("\x18")
    terminal.until("hit a fault")
    assert "ValueError: on purpose" in (home / "crash.log").read_text(encoding="utf-8")
    terminal.send("8\x02")
    assert terminal.status() == 1
    assert "8" in terminal.noted() and terminal.noted()[-1] == "rescue"
    assert b"had to close" in terminal.output and b"Traceback" not in terminal.output and is_restored(terminal)


def is_restored(terminal):
    output = bytes(terminal.output)
    switched_off = all(output.rfind(b"?%dl" % mode) > output.rfind(b"?%dh" % mode) for mode in (1049, 1000, 1006, 2004))
    has_cursor = output.rfind(b"?25h") > output.rfind(b"?25l")
    return switched_off and has_cursor and termios.tcgetattr(terminal.fd) == terminal.modes_at_start


@pytest.mark.parametrize("name", ["quit", "SIGTERM", "SIGHUP", "SIGINT"])
def test_every_way_out_stops_the_app_and_restores_the_terminal(terminal, name):
    assert not is_restored(terminal)
    if name == "quit":
        assert (terminal.quit(), terminal.noted()) == (0, ["stopping"])
    else:
        terminal.process.send_signal(signal.Signals[name])
        assert (terminal.status(), terminal.noted()) == (128 + signal.Signals[name], ["stopping", "rescue"])
    assert is_restored(terminal)


def test_a_terminal_that_closes_without_a_signal_ends_the_program(terminal, home):
    terminal.close()
    assert terminal.process.wait(60) == 129
    assert terminal.noted() == ["stopping", "rescue"] and not (home / "crash.log").exists()


def test_a_suspended_screen_gives_the_terminal_back_and_returns(terminal):
    terminal.process.send_signal(signal.SIGTSTP)
    os.waitpid(terminal.process.pid, os.WUNTRACED)
    terminal.until(lambda: is_restored(terminal))
    terminal.screen.reset()
    terminal.process.send_signal(signal.SIGCONT)
    terminal.until("ready")
    terminal.send("8")
    terminal.until(lambda: terminal.noted() == ["8"])


@pytest.mark.parametrize(
    ("env", "kinds"),
    [({"NO_COLOR": "1"}, set()), ({"COLORTERM": "", "TERM": "xterm"}, {16}), ({"COLORTERM": ""}, {256})],
    ids=["none", "16", "256"],
)
def test_only_the_colours_that_the_terminal_has_are_sent(tmp_path, env, kinds):
    with recording(tmp_path, **env) as terminal:
        terminal.until("sample")
        codes = b" ".join(re.findall(rb"\x1b\[([\d;]+)m", terminal.output))
        found = {1 << 24: rb"[34]8;2;", 256: rb"[34]8;5;", 16: rb"(^| |^1;| 1;)([349]|10)[0-7]\b"}
        assert {kind for kind, pattern in found.items() if re.search(pattern, codes)} == kinds
        sample, ready = terminal.screen.buffer[1][0], terminal.screen.buffer[0][0]
        assert (sample.bg, sample.reverse) != (ready.bg, ready.reverse)
