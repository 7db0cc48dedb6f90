"""What the menu and the end of a game offer to take home.

The reports are loaded only when one is chosen, because the first frame would wait for them.
"""

from functools import partial
from pathlib import Path

from catan_wonders.kit.screen.dialogs import Choice
from catan_wonders.notation.header import Header
from catan_wonders.play import LiveGame
from catan_wonders.text import sharing as say
from catan_wonders.tui.host import Host


def sharing_choices(host: Host, live: LiveGame) -> list[Choice]:
    return [
        Choice("h", say.HISTORY(), partial(show_history, host, live.file.path if live.file else None)),
        Choice("w", say.STATISTICS_PAGE(), partial(_show_statistics_page, host, live)),
        Choice("k", say.CARDS(), partial(_show_cards, host, live)),
        Choice("b", say.BGSTATS(), partial(_show_bgstats, host, live)),
    ]


def show_history(host: Host, also: Path | None) -> None:
    from catan_wonders.tui.history import HistoryProgress

    host.push(HistoryProgress(also))


def show_plan(host: Host, header: Header) -> None:
    from catan_wonders.play.sharing import plan_export
    from catan_wonders.tui.export import PrintPage

    host.push(PrintPage(say.PLAN(), say.ABOUT_PLAN(), partial(plan_export, header)))


def _show_statistics_page(host: Host, live: LiveGame) -> None:
    from catan_wonders.play.sharing import statistics_export
    from catan_wonders.tui.export import ExportPage

    host.push(ExportPage(say.STATISTICS_PAGE(), say.ABOUT_PAGE(), statistics_export(live)))


def _show_cards(host: Host, live: LiveGame) -> None:
    from catan_wonders.play.sharing import cards_export
    from catan_wonders.tui.export import PrintPage

    host.push(PrintPage(say.CARDS(), say.ABOUT_CARDS(), partial(cards_export, live)))


def _show_bgstats(host: Host, live: LiveGame) -> None:
    from catan_wonders.tui.bgstats import bgstats_menu

    host.push(bgstats_menu(host, live))
