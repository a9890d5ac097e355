"""Sight maps and audits as marks on the table, and a map as a picture with its legend."""

from collections.abc import Iterator, Sequence

import numpy as np
from PIL import Image, ImageDraw

from viewer.analysis.audits.audit import Audit, Fault, Imbalance, percent
from viewer.analysis.maps.sight_map import MapKind, SightMap, figure_for
from viewer.geometry.arrays import Floats
from viewer.geometry.camera import Size
from viewer.render import annotations, palette
from viewer.render.fonts import font_of
from viewer.render.lettering import shortened
from viewer.render.marks import Dot, Label, Mark, Patch, Stroke, dashed, joined, ring
from viewer.render.palette import Rgb
from viewer.render.picture import Painter, PictureContent
from viewer.render.views import CameraView, camera_for
from viewer.table.cutting import cuts
from viewer.table.table import Table

# Each is lighter than the last, so they can be told apart with any colour vision, or none.
SHADES = tuple(map(palette.rgb, ("1b1140", "34439a", "1a7589", "3ba272", "f9bd4e", "fffdd6")))
SAFE, EXPOSED = SHADES[1], SHADES[5]
HIGHLIGHT = palette.rgb("ff4fd8")
_LIFT = 0.6  # mm, clear of bumps in a floor
_TILE = np.array([[[-1, -1, 0], [1, -1, 0], [1, 1, 0]], [[-1, -1, 0], [1, 1, 0], [-1, 1, 0]]])
_UP = np.array([0.0, 0.0, 3.0])


def shade(sight_map: SightMap, value: int) -> Rgb:
    """The colour of the cells that have this value."""
    if sight_map.request.kind is MapKind.LANES:  # it has one band fewer
        return SHADES[value + (value > 1)]
    return SHADES[value]


def legend(sight_map: SightMap) -> list[tuple[Rgb, str]]:
    """The colours that are on the map, from the most dangerous, with their shares of the cells."""
    shares = {value: sight_map.share(value) for value in reversed(sight_map.keys)}
    entries = []
    for value, share in shares.items():
        if share:
            amount = percent(share) if share >= 0.005 else "<1%"
            entries.append((shade(sight_map, value), f"{sight_map.keys[value]}: {amount}"))
    return entries


def tiles(
    cells: Floats, size: float, colour: Rgb, cut_at: float | None, faint: bool = False
) -> Patch:
    """A square on each of (n, 3) cells, but for those above `cut_at`."""
    cells = cells if cut_at is None else cells[cells[:, 2] <= cut_at]
    triangles = cells[:, None, None] + size / 2 * _TILE + [0, 0, _LIFT]
    return Patch(triangles.reshape(-1, 3, 3), colour, 0.3 if faint else 0.9)


def of_cells(sight_map: SightMap, cut_at: float | None, faint: bool = False) -> Iterator[Mark]:
    """The map's cells as a patch of each colour."""
    size, is_small = sight_map.request.cell, sight_map.later_only
    for value in sight_map.keys:
        colour, is_own = shade(sight_map, value), sight_map.values == value
        yield tiles(sight_map.cells[is_own & ~is_small], size, colour, cut_at, faint)
        if is_small.any():
            yield tiles(sight_map.cells[is_own & is_small], 0.6 * size, colour, cut_at, faint)


def landmarks(table: Table, sight_map: SightMap, cut_at: float | None) -> Iterator[Mark]:
    """Marks for where the map is from, and for its lanes or floors."""
    request = sight_map.request
    if request.kind in (MapKind.FROM, MapKind.TO):
        end = sight_map.ends[0]
        figure = figure_for(table, request, end.name).moved(end.pose)
        yield from annotations.ghost(figure, HIGHLIGHT)
        yield Label(end.name, end.pose.at + 11 * _UP, HIGHLIGHT)
    if sight_map.mover:
        yield Stroke(ring(table.operative(sight_map.mover).base, 2), HIGHLIGHT, 3, 0.8)
    for lane in sight_map.lanes:
        yield from annotations.tape(lane.ends + _UP, table.length(lane.length), HIGHLIGHT)
    for command in sight_map.floors:
        if cut_at is None or command.at[2] <= cut_at:
            yield Label(f"Commands {percent(command.share)}", np.array(command.at), HIGHLIGHT)


