"""The former name of `attacks`, which tui/advice.py still imports."""

from catan_wonders.insight.attacks import attacks as raids

__all__ = ["raids"]
