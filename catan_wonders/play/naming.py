"""A row or a correction in a few words, for the log and for what undoes, redoes or saves it."""

from difflib import SequenceMatcher

from catan_wonders.kit.errors import Problem
from catan_wonders.kit.lines import split
from catan_wonders.notation.reading import read_entry
from catan_wonders.text import corrections as say
from catan_wonders.text import entries
from catan_wonders.timeline.game import Version
from catan_wonders.timeline.replay import Row
from catan_wonders.timeline.revision import unflagged

_COMPARED = 100  # entries from the first that differs


def correction(before: Version, after: Version) -> str:
    """By the first entry that it changes. What follows from that, such as shifted turns, is left out."""
    if before.header.seats != after.header.seats:
        return say.OF_THE_PLAYERS()
    if before.header.board != after.header.board:
        return say.OF_THE_BOARD()
    old, new = ([row for row in version.rows if row.line.entry] for version in (before, after))
    same = (
        index for index, (one, other) in enumerate(zip(old, new, strict=False)) if one.line.entry != other.line.entry
    )
    first = next(same, min(len(old), len(new)))
    old, new = old[first:][:_COMPARED], new[first:][:_COMPARED]
    if not (old or new):
        return say.A_CORRECTION()
    were, are = ([row.move for row in rows] for rows in (old, new))
    kind = SequenceMatcher(None, were, are, autojunk=False).get_opcodes()[0][0]
    if kind == "insert":
        return say.LATE_ENTRY(what=of_row(new[0]))
    if kind == "delete":
        return say.REMOVAL(what=of_row(old[0]))
    return say.REPLACEMENT(new=of_row(new[0]), old=of_row(old[0]))


def of_row(row: Row) -> str:
    """As a sentence, with its player."""
    return entries.with_player(row.state, row.line.entry) if row.line.entry else _comment(row)


def _comment(row: Row) -> str:
    """An entry that no longer fits is put into words too. Its notation could name a card that was drawn."""
    text, _ = unflagged(row.line) or ("", None)
    try:
        words, _, remark = split(text)
        said = entries.with_player(row.state, read_entry(words, row.state)) if words else ""
    except Problem:  # its place or its player is gone
        said, remark = text, ""
    return f"{say.FLAG()}{said} {remark}".rstrip() if said else row.line.comment
