"""Who traded with whom and who robbed whom, as tables for the terminal and the web page alike."""

from typing import NamedTuple

from catan_wonders.insight.statistics import Statistics
from catan_wonders.text import statistics as say


class Table(NamedTuple):
    title: str
    columns: list[int | str]  # a player, or a word
    rows: list[list[int | None]]  # one for each player; None in the player's own column

    @property
    def most(self) -> int:
        return max(count or 0 for row in self.rows for count in row)


def exchange_tables(stats: Statistics) -> list[Table]:
    """Those in which something happened."""
    players = stats.state.players
    trades = Table(say.TRADED_WITH(), [*players, say.BANK()], [])
    robberies = Table(say.ROBBED_WHOM(), [*players], [])
    losses = Table(say.LOST_CARDS_TO(), [say.ORACLE(), say.MONOPOLY()], [])
    for player, own in enumerate(stats.exchanges):
        trades.rows.append([*(None if other == player else own.trades[other] for other in players), own.bank_trades])
        robberies.rows.append([None if other == player else own.robberies[other] for other in players])
        losses.rows.append([own.lost_to_oracle, own.lost_to_monopoly])
    return [_without_empty_words(table) for table in (trades, robberies, losses) if table.most]


def _without_empty_words(table: Table) -> Table:
    """A column of zeros would claim that nothing happened, where perhaps nothing was entered."""
    kept = [x for x, column in enumerate(table.columns) if isinstance(column, int) or any(r[x] for r in table.rows)]
    return Table(table.title, [table.columns[x] for x in kept], [[row[x] for x in kept] for row in table.rows])
