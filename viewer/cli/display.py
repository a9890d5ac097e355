"""Whether a window can open here, and what to install if not."""

import ctypes
import os
import subprocess
import sys

from viewer.app.trial import NO_FONTS

# What Qt needs of a Linux system, and the Debian package that has each.
_LIBRARIES = {
    "libEGL.so.1": "libegl1",
    "libGL.so.1": "libgl1",
    "libX11-xcb.so.1": "libx11-xcb1",
    "libdbus-1.so.3": "libdbus-1-3",
    "libfontconfig.so.1": "libfontconfig1",
    "libglib-2.0.so.0": "libglib2.0-0",
    "libxcb-cursor.so.0": "libxcb-cursor0",
    "libxcb-icccm.so.4": "libxcb-icccm4",
    "libxcb-keysyms.so.1": "libxcb-keysyms1",
    "libxcb-randr.so.0": "libxcb-randr0",
    "libxcb-shape.so.0": "libxcb-shape0",
    "libxcb-sync.so.1": "libxcb-sync1",
    "libxcb-xfixes.so.0": "libxcb-xfixes0",
    "libxkbcommon-x11.so.0": "libxkbcommon-x11-0",
}
_NO_DISPLAY = "There is no display, so no window opens: that needs a desktop."


def obstacle() -> str | None:
    """Why no window can open, or None if one can."""
    platform = os.environ.get("QT_QPA_PLATFORM", "")
    if platform.startswith(("offscreen", "minimal")):
        return _NO_DISPLAY
    if sys.platform in ("win32", "darwin"):
        return None
    if not (name := os.environ.get("DISPLAY") or os.environ.get("WAYLAND_DISPLAY") or platform):
        return _NO_DISPLAY
    trial = subprocess.run(
        [sys.executable, "-P", "-m", "viewer.app.trial"],
        env=os.environ | {"PYTHONPATH": os.pathsep.join(filter(None, sys.path))},
        capture_output=True,
        text=True,
        errors="replace",
        check=False,
    )
    if not trial.returncode:
        return None
    missing = {file: package for file, package in _LIBRARIES.items() if not _loads(file)}
    if trial.returncode == NO_FONTS:
        missing = {"a font": "fontconfig fonts-dejavu-core"}
    if missing:
        return (
            f"The window can't open without {', '.join(missing)}. On Debian or Ubuntu, "
            f"'sudo apt install {' '.join(missing.values())}' mends that."
        )
    if "Traceback" in trial.stderr:
        return f"Qt can't load: {trial.stderr.splitlines()[-1]}. Install Sightline again."
    return f"The display '{name}' does not answer. Start Sightline from your desktop."


def _loads(library: str) -> bool:
    try:
        ctypes.CDLL(library)
    except OSError:
        return False
    return True
