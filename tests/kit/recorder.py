"""A screen that writes down all that happens to it: python recorder.py LOG"""

import asyncio
import sys
import threading

from catan_wonders.kit.screen.app import run
from catan_wonders.kit.screen.mode import Mode, Stack
from catan_wonders.kit.screen.rows import Span


def note(line):
    with open(sys.argv[1], "a", encoding="utf-8") as log:  # noqa: PTH123
        print(line, file=log)


class Recording(Mode):
    takes_text = True
    status = "ready"

    def press(self, key):
        note(key)
        if key == "t":
            self.stack.ticks_left = 2
        elif key == "r":
            threading.Timer(0.01, self.change).start()

    def change(self):
        self.status = "changed"
        self.stack.redraw()

    def click(self, x, y):
        note(f"click {x} {y}")

    def paste(self, lines):
        note(f"paste {lines}")

    def draw(self, width, height):
        return [[Span(f"{self.status} at {width}x{height}, {self.stack.ticks_left} ticks left")]]


class Recorder(Stack):
    ticks_left = 0

    @property
    def wants_ticks(self):
        return self.ticks_left > 0

    def tick(self):
        self.ticks_left -= 1
        note("tick")

    async def started(self):
        note("started")

    async def stopping(self):
        await asyncio.sleep(0.01)
        note("stopping")


if __name__ == "__main__":
    recorder = Recorder()
    recorder.push(Recording())
    sys.exit(run(recorder))
