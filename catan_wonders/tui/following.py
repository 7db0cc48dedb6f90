"""How a screen hears of changes, whoever makes them."""

from collections.abc import Callable

from textual.dom import DOMNode

from catan_wonders.play import LiveGame, Table


def follow(source: Table | LiveGame, node: DOMNode, react: Callable[[], object]) -> Callable[[], None]:
    """Reacts on the node's own task, since a phone's change is made in that phone's language. Returns what ends it."""

    def later(_: object) -> None:
        node.call_later(react)

    return source.subscribe(later)
