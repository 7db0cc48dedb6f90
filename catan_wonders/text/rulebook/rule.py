"""What a rule is, and where it comes from."""

import re
from typing import Literal, NamedTuple

from catan_wonders.kit.words import Text

Source = Literal["scenario", "official", "ruling", "product"]

SOURCES: dict[str, Text] = {
    "scenario": Text("Wonders scenario", "Weltwunder-Szenario"),
    "official": Text("Official rule", "Offizielle Regel"),
    "ruling": Text("Ruling", "Festlegung"),
    "product": Text("This program", "Dieses Programm"),
}

RULING_EXPLAINED = Text(
    "A ruling is our answer where the scenario is silent. Your table may decide otherwise.",
    "Eine Festlegung ist unsere Antwort auf eine Frage, die das Szenario offenlässt. Ihr dürft anders entscheiden.",
)
SETTING = Text("setting", "Einstellung")


class Rule(NamedTuple):
    """One statement. It must make sense alone, since "why?" shows it without its topic.

    A word of the notation stands in brackets, which a page leaves out.
    """

    id: str
    source: Source
    text: Text
    setting: str | None = None


class Topic(NamedTuple):
    id: str
    title: Text
    rules: tuple[Rule, ...]


def without_notation(text: str) -> str:
    """
    >>> without_notation("A step can be skipped (`skip`).")
    'A step can be skipped.'
    """
    return re.sub(r" \(`[^)]*\)", "", text)


def scenario(id: str, en: str, de: str, setting: str | None = None) -> Rule:
    return Rule(id, "scenario", Text(en, de), setting)


def official(id: str, en: str, de: str, setting: str | None = None) -> Rule:
    return Rule(id, "official", Text(en, de), setting)


def ruling(id: str, en: str, de: str, setting: str | None = None) -> Rule:
    return Rule(id, "ruling", Text(en, de), setting)


def product(id: str, en: str, de: str, setting: str | None = None) -> Rule:
    return Rule(id, "product", Text(en, de), setting)
