import pytest

from catan_wonders.kit.rows import plain, width_of
from catan_wonders.kit.words import use_language
from catan_wonders.timeline.game import Game
from catan_wonders.tui.advice_figures import Figures
from catan_wonders.tui.map.lettering import MARK
from tests.insight.tables import ODD_NAMES, renamed, table
from tests.random_games import random_game
from tests.tui.map.cells import label_cell
from tests.tui.over_the_game import LATE_GAME


async def test_the_first_screen_holds_every_wonder_and_the_threats(show):
    screen = await show(table("Ben wonder library A1", "Cleo points +12", "Anna roll 2"))
    await screen.press("a<enter>")
    lines = [" ".join(line[:-1].split() if len(line) == 80 else line.split()) for line in screen.lines]
    assert "Gardens 1 wood 10 0.67 cards a round" in lines
    assert "Library 1 wood 10 0.33 cards a round · Ben's" in lines
    assert "Pyramids 1 the desert ≈1.28 cards a round · city first, works" in " ".join(lines)
    assert "Colossus 1 needs a harbour city of yours" in lines
    assert any(line.startswith("Cleo could reach 15") for line in lines)
    assert any(line.startswith("A round is 4 rolls") for line in lines)
    screen.app.set_looks(None, ascii=True)
    await screen.drawn()
    assert screen.text.isascii()


async def test_keys_and_clicks_change_the_player_and_escape_closes(show):
    screen = await show(table("Anna roll 2"))
    await screen.press("a<shift+tab><enter>")
    for key, name in (("", "Dirk"), ("<tab>", "Anna"), ("<right>", "Ben"), ("<shift+tab>", "Anna"), ("<left>", "Dirk")):
        await screen.press(key)
        assert f"Advice for {name}" in screen.text
    await screen.click_on("Cleo")
    assert "Advice for Cleo" in screen.text
    await screen.press("<end>")
    assert "A round is 4 rolls." in screen.words
    await screen.press("<escape><escape>")
    assert screen.is_idle


def test_only_the_advised_hand_gives_anything_away():
    def pages(player):
        hands = ("3 ore 2 grain", "2 ore 3 wood")
        games = (table(f"Ben hand {hand}", "Ben points +11", "Ben roll 12", settings=["hands on"]) for hand in hands)
        return {"\n".join(map(plain, Figures(game.state, player).rows(116))) for game in games}

    assert len(pages(0)) == 1
    assert len(pages(1)) == 2


@pytest.mark.parametrize(("width", "height", "language"), [(60, 20, "de"), (80, 24, "de"), (160, 50, "en")])
async def test_six_odd_names_fit(show, width, height, language):
    use_language(language)
    text = renamed(random_game(2, players=6).text(), ODD_NAMES)
    state, screen = Game.read(text.splitlines()).state, await show(text, (width, height))
    await screen.on_the_app(screen.app.action_advisor)
    await screen.press("<enter>")
    for player in (*range(state.current, 6), *range(state.current)):
        assert ODD_NAMES[player][:20] in screen.lines[0]
        assert all(width_of(row) <= width - 2 for row in Figures(state, player).rows(width - 2))
        await screen.press("<tab>")


async def test_without_wonders_the_threats_remain(show):
    screen = await show(table("Cleo points +12", "Anna roll 2", settings=["wonders off"]))
    await screen.press("a<enter>")
    assert "without wonders" in screen.words and "Cleo could reach 15" in screen.words


@pytest.mark.parametrize(("language", "size"), [("en", (80, 24)), ("de", (80, 24)), ("de", (140, 42))])
async def test_the_three_best_are_shown_whole_and_their_letter_covers_no_piece(show, language, size):
    use_language(language)
    screen = await show(LATE_GAME, size)
    await screen.press("a")
    advisor = screen.app.screen
    for _ in range(4):
        lines = screen.lines
        assert len(advisor.tips) == 3 and "Tab" in lines[-1]
        signs = advisor.map.view.lettering.signs.values()
        assert {sign.place for sign in signs if sign.kind == "building"} == set(screen.state.buildings)
        for tip in advisor.tips:
            assert f"{tip.letter} {tip.reason}" in screen.words
            await screen.press(tip.letter)
            if tip.place:
                x, y = label_cell(advisor.map.view, tip.place)
                cells = [(character, span.style) for span in advisor.map.rows[y] for character in span.text]
                assert cells[x] == (tip.letter, MARK)
        await screen.press("<tab>")


async def test_the_advice_follows_an_entry_that_was_made_elsewhere(show):
    screen = await show(LATE_GAME)
    await screen.press("8a")
    assert "Build the Oracle at ore 8 (A4.nw): that wins the game." in screen.words
    screen.live.submit("Anna points -3")
    await screen.drawn()
    assert "wins the game" not in screen.words
    await screen.press("<enter>")
    assert "Advice for Anna" in screen.words
