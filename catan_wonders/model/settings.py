"""House rules."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Any

_SWITCH = ("on", "off")

CHOICES: dict[str, tuple[str, ...]] = {
    "target": tuple(str(points) for points in range(3, 100)),
    "win": ("at-once", "own-turn"),
    "routes": _SWITCH,
    "hands": _SWITCH,
    "setup": ("snake", "free"),
    "wonders": _SWITCH,
    "island-bonus": ("0", "1", "2"),
    "open-lines-count": _SWITCH,
    "shared-sites": _SWITCH,
    "lighthouse-needs-ship": _SWITCH,
    "lighthouse-shore": ("nearest", "island", "any"),
    "trapped-robber-steals": ("off", "others", "on"),
    "oracle-compares": ("before", "after"),
    "oracle-on-theft": _SWITCH,
    "like-for-like": _SWITCH,
    "road-building": ("at-once", "turn"),
    "desert-divides": _SWITCH,
    "big-box": _SWITCH,
    "dice": ("table", "fair", "deck"),
    "route-card": _SWITCH,
    "army-card": _SWITCH,
    "starting-settlements": ("2", "3"),
    "pirate": _SWITCH,
}


@dataclass(frozen=True)
class Settings:
    """The table's house rules, and what it keeps count of."""

    target: int = 15
    win: str = "at-once"
    routes: bool = False
    hands: bool = False
    setup: str = "snake"
    wonders: bool = True
    island_bonus: int = 0
    open_lines_count: bool = True
    shared_sites: bool = True
    lighthouse_needs_ship: bool = True
    lighthouse_shore: str = "nearest"
    trapped_robber_steals: str = "off"
    oracle_compares: str = "before"
    oracle_on_theft: bool = True
    like_for_like: bool = False
    road_building: str = "at-once"
    desert_divides: bool = False
    big_box: bool = False
    dice: str = "table"  # who rolls is the front end's business: the referee accepts any roll
    route_card: bool = True
    army_card: bool = True
    starting_settlements: int = 2
    pirate: bool = True

    def value(self, name: str) -> str:
        """A setting as the notation writes it."""
        value = getattr(self, name.replace("-", "_"))
        if isinstance(value, bool):
            return "on" if value else "off"
        return str(value)

    def with_value(self, name: str, value: str) -> "Settings":
        """`value` is one of `CHOICES[name]`."""
        field = name.replace("-", "_")
        kind = type(getattr(self, field))
        typed: Any = value == "on" if kind is bool else kind(value)
        return replace(self, **{field: typed})

    def with_values(self, values: Mapping[str, str]) -> "Settings":
        settings = self
        for name, value in values.items():
            settings = settings.with_value(name, value)
        return settings


DEFAULTS = {
    1: Settings(lighthouse_shore="island", like_for_like=True, road_building="turn"),
    2: Settings(),
}
"""The defaults of each file format, which are all that the formats differ in. Stored games rely on them for ever."""

NEWEST_FORMAT = max(DEFAULTS)
