"""The rules of docs/client.md on what may import, name and store what."""

import posixpath
import re
from collections import defaultdict
from collections.abc import Iterator
from graphlib import CycleError, TopologicalSorter

import pytest

from playhall.games.registry import GAMES
from tests.client.typescript import CLIENT, ROOT

Sources = dict[str, str]

LAYERS = [
    *("app/", "modes/", "screens/", "games/", "room/"),
    *("base/net/", "base/ui/", "base/text/", "base/"),
]
# The folders of these layers import no neighbour, except for the one that they share.
SHARED = {"modes": None, "screens": "match", "games": "words"}
# The game's name and the language's are known only when the page runs.
LOAD_BY_NAME = {"games/load.js", "base/text/language.js"}

PATH = re.compile(r'"(\.\.?/[^"]+)\.js"')
COMMENT = re.compile(r"/\*.*?\*/|(?<!:)//[^\n]*", re.DOTALL)
BARE_IMPORT = re.compile(r"(?<!lazy\(\(\) => )\bimport\(")
KEY = re.compile(r'\bin(?:Browser|Tab)\((?:"([\w-]+)"\))?')
STORAGE = re.compile(r"\b(localStorage|sessionStorage|indexedDB|document\.cookie)\b")


@pytest.fixture(scope="module")
def client() -> Sources:
    paths = [*CLIENT.rglob("*.js"), *CLIENT.rglob("*.d.ts")]
    return {path.relative_to(CLIENT).as_posix(): path.read_text("utf-8") for path in paths}


def imports(path: str, source: str) -> set[str]:
    folder = posixpath.dirname(path)
    return {posixpath.normpath(f"{folder}/{each}.js") for each in PATH.findall(source)}


def scripts(sources: Sources) -> Sources:
    """Without comments, and so without the imports of types."""
    return {path: COMMENT.sub("", text) for path, text in sources.items() if path.endswith(".js")}


def depth(path: str) -> int:
    return next((at for at, layer in enumerate(LAYERS) if path.startswith(layer)), -1)


def wrong_imports(sources: Sources) -> Iterator[str]:
    for path, source in sources.items():
        if depth(path) < 0:
            yield f"{path} is in no layer"
        for target in imports(path, source):
            (layer, *ours), (other, *theirs) = path.split("/"), target.split("/")
            within = layer == other and layer in SHARED and len(ours) > 1
            if depth(target) < depth(path):
                yield f"{path} imports {target}, which is above it"
            elif within and theirs[0] not in (ours[0], SHARED[layer]):
                yield f"{path} imports {target}, which is beside it"


def cycles(sources: Sources) -> Iterator[str]:
    graph = {path: imports(path, code) for path, code in scripts(sources).items()}
    try:
        TopologicalSorter(graph).prepare()
    except CycleError as error:
        yield f"a cycle: {error.args[1]}"


def other_ways_to_load(sources: Sources) -> Iterator[str]:
    for path, code in scripts(sources).items():
        if BARE_IMPORT.search(code) and path not in LOAD_BY_NAME:
            yield f"{path} has an import() outside lazy()"


def names_in_the_room(sources: Sources) -> Iterator[str]:
    modes = {path.split("/")[1] for path in sources if re.match(r"modes/\w+/", path)}
    games = {game.__name__.lower() for game in GAMES}
    names = modes | games | {"party", "daily", "tv", "television", "televised"}
    for path, code in scripts(sources).items():
        words = {word.lower() for word in re.findall(r"[A-Z]?[a-z]+|[A-Z]+", code)}
        # The command that makes a room for strangers is called `quick`, and needs the password.
        allowed = {"quick"} if path == "room/maker.js" else set()
        if path.startswith("room/") and (named := words & names - allowed):
            yield f"{path} names {sorted(named)}"


def owners(sources: Sources) -> dict[str, set[str]]:
    found = defaultdict(set)
    for path, code in scripts(sources).items():
        for key in KEY.findall(code):
            found[key].add(path)
    return found


def shared_keys(sources: Sources) -> Iterator[str]:
    for key, paths in owners(sources).items():
        if not key:
            yield f"{sorted(paths)} must spell out a key"
        elif len(paths) > 1:
            yield f"the key {key} has two owners: {sorted(paths)}"
    for path, code in scripts(sources).items():
        if STORAGE.search(code) and path != "base/storage.js":
            yield f"{path} goes around base/storage.js"


RULES = [wrong_imports, cycles, other_ways_to_load, names_in_the_room, shared_keys]


@pytest.mark.parametrize("rule", RULES)
def test_the_client_keeps_the_rule(client, rule):
    assert list(rule(client)) == []


@pytest.mark.parametrize(
    ("path", "line", "complaint"),
    [
        ("room/bar.js", 'import { x } from "../games/words/clue.js";', "above it"),
        ("room/bar.js", 'lazy(() => import("../screens/host/tools.js"));', "above it"),
        ("room/bar.js", '/** @import { Show } from "../app/home.js" */', "above it"),
        ("base/ui/dom.js", 'import { x } from "../net/api.js";', "above it"),
        ("games/wordle/view.js", 'import { x } from "../hangman/board.js";', "beside it"),
        ("games/words/clue.js", 'import { x } from "../wordle/board.js";', "beside it"),
        ("modes/club/page.js", 'import { x } from "../night/mode.js";', "beside it"),
        ("helpers/x.js", "", "in no layer"),
        ("room/scene.js", 'lazy(() => import("./view.js"));\nimport "./session.js";', "a cycle"),
        ("app/home.js", 'await import("./join.js");', "outside lazy()"),
        ("room/bar.js", "scene.inClub;", "names ['club']"),
        ("room/bar.js", 'game === "wordle";', "names ['wordle']"),
        ("app/home.js", 'inBrowser("seats");', "two owners"),
        ("app/home.js", "inBrowser(key);", "spell out"),
        ("app/home.js", "localStorage.clear();", "goes around"),
    ],
)
def test_a_breach_is_noticed(client, path, line, complaint):
    broken = client | {path: f"{client.get(path, '')}\n{line}"}
    assert any(complaint in found for rule in RULES for found in rule(broken))


def test_the_manual_lists_each_stored_key_with_its_owner(client):
    rows = (ROOT / "docs/client.md").read_text("utf-8").splitlines()
    for key, [owner] in owners(client).items():
        assert any(re.search(rf"`{key}(\.…)?`.*\| `{owner}` \|", row) for row in rows), key
