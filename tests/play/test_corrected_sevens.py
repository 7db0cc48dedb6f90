"""A correction changes what a later 7 costs, and neither drops nor doubles any of its steps."""

import random
from collections import Counter
from operator import eq, ge

import pytest

from catan_wonders.kit.names import Seat
from catan_wonders.model import entries as e
from catan_wonders.play import Conversation, Cursor, Draft, log, view
from catan_wonders.play.orders import orders
from tests.games import BASE, Table, matched, new_table
from tests.play.answering import ALL, to_the_end
from tests.random_games import random_game

# A 5 pays Anna 1 ore, a 12 pays Cleo 1 wool, and a 2 pays nobody.
PIECES = "Anna settlement A1.s; Cleo settlement E3.s; Ben settlement B4.s"


def counted(entries, board=BASE):
    return matched(f"{PIECES}; {entries}", board=board, hands="on")


def first_roll(game, number):
    return next(n for n, row in enumerate(game.game.rows) if getattr(row.move, "number", None) == number)


def changed_roll(game, was, now):
    """The conversation, and the preview of that change to the first such roll."""
    row = first_roll(game, was)
    talk = Conversation(game)
    return talk, talk.enter(log.change(game.game, row).answered("number", str(now))).proposal


def last_lines(game, count):
    return [game.game.written(row.line._replace(time=None)) for row in game.game.rows[-count:]]


def sizes(game):
    return [hand.size for hand in game.game.state.hands]


@pytest.mark.parametrize(
    ("hand", "rolls", "discard", "now", "said"),
    [
        ("9 wood", (5, 2), "5 wood", "4 wood", "Anna gets 1 wood. Anna gives up 1 ore."),
        ("9 wood", (2, 5), "4 wood", "4 wood ?", "Anna gets 1 ore. Anna gives up 1 card."),
        ("8 wood", (5, 2), "3 wood ore", "3 wood ?", "Anna gives up 1 card."),
    ],
)
def test_only_the_discard_that_no_longer_fits_changes(live, hand, rolls, discard, now, said):
    seven = f"roll 7; Anna discard {discard}; Cleo discard 4 grain; robber E3; rob Cleo"
    game = live(counted(f"Anna hand {hand}; Cleo hand 8 grain; Anna roll {rolls[0]}; {seven}"))
    talk, proposal = changed_roll(game, *rolls)
    assert proposal.debts[0] == said
    assert [section.title for section in proposal.sections] == ["These entries get other cards"]
    assert talk.choose(proposal, "save").is_idle
    assert last_lines(game, 4) == [f"Anna discard {now}", "Cleo discard 4 grain", "Ben robber E3", "Ben rob Cleo"]


def test_a_phone_names_the_cards_of_a_seven_that_never_was(live):
    game = live(counted("Anna hand 8 wood; Cleo hand ore; Anna roll 7; discard 4 wood; robber E3; rob Cleo ore"))
    talk, proposal = changed_roll(game, 7, 2)
    talk.choose(proposal, "save")
    told = [[order.text for order in orders(game, seat)][:-1] for seat in (0, 2)]
    assert told == [["Take 4 wood more", "Give back 1 card"], ["Take 1 card more"]]


def test_a_later_monopoly_is_part_of_the_net_list(live):
    game = live(counted("Ben hand wool; Ben buy; Anna roll 5; Ben monopoly ore"))
    assert changed_roll(game, 5, 2)[1].debts == ["Ben gives up 1 ore."]


def test_where_the_cards_stand_a_bystanders_hand_stays_exact(live):
    seven = "roll 7; Cleo discard 3 grain wool; robber A3"
    game = live(counted(f"Anna hand 4 ore; Cleo hand 8 grain; Anna roll 2; roll 12; {seven}"))
    hand, talk = game.game.state.hands[2], Conversation(game)
    late = Draft("typed", answers=(("text", "! Anna robber E3"),), cursor=Cursor(len(game.game.rows) - 4))
    talk.choose(talk.enter(late).proposal, "stand")
    assert game.game.state.hands[2] == hand and "Cleo discard 3 grain ?" in last_lines(game, 4)


