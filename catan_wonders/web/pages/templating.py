"""The pages' templates."""

import re
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import cache
from typing import Protocol, cast

from jinja2 import Environment
from markupsafe import Markup

from catan_wonders import drawing
from catan_wonders.board.tiles import RESOURCES
from catan_wonders.kit.jinja import environment_of
from catan_wonders.kit.words import Language, Text, capitalised, in_both_languages, speaking
from catan_wonders.play import ACTIONS, Draft, exports, remote
from catan_wonders.play.versions import fingerprint
from catan_wonders.text import landmarks, page_hints, page_log, page_setup, pages, setup, terms
from catan_wonders.text.rulebook import WONDERS
from catan_wonders.text.rulebook.rule import without_notation
from catan_wonders.web.pages.table_taps import table_tap

_BETWEEN_SENTENCES = re.compile(r"(?<=[.!?]) ")


@contextmanager
def wording(language: Language) -> Iterator[None]:
    """Inside the block everything is worded for a page: in its language, and with places as its map shows them."""
    with speaking(language), landmarks.used():
        yield


def _in_each_language(text: Text) -> dict[Language, str]:
    return dict(sorted(in_both_languages(text).items()))  # German first


@cache
def environment() -> Environment:
    made = environment_of(__package__)
    made.globals.update(
        say=pages, terms=terms, board=drawing, RESOURCES=RESOURCES, WONDERS=WONDERS, in_each_language=_in_each_language
    )
    made.globals.update(hints=page_hints, log=page_log, ACTIONS=ACTIONS, Draft=Draft, exports=exports, remote=remote)
    made.globals.update(forming=page_setup, setup=setup, table_tap=table_tap, fingerprint=fingerprint)
    made.filters.update(capitalised=capitalised, without_notation=without_notation, sentences=_BETWEEN_SENTENCES.split)
    return made


class Macros(Protocol):
    def __getattr__(self, name: str) -> Callable[..., Markup]: ...


def macros(template: str) -> Macros:
    """A template's macros, as functions."""
    return cast(Macros, environment().get_template(template).module)
