"""What each game's events do to its board, as docs/protocol.md tells it."""


def _copy(board, event, *names):
    board.update({name: event[name] for name in names if name in event})


def wordle(board, event):
    if event["type"] == "guessed":
        rows = board["rows"][event["player"]]
        assert event["row"] == len(rows)
        rows.append({})
        _copy(rows[-1], event, "colours", "word")
    elif event["solved"]:
        board["solved"].append(event["player"])
    elif len(board["rows"][event["player"]]) < board["guesses"]:
        board["gave_up"].append(event["player"])


def hangman(board, event):
    match event["type"]:
        case "revealed" | "missed" as kind:
            _copy(board, event, "pattern", "remaining", "tries")
            board["moves"].append({"player": event["player"], "hit": kind == "revealed"})
            _copy(board["moves"][-1], event, "letter", "word")
            if kind == "missed":
                board["missed"].append(event.get("letter") or event["word"])
        case "word_set":
            _copy(board, event, "pattern", "remaining", "keys", "word")
            board.update(setter=event["player"], until=None)
        case "turn_changed":
            _copy(board, event, "player", "turn", "until")
        case unknown:
            raise AssertionError(unknown)


def dudes(board, event):
    match event["type"]:
        case "duel_started":
            _copy(board, event, "duel", "dudes", "commitment")
            board.update(turn=0, player=None, seed=None, log=[])
        case "turn_started":
            _copy(board, event, "player", "turn")
        case "attack" | "passed":
            line = {name: value for name, value in event.items() if name != "seq"}
            board["log"] = [*board["log"], line][-12:]
        case "health" | "action_points" as stat:
            assert board["dudes"][event["player"]][stat] + event["change"] == event[stat]
            board["dudes"][event["player"]][stat] = event[stat]
        case "effect_applied":
            board["dudes"][event["player"]]["effects"].append(event["effect"])
        case "effect_expired":
            board["dudes"][event["player"]]["effects"].remove(event["effect"])
        case "duel_ended":
            _copy(board, event, "seed", "bracket", "tactics")
        case unknown:
            raise AssertionError(unknown)


BOARDS = {"wordle": wordle, "hangman": hangman, "dudes": dudes}
