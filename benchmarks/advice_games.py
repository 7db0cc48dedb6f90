"""Does the advice win games? Four simple seeded players differ only in how they choose what to spend their cards on.

python benchmarks/advice_games.py [--games 1000] [--first-seed 100000] [--rivals random|dearest]
"""

import argparse
import math
import random
import sys
import time
from collections import Counter
from pathlib import Path

sys.path.insert(0, str(Path(__file__).parents[1]))

from catan_wonders import referee
from catan_wonders.board.places import hexes_at
from catan_wonders.board.tiles import RESOURCES, pips
from catan_wonders.insight import corners, hypothetical
from catan_wonders.insight.advisor import advice
from catan_wonders.insight.moves import best_moves
from catan_wonders.maps.catalogue import load_map
from catan_wonders.maps.dealing import fair_board
from catan_wonders.model import entries as e
from catan_wonders.model.cards import KINDS, PRICES, Cards, only
from catan_wonders.notation.header import Header, write_header
from catan_wonders.rules import bank, development, erecting, pieces, score, steps, trade
from catan_wonders.timeline.game import Game
from catan_wonders.wonders import WONDERS
from tests.random_games import random_game

SCENARIOS = ("new-shores", "four-islands", "through-the-desert")
MOST_TURNS = 600
_KNIGHTS = {e.Steal: erecting.KNIGHTS_TO_STEAL, e.Destroy: erecting.KNIGHTS_TO_DESTROY}
_PIECES = {e.Erect: "wonder", e.Upgrade: "city", e.Settle: "settlement", e.Buy: "card"}


class Evening:
    """Hands are on, and every card is seen. Routes are off, so a settlement pays for the roads that lead to it."""

    def __init__(self, scenario, seed, choosers):
        self.state = Game.read(["catan-wonders 2", "players A B C D", f"board {scenario}", "set hands on"]).state
        self.random, self.choosers = random.Random(seed), choosers
        self.deck = list(Counter(development.full_deck(self.state)).elements())
        self.held = [[] for _ in choosers]

    def play(self):
        """Returns the winner, if there is one."""
        while self.state.to_place:
            player = self.state.current
            self.enter(player, e.Settle(self.random.choice(corners.first_corners(self.state, player)[:5])))
        for turn in range(MOST_TURNS):
            player = turn % len(self.choosers)
            self.enter(player, e.Roll(self.random.randint(1, 6) + self.random.randint(1, 6)))
            while not self.state.finished and (open_moves := self.affordable(player)):
                move = self.choosers[player](self, player, open_moves)
                if move is None:
                    break
                self.make(player, move, open_moves[move])
            self.play_a_card(player)
            if self.state.finished:
                break
        return self.state.winner

    def enter(self, player, move):
        if self.state.finished:
            return
        entry = e.Entry(player, move)
        assert not (faults := referee.check(self.state, entry)), (entry, faults)
        self.state, _ = referee.apply(self.state, entry)
        while self.state.owed and not self.state.finished:
            step = steps.due(self.state)[0]
            self.enter(step.player, self.answer(step))

    # What all four do alike.

    def answer(self, step):
        state, hand = self.state, self.state.hands[step.player]
        if step.name == "discard":
            return e.Discard(self.some(hand.least, step.amount))
        if step.name == "take":
            return e.Take(self.some(state.pool.least if step.from_pool else bank.stock(state).least, step.amount))
        if step.name == "rob":
            victim, count = self.random.choice(sorted(steps.victims(state, step).items()))
            return e.Rob(victim, self.some(state.hands[victim].least, count))
        hexes = sorted(state.board.land, key=lambda hex: (-self.harm(step.player, hex), self.random.random()))
        moves = [*map(e.MoveRobber, hexes), *map(e.MovePirate, state.board.seas)]
        return next(move for move in moves if not referee.check(state, e.Entry(step.player, move)))

    def harm(self, player, hex):
        owners = [building.owner for corner, building in self.state.buildings.items() if hex in hexes_at(corner)]
        return 0 if player in owners else len(owners) * pips(self.state.board.tile(hex).chip or 2)

    def some(self, counts, count):
        return Cards.of(self.random.sample(RESOURCES, counts=counts, k=count) if count else ())

    def play_a_card(self, player):
        """Points are shown at once. A knight is played against the robber, or if it is more than a theft takes."""
        state, held = self.state, self.held[player]
        while "point" in held:
            held.remove("point")
            self.enter(player, e.ShowPoint())
        ready = [] if player in state.turn.played else held[: development.ready(self.state, player)]
        is_robbed = any(b.owner == player and state.robber in hexes_at(c) for c, b in state.buildings.items())
        if "knight" in ready and (is_robbed or held.count("knight") > erecting.KNIGHTS_TO_STEAL):
            held.remove("knight")
            self.enter(player, e.Knight())
        elif kind := next((kind for kind in ready if kind != "knight"), None):
            held.remove(kind)
            stock = bank.stock(state).least
            plenty, monopoly = e.Plenty(self.some(stock, min(2, sum(stock)))), e.Monopoly(self.random.choice(KINDS))
            self.enter(player, {"plenty": plenty, "monopoly": monopoly, "roads": e.RoadBuilding()}[kind])

    def trades_for(self, player, price):
        """With the bank. None if they do not raise the price."""
        hand, stock = self.state.hands[player].least, bank.stock(self.state).least
        spare, rates, trades = [have - need for have, need in zip(hand, price, strict=True)], None, []
        for wanted in KINDS:
            if -spare[wanted] > stock[wanted]:
                return None
            while spare[wanted] < 0:
                rates = rates or trade.rates(self.state, player)
                given = max(KINDS, key=lambda kind: spare[kind] - rates[kind])
                if spare[given] < rates[given]:
                    return None
                spare[given] -= rates[given]
                spare[wanted] += 1
                trades.append(e.Trade(None, Cards(only(given, rates[given])), Cards(only(wanted))))
        return trades

    def affordable(self, player):
        """Every legal move that the player can pay for, each with the trades and roads that come first."""
        state, found = self.state, {}

        def offer(piece, moves, links=0):
            price = [own + links * road for own, road in zip(PRICES[piece].seen, PRICES["road"].seen, strict=True)]
            if (trades := self.trades_for(player, price)) is not None:
                found.update(dict.fromkeys(moves(), (*trades, *[e.Lay("road")] * links)))

        if pieces.left(state, player, "city"):
            offer("city", lambda: map(e.Upgrade, hypothetical.settlements(state, player)))
        if pieces.left(state, player, "settlement") and state.hands[player].size >= PRICES["settlement"].size:
            for corner, links in corners.within_reach(state, player).items():
                offer("settlement", lambda corner=corner: [e.Settle(corner)], links)
        free = [wonder for id, wonder in WONDERS.items() if id not in state.wonders]
        offer("wonder", lambda: [e.Erect(one, site) for one in free for site in erecting.sites(state, player, one)])
        offer("card", lambda: [e.Buy()] if self.deck else [])
        knights = (
            0 if player in state.turn.played else self.held[player][: development.ready(state, player)].count("knight")
        )
        for wonder, owner, _ in state.wonders.values() if knights >= erecting.KNIGHTS_TO_DESTROY else ():
            if owner != player:
                attacks = [
                    e.Destroy(wonder),
                    *(e.Steal(wonder, site) for site in erecting.sites(state, player, wonder)),
                ]
                found.update({move: () for move in attacks if _KNIGHTS[type(move)] <= knights})
        return found

    def make(self, player, move, before):
        for first in before:
            self.enter(player, first)
        if isinstance(move, e.Buy):
            self.held[player].append(self.deck.pop(self.random.randrange(len(self.deck))))
        for _ in range(_KNIGHTS.get(type(move), 0)):
            self.held[player].remove("knight")
            self.deck.append("knight")
        self.enter(player, move)


