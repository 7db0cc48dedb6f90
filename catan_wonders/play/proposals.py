"""What a correction would change, worked out before it is saved."""

from collections.abc import Sequence
from dataclasses import dataclass
from operator import add
from typing import NamedTuple

from catan_wonders.kit.lines import now
from catan_wonders.model import entries as e
from catan_wonders.model.cards import NOTHING
from catan_wonders.model.messages import Note
from catan_wonders.model.state import State
from catan_wonders.notation.writing import Line
from catan_wonders.play import naming
from catan_wonders.play.asking import occasion_of
from catan_wonders.play.drafts import Cursor, Draft
from catan_wonders.play.interview import Correction, Interview
from catan_wonders.play.reader import Reader
from catan_wonders.rules.score import points
from catan_wonders.text import corrections as say
from catan_wonders.text import questions, standing, terms
from catan_wonders.text.markers import holdings
from catan_wonders.text.rulebook import TALLIES
from catan_wonders.text.sentences import sentences
from catan_wonders.timeline import card_debts, revision
from catan_wonders.timeline.game import Game
from catan_wonders.timeline.replay import Row
from catan_wonders.timeline.revision import Edit, Misfit, Revision

MOST_LISTED = 50


class Item(NamedTuple):
    what: str
    why: str = ""


class Section(NamedTuple):
    title: str
    items: list[Item]


class Plan(NamedTuple):
    """A correction with the table's choices about it."""

    correction: Correction
    revision: Revision
    shifts: bool
    drops_causeless: bool
    can_shift: bool


@dataclass(frozen=True)
class Proposal:
    """Nothing is written until `LiveGame.confirm` gets one of its `choices`.

    "save" and "stand" (save, and let the cards stand) end it. "shift" and "causeless" give another proposal.
    """

    version: str
    summary: list[str]
    debts: list[str]
    question: str  # whether the table settles up, where it has that choice
    sections: list[Section]  # the later entries that change
    choices: dict[str, str]
    plan: Plan
    retry: Draft | None = None


def correction_of(done: Interview) -> Correction | None:
    """What a finished interview does to the past. None if it only adds to the end."""
    if done.correction or done.cursor is None:
        return done.correction
    game, draft, row, replaces = done.game, done.draft, done.row, done.cursor.replaces
    old = game.rows[row].line if replaces else Line(None)
    _, old_time = revision.unflagged(old) or ("", old.time)
    # An entry in the past takes the time of its neighbour, so that no turn seems to have lasted until now.
    time = old_time or next((game.rows[index].line.time for index, _ in game.entries_backwards(row)), None) or now()
    comment = done.comment or (old.comment if old.entry else "")
    lines = [Line(entry, time, "" if index else comment) for index, entry in enumerate(done.entries)]
    rolls = sum(map(_is_roll, done.entries)) - _is_roll(old.entry)
    edits = [Edit(row, row + replaces, lines or [Line(None, None, comment)]), *done.more_edits]
    occasion = occasion_of(game, draft)[0]
    if draft.due or draft.retry or (occasion.cursor and not draft.cursor):
        return Correction(
            edits,
            filed=lambda: questions.FILED(when=occasion.when()),
            continues=draft.due,
            cards_stand=draft.cards_stand,
        )
    # Giving the very last entry to another player changes nothing else, so it needs no preview.
    is_last = draft.action == "other_player" and draft.cursor == Cursor(len(game.rows) - 1, replaces=True)
    return Correction(edits, shift=rolls, filed=say.CORRECTED if is_last else None)


def _is_roll(entry: e.Entry | None) -> bool:
    return entry is not None and isinstance(entry.move, e.Roll)


def _rolls(rows: Sequence[Row]) -> int:
    return sum([_is_roll(row.line.entry) for row in rows])


def _revised(game: Game, correction: Correction, shifts: bool, drops_causeless: bool) -> Revision:
    if correction.revision:
        return correction.revision
    return revision.edited(game, correction.edits, correction.shift if shifts else 0, drops_causeless)


def first_plan(game: Game, correction: Correction) -> Plan:
    """The turns are shifted unless more entries fit without it."""
    shifted = _revised(game, correction, True, True)
    if not correction.shift or not correction.shift_is_optional:
        return Plan(correction, shifted, True, True, can_shift=False)
    unshifted = _revised(game, correction, False, True)
    can_shift = _entries(shifted) != _entries(unshifted)
    if len(shifted.misfits) > len(unshifted.misfits):
        return Plan(correction, unshifted, False, True, can_shift)
    return Plan(correction, shifted, True, True, can_shift)


