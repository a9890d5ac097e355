"""Who could harm whom, from each of many places. Rays shortlist, and the referee confirms."""

from dataclasses import dataclass

import numpy as np

from viewer.geometry.arrays import Floats, Point
from viewer.geometry.units import INCH
from viewer.rules.killteam.actions import weapons
from viewer.rules.killteam.actions.moves import heavy_bars
from viewer.rules.killteam.battle import Battle
from viewer.rules.killteam.bots import worth
from viewer.rules.killteam.moments import Use
from viewer.rules.killteam.state import Operative
from viewer.sight.glance import Glance, Stands, glance
from viewer.sight.limits import VANTAGE_STEPS
from viewer.sight.referee import is_valid_target
from viewer.table.operatives import Order, Trait
from viewer.table.weapons import Weapon

_DANGER = 0.3  # the share of all that enemies could do to it that it expects
_FLANKED = {Order.ENGAGE: 0.45, Order.CONCEAL: 0.15}


@dataclass(frozen=True)
class Shots:
    """The best shot from each of n places."""

    worth: Floats
    aims: list[tuple[Weapon, Operative] | None]


def _selectable(seen: Glance, target: Operative, order: Order, drop: Floats) -> Floats:
    """By `seen`, which has one row or one column. `drop` is from the shooter to the target."""
    visible, cover, heavy = (e.ravel() for e in (seen.visible, seen.cover, seen.heavy_cover))
    if order is Order.ENGAGE:
        return visible * 1.0
    ignores_light = (drop >= VANTAGE_STEPS[0]) | (Trait.NO_LIGHT_COVER in target.traits)
    return (
        visible * ~np.where(ignores_light & (Trait.SMALL not in target.traits), heavy, cover) * 1.0
    )


def _column(seen: Glance, index: tuple[int | slice, int | slice]) -> Glance:
    return Glance(*(each[index] for each in vars(seen).values()))


class Outlook:
    """For one moment of the game. It reads nothing that is secret from its player."""

    def __init__(self, battle: Battle, operative: Operative) -> None:
        self.battle, self.operative, self.ground = battle, operative, battle.ground
        self.enemies = [each for each in battle.enemies(operative) if each.is_standing]
        at = np.array([each.at for each in self.enemies])
        self._them = Stands.of(at, [each.miniature for each in self.enemies])
        self._known: dict[tuple[object, ...], float] = {}

    def _at(self, spots: Floats) -> Stands:
        return Stands.of(spots, [self.operative.miniature])

    def _shot(self, shooter: Operative, weapon: Weapon, target: Operative, state: int) -> float:
        """`state` is 1 for cover, 2 for obscured and 3 for Vantage."""
        if (key := (shooter, weapon.name, target, state)) not in self._known:
            use = Use(
                shooter, weapon, target, "shooting", obscured=state == 2, accurate=int(state == 3)
            )
            use.cover_save = "normal" if state == 1 else "none"
            self._known[key] = worth.shot(self.battle, use)
        return self._known[key]

    def _shots(
        self,
        shooter: Operative,
        weapon: Weapon,
        target: Operative,
        seen: Glance,
        able: Floats,
        drop: Floats,
    ) -> Floats:
        states = np.select([seen.obscured, drop >= VANTAGE_STEPS[0], seen.cover], [2, 3, 1], 0)
        found = np.zeros(len(able))
        for state in np.unique(states[able > 0]).tolist():
            found[states == state] = self._shot(shooter, weapon, target, state)
        return found * able

    def shots(self, spots: Floats, usable: list[Weapon]) -> Shots:
        best, aims = (
            np.zeros(len(spots)),
            list[tuple[Weapon, Operative] | None]([None] * len(spots)),
        )
        if not (usable and self.enemies):
            return Shots(best, aims)
        battle, me = self.battle, self.operative
        every = glance(self.ground.terrain, self._at(spots), self._them)
        for index, enemy in enumerate(self.enemies):
            seen, drop = _column(every, (slice(None), index)), spots[:, 2] - enemy.at[2]
            able = _selectable(seen, enemy, enemy.order, drop)
            if not able.any() or set(battle.engaging(enemy)) - {me}:
                continue
            for weapon in usable:
                near = able * (seen.gap <= (weapon.rules.distance("Range") or np.inf) - 1)
                if near.any():
                    found = self._shots(me, weapon, enemy, seen, near, drop)
                    found += near * worth.splash(battle, me, weapon, enemy)
                    for place in np.flatnonzero(found > best).tolist():
                        best[place], aims[place] = found[place], (weapon, enemy)
        return Shots(best, aims)

    def glimpsed(self) -> list[Operative]:
        seen = glance(self.ground.terrain, self._at(np.array(self.operative.at)), self._them)
        return [
            each for each, is_seen in zip(self.enemies, seen.visible[0], strict=True) if is_seen
        ]

    def confirms(self, at: Point, weapon: Weapon, target: Operative) -> bool:
        table, figure = self.ground.supposing(self.operative, at)
        return is_valid_target(table, figure, self.ground.figure(target), weapon.rules)

    def danger(self, spots: Floats) -> dict[Order, Floats]:
        """With each order."""
        me, totals = self.operative, {order: np.zeros(len(spots)) for order in Order}
        every = glance(self.ground.terrain, self._them, self._at(spots))
        is_last = self.battle.state.turning_point >= self.battle.state.turning_points
        for index, enemy in enumerate(self.enemies):
            seen, drop = _column(every, (index, slice(None))), enemy.at[2] - spots[:, 2]
            urgency = 1.0 if enemy.ready else 0.2 if is_last else 0.6
            charge = (seen.gap <= enemy.card.move + 2 * INCH) * self._blow(enemy)
            guns = [each for each in enemy.weapons if each.ranged]
            gun = max(guns, key=lambda each: each.attacks * each.damage[0], default=None)
            for order, total in totals.items():
                fire: Floats = np.zeros(len(spots))
                if gun:
                    reach = (gun.rules.distance("Range") or np.inf) + enemy.card.move
                    # It may move first, and so find a line that it does not have yet.
                    chance = _FLANKED[order] * np.where(seen.cover, 0.6, 1.0)
                    able = np.maximum(_selectable(seen, me, order, drop), chance)
                    able = able * (seen.gap <= reach)
                    fire = self._shots(enemy, gun, me, seen, able, drop)
                total += urgency * np.maximum(fire, charge)
        most = worth.life(self.battle, me) * (0.45 + 0.65 * me.wounds / me.card.wounds)
        return {
            order: most * 0.7 * (1 - np.exp(-_DANGER * e / (most * 0.7)))
            for order, e in totals.items()
        }

    def _blow(self, enemy: Operative) -> float:
        """Roughly what it would gain by charging this operative."""
        mine, theirs = (worth.punch(each) for each in (self.operative, enemy))
        share = min(theirs / max(self.operative.wounds, 1), 1.0)
        return worth.life(self.battle, self.operative) * share * theirs / (mine + theirs + 1e-9)

    def usable(self, order: Order, after: str | None = None) -> list[Weapon]:
        """Its ranged weapons that pick a target, on this order and after this move."""
        battle, me = self.battle, self.operative
        return [
            each
            for each in weapons.weapons_of(battle, me, ranged=True)
            if (order is Order.ENGAGE or "Silent" in each.rules)
            and not (after and heavy_bars(each, after))
            and not weapons.why_not_weapon(battle, me, each)
            and all(rule.unaimed_targets(me, each) is None for rule in battle.rules)
        ]
