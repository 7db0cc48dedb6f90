"""What `stats --json` prints. docs/stats.schema.json is made from these models."""

from typing import Literal

from pydantic import BaseModel, Field

from catan_wonders.board.tiles import RESOURCES
from catan_wonders.insight import ownership, statistics
from catan_wonders.model.state import State
from catan_wonders.report.json_fields import Rounded, where, who


class Number(BaseModel):
    number: int
    rolled: int
    expected: Rounded


class Dice(BaseModel):
    numbers: list[Number]
    p_value: float | None = Field(description="Of Pearson's chi-squared test; null below 36 rolls.")


class Cards(BaseModel):
    received: int = Field(description="From rolls, cards of choice included.")
    expected: Rounded
    luck: Rounded = Field(description="received + unpaid - expected")
    resources: dict[str, int]
    choices: int
    blocked: int = Field(description="Kept back by the robber on a hex.")
    unpaid: int = Field(description="Kept back by a bank that ran short.")
    robbed: int | None = Field(description="Null if hands were never counted.")
    discarded: int | None = Field(description="Null if hands were never counted.")
    lost_to_oracle: int = Field(description="While hands are off, the cards that were due.")
    lost_to_monopoly: int | None = Field(description="Null if hands were never counted and no amount was entered.")


class Trades(BaseModel):
    """With one other player."""

    trades: int
    cards_given: int
    cards_received: int


class Minutes(BaseModel):
    turns: int
    mean: Rounded
    median: Rounded
    longest: Rounded


class Player(BaseModel):
    points: int
    points_by_turn: list[int] = Field(description="Before the first roll, then after each turn.")
    cards: Cards
    traded_with: dict[str, Trades] = Field(description="Every other player. While hands are off, as far as entered.")
    bank_trades: int = Field(description="One for each card taken.")
    robberies: dict[str, int] = Field(description="How often this player robbed each other one, by robber or pirate.")
    minutes: Minutes | None = Field(description="Null if none of the player's turns is timed.")


class Ownership(BaseModel):
    """One owner's time with one wonder. Turn 0 is all before the first roll."""

    wonder: str
    owner: str
    site: str
    began: Literal["built", "stolen", "placed"]
    first_turn: int
    began_before_roll: bool = Field(description="The dice had passed: the story tells it in turn first_turn + 1.")
    taken_from: str | None
    ended: Literal["stolen", "destroyed", "removed"] | None
    last_turn: int | None
    ended_before_roll: bool = Field(description="The dice had passed: the story tells it in turn last_turn + 1.")
    ended_by: str | None
    cards: int
    sevens: int
    trades: int = Field(description="Bank trades that needed the wonder. Each lot of an entry is one.")
    ships: int
    rolls_asleep: int


class TimedTurn(BaseModel):
    turn: int
    player: str
    minutes: Rounded


class Time(BaseModel):
    began: str | None
    minutes: Rounded = Field(description="The sum of the timed turns.")
    pauses: int
    turns: list[TimedTurn]


class Statistics(BaseModel):
    """A game of catan-wonders in figures."""

    turns: int = Field(description="One for each roll.")
    winner: str | None
    finished: bool = Field(description="True after a win or `finish`.")
    forced_entries: int
    dice: Dice
    players: dict[str, Player]
    wonders: list[Ownership] = Field(description="In the order in which they began.")
    time: Time
    bgstats: str | None = Field(description="With --bgstats, the link; else null.")


def statistics_model(stats: statistics.Statistics, bgstats: str | None = None) -> Statistics:
    state, dice, pace = stats.state, stats.dice, stats.pace
    numbers = [Number(number=n, rolled=k, expected=dice.expected(n)) for n, k in dice.rolled.items()]
    turns = [TimedTurn(turn=n, player=state.seats[p].name, minutes=time) for n, p, time in pace.turns]
    began = pace.began.isoformat() if pace.began else None
    return Statistics(
        turns=stats.turns,
        winner=who(state, state.winner),
        finished=state.finished,
        forced_entries=stats.forced,
        dice=Dice(numbers=numbers, p_value=dice.p_value),
        players={seat.name: _player(stats, player) for player, seat in enumerate(state.seats)},
        wonders=[_ownership(state, held) for held in stats.ownerships],
        time=Time(began=began, minutes=pace.minutes, pauses=pace.pauses, turns=turns),
        bgstats=bgstats,
    )


def _player(stats: statistics.Statistics, player: int) -> Player:
    income, own, time = stats.incomes[player], stats.exchanges[player], stats.pace.of(player)
    others = {other: seat.name for other, seat in enumerate(stats.state.seats) if other != player}
    knows_monopolies = stats.counted_cards or any(theirs.lost_to_monopoly for theirs in stats.exchanges)
    cards = Cards(
        received=income.received,
        expected=income.expected,
        luck=income.luck,
        resources=dict(zip(RESOURCES, income.resources, strict=True)),
        choices=income.choices,
        blocked=income.blocked,
        unpaid=income.unpaid,
        robbed=own.robbed if stats.counted_cards else None,
        discarded=own.discarded if stats.counted_cards else None,
        lost_to_oracle=own.lost_to_oracle,
        lost_to_monopoly=own.lost_to_monopoly if knows_monopolies else None,
    )
    traded_with = {
        name: Trades(
            trades=own.trades[other],
            cards_given=own.cards_given[other],
            cards_received=stats.exchanges[other].cards_given[player],
        )
        for other, name in others.items()
    }
    return Player(
        points=stats.points[-1][player],
        points_by_turn=[points[player] for points in stats.points],
        cards=cards,
        traded_with=traded_with,
        bank_trades=own.bank_trades,
        robberies={name: own.robberies[other] for other, name in others.items()},
        minutes=time and Minutes(**time._asdict()),
    )


def _ownership(state: State, held: ownership.Ownership) -> Ownership:
    wonder, owner, site = held.standing
    names = {
        "wonder": wonder.id,
        "owner": who(state, owner),
        "site": where(state, site),
        "taken_from": who(state, held.taken_from),
        "ended_by": who(state, held.ended_by),
    }
    return Ownership.model_validate(vars(held) | names)
