"""The keys that mean the same in every prompt, and those of the players, the cards and the wonders."""

from collections.abc import Sequence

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
PLAYER_CLICKED = "player "  # a click on the scoreboard arrives as this key, followed by the seat
ROLL_HINT = "2–12"  # a click on the hint arrives as this key


def player_keys(seats: Sequence[Seat], counts_cards: bool = False) -> list[str]:
    """Each player's one key for every prompt: their initial, else a letter of their name, else any free one.

    Where cards are counted, some prompts take cards and players alike, so no player gets a card's key.
    """
    free = set(LETTERS).difference(board.KEYS[name]() for name in RESOURCES if counts_cards)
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
