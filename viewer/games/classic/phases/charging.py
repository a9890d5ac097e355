"""Charges (CL-37 to CL-41, CL-52)."""

import math
from collections.abc import Iterator, Sequence
from functools import partial
from itertools import product

from viewer.games.classic import (
    abilities,
    formations,
    morale,
    rolling,
    sight,
    targeting,
    travelling,
    volleys,
    wounds,
)
from viewer.games.classic.abilities import WarlordTrait
from viewer.games.classic.battle import ClassicBattle, UnitOrder
from viewer.games.classic.engaging import Engagement
from viewer.games.classic.formations import Plan
from viewer.games.classic.pathfinding import MoveSpace
from viewer.games.classic.phases.orders import BACK, give_orders, offer, why_not
from viewer.games.classic.profiles import SpecialRule, UnitType
from viewer.games.classic.state import TOUCH, Status, TurnPhase, Unit, nearest_first
from viewer.games.classic.weighing import weigh
from viewer.games.classic.wording import listed
from viewer.games.engine.decisions import Flow, Option, choose, yes_or_no
from viewer.geometry.units import INCH

REACH = 12 * INCH


def why_not_charge(battle: ClassicBattle, unit: Unit, target: Unit) -> str | None:
    """Why a unit may not charge this target, if it may not (CL-38)."""
    if target.is_swooping:
        return "it is Swooping"
    if unit.done.shot_at not in (None, target) and target not in unit.done.targets:
        return f"it shot at {unit.done.shot_at}, and may charge only that"
    return None if sight.sees(battle, unit, target) else "it is out of sight"


def target_options(battle: ClassicBattle, unit: Unit) -> list[Option[Unit | None]]:
    """The enemies within 12" of a unit, the nearest first, as targets for a charge."""
    near = sorted(
        (enemy for enemy in battle.enemies(unit) if unit.is_within(enemy, REACH)), key=unit.gap
    )
    return [
        Option(other.name, other, partial(why_not_charge, battle, unit, other)) for other in near
    ]


def _overwatch(battle: ClassicBattle, unit: Unit, chargers: Unit) -> Flow[None]:
    """Lets a unit that is charged fire Overwatch, if it may (CL-22, CL-39)."""
    is_too_big = unit.is_driven or unit.is_all(UnitType.SUPER_HEAVY)
    if unit.is_locked or is_too_big or unit.done.overwatched or not battle.may_overwatch(unit):
        return
    if Status.GONE_TO_GROUND not in unit.statuses and targeting.firing_options(
        battle, unit, chargers, (), True
    ):
        prompt = f"Does {unit.name} fire Overwatch at {chargers.name}?"
        if (yield from weigh(unit.side, "overwatch", prompt, yes_or_no(True), unit, chargers)):
            unit.done.overwatched = True
            yield from volleys.volley(battle, unit, chargers, in_turn=False)
            yield from battle.after_shooting()


def _planned(battle: ClassicBattle, unit: Unit, targets: Sequence[Unit], reach: float) -> Plan:
    """Empty if the nearest model can't get there. It may pass close to any enemy (CL-8)."""
    space = MoveSpace(
        battle, unit.models, reach, flying=uses_jump_packs(unit), near=battle.enemies(unit)
    )
    first = nearest_first(unit.models, targets[0].models)[0]
    taken = formations.ends(unit.models, {})
    if any(first.touches(model) for model in targets[0].models):
        step: formations.ModelMove | None = formations.ModelMove((first.at,), first.footprint)
    else:
        step = formations.into_contact(space, first, targets[0].models, reach, taken)
    for enemy in targets[0].models:  # the nearest may all be hemmed in
        step = step or formations.into_contact(space, first, [enemy], reach, taken)
    enemies = [model for target in targets for model in target.models]
    return formations.close_in(space, unit.models, enemies, reach, {first: step}) if step else {}


def _is_dreaded(unit: Unit, target: Unit) -> bool:
    """Whether Dreadskulls spare it the penalties for charging through terrain (UN-124)."""
    return any(model.profile.faction in target.done.dreads for model in unit.models)


