"""Duels that know whose code is running, and duels that hold it to the rules and the budget."""

from collections.abc import Iterator, Mapping, MutableSequence
from dataclasses import dataclass, field
from functools import partial
from operator import attrgetter, index
from typing import Any, NoReturn

from playhall.game import PlayerId
from playhall.games.dudes.engine.dude import Dude
from playhall.games.dudes.engine.effect import Effect
from playhall.games.dudes.engine.events import (
    ActionPointsChanged,
    Attack,
    HealthChanged,
    TurnEvent,
)
from playhall.games.dudes.engine.simulation import Script, Side, Simulation
from playhall.league.budget import Budget
from playhall.league.guard import AT_WORK
from playhall.league.mistakes import Objection, sentence_for

_ADJUSTABLE = ("accuracy", "armor", "regeneration")
_NUMBERS = (*_ADJUSTABLE, "max_health", "max_action_points")
_WATCHED = (*_NUMBERS, "repertoire", "choose_effect")
_watched = attrgetter(*_WATCHED)


def numbers_of(kind: type[Dude] | Dude) -> dict[str, int]:
    return {name: getattr(kind, name) for name in _NUMBERS}


class Witness(Simulation):
    """A duel that keeps `shared[AT_WORK]` at the entry whose code is running."""

    def __init__(
        self, rolls: Iterator[int], entries: Mapping[PlayerId, int], shared: MutableSequence[int]
    ) -> None:
        super().__init__(rolls)
        self._entries, self._shared = entries, shared
        self._kinds: dict[PlayerId, type[Dude]] = {}
        self._worker: PlayerId = ""
        self._effect: Effect | None = None
        self._method: str | None = None

    def fight(self, first: Side, second: Side) -> Script:
        self._kinds = {first.player: first.kind, second.player: second.kind}
        try:
            return super().fight(first, second)
        except (Objection, MemoryError):
            raise
        except Exception as error:  # The engine may have raised it, with no line of the entry's.
            objection = Objection(sentence_for(error), *self._place())
            raise objection.with_traceback(error.__traceback__) from None

    def attribute_to(self, actor: PlayerId, cause: str, effect: Effect | None = None) -> None:
        self._hand_over(actor, effect)
        self.actor, self.cause = actor, cause

    def adjusted_by(self, effect: Effect, dude: Dude, change: int) -> int:
        if type(effect).on_health_change is Effect.on_health_change:
            return change
        before = self._worker, self._effect, self._method
        self._hand_over(effect.caster._player, effect, "on_health_change")
        adjusted = effect.on_health_change(dude, change)
        if not hasattr(adjusted, "__index__"):
            why = f"on_health_change must return a whole number, and returned {adjusted!r}."
            objection = Objection(why, *self._place())
            objection.has_returned = True
            raise objection
        self._was_adjusted(dude, change, index(adjusted))
        self._hand_over(*before)
        return index(adjusted)

    def removed(self, effect: Effect, dude: Dude) -> None:
        before = self._worker, self._effect, self._method
        self._hand_over(effect.caster._player, effect, "on_removed")
        effect.on_removed(dude)
        self._hand_over(*before)

    def _hand_over(
        self, worker: PlayerId, effect: Effect | None, method: str | None = None
    ) -> None:
        self._worker, self._effect, self._method = worker, effect, method
        self._shared[AT_WORK] = self._entries[worker]

    def _was_adjusted(self, dude: Dude, change: int, adjusted: int) -> None:
        pass

    def _place(self) -> tuple[type, str | None]:
        """The class, and perhaps the method, that is at work."""
        if self._effect is not None:
            return type(self._effect), self._method
        return self._kinds[self._worker], "choose_effect" if self.turn else "__init__"


@dataclass(slots=True)
class Use:
    """What one attack has done for its caster so far."""

    effect: Effect
    allowance: float
    hit: bool
    worth: float = 0
    turn: int = 0
    worth_in_turn: float = 0
    lasting: dict[tuple[PlayerId, str], list[tuple[int, int]]] = field(default_factory=dict)
    """By the Dude and the number: each turn in which it changed, and by how much in its favour."""


@dataclass(slots=True)
class _Seen:
    """A Dude as the referee last knew it."""

    player: PlayerId
    dude: Dude
    health: int
    action_points: int
    others: tuple[Any, ...]


