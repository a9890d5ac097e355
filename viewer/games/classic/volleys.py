"""One unit's shooting at another, weapon by weapon (CL-14 to CL-17, CL-30 to CL-33)."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace

import shapely

from viewer.games.classic import abilities, charts, cover, damage, rolling, sight, targeting, wounds
from viewer.games.classic.abilities import WarlordTrait
from viewer.games.classic.battle import ClassicBattle
from viewer.games.classic.laying import Laying
from viewer.games.classic.profiles import ClassicWeapon, Fire, Gun, SpecialRule, UnitType
from viewer.games.classic.state import (
    ByHand,
    GuardOrder,
    Model,
    Status,
    TurnPhase,
    Unit,
    ahead,
    nearest_first,
)
from viewer.games.classic.targeting import FiringOption
from viewer.games.classic.view import rounded
from viewer.games.classic.weighing import weigh
from viewer.games.classic.wording import counted
from viewer.games.classic.wounds import ClassicAttack
from viewer.games.engine.decisions import Flow, Option, ask, yes_or_no
from viewer.geometry.units import INCH

EVERYTHING = "Everyone, each with the best weapon"
CEASE = "Cease fire"
_PIERCING = frozenset(
    (SpecialRule.ARMOURBANE, SpecialRule.MELTA, SpecialRule.RENDING, SpecialRule.LANCE)
)


def attack_of(
    battle: ClassicBattle, group: Sequence[FiringOption], victims: Sequence[Model], in_turn: bool
) -> ClassicAttack:
    """A group's attack, which falls on the nearest victims first (CL-19).

    Models that no firer sees are in cover from a blast.
    """
    first = group[0]
    unit, weapon = first.model.unit, first.weapon
    victims = nearest_first(victims, (unit.transport or unit).models or [first.model])
    saves = None
    if SpecialRule.TEMPLATE not in weapon.rules and unit.done.order is not GuardOrder.MY_TARGET:
        eyes = [sight.eye_of(firer.model, firer.gun) for firer in group]
        saves = cover.saves(battle, unit, eyes, victims[0].unit.models)
    facing = victims[0].facing_toward(first.body.at)
    return ClassicAttack(
        weapon,
        victims,
        unit.side,
        unit,
        saves,
        in_turn,
        facing,
        first.is_close,
        origin=first.body.at,
        wielder=first.model if len(group) == 1 else None,
    )


def _announce(battle: ClassicBattle, group: Sequence[FiringOption], target: Unit) -> None:
    unit, weapon = group[0].model.unit, group[0].weapon
    how = ", as Snap Shots" * (group[0].is_snap and weapon.can_snap)
    what = f"{weapon.name}{f' x{len(group)}' * (len(group) > 1)}"
    text, together = f"{unit.name} fires at {target.name}: {what}{how}.", len(battle.events)
    for firer in group:
        mark = firer.marks[0]
        line = sight.line(battle, unit, sight.eye_of(firer.model, firer.gun), mark)
        facts = {"operative": firer.body.name, "target": mark.name, "weapon": weapon.name}
        battle.say("shot", text, line=list(map(rounded, line)), together=together, **facts)
        text = ""


def to_hit(
    battle: ClassicBattle, firer: FiringOption, target: Unit, in_turn: bool
) -> tuple[int, int, int]:
    """The roll to hit, the face below which it is re-rolled, and the roll that is then needed.

    CL-16, CL-76, CL-90, CL-106.
    """
    unit, needed, second = firer.model.unit, charts.to_hit(firer.bs), charts.to_hit_again(firer.bs)
    is_led = battle.phase is TurnPhase.SHOOTING and abilities.is_led(
        battle, unit, WarlordTrait.TARGET_PRIORITY
    )
    is_led |= not in_turn and abilities.is_led(battle, unit, WarlordTrait.COORDINATED)
    if SpecialRule.TWIN_LINKED in firer.weapon.rules:
        return needed, needed, needed
    if is_led or abilities.prefers(battle, unit, target):
        return needed, 2, needed
    return (needed, needed, second) if second else (needed, 0, needed)


def _roll_to_hit(
    battle: ClassicBattle, group: Sequence[FiringOption], target: Unit, in_turn: bool
) -> Flow[list[tuple[FiringOption, int, bool]]]:
    """Each shot's firer, its last die, and whether it hit."""
    first = group[0]
    unit, (needed, below, second) = first.model.unit, to_hit(battle, first, target, in_turn)
    shots = [firer for firer in group for _ in range(firer.shots)]
    title = f"{unit.name}: {first.weapon.name} to hit"
    faces = yield from rolling.roll(battle, unit.side, len(shots), "to hit", title, needed)
    lasts = yield from rolling.again(battle, unit.side, faces, below.__gt__, title, second)
    rolled = zip(shots, faces, lasts, strict=True)
    return [(who, last, last >= (second if face < below else needed)) for who, face, last in rolled]


