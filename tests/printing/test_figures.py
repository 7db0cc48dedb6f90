import re

from catan_wonders.model.settings import Settings
from catan_wonders.printing.aid import prices_shown
from catan_wonders.text import terms
from catan_wonders.text.rulebook import RULES
from catan_wonders.wonders import WONDERS


def test_the_prices_are_those_of_the_rulebook():
    prose = f"wonder {RULES['wonders.price'].text.en.split('you build')[0]} {RULES['building.prices'].text.en}"
    _, *parts = re.split("(wonder|road|ship|settlement|city|development card)", prose)
    stated = {
        piece: {resource: int(n or 1) for n, resource in re.findall(r"(\d)? ?\b(wood|brick|wool|grain|ore)", price)}
        for piece, price in zip(parts[::2], parts[1::2], strict=True)
    }
    shown = {terms.PIECES[piece].en: price for piece, price in prices_shown(Settings()).items()}
    assert shown == stated


def test_the_points_are_those_of_the_rulebook():
    usual, oracle = map(int, re.findall(r"\d", RULES["wonders.points"].text.en))
    assert WONDERS["oracle"].points == oracle
    assert {wonder.points for wonder in WONDERS.values() if wonder.id != "oracle"} == {usual}
