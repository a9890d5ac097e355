"""Where an operative can get to, and the cheapest path there."""

import math
from collections.abc import Iterator
from functools import cached_property

import numpy as np
import shapely
from shapely.geometry.base import BaseGeometry

from viewer.geometry.arrays import Bools, Floats, Point, as_point, norm
from viewer.geometry.units import INCH
from viewer.rules.engine.movement.charts import Chart
from viewer.rules.engine.movement.checking import Checker
from viewer.rules.engine.movement.ground import SPACING, Level
from viewer.rules.engine.movement.legs import corners
from viewer.rules.engine.movement.moves import HAIR, LANDING_STEP, Limits, Path, inches, is_point
from viewer.rules.engine.movement.search import NEVER, Search
from viewer.rules.engine.movement.slabs import united
from viewer.table.operatives import Operative
from viewer.table.table import Table

_FURTHEST = 200  # inches
_QUESTIONS = 4  # to the referee about each enemy, where terrain may hide it
_LAST_LEGS = 8  # tried to a point that the search does not reach


def _checker(table: Table, operative: Operative, limits: Limits) -> tuple[Checker, int]:
    budget = max(int(min(limits.allowance + HAIR, _FURTHEST * INCH) // INCH), 0)
    return Checker(table, operative, limits, budget * INCH), budget


class Reach:
    """`spots` are (n, 3) legal places to end, and `costs` what it takes to get to each."""

    def __init__(self, table: Table, operative: Operative, limits: Limits) -> None:
        self._checker, self._budget = _checker(table, operative, limits)
        self._search = search = Search(Chart(self._checker, self._budget))
        chart = search.chart
        spots, nodes = [np.empty((0, 3))], [np.empty(0, dtype=int)]
        for level, layer in self._levels():
            sites = np.flatnonzero(search.costs(layer) < NEVER)
            sites = sites[self._checker.placement.fits(level, chart.xy[sites])]
            spots.append(np.insert(chart.xy[sites], 2, level.z, axis=1))
            nodes.append(search.node(layer, sites))
        points, ends = np.concatenate(spots), np.concatenate(nodes)
        order = np.argsort(search.cost[ends], kind="stable")  # two sites may be one place
        once = np.sort(order[np.unique(points[order].round(4), axis=0, return_index=True)[1]])
        points, ends = points[once], ends[once]
        legal = self._may_end(points, search.cost[ends])
        self._nodes = ends[legal]
        self.spots: Floats = points[legal]
        self.costs: Floats = search.cost[self._nodes] * INCH

    def _levels(self) -> Iterator[tuple[Level, int]]:
        heights = self._search.chart.z.tolist()
        for level in self._checker.ground.levels:
            if level.walked_at in heights:
                yield level, heights.index(level.walked_at)

    def _may_end(self, points: Floats, costs: Floats) -> Bools:
        company = self._checker.company
        legal = np.ones(len(points), dtype=bool)
        for each in company.end_away + company.keep_away:
            legal &= ~each.maybe(points)
        wanted = np.full(len(points), not company.limits.end_near)
        for each in dict.fromkeys(company.sticky + company.end_near):
            maybe = each.maybe(points) & legal
            within = maybe.copy()
            within[maybe] = each.surely(points[maybe])
            doubtful = np.flatnonzero(maybe & ~within)
            if within.sum() < _QUESTIONS and len(doubtful):
                order = doubtful[np.argsort(costs[doubtful], kind="stable")]
                for index in order[:: len(order) // _QUESTIONS + 1].tolist():
                    within[index] = each.plainly_holds(as_point(points[index]))
            if each in company.sticky:
                legal &= within | ~maybe
            if each in company.end_near:
                wanted |= within
        return legal & wanted

    def path_to(self, point: Point) -> Path | None:
        """The cheapest path that is found to any point. `check_move` accepts it."""
        if not is_point(point):
            return None
        same = np.flatnonzero(norm(self.spots - point) < 1e-6)
        if len(same):
            return self._search.path(int(self._nodes[same[0]]))
        return _cheapest(self._checker, self._budget, point)

    def areas(self) -> list[tuple[float, BaseGeometry]]:
        """Each level's height, and where on it the middle of the base can end."""
        return list(self._areas)

    @cached_property
    def _areas(self) -> list[tuple[float, BaseGeometry]]:
        found, company = [], self._checker.company
        for level, _ in self._levels():
            points = self.spots[self.spots[:, 2] == level.z, :2]
            if len(points):
                zones = (e.zone(level.z) for e in company.end_away + company.keep_away)
                area = self._checker.placement.room(level, _filled(points))
                area = area.difference(united([zone.outline for zone in zones if zone]))
                found += [] if area.is_empty else [(level.z, area)]
        return found


def _filled(points: Floats) -> BaseGeometry:
    """The area between spots that are neighbours."""
    triangles = shapely.get_parts(shapely.delaunay_triangles(shapely.multipoints(points), 0.01))
    sides = norm(np.diff(shapely.get_coordinates(triangles).reshape(-1, 4, 2), axis=1))
    small = triangles[sides.max(axis=1, initial=0) <= 1.9 * SPACING]
    area = shapely.coverage_union_all(small).buffer(0.05, quad_segs=1)
    alone = points[~shapely.intersects_xy(area, points[:, 0], points[:, 1])]
    return united(
        [area, shapely.MultiPoint(alone).buffer(1.0, quad_segs=2)] if len(alone) else [area]
    )


def _cost(checker: Checker, path: Path) -> float:
    try:
        return checker.check(path).cost
    except ValueError:
        return math.inf


def _cheapest(checker: Checker, budget: int, point: Point) -> Path | None:
    start = checker.operative.pose.at
    if not is_point(point):
        return None
    if math.dist(start, point) <= HAIR:
        return () if _cost(checker, ()) < math.inf else None
    walked = as_point(corners(checker.ground, point, ())[0])
    level = checker.placement.level_at(walked, walking=True)
    least = float(inches(math.dist(start[:2], point[:2])))
    if level is None or least > budget:
        return None
    end = float(point[0]), float(point[1]), level.z
    try:
        checker.company.check_end(end)
    except ValueError:
        return None
    if checker.placement.fault(end):
        return None
    best: Path = (end,)
    if (cost := _cost(checker, best)) <= least * INCH + HAIR:
        return best
    chart = Chart(checker, int(min(budget, cost / INCH)), np.array(end[:2]))
    goal = chart.z.tolist().index(level.walked_at) if level.walked_at in chart.z else None
    search = Search(chart, goal)
    for estimate, path in _candidates(search, goal, end):
        if estimate < cost - HAIR and (found := _cost(checker, path)) < cost:
            best, cost = path, found
    return best if cost < math.inf else None


def _candidates(search: Search, goal: int | None, end: Point) -> Iterator[tuple[float, Path]]:
    """The search's own path; then last legs that only the checker can judge, with their costs.

    Those end within 1" of an enemy that terrain hides, or land a little higher or lower (TER-19).
    """
    chart = search.chart
    if goal is not None and (cost := search.costs(goal)[-1]) < NEVER:
        yield cost * INCH, search.path(search.node(goal, -1))
    away = norm(chart.xy - chart.xy[-1])
    for layer, z in enumerate(chart.z.tolist()):
        if layer == goal and not chart.free[layer, -1]:
            usable = chart.held[layer]
        elif abs(z - end[2]) <= LANDING_STEP + HAIR:
            usable = chart.perch[layer]
        else:
            continue
        costs = search.costs(layer) + inches(away)
        sites = np.flatnonzero(usable & (costs <= chart.budget) & (away > HAIR))
        # Of each cost, those that leave the shortest last leg.
        sites = sites[np.lexsort((away[sites], costs[sites]))]
        rank = np.arange(len(sites)) - np.searchsorted(costs[sites], costs[sites])
        for site in sites[rank < _LAST_LEGS // 2][:_LAST_LEGS].tolist():
            yield costs[site] * INCH, (*search.path(search.node(layer, site)), end)


def reach(table: Table, operative: Operative, limits: Limits) -> Reach:
    """Everywhere that the operative can end this move, on all levels."""
    return Reach(table, operative, limits)


def cheapest_path(table: Table, operative: Operative, point: Point, limits: Limits) -> Path | None:
    """None if no legal path within the allowance is found."""
    return _cheapest(*_checker(table, operative, limits), point)
