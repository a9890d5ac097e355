"""The shortest way round Wall terrain (SIGHT-66)."""

import math
from collections.abc import Callable, Sequence
from functools import cached_property, lru_cache

import numpy as np
import shapely
from shapely.geometry.base import BaseGeometry

from viewer.geometry.arrays import Bools, Floats, norm
from viewer.table.table import Table
from viewer.table.terrain import Part

Nearest = Callable[[Floats], Floats]  # the point of a thing that is nearest to each of (n, 3)

_SEAM = 0.25  # mm; pieces this close are joined
_GRAZE = 0.002  # mm by which a route may cut a wall


def joined(parts: Sequence[Part]) -> BaseGeometry:
    grown = shapely.buffer([part.foot for part in parts], _SEAM, join_style="mitre")
    return shapely.union_all(grown).buffer(-_SEAM, join_style="mitre").simplify(0.02)


def rings(area: BaseGeometry) -> list[Floats]:
    """Its outlines as (n, 2) corners, each going round with the area on its left."""
    outlines = shapely.get_rings(shapely.get_parts(shapely.orient_polygons(area)))
    return [shapely.get_coordinates(each)[:-1] for each in outlines]


def is_convex(ring: Floats) -> Bools:
    before, after = ring - np.roll(ring, 1, axis=0), np.roll(ring, -1, axis=0) - ring
    return before[:, 0] * after[:, 1] - before[:, 1] * after[:, 0] > 0


class Routes:
    def __init__(self, walls: Sequence[Part], board: tuple[float, float] | None) -> None:
        """A route keeps to the `board`, if one is given."""
        area = joined(walls)
        self._core = area.buffer(-_GRAZE, join_style="mitre")
        shapely.prepare(self._core)
        bends = np.concatenate([np.empty((0, 2)), *(e[is_convex(e)] for e in rings(area))])
        self._bends = bends[((bends > 0) & (bends < board)).all(axis=1)] if board else bends

    def are_clear(self, starts: Floats, ends: Floats) -> Bools:
        lines = shapely.linestrings(np.stack([starts[:, :2], ends[:, :2]], axis=1))
        return ~np.asarray(shapely.intersects(self._core, lines))

    @cached_property
    def _between(self) -> tuple[Floats, np.ndarray]:
        """From each bend to each other: how far, and which bend comes next."""
        bends, count = self._bends, len(self._bends)
        a, b = np.triu_indices(count, 1)
        lengths = np.full((count, count), np.inf)
        lengths[a, b] = lengths[b, a] = self._lengths(bends[a], bends[b])
        np.fill_diagonal(lengths, 0)
        following = np.tile(np.arange(count), (count, 1))
        for via in range(count):  # Floyd and Warshall's method
            through = lengths[:, via, None] + lengths[via]
            following = np.where(through < lengths - 1e-9, following[:, via, None], following)
            lengths = np.minimum(lengths, through)
        return lengths, following

    def _lengths(self, starts: Floats, ends: Floats) -> Floats:
        return np.where(self.are_clear(starts, ends), norm(ends[:, :2] - starts[:, :2]), np.inf)

    def round_them(self, first: Nearest, second: Nearest, height: float) -> Floats | None:
        """(n, 3) points from one thing, round a bend or more, to another; if there is a way."""
        if not len(self._bends):
            return None
        bends = np.insert(self._bends, 2, height, axis=1)
        starts, ends = first(bends), second(bends)
        lengths, following = self._between
        totals = self._lengths(starts, bends)[:, None] + lengths + self._lengths(bends, ends)
        here, last = np.unravel_index(totals.argmin(), totals.shape)
        if not math.isfinite(totals[here, last]):
            return None
        way = [here]
        while way[-1] != last:
            way.append(following[way[-1], last])
        return np.array([starts[here], *bends[way], ends[last]])


@lru_cache(maxsize=8)
def _routes(walls: tuple[Part, ...], board: tuple[float, float] | None) -> Routes:
    return Routes(walls, board)


def routes(table: Table, ends: Floats) -> Routes:
    """For things at these (n, 3) places. Those off the board may go round outside it."""
    on_board = ((ends[:, :2] >= 0) & (ends[:, :2] <= table.board)).all()
    return _routes(table.walls, table.board if on_board else None)
