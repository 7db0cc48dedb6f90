"""`demo`: the real screen on a scratch game, with a guide that says what happens next and which key enters it."""

from collections.abc import Callable
from pathlib import Path

from catan_wonders.kit import phrases
from catan_wonders.kit.files import free_path
from catan_wonders.kit.screen.dialogs import Choice, Menu
from catan_wonders.kit.screen.rows import Hint, Row, Span, fit, paragraph
from catan_wonders.play import LiveGame, Saved, View
from catan_wonders.play.games import Preferences
from catan_wonders.play.tour import Tour, scratch_game
from catan_wonders.text.screen import tour as say
from catan_wonders.tui import keys
from catan_wonders.tui.arrangement import Parts
from catan_wonders.tui.board_screen import BoardScreen
from catan_wonders.tui.game_screen import GameScreen
from catan_wonders.tui.log import LogScreen
from catan_wonders.tui.menu import game_choices
from catan_wonders.tui.prompts.preview import PreviewPrompt
from catan_wonders.tui.prompts.prompt import Prompt
from catan_wonders.tui.prompts.wonders import WonderPrompt
from catan_wonders.tui.tour_keys import instruction
from catan_wonders.tui.victory import Victory
from catan_wonders.tui.window import Window

_MENU_KEY = keys.BY_ID["menu"].key
_BAND = "bold $dark on $mark"


class _UnsavedPreferences(Preferences):
    def save(self) -> None:
        """What is tried out in the tour is not remembered."""


class TourWindow(Window):
    def __init__(self, folder: Path) -> None:
        """The scratch game goes into `folder`."""
        super().__init__(_UnsavedPreferences.load())
        self.preferences.clock = False
        self.folder = folder
        self.tour: Tour | None = None  # None once it has been left

    def begin(self) -> None:
        live = scratch_game(free_path(self.folder / "tour.wonders"))
        self.tour = Tour(live)
        self._show(live)

    def screen_for(self, live: LiveGame) -> GameScreen:
        return _GuidedGame(self, live)

    def guide(self, screen: BoardScreen) -> str:
        step = self.tour.step if self.tour else None
        if self.tour is None or step is None:
            return ""
        count = f"{self.tour.steps.index(step) + 1}/{len(self.tour.steps)}"
        said = [count]
        if screen is self.screen and screen.prompt is None and step.id in say.OUTCOME:
            said.append(say.OUTCOME[step.id]())
        if not isinstance(screen.prompt, PreviewPrompt):
            said.append(say.STORY[step.id]())
        return " ".join([*said, instruction(screen, step).words])

    def _act(self, action: Callable[[], None]) -> None:
        super()._act(action)
        if self.tour is None or self.screen is None or not self.modes:
            return
        if not self.tour.is_on_course:
            self._return_to(self.tour, self.screen)
        elif self.tour.is_won and isinstance(self.top, Victory):
            self.top.remark = say.WON(key=f"[{_MENU_KEY}]")
            self.tour = None

    def _return_to(self, tour: Tour, screen: GameScreen) -> None:
        del self.modes[1:]
        screen.prompt = None
        super()._act(lambda: None if tour.take_back_detour() else self.begin())
        screen.show(Saved())
        screen.notice = say.TAKEN_BACK()

    def _leave(self) -> None:
        self.tour = None
        if self.screen:
            self.screen.notice = say.FREE(key=keys.BY_ID["help"].key)

    def show_menu(self) -> None:
        choices = [Choice("q", phrases.QUIT(), self.quit), Choice("a", say.AGAIN(), self.begin)]
        if self.tour:
            choices = [Choice("t", say.GO_ON(), lambda: None), Choice("p", say.PLAY_FREELY(), self._leave), *choices]
        elif self.screen:
            choices += game_choices(self.screen)
        self.push(Menu(say.TITLE(), choices, say.NOT_KEPT()))

    def show_phones(self) -> None:
        """Serving would leave the phones' links in the data folder."""
        self.alert = say.NO_PHONES()

    def rematch(self) -> None:
        self.begin()

    def once_saved(self, leave: Callable[[], None]) -> None:
        """A scratch game is no loss."""
        leave()

    def rescue(self) -> str | None:
        return None


class _Guided(BoardScreen):
    """The guide stands in the pane below the map, or below a prompt that fills the screen."""

    host: TourWindow

    def with_guide(self, parts: Parts) -> Parts:
        return parts._replace(guide=self.host.guide(self))

    def draw(self, width: int, height: int) -> list[Row]:
        guide = self.host.guide(self) if isinstance(self.prompt, WonderPrompt | PreviewPrompt) else ""
        lines = paragraph(guide, width - 2, _BAND) if guide else []
        band = [fit([Span(" ", _BAND), *line], width, style=_BAND) for line in lines]
        return [*super().draw(width, height - len(band)), *band]


class _GuidedLog(_Guided, LogScreen):
    def parts(self, view: View, width: int) -> Parts:
        return self.with_guide(super().parts(view, width))


class _GuidedGame(_Guided, GameScreen):
    def parts(self, view: View, width: int) -> Parts:
        parts = super().parts(view, width)
        if self.host.tour is None:
            return parts
        hints = [hint for hint in parts.hints if hint.key != _MENU_KEY]
        return self.with_guide(parts._replace(hints=[Hint(_MENU_KEY, say.LEAVE()), *hints]))

    @property
    def _escape_leaves(self) -> bool:
        """The robber's prompt takes the menu's key as a place, and the tour cannot skip him. So Esc opens the menu."""
        step = self.host.tour.step if self.host.tour else None
        if step is None or (self.prompt and not self.is_unasked):
            return False
        return instruction(self, step).key != "escape"

    def press(self, key: str) -> None:
        if key == "escape" and self._escape_leaves:
            self.host.show_menu()
        else:
            super().press(key)

    def _prompt_hints(self, prompt: Prompt) -> list[Hint]:
        hints = super()._prompt_hints(prompt)
        return [*hints[:-1], Hint("escape", say.LEAVE())] if self._escape_leaves else hints

    def run(self, id: str) -> None:
        if id == "log":
            self.stack.push(_GuidedLog(self.host, self.live, self.letters))
        else:
            super().run(id)
