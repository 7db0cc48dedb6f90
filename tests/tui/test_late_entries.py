"""Slips that real evenings had, each put right within its keys: in German, on a Seafarers map."""

import pytest

from catan_wonders.kit.words import use_language
from tests.games import matched
from tests.tui.tables import SEAFARERS, at_sea

BUDGET = 8


@pytest.fixture(autouse=True)
def german(home):
    use_language("de")


def entries(screen):
    """Since the set-up."""
    return screen.saved[8:]


@pytest.mark.parametrize("first_try", ["robber D2", "skip robber", "pirate C4"])
async def test_the_robber_put_right_two_rolls_later_is_filed_at_the_seven(show, first_try):
    screen = await show(at_sea(f"roll 7; {first_try}; roll 9; roll 9"))
    assert await screen.press("m") + await screen.pick("C2") <= 4
    assert entries(screen) == ["Anna roll 7", "Anna robber C2", "Ben roll 9", "Cleo roll 9"]
    assert "bei der 7 von Anna (vor 2 Würfen)" in screen.words and "Anna hat 2 Lehm zu viel bekommen" in screen.words


async def test_the_robber_is_filed_at_a_knight_too_and_can_go_to_an_earlier_seven_or_stay_a_correction(show):
    game = "roll 7; robber D2; roll 3; knight; robber E2; roll 9"
    for keys, wanted in (("m", "Ben robber C2"), ("m<", "Anna robber C2"), ("m>", "! Cleo robber C2")):
        screen = await show(at_sea(game))
        await screen.press(keys)
        await screen.pick("C2")
        assert wanted in entries(screen) and screen.is_idle


async def test_with_hands_on_the_corrected_robber_draws_from_his_real_victim(show):
    hands = "Ben hand 2 ore; Cleo hand 2 wool"
    screen = await show(at_sea(f"{hands}; roll 7; robber E5; rob Ben; roll 5", hands="on"))
    await screen.press("m")
    await screen.pick("D2")
    await screen.press("<enter>")
    assert "Anna rob Cleo" in entries(screen) and [hand.size for hand in screen.state.hands[1:3]] == [2, 1]
    assert not any(line.startswith("!") for line in screen.saved)


async def test_a_knight_noticed_after_the_next_roll_goes_into_its_turn_with_its_robber_and_is_one_undo(show):
    screen = await show(at_sea("roll 3; roll 9"))
    before = screen.game.text()
    assert await screen.press("ka") + await screen.pick("C2") <= 5
    assert entries(screen) == ["Anna roll 3", "Anna knight", "Anna robber C2", "Ben roll 9"]
    assert "Anna hat 1 Lehm zu viel bekommen" in screen.words
    await screen.press("u")
    assert screen.game.text() == before


@pytest.mark.parametrize(
    ("keys", "wanted"),
    [
        ("k<b", ["Anna roll 3", "Ben knight", "Ben robber C2", "Ben roll 9"]),
        ("kb", ["Anna roll 3", "Ben roll 9", "Ben knight", "Ben robber C2"]),
    ],
)
async def test_a_knight_can_be_dated_back_to_before_its_players_roll(show, keys, wanted):
    screen = await show(at_sea("roll 3; roll 9"))
    await screen.press(keys)
    await screen.pick("C2")
    assert entries(screen) == wanted


WONDER = "roll 3; city C2.se; wonder wall C2; roll 3; city E5.n; roll 3; roll 9"


async def test_a_theft_and_a_destruction_are_dated_back(show):
    screen = await show(at_sea(WONDER))
    assert await screen.press("gb") + await screen.pick("E5") <= 4
    assert entries(screen)[-3:] == ["Ben steal wall E5", "Cleo roll 3", "Dirk roll 9"]
    screen = await show(at_sea(WONDER))
    assert await screen.press("xc") == 2
    assert entries(screen)[-2:] == ["Cleo destroy wall", "Dirk roll 9"]


FORGOTTEN = "roll 3; Ben knight; robber D2"


async def test_tab_in_the_robbers_prompt_gives_the_seven_to_the_next_player_and_asks_for_the_missing_roll(show):
    screen = await show(at_sea(FORGOTTEN))
    await screen.press("7")
    assert await screen.press("<tab>") and "Ben: Dieser Wurf fehlt noch" in screen.words
    await screen.press("9")
    assert "Cleo: Wohin zieht der Räuber?" in screen.words
    await screen.pick("E2")
    assert entries(screen)[3:] == ["Ben roll 9", "Cleo roll 7", "Cleo robber E2"]


async def test_tab_after_any_roll_asks_for_the_rolls_that_were_passed_over(show):
    screen = await show(at_sea(f"{FORGOTTEN}; roll 4"))
    assert await screen.press("<tab>d611") <= BUDGET
    assert entries(screen)[3:] == ["Ben roll 6", "Cleo roll 11", "Dirk roll 4"]


