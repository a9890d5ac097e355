"""Jump Pack: moves that mix walking with Boosts, and the actions performed during them."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import partial
from typing import Any, Literal

import shapely

from viewer.games.engine.decisions import Flow, Option, ask, choose
from viewer.games.killteam import ploys
from viewer.games.killteam.abilities.team_rule import TeamRule
from viewer.games.killteam.action import Action
from viewer.games.killteam.actions.flying import Flight
from viewer.games.killteam.actions.menu import actions_of
from viewer.games.killteam.actions.moves import Charge, FallBack, MoveAction, Reposition, set_up
from viewer.games.killteam.actions.performing import BACK
from viewer.games.killteam.movement import Limits
from viewer.games.killteam.movement.moves import inches
from viewer.games.killteam.places import MoveTerms, Route
from viewer.games.killteam.state import OperativeState, Until
from viewer.geometry.solid import Pose
from viewer.geometry.units import INCH
from viewer.sight.teams.whereabouts import is_under_vantage
from viewer.sight.visibility import in_control_range
from viewer.table.operatives import Operative

_WINGS, _THRILL = "Wings of Darkness", "Thrill of Flight"
_WINGS_REACH = 3 * INCH
_BOOST_ACTIONS = "Strike from Above", "Shriek", "Bladefins", "Clawed Armour"
_BOOST, _WALK = "Boost", "Move on foot"
# The tokens that the team's other rules read.
_BOOSTING, _BOOSTED, _BOOSTED_LATELY, _ZONE = "Boosting", "Boosted", "Has Boosted", "Boost Zone"
_HAS_ACTED = "boost action used"


@dataclass(frozen=True)
class Stage:
    """One Boost, or one path on foot, with the limits that are left after it."""

    end: Pose
    left: Limits
    route: Route | None = None  # on foot
    has_wings: bool = False


def _in_range(action: MoveAction, pose: Pose, names: tuple[str, ...]) -> list[str]:
    figure = action.geometry.figure(action.operative, pose)
    table = action.geometry.table.having(figure)
    present = (other for other in table.operatives if other.name in names)
    return [other.name for other in present if in_control_range(table, figure, other)]


class Boost(Flight):
    """One increment that sets the operative up again, from a place that it may not be at yet."""

    def __init__(self, move: MoveAction, start: Pose, limits: Limits) -> None:
        super().__init__(move)
        self.start, self._limits = start, replace(limits, end_near=())
        self._held = _in_range(self, start, limits.sticky)

    def limits(self, change: float = 0.0) -> Limits:
        return self._limits

    def fault(self, pose: Pose, limits: Limits) -> str | None:
        figure = self.geometry.figure(self.operative, pose)
        if reason := super().fault(pose, limits):
            return reason
        if is_under_vantage(self.geometry.table, figure):
            return f"{figure.name} would be under Vantage terrain"
        if left := set(self._held) - set(_in_range(self, pose, tuple(self._held))):
            return f"{figure.name} must stay in the control range of {min(left)}"
        return None

    def poses(self, limits: Limits) -> Iterator[Pose]:
        """For a Charge, those beside an enemy come first."""
        if targets := self._move.limits().end_near:
            yield from super().poses(replace(limits, end_near=targets))
        yield from super().poses(limits)


class BoostedMove(MoveAction):
    """A Reposition, Fall Back or Charge with at least one Boost.

    Stages are declared until they reach a place where the action could end, and are then played.
    So it can always be taken back or finished.
    """

    def __init__(self, move: MoveAction) -> None:
        super().__init__(move.battle, move.operative)
        self.name, self.ap, self.rules_out = move.name, move.ap, move.rules_out
        self.in_melee, self._move = move.in_melee, move

    @property
    def key(self) -> str:
        return f"{self.name} with a Boost"

    def own_limits(self, change: float) -> Limits:
        if self.operative.has(_THRILL) and self.battle.suffers_injury(self.operative, "Move"):
            change += 2 * INCH
        limits = self._move.own_limits(change)
        return replace(limits, allowance=limits.allowance - 2 * INCH * (self.name == Charge.name))

    def condition(self) -> str | None:
        return self._move.condition()

    def _figure(self, pose: Pose) -> Operative:
        return self.geometry.figure(self.operative, pose)

    def _may_end(self, stage: Stage) -> bool:
        near, away = stage.left.end_near, stage.left.end_away
        is_near = not near or _in_range(self, stage.end, near)
        return bool(is_near) and not _in_range(self, stage.end, away)

    def _walk(self, start: Pose, limits: Limits) -> Flow[Stage | None]:
        figure, terms = self._figure(start), MoveTerms(replace(limits, end_near=(), end_away=()))
        moving = replace(self.moving([terms]), table=self.geometry.table.having(figure))
        if not (route := (yield from ask(replace(moving, figure=figure)))):
            return None
        left = replace(
            limits,
            allowance=limits.allowance - route.move.cost,
            free_drop=route.move.free_drop_left,
            may_use_ladder=limits.may_use_ladder and not route.move.used_ladder,
        )
        return Stage(Pose(route.move.end, route.facing), left, route)

    def _boost(self, start: Pose, limits: Limits, has_wings: bool) -> Flow[Stage | None]:
        extra = _WINGS_REACH * has_wings
        boost = Boost(self._move, start, replace(limits, allowance=limits.allowance + extra))
        if not (end := (yield from ask(boost.placing()))):
            return None
        cost = max(float(inches(boost.length(self._figure(end)))) * INCH - extra, 0.0)
        return Stage(end, replace(limits, allowance=limits.allowance - cost), None, has_wings)

    def _why_not_way(self, way: str, start: Pose, limits: Limits) -> str | None:
        if way != _WALK and is_under_vantage(self.geometry.table, self._figure(start)):
            return "it is under Vantage terrain"
        if way != _WINGS:
            return None if limits.allowance > 0 else "it has no distance left"
        if self.name == Charge.name or self.battle.state.turning_point == 1:
            return "it is for a Reposition or Fall Back, after the first turning point"
        return ploys.why_not(self.battle, self.operative.player, _WINGS)

    def _stages(self, limits: Limits, has_boosted: bool) -> Flow[list[Stage]]:
        """Ask for stages up to a place where it could end. Gives none if they are given up."""
        stages: list[Stage] = []
        start, name = self.geometry.figure(self.operative).pose, self.operative.name
        while True:
            options = [Option("Stop" if has_boosted and not stages else BACK, "")]
            options += [
                Option(way, way, partial(self._why_not_way, way, start, limits))
                for way in (_BOOST, _WALK, _WINGS)
            ]
            left = self.battle.length(limits.allowance)
            prompt = f"Jump Pack: how does {name} go on, with {left} left?"
            way = yield from choose(self.operative.player, "boost", prompt, options, self)
            if not way:
                return []
            if way == _WALK:
                stage = yield from self._walk(start, limits)
            else:
                stage = yield from self._boost(start, limits, way == _WINGS)
            if not stage:
                return []
            stages.append(stage)
            start, limits = stage.end, stage.left
            if (has_boosted or any(not one.route for one in stages)) and self._may_end(stage):
                return stages

    def declare(self) -> Flow[Any]:
        return (yield from self._stages(self.limits(), False)) or None

    def _mark_zone(self, start: Pose) -> None:
        ends = self._figure(start), self.geometry.figure(self.operative)
        zone = shapely.union_all([end.base.footprint for end in ends]).convex_hull
        for enemy in self.battle.enemies(self.operative):
            figure = self.geometry.figure(enemy)
            is_passed = zone.intersects(figure.base.footprint)
            if is_passed and not is_under_vantage(self.geometry.table, figure):
                enemy.tokens.put(self._zone_token, Until.ACTION)

    @property
    def _zone_token(self) -> str:
        return f"{self.battle.name(self.operative.player)}'s {_ZONE}"

    def _boost_action(self, start: Pose) -> Flow[bool]:
        """Offer those of the team. True if one ends the move."""
        operative = self.operative
        self._mark_zone(start)
        operative.tokens.put(_BOOSTING, Until.ACTION)
        if self.name == Charge.name:
            operative.tokens.put(f"{_BOOSTING} {self.name}", Until.ACTION)
        own = (one for one in actions_of(self.battle, operative) if one.name in _BOOST_ACTIONS)
        options: list[Option[Action | None]] = [Option(one.key, one, one.why_not) for one in own]
        prompt = f"Does {operative.name} perform a Boost action?"
        options.append(Option("No", None))
        action = yield from choose(operative.player, "boost action", prompt, options, self)
        is_done = bool(action and (yield from action.perform()))
        operative.tokens.remove(_BOOSTING)
        operative.tokens.remove(f"{_BOOSTING} {self.name}")
        for enemy in self.battle.enemies(operative):
            enemy.tokens.remove(self._zone_token)
        if is_done:
            operative.tokens.put(_HAS_ACTED, Until.ACTIVATION)
        return is_done and self.name == Charge.name

    def _play(self, stage: Stage) -> Flow[bool]:
        """False if the move has to end there."""
        operative, start = self.operative, self.geometry.figure(self.operative).pose
        if stage.route:
            yield from self.travel(stage.route)
            return operative.is_standing and operative.pose == stage.end
        if stage.has_wings:
            ploys.pay(self.battle, operative.player, _WINGS)
            operative.tokens.put(_WINGS, Until.TURNING_POINT)
        operative.tokens.put(_BOOSTED, Until.ACTIVATION)
        operative.tokens.put(_BOOSTED_LATELY, Until.TURNING_POINT)
        if operative.has(_THRILL):
            operative.apl_changes = [one for one in operative.apl_changes if one.amount > 0]
        self.activation.moved += Boost(self._move, start, stage.left).length(
            self._figure(stage.end)
        )
        yield from set_up(self.battle, operative, stage.end)
        if operative.is_standing and _HAS_ACTED not in operative.tokens:
            if (yield from self._boost_action(start)):
                return False
        return operative.is_standing

    def resolve(self, plan: Any) -> Flow[None]:
        self.activation.moves.append(self.name)
        stages: list[Stage] = plan
        while stages:
            stage = stages.pop(0)
            if not (yield from self._play(stage)):
                break
            stages = stages or (yield from self._stages(self._among_present(stage.left), True))
        if self.operative.pose:
            yield from self.battle.trigger(lambda rule: rule.move_ends(self))

    def _among_present(self, left: Limits) -> Limits:
        """The limits that are left, less any enemy that a Boost action has removed."""
        limits = replace(self.limits(), allowance=left.allowance, free_drop=left.free_drop)
        return replace(limits, may_use_ladder=left.may_use_ladder)


class JumpPack(TeamRule):
    """Offers the moves with a Boost, and applies what follows from one."""

    keyword = "Murderwing"
    ploys = (_WINGS,)

    def actions(self, operative: OperativeState) -> Iterator[Action]:
        if self.is_friend(operative) and self.battle.is_activating(operative):
            for kind in (Reposition, FallBack, Charge):
                yield BoostedMove(kind(self.battle, operative))

    def bars(self, action: Action) -> str | None:
        is_spent = self.is_friend(action.operative) and _WINGS in action.operative.tokens
        if is_spent and action.counts_as("Shoot", "Fight", "Carving Blow"):
            return f"it has used {_WINGS} this turning point"
        return None

    def ignores_injury(self, operative: OperativeState, stat: Literal["Move", "Hit"]) -> bool:
        return self.is_friend(operative, _THRILL) and _BOOSTED in operative.tokens


RULES = (JumpPack,)
