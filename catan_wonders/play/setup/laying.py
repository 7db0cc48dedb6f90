"""Typing a board in, or mending one. Every screen edits the one sketch that the set-up holds."""

import secrets
from dataclasses import replace

from catan_wonders.board.layout import first_desert
from catan_wonders.maps.survey import is_blank
from catan_wonders.play.editing import harbours
from catan_wonders.play.editing.sketch import Sketch, finished, lacking_chips
from catan_wonders.play.setup.state import Setup


def reopened(setup: Setup, sketch: Sketch | None = None) -> Setup:
    """With a sketch, the table is led through what that one lacks."""
    plan = setup.chosen
    opened = replace(plan, is_open=True, is_guided=False, is_edited=False, before=plan)
    if sketch:
        opened = replace(opened, sketch=sketch, is_guided=True, id=secrets.token_hex())
    return replace(setup, plan=opened).saying()


def edited(setup: Setup, sketch: Sketch) -> Setup:
    """The last tile or chip leads on to the harbours, and the last of those ends the typing."""
    plan = setup.chosen
    was = plan.sketch
    if is_blank(plan.shape) and plan.is_guided and _lacks_land(was) and not _lacks_land(sketch):
        sketch = harbours.with_proposals(sketch)
    changed = replace(setup, plan=replace(plan, sketch=sketch, is_edited=True)).saying()
    has_all = harbours.expected(was) and not harbours.expected(sketch) and not _lacks_land(sketch)
    return closed(changed) if has_all or not plan.is_open else changed


def _lacks_land(sketch: Sketch) -> bool:
    return bool(sketch.blank or lacking_chips(sketch.board))


def closed(setup: Setup) -> Setup:
    """Raises a `Problem` if no game can have the board."""
    plan = setup.chosen
    sketch = finished(plan.sketch)
    if is_blank(plan.shape) and first_desert(sketch.board.tiles) is None:
        sketch = replace(sketch, robber_stays_off=False)  # a new board without a desert always asks
    is_edited = plan.is_edited or (plan.before is not None and plan.before.is_edited)
    done = replace(plan, sketch=sketch, shape=sketch.board, is_open=False, is_edited=is_edited, before=None)
    return replace(setup, plan=replace(done, is_guided=False))
