"""What every screen has: the warning that a game is not saved, the request for room, and a footer in two languages."""

from dataclasses import replace
from typing import TypeVar

from textual import events
from textual.binding import ActiveBinding
from textual.screen import Screen
from textual.widgets import Footer, Static

from catan_wonders.kit.terminal.keys import Description, key_event
from catan_wonders.kit.terminal.lines import Lines

Result = TypeVar("Result")


class Banner(Static):
    DEFAULT_CSS = """
    Banner {
        split: bottom; max-height: 3; padding: 0 1; color: $light; background: $hot; text-style: bold;
    }
    """


class RequestForRoom(Static):
    DEFAULT_CSS = """
    RequestForRoom {
        overlay: screen; position: absolute; width: 100vw; height: 100vh; background: $background;
    }
    """


class SteadyFooter(Footer):
    """Textual's footer rebuilds itself whenever it is asked to, which takes longer than all else that a key does."""

    def __init__(self, compact: bool = False) -> None:
        super().__init__(show_command_palette=False, compact=compact)
        self._built_for: object = None

    async def recompose(self) -> None:
        bindings = self.screen.active_bindings.values() if self.is_attached else ()
        wanted = [(active.binding, active.enabled) for active in bindings if active.binding.show]
        if self.display and wanted != self._built_for:
            self._built_for = wanted
            await super().recompose()


class BaseScreen(Screen[Result]):
    def on_mount(self) -> None:
        self.watch(self.app, "warning", lambda text: self._show_notice(Banner, text))
        self.watch(self.app, "request_for_room", lambda text: self._show_notice(RequestForRoom, text))

    def _show_notice(self, kind: type[Static], text: str) -> None:
        for shown in self.query_children(kind):
            shown.remove()
        if text:
            self.mount(kind(text, markup=False))

    def reword(self) -> None:
        """Called after a change of language or looks. A screen that holds worded text renews it here."""
        self.refresh_bindings()
        for widget in self.query("*"):
            widget.refresh(layout=True)
        for lines in self.query(Lines):
            lines.renew()

    def on_click(self, event: events.Click) -> None:
        if key := event.style.meta.get("key"):
            self.app.post_message(key_event(key))

    @property
    def active_bindings(self) -> dict[str, ActiveBinding]:
        return {key: _worded(active) for key, active in super().active_bindings.items()}


def _worded(active: ActiveBinding) -> ActiveBinding:
    description = active.binding.description
    if not isinstance(description, Description):
        # Textual's own descriptions are English only.
        return active._replace(binding=replace(active.binding, tooltip=""), tooltip="")
    return active._replace(binding=replace(active.binding, description=description.text()))
