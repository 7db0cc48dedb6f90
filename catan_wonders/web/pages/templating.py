"""The pages' templates, and their stylesheet and script."""

import re
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import cache
from importlib.resources import files
from typing import Protocol, cast

from jinja2 import Environment
from markupsafe import Markup

from catan_wonders import drawing
from catan_wonders.board.tiles import RESOURCES
from catan_wonders.kit.jinja import environment_of
from catan_wonders.kit.words import Language, Text, capitalised, in_both_languages, speaking
from catan_wonders.play import ACTIONS, Draft, exports, remote
from catan_wonders.play.versions import fingerprint
from catan_wonders.text import landmarks, page_hints, page_log, page_setup, pages, questions, setup, terms
from catan_wonders.text.rulebook import WONDERS
from catan_wonders.text.rulebook.rule import without_notation
from catan_wonders.web.pages.table_taps import table_tap

_STYLES = {
    "play": ("common.css", "play.css", "forming.css", "forming_docks.css"),
    "watch": ("common.css", "watch.css", "forming.css"),
}
_SHARED_SCRIPTS = ("markup.js", "guard.js", "map.js", "stream.js")
_SCRIPTS = {"play": (*_SHARED_SCRIPTS, "sending.js", "play.js"), "watch": (*_SHARED_SCRIPTS, "watch.js")}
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
    made.globals.update(
        forming=page_setup, setup=setup, questions=questions, table_tap=table_tap, fingerprint=fingerprint
    )
    made.filters.update(capitalised=capitalised, without_notation=without_notation, sentences=_BETWEEN_SENTENCES.split)
    return made


class Macros(Protocol):
    def __getattr__(self, name: str) -> Callable[..., Markup]: ...


def macros(template: str) -> Macros:
    """A template's macros, as functions."""
    return cast(Macros, environment().get_template(template).module)


def _static(*names: str) -> str:
    return "\n".join(files(__package__).joinpath("static", name).read_text(encoding="utf-8") for name in names)


def stylesheet(link: str) -> str:
    paints = (f".{name} {{ --own: {paint.fill}; --on: {paint.ink}; }}" for name, paint in drawing.PAINTS.items())
    return "\n".join([drawing.stylesheet(), *paints, _static(*_STYLES[link])])


def script(link: str) -> str:
    """Each page has its own, because a television cannot even read all of a phone's."""
    return f'"use strict";\n(() => {{\n{_static(*_SCRIPTS[link])}}})();\n'


def browser_check() -> str:
    return _static("browser.js")


@cache
def build() -> str:
    """Changes with the stylesheets and the scripts. A page that has other ones loads itself again."""
    return fingerprint(browser_check() + "".join(stylesheet(link) + script(link) for link in _SCRIPTS))


def frame(link: str) -> str:
    """The page before the script has filled it. It holds nothing of any game."""
    return environment().get_template(f"{link}.html").render(build=build(), page=link)
