"""Draws a terminal's screen as a PNG, cell by cell.

    python scripts/picture.py OUT.png < what-tmux-capture-pane-e-printed

Needs Pillow and the font DejaVu Sans Mono. Block and line characters are drawn as shapes, as good terminals do.
"""

import sys

import pyte
from PIL import Image, ImageDraw, ImageFont
from rich.text import Text

CELL = (10, 20)
HUES = ("black", "red", "green", "brown", "blue", "magenta", "cyan", "white")  # as pyte names them
NORMAL = ("000000", "aa0000", "00aa00", "aa5500", "0000aa", "aa00aa", "00aaaa", "aaaaaa")
BRIGHT = ("555555", "ff5555", "55ff55", "ffff55", "5555ff", "ff55ff", "55ffff", "ffffff")
NAMED = dict(zip([*HUES, *(f"bright{hue}" for hue in HUES)], NORMAL + BRIGHT, strict=True))
NAMED["bfightmagenta"] = NAMED["brightmagenta"]  # pyte misspells this background
BLOCKS = {"█": (0, 0, 1, 1), "▀": (0, 0, 1, 0.5), "▄": (0, 0.5, 1, 1), "▌": (0, 0, 0.5, 1), "▐": (0.5, 0, 1, 1)}
BLOCKS |= {"━": (0, 0.4, 1, 0.6), "┃": (0.3, 0, 0.7, 1)}
ARMS = dict(zip("─│╭╮╰╯├┤┬┴┼", "lr ud rd ld ru lu udr udl lrd lru lrud".split(), strict=True))  # noqa: SIM905


def _colour(name: str, default: str) -> str:
    return default if name == "default" else f"#{NAMED.get(name, name)}"


def picture(screen: pyte.Screen) -> Image.Image:
    width, height = CELL
    fonts = [ImageFont.truetype(name, 16) for name in ("DejaVuSansMono.ttf", "DejaVuSansMono-Bold.ttf")]
    image = Image.new("RGB", (screen.columns * width, screen.lines * height))
    pen = ImageDraw.Draw(image)
    for y in range(screen.lines):
        for x in range(screen.columns):
            cell = screen.buffer[y][x]
            ink, ground = _colour(cell.fg, "#dddddd"), _colour(cell.bg, "#000000")
            if cell.reverse:
                ink, ground = ground, ink
            left, top = x * width, y * height
            pen.rectangle((left, top, left + width - 1, top + height - 1), fill=ground)
            if cell.data in BLOCKS:
                x0, y0, x1, y1 = BLOCKS[cell.data]
                pen.rectangle((left + x0 * width, top + y0 * height, left + x1 * width - 1, top + y1 * height - 1), ink)
            elif cell.data in ARMS:
                mx, my = left + width // 2, top + height // 2
                ends = {"l": (left, my), "r": (left + width, my), "u": (mx, top), "d": (mx, top + height)}
                for arm in ARMS[cell.data]:
                    pen.line(((mx, my), ends[arm]), ink)
            else:
                pen.text((left, top), cell.data, ink, fonts[cell.bold])
            if cell.underscore:
                pen.line(((left, top + height - 2), (left + width - 1, top + height - 2)), ink)
    return image


def main() -> None:
    lines = sys.stdin.read().removesuffix("\n").split("\n")
    screen = pyte.Screen(max(Text.from_ansi(line).cell_len for line in lines), len(lines))
    pyte.Stream(screen).feed("\r\n".join(lines))
    picture(screen).save(sys.argv[1])


if __name__ == "__main__":
    main()
