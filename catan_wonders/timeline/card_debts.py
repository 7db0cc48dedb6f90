"""What a correction means for the cards that the players were dealt."""

from collections import Counter
from collections.abc import Iterable, Sequence
from operator import add, sub

from catan_wonders.board.tiles import PRODUCING
from catan_wonders.model import entries as e
from catan_wonders.model.cards import Cards, Hand
from catan_wonders.notation.writing import Line
from catan_wonders.text.rulebook import TALLIES
from catan_wonders.timeline.game import Game, Version
from catan_wonders.timeline.gaps import first_gap
from catan_wonders.timeline.replay import Row
from catan_wonders.timeline.revision import CARD_STEPS, Revision, spliced

Income = list[int]
"""One number for each of `PRODUCING`; the last counts cards of choice."""
Balance = list[int]
"""One number for each resource; the last counts unseen cards."""

_GETS_AND_GIVES = {
    "discard.bank": {"player": -1},
    "discard.shared": {"player": -1},
    "discard.owner": {"player": -1, "other": 1},
    "take.shared": {"player": 1},
    "rob.done": {"player": 1, "other": -1},
    "rob.each": {"player": 1, "other": -1},
}


def _income(rows: Sequence[Row], players: int) -> list[Income]:
    payouts: list[list[Sequence[int]]] = [[[0] * len(PRODUCING)] for _ in range(players)]
    for row in rows:
        if isinstance(row.move, e.Roll) and (roll := row.state.last_roll):
            for player, cards in enumerate(roll.paid):
                payouts[player].append((*cards, roll.choices[player]))
        for key, blanks in row.call:
            if key == "income.cards":
                payouts[blanks["player"]].append((*blanks["cards"].seen, 0))
            elif key == "income.gold":
                payouts[blanks["player"]].append([0] * (len(PRODUCING) - 1) + [blanks["n"]])
    return [list(map(sum, zip(*own, strict=True))) for own in payouts]


def _old_seats(game: Game, revision: Revision) -> list[int | None]:
    """For each player after the correction, their seat before it. A name that changed keeps its seat."""
    old, new = ([seat.name for seat in header.seats] for header in (game.header, revision.version.header))
    if len(old) == len(new) and set(old) != set(new):
        return list(range(len(new)))
    return [old.index(name) if name in old else None for name in new]


def owed(game: Game, revision: Revision) -> list[Income]:
    """For each player, what they were paid too little; too much, where it is negative."""
    paid = _income(game.rows[revision.first :], len(game.header.seats))
    due = _income(revision.version.rows[revision.first :], len(revision.state.seats))
    return [
        own if seat is None else [right - got for right, got in zip(own, paid[seat], strict=True)]
        for own, seat in zip(due, _old_seats(game, revision), strict=True)
    ]


def _tallied(rows: Sequence[Row], key: str) -> Counter[int]:
    total: Counter[int] = Counter()
    for row in rows:
        if isinstance(row.move, e.Roll) and row.state.last_roll:
            total.update(row.state.last_roll.amounts(key))
    return total


def effects_owed(game: Game, revision: Revision, key: str) -> list[int]:
    """For each player, how much more of that effect the rolls should have had; less, where it is negative."""
    had, due = (_tallied(rows[revision.first :], key) for rows in (game.rows, revision.version.rows))
    return [due[player] - (0 if seat is None else had[seat]) for player, seat in enumerate(_old_seats(game, revision))]


def cards_not_lost(game: Game, revision: Revision) -> list[int]:
    """For each player, how many more cards the rolls should have cost them."""
    owed = [effects_owed(game, revision, key) for key, tally in TALLIES.items() if tally.costs_cards]
    return [sum(counts[player] for counts in owed) for player in revision.state.players]


def taken_back(revision: Revision) -> list[Row]:
    """The discards, draws and picks that are no longer due."""
    flagged = (misfit.was for misfit in revision.misfits if not misfit.forced)
    return [row for row in flagged if isinstance(row.move, CARD_STEPS)]


