from types import SimpleNamespace

import ifaddr
import pytest

from tests.tui.tables import under_way
from tests.web.hosting import hosted


@pytest.fixture
def host(tmp_path):
    """Four players after the set-up, with Anna to roll."""
    with hosted(under_way().game.text(), tmp_path) as host:
        yield host


@pytest.fixture
def interfaces(monkeypatch):
    """Makes up this computer's interfaces: `interfaces(("wlan0", "192.168.1.5/24"))`."""

    def adapter(name, network):
        ip, _, prefix = network.partition("/")
        ips = [SimpleNamespace(ip=(ip, 0, 0) if ":" in ip else ip, network_prefix=int(prefix))]
        return SimpleNamespace(nice_name=name, ips=ips)

    return lambda *given: monkeypatch.setattr(ifaddr, "get_adapters", lambda: [adapter(*one) for one in given])
