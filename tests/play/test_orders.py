"""A phone tells its player all that they must do, until it is done."""

import re
from collections import Counter

import pytest

from catan_wonders.board.tiles import RESOURCES
from catan_wonders.kit.words import speaking
from catan_wonders.model import entries as e
from catan_wonders.model.cards import minus
from catan_wonders.play import Conversation, Cursor, Draft, LiveGame, Reader, view
from catan_wonders.play.flows.unseen import unnamed
from catan_wonders.play.orders import orders, orders_of_row
from catan_wonders.timeline.game import Game
from catan_wonders.web.pages.concern import concern
from tests.games import BASE, WONDER_PRICE, matched, matched_on
from tests.random_games import random_game

CITIES = "Anna city C3.n\nBen settlement A1.s\nCleo settlement E2.n\nDirk settlement D4.n"
PYRAMIDS = f"{CITIES}\nAnna wonder pyramids C3\nrobber E3"


def top_line(game, seat):
    said = concern(game, seat)
    return [said.title, *said.more]


def enter(game, *lines):
    for line in lines:
        assert Conversation(game).enter(Draft("typed").answered("text", line)).has_saved, line


def calls(game):
    shown = view(game.game)
    return " ".join([shown.roll.for_all, *(news.text for news in shown.news), *(p.does for p in shown.roll.payouts)])


def named(lines):
    """The cards in these orders, each with the sign of its way: by resource, and "?" for those without one."""
    found = Counter()
    for line in lines:
        first, _, second = line.partition(" for ")
        sign = 1 if line.startswith(("Take", "Draw", "You drew")) else -1
        for part, way in ((first, sign), (second, 1)):
            for count, word in re.findall(r"(\d+) (\w+)", part):
                found[word if word in RESOURCES else "?"] += way * int(count)
    return found


@pytest.mark.parametrize("seed", range(6))
def test_every_change_of_a_hand_is_named_on_its_players_page(seed):
    played = random_game(seed, players=3 + seed % 4, entries=500, rare_moves=True, unseen=0.5)
    live, changes = LiveGame(Game(played.header)), 0
    for row in played.rows:
        before, move = live.game.state, row.line.entry.move
        live.game.add(row.line)
        for seat, (old, new) in enumerate(zip(before.hands, row.state.hands, strict=True)):
            if row.state.finished or (old.size == new.size and (old == new or not isinstance(move, e.Trade))):
                continue
            changes += 1
            page, own = (
                top_line(live, seat),
                [order.text for order in orders_of_row(live.game, len(live.game.rows) - 1, seat)],
            )
            where = f"{live.game.written(row.line)}: {page}"
            if isinstance(move, e.SetHand):
                assert page[-1].startswith("By the count you now hold"), where
                continue
            assert own and set(own) <= set(page), where
            told = named(re.sub(r"\d+ cards? of choice|a card of choice", "", line) for line in own)
            assert told.total() == new.size - old.size, where
            if old.least == old.most and not told["?"]:
                assert [told[name] for name in RESOURCES] == list(minus(new.least, old.least)), where
    assert changes > 150


def test_half_for_the_pyramids_stays_until_the_next_roll(live):
    game = live(matched(f"{PYRAMIDS}\nAnna roll 2", board=BASE))
    enter(game, "roll 7", "over Ben", "robber A3")
    assert "Give Anna half your cards" in top_line(game, 1)
    assert top_line(game, 0) == ["You get the discards of Ben"]
    with speaking("de"):
        assert "Gib Anna die Hälfte deiner Karten" in top_line(game, 1)
    enter(game, "roll 2")
    assert "Give Anna half your cards" not in top_line(game, 1)


def test_the_last_cards_of_one_kind_are_all_announced(live):
    game = live(matched(f"{PYRAMIDS}\nAnna hand 11 wood ore", board=BASE, hands="on"))
    enter(game, "Anna roll 7", "discard 5 wood ore")
    talk = Conversation(game)
    talk.enter(talk.home().question.answered("ore"))
    assert [top_line(game, seat).count("Take 1 wood from the discards") for seat in (1, 2, 3)] == [1, 2, 2]
    latest = " ".join(news.text for news in view(game.game).news if news.is_latest)
    assert latest.count("1 wood") == 5 and "1 ore" in latest
    assert "pick" not in calls(game).replace("picks 1", "")


@pytest.mark.parametrize("hands", ["on", "off"])
def test_the_oracle_speaks_to_those_who_draw_and_give(live, hands):
    game = live(matched(f"{CITIES}\nAnna hand {WONDER_PRICE}\nBen hand 2 ore\nAnna roll 12", board=BASE, hands=hands))
    enter(game, "wonder oracle C3.n")
    assert top_line(game, 0)[0].startswith("Draw for the Oracle: 1 from Ben")
    assert top_line(game, 1)[0] == "Let Anna draw 1 card"


def test_finished_orders_leave_the_call(live):
    game = live(matched(f"{CITIES}\nBen hand 8 ore", board=BASE, hands="on"))
    enter(game, "Anna roll 7")
    assert "discards half" in calls(game)
    enter(game, "Ben discard 4 ore", "robber A1", "rob Ben")
    assert "discards half" not in calls(game) and "draws a card" not in calls(game)
    assert top_line(game, 1) == ["Let Anna draw 1 card", "Give the bank 4 ore"]


