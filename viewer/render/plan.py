"""A layout from above, as a drawing that prints to scale."""

import math
from collections.abc import Iterator, Sequence

import numpy as np
import shapely
from shapely.geometry.base import BaseGeometry

from viewer.geometry.units import INCH
from viewer.render.markup import Html, tag
from viewer.table.markers import MarkerKind
from viewer.table.table import Table
from viewer.table.terrain import Feature, Part, TerrainType

_PAPER = 180.0, 150.0  # mm that it may take on a page, of A4 or of Letter
_MARGIN = 7.0  # mm of paper, for the rulers
_INK = "#1b1e24"
_ZONES = "#f6d5d0", "#cfe0f7"
KEYS = {
    "Heavy": "#30343c",
    "Light": "#c9a94e",
    "Door or hatch": "#d2461e",
    "Vantage floor": "#a9d8d2",
    "Other": "#b4b8bf",
    "Hazardous area": "#f4efa6",
}


def scale_of(table: Table) -> int:
    """The plan is 1 to this."""
    room = np.subtract(_PAPER, 2 * _MARGIN)
    return max(math.ceil((np.array(table.board) / room).max()), 1)


def kind_of(part: Part) -> str:
    if TerrainType.VANTAGE in part.types:
        return "Vantage floor"
    if part.door:
        return "Door or hatch"
    if TerrainType.HEAVY in part.types:
        return "Heavy"
    return "Light" if TerrainType.LIGHT in part.types else "Other"


def _shape(area: BaseGeometry, height: float, style: str) -> Html:
    rings = shapely.get_rings(shapely.get_parts(area.simplify(0.2)))
    corners = ((shapely.get_coordinates(ring) * [1, -1] + [0, height]).round(1) for ring in rings)
    path = "".join("M" + "L".join(f"{x:g} {y:g}" for x, y in each) + "Z" for each in corners)
    return tag("path", d=path, style=f"fill-rule:evenodd;{style}")


def _text(text: str, x: float, y: float, size: float, style: str = "") -> Html:
    style = f"font-size:{size:g}px;text-anchor:middle;dominant-baseline:central;{style}"
    return tag("text", text, x=f"{x:.1f}", y=f"{y:.1f}", style=style)


def _disc(x: float, y: float, radius: float, style: str) -> Html:
    return tag("circle", cx=f"{x:.1f}", cy=f"{y:.1f}", r=f"{radius:g}", style=style)


def _rulers(table: Table, mm: float) -> Iterator[Html]:
    """`mm` is the table's length for one millimetre of paper."""
    (x, y), step = table.board, INCH if table.tape == "in" else 50.0
    step *= math.ceil(2.5 * mm / step)
    every = math.ceil(8 * mm / step)
    for axis, side in enumerate(table.board):
        for index, at in enumerate(np.arange(0, side + 0.01, step).tolist()):
            line = f"M0 {y - at:.1f}H{x:.1f}" if axis else f"M{at:.1f} 0V{y:.1f}"
            yield tag("path", d=line, style=f"stroke:#0003;stroke-width:{0.12 * mm:g}")
            if index % every == 0:
                spot = (-3.6 * mm, y - at) if axis else (at, y + 3 * mm)
                yield _text(table.length(at).removesuffix(" mm"), spot[0], spot[1], 2.5 * mm)


def _numbers(table: Table, features: Sequence[Feature], mm: float) -> Iterator[Html]:
    """On the broadest bit of each piece; or, if it would hide that, on the clearer side of it."""
    height, taken = table.board[1], [complex(*each.at[:2]) for each in table.markers]
    terrain = shapely.union_all([each.plan for each in table.features])
    for number, feature in enumerate(features, 1):
        circle = shapely.maximum_inscribed_circle(feature.plan.buffer(0.1), 1)
        spot = complex(*shapely.get_coordinates(circle)[0])
        if circle.length < 3 * mm:
            on = shapely.shortest_line(feature.plan, feature.plan.centroid)
            spot = complex(*shapely.get_coordinates(on)[0])
            sides = [spot + (circle.length + 2.8 * mm) * 1j**each for each in range(4)]
            room = [
                min(
                    [
                        terrain.distance(shapely.Point(e.real, e.imag)),
                        *(abs(e - t) - 2 * mm for t in taken),
                    ]
                )
                for e in sides
            ]
            spot = sides[int(np.round(room).argmax())]
        taken.append(spot)
        style = f"fill:#fff;stroke:{_INK};stroke-width:{0.25 * mm:g}"
        yield _disc(spot.real, height - spot.imag, 2.3 * mm, style)
        yield _text(str(number), spot.real, height - spot.imag, 2.8 * mm, "font-weight:bold")


def _drawing(table: Table, numbered: Sequence[Feature], mm: float) -> Iterator[Html]:
    y, board = table.board[1], shapely.box(0, 0, *table.board)
    edge = f"stroke:{_INK};stroke-width:{0.15 * mm:g}"
    for zone, colour in zip(table.drop_zones, _ZONES * len(table.drop_zones), strict=False):
        yield _shape(shapely.box(*zone.low, *zone.high) & board, y, f"fill:{colour}")
    for hazard in table.hazards:
        yield _shape(hazard.area, y, f"fill:{KEYS['Hazardous area']};{edge}")
    yield from _rulers(table, mm)
    yield _shape(board, y, f"fill:none;stroke:{_INK};stroke-width:{0.4 * mm:g}")
    layers = ["Vantage floor", "Other", "Light", "Heavy", "Door or hatch"]
    for part in sorted(table.parts, key=lambda each: layers.index(kind_of(each))):
        kind = kind_of(part)
        if (
            kind == "Vantage floor" or part.body.bounds[0, 2] < INCH
        ):  # a rampart would hide its wall
            bold = f"stroke:{KEYS[kind]};stroke-width:{0.7 * mm:g}"
            yield _shape(part.plan, y, f"fill:{KEYS[kind]};{bold if part.door else edge}")
    for zone in table.drop_zones:
        (x, middle), tall = np.add(zone.low, zone.high) / 2, np.subtract(zone.high, zone.low)
        spot = (
            (x, y - zone.low[1] - 4 * mm)
            if tall[1] > tall[0]
            else (zone.low[0] + 8 * mm, y - middle)
        )
        yield _text(zone.name, spot[0], spot[1], 4 * mm, "font-weight:bold")
    for letter, marker in zip(letters(), table.markers, strict=False):
        fill = "#fff" if marker.kind is MarkerKind.OBJECTIVE else "#ddd"
        spot = marker.at[0], y - marker.at[1]
        yield _disc(
            *spot, marker.disc.radii[0], f"fill:{fill};stroke:#a0208c;stroke-width:{0.7 * mm:g}"
        )
        yield _text(letter, *spot, 3.4 * mm, "font-weight:bold;fill:#a0208c")
    yield from _numbers(table, numbered, mm)


def letters() -> Iterator[str]:
    """For markers: A to Z, then A2."""
    for lap in range(1, 1000):
        yield from (f"{chr(65 + each)}{lap if lap > 1 else ''}" for each in range(26))


def plan(table: Table, numbered: Sequence[Feature]) -> Html:
    mm = scale_of(table)
    wide, high = np.add(table.board, 2 * _MARGIN * mm)
    return tag(
        "svg",
        *_drawing(table, numbered, mm),
        viewBox=f"{-_MARGIN * mm:g} {-_MARGIN * mm:g} {wide:g} {high:g}",
        style=f"width:{wide / mm:.2f}mm;fill:{_INK}",
        role="img",
        **{"aria-label": "The plan"},
    )
