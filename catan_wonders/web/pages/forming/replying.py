"""From a phone's request to its reply, while the table is forming or the phone is on its way to another game."""

from collections.abc import Callable
from dataclasses import replace
from pathlib import Path

from markupsafe import Markup

from catan_wonders.kit.background import in_background
from catan_wonders.play import Table, games
from catan_wonders.play.versions import fingerprint
from catan_wonders.web.pages.exchange import PanelRequest, Reply
from catan_wonders.web.pages.forming.acting import Outcome, act, game_stamp
from catan_wonders.web.pages.forming.panel import FormingPanel
from catan_wonders.web.pages.table_taps import PREFIX, TableTap
from catan_wonders.web.pages.templating import macros
from catan_wonders.web.site import Site

_GAMES_A_PAGE = 8


def is_concerned(table: Table, asked: PanelRequest) -> bool:
    return table.shown_game is None or asked.tap.startswith(PREFIX)


async def reply(site: Site, asked: PanelRequest, rotation: int, in_game: Callable[[PanelRequest, int], Reply]) -> Reply:
    """`in_game` gives the reply to a request about the open game. Speak the reader's language."""
    table, tap = site.table, TableTap.of(asked.tap)
    if not (table.setup or table.live):
        table.new_game()
    outcome = Outcome(tap.looking)
    if asked.id:
        outcome = site.once(f"table {asked.id}", lambda: act(table, tap, asked.answer or "", asked.seat))
    view, me = outcome.looks_at, asked.seat if outcome.seat is None else outcome.seat

    listed = await _saved_games(table, view) if view.page == "games" else None
    if table.setup:
        panel = FormingPanel(table.setup, view, me, rotation)
        parts, view = panel.parts(), panel.view
    else:
        game = in_game(asked.model_copy(update={"id": "", "tap": "", "answer": None, "seat": me}), rotation)
        if not (listed or (view.page == "leaving" and view.stamp == game_stamp(table))):
            return replace(game, notice=outcome.notice or game.notice, seat=outcome.seat)
        parts = game.parts | {"dock": macros("forming_docks.html").leaving(view)}
    if listed:
        parts |= {"dock": listed, "targets": Markup(), "marks": Markup()}
    return Reply(parts, view.text, outcome.notice, outcome.seat)


async def _saved_games(table: Table, view: TableTap) -> Markup:
    paths = [path for path in table.saved_games() if not (table.file and games.is_same_file(path, table.file.path))]
    end = max(0, view.number) + _GAMES_A_PAGE
    found = await in_background(_summaries, paths[end - _GAMES_A_PAGE : end])
    may_return = table.setup is not None and table.live is not None
    return macros("forming_docks.html").saved_games(found, end if end < len(paths) else 0, may_return)


def _summaries(paths: list[Path]) -> dict[str, games.Summary]:
    """By an id that tells nothing of the path."""
    found = {fingerprint(path): games.summary(path) for path in paths}
    return {id: summary for id, summary in found.items() if not summary.damage}
