"""Marks for planning a move or a placing: where it may go, the path, and who could shoot there."""

from collections.abc import Iterator, Sequence

import numpy as np
import shapely

from viewer.games.engine.prompts import Area, Preview, PreviewMesh
from viewer.render import icons, palette
from viewer.render.marks import Dot, Label, Mark, Patch, Stroke, dashed, joined
from viewer.render.palette import Rgb

_LIFT = 0.5  # mm above the floor
_ROUGHNESS = 0.4  # mm
_NAMED_THREATS = 4
_RISK_HEIGHT = 45.0  # mm, which clears a figure
_LONGEST = 58  # letters of a label; a panel has room for more


def of_areas(areas: Sequence[Area]) -> Iterator[Mark]:
    """Marks for the areas that a move can reach.

    Those above the floor are paler, so that the levels can be told apart.
    """
    for height, area in areas:
        colour = palette.mixed(palette.FAN, palette.LIT, 0.45) if height > 1 else palette.FAN
        parts = [part for part in shapely.get_parts(area.simplify(_ROUGHNESS)) if part.area > 1]
        if not parts:
            continue
        yield Patch(np.insert(icons.triangulated(parts), 2, height + _LIFT, axis=2), colour, 0.3)
        rings = (shapely.get_coordinates(ring) for ring in shapely.get_rings(parts))
        edges = np.concatenate([joined(ring) for ring in rings])
        yield Stroke(np.insert(edges, 2, height + _LIFT, axis=2), colour, 2, 0.3)


def colour_of_risk(chance: float) -> Rgb:
    """Green, amber or red, for a chance from 0 to 1."""
    return palette.YES if chance < 0.05 else palette.MIXED if chance < 0.25 else palette.NO


def of_risk(preview: Preview) -> Iterator[Mark]:
    """A label over the previewed place that says what is risked there, if anything is."""
    if preview.risk:
        (x, y, z), (text, chance) = preview.pose.at, preview.risk
        yield Label(text, np.array([x, y, z + _RISK_HEIGHT]), colour_of_risk(chance))


def of_preview(preview: Preview, ghost: PreviewMesh) -> Iterator[Mark]:
    """Marks for a move that is not yet made: the figure, its path, and who could shoot it."""
    is_refused = preview.answer is None
    colour = palette.NO if is_refused else palette.LINE
    pose, up = preview.pose, np.array([0, 0, 1.5])
    figures = [placed.to_table(ghost.triangles) for placed in (pose, *preview.others)]
    yield Patch(np.concatenate(figures), colour, 0.3)
    outlines = [joined(placed.to_table(ghost.outline)) for placed in (pose, *preview.others)]
    yield Stroke(np.concatenate(outlines), colour, 2.5, 0.8)
    yield from of_risk(preview)
    if len(preview.path) > 1:
        path = np.array(preview.path) + up
        yield Stroke(joined(path), colour, 3, 0.6)
        yield from (Dot(corner, colour, 3) for corner in path[1:-1])
    if text := preview.text if len(preview.text) <= _LONGEST else "Not here" * is_refused:
        yield Label(text, np.array(pose.at), colour, True)
    for index, threat in enumerate(preview.threats or ()):
        start, end = np.array(threat.line)
        yield Stroke(dashed(start, end), palette.BLOCKING, 2)
        if index < _NAMED_THREATS:
            yield Label(f"{threat.name} could shoot", start, palette.BLOCKING)
