"""Outlines stood up as walls, so that Embree can test thousands of legs against them at once.

Each lies a little on the safe side of the checker's own, which covers float32's error.
"""

from collections.abc import Sequence
from functools import cached_property, lru_cache

import numpy as np
import shapely
from shapely.geometry.base import BaseGeometry

from viewer.geometry.arrays import Bools, Floats, unit
from viewer.geometry.rays import RayScene
from viewer.rules.engine.movement.bases import inside, prepared
from viewer.rules.engine.movement.fixtures import Fixtures
from viewer.rules.engine.movement.layers import Layer
from viewer.rules.engine.movement.slabs import united

MARGIN = 0.04  # mm
_LAP = 0.005  # mm by which neighbouring walls overlap, as Embree leaks through shared edges


def rings(area: BaseGeometry) -> list[Floats]:
    """(n, 2) each, closed, with the area on its left."""
    parts = shapely.get_parts(shapely.orient_polygons(area))
    return [shapely.get_coordinates(ring) for ring in shapely.get_rings(parts)]


class Fence:
    def __init__(self, area: BaseGeometry, margin: float = 0.0) -> None:
        self.area = prepared(area.buffer(margin, quad_segs=1) if margin else area)

    @cached_property
    def rings(self) -> list[Floats]:
        return rings(self.area)

    @cached_property
    def _walls(self) -> RayScene | None:
        if not self.rings:
            return None
        starts = np.concatenate([ring[:-1] for ring in self.rings])
        ends = np.concatenate([ring[1:] for ring in self.rings])
        lap = unit(ends - starts) * _LAP
        starts, ends = starts - lap, ends + lap
        # Each is a triangle whose waist is the edge.
        half, triangles = (ends - starts) / 2, np.empty((len(starts), 3, 3))
        triangles[:, :, :2] = np.stack([starts - half, ends + half, starts + half], axis=1)
        triangles[:, :, 2] = -1, -1, 1
        return RayScene(triangles)

    def contains(self, points: Floats) -> Bools:
        return inside(self.area, points)

    def crossed(self, starts: Floats, ends: Floats) -> Bools:
        if self._walls is None or not len(starts):
            return np.zeros(len(starts), dtype=bool)
        return self._walls.blocks(_level(starts), _level(ends - starts))

    def first(self, starts: Floats, ends: Floats) -> Floats:
        """The share of each leg before it first crosses. Infinite if it never does."""
        if self._walls is None or not len(starts):
            return np.full(len(starts), np.inf)
        return self._walls.first_hits(_level(starts), _level(ends - starts))[0].astype(float)


def _level(flat: Floats) -> Floats:
    points = np.zeros((len(flat), 3), dtype=np.float32)
    points[:, :2] = flat
    return points


class Fences:
    """Those of one layer."""

    def __init__(self, layer: Layer) -> None:
        self.layer = layer
        self.blocked = Fence(layer.blocked, MARGIN)
        self._roofs: dict[tuple[Fixtures, float], Fence | None] = {}

    def roofs(self, features: Sequence[Fixtures], height: float) -> list[Fence]:
        """Where these features are too low for a figure, though its base would pass."""
        for each in features:
            if (each, height) not in self._roofs:
                area = united([area for _, area in self.layer.roofs(each, height)])
                area = area if area.is_empty else area.difference(self.layer.barrier(each))
                self._roofs[each, height] = None if area.is_empty else Fence(area, MARGIN)
        return [fence for each in features if (fence := self._roofs[each, height])]

    @cached_property
    def held(self) -> Fence:
        return Fence(self.layer.held, -MARGIN)

    @cached_property
    def near(self) -> Fence:
        return Fence(self.layer.near, -MARGIN)

    @cached_property
    def near_pieces(self) -> list[BaseGeometry]:
        return [prepared(each) for each in shapely.get_parts(self.near.area)]

    @cached_property
    def tops(self) -> Fence:
        return Fence(self.layer.tops, -MARGIN)


@lru_cache(maxsize=128)
def fences(layer: Layer) -> Fences:
    return Fences(layer)
