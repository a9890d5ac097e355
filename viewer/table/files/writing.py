"""Checked files as text again."""

import json
import re
from typing import Any

import yaml

from viewer.table import limits
from viewer.table.files.composing import CURLY_QUOTED
from viewer.table.files.fields import FORMAT, Spec, checked
from viewer.table.files.source import ODD_SPACES, UNSEEN
from viewer.table.files.specs import SceneFile
from viewer.table.scene import Scene

_TIDIED_AWAY = re.compile(f"[{ODD_SPACES}{UNSEEN}]")  # by the reader, unless they are escaped


def text_of(scene: Scene, spec: SceneFile) -> str:
    """`spec` as a file, keeping what it can of the scene's own text."""
    text = scene.source.text
    if spec == checked(scene.source, SceneFile) and "format" in spec.model_fields_set:
        return text
    opening = re.match(r"(?:[ \t]*(?:#.*)?\n)*+", text)
    text = (opening[0] if opening else "") + dump(spec)
    if len(text.encode()) > limits.MOST_BYTES:  # it could not be opened again
        problem = f"with its meshes it would be over {limits.MOST_BYTES // 10**6} MB"
        raise scene.source.error((), f"{problem}. Simplify them")
    return text


class _Dumper(yaml.SafeDumper):
    def serialize(self, node: Any) -> None:
        node.flow_style = False  # `files` could not follow a closing brace
        super().serialize(node)

    def represent_scalar(self, tag: str, value: Any, style: str | None = None) -> yaml.ScalarNode:
        is_odd = re.search("[\x85\u2028\u2029]", value) or _TIDIED_AWAY.search(value)
        style = '"' if is_odd or CURLY_QUOTED.fullmatch(value) else style
        return super().represent_scalar(tag, value, style)


def dump_data(data: Any) -> str:
    text = yaml.dump(
        data, None, _Dumper, sort_keys=False, default_flow_style=None, allow_unicode=True, width=100
    )
    return _TIDIED_AWAY.sub(lambda found: f"\\u{ord(found[0]):04x}", text)


def dump(spec: Spec) -> str:
    data = spec.model_dump(mode="json", by_alias=True, exclude_unset=True)
    files = data.pop("files", {})
    text = dump_data({"format": FORMAT} | _named_first(data))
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
