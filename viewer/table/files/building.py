"""From checked files to the things on the table."""

from collections.abc import Iterable
from dataclasses import replace
from functools import lru_cache
from pathlib import Path

from viewer.geometry.arrays import as_point
from viewer.geometry.solid import Body, Pose, Solid
from viewer.geometry.units import INCH, millimetres
from viewer.table import library
from viewer.table.errors import folded, look_up
from viewer.table.files.fields import checked
from viewer.table.files.shape_specs import Measure, ShapeSpec
from viewer.table.files.source import Place, Source, read_source
from viewer.table.files.specs import (
    BuildingSpec,
    FeatureSpec,
    MiniatureSpec,
    ModelFile,
    OperativeSpec,
    PieceFile,
    SceneFile,
)
from viewer.table.markers import DropZone, Marker
from viewer.table.operatives import Datacard, Miniature, Operative
from viewer.table.standing import held_on_level
from viewer.table.table import Table
from viewer.table.terrain import Feature, Levelling, Part
from viewer.table.weapons import Weapon, WeaponRules

_LARGEST_BASE = 12 * INCH


def build_table(source: Source, spec: SceneFile, is_layout: bool = False) -> Table:
    table = Table()
    if spec.killzone:
        with source.at("killzone"):
            if is_layout:
                raise ValueError("a layout can't be built on another. Take this line out")
            table = _layout(spec.killzone, source.folder)
    measure = Measure(spec.units, source.folder)
    if spec.board:
        with source.at("board"):
            table = replace(
                table, board=(measure.length(spec.board[0]), measure.length(spec.board[1]))
            )
    if spec.readings:
        chosen = spec.readings.model_dump(exclude_unset=True)
        table = replace(table, readings=replace(table.readings, **chosen))

    features, markers, zones = list(table.features), list(table.markers), list(table.drop_zones)
    for index, feature in enumerate(spec.terrain):
        features.append(_feature(source, ("terrain", index), feature, measure, features))
    for index, marker in enumerate(spec.markers):
        with source.at("markers", index, "at"):
            name = _unique(marker.name or marker.kind.value, (each.name for each in markers))
            markers.append(Marker(name, marker.kind, measure.pose(marker.at).at))
    for index, zone in enumerate(spec.drop_zones):
        with source.at("drop_zones", index, "area"):
            (x0, x1), (y0, y1) = map(sorted, measure.points(zone.area).T.tolist())
            zones.append(DropZone(zone.name, (x0, y0), (x1, y1)))
    table = replace(
        table, features=tuple(features), markers=tuple(markers), drop_zones=tuple(zones)
    )
    return _with_operatives(table, source, spec, measure)


def _layout(name: str, folder: Path) -> Table:
    path = folder / name.replace("\\", "/")
    if path.suffix.lower() not in (".yaml", ".yml") or not path.is_file():
        path = library.find(name, "killzone layout", "killzones")
    source = read_source(path)
    return build_table(source, checked(source, SceneFile), is_layout=True)


def _unique(name: str, taken: Iterable[str]) -> str:
    """`crate`, then `crate 2`, so that a ruling can say which."""
    used, result, number = {folded(each) for each in taken}, name, 1
    while folded(result) in used:
        number += 1
        result = f"{name} {number}"
    return result


def _feature(
    source: Source, place: Place, spec: FeatureSpec, measure: Measure, others: list[Feature]
) -> Feature:
    with source.at(*place, "at"):
        pose = measure.pose(spec.at, spec.rotate)
    building: BuildingSpec = spec
    if spec.piece:
        with source.at(*place, "piece"):
            if spec.parts or spec.kind or spec.level:
                raise ValueError("a piece brings its own 'parts', 'kind' and 'level'. Remove them")
            source = read_source(library.find(spec.piece, "terrain piece", "pieces"))
        building = piece = checked(source, PieceFile)
        measure, place = Measure(piece.units, source.folder), ()
    name = _unique(spec.name or building.name or "terrain", (each.name for each in others))
    return Feature(name, _parts(source, place, building, name, pose, measure), building.kind)


