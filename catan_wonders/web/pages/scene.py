"""What everyone sees, in named parts. A stream sends those that differ from the ones it sent last."""

import json
from collections.abc import Callable
from typing import NamedTuple

from catan_wonders import drawing, play
from catan_wonders.board.layout import Board
from catan_wonders.kit.names import initials
from catan_wonders.kit.words import Language
from catan_wonders.model.entries import Roll
from catan_wonders.play import LiveGame, Table, View
from catan_wonders.play.asking import last_entry
from catan_wonders.play.versions import fingerprint
from catan_wonders.text import board_picture, standing
from catan_wonders.web.pages.forming import scene as forming
from catan_wonders.web.pages.templating import build, macros, wording

Parts = dict[str, object]

_ONLY_WATCHED = ("headline", "wonders", "ending", "speech")


class Audience(NamedTuple):
    language: Language
    rotation: int


class Scenes:
    """Makes a scene once for all streams that show it."""

    def __init__(self, table: Table) -> None:
        self._table = table
        self._latest: dict[Audience, tuple[object, Parts]] = {}

    def stream(self, audience: Audience, is_watched: bool) -> Callable[[], str]:
        """What gives one stream's events. The stream must send each one that it asks for."""
        sent: Parts = {}

        def event() -> str:
            nonlocal sent
            scene = self._scene(audience)
            parts = {name: part for name, part in scene.items() if is_watched or name not in _ONLY_WATCHED}
            changed: Parts = {name: "" for name in sent if name not in parts}
            changed |= {name: part for name, part in parts.items() if sent.get(name) != part}
            sent = parts
            data = {"version": version(self._table), "parts": changed}
            return json.dumps(data, ensure_ascii=False, separators=(",", ":"))

        return event

    def _scene(self, audience: Audience) -> Parts:
        table, live = self._table, self._table.live
        moment = version(table), table.announcement(), live and (live.is_saved, live.clock.reading())
        if audience not in self._latest or self._latest[audience][0] != moment:
            with wording(audience.language):
                self._latest[audience] = moment, _shown(table, audience.rotation)
        return self._latest[audience][1]


def version(table: Table) -> str:
    live = table.shown_game
    return live.version if live else f"setup-{fingerprint((table.setup, table.announcement()))}"


def board_of(table: Table) -> Board:
    return table.shown_game.game.state.board if table.shown_game else forming.board_of(table)


def _shown(table: Table, rotation: int) -> Parts:
    board = board_of(table)
    box, ground = drawing.view_box(board, rotation), drawing.ground_key(board, rotation)
    parts: Parts = {"build": build(), "picture": {"box": box, "ground": ground, "title": board_picture.TITLE()}}
    if live := table.shown_game:
        return parts | _game(live, table.announcement(), rotation)
    return parts | forming.scene(table, rotation) | {"stage": "forming"}


def _game(live: LiveGame, about_the_table: str, rotation: int) -> Parts:
    view, announcement, reading = play.view(live.game), live.announcement() or about_the_table, live.clock.reading()
    state, drawn = view.state, macros("scene.html")
    paying = view.roll.hexes if view.roll and not state.finished else ()
    return {
        "description": drawing.description(state),
        **{f"pieces-{index}": group for index, group in enumerate(drawing.piece_groups(state, rotation))},
        "lit": drawing.lit(state.board, paying, rotation),
        "roll": drawn.roll(view.roll, state).strip(),
        "headline": drawn.headline(view),
        "news": drawn.news(view, announcement),
        **_players(view),
        "wonders": drawn.wonders(view.wonders, state.seats, initials(state.seats)),
        "ending": drawn.ending(live.version) if state.finished else "",
        "speech": {"version": live.version, "text": _speech(live, view, announcement)},
        "saved": live.is_saved,
        # A page counts on by itself, so it must also hear of a turn that starts at the same reading.
        "clock": {"version": live.version, **reading._asdict()} if reading else {},
    }


def _players(view: View) -> Parts:
    state, letters = view.state, initials(view.state.seats)
    leading = state.winner if state.finished else state.current
    ranks = _ranks(view) if state.finished else {}
    parts: Parts = {}
    for row, index in enumerate(ranks or state.players):
        payout = view.roll.payouts[index] if view.roll and not ranks else None
        player = view.players[index], letters[index], index == leading
        parts[f"player-{row}"] = macros("scene.html").player(*player, payout, ranks.get(index))
    return parts


def _ranks(view: View) -> dict[int, int]:
    """Each player's rank, the best first. The winner leads whatever the points, and equal points share a rank."""
    results = {index: (index == view.state.winner, player.points) for index, player in enumerate(view.players)}
    best_first = sorted(results.values(), reverse=True)
    ranks = {index: best_first.index(result) + 1 for index, result in results.items()}
    return dict(sorted(ranks.items(), key=lambda item: item[1]))


def _speech(live: LiveGame, view: View, announcement: str) -> str:
    """The last change, as somebody at the table would call it out."""
    last, roll = last_entry(live.game), view.roll
    if announcement:
        said = [announcement]
    elif roll and last and isinstance(last.move, Roll):
        said = [f"{standing.ROLLED(player=view.players[roll.player].name, n=roll.number)}."]
        takers = zip(view.players, roll.payouts, strict=True)
        said += [f"{player.name}: {payout.does}." for player, payout in takers if payout.does and roll.number != 7]
        said.append(roll.for_all)
    else:
        said = [news.text for news in view.news if news.is_latest]
    text = " ".join(filter(None, said)) or view.owed
    # Some voices would read angle brackets in a name as markup.
    return text.replace("<", " ").replace(">", " ")
