"""The play page for phones, and the watch page for a television.

Both are an empty frame that one script fills with markup made here. It comes on two ways:

- What everyone sees (`scene.py`) comes on a stream, part by part as it changes. It is the same for all readers of one
  language, so it is made once, and it holds nothing of any hand's make-up.
- What one seat sees and does (`panel.py`, `sheets.py`, `log.py`) answers that phone's request. A phone asks after each
  tap and after each change. It holds its place in an entry as a `Tap`, and `tapping.py` leads to the next.
"""

from catan_wonders.web.pages.routing import routes

__all__ = ["routes"]
