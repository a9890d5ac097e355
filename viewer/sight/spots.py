"""Which spots of the terrain beside an operative are visible to it (SIGHT-15, SIGHT-Q7).

Control range asks about a few square centimetres at arm's length, from each point that the
shooter tries. So lines are cast to spots, where visibility at large is searched and proven.
"""

from collections.abc import Sequence

import numpy as np

from viewer.geometry.arrays import Bools, Floats, Ints, across, bounds_of, stacked, unit
from viewer.geometry.disc import Disc
from viewer.geometry.distance import nearest_on_triangles, padded, sweep_meets_boxes
from viewer.geometry.solid import Body
from viewer.sight.limits import CONTROL_RANGE, EPSILON
from viewer.sight.search.limits import ACCEPT

_SKIN = 0.05  # mm off its surface that a line to a spot ends
_ROUGH = 1.0  # mm; a spot is seen where a line meets its own part as near to it as this
_MOST_TRIANGLES = 60
_RING = np.array([[1, 0], [-1, 0], [0, 1], [0, -1]]) * ACCEPT


def near(base: Disc, body: Body, upright: bool) -> Floats:
    """(n, 3) spots of the body within 1" of the base: the nearest, and others all round."""
    reach = max(base.radii) + CONTROL_RANGE + 1
    rise = np.array([0, 0, base.height + (body.bounds[1, 2] if upright else 0)])
    own = body.pose.to_own(np.array([base.centre - rise, base.centre + rise]))
    triangles = body.triangles[body.solid.near_segment(own[0], own[1], reach)]
    if not len(triangles):
        return np.empty((0, 3))
    found = [base.nearest_of(triangles)[None]]
    apart = base.distances(nearest_on_triangles(base.centre, triangles), upright)
    triangles = triangles[apart <= CONTROL_RANGE + reach / 4]
    triangles = triangles[:: len(triangles) // _MOST_TRIANGLES + 1]
    rim = base.rim(np.arange(8) * np.pi / 4)
    probes = np.vstack([rim.mean(axis=0), rim, 2 * rim - rim.mean(axis=0)])
    probes = np.vstack([probes, probes[:9] + np.array([0, 0, CONTROL_RANGE / 2])])
    every = probes.repeat(len(triangles), axis=0), np.tile(triangles, (len(probes), 1, 1))
    spots = np.vstack([*found, nearest_on_triangles(*every)] if len(triangles) else found)
    return spots[base.distances(spots, upright) <= CONTROL_RANGE + 1e-3 + EPSILON]


class View:
    """From a head to spots on one body, which hides its own far side."""

    def __init__(self, head: Body, body: Body, obstacles: Sequence[Body]) -> None:
        self._head, self._body, self._obstacles = head, body, obstacles
        self._boxes = padded(stacked([each.bounds for each in obstacles]), ACCEPT)
        outermost = head.pose.to_table(head.solid.landmarks[:26:3])
        self._eyes = outermost.mean(axis=0)[None], outermost

    def sees_any(self, spots: Floats) -> bool:
        return bool(len(self.groups_seen(spots, np.zeros(len(spots), dtype=np.intp))))

    def groups_seen(self, spots: Floats, groups: Ints) -> Ints:
        """Of (n, 3) spots, each in a numbered group: the groups of which a spot is visible."""
        met = sweep_meets_boxes(self._head.bounds, bounds_of(spots), self._boxes)
        obstacles = [self._obstacles[index] for index in np.flatnonzero(met).tolist()]
        if not obstacles:
            return np.unique(groups)
        # The highest spot of each group from the middle of the head nearly always settles it.
        order = np.argsort(-spots[:, 2], kind="stable")
        spots, groups = spots[order], groups[order]
        seen = np.zeros(int(groups.max()) + 1, dtype=bool)
        for eyes in self._eyes:
            rows = np.flatnonzero(~seen[groups])
            starts, rows = np.tile(eyes, (len(rows), 1)), rows.repeat(len(eyes))
            clear = self._reach(starts, spots[rows], obstacles)
            starts, rows = starts[clear], rows[clear]
            for some in (np.unique(groups[rows], return_index=True)[1], np.arange(len(rows))):
                if len(some := some[~seen[groups[rows[some]]]]):
                    wide = self._have_room(starts[some], spots[rows[some]], obstacles)
                    seen[groups[rows[some[wide]]]] = True
            if seen[groups].all():
                break
        return np.flatnonzero(seen)

    def _reach(self, starts: Floats, spots: Floats, obstacles: Sequence[Body]) -> Bools:
        """Whether a thin line runs from each start to its spot."""
        back = unit(starts - spots)
        clear = ~_blocked(starts, spots + _SKIN * back, obstacles)
        clear[clear] = ~_blocked(starts[clear], (spots + _ROUGH * back)[clear], [self._body])
        return clear

    def _have_room(self, starts: Floats, spots: Floats, obstacles: Sequence[Body]) -> Bools:
        """Whether each thin line can be 1 mm wide, as far as its spot or the body."""
        way = unit(spots - starts)
        off = _RING @ np.stack(across(way), axis=1)
        first, last = ((each[:, None] + off).reshape(-1, 3) for each in (starts, spots))
        along = np.minimum(self._body.first_hits(first, last)[0], 1)[:, None]
        last = first + along * (last - first) - _SKIN * way.repeat(len(_RING), axis=0)
        return ~np.any(_blocked(first, last, obstacles).reshape(-1, len(_RING)), axis=1)


def _blocked(starts: Floats, ends: Floats, obstacles: Sequence[Body]) -> Bools:
    blocked = np.zeros(len(starts), dtype=bool)
    for body in obstacles:
        if len(rows := np.flatnonzero(~blocked)):
            steps = (ends - starts)[rows] @ body.pose.turn.T
            blocked[rows] = body.solid.rays.blocks(body.pose.to_own(starts[rows]), steps)
    return blocked
