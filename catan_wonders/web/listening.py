"""Binding the sockets. The host does that itself, to know its port at once and to word what goes wrong."""

import errno
import socket
from contextlib import ExitStack

from catan_wonders.kit import phrases
from catan_wonders.kit.errors import Problem
from catan_wonders.kit.words import listed
from catan_wonders.text import host as say
from catan_wonders.web.addresses import LOOPBACK, private_addresses
from catan_wonders.web.links import HIGHEST_PORT

EVERY_ADDRESS = ("0.0.0.0", "::")
USUAL_PORT = 8642
_PORTS_TRIED = 50
BACKLOG = 64


class UnusableAddress(Problem):
    """No port can be had on it."""


def listen(address: str, asked: int | None, last: int) -> list[socket.socket]:
    """Listens on the address and on the loopback address, with one port. Raises a `Problem` if it cannot.

    A port that was `asked` for by number is the only one tried. Otherwise the `last` one comes first.
    """
    failure = OSError()
    for port in _ports(asked, last):
        try:
            return _listen_on(address, port)
        except (socket.gaierror, ValueError, TypeError):
            raise _not_ours(address) from None
        except OSError as error:
            if error.errno == errno.EADDRNOTAVAIL:
                raise _not_ours(address) from None
            failure = error
    if asked and failure.errno == errno.EADDRINUSE:
        raise Problem("file", say.PORT_IN_USE(port=asked))
    kind = Problem if asked else UnusableAddress
    raise kind("file", say.CANNOT_LISTEN(address=address, port=port, cause=phrases.cause(failure)))


def _ports(asked: int | None, last: int) -> list[int]:
    if asked:
        return [asked]
    any_free = [0, 0, 0]  # one that is free on the first address may be in use on the second
    if asked == 0:
        return [last, *any_free]
    first = last or USUAL_PORT
    return [*range(first, min(first + _PORTS_TRIED, HIGHEST_PORT + 1)), *any_free]


def _listen_on(address: str, port: int) -> list[socket.socket]:
    family = socket.AF_INET6 if ":" in address else socket.AF_INET
    first = socket.create_server((address, port), family=family, backlog=BACKLOG, dualstack_ipv6=address == "::")
    with ExitStack() as opened:
        sockets = [opened.enter_context(first)]
        bound, port = sockets[0].getsockname()[:2]
        if bound not in (LOOPBACK, *EVERY_ADDRESS):
            sockets.append(opened.enter_context(socket.create_server((LOOPBACK, port), backlog=BACKLOG)))
        opened.pop_all()
    return sockets


def _not_ours(address: str) -> Problem:
    addresses = [*(own.ip for own in private_addresses()), LOOPBACK]
    return UnusableAddress("syntax", say.NOT_AN_ADDRESS(address=address, addresses=listed(addresses)))
