"""Whole games through `actions`, `dry_run` and `submit` alone, held against the referee."""

import random
from collections import Counter
from itertools import combinations, combinations_with_replacement, product

import pytest

from catan_wonders import referee
from catan_wonders.board.tiles import RESOURCES, Tile
from catan_wonders.model import entries as e
from catan_wonders.model.cards import KINDS, Cards
from catan_wonders.play import Question, Ready, Saved, dry_run, due
from catan_wonders.play.questions import SWITCH
from catan_wonders.rules import crossing, steps
from catan_wonders.store import saved_games
from catan_wonders.wonders import WONDERS
from tests.games import matched, new_table
from tests.play.answering import ALL, next_draft, offered, to_the_end
from tests.random_games import ISLANDS

GAMES = [(1, 4, "on", "on"), (2, 4, "on", "off"), (6, 3, "off", "on"), (4, 4, "off", "off"), (5, 5, "on", "on")]


def assert_legal(game, ready):
    """A passed-over offer is filed where it was made."""
    state = game.state_before(ready.draft.cursor.row) if ready.draft.cursor else game.state
    assert ready.entries or ready.draft.action == "dice", ready
    for entry in ready.entries:
        assert not entry.forced and not referee.check(state, entry), ready
        state, _ = referee.apply(state, entry)


def assert_every_answer_leads_on(game, draft, chance):
    """Follows one random path, and at each question tries every answer to its end."""
    while isinstance(question := dry_run(game, draft, ALL), Question):
        for answer in question.answers:
            assert_legal(game, to_the_end(game, question.answered(answer), chance))
        draft = question.answered(chance.choice(question.answers))
    assert_legal(game, question)


def hands_of(sizes, names=RESOURCES):
    return [Cards.of(cards) for size in sizes for cards in combinations_with_replacement(names, size)]


BANK_TRADES = [e.Trade(None, *cards) for cards in product(hands_of([2, 3, 4]), hands_of([1]))]


def every_move(state, player):
    """Worked out from the notation, not from play. Cards are limited to a few an entry."""
    board, settings, others = state.board, state.settings, [p for p in state.players if p != player]
    yield from (e.Roll(number) for number in range(2, 13))
    yield from (e.End(), e.Knight(), e.RoadBuilding(), e.ShowPoint(), e.MovePirate(None))
    yield from (make(corner) for make in (e.Settle, e.Upgrade) for corner in board.corners)
    yield from (make(hex) for make in (e.MoveRobber, e.MovePirate) for hex in board.hexes)
    yield from (e.Reveal(hex, tile) for hex in board.fog for tile in (Tile("sea"), Tile("gold", 9), Tile("ore")))
    yield from (e.Over(over) for size in range(3) for over in combinations(state.players, size))
    yield from (e.Longest(holder) for holder in (None, *state.players) if holder != state.longest)
    for wonder in WONDERS.values():
        yield e.Destroy(wonder)
        sites = board.corners if wonder.in_city else board.hexes
        yield from (make(wonder, site) for make in (e.Erect, e.Steal) for site in sites)
    if settings.routes:
        ships = [edge for edge, link in state.links.items() if link.owner == player]
        yield from (e.Lay(piece, edge) for piece in ("road", "ship") for edge in board.edges)
        yield from (e.Sail((ship, edge)) for ship in ships for edge in board.edges)
        yield from (e.LayLine(way.new) for way in crossing.crossings(state, player))
    if settings.hands:
        yield from (e.Buy(), *([] if settings.routes else [e.Lay("road"), e.Lay("ship")]))
        yield from (e.Plenty(cards) for cards in hands_of([2]))
        step = steps.find(state, player, ("discard",))
        yield from map(e.Discard, hands_of([step.amount] if step and step.amount < 6 else [], (*RESOURCES, "?")))
        step = steps.find(state, player, ("take",))
        yield from (e.Take(cards) for cards in hands_of([step.amount] if step and step.amount < 4 else []))
        yield from (e.Rob(other, cards) for other in others for cards in (None, *hands_of([1])))
        yield from BANK_TRADES
        yield from (e.Trade(other, *cards) for other in others for cards in product(hands_of([1]), hands_of([1])))
        for kind in KINDS:
            spans = {p: range(state.hands[p].least[kind], state.hands[p].most[kind] + 1) for p in others}
            unsure = [p for p in state.round_from(player)[1:] if len(spans[p]) > 1]
            yield from (
                e.Monopoly(kind, tuple(zip(unsure, ns, strict=True))) for ns in product(*map(spans.get, unsure))
            )


