"""Landing hits on any unit, and what they do to a vehicle (CL-60, CL-61, CL-65, CL-66)."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from viewer.games.classic import abilities, leadership, rolling, transports, wounds
from viewer.games.classic.battle import ClassicBattle
from viewer.games.classic.profiles import NONE, ClassicWeapon, Facing, Fire, SpecialRule, UnitType
from viewer.games.classic.state import HAIR, Footprint, GuardOrder, Model, Status, Unit, ahead
from viewer.games.classic.view import rounded
from viewer.games.classic.weighing import weigh
from viewer.games.classic.wounds import ClassicAttack
from viewer.games.engine.decisions import Flow, yes_or_no
from viewer.geometry.arrays import Point
from viewer.geometry.solid import Pose
from viewer.geometry.units import INCH

_EXPLOSION = ClassicWeapon("Explosion", 4)
_RINGS = 2.5 * INCH, 5 * INCH, 7.5 * INCH  # of the apocalyptic mega-blast marker
# By the least roll: the result, and the Strength and AP in its middle and outer rings (CL-123).
_CATASTROPHES = (
    (4, "Titanic Explosion", (10, 3), (5, 4)),
    (2, "Devastating Explosion", (8, 3), (4, 5)),
    (1, "Explosion", (4, 4), (2, 6)),
)


def land(battle: ClassicBattle, attack: ClassicAttack, hits: int) -> Flow[int]:
    """Resolves hits on any unit, and gives the Wounds that were lost.

    Hits on a walker count as Wounds, and hits on a tank don't.
    """
    if not hits or not any(victim.wounds for victim in attack.victims):
        return 0
    units = dict.fromkeys(victim.unit for victim in attack.victims)
    living = [model for unit in units for model in unit.models]
    by, target = attack.by, attack.target
    if (
        SpecialRule.DREADSKULLS in attack.weapon.rules
        and by
        and by.models
        and by.side != target.side
    ):
        target.done.dreads.add(faction := by.models[0].profile.faction)  # UN-124
        text = f"Dreadskulls: in this turn, {faction} charges at {target} ignore terrain."
        battle.say("dreadskulls", text, unit=target.name, faction=faction)
    lost = yield from _land(battle, attack, hits)
    for model in living:
        if attack.by and not model.wounds:
            model.slain_by = (attack.by,)
        if attack.wielder and not model.wounds:
            battle.on_slain_by(model, attack.wielder)
    return lost


def _land(battle: ClassicBattle, attack: ClassicAttack, hits: int) -> Flow[int]:
    if attack.victims[0].profile.hull:
        return (yield from _penetrate(battle, attack, hits)) * (
            not attack.victims[0].profile.is_tank
        )
    attack = replace(attack, victims=[victim for victim in attack.victims if victim.wounds])
    lost = yield from wounds.wound(battle, attack, hits)
    if lost and SpecialRule.PINNING in attack.weapon.rules:
        yield from leadership.pinning(battle, attack.target)
    elif lost and attack.by and attack.by.done.order is GuardOrder.SUPPRESS:
        attack.by.done.suppressed.append(attack.target)
    return lost


def burst(
    battle: ClassicBattle,
    weapon: ClassicWeapon,
    side: int,
    at: Point,
    radius: float,
    facing: Facing | None = None,
) -> Flow[None]:
    """Resolves an explosion: one hit, with no cover, for each model that is even partly inside.

    The nearest models take them.
    """
    battle.say(
        "blast", f"The blast reaches {battle.length(radius)}.", at=rounded(at), radius=radius
    )
    caught = {
        unit: [
            model
            for model in wounds.from_point(unit, at)
            if model.footprint.to_point(at) <= radius + HAIR
        ]
        for unit in battle.units
        if unit.on_table and not unit.is_swooping
    }
    for unit, models in caught.items():
        if models and unit.models:
            struck = facing or models[0].facing_toward(at)
            attack = ClassicAttack(
                weapon, wounds.from_point(unit, at), side, facing=struck, origin=at
            )
            yield from land(battle, attack, len(models))


def penetration_dice(attack: ClassicAttack) -> tuple[int, Callable[[Sequence[int]], int]]:
    """How many dice a hit rolls for armour penetration, and how they are read (CL-29, CL-104)."""
    rules = attack.weapon.rules
    if SpecialRule.ARMOURBANE in rules or (SpecialRule.MELTA in rules and attack.is_close):
        return 2, sum
    return 1 + (attack.weapon.fire is Fire.ORDNANCE), max


def armour_against(attack: ClassicAttack) -> int:
    """The armour that an attack on a vehicle must get through (CL-59, CL-105)."""
    hull = attack.victims[0].profile.hull
    assert hull
    armour = hull.armour[attack.facing]
    return min(armour, 12) if SpecialRule.LANCE in attack.weapon.rules else armour


def _penetration(
    battle: ClassicBattle, attack: ClassicAttack, hits: int, title: str
) -> Flow[list[int]]:
    """Rolls each hit's total for armour penetration (CL-29, CL-101, CL-104)."""
    weapon, (size, read) = attack.weapon, penetration_dice(attack)
    title += (" (add each pair)" if read is sum else " (the better of each pair)") * (size > 1)
    faces = yield from rolling.roll(battle, attack.side, hits * size, "penetration", title)
    rolls = [faces[start : start + size] for start in range(0, len(faces), size)]
    totals = [weapon.strength + read(roll) for roll in rolls]
    for index, dice in enumerate(rolls):
        if SpecialRule.RENDING in weapon.rules and 6 in dice:
            totals[index] += yield from rolling.d3(
                battle, attack.side, "rending", "Rending: more penetration"
            )
    return totals


