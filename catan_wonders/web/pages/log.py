"""The log on a phone: its rows, what can be done to one, and what can be inserted.

These sheets name a row together with the version in which it was seen, because a correction moves the rows.
"""

from typing import NamedTuple

from markupsafe import Markup

from catan_wonders.play import Cursor, Draft, catalogue, log
from catan_wonders.play.flows.rolls import NUMBERS
from catan_wonders.text import page_log as say
from catan_wonders.web.pages.panel import Button, Panel, marks
from catan_wonders.web.pages.taps import Tap, signed
from catan_wonders.web.pages.templating import macros

ROWS_A_PAGE = 80
_CORRECTIONS = ("robber", "hand", "extra")

Parts = dict[str, Markup]


class Spot(NamedTuple):
    """A row of the log, or the gap before it."""

    row: int
    version: str

    def __str__(self) -> str:
        return f"{self.row} {self.version}"


def sheet(panel: Panel, kind: str, words: list[str]) -> Parts:
    """`log END`, `entry ROW VERSION` or `insert ROW VERSION PLAYER`."""
    rows = len(panel.live.game.rows)
    number, version, player = [*words, "", "", ""][:3]
    row = _number_below(number, rows + (kind != "entry"))
    if kind == "log":
        return _rows(panel, rows if row is None else row)
    if row is None or panel.live.added_since(version) is None:
        return _rows(panel, rows, say.CHANGED())
    if kind == "entry":
        return _entry(panel, Spot(row, version))
    return _insertion(panel, Spot(row, version), _number_below(player, len(panel.state.seats)))


def _number_below(word: str, limit: int) -> int | None:
    return next((number for number in range(limit) if str(number) == word), None)


def _rows(panel: Panel, end: int, warning: str = "") -> Parts:
    game, start = panel.live.game, max(0, end - ROWS_A_PAGE)
    rows = {Spot(row, panel.live.version): log.log_row(game, row) for row in reversed(range(start, end))}
    later = min(len(game.rows), end + ROWS_A_PAGE) if end < len(game.rows) else None
    return {"sheet": macros("log.html").rows(panel, rows, start, later, warning)}


def _page_of(panel: Panel, spot: Spot) -> str:
    """The sheet that lists it."""
    is_recent = spot.row >= len(panel.live.game.rows) - ROWS_A_PAGE
    return "log" if is_recent else f"log {spot.row + ROWS_A_PAGE // 8}"


def _entry(panel: Panel, spot: Spot) -> Parts:
    game, cursor = panel.live.game, Cursor(spot.row, replaces=True)
    row, change = log.log_row(game, spot.row), log.change(game, spot.row)
    numbers = {n: signed(Tap("ask", change.answered("number", str(n)))) for n in NUMBERS} if row.is_roll else {}
    drafts = {}
    if not row.is_roll and change.action != "typed":  # the notation needs a keyboard
        drafts["change"] = change
    if row.player is not None:
        drafts["other_player"] = Draft("other_player", cursor=cursor)
    drafts["delete"] = Draft("delete", cursor=cursor)
    taps = {id: signed(Tap("ask", draft)) for id, draft in drafts.items()}
    gaps = spot, spot._replace(row=spot.row + 1)
    marked = marks(dict.fromkeys(log.places(game, spot.row), ""), panel.rotation)
    drawn = macros("log.html").entry(panel, spot, log.title(game, spot.row), numbers, taps, gaps, _page_of(panel, spot))
    return {"sheet": drawn, "marks": marked, "targets": Markup()}


def _insertion(panel: Panel, spot: Spot, chosen: int | None) -> Parts:
    game, cursor = panel.live.game, Cursor(spot.row)
    state = game.state_before(spot.row)
    player = state.current if chosen is None else chosen
    buttons: list[Button] = [panel.button(Draft("roll", chosen, cursor=cursor))]
    actions = [id for id in dict.fromkeys([*catalogue.moves(state), *_CORRECTIONS]) if id in catalogue.offered(state)]
    buttons += [panel.button(Draft(id, player, cursor=cursor)) for id in actions]
    where = say.AFTER(what=log.title(game, spot.row - 1)) if spot.row else say.AT_THE_START()
    return {"sheet": macros("log.html").insertion(panel, spot, where, player, buttons, _page_of(panel, spot))}
