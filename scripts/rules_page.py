"""Writes docs/rules.md and docs/regeln.md from the rulebook.

python scripts/rules_page.py
"""

from pathlib import Path

from catan_wonders.kit.words import Language, Text, use_language
from catan_wonders.text.rulebook import SETTING_GROUPS, SETTINGS, SOURCES, TOPICS, WONDERS, Rule, Topic
from catan_wonders.text.rulebook.rule import RULING_EXPLAINED, SETTING
from catan_wonders.text.rulebook.settings import choices

DOCS = Path(__file__).resolve().parent.parent / "docs"
PAGES: dict[Language, str] = {"en": "rules.md", "de": "regeln.md"}

NOTICE = "<!-- Written by scripts/rules_page.py. Edit catan_wonders/text/rulebook/ instead. -->"
TITLE = Text("Rules", "Regeln")
INTRODUCTION = Text(
    "`catan-wonders rules [TOPIC]` prints these rules in the terminal. [Deutsche Fassung](regeln.md).\n\n"
    "A rule without a mark comes from the scenario or from the official game. {ruling}",
    "`catan-wonders rules [THEMA]` zeigt diese Regeln im Terminal. [English version](rules.md).\n\n"
    "Eine Regel ohne Vermerk stammt aus dem Szenario oder aus dem offiziellen Spiel. {ruling}",
)
WONDER_COLUMNS = Text("| wonder | site | effect |", "| Weltwunder | Bauplatz | Wirkung |")
SETTING_COLUMNS = Text("| name | decides | values |", "| Name | regelt | Werte |")
DIVIDER = "|---|---|---|"


def page() -> str:
    """The page in the language in use."""
    blocks = [NOTICE, f"# {TITLE()}", INTRODUCTION(ruling=RULING_EXPLAINED()), _wonder_table()]
    for topic in TOPICS:
        blocks += [f"## {topic.title()}", "\n".join(map(_bullet, topic.rules))]
        if topic.id == "settings":
            for title, names in SETTING_GROUPS:
                blocks += [f"### {title()}", _settings_table(names)]
    return "\n\n".join(blocks) + "\n"


def _bullet(rule: Rule) -> str:
    source = f"**{SOURCES[rule.source]()}:** " if rule.source in ("ruling", "product") else ""
    setting = f" ({SETTING()}: `{rule.setting}`)" if rule.setting else ""
    return f"- {source}{rule.text()}{setting}"


def _link(topic: Topic) -> str:
    return f"[{topic.title()}](#{topic.title().lower().replace(' ', '-')})"


def _wonder_table() -> str:
    wonders = [(topic, WONDERS[topic.id]) for topic in TOPICS if topic.id in WONDERS]
    rows = [f"| {_link(topic)} | {words.site()} | {words.effect()} |" for topic, words in wonders]
    return "\n".join([WONDER_COLUMNS(), DIVIDER, *rows])


def _settings_table(names: tuple[str, ...]) -> str:
    rows = [SETTING_COLUMNS(), DIVIDER]
    for name in names:
        words = SETTINGS[name]
        quote = "`" if words.values else ""
        values = "<br>".join(f"{quote}{value}{quote}: {meaning}" for value, meaning in choices(name))
        rows.append(f"| `{name}` | {words.label()} | {values} |")
    return "\n".join(rows)


def main() -> None:
    DOCS.mkdir(exist_ok=True)
    for language, name in PAGES.items():
        use_language(language)
        (DOCS / name).write_text(page(), encoding="utf-8", newline="\n")


if __name__ == "__main__":
    main()
