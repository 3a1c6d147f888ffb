"""Who a client is, and how much each address has used."""

from asyncio import Transport
from collections.abc import Sequence
from ipaddress import IPv4Address, IPv4Network, IPv6Address, IPv6Network, ip_address
from math import inf

from playhall import clock
from playhall.token_bucket import TokenBucket

Network = IPv4Network | IPv6Network
Ip = IPv4Address | IPv6Address

_REFILL_S = 300
_BYTES_AN_HOUR = 64 * 2**20
_SHARES_OF_THE_RESERVE = 64
_WRONG_SECRETS = 10, 1 / 30  # A burst, and then so many a second.
_REQUESTS_FOR_EACH_SOCKET = 6  # As many as a browser opens at once to load a page.
_CROWDS_REMEMBERED = 8


def read_ip(text: str) -> Ip | None:
    text = text.strip()
    if text.startswith("["):
        text = text[1:].partition("]")[0]
    elif text.count(":") == 1:
        text = text.partition(":")[0]
    try:
        ip = ip_address(text.partition("%")[0])
    except ValueError:
        return None
    return ip.ipv4_mapped or ip if isinstance(ip, IPv6Address) else ip


class Address:
    """One client address's share of the server. A limit of 0 allows all but guessing secrets."""

    def __init__(self, name: str, limit: int) -> None:
        self.name = name
        self.sockets = 0
        self.requests = 0
        self._limit = self._most_sockets = limit or inf
        self._crowds: tuple[str, ...] = ()
        self._unsent: dict[Transport, int] = {}
        self.new_rooms = TokenBucket(self._limit, limit / _REFILL_S)
        self.wrong_codes = TokenBucket(self._limit, limit / _REFILL_S)
        self.replay_questions = TokenBucket(self._limit, limit / _REFILL_S)
        self.wrong_passwords = TokenBucket(*_WRONG_SECRETS)
        self.wrong_admin_tokens = TokenBucket(*_WRONG_SECRETS)
        self.bytes = TokenBucket(_BYTES_AN_HOUR if limit else inf, _BYTES_AN_HOUR / 3600)
        """Of large messages, and of what it causes rooms to store."""
        self._reserve = TokenBucket(_BYTES_AN_HOUR, _BYTES_AN_HOUR / 3600)
        """For when `bytes` are spent. No seat gets more than its share, so one cannot stop all."""
        self._shares: dict[str, TokenBucket] = {}

    def expect_crowd(self, seats: int, room: str | None) -> None:
        """One of its connections has reached a crowd, all of whom may come from the same office."""
        self._most_sockets = max(self._most_sockets, self._limit + seats)
        if room and room not in self._crowds:
            self._crowds = (*self._crowds, room)[-_CROWDS_REMEMBERED:]

    def knows_crowd(self, code: str) -> bool:
        return code.strip().upper() in self._crowds

    def can_pay(self, seat: str) -> bool:
        now, share = clock.now(), self._shares.get(seat, self._reserve)
        return max(self.bytes.left(now), min(share.left(now), self._reserve.left(now))) >= 1

    def pay(self, seat: str, size: int) -> None:
        """Those who have no seat yet share the seat `""`. A crowd shares a larger allowance."""
        size = int(size / max(1, self.sockets / self._limit))
        if not self.bytes.spend(now := clock.now(), size):
            share = _BYTES_AN_HOUR / _SHARES_OF_THE_RESERVE
            if self._shares.setdefault(seat, TokenBucket(share, share / 3600)).spend(now, size):
                self._reserve.spend(now, size)

    def hold(self, transport: Transport, size: int, most: int) -> None:
        """Count a response that is still unsent, and hang up on the oldest that no longer fit.

        Refusing the newest instead would let one reader who has stopped keep the others out.
        """
        self._unsent[transport] = self._unsent.pop(transport, 0) + size
        self._forget_sent()
        while len(self._unsent) > 1 and sum(self._unsent.values()) > most:
            del self._unsent[oldest := next(iter(self._unsent))]
            oldest.abort()

    def _forget_sent(self) -> None:
        self._unsent = {to: size for to, size in self._unsent.items() if to.get_write_buffer_size()}

    def allows_socket(self) -> bool:
        return self.sockets < self._most_sockets

    def allows_request(self) -> bool:
        return self.requests < self._most_sockets * _REQUESTS_FOR_EACH_SOCKET

    def allows_idling(self) -> bool:
        return 2 * self.requests <= self._most_sockets * _REQUESTS_FOR_EACH_SOCKET

    def is_unused(self, now: int) -> bool:
        buckets = (
            self.new_rooms,
            self.wrong_codes,
            self.replay_questions,
            self.bytes,
            self._reserve,
            self.wrong_passwords,
            self.wrong_admin_tokens,
        )
        self._forget_sent()
        self._shares = {seat: left for seat, left in self._shares.items() if not left.is_full(now)}
        is_busy = self.sockets or self.requests or self._unsent or self._shares
        return not is_busy and all(each.is_full(now) for each in buckets)


class Addresses:
    def __init__(self, limit: int, proxies: Sequence[Network]) -> None:
        self._limit = limit
        self._proxies = proxies
        self._known: dict[str, Address] = {}

    def is_proxy(self, ip: Ip) -> bool:
        return any(ip in network for network in self._proxies)

    def of(self, ip: Ip) -> Address:
        # One home or phone has a whole /64 of IPv6 addresses.
        return self._named(str(ip if ip.version == 4 else IPv6Network((int(ip), 64), strict=False)))

    def charge(self, name: str, seat: str, size: int) -> None:
        self._named(name).pay(seat, size)

    def _named(self, name: str) -> Address:
        if name not in self._known:
            self._known[name] = Address(name, self._limit)
        return self._known[name]

    def behind(self, peer: Ip, forwarded_for: Sequence[str]) -> Address:
        """The nearest hop that is not one of our proxies. What it claims of others is ignored."""
        hops = [hop for header in forwarded_for for hop in header.split(",")]
        while hops and self.is_proxy(peer) and (earlier := read_ip(hops.pop())):
            peer = earlier
        return self.of(peer)

    def forget_unused(self, now: int) -> None:
        self._known = {name: kept for name, kept in self._known.items() if not kept.is_unused(now)}
