"""The corners and ends by which Wall terrain comes between two bases (SIGHT-67)."""

import math
from dataclasses import dataclass
from functools import cached_property
from itertools import compress

import numpy as np
import shapely
from shapely.geometry.base import BaseGeometry

from viewer.geometry.arrays import Floats
from viewer.geometry.disc import Disc
from viewer.sight.walls.corners import SLACK, Corner, Corners
from viewer.table.terrain import Part


@dataclass(frozen=True, eq=False)
class Intrusion:
    """One separate stretch of wall between two bases."""

    area: BaseGeometry
    corners: list[Corner]
    all_count: bool  # whichever of it the lines cross

    def crossed_by(self, fan: BaseGeometry) -> list[Corner]:
        """The corners that the fan crosses; or else the nearest to where it crosses the wall."""
        crossed = self.area.intersection(fan)
        if self.all_count or crossed.is_empty:
            return [] if crossed.is_empty else self.corners
        apart = shapely.distance([each.shape for each in self.corners], crossed)
        return list(compress(self.corners, apart <= apart.min()))


class Intrusions:
    """Which corners may bring each wall between two bases, from one point of them or another."""

    def __init__(self, corners: Corners, shooter: Disc, target: Disc, way: Floats) -> None:
        """`way` is the (n, 3) route that is measured between them."""
        self._corners, self._way = corners, way
        rims = [base.rim(np.arange(48) * math.pi / 24)[:, :2] for base in (shooter, target)]
        self._space = shapely.LineString(np.concatenate(rims)).convex_hull.buffer(SLACK, 2)
        self._middles = np.array([shooter.pose.at[:2], target.pose.at[:2]])
        self._found: dict[Part, list[Intrusion]] = {}

    @cached_property
    def _stretches(self) -> list[Intrusion]:
        found = []
        for stretch in shapely.get_parts(self._corners.main.intersection(self._space)):
            near = shapely.dwithin(stretch, self._corners.outlines, SLACK)
            own = list(compress(self._corners.all, near))
            found.append(Intrusion(stretch, own or self._gone_round(stretch), not own))
        return found

    def _gone_round(self, stretch: BaseGeometry) -> list[Corner]:
        """A wall right across has no corner in that space: it is those that the route bends at."""
        if len(self._way) < 3:
            return []
        sides = shapely.get_parts(self._space.difference(stretch.buffer(0.01)))
        middles = np.asarray(shapely.points(self._middles))
        nearest = [shapely.distance(sides, middle).argmin() for middle in middles if len(sides)]
        if len(set(nearest)) < 2:
            return []
        bends = shapely.multipoints(self._way[1:-1, :2])
        corners = self._corners
        found = list(compress(corners.all, shapely.dwithin(corners.shapes, bends, SLACK)))
        found += [each for each in corners.hatches.values() if each.shape.dwithin(bends, SLACK)]
        return list(dict.fromkeys(found))

    def of(self, part: Part) -> list[Intrusion]:
        """For a part that targeting lines cross."""
        if part not in self._found:
            corners = self._corners
            if part.pillar:
                found = [Intrusion(part.foot, [e for e in corners.all if part in e.pillars], True)]
            elif part in corners.hatches:
                found = [Intrusion(part.plan, [corners.hatches[part]], True)]
            else:
                found = [each for each in self._stretches if each.area.dwithin(part.foot, SLACK)]
            self._found[part] = [each for each in found if each.corners]
        return self._found[part]
