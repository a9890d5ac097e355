"""Drop Insertion: operatives that are set up above, their Drop markers, and landing."""

import math
from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial

import shapely
from shapely.geometry.base import BaseGeometry

from viewer.games.engine.decisions import Flow, Option, Several, ask, choose, confirm
from viewer.games.killteam import markers, ploys
from viewer.games.killteam.abilities.team_rule import TeamRule
from viewer.games.killteam.abilities.vocabulary.effects.memory import TICK
from viewer.games.killteam.actions.flying import on_floor
from viewer.games.killteam.actions.moves import (
    Reposition,
    set_up,
)
from viewer.games.killteam.actions.performing import BattleAction
from viewer.games.killteam.damage import incapacitate
from viewer.games.killteam.hooks import Ability
from viewer.games.killteam.movement import Move, placement_fault, standing_spots
from viewer.games.killteam.places import Placing
from viewer.games.killteam.state import (
    IN_RESERVE,
    MarkerState,
    OperativeState,
    Until,
)
from viewer.geometry.arrays import Point, as_point
from viewer.geometry.solid import Pose
from viewer.geometry.units import INCH
from viewer.sight.distances import distance
from viewer.sight.limits import within
from viewer.sight.visibility import in_control_range
from viewer.table.markers import Marker
from viewer.table.standing import vantage_above

_RULE, _ADJUST, _AUGURY = "Drop Insertion", "Adjust Coordinates", "Drop Augury"
_VETERAN, _DROP = "Tempestus Veteran", "drop"
_LANDED, _OBSCURED = "came down", TICK + _RULE
_DRIFT = 4 * INCH


class Landing(BattleAction):
    """The Reposition that an operative is treated as performing when it lands."""

    name, rules_out, in_melee = Reposition.name, Reposition.rules_out, True

    def declare(self) -> Flow[Pose | None]:
        yield from ()
        return self.operative.pose

    def resolve(self, plan: Pose) -> Flow[None]:
        self.activation.moves.append(self.name)
        return set_up(self.battle, self.operative, plan)


