"""What the palette offers, and how each thing comes onto the table."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from viewer.geometry.units import INCH
from viewer.table import editing, library
from viewer.table.editing import Item, Sizes
from viewer.table.files.figures import load_model
from viewer.table.markers import MarkerKind
from viewer.table.scene import Scene
from viewer.table.terrain import TerrainType

WALL: Sizes = (4 * INCH, 5.0, 2 * INCH)
_BLOCKS: dict[str, tuple[Sizes, TerrainType]] = {
    "wall": (WALL, TerrainType.HEAVY),
    "light barricade": ((50.0, 10.0, 25.0), TerrainType.LIGHT),
    "heavy barricade": ((40.0, 15.0, 45.0), TerrainType.HEAVY),
    "crate": ((1.5 * INCH, INCH, INCH), TerrainType.LIGHT),
}
_PLAIN_SIDES = ("Red", "Blue")


@dataclass(frozen=True)
class Entry:
    group: str
    name: str
    add: Callable[[Scene], tuple[Scene, Item]]


def entries() -> list[Entry]:
    """Teams first, then stand-ins for any team, terrain and markers."""
    models = sorted(library.entries("models"), key=lambda name: name.startswith("any-team/"))
    found = [Entry(_team(name), editing.title_of(name), partial(_add, name)) for name in models]
    for name, (sizes, kind) in _BLOCKS.items():
        add = partial(editing.with_block, name=name, sizes=sizes, types=[kind])
        found.append(Entry("Terrain", name.capitalize(), add))
    for marker in (MarkerKind.SMOKE, MarkerKind.OBJECTIVE):
        found.append(Entry("Markers", marker.title(), partial(editing.with_marker, kind=marker)))
    return found


def _team(model: str) -> str:
    return editing.title_of(model.partition("/")[0])


def _add(model: str, scene: Scene) -> tuple[Scene, Item]:
    return editing.with_operative(scene, model, _side_for(scene, model))


def _side_for(scene: Scene, model: str) -> str:
    """That of its team. A stand-in opposes a lone side, or else joins the last to be added."""
    specs = [each for each in scene.spec.operatives if each.side]
    sides = list(dict.fromkeys(str(each.side) for each in specs))
    if load_model(model)[0] is not None:
        team = (each.side for each in specs if each.model and _team(each.model) == _team(model))
        return next(team, None) or _team(model)
    if len(sides) < 2:
        return next(each for each in _PLAIN_SIDES if each.lower() not in map(str.lower, sides))
    return str(specs[-1].side)
