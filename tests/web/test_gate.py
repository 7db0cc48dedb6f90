"""Who gets in, and what one careless client can cost the others."""

import asyncio
import gzip
import select
import socket
import stat
import sys
from contextlib import ExitStack
from types import SimpleNamespace

import pytest
from starlette.responses import PlainTextResponse
from starlette.routing import Route

from catan_wonders.web import gate, pages, server, streams
from catan_wonders.web.limits import EntryRate, WrongGuesses
from catan_wonders.web.links import Links
from tests.games import NAMES
from tests.tui.tables import under_way
from tests.web.hosting import LOOPBACK, PATIENCE, Events, fetch, hosted, send, until


def half_sent(host, text):
    connection = socket.create_connection((LOOPBACK, host.port), PATIENCE)
    connection.sendall(text.encode())
    return connection


def post_head(host, *headers):
    return "\r\n".join([f"POST /{host.host.links.play}/api/entries HTTP/1.1", f"Host: {LOOPBACK}", *headers, "", ""])


def is_closed(connection):
    try:
        return connection.recv(1) == b""
    except ConnectionResetError:
        return True


@pytest.fixture
def with_routes(monkeypatch, tmp_path):
    """A host with routes of the test's own in place of the pages."""
    with ExitStack() as hosts:

        def start(**endpoints):
            def routes(site):
                async def endpoint(request):
                    return endpoints[request.path_params["name"]](site, request)

                return [Route("/{name}", endpoint)]

            monkeypatch.setattr(pages, "routes", routes)
            return hosts.enter_context(hosted(under_way().game.text(), tmp_path))

        yield start


def test_who_is_turned_away_learns_nothing(host):
    entry = {"entry": "roll 8", "seen": host.state()["version"], "id": "x"}
    entries, own = host.play + "api/entries", f"http://{LOOPBACK}:{host.port}"
    strangers = ("example.org", f"{socket.gethostname()}.example.org", "localhost.example.org", "10.9.8.7", "")
    answers = [
        fetch(host.watch + "api/entries", entry),
        fetch(host.watch + "anything", entry),
        *(fetch(entries, entry, {"Origin": origin}) for origin in ("http://example.org", "null", own + "0")),
        *(fetch(host.play + "api/state", headers={"Host": name}) for name in strangers),
        fetch(own + "/aaaaaa/api/state"),
        fetch(own + "/"),
    ]
    assert [answer.status for answer in answers] == [403] * 10 + [404] * 2
    for answer in answers:
        assert list(answer.json) == ["error"] and b"Anna" not in answer.body
    assert fetch(entries, entry, {"Origin": own}).status == 200


def test_this_computers_names_are_let_in(interfaces, tmp_path):
    interfaces(("wlan0", "192.168.1.5/24"), ("wlan0", "fe80::5/64"))
    name = socket.gethostname().partition(".")[0]
    with hosted(under_way().game.text(), tmp_path) as host:
        for own in ("localhost", "192.168.1.5:80", "[fe80::5]:80", name.upper(), f"{name}.local.", f"{name}.fritz.box"):
            assert fetch(host.watch + "api/state", headers={"Host": own}).status == 200


def test_the_watch_link_forgives_a_remote_control(host):
    host.host.links.watch = "01abcd"
    answer = fetch(host.watch.replace("01abcd/", "OlABcd"))
    assert (answer.status, answer.headers["location"]) == (307, "/OlABcd/")
    assert fetch(host.watch.replace("01abcd", "OlABcd") + "api/state").status == 200


def test_somebody_who_scans_an_old_code_reads_a_sentence(host):
    answer = fetch(f"http://{LOOPBACK}:{host.port}/old/", headers={"Accept": "text/html", "Accept-Language": "de-DE"})
    assert answer.status == 404 and answer.body.decode().startswith("Unter diesem Link gibt es kein Spiel.")


def test_one_wrong_guess_a_second_for_each_address():
    now = 0
    guesses = WrongGuesses(lambda: now)
    assert [guesses.wait("a") for _ in range(23)] == [*range(21), None, None]
    assert guesses.wait("b") == 0
    now = 21
    assert guesses.wait("a") == 0


def test_a_right_secret_passes_the_wrong_ones_that_wait(host, monkeypatch):
    waits, are_over = [], asyncio.Event()

    async def sleep(seconds):
        waits.append(seconds)
        await are_over.wait()

    host.host._gate._guesses = WrongGuesses(lambda: 0)
    monkeypatch.setattr(gate, "asyncio", SimpleNamespace(sleep=sleep))
    wrong = [send(f"http://{LOOPBACK}:{host.port}/wrong{n}/") for n in range(15)]
    until(lambda: waits == list(range(15)))
    assert fetch(host.watch + "api/state").status == 200
    assert select.select([guess.sock for guess in wrong], [], [], 0)[0] == []
    host.call(are_over.set)
    assert [guess.getresponse().status for guess in wrong] == [404] * 15
    for guess in wrong:
        guess.close()


