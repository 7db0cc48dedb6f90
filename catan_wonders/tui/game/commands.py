"""All that the main screen offers: the actions of `play`, and its own commands, which enter nothing."""

from typing import NamedTuple

from textual.binding import BindingType

from catan_wonders.kit.terminal.keys import bind, key_event
from catan_wonders.kit.words import Text
from catan_wonders.model.state import State
from catan_wonders.play.catalogue import ACTIONS, offered
from catan_wonders.text.actions import NAMES, SHORT
from catan_wonders.tui.keys import ROLL_HINT


class Command(NamedTuple):
    id: str
    key: str  # none: only in the palette
    group: str
    name: Text
    short: Text


def _own(group: str, **keys: str) -> list[Command]:
    return [Command(id, key, group, NAMES[id], SHORT.get(id, NAMES[id])) for id, key in keys.items()]


OWN = {
    command.id: command
    for command in (
        *_own("ask", why="y", points="p", journal="j", advisor="a", statistics="i", hands="H", rules="R"),
        *_own("mend", undo="u", redo="U", log="e", players="P", board="M"),
        *_own("program", palette=" ", rotate="z", settings="S", phones="Q", clock="C", menu="q", help="?"),
    )
}
_ALSO = {"undo": ["ctrl+z"], "redo": ["ctrl+y"], "help": ["f1"], "journal": ["pageup"]}
_OF_THE_APP = {id: f"app.{id}" for id in ("advisor", "statistics", "hands", "rules", "phones", "clock", "menu")}
_OF_THE_APP["palette"] = "app.command_palette"


def in_use(state: State, has_advisor: bool) -> dict[str, Command]:
    """Without what this game does not track or have."""
    commands = {
        id: Command(id, action.key, "play" if action.group == "move" else action.group, action.name, action.short)
        for id, action in offered(state).items()
    }
    commands |= OWN
    if not state.settings.hands:
        del commands["hands"]
    if not has_advisor:
        del commands["advisor"]
    return commands


def action_of(id: str) -> str:
    """The Textual action that runs one of the screen's own commands."""
    return _OF_THE_APP.get(id, id)


def _keys(id: str) -> list[str]:
    """A capital that means nothing else does what its small letter does, for the sake of Caps Lock."""
    key, taken = OWN[id].key, {command.key for command in OWN.values()} | {one.key for one in ACTIONS.values()}
    return [key, *_ALSO.get(id, ()), *({key.upper()} - taken)]


def bindings(*ids: str) -> list[BindingType]:
    return [bind(",".join(key_event(key).key for key in _keys(id)), action_of(id)) for id in ids]


def is_bound(key: str) -> bool:
    return any(key in _keys(id) for id in OWN)


def action_with(key: str, state: State) -> str | None:
    """An action that is not in use still has its key, and says itself what it needs."""
    if key == ROLL_HINT:
        return "roll"
    actions = (*offered(state).items(), *ACTIONS.items())
    return next((id for typed in (key, key.lower()) for id, action in actions if action.key == typed), None)
