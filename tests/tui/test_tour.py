import json
import re
from random import Random

import pytest

from catan_wonders.kit.files import home
from catan_wonders.kit.words import use_language
from catan_wonders.tui.board_screen import BoardScreen
from catan_wonders.tui.tour import TourWindow
from catan_wonders.tui.victory import Victory
from tests.terminal import Terminal
from tests.tui.driver import Screen

KEYS = 21
STEPS = range(1, 11)
NAMED = {"Enter": "<enter>", "Esc": "<escape>", "↑": "<up>", "↓": "<down>"}
# All but the phones' key, and the board editor's, which asks before it is left.
WRONG = [*"abcdefghijklmnopqrstuvwxyz0123456789UBFPSCHR:.,=-+#!<>? ", "<enter>", "<tab>", "<escape>", "<backspace>"]
WRONG += ["<up>", "<left>", "<pageup>"]


class Newcomer(Screen):
    """Knows nothing but what the guide says."""

    def __init__(self, folder, size):
        self.window, self.size, self.count = TourWindow(folder), size, 0
        self.window.begin()
        self.press("")

    @property
    def step(self):
        found = re.search(r"(\d+)/10 ", self.words)
        return found and int(found[1])

    def follow(self):
        key = re.search(r"\d+/10 .*?\[([^]]+)\]", self.words)[1]
        self.press(NAMED.get(key, key))

    def go_to(self, step):
        while self.step < step:
            self.follow()
        return self

    def finish(self):
        for _ in range(3 * KEYS):
            if self.window.tour is None:
                break
            if isinstance(self.window.top, BoardScreen):
                self.follow()
            else:
                self.press("<escape>")
        assert isinstance(self.window.top, Victory) and self.state.winner == 0, self.text


@pytest.fixture
def tour(tmp_path_factory):
    begun = []

    def begin(size=(80, 24)):
        begun.append(Newcomer(tmp_path_factory.mktemp("tour"), size))
        return begun[-1]

    yield begin
    for screen in begun:
        screen.window.release()


@pytest.mark.parametrize("size", [(60, 20), (80, 24), (140, 42)])
@pytest.mark.parametrize("language", ["en", "de"])
def test_the_keys_that_the_guide_names_win_the_game(tour, language, size):
    use_language(language)
    screen = tour(size)
    screen.finish()
    assert screen.count == KEYS
    assert screen.saved[-9:] == [
        "Anna roll 8",
        "Anna wonder gardens A2",
        "Ben roll 4",
        "Ben steal gardens F2",
        "Clara roll 6",
        "David roll 7",
        "David robber F2",
        "Anna roll 10",
        "Anna wonder oracle B3.nw",
    ]
    assert "demo" in screen.words


def test_what_the_guide_says_is_what_the_screen_shows(tour):
    screen = tour()
    assert re.search(r"A  Anna .*13", screen.text) and screen.state.settings.target == 15
    screen.go_to(2).press("wg")
    assert f"[{screen.label('A2')}], the letter that the map shows on wood 4" in screen.words
    assert re.search(
        r"A Anna 5 wood .* 2 from the Hanging Gardens .* Anna gets 5 wood in place of 3", screen.go_to(4).words
    )
    assert "Anna got 2 wool too many" in screen.go_to(9).words


@pytest.mark.parametrize("step", STEPS)
def test_after_any_wrong_keys_the_guide_still_leads_to_the_win(tour, step):
    random, screen = Random(step), tour().go_to(step)
    screen.window.preferences.advisor = False  # it is slow, and changes nothing
    for _ in range(12):
        for _ in range(random.randint(0, 2)):
            if isinstance(screen.window.top, BoardScreen) and screen.step == step:
                screen.follow()
        for key in random.choices(WRONG, k=random.randint(1, 3)):
            # In the menu, keys leave the tour.
            is_in_the_menu = "Play on freely" in screen.words
            if screen.window.tour:
                screen.press("<escape>" if is_in_the_menu else key)
        if screen.window.tour is None:
            break
        assert screen.window.tour.is_on_course
        assert screen.step or not isinstance(screen.window.top, BoardScreen), screen.text
        if screen.is_idle and screen.step > step:
            screen.press("u")
    screen.finish()


@pytest.mark.parametrize("step", STEPS)
def test_another_entry_is_taken_back_and_undo_goes_back_a_step(tour, step):
    screen = tour().go_to(step)
    before = screen.saved
    screen.press("a" if step == 7 else "3")
    assert "not part of the tour" in screen.words
    assert (screen.step, screen.saved) == (step, before)
    screen.press("u")
    assert screen.step == max(1, step - 1)
    screen.finish()


def test_changes_to_the_past_are_taken_back(tour):
    screen = tour().go_to(8)
    before = screen.saved
    for keys in ("ec9<enter>", "em9<enter>", "ecx<enter>"):
        screen.press(keys)
        assert (screen.step, screen.saved) == (8, before)
    screen.finish()


def test_comments_do_not_lead_the_guide_astray(tour):
    screen = tour().go_to(8)
    screen.enter(*["# a remark"] * 14)
    screen.finish()


def test_any_city_will_do_for_the_oracle(tour):
    screen = tour().go_to(10)
    screen.press("wo")
    screen.pick("A4.nw")
    assert "That was the tour" in screen.words


@pytest.mark.parametrize("step", STEPS)
def test_it_can_be_left_at_every_step(tour, step):
    screen = tour().go_to(step)
    key = re.search(r"(\S+) leave the tour", screen.words)[1]
    screen.press(NAMED.get(key, key) + "t")
    assert screen.step == step
    screen.press("<escape>p")
    assert screen.step is None
    screen.press("<escape>3")
    assert screen.saved[-1].endswith("roll 3")
    screen.press("qq")
    assert not screen.window.modes


def test_it_keeps_nothing(tour):
    stored = json.dumps({"last_file": "mine.wonders", "last_table": "players Uwe Eva"})
    home().mkdir(parents=True, exist_ok=True)
    (home() / "preferences.json").write_text(stored)
    screen = tour()
    screen.press("z")
    screen.window.show_phones()
    assert "not this one" in screen.window.alert
    screen.finish()
    screen.press("r")
    assert screen.step == 1
    assert {path.name: path.read_text() for path in home().iterdir()} == {"preferences.json": stored}


def test_the_command_runs_it_and_removes_its_scratch_game(tmp_path, monkeypatch):
    scratch = tmp_path / "temporary"
    scratch.mkdir()
    monkeypatch.setenv("TMPDIR", str(scratch))
    with Terminal("demo", "--lang", "de") as terminal:
        terminal.until("1/10")
        assert list(scratch.glob("*/*.wonders"))
        terminal.send("8wgb4gbgt57tec6\r10woc")
        terminal.until("Anna gewinnt!")
        assert terminal.quit() == 0
    assert not list(scratch.iterdir())
