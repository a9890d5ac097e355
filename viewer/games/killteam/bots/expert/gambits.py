"""What a strategy ploy is worth: its effect on the likely attacks, and on moves to markers."""

import math
from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import Any

import numpy as np

from viewer.games.engine.decisions import Pick
from viewer.games.killteam.actions import weapons
from viewer.games.killteam.actions.fight import melee_options
from viewer.games.killteam.actions.moves import Reposition
from viewer.games.killteam.actions.shot import odds_of
from viewer.games.killteam.battle import Battle
from viewer.games.killteam.bots.expert.crit_op import contest_reach
from viewer.games.killteam.bots.expert.danger import Danger
from viewer.games.killteam.bots.expert.estimates import Striker
from viewer.games.killteam.bots.expert.knowledge import radius
from viewer.games.killteam.bots.expert.purse import Purse
from viewer.games.killteam.bots.expert.trials import fitness, gain_between, play_through
from viewer.games.killteam.checkpoint import supposing
from viewer.games.killteam.damage import resilience
from viewer.games.killteam.hooks import Ability, WeaponUse, run
from viewer.games.killteam.missions.objectives import too_early
from viewer.games.killteam.state import Activation, MarkerState, OperativeState
from viewer.geometry.arrays import as_point, unit
from viewer.geometry.solid import Pose
from viewer.geometry.units import INCH
from viewer.table.operatives import Order

_MADE = 0.3, 0.7  # the share of the attacks in reach that are made: at first, and later
_ARRIVING = 0.65  # the worth of getting to a marker with an action to spare
_LEAST_DAMAGE = 0.5
_REPLY = 0.6  # what retaliating is worth, beside the fight that it answers


@dataclass(frozen=True)
class _Likely:
    """One weapon's use, and its worth to the player, which is negative for an enemy's."""

    use: WeaponUse
    worth: float
    charger: OperativeState | None = None  # which of the two would come to the other


def _likely(danger: Danger) -> Iterator[_Likely]:
    """Each operative's best attack in its reach, and the reply if that is a fight."""
    battle = danger.battle
    sides = (1, danger.friends, danger.enemies), (-1, danger.enemies, danger.friends)
    for sign, attackers, victims in sides:
        attacks = danger.attacks(attackers, [(one, one.at) for one in victims])
        shots = (attacks.shot[Order.ENGAGE] + attacks.best(victims)) / 2  # orders will change
        for column, attacker in enumerate(attackers):
            row = int(np.maximum(shots, attacks.charge)[:, column].argmax())
            victim, shot, charge = victims[row], shots[row, column], attacks.charge[row, column]
            if shot > charge and (guns := danger.knowledge.guns(attacker)):
                use = WeaponUse(attacker, guns[0], victim, "shooting")
                yield _Likely(use, sign * shot / 2)
                yield _Likely(replace(use, cover_save="normal"), sign * shot / 2)
            elif charge > 0:
                for option in melee_options(battle, attacker, victim, "fighting")[:1]:
                    use = WeaponUse(attacker, option.value, victim, "fighting")
                    yield _Likely(use, sign * charge, attacker)
                for option in melee_options(battle, victim, attacker, "retaliating")[:1]:
                    use = WeaponUse(victim, option.value, attacker, "retaliating")
                    yield _Likely(use, -sign * _REPLY * charge, attacker)


def _damage(battle: Battle, likely: _Likely) -> float:
    """Its mean damage, which is never quite 0. Ask only while `supposing`."""
    use, charger = likely.use, likely.charger
    if not charger:
        return max(odds_of(battle, use).mean_damage, _LEAST_DAMAGE)
    victim, start = use.opponent if charger is use.operative else use.operative, charger.pose
    if victim.pose and start and not battle.in_control_range(charger, victim):
        way = unit((np.array(charger.at) - victim.at) * [1, 1, 0])
        charger.pose = Pose(as_point(victim.at + way * (radius(charger) + radius(victim))))
    striker = Striker.of(weapons.attack_of(battle, use), 1, resilience(battle, use.opponent))
    charger.pose = start
    return max(striker.dice * striker.chance * striker.damage, _LEAST_DAMAGE)


def _moves(danger: Danger) -> dict[tuple[OperativeState, MarkerState], float]:
    """How far each friend may Reposition to each marker near it. Ask only while `supposing`."""
    battle, found = danger.battle, {}
    for marker in danger.worth.markers.contested:
        for one in danger.friends:
            if math.dist(one.at, marker.at) < one.card.move + 5 * INCH:
                battle.state.activation = Activation(one)
                every = Reposition(battle, one).moving().alternatives
                allowed = [terms for terms in every[1:] if not terms.end_fault(marker.at)]
                found[one, marker] = max(terms.limits.allowance for terms in (every[0], *allowed))
    return found


def _arrival(danger: Danger, one: OperativeState, marker: MarkerState, *moves: float) -> float:
    """The worth of the second distance over the first, for getting to a marker."""
    walk = danger.knowledge.walk_to(one.player, marker.at)(np.array([one.at]))[0]
    is_gained = moves[0] < walk - contest_reach(one) <= moves[1]
    return _ARRIVING * bool(is_gained and not too_early(danger.battle))


def _gains(danger: Danger, gambits: list[Ability]) -> list[float]:
    """The worth of each for this turning point. Effects that wait for a trigger are not seen."""
    battle, found = danger.battle, []
    if not (gambits and danger.friends and danger.enemies):
        return [0.0] * len(gambits)
    likely, before = list(_likely(danger)), fitness(battle)
    worth = np.array([one.worth for one in likely])
    with supposing(battle):
        usual = np.array([_damage(battle, one) for one in likely])
        moves = _moves(danger)
    for gambit in gambits:
        with supposing(battle):
            play_through(run(gambit.use()))
            damage = np.array([_damage(battle, one) for one in likely])
            after, longer = fitness(battle), _moves(danger)
        gain = _MADE[battle.state.turning_point > 1] * float(worth @ (damage / usual - 1))
        gain += sum(
            _arrival(danger, *key, move, longer[key])
            for key, move in moves.items()
            if longer.get(key, 0.0) > move
        )
        found.append(gain + gain_between(before, after, danger.worth))
    return found


def best(danger: Danger, purse: Purse, pick: Pick[Any]) -> str | None:
    """A free gambit that is advised, or else the ploy that gains most beyond its price."""
    offered: list[Ability] = [one.value for one in pick.legal() if one.value]
    if free := next((one for one in offered if not one.cp and one.advised()), None):
        return free.name
    ploys = [one for one in offered if one.cp is not None]
    net = {
        ploy.name: max(gain, purse.by_advice(ploy.advised)) - purse.price(ploy.name, ploy.cp)
        for ploy, gain in zip(ploys, _gains(danger, ploys), strict=True)
    }
    worthwhile = (name for name, gain in net.items() if gain > 0)
    usual = next((one.key for one in pick.legal() if one.value is None), None)
    return max(worthwhile, key=net.__getitem__, default=usual)
