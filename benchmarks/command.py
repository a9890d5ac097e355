"""Time and memory of `sightline check`, from start to exit. Needs Linux or macOS.

Exits with 1 if a target is missed.
"""

import os
import resource
import subprocess
import sys
from functools import partial
from pathlib import Path

from report import Report, timed
from viewer.table.library import EXAMPLE


def main() -> int:
    command = [sys.executable, str(Path(__file__).parents[1] / "run_viewer.py"), "check", EXAMPLE]
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
    run = partial(subprocess.run, command, capture_output=True, check=True)
    run()  # warms the disk cache and Python's bytecode
    slowest = max(timed(run)[1] for _ in range(5))
    peak = resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss
    report = Report(f"sightline check {EXAMPLE}")
    report.target("Slowest of five runs", slowest, 2000, "ms")
    report.target("Peak memory", peak / (1e6 if sys.platform == "darwin" else 1e3), 400, "MB")
    return int(report.missed)


if __name__ == "__main__":
    raise SystemExit(main())
