"""The first proof: one convex obstacle stops a whole bundle.

A bundle is every segment from one box to another. If all 64 corner-to-corner segments pass
within `REJECT` of one convex piece, or one triangle, so does every segment between them.
"""

from dataclasses import dataclass

import numpy as np

from viewer.geometry.arrays import Bools, Floats, Ints, corners, norm, stacked
from viewer.geometry.distance import (
    padded,
    segment_to_triangle,
    segments_meet_boxes,
    sweep_meets_boxes,
)
from viewer.sight.search.limits import GROWTH, REJECT
from viewer.sight.search.probes import rings
from viewer.sight.search.shaft import Shaft

_TRIANGLE_COST = 5  # of an exact distance, in rays
_CROWD = 16  # this many near misses at once mean that the search is stuck on an edge
_REMEMBERED = 8


@dataclass
class Verdicts:
    stopped_by: Ints  # (n,) the shaft's body that stops each bundle, or -1
    sway: Floats  # (n, 2, 3) how much each axis of each box matters to the likeliest obstacle


class CornerTest:
    def __init__(self, shaft: Shaft) -> None:
        self._shaft = shaft
        self.rays = 0
        solids = [body.solid for body in shaft.bodies]
        pieces = [piece for solid in solids for piece in solid.pieces]
        owners = np.repeat(np.arange(len(solids)), [len(solid.pieces) for solid in solids])
        boxes = padded(stacked([piece.bounds for piece in pieces]), REJECT)
        ends = shaft.end_boxes()[:, owners]
        kept = np.flatnonzero(sweep_meets_boxes(ends[0], ends[1], boxes))
        self._pieces = [pieces[index] for index in kept]
        self._owners, self._boxes = owners[kept], boxes[kept]
        touches = (boxes[:, 0] <= ends[:, :, 1]) & (boxes[:, 1] >= ends[:, :, 0])
        self._engulfs = np.all(touches[:, kept], axis=2).min(axis=0)
        self._learnt: dict[int, list[int]] = {}
        self._meshes = [i for i, body in enumerate(shaft.bodies) if body.solid.has_loose]

    def judge(self, boxes: Floats, spots: Floats) -> Verdicts:
        """For n bundles: (n, 2, 2, 3) boxes at both ends, and (n, 2, 3) a real line of each."""
        count = len(boxes)
        verdicts = Verdicts(np.full(count, -1), np.zeros((count, 2, 3)))
        best = np.zeros(count)
        ends = corners(boxes)
        # A first look, with each box flattened to 4 corners, takes a quarter of the rays.
        flat = (ends[:, :, :4] + ends[:, :, 4:]) / 2

        pieces, bundles = self._candidate_pieces(spots)
        for points in (flat, ends):
            if len(bundles):
                hits = self._hit_pieces(points[bundles], pieces)
                again = _record(hits, bundles, self._owners[pieces], verdicts, best)
                pieces, bundles = pieces[again], bundles[again]

        for mesh in self._meshes:
            triangles, bundles = self._candidate_triangles(mesh, boxes, spots, verdicts)
            for points in (flat, ends):
                if len(bundles):
                    hits = self._hit_triangles(points[bundles], triangles)
                    again = _record(hits, bundles, np.full(len(bundles), mesh), verdicts, best)
                    triangles, bundles = triangles[again], bundles[again]
        return verdicts

    def _candidate_pieces(self, spots: Floats) -> tuple[Ints, Ints]:
        own = spots.reshape(-1, 3) @ self._shaft.turns + self._shaft.shifts[:, None]
        own = own[self._owners]
        self.rays += len(self._pieces) * len(spots) // 2
        pieces, bundles = np.nonzero(
            segments_meet_boxes(own[:, 0::2], own[:, 1::2], self._boxes[:, None])
        )
        return pieces, bundles

    def _hit_pieces(self, points: Floats, pieces: Ints) -> Bools:
        """(m, 2, k, 3) corners against m pieces, in order of piece: (m, k, k) hits."""
        count, _, k, _ = points.shape
        owners = self._owners[pieces]
        own = points.reshape(count, 2 * k, 3) @ self._shaft.turns[owners]
        own = (own + self._shaft.shifts[owners, None]).astype(np.float32)
        starts = np.repeat(own[:, :k], k, axis=1)
        steps = (np.tile(own[:, k:], (1, k, 1)) - starts).reshape(-1, 3)
        starts = starts.reshape(-1, 3)
        hits = np.empty(len(starts), dtype=bool)
        self.rays += len(hits)
        edges = (np.flatnonzero(pieces[1:] != pieces[:-1]) + 1).tolist()
        for first, last in zip([0, *edges], [*edges, count], strict=True):
            rays, piece = slice(first * k * k, last * k * k), pieces[first]
            grown = self._pieces[piece].grown(GROWTH)
            hits[rays] = grown.blocks(starts[rays], steps[rays])
            if self._engulfs[piece]:
                # A segment wholly inside meets no surface, but from inside both ways lead out.
                out = np.tile(self._boxes[piece, 1] - self._boxes[piece, 0], (len(hits[rays]), 1))
                hits[rays] |= grown.blocks(starts[rays], out) & grown.blocks(starts[rays], -out)
        return hits.reshape(count, k, k)

    def _candidate_triangles(
        self, mesh: int, boxes: Floats, spots: Floats, verdicts: Verdicts
    ) -> tuple[Floats, Ints]:
        """For each open bundle, a triangle that its line hits or brushes, if big enough to tell."""
        shaft, body = self._shaft, self._shaft.bodies[mesh]
        bundles = np.flatnonzero(verdicts.stopped_by < 0)
        starts, ends = spots[bundles, 0], spots[bundles, 1]
        along, faces = shaft.first_hits(mesh, starts, ends)
        missed = np.flatnonzero(faces < 0)
        self.rays += len(bundles) + 8 * len(missed)
        if len(missed):
            at, brushed = shaft.first_hits(mesh, *rings(starts[missed], ends[missed], [REJECT]))
            pick = at.reshape(-1, 8).argmin(axis=1) + 8 * np.arange(len(missed))
            along[missed] = np.minimum(at[pick], 1)
            faces[missed] = self._nearest(mesh, starts[missed], ends[missed], brushed[pick])
        keep = (faces >= 0) & body.solid.loose[faces]
        bundles, along = bundles[keep], along[keep]
        triangles = shaft.to_view(body, body.solid.triangles[faces[keep]])

        sizes = (boxes[bundles, :, 1] - boxes[bundles, :, 0])[:, :, :2]
        width = (1 - along[:, None]) * sizes[:, 0] + along[:, None] * sizes[:, 1]
        longest = norm(triangles - triangles[:, [1, 2, 0]]).max(axis=1, initial=0)
        keep = width.max(axis=1, initial=0) < 2 * (longest + 2 * REJECT)
        return triangles[keep], bundles[keep]

    def _nearest(self, mesh: int, starts: Floats, ends: Floats, brushed: Ints) -> Ints:
        """For lines that just miss a mesh, the nearest triangle known, or -1 if none is close.

        Rays are a poor guide to the nearest, so a few lines are measured exactly each round,
        and what they find is offered to the rest.
        """
        if len(starts) < _CROWD:
            return brushed
        solid = self._shaft.bodies[mesh].solid
        turn, shift = self._shaft.turns[mesh], self._shaft.shifts[mesh]
        a, b = starts @ turn + shift, ends @ turn + shift
        known = self._learnt.setdefault(mesh, [])
        for line in range(0, len(a), len(a) // 3 + 1):
            near = solid.near_segment(a[line], b[line], REJECT)
            self.rays += len(solid.triangles) // 20 + _TRIANGLE_COST * len(near)
            if len(near):
                known.append(
                    int(near[segment_to_triangle(a[line], b[line], solid.triangles[near]).argmin()])
                )
        latest = np.array([*dict.fromkeys(reversed(known))][:_REMEMBERED], dtype=np.intp)
        faces = np.column_stack([brushed, np.tile(latest, (len(a), 1))])
        distances = segment_to_triangle(a[:, None], b[:, None], solid.triangles[faces])
        self.rays += _TRIANGLE_COST * distances.size
        best = faces[np.arange(len(a)), distances.argmin(axis=1)] % len(solid.triangles)
        return np.where(distances.min(axis=1) < REJECT, best, -1)

    def _hit_triangles(self, points: Floats, triangles: Floats) -> Bools:
        distances = segment_to_triangle(
            points[:, 0, :, None], points[:, 1, None, :], triangles[:, None, None]
        )
        self.rays += _TRIANGLE_COST * distances.size
        return distances < REJECT


def _record(hits: Bools, bundles: Ints, owners: Ints, verdicts: Verdicts, best: Floats) -> Bools:
    """Note what (m, k, k) hits say of their bundles. Returns the rows in which all k * k hit."""
    k = hits.shape[1]
    share = hits.mean(axis=(1, 2))
    full = share == 1
    if k == 8:
        verdicts.stopped_by[bundles[full]] = owners[full]
    # The obstacle that comes closest to stopping a bundle says where to cut it.
    score = np.where(full, 0, share + (k == 8))
    np.maximum.at(best, bundles, score)
    lead = np.flatnonzero((score == best[bundles]) & (score > 0))
    chosen = hits[lead]
    sway = np.zeros((len(lead), 2, 3))
    for axis in range(3 if k == 8 else 2):
        other = np.arange(k) ^ (1 << axis)
        sway[:, 0, axis] = (chosen != chosen[:, other]).mean(axis=(1, 2))
        sway[:, 1, axis] = (chosen != chosen[:, :, other]).mean(axis=(1, 2))
    verdicts.sway[bundles[lead]] = sway
    return full
