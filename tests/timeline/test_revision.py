"""Whatever is changed in the past, nothing is dropped and the file opens."""

import random

import pytest

from catan_wonders.board.layout import Board
from catan_wonders.board.places import Hex
from catan_wonders.board.tiles import Tile
from catan_wonders.model.entries import Roll
from catan_wonders.timeline import card_debts, revision
from catan_wonders.timeline.game import Game
from tests.games import matched_on
from tests.random_games import random_game


def corrections(game, chance):
    """Each with the number of rows that it adds."""
    rows, board, count = game.rows, game.header.board, len(game.header.seats)
    index = chance.randrange(len(rows))
    roll = chance.choice([n for n, row in enumerate(rows) if isinstance(row.line.entry.move, Roll)])
    line = rows[roll].line
    other_roll = line._replace(entry=line.entry._replace(move=Roll(chance.randint(2, 12))))
    kept = {hex: tile for hex, tile in board.tiles.items() if hex.y and hex != board.robber and chance.random() < 0.9}
    order = chance.sample(range(count), max(2, count - 1))
    yield revision.edited(game, [revision.removal(game, index)]), -1
    yield revision.edited(game, [revision.removal(game, roll)], -1), -1
    yield revision.spliced(game, roll, roll + 1, [other_roll]), 0
    yield revision.spliced(game, index, index, [other_roll], 1), 1
    by_another = line._replace(entry=line.entry._replace(player=(line.entry.player + 1) % count))
    yield revision.spliced(game, roll, roll + 1, [by_another], 1), 0
    yield revision.with_board(game, Board(kept)), 0
    yield revision.with_board(game, board.with_tile(Hex(-6, 2), Tile("ore", 6))), 0
    yield revision.with_seats(game, tuple(game.header.seats[p] for p in order), {p: n for n, p in enumerate(order)}), 0


@pytest.mark.parametrize("seed", range(12))
def test_any_correction_keeps_every_row_and_reads_back_the_same(seed):
    game = random_game(seed, 2 + seed % 5, hands=seed % 2 == 0, routes=seed % 3 == 0, entries=200)
    before = game.text()
    for changed, added in corrections(game, random.Random(seed)):
        assert len(changed.version.rows) == len(game.rows) + added
        stands = card_debts.letting_stand(game, changed, "2026-01-01T12:00:00+00:00")
        for version in (changed.version, stands):
            game.correct(version)
            read = Game.read(game.text().splitlines())
            assert read.text() == game.text() and read.state.hands == game.state.hands
            game.undo()
            assert game.text() == before


@pytest.mark.parametrize("seed", range(6))
def test_where_the_cards_stand_a_changed_roll_leaves_every_hand_its_size(seed):
    game, chance = random_game(seed, entries=200, unseen=0), random.Random(seed)
    while game.state.owed:
        game.undo()
    index = [n for n, row in enumerate(game.rows) if isinstance(row.line.entry.move, Roll)][-2]
    line = game.rows[index].line
    for number in chance.sample(range(2, 13), 6):
        changed = revision.spliced(
            game, index, index + 1, [line._replace(entry=line.entry._replace(move=Roll(number)))]
        )
        stands = card_debts.letting_stand(game, changed, "2026-01-01T12:00:00+00:00")
        assert [hand.size for hand in stands.rows[-1].state.hands] == [hand.size for hand in game.state.hands]


@pytest.mark.parametrize("seed", range(4))
def test_changing_nothing_changes_nothing(seed):
    game = random_game(seed, entries=200)
    same = revision.spliced(game, 0, 0, [])
    assert same.version == game.version and not same.misfits
    assert not any(map(any, card_debts.owed(game, same)))


@pytest.mark.parametrize(("row", "is_kept"), [(0, True), (2, False)], ids=["an earlier roll", "its 7"])
def test_the_pirates_move_goes_only_with_its_cause(row, is_kept):
    table = matched_on("new-shores", "Anna settlement D2.n; Anna hand 9 ore", hands="on")
    first, chip = len(table.game.rows), table.state.board.chips_at(next(iter(table.state.buildings)))[0]
    sea = table.state.board.seas[0]
    table.play(f"Anna roll 12; Ben roll 12; Anna roll 7; Anna discard 4 ore; pirate {table.state.board.name(sea)}")
    changed = table.game.rows[first + row].line.entry._replace(move=Roll(chip))
    revised = revision.edited(
        table.game, [revision.replacement(table.game, first + row, changed)], drops_causeless=True
    )
    assert (revised.state.pirate == sea, not revised.causeless) == (is_kept, is_kept)
