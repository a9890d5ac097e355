"""Writing a scene back to a file."""

import json
import os
import re
from collections.abc import Container
from pathlib import Path
from typing import Any

import yaml

from viewer.table.files.atomic import write_atomically
from viewer.table.files.fields import FORMAT, Spec, checked
from viewer.table.files.references import file_beside, meshes_in, names_in, rows_with
from viewer.table.files.specs import SceneFile
from viewer.table.scene import Scene


def save_scene(scene: Scene, path: str | os.PathLike[str]) -> None:
    """Write `scene.spec`, with every length as it was typed.

    An unchanged scene keeps its text, comments included; a changed one keeps its opening comment.
    Saved to another folder, it still finds its meshes.
    """
    target = Path(path)
    spec = _rebased(scene.spec, scene.source.folder, target.absolute().parent)
    write_atomically(target, text_of(scene, spec).encode())


def text_of(scene: Scene, spec: SceneFile) -> str:
    """`spec` as a file, keeping what it can of the scene's own text."""
    text = scene.source.text
    if spec == checked(scene.source, SceneFile) and "format" in spec.model_fields_set:
        return text
    opening = re.match(r"(?:[ \t]*(?:#.*)?\n)*", text)
    return (opening[0] if opening else "") + dump(spec)


class _Dumper(yaml.SafeDumper):
    def serialize(self, node: Any) -> None:
        node.flow_style = False  # `files` could not follow a closing brace
        super().serialize(node)

    def represent_scalar(self, tag: str, value: Any, style: str | None = None) -> yaml.ScalarNode:
        needs_escapes = re.search("[\x85\xa0\u2028\u2029]", value)
        return super().represent_scalar(tag, value, '"' if needs_escapes else style)


def dump(spec: Spec) -> str:
    data = spec.model_dump(mode="json", by_alias=True, exclude_unset=True)
    files = data.pop("files", {})
    data = {"format": FORMAT} | _named_first(data)
    text = yaml.dump(
        data, None, _Dumper, sort_keys=False, default_flow_style=None, allow_unicode=True, width=100
    ).replace("\u00a0", "\\_")  # the reader takes a bare no-break space for a space
    # PyYAML takes seconds over each megabyte, and base64 needs no escaping.
    lines = [
        f"  {json.dumps(name, ensure_ascii=False)}: '{re.sub('[^A-Za-z0-9+/=]', '', content)}'\n"
        for name, content in files.items()
    ]
    return text + "files:\n" * bool(files) + "".join(lines)


def _named_first(data: Any) -> Any:
    if isinstance(data, list):
        return [_named_first(item) for item in data]
    if isinstance(data, dict):
        keys = sorted(data, key=lambda key: key not in ("format", "name", "types"))
        return {key: _named_first(data[key]) for key in keys}
    return data


def _rebased(spec: SceneFile, old: Path, new: Path) -> SceneFile:
    if old.resolve() == new.resolve():
        return spec
    spec = spec.model_copy(deep=True)
    for mesh in meshes_in(spec):
        if mesh.file not in spec.files:
            mesh.file = _seen_from(new, mesh.path(old), spec.files)
    for owner, key, name, _ in names_in(spec):
        if name not in spec.files and (path := file_beside(old, name)):
            setattr(owner, key, _seen_from(new, path, spec.files))
    for side, key in rows_with(spec.game, "sides", "team"):
        if side[key] not in spec.files and (path := file_beside(old, side[key])):
            side[key] = _seen_from(new, path, spec.files)
    return spec


def _seen_from(folder: Path, file: Path, packed: Container[str]) -> str:
    try:
        name = Path(os.path.relpath(file.resolve(), folder.resolve())).as_posix()
    except ValueError:  # on another drive
        return file.resolve().as_posix()
    return f"./{name}" if name in packed else name