def _penetrate(battle: ClassicBattle, attack: ClassicAttack, hits: int) -> Flow[int]:
    """Gives 1 for each glancing hit and 2 for each penetrating one."""
    vehicle, weapon = attack.victims[0], attack.weapon
    if SpecialRule.DESTROYER in weapon.rules:
        return (yield from _destroyer_hits(battle, attack, hits))
    armour = armour_against(attack)
    title = f"{weapon.name}: S {weapon.strength} against {attack.facing} armour {armour}"
    totals = yield from _penetration(battle, attack, hits, title)
    if attack.is_smash and totals[0] < armour:  # CL-99
        totals = yield from _penetration(battle, attack, hits, f"{title}, re-rolled")
    if attack.by and attack.by.done.order is GuardOrder.BRING_IT_DOWN:
        totals = yield from _tank_hunters(battle, attack, totals, armour, title)
    totals = [total for total in totals if total >= armour]
    totals = yield from _unsaved(battle, attack, totals)
    for result in totals:
        if vehicle.on_table:
            _dent(battle, vehicle, "a glancing hit" if result == armour else "a penetrating hit")
            if result > armour:
                yield from _damage_table(battle, attack, vehicle)
    yield from wreck_if_holed(battle, vehicle)
    return sum(1 + (total > armour) for total in totals)


def _tank_hunters(
    battle: ClassicBattle, attack: ClassicAttack, totals: list[int], armour: int, title: str
) -> Flow[list[int]]:
    """Re-rolls the hits that fail, and those that glance if their player likes (UN-120)."""
    prompt = "Re-roll the glancing hits too? The second roll stands."
    is_bold = armour in totals and (
        yield from weigh(attack.side, "tank hunters", prompt, yes_or_no(False), attack.by, attack)
    )
    kept = [total for total in totals if total >= armour + is_bold]
    count = len(totals) - len(kept)
    return kept + (yield from _penetration(battle, attack, count, f"{title}, re-rolled"))


def vehicle_save(battle: ClassicBattle, attack: ClassicAttack) -> tuple[str, int]:
    """The kind of a vehicle's best save against an attack, and the roll that it needs."""
    vehicle, origin = attack.victims[0], attack.origin
    is_shielded = origin and vehicle.shield is vehicle.shield_toward(origin, attack.facing)
    saves = {
        "cover": wounds.cover_save(battle, attack, vehicle),
        "invulnerable": abilities.invulnerable_save(battle, vehicle),
        "ion shield": 4 if is_shielded else NONE,  # UN-116
    }
    best = min(saves, key=saves.__getitem__)
    return best, max(2, saves[best])


def _unsaved(battle: ClassicBattle, attack: ClassicAttack, hits: Sequence[int]) -> Flow[list[int]]:
    """Rolls a vehicle's best save against each hit, and gives the hits that get through."""
    vehicle, (best, save) = attack.victims[0], vehicle_save(battle, attack)
    if save >= NONE:
        return list(hits)
    title = f"{vehicle.name}: {best} save"
    faces = yield from rolling.roll(battle, vehicle.unit.side, len(hits), "save", title, save)
    return [hit for hit, face in zip(hits, faces, strict=True) if face < save]


