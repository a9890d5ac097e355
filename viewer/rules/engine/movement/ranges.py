"""Another operative's control range, as the mover meets it.

The referee decides. It is spared the places that are plainly out of range, and those that are in
range with nothing in between.
"""

import math
from functools import cached_property, lru_cache

import numpy as np
import shapely
from shapely.geometry.base import BaseGeometry

from viewer.geometry.arrays import Bools, Floats, Point, as_point, clamp, dot, norm
from viewer.rules.engine.movement.bases import Zone, around, put
from viewer.rules.engine.movement.ground import Ground
from viewer.rules.engine.movement.slabs import slab, united
from viewer.sight.distances import distance
from viewer.sight.limits import CONTROL_RANGE, TOUCHING, within
from viewer.sight.low_walls import for_control_range
from viewer.sight.visibility import by_teleport_pad, in_control_range, look
from viewer.table.operatives import Miniature, Operative
from viewer.table.table import Table
from viewer.table.terrain import FeatureKind

_DOUBT = 0.1  # mm by which an outline may miss the true curve
_PAD = 3 * CONTROL_RANGE  # the most that a teleport pad adds to it
_STRIDE = 5.0  # mm between the places on a leg that the referee is asked about
_LINE = 0.6  # mm of room round the middle of a line that is surely 1 mm wide
_GLANCE = -1  # a budget that allows the first lines and no search
_BAND = 4.0  # mm; heights are rounded outwards to this, so that slabs are shared


@lru_cache(maxsize=128)
def _silhouette(miniature: Miniature) -> Floats:
    """(n, 3) corners of its hull from above."""
    hull = shapely.LineString(miniature.solid.triangles.reshape(-1, 3)[:, :2]).convex_hull
    return np.insert(shapely.get_coordinates(hull), 2, 0.0, axis=1)


@lru_cache(maxsize=256)
def _shadow(operative: Operative) -> BaseGeometry:
    corners = operative.pose.to_table(_silhouette(operative.miniature))
    return shapely.LineString(corners[:, :2]).convex_hull


def _head(operative: Operative) -> Floats:
    return operative.pose.to_table(np.array(operative.miniature.head_centre))


