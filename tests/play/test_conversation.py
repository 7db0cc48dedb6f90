"""Two people at one game: what each is shown, and that one event makes one entry."""

import pytest

from catan_wonders.kit.words import Text
from catan_wonders.model import entries as e
from catan_wonders.play import ACTIONS, Conversation, Draft, Reader, actions, catalogue, due
from catan_wonders.play.action import Action
from catan_wonders.play.questions import place_id
from tests.games import matched, matched_on

HANDS = "\n".join(f"{name} hand 3 wood 3 ore 3 wool 3 grain" for name in ("Anna", "Ben", "Cleo"))


@pytest.fixture
def game(live):
    game = live(matched(f"{HANDS}\nAnna roll 2", hands="on"))
    game.seconds = 0
    game.doubles.now = lambda: game.seconds
    return game


def phone(game, seat):
    return Conversation(game, Reader(seat=seat), f"phone {seat}")


def roll(number):
    return Draft("roll").answered("number", str(number))


def trade(player, gives, partner, gets):
    answers = (("gives", gives), ("gives", str(partner)), ("gets", gets), ("gets", "done"))
    return Draft("trade", player, answers, waits=False)


def moves(game, kind):
    return [row.line.entry for row in game.game.rows if row.line.entry and isinstance(row.line.entry.move, kind)]


@pytest.mark.parametrize(("seconds", "number", "is_asked"), [(5, 8, True), (5, 9, False), (7, 8, False)])
def test_the_same_number_from_somebody_else_is_asked_about_for_a_moment(game, seconds, number, is_asked):
    phone(game, 1).enter(roll(8))
    game.seconds = seconds
    screen = Conversation(game)
    assert bool(screen.enter(roll(number)).doubt) == is_asked
    assert len(moves(game, e.Roll)) == (2 if is_asked else 3)


def test_entering_a_likely_double_again_confirms_it(game):
    game.submit("roll 8")
    screen = Conversation(game)
    assert screen.enter(roll(8)).doubt
    assert screen.enter(roll(8)).has_saved
    assert screen.enter(roll(8)).has_saved  # whoever entered the last one knows of it


@pytest.mark.parametrize("bens_side", [("ore", "wood"), ("?", "wood")])
def test_a_trade_that_both_partners_enter_is_asked_about(game, bens_side):
    phone(game, 0).enter(trade(0, "wood", 1, "ore"))
    game.seconds = 40
    shown = phone(game, 1).enter(trade(1, bens_side[0], 0, bens_side[1]))
    assert "Anna" in shown.doubt and shown.ready
    assert len(moves(game, e.Trade)) == 1


def test_a_double_that_can_no_longer_be_paid_is_called_a_double_before_it_is_refused(game):
    game.submit("Anna hand wood")
    phone(game, 0).enter(trade(0, "wood", 1, "ore"))
    ben, again = phone(game, 1), trade(1, "ore", 0, "wood")
    assert ben.enter(again).notice.startswith("Somebody has just entered this: Anna")
    assert ben.enter(again).refused and len(moves(game, e.Trade)) == 1


def test_fog_that_two_players_enter_is_revealed_once(live):
    game = live(matched_on("fog-islands", "Anna roll 2; Ben roll 2; Anna roll 2"))
    hex = ("hex", place_id(game.game.state.board, min(game.game.state.board.fog)))
    annas, bens = (Draft("reveal", player, (hex, ("terrain", "ore"))) for player in (0, 1))
    ben = phone(game, 1)
    under_way = ben.preview(bens).held
    assert phone(game, 0).enter(annas.answered("chip", "5")).has_saved
    assert ben.carry_on(under_way).was_closed
    assert "Anna" in ben.enter(bens.answered("chip", "5")).doubt


@pytest.mark.parametrize("hands", ["on", "off"])
def test_a_theft_of_cloth_outlasts_the_next_players_roll(live, hands):
    game = live(matched_on("cloth-for-catan", "Ben cloth 1; Anna village C4.n; Anna roll 7; pirate D4", hands=hands))
    anna = phone(game, 0)
    under_way = anna.preview(anna.home().question.draft, "rob-cloth 1").held
    game.submit("Ben roll 2")
    assert anna.enter(anna.carry_on(under_way).ready.draft).has_saved
    assert game.game.state.features["villages"].cloth == (1, 0)
    assert isinstance(game.game.rows[-1].move, e.Roll) and not due(game.game)


def test_an_optional_robbery_is_not_asked_for_again_and_lapses_with_the_roll_after_next(live):
    game = live(matched_on("cloth-for-catan", "Ben cloth 1; Anna village C4.n; Anna roll 7; pirate D4; Ben roll 2"))
    assert [step.draft.action for step in due(game.game)] == ["rob"] and phone(game, 0).home().is_idle
    game.submit("Anna roll 2")
    assert not due(game.game)