class DropInsertion(TeamRule):
    """Keeps thirds of the team in reserve, and lands them by its Drop markers."""

    keyword = "Tempestus Aquilon"

    def _markers(self) -> list[MarkerState]:
        return self.battle.markers(_DROP, self.player)

    def _to_enemy(self, at: Point) -> float:
        zone = self.battle.half(1 - self.player).drop_zone
        return float(zone.outline.distance(shapely.Point(at[:2])))

    def third_begins(self, waiting: list[OperativeState], index: int, count: int) -> Flow[None]:
        is_open = all(self.is_friend(one) and one.ready and not one.pose for one in waiting)
        if not (index and count and is_open):
            return
        prompt = f"Are the next {count} set up above?"
        if not (yield from confirm(self.player, _RULE, prompt, usual=index == 2)):
            return
        above = yield from ask(
            Several(
                kind="set up above",
                player=self.player,
                prompt=f"{_RULE}: which {count} are set up above?",
                options=[Option(one.name, one) for one in waiting],
                least=count,
                most=count,
                suggested=[one.name for one in waiting[-count:]],
            )
        )
        for operative in above:
            operative.ready = False
            operative.tokens.put(IN_RESERVE)
            self.battle.say("rule", f"{operative.name} is set up above.", rule=_RULE)
        zone = self.battle.half(self.player).drop_zone

        def fault(placed: Marker) -> str | None:
            return None if zone.holds(placed.disc) else "it would not be wholly in the drop zone"

        marker = markers.new_marker(self.battle, _DROP, self.player)
        yield from self._place(marker, fault, lambda: list(markers.spread(zone)))

    def _place(
        self, marker: MarkerState, fault: markers.Fault, spots: Callable[[], list[Pose]]
    ) -> Flow[None]:
        def forward() -> list[Pose]:
            return sorted(spots(), key=lambda pose: round(self._to_enemy(pose.at)))

        placing = markers.placing(self.battle, self.player, marker, fault, forward)
        if at := (yield from markers.chosen_point(placing)):
            markers.place(self.battle, marker, at)

    def _move(self, marker: MarkerState, may_advance: bool = True) -> Flow[None]:
        start = marker.at

        def fault(placed: Marker) -> str | None:
            if not within(math.dist(start[:2], placed.at[:2]), _DRIFT):
                return 'a Drop marker moves 4" at most'
            if may_advance or within(self._to_enemy(start), self._to_enemy(placed.at)):
                return None
            return "it would be closer to the enemy's drop zone"

        floor = start[0], start[1], 0.0
        return self._place(
            marker, fault, lambda: [Pose(start), *markers.around(floor, (_DRIFT, _DRIFT / 2))]
        )

    def gambits(self, player: int) -> Iterator[Ability]:
        def move_all() -> Flow[None]:
            for marker in self._markers():
                yield from self._move(marker)

        if player == self.player and self.state.turning_point <= 2 and self._markers():
            yield Ability(_RULE, move_all, advised=lambda: bool(self.battle.reserves(player)))

    def _which_marker(self, verb: str) -> Flow[MarkerState]:
        farthest = sorted(self._markers(), key=lambda marker: -self._to_enemy(marker.at))
        options = [Option(marker.name, marker) for marker in farthest]
        return choose(self.player, "drop marker", f"Which Drop marker is {verb}?", options)

    def ready_step(self) -> Flow[None]:
        if self.state.turning_point in (2, 3) and self._markers():
            markers.remove(self.battle, (yield from self._which_marker("removed")))

    def _fault(self, operative: OperativeState, reach: float, pose: Pose) -> str | None:
        table, figure = self.geometry.table, self.geometry.figure(operative, pose)
        flat = (
            replace(self.geometry.marker(one), at=(*one.at[:2], 0.0)) for one in self._markers()
        )
        is_near = any(within(distance(table, on_floor(figure), one), reach) for one in flat)
        if not (is_near or self.battle.half(self.player).drop_zone.holds(figure.base)):
            most = self.battle.length(reach)
            return f"it would be neither within {most} of a Drop marker nor wholly in its drop zone"
        if fault := placement_fault(table, figure, pose.at):
            return fault
        if vantage_above(figure.base, table.parts).intersects(figure.base.footprint):
            return f"{operative.name} would be underneath Vantage terrain"
        for enemy in () if operative.has("Precursor") else self.enemies():
            if in_control_range(table.having(figure), figure, self.geometry.figure(enemy)):
                return f"{operative.name} would be in the control range of {enemy.name}"
        return None

    def _landing(self, operative: OperativeState, reach: float) -> Placing:
        half = self.battle.half(self.player)

        radius = max(operative.miniature.base_radii)

        def area(margin: float) -> BaseGeometry:
            near = (shapely.Point(one.at[:2]).buffer(reach + margin) for one in self._markers())
            return shapely.union_all([half.drop_zone.outline.buffer(-radius), *near])

        def exact_area() -> BaseGeometry:
            rims = (self.geometry.marker(one).disc.radii[0] for one in self._markers())
            return area(radius + max(rims, default=0))

        def candidates() -> Iterator[Pose]:
            figure = self.geometry.figure(operative)
            for spot in standing_spots(self.geometry.table, figure, area(INCH)):
                yield Pose(as_point(spot), half.facing)

        return Placing(
            kind="land",
            player=self.player,
            prompt=f"Where does {operative.name} land?",
            subject=operative,
            fault=partial(self._fault, operative, reach),
            candidates=candidates,
            facing=half.facing,
            area=exact_area,
        )

    def _must_land(self) -> str | None:
        staying = 1 + sum(not one.ready for one in self.battle.reserves(self.player))
        team = sum(one.player == self.player for one in self.state.operatives)
        if self.state.turning_point == 1 and 2 * staying >= team:
            return "fewer than half of the team may be above when the first turning point ends"
        return None

    def _adjusts(self, operative: OperativeState) -> Flow[bool]:
        """Offer Adjust Coordinates, which the Tempestor may have for free."""
        is_owed = operative.has(_VETERAN) and f"{_VETERAN} used" not in operative.tokens
        if is_owed and not ploys.why_not(self.battle, self.player, _ADJUST, free=True):
            prompt = f"Use {_ADJUST} for free, with {_VETERAN}?"
            if (yield from confirm(self.player, _VETERAN, prompt, operative, False)):
                operative.tokens.put(f"{_VETERAN} used")
                ploys.pay(self.battle, self.player, _ADJUST, free=True)
                return True
        advised = self.state.turning_point == 1
        return (
            yield from self.offer(_ADJUST, f"for {operative.name}", operative, advised, spare_cp=4)
        )

    def called_from_reserve(self, operative: OperativeState) -> Flow[None]:
        if not self.is_friend(operative):
            return
        has_augury = _AUGURY in self.side.equipment and f"{_AUGURY} used" not in self.side.tokens
        if has_augury and self._markers():
            if (yield from confirm(self.player, _AUGURY, f"Use {_AUGURY}?", operative, False)):
                self.side.tokens.put(f"{_AUGURY} used")
                yield from self._move((yield from self._which_marker("moved")), may_advance=False)
        options = [Option("Land", True), Option("Stay above", False, self._must_land)]
        prompt = f"{_RULE}: does {operative.name} land?"
        if not (yield from choose(self.player, "landing", prompt, options)):
            return
        reach = 4 if operative.has("Swift Landing") else 3
        if self._markers() and (yield from self._adjusts(operative)):
            reach = 5
            operative.tokens.put(_ADJUST, Until.TURNING_POINT)
        if pose := (yield from ask(self._landing(operative, reach * INCH))):
            operative.pose = pose
            operative.tokens.remove(IN_RESERVE)
            operative.tokens.put(_LANDED, Until.ACTIVATION)
            operative.tokens.put(_OBSCURED, Until.TURNING_POINT)

    def activated(self, operative: OperativeState) -> Flow[None]:
        if self.is_friend(operative) and _LANDED in operative.tokens:
            yield from Landing(self.battle, operative).perform()
            yield from self.battle.trigger(lambda rule: rule.interrupts(operative))

    def travelled(self, operative: OperativeState, move: Move | None) -> None:
        """Hot Drop treats a drop from 2" up as it does a landing."""
        drops = (leg for leg in (move.increments if move else ()) if leg.kind == "drop")
        if self.is_friend(operative) and self.battle.is_activating(operative):
            if any(within(2 * INCH, leg.start[2]) for leg in drops):
                operative.tokens.put(_LANDED, Until.ACTIVATION)

    def activation_ends(self, operative: OperativeState) -> None:
        for friend in self.friends():
            if friend is not operative:
                friend.tokens.remove(_OBSCURED)

    def turning_point_ends(self) -> Flow[None]:
        for operative in self.battle.reserves(self.player) * (self.state.turning_point >= 2):
            operative.tokens.remove(IN_RESERVE)
            operative.wounds = 0
            yield from incapacitate(self.battle, operative, None)
