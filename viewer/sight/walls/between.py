"""How the Wall terrain between two operatives intervenes (SIGHT-67, 68)."""

from collections.abc import Iterable
from functools import cached_property

import numpy as np

from viewer.geometry.arrays import unit
from viewer.sight.distances import route
from viewer.sight.limits import CONTROL_RANGE, within
from viewer.sight.targeting.lines import Crossing
from viewer.sight.walls.corners import Corner, Intrusions
from viewer.sight.walls.routes import routes
from viewer.table.operatives import Operative
from viewer.table.table import Table
from viewer.table.terrain import Part


class WallsBetween:
    def __init__(self, table: Table, shooter: Operative, target: Operative) -> None:
        self.table, self.shooter, self.target = table, shooter, target
        self._corners: dict[Part, list[tuple[Corner, Crossing | None]]] = {}
        self._spans: dict[Corner, Crossing | None] = {}

    @cached_property
    def _intrusions(self) -> Intrusions:
        way = route(self.table, self.shooter, self.target)
        bases = self.shooter.base, self.target.base
        return Intrusions(self.table.walls, *bases, np.empty((0, 3)) if way is None else way)

    def corners(self, wall: Part) -> list[tuple[Corner, Crossing | None]]:
        """For a crossed Wall: its corners, and how each intervenes unless it has been passed."""
        if wall not in self._corners:
            own = self._intrusions.of(wall)
            self._spans |= {each: self._at(each) for each in own if each not in self._spans}
            self._corners[wall] = [(each, self._spans[each]) for each in own]
        return self._corners[wall]

    def _at(self, corner: Corner) -> Crossing | None:
        shooter, target = self.shooter.base, self.target.base
        if corner.is_passed(shooter, target):
            return None
        spans = corner.span_to(target), corner.span_to(shooter)
        return Crossing(corner.part, False, *spans[0], *min(spans))

    def at_corners(self, crossed: Iterable[Part]) -> list[Crossing]:
        """Of the Wall terrain among these, only corners and ends intervene (SIGHT-67, 68)."""
        found = {corner: at for e in crossed if e.is_wall for corner, at in self.corners(e) if at}
        return list(found.values())

    def is_in_control_range(self, corner: Crossing) -> bool:
        """A Wall has no top, so only another can hide it."""
        if not within(corner.from_target, CONTROL_RANGE):
            return False
        end = np.array([corner.nearest])
        start = self.target.base.nearest(end)
        return bool(routes(self.table, start).are_clear(start, end + 0.1 * unit(start - end))[0])
