"""Targeting lines from one point of each shooter's base, and what they cross (SIGHT-18 to 31)."""

from functools import cached_property, lru_cache

import numpy as np
import shapely
from numpy.typing import NDArray

from viewer.geometry.arrays import TINY, Bools, Floats, Ints, norm
from viewer.sight.limits import CONTROL_RANGE, HAZARD_LIMIT, OBSCURING_MARGIN
from viewer.sight.maps.places import Pairs, Places, raised
from viewer.sight.maps.seeing import glimpses
from viewer.sight.restrictions import hazard_edges, lengths_inside, one_piece
from viewer.sight.screens import Screen
from viewer.sight.search.limits import RADIUS
from viewer.sight.shot import excused_by
from viewer.sight.targeting.fan import GRAZE
from viewer.sight.targeting.lines import real_places
from viewer.sight.terrain_rules import Weight, may_be_rampart, weight
from viewer.table.standing import SLACK
from viewer.table.table import Table
from viewer.table.terrain import Feature, Part, TerrainType

_ABOVE = 0.05  # mm clear of the surface under the target


@lru_cache(maxsize=4)
def _weights(features: tuple[Feature, ...]) -> dict[Part, Weight]:
    """Of a Wall only the corners intervene, and they are found on the plan."""
    table = Table(features=features)
    return {part: weight(part, table) for part in table.parts if not part.is_wall}


def _covering(features: tuple[Feature, ...], least: Weight) -> list[Part]:
    """A portable barricade covers only the few who are connected to it (EQ-7)."""
    parts = (part for part, each in _weights(features).items() if each.value >= least.value)
    return [part for part in parts if TerrainType.PORTABLE not in part.types]


@lru_cache(maxsize=8)
def _cover(features: tuple[Feature, ...], least: Weight) -> Screen:
    return Screen([part.levelled for part in _covering(features, least)])


@lru_cache(maxsize=8)
def _ramparts(features: tuple[Feature, ...], least: Weight) -> Screen:
    return Screen([part.levelled for part in _covering(features, least) if may_be_rampart(part)])


@lru_cache(maxsize=64)
def _heavy(features: tuple[Feature, ...], excused: frozenset[str]) -> Screen:
    table = Table(features=features)
    parts = (part for part, each in _weights(features).items() if each is Weight.HEAVY)
    return Screen([e.levelled for e in parts if one_piece(table, e.feature) not in excused])


def _edge(places: Places, index: Ints, starts: Floats, ways: Floats, reach: float) -> Floats:
    """How far along each line, which starts at a base, it comes to be `reach` from that base."""
    # The distance is convex along the line, so the secant method closes in from outside.
    before = np.full(len(index), reach + 2 * places.radius + 8)
    was = places.distances(index, starts + before[:, None] * ways) - reach
    along = before - was
    for _ in range(3):
        over = places.distances(index, starts + along[:, None] * ways) - reach
        slope = np.clip((was - over) / (before - along + TINY), 0.05, 1)
        before, was, along = along, over, along - over / slope
    return along


