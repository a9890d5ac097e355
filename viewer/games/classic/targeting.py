"""Who can fire what at a target, and where a blast or a template would be laid."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cache, partial

import numpy as np
import shapely
from shapely.geometry.base import BaseGeometry

from viewer.games.classic import abilities, charts, sight
from viewer.games.classic.battle import ClassicBattle
from viewer.games.classic.battlefield import Relation
from viewer.games.classic.profiles import (
    ARRAY_CREW,
    MONSTERS,
    NONE,
    RANK_GUNS,
    TEMPLATE,
    ClassicWeapon,
    Facing,
    Fire,
    Gun,
    SpecialRule,
    UnitType,
    arrays_of,
)
from viewer.games.classic.state import HAIR, GuardOrder, Model, Status, Unit, ahead, bearing
from viewer.games.classic.transports import COMBAT_SPEED
from viewer.geometry.arrays import Floats, Point
from viewer.geometry.solid import Pose
from viewer.geometry.units import INCH


@dataclass(frozen=True, eq=False)
class FiringOption:
    """One weapon that one model could now fire at a target."""

    model: Model
    weapon: ClassicWeapon
    gun: Gun | None
    bs: int
    is_snap: bool
    marks: tuple[Model, ...]  # of the target, in range and in sight, the nearest first
    aim: Point | float | None = None  # a blast's centre, or a template's bearing

    @property
    def body(self) -> Model:
        """The model that its range is measured from: a passenger's is the vehicle."""
        return self.model.unit.present[0] if self.model.unit.transport else self.model

    @property
    def is_close(self) -> bool:
        """Whether the target is within half range."""
        return self.body.gap(self.marks[0]) <= self.weapon.range / 2 + HAIR

    @property
    def shots(self) -> int:
        """How many shots it fires (CL-25 to CL-28, UN-120)."""
        weapon, order = self.weapon, self.model.unit.done.order
        shots = 1 + self.is_close if weapon.fire is Fire.RAPID_FIRE else weapon.shots
        return shots + (order is GuardOrder.FIRST_RANK and weapon.name in RANK_GUNS)


@cache
def teardrop() -> Floats:
    """The outline of a flame template (CL-31), with its tip at the origin."""
    radius = 1.375 * INCH
    head = shapely.Point(TEMPLATE - radius, 0).buffer(radius, quad_segs=6)
    outline = shapely.get_coordinates(head.union(shapely.Point(0, 0)).convex_hull)
    return np.insert(outline, 2, 0, axis=1)


def tip(firer: Model, gun: Gun | None, degrees: float) -> Pose:
    """Where the tip of a flame template is, when it is laid along a bearing."""
    if gun:
        return Pose(sight.eye_of(firer, gun), degrees)
    return Pose(ahead(firer.at, degrees, firer.profile.radii[0] + 0.1), degrees)


def template(firer: Model, gun: Gun | None, degrees: float) -> BaseGeometry:
    """The area of a flame template that is laid along a bearing."""
    return shapely.Polygon(tip(firer, gun, degrees).to_table(teardrop())[:, :2])


def under_template(battle: ClassicBattle, firer: Model, shape: BaseGeometry) -> list[Model]:
    """The models that a template touches, other than its firer."""
    low = (model for model in battle.standing if not model.unit.is_swooping)  # CL-136
    near = (model for model in low if model.footprint.is_within(firer.footprint, TEMPLATE))
    return [model for model in near if model is not firer and model.footprint.to_area(shape) <= 0]


def under_blast(battle: ClassicBattle, centre: Point, radius: float) -> list[Model]:
    """The models that are even partly under a blast."""
    x, y, _ = centre
    return [
        model
        for model in battle.standing
        if abs(model.footprint.x - x) + abs(model.footprint.y - y)
        < 1.5 * (radius + model.footprint.extent)
        and model.footprint.to_point(centre) <= radius
        and not model.unit.is_swooping
    ]


def spared(battle: ClassicBattle, unit: Unit, target: Unit, covered: list[Model]) -> list[Model]:
    """Those that a unit may not lay a marker over. Friends in the target's combat may be risked."""
    return [
        model
        for model in covered
        if battle.relation(unit, model.unit) not in (Relation.ENEMIES, Relation.NEUTRAL)
        and model.unit not in target.combat
    ]


def _count(battle: ClassicBattle, unit: Unit, target: Unit, covered: list[Model]) -> int:
    """Of the target's models; 0 if it touches a friend."""
    if spared(battle, unit, target, covered):
        return 0
    return sum(model.unit is target for model in covered)


