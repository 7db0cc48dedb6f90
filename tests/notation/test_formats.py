"""A stored game means for ever what it meant. The files beside this test are never edited."""

import json
from pathlib import Path

import pytest

from catan_wonders import referee
from catan_wonders.kit.errors import Problem
from catan_wonders.maps.catalogue import read_map
from catan_wonders.model import entries as e
from catan_wonders.notation import vocabulary
from catan_wonders.notation.header import read_header, write_header
from catan_wonders.report.position_json import position
from catan_wonders.timeline.game import Game
from catan_wonders.timeline.replay import Replay
from tests.games import ISLES, Table

FROZEN = ["format-1", "format-1-lenient", "format-2", "format-2-scenarios", "format-2-fortresses"]
FIRST_DEFAULTS = {"lighthouse-shore": "island", "like-for-like": "on", "road-building": "turn"}
SECOND_DEFAULTS = {"lighthouse-shore": "nearest", "like-for-like": "off", "road-building": "at-once"}


def frozen(name, suffix=".wonders"):
    return Path(__file__).with_name(name + suffix).read_text(encoding="utf-8")


def as_far_as_known(found, expected):
    """Later releases may add fields, also to each player."""
    players = {
        name: {field: found["players"][name][field] for field in own} for name, own in expected["players"].items()
    }
    return {field: found[field] for field in expected} | {"players": players}


def header(text):
    return read_header(f"{text}\n{ISLES}".splitlines())[0]


def rules_of(header):
    return {name: header.settings.value(name) for name in FIRST_DEFAULTS}


@pytest.mark.parametrize("name", FROZEN)
@pytest.mark.parametrize("rewritten", [False, True])
def test_a_frozen_file_gives_the_positions_that_it_always_gave(name, rewritten):
    lines = frozen(name).splitlines()
    again = Game.read(lines).text().splitlines() if rewritten else lines
    replay, added = Replay(again), len(again) - len(lines)
    each = (position(row.state, replay.number - added).model_dump(mode="json") for row in replay)
    positions = {fields["line"]: fields for fields in each}
    expected = json.loads(frozen(name, ".json"))
    for fields in expected:
        assert as_far_as_known(positions[fields["line"]], fields) == fields
    assert (expected[-1]["line"], again[0]) == (replay.number - added, lines[0])


@pytest.mark.parametrize("name", ["format-1", "format-2"])
def test_entries_times_and_comments_are_written_as_they_stand(name):
    text = frozen(name)
    assert Game.read(text.splitlines()).text().partition("start pirate")[2] == text.partition("start pirate")[2]


def test_the_frozen_files_use_every_verb():
    texts = [frozen(name) for name in FROZEN]
    rows = [row for text in texts for row in Game.read(text.splitlines()).rows]
    assert {type(row.line.entry.move) for row in rows if row.line.entry} == set(referee.RULES)
    assert set(vocabulary.VERBS.values()) <= set(" ".join(texts).split())


@pytest.mark.parametrize("name", SECOND_DEFAULTS)
def test_the_lenient_game_needs_each_of_the_three_old_defaults(name):
    text = frozen("format-1-lenient").replace("\nrow ", f"\nset {name} {SECOND_DEFAULTS[name]}\nrow ", 1)
    with pytest.raises(Problem) as refused:
        Game.read(text.splitlines())
    assert refused.value.status == 1


@pytest.mark.parametrize(
    ("first", "rules"),
    [
        ("", FIRST_DEFAULTS),
        ("catan-wonders 1", FIRST_DEFAULTS),
        ("catan-wonders 2", SECOND_DEFAULTS),
        ("set like-for-like on\ncatan-wonders 2", SECOND_DEFAULTS | {"like-for-like": "on"}),
    ],
)
def test_the_first_line_decides_three_defaults(first, rules):
    assert rules_of(header(first)) == rules


def test_a_new_game_takes_only_what_differed_from_the_old_defaults():
    stored = header(write_header(header("players Anna Ben\nset target 12\nset lighthouse-shore any")))
    new = stored.for_new_game()
    assert stored.chosen_settings() == new.chosen_settings() == {"target": "12", "lighthouse-shore": "any"}
    assert (new.format, new.board, new.seats) == (2, stored.board, stored.seats)
    assert rules_of(new) == SECOND_DEFAULTS | {"lighthouse-shore": "any"}
    assert rules_of(header("catan-wonders 2\nset road-building turn").for_new_game())["road-building"] == "turn"


def test_a_map_from_an_old_game_is_one_for_new_games():
    found, _ = read_map(frozen("format-1").splitlines())
    assert (found.format, rules_of(found), found.settings.island_bonus) == (2, SECOND_DEFAULTS, 2)


@pytest.mark.parametrize("first", ["catan-wonders 1", "catan-wonders 2"])
@pytest.mark.parametrize(
    ("name", "word"), [("Finish", "finish"), ("Finisher", "FINISH"), ("Spielende", "Spielende:"), ("Und:red", "und")]
)
def test_a_new_word_never_beats_a_player(first, name, word):
    table = Table(f"{first}\nplayers Anna {name}\nset setup free\n{ISLES}{word} roll 8\nlongest {word.strip(':')}")
    assert (table.state.current, table.state.longest, table.state.finished) == (1, 1, False)
    table.play(f"Anna finish {word.strip(':')}")
    assert Game.read(table.game.text().splitlines()).rows[-1].line.entry == e.Entry(0, e.Finish(1))
