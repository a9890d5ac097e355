"""Faces of any number of corners, as triangles."""

import numpy as np
from manifold3d import triangulate

from viewer.geometry.arrays import Bools, Floats, Ints, dot
from viewer.geometry.mesh_files.soup import RefusedError, check_count

_MOST_CORNERS = 20_000  # of one concave face, whose tiling slows with the square of them
_BATCH = 300_000  # corners


def tiled(points: Floats, corners: Ints, sizes: Ints) -> Floats:
    """`corners` index `points`, face after face. A face of `size` gives `size - 2` triangles."""
    if len(corners) != sizes.sum() or corners.min(initial=0) < 0 or sizes.min(initial=0) < 0:
        raise ValueError("a face names no point")
    if (sizes == 3).all():
        check_count(len(sizes))
        return points[corners.reshape(-1, 3)]
    counts = np.maximum(sizes - 2, 0)
    check_count(int(counts.sum()))
    starts, slots = sizes.cumsum() - sizes, counts.cumsum() - counts
    triangles = np.empty((counts.sum(), 3, 3))
    for size in np.unique(sizes[sizes > 2]).tolist():
        alike = np.flatnonzero(sizes == size)
        for some in np.array_split(alike, min(len(alike) * size // _BATCH + 1, len(alike))):
            outlines = points[corners[starts[some, None] + np.arange(size)]]
            triangles[slots[some, None] + np.arange(size - 2)] = _tiles(outlines)
    return triangles


def _tiles(outlines: Floats) -> Floats:
    """(n, size, 3) to (n, size - 2, 3, 3). A fan would close an arch or a notch in an outline."""
    size = outlines.shape[1]
    fan = np.arange(size - 2)[:, None] * [0, 1, 1] + [0, 1, 2]
    tiles = outlines[:, fan]
    facing, is_folded = _facing(tiles)
    if size == 4:  # the other diagonal is the one inside it
        tiles[is_folded] = outlines[is_folded][:, (fan + 1) % 4]
        return tiles
    if size > _MOST_CORNERS and is_folded.any():
        raise RefusedError(f"has a face of over {_MOST_CORNERS:,} corners. Export it as triangles")
    for index in np.flatnonzero(is_folded):
        axis = np.abs(facing[index]).argmax()
        across = (axis + ([1, 2] if facing[index, axis] > 0 else [2, 1])) % 3
        flat = np.ascontiguousarray(outlines[index][:, across])
        tiles[index] = outlines[index][triangulate([flat], allow_convex=False)]
    return tiles


def _facing(fans: Floats) -> tuple[Floats, Bools]:
    """Each fan's normal, and whether some triangle of it faces the other way."""
    normals = np.cross(fans[:, :, 1] - fans[:, :, 0], fans[:, :, 2] - fans[:, :, 0])
    facing = normals.sum(axis=1)
    is_folded = dot(normals, facing[:, None]).min(axis=1) < -1e-9 * dot(facing, facing)
    return facing, is_folded


def strip(corners: Ints) -> Ints:
    """(n, 3), of which every other one is turned to face the same way as the first."""
    faces = np.column_stack([corners[:-2], corners[1:-1], corners[2:]])
    faces[1::2] = faces[1::2, ::-1]
    return faces
