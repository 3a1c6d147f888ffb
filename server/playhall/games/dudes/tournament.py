"""A round of Dudes: who meets whom, and who goes through."""

import logging
from collections.abc import Iterable

from msgspec import Struct

from playhall.games.dudes import bracket, dice, roster
from playhall.games.dudes.bracket import Bracket
from playhall.games.dudes.duel import Duel
from playhall.games.dudes.facts import Disclosed, DuelEnded, DuelScripted, Entrant, shown_tactics
from playhall.games.dudes.fight import Corner, Script, fight
from playhall.games.game import Context, Outcome
from playhall.games.messages import Fact, Json, PlayerId

log = logging.getLogger(__name__)


class Tournament(Struct):
    entrants: dict[PlayerId, Entrant]
    bracket: Bracket
    disclosed: Disclosed = {}
    left: list[PlayerId] = []
    """Who has given up a seat, in that order."""

    def script_next(self, context: Context, previous: Duel | None) -> DuelScripted:
        """Fight the next duel, out of sight."""
        place, pair = bracket.next_duel(self.bracket)
        seed = dice.new_seed(context.dice)
        if previous is not None and set(previous.script.order) == set(pair):
            order = previous.script.order[::-1]
        else:
            order = pair[::-1] if dice.coin(seed) else pair
        script = self._fight(order, seed)
        if script.fault is not None:
            log.warning("A Dude forfeits its duel: %s", script.fault)
        dudes = {player: self.entrants[player].card for player in pair}
        return DuelScripted(place, dudes, seed, script, context.now)

    def is_forfeited(self, duel: Duel) -> bool:
        return any(player in self.left for player in duel.dudes)

    def continue_duel(self, duel: Duel, now: int) -> list[Fact]:
        """The next turn, and with the last one the end."""
        if self.is_forfeited(duel):
            # Of two who have both left, the one who stayed longer goes through.
            loser = next(player for player in self.left if player in duel.dudes)
            (winner,) = duel.dudes.keys() - {loser}
            return [self._end(duel, winner, now, forfeit=True)]
        facts = duel.next_turn(now)
        if duel.ends_with_next_turn():
            fault = duel.script.fault is not None
            facts.append(self._end(duel, self._winner(duel), now, forfeit=fault, fault=fault))
        return facts

    def is_final(self, duel: Duel) -> bool:
        stage, _ = duel.place
        return stage == len(self.bracket) - 1

    def outcome(self) -> Outcome:
        points = {player: 0 for player in self.entrants if player not in self.left}
        for winner, _ in bracket.results(self.bracket):
            if winner in points:
                points[winner] += 1
        champion = self.bracket[-1][0].winner
        ranks = None if champion is None else bracket.ranks(self.bracket)
        return Outcome([player for player in points if player == champion], points, ranks=ranks)

    def tactics_of(self, players: Iterable[PlayerId]) -> Disclosed:
        return {
            player: tactics
            for player in players
            if (tactics := self.entrants[player].tactics) is not None
        }

    def shown(self) -> Json:
        return {
            "bracket": bracket.shown(self.bracket),
            "entrants": {
                player: {"class": entrant.card.kind, "name": entrant.card.name}
                for player, entrant in self.entrants.items()
            },
            "tactics": shown_tactics(self.disclosed),
        }

    def _fight(self, order: tuple[PlayerId, PlayerId], seed: str) -> Script:
        corners = []
        for player, rival in (order, order[::-1]):
            entrant = self.entrants[player]
            kind = roster.classes().get(entrant.card.kind)
            if kind is None:
                return Script(order, [], rival, fault=f"{entrant.card.kind} is no longer installed")
            corners.append(Corner(player, kind, entrant.tactics))
        first, second = corners
        return fight(first, second, dice.rolls(seed))

    def _winner(self, duel: Duel) -> PlayerId | None:
        if duel.script.winner is None and len(self.entrants) > 2:
            return duel.script.order[1]  # Somebody must go through, and starting is an advantage.
        return duel.script.winner

    def _end(
        self, duel: Duel, winner: PlayerId | None, now: int, *, forfeit: bool, fault: bool = False
    ) -> DuelEnded:
        after = bracket.decided(self.bracket, duel.place, winner)
        losers = [loser for _, loser in bracket.results(after)]
        disclosed = self.tactics_of(self.entrants if self.is_final(duel) else losers)
        return DuelEnded(winner, forfeit, fault, duel.seed, after, disclosed, now)
