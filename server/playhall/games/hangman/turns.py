"""Who moves next: each in turn, or all by vote. Neither waits for ever on anybody."""

from collections import Counter
from collections.abc import Sequence
from random import Random

from msgspec import Struct

from playhall.game import Context, Json, PlayerId
from playhall.game.words import rules_of
from playhall.games.hangman.messages import TurnChanged, Voted
from playhall.games.hangman.spelling import bare, spelling

TURN_TIME = 20_000
GRACE = 5_000
"""How many milliseconds a player may be offline, as in a reload, and still get a turn."""
IDLE_CIRCUITS = 3
"""After so many circuits without a move the turns rest, and whoever moves sets them going."""
VOTING_TIME = 10_000
RIGHT_LETTER_POINTS = 1
RIGHT_WORD_POINTS = 3


class Turn(Struct, frozen=True, gc=False):
    number: int = 0
    player: PlayerId | None = None
    until: int | None = None

    def due(self, guessers: Sequence[PlayerId], context: Context) -> int | None:
        """When this turn passes on by itself. It waits while there is nobody to take it."""
        if self.player is None or self.until is None:
            return None
        if all(player in context.away for player in guessers):
            return None
        if self.player not in guessers:
            return 0
        return min(self.until, context.away.get(self.player, self.until) + GRACE)

    def passed_to(self, player: PlayerId, context: Context) -> TurnChanged:
        return TurnChanged(player, self.number + 1, context.now + TURN_TIME)

    def rested(self) -> TurnChanged:
        return TurnChanged(None, self.number + 1, None)


def next_in_line(
    last: PlayerId | None, circle: Sequence[PlayerId], able: Sequence[PlayerId], context: Context
) -> PlayerId:
    """The first of the able after `last` in the circle, skipping the absent if any is present."""
    start = circle.index(last) + 1 if last in circle else 0
    line = [player for player in (*circle[start:], *circle[:start]) if player in able]
    present = (
        player for player in line if context.now < context.away.get(player, context.now) + GRACE
    )
    return next(present, line[0])


class Ballot(Struct, gc=False):
    votes: dict[PlayerId, Voted] = {}
    """Of the present turn."""
    right: dict[PlayerId, dict[str, int]] = {}
    """The points for each player's right votes. The same vote again earns no more."""
    language: str | None = None
    withdrawn: list[PlayerId] = []
    """Whose vote in the present turn has been dropped. It has scored, so another does not."""

    def cast(self, vote: Voted) -> None:
        self.votes[vote.player] = vote
        if vote.right and vote.player not in self.withdrawn:
            points = RIGHT_WORD_POINTS if vote.whole else RIGHT_LETTER_POINTS
            self.right.setdefault(vote.player, {})[self._choice(vote)] = points

    def withdraw(self, player: PlayerId) -> None:
        """Or one person could vote again and again, from one seat after another."""
        if self.votes.pop(player, None) and player not in self.withdrawn:
            self.withdrawn.append(player)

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
        most = max(counts.values())
        drawn = dice.choice([text for text in counts if counts[text] == most])
        return next(vote for vote in self.votes.values() if self._choice(vote) == drawn)

    def tally(self) -> Json:
        """Words are only counted, because one that lost the vote may be the answer."""
        letters = Counter(self._choice(vote) for vote in self.votes.values() if not vote.whole)
        return {"letters": dict(letters.most_common()), "words": len(self.votes) - letters.total()}

    def points_of(self, player: PlayerId) -> int:
        return sum(self.right.get(player, {}).values())

    def shown(self, viewer: PlayerId | None) -> Json:
        return self.shown_alone(viewer) | {"voted": list(self.votes)}

    def shown_alone(self, viewer: PlayerId | None) -> Json:
        own = self.votes.get(viewer or "")
        return {"voted": [viewer] if own else [], "vote": own and own.choice()}

    def _choice(self, vote: Voted) -> str:
        """Two votes are for one thing if this is the same."""
        return (spelling if vote.whole else bare)(vote.text, rules_of(self.language))
