"""A dialog that takes the whole window, with or without tabs."""

from typing import ClassVar

from textual.content import Content
from textual.widgets import TabbedContent, Tabs

from catan_wonders.kit.terminal.dialogs import Dialog
from catan_wonders.kit.terminal.keys import bind
from catan_wonders.text.screen import reports as say


class Sheet(Dialog):
    BINDINGS: ClassVar = [bind("q", "close")]

    def on_mount(self) -> None:
        self.retitle(self.heading)

    def retitle(self, title: str) -> None:
        self.query_one(".dialog").border_title = Content(f" {title} " if title else "")


class TabbedSheet(Sheet):
    """Its body has a `TabbedContent`. The keys go to what the open tab shows."""

    BINDINGS: ClassVar = [
        bind("tab", "turn(1)", say.NEXT_TAB, priority=True),
        bind("right", "turn(1)", priority=True),
        bind("shift+tab,left", "turn(-1)", priority=True),
    ]

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return action != "turn" or any(tabs.tab_count > 1 for tabs in self.query(Tabs))

    def action_turn(self, by: int) -> None:
        tabs = self.query_one(Tabs)
        if by > 0:
            tabs.action_next_tab()
        else:
            tabs.action_previous_tab()

    def on_tabbed_content_tab_activated(self, event: TabbedContent.TabActivated) -> None:
        self.query_one(Tabs).can_focus = False
        self.set_focus(next((widget for widget in event.pane.query("*") if widget.can_focus), None))
        self.refresh_bindings()