def toggled(game: Game, plan: Plan, choice: str) -> Plan:
    shifts, drops = plan.shifts != (choice == "shift"), plan.drops_causeless != (choice == "causeless")
    return plan._replace(revision=_revised(game, plan.correction, shifts, drops), shifts=shifts, drops_causeless=drops)


def _entries(revised: Revision) -> list[e.Entry | None]:
    return [row.line.entry for row in revised.version.rows[revised.first :]]


def waits_for_a_step(misfit: Misfit) -> bool:
    """It fits again once the step before it has been answered."""
    return misfit.forced and all(fault.code == "owed" for fault in misfit.faults)


def leaves_a_step_open(revised: Revision) -> bool:
    return any(fault.code == "owed" for misfit in revised.misfits if misfit.forced for fault in misfit.faults)


def needs_a_look(game: Game, plan: Plan) -> bool:
    """A late entry that leaves nothing to decide is saved at once."""
    revised = plan.revision
    misfits = [misfit for misfit in revised.misfits if not waits_for_a_step(misfit)]
    if not plan.correction.filed or misfits or revised.causeless:
        return True
    return revised.state.settings.hands and not plan.correction.continues and bool(_cards_owed(game, revised))


def _adds_a_roll(game: Game, revised: Revision) -> bool:
    return _rolls(revised.version.rows[revised.first :]) > _rolls(game.rows[revised.first :])


def debts(game: Game, revised: Revision) -> list[str]:
    return _cards_owed(game, revised) + _effects_owed(game, revised, costs_cards=False)


def _effects_owed(game: Game, revised: Revision, costs_cards: bool) -> list[str]:
    return [
        (tally.too_few if count > 0 else tally.too_many)(abs(count), player=seat.name)
        for key, tally in TALLIES.items()
        if tally.costs_cards == costs_cards
        for seat, count in zip(revised.state.seats, card_debts.effects_owed(game, revised, key), strict=True)
        if count
    ]


def _cards_owed(game: Game, revised: Revision) -> list[str]:
    """Where hands are counted, the table may settle these or let them stand."""
    if revised.state.settings.hands:
        return _counted_cards_owed(game, revised)
    differences = zip(revised.state.seats, card_debts.owed(game, revised), strict=True)
    found = [said for seat, difference in differences if (said := say.owed(seat.name, difference))]
    found += _effects_owed(game, revised, costs_cards=True)
    if found and _adds_a_roll(game, revised):
        found.append(say.IF_UNPAID())
    if card_debts.loses_a_seven(game, revised):
        found.append(say.IF_DISCARDED())
    redirected = card_debts.redirected(game, revised)
    return found + [f"{say.REDIRECTED()} {sentences(row.state, row.call)}" for row in redirected]


def _counted_cards_owed(game: Game, revised: Revision) -> list[str]:
    """Each player gets one net list, whatever has been paid, discarded, drawn or taken since."""
    found = [say.REDIRECTED()] if card_debts.redirected(game, revised) else []
    parts = zip(revised.state.seats, card_debts.owed(game, revised), card_debts.returned(game, revised), strict=True)
    nets = []
    for seat, (*paid, choices), back in parts:
        net = list(map(add, [*paid, 0], back))
        nets.append(net)
        new_choices = max(0, choices)  # one that was not due goes back as the card that was taken
        if any(back):
            found += [say.net(seat.name, net), say.owed(seat.name, [*NOTHING, new_choices])]
        else:
            found.append(say.owed(seat.name, [*paid, new_choices]))
    found = [*filter(None, found), *_effects_owed(game, revised, costs_cards=True)]
    return [*found, say.ANOTHER_CARD()] if card_debts.may_lack_a_card(game, revised, nets) else found


def told(game: Game, plan: Plan, cards_stand: bool) -> str:
    """What the table hears once the correction is saved."""
    filed, revised = plan.correction.filed, plan.revision
    if filed:  # what happened comes first, since a small phone keeps the first sentence longest
        said = [*(sentences(row.state, _still_to_do(row)) for row in _filed_rows(plan)), filed()]
    else:
        said = [say.CORRECTED()]
    if plan.correction.continues and not revised.state.settings.hands:  # the table has had no preview to settle by
        game, revised = game.before_last_correction(), revised._replace(first=0)
    if cards_stand:
        stands = say.OTHERS_STAND if filed and not plan.correction.cards_stand else say.STANDS
        said += [stands(), *_effects_owed(game, revised, costs_cards=False)]
    elif owed := debts(game, revised):
        said += owed
    elif filed and any(map(_is_roll, _entries(revised)[1:])):
        said.append(say.NONE_MISSED())
    return " ".join(filter(None, said))


