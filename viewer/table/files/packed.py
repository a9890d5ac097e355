"""Files carried inside a scene, under `files`: compressed with zlib, then written in base64."""

import base64
import binascii
import zlib
from collections.abc import Container
from pathlib import PurePosixPath

from viewer.table.errors import slug

MAX_UNPACKED = 200_000_000


def pack(content: bytes) -> str:
    return base64.b64encode(zlib.compress(content)).decode("ascii")


def unpack(name: str, text: str) -> bytes:
    """Nothing is ever unpacked to the disk."""
    reader = zlib.decompressobj()
    try:
        content = reader.decompress(base64.b64decode(text), MAX_UNPACKED)
    except (binascii.Error, ValueError, zlib.error):
        content = b""
    if len(content) >= MAX_UNPACKED:
        raise ValueError(f"'{name}' unpacks to over {MAX_UNPACKED // 10**6} MB. Use a smaller one")
    if not reader.eof:
        raise ValueError(f"the copy of '{name}' inside this scene is damaged. Get the scene again")
    return content


def free_name(wanted: str, taken: Container[str]) -> str:
    """`wall.stl`, then `wall_2.stl`. Keys that differ only in case or hyphens would clash."""
    path = PurePosixPath(slug(wanted.replace("\\", "/")))
    name, number = path.name, 1
    while name in taken:
        number += 1
        name = f"{path.stem}_{number}{path.suffix}"
    return name
