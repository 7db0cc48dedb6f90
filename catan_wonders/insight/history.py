"""A group's results over time, from its game files alone. One game at a time is in memory."""

from collections import Counter, defaultdict
from collections.abc import Callable, Sequence
from datetime import UTC, datetime
from functools import lru_cache
from pathlib import Path
from statistics import fmean
from typing import NamedTuple

from catan_wonders.insight.records import Record, records
from catan_wonders.insight.results import PlayerResult, Result, result
from catan_wonders.kit.errors import Problem
from catan_wonders.kit.files import signature
from catan_wonders.kit.lines import decode, fold, read_bytes
from catan_wonders.kit.names import COLOURS
from catan_wonders.timeline.replay import Replay
from catan_wonders.wonders import WONDERS

Progress = Callable[[int, int], None]
"""Is told how many files have been read, and how many there are."""


class Played(NamedTuple):
    file: Path
    result: Result


class Skipped(NamedTuple):
    file: Path
    line: int | None
    message: str  # in the language of whoever asked for the history


class Share(NamedTuple):
    games: int
    wins: int
    by_chance: float  # the wins to expect if every player of a game had the same chance


class Player(NamedTuple):
    name: str
    colour: str  # the one most often played, unless somebody who played more games has it
    share: Share
    mean_points: float
    rolled: int  # cards, in all games
    expected: float

    @property
    def luck(self) -> float:
        return self.rolled - self.expected

    @property
    def luck_a_game(self) -> float:
        return self.luck / self.share.games


class History(NamedTuple):
    """All but `games` and `skipped` counts finished games only."""

    games: list[Played]  # oldest first
    players: list[Player]  # most wins first
    seats: list[Share]
    wonders: dict[str, Share]  # how often each stood at the end, and how often its owner won
    records: list[Record]
    skipped: list[Skipped]

    @property
    def finished(self) -> list[Played]:
        return [game for game in self.games if game.result.finished]


def history(files: Sequence[Path], progress: Progress | None = None) -> History:
    """`store.game_files.game_files` finds the files. One that cannot be used is skipped."""
    games, skipped = [], []
    for count, file in enumerate(files, 1):
        try:
            games.append(Played(file, _result_of(file, signature(file))))
        except Problem as problem:
            skipped.append(Skipped(file, problem.line, problem.message))
        if progress:
            progress(count, len(files))
    games = _with_one_spelling(sorted(games, key=_age))
    finished = [game.result for game in games if game.result.finished]
    seats = max((len(game.players) for game in finished), default=0)
    everyone = [(game, player) for game in finished for player in game.players]
    return History(
        games=games,
        players=_players(everyone),
        seats=[_share([(g, g.players[seat]) for g in finished if seat < len(g.players)]) for seat in range(seats)],
        wonders={id: _share([(game, player) for game, player in everyone if id in player.wonders]) for id in WONDERS},
        records=records(finished),
        skipped=skipped,
    )


@lru_cache(maxsize=10_000)
def _result_of(file: Path, _signature: object) -> Result:
    """Replaying hundreds of games takes many seconds, so a file is read again only when it has changed."""
    replay = Replay(decode(read_bytes(file)))
    return result(replay.state, replay)


def wins_over_time(history: History, names: Sequence[str]) -> list[tuple[int, ...]]:
    """Those players' wins, before the first finished game and after each."""
    wins: Counter[str] = Counter()
    moments = [(0,) * len(names)]
    for game in history.finished:
        if game.result.winner:
            wins[game.result.winner.name] += 1
        moments.append(tuple(wins[name] for name in names))
    return moments


def _age(game: Played) -> tuple[datetime, Path]:
    return start_in_utc(game.result.began, file_time(game.file)), game.file


def file_time(file: Path) -> datetime:
    """When it was last written; now, if that cannot be told."""
    try:
        return datetime.fromtimestamp(file.stat().st_mtime, UTC)
    except (OSError, OverflowError, ValueError):
        return datetime.now(UTC)


def start_in_utc(began: datetime | None, written: datetime) -> datetime:
    """A game's start, else its file's time. A time without a zone is in this computer's."""
    try:
        return (began or written).astimezone(UTC)
    except (OSError, OverflowError, ValueError):  # a year at the edge of the calendar
        return written.astimezone(UTC)


def _with_one_spelling(games: list[Played]) -> list[Played]:
    """`Jürgen`, `jürgen` and `JUERGEN` are one player, as they are within a game."""
    spellings: dict[str, Counter[str]] = defaultdict(Counter)
    for game in games:
        for player in game.result.players:
            spellings[fold(player.name)][player.name] += 1
    chosen = {key: _best_spelling(counts) for key, counts in spellings.items()}

    def respelled(game: Result) -> Result:
        return game._replace(players=tuple(p._replace(name=chosen[fold(p.name)]) for p in game.players))

    return [Played(game.file, respelled(game.result)) for game in games]


def _best_spelling(counts: Counter[str]) -> str:
    """One with capital and small letters, then the most frequent, then the earliest."""
    return max(counts, key=lambda name: (not name.islower() and not name.isupper(), counts[name]))


def _share(seated: list[tuple[Result, PlayerResult]]) -> Share:
    wins = [player for _, player in seated if player.won]
    return Share(len(seated), len(wins), sum(1 / len(game.players) for game, _ in seated if game.winner))


def _players(everyone: list[tuple[Result, PlayerResult]]) -> list[Player]:
    by_name = defaultdict(list)
    for game, player in everyone:
        by_name[player.name].append((game, player))
    players: list[Player] = []
    for name, seated in sorted(by_name.items(), key=lambda item: -len(item[1])):
        own = [player for _, player in seated]
        players.append(
            Player(
                name=name,
                colour=_colour(own, taken={player.colour for player in players}),
                share=_share(seated),
                mean_points=fmean(player.points for player in own),
                rolled=sum(player.rolled for player in own),
                expected=sum(player.expected for player in own),
            )
        )
    return sorted(players, key=lambda p: (-p.share.wins, -p.share.wins / p.share.games, -p.mean_points, fold(p.name)))


def _colour(games: list[PlayerResult], taken: set[str]) -> str:
    played = [colour for colour, _ in Counter(player.colour for player in games).most_common()]
    return next((colour for colour in (*played, *COLOURS) if colour not in taken), played[0])
