"""Light baked into colours, so that it looks the same on every graphics pipe."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageFilter

from viewer.geometry.arrays import Floats, Ints, dot, spread_directions, unit
from viewer.geometry.rays import RayScene
from viewer.geometry.solid import Body, Solid
from viewer.render import palette
from viewer.table.table import Table

SUN = unit(np.array([-0.35, -0.55, 0.85]))
_FILL = unit(np.array([0.8, 0.45, 0.25]))
_CREASE = np.cos(np.radians(58))
_MOST_FACES_AT_A_CORNER = 12
_BOARD_PIXELS = 512


def _corner_ids(solid: Solid) -> Ints:
    """(n, 3) numbers that are equal where corners coincide."""
    rounded = np.ascontiguousarray(solid.triangles.reshape(-1, 3).round(3) + 0.0)
    return np.unique(rounded.view("V24").ravel(), return_inverse=True)[1].reshape(-1, 3)


def corner_normals(solid: Solid, smooth: bool) -> Floats:
    """(n, 3, 3); if `smooth`, shared between faces except across a crease."""
    flat = np.repeat(unit(solid.normals)[:, None], 3, axis=1)
    if not smooth:
        return flat
    ids = _corner_ids(solid).ravel()
    order = ids.argsort(kind="stable")
    ids, own = ids[order], flat.reshape(-1, 3)[order]
    sums = own.copy()
    for step in range(1, min(_MOST_FACES_AT_A_CORNER, len(ids))):
        joined = ((ids[step:] == ids[:-step]) & (dot(own[step:], own[:-step]) > _CREASE))[:, None]
        sums[step:] += own[:-step] * joined
        sums[:-step] += own[step:] * joined
    return unit(sums)[order.argsort()].reshape(flat.shape)


def creases(solid: Solid) -> Floats:
    """(n, 2, 3) sharp edges of the parts of a solid that were not imported."""
    ids, built = _corner_ids(solid), np.flatnonzero(~solid.loose)
    a, b = ids[built].ravel(), ids[built][:, [1, 2, 0]].ravel()
    key = np.minimum(a, b) * (ids.max() + 1) + np.maximum(a, b)
    order = key.argsort(kind="stable")
    twin = key[order[1:]] == key[order[:-1]]
    first, second = order[:-1][twin], order[1:][twin]
    normal = unit(solid.normals[built])
    face, corner = np.divmod(first[dot(normal[first // 3], normal[second // 3]) < _CREASE], 3)
    triangles = solid.triangles[built]
    return np.stack([triangles[face, corner], triangles[face, (corner + 1) % 3]], axis=1)


def shade(body: Body, normals: Floats) -> Floats:
    """(n, 3, 1) brightness for each corner: sun, sky and fill, dimmer near the ground."""
    turned = normals @ body.pose.turn
    sun, fill = turned @ SUN, turned @ _FILL
    # Which side of an open mesh is out is unknown, so both are lit.
    either = ~body.solid.closed[:, None]
    sun, fill = np.where(either, np.abs(sun), sun), np.where(either, np.abs(fill), fill)
    light = 0.58 + 0.06 * turned[..., 2] + 0.48 * np.maximum(sun, 0) + 0.22 * np.maximum(fill, 0)
    return (light * (0.8 + 0.2 * np.clip(body.triangles[..., 2] / 40, 0, 1)))[..., None]


def board_pixels(table: Table) -> NDArray[np.uint8]:
    """The board from above, with its drop zones and the terrain's shadows."""
    count = 2 * _BOARD_PIXELS
    x, y = np.meshgrid(*((np.arange(count) + 0.5) / count * side for side in table.board))
    grain = np.random.default_rng(0)
    mottle = sum(_resized(grain.normal(size=(n, n)), count) for n in (12, 48, 256))
    colour = np.array(palette.BOARD) * (1 + 0.014 * np.asarray(mottle))[..., None]
    for zone, tint in zip(table.drop_zones, palette.ZONES * len(table.drop_zones), strict=False):
        inside = (x >= zone.low[0]) & (x <= zone.high[0]) & (y >= zone.low[1]) & (y <= zone.high[1])
        colour[inside] = 0.86 * colour[inside] + 0.14 * np.array(tint)
    solid = [part.body for part in table.parts if not palette.is_gap(part)]
    light = _ground_light(solid, x[::2, ::2], y[::2, ::2])
    return np.clip(colour * _resized(light, count)[..., None], 0, 255).astype(np.uint8)


def _resized(values: Floats, count: int) -> Floats:
    image = Image.fromarray(values.astype(np.float32))
    return np.asarray(image.resize((count, count), Image.Resampling.BICUBIC))


def _ground_light(bodies: Sequence[Body], x: Floats, y: Floats) -> Floats:
    if not bodies:
        return np.ones(x.shape)
    scene = RayScene(np.concatenate([body.triangles for body in bodies]))
    starts = np.column_stack([x.ravel(), y.ravel(), np.full(x.size, 0.2)])
    sky = spread_directions(128)[:64] * 45
    turn = np.random.default_rng(0).integers(len(sky), size=x.size)
    shut = sum(scene.blocks(starts, sky[(turn + 16 * k) % len(sky)]) / 4 for k in range(4))
    shadow = scene.blocks(starts, np.tile(SUN * 1000, (x.size, 1)))
    return (
        1
        - 0.45 * _blurred(np.reshape(shut, x.shape), 3)
        - 0.3 * _blurred(shadow.reshape(x.shape) * 1.0, 0.8)
    )


def _blurred(values: Floats, radius: float) -> Floats:
    image = Image.fromarray((values * 255).astype(np.uint8))
    return np.asarray(image.filter(ImageFilter.GaussianBlur(radius))) / 255
