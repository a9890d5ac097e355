"""The Shooting phase (CL-12, CL-14, CL-15, CL-67)."""

from collections.abc import Iterator
from functools import cache, partial
from typing import Any

from viewer.games.classic import rolling, shields, targeting, volleys
from viewer.games.classic.battle import ClassicBattle, UnitOrder
from viewer.games.classic.battlefield import Relation
from viewer.games.classic.phases import movement, officers
from viewer.games.classic.phases.orders import BACK, give_orders, offer, why_not
from viewer.games.classic.profiles import ClassicWeapon, Gun, SpecialRule, UnitType, arrays_of
from viewer.games.classic.state import Status, TurnPhase, Unit
from viewer.games.classic.weighing import weigh
from viewer.games.engine.decisions import Flow, Option, choose, confirm

HOLD = "Hold fire"


def why_not_target(
    battle: ClassicBattle, unit: Unit, target: Unit, power: ClassicWeapon | None = None
) -> str | None:
    """Why a unit can't shoot, or cast a power, at this target, if it can't."""
    if target.is_locked and not battle.may_shoot_into_combat(unit):
        return "it is locked in combat"
    if not targeting.firing_options(battle, unit, target, power=power):
        return "no weapon has it in range and in sight"
    return None


def target_options(
    battle: ClassicBattle, unit: Unit, power: ClassicWeapon | None = None
) -> list[Option[Unit]]:
    """A unit's possible targets, the nearest first.

    Any that would put its own side at risk come last.
    """
    middle = unit.middle

    def rank(target: Unit) -> tuple[bool, bool, float]:
        is_own = battle.relation(unit, target) is not Relation.ENEMIES
        return is_own, len(battle.sharing(unit, target)) > 1, target.to_point(middle)

    targets = sorted(battle.targets(unit), key=rank)
    return [
        Option(target.name, target, partial(why_not_target, battle, unit, target, power))
        for target in targets
    ]


def _why_not_shoot(battle: ClassicBattle, unit: Unit) -> str | None:
    if why := why_not(unit, "shoot"):
        return why
    has_target = any(not option.why_not for option in target_options(battle, unit))
    return None if has_target else "it has no target in range and in sight"


def _searchlight(battle: ClassicBattle, unit: Unit, target: Unit) -> Flow[None]:
    has_one = unit.models and SpecialRule.SEARCHLIGHT in unit.models[0].profile.rules
    if has_one and target.models and battle.is_night and battle.turn == 1:
        prompt = f"Does {unit.name} light up {target.name}? Both would lose the cover of night."
        if (yield from confirm(unit.side, "searchlight", prompt, unit, usual=False)):
            battle.say("searchlight", f"{unit.name} lights up {target.name}.", unit=unit.name)
            battle.mark(unit, Status.LIT)
            battle.mark(target, Status.LIT)


def _aim_guns(battle: ClassicBattle, unit: Unit, main: Unit) -> Flow[dict[Unit, list[Gun]]]:
    """Asks for the target of each of a super-heavy's guns, before any is fired (CL-124)."""
    worths: dict[Gun, dict[Unit, float]] = {gun: {} for gun in unit.models[0].guns}
    for target in (option.value for option in target_options(battle, unit) if not option.why_not):
        for firer in targeting.firing_options(battle, unit, target):
            assert firer.gun
            worths[firer.gun][target] = targeting.worth(firer)
    aimed: dict[Unit, list[Gun]] = {}
    for gun, worth in worths.items():
        if worth:
            ranked = sorted(
                worth, key=lambda enemy: (not (enemy is main and worth[enemy]), -worth[enemy])
            )
            options = [Option[Unit | None](enemy.name, enemy) for enemy in ranked]
            options += [Option(HOLD, None)] * (len(ranked) > 1)
            prompt = f"What does {unit.name} fire its {gun.weapon.name.lower()} at?"
            if chosen := (yield from weigh(unit.side, "gun's target", prompt, options, unit, gun)):
                aimed.setdefault(chosen, []).append(gun)
    return aimed


def _shoot(battle: ClassicBattle, unit: Unit) -> Flow[None]:
    options: list[Option[Any]] = [*target_options(battle, unit), Option(HOLD, HOLD)]
    options.append(Option(BACK, BACK))
    safe = (option for option in options if option.value in (HOLD, *battle.enemies(unit)))
    usual = cache(lambda: next(option.key for option in safe if not option.why_not))
    prompt = f"What does {unit.name} shoot at?"
    target = yield from choose(unit.side, "target", prompt, options, unit, usual)
    if target != BACK:
        unit.done.orders.add(TurnPhase.SHOOTING)
    if isinstance(target, Unit) and unit.is_all(UnitType.SUPER_HEAVY):
        for enemy, guns in (yield from _aim_guns(battle, unit, target)).items():
            yield from volleys.volley(battle, unit, enemy, guns=guns)
        if target in unit.done.targets:
            yield from _searchlight(battle, unit, target)
    elif isinstance(target, Unit):
        yield from volleys.volley(battle, unit, target)
        yield from _searchlight(battle, unit, target)


