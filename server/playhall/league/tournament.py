"""The best entries' knockout. Workers fight it, and a room then only shows their scripts."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

from msgspec.structs import replace

from playhall.game import Context, Fact, Json, PlayerId
from playhall.games.dudes.classes import catalogue
from playhall.games.dudes.engine import dice
from playhall.games.dudes.engine.dude import DudeStatus
from playhall.games.dudes.engine.simulation import Script
from playhall.games.dudes.game import Dudes
from playhall.games.dudes.tournament import bracket
from playhall.games.dudes.tournament.bracket import Place
from playhall.games.dudes.tournament.facts import BracketDrawn, DuelScripted, Entrant
from playhall.games.dudes.tournament.tournament import Tournament
from playhall.league.budget import Budget
from playhall.league.dude_files import load_dude
from playhall.league.duels import enter_ring
from playhall.league.guard import Guard
from playhall.league.mistakes import Mistake
from playhall.league.workers import Workers

FINALISTS = 8


@dataclass(frozen=True)
class Finalist:
    file: Path
    status: DudeStatus
    description: Json
    """Of its class, as the catalogue has it."""

    @classmethod
    def of(cls, file: Path, name: str, place: int, workers: Workers) -> "Finalist":
        """Two files may have classes of one name, so the class is named after the place."""
        status, description = workers.run([file], _describe)
        return cls(file, replace(status, kind=f"entry_{place}", name=name), description)


def _describe(guard: Guard) -> tuple[DudeStatus, Json]:
    kind = load_dude(guard, 0)
    described = catalogue.describe([kind])
    (description,) = described["classes"].values()
    return DudeStatus.fresh(kind, ""), description | {"effect_details": described["effects"]}


Duels = dict[Place, tuple[str, Script]]
"""Each one's seed and script."""


def fight_out(
    finalists: Mapping[PlayerId, Finalist], workers: Workers, budget: Budget, seed: str
) -> Duels:
    """The finalists come best first, and the best two can meet only in the final."""
    duels: Duels = {}
    if len(finalists) < 2:
        return duels
    drawn = bracket.draw(list(finalists))
    for number in range(len(finalists) - 1):
        place, pair = bracket.next_duel(drawn)
        duel_seed = dice.commitment(f"{seed}/tournament/{number}")[:32]
        order = pair[::-1] if dice.coin(duel_seed) else pair
        files = [finalists[player].file for player in order]
        try:
            script = workers.run(files, _script, budget, order, duel_seed)
        except Mistake as mistake:
            script = Script(order, [], order[1 - mistake.entry], fault=mistake.sentence)
        duels[place] = duel_seed, script
        drawn = bracket.decided(drawn, place, script.winner or order[1])  # As a room breaks a draw.
    return duels


def _script(guard: Guard, budget: Budget, order: Sequence[PlayerId], seed: str) -> Script:
    ring, (first, second) = enter_ring(guard, budget, order, seed)
    return ring.fight(first, second, seed)[0]


def exhibition(finalists: Mapping[PlayerId, Finalist], duels: Duels) -> type[Dudes]:
    """Dudes with these classes and duels, for a server that has none of the entries' code."""
    entrants = {player: Entrant(each.status, None, None) for player, each in finalists.items()}

    class Exhibition(Dudes, kw_only=True, tag="dudes"):
        @classmethod
        def catalogue(cls) -> Json:
            classes = {each.status.kind: each.description for each in finalists.values()}
            return {"classes": classes, "effects": {}}

        def deal(self, context: Context) -> Sequence[Fact]:
            drawn = BracketDrawn(entrants, bracket.draw(list(entrants)))
            return [drawn, self._begin_next(Tournament(entrants, drawn.bracket), context)]

        def _begin_next(self, tournament: Tournament, context: Context) -> DuelScripted:
            place, pair = bracket.next_duel(tournament.bracket)
            dudes = {player: entrants[player].status for player in pair}
            return DuelScripted(place, dudes, *duels[place], context.now)

    return Exhibition
