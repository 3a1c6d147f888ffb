"""The duel on show: its script, and how much of that the audience has seen."""

from collections.abc import Container, Iterator
from itertools import islice
from typing import Self

from msgspec import Struct
from msgspec.structs import replace

from playhall.game import Fact, Json, PlayerId
from playhall.games.dudes import dice, tale
from playhall.games.dudes.bracket import Place
from playhall.games.dudes.card import Card
from playhall.games.dudes.facts import (
    DuelEnded,
    DuelScripted,
    Fired,
    Predicted,
    RefitBegan,
    RefitEnded,
    RefitReadied,
    RefitScripted,
    TurnStarted,
    shown_dudes,
)
from playhall.games.dudes.fight import Script
from playhall.games.dudes.happenings import (
    ActionPointsChanged,
    Attack,
    EffectApplied,
    EffectExpired,
    HealthChanged,
    Passed,
)
from playhall.games.dudes.refit import Refit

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
    refit: Refit | None = None
    """While this lasts, the script has no turns and no winner."""
    predictions: dict[PlayerId, PlayerId] = {}
    """Whom each of the other players backs."""

    @classmethod
    def of(cls, scripted: DuelScripted) -> Self:
        dudes = dict(scripted.dudes)
        return cls(scripted.place, dudes, scripted.seed, scripted.script, since=scripted.now)

    @classmethod
    def unfought(cls, began: RefitBegan) -> Self:
        script = Script(began.order, [], None)
        return cls(began.place, dict(began.dudes), began.seed, script, began.now, refit=began.refit)

    @property
    def turns_shown(self) -> tale.Turns:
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
            case RefitScripted(script):
                self.script = script
            case RefitEnded(now):
                self.refit, self.since = None, now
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
            "log": [happening.public() for happening in self.log],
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
        for attack in tale.attacks(self.turns_shown):
            if attack.effect not in used.setdefault(attack.player, []):
                used[attack.player].append(attack.effect)
        return used

    def _story_backwards(self) -> Iterator[Json]:
        for turn in range(self.turn, 0, -1):
            for happening in reversed(self.script.turns[turn - 1]):
                if isinstance(happening, Attack | Passed | HealthChanged):
                    yield happening.public() | {"turn": turn}

    def _amend(self, player: PlayerId, **changes: object) -> None:
        self.dudes[player] = replace(self.dudes[player], **changes)


def fired(turns: tale.Turns, players: Container[PlayerId | None]) -> Fired:
    return {
        str(number): each.rule
        for number, turn in enumerate(turns, 1)
        for each in turn
        if isinstance(each, Attack | Passed) and each.player in players and each.rule is not None
    }
