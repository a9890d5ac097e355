"""Setting a raid up (HR-19 to HR-22, HR-41, HR-47, HR-49)."""

import math
import random
from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import partial

import numpy as np
import shapely
from shapely.geometry.base import BaseGeometry

from viewer.geometry.arrays import Floats, Point, norm
from viewer.geometry.solid import Pose
from viewer.geometry.units import INCH
from viewer.rules.classic import rolling, transports
from viewer.rules.classic.ground import Ground
from viewer.rules.classic.manoeuvres import SetDown
from viewer.rules.classic.raid import derelicts
from viewer.rules.classic.raid.state import Building, RaidState
from viewer.rules.classic.state import HAIR, Model, Stand, ahead
from viewer.rules.classic.wording import counted
from viewer.rules.engine import dice
from viewer.rules.engine.decisions import Flow, ask
from viewer.rules.engine.movement.slabs import united

APART = 12 * INCH
_TRIES = 40  # layouts, from one roll of the dice
_TERVIGON = 61.0  # mm from the middle of its base, whichever way it faces
_HUDDLE = 31.0  # mm between the middles of neighbours in a patrol
_PATROL = _HUDDLE + 12.5  # the radius of all of it
_FRONTAGE = 10 * INCH  # of edge, that is sure to hold a team


@dataclass
class Layout:
    patrols: list[Pose] = field(default_factory=list)
    buildings: list[Pose] = field(default_factory=list)
    vehicles: list[Pose] = field(default_factory=list)


def building_count(teams: int) -> int:
    return 3 + max(0, teams - 3)


class _Planner:
    """Each thing takes the most remote of some random places that are legal."""

    def __init__(self, ground: Ground, chance: random.Random) -> None:
        self._board, self._chance = np.array(ground.board), chance
        self._tervigon = shapely.Point(self._board / 2).buffer(_TERVIGON)
        self._scenery = united([ground.impassable, ground.difficult])
        self.taken = [self._tervigon]

    def _place(self, shape: BaseGeometry, inset: float, apart: Sequence[tuple[BaseGeometry, float]], turns: int) -> Pose | None:
        reach = np.abs(shapely.get_coordinates(shape)).max() if turns == 4 else shapely.minimum_bounding_radius(shape)
        draws = np.array([self._chance.random() for _ in range(241)])
        low, span = inset + reach, self._board - 2 * (inset + reach)
        points = (low + draws[1:].reshape(-1, 2) * span).round(1)
        pose = Pose(degrees=360 / turns * int(draws[0] * turns))
        outline = shapely.get_coordinates(shape) @ pose.turn[:2, :2]
        shapes = shapely.polygons(points[:, None] + outline)
        free = np.full(len(points), bool((span >= 0).all()))
        for other, gap in [*apart, *((each, 1.2 * INCH) for each in (self._scenery, *self.taken))]:
            free[free] = ~shapely.dwithin(other, shapes[free], gap)
        if not len(some := np.flatnonzero(free)[:6]):
            return None
        best = some[shapely.distance(united([each for each, _ in apart]), shapes[some]).argmax()]
        self.taken.append(shapes[best])
        return Pose((*points[best].tolist(), 0.0), pose.degrees)

    def several(self, count: int, shape: BaseGeometry, inset: float, gap: float, clear: float, turns: int) -> list[Pose]:
        """`gap` from each other, and `clear` of the Tervigon. Fewer, if there is no room."""
        found: list[Pose] = []
        while len(found) < count:
            alike = [(each, gap) for each in self.taken[len(self.taken) - len(found) :]]
            if not (pose := self._place(shape, inset, [(self._tervigon, clear), *alike], turns)):
                break
            found.append(pose)
        return found


def _openings(board: tuple[float, float], taken: Sequence[BaseGeometry]) -> int:
    """How many teams are sure to find a place along the edges."""
    rim = shapely.box(INCH, INCH, board[0] - INCH, board[1] - INCH).exterior
    along = np.arange(0, rim.length, INCH)
    free = ~shapely.dwithin(united(list(taken)), shapely.line_interpolate_point(rim, along), APART + INCH)
    size, count, start = int(_FRONTAGE / INCH), 0, 0
    while start + size <= len(free) - 6:
        count, start = (count + 1, start + size + 18) if free[start : start + size].all() else (count, start + 1)
    return count


def lay_out(ground: Ground, seed: str, patrols: int, teams: int, vehicles: int) -> Layout | None:
    chance, half = random.Random(seed), 3 * INCH
    block, hull = shapely.box(-half, -half, half, half), shapely.box(-60, -50, 60, 50)
    huddle = shapely.Point(0, 0).buffer(_PATROL + 1, quad_segs=4)
    for _ in range(_TRIES):
        planner, wanted = _Planner(ground, chance), building_count(teams)
        # The buildings have least room to spare, so their places are drawn first.
        buildings = planner.several(wanted, block, 9 * INCH, APART, 6 * INCH, 4)
        if len(buildings) == wanted:
            found = Layout(planner.several(patrols, huddle, APART, 8 * INCH, 4 * INCH, 72), buildings)
            found.vehicles = planner.several(vehicles, hull, APART, 6 * INCH, 4 * INCH, 24)
            is_whole = len(found.patrols) == patrols and len(found.vehicles) == vehicles
            if is_whole and _openings(ground.board, planner.taken) >= teams:
                return found
    return None


