"""What every command does at its edges: JSON, errors, output that fails, and the check for a terminal."""

import contextlib
import errno
import io
import json
import os
import sys
from collections.abc import Callable
from typing import TextIO

from catan_wonders.kit import phrases as say
from catan_wonders.kit.errors import Problem, printable

_FAILED_WRITES = (errno.ENOSPC, errno.EFBIG, errno.EDQUOT, errno.EIO, errno.EBADF, errno.EAGAIN)


def prepare_streams() -> None:
    for name, mode in (("stdin", "r"), ("stdout", "w"), ("stderr", "w")):
        if getattr(sys, name) is None:
            # It was closed, as by `>&-`. Its stand-in is open for reading only, so that writing is an error.
            setattr(sys, name, os.fdopen(os.open(os.devnull, os.O_RDONLY), mode, encoding="utf-8"))
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            # Redirected output is a file in our notation, or JSON: both are UTF-8 on every system.
            stream.reconfigure(encoding=None if stream.isatty() else "utf-8", errors="replace", write_through=False)


def guarded(command: Callable[[], int], as_json: bool) -> int:
    """Runs a command. If the system refuses it something, that ends in one line and status 2."""
    try:
        try:
            return command()
        finally:
            sys.stdout.flush()  # also after `--help`, which exits by itself
    except BrokenPipeError:  # `| head` has seen enough
        _discard(sys.stdout)
        return 0
    except OSError as error:
        if error.filename is None and error.errno in _FAILED_WRITES:
            _discard(sys.stdout)
            return report(Problem("file", say.NO_OUTPUT(cause=say.cause(error))), None, as_json=False)
        source = None if error.filename is None else str(error.filename)
        return report(Problem("file", say.SYSTEM_REFUSES(cause=say.cause(error))), source, as_json)
    except KeyboardInterrupt:
        return 130
    finally:
        try:
            sys.stderr.flush()
        except OSError:
            _discard(sys.stderr)


def _discard(stream: TextIO) -> None:
    """Python would try to write the rest again as it exits, and print a complaint of its own."""
    with contextlib.suppress(OSError):
        os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())


def print_json(value: object) -> None:
    # JSON is UTF-8; where the output is not, escapes keep it valid.
    print(json.dumps(value, ensure_ascii=(sys.stdout.encoding or "").lower() != "utf-8"))


def complain(line: str) -> None:
    """Prints to standard error, if that still takes anything."""
    try:
        print(line, file=sys.stderr, flush=True)
    except OSError:
        _discard(sys.stderr)


def report(problem: Problem, source: str | None, as_json: bool) -> int:
    """Prints `FILE:LINE: message` and returns the exit status."""
    where = [printable(source or "catan-wonders"), *([str(problem.line)] if problem.line else [])]
    complain(f"{':'.join(where)}: {problem.message}")
    try:
        if as_json:
            print_json({"error": {"line": problem.line, "code": problem.code, "message": problem.message}})
        sys.stdout.flush()
    except OSError:  # the problem has been told, and its status stands
        _discard(sys.stdout)
    return problem.status


def require_terminal() -> None:
    attached = all(stream is not None and stream.isatty() for stream in (sys.stdin, sys.stdout, sys.stderr))
    if not attached or (os.name != "nt" and os.environ.get("TERM", "dumb") in ("", "dumb")):
        raise Problem("file", say.NO_TERMINAL())
