"""Reshaping a stand-in to match the real miniature."""

from dataclasses import replace

import numpy as np

from viewer.geometry import shapes
from viewer.geometry.arrays import Floats, Point, as_point
from viewer.table.operatives import Miniature

_POLE = 1.0  # mm; the radius of what stands for a banner on a figure with nothing above its head


def fitted(miniature: Miniature, height: float | None, head: Point | None = None) -> Miniature:
    """With its highest point at `height` and the middle of its head at `head`, base included.

    The head keeps its size. The body stretches and leans to meet it. A `height` that is
    under the top of that head gives way to it.
    """
    foot, old = miniature.base_height, np.array(miniature.head_centre)
    top = miniature.height
    crown = float(miniature.shapes[0].bounds[1, 2]) - old[2]
    head_is_top = top <= old[2] + crown + 1e-6
    if head is not None:
        new = np.array(head, dtype=float)
    else:
        height = top if height is None else height
        level = foot + (old[2] - foot) * (height - foot) / max(top - foot, 1e-6)
        new = np.array([*old[:2], height - crown if head_is_top else min(level, height - crown)])
    if min(new[2], old[2]) <= foot:
        raise ValueError("that puts the head in the base. Measure up from the table, as in 34mm")
    height = max(top + new[2] - old[2] if height is None else height, new[2] + crown)
    above = 1.0 if head_is_top else (height - new[2]) / (top - old[2])

    def move(points: Floats) -> Floats:
        share = np.clip((points[..., 2:] - foot) / (old[2] - foot), 0, 1)
        moved = points + share * (new - old)
        moved[..., 2] += np.maximum(points[..., 2] - old[2], 0) * (above - 1)
        return moved

    solids = [miniature.shapes[0].mapped(lambda points: points + new - old)]
    solids += [shape.warped(move) for shape in miniature.shapes[1:]]
    colours = miniature.colours
    if head_is_top and height > new[2] + crown + 1e-6:
        solids.append(shapes.cylinder(new, np.array([*new[:2], height]), (_POLE, _POLE), 8))
        colours += (None,)
    return replace(miniature, head_centre=as_point(new), shapes=tuple(solids), colours=colours)
