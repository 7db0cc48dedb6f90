"""Draws assets/phone.png and assets/television.png from the real pages, served on the loopback address.

    python scripts/web_screenshots.py

Needs the extra `bench`, and `chromium` on PATH.
"""

import io
import os
import sys
import tempfile
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
sys.path[:0] = [str(ROOT), str(ROOT / "tests" / "offline")]

from PIL import Image, ImageDraw  # noqa: E402

from catan_wonders.model.entries import Roll  # noqa: E402
from catan_wonders.play import Reader, actions  # noqa: E402
from catan_wonders.timeline.game import Game  # noqa: E402
from tests.random_games import random_game  # noqa: E402
from tests.web.hosting import hosted  # noqa: E402
from tests.web.pages.browsing import PHONE, Page, Room, chromium  # noqa: E402
from tests.web.pages.positions import rows_of  # noqa: E402

SCALE = 1.25
BEZEL, GAP, RADIUS = 10, 26, 30


def is_worth_showing(game: Game) -> bool:
    """Wonders stand, a roll has just paid everyone, and the player on turn can build."""
    state = game.state
    if not isinstance(game.rows[-1].line.entry.move, Roll) or state.owed or len(state.wonders) < 4:
        return False
    own = Reader(seat=state.current)
    is_plain = all(map(any, state.last_roll.paid)) and not state.last_roll.remarks
    return is_plain and "road" in [draft.action for draft in actions(game, state.current, own)]


def seafarers_game() -> Game:
    for seed in range(100):
        played = random_game(seed, board=rows_of("new-shores"), unseen=0, entries=500)
        for end in range(100, len(played.rows)):
            if is_worth_showing(game := Game(played.header, tuple(played.rows[:end]))):
                return game
    raise SystemExit("None of these games has a moment that is worth showing.")


def picture_of(page: Page) -> Image.Image:
    return Image.open(io.BytesIO(page.rest().page.screenshot())).convert("RGB")


def side_by_side(screens: list[Image.Image]) -> Image.Image:
    width, height = (side + 2 * BEZEL for side in screens[0].size)
    row = Image.new("RGBA", (len(screens) * (width + GAP) - GAP, height))
    corners = Image.new("L", screens[0].size)
    ImageDraw.Draw(corners).rounded_rectangle((0, 0, *corners.size), RADIUS - BEZEL, fill=255)
    for index, screen in enumerate(screens):
        left = index * (width + GAP)
        ImageDraw.Draw(row).rounded_rectangle((left, 0, left + width - 1, height - 1), RADIUS, fill="#4a4f59")
        row.paste(screen, (left + BEZEL, BEZEL), corners)
    return row


def main() -> None:
    game = seafarers_game()
    state = game.state
    on_turn, second, third = (state.seats[player].name for player in state.round_from(state.current)[:3])
    with tempfile.TemporaryDirectory() as folder, chromium() as browser:
        os.environ["CATAN_WONDERS_HOME"] = folder
        with hosted(game.text(), folder) as host:
            room = Room(browser)
            television = room.television(host, language="en")
            television.page.add_style_tag(content=".tools { display: none }")  # they fade by themselves
            picture_of(television).save(ROOT / "assets" / "television.png", optimize=True)

            def phone(seat: str, language: str = "en", dark: bool = False) -> Page:
                return room.phone(host, seat, PHONE, language=language, dark=dark, device_scale_factor=SCALE)

            phones = [
                phone(second),
                phone(on_turn, dark=True).start("road").place(),
                phone(third, "de").tap('[data-sheet="advice"]'),
            ]
            pictures = list(map(picture_of, phones))
            host.call(host.table.new_game)
            choosing = phones[0].rest().tap('[data-action="done"]').tap('[data-action^="starter"]')
            choosing.page.wait_for_function("() => [...document.images].slice(0, 8).every(image => image.complete)")
            side_by_side([picture_of(choosing), *pictures]).save(ROOT / "assets" / "phone.png", optimize=True)
            assert not room.close()


if __name__ == "__main__":
    main()
