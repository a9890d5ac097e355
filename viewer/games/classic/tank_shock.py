"""Tank Shock, Death or Glory and ramming (CL-132 to CL-134)."""

import math
from collections.abc import Iterator, Sequence

from viewer.games.classic import (
    damage,
    formations,
    leadership,
    melee,
    morale,
    rolling,
    targeting,
    travelling,
    wounds,
)
from viewer.games.classic.battle import ClassicBattle
from viewer.games.classic.courses import CONTACT, Course, EntryHeading, Heading
from viewer.games.classic.formations import ModelMove
from viewer.games.classic.pathfinding import MoveSpace
from viewer.games.classic.profiles import ClassicWeapon, Facing, Fire, SpecialRule, UnitType
from viewer.games.classic.state import (
    Footprint,
    Model,
    Status,
    TurnPhase,
    Unit,
    coherency_gap,
)
from viewer.games.classic.weighing import weigh
from viewer.games.classic.wounds import ClassicAttack
from viewer.games.engine.decisions import (
    Flow,
    Option,
    ask,
)
from viewer.geometry.solid import Pose
from viewer.geometry.units import INCH

_NOBODY = "Let it pass"


def _ram_strength(vehicle: Model, facing: Facing) -> int:
    profile = vehicle.profile
    assert profile.hull
    is_heavy = SpecialRule.HEAVY in profile.rules or profile.type is UnitType.SUPER_HEAVY
    return min(math.ceil(profile.hull.armour[facing] / 2) + profile.is_tank + 2 * is_heavy, 10)


def collision(tank: Model, enemy: Model, facing: Facing) -> tuple[ClassicAttack, ClassicAttack]:
    """The hit on a vehicle that is rammed on this face, and the hit on the tank that rams it."""

    def hit(by: Model, own: Facing, victim: Model, struck: Facing) -> ClassicAttack:
        weapon = ClassicWeapon(f"Collision with {by.name}", _ram_strength(by, own))
        return ClassicAttack(weapon, [victim], by.unit.side, by.unit, facing=struck)

    return hit(tank, Facing.FRONT, enemy, facing), hit(enemy, facing, tank, Facing.FRONT)


def last_blow(hero: Model, weapon: ClassicWeapon, tank: Model) -> ClassicAttack:
    """The one hit of a model that tries Death or Glory."""
    unit, is_smash = hero.unit, weapon.name == "Smash"
    return ClassicAttack(
        weapon, [tank], unit.side, unit, facing=Facing.FRONT, is_close=True, is_smash=is_smash
    )


def last_blows(battle: ClassicBattle, model: Model, tank: Model) -> Iterator[ClassicWeapon]:
    """The weapons with which a model could try Death or Glory."""
    yield from (blow.weapon for blow in melee.melee_attacks(battle, model, tank.unit))
    for weapon in (*model.profile.weapons, *(gun.weapon for gun in model.guns)):
        if weapon.fire is not Fire.MELEE and model.profile.bs and weapon.item not in model.spent:
            yield weapon


