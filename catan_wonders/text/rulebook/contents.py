"""The topics in reading order, and finding one by a word."""

from collections.abc import Callable

from catan_wonders.board.layout import Board
from catan_wonders.kit.errors import Problem
from catan_wonders.kit.lines import did_you_mean, fold, shortened
from catan_wonders.kit.words import Text, language
from catan_wonders.scenarios import features_of
from catan_wonders.text.rulebook import catan, scenario, settings, table
from catan_wonders.text.rulebook.features import FEATURES
from catan_wonders.text.rulebook.rule import Rule, Topic
from catan_wonders.text.rulebook.wonders import WONDERS

TOPICS: tuple[Topic, ...] = (
    scenario.GENERAL,
    *(Topic(id, words.name, words.rules) for id, words in WONDERS.items()),
    scenario.THEFT,
    *catan.TOPICS,
    *(Topic(id, words.name, words.rules) for id, words in FEATURES.items()),
    table.TOPIC,
    settings.TOPIC,
)
RULES: dict[str, Rule] = {rule.id: rule for topic in TOPICS for rule in topic.rules}

_UNKNOWN = Text("“{word}” is not a topic of the rules ({known}).", "„{word}“ ist kein Thema der Regeln ({known}).")
_SEVERAL = Text("“{word}” fits several topics: {known}.", "„{word}“ passt auf mehrere Themen: {known}.")
_FILLERS = {"a", "and", "at", "of", "or", "the", "am", "das", "die", "ein", "oder", "und", "von"}


def topics_for(board: Board) -> list[Topic]:
    """Without the features that this board does not have."""
    absent = FEATURES.keys() - {feature.id for feature in features_of(board)}
    return [topic for topic in TOPICS if topic.id not in absent]


def find_topic(word: str) -> Topic:
    """The topic with that id, title or word in its title, in either language. The beginning is enough.

    >>> find_topic("Gärten").id
    'gardens'
    """
    wanted = " ".join(fold(word).split())
    # From the closest match to the loosest, so that "wonders" is not also "Losing a wonder".
    tests: tuple[Callable[[Topic], bool], ...] = (
        lambda topic: wanted in map(fold, _names(topic)),
        lambda topic: any(fold(name).startswith(wanted) for name in _names(topic)),
        lambda topic: any(fold(part).startswith(wanted) for part in _title_words(topic)),
    )
    for test in tests if wanted else ():
        found = list(filter(test, TOPICS))
        if len(found) == 1:
            return found[0]
        if found:
            raise Problem("syntax", _SEVERAL(word=shortened(word), known=_listed(found)))
    known = [name for topic in TOPICS for name in (*_title_words(topic), *topic.title, topic.id)]
    raise Problem("syntax", _UNKNOWN(word=shortened(word), known=_listed(list(TOPICS))) + did_you_mean(word, known))


def _names(topic: Topic) -> tuple[str, ...]:
    return (topic.id, *topic.title)


def _title_words(topic: Topic) -> list[str]:
    return [word for title in topic.title for word in title.split() if fold(word) not in _FILLERS]


def _listed(topics: list[Topic]) -> str:
    return ", ".join(topic.id if language() == "en" else topic.title() for topic in topics)
