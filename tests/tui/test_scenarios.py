"""The official scenarios on the screen, in German."""

import pytest

from catan_wonders.board.places import hexes_at
from catan_wonders.kit.words import Text, use_language
from catan_wonders.maps.official import SCENARIOS
from catan_wonders.model import entries as e
from catan_wonders.play import ACTIONS, Draft
from catan_wonders.play.action import Action
from catan_wonders.play.editing import harbours
from tests.games import NAMES
from tests.tui.tables import at_sea
from tests.web.hosting import hosted
from tests.web.pages.remote_phone import RemotePhone


@pytest.fixture(autouse=True)
def german(home):
    use_language("de")


def game_on(board, *lines):
    return "\n".join(["catan-wonders 2", "players Anna:red Ben:blue", f"board {board}", "set setup free", *lines, ""])


@pytest.mark.parametrize(("key", "id"), [(str(n), id) for n, id in enumerate(SCENARIOS, 1) if id != "new-world"])
async def test_five_keys_and_one_for_each_drawn_harbour_lead_to_the_first_settlement(show, key, id):
    screen, players = await show(), 3 + int(key) % 2
    await screen.paste(NAMES[:players])
    await screen.press("<down><enter>a")
    assert SCENARIOS[id].title.de in screen.text
    await screen.press(key)
    drawn = len(harbours.expected(screen.table.setup.plan.sketch))
    await screen.press("3" * drawn)
    while not screen.live:
        await screen.press("<enter>")
    assert screen.count - 1 - drawn <= 5 and screen.picks_place and bool(drawn) == SCENARIOS[id].draws_harbours
    assert screen.state.board.tiles == SCENARIOS[id].header(players).board.tiles


async def test_one_key_lays_a_desert_for_the_pyramids(show):
    screen = await show()
    await screen.press("Anna<enter>Ben<enter>Cleo<enter><enter>a5")
    assert "Pyramiden haben" in screen.words
    await screen.press("d")
    assert "Pyramiden haben" not in screen.words


async def test_the_fleet_takes_one_key_more(show):
    screen = await show(game_on("pirate-islands", "Anna roll 2"))
    await screen.press("8311")
    assert screen.saved[1:] == ["Ben roll 3 5", "Anna roll 11"]


async def test_a_given_harbour_is_asked_for_at_once(show):
    screen = await show(game_on("forgotten-tribe", "Anna city C2.n", "Anna roll 2"))
    await screen.enter("gift A1.nw")
    await screen.pick("C2.ne")
    await screen.press("e")
    assert screen.saved[-1] == "Anna harbour C2.ne ore"


async def test_nothing_of_a_feature_shows_in_a_game_without_it(show):
    screen = await show(game_on("new-shores", "Anna roll 2"), (160, 60))
    await screen.press("?")
    assert not any(word in screen.text for word in ("Dorf", "Geschenk", "Festung", "Stoff"))


async def test_a_bonus_that_is_switched_on_late_can_hold_from_the_start(show):
    screen = await show(at_sea("roll 2; roll 3; settlement A1.n; roll 3"))
    before = sum(player.points for player in screen.main.view.players)
    await screen.press("S<down><down><right><enter>")
    await screen.press(screen.prompt.key_for(screen.prompt.question.answers[1]) + "<enter>")
    assert screen.game.header.settings.island_bonus == 1
    assert sum(player.points for player in screen.main.view.players) == before + 1


async def test_no_actions_key_enters_anything_by_itself(show):
    screen = await show(at_sea("roll 2"))
    rows = len(screen.game.rows)
    for action in ACTIONS.values():
        if len(action.key) == 1:
            await screen.press(f"{action.key}<escape>")
            assert len(screen.game.rows) == rows, action.key
    await screen.press("n<enter>")
    assert screen.saved[-1] == "Anna sail"