class _Drive:
    """One Tank Shock or ram. The tank is put down only where it has room, until it is over."""

    def __init__(self, course: Course, is_ram: bool) -> None:
        self._course, self._is_ram = course, is_ram
        self._battle, self._tank = course.battle, course.tank
        self._along = self._shown = 0.0
        self._run_over = course.under(0)  # as it comes on from reserve

    @property
    def _is_stopped(self) -> bool:
        tank = self._tank
        return not tank.on_table or tank.immobilised or Status.STUNNED in tank.unit.statuses

    def _go(self, along: float) -> None:
        end, self._shown = self._course.at(along), along
        plan = {self._tank: ModelMove((end.pose.at,), end)}
        travelling.go(self._battle, plan, f"{self._tank.name} drives {{length}}.")

    def play(self) -> Flow[None]:
        battle, course, tank = self._battle, self._course, self._tank
        passed: list[Unit] = []
        for index, model in enumerate(self._run_over):
            self._step_aside(model, self._run_over[index:])
        for unit in dict.fromkeys(model.unit for model in self._run_over):
            if unit.on_table and not self._is_stopped and (yield from self._shock(unit)):
                passed.append(unit)
        rough = course.meets(battle.terrain.difficult, 0, 0)
        rough = 0.0 if travelling.crosses(battle.terrain.difficult, tank) else rough
        while not self._is_stopped:
            along, enemy = course.next_obstacle(self._is_ram, self._along, passed)
            self._along = min(along, rough)
            if rough <= along:
                rough, title = math.inf, f"{tank.name}: difficult terrain"
                if (yield from rolling.roll(battle, tank.unit.side, 1, "terrain", title, 2)) == [1]:
                    self._halt()
                    return (yield from damage.bog_down(battle, tank))
                continue
            if not enemy:
                break
            if not (self._course.under(along) or battle.terrain.fault(course.at(along))):
                self._go(along)
            if enemy.unit.is_vehicle:
                if not (yield from self._ram(enemy)):
                    break
            elif (yield from self._shock(enemy.unit)):
                passed.append(enemy.unit)
        self._halt()

    def _halt(self) -> None:
        """At the last place that it can stand on. Those under it step aside, or are crushed."""
        battle, along = self._battle, self._along
        while along > self._shown and (
            battle.terrain.fault(self._course.at(along))
            or any(self._course.is_fixed(model) for model in self._course.under(along))
        ):
            along -= 1
        if self._tank.on_table and along >= self._shown:
            under = self._course.under(along)
            if along > self._shown or not self._tank.moved:
                self._go(along)
            for model in under:
                self._step_aside(model, under[under.index(model) :])

    def _step_aside(self, model: Model, waiting: Sequence[Model]) -> None:
        battle, reach = self._battle, 2 * self._tank.footprint.extent + 2 * INCH
        rest = [other.footprint for other in model.unit.models if other not in waiting]
        space, before = MoveSpace(battle, [model], reach), coherency_gap(rest) if rest else 0
        for x, y in (model.at[:2] + formations.spiral(reach, 3.0)).round(2).tolist():
            spot = Footprint(model.profile, Pose((x, y, 0.0), model.facing))
            if not space.fault(model, spot, {}) and coherency_gap([spot, *rest]) <= before:
                plan = {model: ModelMove((spot.pose.at,), spot)}
                moved = model.moved
                travelling.go(battle, plan, f"{model.name} steps aside.")
                model.moved = moved
                return
        self._crush(model, "has nowhere to go, and is crushed")

    def _crush(self, model: Model, how: str) -> None:
        model.slain_by = (self._tank.unit,)
        wounds.remove(self._battle, model, how)

    def _shock(self, unit: Unit) -> Flow[bool]:
        """Gives whether the tank may drive through it. One that flees may be met again."""
        battle, tank = self._battle, self._tank
        battle.say("tank shock", f"{tank.name} bears down on {unit.name}.", unit=unit.name)
        if unit.falling_back or not (yield from leadership.holds(battle, unit)):
            places = [model.at for model in unit.models]
            yield from morale.fall_back(battle, unit)
            return places == [model.at for model in unit.models]
        course = self._course
        in_the_way = [k for k in unit.models if course.meets_model(k, CONTACT) <= course.length]
        in_the_way += [model for model in self._run_over if model in unit.models]
        hero = (yield from self._death_or_glory(in_the_way)) if in_the_way else None
        if hero and not self._is_stopped:
            self._crush(hero, "fails to stop it, and is crushed")
        return True

    def _death_or_glory(self, models: Sequence[Model]) -> Flow[Model | None]:
        """Gives the model that has tried, if one has."""
        battle, tank, unit = self._battle, self._tank, models[0].unit
        kinds = {model.profile: model for model in reversed(models)}.values()
        blows = {
            f"{model.name}: {weapon.name}": (model, weapon)
            for model in kinds
            for weapon in last_blows(battle, model, tank)
            if targeting.may_damage(weapon, tank, Facing.FRONT)
        }
        options = [Option[tuple[Model, ClassicWeapon] | None](_NOBODY, None)]
        options += [Option(key, blow) for key, blow in blows.items()]
        prompt = f"Death or Glory: does one of {unit.name} try to stop {tank.name}?"
        if not (
            blow := (yield from weigh(unit.side, "death or glory", prompt, options, unit, tank))
        ):
            return None
        hero, weapon = blow
        hero.spent += [weapon.item] * (SpecialRule.ONE_USE in weapon.rules)
        text = f"Death or Glory: {hero.name} meets {tank.name} with {weapon.name}."
        battle.say("strike", text, operative=hero.name, target=tank.name)
        yield from damage.land(battle, last_blow(hero, weapon, tank), 1)
        return hero if hero.wounds else None

    def _ram(self, enemy: Model) -> Flow[bool]:
        """Gives whether the way is now clear."""
        battle, tank = self._battle, self._tank
        facing = enemy.facing_toward(self._course.at(self._along).pose.at)
        battle.say(
            "strike", f"{tank.name} rams {enemy.name}.", operative=tank.name, target=enemy.name
        )
        may_try = not enemy.profile.is_driven and facing is not Facing.REAR
        if may_try and (yield from self._death_or_glory([enemy])):
            facing = Facing.REAR
        if self._is_stopped or not enemy.on_table:
            return False
        for attack in collision(tank, enemy, facing):
            yield from damage.land(battle, attack, 1)
        return not (enemy.on_table or enemy in battle.wrecks)


def note_shock(unit: Unit, is_ram: bool) -> None:
    """Bars what a tank and its passengers give up for a Tank Shock or a ram."""
    unit.done.orders.add(TurnPhase.MOVEMENT)
    unit.done.bar("it made a Tank Shock or rammed", "run", "load")
    for other in (unit, *unit.passengers) if is_ram else ():
        other.done.snap_shots = True


def _verb(is_ram: bool) -> str:
    return "rams" if is_ram else "makes a Tank Shock"


def heading(battle: ClassicBattle, unit: Unit, speed: float, is_ram: bool) -> Heading:
    """The decision of where a tank is aimed, from where it is or from reserve."""
    return (Heading if unit.on_table else EntryHeading)(
        kind="ram" if is_ram else "tank shock",
        player=unit.side,
        prompt=f"{unit.name} {_verb(is_ram)}: which way?",
        subject=unit,
        battle=battle,
        tank=unit.models[0],
        speed=speed,
        is_ram=is_ram,
    )


def follow(course: Course, is_ram: bool) -> Flow[None]:
    """Plays a Tank Shock or a ram, for a tank that stands at the start of its course."""
    battle, unit = course.battle, course.tank.unit
    battle.say("drive", f"{unit.name} {_verb(is_ram)}.", unit=unit.name, ram=is_ram)
    note_shock(unit, is_ram)
    yield from _Drive(course, is_ram).play()
    yield from wounds.aftermath(battle)


def drive(battle: ClassicBattle, unit: Unit, speed: float, is_ram: bool) -> Flow[None]:
    """Asks where a tank is aimed, and plays its Tank Shock or its ram."""
    if course := (yield from ask(heading(battle, unit, speed, is_ram))):
        yield from follow(course, is_ram)
