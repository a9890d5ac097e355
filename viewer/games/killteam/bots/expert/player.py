"""The expert's answer to each decision."""

import math
import random
from collections.abc import Iterator, Sequence
from typing import Any

import numpy as np

from viewer.games.engine.decisions import Answer, Pick, Several
from viewer.games.engine.game import Game
from viewer.games.killteam.action import Action
from viewer.games.killteam.actions.fight import Fight
from viewer.games.killteam.actions.flying import Overflight
from viewer.games.killteam.actions.moves import MoveAction
from viewer.games.killteam.actions.shoot import Shoot
from viewer.games.killteam.battle import Battle
from viewer.games.killteam.bots.expert import gambits, preparation, spending, turn_order
from viewer.games.killteam.bots.expert.activations import ActivationPlanner
from viewer.games.killteam.bots.expert.routes import Plan
from viewer.games.killteam.bots.retries import TakenBack, first_legal
from viewer.games.killteam.bots.tactical import initiative_card
from viewer.games.killteam.hooks import Ability
from viewer.games.killteam.places import Moving, Placing, answer_for
from viewer.games.killteam.ploys import PloyOffer
from viewer.games.killteam.rosters import Team
from viewer.games.killteam.state import MarkerState, OperativeState, Phase
from viewer.geometry.arrays import Point, as_point, norm

_VARIES = 0.25  # how often a choice before the battle that it can't value is not the usual one
_CURIOUS = 0.3  # how often it tries a free rule that it can't value


