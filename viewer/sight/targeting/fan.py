"""The shape of a fan of 1 mm lines, from a point to the side of a base that faces it.

The fan is a row of slim pyramids, each with its tip at the point and a tile of the base for
its foot. Grown by 0.5 mm, each is convex, so terrain can be clipped to it exactly. Upright
planes then trim the fan's sides, as it is no wider than the base (SIGHT-Q3).
"""

import math
from dataclasses import replace
from functools import cache

import numpy as np

from viewer.geometry.arrays import Bools, Floats, Ints, across, cross, dot, unit
from viewer.geometry.disc import Disc
from viewer.sight.search.limits import RADIUS

_CHORD_ERROR = 0.02  # mm between a tile and the real rim
_TILE = 3.0  # mm; the length of a tile on the flat of any but a huge base
_AROUND = np.radians([0, 180, 90, 270, 45, 135, 225, 315])
_ROUND_A_TILE = np.array([0, 1, 1, 0])
_DIAGONAL = RADIUS - 0.025  # set in a little, so that the octagon stays within 0.03 mm of round
_END_BEVELS = np.radians([18, 45])
GRAZE = 0.04  # mm by which the sides are set in, so that what touches them is not crossed
ROUGH_PLANES = 6  # the first so many planes box a pyramid in; the rest round its edges


def inset(base: Disc) -> Disc:
    """The base that the fan's sides rest on."""
    return replace(base, radii=(base.radii[0] - GRAZE, base.radii[1] - GRAZE))


def _tile_angle(base: Disc) -> float:
    """The most of the rim, in radians, that one straight edge may stand for."""
    return 2 * math.acos(max(1 - _CHORD_ERROR / max(base.radii), 0))


@cache
def _steps(count: int) -> Floats:
    return np.linspace(-1, 1, count + 1)


def _arc_angles(base: Disc, middle: Floats, half: Floats) -> Floats:
    """(m, w + 1) angles along each of m arcs of the rim."""
    count = 2 * math.ceil(max(half.max(), math.pi / 2) / _tile_angle(base))
    return middle[:, None] + half[:, None] * _steps(count)


def rim_tiles(base: Disc, points: Floats) -> Floats:
    """(m, w, 4, 3) upright tiles, from the top to the bottom of the facing rim."""
    return _tiles_along(base, *base.facing_arc(points))


def _tiles_along(base: Disc, middle: Floats, half: Floats) -> Floats:
    top = base.rim(_arc_angles(base, middle, half))
    found = top.take(np.arange(top.shape[1] - 1)[:, None] + _ROUND_A_TILE, axis=1)
    found[:, :, 2:, 2] -= base.height
    return found


def flat_tiles(base: Disc, point_height: float) -> Floats:
    """(w, 4, 3) tiles over the top or the underside of the base, whichever the point sees."""
    if base.bottom <= point_height <= base.top:
        return np.empty((0, 4, 3))
    angles = np.linspace(0, math.pi, math.ceil(math.pi / _tile_angle(base)) + 1)
    rows = min(math.ceil(2 * base.radii[1] / _TILE), 16)
    across_base = np.linspace(0, 1, rows + 1)[:, None, None]
    grid = base.rim(angles) * (1 - across_base) + base.rim(-angles) * across_base
    grid[..., 2] = base.top if point_height > base.top else base.bottom
    tiles = np.stack([grid[:-1, :-1], grid[:-1, 1:], grid[1:, 1:], grid[1:, :-1]], axis=2)
    return tiles.reshape(-1, 4, 3)


