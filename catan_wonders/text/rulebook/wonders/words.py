"""What a wonder's words file holds."""

from collections.abc import Mapping
from typing import NamedTuple

from catan_wonders.kit.words import Text
from catan_wonders.model.settings import Settings
from catan_wonders.text.rulebook.rule import Rule


class HouseRule(NamedTuple):
    """What holds when a setting has another value than its default."""

    text: Text
    site: Text | None = None  # in place of the usual one


class WonderWords(NamedTuple):
    name: Text
    short: Text  # one word of at most 10 characters; the notation reads it too
    the: Text  # nominative, with its article
    site: Text  # at most 60 characters, like the effect
    effect: Text
    rules: tuple[Rule, ...]  # each id begins with the wonder's, and `<id>.site` is among them
    sentences: Mapping[str, tuple[str, str, str]]  # for each key of a note: its rule, English and German
    on_aid: tuple[str, ...]  # the rules that a player needs during a game
    gist: Text | None = None  # the effect in at most 12 characters, for a narrow list
    synonyms: tuple[str, ...] = ()  # further spellings in the notation
    house_rules: Mapping[tuple[str, str], HouseRule] = {}  # by setting and value

    def house_rules_under(self, settings: Settings) -> dict[str, HouseRule]:
        """Those in force, by setting."""
        return {
            name: rule
            for (name, value), rule in self.house_rules.items()
            if settings.value(name) == value != Settings().value(name)
        }

    def site_under(self, settings: Settings) -> Text:
        return next((rule.site for rule in self.house_rules_under(settings).values() if rule.site), self.site)
