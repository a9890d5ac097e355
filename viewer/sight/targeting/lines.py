"""Targeting lines between two operatives, under the table's readings."""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace

import numpy as np

from viewer.geometry import shapes
from viewer.geometry.arrays import Floats, Point, as_point, bounds_of, stacked
from viewer.geometry.disc import Disc
from viewer.geometry.distance import padded, sweep_meets_boxes
from viewer.geometry.solid import Body, Pose, Solid
from viewer.sight.search import find_line
from viewer.sight.search.limits import GROWTH, RADIUS
from viewer.sight.targeting import fan
from viewer.sight.targeting.choice import Fan
from viewer.sight.targeting.corridor import Corridor, Crossed, box_round, may_cross
from viewer.sight.terrain_rules import Weight, weight
from viewer.table.operatives import Operative
from viewer.table.standing import SLACK, Footing
from viewer.table.table import Table
from viewer.table.terrain import Levelling, Part

_SHEET = 0.05  # mm; half the thickness of terrain seen top-down
_WHOLLY_BUDGET = 300_000


@dataclass(frozen=True)
class Crossing:
    """One intervening part, measured to the material that the lines cross."""

    part: Part
    wholly: bool  # every line crosses it (SIGHT-20)
    from_target: float
    nearest: Point
    from_both: float  # the most that any of it is from the nearer of the two bases
    farthest: Point

    @classmethod
    def at(cls, part: Part, wholly: bool, spots: Crossed) -> "Crossing":
        near, far = spots.from_target.argmin(), spots.from_both.argmax()
        nearest, farthest = map(as_point, real_places(part, spots.where[[near, far]]))
        from_target, from_both = float(spots.from_target[near]), float(spots.from_both[far])
        return cls(part, wholly, from_target, nearest, from_both, farthest)


def _raised(base: Disc, by: float) -> Disc:
    x, y, z = base.pose.at
    return replace(base, pose=Pose((x, y, z + by), base.pose.degrees))


def levelling_shift(footing: Footing) -> float:
    """How far SIGHT-63 moves an operative that stands here."""
    for part in footing.parts:
        if part.levelling:
            own = np.array([0.0, 0.0, footing.level - part.body.pose.at[2]])
            return float(part.levelling.apply(own)[2] - own[2])
    return 0.0


def _flattened(body: Body, height: float) -> Body:
    """The body as a top-down drawing has it: a thin sheet at this height."""
    solids = []
    for piece in body.solid.pieces:
        flat = np.repeat(piece.points, 2, axis=0)
        flat[:, 2] = np.tile([-_SHEET, _SHEET], len(piece.points))
        solids.append(shapes.hull(flat))
    if body.solid.has_loose:
        solids.append(Solid.from_triangles(body.solid.triangles[body.solid.loose] * [1, 1, 0]))
    return Body(Solid.join(solids), Pose((*body.pose.at[:2], height), body.pose.degrees))


