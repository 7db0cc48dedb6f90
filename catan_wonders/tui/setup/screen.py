"""A new game. It shows the step that the table's set-up is at, whoever has brought it there."""

from collections.abc import Callable
from functools import partial
from typing import ClassVar

from textual import events
from textual.app import ComposeResult
from textual.containers import Center, Container, Vertical
from textual.content import Content
from textual.timer import Timer
from textual.widget import Widget
from textual.widgets import Static

from catan_wonders.kit import phrases
from catan_wonders.kit.errors import Problem
from catan_wonders.kit.terminal.dialogs import AskText, Choice, Menu
from catan_wonders.kit.terminal.keys import bind
from catan_wonders.kit.terminal.screens import BaseScreen, SteadyFooter
from catan_wonders.play import Table, setting_up
from catan_wonders.play.editing.sketch import Sketch
from catan_wonders.play.setup import Question, Setup, boards, going_back_loses_edits, laying, question, with_chairs
from catan_wonders.text import setup as words
from catan_wonders.text.screen import new_game as say
from catan_wonders.tui.following import follow
from catan_wonders.tui.leaving import once_saved
from catan_wonders.tui.setup.choosing import DRAW, FILE, Choosing, entries_of
from catan_wonders.tui.setup.editor import Editor
from catan_wonders.tui.setup.parts import Chosen
from catan_wonders.tui.setup.players import PlayersForm
from catan_wonders.tui.setup.review import Review

PAUSE = 0.7  # seconds without a key, after which the scribe has seen that a phone has moved on

_SKYLINE = """\
                        ▄         ▄▄▄▄
     ▄█▄               ▀█▀    ▄▄████████▄▄   ▄ ▄ ▄ ▄
   ▄█████▄   ▄█▄       ███     █ █ ██ █ █    ███████
 ▄█████████▄█████▄    ▄███▄   ▄█▄█▄██▄█▄█▄   ███▀███"""


