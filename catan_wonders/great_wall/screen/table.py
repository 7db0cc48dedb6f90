"""The screen on which the game is played: whose keys count, whose hand shows, and when the computer moves."""

import asyncio
import contextlib
import time
from typing import ClassVar

from textual import events, work
from textual.app import ComposeResult
from textual.message import Message

from catan_wonders.great_wall import computer
from catan_wonders.great_wall.material import Level
from catan_wonders.great_wall.moves import End, Move
from catan_wonders.great_wall.saved_game import SavedGame
from catan_wonders.great_wall.screen import layout, pages
from catan_wonders.great_wall.screen.choice import Choice, is_for_choice
from catan_wonders.great_wall.screen.offers import HINTS, Offer, offer
from catan_wonders.great_wall.screen.view import TableView
from catan_wonders.great_wall.text import story
from catan_wonders.great_wall.text import table as say
from catan_wonders.kit import phrases
from catan_wonders.kit.background import in_background
from catan_wonders.kit.errors import Problem
from catan_wonders.kit.rows import Span, clipped
from catan_wonders.kit.terminal.keys import bind, pressed
from catan_wonders.kit.terminal.screens import BaseScreen, SteadyFooter

PACE = 0.55  # seconds that a computer's move takes at least, so that people can follow


class TableScreen(BaseScreen[None]):
    # The capitals are for Caps Lock.
    BINDINGS: ClassVar = [
        *HINTS,
        bind("o,O", "lift_curtain", say.SHOW_HAND),
        bind("enter", "play_on", say.PLAY_ON),
        bind("tab", "hurry", say.HURRY),  # not Space, which would draw a card if it came a moment too late
        bind("p,P", "pause", say.PAUSE),
        bind("n,N", "rematch", say.NEW_GAME),
        bind("u,U", "undo", say.UNDO),
        bind("r,R", "redo", say.REDO),
        bind("question_mark", "rules", say.HELP),
        bind("l,L", "log", say.SHOW_LOG),
        bind("q,Q", "app.quit", say.QUIT),
        bind("n,N", "app.new_game"),
        bind("r,R", "refuse_redo"),
        bind("t,T", "turn_tiles"),
    ]

    class Moved(Message):
        """A computer player has moved, and the game was saved, or could not be."""

    def __init__(self, game: SavedGame, paused: bool) -> None:
        super().__init__()
        self.game = game
        self.paused = paused  # whether computer players wait for a key
        self._lifted_for: int | None = None
        self._fame_face_up = False
        self._choice: Choice | None = None
        self._notice: Span | None = None
        self._hurry = asyncio.Event()

    def compose(self) -> ComposeResult:
        yield TableView(self._scene())
        yield SteadyFooter(compact=True)

    def on_mount(self) -> None:
        self._changed()

    @property
    def viewer(self) -> int | None:
        """Whose hand may be shown."""
        people = self.game.people
        return people[0] if len(people) == 1 else self._lifted_for

    @property
    def computer_on_turn(self) -> bool:
        return self.game.state.phase != "over" and self.game.state.current not in self.game.people

    @property
    def curtained(self) -> bool:
        """The final scoring needs no hand, and so no curtain."""
        return self.game.state.phase == "turns" and not self.computer_on_turn and self.viewer is None

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        if action == "answer":
            return parameters[-1] in self._offer().hints
        in_use = {
            "lift_curtain": self.curtained,
            "play_on": self.computer_on_turn and self.paused,
            "hurry": self.computer_on_turn and not self.paused,
            "pause": self.computer_on_turn,
            "rematch": self.game.state.phase == "over",
            "redo": self.game.can_redo,
        }
        return in_use.get(action, True)

    def commands(self) -> list[tuple[str, str]]:
        """For the command palette: titles and actions."""
        titles = {action: text for action, text in say.COMMANDS.items() if self.check_action(action, ())}
        return [*((text(), action) for action, text in titles.items()), (phrases.NEW_GAME(), "app.new_game")]

    def on_key(self, event: events.Key) -> None:
        """A key that the footer does not offer is an answer all the same: the referee will say what is wrong."""
        key = pressed(event).lower()
        self._tell(None)
        if self._choice and is_for_choice(key):
            event.stop()
            self.action_answer(key)

    def action_answer(self, key: str, hint: str = "") -> None:
        try:
            if self._choice and (move := self._choice.press(key)):
                self._play(move)
        except Problem as problem:
            self._notice = Span(problem.message, "$bad")
        self._show()

    def action_lift_curtain(self) -> None:
        self._lifted_for = self.game.state.current
        self._changed()

    def action_pause(self) -> None:
        self.paused = not self.paused
        self._hurry.clear()
        self._changed()

    action_play_on = action_pause

    def action_hurry(self) -> None:
        self._hurry.set()

    async def action_rematch(self) -> None:
        await self.app.run_action("new_game")

    def action_undo(self) -> None:
        step = self.game.undo()
        if step is None:
            self._tell(Span(say.NOTHING_TO_UNDO(), "$dim"))
            return
        names = self.game.record.names
        self._notice = Span(say.UNDONE(name=names[step.before.current], move=story.deed(step, names)), "$good")
        self._changed()

    def action_redo(self) -> None:
        self.game.redo()
        self.paused = False
        self._changed()

    def action_refuse_redo(self) -> None:
        self._tell(Span(say.NOTHING_TO_REDO(), "$dim"))

    def action_turn_tiles(self) -> None:
        self._fame_face_up = not self._fame_face_up
        self._show()

    def action_log(self) -> None:
        self.app.push_screen(pages.log(self.game.record))

    def action_rules(self) -> None:
        self.app.push_screen(pages.rules())

    def _play(self, move: Move) -> None:
        by_person = not self.computer_on_turn
        self.game.play(move)
        if by_person:
            self.paused = False
            self._hurry.clear()
        self._changed()

    def _changed(self) -> None:
        state = self.game.state
        if self._lifted_for != state.current or state.phase != "turns":
            self._lifted_for = None
        waiting = state.phase == "over" or self.computer_on_turn or self.curtained
        self._choice = None if waiting else Choice(state)
        self.workers.cancel_node(self)
        if self.computer_on_turn and not self.paused and (level := self.game.level(state.current)):
            self._think(level)
        self._show()

    @work
    async def _think(self, level: Level) -> None:
        began = time.monotonic()
        move = await in_background(computer.choose, level, self.game.state)
        if not isinstance(move, End):
            with contextlib.suppress(TimeoutError):
                async with asyncio.timeout(PACE - (time.monotonic() - began)):
                    await self._hurry.wait()
        self._play(move)
        self.post_message(self.Moved())

    def _tell(self, notice: Span | None) -> None:
        if notice != self._notice:
            self._notice = notice
            self._show()

    def _show(self) -> None:
        self.query_one(TableView).show(self._scene())
        self.refresh_bindings()

    def _scene(self) -> layout.Scene:
        face_up = self._fame_face_up or not self.game.people
        open_fame = [seat for seat in range(self.game.state.players) if face_up or seat == self.viewer]
        prompt = self._offer().prompt
        return layout.Scene(
            self.game.record, self.viewer, open_fame, self._choice, self.curtained, prompt, self._notice
        )

    def _offer(self) -> Offer:
        name = clipped(self.game.record.names[self.game.state.current], 16)
        if self.computer_on_turn:
            return Offer(say.PAUSED(name=name) if self.paused else say.THINKING(name=name), [])
        return offer(self._choice, name) if self._choice else Offer("", [])
