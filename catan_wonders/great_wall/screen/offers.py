"""What a person is asked while putting a move together, and the keys that answer it."""

from typing import NamedTuple

from textual.binding import Binding

from catan_wonders.great_wall.material import TILES
from catan_wonders.great_wall.rules import may_end, playable
from catan_wonders.great_wall.screen.choice import CARD_KEYS, Choice
from catan_wonders.great_wall.text import table as say
from catan_wonders.great_wall.text.material import CARDS
from catan_wonders.kit.terminal.keys import bind
from catan_wonders.kit.words import Text, capitalised


class Offer(NamedTuple):
    prompt: str
    hints: list[str]  # which of `HINTS` the footer shows


def _hint(name: str, key: str, text: Text, display: str | None = None) -> Binding:
    return bind("space" if key == " " else key, f"answer({key!r}, {name!r})", text, display=display)


HINTS = [
    _hint("card", "a-j", say.CARD),
    _hint("draw", " ", say.DRAW),
    *(_hint(f"{count} sections", f"1-{count}", say.IN_SECTION) for count in (2, 3, 4)),
    *(_hint(f"more {card}", key, say.HOW_MANY) for card, key in CARD_KEYS.items()),
    *(_hint(f"tile {tile}", str(tile), say.TILE) for tile in sorted(set(TILES))),
    _hint("aim", "right", say.CARD, "←→"),
    _hint("confirm", "enter", say.CONFIRM),
    _hint("end", "enter", say.END),
    _hint("cancel", "escape", say.CANCEL),
]


def offer(choice: Choice, name: str) -> Offer:
    state = choice.state
    hand = state.hands[state.current]
    if choice.tile and choice.place is not None:
        tiles = [f"tile {tile}" for tile in state.section(choice.place).tiles]
        return Offer(say.PICK_CLAIM(name=name, section=choice.place + 1), [*tiles, "aim", "confirm"])
    if choice.position is not None:
        return Offer(say.PICK_TARGET(), ["aim", "confirm", "cancel"])
    if choice.card:
        more = [f"more {choice.card}"] if hand.count(choice.card) > 1 else []
        prompt = capitalised(say.PICK_SECTION(cards=CARDS[choice.card].counted(choice.count)))
        return Offer(prompt, [f"{len(state.sections)} sections", *more, "cancel"])
    if may_end(state):
        return Offer(say.END_TURN_OR_RIDE() if playable(state) else say.END_TURN(), ["end"])
    if not hand:
        return Offer(say.DRAW_ONLY(), ["draw"])
    if state.piles[state.current]:
        return Offer(say.PICK_CARD(), ["card", "draw"])
    return Offer(say.PICK_CARD_ONLY(), ["card"])