def _is_slowed(battle: ClassicBattle, unit: Unit) -> bool:
    """Whether difficult terrain takes 2" off its charge."""
    return not (
        unit.is_four_footed or unit.is_driven or abilities.moves_through_cover(battle, unit)
    )


def chance_of(battle: ClassicBattle, unit: Unit, target: Unit) -> float:
    """The chance that a charge gets there, with any re-roll, if Overwatch kills nobody."""
    rolls = list(product(range(1, 7), repeat=battle.charge_dice(unit)))
    bonus = abilities.is_led(battle, unit, WarlordTrait.VANGUARD)
    totals = [sum(faces) + bonus for faces in rolls]
    enough = (n for n in sorted(set(totals)) if n * INCH >= unit.gap(target) - TOUCH)
    least = next((n for n in enough if _charged(battle, unit, [target], n)[0]), math.inf)
    made = 0
    for faces, total in zip(rolls, totals, strict=True):
        most = _rerolled_up_to(battle, unit, faces) * (total < least)
        for again in rolls:
            kept = (new if old <= most else old for old, new in zip(faces, again, strict=True))
            made += sum(kept) + bonus >= least
    return made / len(rolls) ** 2


def _rerolled_up_to(battle: ClassicBattle, unit: Unit, faces: Sequence[int]) -> int:
    """If a charge falls short, low dice are re-rolled by Fleet (CL-87), or all by jump packs."""
    if abilities.all_have(battle, unit, SpecialRule.FLEET):
        return max(3, min(faces))
    return 6 * uses_jump_packs(unit)


def _charged(
    battle: ClassicBattle, unit: Unit, targets: Sequence[Unit], inches: int
) -> tuple[Plan, bool]:
    """The move, and whether it crosses difficult terrain (CL-40, CL-89)."""
    plan = _planned(battle, unit, targets, inches * INCH)
    if not travelling.is_rough(battle, plan, uses_jump_packs(unit)) or _is_dreaded(
        unit, targets[0]
    ):
        return plan, False
    if not _is_slowed(battle, unit):
        return plan, True
    return _planned(battle, unit, targets, (inches - 2) * INCH), True


def _failure(battle: ClassicBattle, unit: Unit, target: Unit, inches: int, is_rough: bool) -> str:
    """Why a charge has failed: its range, the terrain, or no room to stand (CL-40)."""
    if (gap := unit.gap(target)) > inches * INCH:
        return f'falls short: it rolled {inches}", and needs {battle.length(gap)}'
    if is_rough:
        return f'falls short: difficult terrain takes 2" off its {inches}"'
    if _planned(battle, unit, [target], 2 * REACH):
        return f'is blocked: the nearest room beside {target.name} is over {inches}" away'
    return f"fails: there is no room in base contact with {target.name} that it can get to"


def uses_jump_packs(unit: Unit) -> bool:
    """Whether a unit has jump packs that are still unused in this turn."""
    return unit.can_jump and not unit.done.jumped


def _range(battle: ClassicBattle, unit: Unit, target: Unit) -> Flow[int]:
    title, bonus = (
        f"{unit.name} charges, in inches",
        abilities.is_led(battle, unit, WarlordTrait.VANGUARD),
    )
    faces = yield from rolling.roll(battle, unit.side, battle.charge_dice(unit), "charge", title)
    most = _rerolled_up_to(battle, unit, faces)
    if most and not _charged(battle, unit, [target], sum(faces) + bonus)[0]:
        faces = yield from rolling.again(battle, unit.side, faces, most.__ge__, title)
    return sum(faces) + bonus


def _others(battle: ClassicBattle, unit: Unit, target: Unit, reach: float) -> Flow[list[Unit]]:
    """Asks whether the unit also charges the enemies beside its target (CL-41)."""
    near = [
        other
        for other in battle.enemies(unit)
        if other is not target and unit.is_within(other, reach) and not other.is_swooping
    ]
    near = [other for other in near if other.is_within(target, 3 * INCH)]
    if len(unit.models) == 1 or not near:
        return []
    names = listed([other.name for other in near])
    prompt = f"Does {unit.name} also charge {names}? It would lose its bonus."
    return near * (
        yield from weigh(unit.side, "disordered charge", prompt, yes_or_no(False), unit, target)
    )


