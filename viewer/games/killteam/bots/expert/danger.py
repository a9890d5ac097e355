"""What each side could do to the other next, after a move or without one."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache, cached_property

import numpy as np

from viewer.games.killteam.bots.expert.estimates import reach_of
from viewer.games.killteam.bots.expert.knowledge import Standing, radius
from viewer.games.killteam.bots.expert.worth import Worth
from viewer.games.killteam.state import COUNTERACTED, OperativeState
from viewer.geometry.arrays import Bools, Floats, as_point, norm
from viewer.geometry.units import INCH
from viewer.sight.limits import CONTROL_RANGE
from viewer.table.operatives import Order

_FINDS = 0.5  # the chance that a shot from one of an enemy's firing places is found and taken
_IN_COVER = 0.75  # the share of a shot's harm that is left in cover
IN_SMOKE = 0.5  # and in smoke
_CAUTION = 1.2  # how much more the harm that it risks counts than the harm that it does
_OTHER_USES = 0.2  # what an enemy's activation is worth to it when it attacks nobody
_NEXT_TURN = 0.55  # the weight of an attack that must wait for the next turning point


@dataclass(frozen=True)
class Attacks:
    """What each attacker could do to each victim. The arrays are (victims, attackers)."""

    shot: dict[Order, Floats]  # by the victim's order, after a move if need be
    direct: dict[Order, Floats]  # with no move
    charge: Floats
    lines: Bools  # as `Knowledge.lines`

    def best(self, victims: Sequence[OperativeState], direct: bool = False) -> Floats:
        """The better of a shot and a charge, with the orders that these victims have."""
        shots = self.direct if direct else self.shot
        is_hiding = np.array([one.order is Order.CONCEAL for one in victims]).reshape(-1, 1)
        shot = np.where(is_hiding, shots[Order.CONCEAL], shots[Order.ENGAGE])
        return shot if direct else np.maximum(shot, self.charge)


@dataclass(frozen=True)
class Risk:
    """The harm that one operative expects at each of n places."""

    total: dict[Order, Floats]  # by its order
    in_melee: Floats  # if it is in an enemy's control range, where it can't be shot
    by_enemy: dict[Order, Floats]  # (n, enemies): each one's part of the total
    lines: Bools


class Danger:
    """Weighs attacks in both directions, for one player in one position."""

    def __init__(self, worth: Worth) -> None:
        self.worth, self.knowledge, self.battle = worth, worth.knowledge, worth.battle
        self.friends, self.enemies = (
            [one for one in self.battle.team(player) if one.is_standing]
            for player in (worth.player, 1 - worth.player)
        )
        self.stances = cache(self.knowledge.stances)
        self._move = cache(self.battle.move)
        self._harms: dict[tuple[OperativeState, OperativeState], tuple[float, ...]] = {}

    @cached_property
    def engaged(self) -> dict[OperativeState, list[OperativeState]]:
        """The enemies in each operative's control range."""
        found: dict[OperativeState, list[OperativeState]] = {}
        for friend in self.friends:
            for enemy in self.enemies:
                if self.battle.in_control_range(friend, enemy):
                    found.setdefault(friend, []).append(enemy)
                    found.setdefault(enemy, []).append(friend)
        return found

    def _harm(self, attacker: OperativeState, victim: OperativeState) -> tuple[float, ...]:
        """The worth to the attacker of a fight, and then of a shot with each of its guns."""
        if (attacker, victim) not in self._harms:
            knowledge, harm = self.knowledge, self.worth.harm
            given, taken = knowledge.fight(attacker, victim)
            shots = (knowledge.shot(attacker, gun, victim) for gun in knowledge.guns(attacker))
            self._harms[attacker, victim] = (
                max(harm(victim, given) - 0.7 * harm(attacker, taken), 0.0),
                *(harm(victim, damage) for damage in shots),
            )
        return self._harms[attacker, victim]

    def attacks(
        self, attackers: Sequence[OperativeState], victims: Sequence[Standing], looks: bool = True
    ) -> Attacks:
        """What they could do to operatives at these places. Shots count only if it `looks`."""
        stances = list(map(self.stances, attackers))
        at = np.array([at for _, at in victims], dtype=float).reshape(-1, 3)
        index = {one: place for place, one in enumerate(dict(victims))}
        which = np.array([index[one] for one, _ in victims], dtype=np.intp)
        radii = np.array([radius(one) for one in index])[which]
        lines = self.knowledge.lines(stances, victims) if looks else np.zeros(0, dtype=bool)
        shot, direct = np.zeros((2, 2, len(at), len(attackers)))
        charge = np.zeros((len(at), len(attackers)))
        for column, (attacker, own) in enumerate(zip(attackers, stances, strict=True)):
            gaps = norm(own.at - at[:, None]) - (radii[:, None] + radius(attacker))
            reach = self._move(attacker) + 2 * INCH + CONTROL_RANGE
            is_tied = attacker in self.engaged
            is_near = gaps[:, 0] < (CONTROL_RANGE if is_tied else reach + INCH)
            is_seen = lines[:, column, 0].any(axis=1) if looks else np.zeros(len(at), dtype=bool)
            if not (is_near | is_seen).any():
                continue
            harms = np.zeros((len(index), 1 + len(self.knowledge.guns(attacker))))
            for place in np.unique(which[is_near | is_seen]).tolist():
                harms[place] = self._harm(attacker, list(index)[place])
            harms = harms[which] * (1.3 if attacker.card.apl > 2 else 1.0)
            if is_near.any():
                spare = reach - own.walk(at) + radii + radius(attacker)
                charge[:, column] = harms[:, 0] * is_near * np.clip(spare / INCH + 0.3, 0, 1)
            if not is_seen.any() or (is_tied and attacker.card.apl < 3):
                continue
            valid = lines[:, column].transpose(1, 0, 2)
            share = np.where(valid[1].any(axis=1), 1.0, _IN_COVER) * (0.5 if is_tied else 1.0)
            for place, gun in enumerate(self.knowledge.guns(attacker), 1):
                able = valid & (gaps <= reach_of(gun))
                finds = _FINDS * (0.4 if "Heavy" in gun.rules else 1.0)
                chance = np.maximum(able[..., 0], 1 - (1 - finds) ** able[..., 1:].sum(axis=2))
                harm = harms[:, place] * share
                shot[:, :, column] = np.maximum(shot[:, :, column], harm * chance)
                direct[:, :, column] = np.maximum(direct[:, :, column], harm * able[..., 0])
        for smoke in self.battle.markers("smoke"):
            shot[:, norm((at - smoke.at)[:, :2]) + radii < INCH + 20] *= IN_SMOKE
        orders = Order.ENGAGE, Order.CONCEAL
        by_order = (dict(zip(orders, values, strict=True)) for values in (shot, direct))
        return Attacks(next(by_order), next(by_order), charge, lines)

    def standing(
        self,
        attackers: Sequence[OperativeState],
        victims: Sequence[OperativeState],
        direct: bool = False,
    ) -> Floats:
        """(victims, attackers): the worth of the best attack on each, as they now stand."""
        attacks = self.attacks(attackers, [(one, one.at) for one in victims])
        is_tied = np.array([one in self.engaged for one in victims]).reshape(-1, 1)
        found = np.where(is_tied, attacks.charge * (not direct), attacks.best(victims, direct))
        for row, victim in enumerate(victims if direct else ()):
            for attacker in set(self.engaged.get(victim, ())).intersection(attackers):
                found[row, attackers.index(attacker)] = self._harm(attacker, victim)[0]
        return found

    @cached_property
    def to_friends(self) -> Floats:
        """(friends, enemies): the worth of the best attack on each."""
        return self.standing(self.enemies, self.friends)

    def other_targets(self, operative: OperativeState) -> Floats:
        """(enemies,): what each could do anyway, to the friends of this operative."""
        # One that is ready will have moved, and will have hidden if it can.
        stays = [0.0 if one is operative else 0.6 if one.ready else 1.0 for one in self.friends]
        harms = self.to_friends * np.array(stays).reshape(-1, 1)
        return np.asarray((harms**3).sum(axis=0) ** (1 / 3))

    @cached_property
    def urgency(self) -> Floats:
        """(enemies,): the weight of each one's next activation."""
        later = _NEXT_TURN * (self.worth.markers.turns_left > 0)
        return np.array([1.0 + 0.3 * later if one.ready else later for one in self.enemies])

    def counteractions(self, player: int) -> int:
        """How many turns this player will have with nobody ready."""
        return max(len(self.battle.ready(1 - player)) - len(self.battle.ready(player)), 0)

    def may_counteract(self, operative: OperativeState) -> bool:
        """Whether it could counteract in this turning point, on the order that it has."""
        allowed = (rule.counteracts_on_conceal(operative) for rule in self.battle.rules)
        is_able = operative.order is Order.ENGAGE or any(allowed)
        return is_able and COUNTERACTED not in operative.tokens

    @cached_property
    def _counteracting(self) -> Floats:
        able = list(map(self.may_counteract, self.enemies))
        turns = self.counteractions(1 - self.worth.player)
        return np.array(able) * 0.8 * min(2 * turns / max(sum(able), 1), 1.0)

    def gaps(self, operative: OperativeState, spots: Floats) -> Floats:
        """(spots, enemies): about the distance between their bases."""
        at = np.array([enemy.at for enemy in self.enemies]).reshape(-1, 3)
        radii = np.array([radius(enemy) for enemy in self.enemies]) + radius(operative)
        return norm(spots[:, None] - at) - radii

    def risk(self, operative: OperativeState, spots: Floats, looks: bool = True) -> Risk:
        """What it adds to the enemy's gains, by ending its activation at each place.

        Each enemy attacks once, so a place is safer from one that has a better target already.
        """
        attacks = self.attacks(self.enemies, [(operative, as_point(at)) for at in spots], looks)
        anyway, most = self.other_targets(operative) + _OTHER_USES, self.worth.of(operative)

        def shares(harm: Floats, direct: Floats) -> Floats:
            added = self.urgency * (np.hypot(harm, anyway) - anyway)
            added = added + self._counteracting * (np.hypot(direct, anyway / 2) - anyway / 2)
            total = added.sum(axis=1, keepdims=True) + 1e-9
            return np.asarray(_CAUTION * added / total * most * (1 - np.exp(-total / most)))

        may_shoot = np.array([one.order is Order.ENGAGE or one.ready for one in self.enemies])
        by_enemy = {
            order: shares(np.maximum(shot, attacks.charge), attacks.direct[order] * may_shoot)
            for order, shot in attacks.shot.items()
        }
        total = {order: parts.sum(axis=1) for order, parts in by_enemy.items()}
        is_beside = self.gaps(operative, spots) <= CONTROL_RANGE + 1
        in_melee = shares(attacks.charge, attacks.charge * is_beside).sum(axis=1)
        return Risk(total, in_melee, by_enemy, attacks.lines)