def test_a_hundred_entries_a_second(host):
    now = 0
    host.host._gate._rate = EntryRate(lambda: now)
    assert [fetch(host.play + "api/entries", {}).status for _ in range(101)] == [400] * 100 + [429]
    assert host.enter("roll 8").json["error"]["code"] == "limit"
    now = 1
    assert host.enter("roll 8").status == 200


def test_a_large_body_is_refused_however_it_comes(host):
    assert host.enter("roll 8 #" + "x" * 17000).status == 413
    with half_sent(host, post_head(host, "Transfer-Encoding: chunked") + f"1000\r\n{'x' * 4096}\r\n" * 5) as endless:
        assert endless.recv(100).startswith(b"HTTP/1.1 413")
    assert host.enter("roll 8 #" + "x" * 15000).status == 200


def test_each_link_has_its_own_number_of_streams(host):
    with ExitStack() as stack:
        for link, most in ((host.watch, 48), (host.play, 24)):
            opened = [stack.enter_context(Events(link + "api/events")) for _ in range(most)]
            assert all(events.next() for events in opened)
            assert fetch(link + "api/events").status == 503
        assert host.enter("roll 8").status == 200
        opened[0].close()
        until(lambda: len(host.host.site.streams.open) == 71)
        assert stack.enter_context(Events(host.play + "api/events")).next() == host.state()


def test_half_sent_requests_hold_up_nobody_and_end_with_the_host(host, monkeypatch):
    monkeypatch.setattr(gate, "BODY_SECONDS", 0.1)
    with (
        Events(host.watch + "api/events") as events,
        half_sent(host, "") as silent,
        half_sent(host, "GET / HT") as head,
        half_sent(host, post_head(host, "Content-Length: 100") + "{") as body,
    ):
        events.next()
        assert body.recv(100).startswith(b"HTTP/1.1 408")
        assert host.enter("roll 8").json == events.next()
        host.call(host.host.stop)
        assert is_closed(silent) and is_closed(head)


def test_too_many_connections_cost_the_idle_ones_their_place(host, monkeypatch):
    monkeypatch.setattr(server, "MOST_CONNECTIONS", 10)
    with Events(host.watch + "api/events") as events, ExitStack() as opened:
        events.next()
        idle = [opened.enter_context(half_sent(host, "GET")) for _ in range(30)]
        assert host.enter("roll 8").json == events.next()
        assert all(map(is_closed, idle[:20]))


def test_a_reader_that_does_not_read_misses_some_but_not_the_last(with_routes):
    rendered = []

    def large(site, request):
        def render():
            rendered.append(site.live.version)
            return f'["{site.live.version}", "{"x" * 500_000}"]'

        return site.stream(request, render)

    host = with_routes(large=large)
    with Events(host.watch + "large") as sleeper:
        for _ in range(45):
            last = host.enter("roll 8").json["version"]
        assert len(rendered) < 20
        while (data := sleeper.next()) == 1 or data[0] != last:  # 1 is the heartbeat's
            pass


def test_a_reader_that_never_reads_gives_up_its_place(with_routes, monkeypatch):
    host = with_routes(large=lambda site, request: site.stream(request, lambda: "x" * 5_000_000))
    monkeypatch.setattr(streams, "LONGEST_STALL", 0.3)
    monkeypatch.setattr(streams, "HEARTBEAT", 0.01)
    with Events(host.watch + "large"):
        until(lambda: not host.host.site.streams.open)


def test_a_pages_stream_has_lines_and_a_heartbeat(with_routes, monkeypatch):
    monkeypatch.setattr(streams, "HEARTBEAT", 0.01)
    host = with_routes(lines=lambda site, request: site.stream(request, lambda: "one\r\n\nevent: two"))
    with Events(host.watch + "lines") as events:
        lines = [events.response.readline() for _ in range(8)]
    assert b"".join(lines) == b"data: one\ndata: \ndata: event: two\n\nevent: ping\ndata: 1\nretry: 500\n\n"


