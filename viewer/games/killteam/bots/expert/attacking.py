"""The worth of one operative's own shots and fights, by the exact odds."""

from dataclasses import dataclass, replace

import numpy as np
import shapely

from viewer.games.killteam.actions import fight as fighting
from viewer.games.killteam.actions import weapons
from viewer.games.killteam.actions.fight import Fight
from viewer.games.killteam.actions.shoot import Shoot
from viewer.games.killteam.actions.shot import expected, odds_of
from viewer.games.killteam.bots.expert.danger import Danger
from viewer.games.killteam.bots.expert.estimates import Damage, reach_of, weapon_damage
from viewer.games.killteam.bots.expert.knowledge import radius
from viewer.games.killteam.bots.expert.worth import kill_chance
from viewer.games.killteam.hooks import WeaponUse
from viewer.games.killteam.state import OperativeState
from viewer.geometry.arrays import Bools, Floats, as_point, norm
from viewer.sight.places import Places
from viewer.sight.teams.terms import weapon_matters
from viewer.sight.verdicts import Verdicts, judge, visibility
from viewer.table.weapons import Weapon, WeaponRules

_OWN_SIDE = 2.0  # how much more a blast's harm to friends counts than its harm to enemies
_NEVER = 100.0  # the price of catching itself in the blast of a shot at another
_SPENT = 0.3  # the share that counts of the harm to one whose weapon is meant to go off on it
_KEPT = 0.15  # what a weapon that gets used up is worth for a later turning point
_WELL_UNDER = 3.0  # mm
_LIKELIEST = 4  # shots whose cover is ruled on in full
_SIGHT_BUDGET = 40  # the referee's work on a line from a place that is only being considered


@dataclass(frozen=True)
class Choice:
    """One way to declare an attack, and what it is worth."""

    gain: float
    picks: tuple[str, ...]
    target: OperativeState | None = None
    kills: float = 0.0  # the chance of it


