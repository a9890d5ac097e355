"""The rules' distances. All are inclusive (SIGHT-5)."""

from viewer.geometry.units import INCH

CONTROL_RANGE = 1 * INCH  # SIGHT-15
OBSCURING_MARGIN = 1 * INCH  # SIGHT-28
BARRED_REACH = 1 * INCH  # SIGHT-57
SMOKE_REACH = 1 * INCH  # SIGHT-75
NO_COVER_RANGE = 2 * INCH  # SIGHT-25, SIGHT-76
LOW_WALL = 2 * INCH  # SIGHT-61
VANTAGE_STEPS = (2 * INCH, 4 * INCH)  # SIGHT-48, SIGHT-49
HAZARD_LIMIT = 4 * INCH  # SIGHT-73

TOUCHING = 0.5  # mm; a base this close to terrain is taken to touch it
EPSILON = 1e-6  # mm


def within(distance: float, limit: float) -> bool:
    return distance <= limit + EPSILON


def at_least(distance: float, limit: float) -> bool:
    return distance >= limit - EPSILON
