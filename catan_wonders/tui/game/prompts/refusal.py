"""A refusal: its reasons, the nearest thing that is legal, and a key for each way on."""

from textual.content import Content

from catan_wonders.kit.rows import Hint
from catan_wonders.model.state import State
from catan_wonders.play import Refused, why
from catan_wonders.text.actions import SHORT
from catan_wonders.tui.content import GOOD, wrapped
from catan_wonders.tui.game.prompts.prompt import Prompt, Reply, titled
from catan_wonders.tui.map.scene import Scene

_KEYS = {"trade": "t", "force": "f", "hand": "h", "hands off": "O", "match": "="}


class RefusalPrompt(Prompt):
    def __init__(self, refused: Refused, seated: State) -> None:
        self.refused, self._seated = refused, seated
        self.ways = {_KEYS[way.id]: way for way in refused.ways}

    def press(self, key: str) -> Reply:
        way = self.ways.get("f" if key == "!" else key)
        return way.draft if way else False

    def title(self) -> Content:
        return titled(self._seated, self.refused.player, self.refused.title, "bold $bad")

    def scene(self, scene: Scene) -> Scene:
        places = self.refused.places
        return scene._replace(marks=dict.fromkeys(places, "×"), focus=places[0]) if places else scene

    def body(self, width: int) -> list[Content]:
        return wrapped(self.refused.reasons, width, "bold") + wrapped(self.refused.advice, width, GOOD)

    def reasons(self) -> list[why.Reason]:
        return why.why_refused(self._seated, self.refused.rules)

    def hints(self) -> list[Hint]:
        return [*(Hint(key, way.label) for key, way in self.ways.items()), Hint(self.why_key, SHORT["why"]())]
