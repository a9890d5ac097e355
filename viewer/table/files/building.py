"""From checked files to the things on the table."""

from dataclasses import replace
from functools import partial

import shapely

from viewer.geometry.arrays import Floats
from viewer.geometry.solid import Body, Pose, Solid
from viewer.table.errors import folded, unique
from viewer.table.files.fields import checked
from viewer.table.files.figures import build_miniature, build_operative
from viewer.table.files.memo import Memo
from viewer.table.files.references import referenced
from viewer.table.files.shape_specs import Measure, solid_of, solids_of
from viewer.table.files.source import Place, Source
from viewer.table.files.specs import BuildingSpec, FeatureSpec, PieceFile, SceneFile
from viewer.table.markers import DropZone, Hazard, Marker
from viewer.table.standing import held_on_level
from viewer.table.table import Table
from viewer.table.terrain import Feature, Levelling, Part


def build_table(source: Source, spec: SceneFile, memo: Memo, is_layout: bool = False) -> Table:
    """A `memo` serves one scene as it is edited, or scenes that use only built-in content."""
    source = replace(source, packed={**source.packed, **spec.files})
    table = Table()
    if spec.killzone:
        with source.at("killzone"):
            if is_layout:
                raise ValueError("a layout can't be built on another. Take this line out")
            table = memo.get(("layout", spec.killzone), partial(_layout, source, spec.killzone))
    measure = Measure(spec.units, source.folder, packed=source.packed)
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
        taken = tuple(each.name for each in features)
        make = partial(_feature, source, ("terrain", index), feature, measure, taken)
        features.append(memo.get((feature.model_dump_json(), spec.units, taken), make))
    for index, marker in enumerate(spec.markers):
        with source.at("markers", index, "at"):
            name = unique(marker.name or marker.kind.value, (each.name for each in markers))
            fields = name, marker.kind, measure.pose(marker.at).at
            markers.append(memo.get(fields, partial(Marker, *fields)))
    for index, zone in enumerate(spec.drop_zones):
        with source.at("drop_zones", index, "area"):
            (x0, x1), (y0, y1) = map(sorted, measure.points(zone.area).T.tolist())
            zones.append(DropZone(zone.name, (x0, y0), (x1, y1)))
    hazards = list(table.hazards)
    for index, hazard in enumerate(spec.hazards):
        with source.at("hazards", index, "area"):
            hazards.append(_hazard(measure.points(hazard.area)))
    table = replace(
        table,
        features=tuple(features),
        markers=tuple(markers),
        drop_zones=tuple(zones),
        hazards=tuple(hazards),
        surface=spec.surface or table.surface,
    )
    return _with_operatives(table, source, spec, measure, memo)


def _hazard(corners: Floats) -> Hazard:
    area = shapely.box(*corners.ravel()) if len(corners) == 2 else shapely.Polygon(corners)
    if not area.is_valid or area.area < 1:
        raise ValueError("this outline crosses itself or holds nothing. Give its corners in order")
    return Hazard(tuple((x, y) for x, y in shapely.get_coordinates(area)[:-1].tolist()))


def _layout(scene: Source, name: str) -> Table:
    source = referenced(scene, name, "killzones")
    return build_table(source, checked(source, SceneFile), Memo(), is_layout=True)


def _feature(
    source: Source, place: Place, spec: FeatureSpec, measure: Measure, taken: tuple[str, ...]
) -> Feature:
    with source.at(*place, "at"):
        pose = measure.pose(spec.at, spec.rotate)
    building: BuildingSpec = spec
    if spec.piece:
        with source.at(*place, "piece"):
            if spec.parts or spec.kind or spec.level:
                raise ValueError("a piece brings its own 'parts', 'kind' and 'level'. Remove them")
            source = referenced(source, spec.piece, "pieces")
        building = piece = checked(source, PieceFile)
        measure, place = Measure(piece.units, source.folder, packed=source.packed), ()
    name = unique(spec.name or building.name or "terrain", taken)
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
        solids = solids_of(source, (*here, "shapes"), part.shapes, measure)
        if part.shape_keys() or not solids:
            solids.append(solid_of(source, here, part, measure))
        name = part.name or (feature if len(spec.parts) == 1 else f"part {index + 1}")
        name = unique(name, (each.name for each in parts))
        body = Body(Solid.join(solids), pose)
        types = frozenset(part.types)
        parts.append(Part(name, feature, types, body, part.door, part.colour, levelling))
    return tuple(parts)


def _with_operatives(
    table: Table, source: Source, spec: SceneFile, measure: Measure, memo: Memo
) -> Table:
    miniatures = {
        name: memo.get(
            ("miniature", each.model_dump_json()),
            partial(build_miniature, source, ("miniatures", name), each),
        )
        for name, each in spec.miniatures.items()
    }
    operatives = list(table.operatives)
    taken = {folded(each.name) for each in operatives}
    for index, each in enumerate(spec.operatives):
        place = ("operatives", index)
        if folded(each.name) in taken:
            raise source.error((*place, "name"), f"two are called '{each.name}'. Rename one")
        taken.add(folded(each.name))
        operatives.append(build_operative(source, place, each, miniatures, measure, memo))
    for index, each in enumerate(spec.operatives):
        if each.set_aside:
            slot = len(table.operatives) + index
            with source.at("operatives", index, "set_aside"):
                so_far = replace(table, operatives=tuple(operatives))
                operatives[slot] = held_on_level(operatives[slot], so_far)
    return replace(table, operatives=tuple(operatives))
