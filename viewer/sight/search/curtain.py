"""The second proof: a curtain of ray hits with no tear in it stops a whole bundle.

From one eye, a grid of rays gives a depth for each pixel. A line that starts in front of all
the depths it passes and ends behind them must somewhere pass from front to back: inside a
pixel, or between two neighbours. If pixels are small and neighbours differ little in depth,
that place is within `REJECT` of a real hit. This needs nothing of the triangles, so it serves
for open meshes, for seams between obstacles and, with fine pixels, for gaps under 1 mm.
"""

import math

import numpy as np

from viewer.geometry.arrays import Bools, Floats, Ints, corners, norm, unit
from viewer.sight.search.limits import GROWTH
from viewer.sight.search.shaft import Shaft
from viewer.sight.search.weave import Weave

_FINEST, _COARSEST = 0.06, 0.56  # mm across a pixel
_DEPTH_MARGIN = 4.0  # mm; hits further apart than this are in different layers
_MOST_SURFACES = 6  # of one body, along one line
_MOST_LAYERS = 3
_WORTH_A_CURTAIN = 0.2  # share of the lines


def layers(shaft: Shaft, lines: Floats) -> tuple[list[tuple[float, float]], int]:
    """The spans of depth that stop the most of (m, 2, 3) `lines`, and the number of rays cast.

    A curtain for each spares a wall the tears that a railing in front of it would make.
    """
    depths: list[Floats] = [np.empty(0)]
    owners: list[Ints] = [np.empty(0, dtype=np.intp)]
    rays = 0
    for body in range(len(shaft.bodies)):
        left, starts = np.arange(len(lines)), lines[:, 0]
        for _ in range(_MOST_SURFACES):
            along, faces = shaft.first_hits(body, starts, lines[left, 1])
            rays += len(left)
            met = faces >= 0
            left, starts = left[met], starts[met]
            if not len(left):
                break
            step = lines[left, 1] - starts
            starts = starts + along[met, None] * step + 0.01 * unit(step)
            depths.append(starts[:, 2])
            owners.append(left)
    depth, owner = np.concatenate(depths), np.concatenate(owners)
    order = depth.argsort()
    groups = np.split(order, np.flatnonzero(np.diff(depth[order]) > _DEPTH_MARGIN) + 1)
    shares = [len(np.unique(owner[group])) / len(lines) for group in groups]
    best = [
        groups[i] for i in np.argsort(shares)[::-1][:_MOST_LAYERS] if shares[i] > _WORTH_A_CURTAIN
    ]
    margin = _DEPTH_MARGIN * 0.9
    return [(depth[each[0]] - margin, depth[each[-1]] + margin) for each in best], rays


def draw_curtain(
    shaft: Shaft, boxes: Floats, span: tuple[float, float], pixels: int
) -> tuple[Bools, Floats, int]:
    """Hang a curtain of about `pixels` on what lies within a span of depth.

    Returns which of the (n, 2, 2, 3) bundles it stops, the share of it that each of the shaft's
    bodies holds up, and the number of rays cast.
    """
    stopped, shares, rays = np.zeros(len(boxes), dtype=bool), np.zeros(len(shaft.bodies)), 0
    eye = (boxes[:, 0, 0].min(axis=0) + boxes[:, 0, 1].max(axis=0)) / 2
    boxes = boxes - eye
    near = max(span[0] - eye[2], boxes[:, 0, 1, 2].max() + 0.01, 1.0)
    far = span[1] - eye[2]
    bundles = np.flatnonzero(boxes[:, 1, 0, 2] > near + 0.02)
    if not len(bundles) or far <= near:
        return stopped, shares, rays
    boxes = boxes[bundles]
    # A bundle can use only the hits that lie before its far end.
    limits = np.minimum(boxes[:, 1, 0, 2] - 0.01, far)
    far = float(limits.max())

    low, high, parallax = _footprints(boxes, near, limits)
    origin, size = low.min(axis=0), high.max(axis=0) - low.min(axis=0)
    pitch = max(math.sqrt(size.prod() / pixels), _FINEST / far, size.max() / 2000)
    if pitch * far > _COARSEST:
        return stopped, shares, rays
    border = math.ceil(GROWTH / (pitch * far))
    origin = origin - border * pitch
    shape = (size / pitch).astype(int) + 2 * border + 1
    if shape.prod() > 4 * pixels:
        return stopped, shares, rays

    depth, owner = _depth_map(shaft, eye, origin, pitch, shape, (near, far))
    rays = depth.size * (len(np.unique(owner)) + 1)
    first, last = ((low - origin) / pitch).astype(int), ((high - origin) / pitch).astype(int) + 1
    whole = np.zeros(len(bundles), dtype=bool)
    weave = Weave.of(depth, pitch)

    def cast(corner: Ints, split: int, size: Ints) -> Floats:
        return _depth_map(shaft, eye, origin + corner * pitch, pitch / split, size, (near, far))[0]

    for may_darn in (any(body.solid.has_loose for body in shaft.bodies), False):
        torn = weave.tears(parallax)
        for limit in np.unique(np.quantile(limits, [0, 0.25, 0.5, 0.75], method="lower")):
            whole |= (limits >= limit) & (_count(torn | (weave.farthest > limit), first, last) == 0)
        if whole.all() or not may_darn or not (threads := weave.darn(torn, pitch, cast)):
            break
        rays += 3 * threads
    stopped[bundles[whole]] = True
    if whole.any():
        used = _covered(depth.shape, first[whole] - border, last[whole] + border) & (owner >= 0)
        shares = np.bincount(owner[used], minlength=len(shares)) / used.sum()
    return stopped, shares, rays