def _parts(
    source: Source, place: Place, spec: BuildingSpec, feature: str, pose: Pose, measure: Measure
) -> tuple[Part, ...]:
    if not spec.parts:
        raise source.error(place, "this feature has no parts. List them under 'parts'")
    levelling = None
    if spec.level:
        with source.at(*place, "level"):
            levelling = Levelling(*map(measure.length, (spec.level.height, spec.level.counts_as)))
    parts: list[Part] = []
    for index, part in enumerate(spec.parts):
        here = (*place, "parts", index)
        solids = _solids(source, (*here, "shapes"), part.shapes, measure)
        if part.shape_keys() or not solids:
            solids.append(_solid(source, here, part, measure))
        name = part.name or (feature if len(spec.parts) == 1 else f"part {index + 1}")
        name = _unique(name, (each.name for each in parts))
        body = Body(Solid.join(solids), pose)
        types = frozenset(part.types)
        parts.append(Part(name, feature, types, body, part.door, part.colour, levelling))
    return tuple(parts)


def _solid(source: Source, place: Place, spec: ShapeSpec, measure: Measure) -> Solid:
    with source.at(*place, *spec.shape_keys()[:1]):
        return spec.build(measure)


def _solids(source: Source, place: Place, specs: list[ShapeSpec], measure: Measure) -> list[Solid]:
    return [_solid(source, (*place, index), spec, measure) for index, spec in enumerate(specs)]


def _miniature(source: Source, place: Place, spec: MiniatureSpec) -> Miniature:
    measure = Measure("mm", source.folder, spec.facets)
    with source.at(*place, "base"):
        length, width = measure.sizes(spec.base, 2, "base")
        if max(length, width) > _LARGEST_BASE:
            raise ValueError('this base is over 12" across. Give its size in millimetres')
    with source.at(*place, "base_height"):
        height = measure.length(spec.base_height)
    with source.at(*place, "head"):
        head = spec.head.build(replace(measure, facets=spec.head.facets or spec.facets))
    shapes = (head, *_solids(source, (*place, "body"), spec.body, measure))
    colours = tuple(
        each or spec.colour for each in (spec.head.colour, *(s.colour for s in spec.body))
    )
    centre = as_point(measure.point(spec.head.centre))
    return Miniature((length / 2, width / 2), height, centre, shapes, colours)


def load_model(name: str) -> tuple[Datacard, Miniature]:
    """A datacard and its miniature from the library, by a name such as `gellerpox/mutant`."""
    path = library.find(name, "model", "models")
    return _model(path, path.stat().st_mtime_ns)


@lru_cache(maxsize=128)
def _model(path: Path, _modified: int) -> tuple[Datacard, Miniature]:
    source = read_source(path)
    spec = checked(source, ModelFile)
    weapons = tuple(
        Weapon(
            each.name,
            each.type == "ranged",
            each.attacks,
            each.hit,
            (each.damage[0], each.damage[1]),
            WeaponRules.parse(each.rules),
        )
        for each in spec.weapons
    )
    with source.at("move"):
        move = millimetres(spec.move, "in")
    keywords, traits = tuple(spec.keywords), frozenset(spec.traits)
    card = Datacard(spec.name, spec.apl, move, spec.save, spec.wounds, keywords, traits, weapons)
    return card, _miniature(source, ("miniature",), spec.miniature)


def _with_operatives(table: Table, source: Source, spec: SceneFile, measure: Measure) -> Table:
    miniatures = {
        name: _miniature(source, ("miniatures", name), each)
        for name, each in spec.miniatures.items()
    }
    operatives = list(table.operatives)
    for index, each in enumerate(spec.operatives):
        place = ("operatives", index)
        if any(folded(each.name) == folded(other.name) for other in operatives):
            raise source.error((*place, "name"), f"two are called '{each.name}'. Rename one")
        operatives.append(_operative(source, place, each, miniatures, measure))
    for index, each in enumerate(spec.operatives):
        if each.set_aside:
            slot = len(table.operatives) + index
            with source.at("operatives", index, "set_aside"):
                so_far = replace(table, operatives=tuple(operatives))
                operatives[slot] = held_on_level(operatives[slot], so_far)
    return replace(table, operatives=tuple(operatives))


def _operative(
    source: Source,
    place: Place,
    spec: OperativeSpec,
    miniatures: dict[str, Miniature],
    measure: Measure,
) -> Operative:
    card, miniature = None, None
    if spec.model:
        with source.at(*place, "model"):
            card, miniature = load_model(spec.model)
    if spec.miniature:
        with source.at(*place, "miniature"):
            miniature = look_up(spec.miniature, miniatures, "miniature in this file")
    if miniature is None:
        raise source.error(place, f"{spec.name} has no figure. Give it a 'model' or a 'miniature'")
    with source.at(*place, "at"):
        pose = measure.pose(spec.at, spec.facing)
    traits = frozenset(spec.traits) | (card.traits if card else frozenset())
    return Operative(
        spec.name, miniature, pose, spec.side, spec.order, card, traits, spec.set_aside
    )