def note_smoke(unit: Unit) -> None:
    """Bars a vehicle that has fired smoke, and its passengers, from shooting."""
    unit.done.orders.add(TurnPhase.SHOOTING)
    for passenger in unit.passengers:
        passenger.done.bar("its vehicle used smoke", "shoot")


def _smoke(battle: ClassicBattle, unit: Unit) -> Flow[None]:
    unit.models[0].spent.append(SpecialRule.SMOKE)
    battle.mark(unit, Status.SMOKE)
    note_smoke(unit)
    battle.say("smoke", f"{unit.name} fires its smoke launchers.", unit=unit.name)
    yield from ()


def _why_no_smoke(unit: Unit) -> str | None:
    has_fired = any(passenger.done.shot_at for passenger in unit.passengers)
    return "its passengers have fired" if has_fired else why_not(unit, "shoot")


def _repair(battle: ClassicBattle, unit: Unit) -> Flow[None]:
    """A vehicle gives up its shooting, to free itself on a 6 (UN-92)."""
    unit.done.orders.add(TurnPhase.SHOOTING)
    if (yield from rolling.roll(battle, unit.side, 1, "repair", f"{unit.name}: repair", 6)) == [6]:
        unit.models[0].immobilised = False
        battle.say("freed", f"{unit.name} is no longer Immobilised.", unit=unit.name)


def _why_no_repair(unit: Unit) -> str | None:
    return unit.done.barred.get("repair") or why_not(unit, "shoot")


def _array_targets(battle: ClassicBattle, unit: Unit, array: Gun) -> Iterator[Option[Any]]:
    for option in target_options(battle, unit):
        firers = targeting.firing_options(battle, unit, option.value)
        if any(firer.gun is array for firer in firers) and not option.why_not:
            yield option


def _fire_array(battle: ClassicBattle, unit: Unit, array: Gun) -> Flow[None]:
    options = [*_array_targets(battle, unit, array), Option(BACK, None)]
    prompt = f"What does the {array.weapon.name} shoot at?"
    if target := (yield from weigh(unit.side, "array", prompt, options, unit, array)):
        yield from volleys.array_fire(battle, unit, array, target)


def _why_not_array(battle: ClassicBattle, unit: Unit, array: Gun) -> str | None:
    has_target = any(_array_targets(battle, unit, array))
    return None if has_target else "it has no target in range and in sight"


def _arrays(battle: ClassicBattle) -> Iterator[Option[UnitOrder | None]]:
    """An array fires with its passengers' unit, unless it is given a target of its own."""
    for unit in battle.army(battle.active):
        is_free = TurnPhase.SHOOTING not in unit.done.orders and not why_not(unit, "shoot")
        if unit.transport and is_free and len(unit.done.fired) < len(unit.models):
            for array in arrays_of(unit.transport.models[0].profile):
                if targeting.room_at(unit, array) > 0:
                    order = UnitOrder("array", [unit], partial(_fire_array, battle, unit, array))
                    check = partial(_why_not_array, battle, unit, array)
                    yield offer(f"{unit.name}: fire the {array.mount} lasguns alone", order, check)


def _menu(battle: ClassicBattle) -> Iterator[Option[UnitOrder | None]]:
    yield from officers.menu(battle, partial(target_options, battle))
    units = [
        unit for unit in battle.army(battle.active) if TurnPhase.SHOOTING not in unit.done.orders
    ]
    free = [
        unit
        for unit in battle.groups(battle.active)
        if unit in units and not movement.why_not_run(unit)
    ]
    if len(free) > 1:
        run_all = partial(movement.together, battle, free, True)
        yield offer("Run with them all", UnitOrder("march", free, run_all))
    for unit in units:
        order = UnitOrder("shoot", [unit], partial(_shoot, battle, unit))
        yield offer(f"Shoot with {unit.name}", order, partial(_why_not_shoot, battle, unit))
        if not unit.on_table:
            continue
        key = f"Flat Out with {unit.name}" if unit.is_driven else f"Run with {unit.name}"
        order = UnitOrder("run", [unit], partial(movement.run, battle, unit))
        yield offer(key, order, partial(movement.why_not_run, unit))
        if (
            SpecialRule.SMOKE in unit.models[0].profile.rules
            and SpecialRule.SMOKE not in unit.models[0].spent
        ):
            order = UnitOrder("smoke", [unit], partial(_smoke, battle, unit))
            yield offer(f"Smoke from {unit.name}", order, partial(_why_no_smoke, unit))
        if unit.is_immobilised and SpecialRule.REPAIR in unit.models[0].profile.rules:
            order = UnitOrder("repair", [unit], partial(_repair, battle, unit))
            yield offer(f"Repair {unit.name}", order, partial(_why_no_repair, unit))
    yield from _arrays(battle)


def phase(battle: ClassicBattle) -> Flow[None]:
    """Plays the active side's Shooting phase."""
    yield from shields.turn_to_the_enemy(battle)
    yield from battle.before_shooting()
    for unit in battle.army(battle.active):
        is_free = TurnPhase.SHOOTING not in unit.done.orders and not movement.why_not_run(unit)
        if is_free and movement.is_broken(unit):
            yield from movement.run(battle, unit, unit.middle)  # CL-9
            unit.done.closed_up = True
    yield from give_orders(battle, "shooting", partial(_menu, battle))
    yield from battle.after_shooting()