class Fans:
    """`turns` are the radians round each shooter's rim from the point that faces its target."""

    def __init__(self, pairs: Pairs, turns: Floats | float, lines: int) -> None:
        self.pairs, (shooters, targets) = pairs, (pairs.shooters, pairs.targets)
        s, t = pairs.s, pairs.t
        facing = np.angle(shooters.circled(s, targets.middle[t]))
        self.tip = shooters.rim(s, np.exp(1j * (facing + turns)))
        own = targets.circled(t, self.tip)
        away = np.abs(own)
        half = np.where(away > 1, np.arccos(1 / np.maximum(away, 1)), np.pi)
        across = np.linspace(-1, 1, lines)
        # Evenly spaced as the shooter sees them, with the outermost on the fan's sides.
        units = np.exp(
            1j * (np.angle(own)[:, None] + half[:, None] * np.arcsin(across) * 2 / np.pi)
        )
        self.feet = targets.rim(t[:, None], units, -GRAZE)

    @cached_property
    def outlines(self) -> NDArray[np.object_]:
        """Seen from above."""
        ring = np.concatenate([self.tip[:, None], self.feet], axis=1)
        return np.asarray(shapely.polygons(np.stack([ring.real, ring.imag], axis=-1)))

    @cached_property
    def _lines(self) -> tuple[Floats, Floats]:
        """(pairs, lines, 3) starts and ends: along the top of the fan, and along its underside."""
        pairs = self.pairs
        tip = pairs.shooters.bottom[pairs.s] + pairs.shooters.height
        foot, floor = pairs.targets.bottom[pairs.t], pairs.targets.floor[pairs.t] + _ABOVE
        # The surface under the target counts only for lines from beneath its level.
        lowest = np.where(tip + _ABOVE >= floor, floor, -np.inf)
        starts = np.maximum(np.stack([tip + RADIUS, tip - RADIUS]), lowest)
        ends = np.maximum(np.stack([foot + pairs.targets.height + RADIUS, foot - RADIUS]), lowest)
        tips = np.broadcast_to(self.tip[:, None], self.feet.shape)
        return (
            raised(tips[:, None], starts.T[..., None]).reshape(len(pairs), -1, 3),
            raised(self.feet[:, None], ends.T[..., None]).reshape(len(pairs), -1, 3),
        )

    @cached_property
    def _crossing(self) -> tuple[Ints, Floats, Floats, Floats, Floats]:
        """Lines that cross anything: the row, the end, the way back, the length, and the 1"."""
        pairs, (starts, ends) = self.pairs, self._lines
        rows, line = _cover(pairs.table.features, Weight.LIGHT).blocks(starts, ends).nonzero()
        starts, ends = starts[rows, line], ends[rows, line]
        lengths = norm(starts - ends)
        back = (starts - ends) / (lengths[:, None] + TINY)
        zone = _edge(pairs.targets, pairs.t[rows], ends, back, CONTROL_RANGE)
        return rows, ends, back, lengths, np.clip(zone, 0, lengths)

    def _any(self, rows: Ints) -> Bools:
        return np.bincount(rows, minlength=len(self.pairs)) > 0

    def cover(self) -> Bools:
        """SIGHT-24. The target is taken to see the first thing that a line meets."""
        rows, ends, back, _, zone = self._crossing
        screen = _cover(self.pairs.table.features, Weight.LIGHT)
        crossed = self._any(rows[screen.blocks(ends, ends + zone[:, None] * back)])
        return crossed | self._under_ramparts(Weight.LIGHT)

    def sturdy_cover(self) -> Bools:
        """From terrain that is not Light. The target's floor may hide what is under it."""
        pairs, (rows, ends, back, _, zone) = self.pairs, self._crossing
        features, edges = pairs.table.features, ends + zone[:, None] * back
        crossing = _cover(features, Weight.PLAIN).blocks(ends, edges)
        rising = np.flatnonzero(crossing & (edges[:, 2] < pairs.targets.floor[pairs.t[rows]] - 1))
        crossing[rising] = False
        # These are short, so their boxes rule out most parts at little cost.
        both = np.ascontiguousarray([ends[rising].T, edges[rising].T])
        low, high = np.minimum(*both), np.maximum(*both)
        for part in _covering(features, Weight.PLAIN) if len(rising) else ():
            first, last = part.levelled.bounds[:, :, None]
            some = rising[((low <= last) & (high >= first)).all(axis=0) & ~crossing[rising]]
            if len(some):
                along, hit = part.levelled.first_hits(ends[some], edges[some])
                some, along = some[hit >= 0], along[hit >= 0, None]
                spots = real_places(part, ends[some] + along * (edges - ends)[some])
                crossing[some] |= glimpses(pairs.targets, pairs.t[rows[some]], spots)
        return self._any(rows[crossing]) | self._under_ramparts(Weight.PLAIN)

    def _under_ramparts(self, least: Weight) -> Bools:
        """SIGHT-52: the last 1" of the lines from below, lifted to the target's level."""
        pairs, targets = self.pairs, self.pairs.targets
        tip = pairs.shooters.bottom[pairs.s] + pairs.shooters.height
        rows = np.flatnonzero(targets.on_vantage[pairs.t] & (tip < targets.floor[pairs.t]))
        if not (pairs.table.readings.ramparts and len(rows)):
            return np.zeros(len(pairs), dtype=bool)
        tips, feet, rows = self.tip[rows, None], self.feet[rows], rows.repeat(self.feet.shape[1])
        t, away = pairs.t[rows], (tips - feet).ravel()
        ends = raised(feet.ravel(), targets.bottom[t] + (SLACK + targets.height) / 2)
        back = raised(away / (np.abs(away) + TINY), 0.0)
        zone = np.clip(_edge(targets, t, ends, back, CONTROL_RANGE), 0, np.abs(away))
        screen = _ramparts(pairs.table.features, least)
        return self._any(rows[screen.blocks(ends, ends + zone[:, None] * back)])

    def obscured(self) -> Bools:
        """SIGHT-28."""
        pairs, table = self.pairs, self.pairs.table
        rows, ends, back, lengths, near = self._crossing
        starts = ends + lengths[:, None] * back
        far = lengths - _edge(pairs.shooters, pairs.s[rows], starts, -back, OBSCURING_MARGIN)
        (under, s), (beneath, t) = pairs.shooters.footings, pairs.targets.footings
        kinds = np.where(far > near, s[pairs.s[rows]] * len(beneath) + t[pairs.t[rows]], -1)
        blocked = np.zeros(len(rows), dtype=bool)
        for kind in np.unique(kinds[kinds >= 0]).tolist():
            some, (a, b) = np.flatnonzero(kinds == kind), divmod(kind, len(beneath))
            excused = excused_by(table, under[a]) | excused_by(table, beneath[b])
            stretch = (ends[some] + each[some, None] * back[some] for each in (near, far))
            blocked[some] = _heavy(table.features, excused).blocks(*stretch)
        return self._any(rows[blocked])


@lru_cache(maxsize=4)
def _hindrances(features: tuple[Feature, ...]) -> Screen:
    table = Table(features=features)
    return Screen([e.obstacle for e in table.parts if weight(e, table) is Weight.HEAVY])


def may_be_open(pairs: Pairs) -> Bools:
    """A shortlist, by one ray: the line between the middles of the bases misses Heavy terrain."""
    starts, ends = pairs.shooters.at[pairs.s], pairs.targets.at[pairs.t]
    lift = np.array([0.0, 0.0, pairs.targets.height])
    found = ~_hindrances(pairs.table.features).blocks(starts + lift, ends + lift)
    if pairs.table.hazards:
        wet = lengths_inside(starts[found, :2], ends[found, :2], hazard_edges(pairs.table.hazards))
        found[found] = wet < HAZARD_LIMIT
    return found