def _charge(battle: ClassicBattle, unit: Unit) -> Flow[None]:
    options = [*target_options(battle, unit), Option[Unit | None](BACK, None)]
    if not (
        target := (
            yield from choose(unit.side, "charge", f"What does {unit.name} charge?", options, unit)
        )
    ):
        return
    unit.done.orders.add(TurnPhase.ASSAULT)
    battle.say("charge", f"{unit.name} charges {target.name}.", unit=unit.name, target=target.name)
    yield from _overwatch(battle, target, unit)
    battle.on_charged(target)
    if not (unit.models and target.models):
        return
    prompt = f"Does {unit.name} charge with its {'wings' if unit.is_monstrous else 'jump packs'}?"
    if uses_jump_packs(unit) and not (
        yield from weigh(unit.side, "packs", prompt, yes_or_no(True), unit, target)
    ):
        unit.done.jumped = True
        battle.say("on foot", f"{unit.name} charges on foot.", unit=unit.name)
    inches = yield from _range(battle, unit, target)
    plan, is_rough = _charged(battle, unit, [target], inches)
    if not plan:
        text = f"The charge of {unit.name} {_failure(battle, unit, target, inches, is_rough)}."
        return battle.say("failed charge", text, unit=unit.name)
    if others := (yield from _others(battle, unit, target, inches * INCH)):
        wider, is_rougher = _charged(battle, unit, [target, *others], inches)
        plan, is_rough = (wider, is_rougher) if wider else (plan, is_rough)
    reach = INCH * (inches - 2 * (is_rough and _is_slowed(battle, unit)))
    plan = yield from Engagement(
        kind="charge move",
        player=unit.side,
        prompt=f"{unit.name} charges up to {battle.length(reach)}",
        subject=unit,
        battle=battle,
        unit=unit,
        allowance=reach,
        flying=uses_jump_packs(unit),
        movers=list(plan) + [model for model in unit.models if model not in plan],
        enemies=[model for enemy in (target, *others) for model in enemy.models],
        usual=plan,
        first=next(iter(plan)),
        is_rough=is_rough or _is_dreaded(unit, target),
    ).settled()
    free = [enemy for enemy in battle.enemies(unit) if not enemy.is_locked]
    text = f"{unit.name} charges {{length}}."
    yield from travelling.travel(battle, unit, plan, text, uses_jump_packs(unit))  # CL-127
    if not unit.models:
        return
    battle.unlocked -= {frozenset((unit, other)) for other in (target, *others)}
    travelling.lock(battle, [unit])
    unit.rounds, unit.done.charged, unit.done.slowed = 0, True, is_rough
    unit.done.disordered = len(unit.foes) > 1
    for foe in list(unit.foes):
        battle.on_charged(foe)
        if foe in free:
            foe.rounds, foe.done.countering = 0, True
        if foe.falling_back and not (yield from morale.regroups(battle, foe, is_charged=True)):
            wounds.destroy(battle, foe, "is cut down as it flees", by=[unit])
    yield from wounds.aftermath(battle)


def _why_not(battle: ClassicBattle, unit: Unit) -> str | None:
    if why := why_not(unit, "charge"):
        return why
    has_target = any(not option.why_not for option in target_options(battle, unit))
    return None if has_target else 'there is nothing within 12" that it may charge'


def _menu(battle: ClassicBattle) -> Iterator[Option[UnitOrder | None]]:
    for unit in battle.army(battle.active):
        if unit.on_table and not unit.is_tank and TurnPhase.ASSAULT not in unit.done.orders:
            order = UnitOrder("charge", [unit], partial(_charge, battle, unit))
            yield offer(f"Charge with {unit.name}", order, partial(_why_not, battle, unit))


def charges(battle: ClassicBattle) -> Flow[None]:
    """Plays the active side's charges."""
    yield from give_orders(battle, "assault", partial(_menu, battle))