def _destroyer_hits(battle: ClassicBattle, attack: ClassicAttack, hits: int) -> Flow[int]:
    """Each is a penetrating hit that takes several Hull Points (CL-120)."""
    vehicle, results = attack.victims[0], (yield from wounds.destroyer_table(battle, attack, hits))
    unsaved = yield from _unsaved(battle, attack, [0] * results.count(False))
    results = [True] * results.count(True) + [False] * len(unsaved)
    for is_six in results:
        if vehicle.on_table:
            loss = yield from wounds.destroyer_loss(battle, attack.side, vehicle, is_six)
            for _ in range(loss):
                _dent(battle, vehicle, "a Destroyer hit")
            yield from _damage_table(battle, attack, vehicle)
    yield from wreck_if_holed(battle, vehicle)
    return 2 * len(results)


def penetrating_hit(battle: ClassicBattle, attack: ClassicAttack) -> Flow[int]:
    """Resolves a hit that penetrates with no roll, and gives 2 unless it is saved."""
    vehicle = attack.victims[0]
    if not (yield from _unsaved(battle, attack, [0])):
        return 0
    _dent(battle, vehicle, "a penetrating hit")
    yield from _damage_table(battle, attack, vehicle)
    yield from wreck_if_holed(battle, vehicle)
    return 2


def _dent(battle: ClassicBattle, vehicle: Model, cause: str) -> None:
    vehicle.wounds = max(vehicle.wounds - 1, 0)
    text = f"{vehicle.name} loses a Hull Point to {cause}."
    battle.say("damage", text, operative=vehicle.name, amount=1)


def bog_down(battle: ClassicBattle, vehicle: Model) -> Flow[None]:
    """Immobilises a vehicle that has failed a terrain test (CL-58)."""
    if vehicle.profile.type is UnitType.CHARIOT:  # CL-138
        battle.say("vehicle damage", f"{vehicle.name}: Crew Stunned.", operative=vehicle.name)
        _dent(battle, vehicle, "the terrain")
        battle.mark(vehicle.unit, Status.SHAKEN)
        battle.mark(vehicle.unit, Status.STUNNED)
    else:
        battle.say("vehicle damage", f"{vehicle.name} is Immobilised.", operative=vehicle.name)
        _immobilise(battle, vehicle, costs=True)
    yield from wreck_if_holed(battle, vehicle)


def _immobilise(battle: ClassicBattle, vehicle: Model, costs: bool = False) -> None:
    if vehicle.immobilised or costs:
        _dent(battle, vehicle, "a broken track" if vehicle.profile.is_tank else "a broken leg")
    vehicle.immobilised = True
    vehicle.unit.done.bar("it was Immobilised in this turn", "repair")


def damage_bonus(weapon: ClassicWeapon, vehicle: Model) -> int:
    """What is added to a roll on the damage table (CL-61, CL-138)."""
    return {1: 2, 2: 1}.get(weapon.ap, 0) + (SpecialRule.OPEN_TOPPED in vehicle.profile.rules)


def _damage_table(battle: ClassicBattle, attack: ClassicAttack, vehicle: Model) -> Flow[None]:
    unit, bonus = vehicle.unit, damage_bonus(attack.weapon, vehicle)
    title = f"{vehicle.name}: damage table{f', plus {bonus}' * bool(bonus)}"
    total = bonus + (yield from rolling.total(battle, attack.side, 1, "damage table", title))
    if vehicle.profile.type is UnitType.SUPER_HEAVY:  # only Explodes has any effect on it
        title = f"{vehicle.name}: more Hull Points lost"
        for _ in range(
            (yield from rolling.d3(battle, attack.side, "explosion", title, total >= 7))
        ):
            _dent(battle, vehicle, "an explosion")
        return
    if total >= 7:
        return (yield from explode(battle, vehicle, attack.side))
    if vehicle.profile.type is UnitType.CHARIOT and total > 5 - (not vehicle.guns):
        total = 4  # it is stunned in place of being Immobilised (CL-138)
    if total <= 4:
        battle.mark(unit, Status.SHAKEN)
        result = "Crew Shaken"
        if total == 4:
            battle.mark(unit, Status.STUNNED)
            result = "Crew Stunned"
    elif total == 5 and (guns := vehicle.guns):
        gun = guns[
            (
                yield from rolling.one_of(
                    battle, attack.side, len(guns), "gun", "Which gun is destroyed"
                )
            )
        ]
        vehicle.broken.append(gun)
        result = f"Weapon Destroyed ({gun.name})"
    else:
        _immobilise(battle, vehicle)
        result = "Immobilised"
    battle.say("vehicle damage", f"{vehicle.name}: {result}.", operative=vehicle.name, total=total)
    for other in unit.passengers if vehicle.wounds else ():
        value = abilities.leadership(battle, other)
        if not (yield from leadership.test(battle, other, "Leadership", value)):
            battle.mark(other, Status.SHAKEN)


