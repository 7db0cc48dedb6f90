"""What the game and its log share: the board with a prompt or the call below it, and the pages that both open."""

from catan_wonders import play
from catan_wonders.kit.screen.rows import Hint, Row
from catan_wonders.kit.words import language
from catan_wonders.play import LiveGame, Proposal, View, log, why
from catan_wonders.text.actions import SHORT
from catan_wonders.text.screen import prompts as say
from catan_wonders.tui import keys
from catan_wonders.tui.arrangement import Parts, arranged
from catan_wonders.tui.host import Host
from catan_wonders.tui.prompting import Prompting
from catan_wonders.tui.prompts.labels import KeptLetters
from catan_wonders.tui.prompts.prompt import Interrupted, Prompt


class BoardScreen(Prompting):
    def __init__(self, host: Host, live: LiveGame, letters: KeptLetters | None = None) -> None:
        super().__init__(live, letters)
        self.host = host
        self._view: tuple[object, View] | None = None

    @property
    def end(self) -> int:
        """The screen shows the game up to this row."""
        return len(self.live.game.rows)

    def parts(self, view: View, width: int) -> Parts:
        raise NotImplementedError

    def explain(self, reasons: list[why.Reason]) -> None:
        from catan_wonders.tui.why import why_page

        self.stack.push(why_page(reasons, self.view.state.settings, self.go if self.live.file else None))

    def run_common(self, id: str) -> None:
        from catan_wonders.tui import pages

        game = self.live.game
        match id:
            case "why":
                self.explain(why.why_call(game, self.end))
            case "points":
                self.stack.push(pages.points_page(self.view.state))
            case "journal":
                self.stack.push(pages.journal_page(log.journal(game, self.end)))
            case "statistics":
                from catan_wonders.tui.statistics import StatisticsPage

                self.stack.push(StatisticsPage(self.live))
            case "rotate":
                self.host.rotate()
            case "undo":
                self.show(self.live.undo())
            case "redo":
                self.show(self.live.redo())
            case "players":
                from catan_wonders.tui.newgame.players import PlayersForm

                self.stack.push(
                    PlayersForm(game.header.seats, lambda *new: self._propose(self.live.change_players(*new)))
                )
            case "board":
                from catan_wonders.tui.editor.editor import Editor

                board = game.header.board
                self.stack.push(
                    Editor.mending(self.host, board, lambda new: self._propose(self.live.change_board(new)), game.state)
                )

    def _propose(self, proposal: Proposal) -> None:
        del self.stack.modes[self.stack.modes.index(self) + 1 :]
        self.show(proposal)

    @property
    def view(self) -> View:
        """The game where the prompt's entry will go, or as the screen shows it."""
        end = self.question.row if self.question else self.end
        key = (self.live.version, end, language())
        if self._view is None or self._view[0] != key:
            self._view = key, play.view(self.live.game, end=end)
        return self._view[1]

    def _prompt_hints(self, prompt: Prompt) -> list[Hint]:
        question, hints = self.question, prompt.hints()
        if question is None or prompt.takes_text:
            return [*hints, Hint("escape", say.CANCEL())]
        if question.kind != "player":
            hints.append(Hint("tab", say.OTHER_PLAYER()))
        if self.is_unasked:
            hints += [Hint("u", SHORT["undo"]()), Hint(prompt.why_key, SHORT["why"]())]
        if self.is_unasked and question.state.to_place:  # the best moment to hand out the link
            hints.append(Hint(keys.BY_ID["phones"].key, SHORT["phones"]()))
        hints += [Hint("<", say.EARLIER())] if question.earlier else []
        hints += [Hint(">", say.LATER())] if question.later else []
        leave = say.LATER() if self.is_unasked else say.CANCEL()
        return [*hints, *prompt.rare_hints(), Hint("escape", question.skip.label if question.skip else leave)]

    def draw(self, width: int, height: int) -> list[Row]:
        prompt, view = self.prompt, self.view
        parts = self.parts(view, width)
        if prompt:
            hints = self._prompt_hints(prompt)
            if page := prompt.page(hints, width, height):
                return page
            keeps_call = self.is_unasked or isinstance(prompt, Interrupted)
            parts = parts._replace(title=prompt.title(), hints=hints, prompt=prompt, keeps_call=keeps_call)
        notice = self.notice or self.live.announcement()
        return arranged(view, parts, notice, self.map, self.stack.theme, self.host.preferences.rotation, width, height)