async def test_a_missing_seven_asks_for_its_robber_and_is_one_undo(show):
    screen = await show(at_sea(f"{FORGOTTEN}; roll 4"))
    before = screen.game.text()
    await screen.press("<tab>c7")
    await screen.pick("E2")
    assert entries(screen)[3:] == ["Ben roll 7", "Ben robber E2", "Cleo roll 4"]
    await screen.press("u")
    assert screen.game.text() == before


@pytest.mark.parametrize(
    ("keys", "wanted"),
    [
        ("ca9", ["Ben roll 9", "Ben city"]),
        ("kc9", ["Ben roll 9", "Cleo knight"]),
        (":Cleo roll 5<enter>9", ["Ben roll 9", "Cleo roll"]),
        ("ca<enter>f", ["Ben robber D2", "! Ben"]),
    ],
)
async def test_no_entry_passes_over_a_roll_unasked(show, keys, wanted):
    screen = await show(at_sea(FORGOTTEN))
    await screen.press(keys)
    assert [screen.saved[-2], " ".join(screen.saved[-1].split()[:2])] == wanted


async def test_a_build_waits_for_the_robber_of_a_missing_seven(show):
    screen = await show(at_sea(FORGOTTEN))
    await screen.press("ca7")
    await screen.pick("E2")
    assert [line.split()[1] for line in screen.saved[-3:]] == ["roll", "robber", "city"]


async def test_tab_in_the_prompt_of_a_knights_robber_gives_the_knight_to_another_player(show):
    screen = await show(at_sea("roll 3; roll 4"))
    await screen.press("kb<tab>c")
    await screen.pick("E2")
    assert entries(screen)[2:] == ["Cleo knight", "Cleo robber E2"]
    screen = await show(at_sea("roll 3; roll 4"))
    await screen.press("kb<tab>a")
    await screen.pick("E2")
    assert entries(screen) == ["Anna roll 3", "Anna knight", "Anna robber E2", "Ben roll 4"] and screen.is_idle


@pytest.mark.parametrize("keys", ["s", "c", "w", "r", "n", "t", "k", "d", "v", "l", "#a", "+a", "o", "7", "b"])
async def test_tab_does_something_in_every_prompt(show, keys):
    screen = await show(matched("Anna settlement C3.n; Anna roll 3; roll 4", board=SEAFARERS, hands="on", routes="on"))
    await screen.press(keys)
    before = screen.text
    await screen.press("<tab>")
    assert screen.text != before


def two_rounds():
    return "roll 3; settlement G1.n; " + "; ".join(f"roll {n}" for n in (4, 5, 6, 8, 9, 10, 11))


async def test_a_settlement_on_the_wrong_corner_is_moved_from_the_log_or_the_map(show):
    screen = await show(at_sea(two_rounds()))
    assert await screen.press("ek<enter>") + await screen.pick("F5.n") + await screen.press("<enter>") <= BUDGET
    assert entries(screen)[1] == "Anna settlement F5.n" and screen.is_idle
    assert (
        await screen.press(",") + await screen.pick("F5.n") + await screen.pick("G1.n") + await screen.press("<enter>")
        <= BUDGET
    )
    assert entries(screen)[1] == "Anna settlement G1.n" and screen.is_idle


async def test_what_was_built_on_a_misplaced_settlement_moves_with_it(show):
    screen = await show(at_sea("roll 3; settlement G1.n; city G1.n; wonder oracle G1.n; roll 4"))
    await screen.press("ed<enter>")
    await screen.pick("F5.n")
    await screen.press("<enter>")
    assert entries(screen)[1:4] == ["Anna settlement F5.n", "Anna city F5.n", "Anna wonder oracle F5.n"]


@pytest.mark.parametrize(
    ("keys", "wanted"),
    [
        ("eki12<enter>", ["Anna roll 3", "Anna settlement G1.n", "Ben roll 12", "Cleo roll 4"]),
        ("eh12<enter>", ["Anna roll 3", "Anna settlement G1.n", "Ben roll 12", "Cleo roll 5"]),
        ("ehx<enter>", ["Anna roll 3", "Anna settlement G1.n", "Ben roll 5", "Cleo roll 6"]),
        ("ekx<enter>", ["Anna roll 3", "Ben roll 4", "Cleo roll 5", "Dirk roll 6"]),
    ],
)
async def test_a_missed_a_wrong_and_a_double_roll_of_two_rounds_ago(show, keys, wanted):
    screen = await show(at_sea(two_rounds()))
    assert await screen.press(keys) <= BUDGET and screen.is_idle
    assert entries(screen)[:4] == wanted


