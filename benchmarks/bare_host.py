"""The yardstick for the host: Starlette, which only syncs a line and broadcasts it. It prints its link."""

import asyncio
import json
import os
import socket
import sys
from collections.abc import AsyncIterator
from pathlib import Path

import uvicorn
from starlette.applications import Starlette
from starlette.requests import Request
from starlette.responses import JSONResponse, Response, StreamingResponse
from starlette.routing import Route


def application(path: Path) -> Starlette:
    readers: list[asyncio.Queue[str]] = []

    async def events(_: Request) -> Response:
        async def lines() -> AsyncIterator[str]:
            readers.append(reader := asyncio.Queue())
            yield 'data: {"version": "0"}\n\n'
            while True:
                yield f"data: {await reader.get()}\n\n"

        return StreamingResponse(lines(), media_type="text/event-stream")

    async def entries(request: Request) -> Response:
        line = (await request.json()).get("entry", "")
        with path.open("ab", buffering=0) as file:
            file.write(f"{line}\n".encode())
            os.fsync(file.fileno())
            answer = {"version": str(file.tell()), "line": line}
        for reader in readers:
            reader.put_nowait(json.dumps(answer))
        return JSONResponse(answer)

    return Starlette(routes=[Route("/api/events", events), Route("/api/entries", entries, methods=["POST"])])


if __name__ == "__main__":
    listener = socket.create_server(("127.0.0.1", 0))
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, True)
    print(f"http://127.0.0.1:{listener.getsockname()[1]}/", flush=True)
    uvicorn.Server(uvicorn.Config(application(Path(sys.argv[1])), log_level="error")).run([listener])
