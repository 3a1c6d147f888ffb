"""A round of Dudes: who meets whom, and who goes through."""

import logging
from collections import Counter
from collections.abc import Iterable, Mapping
from random import Random

from msgspec import Struct
from msgspec.structs import replace

from playhall.game import Context, Effort, Fact, Json, Outcome, PlayerId, Refusal
from playhall.games.dudes.builds.choosing import ChooseDude, choose, outward
from playhall.games.dudes.builds.spec import DudeSpec
from playhall.games.dudes.classes import roster
from playhall.games.dudes.engine import dice
from playhall.games.dudes.engine.simulation import Script, Side, simulate
from playhall.games.dudes.engine.tactics import Loadout
from playhall.games.dudes.tournament import bracket, squads
from playhall.games.dudes.tournament.bracket import Bracket
from playhall.games.dudes.tournament.duel import Duel, fired
from playhall.games.dudes.tournament.facts import (
    Disclosed,
    DuelEnded,
    DuelScripted,
    Enlisted,
    Entrant,
    FinishedDuel,
    RefitBegan,
    Refitted,
    RefitVoted,
    shown_tactics,
)
from playhall.games.dudes.tournament.highlights import Turns, attacks, highlights_of
from playhall.games.dudes.tournament.refit import Refit, Showing
from playhall.games.dudes.tournament.squads import Squads

Showings = Mapping[PlayerId, tuple[Showing, ...]]

log = logging.getLogger(__name__)


