"""Telling the people in the room how to reach the server."""

import os
import re
import socket
import subprocess
import sys
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from ipaddress import IPv4Interface
from pathlib import Path

import ifaddr
import segno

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

_UP_WITH_GATEWAY = 0x3
_WINDOWS_ROW = re.compile(r"^ *0\.0\.0\.0 +0\.0\.0\.0 +[\d.]+ +([\d.]+) +(\d+)\s*$", re.MULTILINE)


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
    ranked = likeliest_first(heard, default_interfaces())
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


def default_interfaces() -> list[str]:
    """The interfaces that have a default route through a router, the preferred one first.

    They are read from the system's routing table, without sending anything.
    They are given by name, or on Windows by address. A tunnel's route usually names no router.
    """
    try:
        if sys.platform == "linux":
            return read_linux(Path("/proc/net/route").read_text(errors="replace"))
        if sys.platform == "win32":
            system = Path(os.environ.get("SYSTEMROOT", "C:/Windows"), "System32")
            return read_windows(_output(str(system / "route.exe"), "print", "-4"))
        return read_macos(_output("/usr/sbin/netstat", "-rn", "-f", "inet"))
    except (OSError, ValueError, subprocess.SubprocessError):
        return []  # The interfaces' names still allow a fair guess.


def read_linux(table: str) -> list[str]:
    found = []
    for row in table.splitlines()[1:]:
        name, _, _, flags, _, _, metric, mask, *_ = row.split()
        if int(mask, 16) == 0 and int(flags, 16) & _UP_WITH_GATEWAY == _UP_WITH_GATEWAY:
            found.append((int(metric), name))
    return [name for _, name in sorted(found)]


def read_macos(table: str) -> list[str]:
    """Older releases have two more columns before the name. `I` marks a route that is second."""
    found = re.findall(r"^default +\S+ +(\w*G\w*) +(?:\d+ +\d+ +)?(\S+)", table, re.MULTILINE)
    return [name for _, name in sorted(found, key=lambda route: "I" in route[0])]


def read_windows(table: str) -> list[str]:
    """Its words are in the system's language, so only the numbers are read."""
    found = _WINDOWS_ROW.findall(table)
    return [address for address, _ in sorted(found, key=lambda route: int(route[1]))]


def _output(*command: str) -> str:
    return subprocess.run(command, capture_output=True, timeout=2).stdout.decode("latin-1")
