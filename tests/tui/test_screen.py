"""What the table reads and clicks: letters, the call, the scores, house rules, the end, and changes from elsewhere."""

import random

import pytest

from catan_wonders.board.places import squared_distance
from catan_wonders.kit.words import use_language
from catan_wonders.model import entries as e
from catan_wonders.notation.header import builtin_map, write_header
from catan_wonders.text.rulebook import WONDERS
from catan_wonders.tui.game.big_type import three_rows
from catan_wonders.tui.game.prompts.labels import LABELS
from tests.games import BASE, PLAYERS, matched, new_table
from tests.random_games import random_game
from tests.tui.tables import SEAFARERS, at_sea


async def test_places_are_narrowed_by_a_chip_and_then_keep_their_letters_all_game(show):
    screen, known, chance = await show(new_table(board=SEAFARERS)), {}, random.Random(1)
    for _ in range(8):
        assert screen.prompt.marks == {} and "Type a number" in screen.words
        for chip in ("9", "10", "0"):
            await screen.press(chip)
            marks = screen.prompt.marks
            assert len(set(marks.values())) == len(marks) <= 26 and set(marks.values()) <= set(LABELS)
            assert all(known.setdefault((chip, place), label) == label for place, label in marks.items())
            await screen.press("<backspace>")
        assert await screen.pick(chance.choice(screen.prompt.offered)) <= 3
    assert screen.is_idle


async def test_without_a_chip_a_place_keeps_its_letter_and_a_freed_one_is_not_reused_beside_it(show):
    screen, chance = (
        await show(matched("Anna settlement D2.n; Anna roll 3", board=SEAFARERS, routes="on")),
        random.Random(2),
    )
    before, freed = {}, []
    for _ in range(12):
        await screen.press("r")
        marks = screen.prompt.marks
        assert marks and all(marks[place] == label for place, label in before.items() if place in marks)
        freed += [(place, label) for place, label in before.items() if place not in marks]
        assert not any(marks[p] == label and squared_distance(p, old) <= 48 for old, label in freed for p in marks)
        await screen.pick(chance.choice(list(marks)))
        before = marks


async def test_the_sea_gets_letters_only_for_the_pirate_who_can_leave_the_board(show):
    screen = await show(at_sea())
    await screen.press("7")
    assert set(screen.prompt.marks) <= screen.state.board.land and len(screen.prompt.marks) == 24
    assert await screen.press(" ") + await screen.pick("C4") <= 3
    await screen.press("7 -")
    assert [screen.saved[-3], screen.saved[-1]] == ["Anna pirate C4", "Ben pirate off"]


async def test_the_robber_takes_three_keys_past_26_land_hexes(show):
    rows = "\n".join("row " + " ".join(f"wood{2 + (x + y) % 5 * 2}" for x in range(6 + y % 2)) for y in range(6))
    screen = await show(matched("Anna roll 7", board=rows))
    assert screen.prompt.marks == {} and await screen.pick("A5") == 3 and screen.saved[-1] == "Anna robber A5"


async def test_a_game_with_the_default_settings_averages_at_most_two_and_a_half_keys_a_turn(show):
    """A counted random game gives a believable number of builds. It is keyed in as a table without counts would."""
    played = random_game(3, board=SEAFARERS, entries=900, target=13)
    screen = await show(new_table(board=SEAFARERS, target=99))
    for row in played.rows:
        player, move, _ = row.line.entry
        if screen.prompt and screen.prompt.question.key == "over":
            await screen.press("<enter>")
        if isinstance(move, e.Roll):
            await screen.press(str(move.number))
        elif isinstance(move, e.Settle | e.Upgrade):
            if screen.is_idle:
                await screen.press("s" if isinstance(move, e.Settle) else "c")
            await screen.pick(move.corner)
        elif isinstance(move, e.Knight):
            await screen.press("k" + "abcd"[player])
        elif isinstance(move, e.MoveRobber | e.MovePirate):
            await screen.press("" if isinstance(move, e.MoveRobber) else " ")
            await screen.pick(move.hex) if move.hex else await screen.press("-")
    turns = sum(isinstance(row.line.entry.move, e.Roll) for row in screen.game.rows)
    assert screen.state.buildings.keys() == played.state.buildings.keys() and turns > 60
    assert screen.count / turns <= 2.5


