"""A scene as one file, with all that it needs and that is not built in."""

from pathlib import Path

from viewer.table import library
from viewer.table.errors import slug
from viewer.table.files.fields import Spec, checked
from viewer.table.files.packed import PackedFiles, check_files, free_name, pack, unpack
from viewer.table.files.piece_specs import PieceFile
from viewer.table.files.references import (
    file_beside,
    lists_in,
    located,
    meshes_in,
    names_in,
    referenced,
    rows_with,
)
from viewer.table.files.shape_specs import read_bytes
from viewer.table.files.source import Source
from viewer.table.files.specs import ModelFile, SceneFile
from viewer.table.files.writing import dump, dump_data, text_of
from viewer.table.scene import Scene

_SCHEMAS: dict[library.Kind, type[Spec]] = {
    "killzones": SceneFile,
    "pieces": PieceFile,
    "models": ModelFile,
}


def bundle(scene: Scene, with_library: bool = True) -> bytes:
    """Without the library, only what it names by a path is packed."""
    spec = scene.spec.model_copy(deep=True)
    packer, source = _Packer(spec.files, with_library), scene.source
    with source.at():
        packer.take_in(source, spec)
        for owner, key in lists_in(spec.game):
            owner[key] = packer.take_in_list(source, owner[key])
        if packer.files != spec.files:
            check_files(packer.files)
            spec.files = packer.files
    return text_of(scene, spec).encode()


class _Packer:
    def __init__(self, own: dict[str, str], with_library: bool) -> None:
        self._own, self.files, self._with_library = PackedFiles(own), dict(own), with_library
        self._meshes: dict[Path, str] = {}

    def take_in(self, source: Source, spec: Spec) -> None:
        """Pack what `spec` names, and have it name the packed copies."""
        for mesh in meshes_in(spec):
            if mesh.file not in source.packed:
                if (path := mesh.path(source.folder)) not in self._meshes:
                    self._meshes[path] = self._add(mesh.file, read_bytes(path))
                mesh.file = self._meshes[path]
            elif not self._is_own(source, mesh.file):
                mesh.file = self._add(mesh.file, unpack(mesh.file, source.packed[mesh.file]))
        for owner, key, name, kind in names_in(spec):
            setattr(owner, key, self._taken_in(source, name, kind))

    def take_in_list(self, source: Source, name: str) -> str:
        """A team or an army, whose schema only its game knows."""
        if name in source.packed or self._is_left_out(source, name, "teams"):
            return name
        inner = referenced(source, name, "teams")
        for entry, key in rows_with(inner.data, "operatives", "model"):
            entry[key] = self._taken_in(inner, entry[key], "models")
        return self._add(f"{Path(name).stem}.yaml", dump_data(inner.data).encode())

    def _is_own(self, source: Source, name: str) -> bool:
        """A layout may carry, or lie beside, another file of the same name."""
        return name in self._own and source.packed.get(name) == self._own[name]

    def _is_left_out(self, source: Source, name: str, kind: library.Kind) -> bool:
        if name in source.packed or file_beside(source.folder, name):
            return False
        if not self._with_library:
            return True
        path = located(source, name, kind)
        return path is not None and library.is_built_in(path)

    def _taken_in(self, source: Source, name: str, kind: library.Kind) -> str:
        """What the bundle calls this file."""
        is_left_out = self._is_left_out(source, name, kind)
        # The user's library may replace the pieces of a built-in layout.
        if is_left_out and not (kind == "killzones" and self._with_library):
            return name
        inner = referenced(source, name, kind)
        spec = checked(inner, _SCHEMAS[kind])
        before = spec.model_copy(deep=True)
        if isinstance(spec, SceneFile):
            inner = inner.carrying(spec.files)
            wanted = spec.model_fields_set - {"files", "photo", "card"}
            kept = {key: getattr(spec, key) for key in wanted}
            spec = SceneFile.model_construct(**kept)
        self.take_in(inner, spec)
        if (is_left_out or self._is_own(source, name)) and dump(spec) == dump(before):
            return name
        return self._add(f"{Path(name).stem}.yaml", dump(spec).encode())

    def _add(self, wanted: str, content: bytes) -> str:
        packed = pack(content)
        name = next((name for name, each in self.files.items() if each == packed), None)
        name = name or free_name(wanted, {slug(each) for each in self.files})
        self.files[name] = packed
        return name
