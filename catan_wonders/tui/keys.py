"""The keys of the main screen, of the players, the cards and the wonders. The help and the palette come from here."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from catan_wonders.board.tiles import RESOURCES
from catan_wonders.kit.lines import fold
from catan_wonders.kit.names import Seat, initials
from catan_wonders.text.rulebook import WONDERS
from catan_wonders.text.screen import board

LETTERS = "abcdefghijklmnopqrstvwxyz"  # u stays undo
UNDO, REDO = ("u", "ctrl+z"), ("U", "ctrl+y")
TABS = ("tab", "shift+tab")
CANCEL = ("escape", "backspace")
SCROLLS = ("up", "down", "pageup", "pagedown", "home", "end")
DIGITS = tuple("1234567890")


class Command(NamedTuple):
    id: str
    key: str  # none: only in the palette
    group: Literal["play", "ask", "mend", "program"]
    is_action: bool = False  # of `play`, which then asks all else
    fits_any_time: bool = True  # it may be used while a step is owed


def _action(id: str, key: str, group: Literal["play", "mend", "program"] = "play", any_time: bool = False) -> Command:
    return Command(id, key, group, True, any_time)


COMMANDS = (
    _action("roll", ""),
    _action("dice", ""),
    _action("settlement", "s"),
    _action("city", "c"),
    _action("wonder", "w"),
    _action("knight", "k"),
    _action("steal", "g"),
    _action("destroy", "x"),
    _action("longest", "l", any_time=True),
    _action("point", "v", any_time=True),
    _action("card", "d"),
    _action("road", "r"),
    _action("ship", "h"),
    _action("sail", "n"),
    _action("buy", "b"),
    _action("buy_for", "B"),
    _action("trade", "t"),
    _action("reveal", "f"),
    _action("end", "."),
    _action("finish", "F", any_time=True),
    Command("why", "y", "ask"),
    Command("may_stand", "o", "ask", is_action=True),
    Command("points", "p", "ask"),
    Command("journal", "j", "ask"),
    Command("advisor", "a", "ask"),
    Command("statistics", "i", "ask"),
    Command("hands", "H", "ask"),
    Command("rules", "R", "ask"),
    Command("undo", "u", "mend"),
    Command("redo", "U", "mend"),
    Command("log", "e", "mend"),
    _action("turn", "tab", "mend"),
    _action("robber", "m", "mend"),
    _action("misplaced", ",", "mend", any_time=True),
    _action("match", "=", "mend"),
    _action("remove", "-", "mend"),
    _action("hand", "#", "mend", any_time=True),
    _action("extra", "+", "mend", any_time=True),
    Command("players", "P", "mend"),
    Command("board", "M", "mend"),
    _action("typed", ":", "program", any_time=True),
    Command("palette", " ", "program"),
    Command("rotate", "z", "program"),
    Command("settings", "S", "program"),
    Command("phones", "Q", "program"),
    Command("clock", "C", "program"),
    Command("menu", "q", "program"),
    Command("help", "?", "program"),
    Command("advisor_switch", "", "program"),
    Command("shade", "", "program"),
    Command("ascii", "", "program"),
    Command("language", "", "program"),
)

BY_ID = {command.id: command for command in COMMANDS}
PLAYER_CLICKED = "player "  # a click on the scoreboard arrives as this key, followed by the seat
ROLL_HINT = "2–12"  # a click on the hint arrives as this key
_ALSO = {"ctrl+z": "undo", "ctrl+y": "redo", "ctrl+p": "palette", "f1": "help", "pageup": "journal", ROLL_HINT: "roll"}
BY_KEY = {command.key: command for command in COMMANDS if command.key} | {key: BY_ID[id] for key, id in _ALSO.items()}


def card_keys() -> dict[str, str]:
    return {name: board.KEYS[name]() for name in RESOURCES}


def player_keys(seats: Sequence[Seat], counts_cards: bool = False) -> list[str]:
    """Each player's one key for every prompt: their initial, else a letter of their name, else any free one.

    Where cards are counted, some prompts take cards and players alike, so no player gets a card's key.
    """
    free = set(LETTERS).difference(card_keys().values() if counts_cards else ())
    keys = [letter.lower() if letter.lower() in free else "" for letter in initials(seats)]
    for player, seat in enumerate(seats):
        if not keys[player]:
            letters = (letter for letter in fold(seat.name) + LETTERS if letter in free and letter not in keys)
            keys[player] = next(letters)
    return keys


def first_free_letters(names: Sequence[str]) -> list[str]:
    keys: list[str] = []
    for name in names:
        keys.append(next(letter for letter in name.lower() + LETTERS if letter in LETTERS and letter not in keys))
    return keys


def wonder_keys() -> dict[str, str]:
    return dict(zip(WONDERS, first_free_letters([words.short() for words in WONDERS.values()]), strict=True))
