"""The command line: the notation, with completion and a look ahead at what the line means."""

from catan_wonders.kit.screen.dialogs import LineEditor
from catan_wonders.kit.screen.rows import KEY, Hint, Row, Span, paragraph
from catan_wonders.play import Question
from catan_wonders.play.completion import completions, meaning
from catan_wonders.text.screen import prompts as say
from catan_wonders.tui.map.view import Scene
from catan_wonders.tui.prompts.prompt import Prompt, QuestionPrompt, Reply

_MOST_COMPLETIONS = 30


class TextPrompt(QuestionPrompt):
    takes_text = True

    def __init__(self, question: Question) -> None:
        super().__init__(question)
        self.editor = LineEditor(question.typed)
        self.complaint = ""
        self.waiting = 0  # pasted lines that follow this one
        self._cycle: list[str] = []

    def go_on_from(self, earlier: Prompt) -> None:
        if isinstance(earlier, TextPrompt):
            self.editor, self.waiting = earlier.editor, earlier.waiting

    def press(self, key: str) -> Reply:
        self.complaint = ""
        cycle, self._cycle = self._cycle, []
        if key == "escape" or (key == "backspace" and not self.editor.text):
            return False
        if key == "enter":
            return self.question.draft.answered(self.question.key, self.editor.text)
        if key == "tab":
            self._complete(cycle or completions(self.state, self.editor.text))
        else:
            self.editor.press(key)
        return True

    def _complete(self, words: list[str]) -> None:
        """Another Tab takes the next word."""
        if not words:
            return
        text = self.editor.text
        is_finished = len(words) == 1 and words[0].lower() not in self.state.board.hexes_by_name
        self.editor.set(text[: text.rfind(" ") + 1] + words[0] + (" " if is_finished else ""))
        self._cycle = [*words[1:], words[0]] if len(words) > 1 else []

    def scene(self, scene: Scene) -> Scene:
        meant = meaning(self.state, self.editor.text)
        if meant.places:
            return scene._replace(marks=dict.fromkeys(meant.places, "+"), focus=meant.places[0])
        return scene._replace(names=True, lit=()) if meant.names_a_place else scene

    def body(self, width: int) -> list[Row]:
        rows = [[Span(": ", KEY), *self.editor.row(width - 2)]]
        if self.complaint:
            rows += paragraph(self.complaint, width, "$bad")
        else:
            meant = meaning(self.state, self.editor.text)
            said = (
                Span(f"→ {meant.entry}  ", "$good")
                if meant.entry
                else Span(meant.usage and f"{meant.usage}  ", "$accent")
            )
            words = self._cycle or completions(self.state, self.editor.text)
            rows.append([said, Span(" ".join(words[:_MOST_COMPLETIONS]), "$dim")])
        return [*rows, *paragraph(say.LINES_WAITING(n=self.waiting), width, "$accent")] if self.waiting else rows

    def hints(self) -> list[Hint]:
        return [Hint("enter", say.ENTER()), Hint("tab", say.COMPLETE())]
