"""What both games ask when a file cannot be opened, or cannot be saved."""

from collections.abc import Callable, Sequence
from pathlib import Path

from catan_wonders.kit import phrases as say
from catan_wonders.kit.errors import Problem
from catan_wonders.kit.rescue import Damaged
from catan_wonders.kit.terminal.dialogs import AskText, Choice, Menu


class UnsavedMenu(Menu):
    """Before a game with unsaved entries is left. A second Ctrl+Q on it may be taken for `leave`."""

    def __init__(self, path: Path, save_elsewhere: Callable[[], object], leave: Callable[[], object]) -> None:
        choices = [
            Choice("p", say.PLAY_ON(), lambda: None),
            Choice("s", say.SAVE_ELSEWHERE(), save_elsewhere),
            Choice("x", say.LEAVE_UNSAVED(), leave),
        ]
        super().__init__(path.name, choices, say.UNSAVED_MOVES())


def ask_where_to_save(save: Callable[[str], str | None]) -> AskText:
    """`save` gets the name, and returns what went wrong, if anything did."""
    return AskText(say.SAVE_ELSEWHERE(), say.WHICH_FILE(), save)


def unusable_file_menu(
    path: Path, problem: Problem, go_on_in_copy: Callable[[Damaged], object], ways_out: Sequence[Choice]
) -> Menu:
    """For a file that cannot be played on. It stays as it is."""
    choices = list(ways_out)
    if isinstance(problem, Damaged) and problem.salvage:
        label = say.GO_ON_IN_COPY(line=problem.line)
        choices.insert(0, Choice("c", label, lambda: go_on_in_copy(problem), problem.copy.name))
    where = f"{path}:{problem.line}" if problem.line else path
    return Menu(path.name, choices, f"{where}: {problem.message}\n\n{say.LEFT_ALONE()}")
