"""Each wonder's picture, found by its id. They are code so that they travel in the wheel."""

from importlib import import_module

from catan_wonders.printing.shapes import Picture
from catan_wonders.wonders import WONDERS

PICTURES: dict[str, Picture] = {id: import_module(f"{__name__}.{id}").PICTURE for id in WONDERS}
