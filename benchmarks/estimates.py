"""How many verdicts are too close to call, which sizes make them so, and what it costs to know.

The pairs are those of rulings.py.
"""

import argparse
from collections import Counter
from functools import partial
from itertools import permutations

import numpy as np

from placements import KILLZONES, place, with_doors
from report import Report, sized, timed
from viewer.sight.referee import answer
from viewer.table.scene import Question


def measure(name: str, seeds: list[int], every: int) -> None:
    tables = [place(with_doors(name, seed), seed) for seed in seeds]
    asked = [(t, Question(*pair)) for t in tables for pair in permutations(t.operatives, 2)]
    rulings, times = zip(*(timed(partial(answer, *each)) for each in asked[::every]), strict=True)
    close = [each for each in rulings if not each.certain]
    report = Report(f"{len(rulings)} pairs on {name}")
    report.note("Too close to call", f"{100 * len(close) / len(rulings):7.1f} %")
    settled = sum(len(each.doubts) == 1 for each in close) / max(len(close), 1)
    report.note("Of those, settled by one measurement", f"{100 * settled:7.1f} %")
    for share, ms in zip(
        ("median", "99th percentile"), np.percentile(times, [50, 99]), strict=True
    ):
        report.note(f"Ruling and its trials: {share}", f"{ms:7.1f} ms")
    causes = Counter(size for each in close for size in {doubt.size for doubt in each.doubts})
    for size, count in causes.most_common(5):
        report.note(f"Turns on the {size}", f"{100 * count / len(rulings):7.1f} %")


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--every", type=int, default=sized(1, 7), help="take one pair in so many")
    parser.add_argument("layouts", nargs="*", default=KILLZONES)
    given = parser.parse_args()
    for name in given.layouts:
        measure(name, [1], given.every)
    return 0


if __name__ == "__main__":
    raise SystemExit(main())
