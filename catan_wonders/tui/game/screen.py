"""The main screen."""

from collections.abc import Iterator
from functools import partial
from typing import ClassVar

from textual.app import SystemCommand
from textual.content import Content

from catan_wonders.kit.rows import Hint, key_name
from catan_wonders.kit.words import capitalised
from catan_wonders.play import Draft, LiveGame, Table
from catan_wonders.play.catalogue import ACTIONS
from catan_wonders.text.screen import table as say
from catan_wonders.text.view import ROBBER_LEFT
from catan_wonders.tui import keys
from catan_wonders.tui.content import DIM, KEY, initial, pressing
from catan_wonders.tui.game import commands
from catan_wonders.tui.game.log import LogScreen
from catan_wonders.tui.game.pages import CommandScreen
from catan_wonders.tui.game.prompting import Prompting
from catan_wonders.tui.game.prompts.labels import KeptLetters
from catan_wonders.tui.game.prompts.places import PlacePrompt
from catan_wonders.tui.game.standings import Standings
from catan_wonders.tui.map.view import ARROW_KEYS
from catan_wonders.tui.map.widget import BoardMap

_FIRST_HINTS = (
    "reveal",
    "settlement",
    "city",
    "wonder",
    "knight",
    "undo",
    "road",
    "ship",
    "trade",
    "buy",
    "why",
    "log",
)
_LAST_HINTS = ("menu", "phones", "steal", "destroy", "longest", "advisor", "point", "statistics")
_MATCHING_HINTS = ("settlement", "city", "remove", "wonder", "robber", "knight", "road", "ship", "hand")
_WIDE = 120


class GameScreen(CommandScreen):
    BINDINGS: ClassVar = commands.bindings(*commands.OWN)

    def __init__(self, table: Table, live: LiveGame, notice: str = "") -> None:
        self.standings = Standings()
        super().__init__(table, live, Prompting(live, KeptLetters()), self.standings)
        self.prompting.show(self.prompting.conversation.home(notice))
        self._has_typed_a_one = False

    def on_mount(self) -> None:
        self.set_interval(1, self.draw_heading)  # for the turn clock

    def press(self, key: str) -> bool:
        prompting = self.prompting
        after_a_one, self._has_typed_a_one = self._has_typed_a_one, False
        if after_a_one and key in ("0", "1", "2"):
            self._roll(10 + int(key))
        elif key == "1":
            self._has_typed_a_one, prompting.notice = True, say.TEENS()
        elif key in keys.DIGITS:
            self._roll(int(key) or 10)
        elif key == " " and self.live.game.state.settings.dice != "table":
            prompting.go(Draft("dice"))
        elif key == "enter":
            prompting.show(prompting.conversation.home(on_request=True))
        elif key.startswith(keys.PLAYER_CLICKED):
            self.action_points()
        elif commands.is_bound(key) or key in ARROW_KEYS:
            return False
        elif action := commands.action_with(key, self.live.game.state):
            self._start(action)
        elif len(key) == 1:
            self.notify(say.UNKNOWN_KEY(key=key))
        return True

    def _start(self, id: str) -> None:
        """As a rule, one stray key enters nothing."""
        if ACTIONS[id].takes_one_key and ACTIONS[id].in_use(self.live.game.state):
            self.prompting.go(Draft(id))
        else:
            self.prompting.show(self.prompting.conversation.preview(Draft(id)))

    def _roll(self, number: int) -> None:
        self.prompting.go(Draft("roll").answered("number", str(number)))

    def press_in_a_step(self, key: str) -> bool:
        action = commands.action_with(key, self.live.game.state)
        if action and ACTIONS[action].any_time:
            self.prompting.go(Draft(action))
        return not commands.is_bound(key)

    def click_on_map(self, click: BoardMap.Clicked) -> None:
        """Outside a prompt, a settlement offers its city."""
        buildings = self.view.state.buildings
        corner = click.among(buildings)
        if self.prompt:
            super().click_on_map(click)
        elif corner and buildings[corner].piece == "settlement":
            self.prompting.go(Draft("city", buildings[corner].owner))
            if isinstance(prompt := self.prompting.prompt, PlacePrompt):
                prompt.suggested = corner

    def action_log(self) -> None:
        self.app.push_screen(LogScreen(self.table, self.live, self.prompting.letters))

    async def perform(self, id: str) -> None:
        """Starts an action of `play`, or runs one of the screen's commands."""
        self.prompting.notice = ""
        if id in ACTIONS and id not in commands.OWN:
            self.go(Draft(id))
        else:
            await self.run_action(commands.action_of(id))

    def system_commands(self) -> Iterator[SystemCommand]:
        """For the command palette."""
        for id, command in self._commands().items():
            key = f"  ({key_name(command.key)})" if command.key else ""
            if id != "palette":
                yield SystemCommand(capitalised(command.name()) + key, "", partial(self.perform, id))

    def _commands(self) -> dict[str, commands.Command]:
        return commands.in_use(self.view.state, self.table.preferences.advisor)

    def draw_side(self) -> None:
        self.standings.show(self.view)

    def headline(self) -> tuple[Content, Content]:
        state, title = self.view.state, pressing("tab", (self.view.headline, "bold"))
        if not (state.matching or (state.finished and state.winner is None)):
            player = state.current if state.winner is None else state.winner
            title = Content.assemble(initial(state.seats, player), " ", title)
        return title, Content(" ").join(filter(None, [self._reminder(), self._clock()]))

    def _reminder(self) -> Content:
        """Of the robber or the pirate, or else of the earlier rolls."""
        view, key = self.view, ACTIONS["robber"].key
        if any(offer.name == "pirate" for offer in view.state.offers):
            return pressing(key, (f"{key} ", KEY), (say.MOVE_PIRATE(), "bold"))
        if view.state.robber_left_by is not None:
            return pressing(key, (f"{key} ", KEY), (ROBBER_LEFT(), "bold $bad"))
        earlier = view.roll.earlier[: 3 if self.size.width < _WIDE else None] if view.roll else ()
        return pressing("j", (say.BEFORE(rolls=" ".join(map(str, earlier))), DIM)) if earlier else Content()

    def _clock(self) -> Content:
        reading = self.live.clock.reading()
        if reading is None:
            return Content()
        text = f"{reading.text} {say.PAUSED()}" if reading.is_paused else reading.text
        style = "bold $dark on $mark" if reading.is_over else "bold"
        return pressing(commands.OWN["clock"].key, (f" {text} ", style))

    def idle_hints(self) -> list[Hint]:
        offered = self._commands()
        moves = [id for id, command in offered.items() if command.group == "play"]
        of_the_scenario = [kind.id() for feature in self.view.state.features.values() for kind in feature.moves]
        usual = (*_FIRST_HINTS, *of_the_scenario, *_LAST_HINTS, *moves)
        ids = _MATCHING_HINTS if self.view.state.matching else usual
        hinted = [offered[id] for id in dict.fromkeys([*ids, "help"]) if id in offered and offered[id].key]
        roll = (
            Hint(" ", offered["dice"].short()) if "dice" in offered else Hint(keys.ROLL_HINT, offered["roll"].short())
        )
        first = Hint("enter", offered["settlement"].short()) if self.view.state.to_place else roll
        return [first, *(Hint(command.key, command.short()) for command in hinted)]
