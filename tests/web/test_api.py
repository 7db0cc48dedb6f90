"""The three routes, on a real host."""

import json
import os
from concurrent.futures import ThreadPoolExecutor
from urllib.parse import quote

import pytest

from catan_wonders.cli import main
from tests.games import BASE
from tests.random_games import random_game
from tests.tui.tables import counted, under_way
from tests.web.hosting import Events, fetch, hosted, is_free, served

NAMES = ("Anna", "Ben", "Cleo", "Dirk")


def replayed(path, capsys):
    assert main(["replay", str(path), "--json"]) == 0
    return json.loads(capsys.readouterr().out)


def with_hand_of(state, name=None):
    players = {who: one | {"hand": one["hand"] if who == name else None} for who, one in state["players"].items()}
    return state | {"players": players}


def test_the_state_is_that_of_replay_with_one_hand_at_most(tmp_path, capsys):
    with hosted(random_game(1, entries=120).text(), tmp_path) as host:
        whole = replayed(host.path, capsys)
        assert whole["players"]["Ben"]["hand"]
        assert host.state()["state"] == with_hand_of(whole)
        assert fetch(host.play + "api/state?seat=ben").json["state"] == with_hand_of(whole, "Ben")
        assert fetch(host.watch + "api/state?seat=Ben").json["state"] == with_hand_of(whole)
        with Events(host.play + "api/events?seat=Ben") as own, Events(host.watch + "api/events?seat=Ben") as public:
            assert own.next()["state"] == with_hand_of(whole, "Ben")
            assert public.next()["state"] == with_hand_of(whole)
        unknown = fetch(host.play + "api/state?seat=Eve")
        assert unknown.status == 400 and "Anna, Ben, Cleo and Dirk" in unknown.json["error"]["message"]


@pytest.mark.parametrize("entries", ["", "\n\nsettlement C3.n\n\n# the end\n-\n\n"])
def test_the_line_is_that_of_the_file_as_it_stands(tmp_path, capsys, entries):
    with hosted(f"# typed\n\nplayers Anna Ben\n\n{BASE}\n{entries}", tmp_path) as host:
        lines = []

        def compare():
            lines.append(host.state()["state"]["line"])
            assert lines[-1] == replayed(host.path, capsys)["line"]

        compare()
        for step in (
            lambda: host.enter("settlement C4.se # a comment"),
            lambda: host.call(lambda: host.live.submit("# a line of its own")),
            lambda: host.enter("settlement A1.n"),
            lambda: host.call(host.live.undo),
            lambda: host.call(host.live.undo),
            lambda: host.call(host.live.redo),
            lambda: host.path.write_text("\n\n" + host.path.read_text()),
            lambda: host.path.write_text(host.path.read_text() + "\n\nsettlement A1.n\n"),
        ):
            step()
            compare()
        assert len(set(lines)) >= 4


def test_an_entry_is_on_disk_and_on_every_stream(host):
    with Events(host.play + "api/events") as phone, Events(host.watch + "api/events") as television:
        first = phone.next()
        assert first == television.next() == host.state()
        answer = host.enter("Anna roll 8")
        assert answer.status == 200 and answer.json["saved"] and answer.json["version"] != first["version"]
        assert host.path.read_text().splitlines()[-1].startswith("Anna roll 8 ")
        assert phone.next() == television.next() == answer.json
        host.call(host.live.undo)
        undone = phone.next()
        assert undone["state"] == first["state"] and undone["version"] not in (first["version"], answer.json["version"])


def test_an_entry_may_be_in_german(host):
    assert host.enter("Anna würfelt 8").json["state"]["last_roll"]["number"] == 8


def test_six_who_enter_one_roll_make_one_entry(host):
    seen = host.state()["version"]
    with ThreadPoolExecutor(6) as pool:
        answers = list(pool.map(lambda _: host.enter("roll 8", seen), range(6)))
    assert sorted(answer.status for answer in answers) == [200, 409, 409, 409, 409, 409]
    assert {answer.json["version"] for answer in answers} == {host.state()["version"]}
    assert host.path.read_text().count("roll 8") == 1


def test_an_id_counts_once_it_has_been_entered(host):
    seen = host.state()["version"]
    assert host.enter("roll 8", "an old version", "x").status == 409
    assert [host.enter("roll 8", version, "x").status for version in (seen, seen, None)] == [200, 200, 200]
    assert host.path.read_text().count("roll 8") == 1
    host.call(host.live.undo)
    assert host.enter("roll 8", id="x").status == 200
    assert "roll 8" not in host.path.read_text()


def test_four_discard_at_once(tmp_path):
    hands = "; ".join(f"{name} hand 4 wood 4 ore" for name in NAMES)
    with hosted(counted(f"{hands}; Anna roll 7").game.text(), tmp_path) as host:
        seen = host.state()["version"]
        with ThreadPoolExecutor(4) as pool:
            assert [*pool.map(lambda name: host.enter(f"{name} discard 4 wood", seen).status, NAMES)] == [200] * 4
        assert host.enter("Ben discard 4 ore", seen).status == 409
        assert [player["cards"] for player in host.state()["state"]["players"].values()] == [4] * 4


