import subprocess
from ipaddress import IPv4Interface
from types import SimpleNamespace

import ifaddr
import pytest

from playhall.cli import lan

# Each table has the Wi-Fi, a cable that is preferred to it, and a VPN that is preferred to both.
LINUX = """\
Iface	Destination	Gateway 	Flags	RefCnt	Use	Metric	Mask		MTU	Window	IRTT
office	00000000	00000000	0001	0	0	50	00000000	0	0	0
tun0	00000000	0100080A	0003	0	0	0	00000080	0	0	0
wlan0	00000000	0100000A	0003	0	0	600	00000000	0	0	0
eth0	00000000	0101000A	0003	0	0	90	00000000	0	0	0
vboxnet0	0038A8C0	00000000	0001	0	0	0	00FFFFFF	0	0	0
"""
MACOS = """\
Routing tables

Internet:
Destination        Gateway            Flags               Netif Expire
default            link#22            UCSg                utun4
default            10.0.0.1           UGScIg                en0
default            10.0.1.1           UGScg                 en5
default            link#20            UCSIg           bridge100      !
127                127.0.0.1          UCS                   lo0
"""
OLD_MACOS = """\
Destination        Gateway            Flags        Refs      Use   Netif Expire
default            10.0.0.1           UGSc           94        0     en0
"""
WINDOWS = """\
IPv4-Routentabelle
===========================================================================
Aktive Routen:
     Netzwerkziel    Netzwerkmaske          Gateway    Schnittstelle Metrik
          0.0.0.0          0.0.0.0         10.0.0.1         10.0.0.7    100
          0.0.0.0          0.0.0.0         10.0.1.1         10.0.1.7     25
          0.0.0.0          0.0.0.0   Auf Verbindung         10.8.0.2      0
          0.0.0.0        128.0.0.0         10.8.0.1         10.8.0.2      3
     192.168.56.0    255.255.255.0   Auf Verbindung     192.168.56.1    281
===========================================================================
Ständige Routen:
  Netzwerkadresse          Netzmaske  Gatewayadresse  Metrik
          0.0.0.0          0.0.0.0      10.0.2.1       1
""".replace("\n", "\r\n")


def interface(name, address, description=""):
    return lan.Interface(name, IPv4Interface(address), description)


WIFI = interface("Wi-Fi", "10.0.0.7/24", "Intel(R) Wi-Fi 6 AX201 160MHz")
VIRTUAL = [
    interface("vboxnet0", "192.168.56.1/24"),
    interface("vmnet8", "192.168.80.1/24"),
    interface("bridge100", "192.168.64.1/24"),
    interface("docker0", "172.17.0.1/16"),
    interface("Ethernet 2", "192.168.56.1/24", "VirtualBox Host-Only Ethernet Adapter"),
    interface("Ethernet 3", "192.168.80.1/24", "VMware Virtual Ethernet Adapter for VMnet8"),
    interface("Ethernet 4", "192.168.96.1/20", "Hyper-V Virtual Ethernet Adapter"),
]
TUNNELS = [
    interface("tun0", "192.168.255.6/24"),
    interface("utun4", "10.8.0.2/24"),
    interface("office", "10.8.0.2/32"),
    interface("Ethernet 5", "10.8.0.2/24", "TAP-Windows Adapter V9"),
    interface("Ethernet 6", "10.8.0.2/24", "Cisco AnyConnect Virtual Miniport Adapter"),
]


def test_linuxs_default_routes_are_read_best_first():
    assert lan.read_linux(LINUX) == ["eth0", "wlan0"]


@pytest.mark.parametrize(
    ("platform", "table", "found"),
    [
        ("darwin", MACOS, ["en5", "en0"]),
        ("darwin", OLD_MACOS, ["en0"]),
        ("win32", WINDOWS, ["10.0.1.7", "10.0.0.7"]),
    ],
    ids=["macos", "old macos", "windows"],
)
def test_other_systems_print_theirs(monkeypatch, platform, table, found):
    printed = SimpleNamespace(stdout=table.encode("cp850"))
    monkeypatch.setattr(subprocess, "run", lambda *_, **__: printed)
    monkeypatch.setattr(lan, "sys", SimpleNamespace(platform=platform))
    assert lan.default_interfaces() == found


def test_a_table_that_cannot_be_read_is_no_error(monkeypatch, tmp_path):
    monkeypatch.setattr(lan, "sys", SimpleNamespace(platform="win32"))
    monkeypatch.setenv("SYSTEMROOT", str(tmp_path))
    assert lan.default_interfaces() == []


@pytest.mark.parametrize("default", ["Wi-Fi", "10.0.0.7"])
def test_the_default_routes_interface_comes_before_one_that_looks_likelier(default):
    unknown = interface("eth1", "192.168.1.1/24")
    assert lan.likeliest_first([WIFI, unknown], []) == [unknown, WIFI]
    assert lan.likeliest_first([unknown, WIFI], [default, "eth1"]) == [WIFI, unknown]


@pytest.mark.parametrize("virtual", VIRTUAL, ids=lambda each: each.name)
def test_a_virtual_network_comes_first_only_if_it_has_the_default_route(virtual):
    assert lan.likeliest_first([virtual, WIFI], []) == [WIFI, virtual]
    assert lan.likeliest_first([WIFI, virtual], [virtual.name]) == [virtual, WIFI]


@pytest.mark.parametrize("tunnel", TUNNELS, ids=lambda each: each.name)
def test_a_vpn_comes_last_though_it_has_the_default_route(tunnel):
    assert lan.likeliest_first([tunnel, *VIRTUAL, WIFI], [tunnel.name])[::8] == [WIFI, tunnel]


@pytest.fixture
def invite(monkeypatch, capsys):
    """Gives the invitation and what was printed, on a machine with these interfaces."""
    addresses = {
        "lo": "127.0.0.1",
        "eth2": "169.254.0.7",
        "eth1": "192.168.56.1",
        "wlan0": "10.0.0.7",
    }
    adapters = [
        ifaddr.Adapter(name, name, [ifaddr.IP(ip, 24, name), ifaddr.IP(("::1", 0, 0), 128, name)])
        for name, ip in addresses.items()
    ]
    monkeypatch.setattr(ifaddr, "get_adapters", lambda: adapters)
    monkeypatch.setattr(lan, "default_interfaces", lambda: ["wlan0"])

    def run(host):
        url = lan.invite(SimpleNamespace(getsockname=lambda: (host, 8765)))
        return url, capsys.readouterr().out

    return run


def test_the_invitation_is_printed_with_a_qr_code_and_then_the_other_addresses(invite):
    url, printed = invite("0.0.0.0")
    assert url == "http://10.0.0.7:8765/"
    assert printed.index(url) < printed.index("█") < printed.index("192.168.56.1:8765/  eth1")
    assert printed.count("http://") == 2


def test_only_an_address_that_is_listened_on_is_offered(invite):
    url, printed = invite("192.168.56.1")
    assert (url, printed.count("http://")) == ("http://192.168.56.1:8765/", 1)
    url, printed = invite("127.0.0.1")
    assert (url, "No other device" in printed) == (None, True)