def _picked_off(battle: ClassicBattle, attack: ClassicAttack) -> Flow[ClassicAttack]:
    """The attack, with the victim that a sniper's player chooses first (CL-30)."""
    kinds = {victim.profile: victim for victim in reversed(attack.victims) if victim.wounds}
    options = [Option(victim.name, victim) for victim in attack.victims if victim in kinds.values()]
    if not options:
        return attack
    prompt = "A 6 to hit: choose the victim"
    victim = yield from weigh(attack.side, "precision", prompt, options, attack.by, attack)
    return replace(
        attack, victims=[victim, *(model for model in attack.victims if model is not victim)]
    )


def _on_a_bystander(
    battle: ClassicBattle, group: Sequence[FiringOption], unit: Unit, hits: int
) -> Flow[None]:
    """As if it had been the target: only what is in range and in sight can fall (CL-19)."""
    eyes = [sight.eye_of(firer.model, firer.gun) for firer in group]
    sees = sight.look(battle, group[0].model.unit, eyes, unit.models).tolist()
    marks = (
        targeting.marks_of(firer.body, firer.weapon, firer.gun, unit.models, row)
        for firer, row in zip(group, sees, strict=True)
    )
    if victims := list({model: 0 for some in marks for model in some}):
        yield from damage.land(battle, attack_of(battle, group, victims, True), hits)


def _aimed(
    battle: ClassicBattle, group: Sequence[FiringOption], target: Unit, in_turn: bool
) -> Flow[None]:
    weapon = group[0].weapon
    attack = attack_of(
        battle, group, list({model: 0 for firer in group for model in firer.marks}), in_turn
    )
    foes, shots = target.is_locked and in_turn, []
    if SpecialRule.TEMPLATE in weapon.rules:
        title = f"{weapon.name}: hits in Overwatch"
        hits = yield from rolling.d3(battle, attack.side, "to hit", title, len(group))
    else:
        shots = yield from _roll_to_hit(battle, group, target, in_turn)
        hits = sum(is_hit for *_, is_hit in shots)
    if foes and (misses := [face for _, face, is_hit in shots if not is_hit]):
        yield from battle.on_misses(group[0].body, target, weapon, misses)
    sharing = battle.sharing(group[0].model.unit, target) if in_turn else [target]
    hits, *strays = yield from rolling.shares(battle, attack.side, hits, sharing)
    is_careful = group[0].model.unit.done.order is GuardOrder.TAKE_AIM
    is_precise = (SpecialRule.SNIPER in weapon.rules or is_careful) and not group[0].is_snap
    is_precise &= not strays
    if is_precise and (sixes := sum(face == 6 for _, face, _ in shots)):
        yield from damage.land(battle, (yield from _picked_off(battle, attack)), sixes)
        hits -= sixes
    if any(victim.profile.is_character for victim in attack.victims):
        for firer in group:  # a Champion of Chaos is rewarded for its own kills (UN-122)
            if SpecialRule.CHAMPION in firer.model.profile.rules:
                own = min(sum(is_hit for who, _, is_hit in shots if who is firer), hits)
                yield from damage.land(battle, replace(attack, wielder=firer.model), own)
                hits -= own
    yield from damage.land(battle, attack, hits)
    for unit, count in zip(sharing[1:], strays, strict=True):
        if count and unit.on_table and group[0].model.unit.present:
            yield from _on_a_bystander(battle, group, unit, count)
    for firer, face, _ in shots if SpecialRule.GETS_HOT in weapon.rules else ():
        if face == 1 and firer.model.wounds and not firer.gun:  # CL-103
            yield from wounds.suffer(battle, firer.model, "its own weapon")


def _blast(battle: ClassicBattle, firer: FiringOption) -> Flow[list[Model]]:
    """Scatters a blast, and gives the models under it (CL-33)."""
    assert isinstance(firer.aim, tuple)
    side, centre, name = firer.model.unit.side, firer.aim, firer.weapon.name
    text = f"{name}: on target."
    if (arrow := (yield from rolling.scatter(battle, side, name))) is not None:
        title = f"{name}: scatter in inches, less BS {firer.bs}"
        inches = max(
            (yield from rolling.total(battle, side, 2, "scatter distance", title)) - firer.bs, 0
        )
        centre = ahead(centre, arrow, inches * INCH)
        text = f'{name}: {inches}" wide.' if inches else text
    if not all(0 <= centre[axis] <= battle.terrain.board[axis] for axis in (0, 1)):
        battle.say("lost", f"{name}: wide, and off the table.")
        return []
    covered = targeting.under_blast(battle, centre, firer.weapon.blast)
    text += f" The blast covers {counted(len(covered), 'model')}."
    battle.say("blast", text, at=rounded(centre), radius=firer.weapon.blast)
    return covered


