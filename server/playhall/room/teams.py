"""A room's teams: who is in which, and what each has scored."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Mapping, Sequence
from random import Random

from msgspec import Struct

from playhall.game import Json, PlayerId
from playhall.game.settings import impossible
from playhall.game.text import LONGEST_NAME, likeness, sanitise_within
from playhall.room.records import PlayerRecord, TeamRecord

FEWEST, MOST = 2, 16


class Teams(Struct, omit_defaults=True):
    """A team is known by its place in `names`. A room without teams has none of this."""

    names: list[str] = []
    scores: list[float] = []
    members: dict[PlayerId, int] = {}
    placed: list[PlayerId] = []
    """Who came by a team's own link, or was put in a team by the host. The others may be moved."""
    ids: list[str] = []
    """For what a game remembers of a team, since its name and its place can both change."""

    def heirs(self, names: Sequence[str]) -> dict[int, int]:
        """The place in a new list of each team that goes on.

        A team goes on under its name, or else under a new name that has its place in the list.
        """
        newly_named = {team for team, name in enumerate(names) if name not in self.names}
        return {
            team: names.index(name) if name in names else team
            for team, name in enumerate(self.names)
            if name in names or team in newly_named
        }

    def ids_under(self, names: Sequence[str], seq: int) -> list[str]:
        """The number of the event that makes a new team keeps its id from any earlier one."""
        heirs = self.heirs(names)
        kept = {heirs[team]: each for team, each in enumerate(self.ids) if team in heirs}
        return [kept.get(team, f"t{team}.{seq}") for team in range(len(names))]

    def sizes(self, out: Collection[PlayerId]) -> list[int]:
        sizes = [0] * len(self.names)
        for team in self.members.values():
            sizes[team] += 1
        for player in out if self.names else ():
            sizes[self.members[player]] -= 1
        return sizes

    def smallest(self, out: Collection[PlayerId]) -> int | None:
        sizes = self.sizes(out)
        return sizes.index(min(sizes)) if sizes else None

    def shown(self, out: Collection[PlayerId]) -> list[Json] | None:
        teams = zip(self.names, self.sizes(out), self.scores, strict=True)
        return [{"name": name, "size": size, "score": score} for name, size, score in teams] or None

    def put(self, player: PlayerId, team: int, *, placed: bool) -> None:
        self.members[player] = team
        if placed and player not in self.placed:
            self.placed.append(player)

    def remove(self, player: PlayerId) -> None:
        self.members.pop(player, None)
        if player in self.placed:
            self.placed.remove(player)

    def add(self, earned: Sequence[TeamRecord]) -> None:
        for team, line in enumerate(earned):
            self.scores[team] = round(self.scores[team] + line.points, 1)

    def reset(self) -> None:
        self.scores = [0.0] * len(self.names)


def read_names(given: object) -> list[str] | None:
    if given is None:
        return None
    if not (isinstance(given, list) and FEWEST <= len(given) <= MOST):
        raise impossible("teams", f"must be {FEWEST} to {MOST} names, or null")
    names = [isinstance(name, str) and sanitise_within(name, LONGEST_NAME) for name in given]
    readable = [name for name in names if name]
    if len(readable) < len(given):
        raise impossible("teams", f"must have 1 to {LONGEST_NAME} characters in each name")
    if len(set(map(likeness, readable))) < len(readable):
        raise impossible("teams", "must have a different name for each team")
    return readable


def renamed(
    old: Teams,
    names: Sequence[str],
    seated: Iterable[PlayerId],
    out: Collection[PlayerId],
    *,
    even: bool,
) -> Teams:
    """The teams under these names. Each that goes on keeps its score and its members.

    With `even`, those who were not `placed` are spread again if the number of teams changes.
    """
    if not names:
        return Teams()
    heirs = old.heirs(names)
    new = Teams(list(names), [0.0] * len(names))
    for team, heir in heirs.items():
        new.scores[heir] = old.scores[team]
    is_loose, placed = even and len(names) != len(old.names), set(old.placed)
    for player, team in old.members.items():
        if team in heirs and (player in placed or not is_loose):
            new.members[player] = heirs[team]
    new.placed = [player for player in old.placed if player in new.members]
    _spread(new, [player for player in seated if player not in new.members], out)
    return new


def shuffled(old: Teams, out: Collection[PlayerId], dice: Random) -> Teams:
    new = Teams(old.names, old.scores, placed=list(old.members))
    _spread(new, dice.sample(list(old.members), len(old.members)), out)
    return new


def _spread(teams: Teams, players: Iterable[PlayerId], out: Collection[PlayerId]) -> None:
    sizes = teams.sizes([player for player in out if player in teams.members])
    for player in players:
        teams.members[player] = team = sizes.index(min(sizes))
        sizes[team] += player not in out


def records(names: Sequence[str], lines: Mapping[PlayerId, PlayerRecord]) -> list[TeamRecord]:
    """Each team earns the mean of the points of those who played for it, to one decimal."""
    won = defaultdict(list)
    for line in lines.values():
        if line.played:
            won[line.team].append(line.points)
    return [TeamRecord(name, len(won[team]), _mean(won[team])) for team, name in enumerate(names)]


def _mean(points: Sequence[int]) -> float:
    """A half is rounded up, as people do it."""
    return (20 * sum(points) + len(points)) // (2 * len(points)) / 10 if points else 0.0
