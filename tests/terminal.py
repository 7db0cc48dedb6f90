"""The real program in a real pseudo-terminal."""

import os
import re
import select
import signal
import struct
import subprocess
import sys
import time

import pyte

COMMAND = (sys.executable, "-m", "catan_wonders")
ESCAPE = "\x1b[27u"


class Terminal:
    def __init__(self, *arguments, size=(80, 24), command=COMMAND, env=None, before=None):
        import fcntl
        import pty
        import termios

        self.fd, child = pty.openpty()
        fcntl.ioctl(child, termios.TIOCSWINSZ, struct.pack("HHHH", size[1], size[0], 0, 0))
        inherited = {name: value for name, value in os.environ.items() if name not in ("COLUMNS", "LINES")}
        self.modes_at_start = termios.tcgetattr(self.fd)
        self.process = subprocess.Popen(
            [*command, *map(str, arguments)],
            stdin=child,
            stdout=child,
            stderr=child,
            env={**inherited, "TERM": "xterm-256color", **(env or {})},
            start_new_session=True,
            preexec_fn=before,
        )
        os.close(child)
        self.screen = pyte.Screen(*size)
        self.stream = pyte.ByteStream(self.screen)
        self.output = bytearray()

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.kill()
        self.close()

    def close(self):
        """Closes the terminal. The program gets no SIGHUP, since this is not its controlling terminal."""
        if self.fd is not None:
            os.close(self.fd)
            self.fd = None

    def resize(self, width, height):
        import termios

        termios.tcsetwinsize(self.fd, (height, width))
        self.screen.resize(height, width)
        self.process.send_signal(signal.SIGWINCH)

    @property
    def text(self):
        rows = (self.screen.buffer[y] for y in range(self.screen.lines))
        return "\n".join("".join(row[x].data for x in range(self.screen.columns)) for row in rows)

    def send(self, keys):
        os.write(self.fd, keys if isinstance(keys, bytes) else keys.encode())

    def escape(self):
        """Presses Esc in the form that needs no wait. Whatever follows a bare Esc within 50 ms belongs to it."""
        self.send(ESCAPE)

    def read(self, timeout):
        """Takes in what the program wrote; false if it wrote nothing."""
        try:
            data = os.read(self.fd, 1 << 16) if select.select([self.fd], [], [], timeout)[0] else b""
        except OSError:
            data = b""
        self.show(data)
        return bool(data)

    def show(self, data):
        self.output += data
        self.stream.feed(re.sub(rb"\x1b\[[<>]\d*u", b"", data))  # pyte would print the end of these keyboard modes

    def until(self, condition, patience=20):
        """Waits for a text on the screen, or for a function to be true."""
        holds = condition if callable(condition) else lambda: condition in self.text
        deadline = time.monotonic() + patience
        while not holds():
            assert time.monotonic() < deadline, f"still waiting for {condition!r}:\n{self.text}"
            self.read(0.02)

    def quit(self):
        self.send("\x11")
        return self.status()

    def status(self):
        """Waits for the program to end."""
        self.until(lambda: self.process.poll() is not None)
        while self.read(0):
            pass
        return self.process.returncode

    def kill(self):
        self.process.kill()
        self.process.wait()
