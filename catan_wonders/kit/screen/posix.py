"""Textual's driver for Linux and macOS, replaced.

Textual's own turns the bytes of a sequence that it does not know into keys, and spins when the terminal closes.
"""

import contextlib
import os
import select
import signal
import sys
import termios
import threading
import time
import tty
from collections.abc import Callable
from queue import SimpleQueue
from typing import Any

from textual.driver import Driver

from catan_wonders.kit.screen.decoder import Decoder
from catan_wonders.kit.screen.keys import Input

# The second screen, no cursor, no wrapping, clicks (but no movements), marked pastes, and Esc without ambiguity.
_ENTER = "\x1b[?1049h\x1b[?25l\x1b[?7l\x1b[?1000h\x1b[?1006h\x1b[?2004h\x1b[>1u"
_LEAVE = "\x1b[<u\x1b[?2004l\x1b[?1006l\x1b[?1000l\x1b[?7h\x1b[0m\x1b[?1049l\x1b[?25h"
_POINTER_SHAPE = "\x1b]22;"  # Textual sets it for its widgets, of which there are none
_STDIN, _STDOUT = 0, 1
_LAST_OUTPUT_WAIT = 3  # seconds; a terminal that takes nothing must not keep the program and its lock alive


class PosixDriver(Driver):
    """One thread reads, so that the gaps between bytes are timed while the screen is busy.

    Another writes, so that a terminal that has stalled holds up neither saving nor the phones.
    """

    def start_application_mode(self) -> None:
        self._encoding = getattr(sys.__stdout__, "encoding", "utf-8")
        self._output: SimpleQueue[bytes | threading.Event] = SimpleQueue()
        self._settings: list[Any] | None = None
        self._stop_reading: Callable[[], None] | None = None
        threading.Thread(target=self._write_output, daemon=True).start()
        self._enter()

    def listen(
        self, take: Callable[[list[Input]], None], repaint: Callable[[], None], end: Callable[[int], None]
    ) -> None:
        """All three are called on the event loop. `end` gets the signal; a closed terminal counts as SIGHUP."""
        for number in (signal.SIGTERM, signal.SIGHUP, signal.SIGINT, signal.SIGQUIT):
            self._loop.add_signal_handler(number, end, number)
        self._loop.add_signal_handler(signal.SIGWINCH, repaint)
        self._loop.add_signal_handler(signal.SIGTSTP, self._suspend)
        self._loop.add_signal_handler(signal.SIGCONT, self._resume, repaint)
        stop, stopper = os.pipe()
        reader = threading.Thread(target=self._read_input, args=(stop, take, end), daemon=True)
        reader.start()

        def stop_reading() -> None:
            os.close(stopper)
            reader.join(1)

        self._stop_reading = stop_reading

    def terminal_size(self) -> tuple[int, int] | None:
        try:
            width, height = os.get_terminal_size(_STDOUT)
        except OSError:
            return None
        return (width, height) if width and height else None

    def write(self, data: str) -> None:
        if not data.startswith(_POINTER_SHAPE):
            self._output.put(data.encode(self._encoding, "replace"))

    def wait_until_written(self, seconds: float) -> None:
        written = threading.Event()
        self._output.put(written)
        written.wait(seconds)

    def disable_input(self) -> None:
        stop_reading, self._stop_reading = self._stop_reading, None
        if stop_reading:
            stop_reading()

    def stop_application_mode(self) -> None:
        self.disable_input()
        self._leave()

    def _enter(self) -> None:
        with contextlib.suppress(termios.error):  # the reader will find that the terminal has closed
            raw = termios.tcgetattr(_STDIN)
            self._settings = self._settings or termios.tcgetattr(_STDIN)
            raw[tty.LFLAG] &= ~(termios.ECHO | termios.ICANON | termios.IEXTEN | termios.ISIG)
            raw[tty.IFLAG] &= ~(termios.IXON | termios.IXOFF | termios.ICRNL | termios.INLCR | termios.IGNCR)
            raw[tty.CC][termios.VMIN], raw[tty.CC][termios.VTIME] = 1, 0
            termios.tcsetattr(_STDIN, termios.TCSANOW, raw)
        self.write(_ENTER)

    def _leave(self) -> None:
        self.write(_LEAVE)
        self.wait_until_written(_LAST_OUTPUT_WAIT)
        with contextlib.suppress(termios.error):
            termios.tcflush(_STDIN, termios.TCIFLUSH)  # keys meant for the game must not reach the shell
            if self._settings:
                termios.tcsetattr(_STDIN, termios.TCSANOW, self._settings)
        self._settings = None

    def _suspend(self) -> None:
        self._leave()
        os.kill(os.getpid(), signal.SIGSTOP)

    def _resume(self, repaint: Callable[[], None]) -> None:
        if self._stop_reading:
            if self._settings:  # stopped without warning, so the terminal still holds our keyboard mode
                self.write(_LEAVE)
            self._enter()
            repaint()

    def _read_input(self, stop: int, take: Callable[[list[Input]], None], end: Callable[[int], None]) -> None:
        decoder = Decoder(self._encoding)
        with contextlib.suppress(RuntimeError):  # the event loop has closed
            while True:
                wait = None if decoder.deadline is None else max(0, decoder.deadline - time.monotonic())
                try:
                    ready = select.select([_STDIN, stop], [], [], wait)[0]
                    if stop in ready:
                        break
                    data = os.read(_STDIN, 1 << 16) if ready else None
                except BlockingIOError:
                    continue
                except OSError:
                    data = b""
                if data == b"":
                    self._loop.call_soon_threadsafe(end, signal.SIGHUP)
                    break
                now = time.monotonic()
                if inputs := decoder.feed(data, now) if data else decoder.expire(now):
                    self._loop.call_soon_threadsafe(take, inputs)
        os.close(stop)

    def _write_output(self) -> None:
        while True:
            data = self._output.get()
            if isinstance(data, threading.Event):
                data.set()
                continue
            with contextlib.suppress(OSError):  # the reader will find that the terminal has closed
                while data:
                    try:
                        data = data[os.write(_STDOUT, data) :]
                    except BlockingIOError:
                        select.select([], [_STDOUT], [])
