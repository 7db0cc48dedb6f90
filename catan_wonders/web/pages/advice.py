"""The advisor's sheets on a phone."""

from markupsafe import Markup

from catan_wonders.board.places import Place
from catan_wonders.insight.attacks import attacks
from catan_wonders.play.advice import advice_for
from catan_wonders.play.games import Preferences
from catan_wonders.report import advice_words
from catan_wonders.text import advice
from catan_wonders.web.pages.panel import Panel
from catan_wonders.web.pages.templating import macros


def sheet(panel: Panel, in_full: bool) -> dict[str, Markup]:
    state, player = panel.state, panel.player
    drawn = macros("advice.html")
    if not Preferences.load().advisor:
        return {"sheet": drawn.no_advice(panel, advice)}
    found = advice_for(state, player)
    if in_full:
        wins = advice_words.wins(state, [] if panel.seat is None else [player])
        dangers = advice_words.raids(state, attacks(state))
        clear = advice_words.all_clear(state, bool(wins), bool(state.wonders) and not dangers)
        return {"sheet": drawn.figures(panel, found, [*wins, *dangers], clear, advice_words, advice)}
    picks = advice_words.picks(state, found)
    labels: dict[Place, str] = {}
    for number, pick in enumerate(picks, 1):
        labels[pick.site] = f"{labels[pick.site]}·{number}" if pick.site in labels else str(number)
    means = advice_words.means(found.means) if panel.seat is not None else ""
    return {"sheet": drawn.picks(panel, picks, means, advice), "marks": panel.marks(labels), "targets": Markup()}
