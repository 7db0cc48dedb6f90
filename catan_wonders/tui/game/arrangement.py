"""How the screen is shared out between the map, the column beside it, and the pane below both."""

from dataclasses import dataclass, replace

from textual.content import Content
from textual.geometry import Size

from catan_wonders.play import View
from catan_wonders.tui.game import call
from catan_wonders.tui.game.prompting import Prompting
from catan_wonders.tui.game.prompts.command import TextPrompt
from catan_wonders.tui.game.prompts.pauses import Confirmation, Interrupted
from catan_wonders.tui.game.prompts.places import PlacePrompt
from catan_wonders.tui.map.camera import SCALES
from catan_wonders.tui.map.lettering import Lettering
from catan_wonders.tui.map.scene import Scene
from catan_wonders.tui.map.view import has_room_for
from catan_wonders.tui.map.widget import BoardMap

MARGINS = 2  # columns beside the pane's text
_FRAME = 2  # rows of the pane's heading and the footer
_LEAST_MAP = 6
_MOST_COVERED = 3  # rows of the map that a long call may hide, which disturbs less than shrinking the map
_NARROW_SIDE = 25


@dataclass(frozen=True)
class Arrangement:
    scene: Scene
    call: list[Content]
    news: list[Content]
    asked: list[Content]
    rows: int  # of the pane
    side: int  # columns; none while the map needs them
    covered: int
    has_spare_line: bool


@dataclass(frozen=True)
class Arranger:
    view: View
    prompting: Prompting
    map: BoardMap
    size: Size

    def arrangement(self, notice: str) -> Arrangement:
        view, prompt, width = self.view, self.prompting.prompt, self.size.width - MARGINS
        room = call.Room(len(view.players), width, self.size.height, self.map.look.ascii)
        state = prompt.state if prompt and prompt.state else view.state
        lit = view.roll.hexes if view.roll else ()
        plain = Scene(state.board, state, lit, focus=view.focus, route=view.route, uncounted=view.uncounted)
        side, usual = self._side(plain), room.usual_rows
        roll, asked = call.roll_lines(view, room), prompt.body(width) if prompt else []
        needed = len(asked) + (1 if isinstance(prompt, TextPrompt) else 0)
        news = []
        if prompt is None or self.prompting.is_unasked or isinstance(prompt, Interrupted | Confirmation):
            news = call.news_lines(view, notice, width, usual - len(roll) - needed)
        elif self.prompting.notice:
            news = call.news_lines(view, notice, width, 0)
        if prompt and not self.prompting.is_unasked and len(roll) + len(news) + needed > usual:
            roll = call.brief_roll_lines(view, width)
            if len(roll) + len(news) + needed > usual and not isinstance(prompt, PlacePrompt):
                roll = []
        rows = min(max(usual, len(roll) + len(news) + needed), self.size.height - _FRAME - _LEAST_MAP)
        covered = rows - usual if rows - usual <= _MOST_COVERED else 0
        scene, has_spare_line = prompt.scene(plain) if prompt else plain, len(roll) + len(news) + needed < rows
        found = Arrangement(scene, roll, news, asked, rows, side, covered, has_spare_line)
        if not isinstance(prompt, PlacePrompt):
            return found
        scale = self._lettering(replace(found, scene=plain, rows=usual)).scale
        return self._with_room_to_pick(replace(found, scene=found.scene._replace(scale=scale), covered=0), prompt)

    def _with_room_to_pick(self, usual: Arrangement, prompt: PlacePrompt) -> Arrangement:
        """The map keeps its scale. If it cannot show all places, the call gets brief, and then the column goes."""
        brief = call.brief_roll_lines(self.view, self.size.width - MARGINS)
        news = usual.news[-2:] if len(brief) > 1 else usual.news
        tall = replace(usual, call=brief, news=news, rows=max(1, len(brief) + len(news) + len(usual.asked)))
        tall = replace(tall, has_spare_line=False)
        for arrangement in (usual, tall):
            if has_room_for(prompt.offered, self._lettering(arrangement), *self._map_size(arrangement)):
                return arrangement
        return replace(tall, side=0)

    def _lettering(self, arrangement: Arrangement) -> Lettering:
        return self.map.view.letter(arrangement.scene, self.map.look, self.map.rotation, *self._map_size(arrangement))

    def _map_size(self, arrangement: Arrangement) -> tuple[int, int]:
        return self.size.width - arrangement.side, self.size.height - _FRAME - arrangement.rows

    def _side(self, scene: Scene) -> int:
        """The column gets narrower where even the smallest map needs its room."""
        usual = max(30, min(46, self.size.width * 3 // 10))
        needed = scene.bounds(self.map.rotation).roomy_width(SCALES[0])
        return max(_NARROW_SIDE, min(usual, self.size.width - needed))
