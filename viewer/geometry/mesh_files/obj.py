"""OBJ, read in pieces. trimesh would hold it in memory many times over."""

import re
from array import array
from itertools import pairwise
from typing import IO

import numpy as np

from viewer.geometry.encodings import decoded
from viewer.geometry.mesh_files.soup import Soup, check_count, chunks

_POINT_LINE = re.compile(rb"\nv +(\S+ +\S+ +\S+)")
_FACE_LINE = re.compile(rb"\nf +([1-9]\S* +[1-9]\S* +[1-9]\S*) *(?=\n|\Z)")
_OTHER_LINE = re.compile(rb"\n(?:[ogOGVF \t]|[vf]\t)")
_BYTE_ORDER_MARK = b"\xef\xbb\xbf"


def read_obj(file: IO[bytes]) -> Soup:
    """Materials are never looked for."""
    count = 0
    for chunk in chunks(file, b"\n"):
        check_count(count := count + chunk.count(b"\nf "))
    points, corners, objects = array("d"), array("i"), array("i")
    names, current = {"": 0}, 0
    for chunk in chunks(file, b"\n"):
        chunk = re.sub(rb"#.*|\\\n+", b" ", chunk.removeprefix(_BYTE_ORDER_MARK))
        chunk = chunk.replace(b",", b".")  # some exporters follow the computer's language
        if plain := _plain_lines(chunk):
            points.extend(map(float, plain[0]))
            corners.extend(map(int, plain[1]))
            objects.extend([current] * (len(plain[1]) // 3))
        for line in () if plain else chunk.split(b"\n"):
            key, *words = line.split() or [b""]
            if (key := key.lower()) == b"v":
                points.extend((float(words[0]), float(words[1]), float(words[2])))
            elif key == b"f":
                ring = [int(word.partition(b"/")[0]) for word in words]
                if min(ring) < 1:
                    ring = [_counted_back(each, len(points) // 3) for each in ring]
                for triangle in [ring] if len(ring) == 3 else _tiled(ring, points):
                    corners.extend(triangle)
                    objects.append(current)
            elif key in (b"o", b"g"):
                current = names.setdefault(decoded(b" ".join(words)), len(names))
        check_count(max(len(objects), len(points) // 9))
    faces = np.frombuffer(corners, np.intc).reshape(-1, 3) - 1
    triangles = np.frombuffer(points).reshape(-1, 3)[faces]
    return Soup(triangles, np.frombuffer(objects, np.intc), tuple(names))


def _plain_lines(chunk: bytes) -> tuple[list[bytes], list[bytes]] | None:
    """Its coordinates and its corners, if it has only triangles. That is several times quicker."""
    if _OTHER_LINE.search(chunk := b"\n" + chunk):
        return None
    points, faces = _POINT_LINE.findall(chunk), _FACE_LINE.findall(chunk)
    if (len(points), len(faces)) != (chunk.count(b"\nv "), chunk.count(b"\nf ")):
        return None
    return b" ".join(points).split(), re.sub(rb"/\S*", b"", b" ".join(faces)).split()


def _counted_back(index: int, so_far: int) -> int:
    if index == 0 or index < -so_far:
        raise ValueError("a face names no point")
    return index if index > 0 else so_far + 1 + index


def _tiled(ring: list[int], points: "array[float]") -> list[list[int]]:
    """A polygon as triangles. A fan would close an arch or a notch in its outline."""
    fan = [[ring[0], b, c] for b, c in pairwise(ring[1:])]
    if len(ring) < 5 or 3 * max(ring) > len(points):
        return fan
    import shapely

    corners = np.array([points[3 * each - 3 : 3 * each] for each in ring])
    normal = np.cross(corners, np.roll(corners, -1, axis=0)).sum(axis=0)
    flat = np.delete(corners, np.abs(normal).argmax(), axis=1)
    if not np.isfinite(flat).all() or not (outline := shapely.Polygon(flat)).is_valid:
        return fan
    index = dict(zip(map(tuple, flat.tolist()), ring, strict=True))
    tiles = shapely.get_parts(shapely.constrained_delaunay_triangles(outline))
    way = [1 if tile.exterior.is_ccw == outline.exterior.is_ccw else -1 for tile in tiles]
    return [
        [index[corner] for corner in tile.exterior.coords[:3]][::step]
        for tile, step in zip(tiles, way, strict=True)
    ]