def returned(game: Game, revision: Revision) -> list[Balance]:
    """For each player, what they get because discards, draws and picks change; what they give, where it is negative."""
    old = _handed_over([*taken_back(revision), *(was for was, _ in revision.refitted)], len(game.header.seats))
    new = _handed_over((now for _, now in revision.refitted), len(revision.state.seats))
    seats = zip(new, _old_seats(game, revision), strict=True)
    return [own if seat is None else list(map(sub, own, old[seat])) for own, seat in seats]


def balances(game: Game, revision: Revision) -> list[Balance]:
    """For each player, all that settling up brings them or costs them, apart from cards of choice."""
    parts = zip(owed(game, revision), cards_not_lost(game, revision), returned(game, revision), strict=True)
    return [list(map(add, [*income[:-1], -lost], back)) for income, lost, back in parts]


def _handed_over(rows: Iterable[Row], players: int) -> list[Balance]:
    """A card of choice is among the payouts, and a drawn card is nobody else's business."""
    tallies = [[0] * len(PRODUCING) for _ in range(players)]
    for key, blanks in (note for row in rows for note in row.call):
        for blank, sign in _GETS_AND_GIVES.get(key, {}).items():
            cards = blanks.get("cards") or Cards(unseen=blanks["n"])
            for kind, count in enumerate((*cards.seen, cards.unseen)):
                tallies[blanks[blank]][kind] += sign * count
    return tallies


def redirected(game: Game, revision: Revision) -> list[Row]:
    """The 7s whose discards now go to somebody else, because a wonder that directs them has come or gone."""
    old, new = (_sevens(rows[revision.first :]) for rows in (game.rows, revision.version.rows))
    if len(old) != len(new):
        return []
    pairs, seats = zip(old, new, strict=True), _old_seats(game, revision)
    return [now for then, now in pairs if _receivers(then, game.start.players) != _receivers(now, seats)]


def loses_a_seven(game: Game, revision: Revision) -> bool:
    return len(_sevens(game.rows[revision.first :])) > len(_sevens(revision.version.rows[revision.first :]))


def _is_seven(row: Row) -> bool:
    return isinstance(row.move, e.Roll) and row.move.number == 7


def _sevens(rows: Sequence[Row]) -> list[Row]:
    """For each 7, the row that says where its discards go."""
    found = []
    for row in rows:
        if _is_seven(row):
            found.append(row)
        elif isinstance(row.move, e.Over) and found:
            found[-1] = row
    return found


def _receivers(row: Row, old_seats: Sequence[int | None]) -> tuple[str, int | None] | None:
    seven = row.state.last_seven
    if seven is None or seven.owner is None or seven.to not in ("owner", "others"):
        return None
    return seven.to, old_seats[seven.owner]


def _discards_received(rows: Iterable[Row], player: int) -> list[int]:
    notes = (note for row in rows for note in row.call if note.key == "discard.owner")
    given = [note.blanks["cards"] for note in notes if note.blanks["other"] == player]
    return list(map(sum, zip([0] * len(PRODUCING), *((*cards.seen, cards.unseen) for cards in given), strict=True)))


def letting_stand(game: Game, revision: Revision, time: str) -> Version:
    """The corrected game in which nobody takes or returns a card."""
    fixed = _with_card_steps_skipped(revision, time)
    return _with_more_cards(fixed, _kept_cards(game, revision, fixed), time)


def settled(game: Game, revision: Revision, time: str) -> Version:
    """The corrected game in which the cards change hands now, so a hand that was corrected since changes too."""
    fixed = Game(*revision.version)
    return _with_more_cards(fixed, [_hidden_by_a_recount(game, revision, p) for p in fixed.start.players], time)


def _hidden_by_a_recount(game: Game, revision: Revision, player: int) -> Balance:
    """What the player is owed from before their hand was last corrected."""
    rows, seat = revision.version.rows, _old_seats(game, revision)[player]
    then, now = _last_recount(game.rows, seat), _last_recount(rows, player)
    if then is None or now is None or min(then, now) < revision.first or game.rows[then].move != rows[now].move:
        return [0] * len(PRODUCING)
    earlier = set(map(id, game.rows[:then]))
    game, revision = (
        Game(game.header, tuple(game.rows[:then])),
        revision._replace(
            version=revision.version._replace(rows=rows[:now]),
            misfits=[misfit for misfit in revision.misfits if id(misfit.was) in earlier],
            refitted=[pair for pair in revision.refitted if id(pair[0]) in earlier],
        ),
    )
    return balances(game, revision)[player]


