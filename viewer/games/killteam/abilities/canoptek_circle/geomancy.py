"""Geomantic Disturbance."""

from collections.abc import Iterator
from functools import cached_property
from itertools import product

import numpy as np

from viewer.games.engine.decisions import Flow, ask
from viewer.games.engine.dice import roll
from viewer.games.killteam.abilities.canoptek_circle.nodes import NodeRule
from viewer.games.killteam.abilities.terrain_points import (
    just_outside,
    points_on_terrain,
    selecting_point,
    why_not_point,
)
from viewer.games.killteam.action import Action
from viewer.games.killteam.actions.performing import BattleAction
from viewer.games.killteam.damage import inflict, say_roll
from viewer.games.killteam.state import OperativeState
from viewer.geometry.arrays import Floats, as_point, norm
from viewer.geometry.solid import Pose
from viewer.geometry.units import INCH
from viewer.sight.distances import distance
from viewer.sight.limits import within
from viewer.sight.visibility import may_touch
from viewer.table.operatives import Order

_RULE, _RANGE, _RADIUS = "Geomantic Disturbance", 8 * INCH, 2 * INCH
_TRIED = 40  # of the best points, when a bot weighs the action


def _share_lost(victim: OperativeState) -> float:
    """The share of its remaining wounds that it loses on average."""
    wounds = max(victim.wounds, 1)
    excesses = (max(sum(dice) - wounds, 0) for dice in product(range(1, 7), repeat=2))
    return sum(min(excess, wounds) for excess in excesses) / 36 / wounds


class GeomanticDisturbance(BattleAction):
    """Harms each operative near a point on terrain by as much as 2D6 is more than its wounds."""

    name, kind = _RULE, "unique"
    rolls_at_a_point = True

    def condition(self) -> str | None:
        if self.operative.order is Order.CONCEAL:
            return f"{self.operative.name} is on Conceal"
        figure = self.geometry.figure(self.operative)
        near = (part for part in self.geometry.terrain.parts if may_touch(figure, (part,), _RANGE))
        gaps = (self.geometry.distance(self.operative, part) for part in near)
        return None if any(within(gap, _RANGE) for gap in gaps) else 'no terrain is within 8"'

    @cached_property
    def _ranked(self) -> tuple[Floats, Floats]:
        """(n, 3) points that may be in range, the most harmful first, and the gain at each."""
        points = points_on_terrain(self.geometry.terrain)
        points = points[self.geometry.figure(self.operative).base.distances(points) <= _RANGE]
        gains = np.zeros(len(points))
        for victim in self.battle.present():
            is_near = norm(points - victim.at) <= _RADIUS + min(victim.miniature.base_radii)
            sign = -1 if victim.player == self.operative.player else 1
            gains += is_near * sign * _share_lost(victim)
        order = np.argsort(-gains, kind="stable")
        return points[order], gains[order]

    def worth(self) -> float:
        points, gains = self._ranked
        for point, gain in zip(points[:_TRIED], gains[:_TRIED], strict=True):
            if gain > 0 and not why_not_point(self.battle, self.operative, as_point(point), _RANGE):
                return float(gain)
        return 0.0

    def declare(self) -> Flow[Pose | None]:
        terms = _RULE, lambda: map(as_point, self._ranked[0]), _RANGE
        return ask(selecting_point(self.battle, self.operative, *terms))

    def resolve(self, plan: Pose) -> Flow[None]:
        battle, table, point = (
            self.battle,
            self.geometry.table,
            just_outside(plan.at, self.operative),
        )
        caught = [
            victim
            for victim in battle.present()
            if within(distance(table, self.geometry.figure(victim), point, _RADIUS), _RADIUS)
        ]
        for victim in filter(lambda victim: victim.is_standing, caught):
            prompt = f"Roll for {victim.name}"
            faces = yield from roll(self.operative.player, 2, _RULE, prompt, int)
            say_roll(battle, f"{_RULE} harms {victim.name} on more than {victim.wounds}", faces)
            yield from inflict(battle, victim, sum(faces) - victim.wounds, _RULE, self.operative)


class Geomancy(NodeRule):
    """Gives the Geomancer its Geomantic Disturbance."""

    def actions(self, operative: OperativeState) -> Iterator[Action]:
        if self.is_friend(operative, _RULE):
            yield GeomanticDisturbance(self.battle, operative)
