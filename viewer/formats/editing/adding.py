"""New things for a scene: operatives, markers, pieces, and blocks of quick terrain."""

import re
from collections.abc import Sequence
from typing import Any

from viewer.formats.editing.edits import (
    Item,
    amended,
    changed,
    is_own,
    made,
    spec_of,
    typed,
    with_keys,
)
from viewer.formats.library import title_of
from viewer.formats.scenes.figures import load_model
from viewer.formats.scenes.piece_specs import FeatureSpec
from viewer.formats.scenes.scene import Scene
from viewer.formats.scenes.specs import MarkerSpec, OperativeSpec
from viewer.formats.team_sight_rules.reading import sight_rules_of
from viewer.table.errors import letters, unique
from viewer.table.markers import Marker, MarkerKind
from viewer.table.operatives import Operative
from viewer.table.terrain import Feature, TerrainType

Sizes = tuple[float, float, float]  # length, thickness and height


def free_name(scene: Scene, wanted: str) -> str:
    """The wanted name, numbered if something on the table has it already."""
    table = scene.table
    items: list[Item] = [*table.operatives, *table.markers, *table.features]
    return unique(wanted, (item.name for item in items))


def with_operative(scene: Scene, model: str, side: str, **keys: Any) -> tuple[Scene, Operative]:
    """Add an operative of a library model. Like all that is added, it starts at the origin.

    Any of its `equipment` and `options` that bears on sight all battle is ticked.
    """
    with scene.source.at():
        card, _ = load_model(model)
    name = free_name(scene, keys.get("name") or (card.name if card else title_of(model)))
    keys |= {"name": name, "side": side, "model": model, "at": [0, 0]}
    spec = made(scene, OperativeSpec, keys)
    selected = set(map(letters, (*spec.equipment, *spec.options)))
    rules = sight_rules_of(card.keywords) if card and selected else ()
    if lasting := [rule.name for rule in rules if rule.lasts and rule.tick in selected]:
        spec = amended(scene, spec, team_rules=list(dict.fromkeys((*spec.team_rules, *lasting))))
    scene = with_keys(scene, operatives=[*scene.spec.operatives, spec])
    return scene, scene.table.operatives[-1]


def with_copy(scene: Scene, operative: Operative) -> tuple[Scene, Operative]:
    """Add another just like this operative, on the same spot."""
    name = free_name(scene, re.sub(r" \d+$", "", operative.name))
    spec = amended(
        scene, spec_of(scene, operative), name=name, set_aside=None, taped=None, in_photo=None
    )
    scene = with_keys(scene, operatives=[*scene.spec.operatives, spec])
    return scene, scene.table.operatives[-1]


def with_marker(scene: Scene, kind: MarkerKind) -> tuple[Scene, Marker]:
    """Add a marker, named for its kind."""
    fields = {"name": free_name(scene, kind.value), "kind": kind.value, "at": [0, 0]}
    scene = with_keys(scene, markers=[*scene.spec.markers, made(scene, MarkerSpec, fields)])
    return scene, scene.table.markers[-1]


def box(scene: Scene, sizes: Sizes) -> list[list[float | str]]:
    """The corners of a box as a file has them, standing on its origin with its length along x."""
    x, y, z = sizes[0] / 2, sizes[1] / 2, sizes[2]
    return [[typed(length, scene.spec.units) for length in row] for row in ((-x, -y, 0), (x, y, z))]


def with_block(
    scene: Scene, name: str, sizes: Sizes, types: Sequence[TerrainType]
) -> tuple[Scene, Feature]:
    """Add quick terrain: a feature that is one box."""
    part = {"types": [kind.value for kind in types], "box": box(scene, sizes)}
    spec = made(scene, FeatureSpec, {"name": free_name(scene, name), "parts": [part]})
    scene = with_keys(scene, terrain=[*scene.spec.terrain, spec])
    return scene, scene.table.features[-1]


def with_piece(scene: Scene, piece: str) -> tuple[Scene, Feature]:
    """Add a piece from a kit, by a name such as `volkus/stronghold-a`."""
    before, spec = scene.spec.terrain, made(scene, FeatureSpec, {"piece": piece})
    scene = with_keys(scene, terrain=[*before, spec])
    # Its name is written down, or it would change when an earlier one of its kind went.
    scene = with_keys(
        scene, terrain=[*before, amended(scene, spec, name=scene.table.features[-1].name)]
    )
    return scene, scene.table.features[-1]


def is_one_part(scene: Scene, feature: Feature) -> bool:
    """Whether the feature is the scene's own, and has just one part."""
    return is_own(scene, feature) and len(spec_of(scene, feature).parts) == 1


def is_block(scene: Scene, feature: Feature) -> bool:
    """Whether the feature is the scene's own, and is just one box."""
    parts = spec_of(scene, feature).parts if is_own(scene, feature) else []
    return len(parts) == 1 and parts[0].box is not None and not parts[0].shapes


def with_part(scene: Scene, block: Feature, **fields: Any) -> Scene:
    """Change keys of a block's one part."""
    part = amended(scene, spec_of(scene, block).parts[0], **fields)
    return changed(scene, block, parts=[part.model_dump(mode="json", exclude_unset=True)])
