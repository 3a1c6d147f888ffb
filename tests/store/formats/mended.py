"""What format 1's viewers saw, less what has since been mended on purpose: see CHANGELOG.md."""

import csv

from tests.store.formats.fixtures import lost

_CSV_COLUMNS = 8
_HIDDEN_FROM_PUPILS = (".state.board", ".state.result", ".state.match", ".state.players")


def lost_from_view(now, then):
    paths = [path for path in lost(now, then) if not path.endswith(".board.log")]
    if now.get("state", {}).get("mode") == "lesson":
        paths = [path for path in paths if not path.endswith(".host_role")]
        if now["you"] != now["state"]["host"]:
            paths = [path for path in paths if not path.startswith(_HIDDEN_FROM_PUPILS)]
            paths += lost(_own_part(now), _own_part(then))
    return paths


def _own_part(welcome):
    you, state = welcome["you"], welcome["state"]
    rows = (state["board"] or {}).get("rows", {}).get(you)
    return {"rows": rows, "player": [each for each in state["players"] if each["id"] == you]}


def comparable(history):
    """Without a club's days on which nobody played, and without Hangman's shared `solved`.

    Format 1 also counted those who did not play as having failed.
    """
    rounds = [each for each in history["report"]["rounds"] if _was_played(each, history)]
    kept = {str(each["round"]) for each in rounds}
    for each in rounds:
        for row in each["players"].values():
            if row.get("guesses") == 0 or each["game"] == "hangman":
                row["solved"] = None
    header, *lines = csv.reader(history["report"]["csv"].lstrip("\ufeff").splitlines())
    rows = [dict(zip(header[:_CSV_COLUMNS], line, strict=False)) for line in lines]
    rows = [row for row in rows if row["round"] in kept]
    for row in rows:
        if row["guesses"] == "0" or row["game"] == "hangman":
            row["solved"] = None
    replays = {each["replay"]: history["replays"][each["replay"]] for each in rounds}
    report = {"rounds": rounds, "csv": sorted(map(str, rows))}
    return {"report": report, "replays": replays, "calendars": history.get("calendars")}


def _was_played(reported, history):
    return "calendars" not in history or any(row["guesses"] for row in reported["players"].values())
