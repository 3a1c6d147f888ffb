"""`playhall serve`."""

import argparse
import asyncio
import gc
import logging
import signal
import socket
import sys
import time
from collections.abc import Callable
from pathlib import Path

import platformdirs

from playhall import server
from playhall.cli import flags, lan, words
from playhall.cli.flags import Flag
from playhall.migration.halls import upgrade
from playhall.net.access import Access
from playhall.net.limits import Limits
from playhall.net.listener import listen, raise_descriptor_limit, url_of
from playhall.store.backend import choose_backend, require_fit
from playhall.words.library import Library, open_library

log = logging.getLogger("playhall")

DEFAULT_STORE = str(platformdirs.user_data_path("playhall", appauthor=False) / "hall.sqlite3")

KEEP_DAYS = Flag("keep-days", "N", flags.days, server.KEEP_DAYS, "keep old rooms and replays")
KEEP_CLUB_DAYS = Flag(
    "keep-club-days", "N", flags.days, server.KEEP_CLUB_DAYS, "keep an unused club or class"
)
ADMIN_TOKEN = Flag("admin-token", "TEXT", flags.text, None, "the secret of `playhall admin`")
FLAGS = (
    Flag("host", "ADDRESS", flags.text, None, "where to listen (default: 127.0.0.1)"),
    Flag("port", "N", flags.port, 8765, "0 picks a free one"),
    Flag("lan", "", flags.switch, False, "listen on the local network, and show a QR code"),
    Flag("words", "FILE", Path, None, "the English answers (default: ./words.txt, or the bundled)"),
    Flag("store", "PLACE", flags.text, DEFAULT_STORE, "a SQLite file, memory, or redis://..."),
    Flag("allow-lossy-redis", "", flags.switch, False, "start on a Redis that may lose moves"),
    KEEP_DAYS,
    KEEP_CLUB_DAYS,
    Flag("trusted-proxy", "CIDR", flags.network, [], "believe its X-Forwarded-For; repeatable"),
    Flag("allow-origin", "ORIGIN", flags.origin, [], "let its pages connect; repeatable"),
    Flag("password", "TEXT", flags.text, None, "needed to make a room, but never to join one"),
    Flag("no-public", "", flags.switch, False, "turn off the public list and quick play"),
    ADMIN_TOKEN,
    Flag("max-rate", "N", flags.limit, Limits.rate, "commands a second on one connection"),
    Flag("max-per-address", "N", flags.limit, Limits.per_address, "connections of one address"),
    Flag("max-connections", "N", flags.limit, Limits.connections, "connections in all"),
    Flag("max-rooms", "N", flags.limit, Limits.rooms, "rooms in memory"),
)

_COLLECT_EVERY_S = 0.25
_THOROUGH_EVERY_S = 600
_FEW_CONNECTIONS = 500


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.epilog = "Each flag is also a variable, such as PLAYHALL_MAX_RATE. 0 lifts a limit."
    for flag in FLAGS:
        flag.add_to(parser)


def run(arguments: argparse.Namespace) -> int:
    flags.resolve(FLAGS, arguments)
    logging.basicConfig(level=logging.INFO, format="%(asctime)s %(levelname)s %(message)s")
    raise_descriptor_limit()
    host = arguments.host or ("0.0.0.0" if arguments.lan else "127.0.0.1")
    listener = listen(host, arguments.port)
    with listener, asyncio.Runner(loop_factory=_fastest_loop()) as runner:
        library = _library(arguments.words)
        runner.run(require_fit(arguments.store, arguments.allow_lossy_redis))
        upgrade(arguments.store)  # Already here, where a signal still stops it at once.
        runner.run(_serve(listener, library, arguments))
    return 0


def keeping_ms(arguments: argparse.Namespace) -> tuple[int, int]:
    """How long rooms are kept, and how long clubs."""
    rooms, clubs = arguments.keep_days * server.DAY_MS, arguments.keep_club_days * server.DAY_MS
    return max(1, round(rooms)), max(1, round(clubs))


def _fastest_loop() -> Callable[[], asyncio.AbstractEventLoop]:
    if sys.platform == "win32":
        return asyncio.new_event_loop
    import uvloop

    return uvloop.new_event_loop


def _library(path: Path | None) -> Library:
    library, reading = open_library(path)
    if reading:
        log.info("Playing with the %d words of %s", len(reading.words), path or "words.txt")
        for remark in words.remarks(reading):
            log.warning("%s", remark.strip())
    return library


def stop_signal() -> asyncio.Event:
    """From now on, Ctrl+C and SIGTERM only set this."""
    stop, loop = asyncio.Event(), asyncio.get_running_loop()
    for number in (signal.SIGINT, signal.SIGTERM):
        signal.signal(number, lambda *_: loop.call_soon_threadsafe(stop.set))
    return stop


async def _serve(listener: socket.socket, library: Library, arguments: argparse.Namespace) -> None:
    stop = stop_signal()
    backend = choose_backend(arguments.store, *keeping_ms(arguments))
    limits = Limits(
        rate=arguments.max_rate,
        per_address=arguments.max_per_address,
        connections=arguments.max_connections,
        rooms=arguments.max_rooms,
    )
    access = Access(
        password=arguments.password,
        public=not arguments.no_public,
        admin_token=arguments.admin_token,
    )
    proxies, origins = arguments.trusted_proxy, arguments.allow_origin
    async with server.running(
        listener, backend, library, limits, proxies, origins, access
    ) as running:
        print(url_of(listener), flush=True)
        if arguments.lan:
            running.site.announce(lan.invite(listener))
        collecting = asyncio.create_task(_keep_pauses_short(running.connections.count))
        await stop.wait()
        collecting.cancel()
        log.info("Stopping")


async def _keep_pauses_short(connections: Callable[[], int]) -> None:
    """Collect what is new, and freeze what survives so that it is not looked at again.

    The garbage collector would otherwise walk every connection, which would stop all rooms.
    A frozen object is still freed when its last reference goes, unless it is in a cycle. Sockets
    and rooms break theirs when they end, and a quiet moment catches any that a library has left.
    """
    thorough_at = time.monotonic() + _THOROUGH_EVERY_S
    while True:
        if time.monotonic() > thorough_at and connections() < _FEW_CONNECTIONS:
            thorough_at = time.monotonic() + _THOROUGH_EVERY_S
            gc.unfreeze()
        gc.collect()
        gc.freeze()
        await asyncio.sleep(_COLLECT_EVERY_S)
