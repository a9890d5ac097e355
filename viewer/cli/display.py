"""Whether a window can open here, and where its picture goes if not."""

import os
import re
import subprocess
import sys
import tempfile
from pathlib import Path

from viewer.table.errors import BadInputError

_LIBRARIES = (
    "libegl1 libgl1 libfontconfig1 libdbus-1-3 libglib2.0-0 libxkbcommon-x11-0 "
    "libxcb-cursor0 libxcb-icccm4 libxcb-keysyms1 libxcb-shape0"
)
_TRIAL = "from PySide6.QtWidgets import QApplication; QApplication([])"


def obstacle() -> str | None:
    """Why no window can open, or None if one can."""
    platform = os.environ.get("QT_QPA_PLATFORM", "")
    if platform.startswith(("offscreen", "minimal")):
        return "There is no display."
    if sys.platform in ("win32", "darwin"):
        return None
    if not (os.environ.get("DISPLAY") or os.environ.get("WAYLAND_DISPLAY") or platform):
        return "There is no display."
    # Qt aborts the whole process when it can't start, so it is tried in another one first.
    trial = subprocess.run([sys.executable, "-c", _TRIAL], capture_output=True, check=False)
    if trial.returncode:
        return (
            "The window can't open: the display does not answer, or a library is missing. "
            f"On Debian or Ubuntu, install: {_LIBRARIES}."
        )
    return None


def size_of(text: str) -> tuple[int, int]:
    sides = re.fullmatch(r"(\d{3,4}) ?[x\u00d7] ?(\d{3,4})", text.strip().lower())
    if not sides or not all(200 <= int(side) <= 4096 for side in sides.groups()):
        raise BadInputError(f"--size {text}: write it as 1600x900, each from 200 to 4096.")
    return int(sides[1]), int(sides[2])


def picture_path(name: str) -> Path:
    folder = Path.cwd() if os.access(Path.cwd(), os.W_OK) else Path(tempfile.mkdtemp())
    return folder / f"sightline-{name}.png"