def test_every_answer_has_the_headers_and_large_ones_are_packed(with_routes):
    host = with_routes(own=lambda *_: PlainTextResponse("x" * 5000, headers={"cache-control": "max-age=9"}))
    own = fetch(host.watch + "own", headers={"Accept-Encoding": "gzip"})
    assert gzip.decompress(own.body) == b"x" * 5000 and own.headers["cache-control"] == "max-age=9"
    stream = send(host.play + "api/events", headers={"Accept-Encoding": "gzip"}).getresponse()
    assert stream.readline().startswith(b"data: {")
    stream.close()
    for headers in (own.headers, stream.headers, fetch(host.watch + "api/entries", {}).headers):
        assert headers["referrer-policy"] == "no-referrer" and headers["x-content-type-options"] == "nosniff"
        assert "default-src 'none'; script-src 'self';" in headers["content-security-policy"]


def test_a_fault_in_a_route_is_told_and_the_game_goes_on(with_routes, home):
    host = with_routes(broken=lambda *_: 1 / 0)
    assert fetch(host.watch + "broken").status == 500
    assert "crash.log" in host.told[0] and "ZeroDivisionError" in (home / "crash.log").read_text()
    assert host.enter("roll 8").status == 200


def test_who_has_joined(with_routes):
    def sit(site, request):
        site.joined(request, NAMES[int(request.query_params["seat"])])
        return PlainTextResponse("")

    def joined():
        return host.call(host.host.who_has_joined)

    host = with_routes(sit=sit, page=lambda site, request: site.stream(request, lambda: "1"))
    with Events(host.play + "page"), Events(host.watch + "page"):
        assert joined() == {"a phone": True, "a television or guest": True}
        for seat in (0, 1):
            fetch(f"{host.play}sit?seat={seat}")
        assert joined() == {"Ben": True, "a television or guest": True}
        with Events(host.play + "page"):
            assert joined() == {"Anna": True, "Ben": True, "a television or guest": True}
    until(lambda: joined() == {"Ben": False})


def test_a_route_that_yields_once_lets_the_streams_go_first(monkeypatch, tmp_path):
    order = []

    def routes(site):
        async def page(request):
            return site.stream(request, lambda: order.append("stream") or str(len(order)))

        async def tap(_):
            site.live.submit("roll 8")
            await asyncio.sleep(0)
            order.append("answer")
            return PlainTextResponse("")

        return [Route("/page", page), Route("/tap", tap)]

    monkeypatch.setattr(pages, "routes", routes)
    with hosted(under_way().game.text(), tmp_path) as host, Events(host.watch + "page") as page:
        page.next()
        fetch(host.play + "tap")
    assert order == ["stream", "stream", "answer"]


def test_work_is_done_once_for_an_id(host):
    site, done = host.host.site, []
    with pytest.raises(ZeroDivisionError):
        site.once("a", lambda: 1 / 0)
    assert [site.once(id, lambda: done.append(1) or len(done)) for id in "aaba"] == [1, 1, 2, 1]


def test_renewing_ends_all_that_the_old_links_began(host, monkeypatch):
    monkeypatch.setattr(WrongGuesses, "wait", lambda *_: 0)
    old, body = (host.play, host.watch), f'{{"entry": "roll 8", "seen": "{host.state()["version"]}", "id": "x"}}'
    with half_sent(host, post_head(host, f"Content-Length: {len(body)}") + body[:5]) as late:
        with Events(host.play + "api/events") as phone, Events(host.watch + "api/events") as television:
            assert phone.next() and television.next()
            host.call(host.host.renew)
            assert phone.next() is television.next() is None
        late.sendall(body[5:].encode())
        assert late.recv(100).startswith(b"HTTP/1.1 404") and "roll 8" not in host.path.read_text()
    assert [fetch(link + "api/state").status for link in (*old, host.play, host.watch)] == [404, 404, 200, 200]
    assert dict(Links.load()) == dict(host.host.links)


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no such permissions")
def test_the_secrets_are_in_one_private_file(host, home, tmp_path):
    host.enter("roll 8")
    secrets = host.host.links.play, host.host.links.watch
    holders = [path for path in tmp_path.rglob("*") if path.is_file() and any(s in path.read_text() for s in secrets)]
    assert holders == [home / "links.json"] and stat.S_IMODE(holders[0].stat().st_mode) == 0o600
    assert [5 * len(secret) for secret in secrets] == [100, 30]


@pytest.mark.parametrize(
    "text", ["", "[]", "{}", '{"watch": "", "play": "", "port": 1, "address": "", "games": {}}', "[" * 9000]
)
def test_a_damaged_file_gives_new_secrets(home, text):
    home.mkdir()
    (home / "links.json").write_text(text)
    links = Links.load()
    assert (len(links.watch), len(links.play), links.opened_by("")) == (6, 20, None)
