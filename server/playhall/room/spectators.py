"""A room's spectators, whose comings, reactions and votes are reported in sums."""

from collections import Counter
from collections.abc import Callable, Hashable

from playhall.game import Json, Vote

_SHORTEST_QUIET_MS = 100
_QUIET_MS_FOR_EACH = 0.5  # So the cost of telling everyone stays the same share of the time.


class Poll:
    """One vote for each connection, which goes with it. So a reload cannot vote twice."""

    __slots__ = ("changed", "name", "round", "votes")

    def __init__(self, round: int, name: str) -> None:
        self.round = round
        self.name = name
        self.votes: dict[Hashable, str] = {}
        self.changed = False

    def news(self) -> Json:
        votes = dict(Counter(self.votes.values()))
        return {"type": "poll", "round": self.round, "poll": self.name, "votes": votes}


class Spectators:
    def __init__(self) -> None:
        self.size = 0
        self.has_news = False
        self._resized = False
        self._reactions: dict[str, int] = {}
        self._poll: Poll | None = None
        self._quiet_until = 0

    def grow(self, by: int) -> None:
        self.size += by
        self._resized = self.has_news = True

    def react(self, emoji: str) -> None:
        self._reactions[emoji] = self._reactions.get(emoji, 0) + 1
        self.has_news = True

    def vote(self, voter: Hashable, round: int, vote: Vote) -> None:
        poll = self._poll
        if poll is None or (poll.round, poll.name) != (round, vote.poll):
            poll = self._poll = Poll(round, vote.poll)
        if poll.votes.get(voter) != vote.option:
            poll.votes[voter] = vote.option
            poll.changed = self.has_news = True

    def withdraw(self, voter: Hashable) -> None:
        if self._poll and self._poll.votes.pop(voter, None):
            self._poll.changed = self.has_news = True

    def repeat_poll(self, round: int, now: int) -> None:
        """Tell this round's votes again, once somebody who is arriving has been welcomed."""
        if self._poll and self._poll.round == round:
            self._poll.changed = self.has_news = True
            if self._quiet_until <= now:
                self._quiet_until = now + _SHORTEST_QUIET_MS

    def news(self) -> list[Json]:
        return [self._count(), *([self._poll.news()] if self._poll else [])]

    def report(self, now: int, tell: Callable[[Json], None], crowd: int) -> int | None:
        """Tell what has changed, or say when it may be told. A `crowd` of players hears it too."""
        if now < self._quiet_until:
            return self._quiet_until
        if self._resized:
            tell(self._count())
        if self._poll and self._poll.changed:
            self._poll.changed = False
            tell(self._poll.news())
        for emoji, count in self._reactions.items():
            tell({"type": "reaction", "player": None, "emoji": emoji, "count": count})
        self.has_news, self._resized, self._reactions = False, False, {}
        quiet = int((self.size + crowd) * _QUIET_MS_FOR_EACH)
        self._quiet_until = now + max(_SHORTEST_QUIET_MS, quiet)
        return None

    def _count(self) -> Json:
        return {"type": "spectators", "count": self.size}
