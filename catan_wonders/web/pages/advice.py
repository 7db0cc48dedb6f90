"""The advisor's sheets on a phone."""

from markupsafe import Markup

from catan_wonders.play.advice import advice_for, outlook, tips
from catan_wonders.play.games import Preferences
from catan_wonders.report import advice_words, move_words
from catan_wonders.text import advice
from catan_wonders.text import pages as say
from catan_wonders.web.pages.panel import Panel, marks
from catan_wonders.web.pages.templating import macros


def sheet(panel: Panel, in_full: bool) -> dict[str, Markup]:
    state, player, drawn = panel.state, panel.player, macros("advice.html")
    title = advice.FOR_PLAYER(player=panel.name(player))
    if state.finished or not Preferences.load().advisor:
        why = move_words.in_place_of_moves(state) if state.finished else say.ADVISOR_OFF()
        return {"sheet": drawn.no_advice(title, why)}
    found = advice_for(state, player)
    means = advice_words.means(None if panel.seat is None else found.means) if state.settings.wonders else ""
    if in_full:
        rows = [(one.wonder.id, advice_words.summary(state, player, one)) for one in found.prospects]
        dangers = advice_words.dangers(state, [] if panel.seat is None else [player])
        return {"sheet": drawn.figures(title, means, rows, advice.THREATS(), dangers, move_words.method(state))}
    best = tips(state, player)
    notes = [outlook(state, player) if best else move_words.in_place_of_moves(state), "" if state.to_place else means]
    lettered = marks({tip.place: tip.letter for tip in best if tip.place}, panel.rotation)
    listed = drawn.moves(title, best, state.seats[player].colour, notes)
    return {"sheet": listed, "marks": lettered, "targets": Markup()}
