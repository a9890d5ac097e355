"""Many bodies as one obstacle, for thin rays by the thousand."""

from collections.abc import Sequence

import numpy as np

from viewer.geometry.arrays import Bools, Floats
from viewer.geometry.rays import RayScene
from viewer.geometry.solid import Body


class Screen:
    def __init__(self, bodies: Sequence[Body]) -> None:
        triangles = [each.triangles for each in bodies]
        self._scene = RayScene(np.concatenate(triangles)) if bodies else None

    def blocks(self, starts: Floats, ends: Floats) -> Bools:
        """For (..., 3) ends, which broadcast."""
        if starts.shape != ends.shape:
            starts, ends = np.broadcast_arrays(starts, ends)
        if self._scene is None or not starts.size:
            return np.zeros(starts.shape[:-1], dtype=bool)
        blocked = self._scene.blocks(starts.reshape(-1, 3), (ends - starts).reshape(-1, 3))
        return blocked.reshape(starts.shape[:-1])
