"""What a button stands for. The host signs it, so a phone can send only what it was offered."""

import hmac
import secrets
from typing import Literal, NamedTuple

from pydantic import TypeAdapter, ValidationError

from catan_wonders.play import Draft, Held

Verb = Literal[
    "home", "ask", "show", "enter", "choose", "ask undo", "undo", "ask redo", "redo", "pause", "resume", "clock"
]
"""A button starts a draft with "ask". A phone that is in the middle of one holds it as "show"."""

_KEY = secrets.token_bytes(16)


class Tap(NamedTuple):
    """One that a phone holds between two taps never writes: it shows the same thing again."""

    verb: Verb = "home"
    draft: Draft | None = None
    answer: str = ""  # to the draft's question or to a proposal; for the clock, its limit
    key: str = ""  # of that question or proposal; at home, the step that was put off
    player: int | None = None  # whom the question concerns


HOME = Tap()
_TAP = TypeAdapter(Tap)


def _signature(text: str) -> str:
    return hmac.digest(_KEY, text.encode(errors="replace"), "sha256")[:9].hex()


def signed(tap: Tap) -> str:
    """
    >>> tap = Tap("ask", Draft("city", 1))
    >>> opened(signed(tap)) == tap, opened(signed(tap).replace("city", "road"))
    (True, None)
    """
    text = _TAP.dump_json(tap, exclude_defaults=True).decode()
    return f"{_signature(text)} {text}"


def opened(sent: str) -> Tap | None:
    """None if this run of the program did not sign it."""
    signature, _, text = sent.partition(" ")
    if not signature.isascii() or not hmac.compare_digest(signature, _signature(text)):
        return None
    return _TAP.validate_json(text)


def was_under_way(sent: str) -> bool:
    """Whether somebody would miss what a phone holds from an earlier run. Nothing else is taken from it."""
    try:
        tap = _TAP.validate_json(sent.partition(" ")[2])
    except ValidationError:
        return True
    return Held(tap.draft, answer=tap.answer).is_touched if tap.draft else tap.verb != "home"
