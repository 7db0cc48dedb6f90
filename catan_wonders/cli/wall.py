"""`catan-wonders wall`."""

from catan_wonders.great_wall.cli import run

__all__ = ["run"]
