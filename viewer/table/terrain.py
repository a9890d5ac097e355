"""Terrain features and their parts."""

from dataclasses import dataclass
from enum import StrEnum
from functools import cached_property

import numpy as np

from viewer.geometry.arrays import Floats
from viewer.geometry.solid import Body


class TerrainType(StrEnum):
    HEAVY = "heavy"
    LIGHT = "light"
    EXPOSED = "exposed"
    INSIGNIFICANT = "insignificant"
    ACCESSIBLE = "accessible"
    BLOCKING = "blocking"
    VANTAGE = "vantage"
    CEILING = "ceiling"
    BARRED = "barred"
    WALL = "wall"
    OBSTRUCTING = "obstructing"
    PROTECTIVE = "protective"
    PORTABLE = "portable"


class FeatureKind(StrEnum):
    """Features that a killzone gives rules of their own."""

    STRONGHOLD = "stronghold"
    LARGE_RUIN = "large ruin"


def the(name: str) -> str:
    """`the wall`, but `Stronghold A` and `crate 2`."""
    is_common = name[:1].islower() and not name[-1].isdigit() and not name.startswith("the ")
    return f"the {name}" if is_common else name


@dataclass(frozen=True)
class Levelling:
    """For targeting lines, a floor at `height` counts as being at `counts_as` (SIGHT-63).

    The building is squeezed below that floor and lowered above it, so nothing comes apart.
    """

    height: float
    counts_as: float

    def apply(self, points: Floats) -> Floats:
        moved = points.copy()
        moved[..., 2] += (self.counts_as - self.height) * np.clip(
            points[..., 2] / self.height, 0, 1
        )
        return moved


@dataclass(frozen=True, eq=False)
class Part:
    name: str
    feature: str
    types: frozenset[TerrainType]
    body: Body
    door: bool = False
    colour: str | None = None
    levelling: Levelling | None = None

    @property
    def path(self) -> str:
        """Unique on its table: `feature/part`."""
        return f"{self.feature}/{self.name}"

    @property
    def label(self) -> str:
        """As a sentence names it."""
        if self.name == self.feature:
            return the(self.name)
        return f"{the(self.name)} of {the(self.feature)}"

    @cached_property
    def levelled(self) -> Body:
        """The body that targeting lines meet."""
        if self.levelling is None:
            return self.body
        return Body(self.body.solid.mapped(self.levelling.apply), self.body.pose)


@dataclass(frozen=True, eq=False)
class Feature:
    name: str
    parts: tuple[Part, ...]
    kind: FeatureKind | None = None
