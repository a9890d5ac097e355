"""What a sight map is asked for, and what it holds. The window needs no more than this."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from enum import StrEnum
from typing import Any

import numpy as np

from viewer.analysis.maps.danger import Danger
from viewer.formats.scenes.figures import load_model
from viewer.geometry.arrays import Bools, Floats, Ints, Point, as_point
from viewer.geometry.solid import Pose
from viewer.geometry.units import INCH
from viewer.table.errors import folded, unique
from viewer.table.fitting import as_tall_as_its_team
from viewer.table.operatives import Operative, Order
from viewer.table.question import Question
from viewer.table.standing import SLACK
from viewer.table.table import Table
from viewer.table.weapons import WeaponRules

CELL = INCH / 2
STAND_IN = "any-team/human"


class MapKind(StrEnum):
    """Which question a map asks of every cell."""

    FROM = "from"  # what can be shot from an operative or a spot
    TO = "to"  # from where it can be shot
    THREAT = "threat"
    LANES = "lanes"
    VANTAGE = "vantage"
    REACH = "reach"  # these two are made in `analysis/planning/`
    DEPLOYMENT = "deployment"


@dataclass(frozen=True)
class MapRequest:
    """All that says which map is wanted of a table."""

    kind: MapKind
    source: str | Point | None = None  # an operative or a spot; a side; or a floor
    model: str = STAND_IN  # tried on every cell: a model of the library, or an operative
    order: Order | None = None  # the target's; by default its own, or Engage
    weapon: str | None = None  # of the operative that the map is from
    moved: bool = False  # a threat is after one Reposition
    cell: float = CELL


@dataclass(frozen=True)
class OtherEnd:
    """The other end of a cell's shot."""

    name: str
    pose: Pose
    rules: WeaponRules
    weapon: str | None = None


@dataclass(frozen=True)
class Lane:
    """A long shot in the open along the killzone floor."""

    ends: tuple[Point, Point]
    length: float  # base to base


@dataclass(frozen=True)
class FloorCoverage:
    """How much of the board can be shot at from one floor."""

    floor: str
    label: str
    at: Point
    share: float


@dataclass(frozen=True, eq=False)
class SightMap:
    """A value for each cell of a table, with the shot that gave it."""

    request: MapRequest
    title: str
    keys: dict[int, str]  # what each value means
    cells: Floats  # (n, 3), each under the middle of the base
    facing: Floats
    values: Ints  # a `Danger`; or, for lanes, a band of length
    ends: tuple[OtherEnd, ...]
    partner: Ints  # each cell's end, or -1
    progress: float = 1.0
    lanes: tuple[Lane, ...] = ()
    floors: tuple[FloorCoverage, ...] = ()
    notes: tuple[str, ...] = ()

    @property
    def mover(self) -> str | None:
        """The operative whose moves the cells are, if they are any's."""
        return None

    @property
    def later_only(self) -> Bools:
        """The cells whose shots would have to wait for a later activation."""
        return np.zeros(len(self.cells), dtype=bool)

    @property
    def named(self) -> set[str]:
        """The operatives that a picture of it names."""
        return {end.name for end in self.ends if self.request.kind is MapKind.THREAT}

    def share(self, value: int) -> float:
        """The share of the cells that have this value."""
        return float((self.values == value).sum() / max(len(self.values), 1))

    def to_dict(self) -> dict[str, Any]:
        is_lanes = self.request.kind is MapKind.LANES
        names = {key: f"band_{key}" if is_lanes else Danger(key).name.lower() for key in self.keys}
        cells = zip(self.cells.round(2).tolist(), self.values.tolist(), strict=True)
        return {
            "title": self.title,
            "cell_mm": self.request.cell,
            "legend": {names[value]: text for value, text in self.keys.items()},
            "shares": {name: round(self.share(value), 4) for value, name in names.items()},
            "cells": [[*at, names[value]] for at, value in cells],
            "lanes": [
                {"ends_mm": np.round(lane.ends, 2).tolist(), "length_mm": round(lane.length, 2)}
                for lane in self.lanes
            ],
            "floors": [
                {"floor": own.floor, "commands": round(own.share, 4)} for own in self.floors
            ],
            "notes": list(self.notes),
        }

    def cell_at(self, spot: Floats | Point) -> int | None:
        """The number of the cell that holds a spot, if any does."""
        off = np.abs(self.cells - spot)
        inside = (off[:, :2].max(axis=1) <= self.request.cell / 2 + 1e-6) & (off[:, 2] <= 2 * SLACK)
        return int(inside.argmax()) if inside.any() else None

    def first_cell(self, spots: Iterable[Point]) -> int | None:
        """The cell of the first of these spots that has one."""
        return next((cell for cell in map(self.cell_at, spots) if cell is not None), None)

    def shot_at(self, table: Table, cell: int) -> tuple[Table, Question] | None:
        """The position that a cell stands for, ready for the referee."""
        if self.partner[cell] < 0:
            return None
        request, end = self.request, self.ends[self.partner[cell]]
        here = tried(table, request).moved(
            Pose(as_point(self.cells[cell]), float(self.facing[cell]))
        )
        there = figure_for(table, request, end.name).moved(end.pose)
        shooter, target = (here, there) if request.kind is MapKind.TO else (there, here)
        shooter = replace(shooter, order=Order.ENGAGE)
        target = replace(target, order=request.order or target.order)
        return with_pair(table, shooter, target), Question(shooter, target, end.rules, end.weapon)


def with_pair(table: Table, *pair: Operative) -> Table:
    """The table with these operatives, each in place of any of its name."""
    names = [operative.name for operative in pair]
    others = (operative for operative in table.operatives if operative.name not in names)
    return replace(table, operatives=(*others, *pair))


def _named(table: Table, name: str) -> Operative | None:
    return next(
        (operative for operative in table.operatives if folded(operative.name) == folded(name)),
        None,
    )


def stand_in(table: Table, model: str, name: str) -> Operative:
    """A figure of this model with no side, and a name that nobody on the table has."""
    name = unique(name, (operative.name for operative in table.operatives))
    if like := _named(table, model):
        return replace(like, name=name, side=None, order=Order.ENGAGE, set_aside=False)
    card, miniature = load_model(model)
    miniature = as_tall_as_its_team(miniature, table.team_heights)
    traits = card.traits if card else frozenset()
    return Operative(name, miniature, Pose(), datacard=card, traits=traits)


def tried(table: Table, request: MapRequest) -> Operative:
    """The figure on the cells. An operative that is chosen for it leaves its own place."""
    shoots = request.kind is MapKind.TO
    own = _named(table, request.model)
    if own is None or own is _named(table, str(request.source)):
        own = stand_in(table, request.model, "Shooter" if shoots else "Target")
    return replace(own, order=Order.ENGAGE if shoots else request.order or own.order)


def figure_for(table: Table, request: MapRequest, name: str | None) -> Operative:
    """The figure at the other end: the operative of this name, or one like that on the cells."""
    role = "Target" if request.kind is MapKind.TO else "Shooter"
    return (name and _named(table, name)) or stand_in(table, request.model, role)
