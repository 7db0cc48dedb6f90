"""When the table and the screen disagree."""

import pytest

from catan_wonders.store import saved_games
from tests.games import WONDER_PRICE, matched
from tests.tui.tables import counted, under_way


async def mended(screen, keys):
    """Each slip takes at most 8 keys, is saved, and can be undone and redone."""
    before = screen.game.text()
    assert await screen.press(keys) <= 8
    after = screen.game.text()
    assert screen.is_idle and after != before
    assert saved_games.read(screen.path).text() == after
    await screen.press("u")
    assert screen.game.text() == before
    await screen.press("U")
    assert screen.game.text() == after
    return screen.saved[8:]


async def test_a_changed_roll_shows_who_is_owed_what_before_it_is_saved(show):
    screen = await show(under_way("roll 11; roll 2; roll 3"))
    await screen.press("e<up><up>12")
    assert "Ben got 1 ore too many. Dirk missed 1 wool ." in screen.words
    assert screen.saved[8] == "Anna roll 11"
    await screen.press("<escape><escape>")
    assert await mended(screen, "e<up><up>12<enter>") == ["Anna roll 12", "Ben roll 2", "Cleo roll 3"]


async def test_a_roll_entered_twice_is_removed_and_the_turns_shift_back(show):
    screen = await show(under_way("roll 8; roll 8; roll 7; robber A1; settlement E1.s; Dirk point; roll 4"))
    assert await mended(screen, "e<left><left>x<enter>") == [
        "Anna roll 8",
        "Ben roll 7",
        "Ben robber A1",
        "Ben settlement E1.s",
        "Dirk point",
        "Cleo roll 4",
    ]


async def test_without_the_shift_the_next_roll_is_forced(show):
    screen = await show(under_way("roll 8; roll 8; roll 4; roll 5"))
    assert await mended(screen, "e<up><up>xs<enter>") == ["Anna roll 8", "! Cleo roll 4", "Dirk roll 5"]


async def test_a_missed_roll_is_inserted_and_a_build_that_was_forced_for_it_fits(show):
    screen = await show(under_way("roll 8; roll 4; ! Cleo city D2.se"))
    assert await mended(screen, "e<up><up>i6<enter>") == [
        "Anna roll 8",
        "Ben roll 6",
        "Cleo roll 4",
        "Cleo city E2.n",
    ]


async def test_a_late_build_goes_into_its_players_turn_and_the_call_names_the_missed_cards(show):
    screen = await show(under_way("roll 2; roll 10; roll 5"))
    await screen.press("c<tab><tab>")
    await screen.pick("C3.n")
    assert screen.saved[8:] == ["Anna roll 2", "Anna city C3.n", "Ben roll 10", "Cleo roll 5"]
    assert "Anna missed 1 wood and 1 ore." in screen.words


async def test_a_piece_is_moved_to_its_right_place_and_what_became_impossible_is_flagged(show):
    screen = await show(under_way("roll 2; settlement E1.s; roll 3"))
    await screen.enter("settlement A3.n # by the harbour")
    await screen.press("e<up><up><enter>")
    await screen.pick("A3.n")
    assert "kept only as comments" in screen.words and "Ben builds a settlement at wood 3" in screen.words
    await screen.press("<enter>")
    assert screen.saved[-1] == "# no longer fits: Ben settlement A3.n # by the harbour"
    time = screen.game.rows[-1].line.comment.partition("@")[2].split()[0]
    await screen.press("e<enter><ctrl+w><ctrl+w><ctrl+w><ctrl+w><ctrl+w>E1.s<enter><enter>")
    assert screen.saved[-1] == "Ben settlement E1.s" and screen.game.rows[-1].line.time == time


@pytest.mark.parametrize(("key", "ore"), [("<enter>", 0), ("l", 1)])
async def test_with_hands_on_the_table_settles_up_or_lets_the_cards_stand(show, key, ore):
    screen = await show(under_way("roll 11; roll 3", hands="on"))
    await screen.press("e<up>2")
    assert "Does the table settle up, or let the cards stand?" in screen.words
    await screen.press(key)
    assert screen.state.hands[1].least[4] == ore
    assert saved_games.read(screen.path).state.hands == screen.state.hands


async def test_the_wrong_player_on_turn_is_one_action(show):
    screen = await show(under_way("roll 8; roll 7; robber A1"))
    assert await mended(screen, "<tab>d<enter>") == ["Anna roll 8", "! Dirk roll 7", "Dirk robber A1"]
    await screen.press("<tab>b")
    assert screen.saved[8:] == ["Anna roll 8", "Ben roll 7", "Ben robber A1"]
    await screen.press(".<enter><tab>a<enter>5")
    assert screen.saved[-1] == "Anna roll 5"


