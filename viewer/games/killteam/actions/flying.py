"""Move actions that set an operative up again, in place of moving it."""

import math
from abc import abstractmethod
from collections.abc import Iterator
from dataclasses import replace
from typing import Any

import numpy as np
import shapely

from viewer.games.engine.decisions import Flow, ask
from viewer.games.killteam.actions.moves import Charge, MoveAction, set_up
from viewer.games.killteam.actions.performing import BattleAction
from viewer.games.killteam.movement import Limits, placement_fault, standing_spots
from viewer.games.killteam.places import Placing
from viewer.geometry.arrays import Floats, as_point, norm
from viewer.geometry.solid import Pose
from viewer.geometry.units import INCH
from viewer.sight.distances import distance
from viewer.sight.limits import CONTROL_RANGE, within
from viewer.sight.visibility import in_control_range
from viewer.table.operatives import Operative
from viewer.table.weapons import Weapon


def on_floor(figure: Operative) -> Operative:
    """The figure at the height of the killzone floor, for a distance that is horizontal."""
    return figure.moved(Pose((*figure.pose.at[:2], 0.0), figure.pose.degrees))


class Flight(MoveAction):
    """A move action that sets a round base up wholly within its distance, measured horizontally.

    A Charge gains no distance. `extra` is in millimetres, and `manner` ends its key.
    """

    def __init__(
        self,
        move: MoveAction,
        extra: float = 0.0,
        manner: str = "flying",
        through_walls: bool = False,
    ) -> None:
        super().__init__(move.battle, move.operative, move.end_fault)
        self.most, self._manner, self._through_walls = move.most, manner, through_walls
        self.name, self.ap, self.rules_out = move.name, move.ap, move.rules_out
        self.in_melee, self._move = move.in_melee, move
        self._extra = extra - 2 * INCH * isinstance(move, Charge)
        self.settled: Pose | None = None  # its end, if the action that grants it has asked
        self.start: Pose | None = None  # if that is not where the operative stands

    @property
    def key(self) -> str:
        return f"{self.name} by {self._manner}"

    def own_limits(self, change: float) -> Limits:
        limits = self._move.own_limits(change)
        return replace(limits, allowance=limits.allowance + self._extra)

    def condition(self) -> str | None:
        if not isinstance(self._move, Charge):
            return self._move.condition()
        if reason := self._move.own_terms():
            return reason
        reach = self.limits().allowance + CONTROL_RANGE
        gaps = (
            self.geometry.across(self.operative, e) for e in self.battle.enemies(self.operative)
        )
        return None if any(gap <= reach for gap in gaps) else "no enemy is near enough"

    def length(self, figure: Operative) -> float:
        """From its start to this place: round Wall terrain, and through no access point."""
        start = self.geometry.figure(self.operative, self.start)
        direct = math.dist(start.pose.at[:2], figure.pose.at[:2])
        if self._through_walls or not self.battle.state.close_quarters:
            return direct
        gap = distance(self.geometry.shut_terrain, on_floor(start), on_floor(figure))
        return max(direct, gap + 2 * max(figure.base.radii)) if gap > 0 else direct

    def fault(self, pose: Pose, limits: Limits) -> str | None:
        """Why it can't be set up there."""
        figure = self.geometry.figure(self.operative, pose)
        self.leap = self.length(figure)
        try:  # a mission may bar a long leap
            reason = self.battle.objection(lambda rule: rule.bars(self))
        finally:
            length, self.leap = self.leap, 0.0
        if not within(length, limits.allowance):
            most = self.battle.length(limits.allowance)
            return f"{figure.name} would not be wholly within {most} of where it was"
        table = self.geometry.table.having(figure)
        if reason := reason or placement_fault(table, figure, pose.at) or self.end_fault(pose.at):
            return reason
        for name in limits.end_away:
            if in_control_range(table, figure, table.operative(name)):
                return f"{figure.name} may not end in the control range of {name}"
        near = (in_control_range(table, figure, table.operative(name)) for name in limits.end_near)
        if limits.end_near and not any(near):
            return f"{figure.name} must end in the control range of {' or '.join(limits.end_near)}"
        return None

    def _area(self, limits: Limits) -> shapely.Polygon:
        start = self.geometry.figure(self.operative, self.start).pose
        return shapely.Point(start.at[:2]).buffer(max(limits.allowance, 0.0))

    def spots(self, limits: Limits) -> Floats:
        """(n, 3) places worth trying, some of which may be illegal."""
        table, figure = self.geometry.table, self.geometry.figure(self.operative, self.start)
        spots = standing_spots(table, figure, self._area(limits))
        is_near = np.zeros(len(spots), bool)
        for enemy in map(table.operative, limits.end_near or limits.end_away):
            reach = max(figure.base.radii) + max(enemy.base.radii) + CONTROL_RANGE
            is_near |= norm(spots - enemy.pose.at) <= reach
        return spots[is_near == bool(limits.end_near)]

    def poses(self, limits: Limits) -> Iterator[Pose]:
        """The `spots`, with the facing that it has."""
        facing = self.geometry.figure(self.operative).pose.degrees
        return (Pose(as_point(spot), facing) for spot in self.spots(limits))

    def has_an_end(self, limits: Limits) -> bool:
        return any(not self.fault(pose, limits) for pose in self.poses(limits))

    def placing(self) -> Placing:
        """The decision that asks where it is set up."""
        limits, name = self.limits(), self.operative.name
        return Placing(
            kind="fly",
            player=self.operative.player,
            prompt=f"{name}: {self.key} where? It may go {self.battle.length(limits.allowance)}.",
            subject=self,
            fault=lambda pose: self.fault(pose, limits),
            candidates=lambda: self.poses(limits),
            facing=self.geometry.figure(self.operative).pose.degrees,
            optional=True,
            area=lambda: self._area(limits),
        )

    def declare(self) -> Flow[Any]:
        return self.settled or (yield from ask(self.placing()))

    def resolve(self, plan: Any) -> Flow[None]:
        self.activation.moves.append(self.name)
        self.activation.moved += self.length(self.geometry.figure(self.operative, plan))
        yield from set_up(self.battle, self.operative, plan)
        yield from self.battle.trigger(lambda rule: rule.move_ends(self))


class Overflight(BattleAction):
    """An action that makes a flight, and then shoots all who were flown over."""

    flight: Flight

    @property
    @abstractmethod
    def weapon(self) -> Weapon:
        """What they are shot with."""
