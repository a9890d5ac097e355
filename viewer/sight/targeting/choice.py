"""The shooter's choice of point (SIGHT-19), searched round the whole rim of its base.

A stretch of rim lies in the triangle of its two ends and the place where their tangents meet.
If the fans from all three corners cross one convex piece, so does the fan from every point of
the stretch. Only stretches where no such piece rules out something better are looked into.
"""

import math
from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property
from itertools import chain, pairwise

import numpy as np

from viewer.geometry.arrays import Bools, Floats, Ints
from viewer.sight.limits import CONTROL_RANGE, EPSILON, OBSCURING_MARGIN
from viewer.sight.targeting.corridor import Corridor, Crossed

Harm = tuple[bool, ...]  # ways in which a point is bad for the shooter, the worst first
Pieces = frozenset[int]
# From the bodies that lines cross near the target, far from both and anywhere, and the point.
Judge = Callable[[Pieces, Pieces, Pieces, float], Harm]
# For a body's (n, 3) spots and the point that each is crossed from: the points with one in view.
Seen = Callable[[int, Floats, Ints], Ints]

_FINEST = 0.1  # mm along the rim
_STRETCHES_AT_ONCE = 2
_WELL_CLEAR = 4.0  # mm; a chord as long as a base is wide dips less than this into a zone
_BLENDS = np.array([(a, b, 8 - a - b) for a in range(9) for b in range(9 - a)]) / 8
_MOST_DOUBTS = 24
_MOST_ROUNDS = 20
_MOST_WORK = 100_000  # polygons clipped


@dataclass(frozen=True)
class Fan:
    """The lines from one point, and the pieces that they cross."""

    angle: float  # round the rim, for `Disc.rim`
    near: Pieces  # within 1" of the target, and visible to it there
    far: Pieces  # more than 1" from both
    well_clear: Pieces  # so far from both that the zones' curves can't matter
    anywhere: Pieces
    tiles: int  # 0 after only a quick look, which may miss pieces
    among: tuple[Crossed, int]  # what a row of fans cross, and its place in the row

    @cached_property
    def crossed(self) -> Crossed:
        crossed, index = self.among
        return crossed.only((crossed.point == index).nonzero()[0])


def _in_control_range(corridor: Corridor, crossed: Crossed, seen: Seen) -> Bools:
    """The spots within 1" of the target, of each body that it sees at such a spot (SIGHT-Q7)."""
    near = crossed.from_target <= CONTROL_RANGE + EPSILON
    bodies = corridor.body_of[crossed.piece]
    for body in np.bincount(bodies[near]).nonzero()[0].tolist():
        rows = np.flatnonzero(near & (bodies == body))
        in_view = np.zeros(int(crossed.point.max()) + 1, dtype=bool)
        in_view[seen(body, crossed.where[rows], crossed.point[rows])] = True
        near[rows] = in_view[crossed.point[rows]]
    return near


def fans(
    corridor: Corridor, seen: Seen, angles: Floats, exact: Bools, spread: Floats | None = None
) -> list[Fan]:
    """The fans from points of the shooter's rim, or from `spread` times as far from its middle."""
    points = corridor.shooter.rim(angles)
    if spread is not None:
        middle = corridor.shooter.centre[:2]
        points[:, :2] = middle + (points[:, :2] - middle) * spread[:, None]
    crossed, owners = corridor.crossed(points, exact)
    kinds = (
        _in_control_range(corridor, crossed, seen),
        crossed.from_both > OBSCURING_MARGIN + EPSILON,
        crossed.from_both > OBSCURING_MARGIN + _WELL_CLEAR,
        np.ones(len(crossed.piece), dtype=bool),
    )
    marks = np.zeros((4, len(angles), len(corridor.body_of)), dtype=bool)
    places = crossed.point * len(corridor.body_of) + crossed.piece
    for row, which in zip(marks, kinds, strict=True):
        row.reshape(-1)[places[which]] = True
    tiles = (np.bincount(owners) * exact).tolist()
    found = []
    for index, angle in enumerate(angles.tolist()):
        near, far, clear, anywhere = (
            frozenset(row.nonzero()[0].tolist()) for row in marks[:, index]
        )
        found.append(Fan(angle, near, far, clear, anywhere, tiles[index], (crossed, index)))
    return found


def one_fan(corridor: Corridor, seen: Seen, angle: float) -> Fan:
    return fans(corridor, seen, np.array([angle]), np.array([True]))[0]


