from catan_wonders.play.clock import TurnClock
from catan_wonders.timeline.game import Game
from tests.tui.tables import at_sea

ROLLED_AT = 1798225200.0


def clock_at(seconds, *more):
    """As after a start of the program, that many seconds into Anna's turn."""
    lines = [*at_sea().game.text().splitlines(), "Anna roll 3 @2026-12-25T19:00:00+00:00", *more]
    now = [ROLLED_AT + seconds]
    clock = TurnClock(Game.read(lines), lambda: None, lambda: now[0])
    clock.set(True)
    return clock, now


def test_two_pauses_do_not_cancel_each_other():
    clock, now = clock_at(10)
    for act, reading in ((clock.pause, (10, 0, True)), (clock.resume, (20, 0, False))):
        for _ in range(2):
            act()
            now[0] += 5
        assert clock.reading() == reading


def test_a_pause_outlasts_a_restart_and_a_night_but_not_the_turn():
    clock_at(40)[0].pause()
    assert clock_at(100)[0].reading() == (40, 0, True)
    clock, _ = clock_at(90_000)
    assert clock.reading() == (40, 0, True)
    clock.resume()
    assert clock_at(90_005)[0].reading() == (45, 0, False)
    assert clock_at(70, "Ben roll 3 @2026-12-25T19:01:00+00:00")[0].reading() == (10, 0, False)


def test_a_damaged_record_of_a_pause_is_no_pause(tmp_path):
    clock_at(40)[0].pause()
    (tmp_path / "home" / "clock.json").write_text("{")
    assert clock_at(100)[0].reading() == (100, 0, False)
