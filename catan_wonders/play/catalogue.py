"""Every action, the commonest first. The screen and the phones offer whatever stands in `ACTIONS`."""

from collections.abc import Callable
from functools import partial
from typing import Any

from catan_wonders.kit.words import Text
from catan_wonders.model import entries as e
from catan_wonders.model.state import State
from catan_wonders.play.action import Action, Group
from catan_wonders.play.flows import (
    corrections,
    development,
    features,
    past,
    pieces,
    rolls,
    settings,
    seven,
    trade,
    unseen,
    wonders,
)
from catan_wonders.play.interview import Interview, Pointless
from catan_wonders.play.occasions import (
    around_own_roll,
    at_the_summons,
    before_an_open_seven,
    in_any_turn,
    in_own_turn,
    now,
)
from catan_wonders.rules.development import full_deck
from catan_wonders.scenarios import FEATURES
from catan_wonders.text import questions as say
from catan_wonders.text.actions import NAMES, SHORT
from catan_wonders.text.rulebook import MOVES

ACTIONS: dict[str, Action] = {}


def offered(state: State) -> dict[str, Action]:
    """All that a player can start in this game."""
    return {id: action for id, action in ACTIONS.items() if action.is_offered and action.in_use(state)}


def moves(state: State) -> list[str]:
    """The moves of a turn in this game, whether or not they are possible now."""
    actions = offered(state).items()
    return [id for id, action in actions if action.group == "move" or (action.for_matching and state.matching)]


def _add(group: Group, id: str, key: str, flow: Callable[[Interview], None], **more: Any) -> None:
    ACTIONS[id] = Action(flow, NAMES[id], SHORT.get(id, NAMES[id]), group, key, **more)


def _only(move: e.Move) -> dict[str, Any]:
    """For an action without questions of its own."""
    return {"flow": lambda ask: ask.enter(move), "examples": lambda *_: [move], "writes": (type(move),)}


def _counts_cards(state: State) -> bool:
    return state.settings.hands


def _has_wonders(state: State) -> bool:
    return state.settings.wonders


def _enters_roads(state: State) -> bool:
    return state.settings.routes or state.settings.hands


def _enters_ships(state: State) -> bool:
    return _enters_roads(state) and bool(state.board.seas or state.board.harbours)


def _moves_ships(state: State) -> bool:
    return state.settings.routes and bool(state.board.seas)


def _is_told_the_route(state: State) -> bool:
    return state.settings.route_card and not state.settings.routes


def _has_dice(state: State) -> bool:
    return state.settings.dice != "table"


def _whose_knight(ask: Interview) -> str:
    return say.WHOSE_KNIGHTS() if ask.state.matching else say.WHOSE_KNIGHT()


def _who_attacks(text: Text, ask: Interview) -> str:
    if not ask.state.wonders:
        raise Pointless(say.NO_WONDER_STANDS())
    return text()


def _whose_hand(ask: Interview) -> str:
    if not ask.state.settings.hands:
        raise Pointless(say.NEEDS_HANDS())
    return say.WHOSE_HAND()


def _add_feature_moves() -> None:
    """A move that answers a step is offered by that step's question."""
    for id, feature in FEATURES.items():
        for kind in feature.moves:
            words = MOVES[kind]
            ACTIONS[kind.id()] = Action(
                partial(features.flow, id, kind),
                words.name,
                words.short,
                "step" if kind.meets else "move",
                words.key,
                timing=now if kind.needs_matching or kind.meets else in_own_turn,
                in_use=partial(features.is_in_use, id, kind),
                examples=None if kind.meets else kind.options,
                writes=(kind,),
            )


_build = partial(_add, "move", timing=in_own_turn)
_card = partial(_add, "move", timing=around_own_roll)
_roll = partial(_add, "play", examples=lambda *_: [e.Roll(2)], writes=(e.Roll,))

