"""What holds at each site and height for one move, and which legs join them."""

from dataclasses import dataclass

import numpy as np
import shapely

from viewer.geometry.arrays import Bools, Floats, Ints, Point, as_point, norm
from viewer.geometry.units import INCH
from viewer.rules.engine.movement import sites
from viewer.rules.engine.movement.bases import Zone, around, heights_shared, inside
from viewer.rules.engine.movement.checking import Checker
from viewer.rules.engine.movement.fences import MARGIN, Fence, fences, rings
from viewer.rules.engine.movement.layers import BRUSH, NEAR, swept
from viewer.rules.engine.movement.legs import corners
from viewer.rules.engine.movement.moves import (
    HAIR,
    HIGHEST_RAMPART,
    JUMP_LENGTH,
    LANDING_STEP,
    LEAST_CLIMB,
    inches,
)
from viewer.rules.engine.movement.ranges import Range
from viewer.rules.engine.movement.slabs import top_of
from viewer.table.standing import SLACK

ESCAPES = 24  # sites 1 to 24 are 1" and 2" from the start, for a figure that begins in a tight spot


@dataclass(frozen=True)
class Column:
    """A zone that no climb or drop may pass through."""

    low: float
    high: float
    sites: Bools
    sticky: int | None = None  # or may only end in


