"""The pages' templates, and their stylesheet and script."""

from functools import cache
from importlib.resources import files
from typing import Any
from zlib import crc32

from jinja2 import Environment

from catan_wonders import drawing
from catan_wonders.board.tiles import RESOURCES
from catan_wonders.kit.jinja import environment_of
from catan_wonders.kit.words import Language, Text, capitalised, speaking
from catan_wonders.text import page_hints, pages, terms
from catan_wonders.text.rulebook import WONDERS

_LANGUAGES: tuple[Language, ...] = ("de", "en")

_STYLES = ("common.css", "play.css", "watch.css")
_SCRIPTS = ("markup.js", "map.js", "stream.js", "play.js", "watch.js")


def _in_each_language(text: Text) -> dict[Language, str]:
    found = {}
    for language in _LANGUAGES:
        with speaking(language):
            found[language] = text()
    return found


@cache
def environment() -> Environment:
    made = environment_of(__package__)
    made.globals.update(
        say=pages, terms=terms, board=drawing, RESOURCES=RESOURCES, WONDERS=WONDERS, in_each_language=_in_each_language
    )
    made.globals["hints"] = page_hints
    made.filters["capitalised"] = capitalised
    return made


@cache
def macros(template: str) -> Any:
    """A template's macros, as functions that return `Markup`."""
    return environment().get_template(template).module


def _static(names: tuple[str, ...]) -> str:
    return "\n".join(files(__package__).joinpath("static", name).read_text(encoding="utf-8") for name in names)


@cache
def stylesheet() -> str:
    paints = (f".{name} {{ --own: {paint.fill}; --on: {paint.ink}; }}" for name, paint in drawing.PAINTS.items())
    return "\n".join([drawing.stylesheet(), *paints, _static(_STYLES)])


@cache
def script() -> str:
    return f'"use strict";\n(() => {{\n{_static(_SCRIPTS)}}})();\n'


@cache
def build() -> str:
    """Changes with the stylesheet and the script. A page that has other ones loads itself again."""
    return f"{crc32((stylesheet() + script()).encode()):08x}"


@cache
def frame(link: str) -> str:
    """The page before the script has filled it. It holds nothing of any game."""
    return environment().get_template(f"{link}.html").render(build=build(), page=link)
