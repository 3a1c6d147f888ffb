"""Who fights: everyone, the leaders, or one Dude for each team, which its members vote for."""

from collections import Counter, defaultdict
from collections.abc import Hashable, Iterable, Mapping, Sequence
from random import Random
from typing import TypeVar

from msgspec import Struct
from msgspec.structs import replace

from playhall.game import Context, Effort, Outcome, PlayerId
from playhall.games.dudes.builds.choosing import DudeChosen

H = TypeVar("H", bound=Hashable)

MOST_ENTRANTS = 16

SideId = PlayerId
"""A team stands in the bracket as a player would, under an id such as `t0`."""


def side_of(team: int) -> SideId:
    return f"t{team}"


def leaders(context: Context) -> list[PlayerId]:
    """Among equals those who are online come first, and then a lot decides."""
    players = list(context.players)
    if len(players) <= MOST_ENTRANTS:
        return players
    context.dice.shuffle(players)
    players.sort(key=lambda player: (-context.scores.get(player, 0), player in context.away))
    return players[:MOST_ENTRANTS]


def members_by_team(context: Context) -> dict[int, list[PlayerId]]:
    members = defaultdict(list)
    for player in context.players if context.team_names else ():
        members[context.teams[player]].append(player)
    return dict(sorted(members.items()))


def most_voted(votes: Iterable[H], dice: Random) -> H:
    """A tie is drawn by lot."""
    counts = Counter(votes)
    most = max(counts.values())
    return dice.choice([choice for choice, count in counts.items() if count == most])


def elected(choices: Sequence[DudeChosen], name: str, dice: Random) -> DudeChosen | None:
    """The class that most have chosen, with the build that most of those have."""
    if not choices:
        return None
    kind = most_voted((choice.kind for choice in choices), dice)
    builds = (
        replace(each, player="", name=name, look=None) for each in choices if each.kind == kind
    )
    return most_voted(builds, dice)


class Squads(Struct):
    sides: dict[PlayerId, SideId]
    """Of those who take part: they were online at the draw, or have voted or predicted."""
    absent: list[PlayerId]
    team_ids: dict[SideId, str] = {}
    """Of all the room's teams, even one that has nobody in this round."""
    gone: list[PlayerId] = []
    """Those of `sides` who have left or sit out."""

    def withdraw(self, player: PlayerId, *, erased: bool) -> None:
        if erased:
            self.sides.pop(player, None)
            self.absent = [other for other in self.absent if other != player]
        elif player in self.sides and player not in self.gone:
            self.gone.append(player)

    def enlist(self, player: PlayerId, side: SideId) -> None:
        self.sides[player] = side
        self.gone = [other for other in self.gone if other != player]

    def is_deserted(self, side: SideId) -> bool:
        gone = set(self.gone)
        return all(player in gone for player, own in self.sides.items() if own == side)

    def foreseeing(
        self, predictions: Mapping[PlayerId, SideId], winner: SideId | None
    ) -> list[SideId]:
        """The teams in which more backed the winner than the loser."""
        lead: Counter[SideId] = Counter()
        for player in (player for player in predictions if player in self.sides):
            lead[self.sides[player]] += 1 if predictions[player] == winner else -1
        return [side for side, votes in lead.items() if votes > 0]

    def share_out(self, of_sides: Outcome) -> Outcome:
        """Each member gets the team's points, so the team's mean is just that."""
        manned = set(self.sides.values())  # The host may have removed all of a team.
        earned = {side: won for side, won in of_sides.points.items() if side in manned}
        points = {player: earned[side] for player, side in self.sides.items() if side in earned}
        efforts = dict.fromkeys(self.absent, Effort(played=False)) | dict.fromkeys(points, Effort())
        winners = [player for player, side in self.sides.items() if side in of_sides.winners]
        ranked = of_sides.ranks or ()
        ranks = [[int(side[1:]) for side in equals if side in earned] for equals in ranked]
        points = dict.fromkeys(self.absent, 0) | points
        return Outcome(winners, points, efforts=efforts, team_ranks=ranks)