def tiles(base: Disc, points: Floats, whole_disc: bool, exact: Bools) -> tuple[Floats, Ints]:
    """(k, 4, 3) tiles for m points of one height, and the point of each.

    A point that is not `exact` gets only three of its tiles: a quick lower bound on its fan.
    """
    arcs = base.facing_arc(points)
    rim = _tiles_along(base, *arcs)
    wanted = np.repeat(exact[:, None], rim.shape[1], axis=1)
    wanted[:, [0, rim.shape[1] // 2, -1]] = True
    found, owners = [rim[wanted]], [np.nonzero(wanted)[0]]
    overhead = arcs[1] == math.pi
    for index in np.flatnonzero(exact & (overhead | whole_disc)):
        found.append(flat_tiles(base, points[index, 2]))
        owners.append(np.full(len(found[-1]), index))
    return np.concatenate(found), np.concatenate(owners)


def holds(base: Disc, points: Floats, spots: Floats) -> Bools:
    """(m, n): whether the fan from each of m points surely crosses each of n spots."""
    base = inset(base)
    tips, own = base.pose.to_own(points)[:, None], base.pose.to_own(spots)
    way = own - tips
    # Follow the line through the spot to the rim, on a plan where the base is a unit circle.
    start, step = tips[..., :2] / base.radii, way[..., :2] / base.radii
    square, along = dot(step, step) + 1e-12, dot(start, step)
    inside = along * along - square * (dot(start, start) - 1)
    reach = -(along + np.sqrt(np.maximum(inside, 0))) / square
    height = tips[..., 2] + reach * way[..., 2]
    off = np.maximum(-height, height - base.height)
    return (inside >= 0) & (reach >= 1) & (off <= RADIUS * reach)


def sides(base: Disc, points: Floats) -> tuple[Floats, Floats]:
    """The two upright planes from each of m points that rest on the base: normals and offsets."""
    base = inset(base)
    middle, half = base.facing_arc(points)
    angles = middle[:, None] + half[:, None] * _steps(1)
    own = np.zeros((*angles.shape, 3))
    own[..., 0], own[..., 1] = np.cos(angles) / base.radii[0], np.sin(angles) / base.radii[1]
    normals = unit(own) @ base.pose.turn
    return normals, dot(normals, base.rim(angles))


def overshoot(base: Disc, tips: Floats, spots: Floats) -> Bools:
    """Which of (n, 3) spots are past the tangent points from their tips, and not over the base."""
    base = inset(base)
    tip, own = (base.pose.to_own(each)[:, :2] / base.radii for each in (tips, spots))
    return (dot(own, own) > 1) & (dot(own, tip) < 1)


def _greatest(a: Floats) -> Floats:
    """Of each four. Numpy's `max` is slow along a short axis."""
    return np.maximum(np.maximum(a[..., 0], a[..., 1]), np.maximum(a[..., 2], a[..., 3]))


def planes(tips: Floats, feet: Floats) -> tuple[Floats, Floats]:
    """For k pyramids, (k, p, 3) normals and (k, p) offsets: inside, normal . x <= offset."""
    edges = feet - tips[:, None]
    axis = unit(edges.sum(axis=1))
    level, up = across(axis)
    square = unit(cross(feet[:, 1:3] - feet[:, :2], axis[:, None]))  # to the tile's own edges
    around = np.cos(_AROUND)[:, None] * level[:, None] + np.sin(_AROUND)[:, None] * up[:, None]
    sideways = np.concatenate([around, square, -square], axis=1)

    # Tilt each sideways direction until its plane rests on an edge of the pyramid.
    slopes = edges / np.maximum(dot(edges, axis[:, None]), 1e-6)[..., None]
    lean = _greatest(sideways @ slopes.transpose(0, 2, 1))
    sides = unit(sideways - lean[..., None] * axis[:, None])

    foot = unit(cross(feet[:, 2] - feet[:, 0], feet[:, 3] - feet[:, 1]))
    foot *= np.where(dot(foot, axis) < 0, -1.0, 1.0)[:, None]
    forward = axis[:, None]
    bevels = [math.cos(tilt) * sides[:, :4] + math.sin(tilt) * forward for tilt in _END_BEVELS]
    normals = np.concatenate(
        [sides[:, :4], forward, -forward, sides[:, 4:], foot[:, None], *map(unit, bevels)], axis=1
    )
    reach = np.maximum(_greatest(normals @ edges.transpose(0, 2, 1)), 0)
    reach[:, ROUGH_PLANES : ROUGH_PLANES + 4] += _DIAGONAL - RADIUS
    return normals, dot(normals, tips[:, None]) + reach + RADIUS
