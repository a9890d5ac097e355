"""One shot: cover, obscured and valid target, from what intervenes."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property
from typing import Literal

import numpy as np

from viewer.geometry.arrays import Floats, Ints
from viewer.sight.distances import straight
from viewer.sight.limits import (
    CONTROL_RANGE,
    NO_COVER_RANGE,
    OBSCURING_MARGIN,
    SMOKE_REACH,
    VANTAGE_STEPS,
    at_least,
    within,
)
from viewer.sight.restrictions import Restrictions, one_piece
from viewer.sight.spots import View
from viewer.sight.targeting.choice import Chooser, Fan, Harm, Pieces, one_fan
from viewer.sight.targeting.corridor import Corridor
from viewer.sight.targeting.lines import Crossing, TargetingLines, real_places
from viewer.sight.terrain_rules import Weight, is_connected, is_fire_step, may_be_rampart, weight
from viewer.sight.visibility import may_touch, sees_within_an_inch, view_of
from viewer.sight.walls.between import WallsBetween
from viewer.table.markers import MarkerKind
from viewer.table.operatives import Operative, Order, Trait
from viewer.table.standing import SLACK, Footing, footing
from viewer.table.table import Table
from viewer.table.terrain import Part, TerrainType
from viewer.table.weapons import WeaponRules

CoverSave = Literal["none", "normal", "improved"]
Bypass = Literal["Seek", "Seek Light", "no light cover", "Vantage"]


@dataclass(frozen=True)
class Effects:
    """What follows from the lines from one point."""

    cover: tuple[Part, ...]
    ramparts: dict[Part, float]  # of the cover, what is only above the lines; and how far off
    obscuring: tuple[Part, ...]
    obscured: bool  # by those, or by smoke
    defender_picks: bool
    bypass: Bypass | None  # what lets a Conceal target in cover be selected
    protected: bool  # Conceal and cover stop it being selected
    cover_save: CoverSave
    forbidden: bool  # by a hazardous area or a gantry


def wholly_in_smoke(operative: Operative, table: Table) -> bool:
    """SIGHT-75, SIGHT-76."""
    base = operative.base
    for marker in table.markers:
        if marker.kind is MarkerKind.SMOKE and base.bottom >= marker.at[2] - SLACK:
            apart = base.centre[:2] - marker.at[:2]
            angles = np.arctan2(apart[1], apart[0]) + np.linspace(0, 2 * np.pi, 720)
            ways = np.column_stack([np.cos(angles), np.sin(angles)])
            farthest = float((ways @ apart + base.reach(ways)).max())
            if within(farthest, marker.disc.radii[0] + SMOKE_REACH):
                return True
    return False


def excused_by(table: Table, under: Footing) -> frozenset[str]:
    """The buildings that can't obscure for one who stands here (SIGHT-50, SIGHT-62)."""
    floors = (part for part in under.vantage if not is_fire_step(part))
    return frozenset(one_piece(table, part.feature) for part in floors)


