"""A piece rebuilt to the sizes that were measured on the real one.

A coordinate that equals a size becomes the measured one, and those between two sizes keep their
place between them. Shapes are remade from the new numbers, so that boxes stay boxes.
"""

from collections.abc import Mapping, Sequence
from typing import Any

import numpy as np

from viewer.geometry.arrays import Floats
from viewer.table.errors import folded, look_up, slug, suggestion
from viewer.table.files.piece_specs import PieceFile
from viewer.table.files.shape_specs import Measure, ShapeSpec
from viewer.table.files.source import Source
from viewer.table.sizes import PieceSize

_FURTHEST = 3.0  # times larger or smaller; beyond it the unit is surely wrong
_THIN = 6.0  # mm; this near to a size, as a floor's underside is, a coordinate moves with it


def sizes_of(
    source: Source, piece: PieceFile, measure: Measure, measured: Mapping[str, float]
) -> tuple[PieceSize, ...]:
    """Raises `ValueError` for a fault in what was measured."""
    names = [each.name for each in piece.sizes]
    given = {slug(name): length for name, length in measured.items()}
    for name in measured:
        if slug(name) not in map(slug, names):
            raise ValueError(f"{piece.name} has no size called '{name}'. {suggestion(name, names)}")
    parts = {each.name: each.name for each in piece.parts if each.name}
    sizes = []
    for index, each in enumerate(piece.sizes):
        with source.at("sizes", index):
            listed = measure.length(each.to)
            shaped = frozenset(folded(look_up(name, parts, "part")) for name in each.parts)
        length = given.get(slug(each.name))
        if length is not None and not listed / _FURTHEST <= length <= listed * _FURTHEST:
            raise ValueError(
                f"{length:g} mm can't be the {each.name} of {piece.name}, which is about "
                f"{listed:.0f} mm. Check the unit"
            )
        axis = "xyz".index(each.along)
        sizes.append(PieceSize(each.name, axis, listed, length, each.estimated, shaped))
    return tuple(sizes)


class Resizer:
    """For one part."""

    def __init__(self, sizes: Sequence[PieceSize], measure: Measure) -> None:
        self._sizes, self._measure = sizes, measure
        self.changes_anything = any(each.length != each.listed for each in sizes)

    def moved(self, values: Floats, axis: int) -> Floats:
        knots = {0.0: 0.0} | {e.listed: e.length - e.listed for e in self._sizes if e.axis == axis}
        places = np.array(sorted(knots))
        shifts = np.array([knots[each] for each in places.tolist()])
        nearest = np.abs(values[..., None] - places).argmin(axis=-1)
        is_close = np.abs(values - places[nearest]) < min(_THIN, places[-1] / 8)
        return values + np.where(is_close, shifts[nearest], np.interp(values, places, shifts))

    def points(self, points: Floats) -> Floats:
        return np.stack([self.moved(points[..., axis], axis) for axis in range(3)], axis=-1)

    def _typed(self, lengths: Sequence[Any], axes: Sequence[int] = (0, 1, 2)) -> list[str]:
        values = self._measure.point(lengths)
        return [f"{self.moved(e, axis):.6f}mm" for e, axis in zip(values, axes, strict=True)]

    def shape(self, spec: ShapeSpec) -> ShapeSpec:
        """Radii stay as they are. A mesh is moved point by point once it is loaded."""
        spec = spec.model_copy(deep=True)
        for key in ("box", "hull"):
            if corners := getattr(spec, key):
                setattr(spec, key, [self._typed(each) for each in corners])
        for owner, keys in ((spec.cylinder, ("start", "to")), (spec.sphere, ("centre",))):
            for key in keys if owner else ():
                setattr(owner, key, self._typed(getattr(owner, key)))
        if spec.limb:
            spec.limb.through = [[*self._typed(each)] for each in spec.limb.through]
        if slab := spec.extrude:
            along = "xyz".index(slab.along)
            flat = [axis for axis in range(3) if axis != along]
            slab.start, slab.to = self._typed([slab.start, slab.to], [along, along])
            for outline in (slab.outline, *slab.openings):
                outline[:] = [[*self._typed(each, flat)] for each in outline]
        return spec
