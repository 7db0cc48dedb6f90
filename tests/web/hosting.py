"""Real hosts on the loopback address, and a small client for them.

with hosted(text, tmp_path) as host:    # on a thread: `host.call(lambda: host.live.undo())` acts as the laptop
with served(text, tmp_path) as host:    # the `serve` command: `host.kill()`, `host.start()`

Both have the links `play` and `watch`, the game's `path`, `state()` and `enter("Anna roll 8")`.
With None for the text there is no game.
"""

import asyncio
import json
import socket
import subprocess
import sys
import threading
import time
import uuid
from concurrent.futures import Future
from contextlib import contextmanager
from http.client import HTTPConnection
from pathlib import Path
from typing import NamedTuple
from urllib.parse import urlsplit

from catan_wonders.play import Table
from catan_wonders.web.host import Host
from catan_wonders.web.links import Links
from catan_wonders.web.pages import scene

LOOPBACK = "127.0.0.1"
ROOT = Path(__file__).parents[2]
PATIENCE = 30  # seconds


def until(holds):
    deadline = time.monotonic() + PATIENCE
    while not holds():
        assert time.monotonic() < deadline
        time.sleep(0.01)


class Answer(NamedTuple):
    status: int
    headers: dict
    body: bytes

    @property
    def json(self):
        return json.loads(self.body)


def send(url, body=None, headers=None, method=None):
    """Returns the connection. A body that is not bytes goes as JSON."""
    parts = urlsplit(url)
    assert parts.hostname == LOOPBACK
    if body is not None and not isinstance(body, bytes):
        body = json.dumps(body).encode()
    connection = HTTPConnection(LOOPBACK, parts.port, timeout=PATIENCE)
    target = parts._replace(scheme="", netloc="").geturl()
    connection.request(method or ("GET" if body is None else "POST"), target, body, headers or {})
    return connection


def fetch(url, body=None, headers=None, method=None):
    connection = send(url, body, headers, method)
    with connection.getresponse() as response:
        answer = Answer(response.status, dict(response.headers), response.read())
    connection.close()
    return answer


class Events:
    """An open stream."""

    def __init__(self, url):
        self.response = send(url).getresponse()

    def next(self):
        """The next state, or None once the stream has ended."""
        deadline = time.monotonic() + PATIENCE
        for line in self.response:
            assert time.monotonic() < deadline, "only heartbeats came"
            if line.startswith(b"data: "):
                return json.loads(line.removeprefix(b"data: "))
        return None

    def close(self):
        self.response.close()

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.close()


class Client:
    play: str
    watch: str

    @property
    def port(self):
        return urlsplit(self.play).port

    def state(self):
        return fetch(self.play + "api/state").json

    def page_version(self):
        """What a page that is up to date shows."""
        return self.state()["version"]

    def enter(self, entry, seen=None, id=None):
        body = {"entry": entry, "seen": seen or self.state()["version"], "id": id or uuid.uuid4().hex}
        return fetch(self.play + "api/entries", body)


class ThreadHost(Client):
    def __init__(self, path, port=0):
        """Without a path there is no game."""
        self.path, self.told, self.table = path, [], Table()
        if path:
            self.table.open(path)
        self.host = Host(self.table, LOOPBACK, port, self.told.append)
        self.loop = asyncio.SelectorEventLoop()
        self._is_over = asyncio.Event()
        self._thread = threading.Thread(target=self._run, daemon=True)
        self._thread.start()

    def _run(self):
        with asyncio.Runner(loop_factory=lambda: self.loop) as runner:
            runner.run(self._serve())

    async def _serve(self):
        serving = asyncio.create_task(self.host.run())
        await self._is_over.wait()
        self.host.stop()
        while self.host.site.streams.open and not serving.done():
            await asyncio.sleep(0)
        serving.cancel()  # uvicorn would take another fifth of a second

    play = property(lambda self: self.host.url("play"))
    watch = property(lambda self: self.host.url("watch"))
    live = property(lambda self: self.table.live)

    def page_version(self):
        return self.call(lambda: scene.version(self.table))

    def call(self, work):
        """Runs it on the thread that owns the game."""
        result = Future()

        def run():
            try:
                result.set_result(work())
            except Exception as error:
                result.set_exception(error)

        self.loop.call_soon_threadsafe(run)
        return result.result(PATIENCE)

    def stop(self):
        if self._thread.is_alive():
            self.loop.call_soon_threadsafe(self._is_over.set)
            self._thread.join(PATIENCE)
            self.table.rescue()


class CommandHost(Client):
    def __init__(self, path, *flags):
        self.path, self.flags = path, flags
        self.start()

    def start(self):
        """After a kill it comes back with the same links, if its port is free."""
        command = [sys.executable, "-m", "catan_wonders", "serve", "--json", "--host", LOOPBACK]
        command += [self.path] if self.path else []
        self.process = subprocess.Popen([*command, "--port", "0", *self.flags], cwd=ROOT, stdout=subprocess.PIPE)
        links = json.loads(self.process.stdout.readline())
        assert "error" not in links, links
        self.play, self.watch = links["play"], links["watch"]

    def kill(self):
        self.process.kill()
        self.process.communicate()


def is_free(port):
    try:
        socket.create_server((LOOPBACK, port)).close()
    except OSError:
        return False
    return True


@contextmanager
def last_port_taken():
    """As if another program had taken the port that the last host had. Gives that port."""
    with socket.create_server((LOOPBACK, 0)) as other:
        links = Links.load()
        links.port = other.getsockname()[1]
        links.save()
        yield links.port


def game_file(text, folder):
    path = Path(folder) / "game.wonders"
    path.write_text(text, encoding="utf-8")
    return path


@contextmanager
def hosted(text, folder):
    host = ThreadHost(None if text is None else game_file(text, folder))
    try:
        yield host
    finally:
        host.stop()


@contextmanager
def served(text, folder, *flags):
    host = CommandHost(None if text is None else game_file(text, folder), *flags)
    try:
        yield host
    finally:
        if host.process.returncode is None:
            host.kill()
