"""Phrases that players stumbled over stay out, and blanks are filled grammatically."""

import ast
import re
from pathlib import Path

import pytest

import catan_wonders
from catan_wonders.kit.lines import split
from catan_wonders.kit.words import use_language
from catan_wonders.model import entries as e
from catan_wonders.model.messages import note
from catan_wonders.notation.reading import read_entry
from catan_wonders.text import entries, terms
from catan_wonders.text.rulebook import RULES, WONDERS
from catan_wonders.text.sentences import SENTENCES, sentence, sentences
from tests.games import matched

PACKAGE = Path(catan_wonders.__file__).parent
GERMAN_DOCS = [Path(__file__).parents[2] / "docs" / name for name in ("regeln.md", "schnellstart.md")]
FORBIDDEN = [
    r"Ertrag: (einen|\{)",
    r"nahm .* ab, nach",
    r"\b(bei|an|auf|von|bis) Wüste\b(?! oder)",
    r"vor dir\b(?! führen)",
    r"in den Händen",
    r"Abw[uü]rf",
    r"Route aus \S+ Figuren",
    r"Zug zu zweit",
    r"\bRat für",
    r"fehlt sie, entsteht sie",
]


def is_string(node):
    return isinstance(node, ast.Constant) and isinstance(node.value, str)


@pytest.fixture(scope="module")
def nodes():
    return [node for path in PACKAGE.rglob("*.py") for node in ast.walk(ast.parse(path.read_text(encoding="utf-8")))]


@pytest.fixture(scope="module")
def everything(nodes):
    pages = [path.read_text(encoding="utf-8") for path in (*PACKAGE.rglob("*.html"), *GERMAN_DOCS)]
    return [node.value for node in nodes if is_string(node)] + [line for page in pages for line in page.splitlines()]


@pytest.mark.parametrize("phrase", FORBIDDEN)
def test_a_stilted_phrase_is_nowhere(everything, phrase):
    assert list(filter(re.compile(phrase).search, everything)) == []


def test_a_map_is_never_a_karte(nodes):
    calls = (node.args for node in nodes if isinstance(node, ast.Call))
    pairs = [[arg.value for arg in args if is_string(arg)][-2:] for args in calls]
    about_maps = [pair for pair in pairs if len(pair) == 2 and re.search(r"\b(map|board)s?\b", pair[0])]
    assert len(about_maps) > 50
    assert [de for en, de in about_maps if "karte" in de.lower() and not re.search("card|deck|Hands", en)] == []


def test_a_place_is_declined_after_a_german_preposition():
    bare = re.compile(r"\b(bei|an|auf|von|zu|bis|für) \{(place|wonder)\}", re.IGNORECASE)
    assert [key for key, said in SENTENCES.items() if bare.search(said.de)] == []


@pytest.mark.parametrize(
    ("line", "said"),
    [
        ("Anna settlement A1.nw", "Anna baut eine Siedlung bei der Wüste (A1.nw)"),
        ("Anna robber A3", "Anna setzt den Räuber auf Holz 8"),
        ("Anna robber A1", "Anna setzt den Räuber auf die Wüste"),
        ("Anna pirate A2", "Anna setzt den Seeräuber auf das Meerfeld (A2)"),
        ("Anna pirate off", "Anna setzt den Seeräuber auf den Rahmen"),
        ("Anna wonder pyramids A1", "Anna baut die Pyramiden auf der Wüste"),
        ("Anna set target 10", "Anna stellt „Nötige Siegpunkte“ auf „10“"),
        ("Anna points -1", "Anna verliert 1 Siegpunkt"),
        ("Anna skip discard", "Anna überspringt das Abwerfen"),
        ("Anna trade bank 4 wood for ore", "Anna gibt der Bank 4 Holz für 1 Erz"),
        ("Anna longest none", "Anna vergibt die Längste Handelsroute an niemanden"),
        ("Ben knight", "Ben spielt einen Ritter"),
    ],
)
def test_an_entry_is_named_in_a_sentence(line, said):
    table = matched(board="row desert sea wood8 sea")
    use_language("de")
    assert entries.with_player(table.state, read_entry(split(line).words, table.state)) == said


def test_the_log_says_which_sea_hex_and_which_step():
    table = matched(board="row desert sea wood8 sea")
    use_language("de")
    assert entries.brief(table.state, read_entry(["pirate", "A4"], table.state).move) == "Seeräuber auf A4"
    steps = [None, *terms.STEPS]
    assert len({entries.brief(table.state, e.Skip(step)) for step in steps}) == len(steps)


def test_a_trapped_robber_who_steals_offers_the_card_or_the_pirate():
    state, trapped = matched().state, note("robber.trapped_pirate", player=0)
    use_language("de")
    assert sentences(state, [trapped, note("rob.among", player=0, either=[1])]).endswith(
        "Anna darf entweder eine Karte bei Ben ziehen oder den Seeräuber versetzen."
    )
    assert "an seinem Feld kann niemand beraubt werden" in sentences(state, [trapped, note("rob.nobody")])


def test_a_line_without_new_ships_counts_none():
    said = sentence(matched().state, note("line.laid", player=0, n=0, total=3))
    assert said == "Lighthouse: Anna's line already reaches the far shore. The whole line counts (length 3)."


@pytest.mark.parametrize("rule", [rule for rule in RULES.values() if rule.setting and rule.source == "ruling"])
def test_a_ruling_that_a_setting_changes_says_normally(rule):
    assert "normally" in rule.text.en.lower()
    assert "normalerweise" in rule.text.de.lower()


def test_a_wonders_effect_is_a_sentence_and_its_gist_is_short():
    for words in WONDERS.values():
        assert all(said[0].isupper() and said.endswith(".") for said in words.effect)
        assert max(map(len, words.gist)) <= 12