def test_a_refusal_does_not_give_a_hand_away(tmp_path):
    messages = set()
    for hand in ("5 wood 3 ore", "7 wool 1 ore"):
        with hosted(counted(f"Anna hand {hand}; Anna roll 7").game.text(), tmp_path) as host:
            answer = host.enter("Anna discard 4 ore")
        assert (answer.status, answer.json["error"]["code"]) == (422, "cards")
        messages.add(answer.json["error"]["message"])
    assert len(messages) == 1


@pytest.mark.parametrize(
    ("entry", "status", "code"),
    [
        ("Anna settlement C3.n", 422, "turn"),
        ("Cleo roll 8", 422, "turn"),
        ("Anna dances", 400, "syntax"),
        ("", 400, "syntax"),
        ("# only a comment", 400, "syntax"),
        ("roll 8; roll 5", 400, "syntax"),
        ("roll 8\nroll 5", 400, "syntax"),
        ("roll 8 # \x1b[2J", 400, "syntax"),
        ("roll 8 # \u2028", 400, "syntax"),
        ("roll 8 # \ud800", 400, "syntax"),
        ('"Anna roll 8', 400, "syntax"),
        ("players Eve Joe", 400, "syntax"),
        (8, 400, "syntax"),
    ],
)
def test_a_bad_entry_changes_nothing(host, entry, status, code):
    before = host.state(), host.path.read_bytes()
    answer = host.enter(entry)
    assert (answer.status, answer.json["error"]["code"]) == (status, code) and answer.json["error"]["message"]
    assert (host.state(), host.path.read_bytes()) == before


def test_a_body_that_is_not_that_json(host):
    good = {"entry": "roll 8", "seen": host.state()["version"], "id": "x"}
    bodies = [b"", b"{", b"\xff", b"[]", b"null", b"[" * 16000, b"1" * 9000, good | {"id": ""}, good | {"seen": None}]
    bodies += [{name: value for name, value in good.items() if name != missing} for missing in good]
    assert [fetch(host.play + "api/entries", body).status for body in bodies] == [400] * len(bodies)
    assert fetch(host.play + "api/entries", good).status == 200


def test_any_name_stays_text(tmp_path):
    name = "<b>&ü%/?"
    text = f'players "{name}" Ben\nboard base\nset hands on\n'
    with hosted(text, tmp_path) as host, Events(f"{host.play}api/events?seat={quote(name)}") as events:
        assert events.next()["state"]["players"][name]["hand"]
        assert host.call(host.host.who_has_joined) == {name: True}


def test_a_disk_that_fails_is_told_and_tried_again(host, monkeypatch):
    def fail(_):
        raise OSError(28, "full")

    with Events(host.watch + "api/events") as events:
        assert events.next()["saved"]
        with monkeypatch.context() as patched:
            patched.setattr(os, "fsync", fail)
            answer = host.enter("roll 8")
            assert answer.status == 200 and not answer.json["saved"] and not events.next()["saved"]
        assert events.next() == answer.json | {"saved": True}
    assert "roll 8" in host.path.read_text()


def test_an_edit_of_the_file_reaches_the_streams_unasked(host):
    with Events(host.watch + "api/events") as events:
        seen = events.next()["version"]
        with host.path.open("a") as file:
            file.write("Anna roll 9\n")
        assert events.next()["state"]["last_roll"]["number"] == 9
    assert host.enter("roll 9", seen).status == 409
    assert len(host.told) == 1


def test_streams_go_on_with_another_game(host, tmp_path):
    other = tmp_path / "other.wonders"
    other.write_text(f"players Eve Ben\n{BASE}\nset hands on\n")
    links = host.play, host.watch
    with Events(host.play + "api/events?seat=Ben") as events:
        seen = events.next()["version"]
        host.call(lambda: host.table.open(other))
        assert [bool(player["hand"]) for player in events.next()["state"]["players"].values()] == [False, True]
        assert host.enter("settlement C3.n", seen).status == 409
        assert host.enter("settlement C3.n").json["version"] == events.next()["version"]
    assert (host.play, host.watch) == links and "Eve settlement" in other.read_text()


def test_after_a_kill_nothing_is_lost_and_nothing_is_entered_twice(tmp_path):
    with served(under_way().game.text(), tmp_path) as host:
        links, port, seen = [host.play, host.watch], host.port, host.state()["version"]
        answers = [host.enter("roll 8", seen, "one").json, host.enter("roll 5", id="two").json]
        host.kill()
        has_port_back = is_free(port)  # wine now and then keeps the socket of a killed process for ever
        host.start()
        if not has_port_back:
            links = [link.replace(f":{port}/", f":{host.port}/") for link in links]
        now = host.state()
        assert [host.play, host.watch] == links and now["state"] == answers[-1]["state"]
        assert now["version"] not in (seen, *(answer["version"] for answer in answers))
        assert host.enter("roll 8", seen, "one").json == host.enter("roll 5", id="two").json == now
        assert host.enter("roll 6", answers[-1]["version"]).status == 409


def test_an_id_whose_entry_did_not_last_is_free_again(tmp_path):
    for _ in range(2):
        with hosted(under_way().game.text(), tmp_path) as host:
            assert host.enter("roll 8", id="one").json["state"]["last_roll"]["number"] == 8
