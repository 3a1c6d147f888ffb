"""The browser's client, under addresses that name its build and so can be cached for good."""

import hashlib
import re
from functools import cache
from pathlib import Path

from websockets.http11 import Request, Response

from playhall.assets import bundled
from playhall.net.preloading import ModuleGraph, Sources, whole_stylesheet, with_icon, without_docs
from playhall.net.responses import SVG, TEXT, Document
from playhall.net.translations import text_modules, with_language_names

_KINDS = {
    ".html": "text/html; charset=utf-8",
    ".js": "text/javascript; charset=utf-8",
    ".css": "text/css; charset=utf-8",
    ".svg": SVG,
    ".png": "image/png",
    ".txt": TEXT,
    ".webmanifest": "application/manifest+json",
}
_VERSIONED = re.compile(r"/v/(?P<build>\w+)(?P<url>/.+)")
# Not the manifest, whose own address tells a browser which app it has installed.
_LINK = re.compile(rb'\b(href|src)="([\w/-]+\.(?:js|css|svg|png))"')


class ClientFiles:
    def __init__(self, root: Path) -> None:
        sources = _read(root)
        digests = (url.encode() + hashlib.sha256(sources[url]).digest() for url in sorted(sources))
        self.build = hashlib.sha256(b"".join(digests)).hexdigest()[:12]
        # A request's path is raw, so it is only ever looked up here and never joined to a folder.
        self._documents = {
            url: Document.of(body, _KINDS[Path(url).suffix])
            for url, body in _prepared(sources, self.build).items()
        }
        self._documents["/"] = self._documents["/index.html"]

    def answer(self, path: str, request: Request) -> Response | None:
        """A page of another build gets this one's file, as it would by the plain address."""
        versioned = _VERSIONED.fullmatch(path)
        document = self._documents.get(versioned["url"] if versioned else path)
        for_good = versioned is not None and versioned["build"] == self.build
        return document.answer(request, for_good=for_good) if document else None


@cache
def bundled_client() -> ClientFiles:
    """Prepared once for all of a process's servers, of which a suite of tests starts hundreds."""
    return ClientFiles(bundled("client_web"))


def _read(root: Path) -> Sources:
    paths = (path for path in root.rglob("*") if path.suffix in _KINDS)
    files = {f"/{path.relative_to(root).as_posix()}": path.read_bytes() for path in paths}
    files["/index.html"] = with_language_names(files["/index.html"])
    return text_modules(root) | files


def _prepared(sources: Sources, build: str) -> Sources:
    graph = ModuleGraph(sources)
    page, preloaded = graph.with_preloads(sources["/index.html"])
    scripts = {url: without_docs(sources[url]) for url in sources if url.endswith(".js")}
    for url in graph.entries:
        scripts[url] += graph.flat_imports(url, preloaded)
    styles = {url: whole_stylesheet(url, sources) for url in sources if url.endswith(".css")}
    page = _LINK.sub(rb'\1="v/%s/\2"' % build.encode(), with_icon(page, sources))
    return {**sources, **scripts, **styles, "/index.html": page}
