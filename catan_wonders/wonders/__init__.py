"""The wonders, and the one place where they are registered.

A wonder is three files named after its id: `WONDER` here, `WORDS` in text/rulebook/wonders/ and `PICTURE` in
printing/pictures/.
"""

from importlib import import_module

from catan_wonders.model.wonder import Wonder

_REGISTERED = (
    "pyramids",
    "colossus",
    "library",
    "gardens",
    "wall",
    "oracle",
    "lighthouse",
)

WONDERS: dict[str, Wonder] = {id: import_module(f"{__name__}.{id}").WONDER for id in _REGISTERED}
