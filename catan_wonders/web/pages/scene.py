"""What everyone sees, in named parts. A stream sends those that differ from the ones it sent last."""

import json
from collections.abc import Callable, Mapping
from functools import lru_cache
from typing import NamedTuple

from markupsafe import Markup

from catan_wonders import play
from catan_wonders.kit.names import Seat, initials
from catan_wonders.kit.words import Language, speaking
from catan_wonders.model.entries import Roll
from catan_wonders.model.state import MAX_PLAYERS, State
from catan_wonders.play import LiveGame, Reader, View
from catan_wonders.play.asking import last_entry
from catan_wonders.play.call import Payout
from catan_wonders.play.views import PlayerView, WonderView
from catan_wonders.report.web import board
from catan_wonders.text import board_picture, standing
from catan_wonders.web.pages.templating import build, macros

Parts = Mapping[str, object]

_ONLY_WATCHED = ("headline", "wonders", "ending", "speech")


class Audience(NamedTuple):
    language: Language
    rotation: int


class Scenes:
    """Makes each part once for a version and a language, however many pages show it."""

    def __init__(self, current: Callable[[], LiveGame]) -> None:
        self._current = current
        self._version = ""
        self._views: dict[Language, View] = {}
        self._calls: dict[Language, Parts] = {}
        self._lights: dict[object, Markup] = {}
        self._boards: dict[Audience, tuple[object, Parts]] = {}

    def view(self, language: Language) -> View:
        """As the table may know it."""
        live = self._current()
        if live.version != self._version:
            self._version, self._views, self._calls, self._lights = live.version, {}, {}, {}
        if language not in self._views:
            self._views[language] = play.view(live.game, Reader(language))
        return self._views[language]

    def stream(self, audience: Audience, is_watched: bool) -> Callable[[], str]:
        """What gives one stream's events. The stream must send each one that it asks for."""
        sent: dict[str, object] = {}

        def event() -> str:
            parts = self._parts(audience)
            changed = {
                name: part
                for name, part in parts.items()
                if sent.get(name) != part and (is_watched or name not in _ONLY_WATCHED)
            }
            sent.update(changed)
            data = {"version": self._version, "parts": changed}
            return json.dumps(data, ensure_ascii=False, separators=(",", ":"))

        return event

    def _parts(self, audience: Audience) -> Parts:
        live, language = self._current(), audience.language
        view = self.view(language)
        if language not in self._calls:
            with speaking(language):
                self._calls[language] = _call(live, view, language)
        reading = live.clock.reading()
        return {
            "build": build(),
            **self._board(view.state, audience),
            "lit": self._lit(view, audience.rotation),
            **self._calls[language],
            "saved": live.is_saved,
            "clock": reading._asdict() if reading else {},
        }

    def _lit(self, view: View, rotation: int) -> Markup:
        key = view.roll.hexes if view.roll and not view.state.finished else (), rotation
        if key not in self._lights:
            self._lights[key] = board.lit(view.state.board, *key)
        return self._lights[key]

    def _board(self, state: State, audience: Audience) -> Parts:
        """Most entries move no piece."""
        drawn = (state.board, state.seats, state.settings, state.buildings, state.links, state.wonders)
        marked = (state.robber, state.pirate, state.longest, state.lit_ships, state.dark_ships)
        known = self._boards.get(audience)
        if known is None or known[0] != (drawn, marked):
            with speaking(audience.language):
                known = self._boards[audience] = (drawn, marked), _pieces(state, audience.rotation)
        return known[1]


def _pieces(state: State, rotation: int) -> Parts:
    picture = {"box": board.view_box(state.board, rotation), "ground": board.ground_key(state.board, rotation)}
    groups = board.piece_groups(state, rotation)
    groups += [Markup()] * 2 * (MAX_PLAYERS - len(state.seats))  # these clear what a game with more players left
    return {
        "picture": picture | {"title": board_picture.TITLE()},
        "description": board.description(state),
        **{f"pieces-{index}": group for index, group in enumerate(groups)},
    }


def _call(live: LiveGame, view: View, language: Language) -> Parts:
    state, roll, drawn = view.state, view.roll, macros("scene.html")
    announcement = live.announcement(Reader(language))
    return {
        "roll": drawn.roll(roll, state).strip(),
        "headline": drawn.headline(view),
        "news": drawn.news(view, announcement),
        **_players(view, language),
        "wonders": _wonders(tuple(view.wonders), tuple(view.state.seats), language),
        "ending": drawn.ending(live.version) if state.finished else "",
        "speech": {"version": live.version, "text": _speech(live, view, announcement)},
    }


def _players(view: View, language: Language) -> Parts:
    state, letters = view.state, initials(view.state.seats)
    parts: dict[str, object] = {f"player-{index}": "" for index in range(MAX_PLAYERS)}
    leading = state.winner if state.finished else state.current
    for index, player in enumerate(view.players):
        payout = view.roll.payouts[index] if view.roll and not state.finished else None
        parts[f"player-{index}"] = _player(player, letters[index], payout, index == leading, language)
    return parts


@lru_cache(maxsize=256)
def _player(player: PlayerView, initial: str, payout: Payout | None, leads: bool, _language: Language) -> Markup:
    return Markup(macros("scene.html").player(player, initial, payout, leads))


@lru_cache(maxsize=8)
def _wonders(wonders: tuple[WonderView, ...], seats: tuple[Seat, ...], _language: Language) -> Markup:
    return Markup(macros("scene.html").wonders(wonders, seats))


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