async def test_matching_sets_pieces_wonders_robber_knights_and_the_turn(show):
    screen = await show(under_way("roll 8"))
    await screen.press("=<enter>-")
    await screen.click_place(list(screen.state.buildings)[1])
    await screen.press("c")
    await screen.pick("E1.s")
    await screen.press("wom")
    await screen.pick("A2")
    await screen.press("kc39d")
    assert screen.saved[9:] == [
        "Anna match",
        "Ben remove settlement D4.n",
        "Ben city E1.s",
        "Ben wonder oracle E1.s",
        "Ben robber A2",
        "Cleo knights 3",
        "Dirk roll 9",
    ]


async def test_a_player_is_renamed_everywhere(show):
    screen = await show(under_way("roll 8; longest Ben"))
    await screen.press("P<down>Bea<enter><enter>")
    assert screen.saved[-1] == "Anna longest Bea" and "Ben" not in screen.path.read_text("utf-8")
    await screen.press("u")
    assert screen.saved[-1] == "Anna longest Ben"


async def test_a_player_who_leaves_keeps_their_entries_as_comments(show):
    screen = await show(under_way("roll 8; roll 4"))
    await screen.press("P<down><delete><enter><enter>")
    assert [seat.name for seat in screen.state.seats] == ["Anna", "Cleo", "Dirk"]
    assert sum(line.startswith("# no longer fits: Ben") for line in screen.saved) == 3


async def test_the_players_form_is_refused_once_a_phone_has_undone_a_change_of_seats(show):
    screen = await show(under_way("roll 8; roll 4"))
    before = screen.game.text()
    await screen.press("P<down><delete><enter><enter>P<down>Bea")
    await screen.on_the_app(screen.live.undo)
    await screen.press("<enter>")
    assert "changed elsewhere" in screen.words and screen.game.text() == before


async def test_a_mended_board_keeps_every_piece_where_it_lies(show):
    screen = await show(under_way("roll 4"))
    chips = [screen.state.board.chips_at(corner) for corner in screen.state.buildings][:-1]
    await screen.press("Mo<up>y6<enter>")
    assert "Anna missed 2 ore and 1 card of choice. Anna got 2 brick too many." in screen.words
    await screen.press("<enter>")
    state = saved_games.read(screen.path).state
    assert len(state.board.tiles) == 20 and screen.saved[0] == "Anna settlement D3.n"
    assert [state.board.chips_at(corner) for corner in state.buildings][:-1] == chips


async def test_saved_games_are_looked_through_deleted_brought_back_and_resumed(show, home):
    home.mkdir()
    (home / "old.wonders").write_text(under_way("roll 8; roll 4").game.text(), encoding="utf-8")
    (home / "broken.wonders").write_text("nonsense", encoding="utf-8")
    screen = await show(under_way("roll 2"))
    await screen.press("qg")
    assert "does not open" in screen.text
    await screen.click_on("old.wonders")
    await screen.press("l<left>x")
    assert "rolls 8" in screen.text and "Anna's turn" not in screen.text
    await screen.press("<escape>x")
    assert not (home / "old.wonders").exists()
    await screen.press("<tab><enter><tab>")
    await screen.click_on("old.wonders")
    await screen.press("<enter>" * (not screen.is_idle))
    assert screen.saved[-1] == "Ben roll 4"


async def test_removing_the_second_of_a_double_roll_hands_the_build_back_and_says_so(show):
    screen = await show(under_way("roll 8; roll 8; settlement E1.s"))
    await screen.press("e<up>x")
    assert "Ben builds a settlement at ore 3 (E1.s) → Anna" in screen.words
    await screen.press("<enter>")
    assert screen.saved[8:] == ["Anna roll 8", "Anna settlement E1.s"]


async def test_a_roll_changed_to_a_seven_asks_for_the_robber_and_forces_nothing(show):
    screen = await show(under_way("roll 5; city C3.n; roll 3"))
    await screen.press("e<up><up>7<enter>")
    await screen.pick("A2")
    assert screen.saved[8:] == ["Anna roll 7", "Anna robber A2", "Anna city C3.n", "Ben roll 3"]


GOLD_AND_LIBRARY = (
    "Anna city B2.sw; Anna wonder library B1; Dirk settlement B7.n; Anna roll 11; take ore; roll 5; roll 2"
)


@pytest.mark.parametrize(("keys", "anna", "dirk"), [("<enter>g", (0, 0, 0, 0, 0), 1), ("l", (0, 0, 2, 0, 1), 0)])
async def test_cards_of_choice_are_settled_too(show, keys, anna, dirk):
    screen = await show(counted(GOLD_AND_LIBRARY))
    await screen.press(f"e<up><up><up>4{keys}")
    assert (screen.state.hands[0].least, screen.state.hands[3].size) == (anna, dirk)
    assert dirk == 0 or not any(line.startswith("!") for line in screen.saved)


