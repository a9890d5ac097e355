"""The obstacles between two bodies, in a frame that looks from one to the other."""

from collections.abc import Sequence

import numpy as np

from viewer.geometry.arrays import Bools, Floats, Ints, across, bounds_of, corners, norm, stacked
from viewer.geometry.distance import padded, segment_to_triangle, sweep_meets_boxes
from viewer.geometry.solid import Body
from viewer.sight.search.limits import REJECT

_LONG = 60.0  # mm; more than a miniature is wide


def _forward(origin: Floats, target: Body) -> Floats:
    """Towards the middle of the target; but square to a long wall that is close by.

    Its edges then run along the view's axes, where a few long patches can follow them.
    """
    way = (target.bounds[0] + target.bounds[1]) / 2 - origin
    length = float(norm(way))
    low, high = target.solid.bounds.tolist()
    thin, long = sorted((high[axis] - low[axis], axis) for axis in (0, 1))
    if long[0] > max(_LONG, length):
        square = target.pose.turn[thin[1]]
        return square if square @ way >= 0 else -square
    return way / length if length > 1e-9 else np.array([1.0, 0.0, 0.0])


class Shaft:
    """The view's origin is the middle of `source`; x is level, y is up and z runs to `target`.

    `bodies` are the obstacles that could matter, and `indices` their places in the list given.
    Segments are (n, 3) starts and ends in the view.
    """

    def __init__(self, source: Body, target: Body, obstacles: Sequence[Body]) -> None:
        self.origin = (source.bounds[0] + source.bounds[1]) / 2
        forward = _forward(self.origin, target)
        self.axes = np.array([*across(forward), forward])
        self._ends = np.array(
            [self.to_view(end, corners(end.solid.bounds)) for end in (source, target)]
        )

        # Sift by boxes on the table, then by boxes in each obstacle's own axes.
        boxes = padded(stacked([body.bounds for body in obstacles]), REJECT)
        self.indices: list[int] = np.flatnonzero(
            sweep_meets_boxes(source.bounds, target.bounds, boxes)
        ).tolist()
        self.bodies = [obstacles[index] for index in self.indices]
        own_axes = np.array([body.pose.turn.T for body in self.bodies]).reshape(-1, 3, 3)
        offsets = self.origin - np.array([body.pose.at for body in self.bodies]).reshape(-1, 1, 3)
        self.turns, self.shifts = self.axes @ own_axes, (offsets @ own_axes)[:, 0]
        kept = self._swept(self._ends, REJECT)
        self.indices, self.bodies = [self.indices[i] for i in kept], [self.bodies[i] for i in kept]
        self.turns, self.shifts = self.turns[kept], self.shifts[kept]

    def _frame(self, body: Body) -> tuple[Floats, Floats]:
        """`view @ turn + shift` is in the body's own coordinates."""
        return self.axes @ body.pose.turn.T, (self.origin - body.pose.at) @ body.pose.turn.T

    def to_view(self, body: Body, own: Floats) -> Floats:
        turn, shift = self._frame(body)
        return ((own.reshape(-1, 3) - shift) @ turn.T).reshape(own.shape)

    def to_table(self, view: Floats) -> Floats:
        return view @ self.axes + self.origin

    def end_boxes(self, ends: Floats | None = None) -> Floats:
        """Boxes round the source and the target in each body's own axes: (2, bodies, 2, 3).

        `ends` may give (2, 8, 3) corners to stand for the two.
        """
        own = (self._ends if ends is None else ends)[:, None] @ self.turns + self.shifts[:, None]
        return np.stack([own.min(axis=2), own.max(axis=2)], axis=2)

    def _swept(self, ends: Floats, margin: float) -> list[int]:
        start, end = self.end_boxes(ends)
        bounds = stacked([body.solid.bounds for body in self.bodies])
        return np.flatnonzero(sweep_meets_boxes(start, end, padded(bounds, margin))).tolist()

    def facing_side(self, body: Body, other: Body) -> Floats:
        """The triangles of one end through which a line from the other can first enter it."""
        solid = body.solid
        eyes = bounds_of(body.pose.to_own(other.pose.to_table(corners(other.solid.bounds))))
        heights = np.einsum("ni,ni->n", solid.normals, eyes.mean(axis=0) - solid.triangles[:, 0])
        keep = ~solid.closed | (heights + np.abs(solid.normals) @ (eyes[1] - eyes[0]) / 2 >= 0)
        overlap = (eyes[0] <= solid.bounds[1]).all() and (eyes[1] >= solid.bounds[0]).all()
        return self.to_view(
            body, solid.triangles if overlap or not keep.any() else solid.triangles[keep]
        )

    def between(self, starts: Floats, ends: Floats) -> list[int]:
        """Which of `bodies` any of these segments might hit."""
        return self._swept(corners(np.array([bounds_of(starts), bounds_of(ends)])), 0.01)

    def blocked(self, starts: Floats, ends: Floats) -> Bools:
        """Whether each thin segment hits anything."""
        steps = ends - starts
        hit = np.zeros(len(starts), dtype=bool)
        for body, turn, shift in zip(self.bodies, self.turns, self.shifts, strict=True):
            hit |= body.solid.rays.blocks(starts @ turn + shift, steps @ turn)
            if hit.all():
                break
        return hit

    def first_hits(self, index: int, starts: Floats, ends: Floats) -> tuple[Floats, Ints]:
        """`RayScene.first_hits` on one of `bodies`."""
        turn, shift = self.turns[index], self.shifts[index]
        return self.bodies[index].solid.rays.first_hits(
            starts @ turn + shift, (ends - starts) @ turn
        )

    def room(self, start: Floats, end: Floats, enough: float) -> tuple[float, Floats | None]:
        """A segment's exact distance from it all, up to `enough`, and the nearest triangle."""
        near = [np.empty((0, 3, 3))]
        for body, turn, shift in zip(self.bodies, self.turns, self.shifts, strict=True):
            own = np.array([start, end]) @ turn + shift
            if body.solid.contains(own[:1])[0]:
                return 0.0, None
            found = body.solid.near_segment(own[0], own[1], enough)
            near.append((body.solid.triangles[found] - shift) @ turn.T)
        triangles = np.concatenate(near)
        if not len(triangles):
            return enough, None
        distances = segment_to_triangle(start, end, triangles)
        return min(float(distances.min()), enough), triangles[distances.argmin()]