def _aim(
    battle: ClassicBattle,
    body: Model,
    weapon: ClassicWeapon,
    gun: Gun | None,
    marks: Sequence[Model],
) -> Point | float | None:
    """Over as many of the target as can be, and no friend (CL-31, CL-32)."""
    target, covered = marks[0].unit, dict[Point | float, list[Model]]()
    for mark in marks:
        if weapon.blast:
            covered[mark.at] = under_blast(battle, mark.at, weapon.blast)
        else:
            straight = bearing(sight.eye_of(body, gun), mark.at)
            for degrees in (straight, straight - 7, straight + 7):
                covered[degrees] = under_template(battle, body, template(body, gun, degrees))
    counts = {aim: _count(battle, body.unit, target, models) for aim, models in covered.items()}
    best = max(counts, key=counts.__getitem__)
    return best if counts[best] else None


def _must_snap(
    battle: ClassicBattle, model: Model, weapon: ClassicWeapon, fired: Sequence[FiringOption]
) -> bool:
    """Whether it may fire only Snap Shots.

    CL-22, CL-27, CL-29, CL-50, CL-51, CL-56, CL-57, CL-61, CL-65, CL-98.
    """
    unit = model.unit
    if unit.done.snap_shots or unit.falling_back:
        return True
    if unit.statuses.keys() & {Status.GONE_TO_GROUND, Status.SHAKEN, Status.JINKING}:
        return True
    if model.profile.hull:
        if model.profile.type is UnitType.SUPER_HEAVY:
            return False
        moved = model.moved * (
            model.profile.is_driven and SpecialRule.HEAVY not in model.profile.rules
        )
        aimed = [firer.weapon for firer in fired if not firer.is_snap]
        is_ordnance = any(other.fire is Fire.ORDNANCE for other in (weapon, *aimed))
        return moved > COMBAT_SPEED or bool(aimed and (moved or is_ordnance))
    carried = unit.transport.models[0].moved if unit.transport else 0
    if carried > COMBAT_SPEED:
        return True
    is_heavy = weapon.fire in (Fire.HEAVY, Fire.ORDNANCE) and bool(model.moved or carried)
    return is_heavy and not abilities.has(battle, model, SpecialRule.RELENTLESS)


def room_at(unit: Unit, array: Gun | None) -> int:
    """How many more passengers can fire from an array, or with None from the fire points."""
    vehicle = unit.transport
    assert vehicle
    assert vehicle.models[0].profile.hull
    room = ARRAY_CREW if array else vehicle.models[0].profile.hull.fire_points
    return room - sum(gun is array for own in vehicle.passengers for gun in own.done.fired.values())


def _arms(
    battle: ClassicBattle, unit: Unit, fired: Sequence[FiringOption]
) -> Iterator[tuple[Model, ClassicWeapon, Gun | None, int]]:
    """What is still to be fired (CL-14, CL-34, CL-55, CL-65)."""
    thrown = any(SpecialRule.GRENADE in firer.weapon.rules for firer in fired)
    idle = [model for model in unit.models if model not in unit.done.fired]
    if unit.transport:
        vehicle = unit.transport.models[0].profile
        for array in arrays_of(vehicle):
            for model in idle if room_at(unit, array) > 0 else ():
                yield model, array.weapon, array, vehicle.bs
        if room_at(unit, None) <= 0:
            return
    for model in idle:
        own = [firer for firer in fired if firer.model is model]
        for gun in model.guns:
            bs = battle.has_gunner(model, gun)
            if bs and all(firer.gun is not gun for firer in own):
                yield model, gun.weapon, gun, bs
        if len(own) + unit.done.has_raked > (model.profile.type in MONSTERS) or battle.is_crew(
            model
        ):
            continue
        for weapon in dict.fromkeys(model.profile.weapons) if model.profile.bs else ():
            is_used = weapon.item in model.spent or any(
                firer.weapon.item == weapon.item for firer in own
            )
            is_barred = is_used or (thrown and SpecialRule.GRENADE in weapon.rules)
            if weapon.fire is not Fire.MELEE and not is_barred:
                yield model, weapon, None, model.profile.bs


def marks_of(
    body: Model,
    weapon: ClassicWeapon,
    gun: Gun | None,
    models: Sequence[Model],
    sees: Sequence[bool],
) -> tuple[Model, ...]:
    """The models that are in sight, in range and in the gun's arc, the nearest first."""
    seen = (model for model, is_seen in zip(models, sees, strict=True) if is_seen)
    gaps = {model: body.gap(model) for model in seen if not gun or sight.bears_on(body, gun, model)}
    return tuple(
        sorted(
            (model for model in gaps if gaps[model] <= weapon.range + HAIR), key=gaps.__getitem__
        )
    )


