"""What a correction means for the cards that the players were dealt."""

from collections import Counter
from collections.abc import Collection, Iterable, Sequence
from operator import add, sub

from catan_wonders.board.tiles import PRODUCING
from catan_wonders.model import entries as e
from catan_wonders.model.cards import Cards, Hand
from catan_wonders.notation.writing import Line
from catan_wonders.text.rulebook import TALLIES
from catan_wonders.timeline.game import Game, Version
from catan_wonders.timeline.gaps import first_gap
from catan_wonders.timeline.replay import Row
from catan_wonders.timeline.revision import CARD_STEP_NAMES, Revision, spliced

Income = list[int]
"""One number for each of `PRODUCING`; the last counts cards of choice."""
Balance = list[int]
"""One number for each resource; the last counts unseen cards."""

_GETS_AND_GIVES = {
    "discard.bank": {"player": -1},
    "discard.shared": {"player": -1},
    "discard.owner": {"player": -1, "other": 1},
    "take.bank": {"player": 1},
    "take.shared": {"player": 1},
    "monopoly.given": {"player": 1, "other": -1},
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


def returned(game: Game, revision: Revision) -> list[Balance]:
    """For each player, what they get because later entries now move other cards; if negative, what they give."""
    old = _handed_over((was for was, _ in revision.replayed), len(game.header.seats))
    new = _handed_over((now for _, now in revision.replayed), len(revision.state.seats))
    seats = zip(new, _old_seats(game, revision), strict=True)
    return [own if seat is None else list(map(sub, own, old[seat])) for own, seat in seats]


def balances(game: Game, revision: Revision) -> list[Balance]:
    """For each player, all that settling up brings them or costs them. A new card of choice is still to be taken."""
    parts = zip(owed(game, revision), cards_not_lost(game, revision), returned(game, revision), strict=True)
    return [list(map(add, [*income[:-1], -lost], back)) for income, lost, back in parts]


def may_lack_a_card(game: Game, revision: Revision, nets: Sequence[Balance]) -> bool:
    """Whether, by the players' net lists, somebody is to give up a resource that they are not known to hold."""
    return any(
        held + balance < 0
        for own, seat in zip(nets, _old_seats(game, revision), strict=True)
        if seat is not None
        for held, balance in zip(game.state.hands[seat].known.seen, own[:-1], strict=True)
    )


def _handed_over(rows: Iterable[Row], players: int) -> list[Balance]:
    """A drawn card counts as unseen, because it is nobody else's business."""
    balances = [[0] * len(PRODUCING) for _ in range(players)]
    for line, _, call in rows:
        for key, blanks in call:
            for blank, sign in _GETS_AND_GIVES.get(key, {}).items():
                assert line.entry
                cards = blanks.get("cards") or Cards(unseen=blanks["n"])
                for kind, count in enumerate((*cards.seen, cards.unseen)):
                    balances[blanks.get(blank, line.entry.player)][kind] += sign * count
    return balances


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


def letting_stand(game: Game, revision: Revision, time: str) -> Version:
    """The corrected game in which nobody takes or returns a card."""
    fixed = _with_card_steps_skipped(revision, time)
    return _with_more_cards(fixed, _kept_cards(game, revision, fixed), time)


def settled(game: Game, revision: Revision, made_up_for: Collection[Row], time: str) -> Version:
    """The corrected game in which the cards change hands now, so a hand that was corrected since changes too.

    `made_up_for` are the discards, draws and picks that it files in the past, and that the table carries out now.
    """
    fixed = Game(*revision.version)
    hidden = [_hidden_by_a_recount(game, revision, player, made_up_for) for player in fixed.start.players]
    return _with_more_cards(fixed, hidden, time)


def _hidden_by_a_recount(game: Game, revision: Revision, player: int, made_up_for: Collection[Row] = ()) -> Balance:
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
            replayed=[pair for pair in revision.replayed if id(pair[0]) in earlier],
        ),
    )
    steps = _handed_over(made_up_for, len(revision.state.seats))
    return list(map(add, balances(game, revision)[player], steps[player]))


def _last_recount(rows: Sequence[Row], player: int | None) -> int | None:
    return max((index for index, row in enumerate(rows) if is_recount(row.line.entry, player)), default=None)


def is_recount(entry: e.Entry | None, player: int | None) -> bool:
    """Whether it corrects that player's hand."""
    return entry is not None and entry.player == player and isinstance(entry.move, e.SetHand)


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


def _tally(hand: Hand) -> tuple[int, ...]:
    return (*hand.known.seen, hand.known.unseen)


def _kept_cards(game: Game, revision: Revision, fixed: Game) -> list[Balance]:
    """For each player, what they hold beyond the corrected game."""
    kept = balances(game, revision)
    for player, seat in enumerate(_old_seats(game, revision)):
        if seat is not None and player not in revision.concerned and game.state.settings.hands:
            # The old hand holds, even where a card that was not due has been spent.
            kept[player] = list(map(sub, _tally(game.state.hands[seat]), _tally(fixed.state.hands[player])))
        else:
            kept[player] = list(map(sub, _hidden_by_a_recount(game, revision, player), kept[player]))
    return kept


def _with_card_steps_skipped(revision: Revision, time: str) -> Game:
    game, changed = Game(*revision.version), revision.first
    while (gap := first_gap(game.rows, changed)) and gap.step.name in CARD_STEP_NAMES:
        skip = Line(e.Entry(gap.step.player, e.Skip(gap.step.name)), time)
        game, changed = Game(*spliced(game, gap.row, gap.row, [skip]).version), gap.row
    return game
