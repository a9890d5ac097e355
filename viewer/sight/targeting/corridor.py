"""The terrain between two bases, and where a fan crosses it."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import numpy as np

from viewer.geometry.arrays import Bools, Floats, Ints, across, dot, unit
from viewer.geometry.clipping import Polygons
from viewer.geometry.disc import Disc
from viewer.geometry.distance import padded, sweep_meets_boxes
from viewer.geometry.solid import Body
from viewer.sight.limits import CONTROL_RANGE
from viewer.sight.search.limits import RADIUS
from viewer.sight.targeting import fan
from viewer.sight.targeting.grain import Grain

_BATCH = 200_000  # pyramid and triangle pairs sifted at once
_CHUNK = 2048  # triangles of a mesh sifted at once, to stay in the cache
_SHAVING = 0.005  # mm; a cut thinner than this is not worth making
_HEIGHT = np.array([1.0, 1.0, 1.0, -1.0])
_SPOT_ERROR = 0.02  # mm
_ABOVE = 0.02  # mm clear of the surface under the target


def box_round(base: Disc) -> Floats:
    x, y = base.radii if base.is_round else base.reach(np.eye(2))
    return base.centre + np.array([[-x, -y, -base.height / 2], [x, y, base.height / 2]])


def may_cross(shooter: Disc, target: Disc, boxes: Floats) -> Bools:
    """Whether any targeting line could cross each of (n, 2, 3) boxes."""
    return sweep_meets_boxes(box_round(shooter), box_round(target), padded(boxes, 2 * RADIUS))


@dataclass(frozen=True)
class Crossed:
    """Spots of terrain that lines cross, among them the nearest and the farthest."""

    point: Ints  # (n,) which of the shooter's points
    piece: Ints  # (n,) which convex piece, or triangle of a mesh
    tile: Ints  # (n,) which tile of the fan
    where: Floats  # (n, 3)
    from_target: Floats
    from_both: Floats  # the lesser of its distances from the two bases

    def only(self, rows: Ints) -> "Crossed":
        return Crossed(*(column[rows] for column in vars(self).values()))


_NONE: Ints = np.empty(0, dtype=np.intp)
_NOTHING = Crossed(_NONE, _NONE, _NONE, np.empty((0, 3)), np.empty(0), np.empty(0))


class Corridor:
    """`floor` is the height of the surface under the target. With `upright`, 1" is horizontal."""

    def __init__(
        self,
        shooter: Disc,
        target: Disc,
        bodies: Sequence[Body],
        floor: float,
        upright: bool,
        whole_disc: bool,
    ) -> None:
        self.shooter, self.target, self.bodies = shooter, target, bodies
        self._upright, self._whole_disc = upright, whole_disc
        # The surface under the target counts only for lines from beneath its level.
        self.lowest = floor + _ABOVE if shooter.top >= floor else -np.inf

        normals, offsets = self._walls()
        triangles: list[Floats] = [np.empty((0, 3, 3))]
        pieces, owners = [_NONE], list[int]()
        loose = [np.empty(0, dtype=bool)]
        for index, body in enumerate(bodies):
            found, piece = _material(body, normals, offsets)
            loose.append(np.full(len(found), body.solid.has_loose))
            triangles.append(found)
            pieces.append(piece + len(owners))
            owners += [index] * (int(piece.max(initial=-1)) + 1)
        self._triangles, self._pieces = np.concatenate(triangles), np.concatenate(pieces)
        # After the surfaces comes one more piece for the inside of each body.
        self._first_inside = len(owners)
        self.body_of: Ints = np.array([*owners, *range(len(bodies))], dtype=np.intp)
        self._grain = Grain(
            self._triangles,
            np.concatenate(loose),
            self.body_of[self._pieces],
            self.lowest,
            self.distances,
        )
        self.work = 0  # polygons clipped so far

    @property
    def is_empty(self) -> bool:
        return not len(self._triangles)

    @property
    def clips_everything(self) -> bool:
        """Whether an exact look leaves a spot in every tile that crosses something."""
        return not len(self._grain.fine)

    def _walls(self) -> tuple[Floats, Floats]:
        """Planes round every possible fan."""
        axis = unit(self.target.centre - self.shooter.centre)
        normals = np.array([axis, *across(axis), [0, 0, 1]])
        normals = np.concatenate([normals, -normals])
        reach = [
            normals @ base.centre
            + base.reach(normals[:, :2])
            + abs(normals[:, 2]) * base.height / 2
            for base in (self.shooter, self.target)
        ]
        offsets = np.maximum(*reach) + RADIUS + 0.1
        offsets[-1] = min(offsets[-1], -self.lowest)
        return normals, offsets

    def distances(self, points: Floats) -> tuple[Floats, Floats]:
        """Of (n, 3) points from the shooter's base, and from the target's."""
        return (
            self.shooter.distances(points, self._upright),
            self.target.distances(points, self._upright),
        )

    def crossed(self, points: Floats, exact: Bools) -> tuple[Crossed, Ints]:
        """What the fans from (m, 3) points cross, and the point of each tile. See `fan.tiles`."""
        if self.is_empty:
            return _NOTHING, np.arange(len(points))
        feet, owners = fan.tiles(self.target, points, self._whole_disc, exact)
        tips = points[owners]
        point, witness, worth_clipping = self._grain.sift(self.target, points, exact)
        sides = (each[owners] for each in fan.sides(self.target, points))
        normals, offsets = map(np.hstack, zip(fan.planes(tips, feet), sides, strict=True))
        polygons, tile, triangle = self._clip(normals, offsets, exact[owners], worth_clipping)
        where, polygon = self._telling_spots(polygons)
        kept = ~fan.overshoot(self.target, tips[tile[polygon]], where)
        where, polygon = where[kept], polygon[kept]
        spots, tiles, pieces = [where], [tile[polygon]], [self._pieces[triangle[polygon]]]
        apart = self.distances(where)
        halves = 2 * self.body_of.take(pieces[0]) + np.less(*apart)
        counts = np.bincount(halves, minlength=2 * len(self.bodies))
        spanning = (counts[::2] * counts[1::2]).nonzero()[0].tolist()
        for index, inside, middles in self._insides(spanning, tips, feet):
            spots.append(middles)
            tiles.append(inside)
            pieces.append(np.full(len(inside), self._first_inside + index))
        if len(witness):
            spots.append(self._triangles[witness, 0])
            tiles.append(np.unique(owners, return_index=True)[1][point])
            pieces.append(self._pieces[witness])
        from_shooter, from_target = apart
        if len(spots) > 1:
            from_shooter, from_target = np.hstack([apart, self.distances(np.vstack(spots[1:]))])
        where, tile = np.concatenate(spots), np.concatenate(tiles)
        # Spots lie a little off the very nearest, and exactly 1" must count (SIGHT-5).
        from_target[np.abs(from_target - CONTROL_RANGE) < _SPOT_ERROR] = CONTROL_RANGE
        from_both = np.minimum(from_shooter, from_target)
        return Crossed(
            owners[tile], np.concatenate(pieces), tile, where, from_target, from_both
        ), owners

    def _clip(
        self, normals: Floats, offsets: Floats, exact: Bools, fine: Ints
    ) -> tuple[Polygons, Ints, Ints]:
        """The triangles cut down to each pyramid, with the tile and triangle of each polygon."""
        groups = [(np.arange(len(exact)), self._grain.coarse)]
        groups += [(np.flatnonzero(exact), fine)] * bool(len(fine))
        pairs = []
        for tiles, triangles in groups:
            rough = tiles, slice(fan.ROUGH_PLANES)
            i, j = _overlapping(normals[rough], offsets[rough], self._triangles[triangles])
            pairs.append((tiles[i], triangles[j]))
        tile, triangle = np.concatenate(pairs, axis=1)
        self.work += len(tile) + 4 * len(exact)
        polygons = Polygons.from_triangles(self._triangles[triangle])
        polygons = polygons.clipped(self.lowest - polygons.columns[2])
        planes = np.concatenate([normals, offsets[..., None]], axis=2).transpose(1, 2, 0)
        polygons = _clipped(polygons, tile, planes[:4])
        if len(polygons.owners):
            # The planes round the ends seldom come near what is left.
            box = np.array([polygons.columns.min(axis=1), polygons.columns.max(axis=1)])
            reach = (
                normals[:, 4:] @ box.mean(axis=0) + np.abs(normals[:, 4:]) @ (box[1] - box[0]) / 2
            )
            polygons = _clipped(polygons, tile, planes[4:][(reach > offsets[:, 4:]).any(axis=0)])
        return polygons, tile, triangle

    def _telling_spots(self, polygons: Polygons) -> tuple[Floats, Ints]:
        """Where a distance may peak on each polygon, and the polygon of each spot.

        Polygons are a few millimetres wide, and along the lines both distances only rise or
        fall. So corners and middles will do, with the places that are as far from both bases.
        """
        corners, columns, owners = polygons.points, polygons.columns, polygons.owners
        if not len(owners):
            return corners, owners
        starts, following = polygons.starts(), polygons.following()
        middles = np.add.reduceat(columns, starts, axis=1) / np.bincount(owners)[owners[starts]]
        ends = columns.take(following, axis=1)
        long = (((ends - columns) ** 2).sum(axis=0) > 1).nonzero()[0]
        halfway = (columns + ends).take(long, axis=1) / 2
        nearer = np.less(*self.distances(corners))
        turning = (nearer != nearer.take(following)).nonzero()[0]
        even = self._equally_far(corners[turning], ends.T[turning])
        return (
            np.concatenate([columns, middles, halfway, even.T], axis=1).T,
            np.concatenate([owners, owners[starts], owners[long], owners[turning]]),
        )

    def _equally_far(self, a: Floats, b: Floats) -> Floats:
        """On each segment ab, the point that is as far from one base as from the other."""
        if not len(a):
            return a
        lead_a, lead_b = np.subtract(*self.distances(a)), np.subtract(*self.distances(b))
        for _ in range(5):
            share = np.abs(lead_a) / (np.abs(lead_a) + np.abs(lead_b) + 1e-12)
            point = a + share[:, None] * (b - a)
            lead = np.subtract(*self.distances(point))
            moves_a = (lead < 0) == (lead_a < 0)
            a, lead_a = np.where(moves_a[:, None], point, a), np.where(moves_a, lead, lead_a)
            b, lead_b = np.where(moves_a[:, None], b, point), np.where(moves_a, lead_b, lead)
        return point

    def _insides(
        self, spanning: list[int], tips: Floats, feet: Floats
    ) -> Iterator[tuple[int, Ints, Floats]]:
        """Lines can enter a body nearer one base and leave it nearer the other: look midway too."""
        if not spanning:
            return
        # The top or the underside of each line to a tile's corner is the farthest from both bases.
        _, up = across(unit(feet - tips[:, None]))
        out = (RADIUS - 0.01) * np.sign(dot(feet - self.target.centre, up))[..., None] * up
        middles = self._equally_far(
            (tips[:, None] + out).reshape(-1, 3), (feet + out).reshape(-1, 3)
        )
        for index in spanning:
            inside = self.bodies[index].contains(middles) & (middles[:, 2] > self.lowest)
            yield index, np.flatnonzero(inside) // 4, middles[inside]


