"""The list of keys, and how to read the map."""

from collections.abc import Collection, Iterable
from itertools import zip_longest
from pathlib import Path

from textual.content import Content

from catan_wonders.kit.rows import key_name
from catan_wonders.model.state import State
from catan_wonders.text.actions import GROUPS
from catan_wonders.text.markers import markers
from catan_wonders.text.screen import board
from catan_wonders.text.screen import table as say
from catan_wonders.tui.content import KEY, fitted, heading, wrapped
from catan_wonders.tui.game.commands import Command
from catan_wonders.tui.keys import ROLL_HINT
from catan_wonders.tui.map.markers import legend


def _group(group: str, commands: Iterable[Command], width: int) -> list[Content]:
    keys = [(key_name(one.key), one.name()) for one in commands if one.group == group and one.key]
    if group == "play":
        keys.insert(0, (ROLL_HINT, say.HELP_ROLL()))
    if group == "program":
        keys.append(("←↑↓→", say.HELP_PAN()))
    lines = [Content.assemble((f"{key:>4} ", KEY), name) for key, name in keys]
    return [heading(GROUPS[group](), width - 2), *lines, Content()]


def help_lines(commands: Collection[Command], state: State, saved_in: Path | None, width: int) -> list[Content]:
    half = width // 2
    left, right = (
        [line for group in groups for line in _group(group, commands, half)]
        for groups in (("play", "program"), ("ask", "mend"))
    )
    lines = [fitted(one, half) + other for one, other in zip_longest(left, right, fillvalue=Content())]
    texts = [say.HELP_PICKING(), board.LEGEND(), *filter(None, [legend(markers(state))]), say.HELP_SCORES()]
    if saved_in:
        texts.append(say.SAVED_IN(path=saved_in))
    return lines + wrapped("\n\n".join(texts), width)
