"""The duel on show: its script, and how much of that the audience has seen."""

from collections.abc import Iterator
from itertools import islice
from typing import Self

from msgspec import Struct
from msgspec.structs import replace

from playhall.games.dudes import dice
from playhall.games.dudes.bracket import Place
from playhall.games.dudes.card import Card
from playhall.games.dudes.facts import DuelEnded, DuelScripted, TurnStarted, shown_dudes
from playhall.games.dudes.fight import Script
from playhall.games.dudes.happenings import (
    ActionPointsChanged,
    Attack,
    EffectApplied,
    EffectExpired,
    HealthChanged,
    Passed,
)
from playhall.games.messages import Fact, Json, PlayerId

LOG_LENGTH = 12
STORY_LENGTH = 24


class Duel(Struct):
    place: Place
    dudes: dict[PlayerId, Card]
    seed: str
    script: Script
    since: int
    """When the audience was last shown something."""
    turn: int = 0
    log: tuple[Attack | Passed, ...] = ()
    ended: bool = False
    forfeit: bool = False

    @classmethod
    def of(cls, scripted: DuelScripted) -> Self:
        dudes = dict(scripted.dudes)
        return cls(scripted.place, dudes, scripted.seed, scripted.script, since=scripted.now)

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
            case TurnStarted(turn=turn, now=now):
                self.turn, self.since = turn, now
            case Attack() | Passed():
                self.log = (*self.log, fact)[-LOG_LENGTH:]
            case HealthChanged(player, health):
                self._amend(player, health=health)
            case ActionPointsChanged(player, action_points):
                self._amend(player, action_points=action_points)
            case EffectApplied(player, effect):
                self._amend(player, effects=(*self.dudes[player].effects, effect))
            case EffectExpired(player, effect):
                effects = list(self.dudes[player].effects)
                effects.remove(effect)
                self._amend(player, effects=tuple(effects))
            case DuelEnded(now=now, forfeit=forfeit):
                self.ended, self.since, self.forfeit = True, now, forfeit

    def shown(self) -> Json:
        return {
            "duel": list(self.place),
            "dudes": shown_dudes(self.dudes),
            "turn": self.turn,
            "player": self.script.mover(self.turn) if self.turn else None,
            "commitment": dice.commitment(self.seed),
            "seed": self.seed if self.ended else None,
            "log": [happening.public() for happening in self.log],
            "story": list(islice(self._story_backwards(), STORY_LENGTH))[::-1],
            "forfeit": self.forfeit,
        }

    def _story_backwards(self) -> Iterator[Json]:
        for turn in range(self.turn, 0, -1):
            for happening in reversed(self.script.turns[turn - 1]):
                if isinstance(happening, Attack | Passed | HealthChanged):
                    yield happening.public() | {"turn": turn}

    def _amend(self, player: PlayerId, **changes: object) -> None:
        self.dudes[player] = replace(self.dudes[player], **changes)
