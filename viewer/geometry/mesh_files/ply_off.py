"""PLY and OFF, which trimesh reads once their triangles have been counted."""

import io
import os
import re
from typing import IO

import numpy as np

from viewer.geometry.encodings import decoded
from viewer.geometry.mesh_files.soup import MOST_TEXT, RefusedError, Soup, check_count, chunks


def read_ply(file: IO[bytes]) -> Soup:
    if re.match(r"\s*ply\s+format\s+ascii", decoded(file.read(64)), re.IGNORECASE):
        file = io.BytesIO(_plain_text(file).lower())
    file.seek(0)
    header = file.read(65536).partition(b"end_header")[0]
    for element, count in re.findall(rb"element\s+(\w+)\s+(\d+)", header):
        check_count(int(count) // (1 if element == b"face" else 3))
    file.seek(0)
    return _through_trimesh(file, "ply")


def read_off(file: IO[bytes]) -> Soup:
    text = _plain_text(file).upper()
    if counts := re.search(rb"OFF\s+\d+\s+(\d+)", re.sub(rb"#.*", b"", text[:65536])):
        check_count(int(counts[1]))
    return _through_trimesh(io.BytesIO(text), "off")


def _plain_text(file: IO[bytes]) -> bytes:
    """As trimesh wants it."""
    if file.seek(0, os.SEEK_END) > MOST_TEXT:
        raise RefusedError(f"is text of over {MOST_TEXT // 10**6} MB. Export it as binary STL")
    lines = (filter(None, map(bytes.strip, each.split(b"\n"))) for each in chunks(file, b"\n"))
    text = b"".join(line + b"\n" for line in map(b"\n".join, lines) if line)
    return text.translate(bytes.maketrans(b",", b"."), bytes(range(128, 256)))


def _through_trimesh(file: IO[bytes], kind: str) -> Soup:
    import trimesh  # most of a second, which other files are spared

    loaded = trimesh.load_mesh(file, kind, process=False, skip_materials=True, fix_texture=False)
    return Soup.plain(np.array(loaded.triangles, dtype=float).reshape(-1, 3, 3))
