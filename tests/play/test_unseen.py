"""Whoever knows a card can name it, and an offer that a roll has passed over is not lost."""

import pytest

from catan_wonders import play
from catan_wonders.model import entries as e
from catan_wonders.play import Conversation, Draft, Reader
from catan_wonders.play.flows.unseen import unnamed
from tests.games import BASE, WONDER_PRICE, matched

TABLE = "Anna city C3.n\nBen settlement A1.s\nBen hand 2 ore wool\nCleo hand wood"


def phone(game, seat):
    return Conversation(game, Reader(seat=seat), f"phone {seat}")


def answer(talk, shown, *ids):
    for id in ids:
        shown = talk.enter(shown.question.answered(id))
    return shown


@pytest.fixture
def robbed(live):
    return live(matched(f"{TABLE}\nAnna roll 7\nrobber A1\nrob Ben", board=BASE, hands="on"))


@pytest.mark.parametrize("seat", [0, 1])
@pytest.mark.parametrize("later", [(), ("roll 12", "roll 12")])
def test_thief_or_victim_names_the_card_also_afterwards(robbed, seat, later):
    for line in later:
        robbed.submit(line)
    assert unnamed(robbed.game, 2) == []
    talk = phone(robbed, seat)
    ((draft, _),) = unnamed(robbed.game, seat)
    assert answer(talk, talk.preview(draft), "wool").has_saved
    anna, ben = robbed.game.state.hands[:2]
    assert (anna.least, ben.least) == (anna.most, ben.most) == ((0, 0, 1, 0, 0), (0, 0, 0, 0, 2))
    assert "Anna rob Ben wool" in robbed.file.path.read_text(encoding="utf-8").replace("1 wool", "wool")
    assert unnamed(robbed.game, 0) == unnamed(robbed.game, 1) == []
    assert "wool" not in robbed.announcement() + robbed.last_change()


def test_naming_a_card_closes_nobodys_entry(robbed):
    anna, ben = phone(robbed, 0), phone(robbed, 1)
    trading = anna.preview(Draft("trade", 0))
    answer(ben, ben.preview(unnamed(robbed.game, 1)[0][0]), "ore")
    assert anna.carry_on(trading.held).question.key == "gives"


def test_the_thief_is_offered_every_kind_whatever_the_victim_holds(robbed):
    asked = phone(robbed, 0).preview(unnamed(robbed.game, 0)[0][0]).question
    assert len(asked.answers) == 5


def test_correcting_ones_hand_starts_from_what_is_known(robbed):
    talk = phone(robbed, 1)
    shown = talk.preview(Draft("hand", 1))
    assert shown.question.chosen == ((0, 0, 0, 0, 1), 1)
    answer(talk, shown, "wool", "wood", "without ore", "done")
    assert robbed.game.state.hands[1].most == (1, 0, 1, 0, 0)
    assert phone(robbed, 0).preview(Draft("hand", 1)).question.chosen == ((0, 0, 0, 0, 0), 2)


def test_ones_own_discard_does_not_propose_the_rest_unseen(live):
    game = live(matched("Ben hand 4 ore 4 wool\nAnna roll 7", board=BASE, hands="on"))
    own, tables = phone(game, 1).home().question, Conversation(game).home().question
    assert own.default is None and "done" in [answer.id for answer in own.others]
    assert tables.default.id == "done"


def test_the_oracles_draws_stay_open_after_the_next_roll(live):
    game = live(matched(f"{TABLE}\nAnna hand {WONDER_PRICE}\nAnna roll 12\nwonder oracle C3.n", board=BASE, hands="on"))
    anna = phone(game, 0)
    shown = answer(anna, anna.home(), "ore")
    game.submit("roll 12")
    shown = answer(anna, anna.carry_on(shown.held), "1")
    answer(anna, shown, "2")
    assert [type(row.line.entry.move) for row in game.game.rows[-3:]] == [e.Rob, e.Rob, e.Roll]
    assert game.game.state.hands[0].least == (1, 0, 0, 0, 1) and play.due(game.game) == []


def test_the_lighthouses_line_and_its_route_outlast_the_next_rolls(live):
    ships = "city B4.ne; ship B5.nw; road B4.ne; road B4.nw"
    game = live(matched(f"{ships}\nAnna roll 12; wonder lighthouse B4.ne", routes="on", lighthouse_shore="island"))
    anna = phone(game, 0)
    shown = anna.home()
    for _ in range(2):
        game.submit("roll 12")
        shown = anna.carry_on(shown.held)
    while shown.question:
        shown = answer(anna, shown, shown.question.answers[0].id)
    assert [type(row.line.entry.move) for row in game.game.rows[-3:]] == [e.LayLine, e.Roll, e.Roll]
    assert game.game.state.longest == 0


def test_a_declined_offer_is_not_asked_again(live):
    game = live(matched(f"{TABLE}\nAnna hand {WONDER_PRICE}\nAnna roll 12\nwonder oracle C3.n", board=BASE, hands="on"))
    game.submit("roll 12")
    anna = phone(game, 0)
    assert answer(anna, anna.home(), "skip").has_saved
    assert play.due(game.game) == []


def test_the_question_about_an_older_theft_says_its_age(robbed):
    assert "ago" not in unnamed(robbed.game, 1)[0][1]
    robbed.submit("roll 2")
    assert unnamed(robbed.game, 1)[0][1].endswith("from you? (1 roll ago)")
