"""Bheta-Decima's limits on targets: hazardous areas and gantries (SIGHT-72 to 74, SIGHT-Q15)."""

import math
from dataclasses import dataclass
from functools import lru_cache

import numpy as np
import shapely
from shapely.geometry.base import BaseGeometry

from viewer.geometry.arrays import TINY, Floats, clamp, norm
from viewer.geometry.disc import Disc
from viewer.sight.limits import EPSILON, HAZARD_LIMIT
from viewer.sight.walls.routes import rings
from viewer.table.markers import Hazard
from viewer.table.standing import SLACK, Footing
from viewer.table.table import Table
from viewer.table.terrain import Feature, FeatureKind, Part, TerrainType

_TOUCHING = 1.0  # mm
_LINES = 33  # to the facing side of the base, besides those that graze a corner
_POINTS = 48  # round the shooter's rim, before the best is refined


def decks(feature: Feature) -> list[Part]:
    return [part for part in feature.parts if TerrainType.VANTAGE in part.types]


@lru_cache(maxsize=8)
def gantries(features: tuple[Feature, ...]) -> list[tuple[tuple[Feature, ...], BaseGeometry]]:
    """Those whose decks touch are one (SIGHT-72). Each comes with its footprint."""
    groups: list[list[Feature]] = []
    for new in (each for each in features if each.kind is FeatureKind.GANTRY):
        joins = [group for group in groups if any(_touch(new, other) for other in group)]
        groups = [group for group in groups if group not in joins]
        groups.append([*(each for group in joins for each in group), new])
    return [
        (tuple(group), shapely.union_all([part.plan for each in group for part in each.parts]))
        for group in groups
    ]


def _touch(a: Feature, b: Feature) -> bool:
    def rise(low: Part, high: Part) -> float:
        return float(high.body.bounds[0, 2] - low.body.bounds[1, 2])

    return any(
        max(p.plan.distance(q.plan), rise(p, q), rise(q, p)) <= _TOUCHING
        for p in decks(a)
        for q in decks(b)
    )


def one_piece(table: Table, feature: str) -> str:
    """A name for all the features that count as one with this."""
    for group, _ in gantries(table.features):
        if any(each.name == feature for each in group):
            return group[0].name
    return feature


def _edges(area: BaseGeometry) -> Floats:
    found = (np.stack([ring, np.roll(ring, -1, axis=0)], axis=1) for ring in rings(area))
    return np.concatenate([np.empty((0, 2, 2)), *found])


@lru_cache(maxsize=8)
def hazard_edges(hazards: tuple[Hazard, ...]) -> Floats:
    return _edges(shapely.union_all([each.area for each in hazards]))


@lru_cache(maxsize=64)
def _footprint_edges(footprint: BaseGeometry) -> Floats:
    return _edges(footprint)


def lengths_inside(starts: Floats, ends: Floats, edges: Floats) -> Floats:
    """How much of each (..., 2) segment is in the area that (n, 2, 2) edges have on their left."""
    lengths = norm(ends - starts)
    (x, y), (dx, dy) = starts.reshape(-1, 2).T.copy(), (ends - starts).reshape(-1, 2).T.copy()
    # An edge from the line's right to its left is a way out, and the reverse is a way in.
    left = dx * (edges[..., 1:] - y) > dy * (edges[..., :1] - x)
    edge, line = np.divmod((left[:, 0] != left[:, 1]).ravel().nonzero()[0], len(x))
    (ax, bx), (ay, by) = edges[edge, :, 0].T - x[line], edges[edge, :, 1].T - y[line]
    along = (ax * by - ay * bx) / (dx[line] * (by - ay) - dy[line] * (bx - ax) + TINY)
    signed = np.where(left[edge, 1, line], 1, -1) * clamp(along)
    return np.bincount(line, signed, len(x)).reshape(lengths.shape) * lengths


@dataclass(frozen=True)
class Restriction:
    """What lies between them, for the lines from one point."""

    forbids: bool
    length: float  # of the worst line that is in it
    line: Floats  # (2, 3)
    gantries: tuple[Feature, ...]  # none for a hazardous area


