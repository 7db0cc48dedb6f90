"""A comma parts words, so `points +0,5` reads as no points with the reason “5”. Whoever typed it meant a half."""

import re
from collections.abc import Iterable

from catan_wonders.notation import vocabulary
from catan_wonders.notation.words import meaning
from catan_wonders.text import syntax as say

_AMOUNT = re.compile(r"(\w+):?\s+((?:[-+−–] ?)?[0-9]{1,3},[0-9]+)")


def fraction_in(line: str) -> str | None:
    """
    >>> fraction_in("Anna points +0,5"), fraction_in("roll 3,5"), fraction_in("points +1 # points 0,5")
    ('+0,5', None, None)
    """
    found = _AMOUNT.findall(line.partition("#")[0]) if "," in line else ()
    return next((amount for verb, amount in found if meaning(verb, vocabulary.VERBS) == "points"), None)


def warnings(lines: Iterable[str]) -> list[str]:
    """A file that has one keeps its meaning."""
    found = ((number, fraction_in(line)) for number, line in enumerate(lines, 1))
    return [say.FRACTION_READ(line=n, word=word, whole=word.partition(",")[0]) for n, word in found if word]
