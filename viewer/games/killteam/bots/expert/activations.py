"""One player's plans from decision to decision: the order, each action, and rules between them."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import Any

import numpy as np

from viewer.games.engine.decisions import Option, Pick
from viewer.games.killteam.action import Action
from viewer.games.killteam.actions.fight import Fight
from viewer.games.killteam.actions.menu import actions_of
from viewer.games.killteam.actions.moves import MoveAction, Reposition
from viewer.games.killteam.actions.shoot import Shoot
from viewer.games.killteam.battle import Battle
from viewer.games.killteam.bots.expert.attacking import Choice
from viewer.games.killteam.bots.expert.crit_op import Markers
from viewer.games.killteam.bots.expert.danger import Danger
from viewer.games.killteam.bots.expert.knowledge import Knowledge
from viewer.games.killteam.bots.expert.purse import Purse
from viewer.games.killteam.bots.expert.routes import Leg, Plan, ap_left
from viewer.games.killteam.bots.expert.search import Search
from viewer.games.killteam.bots.expert.weighing import RuleWeigher
from viewer.games.killteam.bots.expert.worth import Worth
from viewer.games.killteam.bots.retries import TakenBack
from viewer.games.killteam.checkpoint import supposing
from viewer.games.killteam.hooks import Ability
from viewer.games.killteam.killzones.hatchways import OperateHatch
from viewer.games.killteam.places import Placing
from viewer.games.killteam.state import Activation, OperativeState
from viewer.geometry.arrays import Point, as_point
from viewer.geometry.solid import Pose
from viewer.table.operatives import Order
from viewer.table.weapons import Weapon

_WORTH_INTERRUPTING = 0.1  # the least that an interruption is used for


def _is_free_and_advised(ability: Ability) -> bool:
    """Such a rule needs no weighing."""
    return not ability.cp and ability.advised()


class ActivationPlanner:
    """Plans one player's activations in one battle, afresh whenever something has happened."""

    def __init__(self, battle: Battle, player: int, seed: int | str) -> None:
        self.battle, self.player, self.knowledge = battle, player, Knowledge(battle)
        self.plan = Plan(0.0)
        self._tried = TakenBack()
        self._opening: tuple[int, Plan] | None = None  # made with the order, and when it holds
        self._rule: str | None = None  # that the order was chosen for
        self._landed: OperativeState | None = None
        self.purse = Purse(battle, player, seed)
        self.rules = RuleWeigher(self.danger, self.purse)

    def danger(self) -> Danger:
        """The position as it now stands."""
        return Danger(Worth(self.knowledge, Markers(self.knowledge, self.player)))

    def search(self, operative: OperativeState) -> Search:
        """A new search for this operative."""
        return Search(self.danger(), operative)

    def order(self, operative: OperativeState, orders: Sequence[Order]) -> Order:
        """The order with which its best activation scores more."""
        battle, plans, rule = self.battle, {}, None
        if not operative.is_standing:
            return Order.ENGAGE
        with supposing(battle):
            battle.state.activation = activation = Activation(operative)
            if self._landed is operative:  # which is treated as its Reposition
                activation.spent, activation.performed = 1, [Reposition.name]
                activation.ruled_out = dict.fromkeys(Reposition.rules_out, Reposition.name)
            search = self.search(operative)
            for order in orders:
                operative.order = order
                plans[order] = search.best(
                    actions_of(battle, operative), ap_left(battle, operative)
                )
            scores = {order: plan.score for order, plan in plans.items()}
            if Order.ENGAGE in plans:
                operative.order = Order.ENGAGE
                offered = (one for own in battle.rules for one in own.abilities(operative))
                unadvised = [
                    one
                    for one in offered
                    if not (one.check and one.check()) and not _is_free_and_advised(one)
                ]
                rule, scores[Order.ENGAGE] = self.rules.best(
                    unadvised, operative, plans[Order.ENGAGE]
                )
        order = max(scores, key=lambda one: scores[one] + 0.01 * (one is Order.CONCEAL))
        self.plan, self._landed = plans[order], None
        self._opening = len(battle.events) + 1, self.plan
        self._rule = rule if order is Order.ENGAGE else None
        return order

    def action(self, pick: Pick[Any]) -> str | None:
        """The first action of its best plan, or a rule to use before that. None to end."""
        tried, rule, self._rule = self._tried.keys(self.battle), self._rule, None
        options = [one for one in pick.options if one.value and one.key not in tried]
        abilities = [
            one.value for one in options if isinstance(one.value, Ability) and not one.why_not
        ]
        key = next(
            (one.name for one in abilities if one.name == rule or _is_free_and_advised(one)), None
        )
        actions = {one.key: one for one in options if isinstance(one.value, Action)}
        if not key and actions:
            operative, plan = next(iter(actions.values())).value.operative, self._planned(actions)
            while plan.action and actions[plan.action.key].why_not:
                del actions[plan.action.key]
                plan = self._planned(actions) if actions else Plan(0.0)
            self.plan = replace(plan, action=plan.action and actions[plan.action.key].value)
            key = self.rules.best(abilities, operative, plan)[0]
            key = key or (plan.action.key if plan.action else None)
        if key:
            tried.add(key)
        return key

    def _planned(self, options: dict[str, Option[Action]]) -> Plan:
        opening, self._opening = self._opening, None
        if opening and opening[0] == len(self.battle.events):
            if not opening[1].action or opening[1].action.key in options:
                return opening[1]
        actions = [option.value for option in options.values()]
        operative = actions[0].operative
        is_granted = all(action.free for action in actions)
        ap = 0 if is_granted else ap_left(self.battle, operative)
        if not any(action.free or action.cost() <= ap for action in actions):
            return Plan(0.0)
        return self.search(operative).best(actions, ap, self.plan.stops)

    def attack(self, action: Shoot | Fight, weapon: Weapon | None = None) -> Choice | None:
        """The best way to declare an attack from where its operative stands."""
        attacker = self.search(action.operative).attacker
        if isinstance(action, Shoot):
            return attacker.best_shot(action, weapon)
        return attacker.best_fight(action)

    def _free_plan(self, action: Action) -> Plan:
        """The plan for one free action, whose score is what it gains."""
        if isinstance(action, Shoot | Fight):
            choice = self.attack(action)
            return Plan(choice.gain, action, choice.picks) if choice else Plan(0.0)
        search = self.search(action.operative)
        plan = search.best([action], 0)
        return replace(plan, score=plan.score - search.best([], 0).score)

    def interruption(self, pick: Pick[Any]) -> str | None:
        """The best of the free actions that a guard or a rule offers, if any is worth making."""
        tried, best = self._tried.keys(self.battle), (_WORTH_INTERRUPTING, "")
        for option in pick.legal():
            if isinstance(option.value, Action) and option.key not in tried:
                plan = self._free_plan(option.value)
                if plan.action and plan.score > best[0]:
                    best, self.plan = (plan.score, option.key), plan
        tried.add(best[1])
        return best[1] or next((one.key for one in pick.legal() if one.value is None), None)

    def granted(self, legs: Sequence[Leg]) -> Plan:
        """The plan for a move that a rule grants, or for the rest of one after a hatchway."""
        action = legs[0].action
        operative, is_active = action.operative, self.battle.is_activating(action.operative)
        search, was_free = self.search(operative), action.free
        others = [
            one
            for one in (actions_of(self.battle, operative) if is_active else ())
            if not isinstance(one, MoveAction)
        ]
        action.free = True  # it is paid for already
        try:
            return search.best(others, ap_left(self.battle, operative) * is_active, legs=legs)
        finally:
            action.free = was_free

    def opens(self, hatch: OperateHatch) -> bool:
        """Whether the plan was to operate the hatch that the move has come to."""
        if hatch.name not in self.plan.deeds:
            return False
        ground = self.search(hatch.operative).ground
        legal = (option for option in hatch.options() if not option.why_not)
        gain, key = max((ground.opening(option.value), option.key) for option in legal)
        self.plan = Plan(0.0, hatch, (key,))
        return gain > 0

    def landing(self, operative: OperativeState, placing: Placing) -> Iterator[Point]:
        """Where to set an operative up in mid-battle: as if it moved there, with AP left to act."""
        spots = np.array([pose.at for pose in placing.candidates()]).reshape(-1, 3)
        if not len(spots):
            return
        battle, is_new = self.battle, operative.pose is None
        with supposing(battle):
            operative.pose = operative.pose or Pose(as_point(spots[0]))
            operative.order, battle.state.activation = Order.ENGAGE, Activation(operative)
            move = Reposition(battle, operative)
            leg = Leg(move, spots, None, lambda at: not placing.fault(Pose(at, placing.facing)))
            others = [
                one for one in actions_of(battle, operative) if not isinstance(one, MoveAction)
            ]
            plan = self.search(operative).best(
                others, ap_left(self.battle, operative), legs=[leg], must_move=True
            )
        self._landed = operative if is_new else None
        yield from plan.stops[:1]
