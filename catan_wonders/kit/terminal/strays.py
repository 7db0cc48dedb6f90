"""Tells keys from the bytes of a sequence that Textual does not know. It hands those on as keys, all at once."""

from textual import events

AT_ONCE = 0.015  # seconds; nobody types that fast
_SILENCE = 0.05  # ends a sequence
_LATE_END = 0.5  # Textual holds back the `Esc \` that ends a reply, in case more follows
_MODIFIERS = ("alt", "super", "hyper", "meta")
_MODIFIERS_ALONE = ("left_", "right_", "iso_level", "caps_lock", "num_lock", "scroll_lock")
_ALT_AND_DIGIT = tuple("¡™£¢∞§¶•ªº–≠")  # Textual gives what a Mac would type
_ALWAYS_ACT = ("ctrl+q", "ctrl+c")


def may_begin_sequence(key: events.Key, in_text: bool) -> bool:
    """Whether it takes the next key to tell. Textual drops a sequence's Esc, or turns it into `^`."""
    return key.character in tuple("[]^" if in_text else "[]^_()")


class Strays:
    def __init__(self) -> None:
        self._latest = float("-inf")

    def is_stray(self, key: events.Key, following: events.Event | None, in_text: bool) -> bool:
        if key.key in _ALWAYS_ACT:
            return False
        is_followed = following is not None and following.time - key.time < AT_ONCE
        begins = _surely_begins_sequence(key) or (is_followed and may_begin_sequence(key, in_text))
        goes_on = key.time - self._latest < (_LATE_END if key.character == "\\" else _SILENCE)
        if begins or goes_on:
            self._latest = key.time
            return True
        if key.character in _ALT_AND_DIGIT:
            return not in_text
        return _is_chord(key) or (key.character is None and key.key.startswith(_MODIFIERS_ALONE))


def _is_chord(key: events.Key) -> bool:
    return any(part in _MODIFIERS for part in key.key.split("+")[:-1])


def _surely_begins_sequence(key: events.Key) -> bool:
    """An Esc with a letter behind it, which Textual takes for Alt, or the one character that stands for both."""
    return key.character is not None and (_is_chord(key) or "\x80" <= key.character <= "\x9f")