def _last_recount(rows: Sequence[Row], player: int | None) -> int | None:
    recounts = (index for index, row in enumerate(rows) if isinstance(row.move, e.SetHand) and _is_by(row, player))
    return max(recounts, default=None)


def _with_more_cards(fixed: Game, kept: Sequence[Balance], time: str) -> Version:
    lines = []
    for player, hand in enumerate(fixed.state.hands):
        if any(kept[player]):
            *seen, unseen = (count + more for count, more in zip(_tally(hand), kept[player], strict=True))
            # What was due and is not in the hand has been spent, or lies among its unseen cards.
            short = -sum(min(0, count) for count in seen)
            cards = Cards(tuple(max(0, count) for count in seen), max(0, unseen - short))
            if unseen < 0:  # an unseen card that never came may count as a known one by now
                cards = Hand.of(cards).split(Cards(unseen=-unseen))[0].known
            lines.append(Line(e.Entry(player, e.SetHand(cards)), time))
    # Before a 7 that is still open, since the hands decide who discards.
    at = len(fixed.rows) - 1 if fixed.rows and _is_seven(fixed.rows[-1]) else len(fixed.rows)
    return spliced(fixed, at, at, lines).version


def _dealings(rows: Sequence[Row]) -> list[tuple[int, e.Move]]:
    """All entries but the rolls and their steps."""
    entries = (row.line.entry for row in rows if row.line.entry)
    with_rolls = (e.Roll, e.End, e.Skip, e.MoveRobber, e.MovePirate, *CARD_STEPS)
    return [(player, move) for player, move, _ in entries if not isinstance(move, with_rolls)]


def _tally(hand: Hand) -> tuple[int, ...]:
    return (*hand.known.seen, hand.known.unseen)


def _kept_cards(game: Game, revision: Revision, fixed: Game) -> list[list[int]]:
    """For each player, the tally of what they hold beyond the corrected game."""
    differences = zip(owed(game, revision), cards_not_lost(game, revision), strict=True)
    kept = [[*(-count for count in due[:-1]), unseen] for due, unseen in differences]
    undone = set(map(id, taken_back(revision)))
    changes = [(game.state_before(index), row.state) for index, row in enumerate(game.rows) if id(row) in undone]
    only_payouts_differ = _dealings(game.rows) == _dealings(fixed.rows)
    for player, seat in enumerate(_old_seats(game, revision)):
        if seat is None:
            continue
        if only_payouts_differ:  # the old hand holds, even where a card that was not due has been spent
            kept[player] = _gain(fixed.state.hands[player], game.state.hands[seat])
        else:
            gains = (_gain(before.hands[seat], after.hands[seat]) for before, after in changes)
            got = _discards_received((row for row in game.rows if id(row) not in undone), seat)
            beyond = map(sub, got, _discards_received(fixed.rows, player))
            refits = (_refit(was, now) for was, now in revision.refitted if _is_by(now, player))
            kept[player] = list(map(sum, zip(kept[player], beyond, *gains, *refits, strict=True)))
    return kept


def _is_by(row: Row, player: int | None) -> bool:
    return row.line.entry is not None and row.line.entry.player == player


def _refit(was: Row, now: Row) -> Balance:
    """What its player would hold more if a discard or a pick had stayed as it was."""
    assert isinstance(was.move, e.Discard | e.Take) and isinstance(now.move, e.Discard | e.Take)
    old, new = Hand.of(was.move.cards), Hand.of(now.move.cards)
    return _gain(old, new) if isinstance(now.move, e.Discard) else _gain(new, old)


def _gain(before: Hand, after: Hand) -> list[int]:
    return list(map(sub, _tally(after), _tally(before)))


def _with_card_steps_skipped(revision: Revision, time: str) -> Game:
    game, changed = Game(*revision.version), revision.first
    while (gap := first_gap(game.rows, changed)) and gap.step.name in ("discard", "take", "rob"):
        skip = Line(e.Entry(gap.step.player, e.Skip(gap.step.name)), time)
        game, changed = Game(*spliced(game, gap.row, gap.row, [skip]).version), gap.row
    return game
