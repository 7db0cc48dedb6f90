"""The addresses and names of this computer. Nothing here connects anywhere."""

import re
import socket
from ipaddress import IPv4Address, IPv4Network
from typing import NamedTuple

import ifaddr

LOOPBACK = "127.0.0.1"

# Home routers hand out the first range, mostly. Containers like the last.
_PRIVATE = [IPv4Network(network) for network in ("192.168.0.0/16", "10.0.0.0/8", "172.16.0.0/12")]
_SHARED = IPv4Network("100.64.0.0/10")  # Tailscale, and some mobile routers
_VIRTUAL = re.compile(
    r"^(docker|br-|veth|virbr|lx[cd]|incus|podman|cni|flannel|cali|vmnet|vboxnet|vnic|bridge\d{3}"
    r"|u?tun|tap|wg|ppp|ipsec|zt|feth|tailscale|nordlynx|proton|cscotun|gpd|ham)"
    r"|vpn|virtual|vmware|hyper-v|wsl|wireguard|wintun|tunnel|zerotier|anyconnect|hamachi|fortinet|pangp",
    re.IGNORECASE,
)
_WIRELESS = re.compile(r"^wl|^en0$|wi-?fi|wlan|wireless|802\.11", re.IGNORECASE)
_HOME_DOMAINS = ("local", "lan", "home", "home.arpa", "localdomain", "fritz.box", "speedport.ip")


class Address(NamedTuple):
    ip: str
    interface: str = ""


def private_addresses() -> list[Address]:
    """Those that a phone in the same house might reach, the likeliest first."""
    ranked = []
    for adapter in _adapters():
        for ip in adapter.ips:
            if not isinstance(ip.ip, str):  # IPv6 is too long to type
                continue
            address = IPv4Address(ip.ip)
            ranges = [index for index, network in enumerate([*_PRIVATE, _SHARED]) if address in network]
            if not ranges:
                continue
            name = adapter.nice_name
            is_virtual = bool(_VIRTUAL.search(name)) or ip.network_prefix == address.max_prefixlen or address in _SHARED
            ranked.append(((is_virtual, not _WIRELESS.search(name), ranges[0]), Address(ip.ip, name)))
    return list(dict.fromkeys(address for _, address in sorted(ranked)))


def own_names() -> set[str]:
    """All that may stand in a request's `Host`. Any other name could be a stranger's site that points here."""
    full = socket.gethostname().lower()
    short = full.partition(".")[0]
    ips = (ip.ip if isinstance(ip.ip, str) else ip.ip[0] for adapter in _adapters() for ip in adapter.ips)
    return {LOOPBACK, "::1", "localhost", full, short, *(f"{short}.{domain}" for domain in _HOME_DOMAINS), *ips}


def _adapters() -> list[ifaddr.Adapter]:
    try:
        return list(ifaddr.get_adapters())
    except OSError:  # a sandbox may hide them
        return []
