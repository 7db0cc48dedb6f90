"""What the drawn board says to a screen reader, and under the mouse."""

from collections import Counter

from catan_wonders.board.layout import Board
from catan_wonders.board.places import Corner, Hex, Place, hexes_at
from catan_wonders.kit.words import Counted, Text, capitalised, listed
from catan_wonders.model.state import State
from catan_wonders.text import terms
from catan_wonders.text.markers import markers

TITLE = Text("The board", "Der Spielplan")
ROBBER = Text("robber", "Räuber")
PIRATE = Text("pirate", "Seeräuber")
WONDER = Text("{wonder} ({name})", "{wonder} ({name})")
SLEEPING_WONDER = Text("{wonder} ({name}), asleep", "{wonder} ({name}), ruhend")

_ANY_HARBOUR = Text("3:1 harbour", "3:1-Hafen")
_HARBOUR = Text("2:1 harbour for {resource}", "2:1-Hafen für {resource}")
_CORNER = Text("corner at {what}", "Kreuzung an {what}")
_EDGE = Text("edge between {what}", "Weg zwischen {what}")
_HEXES = Counted(Text("1 hex.", "1 Feld."), Text("{n} hexes.", "{n} Felder."))
_ROBBER_AT = Text("Robber: {place}.", "Räuber: {place}.")
_PIRATE_AT = Text("Pirate: {place}.", "Seeräuber: {place}.")
_OWNS = Text("{name} has {what}.", "{name} hat {what}.")
_PIECES = {
    "settlement": Counted(Text("1 settlement", "1 Siedlung"), Text("{n} settlements", "{n} Siedlungen")),
    "city": Counted(Text("1 city", "1 Stadt"), Text("{n} cities", "{n} Städte")),
    "road": Counted(Text("1 road", "1 Straße"), Text("{n} roads", "{n} Straßen")),
    "ship": Counted(Text("1 ship", "1 Schiff"), Text("{n} ships", "{n} Schiffe")),
}


def harbour(kind: str) -> str:
    return _ANY_HARBOUR() if kind == "any" else _HARBOUR(resource=terms.GOODS[kind]())


def place(board: Board, place: Place) -> str:
    """For someone who cannot see what lies around it."""
    if isinstance(place, Hex):
        return f"{terms.tile(board.tile(place))} ({board.name(place)})"
    around = [terms.tile(board.tile(hex)) for hex in hexes_at(place)]
    if isinstance(place, Corner):
        said = _CORNER(what=listed([*dict.fromkeys(around), *map(harbour, board.harbours_at(place))]))
    else:
        said = _EDGE(what=listed(around))
    return f"{said} ({board.name(place)})"


def _about_board(state: State) -> list[str]:
    """Markers on hexes come by the dozen, so each kind of them gets one sentence."""
    board = state.board
    sentences = [_HEXES(len(board.tiles))]
    for sentence, hex in ((_ROBBER_AT, state.robber), (_PIRATE_AT, state.pirate)):
        if hex:
            sentences.append(sentence(place=place(board, hex)))
    hexes: dict[str, list[str]] = {}
    for marker in markers(state):
        if isinstance(marker.place, Hex):
            hexes.setdefault(capitalised(marker.name), []).append(board.name(marker.place))
        else:
            sentences.append(marker.words)
    return sentences + [f"{name}: {listed(names)}." for name, names in hexes.items()]


def description(state: State) -> str:
    sentences = _about_board(state)
    counts = Counter(item[:2] for item in (*state.buildings.values(), *state.links.values()))
    for player, seat in enumerate(state.seats):
        owned = [words(counts[player, piece]) for piece, words in _PIECES.items() if counts[player, piece]]
        owned += [terms.wonder_as_object(s.wonder) for s in state.wonders.values() if s.owner == player]
        if owned:
            sentences.append(_OWNS(name=seat.name, what=listed(owned)))
    return " ".join(sentences)
