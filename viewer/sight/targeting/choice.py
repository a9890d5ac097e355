"""The shooter's choice of point (SIGHT-19), searched round the whole rim of its base.

If the fans from two points cross one convex piece, so do the fans from between them. Only
stretches of rim where no such piece stands in the way of something better are looked into.
"""

import math
from collections.abc import Callable
from dataclasses import dataclass

import numpy as np

from viewer.geometry.arrays import Bools, Floats, Ints
from viewer.sight.limits import CONTROL_RANGE, EPSILON, OBSCURING_MARGIN
from viewer.sight.targeting.corridor import Corridor, Crossed

Harm = tuple[bool, ...]  # ways in which a point is bad for the shooter, the worst first
Pieces = frozenset[int]
# From the bodies that lines cross near the target, far from both and anywhere, and the point.
Judge = Callable[[Pieces, Pieces, Pieces, float], Harm]

_FIRST_POINTS = 16
_FINEST = 0.08  # mm along the rim
_MOST_POINTS = 400
_EXACT_AT_ONCE = 6


@dataclass(frozen=True)
class Fan:
    """The lines from one point, and what they cross."""

    angle: float  # round the rim, for `Disc.rim`
    crossed: Crossed
    tiles: int  # how many the fan has, or 0 if only a few were tried
    near: Pieces
    far: Pieces
    anywhere: Pieces


def _pieces(pieces: Ints, which: Bools | slice) -> Pieces:
    return frozenset(np.unique(pieces[which]).tolist())


def fans(corridor: Corridor, angles: Floats, exact: Bools) -> list[Fan]:
    if corridor.is_empty:
        none, nothing = np.empty(0, dtype=np.intp), frozenset[int]()
        empty = Crossed(none, none, none, np.empty((0, 3)), np.empty(0), np.empty(0))
        return [Fan(float(angle), empty, 1, nothing, nothing, nothing) for angle in angles]
    crossed, owners = corridor.crossed(corridor.shooter.rim(angles), exact)
    order = crossed.point.argsort(kind="stable")
    edges = crossed.point[order].searchsorted(np.arange(len(angles) + 1))
    counts = np.bincount(owners) * exact
    found = []
    for index, angle in enumerate(angles.tolist()):
        rows = order[edges[index] : edges[index + 1]]
        own = Crossed(*(column[rows] for column in vars(crossed).values()))
        near = _pieces(own.piece, own.from_target <= CONTROL_RANGE + EPSILON)
        far = _pieces(own.piece, own.from_both > OBSCURING_MARGIN + EPSILON)
        found.append(Fan(angle, own, int(counts[index]), near, far, _pieces(own.piece, slice(None))))
    return found


class Chooser:
    def __init__(self, corridor: Corridor, judge: Judge) -> None:
        self._corridor, self._judge = corridor, judge
        self._body_of = corridor.body_of.tolist()
        self._harms: dict[tuple[tuple[float, int], ...], Harm] = {}
        self._best: dict[Harm, Fan] = {}

    def bodies(self, *fans: Fan) -> tuple[Pieces, Pieces, Pieces]:
        """The bodies with a piece that all these fans cross: near, far and anywhere."""
        near, far, anywhere = (
            frozenset(self._body_of[piece] for piece in frozenset.intersection(*pieces))
            for pieces in zip(*((fan.near, fan.far, fan.anywhere) for fan in fans), strict=True)
        )
        return near, far, anywhere

    def _harm(self, *fans: Fan) -> Harm:
        """The least harm from a fan's point, or from any point between two fans'."""
        key = tuple((fan.angle, fan.tiles) for fan in fans)
        if key not in self._harms:
            each = [self._judge(*self.bodies(*fans), fan.angle) for fan in fans]
            self._harms[key] = tuple(map(all, zip(*each, strict=True)))
        return self._harms[key]

    def _may_improve(self, harm: Harm) -> bool:
        return not any(_no_worse(known, harm) for known in self._best)

    def best_fans(self, natural: float) -> list[Fan]:
        """The best fan first, then any that trade one harm for another.

        Of equally good points it takes one near the `natural` angle.
        """
        angles = natural + np.linspace(0, 2 * math.pi, _FIRST_POINTS, endpoint=False)
        exact = angles == natural
        known: dict[float, Fan] = {}
        while len(angles) and len(known) < _MOST_POINTS:
            for fan in fans(self._corridor, angles, exact):
                known[fan.angle] = fan
                if fan.tiles and self._may_improve(harm := self._harm(fan)):
                    self._best = {k: v for k, v in self._best.items() if not _no_worse(harm, k)}
                    self._best[harm] = fan
            hopes = [(self._harm(fan), fan.angle) for fan in known.values() if not fan.tiles]
            hopes = [hope for hope in hopes if self._may_improve(hope[0])]
            hopes.sort(key=lambda hope: (hope[0], -math.cos(hope[1] - natural)))
            angles = np.array([angle for _, angle in hopes[:_EXACT_AT_ONCE]] or self._gaps(known))
            exact = np.full(len(angles), len(angles) <= _EXACT_AT_ONCE)
        return [self._best[harm] for harm in sorted(self._best)]

    def _gaps(self, known: dict[float, Fan]) -> list[float]:
        """The middle of each stretch of rim that may hide a better point."""
        ring = [known[angle] for angle in sorted(known)]
        finest = _FINEST / max(self._corridor.shooter.radii)
        middles = []
        for a, b in zip(ring, ring[1:] + ring[:1], strict=True):
            width = (b.angle - a.angle) % (2 * math.pi)
            if width > finest and self._may_improve(self._harm(a, b)):
                middles.append(a.angle + width / 2)
        return middles


def _no_worse(a: Harm, b: Harm) -> bool:
    return all(x <= y for x, y in zip(a, b, strict=True))