def has_room(ground: Ground, teams: int) -> bool:
    """For the most that the dice can call for."""
    middle = shapely.Point(np.array(ground.board) / 2)
    if shapely.dwithin(ground.solid(0.0), middle, _TERVIGON):
        return False
    return any(lay_out(ground, str(each), 6, teams, 3) for each in range(5))


def _huddle(pose: Pose, count: int) -> list[Pose]:
    ring = [ahead(pose.at, pose.degrees + 360 * each / (count - 1), _HUDDLE) for each in range(count - 1)]
    return [Pose((round(x, 2), round(y, 2), 0.0), pose.degrees) for x, y, _ in (pose.at, *ring)]


def _put_down(raid: RaidState, layout: Layout, sizes: Sequence[int]) -> None:
    tervigon = raid.brood("Tervigon", 1)
    raid.put(tervigon.models[0], Pose(raid.centre, layout.patrols[0].degrees))
    raid.watch[tervigon] = tervigon.models[0].facing
    for pose, size in zip(layout.patrols, sizes, strict=True):
        patrol = raid.brood("Termagant", size, "Patrol")
        raid.watch[patrol] = pose.degrees
        for model, place in zip(patrol.models, _huddle(pose, size), strict=True):
            raid.put(model, place)
    for letter, pose in zip("ABCDE", layout.buildings, strict=False):
        raid.build(Building(f"Building {letter}", pose))
    for index, pose in enumerate(layout.vehicles):
        derelicts.abandon(raid, raid.settings.vehicles[index % len(raid.settings.vehicles)], pose)
    parts = counted(len(sizes), "patrol"), counted(len(layout.buildings), "building")
    text = f"The hive: a Tervigon, {parts[0]}, {parts[1]} and {counted(len(layout.vehicles), 'derelict')}."
    raid.say("layout", text, heading=True)


def deployment(raid: RaidState, side: int) -> SetDown | None:
    """HR-22. None if the team has no legal spot."""
    models = [each for each in raid.raiders if each.unit.side == side]
    others, (width, depth) = list(raid.standing), raid.ground.board

    def fault(model: Model, stand: Stand) -> str | None:
        if stand.to_edge(raid.ground.board) > 3 * INCH + HAIR:
            return 'must be within 3" of a table edge'
        near = [e.name for e in raid.buildings if stand.to_area(e.outline) < APART - HAIR]
        near += [e.name for e in others if stand.is_within(e.stand, APART - 2 * HAIR)]
        return f'must be 12" or more from {near[0]}' if near else None

    things = [each.outline for each in raid.buildings]
    things += [each.stand.shape.buffer(each.stand.radius) for each in others]
    radius = min(min(each.profile.radii) for each in models)
    inset = 3 * INCH + radius
    area = shapely.box(0, 0, width, depth).difference(shapely.box(inset, inset, width - inset, depth - inset))
    area = area.difference(united([each.buffer(APART + radius) for each in things]))
    decision = SetDown(
        kind="deploy",
        player=side,
        prompt=f'Set up {raid.name(side)}: within 3" of an edge, and 12" from everything else',
        battle=raid,
        models=models,
        area=area,
        advised=raid.centre,
        fault=fault,
    )
    for point in _vantages(raid, area):
        if decision.is_whole(decision.places(point)):
            decision.advised = point
            return decision
    return None


def _vantages(raid: RaidState, area: BaseGeometry) -> list[Point]:
    """Places along the edges: first those near a building that no team is near."""
    width, depth = raid.ground.board
    rim = shapely.box(1.5 * INCH, 1.5 * INCH, width - 1.5 * INCH, depth - 1.5 * INCH).exterior
    points = shapely.get_coordinates(shapely.line_interpolate_point(rim, np.arange(0, rim.length, 2 * INCH)))
    points = points[shapely.intersects_xy(area, *points.T)]
    sites = [each.pose.at[:2] for each in raid.buildings]
    for team in {each.unit.side: each for each in raid.raiders if each.on_table}.values():
        sites.remove(min(sites, key=partial(math.dist, team.at[:2])))
    gaps: Floats = norm(points[:, None] - np.array(sites)).min(axis=1)
    return [(x, y, 0.0) for x, y in points[gaps.round(1).argsort(kind="stable")].round(1).tolist()]


def set_up(raid: RaidState) -> Flow[None]:
    """If a team has no legal spot, the board is laid out again."""
    hive, bare = raid.hive, raid.ground
    count = 3 + (yield from rolling.d3(raid, hive, "patrols", "Patrols: D3+3"))
    faces = yield from rolling.roll(raid, hive, count, "patrol sizes", "Their sizes: D3+3 each (a D6 for each D3)")
    wrecks = yield from rolling.d3(raid, hive, "derelicts", "Derelict vehicles: D3")
    while True:
        seed = yield from dice.roll(hive, 8, "layout", "Eight dice, from which the board is laid out")
        if not (layout := lay_out(bare, str(seed), count, len(raid.teams), wrecks)):
            continue
        _put_down(raid, layout, [(each + 1) // 2 + 3 for each in faces])
        for side in range(hive):
            raid.active = side
            if not (decision := deployment(raid, side)):
                raid.say("layout", f"{raid.name(side)} have no room, so the board is laid out again.")
                raid.clear()
                break
            transports.set_down(raid, (yield from ask(decision)) or {}, f"{raid.name(side)} set up.")
        else:
            return
