"""Clients on bare sockets, which cost far less than what they measure."""

import json
import re
import select
import socket
import time
import uuid
from urllib.parse import urlsplit

PATIENCE = 30  # seconds
_EVENT = re.compile(rb"data: (\{[^\n]*\})\n\n")
_ANSWER = re.compile(rb"HTTP/1.1 (\d+).*?content-length: (\d+).*?\r\n\r\n", re.DOTALL)


class Client:
    def __init__(self, link: str) -> None:
        parts = urlsplit(link)
        self.socket = socket.create_connection(("127.0.0.1", parts.port), PATIENCE)
        self.socket.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, True)
        self._path, self._received = parts.path, b""

    def fileno(self) -> int:
        return self.socket.fileno()

    def ask(self, route: str, body: dict | None = None) -> "Client":
        data = b"" if body is None else json.dumps(body).encode()
        head = f"{'POST' if data else 'GET'} {self._path}{route} HTTP/1.1\r\nHost: 127.0.0.1\r\n"
        self.socket.sendall(f"{head}Content-Length: {len(data)}\r\n\r\n".encode() + data)
        return self

    def enter(self, entry: str, seen: str) -> None:
        self.ask("api/entries", {"entry": entry, "seen": seen, "id": uuid.uuid4().hex})

    def _receive(self) -> None:
        data = self.socket.recv(1 << 20)
        if not data:
            raise ConnectionError("the host closed the connection")
        self._received += data

    def answer(self) -> bytes:
        while not (head := _ANSWER.match(self._received)) or len(self._received) < head.end() + int(head[2]):
            self._receive()
        body, self._received = self._received[head.end() :], b""
        assert head[1] == b"200", body
        return body

    def latest_event(self) -> bytes | None:
        """Reads once. None if no whole event has come since the last one."""
        self._receive()
        events = list(_EVENT.finditer(self._received))
        if not events:
            return None
        self._received = self._received[events[-1].end() :]
        return events[-1][1]


def next_events(streams: list[Client]) -> list[bytes]:
    """Waits until each of them has had one."""
    events, deadline = dict.fromkeys(streams), time.monotonic() + PATIENCE
    while waiting := [stream for stream, event in events.items() if event is None]:
        assert time.monotonic() < deadline, "a stream got no event"
        for stream in select.select(waiting, [], [], PATIENCE)[0]:
            events[stream] = stream.latest_event()
    return list(events.values())


def page_streams(play: str, watch: str) -> list[Client]:
    """Those of six phones, in both languages, and of a television."""
    phones = [Client(play).ask(f"page/events?language={language}") for language in ("de", "de", "en") * 2]
    return [*phones, Client(watch).ask("page/events?language=de")]