async def test_a_slip_forty_entries_ago_still_takes_eight_keys(show):
    busy = "; ".join(f"roll {n}; road; road; buy; road" for n in (4, 5, 6, 8, 9, 10, 11, 12))
    screen = await show(at_sea(f"roll 3; {busy}"))
    assert await screen.press("e<pageup><pageup>ri10<enter>") <= BUDGET and screen.is_idle
    assert entries(screen)[:3] == ["Anna roll 3", "Ben roll 10", "Cleo roll 4"]


async def test_a_build_forgotten_two_rounds_ago(show):
    screen = await show(at_sea(two_rounds()))
    assert await screen.press("c<shift+tab><") + await screen.pick("C2.se") <= BUDGET
    assert entries(screen)[2].startswith("Anna city") and "Anna bekommt noch 1 Lehm" in screen.words


@pytest.mark.parametrize("change", ["ec8", "ecx"])
@pytest.mark.parametrize("step", ["robber D2", "pirate C4", "skip robber"])
async def test_a_seven_that_never_was_offers_to_take_its_robber_out(show, change, step):
    screen = await show(at_sea(f"roll 7; {step}; roll 4"))
    await screen.press(change)
    assert "Diese Einträge sind jetzt überflüssig" in screen.words
    await screen.press("<enter>")
    assert not any(word in line for line in entries(screen) for word in ("robber", "pirate", "!"))


async def test_the_robber_may_stay_where_he_went_and_a_removed_knight_is_no_different(show):
    screen = await show(at_sea("roll 7; robber D2; roll 4"))
    await screen.press("ec8k<enter>")
    assert entries(screen) == ["Anna roll 8", "! Anna robber D2", "Ben roll 4"]
    screen = await show(at_sea("roll 3; knight; robber D2; roll 4"))
    await screen.press("ecx<enter>")
    assert entries(screen) == ["Anna roll 3", "Ben roll 4"]


SHORT = "Anna hand 2 Getreide 2 Erz Holz; Ben hand Erz; roll 2"


async def test_a_missed_trade_is_entered_from_the_refusal_and_the_build_is_tried_again(show):
    screen = await show(at_sea(SHORT, hands="on"))
    await screen.press("ca")
    assert "t Handel nachtragen" in screen.words and "Erz" not in screen.prompt.refused.reasons
    assert await screen.press("thbe<enter>") <= BUDGET
    assert [line.split()[1] for line in screen.saved[-2:]] == ["trade", "city"] and screen.is_idle


async def test_the_trade_for_a_late_build_goes_into_the_same_turn(show):
    screen = await show(at_sea(f"{SHORT}; roll 5", hands="on"))
    await screen.press("c<tab>athbe<enter>")
    assert [line.split()[1] for line in screen.saved[-3:]] == ["trade", "city", "roll"] and screen.is_idle


async def test_with_routes_off_the_lighthouse_reminds_of_the_route_and_takes_no_key(show):
    screen = await show(matched("Anna city A1.nw; Anna roll 3", board=SEAFARERS))
    await screen.press("wl")
    assert screen.is_idle and "Handelsroute" in screen.words
    await screen.press("b")
    assert screen.state.longest is None


async def test_a_lighthouse_whose_ships_have_arrived_gets_its_line_unasked_and_one_undo_takes_both(show):
    use_language("en")
    board = "row wood3 sea ore5\nharbour A1.e any"
    ships = "; ".join(f"Anna ship {edge}" for edge in ("A2.nw", "A2.ne"))
    screen = await show(matched(f"Anna city A1.ne; {ships}; Anna roll 3", board=board, routes="on"))
    await screen.press("wi")
    assert screen.saved[-2:] == ["Anna wonder lighthouse A2.nw", "Anna line"] and screen.is_idle
    await screen.press("u")
    assert screen.saved[-1] == "Anna roll 3"
    await screen.press("U")
    assert screen.saved[-1] == "Anna line"


@pytest.mark.parametrize("language", ["de", "en"])
async def test_a_player_has_one_key_in_every_prompt(show, language):
    use_language(language)
    table = "Ben settlement C2.n; Cleo settlement C2.s; Ben hand ore; Cleo hand ore; Dirk hand wool; Dirk roll 2"
    screen = await show(matched(table, board=SEAFARERS, hands="on"))
    found = set()
    for keys in ("k", "v", "l", "#", "+", "<tab>", "tg", "7"):
        await screen.press(keys)
        if keys == "7":
            await screen.pick("C2")
        found |= {(answer.player, key) for key, answer in screen.prompt.keys.items() if answer.player == 2}
        found |= {(answer.player, key) for key, answer in screen.prompt.keys.items() if answer.player == 1}
        await screen.press("<escape>")
    assert len(found) == 2 and {player for player, _ in found} == {1, 2}