# The one thing in which they differ.


def as_advised(evening, player, open_moves):
    """The first of the three tips that it can pay for. If there is none, it keeps its cards."""
    return next((move for move in map(_entry_of, best_moves(evening.state, player)) if move in open_moves), None)


def _entry_of(tip):
    if tip.kind in ("wonder", "steal"):
        return (e.Erect if tip.kind == "wonder" else e.Steal)(tip.wonder, tip.place)
    if tip.kind in ("city", "settlement"):
        return (e.Upgrade if tip.kind == "city" else e.Settle)(tip.place)
    return e.Buy() if tip.kind == "buy" else e.Destroy(tip.wonder)


def at_random(evening, player, open_moves):
    return evening.random.choice(list(open_moves))


def dearest(evening, player, open_moves):
    def price(move):
        return PRICES[_PIECES[type(move)]].size + PRICES["road"].size * open_moves[move].count(e.Lay("road"))

    peaceful = [move for move in open_moves if type(move) in _PIECES]
    return max(peaceful, key=lambda move: (price(move), evening.random.random()), default=None)


def wins(games, first_seed, rivals):
    """The advised player's, and the games that nobody won. Each of three scenarios gets each of the four seats."""
    won = undecided = 0
    for number in range(games):
        seat = number % 4
        choosers = [as_advised if player == seat else rivals for player in range(4)]
        winner = Evening(SCENARIOS[number % len(SCENARIOS)], first_seed + number, choosers).play()
        won, undecided = won + (winner == seat), undecided + (winner is None)
    return won, undecided


def wilson(won, games, z=1.96):
    middle, spread = won + z * z / 2, z * math.sqrt(won * (games - won) / games + z * z / 4)
    return (middle - spread) / (games + z * z), (middle + spread) / (games + z * z)


def slowest_advice():
    """CPU seconds for the moves and the wonders' figures, in every tenth position of a game on 63 hexes."""
    board = fair_board(load_map("seafarers-large-wide")[0].board, 1)
    rows = [line for line in write_header(Header(board)).splitlines() if line.startswith(("row", "harbour"))]
    times = []
    for row in random_game(2, 6, board="\n".join(rows), entries=1200).rows[::10]:
        start = time.process_time()
        best_moves(row.state, row.state.current)
        advice(row.state, row.state.current, WONDERS.values())
        times.append(time.process_time() - start)
    return max(times), max(score.totals(row.state))


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--games", type=int, default=1000)
    parser.add_argument("--first-seed", type=int, default=100_000, help="the advisor was tuned on seeds below 1,000")
    parser.add_argument("--rivals", choices=("random", "dearest"), action="append")
    options = parser.parse_args()
    for name in options.rivals or ("random", "dearest"):
        won, undecided = wins(options.games, options.first_seed, {"random": at_random, "dearest": dearest}[name])
        low, high = wilson(won, options.games)
        print(
            f"against {name}: {won} of {options.games} won, 95% interval {low:.1%} to {high:.1%}; {undecided} undecided"
        )
    seconds, points = slowest_advice()
    print(f"slowest advice: {seconds:.3f} s of CPU, in a game up to {points} points")


if __name__ == "__main__":
    main()
