"""Each feature's words, found by its id: `WORDS` in the file of that name."""

from importlib import import_module

from catan_wonders import scenarios
from catan_wonders.board.layout import Board
from catan_wonders.text.rulebook.features.words import FeatureWords, MoveWords, Tally

FEATURES: dict[str, FeatureWords] = {id: import_module(f"{__name__}.{id}").WORDS for id in scenarios.FEATURES}
MOVES: dict[type, MoveWords] = {kind: said for words in FEATURES.values() for kind, said in words.moves.items()}
ORDERS = {key: texts for words in FEATURES.values() for key, texts in words.orders.items()}
TALLIES: dict[str, Tally] = {key: tally for words in FEATURES.values() for key, tally in words.tallies.items()}


def words_of(board: Board) -> list[FeatureWords]:
    """Those of the features that the board has."""
    return [FEATURES[feature.id] for feature in scenarios.features_of(board)]
