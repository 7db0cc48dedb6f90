"""The move that a person is putting together, key by key."""

from catan_wonders.great_wall.material import DECK, Card
from catan_wonders.great_wall.moves import Claim, Cover, Draw, End, Move, Placing, Play
from catan_wonders.great_wall.rules import playable
from catan_wonders.great_wall.state import State
from catan_wonders.great_wall.text import table as say
from catan_wonders.kit.errors import Problem

# The home row, in the order in which the hand is shown: the same on a German and a US keyboard.
CARD_KEYS: dict[Card, str] = dict(zip(DECK, "asdfghj", strict=True))
_CARDS = {key: card for card, key in CARD_KEYS.items()}
_SIDEWAYS = {"left": -1, "right": 1}
_UPRIGHT = {"up": -1, "down": 1}
_CANCEL = ("escape", "backspace")


def is_for_choice(key: str) -> bool:
    """A click on a card, a tile or a section arrives as a key that begins with @."""
    return key in (*_CARDS, *_SIDEWAYS, *_UPRIGHT, *_CANCEL, " ", "enter") or key.isdigit() or key.startswith("@")


def section_click(place: int, position: int | None = None) -> str:
    return f"@{place}" if position is None else f"@{place}:{position}"


def tile_click(place: int, tile: int) -> str:
    return f"@{place}={tile}"


class Choice:
    """`press` returns the move once it is complete. Whether it is legal is for the referee to say."""

    def __init__(self, state: State) -> None:
        self.state = state
        self.card: Card | None = None
        self.count = 0
        self.place: int | None = None
        self.position: int | None = None  # of the card that a tile or the dragon is aimed at
        self.tile: int | None = None
        if state.claims:
            self.place = state.claims[0]
            section = state.section(self.place)
            self.tile, self.position = max(section.tiles), section.positions_of(state.current)[0]

    def previews(self) -> dict[int, Placing]:
        """For each section, the move that is on offer there."""
        if self.place is not None and self.position is not None:
            return {self.place: self._aimed(self.place, self.position)}
        return {place: Play(place, self.card, self.count) for place in self._open()} if self.card else {}

    def press(self, key: str) -> Move | None:
        if self.tile is None and (key in _CANCEL or key in _CARDS):
            self._pick(_CARDS.get(key))
            return self._refusal(key)
        if self.place is not None and self.position is not None:
            return self._aim(key, self.place, self.position)
        if key == " ":
            return Draw()
        if key in _SIDEWAYS and (cards := playable(self.state)):
            self.card = cards[_stepped([*cards], self.card, _SIDEWAYS[key])]
            self.count = 1
        elif key in _UPRIGHT and self.card:
            self.place = self._open()[_stepped([*self._open()], self.place, _UPRIGHT[key])]
        elif key == "enter" and not self.card:
            return End()
        elif key == "enter" and self.place is not None:
            return self._into(self.place, key)
        for place in range(len(self.state.sections)):
            if key == str(place + 1) or key.startswith(section_click(place)):
                return self._into(place, key)
        return None

    def _pick(self, card: Card | None) -> None:
        """The same card again takes one more of it."""
        held = self.state.hands[self.state.current].count(card) if card else 0
        self.count = self.count % held + 1 if held and card == self.card else 1
        self.card = card if card in playable(self.state) else None
        self.position = None
        if self.card is None:
            self.place = None

    def _refusal(self, key: str) -> Move | None:
        """For a card that cannot be picked, a move on which the referee will say why."""
        return Play(self._open()[0], _CARDS[key]) if key in _CARDS and self.card is None else None

    def _into(self, place: int, key: str) -> Move | None:
        if self.card is None:
            raise Problem("rule", say.CARD_FIRST())
        section = self.state.sections[place]
        targets = section.coverable_by(self.state.current) if section and self.card == "dragon" else []
        if not section or not targets:
            return Play(place, self.card, self.count)
        clicked = (position for position in targets if key == section_click(place, position))
        self.place, self.position = place, next(clicked, max(targets, key=section.values().__getitem__))
        return None

    def _aim(self, key: str, place: int, position: int) -> Move | None:
        section, seat = self.state.section(place), self.state.current
        if key in ("enter", section_click(place, position)):
            return self._aimed(place, position)
        targets = section.positions_of(seat) if self.tile else [*section.coverable_by(seat), len(section.slots)]
        if key in _SIDEWAYS:
            self.position = targets[_stepped([*targets], position, _SIDEWAYS[key])]
        for target in range(len(section.slots) + 1):
            if key == section_click(place, target):
                if target in targets:
                    self.position = target
                elif target < len(section.slots):
                    return self._aimed(place, target)  # the referee will say why not
        if self.tile:
            other = section.tiles[1 - section.tiles.index(self.tile)]
            if key in (*_UPRIGHT, str(other), tile_click(place, other)):
                self.tile = other
        return None

    def _aimed(self, place: int, position: int) -> Placing:
        if self.tile:
            return Claim(place, self.tile, position)
        return Cover(place, position) if position < len(self.state.section(place).slots) else Play(place, "dragon")

    def _open(self) -> list[int]:
        return [place for place, section in enumerate(self.state.sections) if section]


def _stepped(items: list[object], current: object, step: int) -> int:
    """The index next to `current`, round and round; from nowhere, the first or the last."""
    return (items.index(current) + step) % len(items) if current in items else min(0, step)
