"""Telling the people in the room how to reach the server."""

import re
import socket
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from ipaddress import IPv4Interface
from pathlib import Path

import ifaddr
import segno

from playhall.cli import routes

# The starts of Linux's and macOS's names, and then words in Windows' descriptions.
_VIRTUAL = re.compile(
    r"^(br-|bridge\d|cni|docker|incusbr|lx[cd]br|podman|vbox|veth|virbr|vmnet|vnic)"
    r"|hyper-v virtual|virtualbox|vmware virtual",
    re.IGNORECASE,
)
_TUNNEL = re.compile(
    r"^(feth|ipsec|ppp|tap|tun|utun|wg|zt)"
    r"|anyconnect|fortinet|hamachi|juniper|nordlynx|pangp|tailscale|tunnel|vpn|wintun|zerotier",
    re.IGNORECASE,
)


@dataclass(frozen=True)
class Interface:
    name: str
    address: IPv4Interface
    description: str = ""

    def is_named(self, kind: re.Pattern[str]) -> bool:
        return bool(kind.search(self.name) or kind.search(self.description))

    def is_tunnel(self) -> bool:
        alone = self.address.network.prefixlen == 32
        is_tun_device = Path("/sys/class/net", self.name, "tun_flags").exists()
        return alone or is_tun_device or self.is_named(_TUNNEL)


def invite(listener: socket.socket) -> str | None:
    """Print this machine's addresses and a QR code of the likeliest, and give that one."""
    host, port, *_ = listener.getsockname()
    heard = [each for each in _interfaces() if host in ("0.0.0.0", "::", str(each.address.ip))]
    ranked = likeliest_first(heard, routes.default_interfaces())
    if not ranked:
        print("No other device can reach this: it is listening on no local network.", flush=True)
        return None
    best, *others = [f"http://{each.address.ip}:{port}/" for each in ranked]
    print("On the local network, open", best)
    segno.make_qr(best).terminal(compact=True, border=2)
    if others:
        print("If that does not open, try another address. Give it to --host to invite with it.")
    for url, interface in zip(others, ranked[1:], strict=True):
        print(f"  {url}  {interface.name}")
    print(flush=True)
    return best


def likeliest_first(interfaces: Iterable[Interface], defaults: Sequence[str]) -> list[Interface]:
    """Those that a phone on the Wi-Fi might reach. `defaults` have a default route, best first."""

    def rank(interface: Interface) -> tuple[int, ...]:
        ip = interface.address.ip
        places = (n for n, each in enumerate(defaults) if each in (interface.name, str(ip)))
        return (
            interface.is_tunnel(),  # A VPN takes the default route, but the phones are not on it.
            next(places, len(defaults)),  # A virtual switch with that route is the real network.
            interface.is_named(_VIRTUAL),
            not ip.is_private,
            not str(ip).startswith("192.168."),
        )

    return sorted(
        (i for i in interfaces if not (i.address.ip.is_loopback or i.address.ip.is_link_local)),
        key=rank,
    )


def _interfaces() -> list[Interface]:
    return [
        Interface(ip.nice_name, IPv4Interface((ip.ip, min(ip.network_prefix, 32))), each.nice_name)
        for each in ifaddr.get_adapters()
        for ip in each.ips
        if isinstance(ip.ip, str)
    ]
