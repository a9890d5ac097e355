"""One figure at many places, and pairs of such places. On the plan, a point is a complex number."""

from dataclasses import dataclass, replace
from functools import cached_property, lru_cache
from itertools import compress
from typing import Any

import numpy as np
import shapely
from numpy.typing import NDArray
from shapely.geometry.base import BaseGeometry

from viewer.geometry.arrays import TINY, Bools, Floats, Ints, as_point
from viewer.geometry.solid import Pose
from viewer.sight.limits import BARRED_REACH, EPSILON, SMOKE_REACH
from viewer.sight.shot import wholly_in_smoke
from viewer.sight.targeting.lines import levelling_shift
from viewer.table.markers import MarkerKind
from viewer.table.operatives import Operative
from viewer.table.standing import SLACK, Footing, footing, surface
from viewer.table.table import Table
from viewer.table.terrain import Part

Flat = NDArray[np.complexfloating[Any, Any]]


def flat(points: Floats) -> Flat:
    return points[..., 0] + 1j * points[..., 1]


def raised(plan: Flat, heights: Floats | float) -> Floats:
    """(..., 3) points, in the precision that rays are cast in."""
    points = np.empty((*np.broadcast_shapes(plan.shape, np.shape(heights)), 3), dtype=np.float32)
    points[..., 0], points[..., 1], points[..., 2] = plan.real, plan.imag, heights
    return points


@lru_cache(maxsize=512)
def _top(part: Part, level: float) -> BaseGeometry:
    return shapely.union_all(shapely.polygons(surface(part, level)[:, :, :2]))


