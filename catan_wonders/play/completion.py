"""Help with a line of the notation while it is typed: completion, and what it would mean."""

from typing import NamedTuple

from catan_wonders.board.places import Place
from catan_wonders.board.tiles import RESOURCES
from catan_wonders.kit.errors import Problem
from catan_wonders.kit.lines import fold, split
from catan_wonders.model.settings import CHOICES
from catan_wonders.model.state import State
from catan_wonders.notation import vocabulary
from catan_wonders.notation.reading import read_entry
from catan_wonders.notation.writing import write_name
from catan_wonders.text import entries, terms
from catan_wonders.text import usage as say
from catan_wonders.text.rulebook import WONDERS
from catan_wonders.timeline import mapping

_WITH_WONDER = ("wonder", "steal", "destroy")
_WITH_PLACE = ("settlement", "city", "road", "ship", "sail", "line", "robber", "pirate", "reveal")


def _verb(words: list[str]) -> str | None:
    return next((verb for word in words[:3] if (verb := vocabulary.VERBS.get(fold(word).lstrip("!")))), None)


def completions(state: State, text: str) -> list[str]:
    """The words that could stand where the last one is being typed."""
    *words, begun = text.split(" ")
    words = [word for word in words if word not in ("", "!")]
    verb = _verb(words)
    names = [write_name(seat) for seat in state.seats]
    after_verb = bool(words) and vocabulary.VERBS.get(fold(words[-1]).lstrip("!"))
    if verb is None:
        verbs = [usage().split()[0] for usage in say.USAGE.values()]
        known = verbs if words else verbs + names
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
    return [word for word in known if fold(word.lstrip('"')).startswith(fold(begun.lstrip('"')))]


class Meaning(NamedTuple):
    entry: str  # in words; empty while the line cannot be read
    places: list[Place]
    usage: str  # of its verb
    names_a_place: bool


def meaning(state: State, text: str) -> Meaning:
    verb = _verb(text.split())
    usage, names_a_place = say.USAGE[verb]() if verb else "", verb in (*_WITH_PLACE, *_WITH_WONDER, "remove")
    try:
        words = split(text).words
        entry = read_entry(words, state) if words else None
    except Problem:
        entry = None
    if entry is None:
        return Meaning("", [], usage, names_a_place)
    return Meaning(entries.with_player(state, entry), mapping.places_of(entry.move), usage, names_a_place)
