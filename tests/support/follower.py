"""A viewer that knows only docs/protocol.md, and keeps the state from the messages it gets."""

from copy import deepcopy

from tests.support.boards import BOARDS


def pick(message, *names):
    return {name: message[name] for name in names if name in message}


class Follower:
    def __init__(self, welcome):
        self.you = welcome["you"]
        self.seq = welcome["seq"]
        self.state = deepcopy(welcome["state"])

    def player(self, name):
        return next((player for player in self.state["players"] if player["id"] == name), None)

    def take(self, message):
        message = deepcopy(message)
        if "seq" in message:
            assert message["seq"] == self.seq + 1, f"{message} came after {self.seq}"
            self.seq += 1
        if follow := getattr(self, f"_{message['type']}", None):
            follow(message)
        elif "seq" in message:
            BOARDS[self.state["game"]](self.state["board"], message)

    def _set(self, message):
        self.state |= {name: value for name, value in message.items() if name in self.state}

    _starting = _clock = _set

    def _player_joined(self, event):
        player = {"id": event["player"], "online": True, "score": 0, "muted": False}
        player |= pick(event, "name", "bot") | ({"dude": None} if self._plays("dudes") else {})
        self.state["players"].append(player)
        if self._plays("wordle") and self.state["phase"] == "playing":
            self.state["board"]["rows"][event["player"]] = []

    def _plays(self, game):
        return self.state["game"] == game

    def _player_left(self, event):
        self.state["players"].remove(self.player(event["player"]))

    def _host_changed(self, event):
        self.state["host"] = event["player"]

    def _configured(self, event):
        if not self._plays(event["game"]):
            self.state |= {"phase": "lobby", "board": None, "result": None}
            for player in self.state["players"]:
                player.pop("dude", None)
                player |= {"dude": None} if event["game"] == "dudes" else {}
        self._set(event)

    def _bot_offered(self, event):
        self.state["bot_offered"] = True

    def _match_started(self, event):
        self.state["match"] = {"played": 0, "winners": None}
        for player in self.state["players"]:
            player["score"] = 0

    def _countdown(self, event):
        self._set(event | {"phase": "countdown", "starts": None, "bot_offered": False})

    def _countdown_cancelled(self, event):
        self._set(event | {"ends": None})

    def _round_started(self, event):
        self._set(event | {"phase": "playing", "bot_offered": False})
        self.state |= dict.fromkeys(("ends", "starts", "result"))

    def _round_ended(self, event):
        self._set(event | {"phase": "finished", "started": None, "deadline": None})
        self.state["result"] = pick(event, "winners", "points", "replay", "answer")
        self.state["match"]["played"] += 1
        for player in self.state["players"]:
            player["score"] += event["points"].get(player["id"], 0)

    def _match_ended(self, event):
        self.state["match"]["winners"] = event["winners"]

    def _chat(self, event):
        line = pick(event, "player", "name", "text", "whisper")
        self.state["chat"] = [*self.state["chat"], line][-30:]

    def _muted(self, event):
        self.player(event["player"])["muted"] = event["muted"]

    def _dude_chosen(self, event):
        self.player(event["player"])["dude"] = pick(event, "class", "name", "tactics")

    def _presence(self, news):
        self.player(news["player"])["online"] = news["online"]

    def _spectators(self, news):
        self.state["spectators"] = news["count"]
