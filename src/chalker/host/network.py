"""This machine's own addresses."""

import socket
from ipaddress import IPv4Address

import ifaddr

_VIRTUAL = ("docker", "br-", "veth", "virbr", "vmnet", "vbox", "tun", "utun", "tap", "wg", "tail")


def lan_addresses() -> list[str]:
    """The likeliest for a phone in the room first. Needs no route out, so a hotspot works."""
    found = []
    for adapter in ifaddr.get_adapters():
        virtual = adapter.nice_name.lower().startswith(_VIRTUAL)
        for ip in adapter.ips:
            if isinstance(ip.ip, str) and not (address := IPv4Address(ip.ip)).is_loopback:
                found.append((virtual, address.is_link_local, not address.is_private, ip.ip))
    return [address for *_, address in sorted(found)]


def own_names() -> set[str]:
    name = socket.gethostname().lower()
    return {"localhost", name, f"{name.partition('.')[0]}.local"}