def _filed_rows(plan: Plan) -> Sequence[Row]:
    correction, revised = plan.correction, plan.revision
    return revised.version.rows[revised.first :][: len(correction.edits[0].lines)] if correction.filed else ()


def filed_card_steps(plan: Plan) -> dict[int, Row]:
    rows = enumerate(_filed_rows(plan), plan.revision.first)
    return {index: row for index, row in rows if isinstance(row.move, revision.CARD_STEPS)}


def _still_to_do(row: Row) -> list[Note]:
    """Where cards are counted, the log already says who was robbed."""
    return [note for note in row.call if note.key != "rob.among" or not row.state.settings.hands]


def proposal(game: Game, plan: Plan, version: str, reader: Reader, retry: Draft | None) -> Proposal:
    revised = plan.revision
    cards = [] if plan.correction.cards_stand else _cards_owed(game, revised)
    owed = cards + _effects_owed(game, revised, costs_cards=False)
    settles = revised.state.settings.hands and bool(cards)
    question, choices = "", {"save": say.SAVE()}
    if settles and _adds_a_roll(game, revised):
        question, choices = say.PAID_OR_NOT(), {"save": say.PAID(), "stand": say.UNPAID()}
    elif settles:
        question, choices = say.SETTLE_OR_NOT(), {"save": say.SETTLE(), "stand": say.LET_STAND()}
    if plan.can_shift:
        choices["shift"] = say.DO_NOT_SHIFT() if plan.shifts else say.SHIFT()
    if revised.causeless:
        choices["causeless"] = say.KEEP_CAUSELESS() if plan.drops_causeless else say.DROP_CAUSELESS()
    sections = _sections(plan, reader)
    return Proposal(version, _summary(game, plan), owed, question, sections, choices, plan, retry)


def _summary(game: Game, plan: Plan) -> list[str]:
    revised, before, after = plan.revision, game.state, plan.revision.state
    said = [revised.about] if revised.about else []
    if plan.can_shift:
        said.append(say.SHIFTED() if plan.shifts else say.UNSHIFTED())
    had = {seat.name: points(before, player) for player, seat in enumerate(before.seats)}
    has = {seat.name: points(after, player) for player, seat in enumerate(after.seats)}
    if changes := [f"{name} {had[name]} → {n}" for name, n in has.items() if had.get(name, n) != n]:
        said.append(say.POINTS(changes=", ".join(changes)))
    said += _changed_holdings(before, after)
    said.append(say.THEN(standing=", ".join([standing.headline(after), *standing.figures(after)])))
    if leaves_a_step_open(revised):
        said.append(say.ASKS_NEXT())
    return said


def _changed_holdings(before: State, after: State) -> list[str]:
    """Such as `Anna: 3 cloth → 5 cloth`."""
    had, has = (
        {seat.name: ", ".join(holdings(state, player)) or terms.NO_CARDS() for player, seat in enumerate(state.seats)}
        for state in (before, after)
    )
    return [f"{name}: {had[name]} → {held}." for name, held in has.items() if had.get(name, held) != held]


def _why(misfit: Misfit, reader: Reader) -> str:
    if misfit.faults and not misfit.forced and isinstance(misfit.was.move, revision.CARD_STEPS):
        return say.NOT_DUE()
    return reader.reasons(misfit.state, misfit.faults) or say.GONE()


def _sections(plan: Plan, reader: Reader) -> list[Section]:
    revised = plan.revision

    def misfits(forced: bool) -> list[Item]:
        found = (m for m in revised.misfits if m.forced == forced and not waits_for_a_step(m))
        return [Item(naming.of_row(misfit.was), _why(misfit, reader)) for misfit in found]

    causeless = [Item(naming.of_row(row), say.CAUSELESS()) for row in revised.causeless] if plan.drops_causeless else []
    handed_on = [Item(f"{naming.of_row(row)} → {row.state.seats[player].name}") for row, player in revised.handed_on]
    refitted = [Item(f"{naming.of_row(was)} → {naming.of_row(now)}") for was, now in revised.refitted]
    sections = []
    for title, items in (
        (say.CAUSELESS_GO, causeless),
        (say.HANDED_ON, handed_on),
        (say.REFITTED, refitted),
        (say.FLAGGED, misfits(forced=False)),
        (say.FORCED, misfits(forced=True)),
    ):
        if len(items) > MOST_LISTED:
            items[MOST_LISTED:] = [Item(say.MORE(n=len(items) - MOST_LISTED))]
        if items:
            sections.append(Section(title(), items))
    return sections