def test_a_shift_leaves_a_trade_with_the_player_whose_rate_it_has_and_names_any_other(live):
    harbour = "Cleo settlement D4.se; Cleo hand 2 wool 4 ore; Ben hand 4 ore; Anna roll 2; roll 3; roll 2"
    game = live(counted(f"{harbour}; trade bank 2 wool for wood; trade bank 4 ore for wood"))
    row = first_roll(game, 3)
    talk = Conversation(game)
    proposal = talk.enter(Draft("delete", cursor=Cursor(row, replaces=True))).proposal
    handed_on = next(section.items for section in proposal.sections if "another player" in section.title)
    assert [item.what for item in handed_on] == ["Cleo gives the bank 4 ore for 1 wood → Ben"]


def test_a_skipped_discard_is_not_called_done(live):
    game = live(counted("Anna hand 8 wood; Cleo hand 8 ore; Anna roll 7; Cleo discard 4 ore; skip discard"))
    assert [payout.does for payout in view(game.game).roll.payouts] == ["", "", "has discarded", ""]


def test_a_phone_tells_each_correction_by_itself_and_a_changed_discard_once(live):
    game = live(counted("Anna hand 9 wood; Anna roll 5; roll 5; roll 5; roll 7; discard 6 wood"))
    for _ in range(2):
        talk, proposal = changed_roll(game, 5, 2)
        talk.choose(proposal, "save")
    assert [order.text for order in orders(game, 0)][:-1] == [
        "Give back 1 ore",
        "From the correction before: Take 1 wood more",
        "From the correction before: Give back 1 ore",
    ]


def test_a_discard_that_becomes_due_is_told_to_its_player(live):
    game = live(counted("Anna hand 7 wood; Anna roll 2; roll 7; robber A3; roll 3"))
    talk, proposal = changed_roll(game, 2, 5)
    question = talk.choose(proposal, "save").question
    assert "Discard 4 cards" in [order.text for order in orders(game, 0)]
    talk.enter(question.answered("done"))
    assert "Discard 4 cards" not in [order.text for order in orders(game, 0)]


def test_a_dropped_robbery_is_listed_in_words_and_without_its_card(live):
    game = live(counted("Cleo hand ore wool; Anna roll 7; robber E3; rob Cleo ore"))
    talk, proposal = changed_roll(game, 7, 2)
    talk.choose(proposal, "save")
    last = len(game.game.rows) - 1
    assert log.log_row(game.game, last).comment == log.title(game.game, last)
    assert log.title(game.game, last).startswith("# no longer fits: Anna ") and "ore" not in log.title(game.game, last)


def test_without_hands_the_table_is_reminded_of_them(live):
    _, proposal = changed_roll(live(matched(f"{PIECES}; Anna roll 7; robber E3", board=BASE)), 7, 2)
    assert proposal.debts == ["Cards that were discarded or drawn on that 7 go back."]


@pytest.mark.parametrize(
    ("board", "steps"),
    [
        (BASE, ["Ben robber E3", "Ben rob Cleo"]),
        (f"{BASE}row sea sea\nrow sea sea sea\nstart fleet G1 G2", ["Ben rob Cleo"]),
    ],
    ids=["robber", "fleet"],
)
def test_a_discard_that_becomes_due_is_the_only_question(live, board, steps):
    pieces = "Anna settlement A3.n; Anna hand 7 wood; Cleo hand 8 grain"
    entries = f"{pieces}; Anna roll 2; roll 1 6; Cleo discard 4 grain; {'; '.join(steps)}"
    game = live(counted(entries, board))
    talk, proposal = changed_roll(game, 2, 3)
    question = talk.choose(proposal, "save").question
    assert (question.draft.action, question.player) == ("discard", 0)
    assert talk.enter(question.answered("done")).is_idle
    assert last_lines(game, len(steps) + 1) == ["Anna discard 4 ?", *steps]


