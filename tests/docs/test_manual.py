import re
from typing import get_args

import playhall.client
import playhall.dudes
import playhall.game
import playhall.testing
from playhall.cli.serve import FLAGS
from playhall.game import Event
from playhall.game.messages import Code
from playhall.games.registry import GAMES
from playhall.modes import MODES
from playhall.room.commands import FROM_CLIENTS
from playhall.room.facts import FACTS
from tests.docs.pages import ROOT, text


def test_the_public_names_are_those_that_the_manual_lists():
    for module in (playhall.client, playhall.testing, playhall.dudes):
        (row,) = re.findall(rf"^\| `{module.__name__}` \|(.*?)\|", text("python.md"), re.MULTILINE)
        assert set(re.findall(r"`(\w+)`", row)) == set(module.__all__)


def test_every_message_code_and_flag_is_described():
    theirs = [kind for game in GAMES for kind in game.facts if issubclass(kind, Event)]
    events = [kind for kind in (*FACTS, *MODES.facts) if issubclass(kind, Event)]
    kinds = [
        *FROM_CLIENTS,
        *MODES.commands.values(),
        *events,
        *theirs,
        *(move for game in GAMES for move in game.moves),
    ]
    names = [*(kind.__struct_config__.tag for kind in kinds), *get_args(Code)]
    names += [code for game in GAMES for code in game.errors]
    assert [name for name in names if not re.search(rf"`{name}\b", text("protocol.md"))] == []
    assert [flag.name for flag in FLAGS if f"| `--{flag.name}` |" not in text("hosting.md")] == []


def test_every_link_leads_somewhere():
    def anchors(page):
        headings = re.findall(r"^#+ (.*)", page.read_text(encoding="utf-8"), re.MULTILINE)
        return {"", *(re.sub(r"[^\w -]", "", h).lower().replace(" ", "-") for h in headings)}

    folders = [ROOT, ROOT / "docs", ROOT / "examples", ROOT / "languages"]
    for page in [page for folder in folders for page in folder.glob("*.md")]:
        for link in re.findall(r"\]\((?!https?:)([^)]+)\)", page.read_text(encoding="utf-8")):
            path, _, anchor = link.partition("#")
            target = page.parent / path if path else page
            assert target.exists(), f"{page.name}: {link}"
            assert not anchor or anchor in anchors(target), f"{page.name}: {link}"


def test_the_files_that_the_architecture_names_exist():
    named = re.findall(r"`(\w+/[\w/]+\.py)`", text("architecture.md"))
    folders = [ROOT, ROOT / "server/playhall", ROOT / "tests"]
    assert len(named) > 15
    assert [name for name in named if not any((each / name).exists() for each in folders)] == []


def test_the_reference_for_games_has_every_public_name():
    page = text("new-game.md")
    script = (ROOT / "server/playhall/web/playhall.js").read_text(encoding="utf-8")
    names = [*playhall.game.__all__, *re.search("{(.*)}", script)[1].split(",")]
    assert "sendMove" in names
    assert [name for name in names if f"`{name}`" not in page] == []
