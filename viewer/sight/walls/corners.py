"""The corners and ends of Wall terrain, which are all of it that intervenes (SIGHT-67, 68)."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache
from itertools import compress

import numpy as np
import shapely
from numpy.typing import NDArray
from shapely.geometry.base import BaseGeometry

from viewer.geometry.arrays import Floats, Point, norm, unit
from viewer.geometry.disc import Disc
from viewer.geometry.units import INCH
from viewer.sight.limits import EPSILON
from viewer.sight.search.limits import RADIUS
from viewer.sight.walls.routes import is_convex, joined, rings
from viewer.table.terrain import Part

_LOOK = 2 * INCH  # how far round a vertex to look, to see whether the wall goes on
_OPEN = 225  # degrees clear of the wall at that distance; a flat face has 180
_THICKEST = 30.0  # mm; two vertices that a face this short joins are one end
_SLACK = 0.3  # mm


@dataclass(frozen=True, eq=False)
class Corner:
    part: Part  # its pillar, if it has one
    vertices: Floats  # (n, 2), of the wall's main body
    faces: Floats  # (m, 2, 2): a point of each face that meets here, and its outward normal
    shape: BaseGeometry

    def span_to(self, base: Disc) -> tuple[float, Point]:
        """How far it is from a base, and its nearest point at the height of the base's top."""
        line = shapely.shortest_line(self.shape, shapely.Point(base.pose.at[:2]))
        if not base.is_round:
            line = shapely.shortest_line(self.shape, base.footprint)
        x, y = shapely.get_coordinates(line)[0].tolist()
        return float(base.distances(np.array([[x, y, base.top]]))[0]), (x, y, base.top)

    def is_passed(self, shooter: Disc, target: Disc) -> bool:
        """Any of the shooter's base reaches the line of the face that the target is in front of."""
        points, normals = self.faces[:, 0], self.faces[:, 1]
        face = int(((target.centre[:2] - points) * normals).sum(axis=1).argmax())
        beyond = (shooter.centre[:2] - points[face]) @ normals[face]
        return bool(beyond + shooter.reach(normals[face, None])[0] >= -EPSILON)


class Corners:
    """A wall's main body is what is left without its pillars."""

    def __init__(self, walls: Sequence[Part]) -> None:
        bodies = [part for part in walls if not part.pillar]
        self._pillars = [part for part in walls if part.pillar]
        touching = shapely.STRtree([part.plan for part in bodies])
        alone = [p for p in self._pillars if not len(touching.query(p.plan, "dwithin", _SLACK))]
        self._bodies = [*bodies, *alone]
        self.main = joined(self._bodies)
        shapely.prepare(self.main)

    @cached_property
    def all(self) -> list[Corner]:
        return [self._corner(ring, run) for ring in rings(self.main) for run in self._runs(ring)]

    @cached_property
    def outlines(self) -> NDArray[np.object_]:
        return np.array([shapely.MultiPoint(each.vertices) for each in self.all], dtype=object)

    @cached_property
    def shapes(self) -> NDArray[np.object_]:
        return np.array([each.shape for each in self.all], dtype=object)

    def _stands_out(self, vertex: Floats) -> bool:
        """Whether the wall turns or stops here, rather than going on past a bump."""
        point = shapely.Point(vertex)
        near = shapely.get_parts(self.main.intersection(point.buffer(_LOOK + 1)))
        own = near[shapely.distance(near, point).argmin()]
        angles = np.radians(np.arange(0, 360, 0.5))
        x, y = (vertex + _LOOK * np.column_stack([np.cos(angles), np.sin(angles)])).T
        walled = np.flatnonzero(shapely.intersects_xy(own.buffer(_SLACK), x, y)) / 2
        return not len(walled) or np.diff([*walled, walled[0] + 360]).max() > _OPEN

    def _runs(self, ring: Floats) -> Iterator[list[int]]:
        """The vertices of each corner, by their places in the ring."""
        kept = [i for i in np.flatnonzero(is_convex(ring)).tolist() if self._stands_out(ring[i])]
        along = np.cumsum([0, *norm(np.roll(ring, -1, axis=0) - ring)])
        runs: list[list[int]] = []
        for index in kept:
            if runs and along[index] - along[runs[-1][0]] <= _THICKEST:
                runs[-1].append(index)
            else:
                runs.append([index])
        if len(runs) > 1 and along[-1] - along[runs[-1][0]] + along[runs[0][-1]] <= _THICKEST:
            runs[0] = runs.pop() + runs[0]
        yield from runs

    def _corner(self, ring: Floats, run: list[int]) -> Corner:
        vertices = ring[run]
        starts = np.array(sorted({each for index in run for each in (index - 1, index)}))
        ways = unit(ring[(starts + 1) % len(ring)] - ring[starts])
        faces = np.stack([ring[starts], ways[:, ::-1] * [1, -1]], axis=1)
        # Where two walls meet on their middle lines there is a notch, whose faces are not theirs.
        outside = np.einsum("fvi,fi->fv", vertices - faces[:, :1], faces[:, 1]).max(axis=1)
        faces = faces[outside <= max(outside.min(), 0) + _SLACK]
        shape: BaseGeometry = shapely.MultiPoint(vertices).convex_hull
        if pillars := [each for each in self._pillars if each.plan.distance(shape) <= _SLACK]:
            return Corner(pillars[0], vertices, faces, shape.union(pillars[0].plan))
        part = min(self._bodies, key=lambda each: each.plan.distance(shape))
        return Corner(part, vertices, faces, shape)


