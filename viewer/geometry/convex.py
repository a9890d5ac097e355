"""Convex pieces, the only obstacles that can be grown quickly and exactly."""

from functools import cached_property

import numpy as np
from manifold3d import Manifold

from viewer.geometry.arrays import (
    Bools,
    Floats,
    bounds_of,
    dot,
    norm,
    normals,
    spread_directions,
    unit,
)
from viewer.geometry.rays import RayScene

# The hull of these unit vectors holds a ball of radius 0.97.
_BALL = spread_directions(160)


def triangles_of(shape: Manifold) -> Floats:
    mesh = shape.to_mesh64()
    return np.asarray(mesh.vert_properties)[:, :3][np.asarray(mesh.tri_verts)]


class Convex:
    """The convex hull of some (n, 3) points."""

    def __init__(self, points: Floats) -> None:
        self.points = np.array(points, dtype=np.float64, order="C")
        self.bounds = bounds_of(self.points)
        self._grown: dict[float, RayScene] = {}

    @cached_property
    def triangles(self) -> Floats:
        """Wound outwards. There are none if the points lie in one plane."""
        return triangles_of(Manifold.hull_points(self.points))

    @cached_property
    def _planes(self) -> tuple[Floats, Floats]:
        faces = self.triangles[norm(normals(self.triangles)) > 1e-6]  # slivers point anywhere
        normal = unit(normals(faces))
        return normal, dot(normal, faces[:, 0])

    def contains(self, points: Floats) -> Bools:
        normal, offset = self._planes
        return np.all(points @ normal.T < offset - 1e-9, axis=1) & (len(offset) > 0)

    def grown(self, margin: float) -> RayScene:
        """A hull that reaches nearly `margin` beyond this piece all round, and never further."""
        if margin not in self._grown:
            # A point needs only the directions in which it is nearly the outermost.
            reach = _BALL @ self.points.T
            apart = self.points[reach.argmax(axis=1), None] - self.points
            behind = reach.max(axis=1, keepdims=True) - reach
            direction, point = np.nonzero(behind * behind <= 0.08 * dot(apart, apart) + 1e-12)
            rounded = self.points[point] + margin * _BALL[direction]
            faces = self.triangles + margin * unit(normals(self.triangles))[:, None]
            hull = Convex(np.concatenate([rounded, faces.reshape(-1, 3)]))
            self._grown[margin] = RayScene(hull.triangles)
        return self._grown[margin]