class Shot:
    """`in_sight` is whether the target is visible and in range, which no point changes."""

    def __init__(
        self,
        table: Table,
        shooter: Operative,
        target: Operative,
        rules: WeaponRules,
        in_sight: bool,
        apart: float,
    ) -> None:
        self.table, self.shooter, self.target, self.rules = table, shooter, target, rules
        self.in_sight = in_sight
        self.distance = apart
        self.too_close = within(self.distance, NO_COVER_RANGE)  # SIGHT-25
        self.footings = footing(shooter.base, table.parts), footing(target.base, table.parts)
        self.walls = WallsBetween(table, shooter, target)
        self.lines = TargetingLines(table, shooter, target, self.footings, self._may_intervene)
        self.drop = shooter.base.bottom - target.base.bottom  # SIGHT-Q11
        self.on_vantage = bool(self.footings[0].vantage)
        self.excused = excused_by(table, self.footings[0]) | excused_by(table, self.footings[1])
        self.restrictions = Restrictions(table, shooter.base, target.base, self.footings)
        self._can_be_selected = in_sight
        self.in_smoke = [each for each in (target, shooter) if wholly_in_smoke(each, table)]
        self._judged: dict[tuple[Pieces, Pieces, Pieces, float], Effects] = {}
        # Top-down, a ceiling far overhead is crossed, so the part itself must be in reach.
        self._goes_by_part = table.readings.cover_reach == "part" or self.lines.top_down
        self._views: dict[Part, View] = {}
        self._in_range: dict[Part, bool] = {}
        self._over: dict[float, list[Crossing]] = {}
        self._reach: dict[Part, float] = {}

    @property
    def vantage_steps(self) -> int:
        """1 with the target at least 2" below a shooter on Vantage, and 2 with it 4" below."""
        return sum(at_least(self.drop, step) for step in VANTAGE_STEPS) if self.on_vantage else 0

    @property
    def accurate(self) -> int:
        return self.vantage_steps if self.target.order is Order.ENGAGE else 0  # SIGHT-48

    def weight(self, part: Part) -> Weight:
        return self.lines.weights.get(part) or weight(part, self.table)

    def reach_to(self, part: Part) -> float:
        """From the target's base to the nearest bit of a part, crossed or not."""
        if part not in self._reach:
            if self.table.readings.zones == "upright":
                self._reach[part] = part.body.footprint.distance(self.target.base.footprint)
            else:
                self._reach[part] = straight(self.target, part)
        return self._reach[part]

    def _sees_spots(self, part: Part, spots: Floats, points: Ints) -> Ints:
        """Of the points from which these spots are crossed, those with one that the target sees."""
        # The floor underfoot is in view wherever the lines come up through it (SIGHT-Q7).
        if self.too_close or part.is_wall or part in self.footings[1].parts:
            return points
        if part not in self._views:
            self._views[part] = view_of(self.table, self.target, part)
        return self._views[part].groups_seen(real_places(part, spots), points)

    def _seen(self, body: int, spots: Floats, points: Ints) -> Ints:
        if self._goes_by_part:
            return points
        return self._sees_spots(self.lines.parts[body], spots, points)

    def _is_in_control_range(self, part: Part) -> bool:
        """At any spot, crossed or not."""
        if part not in self._in_range:
            upright = self.table.readings.zones == "upright"
            self._in_range[part] = within(self.reach_to(part), CONTROL_RANGE) and (
                part in self.footings[1].parts
                or sees_within_an_inch(self.table, self.target, part, upright)
            )
        return self._in_range[part]

    def _may_intervene(self, part: Part) -> bool:
        """A Wall that can't is kept only to say why not, when the target is in sight."""
        return not part.is_wall or self.in_sight or self.walls.may_intervene(part)

    def crossings(self, fan: Fan) -> list[Crossing]:
        """What intervenes, nearest to the target first."""
        crossed = self.lines.crossings(fan)
        parts = [each.part for each in crossed]
        found = [each for each in crossed if not each.part.is_wall]
        found += self.walls.at_corners(parts, fan.angle)
        found += [each for each in self.ramparts_over(fan.angle) if each.part not in parts]
        return sorted(found, key=lambda each: each.from_target)

    def _cover(self, near: Iterable[Part], anywhere: Iterable[Part]) -> list[Part]:
        """SIGHT-24: intervening terrain in the target's control range."""
        readings = self.table.readings
        if self._goes_by_part:
            crossed = anywhere if readings.cover_reach == "part" else near
            near = filter(self._is_in_control_range, crossed)
        cover = list(near)
        if readings.floor_cover == "always" and self.lines.from_below:
            cover += [p for p in self.footings[1].parts if self.weight(p) is not Weight.EXPOSED]
        return cover

    def may_cover(self, part: Part) -> bool:
        """EQ-7."""
        return TerrainType.PORTABLE not in part.types or is_connected(self.table, self.target, part)

    @cached_property
    def _ramparts(self) -> list[Part]:
        """What rises from the target's Vantage level, if it is shot from below (SIGHT-52)."""
        if not (
            self.table.readings.ramparts and self.lines.from_below and self.footings[1].vantage
        ):
            return []
        base = self.target.base
        return [
            part
            for part in self.table.parts
            if may_be_rampart(part)
            and part.body.bounds[0, 2] < base.top
            and part.body.bounds[1, 2] > base.bottom + SLACK
            and may_touch(self.target, (part,), CONTROL_RANGE)
        ]

    @cached_property
    def _rampart_corridor(self) -> Corridor:
        return self.lines.level_corridor(self._ramparts)

    def ramparts_over(self, angle: float) -> list[Crossing]:
        """The ramparts that lie above the lines from one point, in the target's control range."""
        if not self._ramparts or self._rampart_corridor.is_empty:
            return []
        if angle not in self._over:
            corridor, parts = self._rampart_corridor, self._ramparts
            fan = one_fan(corridor, lambda body, *at: self._sees_spots(parts[body], *at), angle)
            by_part = self.table.readings.cover_reach == "part"
            bodies, found = corridor.body_of[fan.crossed.piece], []
            for body in np.unique(corridor.body_of[[*(fan.anywhere if by_part else fan.near)]]):
                if not by_part or self._is_in_control_range(parts[body]):
                    rows = np.flatnonzero(bodies == body)
                    nearest = rows[fan.crossed.from_target[rows].argsort()[:1]]
                    found.append(Crossing.at(parts[body], False, fan.crossed.only(nearest)))
            self._over[angle] = found
        return self._over[angle]

    def effects(self, near: Pieces, far: Pieces, anywhere: Pieces, angle: float) -> Effects:
        """From the indices of `lines.parts` that are crossed by the lines from one point."""
        parts = self.lines.parts
        close, distant, crossed = (
            [parts[i] for i in sorted(each) if not parts[i].is_wall]
            for each in (near, far, anywhere)
        )
        corners = self.walls.at_corners([parts[i] for i in sorted(anywhere)], angle)
        cover: list[Part] = []
        ramparts: dict[Part, float] = {}
        if not self.too_close:
            cover = self._cover(close, crossed)
            over = (each for each in self.ramparts_over(angle) if each.part not in cover)
            ramparts = {each.part: each.from_target for each in over if self.may_cover(each.part)}
            cover = [*filter(self.may_cover, cover), *ramparts]
            cover += [each.part for each in corners if self.walls.is_in_control_range(each)]
        distant += [each.part for each in corners if not within(each.from_both, OBSCURING_MARGIN)]
        obscuring = [
            part
            for part in dict.fromkeys(distant)
            if self.weight(part) is Weight.HEAVY
            and one_piece(self.table, part.feature) not in self.excused
        ]
        smoke = bool(self.in_smoke) and not self.too_close
        # SIGHT-32, SIGHT-33: with a second source of either, the defender has both.
        sources = {one_piece(self.table, part.feature) for part in cover + obscuring}
        picks = bool(cover and obscuring) and len(sources) == 1 and not smoke

        in_hiding = bool(cover) and self.target.order is Order.CONCEAL
        bypass = self._bypass(cover) if in_hiding else None
        save: CoverSave = "improved" if bypass == "Vantage" else "normal"
        return Effects(
            tuple(dict.fromkeys(cover)),
            ramparts,
            tuple(obscuring),
            bool(obscuring) or smoke,
            picks,
            bypass,
            in_hiding and bypass is None,
            save if cover and "Saturate" not in self.rules else "none",
            self.in_sight and (not self._can_be_selected or self.restrictions.forbid(angle)),
        )

    def _bypass(self, cover: list[Part]) -> Bypass | None:
        """The attacker relies on Vantage last, as it alone improves the save (SIGHT-49, Q12)."""
        if Trait.SMALL in self.target.traits:  # SIGHT-45
            return None
        if "Seek" in self.rules:  # SIGHT-39
            return "Seek"
        if any(self.weight(part) is not Weight.LIGHT for part in cover):
            return None
        if "Seek Light" in self.rules:
            return "Seek Light"
        if Trait.NO_LIGHT_COVER in self.target.traits:  # SIGHT-44
            return "no light cover"
        return "Vantage" if self.vantage_steps else None

    def _harm(self, near: Pieces, far: Pieces, anywhere: Pieces, angle: float) -> Harm:
        # The point itself matters only to ramparts, to some corners and to what is forbidden.
        by_point = self._ramparts or self.restrictions.apply
        by_point = by_point or self.walls.depend_on_point(self.lines.parts[i] for i in anywhere)
        key = near, far, anywhere, angle if by_point else 0.0
        if (found := self._judged.get(key)) is None:
            found = self._judged[key] = self.effects(near, far, anywhere, angle)
        both = bool(found.cover) and found.obscured and not found.defender_picks
        is_invalid = (found.protected or found.forbidden) and self._can_be_selected
        return is_invalid, found.obscured, bool(found.cover), both

    def options(self, degrees: float | None) -> list[tuple[Fan, Effects]]:
        """From the point in that direction; or else from the best, then from any that trade."""
        corridor = self.lines.corridor
        chooser = Chooser(corridor, self._seen, self._harm)
        if degrees is None:
            natural = self.lines.natural_angle()
            allowed = self.restrictions.way_past(natural) if self.in_sight else None
            self._can_be_selected = allowed is not None
            found = chooser.best_fans(natural if allowed is None else allowed)
        else:
            angle = self.shooter.base.angle_towards(degrees)
            found = [one_fan(corridor, self._seen, angle)]
        return [(fan, self.effects(*chooser.bodies(fan), fan.angle)) for fan in found]
