"""A sign in black and white for each terrain, 20 units square around the origin, with y running down."""

from catan_wonders.printing.shapes import Shape, box, disc, fill, line, oval

_BLACK, _WHITE = "#000000", "#ffffff"
SIGN_SIDE = 20

_FLEECE = ((-4, -1), (-1, -3.5), (3, -3.5), (5.5, -0.5), (3, 2), (-1, 2))

SIGNS: dict[str, tuple[Shape, ...]] = {
    "wood": (fill(_BLACK, "M0 -10 L5 -2 2.5 -2 8 6 -8 6 -2.5 -2 -5 -2"), box(_BLACK, -1.3, 5, 2.6, 5)),
    "brick": (
        *(box(_BLACK, x, y, 9.2, 4.4) for x in (-10, 0.8) for y in (-8, 3.6)),
        box(_BLACK, -10, -2.2, 3.8, 4.4),
        box(_BLACK, -4.6, -2.2, 9.2, 4.4),
        box(_BLACK, 6.2, -2.2, 3.8, 4.4),
    ),
    "wool": (
        line(_BLACK, 1.6, "M-2 4 L-2 9 M4 4 L4 9"),
        *(disc(_BLACK, x, y, 4.4) for x, y in _FLEECE),
        *(disc(_WHITE, x, y, 3.2) for x, y in _FLEECE),
        oval(_BLACK, -7, -3, 3.2, 2.6),
    ),
    "grain": (
        line(_BLACK, 1.2, "M0 10 L0 -6"),
        line(
            _BLACK,
            2.6,
            "M0 -6 L0 -9 " + " ".join(f"M{x} {y} L{3 * x} {y - 3}" for x in (-1.7, 1.7) for y in (-3, 1.5, 6)),
        ),
    ),
    "ore": (fill(_BLACK, "M-11 8 L-3 -9 2 0 5 -4 11 8"), fill(_WHITE, "M-3 -6 L-0.5 -1.5 -3 -3 -5.2 -1.3")),
    "gold": (line(_BLACK, 1.5, "M0 -9 L2.6 -2.6 9 0 2.6 2.6 0 9 -2.6 2.6 -9 0 -2.6 -2.6 0 -9"),),
    "desert": (
        line(_BLACK, 2.6, "M0 8 L0 -8 M-5.5 -4 L-5.5 2 0 2 M5.5 -6 L5.5 -1 0 -1"),
        line(_BLACK, 1, "M-9 9 L9 9"),
    ),
    "sea": (line(_BLACK, 1.2, " ".join(f"M-9 {y} Q-4.5 {y - 5} 0 {y} Q4.5 {y + 5} 9 {y}" for y in (-3, 3))),),
    "fog": (line(_BLACK, 2.2, "M-4.5 -4.5 C-4.5 -11 6 -10 4.5 -3.5 C4 -1 0 -0.5 0 3.5"), disc(_BLACK, 0, 8, 1.6)),
}
