"""How the Wall terrain between two operatives intervenes (SIGHT-67, 68)."""

from collections.abc import Iterable
from functools import cached_property, lru_cache

import numpy as np
import shapely
from shapely.geometry.base import BaseGeometry

from viewer.geometry.arrays import Bools, Floats, Point, as_point, unit
from viewer.sight.distances import route
from viewer.sight.limits import CONTROL_RANGE, within
from viewer.sight.targeting.lines import Crossing
from viewer.sight.walls.corners import Corner, corners_of
from viewer.sight.walls.intrusions import Intrusion, Intrusions
from viewer.sight.walls.routes import routes
from viewer.table.operatives import Operative
from viewer.table.table import Table
from viewer.table.terrain import Part, TerrainType


def _naming_order(part: Part) -> tuple[bool, bool, str]:
    return not part.pillar, TerrainType.BLOCKING in part.types, part.path


@lru_cache(maxsize=512)
def _gap(part: Part, corner: Corner) -> float:
    return round(part.foot.distance(corner.shape), 1)


class WallsBetween:
    """`crossed` are always the parts that the lines cross from the point at `angle`."""

    def __init__(self, table: Table, shooter: Operative, target: Operative) -> None:
        self.table, self.shooter, self.target = table, shooter, target
        self._spans: dict[Corner, tuple[float, Point, float, Point] | None] = {}
        self._fans: dict[float, BaseGeometry] = {}  # from above, by their angles
        self._crossed: dict[tuple[Intrusion, float], list[Corner]] = {}

    @cached_property
    def intrusions(self) -> Intrusions:
        way = route(self.table, self.shooter, self.target)
        way = np.empty((0, 3)) if way is None else way
        return Intrusions(corners_of(self.table.features), self.shooter.base, self.target.base, way)

    def _has_several(self, wall: Part) -> bool:
        found = self.intrusions.of(wall)
        return len(found) > 1 or any(len(each.corners) > 1 for each in found)

    def depend_on_point(self, crossed: Iterable[Part]) -> bool:
        """Whether it matters where on these parts the lines cross."""
        return any(self._has_several(part) for part in crossed if part.is_wall)

    def _crossed_corners(self, intrusion: Intrusion, angle: float) -> list[Corner]:
        if angle not in self._fans:
            tip, base = self.shooter.base.rim(np.array([angle])), self.target.base
            middle, half = base.facing_arc(tip)
            tangents = base.rim(middle + half * np.array([-1, 1]))
            self._fans[angle] = shapely.LineString(np.vstack([tip, tangents])[:, :2]).convex_hull
        if (intrusion, angle) not in self._crossed:
            self._crossed[intrusion, angle] = intrusion.crossed_by(self._fans[angle])
        return self._crossed[intrusion, angle]

    def _corners(self, crossed: Iterable[Part], angle: float) -> dict[Corner, Part]:
        """Each is named by the nearest part that the lines do cross: its pillar, if they do."""
        named: dict[Corner, Part] = {}
        for wall in sorted((part for part in crossed if part.is_wall), key=_naming_order):
            several = self._has_several(wall)
            for each in self.intrusions.of(wall):
                for corner in self._crossed_corners(each, angle) if several else each.corners:
                    known = named.setdefault(corner, wall)
                    if known is not wall and _gap(wall, corner) < _gap(known, corner):
                        named[corner] = wall
        return named

    def at_corners(self, crossed: Iterable[Part], angle: float) -> list[Crossing]:
        """Of the Wall terrain among these, only corners and ends intervene (SIGHT-67, 68)."""
        found = ((part, self._span(e)) for e, part in self._corners(crossed, angle).items())
        return [Crossing(part, False, *span) for part, span in found if span]

    def passed(self, crossed: Iterable[Part], angle: float) -> list[Part]:
        """The parts whose corners would intervene, had the shooter not passed them."""
        return [part for e, part in self._corners(crossed, angle).items() if not self._span(e)]

    def may_intervene(self, wall: Part) -> bool:
        return any(self._span(e) for each in self.intrusions.of(wall) for e in each.corners)

    def _span(self, corner: Corner) -> tuple[float, Point, float, Point] | None:
        """How far it is from the target and from the nearer base, unless it has been passed."""
        if corner not in self._spans:
            self._spans[corner] = None
            if not corner.is_passed(self.shooter.base, self.target.base):
                near, other = corner.span_to(self.target.base), corner.span_to(self.shooter.base)
                self._spans[corner] = *(self._in_view(corner, *near) or near), *min(near, other)
        return self._spans[corner]

    def _in_view(self, corner: Corner, apart: float, nearest: Point) -> tuple[float, Point] | None:
        """If a Wall hides its nearest point from the target, another within 1" (SIGHT-Q7)."""
        if not within(apart, CONTROL_RANGE) or self._are_in_view(np.array([nearest]))[0]:
            return None
        spots = np.insert(
            shapely.get_coordinates(corner.shape.segmentize(1)), 2, nearest[2], axis=1
        )
        distances = self.target.base.distances(spots)
        rows = np.flatnonzero(distances <= CONTROL_RANGE)
        if not len(rows) or not len(rows := rows[self._are_in_view(spots[rows])]):
            return None
        best = rows[distances[rows].argmin()]
        return float(distances[best]), as_point(spots[best])

    def _are_in_view(self, spots: Floats) -> Bools:
        """A Wall has no top, so only another can hide it."""
        starts = self.target.base.nearest(spots)
        return routes(self.table, starts).are_clear(starts, spots + 0.1 * unit(starts - spots))

    def is_in_control_range(self, corner: Crossing) -> bool:
        return within(corner.from_target, CONTROL_RANGE) and bool(
            self._are_in_view(np.array([corner.nearest]))[0]
        )
