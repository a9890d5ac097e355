"""How one model fights: its weapon, its attacks and its Initiative (CL-35, CL-43, CL-45)."""

from collections.abc import Iterator, Mapping
from dataclasses import replace
from typing import NamedTuple

from viewer.games.classic import abilities, rolling
from viewer.games.classic.battle import ClassicBattle
from viewer.games.classic.charts import modified
from viewer.games.classic.profiles import (
    MONSTERS,
    WALKERS,
    ClassicWeapon,
    Fire,
    SpecialRule,
    UnitType,
)
from viewer.games.classic.state import ByHand, Model, Mutation, Unit
from viewer.games.classic.targeting import harm
from viewer.games.classic.weighing import weigh
from viewer.games.engine.decisions import Flow, Option

BARE = ClassicWeapon("Close combat", 0, fire=Fire.MELEE)
# By a model to its melee attacks.
_LENT = (
    SpecialRule.RENDING,
    SpecialRule.STRIKEDOWN,
    SpecialRule.SHRED,
    SpecialRule.POISONED,
    SpecialRule.INSTANT_DEATH,
)


class MeleeAttack(NamedTuple):
    """One way for a model to strike: its weapon, its number of attacks and its Initiative."""

    weapon: ClassicWeapon  # at the Strength that it strikes with
    attacks: int
    initiative: int
    is_smash: bool = False


def _has_two(model: Model, weapon: ClassicWeapon) -> bool:
    """Whether it gains an attack for having two weapons (CL-28, CL-108)."""
    carried = [
        other
        for other in model.profile.weapons
        if other.fire in (Fire.MELEE, Fire.PISTOL)
        and not {SpecialRule.GRENADE, SpecialRule.TWO_HANDED} & other.rules.keys()
    ]
    if SpecialRule.TWO_HANDED in weapon.rules or SpecialRule.ONE_HAND_FREE in model.profile.rules:
        return False
    if SpecialRule.SPECIALIST in weapon.rules:
        return sum(SpecialRule.SPECIALIST in other.rules for other in carried) > 1
    return len(carried) > 1


def _initiative(model: Model, weapon: ClassicWeapon) -> int:
    """The Initiative step at which it strikes with this weapon (CL-34, CL-40, CL-107)."""
    profile = model.profile
    is_unwieldy = SpecialRule.UNWIELDY in weapon.rules and profile.type not in (*MONSTERS, *WALKERS)
    has_grenades = any(SpecialRule.ASSAULT_GRENADE in other.rules for other in profile.weapons)
    is_slowed = model.unit.done.slowed and not has_grenades
    return 1 if is_unwieldy or is_slowed else max(profile.initiative, 1)


def melee_attacks(battle: ClassicBattle, model: Model, target: Unit) -> Iterator[MeleeAttack]:
    """Each way that a model could strike the target (CL-83, CL-96, CL-99)."""
    profile, done = model.profile, model.unit.done
    is_charging = done.charged and not done.disordered
    fury = is_charging and abilities.has(battle, model, SpecialRule.FURIOUS_CHARGE)
    bonus = battle.extra_attacks(model) + is_charging
    bonus += is_charging and abilities.has(battle, model, SpecialRule.RAGE)  # CL-126
    bonus += done.countering and abilities.has(battle, model, SpecialRule.COUNTER_ATTACK)
    bonus *= profile.type is not UnitType.CHARIOT  # its crew's attacks are fixed (UN-124)
    lent = {rule: profile.rules[rule] for rule in _LENT if rule in profile.rules}
    smashes = SpecialRule.SMASH in profile.rules
    melee = [weapon for weapon in dict.fromkeys(profile.weapons) if weapon.fire is Fire.MELEE]
    held = [weapon for weapon in melee if SpecialRule.GRENADE not in weapon.rules]
    has_pistol = any(weapon.fire is Fire.PISTOL for weapon in profile.weapons)
    if not held or (has_pistol and all(SpecialRule.UNWIELDY in arm.rules for arm in held)):
        held.append(BARE)  # CL-28
    for weapon in held:
        strength = weapon.strength or modified(profile.strength, weapon.times, weapon.plus + fury)
        swung = replace(weapon, strength=strength, ap=min(weapon.ap, 2) if smashes else weapon.ap)
        swung = replace(swung, rules={**lent, **swung.rules})
        attacks = profile.attacks + bonus + _has_two(model, weapon)
        yield MeleeAttack(swung, attacks, _initiative(model, weapon))
    if smashes:
        swung = ClassicWeapon(
            "Smash", modified(profile.strength, 2, fury), 2, Fire.MELEE, rules=lent
        )
        yield MeleeAttack(swung, 1, _initiative(model, swung), True)
    if target.is_vehicle or target.is_monstrous:
        for weapon in melee:
            if SpecialRule.GRENADE in weapon.rules:
                yield MeleeAttack(weapon, 1, _initiative(model, weapon))


