import re
from pathlib import Path

import pytest

from catan_wonders.kit.rows import key_name
from catan_wonders.play import ACTIONS
from catan_wonders.text.screen.board import KEYS
from catan_wonders.tui.game.commands import OWN

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]


def anchors(page):
    titles = re.findall(r"^#+ (.*)", page.read_text(encoding="utf-8"), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", title.lower()).replace(" ", "-") for title in titles}


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_each_page_is_listed_and_its_links_lead_somewhere(page):
    assert page.name == "README.md" or f"(docs/{page.name})" in PAGES[0].read_text(encoding="utf-8")
    for path, anchor in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", page.read_text(encoding="utf-8")):
        target = page.parent / path if path else page
        assert target.exists() and (not anchor or anchor in anchors(target)), (path, anchor)


def test_the_page_of_keys_has_every_key():
    text = (ROOT / "docs" / "keys.md").read_text(encoding="utf-8")
    in_game = text.partition("## In the game")[2].partition("##")[0]
    listed = {key.strip("` ") for cell in re.findall(r"^\|(.*?)\|", in_game, re.MULTILINE) for key in cell.split(", ")}
    assert {key_name(action.key) for action in (*ACTIONS.values(), *OWN.values()) if action.key} <= listed
    for language in (0, 1):
        assert " | ".join(f"`{key[language]}`" for key in KEYS.values()) in text