async def test_on_a_large_screen_cards_are_in_large_type_and_a_seven_is_said_once(show):
    use_language("de")
    screen = await show(at_sea(), (140, 42))
    await screen.press("10")
    assert all(line in screen.text for line in three_rows("1 WOLLE"))
    await screen.press("7")
    assert screen.words.count("Hälfte") == 1


ALL_SEVEN = (
    "Anna city D1.nw; Ben city G1.nw; Anna wonder pyramids C1; Anna wonder library D1; "
    "Anna wonder gardens D1; Anna wonder colossus D1.nw; Ben wonder oracle G1.nw; Ben wonder lighthouse G1.nw; "
    "robber G1; Ben wonder wall G1; Anna roll 2"
)


@pytest.mark.parametrize("language", ["en", "de"])
@pytest.mark.parametrize("size", [(80, 24), (100, 30), (140, 42)])
async def test_all_seven_wonders_keep_their_effects_and_the_trap_is_named_also_while_the_pirate_is_placed(
    show, language, size
):
    use_language(language)
    screen = await show(matched(ALL_SEVEN, board=SEAFARERS), size)
    for keys in ("", "7<enter>", "m"):
        await screen.press(keys)
        for id, words in WONDERS.items():
            assert id == "wall" or words.gist() in screen.words or words.effect()[:20] in screen.words, screen.text
        assert ("traps robber" if language == "en" else "hält Räuber") in screen.words
        assert screen.is_idle == (keys != "m")  # the sea gets its letters only when the pirate is asked for
    await screen.pick("C4")
    assert screen.saved[-1] == "Ben pirate C4"


async def test_what_is_tracked_is_shown_for_each_player(show):
    pieces = (
        "Anna city D1.nw; Anna road D1.nw; Anna road D1.ne; Anna hand 9 wood; Anna buy; Anna knights 3; Anna roll 2"
    )
    table = matched(pieces, board=SEAFARERS, hands="on", routes="on")
    large = (await show(table, (140, 42))).words
    assert all(word in large for word in ("9 cards 1 dev. card 3 knights", "route 2", "largest army", "brick 2:1"))
    small = (await show(table)).words
    assert "Cd Dv Kn Rt" in small and "9! 1 3* 2" in small and "A 2:1■" in small


async def test_the_roll_hint_opens_a_pad_and_a_settlement_offers_its_city(show):
    screen = await show(at_sea())
    await screen.click_on("2–12")
    await screen.click(
        *next((text.index(" 11 ") + 1, y) for y, text in enumerate(screen.text.split("\n")) if " 10    11 " in text)
    )
    assert screen.saved[-1] == "Anna roll 11"
    await screen.click_place("D2.n")
    assert screen.saved[-1] == "Anna roll 11" and "Click it again" in screen.words
    await screen.click_place("D2.n")
    assert screen.saved[-1] == "Anna city D2.n"


async def test_a_click_in_the_list_of_wonders_builds_nothing_yet(show):
    screen = await show(at_sea("roll 3; city D2.n"))
    await screen.press("w")
    await screen.click_on("Oracle of Delphi")
    assert screen.saved[-1] == "Anna city D2.n" and screen.picks_place


async def test_house_rules_are_grouped_take_a_typed_target_and_offer_10_without_wonders(show):
    screen = await show(at_sea())
    await screen.press("S12")
    assert "What you enter" in screen.text
    await screen.press("<enter>")
    assert screen.saved[-1] == "Anna set target 12"
    screen = await show(at_sea())
    await screen.press("S<down><right>")
    assert "this board is played to 10 points" in screen.words
    await screen.press("<enter><enter>")
    assert (screen.state.settings.target, screen.state.settings.wonders) == (10, False)


async def test_the_set_up_shows_a_built_in_maps_note(show):
    assert "outer islands" in (await show(PLAYERS + "board cyclades\n")).words


