"""Sparing a browser the round trips of finding files one import at a time, and unread bytes.

The client's own formatter keeps its source regular enough for these patterns.
"""

import posixpath
import re
from collections.abc import Mapping
from urllib.parse import quote

Sources = Mapping[str, bytes]
"""By URL."""

_IMPORT = re.compile(rb'^(?:import|export) (?:[\w\s{},*]+ from )?"(\.[^"]+)";', re.MULTILINE)
_LAZY_IMPORT = re.compile(rb'\bimport\("(\.[^"]+)"\)')
_MODULE_TAG = re.compile(rb'(?:src|href)="(?P<name>[^"]+\.js)"(?P<more>[^>]*)>.*\n')
_ICON = re.compile(rb'(?<=rel="icon" href=")[^"]+\.svg')
_DOC_COMMENT = re.compile(rb"^ */\*\*.*?\*/", re.MULTILINE | re.DOTALL)
_STYLE_IMPORT = re.compile(rb'^@import "([^"]+)";\n', re.MULTILINE)


class ModuleGraph:
    def __init__(self, sources: Sources) -> None:
        scripts = {url: source for url, source in sources.items() if url.endswith(".js")}
        self._imports = {url: _found(_IMPORT, url, source) for url, source in scripts.items()}
        lazy = {each for url in scripts for each in _found(_LAZY_IMPORT, url, scripts[url])}
        imported = {each for urls in self._imports.values() for each in urls}
        self.entries = scripts.keys() - (imported - lazy)
        """The modules that a page asks for by itself."""

    def needed_by(self, entry: str) -> list[str]:
        """All that it imports, at any depth, the nearest first."""
        found = [entry]
        for url in found:
            found += [each for each in self._imports.get(url, ()) if each not in found]
        return found[1:]

    def with_preloads(self, page: bytes) -> tuple[bytes, set[str]]:
        """The page with a link to all that its modules import, and the URLs of those."""
        preloaded: set[str] = set()

        def expand(tag: re.Match[bytes]) -> bytes:
            new = [url for url in self.needed_by(_beside("/", tag["name"])) if url not in preloaded]
            preloaded.update(new)
            link = b'    <link rel="modulepreload" href="%s"%s>\n'
            return tag[0] + b"".join(link % (url[1:].encode(), tag["more"]) for url in new)

        return _MODULE_TAG.sub(expand, page), preloaded

    def flat_imports(self, entry: str, loaded: set[str]) -> bytes:
        """Lines for its end, where they change neither the order of running nor a line's number."""
        known = loaded.union(self._imports[entry])
        deep = (url for url in self.needed_by(entry) if url not in known)
        folder = posixpath.dirname(entry)
        return "".join(f'import "./{posixpath.relpath(url, folder)}";\n' for url in deep).encode()


def with_icon(page: bytes, sources: Sources) -> bytes:
    """The page with its icon in place of the icon's address."""
    return _ICON.sub(
        lambda name: b"data:image/svg+xml," + quote(sources[_beside("/", name[0])]).encode(), page
    )


def without_docs(script: bytes) -> bytes:
    """Without the JSDoc that begins a line, which only tsc reads. Every line keeps its number."""
    return _DOC_COMMENT.sub(lambda comment: b"\n" * comment[0].count(b"\n"), script)


def whole_stylesheet(url: str, sources: Sources) -> bytes:
    """With each `@import` replaced by what it names. No stylesheet has another kind of address."""
    return _STYLE_IMPORT.sub(
        lambda match: whole_stylesheet(_beside(url, match[1]), sources), sources[url]
    )


def _found(pattern: re.Pattern[bytes], url: str, source: bytes) -> list[str]:
    return list(dict.fromkeys(_beside(url, name) for name in pattern.findall(source)))


def _beside(url: str, name: bytes) -> str:
    return posixpath.normpath(posixpath.join(posixpath.dirname(url), name.decode()))
