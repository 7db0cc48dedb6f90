"""The live game: versions, subscribers, readers, and drafts from elsewhere."""

from collections import Counter
from dataclasses import replace

from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from catan_wonders.kit.saved_file import SavedFile
from catan_wonders.kit.words import language, speaking
from catan_wonders.model.entries import Roll
from catan_wonders.play import (
    Cursor,
    Draft,
    LiveGame,
    Proposal,
    Question,
    Reader,
    Refused,
    Saved,
    Shown,
    Stale,
    actions,
    dice,
    dry_run,
    due,
    log,
    view,
)
from catan_wonders.play.carrying_on import carried_on
from catan_wonders.play.catalogue import ACTIONS
from catan_wonders.play.clock import TurnClock
from catan_wonders.store import saved_games
from catan_wonders.timeline.game import Game
from catan_wonders.web.pages.taps import Tap, opened, signed
from tests.games import matched
from tests.random_games import random_game
from tests.tui.tables import at_sea

SEEDED = settings(derandomize=True, database=None, deadline=None, suppress_health_check=list(HealthCheck))


def test_a_subscriber_hears_of_each_change_once_it_is_on_disk(live):
    game, heard = live(at_sea()), []
    stop = game.subscribe(lambda change: heard.append((game.version, saved_games.read(game.file.path).text(), change)))
    first = game.version
    assert game.submit("roll 8") == Saved() and isinstance(game.submit("roll 13"), Refused)
    text = game.game.text()
    game.undo()
    stop()
    game.redo()
    (rolled, on_disk, added), (undone, _, rewritten) = heard
    assert on_disk == text and added.added[0].move == Roll(8) and rewritten.is_rewritten
    assert len({first, rolled, undone, game.version, live(at_sea()).version}) == 5


def test_two_people_who_enter_one_roll_make_one_entry(live):
    game = live(at_sea())
    seen = game.version
    assert game.submit("roll 8", seen) == Saved()
    assert isinstance(game.submit("roll 8", seen), Stale) and isinstance(game.undo(seen), Stale)
    assert len(game.game.rows) == 9


def test_all_discard_at_once_but_nobody_twice(live):
    game = live(matched("Anna hand 8 wood; Ben hand 16 ore; Cleo hand 8 wool; Anna roll 7", hands="on"))
    seen = game.version
    assert game.submit("Ben discard 8 ore", seen) == Saved()
    assert isinstance(game.submit("Ben discard 8 ore", seen), Stale)
    assert game.submit(due(game.game)[0].draft.answered("cards", "done"), seen) == Saved()
    assert game.submit("Cleo discard 3 wool", seen).code == "cards"
    assert game.submit("Cleo discard 4 wool", seen) == Saved()
    assert isinstance(game.submit("robber A1", seen), Stale)


def test_two_languages_are_worded_side_by_side(live):
    game = live(at_sea("roll 10"))
    for _ in range(2):
        with speaking("de"):
            assert view(game.game).roll.payouts[0].does == "1 Wolle"
            assert dry_run(game.game, Draft("city")).text == "Wo steht die Stadt?"
        assert view(game.game).roll.payouts[0].does == "1 wool"
        assert "is on turn" in game.submit("Dirk city B1.n").reasons
    with speaking("de"):
        game.undo()
        assert game.announcement().startswith("Zurückgenommen")
    assert game.announcement().startswith("Undone")
    assert language() == "en"


def test_a_hands_make_up_goes_only_to_its_seat(live):
    game = live(matched("Anna settlement A1.n; Anna hand 2 grain 2 ore wool; Anna roll 2", hands="on"))
    table, anna, ben = Reader(), Reader(seat=0), Reader(seat=1)
    assert "short of 1 ore" in game.submit("city A1.n", reader=anna).reasons
    assert view(game.game, anna).players[0].hand.least == (0, 0, 1, 2, 2)
    assert "city" not in [draft.action for draft in actions(game.game, 0, anna)]
    for reader in (table, ben):
        refused, shown = game.submit("city A1.n", reader=reader), view(game.game, reader)
        assert refused.code == "cards" and " ore" not in refused.reasons and not refused.rules[0].blanks
        assert (shown.players[0].hand, shown.players[0].cards, shown.state.hands[0].least) == (None, 5, (0,) * 5)
        assert "city" in [draft.action for draft in actions(game.game, 0, reader)]
        question = dry_run(game.game, Draft("trade", 0), reader)
        assert len(question.answers) == 6 and " ore" not in dry_run(game.game, Draft("city", 0), reader).warning


WORDS = st.sampled_from(
    ["done", "none", "?", "bank", "wood", "0", "1", "9", "-1", "hex A1", "corner Z9.n", "edge C2.e", ""]
)
KEYS = st.sampled_from(["cards", "gives", "gets", "corner", "edge", "hex", "number", "wonder", "skip", "text", "point"])
DRAFTS = st.builds(
    Draft,
    st.sampled_from([*ACTIONS, "nonsense"]),
    st.none() | st.integers(-1, 5),
    st.lists(st.tuples(KEYS, WORDS), max_size=4).map(tuple),
    st.integers(-2, 9),
    st.none() | st.builds(Cursor, st.integers(-1, 82), st.booleans()),
    waits=st.booleans(),
    forced=st.booleans(),
    due=st.booleans(),
)


