"""Carrying out a planned move, with the tests that terrain calls for (CL-10, CL-11, CL-58)."""

from collections.abc import Iterable
from itertools import pairwise

import shapely
from shapely.geometry.base import BaseGeometry

from viewer.games.classic import abilities, damage, rolling, wounds
from viewer.games.classic.battle import ClassicBattle
from viewer.games.classic.battlefield import Relation
from viewer.games.classic.formations import ModelMove, Plan
from viewer.games.classic.pathfinding import MoveSpace, Path, length_of
from viewer.games.classic.profiles import SpecialRule, UnitType
from viewer.games.classic.state import TOUCH, Footprint, Model, Unit
from viewer.games.classic.terrain import meets
from viewer.games.classic.view import rounded
from viewer.games.engine.decisions import Flow
from viewer.geometry.arrays import Point
from viewer.geometry.solid import Pose
from viewer.geometry.units import INCH


def _track(model: Model, path: Path) -> BaseGeometry:
    points = [point[:2] for point in (model.at, *path)]
    return shapely.LineString(points) if len(set(points)) > 1 else shapely.Point(points[0])


def crosses(area: BaseGeometry, model: Model, path: Path = (), flying: bool = False) -> bool:
    """Whether a model's base meets an area, where it is or along a path.

    One that flies meets only what it starts or ends in.
    """
    track = shapely.MultiPoint([model.at, *path[-1:]]) if flying else _track(model, path)
    return meets(area, track, min(model.profile.radii))


def is_hindered(battle: ClassicBattle, model: Model, path: Path = (), flying: bool = False) -> bool:
    """Whether a model meets difficult terrain, or moves as if it did (CL-122)."""
    return bool(model.struck_down) or crosses(battle.terrain.difficult, model, path, flying)


def is_rough(battle: ClassicBattle, plan: Plan, flying: bool = False) -> bool:
    """Whether any model in the plan crosses difficult terrain."""
    return any(is_hindered(battle, model, path, flying) for model, (path, _) in plan.items())


def _legs(start: Point, path: Path, flying: bool) -> list[str]:
    rises = (b[2] - a[2] for a, b in pairwise((start, *path)))
    return [
        "jump" if flying else "climb" if rise > 0 else "drop" if rise else "move" for rise in rises
    ]


def go(battle: ClassicBattle, plan: Plan, text: str, flying: bool = False) -> None:
    """Moves the models as planned, with no tests.

    `text` may have `{length}` in it, for the longest move.
    """
    lengths = {model: length_of(model.at, path) for model, (path, _) in plan.items()}
    longest = max(lengths.values(), default=0)
    step = INCH / 10 if longest > INCH else 0.1  # so that a whole move is 6", and not 5.996"
    text = text.replace("{length}", battle.length(step * round(longest / step)))
    together = battle.marching or len(battle.events)
    for model, (path, footprint) in plan.items():
        facts = {
            "path": list(map(rounded, (model.at, *path))),
            "legs": _legs(model.at, path, flying),
        }
        if lengths[model] > 0.5 or footprint.pose.degrees != model.facing:
            battle.say("move", text, operative=model.name, together=together, **facts)
            text = ""
        battle.on_move(model, path, footprint)
        battle.put(model, footprint.pose)
        model.moved += lengths[model]
    lock(battle, dict.fromkeys(model.unit for model in plan if model.unit.foes))


def lock(battle: ClassicBattle, units: Iterable[Unit]) -> None:
    """Works out anew whom these units are in base contact with (CL-41)."""
    for unit in list(units):
        enemies = (
            other for other in battle.units if battle.relation(unit, other) is Relation.ENEMIES
        )
        foes = [
            enemy
            for enemy in enemies
            if enemy.on_table and unit.on_table and unit.is_within(enemy, TOUCH)
            if frozenset((unit, enemy)) not in battle.unlocked
            if not (unit.is_swooping or enemy.is_swooping)
        ]
        for foe in unit.foes:
            if foe not in foes:
                foe.foes.remove(unit)
        for foe in foes:
            foe.foes += [unit] * (unit not in foe.foes)
        unit.foes = foes


def _bogged(battle: ClassicBattle, vehicle: Model, path: Path) -> ModelMove:
    """It stops where it meets the terrain."""
    track, space = _track(vehicle, path), MoveSpace(battle, [vehicle], length_of(vehicle.at, path))
    last = ModelMove((vehicle.at,), vehicle.footprint)
    for along in range(0, int(track.length), 4):
        point = track.interpolate(along)
        footprint = Footprint(
            vehicle.profile, Pose((round(point.x, 2), round(point.y, 2), 0.0), vehicle.facing)
        )
        if not space.fault(vehicle, footprint, {}):
            passed = [corner for corner in path if track.project(shapely.Point(corner[:2])) < along]
            last = ModelMove((*passed, footprint.pose.at), footprint)
        if meets(battle.terrain.difficult, point, min(vehicle.profile.radii)):
            break
    return last


def is_bogged(battle: ClassicBattle, vehicle: Model, path: Path) -> Flow[bool]:
    """Rolls for a tank that crosses difficult terrain, and gives whether it sticks (CL-58)."""
    is_tested = length_of(vehicle.at, path) and crosses(battle.terrain.difficult, vehicle, path)
    side, title = vehicle.unit.side, f"{vehicle.name}: difficult terrain"
    return (yield from rolling.roll(battle, side, int(bool(is_tested)), "terrain", title, 2)) == [1]


def _drive(battle: ClassicBattle, vehicle: Model, step: ModelMove, text: str) -> Flow[None]:
    stops = yield from is_bogged(battle, vehicle, step.path)
    go(battle, {vehicle: _bogged(battle, vehicle, step.path) if stops else step}, text)
    if stops:
        yield from damage.bog_down(battle, vehicle)


def endanger(battle: ClassicBattle, unit: Unit, models: list[Model]) -> Flow[None]:
    """Takes a Dangerous Terrain test for each model, once in a phase (CL-11, CL-89)."""
    models = [
        model
        for model in models
        if not abilities.has(battle, model, SpecialRule.MOVE_THROUGH_COVER)
        and model.profile.type is not UnitType.BEAST
    ]
    models = [model for model in models if (model, battle.phase) not in unit.done.endangered]
    unit.done.endangered += [(model, battle.phase) for model in models]
    title = f"{unit.name}: dangerous terrain"
    faces = yield from rolling.roll(battle, unit.side, len(models), "terrain", title, 2)
    for model, face in zip(models, faces, strict=True):
        if face == 1 and model.profile.hull:
            yield from damage.bog_down(battle, model)
        elif face == 1:
            yield from wounds.suffer(battle, model, "dangerous terrain")


def _is_at_risk(battle: ClassicBattle, model: Model, path: Path, flying: bool) -> bool:
    if flying or model.profile.type is UnitType.CAVALRY:  # CL-127, CL-128
        return is_hindered(battle, model, path, flying)
    return crosses(battle.terrain.dangerous, model, path)


def travel(
    battle: ClassicBattle, unit: Unit, plan: Plan, text: str, flying: bool = False
) -> Flow[None]:
    """Moves a unit as planned, with its terrain tests.

    For one that flies, and for Cavalry, difficult terrain is dangerous.
    """
    if plan and unit.is_driven:
        yield from _drive(battle, unit.models[0], plan[unit.models[0]], text)
    elif plan:
        at_risk = [k for k, step in plan.items() if _is_at_risk(battle, k, step.path, flying)]
        go(battle, plan, text, flying)
        yield from endanger(battle, unit, at_risk)
    yield from wounds.aftermath(battle)
