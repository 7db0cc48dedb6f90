"""The screen with hands and routes on, and for five players."""

import pytest

from catan_wonders.tui.map.lettering import MARK
from tests.games import ISLES, WONDER_PRICE, matched, new_table
from tests.tui.tables import counted

CLEAR = ISLES.replace("fog", "sea")  # a line may also end at fog


async def test_a_seven_prompts_each_step_at_one_key_a_card(show):
    screen = await show(
        counted("Ben settlement B4.s; Ben hand 8 wood; Cleo hand 5 ore 4 wool; Anna roll 2; roll 2; roll 2; roll 2")
    )
    assert " 8!" in screen.text and "8 wood" not in screen.text
    assert await screen.press("7<tab>ooss") == 6 and await screen.press("w<enter>") == 2
    assert await screen.pick("B4") == 1
    assert screen.saved[-4:] == ["Cleo discard 2 wool 2 ore", "Ben discard wood 3 ?", "Anna robber B4", "Anna rob Ben"]


async def test_the_pyramids_share_out_goes_pick_by_pick(show):
    screen = await show(
        counted("Anna city B2.s; Anna wonder pyramids B2; robber A1; Ben city A3.n; Anna hand 6 wood 2 ore")
    )
    await screen.press("7awwoo")
    assert "Cleo: pick a card from 2 wood and 2 ore" in screen.words
    await screen.press("ow?w")
    assert screen.saved[-4:] == ["Cleo take ore", "Dirk take wood", "Ben take ?", "Cleo take wood"]


async def test_trades_take_three_keys_and_one_a_card_and_buying_one(show):
    screen = await show(counted("Anna hand 5 wood wool; Ben hand grain; Anna roll 2"))
    assert await screen.press("twwww o<enter>") == 3 + 5
    assert await screen.press("tweg<enter>") == 3 + 2
    await screen.press("b")
    assert screen.saved[-3:] == ["Anna trade bank 4 wood for ore", "Anna trade Ben wood for grain", "Anna buy"]
    assert "deck 24" in screen.text and "Wd 18" in screen.text


async def test_a_missed_trade_offers_a_corrected_hand_forcing_or_no_more_counting(show):
    table = counted("Anna hand 3 wood; Anna roll 2")
    for keys, entries in (
        ("h+<enter>", ["Anna hand 4 ?", "Anna buy"]),
        ("f", ["Anna roll 2", "! Anna buy"]),
        ("O", ["Anna set hands off", "Anna buy"]),
    ):
        screen = await show(table)
        await screen.press(f"b{keys}")
        assert screen.saved[-2:] == entries


async def test_the_make_up_of_hands_shows_only_on_request(show):
    screen = await show(counted("Anna hand 3 wood 2 ?"))
    assert "3–5" not in screen.text
    await screen.press("H")
    assert "wood 3–5" in screen.words


async def test_a_monopoly_asks_only_for_what_is_uncertain(show):
    screen = await show(counted("Anna buy; Ben hand 2 ore; Cleo hand 3 ?; Anna roll 2"))
    await screen.press("damo")
    assert "Cleo: how much ore is handed over" in screen.words
    await screen.press("2")
    assert screen.saved[-1] == "Anna monopoly ore Cleo 2" and screen.state.hands[0].size == 4


async def test_enter_draws_all_that_the_oracle_allows_and_only_escape_declines_it(show):
    table = counted(f"Anna city B4.s; Anna hand {WONDER_PRICE}; Ben hand 3 wood; Cleo hand ore; Anna roll 2")
    screen = await show(table)
    await screen.press("wo<enter>")
    assert screen.saved[-2:] == ["Anna rob Ben", "Anna rob Cleo"]
    screen = await show(table)
    await screen.press("wo9")
    assert "No roll was entered" in screen.words and screen.saved[-1] == "Anna wonder oracle C4.nw"
    await screen.press("<escape>9")
    assert screen.saved[-1] == "Ben roll 9"


async def test_the_set_up_asks_for_each_road_and_space_makes_it_a_ship(show):
    screen = await show(new_table(routes="on"))
    await screen.pick("B4.ne")
    assert "Anna: where is the road?" in screen.words
    await screen.press(" ")
    await screen.pick("B4.e")
    assert screen.saved == ["Anna settlement B5.nw", "Anna ship B5.w"]
    assert "Ben: first settlement" in screen.words


async def test_a_ship_is_built_with_two_keys_moved_and_finds_the_fog(show):
    screen = await show(matched("Anna settlement C3.se; Anna ship C3.e; Anna roll 2", routes="on"))
    await screen.press("n")
    await screen.pick("C3.e")
    await screen.pick("C4.sw")
    assert screen.saved[-1] == "Anna sail C4.w D4.ne"
    assert "what lies under the fog?" in screen.words
    await screen.press("o11")
    assert screen.saved[-1] == "Anna reveal D5 ore11"
    assert await screen.press("h") + await screen.pick("C4.w") == 2


