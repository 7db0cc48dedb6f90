"""Keys as the games name them, and bindings that are worded in both languages."""

from textual import events
from textual.binding import Binding

from catan_wonders.kit.rows import key_name
from catan_wonders.kit.words import Text

_NOT_IN_BINDINGS = {",": "comma", " ": "space"}


class Description(str):
    """A binding's description, which remembers its other language."""

    text: Text


def bind(
    keys: str,
    action: str,
    text: Text | None = None,
    *,
    show: bool = True,
    priority: bool = False,
    display: str | None = None,
) -> Binding:
    """A `Binding`. The footer shows it if it has a text."""
    if text is None:
        return Binding(keys, action, show=False, priority=priority)
    description = Description(text.en)
    description.text = text
    return Binding(keys, action, description, show=show, priority=priority, key_display=display)


def pressed(event: events.Key) -> str:
    """The key's character if it has one, else a name such as "enter" or "ctrl+z"."""
    return event.character if event.is_printable and event.character else event.key


def key_event(key: str) -> events.Key:
    """The opposite of `pressed`.

    >>> key_event("?").key, pressed(key_event("?"))
    ('question_mark', '?')
    """
    if len(key) > 1:
        return events.Key(key, None)
    name = _NOT_IN_BINDINGS.get(key) or next(iter(Binding.make_bindings([(key, "")]))).key
    return events.Key(name, key)


def displayed(key: str) -> str:
    """How the footer writes a key that Textual names so."""
    return key_name(" " if key == "space" else key)
