"""The column beside the map: the scoreboard, the wonders and the bank."""

from functools import lru_cache
from typing import Literal, NamedTuple

from catan_wonders.board.tiles import RESOURCES
from catan_wonders.kit.names import Seat
from catan_wonders.kit.screen.rows import Row, Span, clickable, flowed, width_of, wrap
from catan_wonders.kit.screen.theme import badge
from catan_wonders.kit.words import Language, language
from catan_wonders.play import View
from catan_wonders.play.views import WonderView
from catan_wonders.text import terms
from catan_wonders.text.screen import board
from catan_wonders.text.screen import table as say
from catan_wonders.tui.panes import scores
from catan_wonders.tui.panes.layout import heading
from catan_wonders.tui.panes.spans import initial

Effects = Literal["in full", "below", "beside"]


class _Form(NamedTuple):
    in_words: bool
    effects: Effects
    lists_free: bool = True
    has_gaps: bool = False
    has_bank: bool = True
    has_rates: bool = True


# From the roomiest to the tightest. A wonder that stands shows its effect in every one.
_FORMS = (
    _Form(True, "in full", has_gaps=True),
    _Form(True, "in full"),
    _Form(True, "below", has_gaps=True),
    _Form(True, "below"),
    _Form(True, "beside"),
    _Form(False, "beside"),
    _Form(False, "beside", lists_free=False),
    _Form(False, "beside", lists_free=False, has_bank=False),
    _Form(False, "beside", lists_free=False, has_bank=False, has_rates=False),
)
_WIDE_ENOUGH_FOR_WORDS = 30


def side_rows(view: View, width: int, height: int) -> list[Row]:
    wonders = tuple(view.wonders)
    alarms: list[Row] = []
    if any(player.could_win for player in view.players):
        alarms.append([Span(" ! ", scores.ALARM), Span(f" {say.COULD_WIN()}", "$bad", "a")])
    boards: dict[bool, list[Row]] = {}
    bank = _bank(view, width)
    rows: list[Row] = []
    for form in _FORMS if width >= _WIDE_ENOUGH_FOR_WORDS else [form for form in _FORMS if not form.in_words]:
        if form.in_words not in boards:
            boards[form.in_words] = scores.in_words(view, width) if form.in_words else scores.as_table(view, width)
        gap: list[Row] = [[]] if form.has_gaps else []
        rows = list(boards[form.in_words])
        if form.has_rates and not form.in_words:
            rows += scores.harbours(view, width)
        rows += alarms
        if view.trap and form.lists_free:  # in the tightest forms the Wall's row says it
            rows.append([Span(view.trap, "bold $bad")])
        if wonders:
            rows += [*gap, *_wonders(wonders, view.state.seats, form, width, language())]
        if form.has_bank and bank:
            rows += [*gap, *bank]
        if len(rows) <= height:
            break
    return rows


def _bank(view: View, width: int) -> list[Row]:
    if view.bank is None:
        return []
    piles = zip(RESOURCES, *view.bank, strict=True)
    names = terms.GOODS if width >= _WIDE_ENOUGH_FOR_WORDS else board.SIGNS
    stock = [[Span(f"{names[name]()} {terms.span(low, high)}", badge(name))] for name, low, high in piles]
    return [heading(say.BANK(), width, say.DECK(n=view.deck)), *flowed(stock, width, 1)]


@lru_cache(maxsize=4 * len(_FORMS))  # few entries change a wonder
def _wonders(
    wonders: tuple[WonderView, ...], seats: tuple[Seat, ...], form: _Form, width: int, _: Language
) -> list[Row]:
    free = sum(wonder.owner is None for wonder in wonders)
    rows = [heading(say.WONDERS(), width, say.FREE_LIST(n=free) if free and not form.lists_free else "", "w")]
    names = max(len(wonder.short) for wonder in wonders)
    for wonder in wonders:
        if wonder.owner is not None:
            own = _standing(wonder, initial(seats, wonder.owner), form.effects, names, width)
            rows += [clickable(row, "w") for row in own]
        elif form.lists_free:
            rows.append([Span(f"{wonder.short:{names}}  {say.FREE()}", "$dim", "w")])
    return rows


def _standing(wonder: WonderView, owner: Span, effects: Effects, names: int, width: int) -> list[Row]:
    place, status = Span(f" {wonder.place}"), Span(f" {wonder.status}", "bold $bad")
    head = [Span(f"{wonder.short:{names}} ", "bold"), owner]
    if effects != "beside":
        effect = Span(f"  {wonder.gist if effects == 'below' and wonder.gist else wonder.effect}", "$dim")
        return [*wrap([*head, place, *([status] if wonder.status else [])], width, 2), *wrap([effect], width, 2)]
    what = status if wonder.status else Span(f" {wonder.gist or wonder.place}", "$dim")
    tight = [head[0], owner._replace(text=owner.text.strip())]
    forms = ([*head, place, Span(" "), what], [*head, what], [*tight, what])
    fitting = next((row for row in forms if width_of(row) <= width), None)
    return [fitting] if fitting else [head, [Span(" "), what]]
