"""The command line: the notation, with completion and a look ahead at what the line means."""

from dataclasses import dataclass

from textual import events
from textual.content import Content
from textual.message import Message
from textual.suggester import Suggester
from textual.widgets import Input

from catan_wonders.kit.rows import Hint
from catan_wonders.kit.terminal.dialogs import LONGEST_LINE, keep_first_line
from catan_wonders.model.state import State
from catan_wonders.play import Question
from catan_wonders.play.completion import completions, meaning
from catan_wonders.text.screen import prompts as say
from catan_wonders.tui.content import BAD, DIM, GOOD, wrapped
from catan_wonders.tui.game.prompts.prompt import Prompt, QuestionPrompt, Reply
from catan_wonders.tui.map.scene import Scene

_MOST_COMPLETIONS = 30


def _with_last_word(text: str, word: str) -> str:
    return text[: text.rfind(" ") + 1] + word


class _Completer(Suggester):
    """Shows what Tab would make of a word that is begun."""

    def __init__(self, state: State) -> None:
        super().__init__(use_cache=False, case_sensitive=True)
        self.state = state

    async def get_suggestion(self, value: str) -> str | None:
        words = [] if value.endswith(" ") else completions(self.state, value)
        return _with_last_word(value, words[0]) if words else None


class CommandLine(Input):
    @dataclass
    class Pasted(Message):
        """The lines after the first."""

        lines: list[str]

    def __init__(self) -> None:
        super().__init__(max_length=LONGEST_LINE, select_on_focus=False, compact=True)
        self.cursor_blink = False

    def take_up(self, prompt: "TextPrompt") -> None:
        self.suggester = _Completer(prompt.state)
        if self.value != prompt.text:
            self.value, self.cursor_position = prompt.text, len(prompt.text)

    def on_paste(self, event: events.Paste) -> None:
        """Each line waits for its own Enter, so that a paste enters nothing unseen."""
        self.post_message(self.Pasted(keep_first_line(event, self)))


class TextPrompt(QuestionPrompt):
    """What stands around a `CommandLine`."""

    def __init__(self, question: Question) -> None:
        super().__init__(question)
        self.text = question.typed
        self.complaint = ""
        self.waiting: list[str] = []  # pasted lines that follow this one
        self._cycle: list[str] = []

    def go_on_from(self, earlier: Prompt) -> None:
        if isinstance(earlier, TextPrompt):
            self.text, self.waiting = earlier.text, earlier.waiting

    def edited(self, text: str) -> None:
        if text != self.text:
            self.text, self.complaint, self._cycle = text, "", []

    def press(self, key: str) -> Reply:
        if key == "enter":
            return self.question.draft.answered(self.question.key, self.text)
        if key == "tab":
            self._complete(self._cycle or completions(self.state, self.text))
        return key == "tab"

    def _complete(self, words: list[str]) -> None:
        """Another Tab takes the next word."""
        if words:
            is_finished = len(words) == 1 and words[0].lower() not in self.state.board.hexes_by_name
            self.edited(_with_last_word(self.text, words[0]) + (" " if is_finished else ""))
            self._cycle = [*words[1:], words[0]] if len(words) > 1 else []

    def scene(self, scene: Scene) -> Scene:
        meant = meaning(self.state, self.text)
        if meant.places:
            return scene._replace(marks=dict.fromkeys(meant.places, "+"), focus=meant.places[0])
        return scene._replace(names=True, lit=()) if meant.names_a_place else scene

    def body(self, width: int) -> list[Content]:
        waiting = wrapped(say.LINES_WAITING(n=len(self.waiting)), width, "$accent") if self.waiting else []
        return [*(wrapped(self.complaint, width, BAD) or [self._look_ahead()]), *waiting]

    def _look_ahead(self) -> Content:
        meant = meaning(self.state, self.text)
        said = (f"→ {meant.entry}  ", GOOD) if meant.entry else (meant.usage and f"{meant.usage}  ", "$accent")
        words = self._cycle or completions(self.state, self.text)
        return Content.assemble(said, (" ".join(words[:_MOST_COMPLETIONS]), DIM))

    def hints(self) -> list[Hint]:
        return [Hint("enter", say.ENTER()), Hint("tab", say.COMPLETE())]
