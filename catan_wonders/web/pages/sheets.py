"""What a phone looks up. A sheet lies over the dock, and an entry in the making waits below it."""

from markupsafe import Markup

from catan_wonders.model.cards import PRICES
from catan_wonders.model.settings import CHOICES
from catan_wonders.play import Draft, catalogue, log, tables, views, why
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


def sheet(panel: Panel, name: str) -> dict[str, Markup]:
    """After a space, the name may have the number of the player for whom the sheet is."""
    kind, _, number = name.partition(" ")
    if kind in ("log", "entry", "insert"):
        return log_sheets.sheet(panel, kind, number.split())
    if kind in ("advice", "figures"):
        return advice.sheet(panel, in_full=kind == "figures")
    chosen = next((player for player in panel.state.players if str(player) == number), panel.player)
    return {"sheet": _more(panel, chosen) if kind == "more" else _looked_up(panel, kind)}


def _more(panel: Panel, player: int) -> Markup:
    moves = catalogue.moves(panel.state)
    others = [
        panel.button(Draft(id, player if id in _FOR_THAT_PLAYER else None))
        for id in catalogue.offered(panel.state)
        if id not in (*moves, *_OFFERED_ELSEWHERE)
    ]
    return macros("sheets.html").more(panel, player, panel.turn_buttons(player), others)


def _looked_up(panel: Panel, kind: str) -> Markup:
    drawn, game, state, player = macros("sheets.html"), panel.live.game, panel.state, panel.player
    match kind:
        case "seats":
            return drawn.seats(panel)
        case "wonders":
            wonders = views.wonders(state) if state.settings.wonders else []
            sites = {
                wonder.id: [terms.place(state.board, site) for site in why.legal_sites(state, player, wonder.id)]
                for wonder in wonders
            }
            inquiries = {id: Draft("may_stand", player).answered("wonder", id) for id in sites}
            return drawn.wonders(panel, wonders, sites, inquiries, PRICES["wonder"], SOURCES)
        case "rates":
            prices = {piece: price for piece, price in PRICES.items() if piece != "wonder" or state.settings.wonders}
            return drawn.rates(panel, views.view(game).players[player].rates, rate_list(state, player), prices)
        case "table":
            journal = log.journal(game)[:_JOURNAL_TURNS]
            return drawn.table(panel, tables.points_table(state), why.why_call(game), journal)
        case "menu":
            dice = {value: Draft("settings", panel.seat, (("dice", value),)) for value in CHOICES["dice"]}
            return drawn.menu(panel, _CLOCK_LIMITS, SETTINGS["dice"], dice, UNOFFICIAL)
        case "rules":
            topics = [topic for topic in TOPICS if state.settings.wonders or topic.id not in WONDERS]
            return drawn.rules(topics, SOURCES)
    return Markup()