def _bail_out(
    battle: ClassicBattle, vehicle: Model, aboard: list[Unit], is_gone: bool
) -> Flow[None]:
    for unit in aboard:
        if unit.models:
            transports.bail_out(battle, unit, vehicle, is_gone)
    for unit in aboard:
        yield from leadership.pinning(battle, unit)


def wreck_if_holed(battle: ClassicBattle, vehicle: Model) -> Flow[None]:
    """Turns a vehicle with no Hull Points into a wreck, and its passengers bail out."""
    if vehicle.on_table and not vehicle.wounds:
        if vehicle.profile.type is UnitType.SUPER_HEAVY:
            return (yield from _catastrophe(battle, vehicle))
        battle.say("wrecked", f"{vehicle.name} is wrecked.", operative=vehicle.name)
        battle.strike_off(vehicle)
        battle.fallen.append(vehicle)
        battle.wrecks.append(vehicle)
        battle.rebuild_terrain()
        yield from _bail_out(battle, vehicle, list(vehicle.unit.passengers), is_gone=False)


def scattered(battle: ClassicBattle, side: int, at: Point, dice: int, title: str) -> Flow[Point]:
    """Where something lands that scatters from a point by so many whole D6, in inches."""
    if (arrow := (yield from rolling.scatter(battle, side, title))) is None:
        return at
    inches = yield from rolling.total(
        battle, side, dice, "scatter distance", f"{title} (scatter, in inches)"
    )
    return ahead(at, arrow, inches * INCH)


def _catastrophe(battle: ClassicBattle, vehicle: Model) -> Flow[None]:
    """A super-heavy leaves no wreck, but a blast in three rings (CL-123)."""
    side, aboard = vehicle.unit.side, list(vehicle.unit.passengers)
    title = f"{vehicle.name}: Catastrophic Damage"
    centre = yield from scattered(battle, side, vehicle.at, 2, title)
    face = yield from rolling.total(battle, side, 1, "catastrophe", title)
    _, name, middle, outer = next(row for row in _CATASTROPHES if face >= row[0])
    for unit in aboard:
        attack = ClassicAttack(ClassicWeapon(name, 10, 2), list(unit.models), side)
        yield from land(battle, attack, len(unit.models))
    wounds.remove(battle, vehicle, "explodes")
    text = f"{name}: it reaches {battle.length(_RINGS[-1])}."
    battle.say("blast", text, at=rounded(centre), radius=_RINGS[-1])
    weapons = (
        ClassicWeapon(f"{name} (inner ring)", 10, 2, rules={SpecialRule.DESTROYER: ""}),
        ClassicWeapon(f"{name} (middle ring)", *middle),
        ClassicWeapon(f"{name} (outer ring)", *outer),
    )
    rings = {
        unit: [sum(model.footprint.to_point(centre) > r for r in _RINGS) for model in unit.models]
        for unit in battle.units
        if unit.on_table and not unit.is_swooping
    }
    for unit, found in rings.items():
        for ring, weapon in enumerate(weapons):
            if victims := wounds.from_point(unit, centre):
                facing = victims[0].facing_toward(centre)
                attack = ClassicAttack(weapon, victims, side, facing=facing, origin=centre)
                yield from land(battle, attack, found.count(ring))
    yield from _bail_out(battle, vehicle, aboard, is_gone=True)


def explode(
    battle: ClassicBattle, vehicle: Model, side: int, at: Point | None = None
) -> Flow[None]:
    """Blows a vehicle up where it stands, or `at` the place that it has been thrown to."""
    title, aboard = f"{vehicle.name} explodes: how far, in inches", list(vehicle.unit.passengers)
    reach = INCH * (yield from rolling.total(battle, side, 1, "explosion", title))
    for other in aboard:
        yield from land(
            battle, ClassicAttack(_EXPLOSION, list(other.models), side), len(other.models)
        )
    wounds.remove(battle, vehicle, "explodes")
    if at:
        vehicle.footprint = Footprint(vehicle.profile, Pose(at, vehicle.facing))
    text = f"The explosion reaches {battle.length(reach)}."
    battle.say("blast", text, at=rounded(vehicle.at), radius=reach + vehicle.profile.radii[1])
    for unit in [unit for unit in battle.units if unit.on_table and not unit.is_swooping]:
        if caught := sum(
            model.footprint.is_within(vehicle.footprint, reach) for model in unit.models
        ):
            victims = wounds.from_point(unit, vehicle.at)
            facing = victims[0].facing_toward(vehicle.at)
            attack = ClassicAttack(_EXPLOSION, victims, side, facing=facing, origin=vehicle.at)
            yield from land(battle, attack, caught)
    yield from _bail_out(battle, vehicle, aboard, is_gone=True)
