"""What dice and single hits come to.

A loss is an (n,) array of the chances of losing 0, 1, 2 and more Wounds or Hull Points.
"""

import math
from collections import Counter
from collections.abc import Iterable
from dataclasses import replace
from functools import reduce
from itertools import product

import numpy as np

from viewer.games.classic import damage, leadership, wounds
from viewer.games.classic.battle import ClassicBattle
from viewer.games.classic.charts import chance
from viewer.games.classic.profiles import SpecialRule, UnitType
from viewer.games.classic.state import GuardOrder, Model, Unit
from viewer.games.classic.wounds import ClassicAttack
from viewer.geometry.arrays import Floats

D6, D3 = range(1, 7), range(1, 4)


def surely(amount: int) -> Floats:
    """The loss that is certain to be of this amount."""
    return np.eye(amount + 1)[amount]


def mixed(cases: Iterable[tuple[float, Floats]]) -> Floats:
    """The loss from one of some cases, each with its chance. Any chance that is left is of none."""
    cases = list(cases)
    found = np.zeros(max((len(loss) for _, loss in cases), default=1))
    for share, loss in cases:
        found[: len(loss)] += share * loss
    found[0] += 1 - sum(share for share, _ in cases)
    return found


def added(losses: Iterable[Floats]) -> Floats:
    """The sum of losses that do not depend on each other."""
    return reduce(np.convolve, losses, surely(0))


def repeated(loss: Floats, counts: Floats) -> Floats:
    """The sum of a number of losses, where `counts` has the chance of each number."""
    return mixed((share, added([loss] * count)) for count, share in enumerate(counts.tolist()))


def capped(loss: Floats, most: int) -> Floats:
    """The loss of something that has only so much to lose. Its last entry is for all of that."""
    padded = np.pad(loss, (0, max(most + 1 - len(loss), 0)))
    return np.append(padded[:most], padded[most:].sum())


def mean(loss: Floats) -> float:
    """The loss to expect."""
    return float(loss @ np.arange(len(loss)))


def one_of(amounts: Iterable[int]) -> Floats:
    """The loss that is equally likely to be each of these."""
    counts = np.bincount(list(amounts))
    return np.asarray(counts / counts.sum())


def succeeds(needed: int, below: int = 0, second: int | None = None) -> float:
    """The chance of a roll, where faces `below` a number are re-rolled and then need `second`."""
    return chance(max(needed, below)) + (1 - chance(below)) * chance(second or needed)


def at_least(wanted: int, dice: int, needed: int) -> float:
    """The chance that so many of these dice roll the number needed, or more."""
    one, ways = chance(needed), range(wanted, dice + 1)
    return sum(math.comb(dice, n) * one**n * (1 - one) ** (dice - n) for n in ways)


def passes(value: int) -> float:
    """The chance of passing a test on this Leadership, where a double 1 always does."""
    return sum(a + b <= max(value, 2) for a in D6 for b in D6) / 36


def breaks(battle: ClassicBattle, unit: Unit) -> float:
    """The chance that a unit fails a Morale check."""
    if leadership.always_holds(battle, unit):
        return 0.0
    return (1 - passes(leadership.steadied(battle, unit))) ** (1 + battle.rerolls_morale(unit))


def unsaved(battle: ClassicBattle, attack: ClassicAttack, model: Model) -> Floats:
    """What one wound that is allocated to a model takes off it."""
    taken = wounds.wounds_taken(attack.weapon, model)
    if SpecialRule.DESTROYER in attack.weapon.rules:
        loss = one_of(min(max(roll, taken), model.wounds) for roll in D3)
        return mixed([(1 - chance(wounds.best_save(battle, attack, model)), loss)])
    fails = math.prod(1 - chance(needed) for _, needed in wounds.defences(battle, attack, model))
    return mixed([(fails, surely(taken))])


def _takers(model: Model) -> list[tuple[float, Model]]:
    guard, looks = wounds.bodyguard(model), chance(wounds.to_look_out(model))
    return [(1 - looks, model), (looks, guard)] if guard else [(1.0, model)]


