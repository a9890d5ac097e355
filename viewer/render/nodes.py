"""Panda3D nodes from numpy arrays."""

import numpy as np
from numpy.typing import NDArray
from panda3d import core as p3d

from viewer.geometry.arrays import Floats
from viewer.geometry.sections import Plane
from viewer.render.palette import Rgb

_VERTEX = np.dtype([("at", np.float32, 3), ("colour", np.uint8, 4)])


def _node(points: Floats, colours: Floats | Rgb, primitive: p3d.GeomPrimitive) -> p3d.NodePath:
    rows = np.empty(points.size // 3, dtype=_VERTEX)
    rows["at"] = points.reshape(-1, 3)
    rows["colour"][:, :3] = np.clip(np.reshape(colours, (-1, 3)), 0, 255)
    rows["colour"][:, 3] = 255
    node = p3d.GeomNode("shape")
    if len(rows):
        data = p3d.GeomVertexData("shape", p3d.GeomVertexFormat.get_v3c4(), p3d.Geom.UH_static)
        data.unclean_set_num_rows(len(rows))
        memoryview(data.modify_array(0)).cast("B")[:] = rows.tobytes()
        primitive.add_consecutive_vertices(0, len(rows))
        geom = p3d.Geom(data)
        geom.add_primitive(primitive)
        node.add_geom(geom)
    path = p3d.NodePath(node)
    path.set_attrib(p3d.ColorAttrib.make_vertex())
    return path


def surface(triangles: Floats, colours: Floats | Rgb) -> p3d.NodePath:
    """(n, 3, 3) triangles, with one colour or (n, 3, 3) of them from 0 to 255."""
    return _node(triangles, colours, p3d.GeomTriangles(p3d.Geom.UH_static))


def strokes(segments: Floats, colour: Floats | Rgb, pixels: float = 1.0) -> p3d.NodePath:
    """(n, 2, 3) lines that keep their width on screen."""
    path = _node(segments, colour, p3d.GeomLines(p3d.Geom.UH_static))
    path.set_render_mode_thickness(pixels)
    return path


def textured_floor(size: tuple[float, float], pixels: NDArray[np.uint8]) -> p3d.NodePath:
    """A level rectangle from the origin. Row 0 of the (rows, columns, 3) pixels is at y = 0."""
    card = p3d.CardMaker("floor")
    card.set_frame((0, 0, 0), (size[0], 0, 0), (*size, 0), (0, size[1], 0))
    texture = p3d.Texture()
    texture.setup_2d_texture(*pixels.shape[1::-1], p3d.Texture.T_unsigned_byte, p3d.Texture.F_rgb)
    texture.set_ram_image_as(pixels.tobytes(), "RGB")
    texture.set_wrap_u(p3d.SamplerState.WM_clamp)
    texture.set_wrap_v(p3d.SamplerState.WM_clamp)
    path = p3d.NodePath(card.generate())
    path.set_texture(texture)
    return path


def group(*children: p3d.NodePath) -> p3d.NodePath:
    path = p3d.NodePath("group")
    for child in children:
        child.reparent_to(path)
    return path


def clip_plane(plane: Plane) -> p3d.NodePath:
    """Keeps what is behind the plane."""
    kept = -p3d.LVector3(*plane.normal)
    return p3d.NodePath(p3d.PlaneNode("cut", p3d.LPlane(kept, p3d.LPoint3(*plane.origin))))


def silhouette(triangles: Floats, colour: Rgb) -> p3d.NodePath:
    """Shows, faintly, only where something hides it."""
    path = see_through(surface(triangles, colour), 0.2)
    path.set_attrib(p3d.DepthTestAttrib.make(p3d.RenderAttrib.M_greater))
    path.set_depth_offset(2)
    return path


def see_through(path: p3d.NodePath, opacity: float) -> p3d.NodePath:
    path.set_transparency(p3d.TransparencyAttrib.M_alpha)
    path.set_alpha_scale(opacity)
    path.set_depth_write(False)
    return path


def through_walls(path: p3d.NodePath, opacity: float) -> p3d.NodePath:
    """Drawn last, over whatever is in front of it."""
    path.set_depth_test(False)
    path.set_bin("fixed", 0)
    return see_through(path, opacity)
