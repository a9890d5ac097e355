"""Drakesteed Agility: Sprint and Turn, which riders have in place of the usual moves."""

import math
from collections.abc import Iterator
from dataclasses import replace
from itertools import pairwise
from typing import Any

import numpy as np

from viewer.games.engine.decisions import Flow, ask
from viewer.games.killteam.abilities.exodite_dragon_masters import courses
from viewer.games.killteam.abilities.exodite_dragon_masters.courses import MOST_PIVOT, Course
from viewer.games.killteam.abilities.team_rule import TeamRule
from viewer.games.killteam.action import Action
from viewer.games.killteam.actions.flying import Flight
from viewer.games.killteam.actions.moves import Reposition
from viewer.games.killteam.actions.performing import BattleAction
from viewer.games.killteam.battle import Battle
from viewer.games.killteam.movement import Limits, Move, placement_fault
from viewer.games.killteam.movement.moves import HAIR, Increment
from viewer.games.killteam.places import MoveTerms, Placing, Route
from viewer.games.killteam.state import OperativeState, Until
from viewer.geometry.arrays import Floats
from viewer.geometry.solid import Pose
from viewer.geometry.units import INCH
from viewer.sight.visibility import in_control_range

_FORWARDS, _BACKWARDS, _IN_ALL, _AIMED = 9 * INCH, 3 * INCH, 12, 3 * INCH
_SPRINTED = "inches sprinted"


def _why_not_ride(action: BattleAction) -> str | None:
    """It is only to others' rules that these are a Reposition, Dash or Charge."""
    if action.activation.is_counteraction:
        return "it is counteracting"
    is_done = action.name in action.activation.performed
    return (
        f"{action.operative.name} has performed {action.name} in this activation"
        if is_done
        else None
    )


def _ends_engaged(battle: Battle, rider: OperativeState, pose: Pose) -> bool:
    figure = battle.geometry.figure(rider, pose)
    table, enemies = (
        battle.geometry.table.having(figure),
        map(battle.geometry.figure, battle.enemies(rider)),
    )
    return any(in_control_range(table, figure, enemy) for enemy in enemies)


class Sprint(Flight):
    """Moves straight ahead or back, with one pivot. Like a flight, it asks only for its end."""

    kind = "unique"

    def __init__(self, battle: Battle, operative: OperativeState) -> None:
        super().__init__(Reposition(battle, operative))
        self.name, self.treated_as, self.rules_out = "Sprint", "Reposition", ()
        self.ap, self.in_melee, self.is_backwards = 0, True, False
        self._start = self.geometry.figure(operative)
        self._crushed: set[str] = set()  # the features that its declared course goes through

    @property
    def key(self) -> str:
        return self.name

    def _restricted(self) -> str | None:
        return _why_not_ride(self)

    def own_limits(self, change: float) -> Limits:
        has_aimed = any("Aimed*" in weapon.rules for weapon in self.activation.shot_with)
        left = (_IN_ALL - self.operative.tokens.count(_SPRINTED)) * INCH
        return Limits(min(_AIMED if has_aimed else _FORWARDS, left))

    def condition(self) -> str | None:
        return None if self.limits().allowance > 0 else 'it has moved 12" in this turning point'

    def _course(self, pose: Pose, limits: Limits) -> tuple[Course, float]:
        """The first legal way there, and its cost. Raises `ValueError` if there is none."""
        faults = []
        for course in courses.courses(self._start.pose, pose):
            most = min(limits.allowance, _BACKWARDS if course.is_backwards else math.inf)
            try:
                cost = course.length
                if cost <= most + HAIR:
                    cost = courses.cost_of(self.geometry.table, self._start, course)
                if cost <= most + HAIR:
                    return course, cost
                length = self.battle.length
                faults.append(
                    f"that costs {length(cost)}, and {self.operative.name} may move {length(most)}"
                )
            except ValueError as error:
                faults.append(str(error))
        raise ValueError(
            faults[0]
            if faults
            else "a Sprint goes straight ahead or back, with one pivot of up to 45°"
        )

    def fault(self, pose: Pose, limits: Limits) -> str | None:
        try:
            self._course(pose, limits)
        except ValueError as error:
            return str(error)
        return self._why_not_end(pose.at)

    def poses(self, limits: Limits) -> Iterator[Pose]:
        start, most = self._start.pose, round(limits.allowance / INCH)
        ahead = courses.heading(start.degrees)
        for pivot in (0, MOST_PIVOT, -MOST_PIVOT):
            after = courses.heading(start.degrees + pivot)
            legs = [(0, count) for count in range(most, -min(most, 3) - 1, -1) if count]
            legs += [
                (first, second)
                for first in (2, 4)
                for second in (0, 3, 5)
                if pivot and first + second <= most
            ]
            for first, second in legs:
                x, y = (start.at[:2] + (first * ahead + second * after) * INCH).tolist()
                yield Pose((x, y, 0.0), (start.degrees + pivot) % 360)

    def spots(self, limits: Limits) -> Floats:
        legal = [pose.at for pose in self.poses(limits) if not self.fault(pose, limits)]
        return np.array(legal).reshape(-1, 3)

    def placing(self) -> Placing:
        most = self.battle.length(self.limits().allowance)
        prompt = f"{self.operative.name}: Sprint where? It may go {most}, and pivot 45° once."
        return replace(super().placing(), kind="sprint", prompt=prompt, area=None)

    def declare(self) -> Flow[Route | None]:
        if not (pose := (yield from ask(self.placing()))):
            return None
        course, cost = self._course(pose, self.limits())
        self.is_backwards = course.is_backwards
        self.treated_as = (
            "Charge" if _ends_engaged(self.battle, self.operative, course.end) else "Reposition"
        )
        self._crushed = {
            part.feature for part in courses.crossed(self.geometry.table, self._start, course)
        }
        points = self._start.pose.at, (*course.corner, 0.0), course.end.at
        legs = tuple(Increment("move", a, b, 0.0) for a, b in pairwise(points) if a != b)
        move = Move(legs, cost, course.end.at, 0.0, used_ladder=False, set_aside=False)
        return Route(move, MoveTerms(self.limits()), course.end.degrees)

    def resolve(self, plan: Any) -> Flow[None]:
        self.activation.moves.append(self.names[-1])
        self.operative.tokens.add(_SPRINTED, Until.TURNING_POINT, round(plan.move.cost / INCH))
        for barrier in [one for one in self.battle.state.barriers if one.name in self._crushed]:
            self.battle.state.barriers.remove(barrier)
            self.battle.say("terrain removed", f"{barrier.name} is ridden down.", name=barrier.name)
        yield from self.travel(plan)
        yield from self.battle.trigger(lambda rule: rule.move_ends(self))


