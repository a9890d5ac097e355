"""Picking a clear 1 mm line out of many candidates."""

import numpy as np

from viewer.geometry.arrays import Bools, Floats, unit
from viewer.geometry.distance import segment_to_triangle
from viewer.sight.search.limits import ACCEPT
from viewer.sight.search.shaft import Shaft

_ANGLES = np.arange(8) * np.pi / 4
_MOST = 128  # candidates given a ring of rays, each time
_TRIES = 4  # exact checks, each time
_ROOMY = (0.56, 1.5, 4.0)  # a line that clears these too is better evidence
MEASURED = 2.0  # room is measured up to this


def ring(starts: Floats, ends: Floats, radius: float) -> tuple[Floats, Floats]:
    """Eight thin segments round each of n: (8n, 3) starts and ends, all within `radius` of it."""
    forward = unit(ends - starts)
    # Square to the view's y, since lines run mostly along its z.
    side = np.column_stack([forward[:, 2], np.zeros(len(forward)), -forward[:, 0]])
    side[:, 0] += np.abs(side).sum(axis=1) < 1e-9
    side = unit(side)
    up = np.cross(forward, side)
    offsets = radius * (
        np.cos(_ANGLES)[:, None] * side[:, None] + np.sin(_ANGLES)[:, None] * up[:, None]
    )
    return (starts[:, None] + offsets).reshape(-1, 3), (ends[:, None] + offsets).reshape(-1, 3)


class Prober:
    """Rays sift the candidates, and exact distances have the last word."""

    def __init__(self, shaft: Shaft) -> None:
        self._shaft = shaft
        self.snags: Floats = np.empty((0, 3, 3))  # triangles that slipped between the rays

    def clear_line(self, starts: Floats, ends: Floats, thin: Bools) -> tuple[Floats, float] | None:
        """A (2, 3) clear line and its room, from among those whose `thin` middle is clear."""
        left = np.flatnonzero(thin)
        left = left[:: len(left) // _MOST + 1]
        if len(left):
            left = left[self._ring_is_clear(starts[left], ends[left], ACCEPT)]
        if not len(left):
            return None
        rank = np.zeros(len(left))
        best = np.arange(len(left))
        for radius in _ROOMY:
            best = best[self._ring_is_clear(starts[left[best]], ends[left[best]], radius)]
            rank[best] += 1
            if not len(best):
                break
        left = left[np.argsort(-rank, kind="stable")]
        snags = self.snags[-16:]
        for _ in range(_TRIES):
            if len(snags):
                room = segment_to_triangle(starts[left, None], ends[left, None], snags)
                left = left[room.min(axis=1) >= ACCEPT]
            if not len(left):
                break
            line = np.array([starts[left[0]], ends[left[0]]])
            found, nearest = self._shaft.room(line[0], line[1], MEASURED)
            if found >= ACCEPT:
                return line, found
            left = left[1:]
            if nearest is not None:
                snags = nearest[None]
                self.snags = np.concatenate([self.snags, snags])
        return None

    def _ring_is_clear(self, starts: Floats, ends: Floats, radius: float) -> Bools:
        return ~self._shaft.blocked(*ring(starts, ends, radius)).reshape(-1, 8).any(axis=1)
