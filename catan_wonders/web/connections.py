"""One browser's connection. uvicorn would wait for ever for half a request, or for a reader that never reads."""

import asyncio
import socket
import sys
import time
from contextlib import suppress

from uvicorn import Config
from uvicorn.protocols.http.h11_impl import H11Protocol
from uvicorn.server import ServerState

# Seconds in which nothing could be sent to it. A stream that is being read has its heartbeat.
LONGEST_SILENCE = 30
LONGEST_STALL = 120  # of a stream
_SEND_BUFFER = 64 * 1024  # or the system would keep megabytes of old states for a slow reader
_TCP_RXT_CONNDROPTIME = 0x80  # macOS


def _most_connections() -> int:
    """The game's file must still find a descriptor."""
    if sys.platform == "win32":
        return 500
    import resource

    allowed = resource.getrlimit(resource.RLIMIT_NOFILE)[0]
    return 500 if allowed == resource.RLIM_INFINITY else min(500, allowed // 2)


MOST_CONNECTIONS = _most_connections()


class Connection(H11Protocol):
    """A request finds it as `request.state.connection`."""

    def __init__(self, config: Config, server_state: ServerState) -> None:
        super().__init__(config, server_state, {"connection": self})
        self.last_sent = time.monotonic()
        self.is_streaming = False

    def connection_made(self, transport: asyncio.Transport) -> None:  # type: ignore[override]
        others = open_connections(self.server_state)
        if len(others) >= MOST_CONNECTIONS:
            min(others, key=lambda other: (other.is_streaming, other.last_sent)).drop()
        super().connection_made(transport)
        with suppress(OSError):
            _tune(transport.get_extra_info("socket"))

    def drop(self) -> None:
        self.connections.discard(self)
        self.transport.abort()


def open_connections(server_state: ServerState) -> list[Connection]:
    return [connection for connection in server_state.connections if isinstance(connection, Connection)]


def drop_silent(server_state: ServerState) -> None:
    for connection in open_connections(server_state):
        patience = LONGEST_STALL if connection.is_streaming else LONGEST_SILENCE
        if time.monotonic() - connection.last_sent > patience:
            connection.drop()


def _tune(connection: socket.socket) -> None:
    connection.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, True)
    connection.setsockopt(socket.SOL_SOCKET, socket.SO_SNDBUF, _SEND_BUFFER)
    # A phone that has left the Wi-Fi would keep its place among the streams for a quarter of an hour.
    if sys.platform == "linux":
        connection.setsockopt(socket.IPPROTO_TCP, socket.TCP_USER_TIMEOUT, LONGEST_STALL * 1000)
    elif sys.platform == "darwin":
        connection.setsockopt(socket.IPPROTO_TCP, _TCP_RXT_CONNDROPTIME, LONGEST_STALL)
