"""Seeded random legal games, with the cards that the players really hold kept on the side.

The players always play a game with hands and routes on. Where one of them is off, the game that is returned
holds what a scribe would have entered of it.
"""

import random
from collections import Counter
from typing import NamedTuple

from catan_wonders import referee
from catan_wonders.board.places import corners_of, ends, hexes_at, spokes
from catan_wonders.board.tiles import CHIPS, PRODUCING, RESOURCES, Tile
from catan_wonders.model import entries as e
from catan_wonders.model.cards import PRICES, Cards
from catan_wonders.notation.writing import Line
from catan_wonders.rules import bank, crossing, development, erecting, pieces, steps, trade
from catan_wonders.timeline.game import Game
from catan_wonders.wonders import WONDERS
from tests.games import NAMES

ISLANDS = """
row wool4 grain10 wood3 sea gold5 ore9
row brick6 ore11 desert wool9 sea wood8 sea
row wood5 grain8 brick4 grain2 sea sea fog fog
row wool10 wood12 ore6 sea grain11 sea fog
row sea sea sea sea brick3 desert sea sea
row ore4 gold10 sea fog sea wool5 wood9
harbour A1.nw any
harbour A3.e wool
harbour B1.w ore
harbour B4.e any
harbour C4.se brick
harbour D1.sw grain
harbour D3.se any
harbour A6.ne wood
harbour E5.sw any
harbour F1.ne any
"""


class Truth(NamedTuple):
    """Counters by resource name."""

    hands: tuple[Counter, ...]
    pool: Counter
    bank: Counter
    deck: int  # development cards


def random_game(seed, players=4, hands=True, routes=True, entries=400, target=15, **more) -> Game:
    """A game of that many entries, or fewer if somebody wins. With `target=99` nobody does.

    `more` takes `board` (rows and harbours), `unseen` (the share of hidden cards that the scribe misses),
    `rare_moves` (the pirate onto the frame, the Oracle card by card, ships moved after another's roll),
    and any setting, such as `island_bonus=2` or `win="own-turn"`.
    """
    return RandomPlay(seed, players, hands, routes, target, **more).play(entries).game


def named(cards):
    return Counter({name: count for name, count in zip(RESOURCES, cards.seen, strict=True) if count})


def seen(counter):
    return Cards.of(counter.elements())


class _EnoughError(Exception):
    pass


