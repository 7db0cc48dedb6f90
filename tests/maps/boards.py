"""Boards for the tests of maps."""

from catan_wonders.board.places import neighbours
from catan_wonders.maps.catalogue import load_map, read_map
from catan_wonders.notation.header import write_header

PIONEERS = """\
# Two islands, written for these tests
title Little Twins
num-players 3
use-pirate
island-discovery-bonus 1,1
chits 5,10,3,8
map
-,s?5,s,s,s
s,t1,d6+,sR,m4
s,p0,d2,s7,g8,sl2
-,h9,sw3,s,s
.
"""


def header_of(text):
    return read_map(text.split("\n"))[0]


def board_of(text):
    return header_of(text).board


def built_in(name):
    return load_map(name)[0].board


def by_name(board):
    return {board.name(hex): f"{tile.terrain}{tile.chip or ''}" for hex, tile in board.tiles.items()}


def harbours_by_name(board):
    return {board.name(edge): kind for edge, kind in board.harbours.items()}


def rectangle(rows, columns, cell="fog"):
    return "".join(f"row {f'{cell} ' * columns}{'.' * (row % 2)}\n" for row in range(rows))


def red_pairs(board):
    red = {hex for hex, tile in board.tiles.items() if tile.chip in (6, 8)}
    return [(hex, other) for hex in red for other in neighbours(hex) if other in red]


def described(board):
    """All about a board, by names, which do not depend on where it lies in the lattice."""
    return by_name(board), harbours_by_name(board), [hex and board.name(hex) for hex in (board.robber, board.pirate)]


def survives_writing(header):
    return described(board_of(write_header(header))) == described(header.board)