@pytest.mark.parametrize(("choice", "size"), [("save", 4), ("stand", 3)])
def test_a_hand_that_was_corrected_since_gets_the_missed_card_if_the_table_settles_up(live, choice, size):
    game = live(counted("Anna roll 2; roll 3; Anna hand 3 wood; roll 3"))
    talk, proposal = changed_roll(game, 2, 5)
    talk.choose(proposal, choice)
    assert sizes(game)[0] == size


def test_a_late_city_before_a_corrected_hand_leaves_that_hand_where_the_cards_stand(live):
    game = live(counted("Anna hand 2 grain 3 ore; Anna roll 2; roll 3; roll 5; Anna hand 4 ore"))
    row = first_roll(game, 3)
    talk = Conversation(game)
    late = Draft("typed", answers=(("text", "Anna city A1.s"),), cursor=Cursor(row))
    talk.choose(talk.enter(late).proposal, "stand")
    assert sizes(game)[0] == 4


def answered_with_the_robber_at_cleo(talk, shown):
    """The previews that came up on the way."""
    previews = []
    while shown.proposal or (shown.question and shown.question.draft.cursor):
        if shown.proposal:
            previews.append(shown.proposal)
            shown = talk.choose(shown.proposal, "save")
        else:
            shown = talk.enter(shown.question.answered("hex E3" if shown.question.key == "hex" else "done"))
    return previews


@pytest.mark.parametrize("since", ["", "; Anna hand 2 ore; Cleo hand 3 wool"], ids=["counted", "corrected"])
@pytest.mark.parametrize(("choice", "expected"), [("save", [2, 0, 2, 0]), ("stand", [2, 0, 3, 0])])
def test_the_robbery_of_a_new_seven_moves_a_card_only_if_the_table_settles_up(live, since, choice, expected):
    game = live(counted(f"Anna hand wood; Cleo hand 3 grain; Anna roll 5; roll 3{since}"))
    talk, proposal = changed_roll(game, 5, 7)
    answered_with_the_robber_at_cleo(talk, talk.choose(proposal, choice))
    assert sizes(game) == expected
    assert any(isinstance(row.move, e.Rob) for row in game.game.rows) == (choice == "save")


def test_the_table_is_asked_only_once_whether_the_cards_stand(live):
    game = live(counted("Cleo hand 8 grain; Anna roll 5; roll 7; Cleo discard 4 grain; robber A3"))
    before = sizes(game)
    talk, proposal = changed_roll(game, 5, 7)
    previews = answered_with_the_robber_at_cleo(talk, talk.choose(proposal, "stand"))
    assert not any(preview.debts or "stand" in preview.choices for preview in previews) and sizes(game) == before


@pytest.mark.parametrize(("since", "is_hinted"), [("", False), ("; trade bank 4 ore for wood", True)])
def test_another_card_is_asked_for_only_if_the_one_that_goes_back_may_be_spent(live, since, is_hinted):
    game = live(counted(f"Anna hand 3 ore ?; Anna roll 5{since}"))
    debts = changed_roll(game, 5, 2)[1].debts
    assert ("Whoever no longer holds such a card gives up another one." in debts) == is_hinted


def test_the_count_is_told_once_and_as_it_stands(live):
    game = live(counted("Ben hand wool; Ben roll 2; Ben hand 2 wood; Anna hand 2 ore; Ben trade Anna wood for ore"))
    assert [order.text for order in orders(game, 0)][-1:] == ["By the count you now hold 1 wood and 1 ore"]
    game.undo()
    assert [order.text for order in orders(game, 0)] == ["By the count you now hold 2 ore"]


def test_other_seats_send_no_discard_to_the_wrong_place(live):
    pyramids = "Dirk city C3.n; Dirk wonder pyramids C3; robber A3; Anna hand 8 wood"
    game = live(counted(f"{pyramids}; Anna roll 7; discard 4 wood"))
    seats = tuple(Seat(*seat) for seat in reversed(game.game.header.seats))
    assert game.change_players(seats, {seat: 3 - seat for seat in range(4)}).debts == []


