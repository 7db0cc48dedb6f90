"""What the pages to send round share: the layout, the style and the templates' helpers."""

from importlib.resources import files
from typing import NamedTuple

from markupsafe import Markup

from catan_wonders import drawing
from catan_wonders.kit.jinja import environment_of
from catan_wonders.kit.words import language
from catan_wonders.report.scales import round_numbers
from catan_wonders.report.web import plots
from catan_wonders.text import statistics as statistics_text
from catan_wonders.text.commands import UNOFFICIAL
from catan_wonders.text.rulebook import WONDERS

DOCTYPE = "<!doctype html>"


class Person(NamedTuple):
    name: str
    colour: str
    initial: str


_TEMPLATES = environment_of(__package__, keep_trailing_newline=True)
_TEMPLATES.globals.update(
    style=Markup(files(__package__).joinpath("style.css").read_text(encoding="utf-8")),
    board=drawing,
    plots=plots,
    percent=plots.percent,
    round_numbers=round_numbers,
    stats_text=statistics_text,
    WONDERS=WONDERS,
    UNOFFICIAL=UNOFFICIAL,
)


def render(template: str, **values: object) -> str:
    return _TEMPLATES.get_template(template).render(values, language=language())
