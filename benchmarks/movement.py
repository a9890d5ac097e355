"""Reachable areas and path checks on each killzone, with 25 operatives on it.

Every operative makes a Reposition, a Dash and a Charge. Exits with 1 if a target is missed.
"""

import argparse
import gc
from dataclasses import replace
from functools import partial

import numpy as np

from placements import KILLZONES, place, with_doors
from report import Report, sized, timed
from viewer.api import parse_scene
from viewer.geometry.arrays import as_point
from viewer.geometry.units import INCH
from viewer.rules.engine import movement
from viewer.rules.engine.movement import Limits
from viewer.sight.visibility import in_control_range
from viewer.table.operatives import Operative
from viewer.table.table import Table


def actions(table: Table, mover: Operative) -> list[Limits]:
    enemies = [each for each in table.operatives if not mover.is_friend_of(each)]
    names = tuple(each.name for each in enemies)
    if any(in_control_range(table, mover, each) for each in enemies):
        return [Limits(6 * INCH, solid=names, end_away=names)]
    reposition = Limits(6 * INCH, solid=names, keep_away=names, end_away=names)
    dash = replace(reposition, allowance=3 * INCH, may_climb=False)
    return [reposition, dash, Limits(8 * INCH, solid=names, end_near=names, sticky=names)]


def with_barricade(table: Table, number: int) -> Table:
    """In a corner, as the change matters and not the place."""
    piece = f"{{piece: equipment/light-barricade, at: [{1 + number / 10}, 0.3]}}"
    return replace(
        table, features=table.features + parse_scene(f"terrain: [{piece}]").table.features
    )


def measure(name: str, seeds: list[int]) -> int:
    times: dict[str, list[float]] = {}

    def note(what: str, milliseconds: float) -> None:
        times.setdefault(what, []).append(milliseconds)

    for seed in seeds:
        random = np.random.default_rng(seed)
        for what in ("unprepared", "first"):
            table = place(with_doors(name, seed), seed, 25)  # loaded anew, so nothing is known
            moves = [(e, limits) for e in table.operatives for limits in actions(table, e)]
            if what == "first":
                steps = movement.prepare(table, table.operatives)
                note("prepare", timed(partial(list, steps))[1])
            for mover, limits in moves:
                found, took = timed(partial(movement.reach, table, mover, limits))
                note(what, took + timed(found.areas)[1])
        for mover, limits in moves:
            found, took = timed(partial(movement.reach, table, mover, limits))
            note("reach", took)
            note("area", took + timed(found.areas)[1])
            for spot in random.permutation(found.spots)[:3]:
                path = found.path_to(as_point(spot))
                assert path is not None
                note("check", timed(partial(movement.check_move, table, mover, path, limits))[1])
                x, y, z = at = as_point(spot)
                note("place", timed(partial(movement.placement_fault, table, mover, at))[1])
                note("path", timed(partial(found.path_to, (x + 0.5, y + 0.5, z)))[1])
        for marker in table.markers:
            field = partial(movement.distance_field, table, table.operatives[0], marker.at)
            note("field", timed(field)[1])
        for number, (mover, limits) in enumerate(moves[::5]):
            changed = with_barricade(table, number)
            note("changed", timed(partial(movement.reach, changed, mover, limits))[1])
            field = partial(movement.distance_field, changed, mover, table.markers[0].at)
            note("changed field", timed(field)[1])

    report = Report(f"{len(times['reach'])} moves on {name}")
    report.target("Reachable area, with its outline: slowest", max(times["area"]), 150, "ms")
    report.target("  on a new table, prepared as in a game", max(times["first"]), 150, "ms")
    report.target("  on a new table, unprepared", max(times["unprepared"]), 150, "ms")
    for what, title in (
        ("area", "Reachable area, with its outline"),
        ("prepare", "Preparing a table"),
        ("reach", "Reach alone"),
        ("changed", "Reach, first after the terrain changes"),
        ("check", "Checking a path"),
        ("path", "Path to a point that is no spot"),
        ("place", "Checking a placement"),
        ("field", "Distance field"),
        ("changed field", "Distance field, first after a change"),
    ):
        each = times[what]
        figures = f"{np.median(each):7.1f} ms  mean {np.mean(each):.1f}, slowest {max(each):.0f}"
        report.note(f"{title}: median", figures)
    return int(report.missed)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seeds", type=int, nargs="+", default=sized([1, 2], [1]))
    parser.add_argument("layouts", nargs="*", default=KILLZONES)
    given = parser.parse_args()
    gc.freeze()  # as in the window's processes
    return max([measure(name, given.seeds) for name in given.layouts])


if __name__ == "__main__":
    raise SystemExit(main())
