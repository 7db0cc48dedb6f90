"""The column beside the map: the scoreboard, the wonders and the bank."""

from functools import cache, partial
from typing import Literal, NamedTuple

from textual.containers import Vertical
from textual.content import Content

from catan_wonders.board.tiles import RESOURCES
from catan_wonders.kit.terminal.lines import Lines
from catan_wonders.play import View
from catan_wonders.play.views import WonderView
from catan_wonders.text import terms
from catan_wonders.text.screen import board
from catan_wonders.text.screen import table as say
from catan_wonders.tui.colours import badge
from catan_wonders.tui.content import DIM, flowed, heading, initial, pressing, wrapped
from catan_wonders.tui.game.scores import score_lines


class _Form(NamedTuple):
    in_words: bool
    effects: Literal["in full", "below", "beside"]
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


class Standings(Vertical):
    DEFAULT_CSS = "Standings > Lines { width: 100%; }"

    def __init__(self) -> None:
        self._lines = Lines()
        super().__init__(self._lines, id="side")
        self._view: View | None = None

    def show(self, view: View) -> None:
        if view != self._view:  # it is the same through all keys of a prompt
            self._view = view
            self.on_resize()

    def on_resize(self) -> None:
        if self._view and self.size.width:
            self._lines.put(_roomiest(self._view, *self.size))


def _roomiest(view: View, width: int, height: int) -> list[Content]:
    """The first form that fits, or else the tightest."""
    scores = cache(partial(score_lines, view, width=width))  # most forms share them
    for form in [form for form in _FORMS if width >= _WIDE_ENOUGH_FOR_WORDS or not form.in_words]:
        lines = [*scores(form.in_words, form.has_rates), *_wonders(view, form, width), *_bank(view, form, width)]
        if len(lines) <= height:
            break
    return lines


def _gap(form: _Form) -> list[Content]:
    return [Content()] if form.has_gaps else []


def _bank(view: View, form: _Form, width: int) -> list[Content]:
    if view.bank is None or not form.has_bank:
        return []
    piles = zip(RESOURCES, *view.bank, strict=True)
    names = terms.GOODS if width >= _WIDE_ENOUGH_FOR_WORDS else board.SIGNS
    stock = [Content.styled(f"{names[name]()} {terms.span(low, high)}", badge(name)) for name, low, high in piles]
    return [*_gap(form), heading(say.BANK(), width, say.DECK(n=view.deck)), *flowed(stock, width, 1)]


def _wonders(view: View, form: _Form, width: int) -> list[Content]:
    if not view.wonders:
        return []
    free = sum(wonder.owner is None for wonder in view.wonders)
    aside = say.FREE_LIST(n=free) if free and not form.lists_free else ""
    lines = [heading(say.WONDERS(), width, aside)]
    names = max(len(wonder.short) for wonder in view.wonders)
    for wonder in view.wonders:
        if wonder.owner is not None:
            lines += _standing(wonder, initial(view.state.seats, wonder.owner), form, names, width)
        elif form.lists_free:
            lines.append(Content.styled(f"{wonder.short:{names}}  {say.FREE()}", DIM))
    # In the tightest forms the Wall's line says that the robber is trapped.
    trap = [Content.styled(view.trap, "bold $bad")] if view.trap and form.lists_free else []
    return [*trap, *_gap(form), *(pressing("w", line) for line in lines)]


def _standing(wonder: WonderView, owner: Content, form: _Form, names: int, width: int) -> list[Content]:
    name = Content.styled(f"{wonder.short:{names}} ", "bold")
    status = Content.styled(f" {wonder.status}", "bold $bad") if wonder.status else Content()
    if form.effects != "beside":
        effect = wonder.gist if form.effects == "below" and wonder.gist else wonder.effect
        head = wrapped(Content.assemble(name, owner, " ", wonder.place, status), width, indent=2)
        return [*head, *(line.pad_left(2) for line in wrapped(effect, width - 2, DIM))]
    what = status or Content.styled(f" {wonder.gist or wonder.place}", DIM)
    forms = ((name, owner, f" {wonder.place} ", what), (name, owner, what), (name, owner[1:-1], what))
    fitting = [line for line in (Content.assemble(*parts) for parts in forms) if line.cell_length <= width]
    return fitting[:1] or [name + owner, what.pad_left(1)]