def _by_hand(battle: ClassicBattle, firer: FiringOption) -> Flow[FiringOption]:
    """With the aim that its player gives it, if they have asked to."""
    unit = firer.model.unit
    if ByHand.BLASTS not in battle.sides[unit.side].by_hand:
        return firer
    what = "blast" if firer.weapon.blast else "template"
    prompt = f"{firer.model.name}, {firer.weapon.name}: place the {what}"
    laying = Laying(kind=what, player=unit.side, prompt=prompt, battle=battle, firer=firer)
    return replace(firer, aim=(yield from ask(laying)))


def _laid(battle: ClassicBattle, group: Sequence[FiringOption]) -> Flow[None]:
    """Every blast or template of one name is laid before any model is removed."""
    hits = Counter[Unit]()
    for advised in group:
        for _ in range(advised.shots):
            firer = yield from _by_hand(battle, advised)
            if isinstance(firer.aim, tuple):
                covered = yield from _blast(battle, firer)
            else:
                shape = targeting.template(firer.body, firer.gun, float(firer.aim or 0))
                covered = targeting.under_template(battle, firer.body, shape)
                text = f"The template covers {counted(len(covered), 'model')}."
                battle.say(
                    "template", text, outline=shapely.get_coordinates(shape).round(1).tolist()
                )
            hits.update(model.unit for model in covered)
    shooters = group[0].model.unit
    sharing = battle.sharing(shooters, group[0].marks[0].unit)
    if len(sharing) > 1:
        pool = sum(hits.pop(unit, 0) for unit in sharing)
        counts = yield from rolling.shares(battle, shooters.side, pool, sharing)
        hits.update({unit: count for unit, count in zip(sharing, counts, strict=True) if count})
    attacks = {unit: attack_of(battle, group, unit.models, True) for unit in hits}
    for unit, count in hits.items():
        if unit is not group[0].marks[0].unit:
            battle.on_shot(shooters, unit, group[0].weapon, [])
        yield from damage.land(battle, attacks[unit], count)


def jink(battle: ClassicBattle, unit: Unit, target: Unit) -> Flow[None]:
    """Offers a flying monster its Jink, as it is picked as a target (CL-137)."""
    if target.is_all(UnitType.FLYING_MONSTER) and Status.JINKING not in target.statuses:
        prompt = f"{unit.name} shoots at {target.name}. Does it Jink?"
        if (yield from weigh(target.side, "jink", prompt, yes_or_no(False), target, unit)):
            battle.mark(target, Status.JINKING)
            battle.say("jink", f"{target.name} Jinks.", unit=target.name)


def fire(
    battle: ClassicBattle, group: Sequence[FiringOption], target: Unit, in_turn: bool = True
) -> Flow[None]:
    """Fires a group of weapons of one name and one BS."""
    unit, weapon = group[0].model.unit, group[0].weapon
    _announce(battle, group, target)
    battle.on_shot(unit, target, weapon, [firer.body for firer in group])
    for user in group if SpecialRule.ONE_USE in weapon.rules else ():
        user.model.spent.append(weapon.item)
    if group[0].aim is None:
        yield from _aimed(battle, group, target, in_turn)
    else:
        yield from _laid(battle, group)


def group_of(unit: Unit, left: Sequence[FiringOption], name: str) -> list[FiringOption]:
    """Those of the options that are fired together, when the weapon of this name is next."""
    named = [firer for firer in left if firer.weapon.name == name]
    named = [firer for firer in named if firer.bs == max(other.bs for other in named)]
    gun = named[0].gun
    if SpecialRule.GRENADE in named[0].weapon.rules or (
        gun and unit.is_vehicle and unit.models[0].moved
    ):
        return named[:1]
    if unit.transport and gun:  # the best armed are kept for the fire points
        named.sort(key=lambda firer: _firepower(firer.model))
    return named[: targeting.room_at(unit, gun)] if unit.transport else named


def _firepower(model: Model) -> int:
    guns = (weapon for weapon in model.profile.weapons if SpecialRule.GRENADE not in weapon.rules)
    return max((weapon.strength for weapon in guns if weapon.fire is not Fire.MELEE), default=0)


def _is_routine(firer: FiringOption) -> bool:
    """Nobody throws a demolition charge without being told to."""
    return SpecialRule.ONE_USE not in firer.weapon.rules


def _is_worth_firing(firer: FiringOption) -> bool:
    """Lasguns are not rolled against a tank, unless the player picks them."""
    weapon, hull = firer.weapon, firer.marks[0].profile.hull
    is_weak = hull and weapon.strength + 6 < min(hull.armour.values())
    return _is_routine(firer) and not (is_weak and _PIERCING.isdisjoint(weapon.rules))


