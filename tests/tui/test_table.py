"""The main screen with the default settings."""

import pytest

from catan_wonders.kit.lines import fold
from catan_wonders.kit.words import use_language
from catan_wonders.model.entries import Roll
from catan_wonders.notation import vocabulary
from catan_wonders.play.catalogue import ACTIONS
from catan_wonders.text.usage import USAGE
from catan_wonders.tui.game.commands import OWN
from tests.games import BASE, matched, new_table
from tests.tui.over_the_game import toasts
from tests.tui.tables import under_way


async def test_digits_are_rolls_and_a_stray_1_is_dropped(show):
    screen = await show(under_way())
    await screen.press("210111215²0")
    assert [row.line.entry.move for row in screen.game.rows[8:]] == [Roll(n) for n in (2, 10, 11, 12, 5, 10)]


@pytest.mark.parametrize("keys", ["s8 9 11<enter>", "s11-9-8", "s9118"])
async def test_a_corner_is_picked_by_its_chips(show, keys):
    screen = await show(new_table("match; Anna roll 2", board=BASE))
    await screen.press(keys)
    assert screen.saved[-2:] == ["Anna roll 2", "Anna settlement C5.nw"]


async def test_chips_that_may_go_on_wait_for_enter(show):
    screen = await show(under_way("roll 2"))
    await screen.press("s311")
    assert screen.saved[-1] == "Anna roll 2"
    await screen.press("<enter>")
    assert screen.saved[-1] == "Anna settlement A3.nw"


async def test_chips_that_fit_two_corners_ask_for_the_letter(show):
    screen = await show(under_way("roll 2"))
    await screen.press("s12<enter>")
    assert "You typed 12. Now type the place's letter." in screen.words and screen.label("E3.sw")
    assert screen.saved[-1] == "Anna roll 2"


async def test_places_players_and_hints_can_be_clicked(show):
    screen = await show(under_way("roll 2"))
    await screen.click_on("k knight")
    await screen.click_on("b  Ben ")
    await screen.click_place("D4")
    assert screen.saved[-2:] == ["Ben knight", "Ben robber D4"]


async def test_a_skipped_robber_stays_in_view_until_his_key_moves_him(show):
    screen = await show(under_way())
    await screen.press("7<escape>8")
    assert "m robber not moved" in screen.text
    await screen.press("m")
    await screen.pick("A1")
    assert screen.saved[8:] == ["Anna roll 7", "Anna robber A1", "Ben roll 8"]
    assert "robber not moved" not in screen.text and screen.state.current == 1


async def test_undo_and_redo_work_inside_a_prompt_that_opened_by_itself(show):
    screen = await show(under_way("roll 2"))
    await screen.press("7a")
    await screen.press("uu")
    assert screen.saved[-1] == "Anna roll 2" and "Undone: Ben rolls 7" in screen.words
    await screen.press("UU")
    assert screen.saved[-2:] == ["Ben roll 7", "Ben robber A1"]


async def test_a_refusal_names_every_reason_and_the_nearest_site_and_one_key_forces(show):
    screen = await show(under_way("roll 2; city C3.n"))
    await screen.press("w!g")
    await screen.pick("B4")
    assert "Anna has no city at wool 8. The Gardens need a chip other than 5, 6, 8 or 9." in screen.words
    assert "Anna could build on wood 10 instead." in screen.words
    await screen.press("f")
    assert screen.saved[-1] == "! Anna wonder gardens B4"


async def test_what_cannot_be_forced_offers_no_forcing(show):
    screen = await show(under_way("roll 2"))
    await screen.enter("settlement C4.se")
    assert "record it anyway" not in screen.text and "The nearest legal place is" in screen.words
    await screen.press("f8")
    assert screen.saved[-2:] == ["Anna roll 2", "Ben roll 8"]


async def test_may_it_stand_is_asked_for_any_player_and_builds_nothing(show):
    screen = await show(under_way("roll 2; roll 3; city C4.se; roll 4"))
    before = screen.game.text()
    await screen.press("o<shift+tab>l")
    await screen.pick("C4")
    assert "Yes: Ben may have the Great Library on ore 11." in screen.words
    await screen.pick("C5")
    assert (
        "Not on brick 9. The Library needs a chip of 2, 3, 4, 10, 11 or 12. Ben could build on ore 11" in screen.words
    )
    assert screen.game.text() == before


async def test_why_names_the_ruling_and_changes_its_setting_from_that_entry_on(show):
    screen = await show(under_way("roll 2; roll 3; city C4.se; city D1.nw; roll 4; city D2.se; wonder oracle D2.se"))
    assert dict(screen.state.last_oracle)[1] == 2
    await screen.press("y")
    assert "Ruling:" in screen.text and "Setting: Oracle compares points" in screen.words
    await screen.press("12<enter>")
    assert screen.saved[-2] == "Cleo set oracle-compares after"
    assert dict(screen.state.last_oracle)[1] == 1


