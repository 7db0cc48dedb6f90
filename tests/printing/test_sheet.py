"""Everything here is measured from the PDF, as another program reads it."""

from functools import cache
from io import BytesIO
from itertools import combinations, product

import pdfplumber
import pytest

from catan_wonders.kit.words import use_language
from catan_wonders.printing import sheet
from catan_wonders.printing.aid_text import ANY_WONDER, THEFT
from catan_wonders.text.rulebook import RULES, SOURCES, WONDERS
from scripts.cards import ASSETS

MM = 72 / 25.4
PAPERS = {"a4": (210, 297), "letter": (215.9, 279.4)}


@cache
def read(paper, language):
    use_language(language)
    return pdfplumber.open(BytesIO(sheet(paper, players=1))).pages


@pytest.fixture(params=list(product(PAPERS, ["en", "de"])), ids="-".join)
def edition(request):
    use_language(request.param[1])
    return request.param


@pytest.fixture
def cards_page(edition):
    return read(*edition)[0]


@pytest.fixture
def aid(edition):
    return read(*edition)[1]


def box(thing):
    return thing["x0"], thing["top"], thing["x1"], thing["bottom"]


def overlap(a, b):
    return min(a[2], b[2]) - max(a[0], b[0]) > 0.01 and min(a[3], b[3]) - max(a[1], b[1]) > 0.01


def cards(page):
    """The rectangles that are larger than any in a picture."""
    return [rect for rect in page.rects if rect["width"] > 23 * MM]


def flowing_text(page):
    return " ".join(word["text"] for word in page.extract_words(use_text_flow=True, x_tolerance=1))


def content(page):
    things = [*page.chars, *page.lines, *page.rects, *page.curves]
    keys = ("text", "stroking_color", "non_stroking_color")
    return [([round(n, 1) for n in box(thing)], *map(thing.get, keys)) for thing in things]


def test_the_pages_have_the_size_of_the_paper(edition):
    for page in read(*edition):
        assert (page.width / MM, page.height / MM) == pytest.approx(PAPERS[edition[0]], abs=0.01)


def test_there_are_seven_cards_of_24_by_31_mm(cards_page):
    sizes = [(card["width"] / MM, card["height"] / MM) for card in cards(cards_page)]
    assert sizes == [pytest.approx((24, 31), abs=0.001)] * 7


def test_each_card_holds_its_name_and_points_clear_of_the_cut(cards_page):
    for card, (wonder, words) in zip(cards(cards_page), WONDERS.items(), strict=True):
        left, top, right, bottom = box(card)
        inside = cards_page.within_bbox((left + MM, top + MM, right - MM, bottom - MM))
        touching = [char for char in cards_page.chars if overlap(box(char), box(card))]
        assert inside.chars == touching
        assert inside.extract_text().split() == ["2" if wonder == "oracle" else "1", words.short()]


def test_two_cutting_marks_continue_each_edge_of_each_card(cards_page):
    for card in cards(cards_page):
        left, top, right, bottom = box(card)
        marks = cards_page.within_bbox((left - 6 * MM, top - 6 * MM, right + 6 * MM, bottom + 6 * MM)).lines
        upright = [mark["x0"] for mark in marks if mark["width"] == 0 and not top < mark["top"] < bottom]
        level = [mark["top"] for mark in marks if mark["height"] == 0 and not left < mark["x0"] < right]
        assert [sum(abs(x - edge) < 0.01 for x in upright) for edge in (left, right)] == [2, 2]
        assert [sum(abs(y - edge) < 0.01 for y in level) for edge in (top, bottom)] == [2, 2]


def test_there_is_a_ruler_of_10_cm_in_each_direction(cards_page):
    sizes = [(round(line["width"] / MM, 3), round(line["height"] / MM, 3)) for line in cards_page.lines]
    assert sorted(size for size in sizes if max(size) > 30) == [(0, 100), (100, 0)]


def test_text_is_legible_and_keeps_off_the_margin_and_off_other_text(edition):
    for page in read(*edition):
        inside = page.within_bbox((12 * MM, 12 * MM, page.width - 12 * MM, page.height - 12 * MM))
        assert inside.chars == page.chars
        assert min(char["size"] for char in page.chars if char["upright"]) >= 6.99
        words = page.extract_words(use_text_flow=True, x_tolerance=1)
        assert [(a["text"], b["text"]) for a, b in combinations(words, 2) if overlap(box(a), box(b))] == []


def test_the_aid_quotes_the_rulebook_and_marks_the_rulings(aid):
    text = flowing_text(aid)
    for words in WONDERS.values():
        assert words.name() in text
        assert words.site() in text
    assert "Reach 15 points and you have won." in text or "Mit 15 Siegpunkten hast du gewonnen." in text
    on_aid = [id for words in WONDERS.values() for id in words.on_aid]
    for rule in map(RULES.get, (*ANY_WONDER, *THEFT, *on_aid, "wonders.when")):
        assert rule.text() in text
        assert (f"{SOURCES['ruling']()}: {rule.text()}" in text) == (rule.source == "ruling")


def test_every_page_says_that_it_is_unofficial(edition):
    said = {"en": ("unofficial", "CATAN is a trademark"), "de": ("inoffiziell", "CATAN ist eine Marke")}[edition[1]]
    for page in read(*edition):
        assert [part for part in said if part not in flowing_text(page)] == []


@pytest.mark.parametrize("players", [0, 2, 6])
def test_each_player_gets_one_aid(players):
    assert len(pdfplumber.open(BytesIO(sheet("a4", players))).pages) == 1 + players


def test_the_same_call_gives_the_same_bytes():
    first = sheet("a4", 1)
    use_language("de")
    assert sheet("a4", 1) != first
    use_language("en")
    assert sheet("a4", 1) == first


def test_the_ready_sheets_are_current(edition):
    path = ASSETS / "cards" / "wonders-{}-{}.pdf".format(*edition)
    with pdfplumber.open(path) as ready:
        assert len(ready.pages) == 5
        # The bytes differ between releases of reportlab and zlib. Then the slower comparison of the content decides.
        if path.read_bytes() != sheet(edition[0]):
            assert list(map(content, ready.pages[:2])) == list(map(content, read(*edition))), "run scripts/cards.py"
