"""The stack of modes that takes the keys. It needs no terminal, so tests drive it directly."""

from collections.abc import Callable

from catan_wonders.kit import phrases as say
from catan_wonders.kit.screen.rows import Row
from catan_wonders.kit.screen.theme import Theme

CANCEL = ("escape", "backspace")
QUIT = ("ctrl+q", "ctrl+c")
LONGEST_LINE = 500


class Mode:
    """One screen or prompt. A key is its character if it has one, else a name such as "enter"."""

    stack: "Stack"
    takes_text = False  # whether it gets pasted text

    def press(self, key: str) -> None:
        raise NotImplementedError

    def draw(self, width: int, height: int) -> list[Row]:
        raise NotImplementedError

    def click(self, x: int, y: int) -> None:
        """A click that hit no clickable span."""

    def paste(self, lines: list[str]) -> None:
        """Pasted lines, without control characters. The last one is "" if the paste ended in a line break."""
        first, *others = [line for line in lines if line.strip()] or [""]
        for character in first[:LONGEST_LINE]:
            if self.stack.modes[-1:] == [self]:
                self.press(character)
        if others:
            self.stack.alert = say.ONLY_FIRST_LINE()

    def opened(self) -> None:
        """Called once the mode is on the stack."""

    def close(self) -> None:
        self.stack.remove(self)


class Stack:
    def __init__(self, theme: Theme | None = None) -> None:
        self.theme = theme or Theme()
        self.modes: list[Mode] = []
        self.alert: str | None = None  # shown over the top of any mode until the next key
        self.run_slowly: Callable[[Callable[[], Callable[[], None]]], None] = lambda work: work()()
        """Runs `work` off the screen's thread, then the function that it returns on it."""
        self.redraw: Callable[[], None] = lambda: None
        """Asks for a new frame after a change that no key caused."""

    @property
    def warning(self) -> str | None:
        """Shown below every mode for as long as it holds."""
        return None

    @property
    def wants_ticks(self) -> bool:
        return False

    def tick(self) -> None:
        """Called about once a second while `wants_ticks` is true. A new frame follows."""

    async def started(self) -> None:
        """Awaited on the app's event loop after the first frame."""

    async def stopping(self) -> None:
        """Awaited before the app exits: on quitting, on a signal, and when the terminal has closed."""

    @property
    def top(self) -> Mode:
        return self.modes[-1]

    def push(self, mode: Mode) -> None:
        mode.stack = self
        self.modes.append(mode)
        mode.opened()

    def remove(self, mode: Mode) -> None:
        """Closes a mode and all above it. The program ends with the last one."""
        if mode in self.modes:
            del self.modes[self.modes.index(mode) :]

    def reset(self, mode: Mode) -> None:
        self.modes.clear()
        self.push(mode)

    def press(self, key: str) -> None:
        self.alert = None
        if key in QUIT:
            self.quit()
        else:
            self.top.press(key)

    def click(self, x: int, y: int) -> None:
        self.alert = None
        self.top.click(x, y)

    def paste(self, lines: list[str]) -> None:
        if self.top.takes_text:
            self.alert = None
            self.top.paste(lines)

    def quit(self) -> None:
        self.modes.clear()

    def rescue(self) -> str | None:
        """The program has to end, and nobody can be asked. Returns what the player should know."""
        return None

    def recover(self) -> None:
        """After a crash in a mode: back to the first one."""
        del self.modes[1:]
