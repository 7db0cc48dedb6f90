"""A section on the screen: points and leader in its top line, then tiles and cards, with a move tried on."""

from collections.abc import Sequence
from typing import NamedTuple

from catan_wonders.great_wall.moves import Claim, Cover, Placing
from catan_wonders.great_wall.screen.choice import Choice, section_click, tile_click
from catan_wonders.great_wall.screen.faces import CURSOR, TILE, Face, blank, card_rows, tile_rows
from catan_wonders.great_wall.section import Section
from catan_wonders.great_wall.state import State
from catan_wonders.great_wall.text import table as say
from catan_wonders.kit.colours import badge
from catan_wonders.kit.names import Seat, initials
from catan_wonders.kit.rows import KEY, Row, Span, beside, block, clipped, fit, rule, walled, width_of, window

_TILES_WIDTH = 9
# From the best to the most cramped: how many courses, the width of a card, the gap after it.
_SIZES = ((1, 7, 1), (2, 7, 1), (1, 5, 1), (2, 5, 1), (1, 3, 1), (2, 3, 1), (3, 6, 1), (1, 2, 1), (2, 2, 1), (1, 2, 0))
_TRIED = "bold $accent on $panel"


class _Laid(NamedTuple):
    face: Face
    tile: int


def section_rows(
    state: State, place: int, seats: Sequence[Seat], choice: Choice | None, width: int, height: int
) -> list[Row]:
    """The top line, and `height` rows under it."""
    section = state.sections[place]
    if section is None:
        return [rule([Span(f" {place + 1}  {say.GONE()}", "$dim")], width), *walled([], width, height)]
    move = choice.previews().get(place) if choice else None
    tried = section.after(state.current, move) if move else section
    selected = choice is not None and choice.place == place
    aimed = choice.position if choice and selected else None
    title = [Span(f" {place + 1} ", CURSOR if selected else KEY), *_points(section, tried, seats)]
    tiles = _tiles(section, place, move.tile if isinstance(move, Claim) else None, height)
    # While the dragon is aimed at a card, the end of the row is a target too.
    end = _end_of_row(place, len(section.slots), height) if isinstance(move, Cover) else blank(0, height)
    laid = _faces(section, move, state.current, place, seats, aimed)
    room = width - 4 - _TILES_WIDTH - width_of(end[0])
    cards = block(_courses(laid, aimed, room, height), room, height)
    outlook = _outlook(tried, seats, changed=tried.leader() != section.leader())
    rows = [two_ended_rule(title, outlook, width), *walled(beside(tiles, cards, end), width, height)]
    return [[span if span.click else span._replace(click=section_click(place)) for span in row] for row in rows]


def two_ended_rule(left: Row, right: Row, width: int, ends: str = "├┤") -> Row:
    """A line with a title at each end. The left one comes first if they do not both fit."""
    room = width - 7 - width_of(left)
    if not right or room < 8:
        return rule(left, width, ends)
    right = fit(right, min(room, width_of(right)))
    line = Span(f" {'─' * (room + 1 - width_of(right))} ", "$frame")
    return rule([*left, line, *right], width, ends)


def _points(section: Section, tried: Section, seats: Sequence[Seat]) -> Row:
    before, after, letters = section.points(), tried.points(), initials(seats)
    row = []
    for seat in sorted(before.keys() | after.keys()):
        old, new = before.get(seat), after.get(seat)
        row += [Span("  "), Span(letters[seat], badge(seats[seat].colour)), Span(" ")]
        tone = ""
        if old != new:
            row.append(Span("→ " if old is None else f"{old} → ", "$dim"))
            tone = "$good" if (new or 0) > (old or 0) else "$bad"
        row.append(Span("–" if new is None else str(new), f"bold {tone}"))
    return row


def _outlook(section: Section, seats: Sequence[Seat], changed: bool) -> Row:
    leader = section.leader()
    if leader is None:
        text = say.TIED() if section.slots else say.EMPTY()
    elif len(section.tiles) == 1:
        text = say.WOULD_WIN(name=clipped(seats[leader].name, 12), tile=section.tiles[0])
    else:
        text = say.WOULD_CLAIM(name=clipped(seats[leader].name, 12))
    return [Span(f"→ {text}", KEY) if changed else Span(text, "$dim" if leader is None else "")]


def _tiles(section: Section, place: int, claimed: int | None, height: int) -> list[Row]:
    lifted = section.tiles.index(claimed) if claimed else None
    blocks = []
    for index, tile in enumerate(section.tiles):
        text, style = (f"{tile}→", _TRIED) if index == lifted else (str(tile), TILE)
        blocks += [tile_rows(text, 3, height, style, tile_click(place, tile)), blank(1, height)]
    return [fit(row, _TILES_WIDTH) for row in beside(*blocks)]


def _faces(
    section: Section, move: Placing | None, seat: int, place: int, seats: Sequence[Seat], aimed: int | None
) -> list[_Laid]:
    """The cards as they would lie after the move. One that the dragon is aimed at stays in view."""
    tried = section.after(seat, move) if move else section
    letters, laid = initials(seats), []
    for position, (slot, value) in enumerate(zip(tried.slots, tried.values(), strict=True)):
        text = f"▲{value}" if slot.covered else str(value)
        if isinstance(move, Cover) and position == aimed:
            slot, text = section.slots[position], "✗"
        face = Face(slot.card, seats[slot.owner].colour, letters[slot.owner], text, "", section_click(place, position))
        if position >= len(section.slots):
            face = face._replace(colour="frame", style=_TRIED, value=f"+{value}")
        if position == aimed:
            face = face._replace(colour="mark", style=CURSOR)
        laid.append(_Laid(face, slot.tile))
    return laid


def _courses(laid: list[_Laid], aimed: int | None, room: int, height: int) -> list[Row]:
    """The cards at the largest size that fits: a long row is laid in courses, like bricks."""
    room -= 2 * any(card.tile for card in laid)
    for courses, width, gap in _SIZES:
        # A brick one row high needs the width for its name.
        if courses > 1 and height < courses * (1 if width > 5 else 2):
            continue
        abreast = (room + gap) // (width + gap)
        if len(laid) <= courses * abreast:
            rows = [_course(laid[n * abreast :][:abreast], width, gap, height // courses) for n in range(courses)]
            used = [row for course in rows for row in course]
            return [*blank(0, height - len(used)), *used]
    # Too many even for the narrowest cards: the rest is counted at either end.
    shown = window(len(laid), len(laid) if aimed is None else aimed, (room - 8) // 2)
    cards = _course(laid[shown.start : shown.stop], 2, 0, height)
    return beside(_more(shown.start, height), cards, _more(len(laid) - shown.stop, height))


def _course(laid: list[_Laid], width: int, gap: int, height: int) -> list[Row]:
    blocks = []
    for face, tile in laid:
        blocks.append(card_rows(face, width, height))
        if tile:
            blocks.append([*blank(2, height - 1), [Span(f"-{tile}", TILE, face.click)]])
        blocks.append(blank(gap, height))
    return beside(*blocks[:-1])


def _more(count: int, height: int) -> list[Row]:
    return [*blank(4, height - 1), [Span(f"+{count}".center(4), "$dim")]] if count else blank(0, height)


def _end_of_row(place: int, position: int, height: int) -> list[Row]:
    return [*blank(4, height - 1), [Span(" "), Span(" + ", _TRIED, section_click(place, position))]]