class Attacker:
    """Values the attacks of one operative, in one position."""

    def __init__(self, danger: Danger, operative: OperativeState) -> None:
        self.danger, self.worth, self.battle = danger, danger.worth, danger.battle
        self.operative, self.enemies = operative, danger.enemies
        self._shots: dict[tuple[object, ...], tuple[float, float]] = {}
        self._fights: dict[tuple[OperativeState, str], Choice] = {}
        self._sight: dict[bytes, tuple[Places, Places, Bools]] = {}
        self._verdicts: dict[tuple[bytes, WeaponRules], Verdicts] = {}

    def _shot(self, use: WeaponUse) -> tuple[float, float]:
        """The harm of one sequence, and its chance to incapacitate."""
        key = use.weapon.name, use.opponent, use.cover_save, use.obscured, use.accurate
        if key not in self._shots:
            damage = odds_of(self.battle, use).damage
            self._shots[key] = (
                self.worth.harm(use.opponent, damage),
                kill_chance(use.opponent, damage),
            )
        return self._shots[key]

    def _caught(self, weapon: Weapon, victim: OperativeState) -> float:
        harm = self._shot(WeaponUse(self.operative, weapon, victim, "shooting"))[0]
        if victim is self.operative:
            return -_SPENT * harm
        return harm * (-_OWN_SIDE if victim.player == self.operative.player else 1.0)

    def _price(self, weapon: Weapon) -> float:
        me, price = self.operative, 0.0
        if "Hot" in weapon.rules:
            price += self.worth.harm(me, {2 * face: 1 / 6 for face in range(1, weapon.hit)})
        is_used_up = "Limited" in weapon.rules or weapon not in me.weapons
        return price + _KEPT * (is_used_up and self.worth.markers.turns_left > 0)

    def _splash(self, weapon: Weapon, target: OperativeState) -> float:
        """The worth of what a shot does to all round its target, the shooter aside."""
        blast = weapon.rules.distance("Blast") or weapon.rules.distance("Devastating")
        if not (reach := blast or weapon.rules.distance("Torrent")):
            return 0.0
        others = (*self.enemies, *(self.danger.friends if blast else ()))
        share = 1.0 if "Blast" in weapon.rules else 0.6 if not blast else 0.25
        return share * sum(
            self._caught(weapon, other)
            for other in others
            if other not in (target, self.operative)
            and self.battle.geometry.across(target, other) <= reach
        )

    def _backlash(self, weapon: Weapon, gaps: Floats) -> Floats:
        """The worth of catching itself in the blast, at these distances from the target."""
        return -_NEVER * (gaps <= (weapon.rules.distance("Blast") or -np.inf) + 1)

    def explosion(self, spots: Floats, weapon: Weapon) -> Floats:
        """The worth at each place of a weapon that goes off where its bearer stands."""
        me, reach = self.operative, weapon.rules.distance("Blast") or 0.0
        gains = np.full(len(spots), self._caught(weapon, me) - self._price(weapon))
        for other in (*self.enemies, *self.danger.friends):
            is_near = norm(spots - other.at) - radius(me) - radius(other) <= reach
            if other is not me and is_near.any():
                gains += is_near * self._caught(weapon, other)
        return gains

    def flying_over(self, spots: Floats, weapon: Weapon) -> Floats:
        """The worth of a flight to each place, with a shot at all who are flown over."""
        me, gains = self.operative, np.zeros(len(spots))
        ends = np.stack([np.broadcast_to(me.at, spots.shape), spots], axis=1)
        paths = shapely.linestrings(ends[..., :2])
        for other in (*self.enemies, *self.danger.friends):
            gaps = shapely.distance(paths, shapely.Point(other.at[:2])) - radius(me) - radius(other)
            # Bases may be oval, so only an enemy that is well within the strip is counted on.
            is_under = gaps < (0.0 if other.player == me.player else -_WELL_UNDER)
            if other is not me and is_under.any():
                gains += is_under * self._caught(weapon, other)
        return gains

    def best_shot(self, action: Shoot, only: Weapon | None = None) -> Choice | None:
        """The best weapon and target for a Shoot action from where it stands."""
        me, geometry, found = self.operative, self.battle.geometry, []
        likely: list[tuple[float, float, WeaponUse]] = []
        for weapon in [only] if only else weapons.weapons_of(self.battle, me, ranged=True):
            if action.why_not_weapon(weapon):
                continue
            if (caught := action.unaimed(weapon)) is not None:
                gain = sum(self._caught(weapon, one) for one in caught) - self._price(weapon)
                found += [Choice(gain, (weapon.name,))] if caught else []
                continue
            is_plain = not weapon_matters(geometry.table, geometry.figure(me))
            for enemy in self.enemies:
                gap = geometry.across(me, enemy)
                if is_plain and (gap > reach_of(weapon) or not geometry.sees(me, enemy)):
                    continue
                if not action.why_not_target(weapon, enemy):
                    use = action.use(weapon, enemy)
                    rest = self._splash(weapon, enemy) - self._price(weapon)
                    rest += float(self._backlash(weapon, np.array([gap]))[0])
                    likely.append((self._shot(use)[0] + rest, rest, use))
        for _, rest, use in sorted(likely, key=lambda shot: -shot[0])[:_LIKELIEST]:
            gain, kills = self._shot(expected(self.battle, use))
            picks = use.weapon.name, use.opponent.name
            found.append(Choice(gain + rest, picks, use.opponent, kills))
        return max(found, key=lambda choice: choice.gain, default=None)

    def gaps(self, spots: Floats) -> Floats:
        """(spots, enemies): about the distance between their bases."""
        return self.danger.gaps(self.operative, spots)

    def _looking(self, spots: Floats) -> tuple[Places, Places, Bools]:
        if (key := spots.tobytes()) not in self._sight:
            geometry, me = self.battle.geometry, self.operative
            here = self.danger.knowledge.places([(me, as_point(at)) for at in spots])
            them = Places.of(geometry.table, list(map(geometry.figure, self.enemies)))
            pairs = np.divmod(np.arange(len(spots) * len(them)), len(them))
            self._sight[key] = here, them, visibility(here, them, pairs, _SIGHT_BUDGET)[0]
        return self._sight[key]

    def sees(self, spots: Floats) -> Bools:
        """(spots, enemies): which are visible from each place."""
        return self._looking(spots)[2].reshape(len(spots), -1)

    def _ruled(self, spots: Floats, weapon: Weapon) -> Verdicts:
        geometry = self.battle.geometry
        rules = WeaponRules(tuple(rule for rule in weapon.rules.rules if "Seek" in rule.name))
        if weapon_matters(geometry.table, geometry.figure(self.operative)):
            rules = weapon.named_rules
        if (key := (spots.tobytes(), rules)) not in self._verdicts:
            here, them, seen = self._looking(spots)
            pairs = np.divmod(np.arange(len(seen)), len(them))
            valid = judge(here, them, pairs, rules, sight=(seen, seen), only_valid=True)
            sight = valid.valid_target, seen
            self._verdicts[key] = judge(here, them, pairs, rules, sight=sight)
        return self._verdicts[key]

    def shots(self, spots: Floats, weapon: Weapon, relief: Floats) -> Floats:
        """The worth of this weapon's best shot from each place.

        `relief` is (spots, enemies): what it also gains there if that enemy is incapacitated.
        """
        me, gaps, engaged = self.operative, self.gaps(spots), self.danger.engaged
        is_free = [set(engaged.get(enemy, ())) <= {me} for enemy in self.enemies]
        able = (gaps <= reach_of(weapon) - 1) & np.array(is_free, dtype=bool)
        if not able.any():
            return np.zeros(len(spots))
        ruled, gains = self._ruled(spots, weapon), np.zeros(gaps.shape)
        able &= ruled.valid_target.reshape(gaps.shape)
        cases = np.select([ruled.obscured, ruled.cover], [2, 1], 0) + 3 * ruled.vantage_steps
        cases = cases.reshape(gaps.shape)
        for column in np.flatnonzero(able.any(axis=0)).tolist():
            enemy = self.enemies[column]
            rest = self._splash(weapon, enemy) - self._price(weapon)
            backlash = self._backlash(weapon, gaps[:, column])
            for case in np.unique(cases[able[:, column], column]).tolist():
                use = WeaponUse(me, weapon, enemy, "shooting", obscured=case % 3 == 2)
                use.cover_save, use.accurate = "normal" if case % 3 == 1 else "none", case // 3
                gain, kills = self._shot(use)
                rows = able[:, column] & (cases[:, column] == case)
                gains[rows, column] = (gain + rest + kills * relief[:, column] + backlash)[rows]
        return np.asarray(gains.max(axis=1))

    def fight(self, enemy: OperativeState, arms: list[Weapon] | None = None) -> Choice:
        """The best of these melee weapons against this enemy, by default of all that it has."""
        me = self.operative
        if arms is None:
            options = fighting.melee_options(self.battle, me, enemy, "fighting")
            arms = [option.value for option in options if not option.why_not]
        likeliest = sorted(arms, key=weapon_damage, reverse=True)[:2]
        choices = (self._fight(enemy, weapon) for weapon in likeliest)
        return max(choices, key=lambda choice: choice.gain, default=Choice(0.0, (enemy.name,)))

    def _fight(self, enemy: OperativeState, weapon: Weapon) -> Choice:
        if (enemy, weapon.name) not in self._fights:
            me, odds = self.operative, fighting.odds_of(self.battle, self.operative, weapon, enemy)
            taken: Damage = {}
            given: Damage = {}
            for left, chance in odds.wounds_left.items():
                for side, damage in enumerate((taken, given)):
                    lost = odds.start[side] - left[side]
                    damage[lost] = damage.get(lost, 0.0) + chance
            gain = self.worth.harm(enemy, given) - self.worth.harm(me, taken) * me.is_standing
            choice = Choice(gain, (enemy.name, weapon.name), enemy, odds.kill_chance(1))
            self._fights[enemy, weapon.name] = choice
        return self._fights[enemy, weapon.name]

    def best_fight(self, action: Fight) -> Choice | None:
        """The best opponent and weapon for a Fight action from where it stands."""
        choices = []
        for option in action.targets():
            if not option.why_not:
                arms = [one.value for one in action.weapons(option.value) if not one.why_not]
                choice = self.fight(option.value, arms)
                choices.append(replace(choice, target=option.value))
        return max(choices, key=lambda choice: choice.gain, default=None)
