"""An entry in the making. It is plain data, so a phone can hold it and the host none."""

from __future__ import annotations

import json
from dataclasses import asdict, dataclass, replace
from typing import Any

from catan_wonders.kit.errors import Problem
from catan_wonders.text import questions as say

_MOST_RETRIES = 12


@dataclass(frozen=True)
class Cursor:
    """A place among the past entries: before that row, or in its place."""

    row: int
    replaces: bool = False


@dataclass(frozen=True)
class Draft:
    """An action with the answers so far.

    >>> draft = Draft("city", player=1).answered("corner", "C2.n")
    >>> Draft.from_json(draft.to_json()) == draft
    True
    """

    action: str
    player: int | None = None  # None: whoever it most likely is, or the action asks
    answers: tuple[tuple[str, str], ...] = ()  # each with its question's key, in the order given
    earlier: int = 0  # how many occasions before the likeliest one it happened; below 0, after it
    cursor: Cursor | None = None  # None: at the end, or on the occasion that `earlier` names
    waits: bool = True  # the next question is asked even if it has only one answer
    anywhere: bool = False  # every question is asked, because the table did something that the rules forbid
    forced: bool = False
    due: bool = False  # the rules ask for it; nobody started it
    retry: Draft | None = None  # a refused entry, to be tried again after this one

    def given(self, key: str) -> list[str]:
        return [value for name, value in self.answers if name == key]

    def answered(self, key: str, value: str) -> Draft:
        return replace(self, answers=(*self.answers, (key, value)), waits=False)

    def with_only(self, key: str, value: str) -> Draft:
        """With that answer in place of any earlier one to the same question."""
        return replace(self, answers=(*(pair for pair in self.answers if pair[0] != key), (key, value)))

    def taken_back(self) -> Draft | None:
        """Without its last answer, if it has one."""
        return replace(self, answers=self.answers[:-1], waits=True) if self.answers else None

    def to_json(self) -> str:
        return json.dumps(asdict(self), separators=(",", ":"))

    @staticmethod
    def from_json(text: str) -> Draft:
        """Raises a `Problem` for anything that `to_json` could not have written."""
        try:
            return _read_draft(json.loads(text), _MOST_RETRIES)
        except (ValueError, TypeError, KeyError, RecursionError):
            raise Problem("syntax", say.NOT_A_DRAFT()) from None


def _checked(value: Any, kind: type) -> Any:
    if type(value) is not kind:
        raise TypeError
    return value


def _read_draft(data: Any, depth: int) -> Draft:
    if depth < 0:
        raise ValueError
    cursor, retry, player = data["cursor"], data["retry"], data["player"]
    return Draft(
        action=_checked(data["action"], str),
        player=None if player is None else _checked(player, int),
        answers=tuple((_checked(key, str), _checked(value, str)) for key, value in data["answers"]),
        earlier=_checked(data["earlier"], int),
        cursor=None if cursor is None else Cursor(_checked(cursor["row"], int), _checked(cursor["replaces"], bool)),
        retry=None if retry is None else _read_draft(retry, depth - 1),
        **{name: _checked(data[name], bool) for name in ("waits", "anywhere", "forced", "due")},
    )
