"""The main screen."""

from dataclasses import replace
from functools import partial

from catan_wonders import play
from catan_wonders.board.places import Corner
from catan_wonders.kit.screen.rows import KEY, Hint, Row, Span
from catan_wonders.model.entries import Roll
from catan_wonders.play import Draft, LiveGame, Saved, View
from catan_wonders.text import questions
from catan_wonders.text.actions import SHORT
from catan_wonders.text.screen import prompts
from catan_wonders.text.screen import table as say
from catan_wonders.text.view import ROBBER_LEFT
from catan_wonders.tui import keys
from catan_wonders.tui.arrangement import Parts
from catan_wonders.tui.board_screen import BoardScreen
from catan_wonders.tui.clock import clock_menu, clock_row
from catan_wonders.tui.host import Host
from catan_wonders.tui.map.view import PANS
from catan_wonders.tui.panes import call
from catan_wonders.tui.panes.side import side_rows
from catan_wonders.tui.panes.spans import initial
from catan_wonders.tui.prompts.places import PlacePrompt

_SWITCHES = ("advisor_switch", "shade", "ascii", "language")


class GameScreen(BoardScreen):
    def __init__(self, host: Host, live: LiveGame) -> None:
        super().__init__(host, live)
        self._has_typed_a_one = False
        self._outcome = self._how_it_ended()
        self._others_roll: tuple[int, float] | None = None

    def opened(self) -> None:
        self._ask_what_is_due()

    def press_outside_a_prompt(self, key: str) -> None:
        after_a_one, self._has_typed_a_one = self._has_typed_a_one, False
        if after_a_one and key in ("0", "1", "2"):
            self._roll(10 + int(key))
        elif key == "1":
            self._has_typed_a_one, self.notice = True, say.TEENS()
        elif key in keys.DIGITS:
            self._roll(int(key) or 10)
        elif key == " " and self._has_dice:
            self.start("dice")
        elif key in PANS:
            self.map.pan(key)
        elif key == "enter":
            self._ask_what_is_due(on_request=True)
        elif key.startswith(keys.PLAYER_CLICKED):
            self.run("points")
        elif command := keys.BY_KEY.get(key) or keys.BY_KEY.get(key.lower()):
            self.run(command.id)
        elif len(key) == 1:
            self.notice = say.UNKNOWN_KEY(key=key)

    @property
    def _has_dice(self) -> bool:
        return self.live.game.state.settings.dice != "table"

    def _roll(self, number: int) -> None:
        others, self._others_roll = self._others_roll, None
        if others and others[0] == number and self.now() < others[1] + 6:
            self.notice = prompts.SAME_ROLL(n=number)
        else:
            self.go(Draft("roll").answered("number", str(number)))

    def catch_up(self) -> None:
        for entry in self.live.added_since(self.seen) or ():
            if isinstance(entry.move, Roll):
                self._others_roll = entry.move.number, self.now()
        super().catch_up()

    def take_over(self) -> None:
        """After a change that the scribe made on another screen, such as the log."""
        if self.seen != self.live.version:
            self.show(Saved())

    def click(self, x: int, y: int) -> None:
        """Outside a prompt, a settlement offers its city."""
        if self.prompt:
            super().click(x, y)
            return
        buildings = self.view.state.buildings
        corner: Corner | None = self.map.place_at(x, y, buildings)
        if corner and buildings[corner].piece == "settlement":
            self.notice = ""
            self.go(Draft("city", buildings[corner].owner))
            if isinstance(self.prompt, PlacePrompt):
                self.prompt.suggested = corner

    def look_up(self, key: str) -> None:
        command = keys.BY_KEY.get(key)
        if command and command.fits_any_time:
            self.run(command.id)

    def run(self, id: str) -> None:
        if keys.BY_ID[id].is_action:
            self.start(id)
        elif id in _SWITCHES:
            self.notice = self.host.switch(id)
            if self.question:
                self.go(replace(self.question.draft, waits=True))
        elif id == "advisor":
            self._advise()
        else:
            self._open_page(id)

    def _open_page(self, id: str) -> None:
        # Loaded here, so that the first frame need not wait for them.
        from catan_wonders.tui import pages
        from catan_wonders.tui.help import Palette, help_page
        from catan_wonders.tui.log import LogScreen
        from catan_wonders.tui.settings import SettingsPage
        from catan_wonders.tui.why import rules_menu

        push, state = self.stack.push, self.view.state
        if id == "hands" and not state.settings.hands:
            self.notice = questions.NEEDS_HANDS()
        elif id == "hands":
            push(pages.hands_page(self.live))
        elif id == "rules":
            push(rules_menu(self.stack))
        elif id == "log":
            push(LogScreen(self.host, self.live, self.letters))
        elif id == "settings":
            push(SettingsPage.of_game(state.settings, self.go))
        elif id == "clock":
            push(clock_menu(self.live.clock, self.host.preferences))
        elif id == "palette":
            push(Palette(self.run, self.host.switch_state))
        elif id == "help":
            push(help_page(self.live.file.path if self.live.file else None))
        elif id == "phones":
            self.host.show_phones()
        elif id == "menu":
            self.host.show_menu()
        else:
            self.run_common(id)

    def _advise(self) -> None:
        from catan_wonders.tui.advice import AdviceScreen

        if self.host.preferences.advisor:
            self.stack.push(AdviceScreen(self.host, self.live, self.view.state.current))
        else:
            self.notice = say.ADVISOR_OFF()

    def _how_it_ended(self) -> tuple[bool, int | None]:
        return self.live.game.state.finished, self.live.game.state.winner

    def saved(self) -> None:
        before, self._outcome = self._outcome, self._how_it_ended()
        if self._outcome != before:
            from catan_wonders.tui.victory import Victory

            self.stack.modes[:] = [mode for mode in self.stack.modes if not isinstance(mode, Victory)]
            if self._outcome[0]:
                self.stack.push(Victory(self.host, self.live, self.run))
        self._ask_what_is_due()

    def dismissed(self) -> None:
        if self._outcome != self._how_it_ended():
            self.saved()
        else:
            self._ask_what_is_due(only_owed=True)

    def _ask_what_is_due(self, only_owed: bool = False, on_request: bool = False) -> None:
        step = next(iter(play.due(self.live.game)), None)
        if step is None or not (step.is_asked_for or on_request):
            return
        if step.is_owed or not only_owed or self.live.game.state.to_place:
            self.ask_unasked(step.draft)

    def parts(self, view: View, width: int) -> Parts:
        return Parts(self._title(view), self._aside(view, width), self._hints(view), partial(side_rows, view))

    def _title(self, view: View) -> Row:
        state = view.state
        if state.matching or (state.finished and state.winner is None):
            return [Span(view.headline, "bold")]
        player = state.current if state.winner is None else state.winner
        return [initial(state.seats, player), Span(" "), Span(view.headline, "bold", "tab")]

    def _aside(self, view: View, width: int) -> Row:
        row = call.earlier_rolls(view, 3 if width < 120 else 8)
        key = keys.BY_ID["robber"].key
        if any(offer.name == "pirate" for offer in view.state.offers):
            row = [Span(f"{key} ", KEY, key), Span(say.MOVE_PIRATE(), "bold", key)]
        elif view.state.robber_left_by is not None:
            row = [Span(f"{key} ", KEY, key), Span(ROBBER_LEFT(), "bold $bad", key)]
        clock = clock_row(self.live.clock)
        return [*row, Span(" "), *clock] if row and clock else row or clock

    def _hints(self, view: View) -> list[Hint]:
        settings = view.state.settings
        counted = ["road", "ship"] if settings.routes or settings.hands else []
        counted += ["trade", "buy"] if settings.hands else []
        if view.state.matching:
            ids = ["settlement", "city", "remove", "wonder", "robber", "knight", *counted, "hand"]
        else:
            ids = ["settlement", "city", "wonder", "knight", "undo", *counted, "why", "log", "menu", "phones"]
            ids += ["steal", "destroy", "longest", "advisor", "point", "statistics"]
        unused = {
            *(() if settings.wonders else ("wonder", "steal", "destroy", "advisor")),
            *(() if settings.hands else ("hand",)),
            *(("longest",) if settings.routes else ()),
            *(() if self.host.preferences.advisor else ("advisor",)),
        }
        roll = Hint(" ", SHORT["dice"]()) if self._has_dice else Hint(keys.ROLL_HINT, SHORT["roll"]())
        return [roll, *(Hint(keys.BY_ID[id].key, SHORT[id]()) for id in [*ids, "help"] if id not in unused)]
