"""The rules in English and German: the one source for `rules`, the help, "why?", the player aid and the docs."""

from catan_wonders.text.rulebook.contents import RULES, TOPICS, find_topic, topics_for
from catan_wonders.text.rulebook.features import FEATURES, MOVES, TALLIES, words_of
from catan_wonders.text.rulebook.features.words import FeatureWords
from catan_wonders.text.rulebook.plain import as_text
from catan_wonders.text.rulebook.rule import SOURCES, Rule, Source, Topic
from catan_wonders.text.rulebook.settings import SETTING_GROUPS, SETTINGS, SettingWords
from catan_wonders.text.rulebook.wonders import WONDERS
from catan_wonders.text.rulebook.wonders.words import WonderWords

__all__ = [
    "FEATURES",
    "MOVES",
    "RULES",
    "SETTINGS",
    "SETTING_GROUPS",
    "SOURCES",
    "TALLIES",
    "TOPICS",
    "WONDERS",
    "FeatureWords",
    "Rule",
    "SettingWords",
    "Source",
    "Topic",
    "WonderWords",
    "as_text",
    "find_topic",
    "topics_for",
    "words_of",
]
