"""What the host owns beyond one request: the table, the data folder, receipts, slow work and the laptop's sleep."""

import hashlib
import shutil
import socket
import threading
from contextlib import contextmanager
from types import SimpleNamespace

import pytest
import wakepy

from catan_wonders.insight import history
from catan_wonders.kit.errors import Problem
from catan_wonders.kit.saved_file import SavedFile
from catan_wonders.play import exports
from catan_wonders.play.games import Preferences
from catan_wonders.web.links import Links
from tests.tui.tables import under_way
from tests.web.hosting import PATIENCE, Events, ThreadHost, fetch, game_file, hosted, send, until

GAME = under_way().game.text()


@contextmanager
def restarted(path):
    host = ThreadHost(path)
    try:
        yield host
    finally:
        host.stop()


def test_without_a_game_the_api_says_so_and_then_follows_the_table(tmp_path):
    with hosted(None, tmp_path) as host:
        entry = {"entry": "roll 8", "seen": "", "id": "x"}
        answers = [fetch(host.play + "api/entries", entry), fetch(host.watch + "api/state")]
        for answer in (*answers, fetch(host.play + "api/events")):
            assert (answer.status, answer.json["error"]["code"]) == (503, "game")
        assert fetch(host.play).status == fetch(host.watch).status == 200
        path = game_file(GAME, tmp_path)
        host.call(lambda: host.table.open(path))
        assert str(path) in Links.load().games
        with Events(host.watch + "api/events") as events:
            first = events.next()
            host.call(host.table.leave)
            assert fetch(host.watch + "api/state").status == 503
            host.call(lambda: host.table.open(path))
            assert events.next()["state"] == first["state"]
            assert host.enter("roll 8").json == events.next()


@pytest.mark.parametrize("is_written", [True, False])
@pytest.mark.parametrize("earlier", [[], ["roll 5"]], ids=["the first entry", "a later one"])
def test_an_id_counts_exactly_if_a_kill_left_its_line(tmp_path, home, monkeypatch, earlier, is_written):
    """The disk is copied as it is just before or just after the line is written, and put back for the restart."""
    disk = {}

    def watched(write):
        def step(file, *arguments):
            if is_written:
                write(file, *arguments)
            if not disk and b"roll 8" in file._content:
                disk.update({path: path.read_bytes() for path in tmp_path.rglob("*") if path.is_file()})
            if not is_written:
                write(file, *arguments)

        return step

    with hosted(GAME, tmp_path) as host, monkeypatch.context() as patch:
        for entry in earlier:
            host.enter(entry)
        seen = host.state()["version"]
        for name in ("retry", "_write_end"):
            patch.setattr(SavedFile, name, watched(getattr(SavedFile, name)))
        host.enter("roll 8", seen, "x")
    (home / "receipts.txt").unlink()
    for path, content in disk.items():
        path.write_bytes(content)
    with restarted(host.path) as host:
        assert host.enter("roll 8", seen, "x").status == (200 if is_written else 409)
        assert host.enter("roll 8", id="x").status == 200
    assert host.path.read_text().count("roll 8") == 1


def test_a_receipt_outlasts_a_move_to_a_copy(host):
    host.enter("roll 8", id="x")
    host.path.write_text("oops")
    host.state()
    copy = host.table.file.path
    host.stop()
    with restarted(copy) as again:
        assert copy != host.path and again.enter("roll 8", "old", "x").status == 200


def test_a_tap_has_a_receipt_only_if_it_changed_the_game(host):
    site = host.host.site
    for id, entry in (("refused", "Cleo roll 8"), ("entered", "roll 8")):
        host.call(lambda id=id, entry=entry: site.once(id, lambda: host.live.submit(entry)))
    host.stop()
    with restarted(host.path) as again:
        assert [id in again.host.site.receipts for id in ("refused", "entered")] == [False, True]


def test_released_links_and_receipts_still_count(tmp_path, home):
    def digest(text):
        return hashlib.blake2b(text.encode(), digest_size=12).hexdigest()

    line = "Anna roll 8                     @2026-12-25T19:04:11+01:00"
    path = game_file(f"{GAME}{line}\n", tmp_path)
    home.mkdir()
    (home / "receipts.txt").write_text(f"{digest('x')} 8 {digest(ascii((str(path), line)))}\n")
    stored = '{"watch": "abc123", "play": "0123456789abcdefghjk", "port": 0, "address": "", "games": {"/J\\udcf6": ""}}'
    (home / "links.json").write_text(stored)
    with restarted(path) as host:
        assert host.watch.endswith("/abc123/") and host.play.endswith("/0123456789abcdefghjk/")
        assert host.enter("roll 8", "old", "x").status == 200
    assert list(Links.load().games) == ["/J\udcf6", str(path)]


