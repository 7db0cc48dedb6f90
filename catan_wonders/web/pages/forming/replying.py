"""From a phone's request to its reply, while the table is forming or the phone is on its way to another game."""

from collections.abc import Callable
from dataclasses import replace
from pathlib import Path

from markupsafe import Markup

from catan_wonders.kit.background import in_background
from catan_wonders.play import games
from catan_wonders.web.pages.exchange import PanelRequest, Reply
from catan_wonders.web.pages.forming.acting import Outcome, act, game_stamp
from catan_wonders.web.pages.forming.panel import FormingPanel
from catan_wonders.web.pages.forming.scene import fingerprint, shown_game
from catan_wonders.web.pages.table_taps import PREFIX, TableTap
from catan_wonders.web.pages.templating import macros
from catan_wonders.web.site import Site

_GAMES_A_PAGE = 8


class FormingReplies:
    """Use it while speaking the reader's language."""

    def __init__(self, site: Site) -> None:
        self._site, self._table = site, site.table

    def is_concerned(self, asked: PanelRequest) -> bool:
        return shown_game(self._table) is None or asked.tap.startswith(PREFIX)

    async def reply(self, asked: PanelRequest, rotation: int, in_game: Callable[[PanelRequest], Reply]) -> Reply:
        """`in_game` gives the reply to a request about the open game."""
        table, tap = self._table, TableTap.of(asked.tap)
        if not (table.setup or table.live):
            table.new_game()
        outcome = Outcome(tap.looking)
        if asked.id:
            outcome = self._site.once(f"table {asked.id}", lambda: act(table, tap, asked.answer or "", asked.seat))
        view, me = outcome.looks_at, asked.seat if outcome.seat is None else outcome.seat

        listed = await self._saved_games(view) if view.page == "games" else None
        if table.setup:
            panel = FormingPanel(table, table.setup, view, me, rotation)
            parts, view = panel.parts(), panel.view
        else:
            reply = in_game(asked.model_copy(update={"id": "", "tap": "", "answer": None, "seat": me}))
            if not (listed or (view.page == "leaving" and view.stamp == game_stamp(table))):
                return replace(reply, notice=outcome.notice or reply.notice, seat=outcome.seat)
            parts = reply.parts | {"dock": macros("forming_docks.html").leaving(view)}
        if listed:
            parts |= {"dock": listed, "targets": Markup(), "marks": Markup()}
        return Reply(parts, view.text, outcome.notice, outcome.seat)

    async def _saved_games(self, view: TableTap) -> Markup:
        table = self._table
        paths = [path for path in table.saved_games() if not (table.file and games.is_same_file(path, table.file.path))]
        end = max(0, view.number) + _GAMES_A_PAGE
        found = await in_background(_summaries, paths[end - _GAMES_A_PAGE : end])
        may_return = table.setup is not None and table.live is not None
        return Markup(macros("forming_docks.html").saved_games(found, end if end < len(paths) else 0, may_return))


def _summaries(paths: list[Path]) -> dict[str, games.Summary]:
    """By an id that tells nothing of the path."""
    found = {fingerprint(path): games.summary(path) for path in paths}
    return {id: summary for id, summary in found.items() if not summary.damage}
