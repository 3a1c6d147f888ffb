"""`playhall admin`: list a running hall's rooms, close one, or delete a replay."""

import argparse
import asyncio
import re
from datetime import datetime

from websockets.exceptions import WebSocketException

from playhall.cli import flags
from playhall.cli.flags import Flag, UsageError
from playhall.cli.serve import ADMIN_TOKEN
from playhall.client import Message, Refused, connect

URL = Flag("url", "URL", flags.text, "http://127.0.0.1:8765/", "the hall's page, on any node")
_HEADINGS = ("ROOM", "LAST EVENT", "GAME", "PHASE", "PUBLIC", "ONLINE", "WATCHING", "PLAYERS")


def add_arguments(parser: argparse.ArgumentParser) -> None:
    URL.add_to(parser)
    ADMIN_TOKEN.add_to(parser)
    actions = parser.add_subparsers(title="actions", metavar="ACTION", required=True)
    rooms = actions.add_parser("rooms", help="list the rooms, the latest to be played first")
    rooms.add_argument("--most", type=int, default=200, metavar="N", help="up to 10000")
    rooms.set_defaults(act=_rooms)
    close = actions.add_parser("close", help="send a room's players away, and delete it")
    close.add_argument("target", metavar="CODE", help="its code, or a link to it")
    close.set_defaults(act=_close)
    delete = actions.add_parser("delete-replay", help="delete a replay")
    delete.add_argument("target", metavar="ID", help="its id, or a link to it")
    delete.set_defaults(act=_delete_replay)
    for action in (rooms, close, delete):
        URL.add_to(action, again=True)
        ADMIN_TOKEN.add_to(action, again=True)


def run(arguments: argparse.Namespace) -> int:
    flags.resolve([URL, ADMIN_TOKEN], arguments)
    if not arguments.admin_token:
        raise UsageError("Give the server's token with --admin-token or PLAYHALL_ADMIN_TOKEN.")
    arguments.act(arguments)
    return 0


def _rooms(arguments: argparse.Namespace) -> None:
    answer = _send(arguments, action="rooms", most=arguments.most)
    rows = [_HEADINGS, *map(_row, answer["rooms"])]
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    for row in rows if answer["rooms"] else ():
        print("  ".join(map(str.ljust, row, widths)).rstrip())
    shown, total = len(answer["rooms"]), answer["total"]
    print(f"Rooms: {total:,}." + (f" The latest {shown:,} are shown." if shown < total else ""))


def _row(room: Message) -> tuple[str, ...]:
    when = f"{datetime.fromtimestamp(room['last_event'] / 1000):%Y-%m-%d %H:%M}"
    if "game" not in room:
        return (room["room"], when, "-", "asleep", "-", "-", "-", "-")
    counts = str(room["online"]), str(room["spectators"])
    public = "yes" if room["public"] else "no"
    players = ", ".join(room["players"])
    return (room["room"], when, room["game"], room["phase"], public, *counts, players)


def _close(arguments: argparse.Namespace) -> None:
    _send(arguments, action="close", target=_named_in(arguments.target))
    print("The room is closed and deleted.")


def _delete_replay(arguments: argparse.Namespace) -> None:
    _send(arguments, action="delete_replay", target=_named_in(arguments.target))
    print("The replay is deleted.")


def _named_in(text: str) -> str:
    link = re.search(r"(?:\b(?:room|watch|replay)=|/replays/)(\w+)", text)
    return link[1] if link else text.strip()


def _send(arguments: argparse.Namespace, **fields: object) -> Message:
    url = arguments.url if "://" in arguments.url else f"http://{arguments.url}"

    async def exchange() -> Message:
        async with connect(url) as client:
            return await client.send("admin", token=arguments.admin_token, **fields)

    try:
        return asyncio.run(exchange())
    except Refused as refused:
        raise UsageError(refused.message) from None
    except (OSError, ValueError, WebSocketException) as error:
        reason = str(error).rstrip(".") or "no answer"
        raise UsageError(f"Cannot reach a Playhall server at {arguments.url}: {reason}.") from None