def test_a_deleted_data_folder_costs_neither_links_nor_receipts_nor_preferences(tmp_path, home):
    Preferences(language="de").save()
    with hosted(GAME, tmp_path) as host:
        host.enter("roll 8", id="x")
        shutil.rmtree(home)
        host.state()
        assert Links.load().play == host.host.links.play  # already, in case of a kill
        shutil.rmtree(home)
    assert (Preferences.load().language, Preferences.load().last_file) == ("de", str(host.path))
    with restarted(host.path) as again:
        assert (again.play, again.watch) == (host.play, host.watch)
        assert again.enter("roll 8", "old", "x").status == 200


def test_broken_preferences_are_named_once(tmp_path, home):
    home.mkdir()
    (home / "preferences.json").write_text('{"host": "",}')
    with hosted(GAME, tmp_path) as host:
        host.enter("roll 8")
    assert len(host.told) == 1 and "preferences.json" in host.told[0]
    assert (home / "preferences.json").read_text() == '{"host": "",}'


@contextmanager
def held_up(monkeypatch, module, name):
    """Calls of that function wait until the block ends. Gives the threads that have made one."""
    callers, may_go_on, work = [], threading.Event(), getattr(module, name)

    def slow(*arguments):
        callers.append(threading.current_thread())
        may_go_on.wait(PATIENCE)
        return work(*arguments)

    monkeypatch.setattr(module, name, slow)
    try:
        yield callers
    finally:
        may_go_on.set()


def test_four_who_ask_for_the_history_share_one_reading_and_hold_up_nobody(host, monkeypatch):
    with held_up(monkeypatch, history, "result") as callers:
        asking = [send(host.play + "page/history") for _ in range(4)]
        until(lambda: callers)
        assert host.state()["saved"] and callers[0].daemon  # so the program does not wait for it
    assert [one.getresponse().status for one in asking] == [200] * 4 and len(callers) == 1
    host.enter("roll 8")
    assert fetch(host.play + "page/history").status == 200 and len(callers) == 2


def test_the_statistics_hold_up_nobody(host, monkeypatch):
    with held_up(monkeypatch, exports, "statistics") as callers:
        asking = send(host.play + "page/statistics?language=de")
        until(lambda: callers)
        assert callers[0].daemon and host.enter("roll 8").status == 200
    assert b'lang="de"' in asking.getresponse().read()


@pytest.fixture
def desktop(monkeypatch):
    """Notes what wakepy is asked for."""
    noted = SimpleNamespace(agrees=True, asked=0, is_awake=False, threads=set())

    @contextmanager
    def running(on_fail):
        noted.threads.add(threading.current_thread())
        noted.asked, noted.is_awake = noted.asked + 1, noted.agrees
        yield SimpleNamespace(active=noted.agrees)
        noted.is_awake = False

    monkeypatch.setattr(wakepy.keep, "running", running)
    return noted


def test_the_laptop_stays_awake_while_an_unfinished_game_is_served(desktop, tmp_path):
    with hosted(GAME, tmp_path) as host:
        until(lambda: desktop.is_awake)
        host.enter("finish Anna")
        until(lambda: not desktop.is_awake)
        host.call(host.live.undo)
        until(lambda: desktop.is_awake)
        assert host.call(threading.current_thread) not in desktop.threads
    until(lambda: not desktop.is_awake)
    assert desktop.asked == 2 and host.told == []


def test_a_laptop_that_cannot_be_kept_awake_is_named_once(desktop, tmp_path):
    desktop.agrees = False
    with hosted(GAME, tmp_path) as host:
        until(lambda: host.told)
        host.enter("finish Anna")
        host.call(host.live.undo)
        host.state()
    assert desktop.asked == 1 and len(host.told) == 1 and "awake" in host.told[0]


def test_a_connection_that_is_reset_while_it_is_accepted_costs_nothing(host, monkeypatch, caplog):
    accept, resets = socket.socket.accept, [ConnectionResetError()] * 3

    def resetting(listener):
        if resets:
            raise resets.pop()
        return accept(listener)

    monkeypatch.setattr(socket.socket, "accept", resetting)
    assert host.state()["saved"] and not resets and not caplog.records


def test_the_port_is_free_as_soon_as_the_host_is_stopped(host):
    host.state()
    host.call(lambda: host.host.stop() or socket.create_server(("127.0.0.1", host.port)).close())
    with pytest.raises(ConnectionRefusedError):
        host.state()


def test_it_answers_on_the_same_port_after_trying_another_address(host, interfaces):
    """The made-up address cannot be bound here, so the host comes back to the loopback address."""
    links = host.play
    with Events(host.watch + "api/events") as events:
        events.next()
        interfaces(("wlan0", "192.168.1.5/24"))
        with pytest.raises(Problem, match="not an address"):
            host.call(host.host.try_next_address)
        assert events.next() is None
    assert host.play == links and host.enter("roll 8").status == 200
