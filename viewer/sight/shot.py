"""One shot: cover, obscured and valid target, from what intervenes."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property
from typing import Literal

import numpy as np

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
from viewer.sight.targeting.choice import Chooser, Fan, Harm, Pieces, one_fan
from viewer.sight.targeting.lines import Crossing, TargetingLines
from viewer.sight.terrain_rules import Weight, is_connected, is_fire_step, weight
from viewer.sight.visibility import look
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
        self._seen: dict[Part, bool] = {}
        self._over: dict[float, list[Part]] = {}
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

    def target_sees(self, part: Part) -> bool:
        if part not in self._seen:
            self._seen[part] = look(self.table, self.target, part, for_control_range=True).visible
        return self._seen[part]

    def _may_intervene(self, part: Part) -> bool:
        """A Wall that can't is kept only to say why not, when the target is in sight."""
        return not part.is_wall or self.in_sight or bool(self.walls.at_corners([part]))

    def crossings(self, fan: Fan) -> list[Crossing]:
        """What intervenes, nearest to the target first."""
        crossed = self.lines.crossings(fan)
        found = [each for each in crossed if not each.part.is_wall]
        found += self.walls.at_corners(each.part for each in crossed)
        return sorted(found, key=lambda each: each.from_target)

    def _cover(self, near: Iterable[Part], anywhere: Iterable[Part]) -> list[Part]:
        """SIGHT-24: intervening terrain in the target's control range."""
        readings = self.table.readings
        if readings.cover_reach == "part":
            near = (part for part in anywhere if within(self.reach_to(part), CONTROL_RANGE))
        elif self.lines.top_down:  # a ceiling far overhead is crossed, but out of reach
            near = (part for part in near if within(self.reach_to(part), CONTROL_RANGE))
        cover = [part for part in near if self.target_sees(part)]
        cover = [
            e
            for e in cover
            if TerrainType.PORTABLE not in e.types or is_connected(self.table, self.target, e)
        ]
        if readings.floor_cover == "always" and self.lines.from_below:
            cover += [p for p in self.footings[1].parts if self.weight(p) is not Weight.EXPOSED]
        return cover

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
            if not part.types & {TerrainType.VANTAGE, TerrainType.WALL}
            and part.body.bounds[0, 2] < base.top
            and part.body.bounds[1, 2] > base.bottom + SLACK
            and self.weight(part) is not Weight.EXPOSED
            and within(self.reach_to(part), CONTROL_RANGE)
        ]

    def ramparts_over(self, angle: float) -> list[Part]:
        """The ramparts that lie above the lines from one point."""
        if not self._ramparts:
            return []
        if angle not in self._over:
            corridor = self.lines.level_corridor(self._ramparts)
            level = one_fan(corridor, angle)
            over = sorted({int(corridor.body_of[piece]) for piece in level.anywhere})
            self._over[angle] = [self._ramparts[index] for index in over]
        return [part for part in self._over[angle] if self.target_sees(part)]

    def effects(self, near: Pieces, far: Pieces, anywhere: Pieces, angle: float) -> Effects:
        """From the indices of `lines.parts` that are crossed by the lines from one point."""
        parts = self.lines.parts
        close, distant, crossed = (
            [parts[i] for i in sorted(each) if not parts[i].is_wall]
            for each in (near, far, anywhere)
        )
        corners = self.walls.at_corners(parts[i] for i in sorted(anywhere))
        cover: list[Part] = []
        if not self.too_close:
            cover = self._cover(close, crossed) + self.ramparts_over(angle)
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
        # The point itself matters only to ramparts and to what the killzone forbids.
        key = near, far, anywhere, angle if self._ramparts or self.restrictions.apply else 0.0
        if (found := self._judged.get(key)) is None:
            found = self._judged[key] = self.effects(near, far, anywhere, angle)
        both = bool(found.cover) and found.obscured and not found.defender_picks
        is_invalid = (found.protected or found.forbidden) and self._can_be_selected
        return is_invalid, found.obscured, bool(found.cover), both

    def options(self, degrees: float | None) -> list[tuple[Fan, Effects]]:
        """From the point in that direction; or else from the best, then from any that trade."""
        corridor = self.lines.corridor
        chooser = Chooser(corridor, self._harm)
        if degrees is None:
            natural = self.lines.natural_angle()
            allowed = self.restrictions.way_past(natural) if self.in_sight else None
            self._can_be_selected = allowed is not None
            found = chooser.best_fans(natural if allowed is None else allowed)
        else:
            angle = self.shooter.base.angle_towards(degrees)
            found = [one_fan(corridor, angle)]
        return [(fan, self.effects(*chooser.bodies(fan), fan.angle)) for fan in found]
