"""What is kept from one start to the next, and what the table is told."""

from catan_wonders.play.games import Preferences
from tests.tui.tables import under_way
from tests.web.hosting import last_port_taken, served
from tests.web.pages.remote_phone import RemotePhone


def test_serve_keeps_a_clock_that_a_phone_has_set(tmp_path):
    with served(under_way().game.text(), tmp_path) as host:
        phone = RemotePhone(host, "Anna").look("menu")
        phone.send(phone.body(id="1", tap=phone.buttons("data-aside")[-1]["data-tap"]))
    assert (Preferences.load().clock, Preferences.load().turn_limit) == (True, 300)


def test_serve_announces_a_new_port(tmp_path, capfd):
    with last_port_taken() as port, served(under_way().game.text(), tmp_path) as host:
        assert f"The port is now {host.port}, not {port}." in capfd.readouterr().err
