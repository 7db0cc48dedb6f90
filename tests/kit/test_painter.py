"""What the painter writes is played into a terminal emulator."""

import pyte
from hypothesis import given, settings
from hypothesis import strategies as st
from rich.color import ColorSystem

from catan_wonders.kit.screen.painter import Painter
from catan_wonders.kit.screen.rows import Span
from catan_wonders.kit.screen.theme import Theme

WIDTH, HEIGHT = 16, 3
texts = st.text("ab─ ", max_size=9) | st.text("a李ö\x1b", max_size=9)
spans = st.builds(Span, texts, st.sampled_from(["", "bold", "#ff0000", "underline on #0000ff"]))
frames = st.lists(st.lists(spans, max_size=4), max_size=HEIGHT + 1)


def painter(theme=None, colours=ColorSystem.TRUECOLOR):
    return Painter(theme or Theme(), colours, WIDTH, HEIGHT)


def shown(output):
    screen = pyte.Screen(WIDTH, HEIGHT)
    pyte.Stream(screen).feed("\x1b[?7l" + output)
    return [[screen.buffer[y][x] for x in range(WIDTH)] for y in range(HEIGHT)]


@settings(derandomize=True, database=None, deadline=None, max_examples=80)
@given(st.lists(frames, min_size=2, max_size=4))
def test_painting_the_changes_gives_the_picture_that_painting_everything_gives(history):
    assert shown("".join(map(painter().paint, history))) == shown(painter().paint(history[-1]))


def test_text_and_styles_arrive_and_a_row_is_cut_at_the_edge():
    rows = shown(painter().paint([[Span("a"), Span("李\x1b", "bold #ff0000 on #0000ff")], [Span("a" + "李" * 9)]]))
    assert [cell.data for cell in rows[0][:5]] == ["a", "李", "", "\ufffd", " "]
    assert (rows[0][1].fg, rows[0][1].bg, rows[0][1].bold, rows[0][4].bold) == ("ff0000", "0000ff", True, False)
    assert "".join(cell.data for cell in rows[1]) == "a" + "李" * 7 + " "


def test_only_cells_that_changed_are_written():
    kept = painter()
    kept.paint([[Span("Anna 7 Ben 9")], [Span("wood")]])
    assert kept.paint([[Span("Anna "), Span("7 Ben 9", click="x")], [Span("wood")]]) == ""
    rows = shown(kept.paint([[Span("Anna 8 Ben 3")], [Span("wood")]]))
    assert ["".join(cell.data for cell in row).rstrip() for row in rows] == ["     8     3", "", ""]


def test_colours_fit_the_terminal():
    rows = [[Span("a", "#ff0000")]]
    assert "38;5;196" in painter(colours=ColorSystem.EIGHT_BIT).paint(rows)
    assert "38;" not in painter(colours=ColorSystem.STANDARD).paint(rows)
    assert shown(painter(Theme(depth="none")).paint(rows))[0][0].fg == "default"
