"""What a terrain part's types mean for sight."""

from enum import Enum

import numpy as np

from viewer.geometry.arrays import bounds_of
from viewer.geometry.distance import padded
from viewer.sight.distances import straight
from viewer.sight.limits import TOUCHING
from viewer.table.operatives import Operative
from viewer.table.table import Table
from viewer.table.terrain import Part, TerrainType

_TOUCHING = 1.0  # mm


class Weight(Enum):
    """How a part intervenes, from the least to the most."""

    EXPOSED = 0  # not at all (SIGHT-54)
    LIGHT = 1
    PLAIN = 2  # neither Light nor Heavy: it gives cover, and never obscures (SIGHT-55)
    HEAVY = 3


def _own_weight(part: Part) -> Weight:
    if TerrainType.EXPOSED in part.types:
        return Weight.EXPOSED
    if TerrainType.HEAVY in part.types:
        return Weight.HEAVY
    if part.types & {TerrainType.LIGHT, TerrainType.VANTAGE}:  # SIGHT-47
        return Weight.LIGHT
    return Weight.PLAIN


def weight(part: Part, table: Table) -> Weight:
    """A Blocking gap takes the weight of the terrain round it (SIGHT-56)."""
    own = _own_weight(part)
    if own is not Weight.PLAIN or TerrainType.BLOCKING not in part.types:
        return own
    box = padded(part.body.bounds, _TOUCHING)
    touching = [
        other
        for other in table.parts
        if _own_weight(other) is not Weight.PLAIN
        and (other.body.bounds[0] <= box[1]).all()
        and (other.body.bounds[1] >= box[0]).all()
    ]
    around = [other for other in touching if other.feature == part.feature] or touching
    return max(map(_own_weight, around), key=lambda each: each.value, default=own)


def is_fire_step(part: Part) -> bool:
    """Vantage that doesn't excuse its building for obscured (SIGHT-59, SIGHT-62)."""
    return {TerrainType.VANTAGE, TerrainType.INSIGNIFICANT, TerrainType.EXPOSED} <= part.types


def may_be_rampart(part: Part) -> bool:
    """It is one wherever it rises from a Vantage level (SIGHT-52)."""
    return not part.types & {TerrainType.VANTAGE, TerrainType.WALL, TerrainType.EXPOSED}


def is_connected(table: Table, operative: Operative, shield: Part) -> bool:
    """It touches a Portable barricade, on the side that its feet are (EQ-7)."""
    feature = next(each for each in table.features if shield in each.parts)
    if all(straight(operative, part) > TOUCHING for part in feature.parts):
        return False
    low, high = shield.body.solid.bounds[:, :2]
    across = int((high - low).argmin())
    middle = shield.body.pose.to_own(operative.base.centre)[:2] - (low + high) / 2
    feet = bounds_of(np.array([part.body.solid.bounds for part in feature.parts]))[:, :2]
    side = (feet.mean(axis=0) - (low + high) / 2)[across]
    is_between = abs(middle[1 - across]) <= (high - low)[1 - across] / 2
    return bool(is_between and middle[across] * side >= 0)
