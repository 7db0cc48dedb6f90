"""The column beside the map: the scoreboard, the wonders and the bank."""

from typing import Literal, NamedTuple

from catan_wonders.board.tiles import RESOURCES
from catan_wonders.kit.screen.rows import Row, Span, clickable, flowed, width_of, wrap
from catan_wonders.kit.screen.theme import badge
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
    rows: list[Row] = []
    for form in _FORMS:
        if width >= _WIDE_ENOUGH_FOR_WORDS or not form.in_words:
            rows = _rows(view, form, width)
            if len(rows) <= height:
                break
    return rows


def _rows(view: View, form: _Form, width: int) -> list[Row]:
    gap: list[Row] = [[]] if form.has_gaps else []
    rows = scores.in_words(view, width) if form.in_words else scores.as_table(view, width)
    if form.has_rates and not form.in_words:
        rows += scores.harbours(view, width)
    if any(player.could_win for player in view.players):
        rows.append([Span(" ! ", scores.ALARM), Span(f" {say.COULD_WIN()}", "$bad", "a")])
    if (
        view.robber and view.state.robber_left_by is None and form.lists_free
    ):  # in the tightest forms the Wall's row says it
        rows.append([Span(view.robber, "bold $bad")])
    if view.wonders:
        rows += [*gap, *_wonders(view, form, width)]
    if form.has_bank and view.bank:
        piles = zip(RESOURCES, *view.bank, strict=True)
        stock = [[Span(f"{board.SIGNS[name]()} {terms.span(low, high)}", badge(name))] for name, low, high in piles]
        rows += [*gap, heading(say.BANK(), width, say.DECK(n=view.deck)), *flowed(stock, width, 1)]
    return rows


def _wonders(view: View, form: _Form, width: int) -> list[Row]:
    free = sum(wonder.owner is None for wonder in view.wonders)
    rows = [heading(say.WONDERS(), width, say.FREE_LIST(n=free) if free and not form.lists_free else "", "w")]
    names = max(len(wonder.short) for wonder in view.wonders)
    for wonder in view.wonders:
        if wonder.owner is not None:
            rows += [clickable(row, "w") for row in _standing(view, wonder, form.effects, names, width)]
        elif form.lists_free:
            rows.append([Span(f"{wonder.short:{names}}  {say.FREE()}", "$dim", "w")])
    return rows


def _standing(view: View, wonder: WonderView, effects: Effects, names: int, width: int) -> list[Row]:
    assert wonder.owner is not None
    owner = initial(view.state.seats, wonder.owner)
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
