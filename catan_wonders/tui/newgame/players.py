"""Names and colours, in seating order."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from catan_wonders.kit import phrases
from catan_wonders.kit.errors import Problem
from catan_wonders.kit.names import COLOURS, MAX_NAME, Seat, check_names
from catan_wonders.kit.screen.dialogs import LineEditor, clicked
from catan_wonders.kit.screen.mode import Mode
from catan_wonders.kit.screen.rows import KEY, Hint, Row, Span, box, centred, clickable, fit, paragraph
from catan_wonders.kit.screen.theme import badge
from catan_wonders.model.state import MAX_PLAYERS
from catan_wonders.text.screen import setup as say

_SKYLINE = (
    "                        ▄         ▄▄▄▄               ",
    "     ▄█▄               ▀█▀    ▄▄████████▄▄   ▄ ▄ ▄ ▄ ",
    "   ▄█████▄   ▄█▄       ███     █ █ ██ █ █    ███████ ",
    " ▄█████████▄█████▄    ▄███▄   ▄█▄█▄██▄█▄█▄   ███▀███ ",
)


@dataclass
class _Chair:
    colour: str
    editor: LineEditor
    was: int | None = None  # the seat that its player had
    untouched: bool = True  # the first letter typed replaces the name

    @property
    def name(self) -> str:
        return self.editor.text.strip()


class PlayersForm(Mode):
    """The last row is always empty, and Enter on it goes on."""

    takes_text = True

    def __init__(
        self,
        seats: Sequence[Seat],
        then: Callable[[tuple[Seat, ...], dict[int, int]], object],
        show_games: Callable[[], object] | None = None,
    ) -> None:
        """`then` also gets where each of `seats` sits now. With `show_games` it is the face of a new game."""
        self.then, self.show_games = then, show_games
        self.chairs = [_Chair(seat.colour, LineEditor(seat.name, MAX_NAME), was) for was, seat in enumerate(seats)]
        self.cursor = len(seats) if show_games else 0
        self.complaint = ""
        self._tidy()

    def _tidy(self) -> None:
        if not self.chairs or self.chairs[-1].editor.text or self.chairs[-1].was is not None:
            taken = [chair.colour for chair in self.chairs]
            self.chairs.append(
                _Chair(next(colour for colour in COLOURS if colour not in taken), LineEditor("", MAX_NAME))
            )
        self.cursor = min(self.cursor, len(self.chairs) - 1)

    def press(self, key: str) -> None:
        self.complaint = ""
        chair, last = self.chairs[self.cursor], len(self.chairs) - 1
        if (row := clicked(key.removesuffix("c"))) is not None:
            self.cursor = row
            self._recolour(self.chairs[self.cursor], key.endswith("c"))
        elif key == "escape":
            self.stack.quit() if self.stack.modes[0] is self else self.close()
        elif key == "ctrl+o" and self.show_games:
            self.show_games()
        elif key == "enter" and (self.cursor == last or not self.show_games):
            self._finish()
        elif key in ("enter", "tab", "down", "shift+tab", "up"):
            self.cursor = (self.cursor + (-1 if key in ("shift+tab", "up") else 1)) % len(self.chairs)
        elif key in ("left", "right"):
            self._recolour(chair, 1 if key == "right" else -1)
        elif (
            key in ("pageup", "pagedown")
            and 0 <= (other := self.cursor + (1 if key == "pagedown" else -1)) < last > self.cursor
        ):
            self.chairs[self.cursor], self.chairs[other] = self.chairs[other], chair
            self.cursor = other
        elif key == "delete" and self.cursor < last:
            del self.chairs[self.cursor]
        elif self.cursor < MAX_PLAYERS:
            if chair.untouched and len(key) == 1:
                chair.editor.set("")
            chair.untouched = False
            chair.editor.press(key)
        self._tidy()

    def paste(self, lines: list[str]) -> None:
        """One name a line. It never leaves the form."""
        for number, name in enumerate(line.strip() for line in lines if line.strip()):
            if number:
                self.press("down")
            for character in name[:MAX_NAME]:
                self.press(character)

    def _recolour(self, chair: _Chair, step: int) -> None:
        """A colour that is taken changes hands."""
        colours = list(COLOURS)
        earlier = [other.colour for other in self.chairs[: self.chairs.index(chair)] if self.show_games]
        ahead = (colours[(colours.index(chair.colour) + step * n) % len(colours)] for n in range(1, len(colours) + 1))
        colour = next(colour for colour in ahead if colour not in earlier)
        for other in self.chairs:
            if other is not chair and other.colour == colour:
                other.colour = chair.colour
        chair.colour = colour

    def _finish(self) -> None:
        chairs = [chair for chair in self.chairs if chair.name]
        try:
            if not 2 <= len(chairs) <= MAX_PLAYERS:
                raise Problem("syntax", phrases.PLAYER_COUNT(most=MAX_PLAYERS, found=len(chairs)))
            check_names([chair.name for chair in chairs])
        except Problem as problem:
            self.complaint = problem.message
            return
        new_seat = {chair.was: seat for seat, chair in enumerate(chairs) if chair.was is not None}
        self.then(tuple(Seat(chair.name, chair.colour) for chair in chairs), new_seat)

    def _row(self, index: int, chair: _Chair) -> Row:
        is_here, is_spare = index == self.cursor, index == len(self.chairs) - 1
        mark = Span("▶ " if is_here else "  ", KEY)
        if index >= MAX_PLAYERS:
            return fit([mark, Span(say.GO_ON(), "bold", "enter" if is_here else f"@{index}")], 56)
        name = chair.editor.row(44) if is_here else [Span(chair.editor.text, "bold")]
        if is_spare:
            name.append(Span(f" {say.EMPTY_SEAT() if index > 1 else say.NAME()}", "$dim"))
        colour = Span(
            f"{COLOURS[chair.colour]():^9}", badge(chair.colour) if is_here or not is_spare else "$dim", f"@{index}c"
        )
        return [mark, colour, Span(" "), *clickable(fit(name, 44), f"@{index}")]

    def draw(self, width: int, height: int) -> list[Row]:
        rows: list[Row] = []
        if self.show_games:
            rows += [[Span(line, "$accent")] for line in _SKYLINE] if height > 23 else []
            rows += [
                [Span("C A T A N   W O N D E R S", "bold")],
                [Span(say.TAGLINE(), "$dim")],
                [],
                [Span(say.WHO_PLAYS())],
                [],
            ]
        chairs = [self._row(index, chair) for index, chair in enumerate(self.chairs)]
        rows += [*chairs, *[[]] * (MAX_PLAYERS + 1 - len(chairs)), *paragraph(self.complaint, width - 4, "$bad")]
        goes_on = self.cursor == len(self.chairs) - 1 or not self.show_games
        hints = [
            Hint("enter", (say.GO_ON if goes_on else say.NEXT_NAME)()),
            Hint("right", say.COLOUR()),
            Hint("↑↓", say.SEAT()),
        ]
        if self.show_games and goes_on:
            hints.append(Hint("ctrl+o", say.SAVED_GAMES()))
        if self.cursor < len(self.chairs) - 1:
            hints += [Hint("delete", say.REMOVE()), Hint("pagedown", say.REORDER())]
        hints.append(Hint("escape", (say.QUIT if self.stack.modes[0] is self else phrases.BACK)()))
        top: list[Row] = [[]] * max(0, (height - 2 - len(rows)) // 2)
        title = phrases.NEW_GAME() if self.show_games else say.PLAYERS()
        return box(title, [*top, *(centred(row, width - 4) for row in rows)], hints, width, height)
