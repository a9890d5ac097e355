"""Picking a clear 1 mm line out of many candidates."""

from collections.abc import Sequence

import numpy as np

from viewer.geometry.arrays import Bools, Floats, Ints, across, unit
from viewer.geometry.distance import segment_to_triangle
from viewer.sight.search.limits import ACCEPT
from viewer.sight.search.shaft import Shaft

_ANGLES = np.arange(8) * np.pi / 4
_RING = np.column_stack([np.cos(_ANGLES), np.sin(_ANGLES)])
_RADII = (ACCEPT, 0.56, 1.5, 4.0)  # a line that clears the wider rings too is better evidence
_FEW, _MANY = 16, 128  # candidates given rings: at first, and if none of those will do
_TRIES = 4  # exact checks, each time
_MEASURED = 2.0  # room is measured up to this


def rings(starts: Floats, ends: Floats, radii: Sequence[float]) -> tuple[Floats, Floats]:
    """Starts and ends of eight thin segments at each radius round each of n segments."""
    # Lines run mostly along the view's z, which `across` takes for up: swap it with y.
    sideways = np.stack(across(unit(ends - starts)[:, [0, 2, 1]]), axis=1)[..., [0, 2, 1]]
    offsets = np.multiply.outer(radii, _RING).reshape(-1, 2) @ sideways
    return (starts[:, None] + offsets).reshape(-1, 3), (ends[:, None] + offsets).reshape(-1, 3)


class Prober:
    """Rays sift the candidates, and exact distances have the last word."""

    def __init__(self, shaft: Shaft) -> None:
        self._shaft = shaft
        self.snags: Floats = np.empty((0, 3, 3))  # triangles that slipped between the rays

    def clear_line(self, starts: Floats, ends: Floats, thin: Bools) -> tuple[Floats, float] | None:
        """A (2, 3) clear line and its room, from among those whose `thin` middle is clear."""
        clear = np.flatnonzero(thin)
        for most in (_FEW, _MANY):
            if len(clear) and (found := self._best(starts, ends, clear[:: len(clear) // most + 1])):
                return found
            if len(clear) < most:
                break
        return None

    def _best(self, starts: Floats, ends: Floats, left: Ints) -> tuple[Floats, float] | None:
        blocked = self._shaft.blocked(*rings(starts[left], ends[left], _RADII))
        passed = (~blocked.reshape(len(left), -1, 8).any(axis=2)).cumprod(axis=1).sum(axis=1)
        left = left[np.argsort(-passed, kind="stable")[: np.count_nonzero(passed)]]
        snags = self.snags[-16:]
        for _ in range(_TRIES):
            if len(snags) and len(left):
                room = segment_to_triangle(starts[left, None], ends[left, None], snags)
                left = left[room.min(axis=1) >= ACCEPT]
            if not len(left):
                break
            line = np.array([starts[left[0]], ends[left[0]]])
            found, nearest = self._shaft.room(line[0], line[1], _MEASURED)
            if found >= ACCEPT:
                return line, found
            left = left[1:]
            if nearest is not None:
                snags = nearest[None]
                self.snags = np.concatenate([self.snags, snags])
        return None
