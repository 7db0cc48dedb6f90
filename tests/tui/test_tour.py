import json
import re
from random import Random

import pytest

from catan_wonders.cli.screen import Hosts
from catan_wonders.kit.files import home
from catan_wonders.kit.words import speaking, use_language
from catan_wonders.model.settings import Settings
from catan_wonders.play import Reader, Table
from catan_wonders.tui.game.board_screen import BoardScreen
from catan_wonders.tui.tour.app import TourApp
from tests.terminal import Terminal
from tests.web.hosting import LOOPBACK, Client

KEYS = 27
STEPS = range(1, 16)
ENTRIES = [
    "Anna roll 6",
    "Anna settlement F2.n",
    "Ben roll 8",
    "Ben city G2.nw",
    "Clara roll 9",
    "Clara knight",
    "Clara robber E1",
    "David roll 9",
    "Anna roll 4",
    "Anna wonder gardens E2",
    "Ben roll 10",
    "Ben steal gardens F2",
    "Clara roll 7",
    "Clara robber F2",
]
NAMED = {"Enter": "<enter>", "Esc": "<escape>", "↑": "<up>", "↓": "<down>"}
# All but the phones' key, and the board editor's, which asks before it is left.
WRONG = [*"abcdefghijklmnopqrstuvwxyz0123456789UBFPSCHR:.,=-+#!<>? ", "<enter>", "<tab>", "<escape>", "<backspace>"]
WRONG += ["<up>", "<left>", "<pageup>"]


class Newcomer:
    """Knows nothing but what the guide says."""

    def __init__(self, screen):
        self.screen = screen

    @property
    def step(self):
        found = re.search(r"(\d+)/15 ", self.screen.words)
        return found and int(found[1])

    async def follow(self):
        key = re.search(r"\d+/15 .*?\[([^]]+)\]", self.screen.words)[1]
        await self.screen.press(NAMED.get(key, key))

    async def go_to(self, step):
        while self.step < step:
            await self.follow()
        return self.screen

    async def finish(self):
        screen = self.screen
        for _ in range(3 * KEYS):
            if screen.app.tour is None:
                break
            if isinstance(screen.app.screen, BoardScreen):
                await self.follow()
            else:
                await screen.press("<escape>")
        assert re.search("That was the tour|Das war die Einführung", screen.words) and "demo" in screen.words
        assert [line for line in screen.saved if not line.startswith("#")][-len(ENTRIES) :] == ENTRIES


@pytest.fixture
def tour(show):
    async def begin(size=(80, 24)):
        table = Table()
        table.preferences.host = LOOPBACK
        return Newcomer(await show(size=size, app=TourApp(table, Hosts())))

    return begin


@pytest.mark.parametrize(
    ("language", "size"), [("en", (60, 20)), ("de", (60, 20)), ("de", (80, 24)), ("en", (140, 42))]
)
async def test_the_keys_that_the_guide_names_lead_to_the_end(tour, language, size):
    use_language(language)
    newcomer = await tour(size)
    await newcomer.finish()
    assert newcomer.screen.count == KEYS
    await newcomer.screen.press("3")
    assert newcomer.screen.saved[-1] == "David roll 3"


async def test_what_the_guide_says_is_what_the_screen_shows(tour):
    newcomer = await tour()
    screen = newcomer.screen
    assert re.search(r"A  Anna .* 3\b", screen.text) and screen.state.settings == Settings(island_bonus=2)
    await (await newcomer.go_to(2)).press("s")
    await newcomer.follow()
    assert f"settlement at 4-10. Press [{screen.label('E2.se')}], the letter that the map shows there" in screen.words
    assert re.search(r"B Ben \S* ?3 .* Ben has a point more now", (await newcomer.go_to(5)).words)
    assert "Clara got 1 wool too many" in (await newcomer.go_to(10)).words
    words = (await newcomer.go_to(13)).words
    assert re.search(r"A Anna 5 wood \(2 from the Hanging Gardens\) .* Anna gets 5 wood in place of 3", words)
    await newcomer.finish()
    assert "sleep" in screen.words


