"""glTF and GLB. trimesh is handed the shapes alone, and only bytes that were fetched here."""

import base64
import io
import json
import re
from pathlib import Path
from typing import IO, Any
from urllib.parse import unquote

import numpy as np

from viewer.geometry.arrays import Floats
from viewer.geometry.encodings import decoded
from viewer.geometry.mesh_files.soup import (
    MOST_BYTES,
    MOST_TEXT,
    MOST_UNPACKED,
    RefusedError,
    Soup,
    check_count,
    transformed,
)

_SQUEEZED = ("KHR_draco_mesh_compression", "EXT_meshopt_compression", "KHR_meshopt_compression")
_TRIANGLES, _STRIP = 4, 5
_MOST_NODES, _MOST_VALUES = 100_000, 3_000_000


def read_gltf(file: IO[bytes], folder: Path | None) -> Soup:
    """Its buffers may lie in `folder` or below it, and nowhere else."""
    header, binary = _header(file)
    if any(each in _SQUEEZED for each in header.get("extensionsRequired", ())):
        raise RefusedError("is compressed with Draco or meshopt. Export it without compression")
    shapes = _shapes_alone(header)
    buffers: dict[str, bytes] = {}
    for index, buffer in enumerate(header.get("buffers", ())):
        room = MOST_UNPACKED - sum(map(len, buffers.values()))
        buffers[str(index)] = _fetch(buffer["uri"], folder, room) if "uri" in buffer else binary
    shapes["buffers"] = [{"uri": key, "byteLength": len(each)} for key, each in buffers.items()]

    from trimesh.exchange.gltf import load_gltf

    text = io.BytesIO(json.dumps(shapes).encode())
    loaded = load_gltf(text, resolver=buffers, skip_materials=True, merge_primitives=True)
    meshes = loaded["geometry"]
    found = []
    for name, mesh, matrix in _placed(header):
        if (each := meshes.get(f"m{mesh}")) is not None:
            points = np.asarray(each["vertices"], dtype=float)
            found.append((name, transformed(points[np.reshape(each["faces"], (-1, 3))], matrix)))
    return Soup.of(found)


def _header(file: IO[bytes]) -> tuple[dict[str, Any], bytes]:
    start = file.read(20)
    if start[:4] != b"glTF":
        return _parsed(start + file.read(MOST_TEXT)), b""
    header = _parsed(file.read(min(int.from_bytes(start[12:16], "little"), MOST_TEXT + 1)))
    _shapes_alone(header)  # too many are refused before they are read
    if (size := int.from_bytes(file.read(8)[:4], "little")) > MOST_BYTES:
        raise ValueError("it is cut short")
    return header, file.read(size)


def _parsed(text: bytes) -> dict[str, Any]:
    if len(text) > MOST_TEXT or sum(map(text.count, (b",", b"[", b"{"))) > _MOST_VALUES:
        raise RefusedError("has too much in it besides binary shapes. Export it as GLB or STL")
    return json.loads(decoded(text))


def _shapes_alone(header: dict[str, Any]) -> dict[str, Any]:
    """The header less textures, animation and all else. It counts the triangles first."""
    placed, accessors = [mesh for _, mesh, _ in _placed(header)], header.get("accessors", [])
    kept: list[dict[str, Any]] = []

    def keep(index: int) -> int:
        check_count(accessors[index]["count"] // 3)
        if "sparse" in accessors[index]:
            raise RefusedError("has sparse points, which can't be read. Export it as STL or OBJ")
        kept.append(accessors[index])
        return len(kept) - 1

    meshes, counts = [], {}
    for index in dict.fromkeys(placed):
        primitives, counts[index] = [], 0
        for each in header["meshes"][index]["primitives"]:
            if (mode := each.get("mode", _TRIANGLES)) in (_TRIANGLES, _STRIP):
                shape = {
                    "mode": mode,
                    "attributes": {"POSITION": keep(each["attributes"]["POSITION"])},
                }
                if "indices" in each:
                    shape["indices"] = keep(each["indices"])
                counts[index] += kept[-1]["count"] // (3 if mode == _TRIANGLES else 1)
                primitives.append(shape)
        if primitives:
            meshes.append({"name": f"m{index}", "primitives": primitives})
    check_count(sum(counts[each] for each in placed))
    return {
        "asset": header["asset"],
        "accessors": kept,
        "bufferViews": header.get("bufferViews", []),
        "meshes": meshes,
    }


def _placed(header: dict[str, Any]) -> list[tuple[str, int, Floats]]:
    """Each node that has a mesh: its name, the mesh, and its matrix."""
    from trimesh.transformations import quaternion_matrix

    nodes = header.get("nodes") or [{"mesh": i} for i in range(len(header.get("meshes", ())))]
    children = {child for node in nodes for child in node.get("children", ())}
    roots = [index for index in range(len(nodes)) if index not in children]
    if header.get("scenes"):
        roots = header["scenes"][header.get("scene", 0)].get("nodes", roots)
    found: list[tuple[str, int, Floats]] = []
    waiting: list[tuple[int, Floats]] = [(index, np.eye(4)) for index in reversed(roots)]
    for _ in range(_MOST_NODES):
        if not waiting:
            return found
        index, above = waiting.pop()
        node = nodes[index]
        own = quaternion_matrix(np.roll(node.get("rotation", [0, 0, 0, 1]), 1))
        own[:3, :3] *= node.get("scale", 1)
        own[:3, 3] = node.get("translation", 0)
        matrix = above @ (np.reshape(node["matrix"], (4, 4)).T if "matrix" in node else own)
        if "mesh" in node:
            name = node.get("name") or header["meshes"][node["mesh"]].get("name", "")
            found.append((str(name), node["mesh"], matrix))
        waiting += [(child, matrix) for child in reversed(node.get("children", ()))]
        if len(waiting) > _MOST_NODES:
            break
    raise RefusedError(f"has over {_MOST_NODES:,} nodes, or a loop of them. Export it as one mesh")


def _fetch(uri: str, folder: Path | None, room: int) -> bytes:
    if uri.startswith("data:"):
        return base64.b64decode(uri.partition(",")[2])
    if folder is None:
        raise RefusedError("keeps its shapes in another file. Import it, or export it as GLB")
    name = unquote(uri).replace("\\", "/")
    # Judged by its spelling first: on Windows, merely resolving //host/share uses the network.
    is_far = re.match(r"/|[A-Za-z][\w+.-]*:", name) or ".." in name.split("/")
    if is_far or not (path := (folder / name).resolve()).is_relative_to(folder.resolve()):
        raise RefusedError(f"names '{uri[:80]}', which is outside its folder. Export it as GLB")
    if not path.is_file():
        raise RefusedError(f"needs '{name[:80]}', which is missing. Put it beside the file")
    if path.stat().st_size > room:
        raise RefusedError(f"has over {MOST_UNPACKED // 10**6} MB of shapes. Simplify it first")
    return path.read_bytes()
