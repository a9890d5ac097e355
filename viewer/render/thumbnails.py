"""Small pictures, for lists to choose from."""

import numpy as np
from PIL import Image

from viewer.geometry.arrays import corners
from viewer.render import figures, nodes, palette, pieces
from viewer.render.camera import Camera, Size
from viewer.render.stage import stage
from viewer.table.editing import Item
from viewer.table.markers import Marker, Surface
from viewer.table.operatives import Operative

_KITS = {each.replace(" ", "-"): each for each in Surface}


def thumbnail(item: Item, size: Size) -> Image.Image:
    """Seen from its front."""
    if isinstance(item, Operative):
        root = figures.figure(item, palette.FAINT)
        points = np.concatenate([item.body.triangles[:, 0], item.base.rim(np.arange(12) / 2)])
    elif isinstance(item, Marker):
        root, points = pieces.marker(item, None), corners(item.body.bounds) * 1.3
    else:
        look = pieces.Look(_KITS.get((item.piece or "").partition("/")[0], Surface.PLAIN))
        root = nodes.group(*(pieces.part(part, look) for part in item.parts))
        points = np.concatenate([corners(part.body.bounds) for part in item.parts])
    pitch = 12 if isinstance(item, Operative) else 30
    camera = Camera(np.zeros(3), 1, 145, pitch).framing(points, size, 1.08)
    return stage().draw(root, camera, Image.new("RGB", size))
