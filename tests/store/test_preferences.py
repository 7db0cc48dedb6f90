"""preferences.json belongs to its user as much as to the program."""

import json
import re

import pytest

from catan_wonders.kit.preferences import Looks
from catan_wonders.kit.words import speaking
from catan_wonders.store.preferences import Preferences


@pytest.fixture
def file(home):
    home.mkdir()
    return home / "preferences.json"


@pytest.mark.parametrize(
    ("stored", "line"), [(b'{\n"host": "10.0.0.2",\n}', "[23]"), (b"\xff", "1"), (b"[1]", "1"), (b"null", "1")]
)
def test_a_broken_file_is_named_and_left_alone(file, stored, line):
    file.write_bytes(stored)
    preferences = Preferences.load()
    assert preferences.model_dump() == Preferences().model_dump()
    assert str(file) in preferences.trouble and re.search(f"line {line}", preferences.trouble)
    with speaking("de"):
        assert "Zeile" in preferences.trouble
    preferences.rotation = 2
    preferences.save()
    assert file.read_bytes() == stored
    file.write_text('{"host": "10.0.0.2"}')
    preferences.save()
    assert (Preferences.load().host, Preferences.load().rotation) == ("10.0.0.2", 2)


def test_a_file_that_breaks_while_the_program_runs_is_left_alone_too(file):
    preferences = Preferences.load()
    file.write_text('{"host": "10.0.0.2",}')
    preferences.clock = True
    preferences.save()
    assert file.read_text() == '{"host": "10.0.0.2",}' and "mistake" in preferences.trouble


def test_a_save_changes_only_its_own_field(file):
    file.write_text('{"rotation": 1, "advisor": true}')
    preferences = Preferences.load()
    preferences.rotation = 2
    preferences.save()
    file.write_text('{"rotation": 4, "advisor": false, "host": "10.0.0.2", "turn_limit": "soon", "later": 1}')
    preferences.clock = True
    preferences.save()
    edited = {"rotation": 4, "advisor": False, "host": "10.0.0.2", "turn_limit": "soon", "later": 1, "clock": True}
    assert json.loads(file.read_text()).items() >= edited.items()


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_released_preferences_load_whole_and_both_games_keep_each_others(file, encoding):
    stored = {"shade": "light", "ascii": None, "language": "de", "advisor": False, "rotation": 5, "last_table": "x"}
    stored |= {"last_file": "/games/Jörg.wonders", "host": "10.0.0.2", "turn_limit": 90, "clock": True}
    file.write_text(json.dumps(stored, ensure_ascii=False), encoding)
    looks = Looks.load()
    looks.shade = "dark"
    looks.save()
    preferences = Preferences.load()
    assert preferences.model_dump().items() >= (stored | {"shade": "dark"}).items() and not preferences.trouble


def test_an_empty_file_and_a_name_that_is_not_unicode_are_no_trouble(file, capfd):
    file.touch()
    assert not Preferences.load().trouble and capfd.readouterr() == ("", "")
    Preferences(last_file="J\udcf6rg.wonders").save()
    assert Preferences.load().last_file == "J\udcf6rg.wonders"


@pytest.mark.parametrize("name", ["shade", "ascii", "language", "advisor", "last_file", "host", "turn_limit", "clock"])
def test_a_wrong_value_is_named_and_costs_only_itself(file, name):
    for value in (-1, 1.5, [], {"a": 1}):
        file.write_text(json.dumps({name: value, "rotation": 2}))
        preferences = Preferences.load()
        preferences.save()
        assert preferences.model_dump() == Preferences(rotation=2).model_dump() and name in preferences.trouble
