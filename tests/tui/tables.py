"""Positions for the screen's tests."""

from tests.games import BASE, matched, new_table

SETUP = "; ".join(f"settlement {at}" for at in ("C3.n", "C4.se", "D2.se", "B4.ne", "E3.n", "B1.se", "D1.nw", "A1.n"))
# The board of `map seafarers --seed 7`.
SEAFARERS = """
row gold12 sea sea sea sea
row wood4 grain5 sea sea sea sea
row desert brick9 wool10 sea grain10 wood6 sea
row grain3 wool11 ore2 sea ore9 sea
row gold4 wool2 ore8 sea ore12 brick8 grain3
row sea sea sea brick5 brick11 wood4
row wood9 desert sea desert wool6
harbour A1.w ore
harbour C6.nw wool
harbour C4.w any
harbour D1.w brick
harbour E7.e any
harbour F4.nw grain
harbour G1.w wood
harbour G2.se any
harbour G5.se any
"""
SEA_SETUP = "; ".join(f"settlement {at}" for at in ("C2.se", "E5.n", "D2.s", "B1.n", "G5.n", "C6.n", "E7.n", "G2.sw"))


def under_way(entries="", **settings):
    """Anna has 5-10 and 4, Ben 5-9-11 and 6-10, Cleo 4-6-8 and 2-5-9, Dirk 8 and 4-5-12."""
    return new_table(f"{SETUP}; {entries}", board=BASE, **settings)


def counted(entries, **settings):
    return matched(entries, hands="on", **settings)


def at_sea(entries="", **settings):
    """On the Seafarers board. Anna is on brick 9 (C2), Ben on ore 12 (E5), and Cleo on wool 11 (D2)."""
    return new_table(f"{SEA_SETUP}; {entries}", board=SEAFARERS, **settings)