@dataclass
class Volley:
    """One unit's shooting at another, as far as it has gone.

    A super-heavy names the `guns` that it has aimed at this target. With Split Fire, one model
    shoots `alone`.
    """

    unit: Unit
    target: Unit
    in_turn: bool = True  # and not in Overwatch
    guns: Sequence[Gun] = ()
    alone: Model | None = None
    fired: Sequence[FiringOption] = ()

    def left(self, battle: ClassicBattle) -> list[FiringOption]:
        """What could still be fired."""
        left = targeting.firing_options(
            battle, self.unit, self.target, self.fired, not self.in_turn
        )
        left = [firer for firer in left if not self.alone or firer.model is self.alone]
        return [firer for firer in left if not self.guns or firer.gun in self.guns]

    def note(self, group: Sequence[FiringOption]) -> None:
        """Counts a group as fired."""
        self.fired = [*self.fired, *group]
        if self.unit.transport:
            self.unit.done.fired = self.unit.done.fired | {one.model: one.gun for one in group}


def best_weapon(left: Sequence[FiringOption]) -> str:
    """The name of the weapon that a unit fires next if that is left to it; or else `CEASE`."""
    best = max(filter(_is_worth_firing, left), key=targeting.worth, default=None)
    return best.weapon.name if best else CEASE


def _next_weapon(shooting: Volley, left: Sequence[FiringOption], may_cease: bool) -> Flow[str]:
    ranked = sorted(left, key=lambda firer: (not _is_routine(firer), -targeting.worth(firer)))
    named = {firer.weapon.name: firer for firer in reversed(ranked)}
    options: list[Option[FiringOption | str]] = [
        Option(firer.weapon.name, firer) for firer in ranked if firer in named.values()
    ]
    if len({(firer.model, firer.gun) for firer in left}) > 1 and len(options) > 1:
        options.insert(0, Option(EVERYTHING, EVERYTHING))
    if not _is_routine(ranked[0]):
        options.insert(0, Option(CEASE, CEASE))
    elif may_cease:
        options.append(Option(CEASE, CEASE))
    unit, prompt = shooting.unit, f"What does {shooting.unit.name} fire?"
    chosen = yield from weigh(unit.side, "weapon", prompt, options, unit, shooting)
    return chosen if isinstance(chosen, str) else chosen.weapon.name


def volley(
    battle: ClassicBattle,
    unit: Unit,
    target: Unit,
    in_turn: bool = True,
    guns: Sequence[Gun] = (),
    alone: Model | None = None,
    before: Sequence[FiringOption] = (),
) -> Flow[list[FiringOption]]:
    """Plays one unit's shooting at another, and gives what was fired.

    `in_turn` is false in Overwatch, where each model fires its best weapon. A super-heavy
    fires all of the `guns`. What one model has fired `alone` is `before` the rest.
    """
    shooting = Volley(unit, target, in_turn, guns, alone, before)
    is_left_to_them = not in_turn or bool(guns)
    yield from jink(battle, unit, target)
    while unit.present and target.on_table and (left := shooting.left(battle)):
        may_cease = len(shooting.fired) > len(before)
        name = (
            EVERYTHING if is_left_to_them else (yield from _next_weapon(shooting, left, may_cease))
        )
        if name == EVERYTHING:
            is_left_to_them, name = True, best_weapon(left)
        if name == CEASE:
            break
        group = group_of(unit, left, name)
        shooting.note(group)
        yield from fire(battle, group, target, in_turn)
    for firer in shooting.fired if in_turn else ():
        note_shot(battle, unit, firer.model, firer.weapon, target)
    yield from wounds.aftermath(battle)
    return list(shooting.fired)


def array_fire(battle: ClassicBattle, unit: Unit, array: Gun, target: Unit) -> Flow[None]:
    """Fires one of a vehicle's arrays alone, with this unit's passengers at it (UN-89)."""
    group = group_of(unit, targeting.firing_options(battle, unit, target), array.weapon.name)
    unit.done.fired |= dict.fromkeys((firer.model for firer in group), array)
    unit.done.shot_at = target
    unit.done.targets.append(target)
    yield from jink(battle, unit, target)
    yield from fire(battle, group, target)
    yield from wounds.aftermath(battle)


def note_shot(
    battle: ClassicBattle, unit: Unit, model: Model, weapon: ClassicWeapon, target: Unit
) -> None:
    """Notes a unit's target, and bars it from charging if the weapon forbids that."""
    unit.done.shot_at = target
    is_cumbersome = weapon.fire in (Fire.RAPID_FIRE, Fire.HEAVY, Fire.ORDNANCE)
    if is_cumbersome and not abilities.has(battle, model, SpecialRule.RELENTLESS):
        unit.done.bar(f"it fired a {weapon.fire} weapon", "charge")
