import asyncio
import re
import shutil

import pytest

from playhall.assets import bundled
from playhall.testing import serve
from tests.client.building import BUILD, build, copy_of_the_client
from tests.support.http import get


def test_just_what_is_out_of_date_is_noticed_and_mended_wherever_the_source_lies(tmp_path):
    source, target = copy_of_the_client(tmp_path)
    shutil.copytree(bundled("web"), target)
    (target / "old.js").touch()
    with (source / "games/wordle/grid.css").open("a") as file:
        file.write(".new { top: 0 }")
    with pytest.raises(AssertionError, match="Out of date") as failure:
        build("--check", source, target)
    named = re.search(r"Out of date: (.*)\. Run", str(failure.value))[1].split(", ")
    assert sorted(named) == ["games/wordle.css", "games/wordle.old.css", "old.js"]

    build(source, target)
    assert ".new" in (target / "games/wordle.css").read_text()
    assert not (target / "old.js").exists()


def test_a_packages_licence_ships_with_its_code():
    assert re.search(
        r"@noble/hashes .*Paul Miller", (bundled("web") / "licences.txt").read_text(), re.S
    )


async def test_a_running_server_gives_what_watching_builds_with_its_source_map(
    tmp_path, monkeypatch
):
    source, target = copy_of_the_client(tmp_path)
    monkeypatch.setattr("playhall.net.client_files.bundled", lambda _: target)
    command = [*BUILD, "--watch", source, target]
    watching = await asyncio.create_subprocess_exec(*command, stdout=asyncio.subprocess.PIPE)
    try:
        await watching.stdout.readline()
        async with serve() as server:
            assert b"changed!" not in (await main_script(server)).body
            with (source / "app/main.js").open("a") as file:
                file.write('console.log("changed!");')
            await watching.stdout.readline()
            script = await main_script(server)
            source_map = await get(server.url, f"/{script.headers['sourcemap']}")
    finally:
        watching.terminate()
        await watching.wait()
    assert b"changed!" in script.body
    assert "app/main.js" in source_map.json()["sources"]


async def main_script(server):
    page = (await get(server.url, "/")).body.decode()
    return await get(server.url, "/" + re.search(r"v/\w+/main.js", page)[0])


def test_what_the_oldest_browsers_lack_is_noticed(tmp_path):
    source, target = copy_of_the_client(tmp_path)
    scripts = {
        "toSorted": "[window].toSorted()",
        "Object.groupBy": "Object.groupBy([], String)",
        "Promise.withResolvers": "Promise.withResolvers()",
        "showPopover": "document.body.showPopover()",
        "document.startViewTransition": "document.startViewTransition()",
        "CompressionStream": "new CompressionStream(name)",
        "a CSS unit": 'document.body.style.width = "9cqw"',
        "a lookbehind": "/(?<=a)b/.test(name)",
    }
    styles = {
        "color: color-mix": "a { color: color-mix(in srgb, var(--a), red) }",
        "height: 3lh": "b { height: 3lh }",
        "width: 3cqi": "i { width: 3cqi }",
        "grid-template-rows: subgrid": "p { grid-template-rows: subgrid }",
        "field-sizing": "q { field-sizing: content }",
        ":popover-open": ":popover-open { top: 0 }",
        "@starting-style": "@starting-style { s { top: 0 } }",
    }
    for path, lines in [("app/main.js", scripts), ("games/dudes/arena/log.css", styles)]:
        with (source / path).open("a") as file:
            file.write((";\n" if lines is scripts else "\n").join(lines.values()))
    with pytest.raises(AssertionError, match="Too new") as failure:
        build("--check", source, target)
    assert [name for name in scripts | styles if f"has {name}" not in str(failure.value)] == []