def _footprints(boxes: Floats, near: float, far: Floats) -> tuple[Floats, Floats, float]:
    """Each bundle's (x/z, y/z) bounds between two depths, and how far any line misses the eye."""
    # x follows only the boxes' x and z, and y only their y and z: low and high corners will do.
    ends = corners(boxes)[:, :, [0, 3, 4, 7]]
    start, end = ends[:, 0, :, None], ends[:, 1, None, :]
    slope = (end[..., :2] - start[..., :2]) / (end[..., 2:] - start[..., 2:])
    miss = (start[..., :2] - slope * start[..., 2:]).reshape(len(boxes), -1, 2)
    slope = slope.reshape(miss.shape)
    seen = np.concatenate([miss / near + slope, miss / far[:, None, None] + slope], axis=1)
    return seen.min(axis=1), seen.max(axis=1), float(norm(np.abs(miss).max(axis=1)).max())


def _depth_map(
    shaft: Shaft, eye: Floats, origin: Floats, pitch: float, shape: Ints, span: tuple[float, float]
) -> tuple[Floats, Ints]:
    """The depth of the first hit within `span` for each pixel (inf for none), and whose it is."""
    ways = np.ones((shape[0], shape[1], 3))
    ways[:, :, 0] = (origin[0] + (np.arange(shape[0]) + 0.5) * pitch)[:, None]
    ways[:, :, 1] = origin[1] + (np.arange(shape[1]) + 0.5) * pitch
    ways = ways.reshape(-1, 3)
    starts, ends = eye + span[0] * ways, eye + span[1] * ways
    along, owner = np.full(len(ways), np.inf), np.full(len(ways), -1)
    for index in shaft.between(starts, ends):
        found, _ = shaft.first_hits(index, starts, ends)
        owner[found < along] = index
        along = np.minimum(along, found)
    return (span[0] + along * (span[1] - span[0])).reshape(shape), owner.reshape(shape)


def _count(marked: Bools, first: Ints, last: Ints) -> Ints:
    """How many pixels are marked in each rectangle, from a summed-area table."""
    sums = np.zeros((marked.shape[0] + 1, marked.shape[1] + 1), dtype=np.int32)
    sums[1:, 1:] = marked.cumsum(axis=0, dtype=np.int32).cumsum(axis=1)
    (x0, y0), (x1, y1) = first.T, last.T
    return sums[x1, y1] - sums[x0, y1] - sums[x1, y0] + sums[x0, y0]


def _covered(shape: tuple[int, ...], first: Ints, last: Ints) -> Bools:
    """The pixels that lie in any of the rectangles."""
    steps = np.zeros((shape[0] + 1, shape[1] + 1), dtype=np.int32)
    (x0, y0), (x1, y1) = np.maximum(first, 0).T, np.minimum(last, shape).T
    for x, y, sign in ((x0, y0, 1), (x0, y1, -1), (x1, y0, -1), (x1, y1, 1)):
        np.add.at(steps, (x, y), sign)
    return steps.cumsum(axis=0).cumsum(axis=1)[:-1, :-1] > 0
