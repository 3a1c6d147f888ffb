"""In a worker: a Dude from a Python file, and the trial that it must pass to enter a league."""

import random
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from difflib import get_close_matches
from inspect import isfunction
from itertools import cycle, islice

from msgspec.structs import replace

from playhall.game import PlayerId, listed
from playhall.games.dudes.classes import roster
from playhall.games.dudes.engine import dice
from playhall.games.dudes.engine.dude import Dude
from playhall.games.dudes.engine.effect import Effect
from playhall.games.dudes.engine.simulation import Script, Side, Simulation
from playhall.games.dudes.engine.tactics import use
from playhall.league.budget import Budget
from playhall.league.guard import Guard
from playhall.league.mistakes import Objection
from playhall.league.referee import Referee, numbers_of

TRIAL_DUELS = 400
_DUELS_FOR_AN_UNUSED_EFFECT = 40
_ENTRY, _RIVAL = "entry", "rival"
_SEALED = [
    *(name for name, it in vars(Dude).items() if isfunction(it) or isinstance(it, property)),
    *("__setattr__", "__getattribute__"),
]
_HOOKS = ["choose_effect", *(name for name in vars(Effect) if name.startswith("on_"))]
_OPEN = ("__init__", "choose_effect")


def load_dude(guard: Guard, entry: int) -> type[Dude]:
    """The file's one class of Dude. Others that it defines may be that one's bases."""
    module = guard.load(entry)
    classes = {it: None for it in vars(module).values() if isinstance(it, type)}
    own = [it for it in classes if issubclass(it, Dude) and it.__module__ == module.__name__]
    kinds = [it for it in own if not any(it in other.__mro__[1:] for other in own)]
    if not kinds:
        hint = " It looks like a solver: see --game wordle." if hasattr(module, "guess") else ""
        raise Objection(f"It defines no subclass of Dude.{hint}")
    if len(kinds) > 1:
        names = listed([kind.__name__ for kind in kinds], "and")
        raise Objection(f"It defines {names}, and must have only one Dude.", kinds[1])
    (kind,) = kinds
    try:
        roster.vetted(kind, beside=[it for it in roster.BUILT_IN if it.name != kind.name])
    except roster.Unfit as unfit:
        why = str(unfit)
        why = why.replace("it", "It", 1) if why.startswith(("it ", "its ")) else why
        why = why.replace("the", "The", 1) if why.startswith("the ") else why
        sentence = why if why.endswith((".", "?")) else f"{why}."
        raise Objection(sentence, unfit.owner or kind, unfit.member) from None
    for each in (kind, *kind.pool):
        _check_spelling(each)
    return kind


def _check_spelling(kind: type) -> None:
    """A misspelt hook is never called, and nothing else would say so."""
    own = [name for name, it in vars(kind).items() if isfunction(it)]
    unused = [hook for hook in _HOOKS if hasattr(kind, hook) and hook not in own]
    for name in (name for name in own if name not in _HOOKS and not name.startswith("_")):
        for hook in get_close_matches(name.lower(), unused, n=1, cutoff=0.9):
            raise Objection(f"Nothing calls {name}. Did you mean {hook}?", kind, name)


class Ring:
    """Refereed duels between classes, whose numbers must stay what they are now."""

    def __init__(
        self, guard: Guard, budget: Budget, sides: Sequence[Side], entries: Mapping[PlayerId, int]
    ) -> None:
        self._guard, self._budget, self._entries = guard, budget, entries
        self._numbers = {side.player: numbers_of(side.kind) for side in sides}

    def fight(self, first: Side, second: Side, seed: str) -> tuple[Script, Referee]:
        self._guard.step()
        rolls, shared = dice.rolls(seed), self._guard.shared
        referee = Referee(rolls, self._entries, shared, self._budget, self._numbers)
        return referee.fight(first, second), referee

    def fight_unwatched(self, first: Side, second: Side, seed: str) -> Script:
        """Nearly three times as fast. Nothing is checked, and a fault may be put down to either."""
        self._guard.step()
        return Simulation(dice.rolls(seed)).fight(first, second)


def try_out(guard: Guard, budget: Budget, duels: int) -> str:
    """The Dude's title, if it fits the budget and fights the built-in classes without a mistake.

    The dice are always the same, so an author's own trial gives what the teacher's will.
    """
    random.seed("trial")
    kind = load_dude(guard, 0)
    for name in _SEALED:
        if name not in _OPEN and getattr(kind, name) is not getattr(Dude, name):
            raise Objection(f"{name} belongs to Dude, and a class may not replace it.", kind, name)
    budget.check_numbers(kind)
    own = Side(_ENTRY, kind)
    rivals = [Side(_RIVAL, rival) for rival in roster.BUILT_IN]
    rings = [Ring(guard, budget, [own, rival], {_ENTRY: 0, _RIVAL: 0}) for rival in rivals]

    def fight(side: Side, count: int) -> Iterator[Referee]:
        for number, (ring, rival) in enumerate(
            islice(cycle(zip(rings, rivals, strict=True)), count)
        ):
            order = (side, rival) if number // len(rivals) % 2 else (rival, side)
            yield ring.fight(*order, f"trial/{number}")[1]

    account = _Account(kind)
    for referee in fight(own, TRIAL_DUELS):
        account.add(referee)
    account.check_shields(budget)
    for effect in kind.repertoire:
        if effect not in account.hits:  # It may be kept for other rivals than these.
            forced = replace(own, tactics=(use(effect.name),))
            for referee in fight(forced, _DUELS_FOR_AN_UNUSED_EFFECT):
                account.add(referee)
    account.check_effects()
    # Whatever grows from duel to duel must show here, where the blame is certain.
    for number in range(TRIAL_DUELS, duels):
        at = number % len(rivals)
        rings[at].fight_unwatched(own, rivals[at], f"trial/{number}")
    return kind.title["en"]


class _Account:
    """What an entry's effects have done in its trial."""

    def __init__(self, kind: type[Dude]) -> None:
        self.hits: dict[type, list[tuple[float, float]]] = defaultdict(list)
        """The worth and the allowance of each."""
        self._kind = kind
        self._aimed = self._stopped = 0

    def add(self, referee: Referee) -> None:
        self._aimed += referee.aimed[_ENTRY]
        self._stopped += referee.stopped[_ENTRY]
        for each in referee.uses.values():
            if each.effect.caster._player == _ENTRY:
                worth = referee.worth_of(each)
                if each.hit or worth:
                    self.hits[type(each.effect)].append((worth, each.allowance * each.hit))

    def check_effects(self) -> None:
        for effect, hits in self.hits.items():
            worth, allowance = (sum(column) / len(hits) for column in zip(*hits, strict=True))
            if worth > allowance + 1e-9:
                did = f"a hit of {effect.__name__} is worth {round(worth, 2):g} on average"
                why = f"{did}, and at its cost it may be worth {round(allowance, 2):g}"
                raise Objection(f"It is over the budget: {why}.", effect)

    def check_shields(self, budget: Budget) -> None:
        if self._stopped > budget.most_stopped * self._aimed:
            did = f"its effects stop {self._stopped / max(1, self._aimed):.0%} of the damage to it"
            why = f"{did}, and may stop {budget.most_stopped:.0%}"
            raise Objection(f"It is over the budget: {why}.", self._kind)