async def test_the_lighthouse_shows_its_way_before_it_is_laid_and_marks_its_ships(show):
    screen = await show(matched("Anna city B4.ne; Anna ship B5.nw; Anna roll 2", board=CLEAR, routes="on"), (120, 40))
    await screen.press("wi")
    assert screen.saved[-1] == "Anna wonder lighthouse B5.nw"
    assert sum("+" in span.text for row in screen.main.map.rows for span in row if span.style == MARK) == 2
    await screen.press("<enter>")
    assert screen.saved[-1].startswith("Anna line ") and "*" in screen.text
    await screen.press("xb")
    assert "×" in screen.text and screen.saved[-1] == "Ben destroy lighthouse"


async def test_the_longest_route_is_lit(show):
    roads = "; ".join(f"Anna road {edge}" for edge in ("A1.nw", "A1.ne", "A2.nw", "A2.ne"))
    screen = await show(matched(roads, routes="on"))
    assert "•" not in screen.text
    await screen.enter("Anna road A3.nw")
    assert screen.text.count("•") == 6


async def test_with_five_anyone_builds_after_the_roll_and_a_card_can_wait_for_the_dice(show):
    screen = await show(matched("Ben settlement B4.s; Anna roll 2", players=5))
    await screen.press("c<tab>a")
    assert screen.saved[-1] == "Ben city C4.nw"
    await screen.press("k.")
    assert screen.saved[-2:] == ["Anna end", "Ben knight"]


TWO_OVER = "Anna hand 8 wood; Ben hand 10 ore; Dirk roll 2"


async def test_forcing_one_discard_leaves_the_others_and_the_robber_owed(show):
    screen = await show(counted(TWO_OVER))
    await screen.press("7ggggf")
    assert screen.saved[-2:] == ["Anna hand 8 ?", "Anna discard 4 grain"]
    assert [(step.name, step.player) for step in screen.state.owed] == [("discard", 1), ("robber", 0)]


@pytest.mark.parametrize("keys", ["#a", "ggggh"])
async def test_a_hand_corrected_on_a_seven_goes_before_it_and_so_may_owe_nothing(show, keys):
    screen = await show(counted(TWO_OVER))
    await screen.press("7")
    assert "Esc skip for all" in screen.words
    await screen.press(f"{keys}--<enter>")
    assert screen.saved[-2:] == ["Anna hand 6 ?", "Anna roll 7"] and "Ben: discard 5 cards" in screen.words


async def test_a_card_key_too_many_does_not_end_the_counting(show):
    screen = await show(counted("Anna roll 2"))
    await screen.press("bwbsgo")
    assert screen.state.settings.hands and screen.saved[-1] == "Anna roll 2"


async def test_the_colossus_is_named_among_the_rates_in_a_refusal_and_in_the_call(show):
    screen = await show(counted("Anna city B4.se; Anna wonder colossus B4.se; Anna hand wool wood brick; Anna roll 2"))
    for keys in ("t", "wb o<enter>"):
        await screen.press(keys)
        assert "With the Colossus, Anna trades 1 wool and a different card" in screen.words
    await screen.press("<escape>tsb o<enter>")
    assert "That rate comes from the Colossus" in screen.words


async def test_road_building_asks_for_both_roads(show):
    screen = await show(counted("Anna settlement B2.n; Anna buy; Anna roll 2", routes="on"))
    await screen.press("dar")
    await screen.pick("B2.ne")
    await screen.pick("B2.nw")
    assert [line.split()[1] for line in screen.saved[-3:]] == ["roads", "road", "road"]
    assert screen.is_idle


async def test_a_digit_does_not_let_the_lighthouses_line_lapse_and_a_stuck_ship_says_why(show):
    screen = await show(matched("Anna city B4.se; Anna ship B4.e; Anna roll 2", board=CLEAR, routes="on"))
    await screen.press("wi4")
    assert screen.saved[-1].startswith("Anna wonder lighthouse") and "lay these ships?" in screen.words
    await screen.press("<enter>n")
    assert screen.saved[-1].startswith("Anna line") and "built this turn" in screen.words


async def test_the_turn_that_the_manual_works_through(show):
    hands = "Anna hand 3 wool; Ben hand 2 wood 2 grain 2 ore; Cleo hand 8 wool; Dirk hand ore"
    screen = await show(counted(f"Anna settlement B4.s; Ben settlement A1.n; {hands}; Anna roll 2"))
    await screen.press("7ss<enter>")
    await screen.pick("B4")
    await screen.press("twdo<enter>ca")
    assert screen.saved[-6:] == [
        "Ben roll 7",
        "Cleo discard 2 wool 2 ?",
        "Ben robber B4",
        "Ben rob Anna",
        "Ben trade Dirk wood for ore",
        "Ben city A1.n",
    ]