async def test_finishing_first_offers_point_cards_and_a_finished_game_is_not_resumed(show):
    screen = await show(at_sea("roll 3"))
    await screen.press("qfbb")
    assert "Ben 4 points" in screen.words and screen.saved[-1] == "Anna roll 3"
    await screen.press("<enter><enter>")
    assert screen.saved[-3:] == ["Ben point", "Ben point", "Anna finish Ben"] and "Ben wins!" in screen.words
    await screen.press("u")
    assert screen.is_idle
    await screen.press("F<enter>-")
    assert "without a winner" in screen.words
    await screen.close()
    assert "Who plays?" in (await show()).words


@pytest.mark.parametrize("keys", ["qn<enter>al<enter>", "F<enter>ar<enter>al<enter>"])
async def test_a_new_game_on_a_format_1_board_takes_todays_defaults_and_the_tables_choices(show, keys):
    old = f"catan-wonders 1\n{PLAYERS}set target 12\nset road-building at-once\nset lighthouse-shore any\n{BASE}"
    screen = await show(old)
    screen.table.preferences.remember(screen.game.header)
    await screen.press("<escape>" + keys)
    settings = screen.state.settings
    assert screen.game.header.format == 2 and screen.path.name != "game-0.wonders"
    assert (settings.target, settings.like_for_like, settings.lighthouse_shore) == (12, False, "any")


async def test_a_format_1_map_starts_a_format_2_game(show):
    screen = await show(
        write_header(builtin_map("pharos")).replace("catan-wonders 2", "catan-wonders 1").replace("set ", "# ")
    )
    await screen.press("Anna<enter>Ben<enter><enter>a<enter>")
    assert screen.game.text().startswith("catan-wonders 2") and screen.state.settings.lighthouse_shore == "nearest"


async def test_the_page_of_hands_uses_what_the_others_are_known_to_hold(show):
    table = "Ben settlement C2.n; Ben hand wood ore; Cleo hand wool; Dirk roll 2; roll 7; robber C2; rob Ben"
    screen = await show(matched(table + "; trade Cleo ore for wool", board=SEAFARERS, hands="on"))
    assert screen.state.hands[1].least[0] == 0
    await screen.press("H")
    assert "wood · 1 · ·" in screen.words


async def test_space_rolls_the_dice_where_the_table_asked_for_that(show):
    screen = await show(at_sea(dice="fair"))
    await screen.press(" ")
    first, second = screen.game.rows[-1].line.entry.move.dice
    assert f"{first} + {second}" in screen.text


async def test_the_clock_is_off_until_asked_for_and_can_be_paused(show):
    screen = await show(at_sea("roll 3"))
    assert "0:0" not in screen.text
    await screen.press("C2")
    assert "/ 2:00" in screen.text
    await screen.press("Cp")
    assert "paused" in screen.text


async def test_pasted_lines_wait_for_one_enter_each(show):
    screen = await show(at_sea())
    await screen.paste(["roll 4", "roll 5"])
    await screen.press(":")
    await screen.paste(["roll 8", "", "roll 9", "roll 10", ""])
    await screen.press("<enter>")
    assert screen.saved[8:] == ["Anna roll 8"] and ": roll 9" in screen.text
    await screen.press("<enter><escape>")
    assert screen.saved[8:] == ["Anna roll 8", "Ben roll 9"] and screen.is_idle


class Elsewhere:
    """Entries from a phone, under a clock that the test moves."""

    def __init__(self, screen):
        self.screen, self.time = screen, 100.0
        screen.main.prompting.now = screen.live.doubles.now = lambda: self.time

    async def enter(self, line):
        self.screen.live.submit(line, author="phone")
        await self.screen.press("")


async def test_a_prompt_goes_on_after_an_entry_from_elsewhere_with_what_was_typed(show):
    screen = await show(at_sea("roll 3"))
    await screen.press("s9")
    await Elsewhere(screen).enter("roll 4")
    await screen.pick("G1.n")
    assert screen.saved[8:] == ["Anna roll 3", "Anna settlement G1.n", "Ben roll 4"]


async def test_keys_meant_for_a_prompt_that_somebody_else_has_answered_become_no_rolls(show):
    screen = await show(at_sea("roll 3"))
    phone = Elsewhere(screen)
    await screen.press("s")
    await phone.enter("settlement G1.n")
    phone.time += 600
    await screen.press("9b")
    assert "your question was closed" in screen.words and screen.saved[-1] == "Anna settlement G1.n"
    await screen.press("<enter>7")
    await phone.enter("robber D2")
    await screen.press("11")
    assert screen.saved[-1] == "Ben robber D2" and "ignored" in screen.words
    phone.time += 5
    await screen.press("11")
    assert screen.saved[-1] == "Cleo roll 11"


