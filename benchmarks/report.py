"""Timing, and printing figures against their targets."""

import platform
import time
from collections.abc import Callable
from typing import TypeVar

T = TypeVar("T")


def timed(work: Callable[[], T]) -> tuple[T, float]:
    """The result, and the milliseconds it took."""
    start = time.perf_counter()
    result = work()
    return result, (time.perf_counter() - start) * 1000


class Report:
    def __init__(self, title: str) -> None:
        self.missed = False
        print(f"{title} ({platform.platform(terse=True)}, Python {platform.python_version()})")

    def note(self, what: str, figure: str) -> None:
        print(f"  {what:<52}{figure}")

    def target(self, what: str, value: float, limit: float, unit: str, least: bool = False) -> None:
        met = value >= limit if least else value <= limit
        self.missed |= not met
        bound = f"at {'least' if least else 'most'} {limit:.4g}"
        self.note(what, f"{value:7.1f} {unit:<3} {bound:<16}{'met' if met else 'MISSED'}")