async def test_a_sole_victim_needs_no_key_and_a_question_mark_is_an_unseen_card(show):
    table = "Cleo settlement C2.n; Dirk settlement C2.s; Dirk settlement E5.n; Cleo hand ore; Dirk hand 2 ore"
    screen = await show(matched(f"{table}; Dirk roll 2", board=SEAFARERS, hands="on"))
    await screen.press("7")
    await screen.pick("E5")
    assert screen.saved[-1] == "Anna rob Dirk" and screen.is_idle
    await screen.press("u<escape>m")
    await screen.pick("E5")
    assert screen.saved[-1] == "Anna rob Dirk" and screen.is_idle
    await screen.press("uu")
    await screen.pick("C2")
    await screen.press("?c")
    assert screen.saved[-1] == "Anna rob Cleo ?"


async def test_a_monopoly_offers_exactly_what_the_referee_accepts(show):
    screen = await show(matched("Anna buy; Cleo hand 2 ore wood ?; Anna roll 2", board=SEAFARERS, hands="on"))
    await screen.press("dame")
    assert [answer.id for answer in screen.prompt.question.answers] == ["2", "3"]


async def test_a_city_moves_with_its_settlement_or_onto_another_one_and_a_wonder_by_itself(show):
    game = "roll 3; settlement G1.n; city G1.n; wonder oracle G1.n; roll 4"
    for keys, place, wanted in (
        ("c", "F5.n", ["Anna settlement F5.n", "Anna city F5.n", "Anna wonder oracle F5.n"]),
        ("c", "D2.n", ["Anna settlement G1.n", "Anna city D2.n", "Anna wonder oracle D2.n"]),
    ):
        use_language("en")
        screen = await show(at_sea(game))
        used = await screen.press(",") + await screen.pick("G1.n") + await screen.press(keys) + await screen.pick(place)
        assert used + await screen.press("<enter>") <= BUDGET and entries(screen)[1:4] == wanted
    screen = await show(at_sea("roll 3; city D2.n; city G2.sw; wonder oracle D2.n; roll 4"))
    await screen.press(",")
    await screen.pick("D2.n")
    await screen.press("oa<enter>")
    assert entries(screen)[3] == "Anna wonder oracle G2.sw"


async def test_a_missed_seven_and_the_roll_after_it_are_compared_with_what_the_table_saw(show):
    screen = await show(at_sea("roll 4"))
    await screen.press("<tab>c79")
    await screen.pick("C2")
    assert entries(screen) == ["Anna roll 7", "Anna robber C2", "Ben roll 9", "Cleo roll 4"]
    assert "zu viel" not in screen.words and "Anna bekommt noch 1 Holz" in screen.words


async def test_with_hands_on_a_missed_roll_asks_whether_it_was_paid(show):
    screen = await show(at_sea("roll 5", hands="on"))
    before = screen.state.hands[0].size
    await screen.press("<tab>b10")
    assert "Enter sie sind ausgezahlt" in screen.words
    await screen.press("<enter>")
    assert screen.state.hands[0].size == before + 1


async def test_a_knight_that_was_another_players_takes_its_robber_along(show):
    screen = await show(at_sea("roll 3; roll 4; knight; robber E2; roll 5"))
    await screen.press("ec<tab>a<enter>")
    assert entries(screen) == ["Anna roll 3", "Anna knight", "Anna robber E2", "Ben roll 4", "Cleo roll 5"]


async def test_an_amount_that_the_count_rules_out_leaves_the_question_open(show):
    screen = await show(matched("Anna buy; Cleo hand 2 ore wood ?; Anna roll 2", board=SEAFARERS, hands="on"))
    await screen.press("dame4")
    assert "nicht 4" in screen.words and screen.saved[-1] == "Anna roll 2"
    await screen.press("3")
    assert screen.saved[-1] == "Anna monopoly ore Cleo 3"


@pytest.mark.parametrize(("key", "cards"), [("<enter>", 4), ("l", 0)])
async def test_late_pyramids_say_that_the_discards_since_went_to_the_wrong_place(show, key, cards):
    pieces = "Anna city C1.se; robber G1; Anna hand 2 wool grain 2 brick 2 ore; Cleo hand 8 wood"
    game = f"{pieces}; Anna roll 2; roll 7; discard 3 wood ?; robber A1"
    screen = await show(matched(game, board=SEAFARERS, hands="on"))
    await screen.press("w<tab>p")
    assert "falsch verteilt" in screen.words and "richtigen Karten" not in screen.words
    await screen.press(key)
    assert screen.state.hands[0].size == cards and "pyramids" in screen.state.wonders
