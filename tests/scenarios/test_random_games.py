"""Seeded games on every official board, entered through the questions that the screen and the phones ask."""

import random

import pytest

from catan_wonders.insight.statistics import statistics
from catan_wonders.kit.words import speaking
from catan_wonders.maps.official import SCENARIOS
from catan_wonders.model import entries as e
from catan_wonders.notation.header import write_header
from catan_wonders.play import Cursor, Draft, Proposal, Saved, log, tables, view, why
from catan_wonders.play.advice import tips
from catan_wonders.report.statistics_json import statistics_model
from catan_wonders.scenarios.villages import Villages
from catan_wonders.timeline.game import Game
from tests.games import NAMES, Table
from tests.play.answering import ALL, next_draft, to_the_end

BOARDS = {scenario.map_name(players): (scenario, players) for scenario in SCENARIOS.values() for players in (3, 4)}
TRACKING = [("off", "off"), ("on", "on"), ("on", "off"), ("off", "on")]
WITH_MOVES = ("forgotten-tribe", "cloth-for-catan", "pirate-islands")
GAMES = [(name, *TRACKING[n % 2]) for n, name in enumerate(BOARDS) if name not in WITH_MOVES]
GAMES += [(name, *tracking) for name in WITH_MOVES for tracking in TRACKING]
MOST_ROWS = 160


def begun(name, hands, routes):
    scenario, players = BOARDS[name]
    header = scenario.header(players)
    board = write_header(header)
    if name == "new-world":
        board = write_header(type(header)(scenario.shuffled(header, 1), settings=header.settings))
    return Table(f"{board}players {' '.join(NAMES[:players])}\nset hands {hands}\nset routes {routes}\n")


def played(playing, chance, rows):
    game = playing.game
    while not game.state.finished and len(game.rows) < rows:
        outcome = playing.submit(to_the_end(game, next_draft(game, chance), chance).draft, playing.version, ALL)
        assert isinstance(outcome, Saved), outcome
    return game


def all_cloth(state):
    villages = Villages.of(state)
    assert min(villages.reserve, *villages.cloth, *villages.stocks.values()) >= 0
    return villages.reserve + sum(villages.cloth) + sum(villages.stocks.values())


def say_everything(game, end):
    with speaking("de"):
        assert view(game, end=end).headline and tables.points_table(game.state_before(end))
        why.why_call(game, end)
        assert all(tip.reason for tip in tips(game.state_before(end), game.state_before(end).current))


@pytest.mark.parametrize(("name", "hands", "routes"), GAMES)
def test_a_game_replays_is_corrected_and_undone(live, name, hands, routes):
    chance, playing = random.Random(f"{name} {hands} {routes}"), live(begun(name, hands, routes))
    game = played(playing, chance, MOST_ROWS)
    text, states = game.text(), [row.state for row in game.rows]
    assert [row.state for row in Game.read(playing.file.path.read_text(encoding="utf-8").splitlines()).rows] == states
    if name == "cloth-for-catan":
        assert {all_cloth(state) for state in states} == {50}
    for end in range(0, len(states), 40):
        say_everything(game, end)
    with speaking("de"):
        assert log.journal(game)
    assert statistics_model(statistics(game.start, game.rows))

    row = [row for row, entry in game.entries_backwards() if isinstance(entry.move, e.Roll)][2]
    number = "2" if game.rows[row].line.entry.move.number != 2 else "12"
    outcome = playing.submit(Draft("roll", cursor=Cursor(row, replaces=True)).answered("number", number), reader=ALL)
    if isinstance(outcome, Proposal):
        outcome = playing.confirm(outcome, "save", ALL)
    assert isinstance(outcome, Saved) and game.text() != text
    assert Game.read(game.text().splitlines()).state == game.state
    playing.undo()
    assert game.text() == text
    for _ in range(15):
        playing.undo()
        assert game.state == states[len(game.rows) - 1]
