"""A curtain's pixels: where it is torn, and darning it across the cracks of a mesh."""

import math
from collections.abc import Callable
from dataclasses import dataclass

import numpy as np

from viewer.geometry.arrays import Bools, Floats, Ints
from viewer.sight.search.limits import GROWTH

_THREAD = 0.065  # mm across a pixel of a darn; fine enough to close a 0.85 mm gap
_GROOVE = 0.9  # mm; a hit this far behind those on both sides of it is down a gap, not a joint
_DEEP = 1.2  # mm; a groove this deep is darned along with the tears beside it
_MOST_DARNS = 8
_MOST_THREADS = 150_000

# The depths of a grid with this many pixels to each of the curtain's: from where, and its shape.
Cast = Callable[[Ints, int, Ints], Floats]


@dataclass(frozen=True)
class Weave:
    """Each point of a pixel has some depth in a range, at which it is within `error` of a hit."""

    nearest: Floats
    farthest: Floats
    error: Floats

    @classmethod
    def of(cls, depth: Floats, pitch: float) -> "Weave":
        filled, error = _fill_gaps(depth, pitch)
        return cls(filled, filled.copy(), error)

    def tears(self, parallax: float) -> Bools:
        """The pixels through which a line might slip."""
        holds = self.error < GROWTH
        low, high = np.where(holds, self.nearest, 1.0), np.where(holds, self.farthest, 1.0)
        # Between two depths a line that misses the eye drifts across the pixels.
        torn = ~(self.error + parallax * (high - low) / (2 * low) < GROWTH)
        for a, b in ((np.s_[1:], np.s_[:-1]), (np.s_[:, 1:], np.s_[:, :-1])):
            least = np.minimum(low[a], low[b])
            drift = parallax * (np.maximum(high[a], high[b]) - least) / (2 * least)
            error = np.maximum(self.error[a], self.error[b])
            torn[a] |= holds[a] & holds[b] & (error + drift >= GROWTH)
        return torn

    def darn(self, torn: Bools, pitch: float, cast: Cast) -> int:
        """Weave narrow tears again with finer pixels. Returns how many of those it took."""
        from scipy import ndimage  # only meshes need it, and reading them has loaded it

        if not len(depths := self.nearest[np.isfinite(self.nearest)]):
            return 0
        size = pitch * float(np.median(depths))
        reach, split = math.ceil(GROWTH / size), math.ceil(size / _THREAD)
        narrow = torn & ~ndimage.grey_opening(torn, size=2 * reach + 3)
        if not narrow.any():
            return 0
        cracks = ndimage.maximum_filter(narrow | _sunken(self.nearest, reach, _DEEP), 3)
        labels, _ = ndimage.label(ndimage.maximum_filter(cracks, 2 * reach + 1))
        areas = [area for area in ndimage.find_objects(labels) if narrow[area].any()]
        areas.sort(key=lambda area: -labels[area].size)
        spent = 0
        for area in areas[:_MOST_DARNS]:
            shape = np.array(labels[area].shape)
            if spent + (count := int(shape.prod()) * split**2) > _MOST_THREADS:
                continue
            spent += count
            depth = cast(np.array([each.start for each in area]), split, shape * split)
            # Hits deep in a gap would tear the curtain, where the gap's lips can hold it.
            depth[_sunken(depth, reach * split, _GROOVE)] = np.inf
            filled, error = _fill_gaps(depth, pitch / split)
            blocks = shape[0], split, shape[1], split
            for own, fine in (
                (self.nearest, filled.reshape(blocks).min(axis=1).min(axis=2)),
                (self.farthest, filled.reshape(blocks).max(axis=1).max(axis=2)),
                (self.error, error.reshape(blocks).max(axis=1).max(axis=2)),
            ):
                np.copyto(own[area], fine, where=cracks[area])
        return spent


def _sunken(depth: Floats, reach: int, by: float) -> Bools:
    """The pixels that are deeper than those within `reach` on both sides of them."""
    from scipy import ndimage

    depth = np.minimum(depth, 1e9)
    return depth > ndimage.grey_opening(depth, size=2 * reach + 1) + by


def _fill_gaps(depth: Floats, pitch: float) -> tuple[Floats, Floats]:
    """Lend empty pixels the nearest hit in their row or column.

    Also returns how far, at that depth, any point of each pixel is from the hit it stands for.
    """
    filled, error = depth.copy(), depth * pitch * math.sqrt(0.5)
    if np.isfinite(depth).all() or not np.isfinite(depth).any():
        return filled, error
    for step in range(1, min(int(GROWTH / (pitch * depth.min())), 12, min(depth.shape) - 1) + 1):
        lent = depth * pitch * math.hypot(step + 0.5, 0.5)
        ahead, behind = np.s_[step:], np.s_[:-step]
        every = np.s_[:]
        for to, source in (
            ((ahead, every), (behind, every)),
            ((behind, every), (ahead, every)),
            ((every, ahead), (every, behind)),
            ((every, behind), (every, ahead)),
        ):
            better = (lent[source] < error[to]) & (lent[source] < GROWTH)
            np.copyto(filled[to], depth[source], where=better)
            np.copyto(error[to], lent[source], where=better)
    return filled, error
