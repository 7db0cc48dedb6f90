"""The steps that a correction leaves open in the past."""

from collections.abc import Sequence
from typing import NamedTuple

from catan_wonders import referee
from catan_wonders.model.state import Step
from catan_wonders.timeline.replay import Row


class Gap(NamedTuple):
    row: int  # the answer belongs before this one
    step: Step


def first_gap(rows: Sequence[Row], changed: int) -> Gap | None:
    """The first owed step that a row from `changed` on was forced past."""
    for index in range(max(1, changed), len(rows)):
        entry, before = rows[index].line.entry, rows[index - 1].state
        if entry is None:
            continue
        faults = referee.check(before, entry._replace(forced=False)) if entry.forced and before.owed else []
        if any(fault.code == "owed" for fault in faults):
            return Gap(index, before.owed[0])
    return None
