"""The colours as a terminal with fewer of them shows them."""

from itertools import combinations
from math import dist

import pytest
from rich.color import ColorSystem

from catan_wonders.board.tiles import TERRAINS
from catan_wonders.kit.names import COLOURS
from catan_wonders.kit.terminal.looks import Palette
from catan_wonders.tui import colours as catan

GROUPS = {"terrains": [*TERRAINS, "ocean"], "players": [*COLOURS, "label"]}


def shown(palette, role, system):
    return palette.style(f"${role}").color.downgrade(system)


@pytest.mark.parametrize("shade", ["dark", "light"])
@pytest.mark.parametrize("group", GROUPS)
def test_with_256_colours_all_terrains_and_all_players_are_far_apart(shade, group):
    colours = {
        role: shown(Palette(shade, "full", catan.COLOURS), role, ColorSystem.EIGHT_BIT).get_truecolor()
        for role in GROUPS[group]
    }
    # One step in the terminal's colour cube is 40.
    assert [pair for pair in combinations(colours, 2) if dist(*map(colours.get, pair)) < 55] == []


@pytest.mark.parametrize("roles", [GROUPS["terrains"], list(COLOURS)])
def test_with_16_colours_no_two_terrains_or_players_are_alike(roles):
    assert len(
        {shown(Palette("dark", "16", catan.COLOURS), role, ColorSystem.STANDARD).number for role in roles}
    ) == len(roles)
