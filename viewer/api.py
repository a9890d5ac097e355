"""Sightline for programs. What this module offers keeps working from release to release.

>>> scene = load_scene("volkus/across-the-street")
>>> ruling = ask(scene, "Trooper", "Mutant", weapon="Lasgun")
>>> ruling.valid_target, ruling.cover_save
(True, 'improved')
"""

import os
from collections.abc import Sequence
from typing import Any

from viewer.sight.referee import answer
from viewer.sight.ruling import Ruling, Sighting
from viewer.table import profiles, standing
from viewer.table.errors import BadInputError
from viewer.table.files.saving import save_scene
from viewer.table.scene import Question, Scene, load_scene, parse_scene

__all__ = [
    "BadInputError",
    "Ruling",
    "Scene",
    "Sighting",
    "ask",
    "check",
    "load_scene",
    "parse_scene",
    "save_scene",
    "warnings",
    "with_profile",
]

_DISTANCE_SLACK = 0.05  # mm; an expected distance is typed, so it is rounded


def ask(
    scene: Scene,
    shooter: str,
    target: str | Sequence[float],
    *,
    weapon: str | None = None,
    weapon_rules: Sequence[str] | str = (),
    point: float | None = None,
) -> Sighting:
    """A `Ruling` on an operative; a `Sighting` of a marker, terrain, or a point in millimetres."""
    return answer(scene.table, scene.question(shooter, target, weapon, weapon_rules, point))


def with_profile(scene: Scene, file: str | os.PathLike[str]) -> Scene:
    """The scene with a profile's measured sizes and readings."""
    return profiles.with_profile(scene, profiles.load_profile(file))


def warnings(scene: Scene) -> list[str]:
    """What the rules forbid in the position. It is ruled on all the same."""
    return standing.warnings(scene.table)


def check(scene: Scene, questions: Sequence[Question] | None = None) -> list[dict[str, Any]]:
    """For each of the scene's questions, what `sightline check --json` prints."""
    faults, results = warnings(scene), []
    for question in scene.questions if questions is None else questions:
        found = answer(scene.table, question).to_dict()
        unmet = [
            {"field": field, "expected": expected, "found": found[field]}
            for field, expected in question.expect.items()
            if not _holds(field, expected, found[field])
        ]
        extras = {"weapon": question.weapon, "warnings": faults, "unmet": unmet}
        results.append({"scene": scene.source.name, **found, **extras})
    return results


def _holds(field: str, expected: Any, found: Any) -> bool:
    if field == "distance_mm" and found is not None:
        return bool(abs(found - expected) <= _DISTANCE_SLACK)
    return bool(found == expected)