class Restrictions:
    def __init__(
        self, table: Table, shooter: Disc, target: Disc, footings: tuple[Footing, Footing]
    ):
        self._shooter, self._target = shooter, target
        self._areas: list[tuple[tuple[Feature, ...], Floats]] = []
        self._known: dict[float, Restriction | None] = {}
        raised = [bool(each.vantage) for each in footings]
        if table.hazards and not any(raised) and max(shooter.bottom, target.bottom) <= SLACK:
            self._areas = [((), hazard_edges(table.hazards))]
        elif sum(raised) == 1 and (every := gantries(table.features)):
            axis = shapely.LineString([shooter.pose.at[:2], target.pose.at[:2]])
            reach = max(*shooter.radii, *target.radii)
            self._areas = [
                (group, _footprint_edges(area))
                for group, area in every
                if area.distance(axis) <= reach
                and not any(area.intersects(base.footprint) for base in (shooter, target))
            ]
        self._limit = HAZARD_LIMIT - EPSILON if not any(raised) else 1e-4

    @property
    def apply(self) -> bool:
        return bool(self._areas)

    def _lines(self, angles: Floats) -> tuple[Floats, Floats]:
        """(points, lines, 3) starts and ends."""
        starts, target = self._shooter.rim(angles), self._target
        middle, half = target.facing_arc(starts)
        ends = target.rim(middle[:, None] + half[:, None] * np.linspace(-1, 1, _LINES))
        # The longest line is often the one through a corner of the area.
        corners = np.concatenate([edges[:, 0] for _, edges in self._areas])
        own = target.pose.to_own(starts)[:, None, :2] / target.radii
        ways = target.pose.to_own(np.insert(corners, 2, 0, axis=1))[:, :2] / target.radii - own
        ways = ways / (norm(ways)[..., None] + 1e-12)
        nearest = -(own * ways).sum(axis=-1)
        inside = 1 - (own * own).sum(axis=-1) + nearest**2
        hit = own + ways * (nearest - np.sqrt(np.maximum(inside, 0)))[..., None]
        meets = (inside > 0) & (nearest > 0) & (norm(own) > 1)
        grazing = target.rim(np.where(meets, np.arctan2(hit[..., 1], hit[..., 0]), middle[:, None]))
        ends = np.concatenate([ends, grazing], axis=1)
        return np.broadcast_to(starts[:, None], ends.shape), ends

    def _inside(self, starts: Floats, ends: Floats) -> Floats:
        """(areas, points, lines)."""
        return np.array([lengths_inside(starts[..., :2], ends[..., :2], e) for _, e in self._areas])

    def at(self, angle: float) -> Restriction | None:
        """None if the lines from this point cross nothing of the kind."""
        if self._areas and angle not in self._known:
            starts, ends = self._lines(np.array([angle]))
            inside = self._inside(starts, ends)[:, 0]
            area, line = np.unravel_index(inside.argmax(), inside.shape)
            length, worst = float(inside[area, line]), np.array([starts[0, line], ends[0, line]])
            found = Restriction(length >= self._limit, length, worst, self._areas[area][0])
            self._known[angle] = found if length > 1e-4 else None
        return self._known.get(angle)

    def forbid(self, angle: float) -> bool:
        return (found := self.at(angle)) is not None and found.forbids

    def way_past(self, natural: float) -> float | None:
        """A point from which the shot is allowed: the `natural` one if it can be."""
        if not self.forbid(natural):
            return natural
        best, spread, count = natural, math.pi, _POINTS
        for _ in range(3):
            angles = best + np.linspace(-spread, spread, count + 1)
            worst = self._inside(*self._lines(angles)).max(axis=(0, 2))
            if (allowed := angles[worst < self._limit]).size:
                return float(allowed[np.abs(allowed - natural).argmin()])
            best, spread, count = float(angles[worst.argmin()]), 2 * spread / count, 12
            if worst.min() - self._limit > 50:  # no point in between can be so much better
                break
        return None