async def test_a_late_build_asks_for_the_card_of_choice_that_it_missed_and_has_a_time(show):
    screen = await show(counted("Anna hand wood brick wool grain; Anna roll 2; roll 4; roll 5"))
    await screen.press("s<tab><tab>")
    await screen.pick("B7.n")
    await screen.press("<enter>o")
    assert screen.saved[-4:] == ["Anna settlement B7.n", "Ben roll 4", "Anna take ore", "Cleo roll 5"]
    assert screen.game.rows[-4].line.time


async def test_the_preview_names_what_changes_on_the_board_and_among_the_players(show):
    screen = await show(under_way("roll 2"))
    await screen.press("Mo<enter>")
    assert "Board: brick 4 → ore 4." in screen.words
    await screen.press("<enter>PZoe<enter>")
    assert "Players: Zoe (Z, red), Ben (B, blue)" in screen.words


def hands(screen):
    return [hand.size for hand in screen.state.hands]


async def test_a_shift_never_makes_a_player_their_own_partner(show):
    screen = await show(
        counted("Ben hand wool; Cleo hand ore; Anna roll 2; roll 2; roll 3; Cleo trade Ben ore for wool")
    )
    await screen.press("e<up><up>x<enter>")
    assert screen.saved[-2:] == ["Ben roll 3", "Cleo trade Ben ore for wool"]


@pytest.mark.parametrize(("keys", "size"), [("<enter>g", 3), ("l", 2)])
async def test_of_two_cards_of_choice_only_one_is_still_due(show, keys, size):
    pieces = "Anna city B7.n; Anna city B2.sw; Anna wonder library B1; Anna settlement A1.n"
    screen = await show(counted(f"{pieces}; Anna roll 4; take 2 ore; roll 5"))
    await screen.press(f"e<up><up>11{keys}")
    assert hands(screen)[0] == size and not any(line.startswith("!") for line in screen.saved)


@pytest.mark.parametrize(("key", "sizes"), [("<enter>", [8, 2, 0, 0]), ("l", [5, 1, 0, 0])])
async def test_a_seven_that_never_was_returns_its_discards_and_its_robbery_if_the_table_settles_up(show, key, sizes):
    seven = "Anna roll 7; discard 4 wood; robber B4; rob Ben; roll 2"
    screen = await show(counted(f"Ben settlement B4.s; Anna hand 8 wood; Ben hand ore wool; {seven}"))
    await screen.press(f"e<left>2{key}")
    assert hands(screen) == sizes and "Anna roll 2" in screen.saved


async def test_where_the_cards_stand_a_new_seven_asks_only_for_the_robber(show):
    screen = await show(counted("Ben settlement B4.s; Anna hand 8 wood; Anna roll 6; roll 2"))
    await screen.press("e<up>7l")
    await screen.pick("A1")
    assert hands(screen) == [8, 1, 0, 0] and not any(line.startswith("!") for line in screen.saved)


async def test_cards_that_stand_count_for_a_seven_that_is_still_open(show):
    screen = await show(counted("Ben settlement B4.s; Ben hand 7 ore; Anna roll 6"))
    await screen.press("e7l")
    assert "Ben: discard 4 cards" in screen.words


async def test_a_late_oracle_draws_and_a_late_lighthouse_lays_its_line(show):
    table = counted(f"Anna city B4.s; Anna hand {WONDER_PRICE}; Ben hand 3 wood; Cleo hand ore; Anna roll 2; roll 3")
    screen = await show(table)
    await screen.press("w<tab>o<enter>")
    assert screen.saved[-3:] == ["Anna rob Ben", "Anna rob Cleo", "Ben roll 3"]
    screen = await show(matched("Anna city B4.se; Anna ship B4.e; Anna roll 2; roll 3", routes="on"))
    await screen.press("w<tab>i")
    if screen.picks_place:
        await screen.press("a")
    await screen.press("<enter>")
    assert screen.saved[-2].startswith("Anna line ") and screen.saved[-1] == "Ben roll 3"


async def test_0_is_10_in_the_log_too(show):
    assert await mended(await show(under_way("roll 2")), "e0<enter>") == ["Anna roll 10"]


async def test_a_preview_that_scrolls_leaves_its_keys_in_view(show):
    screen = await show(under_way("; ".join(["roll 2; knight; robber A1; roll 2; knight; robber A2"] * 14)))
    await screen.press("e<home><right><tab>b")
    assert "scroll" in screen.lines[-1] and "save" in screen.lines[-1], screen.text


async def test_a_preview_and_the_log_follow_a_change_of_language(show):
    screen = await show(under_way("roll 11; roll 2"))
    await screen.press("e<up>12")
    await screen.on_the_app(screen.app.action_switch_language)
    assert "zu viel bekommen" in screen.words and "speichern" in screen.lines[-1]
    await screen.press("<escape>")
    assert "würfelt" in screen.words and "rolls" not in screen.words


async def test_the_log_shows_an_announcement_only_at_its_end(show):
    screen = await show(under_way("roll 11; roll 2; roll 3"))
    await screen.press("ue")
    assert "Undone" in screen.words
    await screen.press("<up>")
    assert "Undone" not in screen.words
