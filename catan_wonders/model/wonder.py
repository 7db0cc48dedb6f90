"""What a wonder's file builds on. The classes are defined beside `State`, as each refers to the other."""

from catan_wonders.model.state import Site, Standing, Wonder

__all__ = ["Site", "Standing", "Wonder"]
