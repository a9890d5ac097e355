"""Fly, Darting Flight and Skytorch Assault."""

import math
from collections.abc import Iterator
from dataclasses import replace

from viewer.games.engine.decisions import Flow, ask
from viewer.games.killteam import ploys
from viewer.games.killteam.abilities.team_rule import TeamRule
from viewer.games.killteam.action import Action, granted
from viewer.games.killteam.actions import weapons
from viewer.games.killteam.actions.flying import Flight, Overflight
from viewer.games.killteam.actions.moves import (
    Charge,
    Dash,
    FallBack,
    Reposition,
)
from viewer.games.killteam.actions.shoot import Shoot, ShootPlan
from viewer.games.killteam.actions.shot import shoot_at
from viewer.games.killteam.battle import Battle
from viewer.games.killteam.dice.rolls import d3
from viewer.games.killteam.hooks import Ability
from viewer.games.killteam.movement import Limits
from viewer.games.killteam.state import (
    OperativeState,
    Phase,
    Until,
)
from viewer.geometry.solid import Pose
from viewer.geometry.units import INCH
from viewer.sight.teams.strikes import is_flown_over
from viewer.table.operatives import Order
from viewer.table.weapons import Weapon

_ASSAULT, _DARTING, _SKYTORCH = "Skytorch Assault", "Darting Flight", "Skytorch*"
_FLOWN, _DART = "has flown", "inches to dart"


def _skytorch(flyer: OperativeState) -> Weapon:
    return next(weapon for weapon in flyer.weapons if _SKYTORCH in weapon.rules)


def torched(battle: Battle, flyer: OperativeState, start: Pose, end: Pose) -> list[OperativeState]:
    """The others in the area between two places of a base, the farthest from the end first."""
    geometry = battle.geometry
    first, last = (geometry.figure(flyer, pose).base for pose in (start, end))
    caught = [
        other
        for other in battle.present()
        if other is not flyer and other.is_standing
        if is_flown_over(geometry.terrain, first, last, geometry.figure(other))
    ]
    return sorted(caught, key=lambda one: max(one.miniature.base_radii) - math.dist(one.at, end.at))


class Torch(Shoot):
    """The shot at all who were flown over, none of whom is in cover or obscured."""

    def __init__(self, battle: Battle, flyer: OperativeState, caught: list[OperativeState]) -> None:
        super().__init__(battle, flyer)
        self._caught = caught

    def declare(self) -> Flow[ShootPlan | None]:
        yield from ()
        return ShootPlan(_skytorch(self.operative), None)

    def resolve(self, plan: ShootPlan) -> Flow[None]:
        self.battle.action_context.targets = self._caught
        for target in self._caught:
            if target.is_standing:
                yield from shoot_at(self.battle, self.use(plan.weapon, target))
        self.activation.shot_with.append(plan.weapon)
        yield from weapons.spend(self.battle, self.operative, plan.weapon)


class SkytorchAssault(Overflight):
    """Flies 2" farther than a Reposition, and then shoots all who were flown over."""

    name, ap, kind = _ASSAULT, 2, "unique"

    def __init__(self, battle: Battle, operative: OperativeState) -> None:
        super().__init__(battle, operative)
        self.flight = Flight(Reposition(battle, operative), 2 * INCH)
        self._start = self.geometry.figure(operative).pose
        granted(self.flight)

    @property
    def weapon(self) -> Weapon:
        return _skytorch(self.operative)

    def condition(self) -> str | None:
        if self.operative.order is Order.CONCEAL:
            return f"{self.operative.name} is on Conceal"
        if Shoot.name in self.activation.performed:
            return f"{self.operative.name} has performed Shoot in this activation"
        barred = self.battle.objection(lambda rule: rule.bars(Shoot(self.battle, self.operative)))
        return barred or self.flight.why_not()

    def _gain(self, end: Pose) -> int:
        caught = torched(self.battle, self.operative, self._start, end)
        return sum(1 if one.player != self.operative.player else -2 for one in caught)

    def _advised(self) -> list[Pose]:
        """Legal places beyond each enemy that it can fly over, the best first."""
        limits, ends = self.flight.limits(), []
        x, y, _ = self._start.at
        for enemy in self.battle.enemies(self.operative):
            gap = math.dist(enemy.at[:2], (x, y))
            if 0 < gap < limits.allowance:
                share = limits.allowance / gap
                at = x + (enemy.at[0] - x) * share, y + (enemy.at[1] - y) * share, 0.0
                ends.append(Pose(at, self._start.degrees))
        legal = (end for end in ends if not self.flight.fault(end, limits))
        return sorted(legal, key=self._gain, reverse=True)

    def worth(self) -> float:
        return 0.6 * max([0, *map(self._gain, self._advised()[:1])])

    def declare(self) -> Flow[Pose | None]:
        placing = self.flight.placing()
        return ask(replace(placing, candidates=lambda: [*self._advised(), *placing.candidates()]))

    def resolve(self, plan: Pose) -> Flow[None]:
        self.flight.settled = plan
        yield from self.flight.perform()
        if self.operative.is_standing:
            caught = torched(self.battle, self.operative, self._start, plan)
            yield from granted(Torch(self.battle, self.operative, caught)).perform()


class Fly(TeamRule):
    """Offers each move action as a flight, and the rules that lengthen one."""

    title = _DARTING
    keyword = "Vespid Stingwing"

    def actions(self, operative: OperativeState) -> Iterator[Action]:
        if self.is_friend(operative):
            for kind in (Reposition, Dash, FallBack, Charge):
                yield Flight(kind(self.battle, operative))
        if self.is_friend(operative, _ASSAULT):
            yield SkytorchAssault(self.battle, operative)

    def move_ends(self, action: Action) -> None:
        if self.is_friend(action.operative):
            action.operative.tokens.remove(_DART)
            if isinstance(action, Flight):
                action.operative.tokens.put(_FLOWN, Until.ACTIVATION)

    def abilities(self, operative: OperativeState) -> Iterator[Ability]:
        def dart() -> Flow[None]:
            inches = yield from d3(self.player, _DARTING, f"Roll for {_DARTING}")
            operative.tokens.put(_DART, Until.ACTIVATION, inches)
            operative.tokens.put(_DARTING, Until.TURNING_POINT)

        def advised() -> bool:
            is_far = self.battle.is_activating(operative) and not self.is_close([operative], 18)
            return is_far and self.side.cp > 3

        if self.is_friend(operative):
            terms = dart, Reposition(self.battle, operative).why_not, advised
            yield ploys.as_ability(self.battle, self.player, _DARTING, Phase.FIREFIGHT, *terms)

    def bars(self, action: Action) -> str | None:
        is_darting = self.is_friend(action.operative) and _DART in action.operative.tokens
        if is_darting and action.name != Reposition.name:
            return f"it has used {_DARTING}, which is for a Reposition"
        return None

    def limits(self, action: Action, limits: Limits) -> Limits:
        inches = self.is_friend(action.operative) and action.operative.tokens.count(_DART)
        return replace(limits, allowance=limits.allowance + inches * INCH) if inches else limits