class Places:
    """`at` is (n, 3), and `degrees` the way that the figure faces at each."""

    def __init__(self, table: Table, figure: Operative, at: Floats, degrees: Floats) -> None:
        self.table, self.figure, self.at, self.degrees = table, figure, at, degrees
        self.middle, self.turn = flat(at), np.exp(1j * np.radians(degrees))
        self.radii, self.height = figure.miniature.base_radii, figure.miniature.base_height
        self.radius = max(self.radii)
        self._by_bars: dict[Part, Bools] = {}

    @classmethod
    def of(cls, table: Table, operative: Operative) -> "Places":
        pose = operative.pose
        return cls(table, operative, np.array([pose.at], dtype=float), np.array([pose.degrees]))

    def __len__(self) -> int:
        return len(self.at)

    def operative(self, index: int) -> Operative:
        return self.figure.moved(Pose(as_point(self.at[index]), float(self.degrees[index])))

    @cached_property
    def _points(self) -> NDArray[np.object_]:
        return np.asarray(shapely.points(self.at[:, :2]))

    def near(self, area: BaseGeometry, gap: float, among: Ints | None = None) -> Bools:
        """Whether each base is within `gap` of the area, seen from above."""
        among = np.arange(len(self)) if among is None else among
        found = np.asarray(shapely.dwithin(area, self._points[among], self.radius + gap + EPSILON))
        if self.radii[0] != self.radii[1]:
            bases = [self.operative(index).base.footprint for index in among[found].tolist()]
            found[found] = shapely.dwithin(area, np.array(bases, dtype=object), gap + EPSILON)
        return found

    def by_bars(self, bars: Part) -> Bools:
        """SIGHT-57."""
        if bars not in self._by_bars:
            self._by_bars[bars] = self.near(bars.plan, BARRED_REACH)
        return self._by_bars[bars]

    @cached_property
    def footings(self) -> tuple[list[Footing], Ints]:
        """Each thing that is stood on, the board first; and which of them each place has."""
        kinds, which = [Footing((), 0.0)], np.zeros(len(self), dtype=np.intp)
        for z in np.unique(self.at[self.at[:, 2] > 0, 2]).tolist():
            here = np.flatnonzero(self.at[:, 2] == z)
            spans = (
                e.body.bounds[0, 2] - SLACK <= z <= e.body.bounds[1, 2] + SLACK
                for e in self.table.parts
            )
            tops = [_top(part, z) for part in compress(self.table.parts, spans)]
            on = np.array([np.ones(len(here), dtype=bool), *(self.near(e, 0, here) for e in tops)])
            _, first, kind = np.unique(on.T, axis=0, return_index=True, return_inverse=True)
            which[here] = len(kinds) + kind.ravel()
            kinds += [footing(self.operative(e).base, self.table.parts) for e in here[first]]
        return kinds, which

    @cached_property
    def on_vantage(self) -> Bools:
        kinds, which = self.footings
        return np.array([bool(each.vantage) for each in kinds])[which]

    @cached_property
    def bottom(self) -> Floats:
        """Of each base, as targeting lines have it (SIGHT-63)."""
        kinds, which = self.footings
        return self.at[:, 2] + np.array([levelling_shift(each) for each in kinds])[which]

    @cached_property
    def floor(self) -> Floats:
        """The top of the surface under each base, likewise."""
        kinds, which = self.footings
        return np.array([each.level + levelling_shift(each) for each in kinds])[which]

    @cached_property
    def in_smoke(self) -> Bools:
        found = np.zeros(len(self), dtype=bool)
        for marker in (each for each in self.table.markers if each.kind is MarkerKind.SMOKE):
            apart = np.abs(self.middle - complex(*marker.at[:2]))
            for index in np.flatnonzero(apart < marker.disc.radii[0] + SMOKE_REACH).tolist():
                found[index] = wholly_in_smoke(self.operative(index), self.table)
        return found

    def circled(self, index: Ints, points: Flat) -> Flat:
        """Points on the plan that makes each base the unit circle. They broadcast with `index`."""
        own = (points - self.middle[index]) * self.turn[index].conj()
        return np.asarray(own.real / self.radii[0] + 1j * own.imag / self.radii[1])

    def rim(self, index: Ints, units: Flat, margin: float = 0.0) -> Flat:
        """The reverse, for points of that circle."""
        own = units.real * (self.radii[0] + margin) + 1j * units.imag * (self.radii[1] + margin)
        return self.middle[index] + own * self.turn[index]

    def across(self, index: Ints, points: Flat) -> Floats:
        """From each base's rim, on the plan. For an oval it is along the line from its middle."""
        apart = np.abs(points - self.middle[index])
        if self.radii[0] == self.radii[1]:
            return apart - self.radius
        return apart * (1 - 1 / (np.abs(self.circled(index, points)) + TINY))

    def distances(self, index: Ints, points: Floats) -> Floats:
        """From each base to a point, as the 1" tests measure."""
        level = np.maximum(self.across(index, flat(points)), 0)
        if self.table.readings.zones == "upright":
            return level
        above = points[:, 2] - self.bottom[index]
        rise = np.maximum(np.maximum(-above, above - self.height), 0)
        return np.sqrt(level * level + rise * rise)


@dataclass(frozen=True, eq=False)
class Pairs:
    """Shots from `shooters` at `s` to `targets` at `t`."""

    shooters: Places
    targets: Places
    s: Ints
    t: Ints

    def __len__(self) -> int:
        return len(self.s)

    def only(self, rows: Ints | Bools) -> "Pairs":
        return replace(self, s=self.s[rows], t=self.t[rows])

    @property
    def table(self) -> Table:
        return self.targets.table

    def operatives(self, row: int) -> tuple[Operative, Operative]:
        return self.shooters.operative(self.s[row]), self.targets.operative(self.t[row])

    @cached_property
    def ahead(self) -> Flat:
        """The unit direction of each shot."""
        way = self.targets.middle[self.t] - self.shooters.middle[self.s]
        return np.exp(1j * np.angle(way))

    @cached_property
    def drop(self) -> Floats:
        return self.shooters.at[self.s, 2] - self.targets.at[self.t, 2]

    @cached_property
    def gap(self) -> Floats:
        """Base to base, through anything."""
        here, there = self.shooters.middle[self.s], self.targets.middle[self.t]
        level = self.shooters.across(self.s, there) + self.targets.across(self.t, here)
        rise = np.maximum(self.drop - self.targets.height, -self.drop - self.shooters.height)
        return np.hypot(np.maximum(level - np.abs(there - here), 0), np.maximum(rise, 0))
