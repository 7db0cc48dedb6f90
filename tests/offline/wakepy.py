"""Stands in for wakepy, so that no test talks to the desktop of whoever runs it."""

from contextlib import nullcontext
from types import SimpleNamespace

keep = SimpleNamespace(running=lambda **_: nullcontext(SimpleNamespace(active=True)))
