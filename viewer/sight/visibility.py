"""Visible (SIGHT-8 to 13) and control range (SIGHT-15, 16), for anything on the table."""

import math
from dataclasses import dataclass
from functools import cache, lru_cache

import numpy as np
import shapely
from shapely.geometry.base import BaseGeometry

from viewer.geometry import shapes
from viewer.geometry.arrays import Point, as_point
from viewer.geometry.solid import Body, Pose, Solid
from viewer.geometry.units import LARGEST
from viewer.sight import low_walls, spots
from viewer.sight.distances import distance, straight
from viewer.sight.limits import BARRED_REACH, CONTROL_RANGE, TOUCHING, within
from viewer.sight.search import BUDGET, find_line
from viewer.sight.things import body_of, parts_of
from viewer.table.operatives import Operative
from viewer.table.standing import footing
from viewer.table.table import Table, Thing
from viewer.table.terrain import Part, TerrainType

Blocker = Part | Operative | None  # None is the board
_ASIDE = 1.0  # mm; a figure farther than this from every line stops none
_HEAP, _HEAP_BUDGET = 5.0, BUDGET // 100  # mm between the middles of two bases


@dataclass(frozen=True)
class Visibility:
    line: tuple[Point, Point] | None  # table millimetres, from the head
    proven: bool = True
    room: float = 0.0  # round the middle of the line, measured up to 2 mm
    blockers: tuple[Blocker, ...] = ()
    through_bars: tuple[Part, ...] = ()  # Barred parts that the line passes

    @property
    def visible(self) -> bool:
        return self.line is not None


@cache
def _board() -> Solid:
    # It runs on past the table's edge, and is small enough for float32.
    reach = LARGEST / 20
    return shapes.box(np.array([-reach, -reach, -reach]), np.array([reach, reach, 0.0]))


@lru_cache(maxsize=64)
def _board_under(x: float, y: float) -> Body:
    return Body(_board(), Pose((x, y, 0.0)))


def _footprint(thing: Thing) -> BaseGeometry:
    if isinstance(thing, tuple):
        return shapely.Point(thing[:2])
    if isinstance(thing, Operative):
        return thing.base.footprint  # SIGHT-4
    return body_of(thing).footprint


def _is_open(bars: Part, things: tuple[Thing, Thing]) -> bool:
    """SIGHT-57: either end being close opens it both ways."""
    if TerrainType.BLOCKING in bars.types or bars.is_wall:
        return False
    return any(
        (not isinstance(each, Operative) or may_touch(each, (bars,), BARRED_REACH))
        and within(bars.body.footprint.distance(_footprint(each)), BARRED_REACH)
        for each in things
    )


def obstacle_of(blocker: Part | Operative) -> Body:
    return blocker.obstacle if isinstance(blocker, Part) else blocker.body


def _reach(looker: Operative, thing: Thing) -> float:
    """How far outside its base a line for control range may run. Terrain counts only within 1"."""
    boxes = [looker.head.bounds, *([] if parts_of(thing) else [body_of(thing).bounds])]
    furthest = np.abs(np.array(boxes)[..., :2] - looker.pose.at[:2]).max()
    return max(float(furthest) - max(looker.base.radii), CONTROL_RANGE)


def obstacles(
    table: Table, looker: Operative, thing: Thing, for_control_range: bool = False
) -> tuple[list[Blocker], list[Part]]:
    """All that can block this view, and the Barred parts that are open to it."""
    own, opened = parts_of(thing), []
    blockers: list[Blocker] = [None]
    barred = TerrainType.BARRED
    reach = _reach(looker, thing) if for_control_range else 0.0
    for feature in table.features:
        for part in feature.parts:
            if part in own:
                continue
            if barred in part.types and _is_open(part, (looker, thing)):
                opened.append(part)
            elif not (for_control_range and feature.kind):
                blockers.append(part)
            elif may_touch(looker, (part,), reach) and (
                hiding := low_walls.for_control_range(part, feature)
            ):
                blockers.append(hiding)
    figures = table.between(looker.head.bounds, body_of(thing).bounds, _ASIDE)
    blockers += [each for each in figures if each is not looker and each is not thing]
    return blockers, opened


