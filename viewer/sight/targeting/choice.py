"""The shooter's choice of point (SIGHT-19), searched round the whole rim of its base.

A stretch of rim lies in the triangle of its two ends and the place where their tangents meet.
If the fans from all three corners cross one convex piece, so does the fan from every point of
the stretch. Only stretches where no such piece rules out something better are looked into.
"""

import math
from collections.abc import Callable
from dataclasses import dataclass
from itertools import chain, pairwise

import numpy as np

from viewer.geometry.arrays import Bools, Floats
from viewer.sight.limits import CONTROL_RANGE, EPSILON, OBSCURING_MARGIN
from viewer.sight.targeting.corridor import NOTHING, Corridor, Crossed

Harm = tuple[bool, ...]  # ways in which a point is bad for the shooter, the worst first
Pieces = frozenset[int]
# From the bodies that lines cross near the target, far from both and anywhere, and the point.
Judge = Callable[[Pieces, Pieces, Pieces, float], Harm]

_FINEST = 0.1  # mm along the rim
_EXACT_AT_ONCE = 3
_STRETCHES_AT_ONCE = 8
_MOST_ROUNDS = 40
_MOST_WORK = 120_000  # polygons clipped


@dataclass(frozen=True)
class Fan:
    """The lines from one point, and the pieces that they cross."""

    angle: float  # round the rim, for `Disc.rim`
    near: Pieces  # within 1" of the target
    far: Pieces  # more than 1" from both
    anywhere: Pieces
    crossed: Crossed = NOTHING  # kept only after an exact look; a quick one may miss pieces
    tiles: int = 0


def fans(corridor: Corridor, angles: Floats, exact: Bools, spread: Floats | None = None) -> list[Fan]:
    """The fans from points of the shooter's rim, or from `spread` times as far from its middle."""
    points = corridor.shooter.rim(angles)
    if spread is not None:
        middle = corridor.shooter.centre[:2]
        points[:, :2] = middle + (points[:, :2] - middle) * spread[:, None]
    crossed, owners = corridor.crossed(points, exact)
    near = crossed.from_target <= CONTROL_RANGE + EPSILON
    far = crossed.from_both > OBSCURING_MARGIN + EPSILON
    marks = np.zeros((3, len(angles), len(corridor.body_of)), dtype=bool)
    for row, which in zip(marks, (near, far, slice(None)), strict=True):
        row[crossed.point[which], crossed.piece[which]] = True
    found = []
    for index, angle in enumerate(angles.tolist()):
        a, b, c = (frozenset(row.nonzero()[0].tolist()) for row in marks[:, index])
        if exact[index]:
            own = crossed.only(crossed.point == index)
            found.append(Fan(angle, a, b, c, own, int((owners == index).sum())))
        else:
            found.append(Fan(angle, a, b, c))
    return found


def one_fan(corridor: Corridor, angle: float) -> Fan:
    return fans(corridor, np.array([angle]), np.array([True]))[0]


class Chooser:
    def __init__(self, corridor: Corridor, judge: Judge) -> None:
        self._corridor, self._judge = corridor, judge
        self._body_of = corridor.body_of.tolist()
        self._best: dict[Harm, Fan] = {}
        self._known: dict[float, Fan] = {}  # by angle
        self._unsure: dict[float, Harm] = {}  # points that have had only a quick look
        self._stretches: list[tuple[Harm, float, float]] = []

    def bodies(self, *fans: Fan) -> tuple[Pieces, Pieces, Pieces]:
        """The bodies with a piece that all these fans cross: near, far and anywhere."""
        near, far, anywhere = (
            frozenset(self._body_of[piece] for piece in frozenset.intersection(*pieces))
            for pieces in zip(*((fan.near, fan.far, fan.anywhere) for fan in fans), strict=True)
        )
        return near, far, anywhere

    def _may_improve(self, harm: Harm) -> bool:
        return not any(_no_worse(known, harm) for known in self._best)

    def best_fans(self, natural: float) -> list[Fan]:
        """The best fan first, then any that trade one harm for another.

        Of equally good points it takes one near the `natural` angle.
        """
        if self._corridor.is_empty:
            return [one_fan(self._corridor, natural)]
        finest = _FINEST / max(self._corridor.shooter.radii)
        self._look([natural], [(natural, natural + 2 * math.pi)])
        for _ in range(_MOST_ROUNDS):
            hopes = sorted(
                (harm, -math.cos(angle - natural), angle)
                for angle, harm in self._unsure.items()
                if self._may_improve(harm)
            )
            self._stretches = sorted(
                (each for each in self._stretches if self._may_improve(each[0]) and each[2] - each[1] > finest),
                key=lambda each: (each[0], each[1] - each[2]),
            )
            if not (hopes or self._stretches) or self._corridor.work > _MOST_WORK:
                break
            taken = 0 if hopes else _STRETCHES_AT_ONCE
            stretches, self._stretches = self._stretches[:taken], self._stretches[taken:]
            self._look([hope[2] for hope in hopes[:_EXACT_AT_ONCE]], [s[1:] for s in stretches])
        return [self._best[harm] for harm in sorted(self._best)]

    def _look(self, points: list[float], stretches: list[tuple[float, float]]) -> None:
        """Take an exact look from these points, and cut each of these stretches in four."""
        cuts = [np.linspace(low, high, 5).tolist() for low, high in stretches]
        quarters = [pair for each in cuts for pair in pairwise(each)]
        quick = [each for each in dict.fromkeys(chain(*cuts)) if each not in self._known]
        rim = [*quick, *points]
        angles = np.array([*rim, *((low + high) / 2 for low, high in quarters)])
        spread = np.array([1.0] * len(rim) + [1 / math.cos((b - a) / 2) for a, b in quarters])
        exact = np.isin(np.arange(len(angles)), range(len(quick), len(rim)))
        found = fans(self._corridor, angles, exact, spread)

        for fan in found[: len(rim)]:
            self._known.setdefault(fan.angle, fan)
            harm = self._unsure[fan.angle] = self._judge(*self.bodies(fan), fan.angle)
            if fan.tiles:
                del self._unsure[fan.angle]
                self._known[fan.angle] = fan
                if self._may_improve(harm):
                    self._best = {k: v for k, v in self._best.items() if not _no_worse(harm, k)}
                    self._best[harm] = fan
        for (low, high), corner in zip(quarters, found[len(rim) :], strict=True):
            shared = self.bodies(self._known[low], corner, self._known[high])
            at_ends = zip(self._judge(*shared, low), self._judge(*shared, high), strict=True)
            self._stretches.append((tuple(map(all, at_ends)), low, high))


def _no_worse(a: Harm, b: Harm) -> bool:
    return all(x <= y for x, y in zip(a, b, strict=True))
