"""The game's things by their names: cards, hexes, pieces, places, steps."""

from collections.abc import Sequence
from functools import partial

from catan_wonders.board.layout import Board
from catan_wonders.board.places import Corner, Edge, Hex, Place, corners_of, hexes_at
from catan_wonders.board.tiles import PRODUCING, RESOURCES, Tile
from catan_wonders.kit.words import Counted, Text, language, listed
from catan_wonders.model.cards import Cards
from catan_wonders.model.wonder import Wonder
from catan_wonders.text import landmarks
from catan_wonders.text.rulebook import SETTINGS, WONDERS

GOODS = {
    "wood": Text("wood", "Holz"),
    "brick": Text("brick", "Lehm"),
    "wool": Text("wool", "Wolle"),
    "grain": Text("grain", "Getreide"),
    "ore": Text("ore", "Erz"),
    "gold": Text("gold", "Gold"),
    "desert": Text("desert", "Wüste"),
    "sea": Text("sea", "Meer"),
    "fog": Text("fog", "Nebel"),
    "any": Text("3:1", "3:1"),
}
PIECES = {
    "settlement": Text("settlement", "Siedlung"),
    "city": Text("city", "Stadt"),
    "road": Text("road", "Straße"),
    "ship": Text("ship", "Schiff"),
    "card": Text("development card", "Entwicklungskarte"),
    "wonder": Text("wonder", "Weltwunder"),
}
DEVELOPMENT_CARDS = {
    "knight": Text("knight", "Ritter"),
    "point": Text("victory point", "Siegpunkt"),
    "roads": Text("road building", "Straßenbau"),
    "plenty": Text("year of plenty", "Erfindung"),
    "monopoly": Text("monopoly", "Monopol"),
}
STEPS = {
    "over": Text("say who holds more than seven cards", "sagen, wer mehr als sieben Karten hat"),
    "discard": Text("discard {cards}", "{cards} abwerfen"),
    "take": Text("take {cards}", "{cards} nehmen"),
    "road": Text(
        "place a road or ship at the new settlement", "eine Straße oder ein Schiff an die neue Siedlung setzen"
    ),
    "robber": Text("move the robber", "den Räuber versetzen"),
    "pirate": Text("move the pirate", "den Seeräuber versetzen"),
    "rob": Text("rob a player", "jemanden berauben"),
    "line": Text("complete a ship line", "eine Schiffslinie verlängern"),
}

CARDS = Counted(Text("1 card", "1 Karte"), Text("{n} cards", "{n} Karten"))
SOME_CARDS = Text("cards", "Karten")
UNSEEN = Counted(Text("1 unseen card", "1 verdeckte Karte"), Text("{n} unseen cards", "{n} verdeckte Karten"))
CHOICES = Counted(Text("1 card of choice", "1 Karte nach Wahl"), Text("{n} cards of choice", "{n} Karten nach Wahl"))
POINTS = Counted(Text("1 point", "1 Siegpunkt"), Text("{n} points", "{n} Siegpunkte"))
NO_CARDS = Text("nothing", "nichts")
NOBODY = Text("nobody", "niemand")
_BY = Text("by {what}", "an {what}")
_AT = Text("at {what}", "bei {what}")
_ON = Text("on {what}", "auf {what}")
_WITHOUT_CHIP = {
    "desert": (Text("the desert", "Wüste"), Text("the desert", "der Wüste")),
    "sea": (Text("the sea", "Meer"), Text("the sea", "dem Meer")),
    "fog": (Text("the fog", "Nebel"), Text("the fog", "dem Nebelfeld")),
}
_ONTO_WITHOUT_CHIP = {
    "desert": Text("the desert", "die Wüste"),
    "sea": Text("the sea", "das Meerfeld"),
    "fog": Text("the fog", "das Nebelfeld"),
}


def resource(kind: int) -> str:
    return GOODS[RESOURCES[kind]]()


def word(value: object) -> str:
    """A number or a word of the notation, as a player reads it."""
    return GOODS[value]() if isinstance(value, str) and value in GOODS else str(value)


def cards(cards: Cards) -> str:
    """
    >>> cards(Cards((2, 0, 0, 0, 1)))
    '2 wood and 1 ore'
    """
    parts = [f"{count} {resource(kind)}" for kind, count in enumerate(cards.seen) if count]
    return listed([*parts, UNSEEN(cards.unseen)] if cards.unseen else parts) or NO_CARDS()


