"""The editor's tools whose cursor runs along the coast."""

from collections.abc import Sequence
from functools import partial

from textual.content import Content

from catan_wonders.board.places import Corner, Edge, Place
from catan_wonders.board.tiles import RESOURCES
from catan_wonders.play.editing import harbours, marks
from catan_wonders.play.editing.order import coast, coast_corners
from catan_wonders.text import editing as words
from catan_wonders.text.screen import new_game as say
from catan_wonders.tui.colours import badge
from catan_wonders.tui.map.scene import Scene
from catan_wonders.tui.map.widget import BoardMap
from catan_wonders.tui.setup.tools import Key, Tool, terrain_key

_CURSOR = "●"
_STEPS = {"right": 1, "left": -1, "down": 6, "up": -6}


class _CoastTool(Tool):
    def places(self) -> Sequence[Place]:
        return coast(self.board, self.editor.rotation)

    @property
    def place(self) -> Place | None:
        place = self.editor.hand.on_coast
        return place if place in self.places() else next(iter(self.places()), None)

    def help(self) -> str:
        return self.about() if self.place else say.NO_COAST()

    def go_to(self, place: Place | None) -> None:
        self.editor.hand = self.editor.hand._replace(on_coast=place)

    def move(self, direction: str) -> None:
        if place := self.place:
            places = self.places()
            self.go_to(places[(places.index(place) + _STEPS[direction]) % len(places)])

    def click(self, click: BoardMap.Clicked) -> None:
        self.go_to(click.among(self.places()) or self.place)

    def scene(self, scene: Scene) -> Scene:
        return scene._replace(focus=self.place, marks={self.place: _CURSOR} if self.place else {})


class Harbours(_CoastTool):
    title, about = say.HARBOURS, say.HARBOURS_HELP

    def begin(self) -> None:
        laid = [edge for edge in self.places() if edge in self.board.harbours]
        self.go_to(next(iter(harbours.expected(self.editor.sketch, self.editor.rotation) or laid), None))

    def help(self) -> str:
        has_proposals = self.place and any(self.editor.sketch.open_harbours.values())
        return f"{super().help()} {say.KEEP_HARBOURS()}" if has_proposals else super().help()

    def shortcuts(self) -> list[Key]:
        keys = [
            Key("3", Content.styled(" 3:1 ", badge("chip")), partial(self._lay, "any")),
            *(terrain_key(name, partial(self._lay, name)) for name in RESOURCES),
            Key("x", words.NO_HARBOUR(), partial(self._lay, None)),
        ]
        if self.editor.sketch.open_harbours:
            keys.append(Key(" ", say.TURN_FRAME(), self._turn_frame))
        return keys

    def _lay(self, kind: str | None) -> None:
        editor, edge = self.editor, self.place
        if isinstance(edge, Edge):
            editor.change(harbours.with_harbour(editor.sketch, edge, kind))
            self.go_to(harbours.following(editor.sketch, edge, visits_laid=not editor.is_guided))

    def _turn_frame(self) -> None:
        self.editor.change(harbours.with_frame_turned(self.editor.sketch))
        self.begin()

    def scene(self, scene: Scene) -> Scene:
        return super().scene(scene)._replace(open_harbours=tuple(harbours.expected(self.editor.sketch)))


class Gifts(_CoastTool):
    title, about = words.GIFTS, say.GIFTS_HELP

    def shortcuts(self) -> list[Key]:
        gifts = [Key(say.GIFT_KEYS[id](), words.GIFT_KINDS[id](), partial(self._lay, id)) for id in say.GIFT_KEYS]
        return [*gifts, Key("x", words.NO_GIFT(), partial(self._lay, None))]

    def _lay(self, kind: str | None) -> None:
        if isinstance(edge := self.place, Edge):
            self.editor.change(marks.with_gift(self.editor.sketch, edge, kind))


class Villages(_CoastTool):
    title, about = words.VILLAGES, say.VILLAGES_HELP

    def places(self) -> Sequence[Place]:
        return coast_corners(self.board, self.editor.rotation)

    def shortcuts(self) -> list[Key]:
        return [Key("x", words.NO_VILLAGE(), partial(self.number, 0))]

    def number(self, chip: int) -> None:
        if isinstance(corner := self.place, Corner):
            self.editor.change(marks.with_village(self.editor.sketch, corner, chip or None))
