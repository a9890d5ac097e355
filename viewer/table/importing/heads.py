"""Finding a figure's head: the round knob that has most of the body below it.

The highest point is often a weapon. A blade or a staff is too thin for a head, and a raised fist
or a mace has no trunk beneath it.
"""

from dataclasses import dataclass

import numpy as np
from scipy import ndimage

from viewer.geometry.arrays import (
    Bools,
    Floats,
    Ints,
    Point,
    as_point,
    bounds_of,
    norm,
    spread_directions,
)
from viewer.geometry.rays import RayScene

_CELLS = 500_000
_MOST_ACROSS = 200
_CANDIDATES = 24_000
_SMALLEST = 1.0  # mm, in radius
_WAYS = spread_directions(64)
_UPWARDS = _WAYS[_WAYS[:, 2] > -0.2]


@dataclass(frozen=True)
class Head:
    centre: Point
    radius: float


class Bulk:
    """A figure as cells, each with the radius of the largest ball that fits there.

    A cell is filled if it can't be seen along any axis. That asks nothing of the mesh, which may
    be open, hollow, inside out or cross itself.
    """

    def __init__(self, triangles: Floats) -> None:
        low, high = bounds_of(triangles)
        size = high - low
        self._pitch = max(float(size.prod() / _CELLS) ** (1 / 3), float(size.max()) / _MOST_ACROSS)
        self._origin = low - 1.4871 * self._pitch
        self._filled = self._hidden(RayScene(triangles), (size / self._pitch).astype(int) + 4)
        self._top = triangles.reshape(-1, 3)[triangles[:, :, 2].argmax()]
        depth = (ndimage.distance_transform_edt(self._filled) - 0.3) * self._pitch
        self._spots = self._origin + np.argwhere(self._filled) * self._pitch
        self._radii = depth[self._filled]
        self._is_ridge = (depth > ndimage.maximum_filter(depth, 3) - 0.6 * self._pitch)[
            self._filled
        ]

    def _hidden(self, rays: RayScene, shape: Ints) -> Bools:
        filled = np.ones(tuple(shape), dtype=bool)
        for axis in range(3):
            face = np.where(np.arange(3) == axis, 1, shape)
            starts = self._origin + np.indices(tuple(face)).reshape(3, -1).T * self._pitch
            steps = np.tile(np.eye(3)[axis] * shape[axis] * self._pitch, (len(starts), 1))
            first = rays.first_hits(starts, steps)[0].reshape(face)
            last = 1 - rays.first_hits(starts + steps, -steps)[0].reshape(face)
            if axis == 2:  # a figure that is cut from its base has no soles
                last = np.where(np.isfinite(first), last, -np.inf)
                first = np.where(last - first < 1e-4, 0, first)
            along = np.arange(shape[axis]).reshape(shape // face) / shape[axis]
            filled &= (along > first) & (along < last)
        filled[:, :, 0] = False
        return filled

    def _at(self, grid: Floats | Bools, points: Floats) -> Floats:
        cells = np.rint((points - self._origin) / self._pitch).astype(int)
        return grid[tuple(np.moveaxis(np.clip(cells, 0, np.array(grid.shape) - 1), -1, 0))] * 1.0

    def _ball(self, index: int) -> Head:
        """The middle of the cells round this one that are about as deep."""
        radius = self._radii[index]
        near = norm(self._spots - self._spots[index]) < 0.5 * radius + 1e-6
        centre = self._spots[near & (np.abs(self._radii - radius) < 0.5 * self._pitch)].mean(axis=0)
        return Head(as_point(centre.round(1) + 0.0), round(max(float(radius), _SMALLEST), 1))

    def thickest(self) -> Head:
        return self._ball(int(self._radii.argmax())) if len(self._radii) else self.head()

    def head(self) -> Head:
        if not len(self._radii):
            return self.under(self._top)
        heights, order = self._spots[:, 2], self._spots[:, 2].argsort()
        # Weighed by depth, so that a banner or a shield counts for little.
        mass = np.cumsum(self._radii[order] ** 2)
        mass /= mass[-1]
        tall = np.interp(0.985, mass, heights[order]) - heights.min() + self._pitch

        ridge = np.flatnonzero(self._is_ridge & (heights >= np.median(heights)))
        ridge = ridge if len(ridge) else order[-1:]
        ridge = ridge[np.argsort(-self._radii[ridge], kind="stable")[:_CANDIDATES]]
        spots, radii = self._spots[ridge], self._radii[ridge]
        around = spots[:, None] + (1.6 * radii + self._pitch)[:, None, None] * _UPWARDS
        stands_out = 1 - self._at(self._filled, around).mean(axis=1)
        below = np.interp(spots[:, 2] + radii, heights[order], mass)
        is_thick = np.minimum(radii / (0.075 * tall), 1)
        crowd = ndimage.gaussian_filter(
            self._filled.astype(np.float32),
            0.07 * tall / self._pitch,
            mode="constant",
            truncate=2.5,
        )
        # A hunched figure's trunk is behind its head as much as under it.
        downwards = _WAYS[_WAYS[:, 2] < -0.75]
        beneath = spots[:, None] + (radii + 0.14 * tall)[:, None, None] * downwards
        trunk = self._at(crowd, beneath).mean(axis=1)
        middle = np.average(self._spots[:, :2], axis=0, weights=self._radii**2)
        is_central = 1 / (1 + (norm(spots[:, :2] - middle) / (0.3 * tall)) ** 2)
        score = stands_out**2 * below**2 * is_thick**2 * trunk**0.7 * is_central
        best = int(ridge[score.argmax()])
        # Settle in the middle of that knob.
        near = norm(self._spots - self._spots[best]) < 0.6 * self._radii[best] + 1e-6
        return self._ball(int(np.where(near, self._radii, 0).argmax()))

    def under(self, spot: Floats) -> Head:
        """The head that has this spot on its surface."""
        slack = 1.5 * self._pitch + 0.2 * self._radii
        touching = norm(self._spots - spot) <= self._radii + slack
        if not touching.any():
            return Head(as_point(spot.round(1) + 0.0), 2 * _SMALLEST)
        return self._ball(int(np.where(touching, self._radii, 0).argmax()))
