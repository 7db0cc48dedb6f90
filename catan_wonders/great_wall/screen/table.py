"""The mode in which the game is played: whose keys count, whose hand shows, and when the computer moves."""

import threading
import time
from collections.abc import Callable

from catan_wonders.great_wall import computer
from catan_wonders.great_wall.moves import End, Move
from catan_wonders.great_wall.rules import may_end, playable
from catan_wonders.great_wall.saved_game import SavedGame
from catan_wonders.great_wall.screen import layout, pages
from catan_wonders.great_wall.screen.choice import CARD_KEYS, Choice
from catan_wonders.great_wall.text import story
from catan_wonders.great_wall.text import table as say
from catan_wonders.great_wall.text.material import CARDS
from catan_wonders.kit.errors import Problem
from catan_wonders.kit.screen.mode import Mode
from catan_wonders.kit.screen.rows import Hint, Row, Span, clipped
from catan_wonders.kit.words import capitalised

PACE = 0.55  # seconds that a computer's move takes at least, so that people can follow


class Table(Mode):
    def __init__(self, game: SavedGame, new_game: Callable[[], None], paused: bool) -> None:
        self.game = game
        self.paused = paused  # whether computer players wait for a key
        self._new_game = new_game
        self._lifted_for: int | None = None
        self._fame_face_up = False
        self._choice: Choice | None = None
        self._notice: Span | None = None
        self._thought: object | None = None  # stands for the one answer that is still wanted
        self._hurry = threading.Event()

    def opened(self) -> None:
        self._changed()

    def close(self) -> None:
        self._thought = None
        super().close()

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

    def press(self, key: str) -> None:
        self._notice = None
        commands: dict[str, Callable[[], None]] = {
            "u": self._undo,
            "r": self._redo,
            "t": self._turn_tiles,
            "n": self._new_game,
            "q": self.stack.quit,
            "l": lambda: self.stack.push(pages.log(self.game.record)),
            "?": lambda: self.stack.push(pages.rules()),
        }
        key = key.lower()  # caps lock
        if key in commands:
            commands[key]()
        elif self.computer_on_turn:
            self._pace(key)
        elif self.curtained:
            if key == "o":
                self._lifted_for = self.game.state.current
                self._changed()
        elif self._choice:
            try:
                if move := self._choice.press(key):
                    self._play(move)
            except Problem as problem:
                self._notice = Span(problem.message, "$bad")
        self._tell_news()

    def draw(self, width: int, height: int) -> list[Row]:
        face_up = self._fame_face_up or not self.game.people
        open_fame = [seat for seat in range(self.game.state.players) if face_up or seat == self.viewer]
        prompt, hints = self._offer()
        hints += [
            Hint("u", say.UNDO()),
            *([Hint("r", say.REDO())] if self.game.can_redo else []),
            Hint("q", say.QUIT()),
            Hint("l", say.SHOW_LOG()),
            Hint("?", say.HELP()),
        ]
        scene = layout.Scene(
            self.game.record, self.viewer, open_fame, self._choice, self.curtained, prompt, self._notice, hints
        )
        return layout.draw(scene, width, height)

    def _offer(self) -> tuple[str, list[Hint]]:
        """What is asked now, and the keys that answer it."""
        state, choice = self.game.state, self._choice
        name = clipped(self.game.record.names[state.current], 16)
        if state.phase == "over":
            return "", [Hint("n", say.NEW_GAME())]
        if self.computer_on_turn and self.paused:
            return say.PAUSED(name=name), [Hint("enter", say.PLAY_ON())]
        if self.computer_on_turn:
            return say.THINKING(name=name), [Hint("tab", say.HURRY()), Hint("p", say.PAUSE())]
        if choice is None:
            return "", [Hint("o", say.SHOW_HAND())]
        aim, cancel = [Hint("←→", say.CARD()), Hint("enter", say.CONFIRM())], Hint("escape", say.CANCEL())
        if choice.tile and choice.place is not None:
            tiles = [Hint(str(tile), say.TILE()) for tile in dict.fromkeys(state.section(choice.place).tiles)]
            return say.PICK_CLAIM(name=name, section=choice.place + 1), [*tiles, *aim]
        if choice.position is not None:
            return say.PICK_TARGET(), [*aim, cancel]
        if choice.card:
            has_several = state.hands[state.current].count(choice.card) > 1
            more = [Hint(CARD_KEYS[choice.card], say.HOW_MANY())] if has_several else []
            prompt = capitalised(say.PICK_SECTION(cards=CARDS[choice.card].counted(choice.count)))
            return prompt, [Hint(f"1-{len(state.sections)}", say.IN_SECTION()), *more, cancel]
        if may_end(state):
            return (say.END_TURN_OR_RIDE if playable(state) else say.END_TURN)(), [Hint("enter", say.END())]
        if not state.hands[state.current]:
            return say.DRAW_ONLY(), [Hint(" ", say.DRAW())]
        if state.piles[state.current]:
            return say.PICK_CARD(), [Hint("a-j", say.CARD()), Hint(" ", say.DRAW())]
        return say.PICK_CARD_ONLY(), [Hint("a-j", say.CARD())]

    def _play(self, move: Move) -> None:
        by_person = not self.computer_on_turn
        self.game.play(move)
        if by_person:
            self.paused = False
            self._hurry.clear()
        self._changed()

    def _undo(self) -> None:
        step = self.game.undo()
        if step is None:
            self._notice = Span(say.NOTHING_TO_UNDO(), "$dim")
            return
        names = self.game.record.names
        self._notice = Span(say.UNDONE(name=names[step.before.current], move=story.deed(step, names)), "$good")
        self._changed()

    def _redo(self) -> None:
        if self.game.redo():
            self.paused = False
            self._changed()
        else:
            self._notice = Span(say.NOTHING_TO_REDO(), "$dim")

    def _turn_tiles(self) -> None:
        self._fame_face_up = not self._fame_face_up

    def _pace(self, key: str) -> None:
        if key == "p" or (self.paused and key == "enter"):
            self.paused = not self.paused
            self._hurry.clear()
            self._changed()
        elif key == "tab":  # not Space, which would draw a card if it came a moment too late
            self._hurry.set()

    def _tell_news(self) -> None:
        if news := self.game.file.take_news():
            self._notice = Span(news, "$accent")

    def _changed(self) -> None:
        state = self.game.state
        if self._lifted_for != state.current or state.phase != "turns":
            self._lifted_for = None
        self._thought = None
        waiting = state.phase == "over" or self.computer_on_turn or self.curtained
        self._choice = None if waiting else Choice(state)
        if self.computer_on_turn and not self.paused:
            self._think()

    def _think(self) -> None:
        state, level = self.game.state, self.game.level(self.game.state.current)
        assert level
        thought = self._thought = object()

        def work() -> Callable[[], None]:
            began = time.monotonic()
            try:
                move = computer.choose(level, state)
            except Exception:
                self.paused = True  # the window reports the fault, and Enter tries again
                raise
            if not isinstance(move, End):
                self._hurry.wait(PACE - (time.monotonic() - began))
            return lambda: finish(move)

        def finish(move: Move) -> None:
            if self._thought is thought:
                self._play(move)
                self._tell_news()

        self.stack.run_slowly(work)
