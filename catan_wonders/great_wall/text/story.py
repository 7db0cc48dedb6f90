"""Moves and their results as sentences. They hold only what the whole table has seen."""

from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import NamedTuple

from catan_wonders.great_wall.moves import Claim, Cover, Draw, End, Play
from catan_wonders.great_wall.state import Finished, State
from catan_wonders.great_wall.step import Step
from catan_wonders.great_wall.text import table as say
from catan_wonders.great_wall.text.material import CARDS
from catan_wonders.kit.words import capitalised, listed


class Sentence(NamedTuple):
    seat: int | None  # whose name it begins with
    text: str
    notable: bool = False


def status(state: State, names: Sequence[str]) -> str:
    if winners := state.winners():
        return say.WINS(len(winners), names=listed(names[seat] for seat in winners), fame=state.fame(winners[0]))
    parts = [say.TURN(name=names[state.current])]
    if state.phase == "final":
        return f"{parts[0]} · {say.FINAL_SCORING()}"
    if state.claims:
        parts.append(say.SCORING())
    else:
        parts.append(say.ACTIONS(state.actions) if state.actions else say.NO_ACTIONS())
    return " · ".join(parts if state.first_out is None else [*parts, say.LAST_TURN()])


def deed(step: Step, names: Sequence[str]) -> str:
    """What follows the player's name."""
    match step.move:
        case Play(section, card, count):
            return say.PLAYS(cards=CARDS[card].counted(count), section=section + 1)
        case Cover(section, position):
            slot = step.before.section(section).slots[position]
            return say.COVERS(owner=names[slot.owner], card=CARDS[slot.card].name(), section=section + 1)
        case Claim(section, tile):
            return say.CLAIMS(tile=tile, section=section + 1)
        case Draw():
            return say.DRAWS(1)
        case End():
            return say.PASSES() if step.before.actions else say.ENDS_TURN()


def told(steps: Sequence[Step], names: Sequence[str]) -> Iterator[Sentence]:
    """A sentence for each turn, and one for each thing that came of it."""
    deeds: list[str] = []
    for step in steps:
        before, after = step.before, step.after
        if not isinstance(step.move, End) or before.actions:
            deeds.append(deed(step, names))
        if isinstance(step.move, End) or before.phase == "final" or step is steps[-1]:
            yield Sentence(before.current, ", ".join(_merged(deeds)))
            deeds = []
        if before.first_out != after.first_out:
            yield Sentence(after.first_out, say.RUNS_OUT(), notable=True)
        if isinstance(step.move, End) and (before.current + 1) % before.players == after.first_out:
            yield Sentence(None, capitalised(say.FINAL_SCORING()), notable=True)
        for finished in after.finished[len(before.finished) :]:
            yield _outcome(finished, names)
        if aside := after.aside[len(before.aside) :]:
            yield Sentence(None, say.SET_ASIDE(tiles=" ".join(map(str, aside))))


def _merged(deeds: list[str]) -> Iterator[str]:
    for text, run in groupby(deeds):
        repeats = list(run)
        yield from [say.DRAWS(len(repeats))] if text == say.DRAWS(1) else repeats


def _outcome(finished: Finished, names: Sequence[str]) -> Sentence:
    section, free = finished.place + 1, finished.section.tiles[0]
    owner, tile = finished.awards()[-1]
    if finished.taker is None:
        return Sentence(owner, say.KEEPS_IN_TIE(tile=tile, section=section, free=free), notable=True)
    if finished.taker == owner:
        return Sentence(
            owner, say.WINS_SECTION(section=section, tiles=say.BOTH_TILES(one=free, other=tile)), notable=True
        )
    text = say.WINS_SECTION(section=section, tiles=free) + say.ALSO_GETS(name=names[owner], tile=tile)
    return Sentence(finished.taker, text, notable=True)
