"""The table as Panda3D nodes, made of the very triangles that the referee tests."""

from collections.abc import Collection, Mapping

import numpy as np
from panda3d import core as p3d

from viewer.geometry import shapes
from viewer.geometry.arrays import Floats, norm
from viewer.geometry.disc import Disc
from viewer.geometry.solid import Body, Solid
from viewer.render import lighting, nodes, palette
from viewer.render.palette import Rgb
from viewer.sight.limits import SMOKE_REACH
from viewer.table.markers import Marker, MarkerKind
from viewer.table.operatives import Operative
from viewer.table.table import Table
from viewer.table.terrain import Part, TerrainType

_ANGLES = np.linspace(0, 2 * np.pi, 49)
_SMOKE_HEIGHT = 90.0  # as drawn; the smoke itself has no top
_BAR_SPACING = 5.0


def lit(body: Body, colours: Floats | Rgb, smooth: bool = False) -> p3d.NodePath:
    normals = lighting.corner_normals(body.solid, smooth)
    node = nodes.surface(body.triangles, lighting.shade(body, normals) * np.array(colours))
    node.set_two_sided(not body.solid.closed.all())
    return node


def _disc(disc: Disc, top: Rgb, rim: Rgb) -> p3d.NodePath:
    ring = disc.rim(_ANGLES[:-1])
    solid = shapes.hull(np.concatenate([ring, ring - [0, 0, disc.height]]))
    on_top = solid.normals[:, 2] > 0.9 * norm(solid.normals)
    return lit(Body(solid), np.where(on_top[:, None, None], top, rim).astype(float))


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


class TableModel:
    def __init__(self, table: Table) -> None:
        self.table = table
        self.root = p3d.NodePath("table")
        self._board().reparent_to(self.root)
        for marker in table.markers:
            self._marker(marker).reparent_to(self.root)
        self._nodes: dict[Part | Operative, p3d.NodePath] = {}
        self._looks: dict[Part | Operative, tuple[Rgb | None, bool]] = {}
        self.mark({}, ())

    def mark(self, tints: Mapping[Part | Operative, Rgb], ghosts: Collection[Part]) -> None:
        """Repaint these things, and make those see-through. All else goes back to normal."""
        things: list[Part | Operative] = [*self.table.parts, *self.table.operatives]
        for thing in things:
            look = tints.get(thing), thing in ghosts
            if self._looks.get(thing) != look:
                if thing in self._nodes:
                    self._nodes[thing].remove_node()
                node = (
                    self._part(thing, *look)
                    if isinstance(thing, Part)
                    else self._figure(thing, look[0])
                )
                node.reparent_to(self.root)
                self._nodes[thing], self._looks[thing] = node, look
            self._nodes[thing].show()

    def hide(self, operative: Operative) -> None:
        """Until the next `mark`."""
        self._nodes[operative].hide()

    def _board(self) -> p3d.NodePath:
        group = p3d.NodePath("board")
        nodes.textured_floor(self.table.board, lighting.board_pixels(self.table)).reparent_to(group)
        slab = shapes.box(np.array([0, 0, -10.0]), np.array([*self.table.board, 0]))
        sides = slab.triangles[slab.normals[:, 2] < 1]
        nodes.surface(sides, palette.BOARD_EDGE).reparent_to(group)
        return group

    def _marker(self, marker: Marker) -> p3d.NodePath:
        group = p3d.NodePath("marker")
        smoke = marker.kind is MarkerKind.SMOKE
        _disc(marker.disc, palette.SMOKE if smoke else palette.OBJECTIVE, palette.BASE).reparent_to(
            group
        )
        if marker.kind is MarkerKind.OBJECTIVE:
            for layer, (size, colour) in enumerate(((14, palette.BASE), (9, palette.OBJECTIVE)), 1):
                ring = Disc(marker.disc.pose, (size, size), marker.disc.height + 0.1 * layer)
                _blot(ring, colour).reparent_to(group)
        if smoke:
            radius = marker.disc.radii[0] + SMOKE_REACH
            cloud = shapes.cylinder(
                np.array([0, 0, 0.2]), np.array([0, 0, _SMOKE_HEIGHT]), (radius, radius)
            )
            nodes.see_through(lit(Body(cloud, marker.disc.pose), palette.SMOKE), 0.25).reparent_to(
                group
            )
        return group

    def _part(self, part: Part, tint: Rgb | None, ghost: bool) -> p3d.NodePath:
        group, body = p3d.NodePath("part"), part.body
        colour = np.array(palette.of_part(part), dtype=float)
        if tint:
            colour = 0.25 * colour + 0.75 * np.array(tint)
        skin = lit(body, colour)
        skin.reparent_to(group)
        skin.set_two_sided(True)  # a side view cuts parts open
        skin.set_depth_offset(-1)  # so that its outline wins
        red, green, blue = (int(each * 0.42) for each in colour)
        edges = body.pose.to_table(lighting.creases(body.solid))
        nodes.strokes(edges, (red, green, blue)).reparent_to(group)
        if TerrainType.BARRED in part.types:
            bars = body.pose.to_table(_painted_bars(body.solid))
            nodes.strokes(bars, palette.BOARD_EDGE, 2).reparent_to(group)
        if ghost or palette.is_gap(part):
            nodes.see_through(skin, 0.3 if ghost or TerrainType.BARRED in part.types else 0.7)
        return group

    def _figure(self, operative: Operative, tint: Rgb | None) -> p3d.NodePath:
        group, miniature = p3d.NodePath("operative"), operative.miniature
        paints = [
            tint or (palette.rgb(each) if each else palette.FIGURE) for each in miniature.colours
        ]
        colours = np.repeat(paints, [len(shape.triangles) for shape in miniature.shapes], axis=0)
        lit(operative.body, 1.1 * colours[:, None], smooth=True).reparent_to(group)
        base = operative.base
        _disc(base, palette.BASE, palette.of_side(operative.side, self.table)).reparent_to(group)
        for spread in (1.2, 2.6):  # a soft contact shadow
            shadow = Disc(base.pose, (base.radii[0] + spread, base.radii[1] + spread), 0.15)
            nodes.see_through(_blot(shadow, (0, 0, 0)), 0.16).reparent_to(group)
        return group
