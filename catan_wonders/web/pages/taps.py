"""What a button stands for. The host signs it, so a phone can send only what it was offered."""

import hmac
import json
import secrets
from functools import lru_cache
from typing import Literal, NamedTuple

from catan_wonders.play import Draft

Verb = Literal["home", "ask", "enter", "roll", "choose", "ask undo", "undo", "pause", "clock"]

_KEY = secrets.token_bytes(16)


class Tap(NamedTuple):
    """One that a phone holds between two taps never writes: it shows the same thing again."""

    verb: Verb = "home"
    draft: Draft | None = None
    answer: str = ""  # to the draft's question or to a proposal; for the clock, its limit
    key: str = ""  # of that question or proposal; at home, the step that was put off
    player: int | None = None  # whom the question concerns


HOME = Tap()


def _signature(text: str) -> str:
    return hmac.digest(_KEY, text.encode(errors="replace"), "sha256")[:9].hex()


@lru_cache(maxsize=512)
def signed(tap: Tap) -> str:
    """
    >>> tap = Tap("ask", Draft("city", 1))
    >>> opened(signed(tap)) == tap, opened(signed(tap).replace("city", "road"))
    (True, None)
    """
    draft = tap.draft.to_json() if tap.draft else ""
    text = json.dumps([tap.verb, tap.answer, tap.key, tap.player], separators=(",", ":")) + draft
    return f"{_signature(text)} {text}"


def opened(sent: str) -> Tap | None:
    """None if this run of the program did not sign it."""
    signature, _, text = sent.partition(" ")
    if not signature.isascii() or not hmac.compare_digest(signature, _signature(text)):
        return None
    (verb, answer, key, player), end = json.JSONDecoder().raw_decode(text)
    return Tap(verb, Draft.from_json(text[end:]) if text[end:] else None, answer, key, player)
