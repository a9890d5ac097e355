"""3MF: XML in a zip. It is parsed as it is unpacked, since a tree of it would take gigabytes."""

import re
import zipfile
from array import array
from dataclasses import dataclass, field
from typing import IO
from xml.parsers import expat

import numpy as np

from viewer.geometry.arrays import Floats
from viewer.geometry.mesh_files.soup import (
    MOST_UNPACKED,
    RefusedError,
    Soup,
    check_count,
    chunks,
    transformed,
)

_UNITS = {
    "micron": 0.001,
    "millimeter": 1.0,
    "centimeter": 10.0,
    "inch": 25.4,
    "foot": 304.8,
    "meter": 1000.0,
}
_MOST_OBJECTS = 100_000
Key = tuple[str, str]  # a file in the zip, and an object's id there


@dataclass
class _Object:
    name: str = ""
    points: "array[float]" = field(default_factory=lambda: array("d"))
    corners: "array[int]" = field(default_factory=lambda: array("I"))
    parts: list[tuple[Key, Floats]] = field(default_factory=list)


class _Model:
    def __init__(self, path: str, file: IO[bytes]) -> None:
        self._path, self._current = path, _Object()
        self.unit, self.build = 1.0, _Object()
        self.objects: dict[str, _Object] = {}
        parser = expat.ParserCreate()
        parser.StartElementHandler, parser.StartDoctypeDeclHandler = self._start, self._doctype
        parser.ParseFile(file)

    def _doctype(self, *_: object) -> None:
        raise ValueError("3MF allows no entities")

    def _start(self, tag: str, keys: dict[str, str]) -> None:
        tag = tag.rpartition(":")[2]
        if tag == "triangle":
            self._current.corners.extend((int(keys["v1"]), int(keys["v2"]), int(keys["v3"])))
        elif tag == "vertex":
            self._current.points.extend((float(keys["x"]), float(keys["y"]), float(keys["z"])))
        elif tag == "model":
            self.unit = _UNITS[keys.get("unit", "millimeter")]
        elif tag == "object":
            self._current = _Object(keys.get("name", ""))
            is_support = keys.get("type") in ("support", "solidsupport")
            self.objects[keys["id"]] = _Object() if is_support else self._current
            _check_objects(len(self.objects))
        elif tag in ("item", "component") and "objectid" in keys:
            path = next((keys[key] for key in keys if key.endswith(":path")), self._path)
            matrix = np.eye(4)
            if "transform" in keys:
                matrix[:3] = np.array(keys["transform"].split(), dtype=float).reshape(4, 3).T
            owner = self.build if tag == "item" else self._current
            owner.parts.append(((_key(path), keys["objectid"]), matrix))
            _check_objects(len(owner.parts))


def _check_objects(count: int) -> None:
    if count > _MOST_OBJECTS:
        raise RefusedError(f"has over {_MOST_OBJECTS:,} objects. Export it as one mesh")


def _key(path: str) -> str:
    return path.lstrip("/").lower()


def read_3mf(file: IO[bytes]) -> Soup:
    with zipfile.ZipFile(file) as archive:
        # `zipfile` never unpacks more than the size that an entry states.
        if sum(each.file_size for each in archive.infolist()) > MOST_UNPACKED:
            raise RefusedError(f"unpacks to over {MOST_UNPACKED // 10**6} MB. Simplify it first")
        entries = [each for each in archive.infolist() if each.filename.lower().endswith(".model")]
        count = 0
        for entry in entries:
            with archive.open(entry) as text:
                for chunk in chunks(text, b">"):
                    check_count(count := count + chunk.count(b" v1="))
        models = {}
        for entry in entries:
            with archive.open(entry) as text:
                models[_key(entry.filename)] = _Model(entry.filename, text)
        named = _root_name(archive)
    root = models.get(named) or next(each for each in models.values() if each.build.parts)
    return Soup.of(_built(root, models), root.unit)


def _root_name(archive: zipfile.ZipFile) -> str:
    links = archive.read("_rels/.rels") if "_rels/.rels" in archive.namelist() else b""
    found = re.search(rb"""Target=["']([^"']*\.model)["']""", links)
    return _key(found[1].decode()) if found else "3d/3dmodel.model"


def _built(root: _Model, models: dict[str, _Model]) -> list[tuple[str, Floats]]:
    placed: list[tuple[str, _Object, Floats]] = []
    waiting: list[tuple[str, _Object, Floats]] = [("", root.build, np.eye(4))]
    while waiting:
        placed.append(waiting.pop())
        name, whole, matrix = placed[-1]
        for (path, number), own in reversed(whole.parts):
            part = models[path].objects[number]
            waiting.append((part.name or name, part, matrix @ own))
        _check_objects(len(placed) + len(waiting))
    check_count(sum(len(each.corners) // 3 for _, each, _ in placed))
    return [(name, transformed(_triangles(e), matrix)) for name, e, matrix in placed if e.corners]


def _triangles(of: _Object) -> Floats:
    faces = np.frombuffer(of.corners, np.uintc).reshape(-1, 3)
    return np.frombuffer(of.points).reshape(-1, 3)[faces]
