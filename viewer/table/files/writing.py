"""Checked files as text again."""

import contextlib
import json
import re
from dataclasses import replace
from typing import Any

import yaml

from viewer.table import limits
from viewer.table.errors import BadInputError
from viewer.table.files.composing import CURLY_QUOTED
from viewer.table.files.fields import FORMAT, SCENE_FORMAT, Spec, checked
from viewer.table.files.source import ODD_SPACES, UNSEEN, parse_source
from viewer.table.files.specs import SceneFile
from viewer.table.scene import Scene

_TIDIED_AWAY = re.compile(f"[{ODD_SPACES}{UNSEEN}]")  # by the reader, unless they are escaped


def text_of(scene: Scene, spec: SceneFile) -> str:
    """`spec` as a file of today's format, keeping what it can of the scene's own text."""
    spec = spec.model_copy(update={"format": SCENE_FORMAT})
    text, typed = scene.source.text, checked(scene.source, SceneFile)
    if dict(spec) == dict(typed):
        return text
    opening = re.match(r"(?:[ \t]*(?:#.*)?\n)*+", text)
    comment = opening[0] if opening else ""
    if dict(spec) == dict(typed) | {"format": SCENE_FORMAT, "made_with": spec.made_with}:
        noted = comment + _with_note(text.removeprefix(comment), spec)
        with contextlib.suppress(BadInputError):  # it may be typed in a way that can't be added to
            again = checked(parse_source(replace(scene.source), noted), SceneFile)
            if dict(again) == dict(spec):
                return noted
    text = comment + dump(spec)
    if len(text.encode()) > limits.MOST_BYTES:  # it could not be opened again
        problem = f"with its meshes it would be over {limits.MOST_BYTES // 10**6} MB"
        raise scene.source.error((), f"{problem}. Simplify them")
    return text


def _with_note(text: str, spec: SceneFile) -> str:
    """With only `format` and `made_with` written anew."""
    line = f"format: {SCENE_FORMAT}"
    text, found = re.subn(r"(?im)^format *: *[^\s#]+", line, text)
    text = re.sub(r"(?m)^made_with:.*\n?(?: +\S.*\n?)*", "", text if found else f"{line}\n{text}")
    note = spec.model_dump(include={"made_with"}, exclude_unset=True, exclude_none=True)
    return text.rstrip("\n") + "\n" + (dump_data(note) if note else "")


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
    if data.get("made_with") is None:
        data.pop("made_with", None)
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
