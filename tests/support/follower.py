"""A viewer whose state is kept by the browser's own reducers, which run in Node."""

import atexit
import subprocess
import weakref
from functools import cache
from itertools import count
from pathlib import Path

import orjson

CLIENT = Path(__file__).parents[2] / "client_web"

_viewers = count()


class Reducers:
    """A Node process that keeps any number of viewers' states."""

    def __init__(self, client):
        command = ["node", Path(__file__).with_name("reducers.js"), client]
        self._node = subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE)
        self._gone = []

    def state_after(self, viewer, you, messages):
        gone, self._gone = self._gone, []
        request = {"viewer": viewer, "you": you, "messages": messages, "gone": gone}
        self._node.stdin.write(orjson.dumps(request) + b"\n")
        self._node.stdin.flush()
        answer = orjson.loads(self._node.stdout.readline() or b'{"error": "Node has stopped"}')
        assert "error" not in answer, answer["error"]
        return answer["state"]

    def forget(self, viewer):
        self._gone.append(viewer)

    def close(self):
        self._node.communicate()


@cache
def shipped_reducers():
    reducers = Reducers(CLIENT)
    atexit.register(reducers.close)
    return reducers


class Follower:
    def __init__(self, welcome):
        self.you = welcome["you"]
        self.seq = welcome["seq"]
        self._reducers = shipped_reducers()
        self._viewer = next(_viewers)
        self._unsent = []
        self._queue(welcome)
        weakref.finalize(self, self._reducers.forget, self._viewer)

    def take(self, message):
        if "seq" in message:
            is_next = message["seq"] == self.seq + 1
            assert is_next or (self._in_crowd and message["seq"] > self.seq), (message, self.seq)
            self.seq = message["seq"]
        self._queue(message)

    @property
    def state(self):
        """Messages go to Node only when this is read, so many share one round trip."""
        if self._unsent:
            messages, self._unsent = self._unsent, []
            self._state = self._reducers.state_after(self._viewer, self.you, messages)
        return self._state

    def _queue(self, message):
        if message["type"] in ("welcome", "refresh"):
            self._in_crowd = message["state"]["crowd"] is not None
        self._unsent.append(orjson.Fragment(orjson.dumps(message)))
