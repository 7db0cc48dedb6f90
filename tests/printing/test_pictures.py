import subprocess
import sys
from xml.etree import ElementTree

from catan_wonders.printing.pictures import PICTURES
from catan_wonders.printing.shapes import Step, line, placed
from catan_wonders.printing.svg import as_svg
from catan_wonders.text.rulebook import WONDERS
from scripts import cards


def test_every_wonder_has_a_picture_and_a_colour_of_its_own():
    assert list(PICTURES) == list(WONDERS)
    assert len({picture.frame for picture in PICTURES.values()}) == len(WONDERS)


def test_the_exported_pictures_are_current():
    exported = {path: path.read_text() for path in (cards.ASSETS / "wonders").glob("*.svg")}
    assert exported == {path: svg.decode() for path, svg in cards.pictures().items()}, "run scripts/cards.py"


def test_the_svg_is_well_formed_whatever_its_title():
    root = ElementTree.fromstring(as_svg(PICTURES["wall"], "<Wall> & co"))
    assert root.findtext("{*}title") == "<Wall> & co"
    assert len(root.findall("{*}path")) == len(PICTURES["wall"].shapes)


def test_a_quadratic_curve_becomes_the_same_cubic_one():
    assert line("#000000", 1, "M0 0 Q3 6 6 0").steps[1] == Step("C", ((2, 4), (4, 4), (6, 0)))


def test_placing_moves_scales_and_mirrors():
    assert placed([line("#000000", 1, "M1 1 L2 3")], 10, 20, -2) == [line("#000000", 2, "M8 22 L6 26")]


def test_a_picture_is_exported_without_reportlab():
    code = "from catan_wonders.printing.svg import wonder_svg; import sys; print(wonder_svg('wall'), *sys.modules)"
    said = subprocess.check_output([sys.executable, "-c", code], text=True)
    assert "<title>Great Wall</title>" in said
    assert "reportlab" not in said
