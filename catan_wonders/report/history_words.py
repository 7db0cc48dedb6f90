"""The history in words, for the terminal and the web page alike."""

from typing import NamedTuple

from catan_wonders.insight.history import History, Share
from catan_wonders.insight.records import Record
from catan_wonders.insight.results import Result
from catan_wonders.kit.words import listed
from catan_wonders.text import history as say
from catan_wonders.text import terms
from catan_wonders.text.rulebook import WONDERS
from catan_wonders.text.statistics import DATE, TURNS, duration, number

LATEST = 10  # games that are shown at once
_MOST_NAMES = 3


class WordedRecord(NamedTuple):
    title: str
    value: str
    player: str | None
    date: str


def headline(history: History) -> str:
    if not history.players:
        return say.NONE_FINISHED() if history.games else say.NO_GAMES()
    most = history.players[0].share.wins
    if not most:
        return say.NO_WINS()
    leaders = [player.name for player in history.players if player.share.wins == most]
    if len(leaders) == 1:
        return say.LEADS(most, players=leaders[0])
    names = listed(leaders) if len(leaders) <= _MOST_NAMES else say.SEVERAL(n=len(leaders))
    return say.SHARE_THE_LEAD(most, players=names)


def facts(history: History) -> list[str]:
    """How many games count, and when they were played."""
    if not history.finished:
        return []
    found = [say.FINISHED_GAMES(len(history.finished))]
    if dates := [date(game.result) for game in history.finished if game.result.began]:
        found.append(dates[0] if dates[0] == dates[-1] else say.PERIOD(first=dates[0], last=dates[-1]))
    return found


def not_counted(history: History) -> str:
    unfinished = len(history.games) - len(history.finished)
    return say.NOT_COUNTED(unfinished) if unfinished else ""


def date(game: Result) -> str:
    return DATE(date=game.began) if game.began else say.NO_DATE()


def remark(game: Result) -> str:
    """Why a game has no winner, or nothing."""
    if game.winner:
        return ""
    return say.NO_WINNER() if game.finished else say.UNFINISHED()


def about(game: Result) -> list[str]:
    found = [remark(game), TURNS(game.turns), duration(game.minutes) if game.minutes else ""]
    return [fact for fact in found if fact]


def percent(part: int, whole: int) -> str:
    return say.PERCENT(n=round(100 * part / whole)) if whole else "–"


def games_with_wonders(history: History) -> int:
    """Plain Catan says nothing about how often a wonder is built."""
    return len([game for game in history.finished if game.result.with_wonders])


def standing_wonders(history: History) -> list[tuple[str, Share]]:
    """Those that have stood at the end of a game, the most frequent first."""
    stood = [(id, share) for id, share in history.wonders.items() if share.games]
    return sorted(stood, key=lambda item: (-item[1].games, -item[1].wins))


def never_stood(history: History) -> str:
    names = [WONDERS[id].short() for id, share in history.wonders.items() if not share.games]
    return say.NEVER_STOOD(wonders=listed(names)) if names else ""


def worded_records(history: History) -> list[WordedRecord]:
    games = history.finished
    return [
        WordedRecord(say.RECORD_NAMES[record.kind](), _value(record), record.player, date(games[record.game].result))
        for record in history.records
    ]


def _value(record: Record) -> str:
    count = round(record.value)
    match record.kind:
        case "points":
            return terms.POINTS(count)
        case "lead":
            return say.AHEAD(count)
        case "streak":
            return say.IN_A_ROW(n=count)
        case "wonders":
            return say.WONDERS(count)
        case "fastest":
            return TURNS(count)
        case "longest":
            return duration(record.value)
        case "luckiest" | "unluckiest":
            return say.SO_MANY_CARDS(n=number(record.value, signed=True))
