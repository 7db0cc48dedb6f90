import pytest

from catan_wonders.tui.map.view import MapView
from tests.tui.map.reading import Reading


@pytest.fixture
def read_map(monkeypatch):
    """Reads the map in a screen's rows, against the scene that the screen last had drawn."""
    drawn = []
    draw = MapView.draw

    def recording(view, scene, *arguments):
        drawn[:] = [view, scene]
        return draw(view, scene, *arguments)

    monkeypatch.setattr(MapView, "draw", recording)
    return lambda screen: Reading(*drawn, screen.rows)
