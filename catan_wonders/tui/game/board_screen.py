"""What the game and its log share: the board, with the call or a prompt below it."""

from typing import ClassVar

from textual import events, getters
from textual.app import ComposeResult
from textual.binding import ActiveBinding
from textual.containers import Horizontal, Vertical, VerticalScroll
from textual.content import Content
from textual.widget import Widget
from textual.widgets import Input, Label

from catan_wonders import play
from catan_wonders.kit import phrases
from catan_wonders.kit.rows import Hint
from catan_wonders.kit.terminal.app import BaseApp
from catan_wonders.kit.terminal.keys import pressed
from catan_wonders.kit.terminal.lines import Lines
from catan_wonders.kit.terminal.screens import BaseScreen, SteadyFooter
from catan_wonders.play import Draft, LiveGame, Proposal, Table, View, why
from catan_wonders.text.screen import prompts as say
from catan_wonders.tui import keys
from catan_wonders.tui.content import heading
from catan_wonders.tui.following import follow
from catan_wonders.tui.game import footer
from catan_wonders.tui.game.arrangement import MARGINS, Arranger
from catan_wonders.tui.game.prompting import Prompting
from catan_wonders.tui.game.prompts.command import CommandLine, TextPrompt
from catan_wonders.tui.game.prompts.places import PlacePrompt
from catan_wonders.tui.game.prompts.prompt import Prompt
from catan_wonders.tui.map.view import ARROW_KEYS
from catan_wonders.tui.map.widget import PANNING, BoardMap, TurningMap

_SHEET_FRAME = 3  # rows of its border and the footer