class Referee(Witness):
    """It looks at both Dudes whenever the code at work changes, so it knows who changed what."""

    def __init__(
        self,
        rolls: Iterator[int],
        entries: Mapping[PlayerId, int],
        shared: MutableSequence[int],
        budget: Budget,
        numbers: Mapping[PlayerId, Mapping[str, int]],
    ) -> None:
        super().__init__(rolls, entries, shared)
        self.uses: dict[int, Use] = {}
        """By the effect's `id`."""
        self.aimed = dict.fromkeys(entries, 0)
        """The damage that was meant for each Dude."""
        self.stopped = dict.fromkeys(entries, 0)
        self._budget, self._numbers = budget, numbers
        self._seen: dict[PlayerId, _Seen] = {}
        self._facing: dict[PlayerId, tuple[Dude, Dude]] = {}
        """Each player's own Dude, and the rival."""
        self._sealed: list[tuple[object, dict[str, object]]] = []
        """While a Dude chooses: its rival and all effects, with their attributes as they were."""
        self._objection: Objection | None = None
        self._last_turn = 0

    def fight(self, first: Side, second: Side) -> Script:
        script = super().fight(first, second)
        self._sealed = []
        self._look()
        return script

    def worth_of(self, use: Use) -> float:
        """Once the duel is over. A round is two turns."""
        worth = use.worth
        for (_, name), changes in use.lasting.items():
            rounds = sum(change * (self.turn - turn) for turn, change in changes) / 2
            worth += max(0, rounds) * getattr(self._budget.worth, name)
        return worth

    def enter(self, side: Side) -> Dude:
        dude = super().enter(side)
        for name, number in self._numbers[side.player].items():
            if getattr(dude, name) != number:
                self._object(f"It changes its own {name} outside an effect.")
        vars(dude)["take_turn"] = partial(self._take_turn, dude)
        for other in self._seen.values():
            self._facing = {side.player: (dude, other.dude), other.player: (other.dude, dude)}
        full = dude.max_health, dude.max_action_points
        self._seen[side.player] = _Seen(side.player, dude, *full, _watched(dude))
        return dude

    def attribute_to(self, actor: PlayerId, cause: str, effect: Effect | None = None) -> None:
        # This and `emit_change` are most of a league's time, so they call as little as they can.
        if self.cause != "regeneration":
            self._look()
        self.actor = self._worker = actor
        self.cause, self._effect, self._method = cause, effect, None
        self._shared[AT_WORK] = self._entries[actor]
        if effect is None and cause != "regeneration" and self.turn:
            own, rival = self._facing[actor]
            sealed = self._sealed = [(rival, rival.__dict__.copy())]
            for each in own._effects + rival._effects:
                sealed.append((each, each.__dict__.copy()))

    def emit(self, event: TurnEvent) -> None:
        Simulation.emit(self, event)
        if type(event) is Attack:
            self._attacked(event)

    def emit_change(
        self, kind: type[HealthChanged | ActionPointsChanged], player: PlayerId, to: int, by: int
    ) -> None:
        Simulation.emit(self, kind(player, to, by, self.cause, self.actor == player))
        if kind is HealthChanged:
            self._seen[player].health = to
            return
        self._seen[player].action_points = to
        if self._effect is not None:
            if (gain := by if player == self._worker else -by) > 0:
                self._charge(gain * self._budget.worth.action_point)
        elif self.cause != "regeneration":
            self._outside_an_effect(player, "action_points")

    def adjusted(self, dude: Dude, change: int) -> int:
        """An effect pays for what it asks, so a rival's shield or low health changes no price."""
        player, worth = dude._player, self._budget.worth
        if not change:
            return 0
        if self._effect is None:
            self._outside_an_effect(player, "health")
        if player == self._worker:
            if change > 0:
                self._charge(min(change, dude.max_health) * worth.healing)
        elif change < 0:
            self.aimed[player] -= change
            self._charge(-change * worth.damage)
        return super().adjusted(dude, change) if dude._effects else change

    def removed(self, effect: Effect, dude: Dude) -> None:
        if self._effect is None:
            self._outside_an_effect(dude._player, "effects")
        if effect.caster._player != self._worker:
            if not effect.removable:
                self._object(f"It ends its rival's {effect.name}, which is not removable.")
            self._charge(self._budget.worth.dispel)
        super().removed(effect, dude)

    def _take_turn(self, dude: Dude, target: Dude) -> None:
        if self._last_turn == self.turn:
            self._object("It calls take_turn, which only the duel may.")
        self._last_turn = self.turn
        Dude.take_turn(dude, target)

    def _attacked(self, attack: Attack) -> None:
        effect = self._effect
        assert effect is not None
        cost = effect.required_action_points()
        if not 0 <= cost <= self._seen[attack.player].action_points:
            self._object(f"The cost of {effect.name} has become {cost}, which it cannot pay.")
        # An object that is used again opens a new account, and its last one moves aside.
        if (earlier := self.uses.pop(id(effect), None)) is not None:
            self.uses[id(earlier)] = earlier
        self.uses[id(effect)] = Use(effect, self._budget.allowance(cost), attack.hit)

    def _was_adjusted(self, dude: Dude, change: int, adjusted: int) -> None:
        worth, is_own = self._budget.worth, dude._player == self._worker
        # Between nothing and what was meant, it only stops something. Beyond that it does more.
        nearest = max(min(change, 0), min(adjusted, max(change, 0)))
        sign = 1 if is_own else -1
        stopped, added = max(0, sign * (nearest - change)), max(0, sign * (adjusted - nearest))
        if is_own:
            self.stopped[dude._player] += stopped
        self._use().worth += stopped * worth.stopped
        self._charge(added * (worth.healing if is_own else worth.damage))

    def _use(self) -> Use:
        return self.uses[id(self._effect)]

    def _charge(self, worth: float) -> None:
        use = self._use()
        use.worth += worth
        use.worth_in_turn = worth + (use.worth_in_turn if use.turn == self.turn else 0)
        use.turn = self.turn
        if use.worth_in_turn > use.allowance:
            self._check_burst(use, use.worth_in_turn)

    def _check_burst(self, use: Use, worth: float) -> None:
        # A rival can make a built-in effect worth more, and that is not its caster's doing.
        is_built_in = type(use.effect).__module__.startswith("playhall.")
        if worth > self._budget.burst * use.allowance and not is_built_in:
            did = f"{type(use.effect).__name__} is worth {worth:g} in one turn"
            may = f"at its cost a hit may be worth {use.allowance:g} on average"
            self._object(f"It is over the budget: {did}, and {may}.")

    def _hand_over(
        self, worker: PlayerId, effect: Effect | None, method: str | None = None
    ) -> None:
        self._look()
        super()._hand_over(worker, effect, method)

    def _look(self) -> None:
        """Charge whatever has changed without an event to the code that has been at work."""
        if self._objection:  # The entry's code has caught it.
            raise self._objection
        for seen in self._seen.values():
            dude = seen.dude
            if (
                dude._health != seen.health
                or dude._action_points != seen.action_points
                or _watched(dude) != seen.others
            ):
                self._catch_up(seen)
        if self._sealed:
            for thing, before in self._sealed:
                if thing.__dict__ != before:
                    self._tampered(thing, before)
            self._sealed = []

    def _catch_up(self, seen: _Seen) -> None:
        dude, now = seen.dude, _watched(seen.dude)
        for name, old, new in [
            ("_health", seen.health, dude._health),
            ("_action_points", seen.action_points, dude._action_points),
            *zip(_WATCHED, seen.others, now, strict=True),
        ]:
            if old != new:
                self._changed(seen.player, name, old, new)
        seen.others = now

    def _changed(self, player: PlayerId, name: str, old: Any, new: Any) -> None:
        if self._effect is None:
            self._outside_an_effect(player, name.lstrip("_"))
        if name not in _ADJUSTABLE:
            self._object(f"It changes {self._whose(player)} {name}, which no effect may.")
        if type(new) is not int:
            self._object(f"It sets {self._whose(player)} {name} to {new!r}, not a whole number.")
        use, gain = self._use(), new - old if player == self._worker else old - new
        changes = use.lasting.setdefault((player, name), [])
        changes.append((self.turn, gain))
        standing = sum(change for _, change in changes)
        self._check_burst(use, standing * getattr(self._budget.worth, name))

    def _tampered(self, thing: object, before: Mapping[str, object]) -> NoReturn:
        now = vars(thing)
        name = min(key for key in {*now, *before} if now.get(key, ...) != before.get(key, ...))
        whose = "its rival's" if isinstance(thing, Dude) else "an effect's"
        self._object(f"It changes {whose} {name.lstrip('_')} outside an effect.")

    def _outside_an_effect(self, player: PlayerId, name: str) -> NoReturn:
        self._object(f"It changes {self._whose(player)} {name} outside an effect.")

    def _whose(self, player: PlayerId) -> str:
        return "its own" if player == self._worker else "its rival's"

    def _object(self, sentence: str) -> NoReturn:
        self._objection = self._objection or Objection(sentence, *self._place())
        raise self._objection