async def test_earlier_calls_and_itemised_points_are_one_key_away(show):
    screen = await show(under_way("roll 11; city C3.n; roll 12"))
    await screen.press("j")
    assert "Anna rolled 11 Ben: 1 ore Anna builds a city" in screen.words
    await screen.press("<escape>p")
    for row in ("points for settlements 1 2 2 2", "points for cities 2 · · ·", "total 3 2 2 2"):
        assert row in screen.words


async def test_the_command_line_completes_and_keeps_a_line_that_it_cannot_read(show):
    screen = await show(under_way("roll 2; city C3.n"))
    await screen.press(":won<tab>gar<tab>wod10<enter>")
    assert "“wod10” is not" in screen.words
    await screen.press("<ctrl+w>wood10 # at last<enter>")
    assert screen.saved[-1] == "Anna wonder gardens B3 # at last"


def test_each_verb_has_a_usage_that_the_notation_reads():
    assert set(USAGE) == set(vocabulary.VERBS.values())
    assert all(vocabulary.VERBS[fold(text.split()[0])] == verb for verb, usage in USAGE.items() for text in usage)


async def test_the_list_of_all_actions_runs_them_and_can_switch_the_advisor_off(show):
    keys = [command.key for command in (*OWN.values(), *ACTIONS.values()) if command.key]
    assert len(set(keys)) == len(keys)
    screen = await show(under_way("roll 2"))
    await screen.press("<ctrl+p>allow<enter>a")
    assert "The advisor is switched off" in toasts(screen)
    assert not (await show(under_way())).table.preferences.advisor


async def test_the_turned_map_still_takes_letters_and_clicks(show):
    screen = await show(under_way())
    for steps in range(1, 7):
        await screen.press("z7")
        assert screen.table.preferences.rotation == steps % 6
        await screen.click_place("A1")
        await screen.press("7")
        await screen.pick("E2")
        assert [line.split()[-1] for line in screen.saved[-3::2]] == ["A1", "E2"]


async def test_a_large_map_follows_the_action_pans_and_takes_the_screen_for_a_pick(show):
    rows = "\n".join("row " + "wood3 " * (20 + y % 2) for y in range(20))
    screen = await show(matched("Anna settlement T20.s", board=rows))
    corner = next(iter(screen.state.buildings))
    assert screen.shows(corner)
    await screen.press("<up><up><up>")
    assert not screen.shows(corner)
    await screen.press("s")
    assert "Points to" not in screen.text and screen.map.camera.width == 80


@pytest.mark.parametrize("language", ["en", "de"])
@pytest.mark.parametrize("size", [(80, 24), (120, 40), (160, 48)])
async def test_names_stay_as_typed(show, language, size):
    use_language(language)
    screen = await show(size=size)
    await screen.press("[/]x<enter>Jörg<enter>李娜<enter>Stadt<enter><enter><enter>2<enter>")
    assert all(name in screen.text for name in ("[/]x", "Jörg", "李娜", "Stadt"))
    assert 'players "[/]x":red Jörg:blue 李娜:white "Stadt":orange' in screen.path.read_text("utf-8")


@pytest.mark.parametrize("size", [(80, 24), (160, 48)])
async def test_without_colour_and_in_ascii_players_can_still_be_told_apart(show, size, monkeypatch):
    monkeypatch.setenv("NO_COLOR", "1")
    screen = await show(under_way("roll 2; city C3.n; wonder gardens B3; roll 10"), size)
    screen.app.set_looks(None, ascii=True)
    await screen.press("<escape>")
    assert screen.text.isascii()
    assert all(word in screen.words for word in ("Anna 3 wood", "[A]", "Gardens"))


async def test_a_robber_skipped_in_this_turn_is_moved_without_force_and_robs(show):
    screen = await show(under_way())
    await screen.press("7<escape>m")
    await screen.pick("C4")
    assert screen.saved[8:] == ["Anna roll 7", "Anna robber C4"] and "Anna draws a card from Ben" in screen.words


async def test_a_roll_typed_at_an_owed_question_is_not_dropped_in_silence(show):
    screen = await show(under_way("roll 2; city C3.n; wonder pyramids C3; ! robber A1"))
    await screen.press("79")
    assert "No roll was entered" in screen.words and screen.saved[-1] == "Ben roll 7"


async def test_the_gardens_remark_stands_beside_their_cards(show):
    screen = await show(under_way("roll 2; city C3.n; wonder gardens B3; wonder library B3; roll 10"), (160, 30))
    assert "from the Great Library, 3 wood (1 from the Hanging Gardens)" in screen.words


async def test_may_it_stand_has_its_why(show):
    screen = await show(under_way("roll 2; city C3.n"))
    await screen.press("og")
    await screen.pick("B2")
    await screen.press("?")
    assert "Why?" in screen.text and "Gardens" in screen.words
