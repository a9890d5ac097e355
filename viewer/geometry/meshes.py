"""Mesh files, read through trimesh and brought to millimetres with z up."""

import io
import logging
from pathlib import Path

import numpy as np

from viewer.geometry.arrays import Floats, normals
from viewer.geometry.clipping import cut_triangles
from viewer.geometry.solid import Solid
from viewer.geometry.units import LARGEST

FILE_TYPES = ("stl", "obj", "ply", "glb", "off")


def load_mesh(name: str, data: bytes, scale: float = 1.0, y_up: bool = False) -> Solid:
    """A file's triangles, times `scale`. Raises `ValueError` with what to do about it."""
    import trimesh  # half a second, which scenes without meshes are spared

    kind = Path(name).suffix.lower().lstrip(".")
    if kind not in FILE_TYPES:
        raise ValueError(f"'{name}' is no mesh file. Use {', '.join(FILE_TYPES).upper()}")
    logging.getLogger("trimesh").setLevel(logging.CRITICAL)
    if kind == "obj" or (data[:5] == b"solid" and b"\0" not in data):
        data = data.decode("utf-8-sig", errors="replace").encode()  # names in any code page
    try:
        with np.errstate(all="ignore"):
            loaded = trimesh.load_mesh(io.BytesIO(data), kind, process=False, skip_materials=True)
            triangles = np.array(loaded.triangles, dtype=float).reshape(-1, 3, 3) * scale
    except Exception:  # trimesh's parsers raise whatever the damage leads to
        raise ValueError(f"'{name}' is empty or damaged. Export it again") from None
    if not (np.abs(triangles) <= LARGEST).all():
        raise ValueError(f"'{name}' has points that are NaN or vast. Check it and its units")
    if not normals(triangles).any():
        raise ValueError(f"'{name}' has no triangles in it. Export it again")
    if y_up:
        triangles = triangles[:, :, [0, 2, 1]] * [1, -1, 1]
    mesh = trimesh.Trimesh(**trimesh.triangles.to_kwargs(triangles))
    closed = bool(mesh.is_watertight and mesh.is_winding_consistent)
    if closed and _volume(triangles) < 0:
        triangles = triangles[:, ::-1]
    return Solid.from_triangles(np.ascontiguousarray(triangles), closed)


def _volume(triangles: Floats) -> float:
    return float((triangles[:, 0] * normals(triangles)).sum()) / 6


def cut_below(solid: Solid, height: float) -> Solid:
    """What is left of a mesh above `height`, such as a figure less its fused base."""
    pieces, _, above = cut_triangles(solid.triangles, solid.triangles[:, :, 2] - height)
    if not above.any():
        raise ValueError("'cut_below' leaves nothing of the mesh. Lower it")
    return Solid.from_triangles(pieces[above])
