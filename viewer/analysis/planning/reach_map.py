"""What a map of an operative's reach is asked for, and what it holds."""

from dataclasses import dataclass, replace
from typing import Any, NamedTuple

import numpy as np

from viewer.analysis.maps.danger import Danger
from viewer.analysis.maps.sight_map import MapKind, MapRequest, SightMap, with_pair
from viewer.geometry.arrays import Bools, Point, as_point
from viewer.geometry.solid import Pose
from viewer.table.operatives import Operative, Order
from viewer.table.question import Question
from viewer.table.table import Table

REACHES = {
    "reposition": ("Reposition",),
    "dash": ("Dash",),
    "reposition+dash": ("Reposition", "Dash"),
}


@dataclass(frozen=True)
class ReachRequest(MapRequest):
    """Its `source` is the operative that moves, and its `order` that operative's."""

    kind: MapKind = MapKind.REACH
    actions: tuple[str, ...] = REACHES["reposition"]
    danger: bool = False  # cells show who could shoot it, in place of what it could shoot


class PlannedMove(NamedTuple):
    """One move action of the way to a cell."""

    action: str
    path: tuple[Point, ...]  # the points after its start
    cost: float
    allowance: float


Way = tuple[PlannedMove, ...]


@dataclass(frozen=True, eq=False, kw_only=True)
class ReachMap(SightMap):
    """The cells that an operative can get to. Each one's `partner` is its target or its shooter."""

    request: ReachRequest
    start: Point
    order: Order
    ways: tuple[Way, ...]  # to each cell
    no_shot: tuple[str, ...]  # why it has no weapon to use at each cell, if it has none
    lacks_ap: tuple[bool, ...]  # the way to each cell leaves no AP to Shoot in that activation
    end_moves: tuple[tuple[str, ...], ...] = ()  # the actions that bring each enemy to its end

    @property
    def mover(self) -> str:
        return str(self.request.source)

    @property
    def later_only(self) -> Bools:
        return np.array(self.lacks_ap, dtype=bool) & (not self.request.danger)

    @property
    def named(self) -> set[str]:
        shot = np.unique(self.partner[self.values > Danger.NO_SHOT])
        return {self.mover, *(self.ends[end].name for end in shot)}

    def mover_at(self, table: Table, cell: int) -> Operative:
        """The operative as it would stand on a cell."""
        pose = Pose(as_point(self.cells[cell]), float(self.facing[cell]))
        return replace(table.operative(self.mover), pose=pose, order=self.order)

    def shot_at(self, table: Table, cell: int) -> tuple[Table, Question] | None:
        if self.partner[cell] < 0:
            return None
        end, mover = self.ends[self.partner[cell]], self.mover_at(table, cell)
        enemy = table.operative(end.name).moved(end.pose)
        pair = (
            (replace(enemy, order=Order.ENGAGE), mover) if self.request.danger else (mover, enemy)
        )
        return with_pair(table, *pair), Question(*pair, end.rules, end.weapon)

    def path(self, cell: int) -> tuple[Point, ...]:
        """The whole way to a cell, from where the operative stands."""
        return self.start, *(point for move in self.ways[cell] for point in move.path)

    def way_text(self, table: Table, cell: int) -> str:
        """The way to a cell, such as `Reposition 5" of 6", then Dash 3" of 3"`."""
        return ", then ".join(
            f"{move.action} {table.length(move.cost)} of {table.length(move.allowance)}"
            for move in self.ways[cell]
        )

    def shot_text(self, cell: int) -> str:
        """What a cell's value comes to, in a sentence that names the other end."""
        value, partner, name = self.values[cell], self.partner[cell], self.request.source
        is_danger = self.request.danger
        if value <= Danger.NO_SHOT and is_danger:
            return f"No enemy that was tried can shoot {name} here."
        if self.no_shot[cell]:
            return f"No shot: {self.no_shot[cell]}."
        if value <= Danger.NO_SHOT:
            return f"{name} {'can shoot' if value else 'sees'} no enemy from here."
        end = self.ends[partner]
        armed = f" with {end.weapon}" * bool(end.weapon)
        if not is_danger and self.lacks_ap[cell]:
            return f"That leaves no AP. From here {name} could later shoot {end.name}{armed}."
        if not is_danger:
            return f"{name} can shoot {end.name}{armed}."
        moves = " and a ".join(self.end_moves[partner])
        when = f"after a {moves}" if moves else "without moving"
        return f"{end.name} can shoot {name}{armed}, {when}."

    def to_dict(self) -> dict[str, Any]:
        def spot(cell: int) -> dict[str, Any]:
            end = self.ends[self.partner[cell]] if self.values[cell] > Danger.NO_SHOT else None
            moves = [
                {
                    "action": move.action,
                    "path_mm": np.round(move.path, 4).tolist(),
                    "cost_mm": round(move.cost, 2),
                }
                for move in self.ways[cell]
            ]
            shot = {"enemy": end and end.name, "weapon": end and end.weapon}
            return {"moves": moves, "ap_to_shoot": not self.lacks_ap[cell], **shot}

        return super().to_dict() | {"spots": list(map(spot, range(len(self.cells))))}