async def test_the_same_roll_from_a_phone_and_the_keys_is_one_roll(show):
    screen = await show(at_sea())
    await Elsewhere(screen).enter("roll 8")
    await screen.press("8")
    assert screen.saved[8:] == ["Anna roll 8"] and "just entered this 8" in screen.words
    await screen.press("8")
    assert screen.saved[8:] == ["Anna roll 8", "Ben roll 8"]


async def test_a_refused_house_rule_does_not_hold_up_the_others_and_all_are_named(show):
    screen = await show(at_sea("roll 3"))
    await screen.press("S" + "<down>" * 8 + "<right><down><right><down><right><enter>")
    assert "would have changed the game so far" in screen.words
    await screen.press("<enter>")
    assert "Not allowed" in screen.words
    await screen.press("<escape>")
    assert screen.saved[-2:] == ["Anna set route-card off", "Anna set army-card off"]
    assert screen.words.count("The setting has changed") == 2


async def test_finishing_takes_the_same_keys_when_nobody_can_hold_a_point_card(show):
    screen = await show(at_sea("roll 5; ! city D2.n", hands="on"))
    await screen.press("F<enter>e")
    assert screen.saved[-1] == "Anna finish Ben"


async def test_land_found_in_the_fog_moves_no_letter_of_the_robber(show):
    rows = [
        "row " + "wood3 " * 6,
        "row fog " + "ore4 " * 6,
        "row " + "wool5 " * 6,
        "row desert " + "grain6 " * 7 + "sea",
    ]
    screen = await show(matched("Anna roll 2", board="\n".join(rows)))
    await screen.press("m")
    before = screen.prompt.marks
    await screen.press("<escape>fo8m")
    assert len(screen.state.board.land) == 27 and before.items() < screen.prompt.marks.items()


@pytest.mark.parametrize(("players", "size"), [(4, (100, 36)), (6, (135, 36)), (6, (100, 40))])
async def test_the_cards_are_in_large_type_from_the_sizes_that_the_manual_names(show, players, size):
    screen = await show(matched("Ben city C2.se; Ben city C2.nw; Anna roll 9", board=SEAFARERS, players=players), size)
    assert all(line in screen.text for line in three_rows("4"))


async def test_a_long_call_moves_no_players_row(show):
    use_language("de")
    pieces = "Anna city B1.n; Anna settlement E1.n; Anna wonder gardens B1; Anna wonder library B1; Anna roll 4"
    screen = await show(matched(pieces, board=SEAFARERS))
    call = screen.text.partition("ist am Zug")[2].split("\n")[1:]
    rows = [next(y for y, text in enumerate(call) if f" {name[0]}  {name}" in text) for name in ("Anna", "Ben", "Dirk")]
    assert [y - rows[0] for y in rows] == [0, 1, 3] and "3 Holz" in call[rows[0]] and "Bibliothek" in "".join(call)


async def test_a_click_on_the_scoreboard_answers_a_prompt_or_changes_its_player(show):
    screen = await show(at_sea("roll 3; roll 4"))
    await screen.press("v")
    await screen.click_on("Cleo")
    await screen.press("c")
    await screen.click_on("Anna")
    await screen.pick("D2.n")
    assert screen.saved[8:] == ["Anna roll 3", "Anna city D2.n", "Ben roll 4", "Cleo point"]


async def test_the_first_digit_of_a_roll_does_not_shrink_the_map_under_a_long_call(show):
    game, checked = random_game(1, hands=True, routes=True, entries=4000, target=99), 0
    while game.state.owed or game.state.offers:
        game.undo()
    screen = await show(game.text(), (120, 40))
    for number in ("8", "5", "10", "6", "9", "7", "4", "3"):
        await screen.press(number)
        while screen.prompt:
            await screen.press("<escape>")
        before = screen.map.lettering.box
        if screen.map.camera.height < before.height:  # the call hides some of the map
            await screen.press("1")
            assert screen.map.lettering.box == before
            await screen.press("<escape>")
            checked += 1
    assert checked
