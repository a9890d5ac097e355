"""Sculpted terrain has too many small triangles to clip them all to every fan.

A corner that lies well inside a fan already shows that its triangle is crossed. Only the
triangles that might be nearer or farther than all such corners need clipping.
"""

from collections.abc import Callable

import numpy as np

from viewer.geometry.arrays import Bools, Floats, Ints, norm
from viewer.geometry.disc import Disc
from viewer.sight.limits import CONTROL_RANGE
from viewer.sight.targeting import fan

_FINE = 2.0  # mm along the longest edge
_WITNESSES = 400  # near the target, and as many elsewhere


class Grain:
    """`distances` gives those of (n, 3) points from the shooter and from the target."""

    def __init__(
        self,
        triangles: Floats,
        loose: Bools,
        bodies: Ints,
        lowest: float,
        distances: Callable[[Floats], tuple[Floats, Floats]],
    ) -> None:
        self.coarse: Ints = np.arange(len(triangles))
        self.fine: Ints = self.coarse[:0]
        if not loose.any():
            return
        a, b, c = triangles[:, 0], triangles[:, 1], triangles[:, 2]
        sizes = np.maximum(np.maximum(norm(a - b), norm(b - c)), norm(c - a))
        is_fine = loose & (sizes < _FINE)
        self.coarse, self.fine = np.flatnonzero(~is_fine), np.flatnonzero(is_fine)
        self._corners, self._sizes = triangles[self.fine, 0], sizes[self.fine]
        self._bodies = bodies[self.fine]
        from_shooter, self._near = distances(self._corners)
        self._far = np.minimum(from_shooter, self._near)
        self._counts = self._corners[:, 2] > lowest
        close = self._near <= CONTROL_RANGE
        kinds = (np.flatnonzero(self._counts & kind) for kind in (close, ~close))
        self._witnesses = np.concatenate([kind[:: len(kind) // _WITNESSES + 1] for kind in kinds])

    def sift(self, target: Disc, points: Floats, exact: Bools) -> tuple[Ints, Ints, Ints]:
        """Pairs of a point and a triangle whose first corner its fan crosses, and what to clip."""
        if not len(self.fine):
            return self.fine, self.fine, self.fine
        point, held = np.nonzero(fan.holds(target, points, self._corners[self._witnesses]))
        clip = np.zeros(len(self.fine), dtype=bool)
        for inside in fan.holds(target, points[exact], self._corners) & self._counts:
            for body in np.unique(self._bodies):
                own = self._bodies == body
                nearest = self._near[own & inside].min(initial=np.inf)
                farthest = self._far[own & inside].max(initial=-np.inf)
                clip |= own & (self._near - self._sizes <= nearest)
                clip |= own & (self._far + self._sizes >= farthest)
        return point, self.fine[self._witnesses[held]], self.fine[clip]
