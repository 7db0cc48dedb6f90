"""uvicorn on our sockets, as a guest on the program's event loop."""

import asyncio
import logging
import socket
import sys
from collections.abc import Awaitable, Callable, Collection
from contextlib import AbstractContextManager, nullcontext, suppress
from typing import Any

import uvicorn
from starlette.types import ASGIApp

from catan_wonders.web.listening import BACKLOG
from catan_wonders.web.streams import LONGEST_STALL

Peer = tuple[str, int]

_SEND_BUFFER = 64 * 1024  # or the system would keep megabytes of old states for a slow reader
_TCP_RXT_CONNDROPTIME = 0x80  # macOS

# The game's file must still find a descriptor: macOS allows 256, and Windows can wait on 512 sockets.
MOST_CONNECTIONS = 300 if sys.platform == "linux" else 150

# uvicorn would write each malformed request across the screen.
logging.getLogger("uvicorn").addHandler(logging.NullHandler())


class Server(uvicorn.Server):
    """Needs an `asyncio.SelectorEventLoop`: the usual one of Windows stops listening after a reset connection."""

    def __init__(
        self,
        app: ASGIApp,
        sockets: list[socket.socket],
        streaming: Callable[[], Collection[Peer | None]],
        every_second: Callable[[], Awaitable[None]],
    ) -> None:
        config = uvicorn.Config(
            app,
            interface="asgi3",
            http="h11",
            ws="none",
            lifespan="off",
            log_config=None,
            access_log=False,
            proxy_headers=False,
            server_header=False,
            backlog=BACKLOG,
            callback_notify=every_second,
            timeout_notify=0,
            timeout_graceful_shutdown=1,
        )
        super().__init__(config)
        self._sockets: list[socket.socket] = [_Listener(one, self._admit) for one in sockets]
        self._streaming = streaming
        self._open: dict[Peer, socket.socket] = {}  # the oldest first
        self._has_begun = False

    def capture_signals(self) -> AbstractContextManager[None]:  # type: ignore[override]
        return nullcontext()  # they are the program's

    async def answer(self) -> None:
        """Until `close` is called."""
        self._has_begun = True
        try:
            await self.serve(self._sockets)
        finally:
            self.close()
            for listener in self._sockets:  # uvicorn leaves them open if it is cancelled while it starts
                if listener.fileno() >= 0:
                    asyncio.get_running_loop().remove_reader(listener)  # Windows cannot wait on a closed socket
                    listener.close()
            for peer in list(self._open):
                self._drop(peer)

    def close(self) -> None:
        """Frees the port at once. uvicorn would do so only at its next tick."""
        self.should_exit = True
        for listening in self.servers if self.started else ():
            listening.close()
        for unused in () if self._has_begun else self._sockets:
            unused.close()

    def _admit(self, connection: socket.socket, peer: Peer) -> None:
        """uvicorn waits for ever for half a request, so the oldest connection that is no stream makes room."""
        self._open = {other: one for other, one in self._open.items() if one.fileno() >= 0}
        if len(self._open) >= MOST_CONNECTIONS:
            streaming = self._streaming()
            self._drop(min(self._open, key=lambda other: other in streaming))
        self._open[peer] = connection
        with suppress(OSError):
            _tune(connection)

    def _drop(self, peer: Peer) -> None:
        with suppress(OSError):
            self._open.pop(peer).shutdown(socket.SHUT_RDWR)


class _Listener(socket.socket):
    def __init__(self, bound: socket.socket, admit: Callable[[socket.socket, Peer], None]) -> None:
        super().__init__(bound.family, bound.type, fileno=bound.detach())
        self._admit = admit

    def accept(self) -> tuple[socket.socket, Any]:
        try:
            connection, address = super().accept()
        except ConnectionResetError:  # asyncio would print it
            raise ConnectionAbortedError from None
        self._admit(connection, address[:2])
        return connection, address


def _tune(connection: socket.socket) -> None:
    connection.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, True)
    connection.setsockopt(socket.SOL_SOCKET, socket.SO_SNDBUF, _SEND_BUFFER)
    # A phone that has left the Wi-Fi would keep its place among the streams for a quarter of an hour.
    if sys.platform == "linux":
        connection.setsockopt(socket.IPPROTO_TCP, socket.TCP_USER_TIMEOUT, LONGEST_STALL * 1000)
    elif sys.platform == "darwin":
        connection.setsockopt(socket.IPPROTO_TCP, _TCP_RXT_CONNDROPTIME, LONGEST_STALL)
