"""Which address is served, on made-up interfaces. The sockets are stand-ins on the loopback address."""

import errno
import socket

import pytest

from catan_wonders.kit.errors import Problem
from catan_wonders.play import Table
from catan_wonders.web.addresses import private_addresses
from catan_wonders.web.host import Host
from catan_wonders.web.listening import listen
from tests.web.hosting import LOOPBACK

HOME, CABLE, VPN = ("wlan0", "192.168.178.20/24"), ("eth0", "10.0.0.7/24"), ("tun0", "10.8.0.2/24")


@pytest.fixture
def bound(monkeypatch):
    """The addresses that a host asks for. It gets no socket but one that is bound to nothing."""

    class StandIn(socket.socket):
        def getsockname(self):
            return self.asked

    def create_server(address, **_):
        if address[0] == VPN[1].partition("/")[0]:
            raise OSError(errno.EADDRNOTAVAIL, "gone")
        asked.append(address[0])
        stand_in = StandIn()
        stand_in.asked = address
        return stand_in

    asked = []
    monkeypatch.setattr(socket, "create_server", create_server)
    return asked


@pytest.fixture
def start(bound):
    def started(address=""):
        hosts.append(Host(Table(), address))
        return hosts[-1]

    hosts = []
    yield started
    for host in hosts:
        host.stop()


@pytest.mark.parametrize(
    "likeliest_first",
    [
        [HOME, CABLE, ("virbr0", "192.168.122.1/24"), VPN, ("docker0", "172.17.0.1/16")],
        [("en0", "172.20.10.2/28"), ("bridge100", "192.168.64.1/24"), ("utun3", "100.101.1.2/32")],
        [
            ("Intel(R) Wi-Fi 6 AX201", "10.0.0.4/24"),
            ("VirtualBox Host-Only Ethernet Adapter", "192.168.56.1/24"),
            ("Hyper-V Virtual Ethernet Adapter", "172.29.0.1/20"),
        ],
        [("enp3s0", "172.16.0.4/24"), ("office", "192.168.9.2/32")],
    ],
)
def test_the_home_network_comes_before_vpns_and_containers(interfaces, likeliest_first):
    unfit = [("lo", "127.0.0.1/8"), ("eth1", "203.0.113.5/24"), ("eth2", "169.254.3.4/16"), ("wlan0", "fd00::5/64")]
    interfaces(*unfit, *reversed(likeliest_first))
    assert [address.interface for address in private_addresses()] == [name for name, _ in likeliest_first]


def test_it_binds_the_address_that_it_shows_and_loopback(interfaces, start, bound):
    interfaces(CABLE, HOME)
    host = start()
    assert bound == ["192.168.178.20", LOOPBACK] and host.url("play").startswith("http://192.168.178.20:8642/")
    assert host.where() == "192.168.178.20 (wlan0)" and not host.is_local


def test_without_a_network_it_binds_loopback_alone_until_there_is_one(interfaces, start, bound):
    host = start()
    assert bound == [LOOPBACK] and host.is_local and not host.try_next_address()
    interfaces(HOME)
    assert host.try_next_address() and host.address.interface == "wlan0"


def test_the_next_address_is_remembered_for_as_long_as_it_exists(interfaces, start):
    interfaces(CABLE, HOME)
    host = start()
    tried = [host.try_next_address() and host.address.interface for _ in range(3)]
    assert tried == ["eth0", "wlan0", "eth0"]
    assert start().url("play") == host.url("play")
    interfaces(HOME)
    assert start().address.interface == "wlan0"


def test_a_disconnected_adapter_gives_way_at_the_start(interfaces, start):
    gone = ("Intel(R) Wi-Fi 6 AX201", VPN[1])
    interfaces(gone, CABLE)
    assert start().address.interface == "eth0"
    interfaces(gone)
    assert start().address.ip == LOOPBACK


def test_an_address_that_fails_is_passed_over(interfaces, start):
    interfaces(HOME, VPN, ("docker0", "172.17.0.1/16"))
    host = start()
    assert host.try_next_address() and host.address.interface == "docker0"
    interfaces(VPN)
    with pytest.raises(Problem, match=r"10\.8\.0\.2"):
        host.try_next_address()
    assert host.address.ip == "172.17.0.1"


@pytest.mark.parametrize(
    ("named", "expected", "shown"),
    [
        (LOOPBACK, [LOOPBACK], LOOPBACK),
        ("0.0.0.0", ["0.0.0.0"], "192.168.178.20"),
        ("fd00::5", ["fd00::5", LOOPBACK], "[fd00::5]"),
    ],
)
def test_a_named_address_is_taken(interfaces, start, bound, named, expected, shown):
    interfaces(HOME)
    assert start(named).url("watch").startswith(f"http://{shown}:") and bound == expected


def test_a_port_in_use_gets_the_next_one_unless_it_was_asked_for():
    with socket.create_server((LOOPBACK, 0)) as other:
        port = other.getsockname()[1]
        with listen(LOOPBACK, None, port)[0] as ours:
            assert port < ours.getsockname()[1] < port + 50
        with listen(LOOPBACK, 0, port)[0] as ours:
            assert ours.getsockname()[1] != port
        with pytest.raises(Problem, match=f"Port {port} is in use"):
            listen(LOOPBACK, port, 0)
