"""What everyone sees, in named parts. A stream sends those that differ from the ones it sent last."""

import json
from collections.abc import Callable, Mapping
from functools import lru_cache
from typing import NamedTuple
from weakref import WeakKeyDictionary

from markupsafe import Markup

from catan_wonders import drawing, play
from catan_wonders.kit.names import Seat, initials
from catan_wonders.kit.words import Language, speaking
from catan_wonders.model.entries import Roll
from catan_wonders.model.state import MAX_PLAYERS, State
from catan_wonders.play import LiveGame, Reader, View
from catan_wonders.play.asking import last_entry
from catan_wonders.play.call import Payout
from catan_wonders.play.views import PlayerView, WonderView
from catan_wonders.text import board_picture, standing
from catan_wonders.web.pages.templating import build, macros

Parts = Mapping[str, object]

_ONLY_WATCHED = ("headline", "wonders", "ending", "speech")
_initials = lru_cache(maxsize=4)(initials)


class Audience(NamedTuple):
    language: Language
    rotation: int


class _Scene:
    """All parts at one moment, and the events that lead to it from earlier ones."""

    def __init__(self, version: str, parts: Parts) -> None:
        self.version, self.parts = version, parts
        self._events: WeakKeyDictionary[_Scene, dict[bool, str]] = WeakKeyDictionary()

    def event(self, after: "_Scene", is_watched: bool) -> str:
        made = self._events.setdefault(after, {})
        if is_watched not in made:
            changed = {
                name: part
                for name, part in self.parts.items()
                if after.parts.get(name) != part and (is_watched or name not in _ONLY_WATCHED)
            }
            data = {"version": self.version, "parts": changed}
            made[is_watched] = json.dumps(data, ensure_ascii=False, separators=(",", ":"))
        return made[is_watched]


class Scenes:
    """Makes each part once for a version and a language, however many pages show it."""

    def __init__(self, current: Callable[[], LiveGame]) -> None:
        self._current = current
        self._version = ""
        self._views: dict[Language, View] = {}
        self._calls: dict[Language, Parts] = {}
        self._scenes: dict[Audience, tuple[object, _Scene]] = {}
        self._boards: dict[Audience, tuple[object, Parts]] = {}

    def view(self, language: Language) -> View:
        """As the table may know it."""
        live = self._current()
        if live.version != self._version:
            self._version, self._views, self._calls = live.version, {}, {}
        if language not in self._views:
            self._views[language] = play.view(live.game, Reader(language))
        return self._views[language]

    def stream(self, audience: Audience, is_watched: bool) -> Callable[[], str]:
        """What gives one stream's events. The stream must send each one that it asks for."""
        sent = _Scene("", {})

        def event() -> str:
            nonlocal sent
            before, sent = sent, self._scene(audience)
            return sent.event(before, is_watched)

        return event

    def _scene(self, audience: Audience) -> _Scene:
        live, (language, rotation) = self._current(), audience
        reading = live.clock.reading()
        moment = live.version, live.is_saved, reading
        known = self._scenes.get(audience)
        if known and known[0] == moment:
            return known[1]
        view = self.view(language)
        if language not in self._calls:
            with speaking(language):
                self._calls[language] = _call(live, view, language)
        paying = view.roll.hexes if view.roll and not view.state.finished else ()
        parts = {
            "build": build(),
            **self._board(view.state, audience),
            "lit": drawing.lit(view.state.board, paying, rotation),
            **self._calls[language],
            "saved": live.is_saved,
            # A page counts on by itself, so it must also hear of a turn that starts at the same reading.
            "clock": {"version": live.version, **reading._asdict()} if reading else {},
        }
        self._scenes[audience] = moment, _Scene(live.version, parts)
        return self._scenes[audience][1]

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
    picture = {"box": drawing.view_box(state.board, rotation), "ground": drawing.ground_key(state.board, rotation)}
    groups = drawing.piece_groups(state, rotation)
    groups += [Markup()] * 2 * (MAX_PLAYERS - len(state.seats))  # these clear what a game with more players left
    return {
        "picture": picture | {"title": board_picture.TITLE()},
        "description": drawing.description(state),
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
    state, letters = view.state, _initials(view.state.seats)
    parts: dict[str, object] = {f"player-{index}": "" for index in range(MAX_PLAYERS)}
    leading = state.winner if state.finished else state.current
    ranks = _ranks(view) if state.finished else {}
    for row, index in enumerate(ranks or state.players):
        player, payout = view.players[index], view.roll.payouts[index] if view.roll else None
        parts[f"player-{row}"] = macros("scene.html").player(
            player.colour,
            index == leading,
            _standing(player._replace(cards=None, is_over_seven=False), letters[index], language),
            _cards(player.cards, player.is_over_seven, language),
            macros("scene.html").rank(ranks[index]) if ranks else _payout(payout, language),
        )
    return parts


def _ranks(view: View) -> dict[int, int]:
    """Each player's rank, the best first. The winner leads whatever the points, and equal points share a rank."""
    results = {index: (index == view.state.winner, player.points) for index, player in enumerate(view.players)}
    best_first = sorted(results.values(), reverse=True)
    ranks = {index: best_first.index(result) + 1 for index, result in results.items()}
    return dict(sorted(ranks.items(), key=lambda item: item[1]))


# A player's row is made of three pieces, each of which takes few values in a game.


@lru_cache(maxsize=64)
def _standing(player: PlayerView, initial: str, _language: Language) -> tuple[Markup, Markup]:
    return macros("scene.html").standing(player, initial), macros("scene.html").facts(player)


@lru_cache(maxsize=128)
def _cards(count: int | None, is_over_seven: bool, _language: Language) -> Markup:
    return Markup(macros("scene.html").cards(count, is_over_seven))


@lru_cache(maxsize=256)
def _payout(payout: Payout | None, _language: Language) -> Markup:
    return Markup(macros("scene.html").payout(payout))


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
