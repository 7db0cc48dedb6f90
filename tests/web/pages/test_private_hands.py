"""No page learns another's hand: games that differ only in a hand's hidden make-up look alike."""

import random
import re

import pytest

from catan_wonders.board.tiles import RESOURCES
from tests.games import BASE, matched
from tests.web.hosting import hosted
from tests.web.pages.remote_phone import RemotePhone

PIECES = "Anna city C3.n; Ben city A1.s; Ben city C3.s; Cleo settlement D4.n; Ben wonder pyramids C3; robber E3"
HANDS = "Anna hand 2 wood 2 ore; Anna buy; Cleo hand wool"
# Ben's hand is the hidden one. None of these entries shows a card of it.
POSITIONS = {
    "a turn": "Anna roll 12",
    "his turn": "Ben roll 12",
    "his discard": "Anna roll 7",
    "a hidden discard": "Anna roll 7; Ben discard 4 ?",
    "a hidden pick": "Anna roll 7; Ben discard 4 ?; take ?",
    "the robbery": "Cleo roll 7; skip discard; robber A1",
    "a theft by another": "Dirk roll 7; skip discard; robber A1; rob Ben",
}
SHEETS = ("more", "more 1", "wonders", "advice", "figures", "rates", "table", "log")
TAPS = 12


def game_with(hand, position):
    return matched(f"{PIECES}; {HANDS}; Ben hand {hand}; {position}", board=BASE, hands="on").game.text()


def two_hands(dice):
    """One of a single kind, since that tells the most, and a mixed one."""
    return f"8 {dice.choice(RESOURCES)}", " ".join(dice.choices([*RESOURCES, "?"], k=8))


def seen(phone):
    """Without the tokens and times that differ between any two hosts."""
    text = "\n".join([*map(str, phone.parts.values()), phone.last["notice"], phone.held])
    return re.sub(r"[0-9a-f]{12,}(-\d+)?|\d\d:\d\d", "", text)


def harmless(phone):
    """The buttons that write nothing, as far as a player can tell beforehand."""
    starts = [("data-tap", one["data-tap"]) for one in phone.buttons("data-tap") if '["ask"' in one["data-tap"]]
    kinds = (*RESOURCES, "monopoly", "plenty", "?")
    answers = [
        ("data-answer", one["data-answer"]) for one in phone.buttons("data-answer") if one["data-answer"] in kinds
    ]
    return answers or starts


def look_around(phones, dice):
    for sheet in (*SHEETS, ""):
        assert seen(phones[0].look(sheet)) == seen(phones[1].look(sheet)), sheet
    for _ in range(TAPS):
        if not (buttons := harmless(phones[0])):
            return
        button = dice.choice(buttons)
        for phone in phones:
            phone.send(phone.tapping(*button))
        if any('data-action="force"' in phone.parts["dock"] for phone in phones):
            return  # a card was named that the hand cannot hold
        assert seen(phones[0]) == seen(phones[1]), button


@pytest.mark.parametrize("position", POSITIONS)
def test_other_seats_see_the_same(tmp_path, position):
    dice = random.Random(position)
    first, second = (game_with(hand, POSITIONS[position]) for hand in two_hands(dice))
    for name in "ab":
        (tmp_path / name).mkdir()
    with hosted(first, tmp_path / "a") as one, hosted(second, tmp_path / "b") as other:
        for seat in ("Anna", "Cleo", ""):
            look_around((RemotePhone(one, seat), RemotePhone(other, seat)), dice)


def test_a_thief_does_not_learn_which_kinds_the_victim_held(tmp_path):
    pages = []
    for number, hand in enumerate(("4 ore 3 wool", "2 wood 3 brick 2 grain")):
        (tmp_path / str(number)).mkdir()
        with hosted(game_with(hand, POSITIONS["a theft by another"]), tmp_path / str(number)) as host:
            thief = RemotePhone(host, "Dirk")
            pages.append([seen(thief.look(sheet)) for sheet in (*SHEETS, "")] + [seen(thief.start("trade"))])
    assert "not named" in pages[0][0] and pages[0] == pages[1]


@pytest.mark.parametrize("resource", ["wood", "ore"])
def test_a_monopoly_asks_the_same_of_every_hand(tmp_path, resource):
    docks = []
    for number, hand in enumerate(("8 ore", "2 wood 3 ore 3 ?", "8 wool")):
        (tmp_path / str(number)).mkdir()
        with hosted(game_with(hand, "Anna roll 12"), tmp_path / str(number)) as host:
            docks.append(seen(RemotePhone(host, "Anna").start("card").answer("monopoly", resource)))
    assert "handed over" in docks[0] and len(set(docks)) == 1