class RandomPlay:
    """`truths[i]` is where the cards really are after `game.rows[i]`."""

    def __init__(self, seed, players=4, hands=True, routes=True, target=15, board=ISLANDS, unseen=0.6, **settings):
        self.random, self.unseen = random.Random(seed), unseen
        self.rare_moves = settings.pop("rare_moves", False)
        settings = {"island_bonus": 1, "target": target, **settings}

        def new_game(**tracked):
            lines = [f"set {name.replace('_', '-')} {_written(value)}" for name, value in (settings | tracked).items()]
            return Game.read(["catan-wonders 2", f"players {' '.join(NAMES[:players])}", *lines, *board.splitlines()])

        self.full = new_game(hands=True, routes=True)
        self.game = self.full if hands and routes else new_game(hands=hands, routes=routes)
        self.hands = [Counter() for _ in range(players)]
        self.pool = Counter()
        self.bank = Counter(dict.fromkeys(RESOURCES, 24 if self.state.has_big_box else 19))
        self.deck = list(Counter(development.full_deck(self.state)).elements())
        self.held = [[] for _ in range(players)]
        self.truths = []

    @property
    def state(self):
        return self.full.state

    def play(self, entries):
        self.limit = entries
        try:
            while self.state.to_place:
                self._place_first_pieces(self.state.current)
            while True:
                self._turn(referee.default_player(self.state, e.Roll(2)))
        except _EnoughError:
            return self

    # Entering moves

    def _legal(self, player, move):
        return not referee.check(self.state, e.Entry(player, move))

    def _first_legal(self, player, moves):
        moves = list(moves)
        self.random.shuffle(moves)
        return next((move for move in moves if self._legal(player, move)), None)

    def _enter(self, player, move, *transfers):
        """Each transfer is the true giver, taker and cards."""
        if self.state.finished:
            raise _EnoughError
        if self.game is not self.full:
            self._check_room()
            self.full.add(Line(e.Entry(player, move)))
        for giver, taker, cards in transfers:
            assert cards <= giver
            giver -= cards
            taker += cards
        if self.game is self.full:
            self._write(player, move)
        else:
            self._write_untracked(player, move)

    def _check_room(self):
        if len(self.game.rows) >= self.limit:
            raise _EnoughError

    def _write(self, player, move):
        self._check_room()
        self.game.add(Line(e.Entry(player, move)))
        self.truths.append(
            Truth(tuple(map(Counter, self.hands)), Counter(self.pool), Counter(self.bank), len(self.deck))
        )

    def _write_untracked(self, player, move):
        settings = self.game.state.settings
        if not settings.routes:
            bare = {e.Sail: e.Sail(), e.LayLine: e.LayLine()}
            move = e.Lay(move.piece) if isinstance(move, e.Lay) else bare.get(type(move), move)
        if settings.hands or not isinstance(move, e.Discard | e.Take | e.Rob | e.Trade | e.Buy):
            self._write(player, move)
        if steps.find(self.game.state, player, ("over",)):
            self._write(player, e.Over(self.state.last_seven.over))
        if self.game.state.longest != self.state.longest:
            self._write(player, e.Longest(self.state.longest))

    def _some(self, cards, count):
        return Counter(self.random.sample(sorted(cards.elements()), count))

    def _as_noted(self, cards):
        """Hidden cards as the scribe enters them: all seen, none, or some."""
        if self.random.random() >= self.unseen:
            return seen(cards)
        missed = self.random.choice([1, cards.total(), cards.total()])
        return Cards(seen(self._some(cards, cards.total() - missed)).seen, missed)

    def _income(self, player, hexes):
        terrains = (self.state.board.tile(hex).terrain for hex in hexes)
        return self.bank, self.hands[player], Counter(t for t in terrains if t in RESOURCES) & self.bank

    # The course of a game

    def _place_first_pieces(self, player):
        board = self.state.board
        sample = self.random.sample(board.corners, min(len(board.corners), 200))
        free = [corner for corner in sample if self._legal(player, e.Settle(corner))][:8]
        corner = max(
            free, key=lambda c: len(board.chips_at(c)) + self.random.choice([1, 3]) * len(board.harbours_at(c))
        )
        second = self.state.to_place.count(player) == 1
        self._enter(player, e.Settle(corner), self._income(player, hexes_at(corner) if second else ()))
        self._meet_steps()

    def _turn(self, player):
        if self.state.rolled and (self.state.is_large or self.random.random() < 0.2):
            self._enter(self.state.current, e.End())
        if self.random.random() < 0.2:
            self._play_card(player)
        self._roll(player)
        for _ in range(self.random.randint(1, 4)):
            self._build(player)
        if self.random.random() < 0.15:
            self._sail(player)
        self._play_card(player)
        if self.state.is_large:
            other = self.random.choice(self.state.players)
            self._build(other)
            self._play_card(other)
            if self.rare_moves:
                self._sail(other)

    def _roll(self, player):
        while True:
            dice = self.random.randint(1, 6), self.random.randint(1, 6)
            if (payments := self._production(sum(dice))) is not None:
                break
        self._enter(player, e.Roll(sum(dice), self.random.choice([dice, None])), *payments)
        self._meet_steps()

    def _production(self, number):
        """Worked out apart from the referee. None if unseen cards hide a shortage, which only the table can know."""
        state = self.state
        sites = {id: (standing.owner, standing.site) for id, standing in state.wonders.items()}
        claims = {name: Counter() for name in PRODUCING}
        for hex in state.board.hexes_by_chip.get(number, ()):
            for building in filter(None, map(state.buildings.get, corners_of(hex))):
                if hex != state.robber or sites.get("wall") == (building.owner, hex):
                    extra = (building.piece == "city") + (sites.get("gardens") == (building.owner, hex))
                    claims[state.board.tile(hex).terrain][building.owner] += 1 + extra
        payments = []
        for name, most in zip(RESOURCES, bank.stock(state).most, strict=True):
            left = self.bank[name]
            if claims[name].total() > left != most:
                return None
            if claims[name].total() <= left or len(claims[name]) == 1:
                payments += [
                    (self.bank, self.hands[p], +Counter({name: min(n, left)})) for p, n in claims[name].items()
                ]
        return payments

    def _meet_steps(self):
        while self.state.owed:
            step = self.random.choice(steps.due(self.state))
            getattr(self, f"_meet_{step.name}")(step)
        for name in ("line", "pirate", "rob"):
            while (offer := steps.find(self.state, None, (name,))) and self.random.random() < 0.85:
                if name == "rob" and not steps.victims(self.state, offer):
                    break
                getattr(self, f"_meet_{name}")(offer)
                self._meet_steps()

    def _meet_discard(self, step):
        seven, hand = self.state.last_seven, self.hands[step.player]
        taker = {"bank": self.bank, "others": self.pool, "owner": self.hands[seven.owner or 0]}[seven.to]
        cards = self._some(hand, hand.total() // 2)
        self._enter(step.player, e.Discard(self._as_noted(cards)), (hand, taker, cards))

    def _meet_take(self, step):
        source = self.pool if step.from_pool else self.bank
        cards = self._some(source, step.amount)
        noted = self._as_noted(cards) if step.from_pool else seen(cards)
        self._enter(step.player, e.Take(noted), (source, self.hands[step.player], cards))

    def _meet_road(self, step):
        edges = [edge for edge, _ in spokes(step.at) if self.state.board.has(edge)]
        kinds = ("ship",) if self.state.board.harbours_at(step.at) else ("road", "ship")
        moves = ([e.Lay(piece, edge) for edge in edges for piece in allowed] for allowed in (kinds, ("road",)))
        move = next(filter(None, (self._first_legal(step.player, some) for some in moves)))
        self._enter(step.player, move)
        self._explore(step.player, [move.edge])

    def _meet_robber(self, step):
        state = self.state
        settled = sorted({hex for corner in state.buildings for hex in hexes_at(corner)} & state.board.land)
        move = self._first_legal(step.player, map(e.MoveRobber, settled))
        if move is None or (len(state.board.seas) > 1 and self.random.random() < 0.3):
            self._meet_pirate(step)
        else:
            self._enter(step.player, move)

    def _meet_pirate(self, step):
        seas = [hex for hex in self.state.board.seas if hex != self.state.pirate]
        if self.rare_moves and self.state.pirate and self.random.random() < 0.3:
            seas = [None]
        self._enter(step.player, e.MovePirate(self.random.choice(seas)))

    def _meet_rob(self, step):
        victim, count = self.random.choice(sorted(steps.victims(self.state, step).items()))
        cards = self._some(self.hands[victim], 1 if self.rare_moves else count)
        noted = self._as_noted(cards)
        move = e.Rob(victim, noted if any(noted.seen) or noted.size < count else None)
        self._enter(step.player, move, (self.hands[victim], self.hands[step.player], cards))

    def _meet_line(self, step):
        edges = self.random.choice(crossing.crossings(self.state, step.player)).new
        self._enter(step.player, e.LayLine(edges))
        self._explore(step.player, edges)

    def _explore(self, player, edges):
        reached = {hex for edge in edges for corner in ends(edge) for hex in hexes_at(corner)}
        for hex in sorted(reached & self.state.board.fog):
            self._meet_takes()
            terrain = self.random.choice([*(name for name in RESOURCES if self.bank[name]), "gold", "sea", "desert"])
            tile = Tile(terrain, self.random.choice(CHIPS) if terrain in PRODUCING else None)
            found = Counter([terrain] if terrain in RESOURCES else [])
            self._enter(player, e.Reveal(hex, tile), (self.bank, self.hands[player], found))
        self._meet_takes()

    def _meet_takes(self):
        while step := steps.find(self.state, None, ("take",)):
            self._meet_take(step)

    # Building and trading

    def _build(self, player):
        item = self.random.choices(["city", "settlement", "wonder", "card", "link"], [4, 2, 5, 2, 0.5])[0]
        move = self._plan(player, item) or (item == "settlement" and self._plan(player, "link"))
        if not move:
            return
        price = named(PRICES[move.piece if isinstance(move, e.Lay) else item])
        if not self._afford(player, price):
            return
        if isinstance(move, e.Buy):
            self.held[player].append(self.deck.pop(self.random.randrange(len(self.deck))))
        self._enter(player, move, (self.hands[player], self.bank, price))
        if isinstance(move, e.Lay):
            self._explore(player, [move.edge])
        self._meet_steps()

    def _reach(self, player):
        corners = {corner for edge, link in self.state.links.items() if link.owner == player for corner in ends(edge)}
        return sorted(corners | {corner for corner, b in self.state.buildings.items() if b.owner == player})

    def _edges_near(self, player):
        return sorted({edge for c in self._reach(player) for edge, _ in spokes(c) if self.state.board.has(edge)})

    def _plan(self, player, item):
        """A move that is legal but for its price."""
        state = self.state
        if item == "card":
            moves = [e.Buy()] if self.deck else []
        elif item == "wonder":
            unbuilt = [wonder for id, wonder in WONDERS.items() if id not in state.wonders]
            sites = [(wonder, erecting.sites(state, player, wonder)) for wonder in unbuilt]
            moves = [e.Erect(wonder, self._site_among(own)) for wonder, own in sites if own]
            moves = [m for m in moves if m.wonder.lays_line or m.wonder.directs_discards] or moves  # rare sites first
        elif item == "link":
            kinds = [piece for piece in ("road", "ship") if pieces.left(state, player, piece)]
            moves = [e.Lay(piece, edge) for piece in kinds for edge in self._edges_near(player)]
        elif not pieces.left(state, player, item):
            moves = []
        elif item == "city":
            moves = [e.Upgrade(corner) for corner, b in state.buildings.items() if b[:2] == (player, "settlement")]
        else:
            moves = [e.Settle(corner) for corner in self._reach(player) if corner not in state.buildings]
        self.random.shuffle(moves)
        return next(
            (m for m in moves if all(f.code == "cards" for f in referee.check(state, e.Entry(player, m)))), None
        )

    def _site_among(self, sites):
        return self.state.robber if self.state.robber in sites else self.random.choice(sites)

    def _afford(self, player, price):
        """Trades for what is missing, with the bank if it can, else with a generous neighbour."""
        hand = self.hands[player]
        if hand.total() < price.total() - 2:
            return False
        while missing := price - hand:
            spare, wanted = hand - price, self._some(missing, 1)
            lots = [lot for lot in map(named, map(Cards, sorted(trade.lots(self.state, player)))) if lot <= spare]
            partners = [p for p in self.state.players if p != player and wanted <= self.hands[p]]
            if lots and wanted <= self.bank and (spare.total() > 2 * missing.total() or not partners):
                partner, source, gives, gets = None, self.bank, self.random.choice(lots), wanted
            elif spare and partners and player == self.state.current:
                partner = max(partners, key=lambda other: (missing & self.hands[other]).total())
                source, gives = self.hands[partner], self._some(spare, 1)
                gets = missing & source
            else:
                return False
            hidden = partner is not None and self.random.random() < 0.1
            move = e.Trade(partner, self._as_noted(gives) if hidden else seen(gives), seen(gets))
            self._enter(player, move, (hand, source, gives), (source, hand, gets))
        return True

    def _sail(self, player):
        ships = [edge for edge, link in self.state.links.items() if link == (player, "ship")]
        targets = self._edges_near(player)
        tries = [e.Sail((ship, self.random.choice(targets))) for ship in ships for _ in range(2)]
        if move := self._first_legal(player, tries):
            self._enter(player, move)
            self._explore(player, move.edges[1:])

    # Development cards

    def _play_card(self, player):
        held, turn = self.held[player], self.state.turn
        if "point" in held and self.random.random() < 0.3:
            self._enter(player, e.ShowPoint())
            held.remove("point")
        if player in turn.played or player in turn.bought:
            return
        if not self._attack(player) and (kinds := [kind for kind in held if kind != "point"]):
            kind = self.random.choice(kinds)
            if kind != "knight" or self.random.random() < 0.12:  # most knights are kept for a wonder
                held.remove(kind)
                getattr(self, f"_play_{kind}")(player)
        self._meet_steps()

    def _attack(self, player):
        state, knights = self.state, self.held[player].count("knight")
        rivals = [standing.wonder for standing in state.wonders.values() if standing.owner != player]
        if knights >= 3:
            moves = [e.Steal(wonder, site) for wonder in rivals for site in erecting.sites(state, player, wonder)]
        else:
            moves = [e.Destroy(wonder) for wonder in rivals if knights == 2 and self.random.random() < 0.1]
        if not moves:
            return False
        for _ in range(min(knights, 3)):
            self.held[player].remove("knight")
            self.deck.append("knight")
        self._enter(player, self.random.choice(moves))
        return True

    def _play_knight(self, player):
        self._enter(player, e.Knight())

    def _play_roads(self, player):
        self._enter(player, e.RoadBuilding())
        while player in self.state.turn.free_links and (move := self._plan(player, "link")):
            self._enter(player, move)
            self._explore(player, [move.edge])

    def _play_plenty(self, player):
        cards = self._some(self.bank, min(2, self.bank.total()))
        self._enter(player, e.Plenty(seen(cards)), (self.bank, self.hands[player], cards))

    def _play_monopoly(self, player):
        kind = self.random.randrange(len(RESOURCES))
        name, known = RESOURCES[kind], self.state.hands
        amounts = {other: self.hands[other][name] for other in self.state.players if other != player}
        said = tuple((p, n) for p, n in amounts.items() if known[p].least[kind] != known[p].most[kind])
        given = [(self.hands[p], self.hands[player], +Counter({name: n})) for p, n in amounts.items()]
        self._enter(player, e.Monopoly(kind, said), *given)


def _written(value):
    return ("on" if value else "off") if isinstance(value, bool) else value
