"""Writing a scene back to a file."""

import os
import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import yaml

from viewer.table.files.atomic import write_atomically
from viewer.table.files.fields import FORMAT, checked
from viewer.table.files.shape_specs import ShapeSpec
from viewer.table.files.specs import SceneFile
from viewer.table.scene import Scene


def save_scene(scene: Scene, path: str | os.PathLike[str]) -> None:
    """Write `scene.spec`, with every length as it was typed.

    An unchanged scene keeps its text, comments included; a changed one keeps its opening comment.
    Saved to another folder, it still finds its meshes.
    """
    target = Path(path)
    spec = _rebased(scene.spec, scene.source.folder, target.absolute().parent)
    text = scene.source.text
    if spec != checked(scene.source, SceneFile) or "format" not in spec.model_fields_set:
        opening = re.match(r"(?:[ \t]*(?:#.*)?\n)*", text)
        text = (opening[0] if opening else "") + dump(spec)
    write_atomically(target, text.encode())


def dump(spec: SceneFile) -> str:
    data = {"format": FORMAT} | _named_first(
        spec.model_dump(mode="json", by_alias=True, exclude_unset=True)
    )
    return yaml.safe_dump(
        data, sort_keys=False, default_flow_style=None, allow_unicode=True, width=100
    )


def _named_first(data: Any) -> Any:
    if isinstance(data, list):
        return [_named_first(item) for item in data]
    if isinstance(data, dict):
        keys = sorted(data, key=lambda key: key not in ("format", "name", "types"))
        return {key: _named_first(data[key]) for key in keys}
    return data


def _shapes(spec: SceneFile) -> Iterator[ShapeSpec]:
    for feature in spec.terrain:
        for part in feature.parts:
            yield from (part, *part.shapes)
    for miniature in spec.miniatures.values():
        yield from miniature.body


def _rebased(spec: SceneFile, old: Path, new: Path) -> SceneFile:
    if old.resolve() == new.resolve():
        return spec
    spec = spec.model_copy(deep=True)
    for shape in _shapes(spec):
        if shape.mesh:
            shape.mesh.file = _seen_from(new, shape.mesh.path(old))
    if spec.killzone and (old / spec.killzone).is_file():
        spec.killzone = _seen_from(new, old / spec.killzone)
    return spec


def _seen_from(folder: Path, file: Path) -> str:
    try:
        return Path(os.path.relpath(file.resolve(), folder.resolve())).as_posix()
    except ValueError:  # on another drive
        return file.resolve().as_posix()
