"""The bars that show how many of its wounds a figure has left."""

from collections.abc import Mapping, Sequence

import numpy as np
from PIL import Image, ImageDraw

from viewer.geometry.arrays import Floats
from viewer.geometry.camera import Camera
from viewer.render import palette
from viewer.render.label_places import LabelPlaces, overlap
from viewer.render.views import are_behind
from viewer.table.operatives import Operative
from viewer.table.table import Table
from viewer.table.terrain import Part


def _spots(
    table: Table, figures: Sequence[Operative], camera: Camera, unseen: Sequence[Part]
) -> Floats:
    """Under each figure; over it, if a wall hides its base; or NaN, if its head is hidden too."""
    at = np.array([figure.pose.at for figure in figures])
    radii = np.array([max(figure.base.radii) for figure in figures])
    heights = np.array([figure.miniature.height for figure in figures])
    under, tops = at - 0.9 * np.outer(radii, camera.axes[2]), at + np.outer(heights, [0, 0, 1])
    rims = at - np.outer(radii, camera.axes[1] * [1, 1, 0]) * 0.9 + [0, 0, 4]
    heads = np.array([figure.head.bounds.mean(axis=0) for figure in figures])
    hidden = are_behind(table, np.concatenate([rims, heads]), camera, unseen)
    no_base, no_head = hidden.reshape(2, -1, 1)
    return np.where(no_base, np.where(no_head, np.nan, tops + 8 * camera.axes[2]), under)


def draw_wound_bars(
    image: Image.Image,
    table: Table,
    shares: Mapping[Operative, float],
    camera: Camera,
    unseen: Sequence[Part],
    scale: float,
    places: LabelPlaces,
) -> None:
    """Draw a bar at each of these figures that is in view. `unseen` terrain hides nothing."""
    draw, extent = ImageDraw.Draw(image), (round(30 * scale) + 3, round(5 * scale) + 3)
    pixels = camera.pixels(_spots(table, list(shares), camera, unseen), image.size)
    cards = list(places.taken)
    for (x, y), share in zip(pixels.tolist(), shares.values(), strict=True):
        is_in_view = 0 <= x <= image.width and 0 <= y <= image.height
        if not is_in_view or any(overlap((x, y, x + 1, y + 1), card) for card in cards):
            continue
        if box := places.take(extent, (x - extent[0] / 2, y - 1), (x, y)):
            left, top, right, bottom = box
            draw.rectangle((left, top, right - 1, bottom - 1), palette.PANEL)
            filled = left + 1, top + 1, left + 1 + (extent[0] - 3) * share, bottom - 2
            draw.rectangle(filled, palette.NO if share < 0.5 else palette.YES)
