"""Telling the people in the room how to reach the server."""

import socket
from collections.abc import Iterable
from ipaddress import IPv4Address

import ifaddr
import segno

_VIRTUAL = ("br-", "docker", "tailscale", "tun", "utun", "vbox", "veth", "virbr", "vmnet", "wg")


def invite(listener: socket.socket) -> str | None:
    """Print this machine's addresses and a QR code of the likeliest, and give that one."""
    host, port, *_ = listener.getsockname()
    interfaces = [
        (adapter.nice_name, ip.ip)
        for adapter in ifaddr.get_adapters()
        for ip in adapter.ips
        if isinstance(ip.ip, str) and host in ("0.0.0.0", "::", ip.ip)
    ]
    urls = [f"http://{address}:{port}/" for address in likeliest_first(interfaces)]
    if not urls:
        print("No other device can reach this: it is listening on no local network.", flush=True)
        return None
    print("On the local network, open", " or ".join(urls))
    segno.make_qr(urls[0]).terminal(compact=True, border=2)
    print(flush=True)
    return urls[0]


def likeliest_first(interfaces: Iterable[tuple[str, str]]) -> list[str]:
    """Of these named interfaces' addresses, those that a phone on the Wi-Fi might reach."""
    ranked = [
        (
            name.lower().startswith(_VIRTUAL),
            not ip.is_private,
            not text.startswith("192.168."),
            text,
        )
        for name, text in interfaces
        if not ((ip := IPv4Address(text)).is_loopback or ip.is_link_local)
    ]
    return [text for *_, text in sorted(ranked)]
