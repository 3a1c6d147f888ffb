import re
from collections import defaultdict

from playhall.assets import bundled

WHOLE_SELECTOR = re.compile(r"^\.([\w-]+)(?: \{|,)$", re.MULTILINE)


def test_no_two_folders_style_the_same_class():
    """A stylesheet stays once it is loaded, so a club's look would reach into a game."""
    client, folders = bundled("client_web"), defaultdict(set)
    for path in client.rglob("*.css"):
        for name in WHOLE_SELECTOR.findall(path.read_text(encoding="utf-8")):
            folders[name].add(path.relative_to(client).parts[0])
    assert "card" in folders
    assert {name: where for name, where in folders.items() if len(where) > 1} == {}
