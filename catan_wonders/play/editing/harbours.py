"""Harbours: where they are expected, and laying them."""

from collections.abc import Iterable
from dataclasses import replace

from catan_wonders.board.layout import Board
from catan_wonders.board.places import Edge, ends
from catan_wonders.maps.coasts import proposed_harbours
from catan_wonders.play.editing.order import coast, coast_after
from catan_wonders.play.editing.sketch import Sketch

_GAP = 3  # edges from one harbour to the next, where none is expected


def without_kinds(sketch: Sketch) -> Sketch:
    """The harbours keep their places, and their kinds are to be named afresh."""
    board = sketch.board
    return replace(sketch, board=replace(board, harbours={}), open_harbours={**sketch.open_harbours, **board.harbours})


def with_proposals(sketch: Sketch) -> Sketch:
    """Expects harbours all along the coasts of a board that has none."""
    board = sketch.board
    if board.harbours or expected(sketch):
        return sketch
    return replace(sketch, open_harbours=dict.fromkeys(proposed_harbours(board)))


def expected(sketch: Sketch, rotation: int = 0) -> list[Edge]:
    """The open harbours, in the order of the coast."""
    return [edge for edge in coast(sketch.board, rotation) if edge in sketch.open_harbours]


def with_harbour(sketch: Sketch, edge: Edge, kind: str | None) -> Sketch:
    """A new one takes the place of the nearest that is expected, and of any with which it would share a corner."""
    board = sketch.board
    settled = {edge} if edge in board.harbours else {edge, *_nearest(board, edge, expected(sketch))}
    still_open = {
        other: proposed
        for other, proposed in sketch.open_harbours.items()
        if other not in settled and not (kind and _touches(other, [edge]))
    }
    harbours = {other: kept for other, kept in board.harbours.items() if other != edge}
    if kind:
        harbours[edge] = kind
    return replace(sketch, board=replace(board, harbours=harbours), open_harbours=still_open)


def _nearest(board: Board, edge: Edge, among: list[Edge]) -> list[Edge]:
    edges = coast_after(board, edge)

    def distance(other: Edge) -> int:
        ahead = edges.index(other) + 1
        return min(ahead, len(edges) - ahead)

    return sorted(among, key=distance)[:1]


def _touches(edge: Edge, others: Iterable[Edge]) -> bool:
    return any(set(ends(edge)) & set(ends(other)) for other in others)


def following(sketch: Sketch, edge: Edge, visits_laid: bool) -> Edge:
    """Where the next harbour lies, or could lie."""
    board, ahead = sketch.board, coast_after(sketch.board, edge)
    known = expected(sketch) or (list(board.harbours) if visits_laid else [])
    free = [other for other in ahead[_GAP - 1 :] if not _touches(other, board.harbours)]
    return next(iter([*(other for other in ahead if other in known and other != edge), *free]), edge)


def with_frame_turned(sketch: Sketch) -> Sketch:
    """The expected harbours move on by a sixth of the coast."""
    edges = coast(sketch.board)
    moved: dict[Edge, str | None] = {}
    for edge in expected(sketch):
        place = edges[(edges.index(edge) + len(edges) // 6) % len(edges)]
        if not _touches(place, [*moved, *sketch.board.harbours]):
            moved[place] = sketch.open_harbours[edge]
    return replace(sketch, open_harbours=moved)