class SetupScreen(BaseScreen[None]):
    DEFAULT_CSS = """
    SetupScreen {
        #heading { height: 1; padding: 0 1; background: $panel; text-wrap: nowrap; text-overflow: ellipsis; }
        #step { height: 1fr; }
        .welcome { align-vertical: middle; Center > Static { width: auto; } }
        .skyline { color: $accent; }
        .greeting { text-align: center; margin-bottom: 1; }
    }
    """
    AUTO_FOCUS = ""
    BINDINGS: ClassVar = [bind("escape", "back", phrases.BACK), bind("backspace", "back")]

    def __init__(self, table: Table) -> None:
        super().__init__()
        self.table = table
        self.question: Question | None = None
        self._shown: object = None
        self._own: Setup | None = table.setup  # as the scribe has left it
        self._waiting: Timer | None = None

    def compose(self) -> ComposeResult:
        yield Static(id="heading")
        yield Container(id="step")
        yield SteadyFooter()

    def on_mount(self) -> None:
        self._stop_listening = follow(self.table, self, self._follow)
        self.call_later(self._follow)

    def on_unmount(self) -> None:
        self._stop_listening()

    def reword(self) -> None:
        self._shown, self._own = None, self.table.setup
        self.call_later(self._follow)

    async def _follow(self) -> None:
        if (setup := self.table.setup) is None:
            return
        self.question = asked = question(setup)
        title = setup.plan.title.template if setup.plan and asked.step in ("laying", "robber", "review") else ""
        text = phrases.NEW_GAME() if asked.step == "players" else asked.text
        self.query_one("#heading", Static).update(Content.assemble((text, "bold $accent"), f"   {title}"))
        # A form, the editor and the review follow a change. A list is made afresh.
        shown = (
            asked.step,
            asked.stamp if asked.step != "review" else "",
            setup.seats if asked.step == "starter" else (),
        )
        if shown == self._shown:
            self._update(setup, asked)
            return
        if self._shown and setup is not self._own:
            self._wait_for_a_pause()
        self._shown, step = shown, self.query_one("#step")
        self.set_focus(None)
        await step.remove_children()
        await step.mount(self._view(setup, asked))
        if self._waiting:
            self._wait_for_a_pause()

    def _view(self, setup: Setup, asked: Question) -> Widget:
        if asked.step == "players":
            return self._welcome(setup)
        if asked.step == "review":
            return Review(self.table, setup, asked)
        if asked.step == "laying" and setup.plan:
            editor = Editor(
                setup.plan.sketch, self.table.preferences, len(setup.seats), self._keep, setup.plan.is_guided
            )
            editor.may_deal = asked.option("deal") is not None
            return editor
        return Choosing(entries_of(asked, setup), asked.note, self.table.preferences.rotation if setup.plan else 0)

    def _welcome(self, setup: Setup) -> Widget:
        greeting = Content.assemble(
            ("C A T A N   W O N D E R S\n", "bold"), (say.TAGLINE(), "$dim"), "\n\n", say.TYPE_NAMES()
        )
        skyline = Static(_SKYLINE, classes="skyline")
        skyline.display = self.app.size.height >= 24
        form = PlayersForm(setup.chairs, is_new_game=True)
        return Vertical(Center(skyline), Static(greeting, classes="greeting"), Center(form), classes="welcome")

    def _update(self, setup: Setup, asked: Question) -> None:
        for form in self.query(PlayersForm):
            form.follow(setup.chairs)
        for review in self.query(Review):
            review.follow(setup, asked)
        for editor in self.query(Editor):
            if setup.plan:
                editor.follow(setup.plan.sketch)

    # Keys that were meant for the step before must not answer this one.

    def _wait_for_a_pause(self) -> None:
        if self._waiting:
            self._waiting.stop()
        self._waiting = self.set_timer(PAUSE, self.listen_again)
        self.set_focus(None)

    def listen_again(self) -> None:
        self._waiting = None
        for form in self.query(PlayersForm):
            form.go_to(form.row)
        if not self.focused:
            self.focus_next()

    def on_key(self, event: events.Key) -> None:
        if self._waiting:
            event.prevent_default().stop()
            self._wait_for_a_pause()

    # Answers.

    def _change(self, setup: Setup) -> None:
        self._own = setup
        self.table.change_setup(setup)

    def _answer(self, id: str, stamp: str | None = None) -> None:
        assert self.question
        once_saved(self.app, self.table, partial(self._give, id, stamp or self.question.stamp))

    def _give(self, id: str, stamp: str) -> None:
        try:
            setting_up.answer(self.table, id, stamp)
        except Problem as problem:
            self._complain(problem.message)
        self._own = self.table.setup

    def _complain(self, text: str) -> None:
        if forms := self.query(PlayersForm):
            forms.first().complain(text)
        elif editors := self.query(Editor):
            editors.first().show(text)
        else:
            self.notify(text, severity="warning")

    def _keep(self, sketch: Sketch) -> Sketch:
        setup = self.table.setup
        if not (setup and self.question and question(setup).stamp == self.question.stamp):
            raise Problem("rule", words.MOVED_ON())
        self._change(edited := laying.edited(setup, sketch))
        return edited.plan.sketch if edited.plan else sketch

    def on_players_form_changed(self, event: PlayersForm.Changed) -> None:
        if self.table.setup and self.table.setup.step == "players":
            self._change(with_chairs(self.table.setup, event.chairs))

    def on_players_form_done(self) -> None:
        self._answer("done")

    def on_editor_finished(self) -> None:
        if self.table.setup and self.table.setup.step == "laying":  # the last harbour ends it by itself
            self._answer("done")

    def on_chosen(self, event: Chosen) -> None:
        setup = self.table.setup
        if setup and setup.step == "board" and event.id != "last":
            self.table.preferences.rotation = 0  # the book's pictures have north at the top
        if event.id == FILE:
            self.app.push_screen(AskText(say.FROM_FILE(), say.WHICH_FILE(), self._load))
        elif setup and event.id == DRAW:
            self._change(boards.drawn_by_hand(setup))
        else:
            self._answer(event.id, event.stamp)

    def _load(self, name: str) -> str | None:
        if not (self.table.setup and self.table.setup.step == "board"):
            return words.MOVED_ON()
        try:
            self._change(boards.from_file(self.table.setup, name))
        except Problem as problem:
            return f"{name}:{problem.line}: {problem.message}" if problem.line else problem.message
        return None

    async def action_back(self) -> None:
        if not (self.table.setup and self.question):
            return
        go_back = partial(self._answer, setting_up.BACK, self.question.stamp)
        if self.question.step == "players" and not self.table.live:
            await self.app.run_action("menu")
        elif going_back_loses_edits(self.table.setup):
            self.app.push_screen(losing_edits(go_back))
        else:
            go_back()


def losing_edits(leave: Callable[[], object]) -> Menu:
    choices = [Choice("e", words.KEEP_EDITS(), lambda: None), Choice("x", words.GO_BACK(), leave)]
    return Menu(say.EDITOR(), choices, words.LOSE_EDITS())