def reachable(game, draft):
    """Every entry that the offered answers lead to, with cards named in one order and within `every_move`'s limits."""
    question = dry_run(game, draft, ALL)
    if isinstance(question, Ready):
        yield from question.entries
    if not isinstance(question, Question):
        return
    named = draft.given(question.key)
    for answer in question.answers:
        if answer.id == SWITCH and (draft.given("piece") or draft.given("figure")):
            continue
        if question.key == "over" and answer.player is not None and (len(named) == 2 or [answer.id] <= named[-1:]):
            continue
        if question.kind == "cards" and answer.good:
            is_too_many = len(named) >= {"gets": 1, "gives": 4}.get(question.key, 5)
            if is_too_many or [answer.id] < named[-1:] or (answer.id == "?" and draft.action == "trade"):
                continue
        if question.key == "gives" and answer.player is not None and len(named) > 1:
            continue
        yield from reachable(game, question.answered(answer))


def assert_every_legal_move_is_reached(game):
    """Returns the kinds of move that are legal."""
    state = game.state
    drafts = [*offered(game), *(step.draft for step in due(game))]
    reached = {entry for draft in drafts for entry in reachable(game, draft)}
    entries = (e.Entry(player, move) for player in state.players for move in every_move(state, player))
    legal = {entry for entry in entries if not referee.check(state, entry)}
    assert legal <= reached, (legal - reached, game.text())
    return {type(entry.move) for entry in legal}


@pytest.mark.parametrize(("seed", "players", "hands", "routes"), GAMES)
def test_a_game_is_played_to_the_win_with_only_legal_answers_and_all_legal_moves(live, seed, players, hands, routes):
    chance = random.Random(seed)
    playing = live(new_table(players=players, board=ISLANDS, hands=hands, routes=routes, target=9))
    game, made, kinds = playing.game, Counter(), set()
    while not game.state.finished:
        draft = next_draft(game, chance)
        made[draft.action] += 1
        if made[draft.action] <= 3:
            assert_every_answer_leads_on(game, draft, chance)
        if made[draft.action] == 1:
            kinds |= assert_every_legal_move_is_reached(game)
        ready = to_the_end(game, draft, chance)
        assert_legal(game, ready)
        outcome = playing.submit(ready.draft, playing.version, ALL)
        assert isinstance(outcome, Saved) and len(game.rows) < 3000, outcome
    assert game.state.winner is not None and saved_games.read(playing.file.path).text() == game.text()
    assert kinds >= {e.Roll, e.Settle, e.Upgrade, e.MoveRobber, e.MovePirate}


RICH = (
    "Anna city C4.se; Anna ship C4.se; Anna settlement A1.n; Anna road A1.ne; Anna road A2.nw; Anna ship A1.nw; "
    "Anna buy; Anna buy; Anna buy; Ben city B2.s; Ben wonder wall B2; Cleo settlement C3.s; Cleo settlement B4.n; "
    "Anna hand 3 wood 3 brick 3 wool 3 grain 3 ore; Ben hand 5 ore 3 ?; Cleo hand wool 2 ?; Dirk roll 2; roll 2"
)


def test_in_a_rich_turn_every_kind_of_move_is_reached(live):
    """Random players seldom save up for a wonder or three knights."""
    playing, chance, kinds = live(matched(RICH, board=ISLANDS, hands="on", routes="on")), random.Random(1), set()
    steps = ("wonder lighthouse C4.se", "roll 7", "Ben discard 4 ?", "Anna discard 6 ?", "robber C3")
    for line in (None, *steps):
        assert line is None or playing.submit(line) == Saved()
        kinds |= assert_every_legal_move_is_reached(playing.game)
        for draft in [*offered(playing.game), *(step.draft for step in due(playing.game))]:
            assert_every_answer_leads_on(playing.game, draft, chance)
    rare = {e.Erect, e.Steal, e.Destroy, e.Knight, e.Plenty, e.Monopoly, e.RoadBuilding, e.Sail, e.LayLine}
    assert kinds >= rare | {e.Trade, e.Buy, e.Discard, e.Rob, e.Lay}
