"""A few thin rays between many pairs at once, for a bot to shortlist by. It rules on nothing."""

from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple

import numpy as np
import shapely

from viewer.geometry.arrays import Bools, Floats, norm, unit
from viewer.sight.limits import CONTROL_RANGE, HAZARD_LIMIT, NO_COVER_RANGE, OBSCURING_MARGIN
from viewer.sight.screens import Screen
from viewer.sight.terrain_rules import Weight, weight
from viewer.table.operatives import Miniature
from viewer.table.standing import SLACK
from viewer.table.table import Table
from viewer.table.terrain import Feature

_UP = np.array([0.0, 0.0, 1.0])


class Stands(NamedTuple):
    """Figures at (n, 3) places. The rest is (n,)."""

    at: Floats
    eye: Floats
    radius: Floats

    @classmethod
    def of(cls, at: Floats, miniatures: list[Miniature]) -> "Stands":
        """One miniature stands for all."""
        sizes = np.array([(e.head_centre[2], max(e.base_radii)) for e in miniatures]).reshape(-1, 2)
        at = at.reshape(-1, 3)
        return cls(at, *np.broadcast_to(sizes, (len(at), 2)).T)


@dataclass(frozen=True)
class Glance:
    """Each is (shooters, targets)."""

    gap: Floats
    visible: Bools
    cover: Bools
    heavy_cover: Bools
    obscured: Bools


@lru_cache(maxsize=4)
def _scenes(features: tuple[Feature, ...]) -> tuple[Screen, Screen]:
    """All that intervenes, and what of that is Heavy."""
    table = Table(features=features)
    weights = {part: weight(part, table) for part in table.parts}
    every = [part for part, each in weights.items() if each is not Weight.EXPOSED]
    heavy = [part for part in every if weights[part] is Weight.HEAVY]
    return Screen([part.obstacle for part in every]), Screen([part.obstacle for part in heavy])


def glance(table: Table, shooters: Stands, targets: Stands) -> Glance:
    every, heavy = _scenes(table.features)
    here, there = shooters.at[:, None], targets.at[None]
    ahead = unit((there - here) * [1, 1, 0])
    aside = np.cross(ahead, _UP) * targets.radius[:, None]
    gap = norm(there - here) - shooters.radius[:, None] - targets.radius

    eyes, heads = here + _UP * shooters.eye[:, None, None], there + _UP * targets.eye[:, None]
    chests = (heads + heads + there) / 3
    marks = np.stack(np.broadcast_arrays(heads, chests + aside / 2, chests - aside / 2))
    visible = np.asarray(~every.blocks(eyes, marks).all(axis=0))
    if table.hazards:
        floor = visible & (here[..., 2] <= SLACK) & (there[..., 2] <= SLACK)
        lines = shapely.linestrings(np.stack(np.broadcast_arrays(here, there), -2)[floor][..., :2])
        wet = sum(shapely.length(shapely.intersection(lines, each.area)) for each in table.hazards)
        visible[floor] = wet < HAZARD_LIMIT

    starts = here + ahead * shooters.radius[:, None, None] + 3 * _UP
    ends = there + np.stack([aside, -aside, -ahead * targets.radius[:, None]]) * 0.9 + 1.5 * _UP
    way, length = unit(ends - starts), norm(ends - starts)[..., None]
    near = ends - way * np.minimum(CONTROL_RANGE, length)
    is_far = gap > NO_COVER_RANGE
    is_level = (here[..., 2] <= SLACK) & (there[..., 2] <= SLACK)
    between = heavy.blocks(starts + way * OBSCURING_MARGIN, near).sum(axis=0) > 1
    # From below, what is under the floor is hidden, and a rampart over the lines counts instead.
    lifted = np.concatenate([near[..., :2], np.maximum(near, ends)[..., 2:]], axis=-1)
    heavy_cover = heavy.blocks(lifted, ends).any(axis=0) & is_far
    cover = heavy_cover | (every.blocks(near, ends).any(axis=0) & is_far)
    return Glance(gap, visible, cover, heavy_cover, between & is_far & is_level)