def firing_options(
    battle: ClassicBattle,
    unit: Unit,
    target: Unit,
    fired: Sequence[FiringOption] = (),
    is_overwatch: bool = False,
    power: ClassicWeapon | None = None,
) -> list[FiringOption]:
    """Each way in which one of a unit's models could now fire at the target."""
    arms = list(_arms(battle, unit, fired))
    if power:
        arms = [
            (model, power, None, model.profile.bs) for model in unit.models if model.profile.powers
        ]
    gap = battle.known(("gap", unit, target), partial(unit.gap, target))
    if not (arms := [arm for arm in arms if arm[1].range + HAIR >= gap]):
        return []
    ranges = {(model, gun): 0.0 for model, _, gun, _ in arms}
    for model, weapon, gun, _ in arms:
        ranges[model, gun] = max(ranges[model, gun], weapon.range)
    rows, found = list(ranges), []
    in_range = [
        [
            (unit.present[0] if unit.transport else model).footprint.is_within(
                mark.footprint, reach
            )
            for mark in target.models
        ]
        for (model, _), reach in ranges.items()
    ]
    eyes = [sight.eye_of(*row) for row in rows]
    sees = sight.look(battle, unit, eyes, target.models, np.array(in_range, dtype=bool)).tolist()
    for model, weapon, gun, bs in arms:
        body = unit.present[0] if unit.transport else model
        if unit.transport and gun:  # an array, which no speed upsets
            is_snap = Status.SHAKEN in unit.transport.statuses
        else:
            is_snap = is_overwatch or _must_snap(battle, model, weapon, fired)
        is_snap |= target.is_swooping and not unit.is_swooping  # CL-136
        is_wall_of_fire = is_overwatch and SpecialRule.TEMPLATE in weapon.rules  # CL-31
        arc = None if is_overwatch and not model.immobilised else gun  # a walker turns to face them
        marks = marks_of(body, weapon, arc, target.models, sees[rows.index((model, gun))])
        if not marks or (is_snap and not weapon.can_snap and not is_wall_of_fire):
            continue
        is_laid = (weapon.blast or SpecialRule.TEMPLATE in weapon.rules) and not is_overwatch
        aim = _aim(battle, body, weapon, gun, marks) if is_laid else None
        if is_laid and aim is None:
            continue
        found.append(FiringOption(model, weapon, gun, 1 if is_snap else bs, is_snap, marks, aim))
    return found


def struck(vehicle: Model) -> Facing:
    """The face of a vehicle that is hit in melee (CL-62).

    A walker turns to meet its attackers, while it can.
    """
    return Facing.REAR if vehicle.profile.is_tank or vehicle.immobilised else Facing.FRONT


def may_damage(weapon: ClassicWeapon, vehicle: Model, facing: Facing) -> bool:
    """Whether the best roll with a weapon would take a Hull Point, at close range."""
    assert vehicle.profile.hull
    rules, armour = weapon.rules, vehicle.profile.hull.armour[facing]
    most = 6 + 6 * bool({SpecialRule.MELTA, SpecialRule.ARMOURBANE} & rules.keys())
    most += 3 * (SpecialRule.RENDING in rules)
    return weapon.strength + most >= (min(armour, 12) if SpecialRule.LANCE in rules else armour)


def harm(weapon: ClassicWeapon, model: Model) -> float:
    """Roughly what one hit takes off a model in the open, to choose weapons by."""
    profile = model.profile
    if SpecialRule.DESTROYER in weapon.rules:
        return (
            4 * min(profile.wounds, 2) * (1 - charts.chance(profile.invulnerable)) + profile.wounds
        ) / 6
    if profile.hull:
        armour = profile.hull.armour[struck(model) if weapon.fire is Fire.MELEE else Facing.SIDE]
        extra = 3 * bool({SpecialRule.MELTA, SpecialRule.ARMOURBANE} & weapon.rules.keys())
        return charts.chance(armour - weapon.strength - extra)
    save = min(profile.save if weapon.ap > profile.save else NONE, profile.invulnerable)
    through = charts.chance(charts.to_wound(weapon, profile.toughness)) * (1 - charts.chance(save))
    if SpecialRule.RENDING in weapon.rules or SpecialRule.SNIPER in weapon.rules:
        through += charts.chance(save) / 6
    return through * (profile.wounds if weapon.strength >= 2 * profile.toughness else 1)


def worth(firer: FiringOption) -> float:
    """Roughly how many Wounds a firing option would take off."""
    weapon, count = firer.weapon, len(firer.marks[0].unit.models)
    if weapon.blast or SpecialRule.TEMPLATE in weapon.rules:
        hits = min(count, 2 + weapon.blast / INCH) * (0.5 if weapon.blast else 1)
    else:
        hits = charts.chance(charts.to_hit(firer.bs))
    return firer.shots * hits * harm(weapon, firer.marks[0])


def expected(battle: ClassicBattle, unit: Unit, target: Unit) -> float:
    """Roughly how many Wounds a unit's best weapons would take off, before cover."""
    best: dict[tuple[Model, Gun | None], float] = {}
    for firer in firing_options(battle, unit, target):
        best[firer.model, firer.gun] = max(best.get((firer.model, firer.gun), 0), worth(firer))
    if not unit.transport:
        return sum(best.values())
    posts: dict[Gun | None, list[float]] = {}
    for (_, gun), value in sorted(best.items(), key=lambda pair: -pair[1]):
        posts.setdefault(gun, []).append(value)
    firing = [value for gun, values in posts.items() for value in values[: room_at(unit, gun)]]
    return sum(sorted(firing)[-len(unit.models) :])
