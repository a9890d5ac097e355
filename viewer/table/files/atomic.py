"""Writing a file so that a crash leaves the earlier one whole."""

import os
import shutil
import uuid
from pathlib import Path

from viewer.table.errors import BadInputError


def write_atomically(path: Path, content: bytes) -> None:
    real = Path(os.path.realpath(path))
    draft = real.parent / f".sightline-{uuid.uuid4().hex}.tmp"
    try:
        if real.is_char_device() or real.is_fifo():  # such as the null device, never replaced
            real.write_bytes(content)
            return
        try:
            with draft.open("xb") as file:
                file.write(content)
                file.flush()
                os.fsync(file.fileno())
            if real.is_file():
                shutil.copymode(real, draft)
            draft.replace(real)
        finally:
            draft.unlink(missing_ok=True)
    except OSError as error:
        problem = f"{path}: it can't be written: {error.strerror}. Choose another place."
        raise BadInputError(problem) from None
