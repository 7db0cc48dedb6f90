"""The history as rows of text."""

from collections.abc import Sequence

from rich.cells import cell_len

from catan_wonders.insight.history import History, Share
from catan_wonders.insight.results import Result
from catan_wonders.kit.errors import printable
from catan_wonders.kit.rows import Row, Span, clipped, fit, flowed, padded, paragraph, width_of, wrap
from catan_wonders.report import history_words as words
from catan_wonders.report.terminal.marks import bar, columns, heading, signed
from catan_wonders.text import history as say
from catan_wonders.text import statistics as of_a_game
from catan_wonders.text.rulebook import WONDERS

_SHORTEST_BAR = 6


def history_rows(history: History, width: int) -> list[Row]:
    """All charts, one below the other, for a width of 56 or more."""
    rows = paragraph(words.headline(history), width, "bold")
    for line in (" · ".join(words.facts(history)), words.not_counted(history)):
        if line:
            rows += paragraph(line, width, "$dim")
    charts = []
    if history.finished:
        charts += [ranking(history, width)]
        if words.standing_wonders(history):
            charts.append(wonders(history, width))
        charts.append(records(history, width))
    if history.games:
        charts.append(_latest(history, width))
    if history.skipped:
        charts.append(skipped(history, width))
    for chart in charts:
        rows += [[], *chart]
    return rows


def ranking(history: History, width: int) -> list[Row]:
    return [*_players(history, width), [], *_luck(history, width), [], *_seats(history, width)]


def _chart(labels: Sequence[str], bars: Sequence[tuple[float, str]], table: list[Row], width: int) -> list[Row]:
    """For each label a bar, if there is room, and its figures. A bar is a length and a style."""
    room = width - width_of(table[0])
    margin = min(max(map(cell_len, labels)), room - 1, max(12, room // 2))
    length = room - margin - 1
    most = max((value for value, _ in bars), default=0)
    rows = [[*fit([], room), *table[0]]]
    for index, (label, cells) in enumerate(zip(labels, table[1:], strict=True)):
        if bars and length >= _SHORTEST_BAR:
            value, style = bars[index]
            rows.append([Span(padded(label, margin) + " "), *bar(value, most, length, style), *cells])
        else:
            rows.append([Span(padded(label, room)), *cells])
    return rows


def _columns(titles: Sequence[str], cells: Sequence[Row]) -> list[Row]:
    return columns([f" {title}" for title in titles], [[c._replace(text=f" {c.text}") for c in row] for row in cells])


def _wins(share: Share) -> Row:
    return [Span(str(share.games)), Span(str(share.wins), "bold"), Span(words.percent(share.wins, share.games))]


def _players(history: History, width: int) -> list[Row]:
    players = history.players
    table = _columns(
        [say.GAMES(), say.WINS(), say.SHARE(), say.MEAN_POINTS()],
        [[*_wins(player.share), Span(of_a_game.number(player.mean_points))] for player in players],
    )
    bars = [(player.share.wins, f"${player.colour}") for player in players]
    return [heading(say.PLAYERS(), width), *_chart([player.name for player in players], bars, table, width)]


def _luck(history: History, width: int) -> list[Row]:
    players = sorted(history.players, key=lambda player: -player.luck_a_game)
    table = _columns(
        [say.ROLLED(), of_a_game.EXPECTED(), of_a_game.LUCK(), say.LUCK_A_GAME()],
        [
            [Span(str(p.rolled)), Span(of_a_game.number(p.expected)), signed(p.luck), signed(p.luck_a_game)]
            for p in players
        ],
    )
    rows = _chart([player.name for player in players], [], table, width)
    return [heading(say.LUCK(), width), *rows, *paragraph(say.LUCK_MEANS(), width, "$dim")]


def _seats(history: History, width: int) -> list[Row]:
    table = _columns(
        [say.GAMES(), say.WINS(), say.SHARE(), say.BY_CHANCE()],
        [[*_wins(seat), Span(of_a_game.number(seat.by_chance, 2))] for seat in history.seats],
    )
    labels = [say.SEAT(n=number) for number in range(1, len(history.seats) + 1)]
    rows = _chart(labels, [(seat.wins, "$accent") for seat in history.seats], table, width)
    return [heading(say.SEATS(), width), *rows, *paragraph(say.SEATS_MEAN(), width, "$dim")]


def wonders(history: History, width: int) -> list[Row]:
    stood, games = words.standing_wonders(history), words.games_with_wonders(history)
    table = _columns(
        [say.STOOD(), say.OWNER_WON(), say.SHARE()],
        [
            [
                Span(say.SO_MANY_OF(part=share.games, whole=games)),
                Span(say.SO_MANY_OF(part=share.wins, whole=share.games), "bold"),
                Span(words.percent(share.wins, share.games)),
            ]
            for _, share in stood
        ],
    )
    bars = [(share.games, "$accent") for _, share in stood]
    rows = [
        heading(of_a_game.WONDERS(), width),
        *_chart([WONDERS[id].short() for id, _ in stood], bars, table, width),
    ]
    never = words.never_stood(history)
    return [*rows, *paragraph(never, width, "$dim")] if never else rows


def records(history: History, width: int) -> list[Row]:
    worded = words.worded_records(history)
    titles = 2 + max(cell_len(record.title) for record in worded)
    values = 2 + max(cell_len(record.value) for record in worded)
    rows = [heading(say.RECORDS(), width)]
    for title, value, player, date in worded:
        row = [Span(padded(title, titles)), Span(padded(value, values), "bold")]
        if player:
            row.append(Span(f"{player}, "))
        rows += wrap([*row, Span(date, "$dim")], width, titles)
    return rows


def _latest(history: History, width: int) -> list[Row]:
    games = [game.result for game in reversed(history.games[-words.LATEST :])]
    margin = 2 + max(cell_len(words.date(game)) for game in games)
    rows = [heading(say.LATEST_GAMES(), width, [Span(f"★ {say.WINNER()}", "$dim")])]
    for game in games:
        label = words.date(game)
        for row in flowed(_scores(game, width - margin), width - margin, 2):
            rows.append([Span(padded(label, margin), "$dim"), *row])
            label = ""
    return rows


def _scores(game: Result, width: int) -> list[Row]:
    parts = []
    for player in game.ranking:
        name = clipped(player.name, width - len(f"★  {player.points}"))
        parts.append([Span(f"★ {name} {player.points}", "bold") if player.won else Span(f"{name} {player.points}")])
    remark = words.remark(game)
    return [*parts, [Span(f"({remark})", "$dim")]] if remark else parts


def skipped(history: History, width: int) -> list[Row]:
    rows = [heading(say.SKIPPED_FILES(), width)]
    for file, line, message in history.skipped:
        where = f"{file.name}:{line}" if line else file.name
        rows += wrap([Span(f"{printable(where)}: "), Span(message, "$dim")], width, 2)
    return rows
