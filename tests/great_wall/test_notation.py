from random import Random

import pytest

from catan_wonders.great_wall import notation
from catan_wonders.great_wall.record import replay
from catan_wonders.great_wall.report import as_json
from catan_wonders.great_wall.state import shuffled
from catan_wonders.kit.errors import Problem
from catan_wonders.kit.lines import decode
from catan_wonders.kit.words import use_language
from tests.great_wall.games import FROZEN, WALLS, lines, played


def test_a_file_of_format_1_still_reads():
    record = replay(decode(FROZEN.read_bytes()))
    assert record.levels == {2: "greedy"}
    assert as_json(record) == {
        "line": 39,
        "current": "Anna",
        "winners": ["Anna"],
        "fame": {"Anna": 16, "Mary Jo": 6, "Qin": 8},
        "sections": [None, None, None],
    }


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_loose_german_input_means_the_same(encoding):
    text = (
        "PLÄTTCHEN 7,3, 5\t4 2 1 8 5\r\n\r\nSpieler Anna:grün Ben\r\nStapel 7 Mauern\r\nstapel Tor 6 mauer\r\n"
        "grün legt 1 2 MAUERN @2026-12-25T19:04:11+01:00\r\nzieht # gut\r\nan Ende\r\n"
        "B spielt 2 Tor\r\nzieht\r\nende\r\n"
        "wählt 1 7"
    )
    moves = "play 1 wall 2; draw; end; play 2 gate; draw; end; claim 1 7 1"
    assert replay(decode(text.encode(encoding))).state == played(WALLS, "gate 6 wall", moves=moves)


@pytest.mark.parametrize("name", ["end", "Tor", "Mary Jo", 'a"b\\', "#1", "@", "!", "7", "李雷", "[/]x", "a:b", "a,b"])
def test_any_name_survives_the_file(name):
    text = notation.opening_lines([name, "Ben"], ["searching", None], shuffled(2, Random(0)))
    record = replay([*text, notation.move_line(name, notation.read_move("draw", [], 2))])
    assert (record.names, record.levels, len(record.steps)) == ([name, "Ben"], {0: "searching"}, 1)


DEALT = lines(WALLS, WALLS)


@pytest.mark.parametrize(
    ("text", "code", "cause"),
    [
        ([""], "syntax", "players"),
        (["great-wall 2"], "file", "newer"),
        (["another-game 1"], "syntax", "great-wall 1"),
        (["Anna draw"], "syntax", "players"),
        (["players Anna"], "syntax", "2 to 5"),
        (["players a b c d e f"], "syntax", "2 to 5"),
        (["players Anna draw"], "syntax", "quotation marks"),
        (["players Anna " + "x" * 41], "limit", "40"),
        (["tiles 6"], "syntax", "not a tile"),
        (["tiles 8 8 8"], "rule", "2 tiles of value 8"),
        (DEALT[:3], "syntax", "Ben deck"),
        ([*DEALT[:3], "draw"], "syntax", "Ben deck"),
        ([*DEALT[:3], "Ben deck 2 dragon"], "cards", "only a dragon, but this one has 2"),
        ([*DEALT[:3], "Ben deck 999999999 wall"], "cards", "7 walls"),
        ([*DEALT[:3], "Ben deck wall 2"], "syntax", "deck CARD"),
        ([*DEALT, "Ben deck wall"], "syntax", "already"),
        ([*DEALT, "tiles 1 2"], "syntax", "already"),
        ([*DEALT, "great-wall 1"], "syntax", "first line"),
        ([*DEALT, "Zoe draw"], "syntax", "neither a player"),
        ([*DEALT, "Anna"], "syntax", "what Anna does"),
        ([*DEALT, "Anna drwa"], "syntax", "Did you mean “draw”"),
        ([*DEALT, "! draw"], "syntax", "forced"),
        ([*DEALT, "draw 2"], "syntax", "“draw”"),
        ([*DEALT, "play 3 wall"], "syntax", "1 to 2"),
        ([*DEALT, "play ² wall"], "syntax", "not a section"),
        ([*DEALT, "play 1 wal"], "syntax", "Did you mean “wall”"),
        ([*DEALT, "play 1 wall 0"], "syntax", "from 1 up"),
        ([*DEALT, "set computer Ben clever"], "syntax", "greedy|searching"),
        (["draw"] * 50_001, "limit", "50,000"),
    ],
)
def test_bad_lines_are_named(text, code, cause):
    with pytest.raises(Problem) as caught:
        replay(text)
    assert (caught.value.code, caught.value.line) == (code, len(text))
    assert cause in caught.value.message


@pytest.mark.parametrize("language", ["en", "de"])
def test_mangled_files_are_read_or_refused_with_a_line(language):
    use_language(language)
    random, original = Random(language), [line.split() for line in decode(FROZEN.read_bytes())]
    words = [word for line in original for word in line] + [
        '"',
        '""',
        "@",
        "!",
        "0",
        "-1",
        "²",
        "9" * 5000,
        "\x1b",
        ":",
    ]
    codes = set()
    for _ in range(400):
        text = [list(line) for line in original]
        for _ in range(random.randint(1, 2)):
            line = random.choice(text)
            at = random.randint(0, len(line))
            line[at : at + random.randint(0, 2)] = random.sample(words, random.randint(0, 2))
        try:
            replay([" ".join(line) for line in text])
        except Problem as problem:
            assert problem.line and problem.message.isprintable() and len(problem.message) < 300
            codes.add(problem.code)
    assert codes >= {"syntax", "turn", "cards", "rule"}