@settings(SEEDED, max_examples=400)
@given(DRAFTS, st.integers(0, 3))
def test_any_draft_gets_an_outcome_and_survives_json(draft, seed):
    assert opened(signed(Tap("ask", replace(draft, retry=draft)))).draft.retry == draft
    outcome = LiveGame(Game(*SOME_GAMES[seed].version)).submit(draft)
    assert isinstance(outcome, Question | Refused)  # without a file, nothing can be saved


SOME_GAMES = [random_game(seed, 3 + seed, hands=seed % 2 == 0, routes=seed < 2, entries=80) for seed in range(4)]


@settings(SEEDED, max_examples=120)
@given(seed=st.integers(0, 3), data=st.data())
def test_a_correction_and_its_undo_restore_the_file(tmp_path_factory, seed, data):
    file = SavedFile(tmp_path_factory.mktemp("corrected") / "game.wonders")
    game = LiveGame(Game(*SOME_GAMES[seed].version), file)
    game.save()
    before, row = file.path.read_bytes(), data.draw(st.integers(0, len(game.game.rows) - 1))
    here, late = Cursor(row, replaces=True), {"player": data.draw(st.integers(0, 2)), "earlier": 2}
    drafts = [log.change(game.game, row), Draft("delete", cursor=here), Draft("other_player", cursor=here)]
    drafts += [Draft("roll", cursor=Cursor(row)), Draft("robber"), Draft("knight", **late), Draft("city", **late)]
    outcome = game.submit(data.draw(st.sampled_from(drafts)))
    for _ in range(60):
        if isinstance(outcome, Proposal):
            outcome = game.confirm(outcome, data.draw(st.sampled_from(list(outcome.choices))))
        elif isinstance(outcome, Question) and outcome.answers:
            outcome = game.submit(outcome.answered(data.draw(st.sampled_from(outcome.answers[::-1]))))
        elif isinstance(outcome, Saved) and outcome.next:
            outcome = game.submit(outcome.next)
    after = file.path.read_bytes()
    assert saved_games.read(file.path).text() == game.game.text()
    if game.game.ends_in_a_correction:
        game.undo()
        assert file.path.read_bytes() == before
        game.redo()
        assert file.path.read_bytes() == after
    file.close()


def test_a_question_goes_on_after_somebody_elses_entry_only_if_it_still_makes_sense(live):
    for entered, goes_on in (("Ben point", True), ("roll 4", True), ("city D2.n", False), ("knight", False)):
        game = live(at_sea("roll 3"))
        question, seen = dry_run(game.game, Draft("city")), game.version
        game.submit(entered)
        draft = carried_on(game.game, Shown(question).held, game.added_since(seen))
        assert (draft is not None and dry_run(game.game, draft).player == 0) == goes_on, entered


def test_the_deck_deals_each_outcome_once_until_five_are_left_and_follows_from_the_log(live):
    game = live(at_sea(dice="deck", target=99))
    for _ in range(2):
        drawn = Counter()
        for left in range(36, 5, -1):
            assert len(dice.deck(saved_games.read(game.file.path) if left == 20 else game.game)) == left
            game.submit(Draft("dice"))
            drawn[view(game.game).roll.dice] += 1
            if game.game.state.owed:
                game.submit("skip")
        assert set(drawn.values()) == {1} and set(drawn) < set(dice.OUTCOMES)


def test_fair_dice_are_off_unless_asked_for_and_undoing_them_is_announced(live):
    assert "house rules" in live(at_sea()).submit(Draft("dice")).reasons
    game = live(at_sea(dice="fair"))
    assert {dice.throw(game.game) for _ in range(2000)} == set(dice.OUTCOMES)
    game.submit(Draft("dice"))
    roll = view(game.game).roll
    assert sum(roll.dice) == roll.number
    game.undo()
    assert "roll of the program's dice was undone" in game.announcement()


def test_the_clock_counts_the_turn_pauses_and_starts_anew_with_the_next():
    times = "Anna roll 3 @2026-12-25T19:00:00+00:00\nAnna point @2026-12-25T19:00:40+00:00\n"
    game, now = Game.read((at_sea().game.text() + times).splitlines()), [1798225200.0]
    clock = TurnClock(game, lambda: None, lambda: now[0])
    assert clock.reading() is None
    clock.set(True, 60)
    now[0] += 50
    assert (clock.reading().text, clock.reading().is_over) == ("0:50 / 1:00", False)
    clock.pause()
    now[0] += 500
    assert clock.reading() == (50, 60, True)
    clock.resume()
    now[0] += 15
    assert clock.reading().seconds == 65 and clock.reading().is_over
    game.add(
        game.rows[-2].line._replace(entry=game.rows[-2].line.entry._replace(player=1), time="2026-12-25T19:09:20+00:00")
    )
    assert clock.reading() == (5, 60, False)
