import re
from collections import Counter
from html.parser import HTMLParser

import pytest

from catan_wonders.insight.statistics import statistics
from catan_wonders.kit.names import COLOURS
from catan_wonders.kit.words import use_language
from catan_wonders.report.web.page import page
from catan_wonders.text import statistics as say
from catan_wonders.timeline.game import Game
from tests.insight.tables import ODD_NAMES, renamed, table, with_times
from tests.random_games import NAMES, random_game


class Parsed(HTMLParser):
    def __init__(self, game):
        super().__init__()
        self.html = page(statistics(game.start, game.rows))
        self.elements, self.text = [], ""
        self.feed(self.html)

    def handle_starttag(self, tag, attrs):
        self.elements.append((tag, dict(attrs)))

    def handle_data(self, data):
        self.text += data

    @property
    def classes(self):
        return Counter(name for _, attrs in self.elements for name in attrs.get("class", "").split())


@pytest.fixture(scope="module")
def game():
    return random_game(2, players=6, entries=700)


def test_names_stay_text(game):
    ordinary, odd = (Parsed(Game.read(renamed(with_times(game), names).splitlines())) for names in (NAMES, ODD_NAMES))
    assert [(tag, list(attrs)) for tag, attrs in odd.elements] == [
        (tag, list(attrs)) for tag, attrs in ordinary.elements
    ]
    assert all(name in odd.text for name in ODD_NAMES)


def test_the_page_needs_nothing_but_itself(game):
    parsed = Parsed(game)
    ids = [attrs["id"] for _, attrs in parsed.elements if "id" in attrs]
    references = [
        attrs[name] for _, attrs in parsed.elements for name in ("href", "xlink:href", "src") if name in attrs
    ]
    references += re.findall(r"url\((.*?)\)", parsed.html)
    assert len(ids) == len(set(ids))
    assert references and set(references) <= {f"#{id}" for id in ids}
    assert not {"script", "link", "img", "iframe"} & {tag for tag, _ in parsed.elements}


def test_every_colour_has_its_style():
    html = Parsed(table().game).html
    assert all(f".{colour} {{ --own:" in html for colour in COLOURS)


def test_the_story_is_told_in_the_language_in_use():
    game = table("Anna roll 3", "Anna wonder library B3", "Ben roll 10", "Ben steal library A1", "Ben points +11").game
    english = Parsed(game).text
    assert "Ben wins with 15 points" in english
    assert "Anna built the Great Library at wood 10. The wonder earned 1 card. Ben stole it in turn 2." in english
    use_language("de")
    german = Parsed(game)
    assert german.elements[0] == ("html", {"lang": "de"})
    assert "Ben stahl die Große Bibliothek von Anna" in german.text


@pytest.mark.parametrize(
    "options",
    [
        {"pieces": "Anna roll 2\n"},
        {"pieces": "Anna points -30\nBen points +90\n", "settings": ["target 99", "wonders off"]},
        {"pieces": "Anna roll 2 @2026-12-25T19:00\nBen roll 2 @2026-12-25T19:00\n", "board": "row sea\n"},
    ],
)
def test_odd_games_stay_inside_their_charts(options):
    styles = " ".join(attrs.get("style", "") for _, attrs in Parsed(table(**options).game).elements)
    shares = [float(share) for share in re.findall(r":([^:;%]+)%", styles)]
    assert shares and all(0 <= share <= 100 for share in shares)


def test_a_theft_before_the_roll_is_told_in_the_thiefs_turn():
    game = table("Anna roll 3", "Anna wonder library B3", "Ben steal library A1", "finish none").game
    text = Parsed(game).text
    assert "Ben stole it in turn 2." in text and "Turn 2, before the roll Ben stole the Great Library" in text
    assert "The game ended without a winner" in text


def test_a_wonder_that_was_destroyed_keeps_its_picture():
    parsed = Parsed(table("Anna wonder library B3", "Anna wonder gardens B3", "Ben destroy library").game)
    ids = Counter(f"#{attrs['id']}" for _, attrs in parsed.elements if "id" in attrs)
    assert {ids[attrs["xlink:href"]] for _, attrs in parsed.elements if "xlink:href" in attrs} == {1}
    assert parsed.classes["gone"] == 1


def test_sections_with_nothing_to_say_are_left_out():
    def headings(*lines):
        return re.findall("<h2>(.*)</h2>", Parsed(table(*lines).game).html)

    assert headings() == [say.SCORES()]
    assert headings("Anna roll 3") == [say.SCORES(), say.POINTS(), say.DICE(), say.CARDS()]
    later = headings("Anna roll 3 @19:00", "Anna wonder library B3 @19:01", "Ben roll 4 @19:02")
    assert {say.STORY(), say.TIME()} < set(later)
