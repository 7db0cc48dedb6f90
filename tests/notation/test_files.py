"""Whole files: the promise about stored games, loose files, limits, and any bytes at all."""

import random
import re
import tracemalloc
from pathlib import Path

import pytest

from catan_wonders.kit.errors import NewerFormat, Problem
from catan_wonders.kit.lines import MAX_ENTRIES, decode
from catan_wonders.kit.words import use_language
from catan_wonders.notation import vocabulary
from catan_wonders.report.position_json import position
from catan_wonders.timeline.game import Game
from tests.games import ISLES

FROZEN = Path(__file__).with_name("format-1.wonders")
TEXT = FROZEN.read_text(encoding="utf-8")
START = f"players Anna Ben\nset setup free\n{ISLES}"


def read(data):
    return Game.read(decode(data.encode() if isinstance(data, str) else data))


def problem_of(data):
    with pytest.raises(Problem) as raised:
        read(data)
    return raised.value


@pytest.mark.parametrize(
    "data",
    [
        pytest.param(TEXT.partition("\n")[2], id="no first line"),
        pytest.param(re.sub(r" +@\S+", "", TEXT), id="no times"),
        pytest.param(TEXT.replace("\n", "\r\n"), id="CRLF"),
        pytest.param(TEXT.replace("roll", "\x1b[1;32mroll\x1b[0m"), id="a terminal's colours"),
        pytest.param(TEXT.replace("\n", "\n\n \t\n").rstrip(), id="blank lines"),
        pytest.param(re.sub(r" (?!Jo)", " ,\t", TEXT), id="commas and tabs"),
        pytest.param(TEXT.upper().replace('ANNA:RED "MARY JO":WHITE JÖRG', 'Anna:RED "Mary Jo":WHITE Jörg'), id="case"),
        *(pytest.param(TEXT.encode(name), id=name) for name in ("utf-8-sig", "utf-16", "cp1252")),
    ],
)
def test_the_form_of_a_file_makes_no_difference(data):
    assert read(data).state == read(TEXT).state


def test_a_german_file():
    german = (
        "Spieler Anna:rot Ben:weiß\nsetze Aufbau frei\nReihe Holz8 Wüste Meer\nHafen A1.w Schaf\nStadt A1.nw\nWurf 8"
    )
    english = "players Anna:red Ben:white\nset setup free\nrow wood8 desert sea\nharbor A1.w sheep\ncity A1.nw\nroll 8"
    assert read(german).text() == read(english).text()


def test_a_saved_game_holds_its_board_and_every_setting():
    text = read(START).text()
    assert text.startswith("catan-wonders 1\nplayers Anna:red Ben:blue\nset target 15\n")
    assert (text.count("\nset "), text.count("\nrow "), text.count("\nstart ")) == (23, 4, 2)


def test_the_same_words_may_mean_another_entry_later():
    game = read(START + "roll 2\nroll 2\nAnna roll 2\nsettlement B2.n\ncity 3-10\nroll 2\npoint\nroll 2\npoint")
    assert [row.line.entry.player for row in game.rows] == [0, 1, 0, 0, 0, 1, 1, 0, 0]


@pytest.mark.parametrize(
    ("ending", "time", "comment"),
    [
        ("@2026-12-25T19:04:11+01:00", "2026-12-25T19:04:11+01:00", ""),
        ("@2026-12-25t19:04z # late", "2026-12-25T19:04Z", "# late"),
        ("# not @2026-12-25", None, "# not @2026-12-25"),
    ],
)
def test_times_and_comments(ending, time, comment):
    lines = [row.line for row in read(f"{START}Anna point {ending}\nAnna point {ending}\nAnna point").rows]
    assert [line[1:] for line in lines] == [(time, comment), (time, comment), (None, "")]


def test_an_impossible_time_is_refused_on_a_line_seen_before_too():
    problem = problem_of(f"{START}Anna point @2026-12-25T19:04:11\nAnna point @2026-13-25T19:04:11")
    assert (problem.code, problem.line) == ("syntax", START.count("\n") + 2)


def test_a_newer_format_is_named_as_such_whatever_follows():
    problem = problem_of("catan-wonders 3\nteleport everyone")
    assert isinstance(problem, NewerFormat)
    assert (problem.status, problem.line) == (2, 1)


