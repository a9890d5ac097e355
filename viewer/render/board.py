"""The board's surface: its mottle, its drop zones, and the terrain's shadows."""

from functools import lru_cache

import numpy as np
from PIL import Image, ImageChops, ImageFilter

from viewer.geometry.arrays import Floats, bounds_of, corners, spread_directions
from viewer.geometry.rays import RayScene
from viewer.render import palette
from viewer.render.lighting import SUN
from viewer.table.markers import DropZone
from viewer.table.table import Table
from viewer.table.terrain import Feature

_CELLS = 512  # each way, for shadows
_PIXELS = 1024
_SKY_REACH = 45.0  # mm within which terrain darkens the ground


def board_picture(table: Table) -> Image.Image:
    """Its first row is at y = 0."""
    light = np.full((_CELLS, _CELLS), 255.0, dtype=np.float32)
    for feature in table.features:
        cells, shade = _shadow(feature, table.board)
        light[cells] *= shade
    shadows = Image.fromarray(np.maximum(light, 64).astype(np.uint8))
    shadows = shadows.resize((_PIXELS, _PIXELS), Image.Resampling.BICUBIC)
    return ImageChops.multiply(_bare(table.board, table.drop_zones), shadows.convert("RGB"))


@lru_cache(maxsize=2)
def _bare(board: tuple[float, float], zones: tuple[DropZone, ...]) -> Image.Image:
    x, y = np.meshgrid(*((np.arange(_CELLS) + 0.5) / _CELLS * side for side in board))
    grain = np.random.default_rng(0)
    mottle = sum(_resized(grain.normal(size=(n, n))) for n in (12, 48, 256))
    colour = np.array(palette.BOARD) * (1 + 0.014 * np.asarray(mottle))[..., None]
    for zone, tint in zip(zones, palette.ZONES * len(zones), strict=False):
        inside = (x >= zone.low[0]) & (x <= zone.high[0]) & (y >= zone.low[1]) & (y <= zone.high[1])
        colour[inside] = 0.86 * colour[inside] + 0.14 * np.array(tint)
    image = Image.fromarray(np.clip(colour, 0, 255).astype(np.uint8))
    return image.resize((_PIXELS, _PIXELS), Image.Resampling.BILINEAR)


def _resized(values: Floats) -> Floats:
    image = Image.fromarray(values.astype(np.float32))
    return np.asarray(image.resize((_CELLS, _CELLS), Image.Resampling.BICUBIC))


@lru_cache(maxsize=128)
def _shadow(feature: Feature, board: tuple[float, float]) -> tuple[tuple[slice, slice], Floats]:
    """The rows and columns that one feature darkens, and the light left in them."""
    bodies = [part.body for part in feature.parts if not palette.is_gap(part)]
    nothing = (slice(0), slice(0)), np.ones((0, 0))
    if not bodies:
        return nothing
    box = corners(bounds_of(np.array([body.bounds for body in bodies])))
    reach = bounds_of(np.concatenate([box, box - SUN * box[:, 2:] / SUN[2]]))[:, :2]
    cell = np.array(board) / _CELLS
    reach = (reach + np.array([[-_SKY_REACH], [_SKY_REACH]])) / cell
    low, high = np.clip(reach, 0, _CELLS).astype(int)
    if (low >= high).any():
        return nothing
    x, y = np.meshgrid(*((np.arange(low[i], high[i]) + 0.5) * cell[i] for i in (0, 1)))
    scene = RayScene(np.concatenate([body.triangles for body in bodies]))
    starts = np.column_stack([x.ravel(), y.ravel(), np.full(x.size, 0.2)])
    sky = spread_directions(128)[:64] * _SKY_REACH
    turn = np.random.default_rng(0).integers(len(sky), size=x.size)
    shut = sum(scene.blocks(starts, sky[(turn + 21 * k) % len(sky)]) / 3 for k in range(3))
    sunless = scene.blocks(starts, np.tile(SUN * 1000, (x.size, 1)))
    dark = 0.45 * _blurred(np.reshape(shut, x.shape), 3)
    dark += 0.3 * _blurred(sunless.reshape(x.shape) * 1.0, 0.8)
    return (slice(low[1], high[1]), slice(low[0], high[0])), 1 - dark


def _blurred(values: Floats, radius: float) -> Floats:
    image = Image.fromarray((values * 255).astype(np.uint8))
    return np.asarray(image.filter(ImageFilter.GaussianBlur(radius))) / 255
