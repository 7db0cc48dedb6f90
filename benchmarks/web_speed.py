"""The host and its pages, against a bare Starlette host in the same run. Linux only; `sizes` needs chromium.

    python benchmarks/web_speed.py [streams] [crowd] [sizes]

Everything stays on the loopback address. Exits 1 if a goal is missed. docs/speed.md explains the method.
"""

import argparse
import compileall
import json
import os
import re
import select
import subprocess
import sys
import tempfile
import time
from collections import defaultdict
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from itertools import cycle
from pathlib import Path
from statistics import median
from typing import NamedTuple

sys.path.insert(0, str(Path(__file__).resolve().parents[1]))

from web_clients import Client, next_events, page_streams

import catan_wonders
from catan_wonders.notation.writing import Line
from catan_wonders.timeline.game import Game
from tests.random_games import random_game
from tests.web.hosting import served
from tests.web.pages.browsing import PHONE, Page, chromium

PLAYED = 400
PAUSE = 0.011  # seconds between entries: one client may make 100 a second


class Result(NamedTuple):
    what: str
    ours: float
    unit: str
    goal: float
    yardstick: float | None = None  # with one, the goal is a multiple of it

    @property
    def holds(self) -> bool:
        return self.ours <= self.goal * (self.yardstick or 1)

    def __str__(self) -> str:
        ratio = f"/{self.yardstick:7.2f} ={self.ours / self.yardstick:5.2f}" if self.yardstick else ""
        verdict = "ok" if self.holds else "MISSED"
        return f"{self.what:52}{self.ours:7.2f} {self.unit:3}{ratio:16} goal {self.goal:<5}{verdict}"


def evening(more: int) -> tuple[str, list[str]]:
    """A random game with hands and routes on, as a file of 400 entries and the entries that follow."""
    game = random_game(1, entries=PLAYED + more, target=99)
    rest = [game.written(Line(row.line.entry)) for row in game.rows[PLAYED:]]
    assert len(rest) >= more
    return Game(game.header, tuple(game.rows[:PLAYED])).text(), rest[:more]


@contextmanager
def bare_host(folder: Path) -> Iterator[str]:
    command = [sys.executable, Path(__file__).with_name("bare_host.py"), folder / "bare.txt"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as process:
        try:
            yield process.stdout.readline().strip()
        finally:
            process.kill()


def streams(folder: Path) -> list[Result]:
    text, entries = evening(200)
    times = defaultdict(list)
    with ExitStack() as running:
        bare = running.enter_context(bare_host(folder))
        api, pages = (running.enter_context(served(text, tempfile.mkdtemp(dir=folder))) for _ in range(2))
        seats = ("Anna", "Ben", "Cleo", "Dirk", "", "", "")
        hosts = {
            "bare": (Client(bare), [Client(bare).ask("api/events") for _ in seats]),
            "api/events": (Client(api.play), [Client(api.play).ask(f"api/events?seat={seat}") for seat in seats]),
            "the pages": (Client(pages.play), page_streams(pages.play, pages.watch)),
        }
        seen = {name: json.loads(next_events(readers)[0])["version"] for name, (_, readers) in hosts.items()}
        for entry in entries:
            for name, (scribe, readers) in hosts.items():
                time.sleep(PAUSE)
                start = time.perf_counter()
                scribe.enter(entry, seen[name])
                events = next_events(readers)
                times[name].append(1000 * (time.perf_counter() - start))
                seen[name] = json.loads(scribe.answer())["version"]
                assert all(json.loads(event)["version"] == seen[name] for event in events)
    yardstick = median(times.pop("bare"))
    return [
        Result(f"an entry to seven streams of {name}", median(ms), "ms", 3, yardstick) for name, ms in times.items()
    ]


def sizes(folder: Path) -> list[Result]:
    by_request: dict[str, int] = defaultdict(int)

    def count(page) -> None:
        def more(event: dict) -> None:
            by_request[event["requestId"]] += event["encodedDataLength"] or event["dataLength"]

        network = page.context.new_cdp_session(page)
        network.send("Network.enable")
        network.on("Network.dataReceived", more)
        network.on(
            "Network.loadingFinished", lambda end: by_request.update({end["requestId"]: end["encodedDataLength"]})
        )

    def kilobytes() -> float:
        phone.rest().page.wait_for_timeout(50)
        sent = sum(by_request.values())
        by_request.clear()
        return sent / 1000

    text, entries = evening(100)
    with chromium() as opened, served(text, folder) as host:
        phone = Page(opened, host, host.play, PHONE, before=count).sit("Anna")
        first, updates = kilobytes(), []
        for entry in entries:
            assert host.enter(entry).status == 200
            updates.append(kilobytes())
    return [
        Result("first load of the play page", first, "kB", 150),
        Result("its largest update", max(updates), "kB", 20),
    ]


def crowd(folder: Path) -> list[Result]:
    text, entries = evening(2000)
    with served(text, folder) as host:
        routes = cycle(("api/events", "page/events?language=de", "api/events", "page/events?language=en"))
        latest = {Client(link).ask(next(routes)): b"" for link in [host.watch] * 48 + [host.play] * 24}
        scribe, state = Client(host.play), host.state()

        def read(streams: list[Client], seconds: float) -> None:
            end = time.monotonic() + seconds
            while (left := end - time.monotonic()) > 0:
                for stream in select.select(streams, [], [], left)[0]:
                    latest[stream] = stream.latest_event() or latest[stream]

        for number, entry in enumerate(entries):
            scribe.enter(entry, state["version"])
            state = json.loads(scribe.answer())
            read(list(latest)[0 if number % 500 == 0 else 8 :], PAUSE)  # eight of them fall far behind
        read(list(latest), 3)
        ends = [json.loads(event) for event in latest.values()]
        wrong = sum(end["version"] != state["version"] or ("state" in end and end != state) for end in ends)
        peak = re.search(r"VmHWM:\s*(\d+)", Path(f"/proc/{host.process.pid}/status").read_text())
    return [
        Result("of 72 streams, those wrong after 2,000 entries", wrong, "", 0),
        Result("the most memory meanwhile", int(peak[1]) * 1024 / 1e6, "MB", 150),
    ]


def main() -> int:
    parts = {part.__name__: part for part in (streams, crowd, sizes)}
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("parts", nargs="*", metavar="PART")
    chosen = parser.parse_args().parts or list(parts)
    if not set(chosen) <= set(parts):
        parser.error(f"the parts are {', '.join(parts)}")
    holds = True
    compileall.compile_dir(catan_wonders.__path__[0], quiet=1)
    for name in chosen:
        # Not in the system's temporary folder, which may be memory: saving is part of the time.
        with tempfile.TemporaryDirectory(dir=Path.home()) as folder:
            os.environ.update(CATAN_WONDERS_HOME=folder, LANGUAGE="en")
            for result in parts[name](Path(folder)):
                print(result, flush=True)
                holds &= result.holds
    return int(not holds)


if __name__ == "__main__":
    sys.exit(main())
