"""The Textual base of both games.

`BaseApp` hands a key to Textual only when the one before it has had its whole effect. So screens use ordinary
`BINDINGS`, `on_key`, `push_screen` and `dismiss`, and a burst of keys still acts in order. That leaves three habits:

- Change what the next key means in the handler itself, not in a timer, a worker or `call_after_refresh`.
- Declare a binding with `bind`, on a `BaseScreen` or one of its widgets, so that the footer follows the language.
- A player's text is never markup: pass `Content`, or `markup=False`.
"""
