"""Aiming a tank for a Tank Shock or a ram, and what lies in its way (CL-132, CL-134)."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

import shapely
from shapely.geometry.base import BaseGeometry

from viewer.games.classic.battle import ClassicBattle, edge_point
from viewer.games.classic.battlefield import Relation
from viewer.games.classic.manoeuvres import point_of
from viewer.games.classic.pathfinding import MoveSpace, overlap
from viewer.games.classic.state import (
    HAIR,
    Footprint,
    Model,
    Unit,
    ahead,
    bearing,
)
from viewer.games.engine.decisions import (
    Answer,
    Decision,
    IllegalChoiceError,
)
from viewer.geometry.arrays import Point
from viewer.geometry.solid import Pose
from viewer.geometry.units import INCH

CONTACT = 2.0  # mm; a little over base contact, so that nobody is locked by it
HULL_HEIGHT = 1.5 * INCH  # above which a model on a floor is not in a tank's way
_INWARD = {"west": 0.0, "south": 90.0, "east": 180.0, "north": 270.0}


class Obstacle(NamedTuple):
    """A place on a course, and the enemy that is reached there. With none, the tank stops."""

    along: float
    enemy: Model | None


class Course:
    """A tank's straight way ahead, after it has turned on the spot."""

    def __init__(self, battle: ClassicBattle, tank: Model, start: Pose, length: float) -> None:
        self.battle, self.tank, self.length = battle, tank, length
        self._start, self._degrees = start.at, start.degrees

    def at(self, along: float) -> Footprint:
        """The hull, after it has gone so far."""
        x, y, z = ahead(self._start, self._degrees, along)
        return Footprint(self.tank.profile, Pose((round(x, 2), round(y, 2), z), self._degrees))

    def _front(self, along: float) -> BaseGeometry:
        return shapely.MultiPoint(shapely.get_coordinates(self.at(along).shape)[[0, 3]])

    def meets(self, shape: BaseGeometry, radius: float, gap: float, since: float = 0.0) -> float:
        """How far it goes until it is this gap short of a grown shape in its way; or infinity."""

        def is_hit(along: float) -> bool:
            swept = shapely.union(self._front(since), self._front(along)).convex_hull
            return bool(shapely.dwithin(swept, shape, radius))

        low, high = since, self.length + gap
        if not is_hit(high):
            return math.inf
        while high - low > 0.05:
            middle = (low + high) / 2
            low, high = (low, middle) if is_hit(middle) else (middle, high)
        return max(low - gap, since)

    def meets_model(self, model: Model, gap: float, since: float = 0.0) -> float:
        """The same, for a model."""
        if model is self.tank or model.at[2] >= HULL_HEIGHT:
            return math.inf
        return self.meets(model.footprint.shape, model.footprint.radius, gap, since)

    def under(self, along: float) -> list[Model]:
        """The models that the hull would be on top of, after it has gone so far."""
        hull = self.at(along)
        low = (model for model in self.battle.standing if model.at[2] < HULL_HEIGHT)
        return [one for one in low if one is not self.tank and overlap(one.footprint, hull)]

    def is_fixed(self, model: Model) -> bool:
        """Whether a model is one that does not get out of the tank's way."""
        unit = model.unit
        is_enemy = self.battle.relation(self.tank.unit, unit) is Relation.ENEMIES
        return not is_enemy or unit.is_vehicle or unit.is_locked or unit.is_swooping

    def next_obstacle(
        self, is_ram: bool, since: float = 0.0, passed: Sequence[Unit] = ()
    ) -> Obstacle:
        """Where something first happens: it reaches an enemy, has to stop, or has gone its way."""
        battle, terrain = self.battle, self.battle.terrain
        edges = shapely.box(0, 0, *terrain.board).boundary
        found = [Obstacle(self.length, None)]
        found += [
            Obstacle(self.meets(a, 0, INCH, since), None) for a in (edges, terrain.impassable)
        ]
        for model in (model for model in battle.standing if model.unit not in passed):
            unit = model.unit
            is_prey = battle.relation(self.tank.unit, unit) is Relation.ENEMIES
            is_prey &= not (unit.is_locked or unit.is_swooping) and (is_ram or not unit.is_vehicle)
            along = self.meets_model(model, CONTACT if is_prey else INCH, since)
            found.append(Obstacle(along, model if is_prey else None))
        return min(found, key=lambda obstacle: obstacle.along)


@dataclass(kw_only=True, eq=False)
class Heading(Decision[Course | None]):
    """The decision of a point that a tank drives straight at. None takes it back.

    A Tank Shock ends there, or as near as its speed allows. A ram is at full speed.
    """

    battle: ClassicBattle
    tank: Model
    speed: float
    is_ram: bool

    def read(self, answer: Answer) -> tuple[Answer, Course | None]:
        if answer is None:
            return None, None
        point, tank = point_of(answer), self.tank
        length = self.speed if self.is_ram else min(math.dist(tank.at[:2], point[:2]), self.speed)
        course = Course(self.battle, tank, Pose(tank.at, self.way_to(point)), length)
        space = MoveSpace(self.battle, [tank], 0, near=self.battle.units)
        if fault := space.fault(tank, course.at(0), {}):
            raise IllegalChoiceError(f"{tank.name} can't turn that way: it {fault}.")
        along, enemy = course.next_obstacle(self.is_ram)
        if along < 1 and not enemy:
            raise IllegalChoiceError(f"{tank.name} can't get going that way.")
        return list(point), course

    def way_to(self, point: Point) -> float:
        """The bearing that it would drive along, for this point."""
        return bearing(self.tank.at, point)

    def default(self) -> Answer:
        return None


@dataclass(kw_only=True, eq=False)
class EntryHeading(Heading):
    """The same for a tank in reserve, which drives straight in from the nearest table edge.

    Its course starts with its rear on that edge, where it also ends if it is stopped early.
    """

    def _edge(self, point: Point) -> str:
        board, edges = self.battle.terrain.board, self.battle.edges(self.tank.unit)
        return min(edges, key=lambda edge: math.dist(edge_point(board, [edge], point), point))

    def way_to(self, point: Point) -> float:
        return _INWARD[self._edge(point)]

    def read(self, answer: Answer) -> tuple[Answer, Course | None]:
        if answer is None:
            return None, None
        battle, tank, point = self.battle, self.tank, point_of(answer)
        board, half = battle.terrain.board, tank.profile.radii[0]
        way, gate = self.way_to(point), edge_point(board, [self._edge(point)], point)
        left = self.speed - 2 * half - HAIR
        wanted = left if self.is_ram else math.dist(gate[:2], point[:2]) - half
        start = Pose(ahead(gate, way, half + HAIR), way)
        course = Course(battle, tank, start, max(min(wanted, left), 0))
        if fault := battle.terrain.fault(hull := course.at(0)):
            raise IllegalChoiceError(f"{tank.name} can't come on there: it {fault}.")
        for model in filter(course.is_fixed, battle.standing):
            gap = INCH * battle.keeps_clear(tank.unit, model.unit)
            if hull.is_within(model.footprint, gap):
                raise IllegalChoiceError(f"{tank.name} can't come on there: {model} is in the way.")
        return list(point), course