@pytest.mark.parametrize("data", ["", ISLES, "players Anna Ben\nroll 8", f"players Anna\n{ISLES}", b"\x89PNG\0\0\x01x"])
def test_what_is_no_game(data):
    assert problem_of(data).status == 2


def square(side):
    return "".join(f"row {'wood8 ' * side}{'.' * (row % 2)}\n" for row in range(side))


class TestLimits:
    def test_too_many_entries_are_refused_before_any_is_played(self):
        problem = problem_of(START + "Ben nonsense\n" + "roll 2\n" * MAX_ENTRIES)
        assert (problem.code, "50,000" in problem.message) == ("limit", True)

    def test_comments_and_blank_lines_are_no_entries(self):
        assert read(START + "# \n\n" * MAX_ENTRIES + "roll 2").entry_count == 1

    def test_a_map_of_forty_by_forty(self):
        assert len(read(f"players Anna Ben\n{square(40)}").state.board.hexes) == 1600
        for rows in (square(41), "row " + "sea " * 41):
            problem = problem_of(f"players Anna Ben\n{rows}")
            assert (problem.code, "40×40" in problem.message) == ("limit", True)

    def test_a_name_of_forty_characters(self):
        assert read(f"players {'ä' * 40} Ben\n{ISLES}").state.seats[0].name == "ä" * 40
        assert problem_of(f"players {'ä' * 41} Ben\n{ISLES}").code == "limit"

    @pytest.mark.parametrize(
        "entries",
        ["roll 8", "roll 7\nskip", "! buy", "! knight", "! roads", "! sail A1.nw A1.w\n! sail A1.w A1.nw", "match"],
    )
    def test_memory_grows_in_line_with_the_entries(self, entries):
        def bytes_kept(repeats):
            start = f"players Anna Ben\nset setup free\nset hands on\nset routes on\nset target 99\n{square(5)}"
            lines = f"{start}city B2.n\nship A1.nw\nroll 2\n".splitlines() + entries.splitlines() * repeats
            tracemalloc.start()
            game = Game.read(lines)
            kept = tracemalloc.get_traced_memory()[0]
            tracemalloc.stop()
            assert game.entry_count > repeats
            return kept

        assert bytes_kept(1200) < 5.5 * bytes_kept(300)


def mutated(dice):
    """The frozen file with a few bytes, words or lines changed; sometimes all its entries are shuffled and forced."""
    lines = [line.split(" ") for line in TEXT.splitlines()[: dice.randint(20, 120)]]
    odd = [
        "",
        "!",
        '"',
        "“",
        "#",
        "@",
        "?",
        ".",
        ":",
        "-",
        "+",
        "0",
        "²",
        "٣",
        "9" * 5000,
        "\0",
        "\x1b[2J",
        "A1.",
        "{0}",
    ]
    words = [*TEXT.split(), *sorted(vocabulary.EVERY_WORD), *odd * 20]
    for _ in range(dice.randint(1, 3)):
        line = dice.choice(lines)
        at = dice.randrange(len(line))
        line[at : at + dice.randrange(2)] = [dice.choice([dice.choice(words), line[at] + dice.choice(odd)])]
    if dice.random() < 0.3:
        lines[26:] = [
            ["!", *line] if line[0] not in "!#" else line for line in dice.sample(lines[26:], len(lines[26:]))
        ]
    data = bytearray("\n".join(map(" ".join, lines)).encode(dice.choice(["utf-8", "utf-8", "utf-16"])))
    for _ in range(dice.choice([0, 0, 0, 1, 50])):
        data[dice.randrange(len(data))] = dice.randrange(256)
    return bytes(data[: dice.choice([None, None, dice.randrange(len(data))])])


@pytest.mark.parametrize("language", ["en", "de"])
def test_any_bytes_give_a_game_or_a_problem(language):
    use_language(language)
    dice = random.Random(language)
    outcomes = set()
    for data in (dice.randbytes(dice.randrange(60)) if n % 10 == 0 else mutated(dice) for n in range(500)):
        try:
            game = read(data)
        except Problem as problem:
            assert not re.search("[\0-\x1f]", problem.message)
            outcomes.add(problem.status)
        else:
            assert position(read(game.text()).state, 0) == position(game.state, 0)
            outcomes.add(0)
    assert outcomes == {0, 1, 2}