def of_wound(battle: ClassicBattle, attack: ClassicAttack) -> Floats:
    """What one wound takes off the first victim, or off whoever looks out for it."""
    first = attack.victims[0]
    return mixed((share, unsaved(battle, attack, model)) for share, model in _takers(first))


def on_model(battle: ClassicBattle, attack: ClassicAttack, model: Model) -> Floats:
    """What one hit takes off this model, if nobody takes it in its place."""
    if SpecialRule.DESTROYER in attack.weapon.rules:
        whole = one_of(min(6 + roll, model.wounds) for roll in D6)
        return mixed([(4 / 6, unsaved(battle, attack, model)), (1 / 6, whole)])
    needed, below = wounds.to_wound(battle, attack)
    sixes = (2 - chance(below)) / 6 * (needed <= 6)
    special = unsaved(battle, replace(attack, weapon=wounds.on_a_six(attack.weapon)), model)
    plain = unsaved(battle, attack, model)
    return mixed([(sixes, special), (succeeds(needed, below) - sixes, plain)])


def penetration(attack: ClassicAttack) -> tuple[float, float]:
    """The chances that one roll for armour penetration glances, and that it penetrates."""
    (size, read), totals = damage.penetration_dice(attack), Counter[int]()
    for dice in product(D6, repeat=size):
        rends = SpecialRule.RENDING in attack.weapon.rules and 6 in dice
        totals.update(attack.weapon.strength + read(dice) + rends * more for more in D3)
    armour, count = damage.armour_against(attack), totals.total()
    return totals[armour] / count, sum(n for total, n in totals.items() if total > armour) / count


def _through(battle: ClassicBattle, attack: ClassicAttack) -> list[tuple[float, int, bool]]:
    """Each way for a hit to harm a vehicle: its chance, its Hull Points, and if it penetrates."""
    fails = 1 - chance(damage.vehicle_save(battle, attack)[1])
    if SpecialRule.DESTROYER in attack.weapon.rules:
        return [(fails * 2 / 9, n, True) for n in D3] + [(1 / 36, 6 + n, True) for n in D6]
    glances, pierces = penetration(attack)
    if attack.is_smash or (attack.by and attack.by.done.order is GuardOrder.BRING_IT_DOWN):
        fails *= 2 - glances - pierces
    return [(fails * glances, 1, False), (fails * pierces, 1, True)]


def _on_vehicle(battle: ClassicBattle, attack: ClassicAttack) -> list[tuple[float, int, bool]]:
    """Each result of one hit: its chance, its Hull Points, and whether the vehicle is halted."""
    vehicle, found = attack.victims[0], []
    totals = [face + damage.damage_bonus(attack.weapon, vehicle) for face in D6]
    for share, lost, pierces in _through(battle, attack):
        for total in totals if pierces else [0] * 6:
            if vehicle.profile.type is UnitType.SUPER_HEAVY:
                found += [(share / 18, lost + more * (total >= 7), False) for more in D3]
            elif total >= 7:
                found.append((share / 6, vehicle.wounds, True))
            else:
                cripples = total > 5 or (total == 5 and not vehicle.guns)
                extra = cripples and vehicle.immobilised
                found.append((share / 6, lost + extra, cripples or total == 4))
    return found


def of_hit(battle: ClassicBattle, attack: ClassicAttack) -> Floats:
    """What one hit takes off any unit, as it now stands."""
    first = attack.victims[0]
    if first.profile.hull:
        return mixed((share, surely(lost)) for share, lost, _ in _on_vehicle(battle, attack))
    return mixed((share, on_model(battle, attack, model)) for share, model in _takers(first))


def stops(battle: ClassicBattle, attack: ClassicAttack) -> float:
    """The chance that one hit stuns, immobilises or destroys a vehicle (CL-133)."""
    left = attack.victims[0].wounds
    return sum(share for share, lost, halts in _on_vehicle(battle, attack) if halts or lost >= left)
