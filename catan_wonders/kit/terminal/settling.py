"""Waits until a key has had its whole effect: on the widget, its screen, and any screen that opens or closes."""

import asyncio
from collections.abc import Iterable
from typing import Any

from textual.app import App
from textual.command import CommandPalette
from textual.dom import DOMNode
from textual.events import Callback
from textual.widget import Widget

_PATIENCE = 2  # seconds; a handler that waits for something else must not hold up the keyboard for good


async def settle(app: App[Any]) -> None:
    try:
        async with asyncio.timeout(_PATIENCE):
            quiet_rounds = 0
            busy: list[DOMNode] = []
            # A handler that is under way shows in no queue. The second round waits for it.
            while quiet_rounds < 2 and app.screen_stack:
                focused = app.screen.focused
                # Not the empty screen at the bottom: any message to it has the whole window painted again.
                screens = (app.screen, *app.screen_stack[1:])
                await catch_up({app, *screens, *busy, *(focused.ancestors_with_self if focused else ())})
                busy = _busy(app)
                quiet_rounds = 0 if busy else quiet_rounds + 1
    except TimeoutError:
        app.log.warning("The next key goes ahead, although the screen is still busy.")


async def finish_search(app: App[Any]) -> None:
    """The command palette searches in a worker, and Enter would find its list empty."""
    while CommandPalette.is_open(app) and any(w.node is app.screen and not w.is_finished for w in app.workers):
        await asyncio.sleep(0.01)


def _busy(app: App[Any]) -> list[DOMNode]:
    widgets = [widget for screen in app.screen_stack for widget in screen.walk_children(Widget, with_self=True)]
    busy: list[DOMNode] = [widget for widget in widgets if widget.message_queue_size or not widget.is_mounted]
    return [*busy, app] if app.message_queue_size else busy


async def catch_up(nodes: Iterable[DOMNode]) -> None:
    """Returns when each has handled the messages that it has now."""
    turns = [(node, asyncio.Event()) for node in nodes]
    # Not `call_later`, which has the signature inspected anew each time, for every node and key.
    for reached in [reached for node, reached in turns if node.post_message(Callback(reached.set))]:
        await reached.wait()
