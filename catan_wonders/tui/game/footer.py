"""The keys that fit now, as the footer's bindings."""

from collections.abc import Sequence

from rich.cells import cell_len
from textual.binding import Binding
from textual.content import Content

from catan_wonders.kit.rows import Hint, key_name
from catan_wonders.tui.content import DIM, KEY, flowed, pressing

_GAP = 2


def in_footer(hints: Sequence[Hint], width: int) -> list[Hint]:
    """The first ones, and the last, which is the way out or the help."""
    shown = list(hints)
    while len(shown) > 1 and sum(cell_len(f"{key_name(key)} {label}") + _GAP for key, label in shown) > width:
        del shown[-2]
    return shown


def binding(hint: Hint) -> Binding:
    return Binding(hint.key, f"app.simulate_key({hint.key!r})", hint.label, key_display=key_name(hint.key))


def spare_line(hints: Sequence[Hint], width: int) -> list[Content]:
    """More hints, for a line that the call leaves free."""
    return flowed((pressing(key, (key_name(key), KEY), (f" {label}", DIM)) for key, label in hints), width, _GAP)[:1]
