"""What the other operatives forbid: passing through bases, and entering or leaving range."""

import math
from itertools import dropwhile

import numpy as np

from viewer.geometry.arrays import Floats, Point, as_point, dot
from viewer.rules.engine.movement.bases import around, heights_shared, put
from viewer.rules.engine.movement.ground import Ground
from viewer.rules.engine.movement.layers import BRUSH
from viewer.rules.engine.movement.moves import Limits
from viewer.rules.engine.movement.ranges import Range
from viewer.sight.limits import CONTROL_RANGE
from viewer.table.operatives import Operative
from viewer.table.table import Table


class Company:
    """Only those near enough to matter are kept."""

    def __init__(
        self, table: Table, ground: Ground, mover: Operative, limits: Limits, reach: float
    ) -> None:
        self.table, self.ground, self.mover, self.limits = table, ground, mover, limits
        here = np.array(mover.pose.at[:2])
        known = {each.name: each for each in table.operatives}
        groups = limits.solid, limits.keep_away, limits.sticky, limits.end_away, limits.end_near
        ranges = {
            name: Range(table, ground, mover, known.get(name) or table.operative(name))
            for name in dict.fromkeys(name for names in groups for name in names)
            if name != mover.name
        }
        near = {name: each for name, each in ranges.items() if each.is_within(here, reach)}
        solid, self.keep_away, self.sticky, self.end_away, self.end_near = (
            [near[name] for name in names if name in near] for names in groups
        )
        self.solid = [each.other for each in solid]

    def check_legs(self, legs: list[tuple[Floats, Floats]]) -> None:
        """From the start, at the heights that they are walked at."""
        for other in self.solid:
            self._check_base(other, legs)
        for each in self.keep_away:
            places = self._after_leaving(each, legs)
            # The nearest place is the likeliest, and the one to quote.
            for place in sorted(places, key=lambda at: self._gap(each, at)):
                if each.holds(place):
                    raise ValueError(
                        f"the path enters the control range of {each.other.name}: "
                        f"it passes {self._away(each, place)}"
                    )
        for each in self.sticky:
            for start, end in legs:
                places = each.along(start, end)
                if places and not each.holds(self._lifted(end)) and any(map(each.holds, places)):
                    raise ValueError(
                        f"the path leaves the control range of {each.other.name}, "
                        f"and {self.mover.name} must stay in it once it is there"
                    )

    def _after_leaving(self, each: Range, legs: list[tuple[Floats, Floats]]) -> list[Point]:
        """The places that may be in its range. One that starts there may leave, but not return."""
        places: list[Point] = []
        is_leaving = True
        for start, end in legs:
            along = each.along(start, end)
            is_leaving = is_leaving and not places and bool(along)
            is_leaving = is_leaving and each.holds(self._lifted(start))
            places += dropwhile(each.holds, along) if is_leaving else along
        return places

    def _check_base(self, other: Operative, legs: list[tuple[Floats, Floats]]) -> None:
        low, high = heights_shared(self.mover, other)
        zone = around(self.ground.base, other.base, -2 * BRUSH)
        for index, (start, end) in enumerate(legs):
            is_level = max(start[2], end[2]) > low and min(start[2], end[2]) < high
            if is_level and zone.meets(start[None, :2], end[None, :2])[0]:
                is_leaving = dot(end[:2] - start[:2], start[:2] - zone.centre) >= 0
                if not (index == 0 and is_leaving and zone.contains(start[None, :2])[0]):
                    raise ValueError(f"the path goes through the base of {other.name}")

    def check_end(self, end: Point) -> None:
        name = self.mover.name
        for each in self.end_away + self.keep_away:
            if each.holds(end) and (each in self.end_away or end != self.mover.pose.at):
                raise ValueError(
                    f"{name} may not end in the control range of {each.other.name}, "
                    f"and would be {self._away(each, end)}"
                )
        if self.limits.end_near and not any(each.holds(end) for each in self.end_near):
            base = put(self.mover, end).base
            others = (self.table.operative(each) for each in self.limits.end_near)
            nearest = min(others, key=lambda each: base.distance_to(each.base))
            gap = base.distance_to(nearest.base)
            hidden = ", but out of its sight or behind a wall" if gap <= CONTROL_RANGE else ""
            raise ValueError(
                f"{name} must end in an enemy's control range, and would be "
                f"{self.table.length(gap, CONTROL_RANGE)} from {nearest.name}{hidden}"
            )

    def _lifted(self, point: Floats) -> Point:
        return as_point(self.ground.lifted(point[None, :2], float(point[2]))[0])

    def _gap(self, each: Range, at: Point) -> float:
        return math.dist(at, each.other.pose.at)

    def _away(self, each: Range, at: Point) -> str:
        gap = put(self.mover, at).base.distance_to(each.other.base)
        return f"{self.table.length(gap, CONTROL_RANGE)} from it"
