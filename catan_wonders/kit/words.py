"""Texts in English and German, and the language of whoever reads them."""

import locale
import os
import sys
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from typing import Literal, NamedTuple

Language = Literal["en", "de"]

_default: Language = "en"
_reader: ContextVar[Language | None] = ContextVar("language", default=None)


def language() -> Language:
    return _reader.get() or _default


def use_language(chosen: Language) -> None:
    """For the person who started the program. Every other reader gets `speaking`."""
    global _default
    _default = chosen


@contextmanager
def speaking(chosen: Language | None) -> Iterator[None]:
    """Words everything inside the block for one reader. Other threads and tasks keep their own language.

    >>> with speaking("de"):
    ...     AND()
    'und'
    """
    token = _reader.set(chosen or _reader.get())
    try:
        yield
    finally:
        _reader.reset(token)


def system_language() -> Language:
    name = next(filter(None, map(os.environ.get, ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"))), None)
    if name is None and sys.platform == "win32":
        name = locale.getlocale()[0]
    return "de" if (name or "").lower().startswith(("de", "german")) else "en"


class Text(NamedTuple):
    """One thing that a player reads. Calling it fills in the blanks, in the language in use.

    >>> Text("{name} wins", "{name} gewinnt")(name="Anna")
    'Anna wins'
    """

    en: str
    de: str

    @property
    def template(self) -> str:
        return self.de if language() == "de" else self.en

    def __call__(self, **blanks: object) -> str:
        return self.template.format(**blanks)


class Counted(NamedTuple):
    """A text with a singular and a plural; `{n}` is the number."""

    one: Text
    many: Text

    def __call__(self, n: int, **blanks: object) -> str:
        return (self.one if n == 1 else self.many)(n=n, **blanks)


Wording = Callable[[], str] | Text
"""Words that are filled in later, in each reader's language."""


def in_both_languages(words: Wording) -> dict[Language, str]:
    """For what is worded now, and read later in either language."""
    with speaking("en"):
        english = words()
    with speaking("de"):
        return {"en": english, "de": words()}


AND = Text("and", "und")
OR = Text("or", "oder")


def listed(items: Iterable[str], last: Text = AND) -> str:
    """
    >>> listed(["a", "b", "c"])
    'a, b and c'
    """
    *first, final = list(items) or [""]
    return f"{', '.join(first)} {last()} {final}" if first else final


def capitalised(text: str) -> str:
    return text[:1].upper() + text[1:]
