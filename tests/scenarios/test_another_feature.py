"""A feature is two files and one line. This adds one to a copy of the package, and finds it everywhere."""

import json

import pdfplumber
import pytest

from tests.package_copy import copy_with, python, run

RULES = """
from dataclasses import dataclass
from catan_wonders.board.fixtures import Fixture, Mark
from catan_wonders.board.places import Corner
from catan_wonders.model.entries import FeatureMove
from catan_wonders.model.messages import note
from catan_wonders.rules import turns
from catan_wonders.rules.features import Feature

@dataclass(frozen=True)
class Reef(Fixture):
    syntax = ("reef", Corner)
    corner: Corner

    def marks(self):
        yield Mark(self.corner, "reef")

@dataclass(frozen=True)
class Dive(FeatureMove):
    syntax = ("dive", Corner)
    corner: Corner

    @classmethod
    def options(cls, state, player):
        return [cls(reef.corner) for reef in state.board.all(Reef)]

    def when(self, state, player):
        return turns.may_ship(state, player, self)

    def play(self, state, player, call):
        call.append(note("reefs.dived", player=player))
        return Reefs.of(state).put(state, divers=(*Reefs.of(state).divers, player))

@dataclass(frozen=True)
class Reefs(Feature):
    id = "reefs"
    fixture = Reef
    moves = (Dive,)
    divers: tuple = ()

    def points(self, state):
        return [5 * self.divers.count(player) for player in state.players]

    def holdings(self, state, player):
        return {"pearls": self.divers.count(player)}

FEATURE = Reefs
"""
WORDS = """
from catan_wonders.kit.words import Counted, Text
from catan_wonders.scenarios.reefs import Dive
from catan_wonders.text.rulebook.features.words import FeatureWords, Look, MoveWords
from catan_wonders.text.rulebook.rule import official

DIVE = Text("dive", "tauchen")
WORDS = FeatureWords(
    name=Text("Reefs", "Riffe"),
    rules=(official("reefs.pearl", "A pearl is 5 points.", "Eine Perle bringt 5 Siegpunkte."),),
    on_aid=("reefs.pearl",),
    sentences={"reefs.dived": ("reefs.pearl", "{player} finds a pearl.", "{player} findet eine Perle.")},
    flaws={},
    looks={"reef": Look("disc", Text("reef", "Riff"), Text("A reef.", "Ein Riff."), Text("§", "§"))},
    spellings="reef riff; dive tauchen",
    moves={Dive: MoveWords(DIVE, DIVE, DIVE, Text("dives", "taucht"), DIVE, {"corner": Text("where?", "wo?")}, "D")},
    points=Text("pearls", "Perlen"),
    holdings={"pearls": Counted(Text("1 pearl", "1 Perle"), Text("{n} pearls", "{n} Perlen"))},
)
"""
MAP = "board new-shores\nstart reef D2.n\n"
BEFORE = f"players Anna Ben\nset setup free\n{MAP}Anna roll 2\n"


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    folder = tmp_path_factory.mktemp("reefs")
    files = {"scenarios/reefs.py": RULES, "text/rulebook/features/reefs.py": WORDS}
    copy_with(folder, files, register="scenarios", after="fortresses", id="reefs")
    for name, text in (("map", MAP), ("before", BEFORE), ("won", BEFORE + "tauchen D2.n\n" * 3)):
        (folder / f"{name}.wonders").write_text(text, encoding="utf-8")
    return folder


def test_it_is_read_scores_and_wins(folder):
    assert json.loads(run(folder, "replay won.wonders --json"))["winner"] == "Anna"


def test_it_has_its_rules_and_is_printed(folder):
    assert "Eine Perle bringt 5 Siegpunkte." in run(folder, "rules --lang de")
    run(folder, "map map.wonders --pdf plan.pdf")
    with pdfplumber.open(folder / "plan.pdf") as pdf:
        assert "reef (1)" in pdf.pages[0].extract_text()


def test_the_screen_and_a_phone_draw_it_and_offer_its_move(folder):
    script = """
import asyncio, json, pathlib
from catan_wonders import drawing
from tests.tui.driver import Screen, app_for
from tests.web.hosting import hosted
from tests.web.pages.remote_phone import RemotePhone
game = pathlib.Path("before.wonders").read_text()
with hosted(game, ".") as host:
    anna = RemotePhone(host, "Anna").start("dive")
    anna.answer(anna.buttons("data-answer")[0]["data-answer"]).confirm()
    seen = [anna.look("table").text("sheet"), drawing.pieces(host.live.game.state)]
async def main():
    screen = await Screen(app_for(pathlib.Path("before.wonders")), (140, 42)).start()
    await screen.press("D")
    if screen.prompt:
        await screen.pick("D2.n")
    print(json.dumps([*seen, screen.words]))
    await screen.close()
asyncio.run(main())
"""
    scores, board, screen = json.loads(python(folder, "-c", script))
    assert "pearls" in scores and "Anna finds a pearl." in scores and "§" in board
    assert all(words in screen for words in ("§", "Anna finds a pearl.", "1 pearl"))
