"""From checked files to the things on the table."""

from dataclasses import replace
from functools import partial

import shapely

from viewer.geometry.arrays import Floats
from viewer.table.errors import folded, unique
from viewer.table.files.features import Fitting, build_feature, check_openings
from viewer.table.files.fields import checked
from viewer.table.files.figures import build_miniature, build_operative
from viewer.table.files.memo import Memo
from viewer.table.files.references import referenced
from viewer.table.files.shape_specs import Measure
from viewer.table.files.source import Source
from viewer.table.files.specs import SceneFile
from viewer.table.markers import DropZone, Hazard, Marker
from viewer.table.standing import held_on_level, reseated
from viewer.table.table import Table


def build_table(source: Source, spec: SceneFile, memo: Memo, above: Fitting | None = None) -> Table:
    """A `memo` serves one scene as it is edited, or scenes that use only built-in content.

    A layout is built with what the scene `above` it says of its pieces.
    """
    source = replace(source, packed={**source.packed, **spec.files})
    measure = Measure(spec.units, source.folder, packed=source.packed)
    table, fitting = Table(), Fitting.of(source, spec, measure, above)
    if spec.killzone:
        with source.at("killzone"):
            if above:
                raise ValueError("a layout can't be built on another. Take this line out")
            make_layout = partial(_layout, source, spec.killzone, memo, fitting)
            table = memo.get(("layout", spec.killzone, fitting), make_layout)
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
        place = "terrain", index
        features.append(build_feature(source, place, feature, measure, taken, fitting, memo))
    if not above:
        check_openings(source, spec, features)
    for index, marker in enumerate(spec.markers):
        with source.at("markers", index, "at"):
            # One that is named for a marker of the layout takes its place.
            moved = [e for e in table.markers if folded(e.name) == folded(marker.name or "")]
            markers = [each for each in markers if each not in moved]
            name = unique(marker.name or marker.kind.value, (each.name for each in markers))
            at = measure.pose(marker.at).at
            fields = name, marker.kind, reseated(at, None, features) if above else at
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


def _layout(scene: Source, name: str, memo: Memo, fitting: Fitting) -> Table:
    def read() -> tuple[Source, SceneFile]:
        source = referenced(scene, name, "killzones")
        return source, checked(source, SceneFile)

    # Its pieces are kept, so that opening a hatch remakes only that one.
    source, spec, own = memo.get(("layout file", name), lambda: (*read(), Memo()))
    return build_table(source, spec, own, fitting)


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
