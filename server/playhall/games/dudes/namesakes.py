"""Our further effects give up their names to another package's, which may have had them first."""

from collections.abc import Collection, Mapping

from msgspec.structs import replace

from playhall.games.dudes.build import Build
from playhall.games.dudes.dude import Dude, pool_of
from playhall.games.dudes.named import Named
from playhall.games.dudes.tactics import Condition, Rule, Tactics

NewNames = Mapping[str, str]


def giving_way(ours: Collection[type[Dude]], theirs: Collection[type[Dude]]) -> list[type[Dude]]:
    """Our classes, with `druid.landslide` for `landslide` if one of theirs has its own."""
    claimed = {effect.name: effect for kind in theirs for effect in pool_of(kind)}
    names = {
        effect.name: f"{kind.name}.{effect.name}"
        for kind in ours
        for effect in pool_of(kind)
        if claimed.get(effect.name, effect) is not effect
    }
    return [_with_names(kind, names) if names else kind for kind in ours]


def as_named_in(classes: Collection[type[Dude]], tactics: Tactics) -> Tactics:
    """Tactics of ours, with the names that our effects have among these classes."""
    present = (effect.name for kind in classes for effect in pool_of(kind))
    return _reworded(tactics, {name.partition(".")[2]: name for name in present if "." in name})


def _with_names(kind: type[Dude], names: NewNames) -> type[Dude]:
    return _variant(
        kind,
        pool=tuple(
            _variant(effect, name=names[effect.name]) if effect.name in names else effect
            for effect in pool_of(kind)
        ),
        pool_tactics=_reworded(kind.pool_tactics or (), names),
        builds=tuple(
            Build(build.title, build.about, _reworded(build.tactics, names))
            for build in kind.builds
        ),
    )


def _variant(named: type[Named], **members: object) -> type:
    return type(named.__name__, (named,), {"name": named.name, "title": named.title} | members)


def _reworded(tactics: Tactics, names: NewNames) -> Tactics:
    def condition(old: Condition) -> Condition:
        return replace(old, effect=old.effect and names.get(old.effect, old.effect))

    return tuple(
        Rule(names.get(rule.use, rule.use), tuple(map(condition, rule.when))) for rule in tactics
    )
