"""A few games of the benchmark that compares us with another engine."""

from importlib import import_module
from pathlib import Path

import pytest


@pytest.mark.parametrize(
    ("seed", "difference"),
    [(1, "ends at a rival's building"), (13, "a sole claimant nothing"), (58, "wrong player after a cut")],
)
def test_every_difference_is_catanatrons(monkeypatch, seed, difference):
    monkeypatch.syspath_prepend(Path(__file__).parents[2] / "benchmarks")
    differences = list(import_module("catanatron_compare").Comparison(seed))  # raises at one that is ours
    assert difference in "; ".join(differences)
