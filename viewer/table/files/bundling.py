"""A scene as one file, with all that it needs and that is not built in."""

import os
from dataclasses import replace
from pathlib import Path

import yaml

from viewer.table import library
from viewer.table.errors import slug
from viewer.table.files.atomic import write_atomically
from viewer.table.files.fields import Spec, checked
from viewer.table.files.packed import free_name, pack, unpack
from viewer.table.files.references import (
    file_beside,
    located,
    meshes_in,
    names_in,
    referenced,
    rows_with,
)
from viewer.table.files.saving import dump, text_of
from viewer.table.files.shape_specs import read_bytes
from viewer.table.files.source import MAX_BYTES, Source
from viewer.table.files.specs import ModelFile, PieceFile, SceneFile
from viewer.table.scene import Scene

_SCHEMAS: dict[library.Kind, type[Spec]] = {
    "killzones": SceneFile,
    "pieces": PieceFile,
    "models": ModelFile,
}


def save_bundle(scene: Scene, path: str | os.PathLike[str]) -> None:
    """Write a scene with its meshes, and any layout, piece or model of the user's, inside it."""
    write_atomically(Path(path), bundle(scene))


def bundle(scene: Scene) -> bytes:
    spec = scene.spec.model_copy(deep=True)
    packer = _Packer(spec.files)
    with scene.source.at():
        packer.take_in(replace(scene.source, packed=packer.own), spec)
        for side, key in rows_with(spec.game, "sides", "team"):
            side[key] = packer.take_in_team(replace(scene.source, packed=packer.own), side[key])
        if packer.files:
            spec.files = packer.files
        content = text_of(scene, spec).encode()
        if len(content) > MAX_BYTES:
            raise ValueError(
                f"with its meshes it would be over {MAX_BYTES // 10**6} MB. Simplify them"
            )
    return content


class _Packer:
    def __init__(self, own: dict[str, str]) -> None:
        self.own, self.files = dict(own), dict(own)

    def take_in(self, source: Source, spec: Spec) -> None:
        """Pack what `spec` names, and have it name the packed copies."""
        for mesh in meshes_in(spec):
            if mesh.file not in source.packed:
                mesh.file = self._add(mesh.file, read_bytes(mesh.path(source.folder)))
            elif not self._is_own(source, mesh.file):
                mesh.file = self._add(mesh.file, unpack(mesh.file, source.packed[mesh.file]))
        for owner, key, name, kind in names_in(spec):
            setattr(owner, key, self._taken_in(source, name, kind))

    def take_in_team(self, source: Source, name: str) -> str:
        path = located(source, name, "teams")
        if not path or (library.is_built_in(path) and not file_beside(source.folder, name)):
            return name
        inner = referenced(source, name, "teams")
        for entry, key in rows_with(inner.data, "operatives", "model"):
            entry[key] = self._taken_in(inner, entry[key], "models")
        text = yaml.safe_dump(inner.data, sort_keys=False)
        return self._add(f"{Path(name).stem}.yaml", text.encode())

    def _is_own(self, source: Source, name: str) -> bool:
        """A layout may carry, or lie beside, another file of the same name."""
        return name in self.own and source.packed.get(name) == self.own[name]

    def _taken_in(self, source: Source, name: str, kind: library.Kind) -> str:
        """What the bundle calls this file."""
        path = located(source, name, kind)
        shipped = path and library.is_built_in(path) and not file_beside(source.folder, name)
        if shipped and kind != "killzones":  # whose pieces the user's library may replace
            return name
        inner = referenced(source, name, kind)
        spec = checked(inner, _SCHEMAS[kind])
        before = spec.model_copy(deep=True)
        if isinstance(spec, SceneFile):
            inner = replace(inner, packed={**inner.packed, **spec.files})
            wanted = spec.model_fields_set - {"files", "photo", "card"}
            kept = {key: getattr(spec, key) for key in wanted}
            spec = SceneFile.model_construct(**kept)
        self.take_in(inner, spec)
        if (shipped or self._is_own(source, name)) and dump(spec) == dump(before):
            return name
        return self._add(f"{Path(name).stem}.yaml", dump(spec).encode())

    def _add(self, wanted: str, content: bytes) -> str:
        packed = pack(content)
        name = next((name for name, each in self.files.items() if each == packed), None)
        name = name or free_name(wanted, {slug(each) for each in self.files})
        self.files[name] = packed
        return name