def test_after_a_late_city_the_top_line_and_the_call_agree(live):
    game = live(matched("Anna settlement A1.s\nAnna roll 2\nBen roll 5", board=BASE))
    assert top_line(game, 0) == ["Take 1 ore"]
    talk = Conversation(game, Reader(seat=0))
    question = talk.preview(Draft("city", 0)).question
    talk.enter(question.answered(question.answers[0]))
    assert top_line(game, 0) == ["Take 1 ore more"]
    assert "1 ore" in game.announcement() and "2 ore" not in game.announcement()


def test_an_undone_entry_says_what_the_hand_holds_now(live):
    game = live(matched("Anna settlement A1.s\nAnna hand wood\nAnna roll 2\nBen roll 5", board=BASE, hands="on"))
    game.undo()
    assert top_line(game, 0) == ["By the count you now hold 1 wood"]


def test_a_card_won_from_the_fleet_does_not_hide_the_discard(live):
    entries = "Ben city E6.nw; Ben knights 4; Ben hand 9 wood; pirate D4; Anna roll 1 6"
    assert top_line(live(matched_on("pirate-islands", entries, hands="on")), 1) == [
        "Discard 4 cards",
        "Take 1 card of choice",
    ]


def test_a_loss_to_the_fleet_is_told_to_its_player_and_kept_apart_from_the_harvest(live):
    game = live(matched_on("pirate-islands", "Ben city E6.nw; pirate D4; Anna roll 1 1"))
    assert "You lose 2 cards to the fleet" in top_line(game, 1)


@pytest.mark.parametrize(
    ("board", "entries", "annas", "bens"),
    [
        ("forgotten-tribe", "Anna roll 2; gift A1.ne", "Take the gift: 1 point", None),
        ("pirate-islands", "Anna roll 2; knight", "Make one of your ships a warship", None),
        ("pirate-islands", "Anna knights 2; Anna roll 2; attack 1", "Take a token from your fortress", None),
        ("pirate-islands", "Anna knights 2; Anna roll 2; attack 2", "Take back your ship at the fortress", None),
        (
            "cloth-for-catan",
            "Ben cloth 1; Anna roll 2; village C4.n; knight; pirate D4; rob Ben cloth",
            "Take 1 cloth from Ben",
            "Give Anna 1 cloth",
        ),
    ],
)
def test_a_features_order_speaks_to_its_player(live, board, entries, annas, bens):
    game = live(matched_on(board, entries))
    assert [[order.text for order in orders(game, seat)][:1] for seat in (0, 1)] == [[annas], [bens] if bens else []]


def test_a_counted_card_of_choice_after_a_correction_is_ordered_once(live):
    board = "row gold5 ore6 desert\nrow wood8 wool9"
    game = live(matched("Anna settlement A1.n\nAnna roll 2", board=board, hands="on"))
    row, talk = len(game.game.rows) - 1, Conversation(game, Reader(seat=0))
    preview = talk.enter(Draft("roll", 0, (("number", "5"),), cursor=Cursor(row, replaces=True)))
    talk.choose(preview.proposal, "save")
    assert top_line(game, 0) == ["Take 1 card of choice"]


def test_a_loss_to_the_fleet_comes_before_the_harvest_and_ends_the_naming_of_older_cards(live):
    entries = (
        "Ben city E6.nw; Ben hand 4 wood; Anna hand 2 ore; Ben roll 1 6; rob Anna; match; pirate D4; Anna roll 1 1"
    )
    game = live(matched_on("pirate-islands", entries, hands="on"))
    assert [draft.action for draft, _ in unnamed(game.game, 1)] == ["hand"]
    chip = game.game.state.board.chips_at(next(c for c, b in game.game.state.buildings.items() if b.piece == "city"))[0]
    game.undo()
    enter(game, f"Anna roll 1 {chip - 1}")
    assert [line.split()[0] for line in top_line(game, 1)[:2]] == ["You", "Take"]


def test_a_late_robbery_is_told_to_its_victim(live):
    game = live(matched_on("pirate-islands", "Ben hand 2 ore; Anna roll 1 6; Ben roll 1 1", hands="on"))
    talk = Conversation(game, Reader(seat=0))
    talk.enter(talk.home(on_request=True).question.answered("1"))
    assert "Let Anna draw 1 card" in top_line(game, 1)


def test_a_refused_late_entry_says_which_turn_it_means(live):
    game = live(matched("Anna roll 2; Ben roll 2", board=BASE, hands="on"))
    reasons = Conversation(game, Reader(seat=0)).enter(Draft("buy", 0)).refused.reasons
    assert reasons.endswith("That is how things stood in Anna's turn with the 2 (1 roll ago).")


@pytest.mark.parametrize(
    ("board", "entries", "said"),
    [
        ("cloth-for-catan", "Ben village C4.n; Anna roll 11", "Ben had 1 cloth too many."),
        ("pirate-islands", "Ben hand 3 wood; pirate D4; Anna roll 6 6", "Give back 1 card"),
    ],
)
def test_after_a_correction_a_phone_names_the_cloth_and_what_the_fleet_takes(live, board, entries, said):
    game = live(matched_on(board, entries, hands="on"))
    talk, cursor = Conversation(game), Cursor(len(game.game.rows) - 1, replaces=True)
    talk.choose(talk.enter(Draft("typed", answers=(("text", "Anna roll 1 1"),), cursor=cursor)).proposal, "save")
    assert top_line(game, 1)[0] == said
