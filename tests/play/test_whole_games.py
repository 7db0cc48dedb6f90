"""Whole games through `actions`, `ask` and `submit` alone, held against the referee."""

import random
from collections import Counter
from itertools import combinations, combinations_with_replacement, product

import pytest

from catan_wonders import referee
from catan_wonders.board.tiles import RESOURCES, Tile
from catan_wonders.model import entries as e
from catan_wonders.model.cards import KINDS, Cards
from catan_wonders.play import Draft, Question, Reader, Ready, Saved, actions, ask, due, roller
from catan_wonders.play.questions import SWITCH
from catan_wonders.rules import crossing, steps
from catan_wonders.store import saved_games
from catan_wonders.wonders import WONDERS
from tests.games import new_table
from tests.random_games import ISLANDS

ALL = Reader(sees_all=True)
GAMES = [(1, 4, "on", "on"), (2, 3, "on", "off"), (3, 4, "off", "on"), (4, 4, "off", "off"), (5, 5, "on", "on")]
WANTED = {"wonder": 30, "city": 30, "settlement": 30, "steal": 4, "destroy": 2, "buy": 3, "trade": 4, "ship": 3}
RARE = ("point", "longest", "end")


def to_the_end(game, draft, chance):
    """Answers at random. Each draft goes through JSON, as it would to a phone and back."""
    for _ in range(60):
        question = ask(game, Draft.from_json(draft.to_json()), ALL)
        if isinstance(question, Ready):
            return question
        assert question.answers and not question.warning, question.text
        closing = [answer for answer in question.answers if not answer.good and answer.id != SWITCH]
        draft = question.answered(chance.choice(closing if closing and chance.random() < 0.8 else question.answers))
    raise AssertionError(f"{draft} never ends")


def assert_legal(state, ready):
    assert ready.entries or ready.draft.action == "dice", ready
    for entry in ready.entries:
        assert not entry.forced and not referee.check(state, entry), ready
        state, _ = referee.apply(state, entry)


def assert_every_answer_leads_on(game, draft, chance):
    """Follows one random path, and at each question tries every answer to its end."""
    while isinstance(question := ask(game, draft, ALL), Question):
        for answer in question.answers:
            assert_legal(game.state, to_the_end(game, question.answered(answer), chance))
        draft = question.answered(chance.choice(question.answers))
    assert_legal(game.state, question)


def offered(game):
    return [offer.draft for player in game.state.players for offer in actions(game, player, ALL)]


def next_draft(game, chance):
    steps = due(game)
    if steps and (steps[0].is_owed or game.state.to_place or chance.random() < 0.9):
        return chance.choice(steps).draft
    drafts = [draft for draft in offered(game) if draft.action != "roll"]
    weights = [0.02 if draft.action in RARE else WANTED.get(draft.action, 1) for draft in drafts]
    counted = game.state.settings.hands  # without prices, everything is always possible
    return chance.choices([Draft("roll", roller(game)), *drafts], [3 if counted else 300, *weights])[0]


def play_on(live, chance, each_time):
    for turn in range(3000):
        if live.game.state.finished:
            return
        draft = next_draft(live.game, chance)
        each_time(turn, draft)
        assert isinstance(live.submit(to_the_end(live.game, draft, chance).draft, live.version, ALL), Saved)
    raise AssertionError("nobody won")


@pytest.mark.parametrize(("seed", "players", "hands", "routes"), GAMES)
def test_every_offered_answer_leads_to_a_legal_entry_and_somebody_wins(live, seed, players, hands, routes):
    chance = random.Random(seed)
    game = live(new_table(players=players, board=ISLANDS, hands=hands, routes=routes, target=12))
    tried = Counter()

    def check(turn, draft):
        for other in offered(game.game) if turn % 40 == 0 else [draft]:
            if tried[other.action] < 6 or turn % 40 == 0:
                assert_every_answer_leads_on(game.game, other, chance)
                tried[other.action] += 1

    play_on(game, chance, check)
    assert game.game.state.winner is not None and tried.keys() >= {"roll", "city", "wonder", "knight", "robber"}
    assert not any(row.line.entry.forced for row in game.game.rows)
    assert saved_games.read(game.file.path).text() == game.game.text()


def hands_of(sizes, names=RESOURCES):
    return [Cards.of(cards) for size in sizes for cards in combinations_with_replacement(names, size)]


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
        yield from (e.Discard(cards) for cards in hands_of([4], (*RESOURCES, "?")))
        step = steps.find(state, player, ("take",))
        yield from (e.Take(cards) for cards in hands_of([step.amount] if step and step.amount < 4 else []))
        yield from (e.Rob(other, cards) for other in others for cards in (None, *hands_of([1])))
        yield from (e.Trade(None, *cards) for cards in product(hands_of([2, 3, 4]), hands_of([1, 2])))
        yield from (e.Trade(other, *cards) for other in others for cards in product(hands_of([1]), hands_of([1, 2])))
        for kind in KINDS:
            spans = {p: range(state.hands[p].least[kind], state.hands[p].most[kind] + 1) for p in others}
            unsure = [p for p in state.round_from(player)[1:] if len(spans[p]) > 1]
            yield from (e.Monopoly(kind, tuple(zip(unsure, ns, strict=True))) for ns in product(*map(spans.get, unsure)))


def reachable(game, draft):
    """Every entry that the offered answers lead to, with cards named in one order and within `every_move`'s limits."""
    question = ask(game, draft, ALL)
    if isinstance(question, Ready):
        yield from question.entries
        return
    named = draft.given(question.key)
    for answer in question.answers:
        if answer.id == SWITCH and (draft.given("piece") or draft.given("figure")):
            continue
        if question.key == "over" and answer.player is not None and (len(named) == 2 or [answer.id] <= named[-1:]):
            continue
        if question.kind == "cards" and answer.good:
            is_too_many = len(named) >= (2 if question.key == "gets" else 4)
            if is_too_many or [answer.id] < named[-1:] or (answer.id == "?" and draft.action == "trade"):
                continue
        if question.key == "gives" and answer.player is not None and len(named) > 1:
            continue
        yield from reachable(game, question.answered(answer))


@pytest.mark.parametrize(("seed", "players", "hands", "routes"), GAMES)
def test_every_legal_move_can_be_reached(live, seed, players, hands, routes):
    chance = random.Random(seed)
    game = live(new_table(players=players, board=ISLANDS, hands=hands, routes=routes, target=12))
    seen, kinds = Counter(), set()

    def check(turn, draft):
        seen[draft.action] += 1
        if seen[draft.action] not in (1, 4):
            return
        state = game.game.state
        drafts = [*offered(game.game), *(step.draft for step in due(game.game))]
        reached = {entry for draft in drafts for entry in reachable(game.game, draft)}
        for player in state.players:
            for move in every_move(state, player):
                if not referee.check(state, e.Entry(player, move)):
                    assert e.Entry(player, move) in reached, game.game.text()
                    kinds.add(type(move))

    play_on(game, chance, check)
    assert kinds >= {e.Roll, e.Settle, e.Upgrade, e.Erect, e.Knight, e.MoveRobber, e.MovePirate}
    assert hands == "off" or kinds >= {e.Trade, e.Buy, e.Discard, e.Rob}
