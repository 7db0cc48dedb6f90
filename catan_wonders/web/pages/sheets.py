"""What a phone looks up. A sheet lies over the dock, and an entry in the making waits below it."""

from collections.abc import Callable
from typing import Any

from markupsafe import Markup

from catan_wonders.model.cards import PRICES
from catan_wonders.model.settings import CHOICES
from catan_wonders.play import Draft, catalogue, log, tables, why
from catan_wonders.play.flows.trade import rate_list
from catan_wonders.text import terms
from catan_wonders.text.commands import UNOFFICIAL
from catan_wonders.text.rulebook import SETTINGS, SOURCES, TOPICS, WONDERS
from catan_wonders.web.pages import advice
from catan_wonders.web.pages import log as log_sheets
from catan_wonders.web.pages.panel import Panel
from catan_wonders.web.pages.templating import macros

_JOURNAL_TURNS = 24
_FOR_THAT_PLAYER = ("extra", "hand")
_OFFERED_ELSEWHERE = ("roll", "dice", "buy_for", "may_stand", "typed")  # the last needs a keyboard
_CLOCK_LIMITS = (0, 1, 2, 3, 4, 5)  # minutes; 0 is none

Parts = dict[str, Markup]


def sheet(panel: Panel, name: str) -> Parts:
    """After a space, the name may have the number of the player for whom the sheet is."""
    kind, _, number = name.partition(" ")
    if kind in ("log", "entry", "insert"):
        return log_sheets.sheet(panel, kind, number.split())
    player = next((player for player in panel.state.players if str(player) == number), None)
    if kind == "more":
        return {"sheet": _more(panel, player)}
    if kind in ("advice", "figures"):
        return advice.sheet(panel, in_full=kind == "figures")
    return {"sheet": _SHEETS[kind](panel) if kind in _SHEETS else Markup()}


def _drawn() -> Any:
    return macros("sheets.html")


def _seats(panel: Panel) -> Markup:
    return Markup(_drawn().seats(panel))


def _more(panel: Panel, chosen: int | None) -> Markup:
    player, state = panel.player if chosen is None else chosen, panel.state
    moves = catalogue.moves(state)
    drafts = [
        Draft(id, player if id in _FOR_THAT_PLAYER else None)
        for id in catalogue.offered(state)
        if id not in (*moves, *_OFFERED_ELSEWHERE)
    ]
    return Markup(_drawn().more(panel, player, panel.turn_buttons(player), list(map(panel.button, drafts))))


def _wonders(panel: Panel) -> Markup:
    state, player = panel.state, panel.player
    sites = {
        wonder.id: [terms.place(state.board, site) for site in why.legal_sites(state, player, wonder.id)]
        for wonder in panel.view.wonders
    }
    inquiries = {id: Draft("may_stand", player).answered("wonder", id) for id in sites}
    return Markup(_drawn().wonders(panel, sites, inquiries, PRICES["wonder"], SOURCES))


def _rates(panel: Panel) -> Markup:
    state = panel.state
    prices = {piece: price for piece, price in PRICES.items() if piece != "wonder" or state.settings.wonders}
    return Markup(_drawn().rates(panel, rate_list(state, panel.player), prices))


def _table(panel: Panel) -> Markup:
    game = panel.live.game
    journal = log.journal(game)[:_JOURNAL_TURNS]
    points = tables.points_table(panel.state)
    return Markup(_drawn().table(panel, points, why.why_call(game), journal))


def _menu(panel: Panel) -> Markup:
    dice = {value: Draft("settings", answers=(("dice", value),)) for value in CHOICES["dice"]}
    return Markup(_drawn().menu(panel, _CLOCK_LIMITS, SETTINGS["dice"], dice, UNOFFICIAL))


def _rules(panel: Panel) -> Markup:
    topics = [topic for topic in TOPICS if panel.state.settings.wonders or topic.id not in WONDERS]
    return Markup(_drawn().rules(topics, SOURCES))


_SHEETS: dict[str, Callable[[Panel], Markup]] = {
    "seats": _seats,
    "wonders": _wonders,
    "rates": _rates,
    "table": _table,
    "menu": _menu,
    "rules": _rules,
}
