"""The editor's cursor and letters cover nothing."""

import pytest

from catan_wonders.kit.words import use_language


@pytest.mark.parametrize("size", [(80, 24), (140, 42)])
@pytest.mark.parametrize(
    ("start", "keys"),
    [
        ("ae", ["<right>", "<down>", "<tab>", "<tab>", "<right>", "<down>", "h", "z", "<tab>", "<down>", "r", "z"]),
        ("blwhgehwhgtelwlghegw", ["a", " ", "<enter>", "3", "<right>", "g", "z", "e"]),
        ("d", ["h10", "m", "o12", "<enter>", "n", "t", "<up><up>", "g11"]),
    ],
)
async def test_each_tool_leaves_the_map_readable(show, read_map, size, start, keys):
    use_language("de")
    screen = await show(size=size)
    await screen.press(f"Anna<enter>Ben<enter><enter>a{start}")
    for key in keys:
        await screen.press(key)
        reading = read_map(screen)
        board = reading.board
        reading.names = set(board.moved(by=board.offset_to_row_a).hex_names.values())
        reading.check()


async def test_a_click_on_an_arrow_pans_and_leaves_the_cursor(show, read_map):
    screen = await show(size=(80, 24))
    await screen.press("Anna<enter>Ben<enter><enter>ad" + "d" * 14)
    before = read_map(screen)
    row = next(row for row, line in enumerate(before.lines) if line.startswith("←"))
    await screen.click(0, row + 1)  # below the heading
    after = read_map(screen)
    assert after.camera.left == before.camera.left - 12 and after.scene.cursor == before.scene.cursor