def test_a_card_of_choice_outlasts_a_forced_roll(live):
    game = live(matched_on("pirate-islands", "Ben city E6.nw; Ben knights 2; pirate D4; Anna roll 2", hands="on"))
    ben = phone(game, 1)
    under_way = ben.preview(ben.home().question.draft, "wool").held
    game.submit("! Anna roll 12")
    assert ben.enter(ben.carry_on(under_way).ready.draft).has_saved
    assert moves(game, e.Take) and isinstance(game.game.rows[-1].move, e.Roll)


def test_road_buildings_second_piece_outlasts_the_next_players_roll(live):
    game = live(matched_on("new-shores", "Anna settlement D2.n; Anna roll 2; roads; road D2.ne", routes="on"))
    anna = phone(game, 0)
    under_way = anna.home().held
    game.submit("Ben roll 2")
    question = anna.carry_on(under_way).question
    assert anna.enter(question.answered(question.answers[0])).has_saved
    assert [type(row.move) for row in game.game.rows[-3:]] == [e.Lay, e.Lay, e.Roll] and not due(game.game)


def test_a_late_entry_is_told_before_its_filing_and_names_a_turn_that_is_over(live):
    game = live(matched_on("new-shores", "Anna settlement D2.n; Anna roll 2; end"))
    question = phone(game, 0).preview(Draft("city", 0)).question
    assert "(in the turn before)" in question.filing
    game = live(matched_on("forgotten-tribe", "Anna roll 2; Ben roll 2"))
    question = phone(game, 0).preview(Draft("gift", 0)).question
    phone(game, 0).enter(question.answered(question.answers[0]))
    assert game.announcement().startswith("Anna takes the gift")


def test_another_trade_of_the_same_two_is_not(game):
    phone(game, 0).enter(trade(0, "wood", 1, "ore"))
    assert phone(game, 1).enter(trade(1, "wool", 0, "grain")).has_saved


def test_an_undone_entry_has_no_double(game):
    phone(game, 0).enter(Draft("buy", 0, waits=False))
    assert phone(game, 1).preview(Draft("buy", 0, waits=False)).doubt
    game.undo()
    assert phone(game, 1).enter(Draft("buy", 0, waits=False)).has_saved


@pytest.mark.parametrize(("player", "partner"), [(0, 2), (2, 0)])
@pytest.mark.parametrize("rolls", [1, 2])
def test_a_trade_under_way_is_filed_in_its_turn(game, player, partner, rolls):
    talk = phone(game, player)
    shown = talk.preview(Draft("trade", player).answered("gives", "wood"))
    for _ in range(rolls):
        game.submit("roll 12")
        shown = talk.carry_on(shown.held)
    assert "Anna's turn" in shown.question.filing
    for answer in (str(partner), "ore", "done"):
        shown = talk.enter(shown.question.answered(answer))
    assert shown.has_saved
    kinds = [type(row.line.entry.move) for row in game.game.rows]
    assert kinds[-rolls - 2 :] == [e.Roll, e.Trade, *[e.Roll] * rolls]
    assert not moves(game, e.Trade)[0].forced


def test_what_somebody_else_has_entered_closes_the_draft_and_says_so(game):
    talk = phone(game, 0)
    shown = talk.preview(Draft("buy", 0, waits=False))
    game.submit("Anna buy")
    shown = talk.carry_on(shown.held)
    assert shown.was_closed and shown.is_idle and "closed" in shown.notice


def test_an_entry_made_unseen_of_another_waits_for_confirming(game):
    talk = phone(game, 0)
    game.submit("Ben points +1")
    shown = talk.enter(Draft("buy", 0, waits=False), 0)
    assert shown.ready and "confirm" in shown.notice and not moves(game, e.Buy)


def test_a_due_step_opens_for_its_player_until_it_is_put_off(game):
    game.submit("roll 7")
    ben = phone(game, 1)
    draft = ben.home().question.draft
    assert (draft.action, draft.player) == ("discard", 1)
    assert phone(game, 3).home().is_idle
    assert ben.leave(draft).is_idle and ben.home().is_idle
    assert ben.home(on_request=True).question


def test_a_registered_action_is_offered(game, monkeypatch):
    feast = Action(
        lambda ask: ask.enter(e.Points(1)),
        Text("feast", "Fest"),
        Text("feast", "Fest"),
        examples=lambda *_: [e.Points(1)],
    )
    monkeypatch.setitem(ACTIONS, "feast", feast)
    assert "feast" in catalogue.moves(game.game.state)
    assert "feast" in [draft.action for draft in actions(game.game, 0)]