@pytest.mark.parametrize("way", ["change", "delete"])
def test_a_skipped_road_of_the_set_up_is_asked_for_again(live, way):
    game = live(new_table("settlement A1.s; skip road; settlement E3.n", board=BASE, routes="on"))
    talk = Conversation(game)
    if way == "change":
        question = talk.enter(log.change(game.game, 1)).question
    else:
        question = talk.choose(talk.enter(Draft("delete", cursor=Cursor(1, replaces=True))).proposal, "save").question
    shown = talk.enter(question.answered(question.answers[0]))
    if shown.proposal:
        talk.choose(shown.proposal, "save")
    assert [(type(row.move), row.line.entry.forced) for row in game.game.rows] == [
        (kind, False) for kind in (e.Settle, e.Lay, e.Settle)
    ]


WHO_GETS = {
    **{key: {"player": 1} for key in ("take.bank", "take.shared")},
    **{key: {"player": -1} for key in ("discard.bank", "discard.shared")},
    "discard.owner": {"player": -1, "other": 1},
    **{key: {"player": 1, "other": -1} for key in ("rob.done", "rob.each")},
}


def sizes_as_told(game, before):
    """Of a table that settles up, and takes or discards the cards of each step that it is asked."""
    told = [hand.size for hand in before.hands]
    for one in game.settling:
        told = [size + sum(balance) for size, balance in zip(told, one.cards, strict=True)]
        for key, blanks in (note for row in one.filed.values() for note in row.call):
            for blank, sign in WHO_GETS.get(key, {}).items():
                told[blanks[blank]] += sign * (blanks["cards"].size if "cards" in blanks else blanks["n"])
    return told


def figure_moves(game):
    return Counter(row.move for row in game.rows if isinstance(row.move, e.MoveRobber | e.MovePirate))


def correct_to_the_end(game, row, number, choice, chance):
    """Returns whether the first preview had that choice."""
    talk = Conversation(game, ALL)
    proposal = talk.enter(log.change(game.game, row).answered("number", str(number))).proposal
    shown = talk.choose(proposal, choice if choice in proposal.choices else "save")
    while shown.proposal or (shown.question and shown.question.draft.cursor):
        if shown.proposal:
            shown = talk.choose(shown.proposal, "save")
        else:
            shown = talk.enter(to_the_end(game.game, shown.question.draft, chance).draft)
    return choice in proposal.choices


@pytest.mark.parametrize("seed", range(4))
def test_where_the_cards_stand_no_changed_roll_changes_the_size_of_a_hand(live, seed):
    chance = random.Random(seed)
    played = random_game(seed, 3 + seed % 3, entries=200, unseen=0.3)
    rolls = [n for n, row in enumerate(played.rows) if isinstance(row.move, e.Roll)]
    stood = []
    for row, number in zip(chance.sample(rolls[-20:], 4), (7, 7, 6, 9), strict=True):
        game = live(Table(played.text()))
        before = sizes(game)
        if correct_to_the_end(game, row, number, "stand", chance):
            stood.append(sizes(game) == before)
    assert stood and all(stood)


@pytest.mark.parametrize("seed", range(12))
def test_after_any_changed_roll_each_seven_has_all_its_steps_once(live, seed):
    chance = random.Random(seed)
    played = random_game(seed, 3 + seed % 3, entries=260, unseen=0.3)
    game = live(Table(played.text()))
    rolls = [n for n, row in enumerate(played.rows) if isinstance(row.move, e.Roll) and row.move.number != 7]
    for row in chance.sample(rolls[-24:], 4):
        correct_to_the_end(game, row, chance.choice([3, 4, 5, 6, 8, 9, 10, 11]), "save", chance)
        dropped = [note for row in game.game.rows for note in row.call if note.key == "step.dropped"]
        assert not dropped and figure_moves(game.game) == figure_moves(played), game.game.text()
        # A forced payment cannot take more cards than the hand holds, and so may leave it more than was told.
        fits = ge if any(row.line.entry and row.line.entry.forced for row in game.game.rows) else eq
        assert all(map(fits, sizes(game), sizes_as_told(game, played.state))), game.game.text()
        game = live(Table(played.text()))
