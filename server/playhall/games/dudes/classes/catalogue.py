"""Describing classes to a client, which knows none of them."""

from collections.abc import Collection
from pathlib import Path
from xml.etree import ElementTree

from playhall.game import Json
from playhall.games.dudes.engine import tactics
from playhall.games.dudes.engine.dude import Dude, slots
from playhall.games.dudes.engine.effect import Effect
from playhall.games.dudes.engine.tactics import Build

_PARTS = ("arm", "eyes", "outfit", "skin", "hair", "worn")


def describe(kinds: Collection[type[Dude]]) -> Json:
    """An effect is described once, under its name. A class has any other of the same name."""
    first = {effect.name: effect for kind in reversed([*kinds]) for effect in kind.pool}
    return {
        "classes": {kind.name: _class(kind, first.values()) for kind in kinds},
        "effects": {name: _effect(effect) for name, effect in first.items()},
    }


def _class(kind: type[Dude], described: Collection[type[Effect]]) -> Json:
    return {
        "title": dict(kind.title),
        "about": dict(kind.about),
        "health": kind.max_health,
        "accuracy": kind.accuracy,
        "armor": kind.armor,
        "action_points": kind.max_action_points,
        "regeneration": kind.regeneration,
        "effects": [effect.name for effect in kind.repertoire],
        "tactics": tactics.shown(kind.default_tactics or ()),
        "pool": [effect.name for effect in kind.pool],
        "effect_details": {
            effect.name: _effect(effect) for effect in kind.pool if effect not in described
        },
        "slots": slots(kind),
        "pool_tactics": tactics.shown(kind.pool_tactics or ()),
        "builds": [_build(build) for build in kind.builds],
        "art": _paths(kind.art),
    }


def _effect(effect: type[Effect]) -> Json:
    return {
        "title": dict(effect.title),
        "about": dict(effect.about),
        "cost": effect().required_action_points(),
        "icon": effect.icon,
        "art": _paths(effect.art),
        "animation": effect.animation,
        "helps_caster": effect.helps_caster,
        "lasts": not effect().is_expired(),
    }


def _build(build: Build) -> Json:
    return {
        "title": dict(build.title),
        "about": dict(build.about),
        "loadout": list(build.loadout),
        "tactics": tactics.shown(build.tactics),
    }


def _paths(drawing: Path | None) -> list[Json]:
    """Only outlines and colours leave the file, so a drawing can bring no script to a page."""
    if drawing is None:
        return []
    return [_path(path) for path in ElementTree.parse(drawing).iterfind(".//{*}path")]


def _path(path: ElementTree.Element) -> Json:
    shape: Json = {"path": path.attrib["d"], "fill": path.get("fill", "#000")}
    if parts := [part for part in path.get("class", "").split() if part in _PARTS]:
        shape["parts"] = parts
    if path.get("stroke", "none") != "none":
        shape |= {"stroke": path.get("stroke"), "width": path.get("stroke-width", "1")}
    if "opacity" in path.attrib:
        shape["opacity"] = path.get("opacity")
    return shape
