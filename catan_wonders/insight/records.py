"""The best and the worst of a group's finished games."""

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import Literal, NamedTuple, get_args

from catan_wonders.insight.results import Result

Kind = Literal["points", "lead", "streak", "wonders", "fastest", "longest", "luckiest", "unluckiest"]
_LOWEST_IS_BEST = ("fastest", "unluckiest")


class Record(NamedTuple):
    kind: Kind
    value: float
    player: str | None  # None: it is the whole table's
    game: int  # which of the finished games, from 0


def records(finished: Sequence[Result]) -> list[Record]:
    """A record stays with whoever set it first. One that nobody has set is left out."""
    best: dict[Kind, Record] = {}
    for attempt in _attempts(finished):
        held = best.setdefault(attempt.kind, attempt)
        is_better = attempt.value < held.value if attempt.kind in _LOWEST_IS_BEST else attempt.value > held.value
        if is_better:
            best[attempt.kind] = attempt
    return [best[kind] for kind in get_args(Kind) if kind in best]


def _attempts(finished: Sequence[Result]) -> Iterator[Record]:
    streaks: Counter[str] = Counter()
    for index, game in enumerate(finished):
        for player in game.ranking:
            yield Record("points", player.points, player.name, index)
            if player.wonders:
                yield Record("wonders", len(player.wonders), player.name, index)
            if round(player.luck, 1):
                yield Record("luckiest" if player.luck > 0 else "unluckiest", player.luck, player.name, index)
            streaks[player.name] = streaks[player.name] + 1 if player.won else 0
            if streaks[player.name] > 1:
                yield Record("streak", streaks[player.name], player.name, index)
        first, second, *_ = game.ranking
        if first.won and first.points > second.points:
            yield Record("lead", first.points - second.points, first.name, index)
        if game.played_out:
            yield Record("fastest", game.turns, first.name, index)
        if game.minutes:
            yield Record("longest", game.minutes, None, index)
