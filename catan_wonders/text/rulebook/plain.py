"""The rules as plain text for a terminal."""

import textwrap
from collections.abc import Iterable

from catan_wonders.text.rulebook import settings
from catan_wonders.text.rulebook.rule import RULING_EXPLAINED, SETTING, SOURCES, Rule, Topic


def as_text(topics: Iterable[Topic], width: int) -> str:
    """Those topics in the language in use, no line longer than `width`, without a final newline."""
    topics = tuple(topics)
    blocks = [_topic(topic, width) for topic in topics]
    if any(rule.source == "ruling" for topic in topics for rule in topic.rules):
        blocks.append(_wrapped(RULING_EXPLAINED(), width))
    return "\n\n".join(blocks)


def _topic(topic: Topic, width: int) -> str:
    title = topic.title()
    lines = [_wrapped(title, width), "=" * min(len(title), width)]
    lines += [_wrapped(_marked(rule), width, "- ") for rule in topic.rules]
    if topic is settings.TOPIC:
        for group, names in settings.SETTING_GROUPS:
            lines += ["", _wrapped(group(), width), "-" * min(len(group()), width)]
            lines += [line for name in names for line in _setting(name, width)]
    return "\n".join(lines)


def _setting(name: str, width: int) -> list[str]:
    values = [_wrapped(f"{value}: {meaning}", width, "  ") for value, meaning in settings.choices(name)]
    return [_wrapped(f"{name}: {settings.SETTINGS[name].label()}", width), *values]


def _marked(rule: Rule) -> str:
    source = f"{SOURCES[rule.source]()}: " if rule.source in ("ruling", "product") else ""
    # A no-break space keeps the setting's name on the line of its label.
    setting = f" [{SETTING()}:\u00a0{rule.setting}]" if rule.setting else ""
    return source + rule.text() + setting


def _wrapped(text: str, width: int, bullet: str = "") -> str:
    indent = " " * len(bullet)
    room = max(width, len(bullet) + 1)
    filled = textwrap.fill(text, room, initial_indent=bullet, subsequent_indent=indent, break_on_hyphens=False)
    return filled.replace("\u00a0", " ")
