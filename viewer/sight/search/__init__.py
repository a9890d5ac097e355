"""Finds a clear 1 mm line between two bodies, or proves that there is none."""

from viewer.sight.search.bisection import BUDGET, Outcome, find_line

__all__ = ["BUDGET", "Outcome", "find_line"]
