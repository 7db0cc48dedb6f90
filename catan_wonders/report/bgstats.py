"""A link that logs a game in the BG Stats app. Making it calls nobody."""

import hashlib
import json
from collections.abc import Iterable, Sequence
from datetime import datetime, time
from urllib.parse import quote

from catan_wonders.insight.history import start_in_utc
from catan_wonders.insight.pace import minutes_between
from catan_wonders.insight.results import Result, result
from catan_wonders.kit.lines import fold, moment
from catan_wonders.kit.names import MAX_NAME
from catan_wonders.notation.header import Header, write_rows
from catan_wonders.notation.writing import write_entry
from catan_wonders.timeline.replay import Row, first_state

ADDRESS = "https://app.bgstatsapp.com/createPlay.html?data="
LONGEST_LINK = 2953  # the bytes in the largest QR code, at error correction L
_SOURCE = "catan-wonders"
_CATAN_AT_BOARDGAMEGEEK = 13
_LONGEST_SITTING = 12 * 60  # minutes


def bgstats_link(header: Header, rows: Sequence[Row], file_time: datetime) -> str:
    """`file_time` dates a game that has no time of its own. Names are cut only if no QR code would hold the link."""
    game, played = result(first_state(header), rows), _until_the_end(rows)
    began = start_in_utc(game.began, file_time)
    play = {
        "sourceName": _SOURCE,
        "sourcePlayId": _play_id(header, played, game.began),
        "playDate": began.replace(tzinfo=None).isoformat(" ", "seconds"),
        "durationMin": round(_span(played) if game.minutes is None else game.minutes),
        "game": {
            "name": "Catan",
            "sourceGameId": "catan",
            "bggId": _CATAN_AT_BOARDGAMEGEEK,
            "highestWins": True,
            "noPoints": False,
        },
    }
    links = (_link(play | {"players": _players(game, letters)}) for letters in range(MAX_NAME, 1, -1))
    return next(link for link in links if len(link) <= LONGEST_LINK)


def _link(play: dict[str, object]) -> str:
    return ADDRESS + quote(json.dumps(play, ensure_ascii=False, separators=(",", ":")), safe="")


def _players(game: Result, letters: int) -> list[dict[str, object]]:
    return [
        {
            "name": player.name if len(player.name) <= letters else player.name[: letters - 1] + "…",
            "sourcePlayerId": _digest([fold(player.name)])[:8],
            "score": player.points,
            "rank": player.rank,
            "winner": player.won,
            "startPlayer": seat == 0,
        }
        for seat, player in enumerate(game.players)
    ]


def _until_the_end(rows: Sequence[Row]) -> Sequence[Row]:
    """Without the point cards and corrections that follow the end."""
    count = len(rows)
    while count > 1 and rows[count - 2].state.finished and rows[count - 1].state.finished:
        count -= 1
    return rows[:count]


def _play_id(header: Header, rows: Sequence[Row], began: datetime | None) -> str:
    """It outlasts a new file name, comments and what follows the end. With a start time, it outlasts any entry."""
    facts = [*(fold(seat.name) for seat in header.seats), *write_rows(header.board)]
    if began:
        facts.append(began.isoformat())
    if began is None or began.time() == time():  # a date alone does not tell a game from its rematch
        facts += (fold(write_entry(row.line.entry, header.board, header.seats)) for row in rows if row.line.entry)
    return _digest(facts)[:16]


def _digest(facts: Iterable[str]) -> str:
    return hashlib.sha256("\n".join(facts).encode()).hexdigest()


def _span(rows: Sequence[Row]) -> float:
    """The minutes from the first dated time to the last, or 0 if they are not of one sitting."""
    times = [row.line.time for row in rows if row.line.time and moment(row.line.time)]
    minutes = minutes_between(times[0], times[-1]) if times else 0
    return minutes if 0 <= minutes <= _LONGEST_SITTING else 0
