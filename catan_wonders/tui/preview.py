"""What a correction would change, shown before it is saved."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING

from catan_wonders.kit import phrases
from catan_wonders.kit.lines import now
from catan_wonders.kit.screen.dialogs import MOVES
from catan_wonders.kit.screen.mode import CANCEL, Mode
from catan_wonders.kit.screen.rows import Hint, Row, Span, box, paragraph, wrap
from catan_wonders.model.entries import Entry, Roll
from catan_wonders.rules.score import points
from catan_wonders.text import corrections as say
from catan_wonders.text import entries, standing
from catan_wonders.text.sentences import sentences
from catan_wonders.timeline import card_debts
from catan_wonders.timeline.game import Game
from catan_wonders.timeline.gaps import first_gap
from catan_wonders.timeline.replay import Row as GameRow
from catan_wonders.timeline.revision import Misfit, Revision
from catan_wonders.tui.panes.side import heading
from catan_wonders.tui.panes.spans import with_cards

if TYPE_CHECKING:
    from catan_wonders.tui.desk import Desk

_MOST_LISTED = 50


def propose(desk: Desk, revised: Callable[[int], Revision], shift: int, filed: str) -> None:
    """A late build that leaves nothing to decide is saved at once."""
    preview = Preview(desk, revised, shift, filed)
    if filed and not preview.revision.misfits and not preview.asks_to_settle:
        preview.save()
    else:
        desk.close_prompts()
        desk.stack.push(preview)


def _debts(game: Game, revision: Revision) -> list[str]:
    differences = zip(revision.state.seats, card_debts.owed(game, revision), strict=True)
    debts = [said for seat, difference in differences if (said := say.owed(seat.name, difference))]
    return debts + [say.TAKEN_BACK()] * bool(card_debts.taken_back(revision))


def _entries(revision: Revision) -> list[Entry | None]:
    return [row.line.entry for row in revision.version.rows[revision.first :]]


class Preview(Mode):
    def __init__(self, desk: Desk, revised: Callable[[int], Revision], shift: int, filed: str) -> None:
        self.desk, self.revised, self.filed = desk, revised, filed
        self.first = 0
        self._show(0)
        self.offered_shift = shift
        if shift:
            unshifted = self.revision
            self._show(shift)
            if _entries(self.revision) == _entries(unshifted):
                self.offered_shift = 0
            elif len(self.revision.misfits) > len(unshifted.misfits):
                self._show(0)

    def _show(self, shift: int) -> None:
        self.shift, self.revision = shift, self.revised(shift)
        self.debts = _debts(self.desk.game, self.revision)
        self.leaves_a_gap = first_gap(self.revision.version.rows, self.revision.first) is not None

    @property
    def asks_to_settle(self) -> bool:
        return bool(self.debts) and self.revision.state.settings.hands

    def save(self, stand: bool = False) -> None:
        game, revision = self.desk.game, self.revision
        version = card_debts.letting_stand(game, revision, now()) if stand else revision.version
        has_rolls = any(entry and isinstance(entry.move, Roll) for entry in _entries(revision))
        told = [say.STANDS()] if stand else self.debts or [say.NONE_MISSED()] * bool(self.filed and has_rolls)
        if self.filed:
            row = revision.version.rows[revision.first]
            told.insert(0, sentences(row.state, row.call))
        self.desk.correct(version, " ".join([self.filed or say.CORRECTED(), *told]))
        if gap := first_gap(version.rows, revision.first):
            self.desk.ask_at(gap)

    def press(self, key: str) -> None:
        if key == "enter":
            self.save()
        elif key == "l" and self.asks_to_settle:
            self.save(stand=True)
        elif key == "s" and self.offered_shift:
            self._show(self.offered_shift - self.shift)
        elif key in MOVES:
            self.first = max(0, self.first + MOVES[key])
        elif key in CANCEL:
            self.close()
            self.desk.dismissed()

    def draw(self, width: int, height: int) -> list[Row]:
        rows = self._rows(width - 4)
        self.first = min(self.first, max(0, len(rows) - height + 2))
        hints = [Hint("enter", (say.SETTLE if self.asks_to_settle else say.SAVE)())]
        hints += [Hint("l", say.LET_STAND())] * self.asks_to_settle
        hints += [Hint("s", (say.DO_NOT_SHIFT if self.shift else say.SHIFT)())] * bool(self.offered_shift)
        hints += [Hint("↑↓", phrases.SCROLL())] * (len(rows) > height - 2)
        return box(say.PREVIEW(), rows[self.first :], [*hints, Hint("escape", phrases.BACK())], width, height)

    def _rows(self, width: int) -> list[Row]:
        before, after = self.desk.game.state, self.revision.state
        said = [self.revision.about] * bool(self.revision.about)
        said += [(say.SHIFTED if self.shift else say.UNSHIFTED)()] * bool(self.offered_shift)
        was = {seat.name: points(before, player) for player, seat in enumerate(before.seats)}
        now_has = {seat.name: points(after, player) for player, seat in enumerate(after.seats)}
        if changes := [f"{name} {was[name]} → {n}" for name, n in now_has.items() if was.get(name, n) != n]:
            said.append(say.POINTS(changes=", ".join(changes)))
        said.append(say.THEN(standing=", ".join([standing.headline(after), *standing.figures(after)])))
        said += [say.ASKS_NEXT()] * self.leaves_a_gap
        rows: list[Row] = [[], *paragraph("\n".join(said), width), [], heading(say.CARDS(), width)]
        rows += [row for debt in self.debts or [say.EVEN()] for row in wrap(with_cards(debt, "bold"), width, 2)]
        rows += paragraph(say.SETTLE_OR_NOT(), width, "$accent") if self.asks_to_settle else []
        if handed_on := self.revision.handed_on[:_MOST_LISTED]:
            rows += [[], heading(say.HANDED_ON(), width)]
            rows += [row for was, player in handed_on for row in paragraph(_handed_on(was, player), width, "bold")]
        for forced, title in ((False, say.FLAGGED), (True, say.FORCED)):
            if misfits := [misfit for misfit in self.revision.misfits if misfit.forced == forced]:
                rows += [[], heading(title(), width)]
                rows += [row for misfit in misfits[:_MOST_LISTED] for row in _misfit_rows(misfit, width)]
                rows += paragraph(say.MORE(n=len(misfits) - _MOST_LISTED), width) * (len(misfits) > _MOST_LISTED)
        return rows if self.revision.misfits else [*rows, [], *paragraph(say.ALL_FIT(), width, "$good")]


def _handed_on(was: GameRow, player: int) -> str:
    assert was.line.entry
    return f"{entries.with_player(was.state, was.line.entry)} → {was.state.seats[player].name}"


def _misfit_rows(misfit: Misfit, width: int) -> list[Row]:
    assert misfit.was.line.entry
    what = entries.with_player(misfit.was.state, misfit.was.line.entry)
    why = sentences(misfit.state, (fault.note for fault in misfit.faults)) or say.GONE()
    return wrap([Span(what, "bold"), Span(f"  {why}", "$dim")], width, 2)