def _is_in_a_heap(table: Table, ends: tuple[Thing, Thing]) -> bool:
    """Figures that were typed at one spot. No table has that, and a proof would take minutes."""
    return any(
        other not in ends and math.dist(end.pose.at, other.pose.at) < _HEAP
        for end in ends
        if isinstance(end, Operative)
        for other in table.near(end, _HEAP)
    )


def _head(table: Table, looker: Operative) -> Body:
    if table.readings.head == "centre":
        return Body(looker.miniature.eye, looker.pose)
    return looker.head


def look(
    table: Table,
    looker: Operative,
    thing: Thing,
    for_control_range: bool = False,
    budget: int = BUDGET,
) -> Visibility:
    """Whether `thing` is visible to `looker`. Bases and the two themselves never block."""
    if thing is looker:  # SIGHT-12
        eye = as_point(looker.pose.to_table(np.array(looker.miniature.head_centre)))
        return Visibility((eye, eye))
    blockers, opened = obstacles(table, looker, thing, for_control_range)
    if _is_in_a_heap(table, (looker, thing)):
        budget = min(budget, _HEAP_BUDGET)
    board = _board_under(*looker.pose.at[:2])
    bodies = [board if each is None else obstacle_of(each) for each in blockers]
    found = find_line(_head(table, looker), body_of(thing), bodies, budget)
    if (line := found.line) is None:
        return Visibility(None, found.proven, blockers=tuple(blockers[i] for i in found.blockers))
    passed = tuple(part for part in opened if part.body.first_hits(line[:1], line[1:])[1][0] >= 0)
    return Visibility((as_point(line[0]), as_point(line[1])), True, found.room, (), passed)


def by_teleport_pad(table: Table, a: Operative, b: Thing) -> bool:
    """One is on a pad that the other touches (SIGHT-70)."""
    return isinstance(b, Operative) and any(
        footing(on.base, pad).parts and any(straight(beside, part) <= TOUCHING for part in pad)
        for pad in table.teleport_pads
        if a is not b and all(may_touch(each, pad) for each in (a, b))
        for on, beside in ((a, b), (b, a))
    )


def may_touch(operative: Operative, parts: tuple[Part, ...], gap: float = 0.0) -> bool:
    reach, (x, y, _) = max(operative.base.radii) + gap + 1, operative.pose.at
    boxes = (part.body.bounds.tolist() for part in parts)
    return any(
        low[0] - reach <= x <= high[0] + reach and low[1] - reach <= y <= high[1] + reach
        for low, high in boxes
    )


def view_of(table: Table, looker: Operative, part: Part) -> spots.View:
    """Of spots on a part, for control range."""
    blockers, _ = obstacles(table, looker, part, for_control_range=True)
    return spots.View(_head(table, looker), part.body, [obstacle_of(e) for e in blockers if e])


def sees_within_an_inch(table: Table, looker: Operative, part: Part, upright: bool = False) -> bool:
    """One and the same spot of it is both near and visible (SIGHT-15, SIGHT-Q7)."""
    near = spots.near(looker.base, part.body, upright)
    return bool(len(near)) and view_of(table, looker, part).sees_any(near)


def in_control_range(table: Table, operative: Operative, thing: Thing) -> bool:
    """Within 1" and visible. Between operatives it is enough that one sees the other."""
    if by_teleport_pad(table, operative, thing):
        return True
    if not within(distance(table, operative, thing, CONTROL_RANGE), CONTROL_RANGE):
        return False
    if parts := parts_of(thing):
        return any(sees_within_an_inch(table, operative, part) for part in parts)
    if look(table, operative, thing, for_control_range=True).visible:
        return True
    return isinstance(thing, Operative) and look(table, thing, operative, True).visible


def neighbours(table: Table, operative: Operative) -> list[Operative]:
    """The others that could be in its control range. A teleport pad reaches past 1"."""
    found = table.operatives if table.teleport_pads else table.near(operative, CONTROL_RANGE)
    return [each for each in found if each is not operative]
