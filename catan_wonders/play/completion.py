"""Help with a line of the notation while it is typed: completion, and what it would mean."""

from typing import NamedTuple

from catan_wonders.board.places import Place
from catan_wonders.board.tiles import RESOURCES
from catan_wonders.kit.errors import Problem
from catan_wonders.kit.lines import fold, split
from catan_wonders.model.entries import FeatureMove
from catan_wonders.model.settings import CHOICES
from catan_wonders.model.state import State
from catan_wonders.notation import vocabulary
from catan_wonders.notation.reading import read_entry, verbs_in
from catan_wonders.notation.writing import write_name
from catan_wonders.rules.features import in_play
from catan_wonders.text import entries, terms
from catan_wonders.text import usage as say
from catan_wonders.text.rulebook import MOVES, WONDERS
from catan_wonders.timeline import mapping

_WITH_WONDER = ("wonder", "steal", "destroy")
_WITH_PLACE = ("settlement", "city", "road", "ship", "sail", "line", "robber", "pirate", "reveal")


def _verb(state: State, words: list[str]) -> str | None:
    verbs = verbs_in(state)
    return next((verb for word in words[:3] if (verb := verbs.get(fold(word).lstrip("!")))), None)


def _feature_moves(state: State, verb: str | None = None) -> list[type[FeatureMove]]:
    """Those of this game; with a verb, those that begin with it."""
    return [kind for feature in in_play(state) for kind in feature.moves if verb in (None, kind.syntax[0])]


def _feature_words(state: State, verb: str, position: int) -> list[str]:
    """What a feature's move may have at that position after its verb."""
    known: list[str] = []
    for kind in _feature_moves(state, verb):
        match kind.syntax[position : position + 1]:
            case (str(),):
                known.append(MOVES[kind].usage().split()[position])
            case (type(),):
                own = [place for move in kind.options(state, state.current) for place in move.places]
                known += map(state.board.name, own)
            case (tuple(values),):
                known += [terms.word(value) for value in values]
    return list(dict.fromkeys(known))


def completions(state: State, text: str) -> list[str]:
    """The words that could stand where the last one is being typed."""
    *words, begun = text.split(" ")
    words = [word for word in words if word not in ("", "!")]
    verb = _verb(state, words)
    names = [write_name(seat) for seat in state.seats]
    after_verb = bool(words) and vocabulary.VERBS.get(fold(words[-1]).lstrip("!"))
    if verb is None:
        usages = [*say.USAGE.values(), *(MOVES[kind].usage for kind in _feature_moves(state))]
        verbs = list(dict.fromkeys(usage().split()[0] for usage in usages))
        known = verbs if words else verbs + names
    elif verb not in say.USAGE:
        known = []
    elif after_verb in _WITH_WONDER:
        known = [wonder.short() for wonder in WONDERS.values()]
    elif verb == "set":
        known = list(CHOICES if after_verb else CHOICES.get(vocabulary.SETTINGS.get(fold(words[-1]), ""), ()))
    elif after_verb == "remove":
        known = [name() for piece, name in terms.PIECES.items() if piece != "card"]
    elif verb in (*_WITH_PLACE, *_WITH_WONDER, "remove"):
        known = list(state.board.hex_names.values())
    else:
        known = [*(terms.GOODS[name]() for name in RESOURCES), *names, *(word() for word in say.SMALL_WORDS)]
    if verb:
        start = next(index for index, word in enumerate(words) if _verb(state, [word]))
        known += _feature_words(state, verb, len(words) - start)
    return [word for word in known if fold(word.lstrip('"')).startswith(fold(begun.lstrip('"')))]


class Meaning(NamedTuple):
    entry: str  # in words; empty while the line cannot be read
    places: list[Place]
    usage: str  # of its verb
    names_a_place: bool


def meaning(state: State, text: str) -> Meaning:
    verb = _verb(state, text.split())
    kinds = _feature_moves(state, verb) if verb else []
    usages = [say.USAGE.get(verb or ""), *(MOVES[kind].usage for kind in kinds)]
    usage = " · ".join(text() for text in usages if text)
    has_place = any(isinstance(part, type) for kind in kinds for part in kind.syntax)
    names_a_place = has_place or verb in (*_WITH_PLACE, *_WITH_WONDER, "remove")
    try:
        words = split(text).words
        entry = read_entry(words, state) if words else None
    except Problem:
        entry = None
    if entry is None:
        return Meaning("", [], usage, names_a_place)
    return Meaning(entries.with_player(state, entry), mapping.places_of(entry.move), usage, names_a_place)
