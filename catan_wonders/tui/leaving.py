"""Leaving a game whose latest entries no file would take."""

from collections.abc import Callable

from textual.app import App

from catan_wonders.kit.terminal.file_dialogs import UnsavedMenu, ask_where_to_save
from catan_wonders.play import Table, Unsaved


def once_saved(app: App[None], table: Table, leave: Callable[[], object]) -> None:
    """Calls `leave`. If that raises `Unsaved`, it asks the table, and then tries again."""
    try:
        leave()
    except Unsaved:
        ask_about_unsaved(app, table, lambda: once_saved(app, table, leave))


def ask_about_unsaved(app: App[None], table: Table, leave: Callable[[], object]) -> None:
    assert table.live and table.file
    live, version = table.live, table.live.version

    def give_up() -> None:
        if table.live is live and live.version == version:  # else a phone has entered more than the table gave up
            table.give_up_unsaved()
        leave()

    app.push_screen(
        UnsavedMenu(table.file.path, lambda: app.push_screen(ask_where_to_save(table.save_elsewhere)), give_up)
    )
