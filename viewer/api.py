"""Sightline for programs. What this module offers keeps working from release to release.

>>> scene = load_scene("volkus/across-the-street")
>>> ruling = ask(scene, "Trooper", "Mutant", weapon="Lasgun")
>>> ruling.valid_target, ruling.cover_save
(True, 'improved')
"""

import importlib
import os
from collections.abc import Sequence
from typing import TYPE_CHECKING, Any

from viewer.sight import changes
from viewer.sight.referee import answer
from viewer.sight.ruling import Ruling, Sighting
from viewer.table import profiles
from viewer.table.errors import BadInputError
from viewer.table.files.saving import save_scene
from viewer.table.scene import Question, Scene, load_scene, parse_scene

if TYPE_CHECKING:
    from viewer.rules.engine.decisions import IllegalChoiceError, Pick, Roll, Several
    from viewer.rules.engine.game import DicePlayer, Game
    from viewer.rules.engine.places import Moving, Placing
    from viewer.rules.engine.records import Record, open_record, save_record
    from viewer.rules.games import new_game
    from viewer.rules.killteam.odds import fight_odds, shooting_odds, weapon
    from viewer.rules.playing import RandomBot, TacticalBot, play, replay

__all__ = [
    "BadInputError", "DicePlayer", "Game", "IllegalChoiceError", "Moving", "Pick", "Placing",
    "RandomBot", "Record", "Roll", "Ruling", "Scene", "Several", "Sighting", "TacticalBot", "ask",
    "check", "fight_odds", "load_scene", "new_game", "open_record", "parse_scene", "play", "replay",
    "save_record", "save_scene", "shooting_odds", "warnings", "weapon", "with_profile",
]  # fmt: skip

# The rules of play load when first used, so that a ruling does not wait for them.
_ON_DEMAND = {
    "engine.decisions": ("IllegalChoiceError", "Pick", "Roll", "Several"),
    "engine.game": ("DicePlayer", "Game"),
    "engine.places": ("Moving", "Placing"),
    "engine.records": ("Record", "open_record", "save_record"),
    "killteam.odds": ("fight_odds", "shooting_odds", "weapon"),
    "playing": ("RandomBot", "TacticalBot", "play", "replay"),
    "games": ("new_game",),
}


def __getattr__(name: str) -> Any:
    for module, names in _ON_DEMAND.items():
        if name in names:
            return getattr(importlib.import_module(f"viewer.rules.{module}"), name)
    raise AttributeError(f"module '{__name__}' has no attribute '{name}'")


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
    """What has changed since it was saved, and what the rules forbid in the position."""
    return changes.warnings(scene)


def check(scene: Scene, questions: Sequence[Question] | None = None) -> list[dict[str, Any]]:
    """For each of the scene's questions, what `sightline check --json` prints."""
    asked = scene.questions if questions is None else questions
    answered = [(each, answer(scene.table, each)) for each in asked]
    faults, results = changes.warnings(scene, answered), []
    for question, ruling in answered:
        found = ruling.to_dict()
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