class Turn(BattleAction):
    """Pivots the rider about the middle of its base."""

    name, kind, in_melee = "Turn", "unique", True
    treated_as: str | None = "Dash"

    def _restricted(self) -> str | None:
        return _why_not_ride(self)

    def _to_enemy(self) -> float:
        """The degrees from its facing to the nearest enemy. For advice only."""
        own = self.geometry.figure(self.operative).pose
        ways = (np.subtract(enemy.at, own.at) for enemy in self.battle.enemies(self.operative))
        x, y, _ = min(ways, key=np.linalg.norm, default=np.zeros(3))
        return courses.pivot_between(own.degrees, math.degrees(math.atan2(y, x)))

    def worth(self) -> float:
        return 0.2 * (abs(self._to_enemy()) > 1.5 * MOST_PIVOT)

    def declare(self) -> Flow[Pose | None]:
        start = self.geometry.figure(self.operative).pose

        def fault(pose: Pose) -> str | None:
            if math.dist(pose.at, start.at) > INCH:
                return "it turns where it stands"
            if abs(courses.pivot_between(start.degrees, pose.degrees)) > MOST_PIVOT + 1e-6:
                return "it pivots no more than 45°"
            figure = self.geometry.figure(self.operative, Pose(start.at, pose.degrees))
            return placement_fault(self.geometry.table, figure, start.at)

        pivots = sorted((MOST_PIVOT, -MOST_PIVOT), key=lambda pivot: abs(pivot - self._to_enemy()))
        pose = yield from ask(
            Placing(
                kind="turn",
                player=self.operative.player,
                prompt=f"Which way does {self.operative.name} face? It may pivot 45°.",
                fault=fault,
                candidates=lambda: [
                    Pose(start.at, (start.degrees + pivot) % 360) for pivot in pivots
                ],
                subject=self,
                facing=start.degrees,
                optional=True,
            )
        )
        turned = pose and Pose(start.at, pose.degrees)
        if turned and _ends_engaged(self.battle, self.operative, turned):
            self.treated_as = "Charge"
        return turned

    def resolve(self, plan: Pose) -> Flow[None]:
        self.operative.pose = plan
        self.activation.moves.append(self.names[-1])
        yield from self.battle.trigger(lambda rule: rule.travelled(self.operative, None))


class DrakesteedAgility(TeamRule):
    """Gives riders Sprint and Turn, and bars the usual moves."""

    keyword = "Exodite Dragon Master"

    def actions(self, operative: OperativeState) -> Iterator[Action]:
        if self.is_friend(operative, "Mounted"):
            yield Sprint(self.battle, operative)
            yield Turn(self.battle, operative)

    def bars(self, action: Action) -> str | None:
        is_usual = action.counts_as("Charge", "Dash", "Fall Back", "Reposition")
        if is_usual and self.is_friend(action.operative, "Mounted"):
            return None if isinstance(action, Sprint | Turn) else "a rider Sprints and Turns"
        return None