class TargetingLines:
    """`parts` are those that may intervene, in the order of the corridor's bodies."""

    def __init__(
        self,
        table: Table,
        shooter: Operative,
        target: Operative,
        footings: tuple[Footing, Footing],
        matters: Callable[[Part], bool],
    ) -> None:
        self._table, self._real = table, (shooter.base, target.base)
        shifts = [levelling_shift(footing) for footing in footings]
        self.levelled = any(shifts)
        start, end = _raised(shooter.base, shifts[0]), _raised(target.base, shifts[1])
        floor = footings[1].level + shifts[1]
        self.from_below = start.top < floor
        self.top_down = (
            table.readings.same_level == "top-down" and abs(start.bottom - end.bottom) <= SLACK
        )

        boxes = stacked([part.levelled.bounds for part in table.parts])
        if self.top_down:
            start = replace(_raised(start, end.bottom - start.bottom), height=end.height)
            boxes[:, :, 2] = box_round(end)[:, 2]
        near = (table.parts[index] for index in np.flatnonzero(may_cross(start, end, boxes)))
        self.weights = {part: weight(part, table) for part in near if matters(part)}
        self.parts = [part for part, heft in self.weights.items() if heft is not Weight.EXPOSED]

        bodies = [part.levelled for part in self.parts]
        if self.top_down:
            underfoot = footings[0].parts + footings[1].parts
            for index, (part, body) in enumerate(zip(self.parts, bodies, strict=True)):
                if part not in underfoot and abs(body.bounds[1, 2] - floor) > SLACK:
                    bodies[index] = _flattened(body, end.top)
        readings = table.readings
        self._built: dict[float, tuple[Floats, Floats]] = {}
        self._whole_disc = readings.facing == "disc"
        self.corridor = Corridor(
            start, end, bodies, floor, readings.zones == "upright", self._whole_disc
        )

    def natural_angle(self) -> float:
        """The shooter's point that is nearest to the target, unless they all but touch."""
        start, end = self._real
        dx, dy, _ = end.centre - start.centre
        angle = start.angle_towards(math.degrees(math.atan2(dy, dx)))
        return angle if start.distance_to(end) > 2 * SLACK else angle + math.pi

    def level_corridor(self, parts: Sequence[Part]) -> Corridor:
        """The same lines seen from above, lifted to the target's level, through these parts."""
        start, end = self.corridor.shooter, self.corridor.target
        bodies = [part.levelled for part in parts]
        upright = self._table.readings.zones == "upright"
        level = _raised(start, end.bottom - start.bottom)
        return Corridor(level, end, bodies, end.bottom + SLACK, upright, whole_disc=False)

    def point(self, chosen: Fan) -> Point:
        return as_point(self._real[0].rim(np.array([chosen.angle]))[0])

    def rim(self, chosen: Fan) -> tuple[Point, ...]:
        """Where the lines reach the top of the target's rim, from one tangent to the other."""
        tiles = fan.rim_tiles(self._real[1], np.array([self.point(chosen)]))[0]
        return tuple((x, y, z) for x, y, z in [*tiles[:, 0].tolist(), tiles[-1, 1].tolist()])

    def crossings(self, chosen: Fan) -> list[Crossing]:
        """What the lines cross, nearest to the target first."""
        found = []
        bodies = self.corridor.body_of[chosen.crossed.piece]
        for index in np.bincount(bodies).nonzero()[0].tolist():
            part, spots = self.parts[index], chosen.crossed.only(np.flatnonzero(bodies == index))
            wholly = not part.is_wall and self.wholly_intervene(chosen, [part])
            found.append(Crossing.at(part, wholly, spots))
        return sorted(found, key=lambda crossing: crossing.from_target)

    def _pyramids(self, angle: float) -> tuple[Floats, Floats]:
        """Their tip and their feet."""
        if angle not in self._built:
            target, tip = self.corridor.target, self.corridor.shooter.rim(np.array([angle]))
            feet, _ = fan.tiles(target, tip, self._whole_disc, np.array([True]))
            if self.top_down:
                feet[..., 2] = target.top
            self._built[angle] = tip, feet
        return self._built[angle]

    def wholly_intervene(self, chosen: Fan, parts: Sequence[Part]) -> bool:
        """Whether no 1 mm line of the fan gets past all of these parts."""
        corridor = self.corridor
        indices = [index for index, part in enumerate(self.parts) if part in parts]
        wanted = np.zeros(len(self.parts), dtype=bool)
        wanted[indices] = True
        hit = chosen.crossed.tile[wanted[corridor.body_of][chosen.crossed.piece]]
        if corridor.clips_everything and np.count_nonzero(np.bincount(hit)) < chosen.tiles:
            return False
        tip, feet = self._pyramids(chosen.angle)
        bodies = [corridor.bodies[index] for index in indices]
        if _stop_every_tile(bodies, tip, feet):
            return True
        # Each end in its own frame, so that its box is tight and float32 is exact enough.
        x, y, _ = corridor.target.centre - tip[0]
        pose = Pose(as_point(corridor.target.centre), math.degrees(math.atan2(y, x)))
        side = pose.to_own(np.concatenate([feet[:, :3], feet[:, [0, 2, 3]]]))
        start = Body(Solid.from_triangles(np.zeros((1, 3, 3))), Pose(as_point(tip[0])))
        return (
            find_line(start, Body(Solid.from_triangles(side), pose), bodies, _WHOLLY_BUDGET).line
            is None
        )


def _stop_every_tile(bodies: Sequence[Body], tip: Floats, feet: Floats) -> bool:
    """The usual case, quickly: for each tile, one convex piece stops the lines to its corners."""
    stopped = np.zeros(len(feet), dtype=bool)
    for body in bodies:
        start, ends = body.pose.to_own(tip), body.pose.to_own(feet.reshape(-1, 3))
        boxes = padded(body.solid.piece_bounds, RADIUS)
        starts = np.repeat(start, len(ends), axis=0)
        near = sweep_meets_boxes(np.repeat(start, 2, axis=0), bounds_of(ends), boxes)
        for index in np.flatnonzero(near):
            hits = body.solid.pieces[index].grown(GROWTH).blocks(starts, ends - start)
            stopped |= hits.reshape(-1, 4).all(axis=1)
            if stopped.all():
                return True
    return False


def real_places(part: Part, spots: Floats) -> Floats:
    """Where (n, 3) spots of the body that targeting lines meet are on the table (SIGHT-63)."""
    if part.levelling is None:
        return spots
    undo = Levelling(part.levelling.counts_as, part.levelling.height)
    return part.body.pose.to_table(undo.apply(part.body.pose.to_own(spots)))
