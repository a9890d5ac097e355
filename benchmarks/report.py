"""Timing, and printing figures against their targets."""

import json
import os
import platform
import time
from collections.abc import Callable
from dataclasses import asdict, dataclass
from typing import TypeVar

T = TypeVar("T")

# `run.py` sets these for each benchmark.
QUICK, RESULTS = "SIGHTLINE_QUICK", "SIGHTLINE_RESULTS"
SKIPPED = 77  # the exit status of one that can't run here


def sized(full: T, quick: T) -> T:
    return quick if os.environ.get(QUICK) else full


def timed(work: Callable[[], T]) -> tuple[T, float]:
    """The result, and the milliseconds it took."""
    start = time.perf_counter()
    result = work()
    return result, (time.perf_counter() - start) * 1000


@dataclass(frozen=True)
class Result:
    title: str
    what: str
    value: float
    limit: float
    unit: str
    least: bool

    @property
    def met(self) -> bool:
        return self.value >= self.limit if self.least else self.value <= self.limit

    @property
    def strain(self) -> float:
        """Over 1 is a miss, and 2 is twice as bad as allowed."""
        worse, better = (self.limit, self.value) if self.least else (self.value, self.limit)
        return worse / better if better > 0 else float("inf") if worse > 0 else 0.0

    @property
    def figures(self) -> str:
        bound = f"at {'least' if self.least else 'most'} {self.limit:.4g}"
        return f"{self.value:7.1f} {self.unit:<3} {bound:<16}{'met' if self.met else 'MISSED'}"


class Report:
    def __init__(self, title: str) -> None:
        self.title, self.missed = title, False
        print(f"{title} ({platform.platform(terse=True)}, Python {platform.python_version()})")

    def note(self, what: str, figure: str) -> None:
        print(f"  {what:<52}{figure}", flush=True)

    def target(self, what: str, value: float, limit: float, unit: str, least: bool = False) -> None:
        result = Result(self.title, what.strip(), float(value), float(limit), unit, least)
        self.missed |= not result.met
        self.note(what, result.figures)
        if path := os.environ.get(RESULTS):
            with open(path, "a", encoding="utf-8") as file:
                print(json.dumps(asdict(result)), file=file)
