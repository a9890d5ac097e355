"""One end of the line: a surface that is cut into smaller patches on demand."""

import numpy as np

from viewer.geometry.arrays import Floats, Ints, dot
from viewer.geometry.clipping import cut_triangles

_SIDEWAYS = np.array([1.0, 1.0, 0.2])  # depth hardly moves a line


class Patches:
    """Patch 0 is the whole surface. Coordinates are the view's: z runs along the line."""

    def __init__(self, triangles: Floats) -> None:
        self.bounds: Floats = np.empty((0, 2, 3))
        self.spots: Floats = np.empty((0, 3))  # a point of the real surface in each patch
        self._triangles: list[Floats] = []
        self._lower_half: Ints = np.empty((0, 3), dtype=np.intp)  # by axis; the upper one is next
        self._add(triangles, np.array([len(triangles)]))

    def halves(self, patches: Ints, axes: Ints) -> Ints:
        """The lower half of each patch along its axis. The upper half is the next patch."""
        missing = self._lower_half[patches, axes] < 0
        if missing.any():
            self._cut(*np.divmod(np.unique(patches[missing] * 3 + axes[missing]), 3))
        return self._lower_half[patches, axes]

    def _cut(self, patches: Ints, axes: Ints) -> None:
        groups = [self._triangles[patch] for patch in patches.tolist()]
        triangles = np.concatenate(groups)
        owner = np.repeat(np.arange(len(groups)), [len(group) for group in groups])
        middle = self.bounds[patches, :, axes].mean(axis=1)
        heights = triangles[np.arange(len(owner)), :, axes[owner]] - middle[owner, None]
        pieces, source, above = cut_triangles(triangles, heights)
        half = 2 * owner[source] + above
        self._lower_half[patches, axes] = len(self.bounds) + 2 * np.arange(len(groups))
        self._add(pieces.take(half.argsort(kind="stable"), axis=0), np.bincount(half))

    def _add(self, triangles: Floats, counts: Ints) -> None:
        ends = counts.cumsum()
        starts = ends - counts
        a, b, c = triangles[:, 0], triangles[:, 1], triangles[:, 2]
        low = np.minimum.reduceat(np.minimum(np.minimum(a, b), c), starts)
        high = np.maximum.reduceat(np.maximum(np.maximum(a, b), c), starts)

        centroids = (a + b + c) / 3
        offset = (centroids - np.repeat((low + high) / 2, counts, axis=0)) * _SIDEWAYS
        away = dot(offset, offset)
        nearest = (away == np.repeat(np.minimum.reduceat(away, starts), counts)).nonzero()[0]

        self.bounds = np.concatenate([self.bounds, np.stack([low, high], axis=1)])
        self.spots = np.concatenate([self.spots, centroids[nearest[nearest.searchsorted(starts)]]])
        self._lower_half = np.concatenate([self._lower_half, np.full((len(counts), 3), -1)])
        self._triangles += [
            triangles[i:j] for i, j in zip(starts.tolist(), ends.tolist(), strict=True)
        ]
