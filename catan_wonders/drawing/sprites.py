"""All that is drawn once and used many times, and the icons made from it."""

from collections.abc import Iterable

from markupsafe import Markup

from catan_wonders.board.tiles import CHIPS, RESOURCES, pips
from catan_wonders.drawing.geometry import ROAD_ANGLES
from catan_wonders.drawing.paints import NO_PLAYER, PAINTS, RESOURCE_COLOURS
from catan_wonders.drawing.templating import macros, rendered
from catan_wonders.printing.pictures import PICTURES
from catan_wonders.printing.shapes import SIDE
from catan_wonders.wonders import WONDERS

CARDS = (*RESOURCES, "choice", "unseen", "development")
PIECES = ("settlement", "city", "road", "ship", "knight", "robber", "pirate")

_MIDDLE, _TWO = [(0, 0)], [(1, -1), (-1, 1)]
_FOUR = [*_TWO, (-1, -1), (1, 1)]
_FACES = (_MIDDLE, _TWO, _TWO + _MIDDLE, _FOUR, _FOUR + _MIDDLE, [*_FOUR, (-1, 0), (1, 0)])


def symbols() -> Markup:
    """Everything but the wonders' pictures."""
    return rendered(
        "sprite.svg",
        parts=("landscapes.svg", "pieces.svg", "cards.svg", "markers.svg"),
        pictures={},
        chips=[(chip, pips(chip)) for chip in CHIPS],
        resources=RESOURCE_COLOURS,
        road_angles=ROAD_ANGLES,
        faces=_FACES,
    )


def wonder_symbols(ids: Iterable[str] = WONDERS) -> Markup:
    return rendered("sprite.svg", parts=(), pictures={id: PICTURES[id] for id in ids}, side=SIDE)


def icon(name: str, colour: str | None = None, label: str = "") -> Markup:
    """One of `CARDS` or `PIECES`, or a wonder by its id. Without a label, screen readers pass over it."""
    paint = PAINTS[colour] if colour else NO_PLAYER
    if name in CARDS:
        kind, size = "card", (60, 84)
    elif name in PIECES:
        kind, size = "piece", (48, 48)
    elif name in WONDERS:
        kind, size = "wonder", (SIDE, SIDE)
    else:
        raise ValueError(f"there is no icon for {name!r}")
    return Markup(macros().icon(name, kind, size, paint.fill, paint.outline, label))


def die(face: int, colour: str = "white", label: str = "") -> Markup:
    if not 1 <= face <= len(_FACES):
        raise ValueError(f"a die has no face {face}")
    paint = PAINTS[colour]
    return Markup(macros().icon(f"die-{face}", "die", (48, 48), paint.fill, paint.ink, label))