class Chart:
    """Arrays are (heights, sites). Site 0 is the start, and the last is the goal, if any."""

    def __init__(self, checker: Checker, budget: int, goal: Floats | None = None) -> None:
        self.checker, self.budget = checker, budget
        self.ground, self.limits = checker.ground, checker.limits
        self.start = corners(self.ground, checker.operative.pose.at, ())[0]
        self._features = self.ground.near(
            self.start[None, :2], self._span + self.ground.base.radius
        )
        self.z = np.array(self._heights())
        self.walked = {each.walked_at for each in self.ground.levels}
        self.home = int(np.abs(self.z - self.start[2]).argmin())
        self.layers = [self.ground.layer(z) for z in self.z.tolist()]
        doors = [gate for each in self._features for gate in each.doors + each.wires]
        self.gates = [[gate for gate in each.gates if gate in doors] for each in self.layers]
        self._zones = [self._forbidden(z) for z in self.z.tolist()]
        self._sticky = [
            [(i, zone) for i, e in enumerate(checker.company.sticky) if (zone := e.zone(z))]
            for z in self.z.tolist()
        ]
        self.xy = self._sites(goal)
        self.to_go = inches(self._way_on(self.xy, goal))  # at least, from each site
        self._spare = budget - self.to_go - inches(norm(self.xy - self.start[:2]))

        shape = len(self.z), len(self.xy)
        self.free, self.held, self.near, self.perch, self.on_top, self.doubtful = (
            np.zeros(shape, dtype=bool) for _ in range(6)
        )
        self._overhang = np.full(shape, np.nan)  # from the edge, worked out as jumps need it
        self._roofs: list[list[Fence]] = []
        self._patches: dict[int, Ints] = {}
        self._overs: dict[tuple[int, float], Bools] = {}
        self.within = np.zeros((len(checker.company.sticky), *shape), dtype=bool)
        for index in range(len(self.z)):
            self._survey(index)
        self.decks = np.array([self.ground.decks_below(self.xy, z) for z in self.z.tolist()])
        self.floors = self._floors()
        self._columns = self._list_columns() if len(self.z) > 1 else []

    @property
    def _span(self) -> float:
        return self.budget * INCH

    def _heights(self) -> list[float]:
        limits, here = self.limits, float(self.start[2])
        near = self._features
        highest = here + limits.may_climb * self._span + limits.may_drop * LANDING_STEP
        if limits.may_climb and limits.may_use_ladder:
            ladders = [top_of(part) for each in near for part in each.ladders]
            highest = max([highest, *(top + self._span for top in ladders)])
        lowest = here - limits.may_drop * (self._span + limits.free_drop)
        found = sites.heights(self.ground, near, limits.may_climb)
        return sorted({here, *(z for z in found if lowest - HAIR <= z <= highest + HAIR)})

    def _forbidden(self, z: float) -> list[Zone]:
        company, base = self.checker.company, self.ground.base
        found = [zone for each in company.keep_away if (zone := each.zone(z))]
        kept_from = [each.other for each in company.keep_away if each.zone(z)]
        for other in company.solid:
            low, high = heights_shared(company.mover, other)
            if low < z < high and other not in kept_from:
                found.append(around(base, other.base, -BRUSH))
        return found

    def _sites(self, goal: Floats | None) -> Floats:
        here, company = self.start[:2], self.checker.company
        zones = self._zones[self.home] + [zone for _, zone in self._sticky[self.home]]
        zones += [zone for e in company.end_away if (zone := e.zone(self.start[2]))]
        outlines = [ring for zone in dict.fromkeys(zones) for ring in rings(zone.outline)]
        found = [self.ground.lattice, sites.circle(here, self._span), sites.skirting(outlines)]
        found += [sites.along_terrain(each) for each in self.layers if each.z in self.walked]
        found += [sites.round_target(self.ground, here, each.other) for each in company.end_near]
        outlines += fences(self.layers[self.home]).blocked.rings
        found.append(sites.past_corners(here, outlines))
        if goal is not None:
            found.append(sites.past_corners(goal, outlines))
        points = np.concatenate(found)
        length = norm(points - here) + self._way_on(points, goal)
        points = points[(length <= self._span + HAIR) & self.ground.on_board(points)]
        escapes = [sites.circle(here, radius, ESCAPES // 2) for radius in (INCH, 2 * INCH)]
        return np.vstack([here, *escapes, points, sites.NOWHERE if goal is None else goal])

    def _way_on(self, points: Floats, goal: Floats | None) -> Floats:
        """The least that is left from each point: to the goal, or to an enemy to charge."""
        if goal is not None:
            return norm(points - goal)
        if not self.limits.end_near:
            return np.zeros(len(points))
        ways = [each.least_way(points) for each in self.checker.company.end_near]
        return np.min([np.full(len(points), self._span + INCH), *ways], axis=0)

    def _least_climb(self, z: float) -> float:
        """In inches, to this height, with one landing's step for nothing."""
        rise = z - self.start[2] - LANDING_STEP
        if rise <= HAIR:
            return 0
        return 1 if self.ground.ladders else max(float(inches(rise)), LEAST_CLIMB)

    def _survey(self, index: int) -> None:
        layer, xy, near = self.layers[index], self.xy, self.near[index]
        fence = fences(layer)
        usable = self._spare >= self._least_climb(layer.z)
        usable[0] |= index == self.home
        if layer.z <= 0:
            near[:] = self.held[index] = True
        else:
            near[usable] = fence.near.contains(xy[usable])
            self.held[index, near] = fence.held.contains(xy[near])
            self.perch[index, near] = inside(layer.perch, xy[near]) & self.limits.may_drop
        may_jump = self.perch[: index + 1].any()
        if may_jump:
            self.on_top[index, near] = fence.tops.contains(xy[near])
        free = usable & (near | may_jump) & self.ground.on_board(xy)
        free[0] = True
        some = xy[free]
        taken = fence.blocked.contains(some)
        self._roofs.append(fence.roofs(self._features, self._height) if len(some) else [])
        for each in self._roofs[index] + self._zones[index]:
            taken |= each.contains(some)
        free[free] = ~taken
        self.free[index] = free
        for number, zone in self._sticky[index]:
            within = self.within[number, index] = free & zone.contains(xy)
            lifted = self.ground.lifted(xy[within], layer.z)
            self.doubtful[index, within] |= ~self.checker.company.sticky[number].surely(lifted)

    @property
    def _height(self) -> float:
        return self.checker.operative.miniature.height

    def _floors(self) -> Ints:
        """How many of the gaps between heights below are shut, at each site."""
        shut = np.zeros(self.free.shape, dtype=int)
        for index in range(1, len(self.z)):
            low, high = self.z[index - 1 : index + 1].tolist()
            some = np.flatnonzero(self.free[index:].any(axis=0) & self.free[:index].any(axis=0))
            for each in self._features:
                area = swept(each, low, high, self.ground.base, -BRUSH)
                if not area.is_empty:
                    shut[index, some] |= inside(area, self.xy[some])
        return shut.cumsum(axis=0)

    def _list_columns(self) -> list[Column]:
        company = self.checker.company

        def column(each: Range, sticky: int | None) -> Column:
            low, high = each.heights
            zone = each.zone(low, high)
            assert zone is not None
            return Column(low - MARGIN, high + MARGIN, zone.contains(self.xy), sticky)

        found = [column(each, None) for each in company.keep_away]
        found += [column(each, number) for number, each in enumerate(company.sticky)]
        for other in company.solid:
            zone = around(self.ground.base, other.base, -BRUSH)
            found.append(Column(*heights_shared(company.mover, other), zone.contains(self.xy)))
        return [each for each in found if each.sites.any()]

    def point(self, layer: int, site: int) -> Point:
        return as_point(self.ground.lifted(self.xy[None, site], float(self.z[layer]))[0])

    def shafts(self, layer: Ints, site: Ints) -> Bools:
        """(n, heights): where each of these can go straight up or down to, for all that is near."""
        return (self.floors[:, site] == self.floors[layer, site]).T & self.steps(layer, site)

    def steps(self, layer: Ints, site: Ints) -> Bools:
        """As `shafts`, but through any floor, for a landing that ignores it (TER-19)."""
        clear = self.free[:, site].T
        for each in self._columns:
            some = np.flatnonzero(each.sites[site])
            if len(some):
                here = self.z[layer[some], None]
                met = (np.maximum(here, self.z) >= each.low) & (
                    np.minimum(here, self.z) <= each.high
                )
                if each.sticky is not None:
                    met &= ~self.within[each.sticky][:, site[some]].T
                clear[some] &= ~met
        return clear

    def open_legs(self, index: int, starts: Ints, ends: Ints) -> Ints:
        """Which of these level legs nothing stands in the way of."""
        fence, a, b = fences(self.layers[index]), self.xy[starts], self.xy[ends]
        some = np.flatnonzero(~fence.blocked.crossed(a, b))
        if not len(some):
            return some
        a, b, ends = a[some], b[some], ends[some]
        shut = np.zeros(len(some), dtype=bool)
        for roof in self._roofs[index]:
            shut |= roof.crossed(a, b)
        for zone in self._zones[index]:
            shut |= zone.meets(a, b)
        for number, zone in self._sticky[index]:  # CORE-37: a leg that touches it ends in it
            rest = np.flatnonzero(~shut & ~self.within[number, index, ends])
            shut[rest] = zone.meets(a[rest], b[rest])
        return some[~shut]

    def patches(self, index: int) -> Ints:
        """Which piece of the area near terrain each site is in. No walk joins two."""
        if index not in self._patches:
            found = self._patches[index] = np.full(len(self.xy), -1)
            for number, piece in enumerate(fences(self.layers[index]).near_pieces):
                rest = np.flatnonzero(self.near[index] & (found < 0))
                found[rest[inside(piece, self.xy[rest])]] = number
        return self._patches[index]

    def walks(self, index: int, starts: Ints, ends: Ints) -> Bools:
        """Which legs cross one stretch of terrain, and stay near it at either end."""
        fence, held = fences(self.layers[index]), self.held[index]
        found = self.near[index, ends] & (self.patches(index)[starts] == self.patches(index)[ends])
        starts, ends = starts[found], ends[found]
        a, b = self.xy[starts], self.xy[ends]
        on, off = np.zeros(len(a)), np.zeros(len(a))
        loose = ~held[starts]
        on[loose] = fence.held.first(a[loose], b[loose])
        loose = ~held[ends]
        off[loose] = fence.held.first(b[loose], a[loose])
        some = np.flatnonzero(on + off < 1)
        a, b = a[some], b[some]
        inset = 0.01 / norm(b - a)
        is_walk = np.zeros(len(starts), dtype=bool)
        is_walk[some] = ~fence.near.crossed(a, b) & ~fence.held.crossed(
            a + (on[some] + inset)[:, None] * (b - a), b + (off[some] + inset)[:, None] * (a - b)
        )
        found[found] = is_walk
        return found

    def jumps(self, index: int, starts: Ints, ends: Ints) -> Bools:
        """Which legs are short enough between leaving terrain and reaching it (TER-17)."""
        tops, a, b = fences(self.layers[index]).tops, self.xy[starts], self.xy[ends]
        length = norm(b - a)
        flight = length.copy()
        some = self.on_top[index, ends]
        flight[some] -= length[some] * np.minimum(tops.first(b[some], a[some]), 1)
        # It leaves the edge that it is on or a rampart just ahead, or has already left one.
        ahead = length * np.minimum(tops.first(a, b), 1)
        is_near = ahead <= min(self.ground.base.radius + NEAR, JUMP_LENGTH)
        leaves = self.on_top[index, starts] | (is_near & (ahead < length))
        flight[leaves] -= ahead[leaves]
        flight[~leaves] += self._overhangs(index, starts[~leaves])
        return flight <= JUMP_LENGTH

    def _overhangs(self, index: int, sites: Ints) -> Floats:
        known = self._overhang[index]
        if len(new := np.unique(sites[np.isnan(known[sites])])):
            known[new] = shapely.distance(shapely.points(self.xy[new]), self.layers[index].tops)
        return known[sites] + MARGIN

    def landings(self, layer: int, to: int, starts: Ints, ends: Ints) -> Bools:
        """Which jumps at the first of these heights land on a new feature at the second."""
        left, reached = self._over(layer, HIGHEST_RAMPART), self._over(to, SLACK)
        return np.asarray((reached[:, ends] & ~left[:, starts]).any(axis=0))

    def _over(self, layer: int, most: float) -> Bools:
        """(features, sites), for the sites that are near terrain at this height."""
        if (layer, most) not in self._overs:
            near = self.near[layer]
            points = np.insert(self.xy[near], 2, self.z[layer], axis=1)
            found = np.zeros((len(self._features), len(self.xy)), dtype=bool)
            for row, each in zip(found, self._features, strict=True):
                row[near] = self.ground.is_over(each, points, most)
            self._overs[layer, most] = found
        return self._overs[layer, most]
