"""A roll's call: one line for each player."""

from catan_wonders.kit.words import Text
from catan_wonders.model.cards import KINDS, Cards
from catan_wonders.model.messages import Note
from catan_wonders.model.state import Production, Seven, State
from catan_wonders.text import terms
from catan_wonders.text.rulebook.features import TALLIES
from catan_wonders.text.sentences import clause

_NOTHING = Text("nothing: {why}", "nichts: {why}")
_FOR_GOLD = Text("{choices} for gold", "{choices} für Gold")
_BUT_TAKES = Text("{loss}, then takes {cards}", "{loss}, nimmt dann {cards}")
_DISCARDS = Text("discards {cards}", "wirft {cards} ab")
_HALF = Text("half the hand", "die Hälfte")
_HAS_DISCARDED = Text("has discarded", "hat abgeworfen")
_COLLECTS = Text("gets the discarded cards", "bekommt die abgeworfenen Karten")
_HAS_COLLECTED = Text("has got the discarded cards", "hat die abgeworfenen Karten bekommen")
_PICKS = Text("is number {n} to pick a card", "wählt an {n}. Stelle eine Karte")


def effects(state: State, roll: Production, player: int) -> list[str]:
    """What a scenario's features give the player or take, which comes before all else."""
    return [clause(state, note) for note in roll.effects if note.blanks["player"] == player]


def _after_effects(state: State, roll: Production, player: int, does: str) -> str:
    """After a loss and a mere comma, the cards that the player takes would seem lost too."""
    first = ", ".join(effects(state, roll, player))
    is_loss = any(note.blanks["player"] == player and _costs_cards(note) for note in roll.effects)
    if first and does:
        return _BUT_TAKES(loss=first, cards=does) if is_loss and roll.number != 7 else f"{first}, {does}"
    return first or does


def _costs_cards(effect: Note) -> bool:
    return effect.key in TALLIES and TALLIES[effect.key].costs_cards


def roll_line(state: State, roll: Production, player: int) -> tuple[str, str]:
    """What a player does, and the remarks on it. Both may be empty."""
    if roll.number == 7:
        return _after_effects(state, roll, player, _seven_line(state, state.last_seven or Seven(None), player)), ""
    remarks = [note for note in roll.remarks if note.blanks["player"] == player]
    gifts = [note for note in remarks if note.key == "roll.choice"]
    gold = roll.choices[player] - sum(note.blanks["n"] for note in gifts)
    gold -= sum(note.blanks.get("choices", 0) for note in roll.effects if note.blanks["player"] == player)
    paid = roll.paid[player]
    for_gold = [_FOR_GOLD(choices=terms.CHOICES(gold))] if gold else []
    given = [clause(state, note) for note in gifts]
    why = "; ".join(clause(state, note) for note in remarks if note not in gifts)
    if why:  # the cards that a remark is about come last, so that it stands beside them
        remarked = {note.blanks.get("kind") for note in remarks}
        kinds = sorted((kind for kind in KINDS if paid[kind]), key=lambda kind: kind in remarked)
        gains = [*given, *for_gold, *(terms.harvest(kind, paid[kind]) for kind in kinds)]
    else:
        gains = [*([terms.cards(Cards(paid))] if any(paid) else []), *for_gold, *given]
    if does := _after_effects(state, roll, player, ", ".join(gains)):
        return does, why and f"({why})"
    return "", why and _NOTHING(why=why)


def _seven_line(state: State, seven: Seven, player: int) -> str:
    """Only what sets the player apart. The call says once what holds for everyone, and where the cards go."""
    if player in (seven.over or ()):
        if not state.settings.hands:
            return _DISCARDS(cards=_HALF())
        owed = next((step.amount for step in state.owed if (step.name, step.player) == ("discard", player)), None)
        return _DISCARDS(cards=terms.CARDS(owed)) if owed else _HAS_DISCARDED()
    is_over = state.settings.hands and not any(step.name in ("discard", "take") for step in state.owed)
    if seven.to == "owner" and player == seven.owner:
        return _HAS_COLLECTED() if is_over else _COLLECTS()
    return _PICKS(n=seven.order.index(player) + 1) if player in seven.order and not is_over else ""
