"""`catan-wonders serve`."""

import json
import os
import signal
import socket
import subprocess
import sys

import pytest

from catan_wonders.cli import main
from catan_wonders.kit.saved_file import SavedFile
from tests.terminal import Terminal
from tests.tui.tables import under_way
from tests.web.hosting import LOOPBACK, PATIENCE, ROOT, Events, fetch, game_file, served

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="needs signals")

SERVE = [sys.executable, "-m", "catan_wonders", "serve", "--host", LOOPBACK, "--port", "0"]


def refusal(capsys, *arguments):
    status = main(["serve", "--host", LOOPBACK, "--json", *map(str, arguments)])
    return status, json.loads(capsys.readouterr().out)["error"]["message"]


def test_without_an_unfinished_game_it_exits_with_2(capsys, home):
    status, message = refusal(capsys)
    assert status == 2 and "no unfinished game" in message and "--new" in message
    home.mkdir(exist_ok=True)
    game_file(under_way("roll 8; finish Anna").game.text(), home)
    assert refusal(capsys) == (status, message)


def test_what_cannot_be_served_is_named(capsys, tmp_path):
    assert refusal(capsys, tmp_path / "missing.wonders")[0] == refusal(capsys, "-")[0] == 2
    path = game_file(under_way().game.text(), tmp_path)
    with socket.create_server((LOOPBACK, 0)) as other:
        status, message = refusal(capsys, path, "--port", other.getsockname()[1])
    assert status == 2 and "is in use" in message
    held = SavedFile(path)
    assert refusal(capsys, path)[0] == 2
    held.close()


@pytest.mark.parametrize("number", [signal.SIGINT, signal.SIGTERM])
def test_a_signal_ends_it_in_good_order(tmp_path, capfd, number):
    with served(under_way().game.text(), tmp_path) as host, Events(host.watch + "api/events") as events:
        assert events.next()
        with socket.create_connection((LOOPBACK, host.port)) as garbled:
            garbled.sendall(b"no HTTP at all\r\n\r\n")
            assert garbled.recv(100).startswith(b"HTTP/1.1 400")
        host.process.send_signal(number)
        assert events.next() is None
        assert host.process.communicate(timeout=PATIENCE)[0] == b"" and host.process.returncode == 0
    assert capfd.readouterr().err == ""


def test_it_serves_the_unfinished_game_and_tells_who_joins(home):
    home.mkdir()
    game_file(under_way("roll 9").game.text(), home)
    with subprocess.Popen(SERVE, cwd=ROOT, stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True) as process:
        try:
            serving, play, watch = (process.stdout.readline().split() for _ in range(3))
            assert serving[0] == "Serving" and (play[0], watch[0]) == ("Play:", "Watch:")
            assert fetch(watch[1] + "api/state").json["state"]["last_roll"]["number"] == 9
            with Events(play[1] + "api/events?seat=Cleo"):
                assert process.stderr.readline() == "Joined: Cleo\n"
        finally:
            process.kill()


def test_it_says_when_saving_fails_and_rescues_the_game_at_the_end(tmp_path, capfd, home):
    folder = tmp_path / "stick"
    folder.mkdir()
    with served(under_way().game.text(), folder) as host:
        folder.rename(tmp_path / "pulled out")
        folder.touch()
        assert host.enter("roll 8").json["saved"] is False
        host.process.terminate()
        host.process.communicate(timeout=PATIENCE)
    said = capfd.readouterr().err
    assert host.process.returncode == 2 and said.count("NOT SAVED") == 1 and str(home) in said
    assert "roll 8" in (home / "game.wonders").read_text()


def test_after_moving_to_a_copy_it_goes_on_there_at_the_next_start(tmp_path):
    with served(under_way().game.text(), tmp_path) as host:
        host.path.write_text(under_way().game.text() + "oops\n")
        last = host.enter("roll 8").json
        host.kill()
        os.utime(host.path, ns=(0, host.path.with_stem("game-2").stat().st_mtime_ns))  # as on a drive with coarse times
        host.path = None
        host.start()
        assert host.state()["state"] == last["state"]


def test_it_starts_without_a_game_and_without_textual():
    script = "import sys; from catan_wonders.cli import main; main(); print('textual' in sys.modules)"
    command = [sys.executable, "-c", script, *SERVE[3:], "--new", "--json"]
    with subprocess.Popen(command, cwd=ROOT, stdout=subprocess.PIPE, text=True) as process:
        try:
            links = json.loads(process.stdout.readline())
            assert fetch(links["play"]).status == 200
            assert fetch(links["play"] + "api/state").json["error"]["code"] == "game"
        finally:
            process.terminate()
        assert process.stdout.read() == "False\n"


def test_in_a_terminal_the_codes_are_painted_as_on_the_screen(tmp_path):
    with Terminal(*SERVE[3:], game_file(under_way().game.text(), tmp_path)) as terminal:
        terminal.until("Watch: http")
        assert b"48;2;0;0;0" in terminal.output and "▄" in terminal.text and "█" not in terminal.text