def _clipped(polygons: Polygons, tile: Ints, planes: Floats) -> Polygons:
    """Each polygon cut by its tile's planes: (p, 4, tiles) normals and offsets."""
    of = tile.take(polygons.owners)
    for plane in np.ascontiguousarray(planes):
        own = plane.take(of, axis=1)
        own[:3] *= polygons.columns
        heights = _HEIGHT @ own
        if heights.max(initial=0) > _SHAVING:
            polygons = polygons.clipped(heights)
            of = tile.take(polygons.owners)
    return polygons


def _material(body: Body, normals: Floats, offsets: Floats) -> tuple[Floats, Ints]:
    """The body's triangles that are not wholly beyond a plane, and each one's piece."""
    triangles, pieces = body.solid.piecewise
    own = normals @ body.pose.turn.T
    region = own[None], (offsets - normals @ body.pose.at)[None]
    firsts = range(0, len(triangles), _CHUNK)
    kept = np.concatenate(
        [_NONE, *(i + _overlapping(*region, triangles[i : i + _CHUNK])[1] for i in firsts)]
    )
    pieces = pieces[kept]  # in order, and numbered anew from 0
    numbers = np.zeros(len(kept), dtype=np.intp)
    np.cumsum(pieces[1:] != pieces[:-1], out=numbers[1:])
    return body.pose.to_table(triangles[kept]), numbers


