"""The duel on show: its script, and how much of that the audience has seen."""

from collections.abc import Container, Iterator
from itertools import islice
from typing import Self

from msgspec import Struct
from msgspec.structs import replace

from playhall.game import Fact, Json, PlayerId
from playhall.games.dudes.engine import dice, events
from playhall.games.dudes.engine.dude import DudeStatus, shown_dudes
from playhall.games.dudes.engine.simulation import Script
from playhall.games.dudes.tournament.bracket import Place
from playhall.games.dudes.tournament.facts import (
    DuelEnded,
    DuelScripted,
    Entrant,
    Fired,
    Predicted,
    RefitBegan,
    RefitEnded,
    RefitReadied,
    RefitScripted,
    RefitVoted,
    TurnStarted,
)
from playhall.games.dudes.tournament.highlights import Turns, attacks
from playhall.games.dudes.tournament.refit import Refit

STORY_LENGTH = 24


class Duel(Struct):
    place: Place
    dudes: dict[PlayerId, DudeStatus]
    seed: str
    script: Script
    since: int
    """When the audience was last shown something."""
    turn: int = 0
    ended: bool = False
    forfeit: bool = False
    refit: Refit | None = None
    """While this lasts, the script has no turns and no winner."""
    predictions: dict[PlayerId, PlayerId] = {}
    """Whom each of the other players backs."""
    refit_votes: dict[PlayerId, Entrant] = {}

    @classmethod
    def of(cls, scripted: DuelScripted) -> Self:
        dudes = dict(scripted.dudes)
        return cls(scripted.place, dudes, scripted.seed, scripted.script, since=scripted.now)

    @classmethod
    def unfought(cls, began: RefitBegan) -> Self:
        script = Script(began.order, [], None)
        return cls(began.place, dict(began.dudes), began.seed, script, began.now, refit=began.refit)

    @property
    def turns_shown(self) -> Turns:
        return self.script.turns[: self.turn]

    def next_turn(self, now: int) -> list[Fact]:
        """The next turn of the script, if it has one."""
        if self.turn == len(self.script.turns):
            return []
        turn = self.turn + 1
        return [TurnStarted(self.script.mover(turn), turn, now), *self.script.turns[self.turn]]

    def ends_with_next_turn(self) -> bool:
        return self.turn + 1 >= len(self.script.turns)

    def apply(self, fact: Fact) -> None:
        match fact:
            case Predicted(player, backs):
                self.predictions[player] = backs
            case RefitReadied(player, ready) if self.refit:
                self.refit = self.refit.readied(player, ready)
            case RefitVoted(player, entrant):
                self.refit_votes[player] = entrant
            case RefitScripted(script):
                self.script = script
            case RefitEnded(now):
                self.refit, self.since, self.refit_votes = None, now, {}
            case TurnStarted(turn=turn, now=now):
                self.turn, self.since = turn, now
            case events.HealthChanged(player, health):
                self._amend(player, health=health)
            case events.ActionPointsChanged(player, action_points):
                self._amend(player, action_points=action_points)
            case events.EffectApplied(player, effect, own):
                dude = self.dudes[player]
                self._amend(player, effects=(*dude.effects, effect))
                if own:
                    self._amend(player, own_effects=(*dude.own_effects, effect))
            case events.EffectExpired(player, effect, own):
                dude = self.dudes[player]
                self._amend(player, effects=_without(dude.effects, effect))
                if own:
                    self._amend(player, own_effects=_without(dude.own_effects, effect))
            case DuelEnded(now=now, forfeit=forfeit):
                self.ended, self.since, self.forfeit, self.refit = True, now, forfeit, None

    def shown(self, open_tactics: Container[PlayerId | None]) -> Json:
        """`open_tactics` has the players whose tactics the viewer may know."""
        return {
            "duel": list(self.place),
            "dudes": shown_dudes(self.dudes),
            "turn": self.turn,
            "player": self.script.mover(self.turn) if self.turn else None,
            "commitment": dice.commitment(self.seed),
            "seed": self.seed if self.ended else None,
            "story": list(islice(self._story_backwards(), STORY_LENGTH))[::-1],
            "forfeit": self.forfeit,
            "refit": self.refit and self.refit.shown(),
            "predictions": dict(self.predictions),
            "used": self._used(),
            "fired": fired(self.turns_shown, open_tactics),
        }

    def _used(self) -> dict[PlayerId, list[str]]:
        """As much of each loadout as the audience has seen."""
        used: dict[PlayerId, list[str]] = {}
        for attack in attacks(self.turns_shown):
            if attack.effect not in used.setdefault(attack.player, []):
                used[attack.player].append(attack.effect)
        return used

    def _story_backwards(self) -> Iterator[Json]:
        for turn in range(self.turn, 0, -1):
            for event in reversed(self.script.turns[turn - 1]):
                if isinstance(event, events.Attack | events.Passed | events.HealthChanged):
                    yield event.public() | {"turn": turn}

    def _amend(self, player: PlayerId, **changes: object) -> None:
        self.dudes[player] = replace(self.dudes[player], **changes)


def fired(turns: Turns, players: Container[PlayerId | None]) -> Fired:
    return {
        str(number): each.rule
        for number, turn in enumerate(turns, 1)
        for each in turn
        if isinstance(each, events.Attack | events.Passed)
        and each.player in players
        and each.rule is not None
    }


def _without(effects: tuple[str, ...], effect: str) -> tuple[str, ...]:
    oldest = effects.index(effect)
    return effects[:oldest] + effects[oldest + 1 :]
