"""The built client, under addresses that name its build and so can be cached for good."""

import base64
import hashlib
import re
from collections.abc import Sequence
from functools import lru_cache
from pathlib import Path

from websockets.http11 import Request, Response

from playhall.assets import bundled
from playhall.net import game_pages
from playhall.net.game_pages import GamePage
from playhall.net.responses import JSON, POLICY, TEXT, Document
from playhall.net.translations import language_names, text_modules

_KINDS = game_pages.KINDS | {
    ".html": "text/html; charset=utf-8",
    ".map": JSON,
    ".txt": TEXT,
    ".webmanifest": "application/manifest+json",
}
_VERSIONED = re.compile(r"/v/(?P<build>\w+)(?P<url>/.+)")
_INLINE_SCRIPT = re.compile(rb"<script data-[^>]*>(.*?)</script>", re.DOTALL)
_SCRIPT_URL = re.compile(r"(/[\w-]+)+\.js")
# Only once for a build, because a proxy or another node may give the old page again.
_RELOAD = """const [key, build] = ["playhall.reloaded-by-server", "%s"];
if (sessionStorage.getItem(key) !== build) {
  sessionStorage.setItem(key, build);
  location.reload();
}
throw new Error("This page is older than its server.");
"""


class ClientFiles:
    def __init__(self, root: Path, pages: Sequence[GamePage] = ()) -> None:
        paths = (path for path in root.rglob("*") if path.suffix in _KINDS)
        files = {f"/{path.relative_to(root).as_posix()}": path.read_bytes() for path in paths}
        files |= text_modules((root / "text/en.json").read_bytes(), pages)
        files |= {url: body for each in pages for url, body in each.files.items()}
        page = files["/index.html"] = files["/index.html"].replace(b'"LANGUAGES"', language_names())
        digests = (url.encode() + hashlib.sha256(files[url]).digest() for url in sorted(files))
        self.build = hashlib.sha256(b"".join(digests)).hexdigest()[:12]
        files["/index.html"] = page.replace(b"v/BUILD/", f"v/{self.build}/".encode())
        # A request's path is raw, so it is only ever looked up here and never joined to a folder.
        self._documents = {
            url: Document.of(body, _KINDS[Path(url).suffix]) for url, body in files.items()
        }
        self._documents["/"] = self._documents["/index.html"]
        self._headers = {
            url.removesuffix(".map"): {"SourceMap": Path(url).name}
            for url in files
            if url.endswith(".map")
        }
        for url in ("/", "/index.html"):
            self._headers[url] = {"Content_Security_Policy": _policy_for(page)}
        self._reload = Document.of((_RELOAD % self.build).encode(), _KINDS[".js"])

    def answer(self, path: str, request: Request) -> Response | None:
        """A page of another build gets this one's file, or is reloaded if that script is gone."""
        versioned = _VERSIONED.fullmatch(path)
        url = versioned["url"] if versioned else path
        is_ours = versioned is not None and versioned["build"] == self.build
        if not (document := self._documents.get(url)):
            is_outdated = not is_ours and _SCRIPT_URL.fullmatch(url)
            return self._reload.answer(request) if is_outdated else None
        return document.answer(request, for_good=is_ours, **self._headers.get(url, {}))


def _policy_for(page: bytes) -> str:
    """The page's own script is allowed by its hash."""
    digests = (hashlib.sha256(script).digest() for script in _INLINE_SCRIPT.findall(page))
    hashes = (f"'sha256-{base64.b64encode(digest).decode()}'" for digest in digests)
    return f"{POLICY}; script-src 'self' {' '.join(hashes)}"


def bundled_client(pages: tuple[GamePage, ...] = ()) -> ClientFiles:
    """Read once for all of a process's servers, and again after each build of `npm run watch`."""
    root = bundled("web")
    watched = root / "main.js.map"
    return _read(root, watched.stat().st_mtime_ns if watched.exists() else None, pages)


@lru_cache(maxsize=1)
def _read(root: Path, built_at: int | None, pages: tuple[GamePage, ...]) -> ClientFiles:
    return ClientFiles(root, pages)