_roll("roll", "", rolls.roll)
_roll("dice", "", rolls.roll_dice, in_use=_has_dice)
_build("settlement", "s", pieces.settlement, examples=pieces.settlements, writes=(e.Settle,))
_build("city", "c", pieces.city, examples=pieces.cities, writes=(e.Upgrade,))
_build("road", "r", pieces.road, in_use=_enters_roads, examples=pieces.roads, writes=(e.Lay,))
_build("ship", "h", pieces.ship, in_use=_enters_ships, examples=pieces.ships, writes=(e.Lay,))
_add("mend", "remove", "-", corrections.remove, in_use=lambda state: state.matching, for_matching=True)
_add(
    "mend",
    "robber",
    "m",
    seven.robber,
    in_use=seven.has_figures,
    timing=at_the_summons,
    writes=seven.SUMMONS,
    for_matching=True,
)
_add("move", "trade", "t", trade.trade, timing=in_any_turn, in_use=_counts_cards, examples=trade.trades)
_add_feature_moves()
_build("buy", "b", **_only(e.Buy()), in_use=_counts_cards, takes_one_key=True)
_build(
    "reveal", "f", pieces.reveal, in_use=lambda state: state.board.fog, examples=pieces.discoveries, writes=(e.Reveal,)
)
_build("wonder", "w", wonders.build, in_use=_has_wonders, examples=wonders.buildings, writes=(e.Erect,))
_card("knight", "k", development.knight, examples=development.knights, whose=_whose_knight, writes=(e.Knight,))
_card(
    "card",
    "d",
    development.progress_card,
    examples=development.progress_cards,
    whose=lambda _: say.WHOSE_CARD(),
    writes=(e.RoadBuilding, e.Plenty, e.Monopoly),
)
_build("sail", "n", pieces.sail, in_use=_moves_ships, examples=pieces.sailings, writes=(e.Sail,))
_card(
    "steal",
    "g",
    wonders.steal,
    in_use=_has_wonders,
    examples=wonders.thefts,
    whose=partial(_who_attacks, say.WHO_STEALS),
    writes=(e.Steal,),
)
_card(
    "destroy",
    "x",
    wonders.destroy,
    in_use=_has_wonders,
    examples=wonders.destructions,
    whose=partial(_who_attacks, say.WHO_DESTROYS),
    writes=(e.Destroy,),
)
_add(
    "move",
    "longest",
    "l",
    corrections.longest,
    in_use=_is_told_the_route,
    examples=lambda *_: [e.Longest(None)],
    writes=(e.Longest,),
    any_time=True,
)
_add(
    "move",
    "point",
    "v",
    **_only(e.ShowPoint()),
    in_use=lambda state: full_deck(state)["point"],
    whose=lambda _: say.WHOSE_POINT(),
    any_time=True,
)
_add("move", "end", ".", corrections.end_turn, examples=lambda *_: [e.End()], writes=(e.End,))
_add("play", "buy_for", "B", **_only(e.Buy()), timing=in_own_turn, in_use=_counts_cards, whose=lambda _: say.WHO_BUYS())
_add("play", "finish", "F", corrections.finish, writes=(e.ShowPoint, e.Finish), any_time=True)
_add("ask", "may_stand", "o", wonders.may_stand, in_use=_has_wonders, any_time=True)

_add("mend", "turn", "tab", rolls.turn, whose=rolls.whose_turn, writes=(e.Roll,))
_add("mend", "misplaced", ",", past.misplaced, any_time=True)
_add("mend", "match", "=", lambda ask: ask.enter(e.Match()))
_add(
    "mend",
    "hand",
    "#",
    unseen.hand,
    timing=before_an_open_seven,
    in_use=_counts_cards,
    whose=_whose_hand,
    any_time=True,
)
_add("mend", "extra", "+", corrections.extra_points, whose=lambda _: say.WHOSE_POINTS(), any_time=True)
_add("program", "typed", ":", corrections.typed, any_time=True)

_add("step", "settings", "", settings.settings)  # its answers come from the page of the house rules
_add("step", "over", "", seven.over)
_add("step", "discard", "", seven.discard)
_add("step", "take", "", seven.take)
_add("step", "pirate", "", seven.robber)
_add("step", "rob", "", seven.rob)
_add("step", "line", "", wonders.line)

_add("log", "name", "", unseen.name)
_add("log", "other_place", "", past.other_place)
_add("log", "other_player", "", past.other_player, whose=past.whose_entry)
_add("log", "delete", "", past.delete)
