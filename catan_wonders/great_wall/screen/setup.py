"""Who plays: a name for each seat, and whether a person or the computer sits there."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Literal

from catan_wonders.great_wall.material import DECK, MOST_PLAYERS, VALUES, Level
from catan_wonders.great_wall.screen import pages
from catan_wonders.great_wall.screen.faces import FULL_WIDTH, Face, blank, card_rows
from catan_wonders.great_wall.text import setup as say
from catan_wonders.great_wall.text import table
from catan_wonders.kit import phrases
from catan_wonders.kit.errors import Problem
from catan_wonders.kit.names import COLOURS, MAX_NAME, check_names
from catan_wonders.kit.phrases import BACK, PLAYER_COUNT
from catan_wonders.kit.screen.dialogs import LineEditor
from catan_wonders.kit.screen.mode import Mode
from catan_wonders.kit.screen.rows import KEY, Hint, Row, Span, beside, box, centred, fit, paragraph
from catan_wonders.kit.screen.theme import badge

Player = tuple[str, Level | None]
_Kind = Level | Literal["person", "nobody"]
_KINDS: tuple[_Kind, ...] = ("person", "greedy", "searching", "nobody")
_DYNASTIES = ("Ming", "Qin", "Han", "Tang", "Yuan")


@dataclass
class _Chair:
    editor: LineEditor
    kind: _Kind
    suggested: bool = True  # the first letter typed replaces such a name

    def type(self, key: str) -> None:
        if self.suggested and len(key) == 1:
            self.editor.set("")
        self.editor.press(key)
        self.suggested = False
        if self.kind == "nobody" and len(key) == 1:
            self.kind = "person"


class Setup(Mode):
    takes_text = True

    def __init__(self, begin: Callable[[list[Player]], None], last: Sequence[Player] = ()) -> None:
        self._begin = begin
        players = list(last) or [(say.FIRST_NAME(), None), ("Qin", "greedy")]
        self._chairs = [_Chair(LineEditor(name, MAX_NAME), level or "person") for name, level in players]
        spare = [name for name in _DYNASTIES if name not in dict(players)]
        self._chairs += [_Chair(LineEditor(name, MAX_NAME), "nobody") for name in spare[: MOST_PLAYERS - len(players)]]
        self._cursor = 0
        self._complaint = ""

    def press(self, key: str) -> None:
        self._complaint = ""
        if key.startswith("@") and len(key) > 1:  # a click: the seat, then the key it stands for
            self._cursor, key = int(key[1]), key[2:]
        chair = self._chairs[self._cursor]
        if key == "enter":
            self._start()
        elif key == "escape":
            self.close()
        elif key in ("?", "f1"):
            self.stack.push(pages.rules())
        elif key in ("up", "down", "tab", "shift+tab"):
            self._cursor = (self._cursor + (1 if key in ("down", "tab") else -1)) % len(self._chairs)
        elif key in ("left", "right"):
            chair.kind = _KINDS[(_KINDS.index(chair.kind) + (1 if key == "right" else -1)) % len(_KINDS)]
        elif len(key) == 1 or key in ("backspace", "ctrl+u", "ctrl+w"):
            chair.type(key)

    def paste(self, lines: list[str]) -> None:
        """Each line is a name, from the cursor's seat on. A paste never starts the game."""
        names = [line for line in lines if line.strip()]
        chairs = self._chairs[self._cursor :]
        for chair, name in zip(chairs, names, strict=False):
            if len(names) > 1:
                chair.editor.set("")
                chair.kind, name = "person", name.strip()
            for character in name[:MAX_NAME]:
                chair.type(character)
        self._complaint = say.NO_MORE_SEATS(len(names) - len(chairs)) if len(names) > len(chairs) else ""

    def _start(self) -> None:
        players: list[Player] = [
            (chair.editor.text.strip(), None if chair.kind == "person" else chair.kind)
            for chair in self._chairs
            if chair.kind != "nobody"
        ]
        try:
            if len(players) < 2:
                raise Problem("syntax", PLAYER_COUNT(most=MOST_PLAYERS, found=len(players)))
            check_names([name for name, _ in players])
        except Problem as problem:
            self._complaint = problem.message
        else:
            self._begin(players)

    def draw(self, width: int, height: int) -> list[Row]:
        inner = width - 4
        rows = [*_banner(), []] if height >= 24 else []
        rows += [[Span(table.TITLE(), KEY)], [Span(say.BYLINE(), "$dim")], [], [Span(say.WHO())], []]
        rows += [self._chair(seat) for seat in range(len(self._chairs))]
        note = self._complaint or say.ABOUT[self._chairs[self._cursor].kind]()
        rows += [[], *paragraph(note, inner, "$bad" if self._complaint else "$dim")]
        top: list[Row] = [[]] * max(1, (height - 22) // 2)
        hints = [Hint("enter", say.START()), Hint("↑↓", say.SEAT()), Hint("←→", say.KIND()), Hint("?", say.RULES())]
        hints.append(Hint("escape", BACK() if len(self.stack.modes) > 1 else table.QUIT()))
        return box(phrases.NEW_GAME(), [*top, *(centred(row, inner) for row in rows)], hints, width, height)

    def _chair(self, seat: int) -> Row:
        chair, active = self._chairs[seat], seat == self._cursor
        taken = sum(other.kind != "nobody" for other in self._chairs[:seat])
        empty = chair.kind == "nobody"
        number = Span(" · ", "$dim") if empty else Span(f" {taken + 1} ", badge(list(COLOURS)[taken]))
        name = chair.editor.row(22) if active else [Span(chair.editor.text, "$dim" if empty else "")]
        row = [Span("▶ " if active else "  ", KEY), number, Span(" "), *fit(name, 22)]
        arrows = KEY if active else "$frame"
        return [
            *(span._replace(click=f"@{seat}") for span in row),
            Span(" ◀ ", arrows, f"@{seat}left"),
            Span(say.KINDS[chair.kind]().center(19), "$dim" if empty else "bold", f"@{seat}right"),
            Span(" ▶ ", arrows, f"@{seat}right"),
        ]


def _banner() -> list[Row]:
    colours = ("red", "blue", "white", "orange", "green", "red", "blue")
    faces = (Face(card, colour, " ", str(VALUES[card])) for card, colour in zip(DECK, colours, strict=True))
    return beside(*[block for face in faces for block in (card_rows(face, FULL_WIDTH, 4), blank(1, 4))][:-1])
