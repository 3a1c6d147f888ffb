"""Hangman for a crowd: everyone votes, and the favourite is played."""

from collections import Counter
from collections.abc import Sequence
from random import Random

from msgspec import Struct

from playhall.game import Context, Json, PlayerId
from playhall.game.words import rules_of
from playhall.games.hangman.messages import Voted
from playhall.games.hangman.spelling import bare, spelling
from playhall.games.hangman.turns import GRACE

VOTING_TIME = 10_000
RIGHT_LETTER_POINTS = 1
RIGHT_WORD_POINTS = 3


class Ballot(Struct, gc=False):
    votes: dict[PlayerId, Voted] = {}
    """Of the present turn."""
    right: dict[PlayerId, dict[str, int]] = {}
    """The points for each player's right votes. The same vote again earns no more."""
    cast_by: dict[PlayerId, int] = {}
    """How many votes each player has cast in the round."""
    language: str | None = None

    def cast(self, vote: Voted) -> None:
        self.votes[vote.player] = vote
        self.cast_by[vote.player] = self.cast_by.get(vote.player, 0) + 1
        if vote.right:
            points = RIGHT_WORD_POINTS if vote.whole else RIGHT_LETTER_POINTS
            self.right.setdefault(vote.player, {})[self._choice(vote)] = points

    def closes(self, until: int | None, voters: Sequence[PlayerId], context: Context) -> int | None:
        """When the turn ends: on time, or once all who are there have voted."""
        if until is None or not self.votes:
            return until
        awaited = (player for player in voters if player not in self.votes)
        gone_by = [context.away.get(player, until) + GRACE for player in awaited]
        return min(until, max(gone_by, default=0))

    def favourite(self, dice: Random) -> Voted:
        """The first vote for what has the most. A tie is drawn by lot."""
        counts = Counter(map(self._choice, self.votes.values()))
        drawn = dice.choice([text for text in counts if counts[text] == max(counts.values())])
        return next(vote for vote in self.votes.values() if self._choice(vote) == drawn)

    def tally(self) -> Json:
        """Words are only counted, because one that lost the vote may be the answer."""
        letters = Counter(self._choice(vote) for vote in self.votes.values() if not vote.whole)
        return {"letters": dict(letters.most_common()), "words": len(self.votes) - letters.total()}

    def points_of(self, player: PlayerId) -> int:
        return sum(self.right.get(player, {}).values())

    def shown(self, viewer: PlayerId | None) -> Json:
        own = self.votes.get(viewer or "")
        return {"voted": list(self.votes), "vote": own and own.choice()}

    def _choice(self, vote: Voted) -> str:
        """Two votes are for one thing if this is the same."""
        return (spelling if vote.whole else bare)(vote.text, rules_of(self.language))
