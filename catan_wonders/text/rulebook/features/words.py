"""What a feature's words file holds. Blanks are filled as in `text.sentences`."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Literal

from catan_wonders.kit.words import Counted, Text
from catan_wonders.text.rulebook.rule import Rule

Shape = Literal["hatch", "flag", "dot", "cross", "ring", "tower", "house", "disc", "boat"]
"""The first three lie on a hex, the next four on a corner, a disc on a corner or an edge, and a boat on an edge."""

NO_SIGN = Text("", "")


@dataclass(frozen=True)
class Look:
    """How a `Mark` is drawn. The texts take its blanks, its `count`, and its `owner`: a name or a colour."""

    shape: Shape
    name: Text  # for a legend
    words: Text
    sign: Text = NO_SIGN  # at most two narrow characters
    picture: str = ""  # a hint for a board that can draw more than the sign


@dataclass(frozen=True)
class MoveWords:
    """A move's fields are the blanks of `brief` and `deed`, and `marker` names what the plan shows at its place."""

    name: Text  # of the action
    short: Text
    brief: Text  # in the log
    deed: Text  # after the player's name
    usage: Text  # how it is typed
    questions: Mapping[str, Text]  # one for each field
    key: str = ""


@dataclass(frozen=True)
class Tally:
    """Something that rolls give or take, beside resources."""

    heading: Text  # in the statistics
    order: Counted  # on the player's own phone
    too_few: Counted  # what a `player` does after a correction, if there should have been `n` more
    too_many: Counted
    costs_cards: bool = False


@dataclass(frozen=True)
class FeatureWords:
    name: Text
    rules: tuple[Rule, ...]  # each id begins with the feature's
    on_aid: tuple[str, ...]  # the rules that a player needs during a game
    sentences: Mapping[str, tuple[str, str, str]]  # for each key of a note: its rule, English and German
    flaws: Mapping[str, Text]
    looks: Mapping[str, Look]
    spellings: str = ""  # of its words in the notation: groups between semicolons, the written one first
    moves: Mapping[type, MoveWords] = field(default_factory=dict)
    points: Text | None = None  # what follows "points for" and "+2 for"
    lucky_move: Text | None = None  # what follows "could reach 12 points with", if the feature has `with_luck`
    holdings: Mapping[str, Counted] = field(default_factory=dict)
    wonders: Mapping[str, Text] = field(default_factory=dict)  # a wonder's effect, where the feature changes it
    # By the key of a note: what the phone of its `player` says, and that of its `other`.
    orders: Mapping[str, tuple[Text, ...]] = field(default_factory=dict)
    tallies: Mapping[str, Tally] = field(default_factory=dict)  # by the key of a roll's effect