@lru_cache(maxsize=8)
def corners_of(walls: tuple[Part, ...]) -> Corners:
    return Corners(walls)


class Intrusions:
    """Which corners bring each wall between two bases. It is the same from any point of them."""

    def __init__(self, walls: tuple[Part, ...], shooter: Disc, target: Disc, way: Floats) -> None:
        """`way` is the (n, 3) route that is measured between them."""
        self._corners, self._way = corners_of(walls), way
        rims = [base.rim(np.arange(48) * math.pi / 24)[:, :2] for base in (shooter, target)]
        margin = RADIUS + _SLACK
        self._space = shapely.LineString(np.concatenate(rims)).convex_hull.buffer(margin, 2)
        self._middles = shapely.points([shooter.pose.at[:2], target.pose.at[:2]])
        self._found: dict[Part, list[Corner]] = {}

    @cached_property
    def _stretches(self) -> list[tuple[BaseGeometry, list[Corner]]]:
        """Each separate stretch of wall in that space, and its corners."""
        found = []
        for stretch in shapely.get_parts(self._corners.main.intersection(self._space)):
            near = shapely.dwithin(stretch, self._corners.outlines, _SLACK)
            own = list(compress(self._corners.all, near))
            found.append((stretch, own or self._gone_round(stretch)))
        return found

    def _gone_round(self, stretch: BaseGeometry) -> list[Corner]:
        """A wall right across has no corner in that space: it is those that the route bends at."""
        if len(self._way) < 3:
            return []
        sides = shapely.get_parts(self._space.difference(stretch.buffer(0.01)))
        nearest = [
            shapely.distance(sides, middle).argmin() for middle in self._middles if len(sides)
        ]
        if len(set(nearest)) < 2:
            return []
        bends = shapely.multipoints(self._way[1:-1, :2])
        return list(
            compress(self._corners.all, shapely.dwithin(self._corners.shapes, bends, _SLACK))
        )

    def of(self, part: Part) -> list[Corner]:
        """For a part that targeting lines cross."""
        if part not in self._found:
            if part.pillar and (own := [e for e in self._corners.all if e.part is part]):
                self._found[part] = own
            else:
                met = (e for area, e in self._stretches if area.distance(part.plan) <= _SLACK)
                self._found[part] = [] if part.pillar else [e for each in met for e in each]
        return self._found[part]
