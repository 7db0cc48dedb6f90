"""Whatever is pressed, likely or not, a phone gets an answer and a way on."""

import random
import uuid
from datetime import date

import pytest

from tests.games import NAMES
from tests.web.hosting import fetch
from tests.web.pages.positions import crowded_game, entry_count, position
from tests.web.pages.remote_phone import RemotePhone, elements

EMPTY = "players Anna Ben Cleo\nboard pharos\n"
STATES = {
    "set-up": lambda: EMPTY,
    "counted": position,
    "uncounted": lambda: position(counted=False),
    "seven": lambda: position("Ben roll 7"),
    "own dice": lambda: position(settings=["set dice fair"]),
    "six": lambda: crowded_game().text(),
    "finished": lambda: position("finish Anna"),
    "no game": lambda: None,
    **{
        board: lambda board=board: f"players Anna Ben Cleo\nboard {board}\nset setup free\nAnna roll 2\n"
        for board in ("forgotten-tribe", "cloth-for-catan", "pirate-islands")
    },
}


def press_any(phone, chance):
    """Each part of the page is as likely as another, so that a map full of places does not crowd out the rest."""
    wanted = {"data-tap", "data-answer", "data-sheet"}
    parts = [[one for one in elements(markup) if wanted & set(one)] for markup in phone.parts.values()]
    dock = [one for one in elements(phone.parts["dock"]) if wanted & set(one)]
    assert dock, "there is no way on"
    entries = [one for one in dock if "data-roll" not in one and one.get("data-action") != "leave"]
    button = chance.choice(chance.choice([part for part in [*parts, entries, entries] if part]))
    if "data-sheet" in button:
        phone.look(button["data-sheet"])
    elif button["tag"] == "form":
        phone.type(chance.choice(NAMES))
    elif "data-tap" in button:
        phone.send(phone.body(id=uuid.uuid4().hex, tap=button["data-tap"]))
    else:
        phone.send(phone.body(id=uuid.uuid4().hex, answer=button["data-answer"]))


@pytest.mark.parametrize("state", STATES)
def test_no_button_leads_to_a_fault(host_of, state):
    host, chance = host_of(STATES[state]()), random.Random(state)
    phones = [RemotePhone(host, "Anna", "de"), RemotePhone(host, "Cleo"), RemotePhone(host, "", "de")]
    for _ in range(25):
        phone = chance.choice(phones)  # it has not heard of what the others did
        for _ in range(10):
            press_any(phone, chance)
    assert host.told == []


def test_a_theft_without_a_site_says_why_and_leads_on(host_of):
    eva = RemotePhone(host_of(position(names=["Anna", "Ben", "Cleo", "Dirk", "Eva"], counted=False)), "Eva")
    assert "A wonder needs a city, and Eva has none yet." in eva.start("steal").text()
    assert "A wonder needs a city" in eva.answer("pyramids").text()
    assert eva.press("detour").buttons("data-answer")


def test_ending_the_game_needs_a_confirming_tap(host_of):
    host = host_of(position())
    before = entry_count(host)
    anna = RemotePhone(host, "Anna").start("finish").answer("done", "0")
    assert entry_count(host) == before
    anna.confirm()
    assert host.live.game.state.winner == 0


def test_the_second_settlement_says_what_to_take_also_after_the_next_one(host_of):
    host = host_of(EMPTY)
    phones = {name: RemotePhone(host, name) for name in ("Anna", "Ben", "Cleo")}

    def settle(name):
        phone = phones[name].look()
        places = [one["data-answer"] for one in phone.buttons("data-answer")]
        return phone.answer(places[len(places) // 2]).confirm()

    for name in phones:
        assert "Take" not in settle(name).text("concern")
    assert settle("Cleo").text("concern").startswith("Take") and "pile" in phones["Cleo"].parts["concern"]
    assert "Take" not in phones["Anna"].look().text("concern")
    settle("Ben")
    assert "Take" in phones["Cleo"].look().text("concern")


def test_the_programs_dice_can_make_a_missing_roll(host_of):
    host = host_of(position(counted=False, settings=["set dice fair"]))
    cleo = RemotePhone(host, "Cleo").start("knight")
    assert "Roll for Ben" in cleo.text()
    cleo.roll("dice")
    assert "\nBen roll " in host.path.read_text(encoding="utf-8")


def test_the_statistics_have_a_dated_name(host_of):
    answer = fetch(host_of(position()).play + "page/statistics?language=de")
    assert f'"catan-wonders-statistik-{date.today()}.html"' in answer.headers["content-disposition"]


def test_a_remark_on_ones_own_cards_comes_before_whose_turn_it_is(host_of):
    host = host_of(position("Anna settlement C1.nw", "Ben roll 7", "Ben robber A1", "Cleo roll 3", counted=False))
    said = RemotePhone(host, "Anna").text("concern")
    assert said.startswith("Take 1 wood") and "(" not in said and said.index("The robber") < said.index("Cleo's turn")