class BoardScreen(BaseScreen[None]):
    """A prompt gets each key first. What it leaves goes to `press`, and then to the bindings."""

    CSS_PATH = "game.tcss"
    AUTO_FOCUS = ""
    BINDINGS: ClassVar = [*PANNING]

    app = getters.app(BaseApp)

    def __init__(self, table: Table, live: LiveGame, prompting: Prompting, side: Widget) -> None:
        super().__init__()
        self.table, self.live, self.prompting, self.side = table, live, prompting, side
        self.map = TurningMap(table.preferences)
        self.command_line = CommandLine()
        self.view: View = play.view(live.game)
        self._hints: list[Hint] = []  # those in the footer
        # By whether a prompt is open. With only one, every entry would have the game's many keys built anew.
        self._footers = {False: SteadyFooter(compact=True), True: SteadyFooter(compact=True)}

    def compose(self) -> ComposeResult:
        with Horizontal(id="top"):
            yield self.map
            yield self.side
        with Vertical(id="pane"):
            yield Lines(id="heading")
            yield Lines(id="call")
            yield Lines(id="news")
            with Horizontal(id="typing"):
                yield Label(":")
                yield self.command_line
            yield Lines(id="prompt")
            yield Lines(id="more-keys")
        with VerticalScroll(id="sheet", can_focus=False):
            yield Lines()
        yield from self._footers.values()

    # What each screen decides for itself.

    @property
    def end(self) -> int:
        """The screen shows the game up to this row."""
        return len(self.live.game.rows)

    def press(self, key: str) -> bool:
        """A key outside any prompt. False leaves it to the bindings."""
        raise NotImplementedError

    def headline(self) -> tuple[Content, Content]:
        """The pane's title while nothing is asked, and what stands at its right."""
        raise NotImplementedError

    def idle_hints(self) -> list[Hint]:
        raise NotImplementedError

    def draw_side(self) -> None:
        raise NotImplementedError

    def explain(self, reasons: list[why.Reason]) -> None:
        raise NotImplementedError

    # What other screens use.

    @property
    def prompt(self) -> Prompt | None:
        return self.prompting.prompt

    def go(self, draft: Draft | None) -> None:
        if draft:
            self.prompting.catch_up(is_watched=False)
            self.prompting.go(draft)
            self.changed()

    def propose(self, proposal: Proposal | None) -> None:
        if proposal:
            self.prompting.show(self.prompting.conversation.follow(proposal))
            self.changed()

    # Keys and clicks.

    def on_key(self, event: events.Key) -> None:
        if self.take(pressed(event)):
            event.stop()
        self.changed()

    def take(self, key: str) -> bool:
        prompting = self.prompting
        self.catch_up()
        if prompting.ignores(key) or prompting.press(key):
            return True
        prompt = prompting.prompt
        if prompt is None:
            return self.press(key)
        if isinstance(prompt, TextPrompt):
            return key in keys.TABS  # the others edit the line
        if key == prompt.why_key and (reasons := self._reasons_in(prompt)) is not None:
            self.explain(reasons)
        elif key in keys.SCROLLS and self._sheet.display:
            self._scroll_sheet(key)
        elif key in ARROW_KEYS:
            self.map.pan(key)
        else:
            return not prompting.is_unasked or self.press_in_a_step(key)
        return True

    def press_in_a_step(self, key: str) -> bool:
        """A key that a prompt which opened by itself has no use for."""
        return True

    def _reasons_in(self, prompt: Prompt) -> list[why.Reason] | None:
        if (reasons := prompt.reasons()) is not None:
            return reasons
        is_about_the_call = self.prompting.is_unasked or isinstance(prompt, PlacePrompt)
        return why.why_call(self.live.game, self.end) if is_about_the_call else None

    def _scroll_sheet(self, key: str) -> None:
        page, whole = self._sheet.size.height, self._sheet.virtual_size.height
        steps = dict(zip(keys.SCROLLS, (-1, 1, -page, page, -whole, whole), strict=True))
        self._sheet.scroll_relative(y=steps[key], animate=False, immediate=True)

    def action_pan(self, direction: str) -> None:
        self.map.pan(direction)

    def on_board_map_clicked(self, click: BoardMap.Clicked) -> None:
        self.catch_up()
        if not self.prompting.ignores("click"):
            self.click_on_map(click)
        self.changed()

    def click_on_map(self, click: BoardMap.Clicked) -> None:
        if isinstance(self.prompt, PlacePrompt) and (place := click.among(self.prompt.question.places)):
            self.prompting.follow(self.prompt.pick(place))

    def on_input_changed(self, event: Input.Changed) -> None:
        if isinstance(self.prompt, TextPrompt):
            self.prompt.edited(event.input.value)
            self.redraw()

    def on_command_line_pasted(self, event: CommandLine.Pasted) -> None:
        if isinstance(self.prompt, TextPrompt):
            self.prompt.waiting = event.lines
            self.redraw()

    # Following the game.

    def on_mount(self) -> None:
        self._stop_listening = follow(self.live, self, self._follow_the_game)
        self.changed()

    def on_unmount(self) -> None:
        self._stop_listening()

    def _follow_the_game(self) -> None:
        if self._is_closing:
            return
        if self.prompting.conversation.is_behind:
            self.catch_up()
            self.changed()
        else:
            self.draw_heading()  # the clock may have been set

    @property
    def _is_closing(self) -> bool:
        """A screen loses its widgets before it has handled its last messages."""
        return self.query_one_optional("#pane") is None

    def catch_up(self) -> None:
        self.prompting.catch_up(is_watched=self.app.screen is self)

    def changed(self) -> None:
        """After anything that may have changed the game or the prompt."""
        is_typing = isinstance(self.prompt, TextPrompt)
        self.query_one("#typing").display = is_typing
        if isinstance(self.prompt, TextPrompt):
            self.command_line.take_up(self.prompt)
        self.set_focus(self.command_line if is_typing else None)
        self.redraw()

    def on_resize(self) -> None:
        self.redraw()

    def on_screen_resume(self) -> None:
        self.redraw()

    def reword(self) -> None:
        self.prompting.reword()
        self.changed()

    # Drawing.

    @property
    def _sheet(self) -> VerticalScroll:
        return self.query_one("#sheet", VerticalScroll)

    def redraw(self) -> None:
        if not self._is_closing:
            self.draw()

    def draw(self) -> None:
        question, prompt = self.prompting.question, self.prompt
        self.view = play.view(self.live.game, end=question.row if question else self.end)
        top, pane = self.query_one("#top"), self.query_one("#pane")
        if not (pane.outer_size.width and self.is_current):
            return
        self.map.rotation = self.table.preferences.rotation
        # A banner or the tour may take some of the screen's rows.
        size = self.size.with_height(top.outer_size.height + pane.outer_size.height + 1)
        arranger = Arranger(self.view, self.prompting, self.map, size)
        announcement = self.live.announcement() if self.end == len(self.live.game.rows) else ""
        laid = arranger.arrangement(self.prompting.notice or announcement)
        pane.styles.height, self.side.styles.width = laid.rows + 1, laid.side
        self.side.display = bool(laid.side)
        self.map.show(laid.scene, laid.covered)
        self.draw_side()
        self.draw_heading()
        self.query_one("#call", Lines).put(laid.call)
        self.query_one("#news", Lines).put(laid.news)
        self.query_one("#prompt", Lines).put(laid.asked)
        is_scrolled = self._draw_sheet(prompt)
        self._draw_hints(self._prompt_hints(prompt, is_scrolled) if prompt else self.idle_hints(), laid.has_spare_line)

    def draw_heading(self) -> None:
        title, aside = self.headline()
        title = self.prompt.title() if self.prompt else title
        self.query_one("#heading", Lines).word(lambda width: [heading(title, width, aside)])

    def _draw_sheet(self, prompt: Prompt | None) -> bool:
        """True if it has more lines than the screen."""
        sheet, height = self._sheet, self.size.height - _SHEET_FRAME
        lines = prompt.sheet(self.size.width, height) if prompt else []
        if prompt and lines:
            sheet.border_title = prompt.title()
            sheet.query_one(Lines).word(lambda width: prompt.sheet(width, height))
        else:
            sheet.scroll_y = 0
        sheet.display = bool(lines)
        return len(lines) > height

    def _prompt_hints(self, prompt: Prompt, is_scrolled: bool) -> list[Hint]:
        *hints, way_out = self.prompting.hints(prompt)
        if is_scrolled:
            hints.append(Hint("↑↓", phrases.SCROLL()))
        elif isinstance(prompt, PlacePrompt) and self.map.view.is_partial:
            hints.append(Hint("←↑↓→", say.PAN()))
        return [*hints, way_out]

    def _draw_hints(self, hints: list[Hint], has_spare_line: bool) -> None:
        shown = footer.in_footer(hints, self.size.width)
        others = [hint for hint in hints if hint not in shown and has_spare_line]
        self.query_one("#more-keys", Lines).put(footer.spare_line(others, self.size.width - MARGINS))
        for is_for_prompts, one in self._footers.items():
            one.display = is_for_prompts == (self.prompt is not None)
        if shown != self._hints:
            self._hints = shown
            self.refresh_bindings()

    @property
    def active_bindings(self) -> dict[str, ActiveBinding]:
        """The footer shows the keys that fit now, which change with each prompt."""
        return {hint.key: ActiveBinding(self, footer.binding(hint), True) for hint in self._hints}
