"""Distances as the rules take them: from the base, and round Wall terrain (SIGHT-4, 6, 66)."""

import math
from functools import lru_cache, partial

import numpy as np

from viewer.geometry.arrays import Floats, norm
from viewer.geometry.disc import Disc
from viewer.geometry.distance import nearest_on_triangles
from viewer.geometry.spans import Shape, span
from viewer.sight.things import body_of, parts_of
from viewer.sight.walls.routes import routes
from viewer.table.markers import Marker
from viewer.table.operatives import Operative
from viewer.table.table import Table, Thing


def _shape(thing: Thing) -> Shape:
    if isinstance(thing, tuple):
        return np.full((1, 3, 3), thing)
    if isinstance(thing, Operative):
        return thing.base
    return thing.disc if isinstance(thing, Marker) else body_of(thing).triangles


def between(a: Thing, b: Thing) -> Floats:
    """(2, 3): the nearest point of each, through anything."""
    return span(_shape(a), _shape(b))


def straight(operative: Operative, thing: Thing) -> float:
    """In three dimensions, through anything."""
    if isinstance(thing, tuple):
        return float(operative.base.distances(np.array([thing]))[0])
    if isinstance(shape := _shape(thing), Disc):
        return operative.base.distance_to(shape)
    return operative.base.distance_to_triangles(shape)


def _nearest(shape: Shape, points: Floats) -> Floats:
    if isinstance(shape, Disc):
        return shape.nearest(points)
    # Terrain is gone round to from a few of its triangles, as it may have very many.
    some = shape[:: len(shape) // 200 + 1]
    found = np.array([nearest_on_triangles(point, some) for point in points])
    return found[np.arange(len(points)), norm(found - points[:, None]).argmin(axis=1)]


@lru_cache(maxsize=1)  # a ruling asks twice
def route(table: Table, a: Thing, b: Thing) -> Floats | None:
    """(n, 3) points of the shortest way from one to the other. None if walls shut them apart."""
    ends = between(a, b)
    if not table.walls:
        return ends
    ways = routes(table, ends)
    # A wall that is measured to is reached at its face, and so is not in the way.
    step = (ends[1] - ends[0]) * min(0.05 / (float(norm(ends[1] - ends[0])) + 1e-9), 0.5)
    short = ends + np.array([step * bool(parts_of(a)), -step * bool(parts_of(b))])
    if ways.are_clear(short[:1], short[1:])[0]:
        return ends
    found = ways.round_them(partial(_nearest, _shape(a)), partial(_nearest, _shape(b)), ends[0, 2])
    if found is not None:  # it rises evenly, as a taut string does
        flat = np.cumsum([0, *norm(np.diff(found[:, :2], axis=0))])
        found[:, 2] = ends[0, 2] + (ends[1, 2] - ends[0, 2]) * flat / (flat[-1] + 1e-12)
    return found


def length_of(way: Floats | None) -> float:
    return math.inf if way is None else float(norm(np.diff(way, axis=0)).sum())


def distance(table: Table, operative: Operative, thing: Thing, limit: float = math.inf) -> float:
    """Infinite if walls shut them apart. Well over `limit`, it may be understated."""
    if isinstance(thing, Operative):  # most are far off, and ovals are slow to measure
        middles = math.dist(operative.pose.at[:2], thing.pose.at[:2])
        if (least := middles - max(operative.base.radii) - max(thing.base.radii)) > limit + 1:
            return least
    direct = straight(operative, thing)
    if not table.walls or direct > limit + 1:
        return direct
    way = route(table, operative, thing)
    return direct if way is not None and len(way) == 2 else max(length_of(way), direct)
