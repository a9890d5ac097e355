"""What a killzone adds, on the plan: corners of Walls, hazardous areas and gantries."""

from dataclasses import dataclass
from functools import lru_cache

import numpy as np
import shapely
from shapely.geometry.base import BaseGeometry

from viewer.geometry.arrays import Bools, Floats, Ints
from viewer.sight.limits import CONTROL_RANGE, EPSILON, HAZARD_LIMIT, OBSCURING_MARGIN
from viewer.sight.maps.fans import Fans
from viewer.sight.maps.places import Flat, Pairs, Places, flat
from viewer.sight.restrictions import gantries, hazard_edges, lengths_inside
from viewer.sight.walls.corners import SLACK, Corner, corners_of
from viewer.table import standing
from viewer.table.terrain import Feature

_BESIDE = 40.0  # mm of wall from a corner; a fan that crosses any more of it crosses that too


@dataclass(frozen=True)
class _Near:
    """A corner, and the wall by which lines cross it too."""

    corner: Corner
    beside: BaseGeometry  # the wall within `_BESIDE` of it, but for other ends
    reach: float  # of its shape, from its first vertex

    @classmethod
    def of(cls, corner: Corner, beside: BaseGeometry) -> "_Near":
        shapely.prepare([corner.shape, beside])
        return cls(
            corner, beside, shapely.Point(corner.vertices[0]).hausdorff_distance(corner.shape)
        )


@lru_cache(maxsize=8)
def _corners(features: tuple[Feature, ...]) -> list[_Near]:
    found, corners = [], corners_of(features)
    for corner in corners.all:
        start = shapely.Point(corner.vertices[0])
        stretches = shapely.get_parts(corners.main.intersection(start.buffer(_BESIDE)))
        beside = stretches[shapely.distance(stretches, start).argmin()]
        for other in corners.all:
            if other is not corner and not other.pillars and other.shape.intersects(beside):
                beside = beside.difference(other.shape.buffer(SLACK))
        found.append(_Near.of(corner, beside))
    hatches = dict.fromkeys(corners.hatches.values())
    return found + [_Near.of(each, shapely.Polygon()) for each in hatches]


def _off_the_axis(pairs: Pairs, points: Flat) -> Floats:
    """(pairs, points): how far each is outside the hull of the two bases, taken as round."""
    start, end = pairs.shooters.middle[pairs.s, None], pairs.targets.middle[pairs.t, None]
    own, length = (points - start) * pairs.ahead[:, None].conj(), np.abs(end - start)
    along = np.clip(own.real, 0, length)
    wider = (pairs.targets.radius - pairs.shooters.radius) * along / (length + EPSILON)
    return np.abs(own - along) - pairs.shooters.radius - wider


def _span(places: Places, index: Ints, corner: Corner) -> Floats:
    lines = shapely.shortest_line(corner.shape, shapely.points(places.at[index, :2]))
    return places.across(index, flat(shapely.get_coordinates(lines)[::2]))


def _extent(places: Places, index: Ints, corner: Corner) -> tuple[Floats, Floats]:
    """(n, m) along the corner's normals: each base's middle, and how far it reaches from that."""
    own = flat(corner.normals) * places.turn[index, None].conj()
    reach = np.hypot(own.real * places.radii[0], own.imag * places.radii[1])
    return places.at[index, :2] @ corner.normals.T, reach


def _is_passed(pairs: Pairs, corner: Corner) -> Bools:
    middle, reach = _extent(pairs.targets, pairs.t, corner)
    return corner.are_passed(
        np.add(*_extent(pairs.shooters, pairs.s, corner)), middle, middle - reach
    )


def at_corners(fans: Fans) -> tuple[Bools, Bools]:
    """Cover and obscured, from the corners and ends of Walls (SIGHT-67, 68)."""
    pairs = fans.pairs
    cover, obscured = np.zeros((2, len(pairs)), dtype=bool)
    if not pairs.table.walls or not (corners := _corners(pairs.table.features)):
        return cover, obscured
    off = _off_the_axis(pairs, flat(np.array([each.corner.vertices[0] for each in corners])))
    for each, apart in zip(corners, off.T, strict=True):
        corner, rows = each.corner, np.flatnonzero(apart <= each.reach + SLACK)
        if not len(rows) or not len(rows := rows[~_is_passed(pairs.only(rows), corner)]):
            continue
        between = _off_the_axis(pairs.only(rows), flat(corner.vertices)).min(axis=1)
        outlines = fans.outlines[rows]
        crossed = (between <= 2 * SLACK) & shapely.intersects(each.beside, outlines)
        rows = rows[crossed | shapely.intersects(corner.shape, outlines)]
        near = _span(pairs.targets, pairs.t[rows], corner)
        far = np.minimum(near, _span(pairs.shooters, pairs.s[rows], corner))
        cover[rows] |= near <= CONTROL_RANGE + EPSILON
        obscured[rows] |= far > OBSCURING_MARGIN + EPSILON
    return cover, obscured


def forbidden(fans: Fans) -> Bools:
    """SIGHT-73, SIGHT-74."""
    pairs, table = fans.pairs, fans.pairs.table
    shooters, targets = pairs.shooters, pairs.targets
    found = np.zeros(len(pairs), dtype=bool)
    is_low = np.maximum(shooters.at[pairs.s, 2], targets.at[pairs.t, 2]) <= standing.SLACK
    up = shooters.on_vantage[pairs.s], targets.on_vantage[pairs.t]
    if table.hazards and len(rows := np.flatnonzero(is_low & ~up[0] & ~up[1])):
        ends = np.broadcast_arrays(fans.tip[rows, None], fans.feet[rows])
        lines = (np.stack([each.real, each.imag], axis=-1) for each in ends)
        wet = lengths_inside(next(lines), next(lines), hazard_edges(table.hazards))
        found[rows] = wet.max(axis=1) >= HAZARD_LIMIT - EPSILON
    for _, area in gantries(table.features) if (up[0] != up[1]).any() else ():
        shapely.prepare(area)
        rows = np.flatnonzero((up[0] != up[1]) & ~found)
        rows = rows[shapely.intersects(area, fans.outlines[rows])]
        found[rows] = ~(
            shooters.near(area, 0, pairs.s[rows]) | targets.near(area, 0, pairs.t[rows])
        )
    return found
