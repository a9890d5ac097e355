"""Reading triangles from mesh files, within limits, and without following any link in them."""

import logging
import os
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import IO

import numpy as np

from viewer.geometry.mesh_files.gltf import read_gltf
from viewer.geometry.mesh_files.obj import read_obj
from viewer.geometry.mesh_files.ply_off import read_off, read_ply
from viewer.geometry.mesh_files.soup import MOST_BYTES, RefusedError, Soup, check_count
from viewer.geometry.mesh_files.stl import read_stl
from viewer.geometry.mesh_files.threemf import read_3mf

__all__ = ["FILE_TYPES", "Soup", "check_file", "file_type", "read_soup"]
FILE_TYPES = ("stl", "obj", "ply", "gltf", "glb", "3mf", "off")


def file_type(name: str) -> str:
    return Path(name).suffix.lower().lstrip(".")


def check_file(name: str, size: int) -> None:
    """What can be refused unread."""
    if file_type(name) not in FILE_TYPES:
        raise ValueError(f"'{name}' is no mesh file. Use {', '.join(FILE_TYPES).upper()}")
    if size > MOST_BYTES:
        raise ValueError(f"'{name}' is over {MOST_BYTES // 10**6} MB. Simplify it first")


def read_soup(name: str, file: IO[bytes], folder: Path | None = None) -> Soup:
    """Raises `ValueError` with what to do about it. A glTF's buffers may be in `folder`."""
    check_file(name, file.seek(0, os.SEEK_END))
    file.seek(0)
    gltf = partial(read_gltf, folder=folder)
    readers: tuple[Callable[[IO[bytes]], Soup], ...]
    readers = read_stl, read_obj, read_ply, gltf, gltf, read_3mf, read_off
    logging.getLogger("trimesh").setLevel(logging.CRITICAL)
    try:
        with np.errstate(all="ignore"):
            soup = readers[FILE_TYPES.index(file_type(name))](file)
        check_count(len(soup.triangles))
    except RefusedError as error:
        raise ValueError(f"'{name}' {error}") from None
    except MemoryError:
        raise ValueError(f"'{name}' needs more memory than is free. Simplify it first") from None
    except Exception:  # a parser raises whatever the damage leads to
        raise ValueError(f"'{name}' is empty or damaged. Export it again") from None
    if not len(soup.triangles):
        raise ValueError(f"'{name}' has no triangles in it. Export it again")
    if not -1e12 < soup.triangles.min() <= soup.triangles.max() < 1e12:
        raise ValueError(f"'{name}' has points that are NaN or vast. Check it and its units")
    return soup
