"""Setting a raid up (HR-19 to HR-22, HR-41, HR-47, HR-49)."""

import random
from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np
import shapely
from shapely.geometry.base import BaseGeometry
from shapely.ops import substring

from viewer.games.classic import rolling, transports
from viewer.games.classic.manoeuvres import SetDown
from viewer.games.classic.raid import derelicts
from viewer.games.classic.raid.state import HALF, HiveBuilding, RaidState
from viewer.games.classic.state import HAIR, Footprint, Model, ahead
from viewer.games.classic.terrain import ClassicTerrain
from viewer.games.classic.wording import counted, listed
from viewer.games.engine import dice
from viewer.games.engine.decisions import Flow, ask
from viewer.geometry.areas import prepared, united
from viewer.geometry.arrays import Bools, Ints, Point
from viewer.geometry.solid import Pose
from viewer.geometry.units import INCH

APART = 12 * INCH
_TRIES = 500  # layouts, from one roll of the dice
_LAYOUTS = 25  # rolls, before it gives up
_PLACES = 600  # drawn for each kind of thing
_LANE = 1.2 * INCH  # left between things
_TERVIGON = 61.0  # mm from the middle of its base, whichever way it faces
_HUDDLE = 31.0  # mm between the middles of neighbours in a patrol
_PATROL = _HUDDLE + 12.5  # the radius of all of it
_LANDING = 3 * INCH, 1.4 * INCH  # the length and half the depth of what a team needs


@dataclass
class Layout:
    """Where everything goes in a raid's set-up."""

    landings: list[Point]  # where the teams might set up
    buildings: list[Pose]
    patrols: list[Pose]
    vehicles: list[Pose]


def building_count(teams: int) -> int:
    """How many infested buildings a raid with this many teams has."""
    return 3 + max(0, teams - 3)


class _Pool(NamedTuple):
    """Places for one kind of thing, each of which would be legal on a bare table."""

    poses: list[Pose]
    shapes: np.ndarray
    gap: float  # between two of them


class _Planner:
    def __init__(self, terrain: ClassicTerrain, seed: str) -> None:
        self._board, self._chance = np.array(terrain.board), random.Random(seed)
        self._terrain, self._scenery = (
            terrain,
            prepared(united([terrain.impassable, terrain.difficult])),
        )
        self._tervigon = shapely.Point(self._board / 2).buffer(_TERVIGON)
        self._clashes: dict[tuple[int, int, int], Bools] = {}

    def landings(self) -> _Pool:
        """Stretches of edge. One is kept clear for each team, so that it has a legal spot."""
        length, half = _LANDING
        rim = shapely.box(half, half, *(self._board - half)).exterior
        lines = [
            substring(rim, along, along + length)
            for along in np.arange(0, rim.length - length, INCH)
        ]
        lines = [line for line in lines if not self._terrain.solid(0.0).dwithin(line, half)]
        middles = (line.interpolate(length / 2) for line in lines)
        poses = [Pose((round(middle.x, 1), round(middle.y, 1), 0.0)) for middle in middles]
        return _Pool(
            poses, np.array([line.buffer(half, quad_segs=2) for line in lines]), APART + INCH
        )

    def pool(
        self, shape: BaseGeometry, inset: float, gap: float, clear: float, turns: int
    ) -> _Pool:
        """`inset` from the edges, `gap` from each other, and `clear` of the Tervigon."""
        draws = np.array([self._chance.random() for _ in range(3 * _PLACES)]).reshape(-1, 3)
        degrees = 360 / turns * (draws[:, 2] * turns).astype(int)
        corners = (
            shapely.get_coordinates(shape) @ (1, 1j) * np.exp(1j * np.radians(degrees))[:, None]
        )
        outlines = np.stack([corners.real, corners.imag], axis=-1)
        low = inset + np.abs(outlines).max(axis=1) + 0.1
        points = (low + draws[:, :2] * (self._board - 2 * low)).round(1)
        shapes = np.asarray(shapely.polygons(points[:, None] + outlines))
        free = (2 * low <= self._board).all(axis=1) & ~shapely.dwithin(self._scenery, shapes, _LANE)
        free &= ~shapely.dwithin(self._tervigon, shapes, clear)
        places = zip(points[free].tolist(), degrees[free].tolist(), strict=True)
        return _Pool([Pose((x, y, 0.0), turn) for (x, y), turn in places], shapes[free], gap)

    def _clash(self, pools: Sequence[_Pool], kind: int, index: int, other: int) -> Bools:
        """The places in another pool that this one rules out. The first pool is the teams'."""
        if (key := (kind, index, other)) not in self._clashes:
            gap = pools[kind].gap if other == kind else _LANE if kind else APART
            self._clashes[key] = shapely.dwithin(
                pools[kind].shapes[index], pools[other].shapes, gap
            )
        return self._clashes[key]

    def attempt(
        self, pools: Sequence[_Pool], counts: Sequence[int], care: int
    ) -> list[list[Pose]] | None:
        """Of `care` random places, each takes the one that leaves most room for buildings."""
        chosen: list[tuple[int, int]] = []

        def left(kind: int, *more: tuple[int, int]) -> Ints:
            clashes = [self._clash(pools, *place, kind) for place in (*chosen, *more)]
            return np.flatnonzero(~np.any([np.zeros(len(pools[kind].poses)), *clashes], axis=0))

        for kind in np.repeat(range(len(pools)), counts).tolist():
            free = left(kind)
            if not len(free):
                return None
            drawn = [(kind, int(free[int(self._chance.random() * len(free))])) for _ in range(care)]
            chosen.append(
                max(drawn, key=lambda place: len(left(1, place))) if kind < 2 else drawn[0]
            )
        return [[pool.poses[i] for k, i in chosen if k == kind] for kind, pool in enumerate(pools)]