def best_attack(battle: ClassicBattle, model: Model, target: Unit) -> MeleeAttack:
    """The way to strike that is likely to do the target most harm."""

    def worth(blow: MeleeAttack) -> float:
        return blow.attacks * harm(blow.weapon, target.models[-1])

    return max(melee_attacks(battle, model, target), key=worth)


def chosen_attacks(
    battle: ClassicBattle, targets: Mapping[Model, Unit]
) -> Flow[dict[Model, MeleeAttack]]:
    """How each model strikes its target: as its player says, if they have asked to, or at its best.

    A unit's models that are armed alike are asked about together.
    """
    chosen = {model: best_attack(battle, model, target) for model, target in targets.items()}
    groups: dict[object, dict[Model, dict[str, MeleeAttack]]] = {}
    for model, target in targets.items():
        if ByHand.MELEE in battle.sides[model.unit.side].by_hand:
            ways = {way.weapon.name: way for way in melee_attacks(battle, model, target)}
            groups.setdefault((model.unit, model.profile.name, target, *ways), {})[model] = ways
    for group in groups.values():
        first = next(iter(group))
        who = f"{first.unit.name}: each {first.profile.name}" if len(group) > 1 else first.name
        best = chosen[first].weapon.name
        options = [Option(name, way) for name, way in group[first].items()]
        options.sort(key=lambda option: option.key != best)
        prompt = f"{who} strikes {targets[first].name} with what?"
        way = yield from weigh(
            first.unit.side, "melee weapon", prompt, options, first.unit, (first, targets[first])
        )
        chosen |= {model: ways[way.weapon.name] for model, ways in group.items()}
    for unit in dict.fromkeys(model.unit for model in chosen):
        yield from _spawn_rolls(battle, unit, chosen)
    return chosen


def _spawn_rolls(battle: ClassicBattle, unit: Unit, chosen: dict[Model, MeleeAttack]) -> Flow[None]:
    """Rolls a unit's mutation and its Random Attacks, if it has them (UN-113)."""
    if any(SpecialRule.MUTATED in model.profile.rules for model in unit.models):
        row = yield from rolling.d3(battle, unit.side, "mutation", f"{unit.name}: mutation")
        unit.done.mutation = list(Mutation)[row - 1]
        battle.say("mutation", f"{unit.name} has {unit.done.mutation}.", unit=unit.name)
    if wild := [
        model for model in unit.models if SpecialRule.RANDOM_ATTACKS in model.profile.rules
    ]:
        count, title = 1 + (unit.done.mutation is Mutation.PSEUDOPODS), f"{unit.name}: Attacks"
        more = max((yield from rolling.roll(battle, unit.side, count, "attacks", title)))
        for model in (model for model in wild if model in chosen):
            chosen[model] = chosen[model]._replace(attacks=chosen[model].attacks + more)
    for model in unit.models if unit.done.mutation is Mutation.POISON else ():
        if SpecialRule.MUTATED in model.profile.rules and model in chosen:
            weapon = chosen[model].weapon
            weapon = replace(weapon, rules={**weapon.rules, SpecialRule.POISONED: "4+"})
            chosen[model] = chosen[model]._replace(weapon=weapon)


def hammer_of_wrath(model: Model) -> ClassicWeapon:
    """The weapon of a model's Hammer of Wrath (CL-97, CL-138, UN-110)."""
    profile, strength = model.profile, model.profile.strength
    if profile.type is UnitType.CHARIOT:
        strength = 6 + (SpecialRule.DAEMON_OF_KHORNE in profile.rules)
    return ClassicWeapon("Hammer of Wrath", strength, fire=Fire.MELEE)


def to_hit_rerolled_below(battle: ClassicBattle, model: Model, target: Unit, needed: int) -> int:
    """The face below which a model's dice to hit are re-rolled (CL-76, CL-90, CL-92)."""
    unit = model.unit
    if unit.rounds == 0 and abilities.hates(battle, model):
        return needed
    is_led = abilities.is_led(battle, unit, abilities.WarlordTrait.COORDINATED)
    return 2 * (is_led or abilities.prefers(battle, unit, target))


def weapon_skill(model: Model) -> int:
    """The WS that a model fights with, and is struck against (CL-62, CL-95)."""
    if model.profile.is_tank:
        return 0 if model.immobilised else 1
    return min(model.profile.ws, 1) if model.unit.done.is_afraid else model.profile.ws


def has_hammer_of_wrath(model: Model) -> bool:
    """Whether a model has charged in this turn with Hammer of Wrath, of its own or by its packs."""
    unit = model.unit
    by_packs = unit.can_jump and not unit.done.jumped
    return unit.done.charged and (by_packs or SpecialRule.HAMMER_OF_WRATH in model.profile.rules)
