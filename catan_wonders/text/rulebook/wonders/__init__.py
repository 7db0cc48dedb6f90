"""Each wonder's words, found by its id: `WORDS` in the file of that name."""

from importlib import import_module

from catan_wonders import wonders
from catan_wonders.text.rulebook.wonders.words import WonderWords

WONDERS: dict[str, WonderWords] = {id: import_module(f"{__name__}.{id}").WORDS for id in wonders.WONDERS}
