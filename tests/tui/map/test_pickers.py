"""The map on the real screen, in games on Seafarers maps, with every picker."""

from functools import cache
from random import Random

import pytest

from catan_wonders.kit.words import use_language
from catan_wonders.notation.header import write_rows
from catan_wonders.tui.game.prompts.labels import chips_of
from catan_wonders.tui.game.prompts.places import PlacePrompt
from tests.random_games import random_game
from tests.tui.map.cells import label_cell
from tests.tui.map.scenes import board_of

SIZES = [(80, 24), (80, 24), (100, 30), (120, 40), (140, 42), (200, 55), (240, 67)]
PICKERS = {
    "settlement": "s",
    "city": "c",
    "road": "r",
    "ship": "h",
    "sail": "n",
    "robber": "m",
    "pirate": "m ",
    "remove": "-",
    "wonder": "w!",
    "may stand": "o",
}


@cache
def game_on(name):
    board = board_of(name)
    harbours = [f"harbour {board.name(edge)} {kind}" for edge, kind in board.harbours.items()]
    return random_game(5, hands=False, entries=300, target=99, board="\n".join([*write_rows(board), *harbours])).text()


async def open_picker(screen, keys, random):
    """Any question on the way to the places gets a random answer."""
    await screen.press(keys)
    for _ in range(3):
        if not isinstance(screen.prompt, PlacePrompt):
            await screen.press(random.choice(sorted(screen.prompt.keys)))
    assert isinstance(screen.prompt, PlacePrompt), screen.text


async def show_labels(screen, random):
    prompt = screen.prompt
    if prompt.needs_a_chip:
        await screen.press(str(min(chips_of(prompt.board, random.choice(prompt.offered)), default=0)))


@pytest.mark.parametrize(
    ("name", "seed"), [("seafarers", 0), ("seafarers", 4), ("seafarers-wide", 1), ("seafarers-large", 7), ("nile", 6)]
)
async def test_each_picker_leaves_the_map_readable_and_each_label_leads_to_its_place(show, read_map, name, seed):
    random = Random(seed)
    use_language("en" if seed % 3 == 1 else "de")
    screen = await show(game_on(name), SIZES[seed % len(SIZES)])
    await screen.press("<escape><escape>" + "z" * (seed % 6) + "9<escape><escape>")
    read_map(screen).check()
    for keys in PICKERS.values():
        await open_picker(screen, keys, random)
        for _ in ("the legal places", "every place"):
            read_map(screen).check()
            await show_labels(screen, random)
            reading = read_map(screen)
            reading.check()
            for place in screen.prompt.marks:
                column, row = label_cell(reading.view, place)
                if reading.sees(column, row):
                    assert reading.view.place_at(column, row, screen.prompt.question.places) == place
            await screen.press("!")
        while not screen.is_idle:
            await screen.press("<escape>")
    await screen.press(":")
    await screen.press("robber ")
    reading = read_map(screen)
    reading.check()
    assert reading.scene.names and reading.named_rows()


@pytest.mark.parametrize(
    ("name", "keeps"), [("seafarers", True), ("seafarers-wide", True), ("seafarers-large-wide", False)]
)
async def test_a_picker_takes_the_columns_room_only_if_it_needs_it(show, name, keeps):
    screen = await show(game_on(name))
    await screen.press("<escape><escape>m ")
    assert ("Points to" in screen.text) == keeps and all(map(screen.shows, screen.prompt.offered))
