"""A process's memory, as Linux counts it."""

from pathlib import Path


def megabytes(pid: int, peak: bool = False) -> float:
    """That are resident: now, or at most so far."""
    lines, key = Path(f"/proc/{pid}/status").read_text().splitlines(), "VmHWM" if peak else "VmRSS"
    return next(int(line.split()[1]) for line in lines if line.startswith(key)) / 1024