class Chooser:
    def __init__(self, corridor: Corridor, seen: Seen, judge: Judge) -> None:
        self._corridor, self._seen, self._judge = corridor, seen, judge
        self._body_of = corridor.body_of.tolist()
        self._best: dict[Harm, Fan] = {}
        self._known: dict[float, Fan] = {}  # by angle
        self._stretches: list[tuple[Harm, float, float]] = []

    def bodies(self, *fans: Fan) -> tuple[Pieces, Pieces, Pieces]:
        """The bodies that these fans, and all between them, cross: near, far and anywhere."""
        near, far, clear, anywhere = (
            frozenset.intersection(*pieces)
            for pieces in zip(
                *((f.near, f.far, f.well_clear, f.anywhere) for f in fans), strict=True
            )
        )
        found = {self._body_of[piece] for piece in (far if len(fans) == 1 else clear)}
        for piece in sorted(far - clear)[:_MOST_DOUBTS]:
            if self._body_of[piece] not in found and self._stays_far(piece, fans):
                found.add(self._body_of[piece])
        return (
            frozenset(self._body_of[piece] for piece in near),
            frozenset(found),
            frozenset(self._body_of[piece] for piece in anywhere),
        )

    def _stays_far(self, piece: int, fans: tuple[Fan, ...]) -> bool:
        """The zones bulge, so a piece may dip into one between the spots that three fans cross."""
        corridor = self._corridor
        x, y, _ = corridor.target.centre - corridor.shooter.centre
        for side in (np.array([-y, x, 0]), np.array([y, -x, 0])):
            spots = []
            for crossed in (fan.crossed for fan in fans):
                rows = (crossed.piece == piece) & (crossed.from_both > OBSCURING_MARGIN + EPSILON)
                spots.append(crossed.where[rows][(crossed.where[rows] @ side).argmax()])
            if np.minimum(*corridor.distances(_BLENDS @ spots)).min() > OBSCURING_MARGIN - 0.02:
                return True
        return False

    def _may_improve(self, harm: Harm) -> bool:
        return not any(_no_worse(known, harm) for known in self._best)

    def best_fans(self, natural: float) -> list[Fan]:
        """The best fan first, then any that trade one harm for another.

        Of equally good points it takes one near the `natural` angle.
        """
        if self._corridor.is_empty:
            return [one_fan(self._corridor, self._seen, natural)]
        finest = _FINEST / max(self._corridor.shooter.radii)
        # A quick look round the rim nearly always shows that the natural point is as good as any.
        # Where one base is over the other, the side that faces a point swings too fast for that.
        count = 4 if self._corridor.shooter.gap_to(self._corridor.target) > 0 else 24
        ends = (natural + np.linspace(0, 2 * math.pi, count + 1)).tolist()
        self._look(list(pairwise(ends)), exact_at=natural)
        for _ in range(_MOST_ROUNDS):
            self._stretches = sorted(
                (
                    each
                    for each in self._stretches
                    if self._may_improve(each[0]) and each[2] - each[1] > finest
                ),
                key=lambda each: (each[0], each[1] - each[2]),
            )
            if not self._stretches or self._corridor.work > _MOST_WORK:
                break
            halves = []
            for _, low, high in self._stretches[:_STRETCHES_AT_ONCE]:
                halves += [(low, (low + high) / 2), ((low + high) / 2, high)]
            del self._stretches[:_STRETCHES_AT_ONCE]
            self._look(halves)
        return [self._best[harm] for harm in sorted(self._best)]

    def _look(self, stretches: list[tuple[float, float]], exact_at: float | None = None) -> None:
        """Look from the ends and tangent corners of these stretches: exactly, or only at one."""
        ends = dict.fromkeys(chain(*stretches))
        rim = [each for each in ends if each not in self._known or not self._known[each].tiles]
        angles = np.array([*rim, *((low + high) / 2 for low, high in stretches)])
        spread = np.array([1.0] * len(rim) + [1 / math.cos((b - a) / 2) for a, b in stretches])
        exact = (angles == exact_at) | (exact_at is None)
        found = fans(self._corridor, self._seen, angles, exact, spread)
        for fan in found[: len(rim)]:
            self._known[fan.angle] = fan
            if fan.tiles and self._may_improve(harm := self._judge(*self.bodies(fan), fan.angle)):
                self._best = {k: v for k, v in self._best.items() if not _no_worse(harm, k)}
                self._best[harm] = fan
        for (low, high), corner in zip(stretches, found[len(rim) :], strict=True):
            shared = self.bodies(self._known[low], corner, self._known[high])
            at_ends = zip(self._judge(*shared, low), self._judge(*shared, high), strict=True)
            self._stretches.append((tuple(map(all, at_ends)), low, high))


def _no_worse(a: Harm, b: Harm) -> bool:
    return all(x <= y for x, y in zip(a, b, strict=True))
