"""Visibility and whole rulings on Volkus 1, against trimesh casting thin rays.

Every ordered pair of 24 miniatures, for each seed. Exits with 1 if a target is missed.
"""

import argparse
from dataclasses import dataclass
from functools import partial
from itertools import permutations

import numpy as np
import trimesh
from placements import place
from report import Report, timed
from trimesh.ray.ray_pyembree import RayMeshIntersector

from viewer.api import load_scene
from viewer.geometry.arrays import Floats, dot
from viewer.sight.referee import rule
from viewer.sight.visibility import look, obstacles
from viewer.table.operatives import Operative
from viewer.table.table import Table


def _mesh(triangles: Floats) -> trimesh.Trimesh:
    return trimesh.Trimesh(**trimesh.triangles.to_kwargs(triangles), process=False)


class ThinRays:
    """The baseline. Only casting is timed: its scene and its rays are made beforehand."""

    def __init__(self, table: Table, shooter: Operative, target: Operative) -> None:
        blockers, _ = obstacles(table, shooter, target)
        mesh = _mesh(np.concatenate([each.body.triangles for each in blockers if each]))
        self._corners, self._normals = np.array(mesh.triangles[:, 0]), np.array(mesh.face_normals)
        self._rays = RayMeshIntersector(mesh)
        self._starts = trimesh.sample.sample_surface(_mesh(shooter.head.triangles), 10_000, seed=1)[0]
        self._ends = trimesh.sample.sample_surface(_mesh(target.body.triangles), 10_000, seed=2)[0]
        self.sees(1)

    def sees(self, count: int) -> bool:
        starts, steps = self._starts[:count], self._ends[:count] - self._starts[:count]
        face = self._rays.intersects_first(starts, steps)
        normal = self._normals[face]
        along = dot(self._corners[face] - starts, normal) / (dot(steps, normal) + 1e-30)
        return bool(((face < 0) | (along > 1)).any())


@dataclass
class Trial:
    visible: bool
    proven: bool
    look_ms: float
    ruling_ms: float
    baseline_ms: float
    many_rays_see: bool
    few_rays_see: bool


def trial(table: Table, shooter: Operative, target: Operative) -> Trial:
    # The ruling goes first, so it pays for any geometry that is not yet built.
    _, ruling_ms = timed(partial(rule, table, shooter, target))
    sight, look_ms = timed(partial(look, table, shooter, target))
    rays = ThinRays(table, shooter, target)
    many, baseline_ms = timed(partial(rays.sees, 10_000))
    return Trial(sight.visible, sight.proven, look_ms, ruling_ms, baseline_ms, many, rays.sees(45))


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seeds", type=int, nargs="+", default=[1, 2, 3, 4])
    layout = load_scene("volkus/layout-1").table
    tables = [place(layout, seed) for seed in parser.parse_args().seeds]
    trials = [trial(t, *pair) for t in tables for pair in permutations(t.operatives, 2)]

    report = Report(f"{len(trials)} pairs on Volkus 1")
    baseline = float(np.median([each.baseline_ms for each in trials]))
    report.note("Baseline, 10,000 thin rays: median", f"{baseline:7.1f} ms")
    for name, visible in (("Visible", True), ("Hidden", False)):
        some = [each for each in trials if each.visible == visible]
        median, slow = np.percentile([each.look_ms for each in some], [50, 99])
        proven = 100 * float(np.mean([each.proven for each in some]))
        report.target(f"{name} pairs ({len(some)}): median", median, baseline, "ms")
        report.target(f"{name} pairs: 99th percentile", slow, 10 * baseline, "ms")
        report.target(f"{name} pairs: proven", proven, 99.5, "%", least=True)
    median, slow, worst = np.percentile([each.ruling_ms for each in trials], [50, 99, 100])
    report.target("Whole ruling: median", median, 3 * baseline, "ms")
    report.note("Whole ruling: 99th percentile", f"{slow:7.1f} ms")
    report.target("Whole ruling: slowest", worst, 500, "ms")
    for name, field in (("10,000", "many_rays_see"), ("45", "few_rays_see")):
        wrong = [t.visible for t in trials if t.proven and getattr(t, field) != t.visible]
        report.note(
            f"{name} thin rays: wrong verdicts",
            f"{100 * len(wrong) / len(trials):7.1f} %   {sum(wrong)} lines missed, "
            f"{len(wrong) - sum(wrong)} seen that are not there",
        )
    return int(report.missed)


if __name__ == "__main__":
    raise SystemExit(main())