class Range:
    def __init__(self, table: Table, ground: Ground, mover: Operative, other: Operative) -> None:
        self.table, self.ground, self.mover, self.other = table, ground, mover, other
        self._centre = np.array([other.pose.at[:2]])
        self._span = max(other.base.radii) + CONTROL_RANGE + ground.base.radius
        self._zones: dict[float, Zone] = {}
        self._answers: dict[Point, bool] = {}

    def is_within(self, point: Floats, reach: float) -> bool:
        """Whether it could matter to a base that stays this near to a (2,) point."""
        away = math.dist(point, self._centre[0]) - self._span - _DOUBT
        return away <= reach or (away <= reach + _PAD and bool(self._pads))

    def least_way(self, points: Floats) -> Floats:
        """No way into range from each of these (n, 2) points is shorter."""
        span = self._span + _DOUBT + _PAD * bool(self._pads)
        return np.maximum(norm(points - self._centre) - span, 0)

    @cached_property
    def _steps(self) -> list[tuple[float, float]]:
        middle = shapely.Point(self._centre[0])
        steps = (each for each in self.ground.steps if each.area.dwithin(middle, self._span))
        return [(each.walked_at, each.z) for each in steps]

    @property
    def heights(self) -> tuple[float, float]:
        """Outside these, the mover's base is out of range wherever it is."""
        low = self.other.base.bottom - CONTROL_RANGE - self.ground.base.height
        low = min([low, *(under for under, top in self._steps if top >= low)])
        return low, self.other.base.top + CONTROL_RANGE

    def _gap(self, low: float, high: float) -> float | None:
        """What is left of the 1", seen from above."""
        base = self.other.base
        rise = max(base.bottom - high - self.ground.base.height, low - base.top, 0.0)
        return math.sqrt(CONTROL_RANGE**2 - rise**2) if rise <= CONTROL_RANGE else None

    @cached_property
    def _walls(self) -> list[BaseGeometry]:
        near = self.ground.near(self._centre, self._span)
        return [part.foot for each in near for part in each.solid if part.is_wall]

    @cached_property
    def _pads(self) -> list[BaseGeometry]:
        """Those that it touches or is on (TER-60)."""
        pads = [f for f in self.ground.features if f.feature.kind is FeatureKind.TELEPORT_PAD]
        plans = [part.plan for each in pads for part in each.feature.parts]
        return [p for p in plans if p.dwithin(self.other.base.footprint, TOUCHING + _DOUBT)]

    def zone(self, low: float, high: float | None = None) -> Zone | None:
        """Where the mover may be in range, with its base at or between these heights."""
        high = low if high is None else high
        gap = self._gap(low, max([high, *(top for under, top in self._steps if under == high)]))
        if gap is None:
            return None
        if gap not in self._zones:
            self._zones[gap] = self._zone(gap + _DOUBT)
        return self._zones[gap]

    def _zone(self, gap: float) -> Zone:
        base, plain = self.ground.base, around(self.ground.base, self.other.base, gap)
        areas = [self.ground.overlapping(pad, TOUCHING + 3 * _DOUBT) for pad in self._pads]
        if self._walls:  # no 1" route leaves the piece of its surroundings that walls cut off
            footprint = self.other.base.footprint
            close = footprint.buffer(gap, quad_segs=1).simplify(0.02)
            pieces = shapely.get_parts(close.difference(united(self._walls)))
            own = pieces[shapely.intersects(pieces, footprint)]
            if len(own) < len(pieces):
                walled = base.grow(united(list(own)), 2 * _DOUBT)
                return Zone.of(united([walled, *areas]), plain.centre)
        return Zone.of(united([plain.outline, *areas]), plain.centre) if areas else plain

    def maybe(self, points: Floats) -> Bools:
        """Which (n, 3) points may be in range."""
        found = np.zeros(len(points), dtype=bool)
        for z in np.unique(points[:, 2]).tolist():
            if (zone := self.zone(z)) is not None:
                found |= (points[:, 2] == z) & zone.contains(points[:, :2])
        return found

    def _close(self, points: Floats, doubt: float) -> Bools:
        """Which (n, 3) points are within 1" and `doubt` in a straight line."""
        found = np.zeros(len(points), dtype=bool)
        for z in np.unique(points[:, 2]).tolist():
            if (gap := self._gap(z, z)) is not None:
                zone = around(self.ground.base, self.other.base, gap + doubt)
                found |= (points[:, 2] == z) & zone.contains(points[:, :2])
        return found

    def surely(self, points: Floats) -> Bools:
        """Which (n, 3) points are within 1", with a clear line from head to head."""
        found = self._close(points, -_DOUBT)
        are_round = self.ground.base.is_round and self.other.base.is_round
        if not found.any() or (self._walls and not are_round):
            return np.zeros(len(points), dtype=bool)
        heads, target = points[found] + (_head(self.mover) - self.mover.pose.at), _head(self.other)
        lines = _lines(heads[:, :2], target[:2])
        low = _BAND * math.floor((min(heads[:, 2].min(), target[2]) - _LINE) / _BAND)
        high = _BAND * math.ceil((max(heads[:, 2].max(), target[2]) + _LINE) / _BAND)
        hidden = np.zeros(len(lines), dtype=bool)
        for area in self._in_between(np.vstack([heads[:, :2], target[:2]]), low, high):
            hidden |= shapely.dwithin(area, lines, _LINE)
        for wall in self._walls:
            hidden |= shapely.dwithin(wall, _lines(points[found, :2], self._centre[0]), _LINE)
        found[found] = ~hidden
        return found

    def _in_between(self, points: Floats, low: float, high: float) -> list[BaseGeometry]:
        first, last = points.min(axis=0) - _LINE, points.max(axis=0) + _LINE
        found = [
            slab(hiding, low, high)
            for each in self.ground.near(points, _LINE)
            for part in each.feature.parts
            if (part.body.bounds[0, :2] <= last).all()
            and (part.body.bounds[1, :2] >= first).all()
            and (hiding := for_control_range(part, each.feature))
        ]
        for third in self.table.operatives:
            is_third = third.name not in (self.mover.name, self.other.name)
            if is_third and third.body.bounds[0, 2] < high and third.body.bounds[1, 2] > low:
                found.append(_shadow(third))
        box = shapely.box(*first, *last)
        return [
            area for area, met in zip(found, shapely.intersects(box, found), strict=True) if met
        ]

    def holds(self, point: Point) -> bool:
        """Whether the mover is in control range there."""
        if point not in self._answers:
            points, zone = np.array([point]), self.zone(point[2])
            if zone is None or not zone.contains(points[:, :2])[0]:
                return False
            self._answers[point] = bool(self.surely(points)[0]) or self._ask(point)
        return self._answers[point]

    def _ask(self, point: Point) -> bool:
        if not self._pads and not self._close(np.array([point]), _DOUBT)[0]:
            return False
        moved = put(self.mover, point)
        return in_control_range(self.table.having(moved), moved, self.other)

    def plainly_holds(self, point: Point) -> bool:
        """Never true unless it `holds`. The referee only glances, as proofs are slow."""
        moved, other = put(self.mover, point), self.other
        table = self.table.having(moved)
        if by_teleport_pad(table, moved, other):
            return True
        return within(distance(table, moved, other, CONTROL_RANGE), CONTROL_RANGE) and any(
            look(table, a, b, for_control_range=True, budget=_GLANCE).visible
            for a, b in ((moved, other), (other, moved))
        )

    def along(self, start: Floats, end: Floats) -> list[Point]:
        """The places on a leg that may be in range, in order. The nearest is one of them."""
        zone = self.zone(min(start[2], end[2]), max(start[2], end[2]))
        if zone is None or not zone.meets(start[None, :2], end[None, :2])[0]:
            return []
        way = end - start
        nearest = clamp(dot(self.other.base.pose.at - start, way) / (dot(way, way) + 1e-12))
        # The zone is skimmed finely, since an oval's nearest place is not abreast of its middle.
        stride = _STRIDE if self.ground.base.is_round and self.other.base.is_round else _STRIDE / 2
        shares = np.linspace(0, 1, int(norm(way) / stride) + 2)
        points = start + np.unique([*shares, nearest])[:, None] * way
        points[-1] = end
        points = points[zone.contains(points[:, :2])]
        if way[2] == 0:
            points = self.ground.lifted(points[:, :2], float(start[2]))
        return [as_point(each) for each in points]


def _lines(starts: Floats, end: Floats) -> np.ndarray:
    ends = np.broadcast_to(end, starts.shape)
    return np.asarray(shapely.linestrings(np.stack([starts, ends], axis=1)))
