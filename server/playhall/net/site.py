"""Everything that is served over plain HTTP."""

import logging
from http import HTTPStatus
from urllib.parse import parse_qs, parse_qsl

import msgspec
import orjson
from prometheus_client import CONTENT_TYPE_LATEST, generate_latest
from websockets.http11 import Request, Response

from playhall import clock
from playhall.cluster.node import Node
from playhall.game import Game, Json, Preparation, Refusal, tag_of
from playhall.net.access import Access
from playhall.net.addresses import Address
from playhall.net.client_files import bundled_client
from playhall.net.game_pages import GamePage
from playhall.net.metrics import Metrics
from playhall.net.qr import QrCodes
from playhall.net.responses import JSON, SVG, TEXT, Document, refusal, respond
from playhall.room.settings import most_seats
from playhall.runtime.messages import for_clients
from playhall.store.store import StoreError
from playhall.words.languages import KNOWN, LANGUAGES
from playhall.words.library import Library

log = logging.getLogger(__name__)

ROOMS_A_PAGE = 50
LONGEST_QR_TEXT = 300
_LONGEST_QUERY = 8192  # Decoding all that fits in a request would hold up the event loop.

_STATUSES = {
    "no_such_replay": HTTPStatus.NOT_FOUND,
    "not_allowed": HTTPStatus.FORBIDDEN,
    "rate_limited": HTTPStatus.TOO_MANY_REQUESTS,
}


class Site:
    def __init__(
        self, node: Node, metrics: Metrics, access: Access, pages: tuple[GamePage, ...]
    ) -> None:
        self._pages = pages
        self._node = node
        self._languages = _word_languages(node.rulebook.library)
        self._access = access
        self._metrics = metrics
        self._client = bundled_client(pages)
        self._documents: dict[str, Document] = {}
        self._told_of_blocking = False
        self.qr_codes = QrCodes()
        self.announce(lan=None)

    def announce(self, lan: str | None) -> None:
        games = self._node.rulebook.games
        offer = {tag_of(game): _seats(game) | _catalogue(game) for game in games}
        entries = {name: Document.of(orjson.dumps(entry), JSON) for name, entry in offer.items()}
        brief = {
            name: _seats(games.named(name)) | {"version": entry.tag}
            for name, entry in entries.items()
        }
        access = {"password": bool(self._access.password), "public": self._access.public}
        hall = {"languages": self._languages, "lan": lan, **access}
        answers = {
            "/api/games": {"games": offer, **hall},
            "/api/hall": {"games": brief, **hall},
        }
        for path, answer in answers.items():
            self.publish(path, answer)
        self._documents |= {f"/api/games/{name}": entry for name, entry in entries.items()}

    def publish(self, path: str, answer: Json) -> None:
        self._documents[path] = Document.of(orjson.dumps(answer), JSON)

    @property
    def build(self) -> str:
        return self._client.build

    def close(self) -> None:
        self.qr_codes.close()

    async def answer(self, request: Request, address: Address) -> Response:
        if request.method not in ("GET", "HEAD"):
            status = HTTPStatus.METHOD_NOT_ALLOWED
            return refusal(status, "bad_message", "Use GET or HEAD.", Allow="GET, HEAD")
        path, _, query = request.path.partition("?")
        if document := self._documents.get(path):
            return document.answer(request, for_good=query == f"version={document.tag}")
        if path == "/":
            self._client = bundled_client(self._pages)
        if response := self._client.answer(path, request):
            return response
        try:
            return await self._route(path, query if len(query) <= _LONGEST_QUERY else "", address)
        except Refusal as refused:
            status = _STATUSES.get(refused.code, HTTPStatus.BAD_REQUEST)
            return refusal(status, refused.code, refused.message, refused.details)
        except StoreError:
            return _unavailable()

    async def _route(self, path: str, query: str, address: Address) -> Response:
        match path.split("/"):
            case ["", "healthz"]:
                return respond(b"ok\n", TEXT) if self._node.is_healthy() else _unavailable()
            case ["", "metrics"]:
                return respond(generate_latest(self._metrics.registry), CONTENT_TYPE_LATEST)
            case ["", "api", "rooms"]:
                store = self._node.store
                listings = await store.listings(ROOMS_A_PAGE) if self._access.public else []
                return respond(msgspec.json.encode({"rooms": listings}), JSON)
            case ["", "api", "replays", name]:
                return respond(await self._node.replays.read(name, address.name), JSON)
            case ["", "api", "replays", name, tag]:
                if not address.replay_questions.spend(clock.now()):
                    raise Refusal("rate_limited", "Too many questions from your network.")
                question = {**dict(parse_qsl(query)), "type": tag}
                answer = await self._node.replays.ask(name, question, address.name)
                return respond(bytes(for_clients(answer)), JSON)
            case ["", "api", "blocked"]:
                self._tell_of_blocking()
                return respond(b"{}", JSON)
            case ["", "api", "qr.svg"]:
                return await self._qr_code(parse_qs(query).get("text", [""])[0], address)
        return refusal(HTTPStatus.NOT_FOUND, "not_found", "There is no such page.")

    def _tell_of_blocking(self) -> None:
        if not self._told_of_blocking:
            log.warning(
                "A page was loaded from this server, but its websocket did not get through. "
                "A proxy must pass on the Upgrade, Connection and Host headers: see "
                "docs/hosting.md. If others can play, that visitor's network blocks websockets. "
                "This is logged only once."
            )
        self._told_of_blocking = True

    async def _qr_code(self, text: str, address: Address) -> Response:
        if not 1 <= len(text) <= LONGEST_QR_TEXT:
            raise Refusal("bad_message", f"Give a text of 1 to {LONGEST_QR_TEXT} characters.")
        svg = await self.qr_codes.svg(text, address.name)
        return respond(svg, SVG, Cache_Control="max-age=86400")


def _seats(game: type[Game]) -> Json:
    return {"seats": game.seats, "most_seats": most_seats(game)}


def _catalogue(game: type[Game]) -> Json:
    return game.catalogue() if issubclass(game, Preparation) else {}


def _unavailable() -> Response:
    return refusal(HTTPStatus.SERVICE_UNAVAILABLE, "unavailable", "The store is not working.")


def _word_languages(library: Library) -> Json:
    """For the catalogue: the lengths to offer, and the letters that are special to a language."""
    return {
        code: {
            "lengths": library.lengths(code),
            "letters": _added_letters(code),
            "own": KNOWN[code].letters.own,
        }
        for code in LANGUAGES
    }


def _added_letters(code: str) -> str:
    language = KNOWN[code]
    letters = "".join([language.keyboard, *language.letters.same.values()])
    return "".join(letter for letter in letters if not letter.isascii())