async def test_after_wrong_keys_at_every_step_the_guide_still_leads_to_the_end(tour):
    random, newcomer = Random(1), await tour()
    screen = newcomer.screen
    screen.table.preferences.advisor = False  # it is slow, and changes nothing
    for step in STEPS:
        for _ in range(5):
            if newcomer.step == step and step < STEPS[-1] and random.random() < 0.5:
                await newcomer.follow()
            for key in random.choices(WRONG, k=random.randint(1, 3)):
                # In the menu, keys leave the tour.
                await screen.press("<escape>" if "Play on freely" in screen.words else key)
            if screen.app.tour is None:
                break
            assert screen.app.tour.is_on_course
            assert newcomer.step or not isinstance(screen.app.screen, BoardScreen), screen.text
        while not isinstance(screen.app.screen, BoardScreen):
            await screen.press("<escape>")
        if step < STEPS[-1]:
            await newcomer.go_to(step + 1)
    await newcomer.finish()


async def test_at_every_step_another_entry_is_taken_back_and_undo_goes_back_a_step(tour):
    newcomer = await tour()
    for step in STEPS:
        screen = await newcomer.go_to(step)
        before = screen.saved
        await screen.press("8a" if screen.prompt else "3")
        assert "not part of the tour" in screen.words
        assert (newcomer.step, screen.saved) == (step, before)
        await screen.press("u")
        assert newcomer.step == max(1, step - 1)
    await newcomer.finish()


async def test_changes_to_the_past_are_taken_back(tour):
    newcomer = await tour()
    screen = await newcomer.go_to(9)
    before = screen.saved
    for keys in ("ea3<enter>", "el3<enter>", "elx<enter>"):
        await screen.press(keys)
        assert (newcomer.step, screen.saved) == (9, before) and "not part of the tour" in screen.words
    await newcomer.finish()


async def test_comments_do_not_lead_the_guide_astray(tour):
    newcomer = await tour()
    screen = await newcomer.go_to(9)
    for _ in range(14):
        screen.live.submit("# a remark")
    await screen.drawn()
    await newcomer.finish()


async def test_it_says_at_every_step_how_to_leave(tour):
    newcomer = await tour()
    for step in STEPS:
        screen = await newcomer.go_to(step)
        key = re.search(r"(\S+) leave the tour", screen.words)[1]
        await screen.press(NAMED.get(key, key))
        assert "Play on freely" in screen.words
        await screen.press("t")
        assert newcomer.step == step


@pytest.mark.parametrize("step", [1, 7])
async def test_it_can_be_left_and_begun_again(tour, step):
    newcomer = await tour()
    screen = await newcomer.go_to(step)
    await screen.press("<escape>p")
    assert newcomer.step is None
    await screen.press("<escape>3")
    assert screen.saved[-1].endswith("roll 3")
    await screen.press("qa")
    assert newcomer.step == 1
    await screen.press("qq")
    assert screen.app.return_code == 0


async def test_a_step_from_a_phone_counts_and_a_detour_is_taken_back(tour):
    newcomer = await tour()
    screen = newcomer.screen
    for entry, step in (("Anna roll 6", 2), ("Ben roll 7", 2), ("Anna settlement E2.se", 3)):
        with speaking("de"):
            screen.live.submit(entry, reader=Reader())
        await screen.drawn()
        assert newcomer.step == step
    await newcomer.finish()


def test_the_command_serves_phones_and_keeps_nothing(tmp_path, monkeypatch):
    scratch = tmp_path / "temporary"
    scratch.mkdir()
    monkeypatch.setenv("TMPDIR", str(scratch))
    stored = json.dumps({"last_file": "mine.wonders", "last_table": "players Uwe Eva", "host": LOOPBACK})
    home().mkdir(parents=True, exist_ok=True)
    (home() / "preferences.json").write_text(stored)
    with Terminal("demo", "--lang", "de") as terminal:
        terminal.until("1/15")
        assert list(scratch.glob("*/*.wonders"))
        terminal.send("6Q")
        terminal.until(lambda: len(re.findall(r"http://\S+/\s", terminal.text)) == 2)
        phone = Client()
        phone.play = re.search(r"http://\S+", terminal.text)[0]
        assert phone.enter("Anna settlement E2.se").status == 200
        terminal.send("q")
        terminal.until("3/15")
        terminal.send("qp")
        terminal.until("Probiere aus")
        assert terminal.quit() == 0
    assert not list(scratch.iterdir())
    assert {path.name: path.read_text() for path in home().iterdir()} == {"preferences.json": stored}
