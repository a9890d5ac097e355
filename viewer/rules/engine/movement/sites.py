"""The places and heights at which the finder lets a path turn or end."""

import math
from collections.abc import Sequence
from functools import lru_cache

import numpy as np
import shapely
from shapely.geometry.base import BaseGeometry

from viewer.geometry.arrays import Floats, dot, norm, unit
from viewer.geometry.units import INCH
from viewer.rules.engine.movement.bases import around
from viewer.rules.engine.movement.fences import fences, rings
from viewer.rules.engine.movement.fixtures import Fixtures
from viewer.rules.engine.movement.ground import SPACING, Ground
from viewer.rules.engine.movement.layers import Layer
from viewer.rules.engine.movement.moves import inches
from viewer.rules.engine.movement.slabs import lumps, top_of
from viewer.sight.limits import CONTROL_RANGE
from viewer.table.operatives import Operative
from viewer.table.standing import SLACK

CLEAR = 0.3  # mm between a base and what it skirts
NOWHERE = np.empty((0, 2))


def circle(centre: Floats, radius: float, count: int = 0) -> Floats:
    count = count or 4 * math.ceil(math.pi * radius / 2 / SPACING)
    angles = np.arange(count) * 2 * math.pi / max(count, 1)
    return centre + radius * np.column_stack([np.cos(angles), np.sin(angles)])


def skirting(outlines: Sequence[Floats], clear: float = CLEAR) -> Floats:
    """Evenly round each ring, just outside it."""
    found = [NOWHERE]
    for ring in outlines:
        ways = np.diff(ring, axis=0)
        run = np.concatenate([[0], np.cumsum(norm(ways))])
        stops = np.linspace(0, run[-1], math.ceil(run[-1] / SPACING), endpoint=False)
        edge = np.searchsorted(run, stops, side="right") - 1
        along = unit(ways[edge])
        found.append(
            ring[edge] + along * (stops - run[edge])[:, None] + clear * along[:, ::-1] * [1, -1]
        )
    return np.concatenate(found)


@lru_cache(maxsize=128)
def along_terrain(layer: Layer) -> Floats:
    return skirting(fences(layer).blocked.rings)


def past_corners(eye: Floats, outlines: Sequence[Floats]) -> Floats:
    """Whole inches from the eye, on the lines that graze each corner: no tape is wasted there."""
    if not outlines:
        return NOWHERE
    corner = np.concatenate([ring[1:] for ring in outlines])
    before = corner - np.concatenate([ring[:-1] for ring in outlines])
    after = np.concatenate([np.vstack([ring[2:], ring[1:2]]) for ring in outlines]) - corner
    way = corner - eye
    side = way[:, ::-1] * [1, -1]
    is_convex = dot(before[:, ::-1] * [-1, 1], after) > 0
    grazed = is_convex & (dot(side, before) * dot(side, after) <= 0)
    out = unit(side[grazed]) * np.sign(dot(side, before - after))[grazed, None]
    way = way[grazed] + CLEAR * out
    whole = inches(norm(way))[:, None] * INCH
    return eye + np.concatenate([unit(way) * whole, unit(way) * (whole + INCH)])


def round_target(ground: Ground, start: Floats, other: Operative) -> Floats:
    """In base contact with it, and just inside its control range."""
    found = []
    for gap in (0.05, CONTROL_RANGE - 2 * CLEAR):
        zone = around(ground.base, other.base, gap)
        found.append(skirting(rings(zone.outline), 0.0))
        found.append(_nearest(zone.outline, start))
    return np.concatenate(found)


def _nearest(area: BaseGeometry, point: Floats) -> Floats:
    return shapely.get_coordinates(shapely.shortest_line(area, shapely.Point(point)))[:1]


@lru_cache(maxsize=512)
def _summits(feature: Fixtures) -> Floats:
    return np.unique(np.concatenate([[], *(lumps(part).highs for part in feature.climbable)]))


@lru_cache(maxsize=16)
def _crossings(ground: Ground) -> list[float]:
    """A climb costs whole inches, so the highest top in each inch serves for all of them."""
    summits = np.concatenate([[], *map(_summits, ground.features)])
    bands = inches(summits)
    found = [float(summits[bands == band].max()) for band in np.unique(bands[summits > SLACK])]
    for ladder in ground.ladders:  # it may reach the true top and no higher
        for each in ground.near(ladder.body.bounds[:, :2], CONTROL_RANGE):
            highest = top_of(ladder) + CONTROL_RANGE
            found += [z for z in map(top_of, each.climbable) if top_of(ladder) - INCH < z < highest]
    kept = sorted({each.walked_at for each in ground.levels})
    for z in sorted(found, reverse=True):
        # A point at about the height of a floor is taken to be on it.
        steps = [each.z for each in ground.steps if abs(each.z - z) <= SLACK]
        z = max(steps) + 1.1 * SLACK if steps else z
        if all(abs(z - each) > SLACK for each in kept):
            kept.append(z)
    return sorted(kept)


def heights(ground: Ground, features: Sequence[Fixtures], may_climb: bool) -> list[float]:
    """The levels and the crossing heights that these features call for, from the board up."""
    own = [floor for each in features for floor in each.floors]
    levels = {e.walked_at for e in ground.levels if any(floor in own for floor in e.floors)}
    if may_climb:
        every = np.array(_crossings(ground))
        summits = np.concatenate([[], *map(_summits, features)])
        above = np.minimum(np.searchsorted(every, summits - SLACK), len(every) - 1)
        levels |= set(every[above].tolist())
    return sorted(levels | {0.0})
