"""The tape between any two things. Operatives are measured from their bases (SIGHT-4)."""

import numpy as np

from viewer.geometry.arrays import Floats
from viewer.geometry.spans import Shape, span
from viewer.sight.visibility import body_of
from viewer.table.markers import Marker
from viewer.table.operatives import Operative
from viewer.table.table import Thing


def _shape(thing: Thing) -> Shape:
    if isinstance(thing, tuple):
        return np.full((1, 3, 3), thing)
    if isinstance(thing, Operative):
        return thing.base
    return thing.disc if isinstance(thing, Marker) else body_of(thing).triangles


def between(a: Thing, b: Thing) -> Floats:
    """(2, 3): the nearest point of each."""
    return span(_shape(a), _shape(b))
