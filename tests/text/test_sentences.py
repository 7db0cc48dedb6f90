"""Holds the keys in the referee's source against the catalogue of sentences."""

import ast
import re
from pathlib import Path
from string import Formatter

import pytest

import catan_wonders
from catan_wonders.kit.words import Text, use_language
from catan_wonders.rules.pieces import SUPPLY
from catan_wonders.scenarios import GIFT_KINDS
from catan_wonders.text import syntax
from catan_wonders.text.rulebook import RULES
from catan_wonders.text.rulebook import WONDERS as WONDER_WORDS
from catan_wonders.text.sentences import ABOUT_FEATURES, FILLERS, SENTENCES
from catan_wonders.text.sentences.calls import CALLS
from catan_wonders.text.sentences.refusals import REFUSALS
from catan_wonders.text.sentences.wonders import ABOUT_WONDERS
from catan_wonders.wonders import WONDERS
from tests.games import matched

PACKAGE = Path(catan_wonders.__file__).parent
REFEREE = [
    PACKAGE / "referee.py",
    *PACKAGE.glob("rules/*.py"),
    *PACKAGE.glob("wonders/*.py"),
    *PACKAGE.glob("scenarios/*.py"),
]
KEY_POSITION = {"note": 0, "fault": 1, "impossible": 1}

SLEEPERS = [id for id, wonder in WONDERS.items() if wonder.sleeps]
# What the blank stands for, in each key that is put together.
FAMILIES = {
    "{}.asleep": SLEEPERS,
    "{}.awake": SLEEPERS,
    "{}.built": ["road", "ship"],
    "{}.unconnected": ["road", "ship"],
    "city.on_{}": ["settlement", "city"],
    "gifts.{}_given": GIFT_KINDS,
    "lighthouse.offer_{}": ["nearest", "island", "any"],
    "set.{}_late": ["hands", "routes"],
    "supply.{}": list(SUPPLY),
}


def keys_of(node, module):
    match node:
        case ast.Constant(key):
            return [key]
        case ast.IfExp(_, first, second):
            return keys_of(first, module) + keys_of(second, module)
        case ast.JoinedStr(parts):
            family = "".join(part.value if isinstance(part, ast.Constant) else "{}" for part in parts)
            return [family.format(member) for member in FAMILIES[family]]
    assigned = [n.value for n in ast.walk(module) if isinstance(n, ast.Assign) and ast.unparse(n.targets) == node.id]
    return [key for value in assigned for key in keys_of(value, module)]


def uses():
    """Each key in the source, with the values that it is given there."""
    for module in (ast.parse(path.read_text(encoding="utf-8")) for path in REFEREE):
        for call in ast.walk(module):
            if isinstance(call, ast.Call) and (name := ast.unparse(call.func)) in KEY_POSITION:
                for key in keys_of(call.args[KEY_POSITION[name]], module):
                    yield key, {keyword.arg for keyword in call.keywords}


def blanks(template):
    return {name for _, name, _, _ in Formatter().parse(template) if name}


def values_needed(template):
    sources = ({"kind", "n"} if b == "harvest" else {FILLERS.get(b, [b])[0]} for b in blanks(template))
    return set().union(*sources)


def test_every_key_in_the_source_has_a_sentence_and_none_is_unused():
    assert {key for key, _ in uses()} == set(SENTENCES)


def test_no_key_stands_in_two_catalogues():
    assert len(SENTENCES) == len(CALLS) + len(REFUSALS) + len(ABOUT_WONDERS) + len(ABOUT_FEATURES)


def test_every_use_gives_the_values_that_its_sentence_needs():
    assert [key for key, given in uses() if not values_needed(SENTENCES[key].en) <= given] == []


def test_both_languages_use_the_same_values_and_end_alike():
    for key, (_, en, de) in SENTENCES.items():
        assert values_needed(en) == values_needed(de), key
        assert en != de, key
        assert en.endswith((".", "!")) == de.endswith((".", "!")), key


def test_every_sentence_names_a_rule():
    for key, sentence in SENTENCES.items():
        assert {sentence.rule.format(wonder=id) for id in ("library", "gardens")} <= set(RULES), key


def test_complaints_about_the_notation_have_the_same_blanks_in_both_languages():
    texts = [text for text in vars(syntax).values() if isinstance(text, Text)]
    assert texts
    assert [text for text in texts if blanks(text.en) != blanks(text.de)] == []


def test_german_uses_the_words_of_the_german_game():
    german = " ".join(sentence.de for sentence in SENTENCES.values())
    assert not re.search(r"\b(Pirat|Dieb|Ziegel|Schaf|Weizen|Hexfeld|Ecke|Armee|Ressource|Spieler)", german)


@pytest.mark.parametrize(
    ("entry", "said"),
    [
        ("wonder colossus B4.ne", "Anna baut den Koloss und erhält 1 Siegpunkt."),
        ("wonder gardens A2", "Anna baut die Hängenden Gärten und erhält 1 Siegpunkt. Die Karte kommt auf Holz 10,"),
        ("wonder pyramids B2", "Die Karte kommt auf die Wüste. "),
        ("roll 10", "Anna: 2 Holz"),
    ],
)
def test_german_calls_are_declined(entry, said):
    table = matched("city B4.ne; city B2.n; roll 2")
    use_language("de")
    assert said in table.play(entry)


@pytest.mark.parametrize("attack", ["", "Ben steal lighthouse A1.n", "Ben destroy lighthouse"])
@pytest.mark.parametrize("routes", ["off", "on"])
def test_the_lighthouse_reminds_of_the_longest_route_once_while_routes_are_off(attack, routes):
    table = matched("Anna city B4.ne; Ben city A1.n; Anna roll 2", routes=routes, lighthouse_needs_ship="off")
    said = table.play("Anna wonder lighthouse B4.ne")
    if attack:
        said = table.play("Ben roll 2", attack)
    reminder = SENTENCES["lighthouse.check_route"].en
    assert said.count(reminder) == (1 if routes == "off" else 0)
    assert said.endswith(reminder) or routes == "on"


def test_the_lighthouse_does_not_ask_for_a_route_card_that_is_out_of_the_game():
    table = matched("Anna city B4.ne; Anna roll 2", routes="off", route_card="off", lighthouse_needs_ship="off")
    said = table.play("Anna wonder lighthouse B4.ne") + table.play("Ben roll 2", "Ben destroy lighthouse")
    assert "Lighthouse" in said
    assert SENTENCES["lighthouse.check_route"].en not in said


def test_no_two_wonders_share_a_key():
    keys = [key for words in WONDER_WORDS.values() for key in words.sentences]
    assert len(keys) == len(set(keys))


def test_a_german_desert_has_its_article_after_a_preposition():
    use_language("de")
    table = matched(board="row desert sea")
    assert table.play("settlement A1.nw") == "Anna baut eine Siedlung bei der Wüste (A1.nw)."
    assert "keine Stadt an der Wüste" in table.refusal("Ben wonder wall A1").message
    assert table.play("robber A1") == "Der Räuber zieht auf die Wüste."
