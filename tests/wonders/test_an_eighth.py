"""An eighth wonder is three files and one line. This adds them to a copy of the package, and runs that."""

import json
import shutil

import pdfplumber
import pytest

from tests.games import ISLES, PLAYERS
from tests.package_copy import copy_with, python, run

RULES = """
from catan_wonders.model.messages import fault
from catan_wonders.model.wonder import Wonder

class Temple(Wonder):
    id = "temple"

    def site_faults(self, state, player, site):
        if state.board.tile(site).terrain != "ore":
            yield fault("site", "temple.terrain")

    def extra_yield(self, standing, hex, player):
        return 2 if (hex, player) == (standing.site, standing.owner) else 0

WONDER = Temple()
"""
WORDS = """
from catan_wonders.kit.words import Text
from catan_wonders.text.rulebook.rule import scenario
from catan_wonders.text.rulebook.wonders.words import WonderWords

WORDS = WonderWords(
    name=Text("Temple of Artemis", "Tempel der Artemis"),
    short=Text("Temple", "Tempel"),
    the=Text("the Temple", "der Tempel"),
    site=Text("mountains at your city", "Gebirge an deiner Stadt"),
    effect=Text("two more ore", "zwei Erz mehr"),
    synonyms=("artemision",),
    rules=(
        scenario("temple.site", "The Temple goes on mountains.", "Der Tempel kommt auf ein Gebirge."),
        scenario("temple.effect", "The Temple yields 2 more ore.", "Der Tempel bringt 2 Erz mehr."),
    ),
    sentences={"temple.terrain": ("temple.site", "The Temple needs ore.", "Der Tempel braucht Erz.")},
    on_aid=("temple.effect",),
)
"""
PICTURE = """
from catan_wonders.printing.shapes import Picture, box

PICTURE = Picture("#123456", ("#abcdef", "#fedcba"), (box("#ffffff", 20, 20, 60, 60),))
"""
BEFORE = f"{PLAYERS}set setup free\n{ISLES}Anna city A3.s\nAnna roll 2\n"


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    folder = tmp_path_factory.mktemp("eighth")
    files = {
        "wonders/temple.py": RULES,
        "text/rulebook/wonders/temple.py": WORDS,
        "printing/pictures/temple.py": PICTURE,
    }
    copy_with(folder, files, register="wonders", after="lighthouse", id="temple")
    (folder / "before.wonders").write_text(BEFORE, encoding="utf-8")
    (folder / "built.wonders").write_text(f"{BEFORE}Anna wonder artemision A3\nBen roll 5\n", encoding="utf-8")
    return folder


def test_the_screen_lists_it_and_builds_it_with_its_key(folder):
    shutil.copy(folder / "before.wonders", folder / "played.wonders")
    script = """
import asyncio, json, pathlib, re
from tests.tui.driver import Screen, app_for
async def main():
    screen = await Screen(app_for(pathlib.Path("played.wonders"))).start()
    await screen.press("w")
    listed = screen.text
    await screen.press(re.search(r"(\\w) +Temple", listed)[1])
    if screen.prompt:
        await screen.pick("A3")
    print(json.dumps([listed, screen.saved[-1]]))
    await screen.close()
asyncio.run(main())
"""
    listed, saved = json.loads(python(folder, "-c", script))
    assert "Temple" in listed
    assert "Pyramids" in listed
    assert saved.split() == ["Anna", "wonder", "temple", "A3"]


def test_it_has_a_page_in_the_rules(folder):
    assert "The Temple yields 2 more ore." in run(folder, "rules")
    assert "Der Tempel kommt auf ein Gebirge." in run(folder, "rules Artemis --lang de")


def test_a_refusal_has_its_sentence_and_its_rule(folder):
    script = """
from catan_wonders.model.messages import note
from catan_wonders.text.sentences import rules_behind
from tests.games import matched
table = matched("city A3.s; roll 2")
print(table.refusal("wonder Tempel der Artemis B3").message)
print(rules_behind([note(table.why_not("wonder temple B3"))])[0].text())
"""
    refusal, rule = python(folder, "-c", script).splitlines()
    assert "The Temple needs ore." in refusal
    assert rule == "The Temple goes on mountains."


def test_the_notation_reads_it_and_the_referee_pays_it(folder):
    position = json.loads(run(folder, "replay built.wonders --json"))
    assert position["wonders"]["temple"]["owner"] == "Anna"
    assert position["last_roll"]["paid"]["Anna"] == {"ore": 4}


def test_the_advisor_values_it(folder):
    best = json.loads(run(folder, "check before.wonders Anna temple --advise --json"))["players"]["Anna"]["wonders"][0]
    # 2 cards on 4 of 36 throws, with 4 throws a round.
    assert (best["sites"][0]["site"], best["sites"][0]["cards_a_round"]) == ("A3", round(2 * 4 / 36 * 4, 4))
    assert "Tempel der Artemis" in run(folder, "check before.wonders Anna temple --advise --lang de")


def test_the_statistics_show_it(folder):
    assert "Temple" in run(folder, "stats built.wonders")
    run(folder, "stats built.wonders --html page.html")
    assert "Temple of Artemis" in (folder / "page.html").read_text(encoding="utf-8")


def test_it_has_a_card_and_a_place_on_the_aid(folder):
    run(folder, "cards cards.pdf --paper letter --lang de")
    with pdfplumber.open(folder / "cards.pdf") as pdf:
        assert "Tempel" in pdf.pages[0].extract_text()
        assert "Der Tempel bringt 2 Erz mehr." in pdf.pages[1].extract_text()
