"""Entries as the product writes them: English words, the player first, places by name."""

from collections.abc import Sequence
from typing import NamedTuple, assert_never

from catan_wonders.board.layout import Board
from catan_wonders.board.tiles import RESOURCES, Tile
from catan_wonders.kit.lines import quoted
from catan_wonders.kit.names import Seat, written_name
from catan_wonders.model import entries as e
from catan_wonders.model.cards import Cards
from catan_wonders.notation import worded
from catan_wonders.notation.vocabulary import EVERY_WORD


class Line(NamedTuple):
    """A line below the header: an entry, a comment, or both."""

    entry: e.Entry | None
    time: str | None = None
    comment: str = ""  # with its "#"


def write_name(seat: Seat) -> str:
    return written_name(seat.name, EVERY_WORD)


def write_tile(tile: Tile) -> str:
    return f"{tile.terrain}{tile.chip or ''}"


def write_cards(cards: Cards) -> str:
    counts = zip((*RESOURCES, "?"), (*cards.seen, cards.unseen), strict=True)
    return " ".join(name if count == 1 else f"{count} {name}" for name, count in counts if count) or "none"


def write_line(line: Line, board: Board, seats: Sequence[Seat]) -> str:
    entry = write_entry(line.entry, board, seats) if line.entry else ""
    return " ".join(filter(None, (f"{entry:<31} @{line.time}" if line.time else entry, line.comment)))


def write_entry(entry: e.Entry, board: Board, seats: Sequence[Seat]) -> str:
    names = [write_name(seat) for seat in seats]
    written = " ".join(map(str, [names[entry.player], *_move_words(entry.move, board, names)]))
    return f"! {written}" if entry.forced else written


def _move_words(move: e.Move, board: Board, names: list[str]) -> Sequence[object]:
    match move:
        case e.Roll(number, dice):
            return "roll", *(dice or [number])
        case e.End():
            return ("end",)
        case e.Settle(corner):
            return "settlement", board.name(corner)
        case e.Upgrade(corner):
            return "city", board.name(corner)
        case e.Lay(piece, edge):
            return (piece, board.name(edge)) if edge else (piece,)
        case e.Sail(edges):
            return "sail", *map(board.name, edges)
        case e.Erect(wonder, site):
            return "wonder", wonder.id, board.name(site)
        case e.Steal(wonder, site):
            return "steal", wonder.id, board.name(site)
        case e.Destroy(wonder):
            return "destroy", wonder.id
        case e.LayLine(edges):
            return "line", *map(board.name, edges)
        case e.Discard(cards):
            return "discard", write_cards(cards)
        case e.Over(players):
            return "over", *([names[player] for player in players] or ["none"])
        case e.MoveRobber(hex):
            return "robber", board.name(hex)
        case e.MovePirate(hex):
            return "pirate", board.name(hex) if hex else "off"
        case e.Rob(victim, drawn):
            return "rob", names[victim], *([] if drawn is None else [write_cards(drawn)])
        case e.Take(cards):
            return "take", write_cards(cards)
        case e.Trade(partner, gives, gets):
            return "trade", "bank" if partner is None else names[partner], write_cards(gives), "for", write_cards(gets)
        case e.Buy():
            return ("buy",)
        case e.Knight():
            return ("knight",)
        case e.RoadBuilding():
            return ("roads",)
        case e.Plenty(cards):
            return ("plenty", write_cards(cards)) if cards.size else ("plenty",)
        case e.Monopoly(resource, amounts):
            named = [] if resource is None else [RESOURCES[resource]]
            return "monopoly", *named, *(f"{names[player]} {count}" for player, count in amounts)
        case e.ShowPoint():
            return ("point",)
        case e.Longest(holder):
            return "longest", "none" if holder is None else names[holder]
        case e.Reveal(hex, tile):
            return "reveal", board.name(hex), write_tile(tile)
        case e.Points(amount, why):
            return "points", f"{amount:+d}", *([quoted(why)] if why else [])
        case e.SetHand(cards):
            return "hand", write_cards(cards)
        case e.Set(name, value):
            return "set", name, value
        case e.Finish(winner):
            return "finish", "none" if winner is None else names[winner]
        case e.Skip(step):
            return ("skip", step) if step else ("skip",)
        case e.Match():
            return ("match",)
        case e.Remove(piece, place):
            return "remove", piece, board.name(place)
        case e.RemoveWonder(wonder):
            return "remove", "wonder", wonder.id
        case e.SetKnights(count):
            return "knights", count
        case e.FeatureMove():
            return worded.write(move, board, names)
    assert_never(move)
