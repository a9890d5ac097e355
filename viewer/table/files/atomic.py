"""Writing a file so that a crash leaves the earlier one whole."""

import os
import shutil
import uuid
from pathlib import Path

from viewer.table.errors import bad_input


def write_atomically(path: Path, content: bytes, make_folder: bool = False) -> None:
    """`make_folder` is for a file of the user's library."""
    real = Path(os.path.realpath(path))
    try:
        if make_folder:
            real.parent.mkdir(parents=True, exist_ok=True)
        if real.is_char_device() or real.is_fifo():  # such as the null device, never replaced
            real.write_bytes(content)
        else:
            _replace(real, content)
    except OSError as error:
        mend = "Set SIGHTLINE_LIBRARY to another folder" if make_folder else "Choose another place"
        raise bad_input(str(path), f"it can't be written: {error.strerror}. {mend}") from None


def _replace(path: Path, content: bytes) -> None:
    draft = path.parent / f".sightline-{uuid.uuid4().hex}.tmp"
    try:
        with draft.open("xb") as file:
            file.write(content)
            file.flush()
            os.fsync(file.fileno())
        if path.is_file():
            shutil.copymode(path, draft)
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)