class Tournament(Struct):
    entrants: dict[PlayerId, Entrant]
    bracket: Bracket
    disclosed: Disclosed = {}
    left: list[PlayerId] = []
    """Who has given up a seat or sits out, in that order."""
    finished: list[FinishedDuel] = []
    absent: list[PlayerId] = []
    """Who has made a prediction and then left, and not come back."""
    removed: list[PlayerId] = []
    squads: Squads | None = None
    """If the entrants are teams."""
    mistaken: dict[PlayerId, None] = {}
    """Who has made a prediction that earned nothing. They too have played."""

    def side_of(self, player: PlayerId, context: Context) -> PlayerId:
        """The id that this player's Dude has, or would have."""
        return squads.side_of(context.teams[player]) if self.squads else player

    def enlisting(self, player: PlayerId, context: Context) -> list[Fact]:
        if not self.squads or player in self.squads.sides:
            return []
        return [Enlisted(player, self.side_of(player, context))]

    def begin_next(
        self, context: Context, previous: Duel | None, refit_ms: int, showings: Showings
    ) -> DuelScripted | RefitBegan:
        """Draw the next duel's dice. Unless a refit comes first, also fight it, out of sight."""
        place, pair = bracket.next_duel(self.bracket)
        seed = dice.new_seed(context.dice)
        if previous is not None and set(previous.script.order) == set(pair):
            order = previous.script.order[::-1]
        else:
            order = pair[::-1] if dice.coin(seed) else pair
        dudes = {player: self.entrants[player].status for player in pair}
        if not refit_ms:
            return DuelScripted(place, dudes, seed, self.script(order, seed), context.now)
        earlier = {player: showings.get(self.lasting_id(player), ()) for player in pair}
        refit = Refit(context.now + refit_ms, earlier)
        return RefitBegan(place, dudes, seed, order, refit, context.now)

    def refit(self, player: PlayerId, move: ChooseDude, context: Context) -> list[Fact]:
        """A new loadout and new tactics, from the coming duel on, or in a team a vote."""
        before = self.entrants[self.side_of(player, context)]
        status = before.status
        choice = choose(player, status.name, move)
        if choice.kind != status.kind:
            message = f"Your Dude stays a {status.kind} until the round is over."
            raise Refusal("not_allowed", message, reason="class")
        entrant = replace(Entrant.of(choice, status.name), status=status, look=before.look)
        if self.squads:
            return [*self.enlisting(player, context), RefitVoted(player, entrant)]
        return [choice, Refitted(player, entrant)]

    def lasting_id(self, entrant: PlayerId) -> str:
        """A side is a place in the list of teams, which the host may change between rounds."""
        return self.squads.team_ids.get(entrant, entrant) if self.squads else entrant

    def voted_refits(self, duel: Duel, dice: Random) -> list[Refitted]:
        """Whoever is ready and has not voted is for the Dude as it is."""
        sides, refits = self.squads.sides if self.squads else {}, []
        for side in duel.dudes:
            content = dict.fromkeys(duel.refit.ready if duel.refit else (), self.entrants[side])
            votes = [
                vote for who, vote in (content | duel.refit_votes).items() if sides.get(who) == side
            ]
            if votes and (chosen := squads.most_voted(votes, dice)) != self.entrants[side]:
                refits.append(Refitted(side, chosen))
        return refits

    def script(self, order: tuple[PlayerId, PlayerId], seed: str) -> Script:
        script = self._simulate(order, seed)
        if script.fault is not None:
            log.warning("A Dude forfeits its duel: %s", script.fault)
        return script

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

    def outcome(self, duel_points: int) -> Outcome:
        of_entrants = self._outcome_of_entrants(duel_points)
        return self.squads.share_out(of_entrants) if self.squads else of_entrants

    def _outcome_of_entrants(self, duel_points: int) -> Outcome:
        """A right prediction is worth one point. A duel that was fought counts after leaving."""
        fought = {player for each in self.finished if each.highlights for player in each.loadouts}
        fought -= {*self.removed}
        points = {p: 0 for p in self.entrants if p in fought or p not in self.left}
        wins = Counter(winner for winner, _ in bracket.results(self.bracket) if winner in points)
        points |= {winner: count * duel_points for winner, count in wins.items()}
        absent = {*self.absent, *self.left}
        points |= {who: 0 for who in self.mistaken if who not in absent and who not in points}
        foreseen = Counter(
            seer for each in self.finished for seer in each.seers if seer not in absent
        )
        points |= {seer: points.get(seer, 0) + count for seer, count in foreseen.items()}
        champion = self.bracket[-1][0].winner
        winners = [] if champion is None or champion in self.left else [champion]
        for winner in winners:  # A bye wins no duel, and must not cost the first place.
            best_other = max((won for who, won in points.items() if who != winner), default=0)
            points[winner] = max(points[winner], best_other + 1)
        if champion is None:
            ranks = bracket.by_merit(wins + foreseen)
        else:
            ranks = [winners, *bracket.ranks(self.bracket, foreseen)[1:]]
        return Outcome(winners, points, ranks=ranks, efforts=dict.fromkeys(fought, Effort()))

    def summarise(
        self, duel: Duel, turns: Turns, winner: PlayerId | None, *, fought_out: bool
    ) -> FinishedDuel:
        """Predictions count only in a duel that was fought out, so nobody gains by a forfeit."""
        backers = [player for player, backed in duel.predictions.items() if backed == winner]
        if self.squads:
            backers = self.squads.foreseeing(duel.predictions, winner)
        return FinishedDuel(
            place=duel.place,
            loadouts={player: self._loadout(player) for player in duel.dudes},
            winner=winner,
            seed=duel.seed,
            rolls=tuple(attack.roll for attack in attacks(turns)),
            seers=tuple(backers) if fought_out else (),
            highlights=highlights_of(turns, duel.dudes, winner) if fought_out else None,
        )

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
                player: outward(entrant.status.kind, entrant.status.name, entrant.look)
                for player, entrant in self.entrants.items()
            },
            "tactics": shown_tactics(self.disclosed),
            "records": [each.shown() for each in self.finished],
        }

    def _simulate(self, order: tuple[PlayerId, PlayerId], seed: str) -> Script:
        sides = []
        for player, rival in (order, order[::-1]):
            entrant = self.entrants[player]
            kind = roster.classes().get(entrant.status.kind)
            if kind is None:
                return Script(
                    order, [], rival, fault=f"{entrant.status.kind} is no longer installed"
                )
            sides.append(Side(player, kind, entrant.tactics, entrant.loadout))
        first, second = sides
        return simulate(first, second, dice.rolls(seed))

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
        turns = duel.turns_shown if forfeit and not fault else duel.script.turns
        summary = self.summarise(duel, turns, winner, fought_out=not forfeit)
        rules = fired(turns, disclosed)
        return DuelEnded(winner, forfeit, fault, duel.seed, after, disclosed, now, summary, rules)

    def _loadout(self, player: PlayerId) -> Loadout:
        entrant = self.entrants[player]
        kind = roster.classes().get(entrant.status.kind)
        return () if kind is None else DudeSpec(kind, entrant.loadout).effects
