"""Each thing on the table as a Panda3D node, made of the very triangles that the referee tests."""

import numpy as np
import shapely
from panda3d import core as p3d

from viewer.geometry import shapes
from viewer.geometry.arrays import Floats, norm
from viewer.geometry.disc import Disc
from viewer.geometry.sections import Plane, section
from viewer.geometry.solid import Body, Solid
from viewer.render import lighting, nodes, palette
from viewer.render.board import board_picture
from viewer.render.palette import Rgb
from viewer.sight.limits import SMOKE_REACH
from viewer.table.markers import Marker, MarkerKind
from viewer.table.operatives import Operative
from viewer.table.table import Table
from viewer.table.terrain import Part, TerrainType

_ANGLES = np.linspace(0, 2 * np.pi, 49)
_SMOKE_HEIGHT = 90.0  # as drawn; the smoke itself has no top
_BAR_SPACING = 5.0


def _lit(body: Body, colours: Floats | Rgb, smooth: bool = False) -> p3d.NodePath:
    normals = lighting.corner_normals(body.solid, smooth)
    node = nodes.surface(body.triangles, lighting.shade(body, normals) * np.array(colours))
    node.set_two_sided(not body.solid.closed.all())
    return node


def _disc(disc: Disc, top: Rgb, rim: Rgb) -> p3d.NodePath:
    ring = disc.rim(_ANGLES[:-1])
    solid = shapes.hull(np.concatenate([ring, ring - [0, 0, disc.height]]))
    on_top = solid.normals[:, 2] > 0.9 * norm(solid.normals)
    return _lit(Body(solid), np.where(on_top[:, None, None], top, rim).astype(float))


def _blot(disc: Disc, colour: Rgb) -> p3d.NodePath:
    """The top of a disc alone, as flat paint."""
    ring = disc.rim(_ANGLES)
    middle = np.broadcast_to(ring.mean(axis=0), ring[1:].shape)
    return nodes.surface(np.stack([ring[:-1], ring[1:], middle], axis=1), colour)


def _painted_bars(solid: Solid) -> Floats:
    """Upright strokes across a window. They are only paint: the pane is what is tested."""
    (low, high), middle = solid.bounds, solid.bounds.mean(axis=0)
    axis = int((high - low)[:2].argmax())
    places = np.linspace(low[axis], high[axis], int((high - low)[axis] / _BAR_SPACING) + 2)[1:-1]
    bars = np.tile(middle, (len(places), 2, 1))
    bars[:, :, axis], bars[:, :, 2] = places[:, None], (low[2], high[2])
    return bars


def board(table: Table) -> p3d.NodePath:
    slab = shapes.box(np.array([0, 0, -10.0]), np.array([*table.board, 0]))
    sides = nodes.surface(slab.triangles[slab.normals[:, 2] < 1], palette.BOARD_EDGE)
    return nodes.group(nodes.textured_floor(table.board, np.asarray(board_picture(table))), sides)


def marker(marker: Marker, tint: Rgb | None) -> p3d.NodePath:
    disc, smoke = marker.disc, marker.kind is MarkerKind.SMOKE
    colour = tint or (palette.SMOKE if smoke else palette.OBJECTIVE)
    group = nodes.group(_disc(disc, colour, palette.BASE))
    if marker.kind is MarkerKind.OBJECTIVE:
        for layer, (size, paint) in enumerate(((14, palette.BASE), (9, colour)), 1):
            ring = Disc(disc.pose, (size, size), disc.height + 0.1 * layer)
            _blot(ring, paint).reparent_to(group)
    if smoke:
        radius = disc.radii[0] + SMOKE_REACH
        ends = np.array([[0, 0, 0.2], [0, 0, _SMOKE_HEIGHT]])
        cloud = Body(shapes.cylinder(ends[0], ends[1], (radius, radius)), disc.pose)
        nodes.see_through(_lit(cloud, palette.SMOKE), 0.25).reparent_to(group)
    return group


def _paint(part: Part, tint: Rgb | None) -> Floats:
    colour = np.array(palette.of_part(part), dtype=float)
    return 0.25 * colour + 0.75 * np.array(tint) if tint else colour


def part(part: Part, tint: Rgb | None, ghost: bool) -> p3d.NodePath:
    body, colour = part.body, _paint(part, tint)
    skin = _lit(body, colour)
    skin.set_depth_offset(-1)  # so that its outline wins
    edges = body.pose.to_table(lighting.creases(body.solid))
    group = nodes.group(skin, nodes.strokes(edges, 0.42 * colour))
    if TerrainType.BARRED in part.types:
        bars = body.pose.to_table(_painted_bars(body.solid))
        nodes.strokes(bars, palette.BOARD_EDGE, 2).reparent_to(group)
    if ghost or palette.is_gap(part):
        nodes.see_through(skin, 0.3 if ghost or TerrainType.BARRED in part.types else 0.7)
    return group


def cut_face(part: Part, tint: Rgb | None, plane: Plane) -> p3d.NodePath:
    """What closes a part where it is cut open."""
    cut, colour = section(part.body, plane), _paint(part, tint)
    faces = [each for each in shapely.get_parts(cut) if each.area > 0]
    tiles = shapely.get_parts(shapely.constrained_delaunay_triangles(faces))
    flat = shapely.get_coordinates(tiles).reshape(-1, 4, 2)[:, :3]
    face = nodes.surface(plane.to_table(flat), 1.1 * colour)
    face.set_two_sided(True)
    if palette.is_gap(part):
        nodes.see_through(face, 0.5)
    rings = (shapely.get_coordinates(each) for each in shapely.get_rings(faces))
    edges = [np.stack([each[:-1], each[1:]], axis=1) for each in rings]
    outline = plane.to_table(np.concatenate([np.empty((0, 2, 2)), *edges]))
    return nodes.group(face, nodes.strokes(outline + 0.1 * np.array(plane.normal), 0.2 * colour))


def figure(operative: Operative, side: Rgb, tint: Rgb | None = None) -> p3d.NodePath:
    miniature, base = operative.miniature, operative.base
    paints = [tint or (palette.rgb(each) if each else palette.FIGURE) for each in miniature.colours]
    colours = np.repeat(paints, [len(shape.triangles) for shape in miniature.shapes], axis=0)
    body = _lit(operative.body, 1.1 * colours[:, None], smooth=True)
    group = nodes.group(body, _disc(base, palette.BASE, side))
    for spread in (1.2, 2.6):  # a soft contact shadow
        shadow = Disc(base.pose, (base.radii[0] + spread, base.radii[1] + spread), 0.15)
        nodes.see_through(_blot(shadow, (0, 0, 0)), 0.16).reparent_to(group)
    return group