def _overlapping(normals: Floats, offsets: Floats, triangles: Floats) -> tuple[Ints, Ints]:
    """Pairs of (k, p) convex regions and triangles that none of the region's planes separates."""
    regions, found = [_NONE], [_NONE]
    if len(triangles):
        corners = np.ascontiguousarray(triangles.transpose(1, 2, 0))
        if len(triangles) > _CHUNK:
            return _overlapping_many(normals, offsets, corners)
        batch = max(_BATCH // (len(triangles) * normals.shape[1] * 3), 1)
        for first in range(0, len(normals), batch):
            some = slice(first, first + batch)
            nearest = (normals[some].reshape(-1, 3) @ corners).min(axis=0)
            inside = nearest.reshape(*offsets[some].shape, -1) <= offsets[some, :, None]
            region, triangle = np.nonzero(inside.all(axis=1))
            regions.append(region + first)
            found.append(triangle)
    return np.concatenate(regions), np.concatenate(found)


def _overlapping_many(normals: Floats, offsets: Floats, corners: Floats) -> tuple[Ints, Ints]:
    """The same for (3, 3, n) corners. A pyramid is slim, so its first two planes shed most."""
    middles = corners.mean(axis=0)
    radii = np.sqrt(((corners - middles) ** 2).sum(axis=1).max(axis=0))
    found = []
    for normal, offset in zip(normals, offsets, strict=True):
        left, right = normal[:2] @ middles - offset[:2, None]
        near = (np.maximum(left, right) <= radii + 1e-6).nonzero()[0]
        nearest = (normal @ corners.take(near, axis=2)).min(axis=0)
        found.append(near[(nearest <= offset[:, None]).all(axis=0)])
    sizes = [len(each) for each in found]
    return np.arange(len(found)).repeat(sizes), np.concatenate([_NONE, *found])