def lay_out(
    terrain: ClassicTerrain, seed: str, patrols: int, teams: int, vehicles: int
) -> Layout | None:
    """A random legal layout, or None if none is found.

    What has least room to spare is placed first.
    """
    planner = _Planner(terrain, seed)
    pools = (
        planner.landings(),
        planner.pool(shapely.box(-HALF, -HALF, HALF, HALF), 9 * INCH, APART, 6 * INCH, 4),
        planner.pool(
            shapely.Point(0, 0).buffer(_PATROL + 1, quad_segs=4), APART, 8 * INCH, 3 * INCH, 72
        ),
        planner.pool(shapely.box(-60, -50, 60, 50), APART, 4 * INCH, 3 * INCH, 24),
    )
    counts = teams, building_count(teams), patrols, vehicles
    for tries in range(_TRIES):
        if found := planner.attempt(pools, counts, min(1 + tries // 30, 6)):
            return Layout([pose.at for pose in found[0]], *found[1:])
    return None


def has_room(terrain: ClassicTerrain, teams: int) -> bool:
    """Whether the table can take the most that the dice can call for."""
    middle = shapely.Point(np.array(terrain.board) / 2)
    if shapely.dwithin(terrain.solid(0.0), middle, _TERVIGON):
        return False
    return any(lay_out(terrain, str(seed), 6, teams, 3) for seed in range(5))


def _huddle(pose: Pose, count: int) -> list[Pose]:
    ring = [
        ahead(pose.at, pose.degrees + 360 * index / (count - 1), _HUDDLE)
        for index in range(count - 1)
    ]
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
        raid.build(HiveBuilding(f"Building {letter}", pose))
    for index, pose in enumerate(layout.vehicles):
        derelicts.abandon(raid, raid.settings.vehicles[index % len(raid.settings.vehicles)], pose)
    counts = {"patrol": sizes, "building": layout.buildings, "derelict": layout.vehicles}
    text = f"The hive: a Tervigon, {listed([counted(len(v), k) for k, v in counts.items()])}."
    raid.say("layout", text, heading=True)


def deployment(raid: RaidState, side: int, landings: Sequence[Point] = ()) -> SetDown | None:
    """The decision of where a team sets up, or None if it has no legal spot (HR-22)."""
    models = [raider for raider in raid.raiders if raider.unit.side == side]
    others, (width, depth) = list(raid.standing), raid.terrain.board

    def fault(model: Model, footprint: Footprint) -> str | None:
        if footprint.to_edge(raid.terrain.board) > 3 * INCH + HAIR:
            return 'must be within 3" of a table edge'
        near = [
            building.name
            for building in raid.buildings
            if footprint.to_area(building.outline) < APART - HAIR
        ]
        near += [
            other.name for other in others if footprint.is_within(other.footprint, APART - 2 * HAIR)
        ]
        return f'must be 12" or more from {near[0]}' if near else None

    things = [building.outline for building in raid.buildings]
    things += [other.footprint.shape.buffer(other.footprint.radius) for other in others]
    radius = min(min(other.profile.radii) for other in models)
    inset = 3 * INCH + radius
    area = shapely.box(0, 0, width, depth).difference(
        shapely.box(inset, inset, width - inset, depth - inset)
    )
    area = area.difference(united([thing.buffer(APART + radius) for thing in things]))
    decision = SetDown(
        kind="deploy",
        player=side,
        prompt=f'Set up {raid.name(side)}: within 3" of an edge, and 12" from everything else',
        battle=raid,
        models=models,
        area=area,
        advised=raid.centre,
        fault=fault,
        spread=max(7 * INCH, sum(max(other.profile.radii) for other in models)),
    )
    for point in (*landings[side:], *along_the_edges(raid, area)):
        if decision.is_whole(decision.places(point)):
            decision.advised = point
            return decision
    return None


def along_the_edges(raid: RaidState, area: BaseGeometry) -> list[Point]:
    """Points 2" apart round the table's edge that are in the area."""
    width, depth = raid.terrain.board
    rim = shapely.box(INCH, INCH, width - INCH, depth - INCH).exterior
    points = map(rim.interpolate, np.arange(0, rim.length, 2 * INCH))
    return [
        (round(point.x, 1), round(point.y, 1), 0.0) for point in points if area.intersects(point)
    ]


def deploy(raid: RaidState, landings: Sequence[Point] = ()) -> Flow[bool]:
    """Sets up the teams that are not yet on the table.

    If one has no room, the table is cleared and it gives False.
    """
    for side in (team for team in range(raid.hive) if not raid.army(team)):
        raid.active = side
        if not (decision := deployment(raid, side, landings)):
            raid.say("layout", f"{raid.name(side)} have no room, so the board is laid out again.")
            raid.clear()
            return False
        transports.set_down(raid, (yield from ask(decision)) or {}, f"{raid.name(side)} set up.")
    return True


def set_up(raid: RaidState) -> Flow[None]:
    """Rolls for and lays out the hive, and deploys the teams.

    If a team has no legal spot, the board is laid out again.
    """
    hive, bare = raid.hive, raid.terrain
    count = 3 + (yield from rolling.d3(raid, hive, "patrols", "How many patrols (D3+3)"))
    faces = yield from rolling.roll(
        raid, hive, count, "patrol sizes", "The size of each patrol (D3+3, from a D6)"
    )
    wrecks = yield from rolling.d3(raid, hive, "derelicts", "How many derelict vehicles")
    for _ in range(_LAYOUTS):
        seed = yield from dice.roll(
            hive, 8, "layout", "Eight dice, from which the board is laid out"
        )
        if not (layout := lay_out(bare, str(seed), count, len(raid.teams), wrecks)):
            continue
        _put_down(raid, layout, [(face + 1) // 2 + 3 for face in faces])
        if (yield from deploy(raid, layout.landings)):
            return
    problem = "no room can be found for them along the edges. Use fewer teams, or smaller bases"
    raise raid.scene.source.error(("game", "teams"), problem)