def harvest(kind: int, count: int) -> str:
    """What a hex of one of `PRODUCING` yields."""
    return CHOICES(count) if PRODUCING[kind] == "gold" else f"{count} {resource(kind)}"


def tallied(tally: Sequence[int], sign: int) -> list[str]:
    """The counts with that sign, of one for each resource and a last one for unseen cards."""
    *seen, unseen = (sign * count for count in tally)
    return [harvest(kind, n) for kind, n in enumerate(seen) if n > 0] + ([CARDS(unseen)] if unseen > 0 else [])


def span(least: int, most: int) -> str:
    return str(least) if least == most else f"{least}–{most}"


def tile(tile: Tile) -> str:
    return f"{GOODS[tile.terrain]()} {tile.chip or ''}".rstrip()


def short_place(board: Board, place: Place) -> str:
    """As players say it: `wood 11`, `6-9-11`. Several places may share it."""
    if isinstance(place, Hex):
        return tile(board.tile(place))
    if not isinstance(place, Corner) or not board.touches_land(place):
        return _by_name(board, place)
    chips = board.chips_at(place)
    if len(chips) > 1:
        return "-".join(map(str, chips))
    # A bare number would read as a count.
    return tile(max((board.tile(hex) for hex in hexes_at(place) if hex in board.land), key=lambda t: t.chip or 0))


def listed_place(board: Board, place: Place) -> str:
    """Where no sentence tells a corner on the coast from its hex."""
    said = short_place(board, place)
    is_like_a_hex = isinstance(place, Corner) and board.touches_land(place) and len(board.chips_at(place)) < 2
    return _BY(what=_with_article(said, dative=True)) if is_like_a_hex else said


def place(board: Board, place: Place, dative: bool = False) -> str:
    """As players say it, and by name too if that alone is ambiguous. German needs `dative` after a preposition."""
    if isinstance(place, Hex):
        twins = list(board.tiles.values()).count(board.tile(place))
    elif isinstance(place, Corner) and (chips := board.chips_at(place)):
        near = {corner for hex in board.hexes_by_chip[chips[0]] for corner in corners_of(hex)}
        twins = sum(board.chips_at(corner) == chips for corner in near)
        twins += len(chips) == 1  # it sounds like the hex
    elif isinstance(place, Corner) and board.touches_land(place):
        twins = 2  # only the name tells the corners of a desert apart
    else:
        return _by_name(board, place, dative)
    if twins > 1 and isinstance(place, Corner) and landmarks.are_used():
        return _by_name(board, place, dative)
    said = _with_article(short_place(board, place), dative)
    return f"{said} ({telling_apart(board, place)})" if twins > 1 else said


def telling_apart(board: Board, place: Hex | Corner) -> str:
    """What follows in brackets where several places sound the same."""
    if isinstance(place, Hex) and landmarks.are_used():
        return landmarks.beside(board, place, partial(_hex, board))
    return board.name(place)


def _by_name(board: Board, place: Corner | Edge, dative: bool = False) -> str:
    if not landmarks.are_used():
        return board.name(place)
    return landmarks.around(board, place, partial(_hex, board), dative)


def _hex(board: Board, hex: Hex) -> str:
    return _with_article(tile(board.tile(hex)), dative=True)


def destination(board: Board, hex: Hex) -> str:
    """Where something moves to. German needs the accusative: `auf die Wüste`."""
    said = place(board, hex)
    terrain = board.tile(hex).terrain
    if terrain in _ONTO_WITHOUT_CHIP:
        return said.replace(_WITHOUT_CHIP[terrain][0](), _ONTO_WITHOUT_CHIP[terrain](), 1)
    return said


def located(board: Board, site: Place) -> str:
    """With its preposition: `on wood 11`, `at 6-9-11`, `auf der Wüste`."""
    return (_AT if isinstance(site, Corner) else _ON)(what=place(board, site, dative=True))


def _with_article(said: str, dative: bool) -> str:
    """`wood 11` is a name, but a hex without a chip is a plain noun."""
    for terrain, (alone, after_preposition) in _WITHOUT_CHIP.items():
        if said == GOODS[terrain]():
            return after_preposition() if dative else alone()
    return said


def wonder(wonder: Wonder) -> str:
    """With its article, as a sentence's subject."""
    return WONDERS[wonder.id].the()


def wonder_as_object(subject: Wonder) -> str:
    name = wonder(subject)
    return "den " + name[4:] if language() == "de" and name.startswith("der ") else name


def setting_value(name: str, value: str) -> str:
    words = SETTINGS[name].values.get(value)
    return words() if words else value