async def test_registering_an_action_is_enough_for_the_screen_and_the_phones(show, monkeypatch, tmp_path):
    feast, move = Text("feast", "Festmahl"), e.Points(1)
    action = Action(lambda ask: ask.enter(move), feast, feast, key="&", examples=lambda *_: [move])
    monkeypatch.setitem(ACTIONS, "feast", action)
    screen = await show(game_on("new-shores", "Anna roll 2"), (160, 50))
    assert "& Festmahl" in screen.text
    await screen.press("&<enter><ctrl+p>Festmahl<enter>")
    assert screen.state.extra_points == (2, 0)
    with hosted(screen.game.text(), tmp_path) as host:
        RemotePhone(host, "Anna").start("feast").confirm()
        assert host.live.game.state.extra_points == (3, 0)


async def test_the_logs_cursor_stays_on_its_entry_when_a_phone_files_an_earlier_one(show):
    screen = await show(game_on("new-shores", "Anna settlement D2.n", "Anna roll 2", "Ben roll 12", "Ben points +1"))
    await screen.press("e")
    question = screen.live.submit(Draft("city", 0))
    screen.live.submit(question.answered(question.answers[0]))
    await screen.drawn()
    await screen.press("x<enter>")
    assert screen.saved[-3:] == ["Anna roll 2", "Anna city D2.n", "Ben roll 12"]


async def test_a_village_is_picked_and_logged_by_its_chip(show):
    screen = await show(game_on("cloth-for-catan", "Anna roll 2"))
    assert "V Dorf" in screen.words and "Route" not in screen.lines[-1] + screen.lines[-2]
    await screen.press("V6V11")
    assert screen.saved[1:] == ["Anna village E4.n", "Anna village C4.n"]
    await screen.press("e")
    assert "Dorf 6" in screen.words and "E4.n" not in screen.text


async def test_the_pirate_may_take_a_card_though_cards_are_not_counted(show):
    lines = ("Anna roll 2", "Anna village E4.n", "Ben roll 2", "Ben village C4.n", "Ben knight", "Ben pirate D3")
    screen = await show(game_on("cloth-for-catan", *lines))
    await screen.press("<enter>")
    await screen.click_on("eine Karte oder nichts")
    assert screen.saved[-1] == "Ben skip rob" and screen.is_idle


async def test_a_seven_is_no_chip_and_no_roll_while_a_chip_is_asked_for(show):
    lines = ("set routes on", "Anna roll 2")
    screen = await show(game_on("fog-islands", *lines))
    edge = next(edge for edge in screen.state.board.edges if set(hexes_at(edge)) & screen.state.board.fog)
    await screen.enter(f"! ship {screen.state.board.name(edge)}")
    await screen.press("o7")
    assert "kein Wurf" in screen.words
    await screen.press("8")
    assert screen.saved[-1].endswith("gold8")


async def test_a_typed_chip_stays_in_view_beside_a_complaint(show):
    screen = await show(game_on("new-shores", "Anna roll 2"))
    await screen.press("s11z")
    assert "Kein Platz" in screen.words and "Eingabe: 11" in screen.words and "Esc Eingabe löschen" in screen.words
    await screen.press("<escape>")
    assert "Kein Platz" not in screen.words and screen.picks_place


@pytest.mark.parametrize(
    ("keys", "said"), [("L", "Anna hat keinen Hafen zum Anlegen."), ("f", "kein Nebel"), ("G?", "Warum")]
)
async def test_a_key_that_leads_nowhere_says_why(show, keys, said):
    screen = await show(game_on("forgotten-tribe", "Anna settlement C2.n", "Anna roll 2"))
    await screen.press(keys)
    assert said in screen.words


async def test_the_log_says_what_a_gift_was(show):
    screen = await show(game_on("forgotten-tribe", "Anna roll 2", "Anna gift A1.nw"), (120, 40))
    await screen.press("e")
    assert "Geschenk: Hafen (A1.nw)" in screen.words
