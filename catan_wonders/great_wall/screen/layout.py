"""The whole table as rows, for any size of terminal."""

from collections.abc import Container
from typing import NamedTuple

from catan_wonders.great_wall.moves import Draw
from catan_wonders.great_wall.record import Record
from catan_wonders.great_wall.screen import players
from catan_wonders.great_wall.screen.choice import Choice
from catan_wonders.great_wall.screen.sections import section_rows, two_ended_rule
from catan_wonders.great_wall.text import story
from catan_wonders.great_wall.text import table as say
from catan_wonders.great_wall.text.material import CARDS
from catan_wonders.kit.rows import KEY, Row, Span, clipped, paragraph, rule, walled, width_of
from catan_wonders.kit.words import capitalised

_LEAST_LOG = 3
_LOG_STEPS = 120  # more than fill the tallest log


class Scene(NamedTuple):
    """What there is to see. Of all hands, only the viewer's is ever drawn."""

    record: Record
    viewer: int | None
    open_fame: Container[int]
    choice: Choice | None
    curtain: bool
    prompt: str
    notice: Span | None


def draw(scene: Scene, width: int, height: int) -> list[Row]:
    record, state = scene.record, scene.record.state
    over = state.phase == "over"
    title = [Span(story.status(state, [clipped(name, 24) for name in record.names]), KEY if over else "bold")]
    rows = [two_ended_rule(title, [] if over else [Span(say.STOCK(len(state.stock)), "$dim")], width, "╭╮")]
    if over:
        ranking = players.ranking(state, record.seats, width - 4, spaced=height >= 23)
        rows += walled(ranking, width, min(len(ranking), height - 3 - _LEAST_LOG))
    else:
        rows += _table(scene, width, height - 3 - _LEAST_LOG)
    rows.append(rule([Span(scene.prompt, KEY)] if scene.prompt else [], width))
    room = height - 1 - len(rows)
    notices = paragraph(scene.notice.text, width - 4, scene.notice.style)[:room] if scene.notice else []
    log = players.log_rows(record.steps[-_LOG_STEPS:], record.seats, width - 4)
    rows += walled([*notices, *log[max(0, len(log) - room + len(notices)) :]], width, room)
    return [*rows, rule([], width, "╰╯")]


def _table(scene: Scene, width: int, room: int) -> list[Row]:
    """Players, sections and hand, with cards as tall as the room allows."""
    state, seats = scene.record.state, scene.record.seats
    bands = len(state.sections) + 1
    strip = 1 if (width - 4) // len(seats) >= 24 else 2
    card = max(1, min(5, (room - strip) // bands - 1))
    hand = max(2, card)
    spare = room - strip - (bands - 1) * (card + 1) - hand - 1
    strip = max(1, min(2, strip + spare))
    air = 1 if spare > bands + 2 else 0
    rows = walled(players.strip(state, seats, scene.open_fame, width - 4, strip), width, strip)
    for place in range(len(state.sections)):
        rows += [*section_rows(state, place, seats, scene.choice, width, card), *walled([], width, air)]
    return [*rows, *_hand(scene, width, hand), *walled([], width, air)]


def _hand(scene: Scene, width: int, height: int) -> list[Row]:
    record, state, viewer = scene.record, scene.record.state, scene.viewer
    if viewer is None:
        return [rule([], width), *walled(_curtain(scene, width - 4, height), width, height)]
    name, colour = record.seats[viewer]
    last = record.steps[-1] if record.steps else None
    note = ""
    if scene.choice and scene.choice.card:
        note = CARDS[scene.choice.card].effect()
    elif last and isinstance(last.move, Draw) and last.before.current == viewer:
        note = capitalised(say.DREW(card=CARDS[state.hands[viewer][-1]].counted(1)))
    title = [Span(say.HAND(name=clipped(name, 12)), "bold")]
    cards = players.hand_rows(state, viewer, colour, scene.choice, width - 4, height)
    return [two_ended_rule(title, [Span(note)] if note else [], width), *walled(cards, width, height)]


def _curtain(scene: Scene, width: int, height: int) -> list[Row]:
    name = scene.record.names[scene.record.state.current]
    lines = [say.CURTAIN(name=clipped(name, 20)), say.LIFT()] if scene.curtain else [say.HIDDEN()]
    click = "o" if scene.curtain else None
    rows = [[Span("░" * width, "$frame", click)] for _ in range(height)]
    for y, line in enumerate(lines, (height - len(lines)) // 2):
        text = Span(f"  {line}  ", "bold" if scene.curtain else "$dim", click)
        left = (width - width_of([text])) // 2
        right = width - width_of([text]) - left
        rows[y] = [Span("░" * left, "$frame", click), text, Span("░" * right, "$frame", click)]
    return rows