def of_fault(fault: Fault, colour: Rgb = palette.NO) -> Iterator[Mark]:
    """Marks for a fault of a layout: a ring on the spot, and a line across any gap."""
    points = np.array(fault.points) + _UP
    if len(points) > 1:
        yield Stroke(joined(points), colour, 5, 0.9)
    yield Dot(points.mean(axis=0), colour, 9, hollow=True)


def of_imbalances(imbalances: Sequence[Imbalance]) -> Iterator[Mark]:
    """Marks for the paths, shots and spots that make a layout uneven."""
    for path in (path for imbalance in imbalances for path in imbalance.paths):
        yield Dot(np.array(path[0]), palette.FAN)
        if len(path) > 1:
            yield Stroke(joined(path + _UP), palette.FAN, 3, 0.8)
    for start, end in (shot for imbalance in imbalances for shot in imbalance.shots):
        yield Stroke(dashed(start + 10 * _UP, end + _UP), HIGHLIGHT, 2.5, 0.8)
    for spot in dict.fromkeys(spot for imbalance in imbalances for spot in imbalance.spots):
        yield Dot(np.array(spot.at), HIGHLIGHT, 6)
        yield Label(spot.label, np.array(spot.at), HIGHLIGHT)


SHELTER_KEYS = ((SAFE, "Safe on Conceal"), (EXPOSED, "Can be shot on the first turning point"))


def shelters(audit: Audit, cut_at: float | None) -> Iterator[Mark]:
    """The cells of both drop zones, coloured by whether they are safe on Conceal."""
    for shelter in (side.safe_cells for side in audit.sides):
        safe = shelter.from_zone & shelter.from_vantage
        yield tiles(shelter.cells[safe], audit.cell, SAFE, cut_at)
        yield tiles(shelter.cells[~safe], audit.cell, EXPOSED, cut_at)


def map_view(
    painter: Painter,
    table: Table,
    sight_map: SightMap,
    view: CameraView,
    size: Size,
    cut_at: float | None = None,
) -> Image.Image:
    """Draw the table with a map on it, and with no title or legend."""
    marks = [*of_cells(sight_map, cut_at), *landmarks(table, sight_map, cut_at)]
    names = sight_map.named
    named = [operative for operative in table.operatives if operative.name in names]
    content = PictureContent(table, marks=marks, named=named, cut_at=cut_at)
    return painter.paint(content, camera_for(view, table, None, size), size, max(size[0] / 750, 1))


def map_picture(
    table: Table, sight_map: SightMap, view: CameraView = CameraView.TOP, width: int = 1600
) -> Image.Image:
    """Draw a map with its title and legend.

    From above, each storey that floors hide has a plan of its own.
    """
    storeys: list[float | None] = [None]
    if view is CameraView.TOP and sight_map.request.kind is not MapKind.LANES:
        storeys += cuts(table)[-1:]
    elif view is CameraView.TOP:
        storeys = [*cuts(table)[-1:]] or storeys
    scale, wide = width / 1600, width // len(storeys)
    shape = table.board[1] / table.board[0] if view is CameraView.TOP else 0.6
    size = wide, round(wide * min(max(shape, 0.4), 1.2))
    keys, notes = legend(sight_map), sight_map.notes[:3]
    top, line = round(64 * scale), round(36 * scale)
    rows = (len(keys) + 2) // 3 + len(notes)
    image = Image.new("RGB", (width, top + size[1] + line * (rows + 1)), palette.PANEL)
    draw, painter, font = ImageDraw.Draw(image), Painter(), font_of(round(22 * scale))
    title = shortened(sight_map.title, 90)
    draw.text((24 * scale, top / 2), title, palette.TEXT, font_of(round(28 * scale), True), "lm")
    for index, cut_at in enumerate(storeys):
        image.paste(map_view(painter, table, sight_map, view, size, cut_at), (index * wide, top))
        if cut_at is not None:
            spot = (index + 0.5) * wide, top + size[1]
            draw.text(
                spot, "Upper floors cut away", palette.FAINT, font_of(round(17 * scale)), "mm"
            )
    for index, (colour, text) in enumerate(keys):
        x, y = 24 * scale + index % 3 * width / 3, top + size[1] + line * (index // 3 + 1)
        draw.rectangle((x, y - 12 * scale, x + 40 * scale, y + 12 * scale), colour, palette.FAINT)
        draw.text((x + 52 * scale, y), text, palette.TEXT, font, "lm")
    for index, note in enumerate(notes):
        y = image.height - line * (len(notes) - index)
        draw.text((24 * scale, y), note, palette.MIXED, font_of(round(19 * scale)), "lm")
    return image
