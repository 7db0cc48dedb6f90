import pytest

from tests.tui.map.reading import Reading


@pytest.fixture
def read_map():
    """Reads the map on a screen, against the scene that it was given."""

    def read(screen):
        map = screen.app.screen.query_one("BoardMap")
        reading = Reading(map.view, map.scene, map.rows)
        left, top, width, height = map.content_region
        shown = [line.ljust(left + width)[left : left + width] for line in screen.lines[top : top + height]]
        assert shown == reading.lines, screen.text
        return reading

    return read
