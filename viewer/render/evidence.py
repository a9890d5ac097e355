"""A ruling's evidence as things to draw: its line, its fan, and the parts that matter."""

from dataclasses import dataclass

import numpy as np
from panda3d import core as p3d

from viewer.geometry import shapes
from viewer.geometry.arrays import Floats, norm
from viewer.geometry.units import written
from viewer.render import nodes, palette
from viewer.render.palette import Rgb
from viewer.sight.limits import CONTROL_RANGE
from viewer.sight.ruling import Ruling, Sighting
from viewer.sight.search.limits import RADIUS
from viewer.sight.visibility import body_of
from viewer.table.operatives import Operative
from viewer.table.terrain import Part

_DASH = 4.0  # mm


@dataclass(frozen=True)
class Label:
    text: str
    at: Floats  # on the table
    colour: Rgb
    below: bool = False


def sight_line(ruling: Sighting) -> Floats:
    """The ruling's own line; with none, from the middle of the head to that of the target."""
    if ruling.line:
        return np.array(ruling.line)
    head = ruling.shooter.pose.to_table(np.array(ruling.shooter.miniature.head_centre))
    return np.array([head, body_of(ruling.target).bounds.mean(axis=0)])


def _stopped_at(ruling: Sighting) -> Floats:
    """Where the line that stands for all the blocked ones first meets a blocker."""
    start, end = sight_line(ruling)
    bodies = [each.body for each in ruling.sight.blockers if each is not None]
    along = min((body.first_hits(start[None], end[None])[0][0] for body in bodies), default=np.inf)
    if not np.isfinite(along):  # it goes through a gap under 1 mm
        middles = [(body.bounds.mean(axis=0) - start) @ (end - start) for body in bodies[:1]]
        along = (
            np.clip(middles[0] / ((end - start) @ (end - start) + 1e-9), 0, 1) if bodies else 0.5
        )
    return start + along * (end - start)


def tints(ruling: Sighting) -> dict[Part | Operative, Rgb]:
    """What hides the target; or, if nothing does, what covers or obscures it."""
    if not ruling.visible:
        return {each: palette.BLOCKING for each in ruling.sight.blockers if each is not None}
    found: dict[Part | Operative, Rgb] = {}
    if isinstance(ruling, Ruling):
        found |= dict.fromkeys(ruling.obscured_by, palette.OBSCURING)
        found |= dict.fromkeys(ruling.cover_from, palette.COVER)
    return found


def legend(ruling: Sighting) -> list[tuple[Rgb, str]]:
    if not ruling.visible:
        return [(palette.BLOCKING, "Blocks sight")]
    keys = [(palette.LINE, "1 mm line of sight")]
    if isinstance(ruling, Ruling):
        keys.append((palette.FAN, "Targeting lines"))
        keys += [(palette.COVER, "Gives cover")] * bool(ruling.cover_from)
        keys += [(palette.OBSCURING, "Obscures")] * bool(ruling.obscured_by)
    return keys


def labels(ruling: Sighting) -> list[Label]:
    """The first part that covers, obscures or blocks, named where it does so."""
    if not ruling.visible:
        return [Label("Blocked", _stopped_at(ruling), palette.BLOCKING)]
    if not isinstance(ruling, Ruling):
        return []
    found = [
        Label(
            f"Cover, {written(c.from_target, 'in', CONTROL_RANGE)}",
            np.array(c.nearest),
            palette.COVER,
            True,
        )
        for c in ruling.intervening
        if c.part in ruling.cover_from
    ][:1]
    obscuring = [c for c in ruling.intervening if c.part in ruling.obscured_by]
    return found + [
        Label("Obscures", np.array(c.farthest), palette.OBSCURING, True) for c in obscuring[:1]
    ]


def _stroke(group: p3d.NodePath, segments: Floats, colour: Rgb, pixels: float) -> None:
    """Bold where it is in view, and faint where it is behind something."""
    nodes.strokes(segments, colour, pixels).reparent_to(group)
    nodes.through_walls(nodes.strokes(segments, colour, pixels), 0.35).reparent_to(group)


def _dashed(start: Floats, end: Floats) -> Floats:
    steps = np.linspace(0, 1, 2 * int(norm(end - start) / (2 * _DASH)) + 2)
    return (start + steps[:, None] * (end - start)).reshape(-1, 2, 3)


def model(ruling: Sighting, from_head: bool = False) -> p3d.NodePath:
    """From the head the line would fill the view, so only its end is shown."""
    group = p3d.NodePath("evidence")
    start, end = sight_line(ruling)
    if not ruling.visible:
        if not from_head:
            stop = _stopped_at(ruling)
            _stroke(group, np.array([[start, stop]]), palette.BLOCKING, 3)
            _stroke(group, _dashed(stop, end), palette.BLOCKING, 1.5)
        return group
    dot = shapes.sphere(end, RADIUS if from_head else 2 * RADIUS, 12)
    nodes.through_walls(nodes.surface(dot.triangles, palette.LINE), 1).reparent_to(group)
    if from_head:
        return group
    if norm(end - start) > 0.01:
        rod = shapes.cylinder(start, end, (RADIUS, RADIUS), 12)
        nodes.surface(rod.triangles, palette.LINE).reparent_to(group)
        _stroke(group, np.array([[start, end]]), palette.LINE, 2.5)
    if isinstance(ruling, Ruling):
        _fan(group, ruling)
    return group


def _fan(group: p3d.NodePath, ruling: Ruling) -> None:
    rim = np.array(ruling.fan)
    tips = np.broadcast_to(ruling.options[0].point, rim.shape)
    sheet = nodes.surface(np.stack([tips[1:], rim[:-1], rim[1:]], axis=1), palette.FAN)
    sheet.set_two_sided(True)
    nodes.see_through(sheet, 0.3).reparent_to(group)
    lines = np.stack([tips, rim], axis=1)
    _stroke(group, lines[[0, -1]], palette.FAN, 2)
    _stroke(group, np.stack([rim[:-1], rim[1:]], axis=1), palette.FAN, 2)
    inner = lines[np.linspace(0, len(lines) - 1, 7).astype(int)[2:-2]]
    nodes.see_through(nodes.strokes(inner, palette.FAN), 0.6).reparent_to(group)
    point = shapes.sphere(tips[0], 1.2, 12)
    nodes.through_walls(nodes.surface(point.triangles, palette.FAN), 1).reparent_to(group)