class KillTeamExpertBot:
    """Searches each activation, and plays for the score. It reads no secret of its enemy."""

    def __init__(self, seed: int | str = 0) -> None:
        self._seed, self._random = seed, random.Random(f"expert bot {seed}")
        self._planners: dict[int, ActivationPlanner] = {}
        self._sampled: set[str] = set()
        self._tried = TakenBack()

    def decide(self, game: Game[Battle]) -> Answer:
        battle, decision = game.battle, game.decision
        assert decision and decision.player is not None
        planner = self._planners.get(decision.player)
        if planner is None or planner.battle is not battle:
            planner = ActivationPlanner(battle, decision.player, self._seed)
            self._planners[decision.player] = planner
        if isinstance(decision, PloyOffer) and decision.cp:
            return "Yes" if _net_gain(planner, game, decision) > 0 else "No"
        if isinstance(decision, Pick):
            return self._untried(battle, decision, self._pick(planner, decision))
        if isinstance(decision, Moving):
            return first_legal(decision, self._paths(planner, decision), 3)
        if isinstance(decision, Placing):
            return first_legal(decision, self._places(planner, decision), 60)
        if isinstance(decision, Several):
            return first_legal(decision, self._lists(battle, decision))
        return decision.default()

    def _untried(self, battle: Battle, pick: Pick[Any], key: str | None) -> Answer:
        """This answer or the usual one, unless that is an action which it has just taken back."""
        key, tried = key or pick.default(), self._tried.keys(battle)
        if not any(one.key == key and isinstance(one.value, Action) for one in pick.options):
            return key
        if f"{pick.prompt} {key}" in tried:
            others = [one for one in pick.legal() if f"{pick.prompt} {one.key}" not in tried]
            key = min(others, key=lambda one: one.value is not None).key if others else key
        tried.add(f"{pick.prompt} {key}")
        return key

    def _lists(self, battle: Battle, several: Several[Any]) -> Iterator[list[str]]:
        assert several.player is not None
        if isinstance(several.subject, Team):
            yield preparation.roster(battle, several, self._random)
        elif several.kind == "equipment":
            yield preparation.equipment(battle, several, self._random)
        elif several.kind == "Explosive Grenades":
            yield preparation.grenades(battle, several.player)

    def _pick(self, planner: ActivationPlanner, pick: Pick[Any]) -> str | None:
        """None leaves it to the decision's own advice."""
        battle, player, rng = planner.battle, planner.player, self._random
        match pick.kind:
            case "activate" | "counteract" | "envoy":
                return self._who(planner, pick)
            case "order":
                return planner.order(pick.subject, [one.value for one in pick.legal()]).title()
            case "action":
                return self._sample(planner, pick) or planner.action(pick)
            case "interrupt":
                return planner.interruption(pick)
            case "gambit":
                return gambits.best(planner.danger(), planner.purse, pick)
            case "re-roll":
                return spending.reroll(planner.danger().worth, planner.purse, pick)
            case "initiative card":
                return initiative_card(battle, pick)
            case "initiative":  # while nothing scores, it is better to see the enemy move first
                is_opening = battle.state.turning_point == 1 and battle.state.has_mission
                return battle.name(1 - player if is_opening else player)
            case "deploy":
                waiting = [option.value for option in pick.legal()]
                return preparation.next_to_set_up(planner.knowledge, waiting).name
            case "tac op":
                return preparation.tac_op(battle, pick, rng)
            case "primary op":
                return preparation.primary_op(battle, player, rng)
            case "claim":
                return turn_order.claim(planner.danger().worth.markers, list(pick.legal()))
            case "hatch on the way":
                return "Yes" if planner.opens(pick.subject) else "No"
            case "reboot" | "crit op" | "drop zone":
                return rng.choice(list(pick.legal())).key
        if battle.state.phase is Phase.SET_UP and rng.random() < _VARIES:
            return rng.choice(list(pick.legal())).key
        return self._declared(planner, pick) or self._sample(planner, pick)

    def _who(self, planner: ActivationPlanner, pick: Pick[Any]) -> str | None:
        able = [option.value for option in pick.legal() if option.value]
        choose = {
            "activate": turn_order.next_to_activate,
            "counteract": turn_order.next_to_counteract,
            "envoy": turn_order.envoy,
        }[pick.kind]
        chosen = choose(planner.danger(), able)
        return next(option.key for option in pick.options if option.value is chosen)

    def _sample(self, planner: ActivationPlanner, pick: Pick[Any]) -> str | None:
        """Now and then, a rule that costs no CP and that it can't value. Each is tried once."""
        state = planner.battle.state
        if pick.kind == "action":
            is_early = not (state.activation and state.activation.spent)
            names = {
                option.key: option.key
                for option in pick.options
                if isinstance(option.value, Ability) and is_early
                if option.key in planner.rules.unpriced and not (option.value.cp or option.why_not)
            }
        else:
            is_declined = {one.key for one in pick.options} == {"Yes", "No"}
            names = {pick.kind: "Yes"} if is_declined else {}
        for name, key in names.items() if state.turning_point > 1 else ():
            if name not in self._sampled and self._random.random() < _CURIOUS:
                self._sampled.add(name)
                return key
        return None

    def _declared(self, planner: ActivationPlanner, pick: Pick[Any]) -> str | None:
        """A choice within an action: as it was planned, or the best for one that a rule grants."""
        action, *rest = pick.subject if isinstance(pick.subject, tuple) else (pick.subject,)
        if not isinstance(action, Action):
            return None
        picks: Sequence[str] = planner.plan.picks if planner.plan.action is action else ()
        if not picks and isinstance(action, Shoot | Fight):
            choice = planner.attack(action, rest[0] if isinstance(action, Shoot) and rest else None)
            back = [option.key for option in pick.options if option.value is None]
            picks = back if back and choice and choice.gain < 0 else choice.picks if choice else ()
        return next((one.key for one in pick.options if one.key in picks and not one.why_not), None)

    def _paths(self, planner: ActivationPlanner, moving: Moving) -> Iterator[Answer]:
        action: MoveAction = moving.subject
        plan = planner.plan
        if plan.action is not action or not plan.leg or action.route:
            search = planner.search(action.operative)
            plan = planner.granted([search.walk(action, terms) for terms in moving.alternatives])
        if plan.leg and plan.leg.reach:
            yield from filter(None, map(plan.leg.reach.path_to, _near(plan)))

    def _places(self, planner: ActivationPlanner, placing: Placing) -> Iterator[Answer]:
        battle, subject, plan = planner.battle, placing.subject, planner.plan
        if isinstance(plan.action, Overflight) and subject is plan.action.flight:
            yield from map(list, _near(plan))
        elif isinstance(subject, OperativeState):
            if battle.state.phase is Phase.FIREFIGHT:
                yield from map(list, planner.landing(subject, placing))
            else:
                yield from preparation.set_up_places(planner.knowledge, placing, self._random)
        elif isinstance(subject, Action) and (
            plan.action is subject or isinstance(subject, MoveAction)
        ):
            if plan.action is not subject:
                plan = planner.granted(list(planner.search(subject.operative).legs(subject)))
            if plan.leg and plan.leg.action.key == subject.key:
                yield from map(list, _near(plan))
            if isinstance(subject, MoveAction):
                yield None
        elif isinstance(subject, MarkerState) and subject.kind == "intelligence":
            friends = [one.at for one in battle.team(planner.player)]
            poses = list(placing.candidates())
            poses.sort(key=lambda pose: min((math.dist(pose.at, at) for at in friends), default=0))
            yield from map(answer_for, poses)
        elif placing.kind == "place terrain":
            yield from preparation.barricade_places(battle, placing)


def _net_gain(planner: ActivationPlanner, game: Game[Battle], offer: PloyOffer) -> float:
    """What a firefight ploy gains beyond its price: by the odds, a trial, or else its advice."""
    battle, purse, subject = planner.battle, planner.purse, offer.subject
    # The odds are for one action, and leave out what an operative does as it falls.
    is_falling = offer.use and isinstance(subject, OperativeState) and not subject.is_standing
    gain = None if is_falling else spending.ploy_gain(planner.danger().worth, game)
    if gain or not offer.use:
        gain = purse.by_advice(offer.advised) if gain is None else gain
        return gain - purse.price(offer.kind, offer.cp)
    advised = offer.advised if gain is None else lambda: False
    activation = None if battle.action_context.action else battle.state.activation
    is_active = activation and activation.operative is subject and not is_falling
    ploy = Ability(offer.kind, offer.use, advised=advised, cp=offer.cp)
    return planner.rules.net(ploy, subject if is_active else None)


def _near(plan: Plan) -> Iterator[Point]:
    """The end of the plan's first move, and then the nearest others, in case that is refused."""
    leg = plan.leg
    assert leg
    nearest = np.argsort(norm(leg.spots - plan.stops[0]), kind="stable")[:4]
    return filter(leg.allows, map(as_point, leg.spots[nearest]))
