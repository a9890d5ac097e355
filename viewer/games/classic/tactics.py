"""Bots for any classic game: one that closes with the enemy, and one that plays at random."""

import random
from contextlib import suppress
from typing import Any

from viewer.games.classic import abilities
from viewer.games.classic.battle import ClassicBattle, UnitOrder
from viewer.games.classic.courses import Heading
from viewer.games.classic.engaging import Engagement
from viewer.games.classic.manoeuvres import STAY, GroupMove, Manoeuvre
from viewer.games.classic.phases.orders import MENUS
from viewer.games.classic.phases.psychic import DOMINION
from viewer.games.classic.reserves import Arrival
from viewer.games.classic.state import Model, Unit, ahead
from viewer.games.engine.decisions import Answer, Decision, IllegalChoiceError, Option, Pick
from viewer.games.engine.game import Game
from viewer.geometry.arrays import Point
from viewer.geometry.units import INCH


def nearest_enemy(battle: ClassicBattle, unit: Unit) -> Model | None:
    """The enemy model that is nearest to the middle of a unit."""
    middle = unit.middle
    models = (model for enemy in battle.enemies(unit) for model in enemy.models)
    return min(models, key=lambda model: model.footprint.to_point(middle), default=None)


class Aggressor:
    """A bot that closes on the nearest model, shoots it, and charges if it can (HR-62)."""

    def __init__(self, seed: object = 0) -> None:
        self._phase: object = None
        self._passed: set[str] = set()  # orders that it has thought about in this phase

    def decide(self, game: Game[Any]) -> Answer:
        assert game.decision
        return self.answer(game.battle, game.decision)

    def answer(self, battle: ClassicBattle, decision: Decision[Any]) -> Answer:
        """Its answer to a decision, which may be asked from inside the game."""
        if isinstance(decision, Pick) and decision.kind in MENUS:
            return self._order(battle, decision)
        if isinstance(decision, Manoeuvre) and not isinstance(decision, Engagement):
            goal = self.goal(battle, decision)
            return {"toward": list(goal)} if goal else STAY
        return decision.default()

    def _order(self, battle: ClassicBattle, decision: Pick[UnitOrder | None]) -> Answer:
        if (phase := (battle, battle.turn, battle.active, battle.phase)) != self._phase:
            self._phase, self._passed = phase, set()
        orders = [(option, option.value) for option in decision.options if option.value]
        for option, order in sorted(orders, key=lambda pair: self.urgency(pair[1])):
            if option.key not in self._passed:
                self._passed.add(option.key)
                if self.wants(battle, order) and not option.why_not:
                    return option.key
        return decision.default()

    def urgency(self, order: UnitOrder) -> int:
        """When in the phase it thinks about an order: the lowest go first."""
        return order.verb in ("run", DOMINION)

    def wants(self, battle: ClassicBattle, order: UnitOrder) -> bool:
        """Whether it would give this order."""
        unit = order.units[0]
        if order.verb == DOMINION:
            near = (other for other in battle.army(unit.side) if unit.is_within(other, 18 * INCH))
            return any(not abilities.is_fearless(battle, unit) for unit in near)
        if not (enemy := nearest_enemy(battle, unit)):
            return False
        if order.verb == "run":
            return unit.gap(enemy.unit) > 9 * INCH
        return order.verb in ("move", "shoot", "charge") or order.verb.startswith("Warp Blast")

    def goal(self, battle: ClassicBattle, move: Manoeuvre) -> Point | None:
        """The point that it moves a unit toward, or None to stay put."""
        enemy = nearest_enemy(battle, move.unit)
        return enemy.at if enemy else None


class ClassicRandomBot:
    """A bot that tries everything, so that tests meet what no sensible player would do."""

    def __init__(self, seed: object = 0) -> None:
        self._random = random.Random(f"bot {seed}")

    def _one_of(self, options: list[Option[Any]]) -> Answer:
        while (option := options.pop(int(self._random.random() * len(options)))).why_not:
            pass
        return option.key

    def decide(self, game: Game[Any]) -> Answer:
        decision, battle, draw = game.decision, game.battle, self._random.random
        assert decision
        if isinstance(decision, Pick):
            return self._one_of(list(decision.options))
        if isinstance(decision, Arrival) and decision.drives and draw() < 0.5:
            return decision.drives[0]
        if isinstance(decision, Heading):
            enemy = nearest_enemy(battle, decision.tank.unit)
            with suppress(IllegalChoiceError):
                return decision.read(enemy and list(enemy.at))[0]
        if isinstance(decision, Manoeuvre | GroupMove) and not isinstance(decision, Engagement):
            unit = decision.unit if isinstance(decision, Manoeuvre) else decision.units[0]
            enemy = nearest_enemy(battle, unit)
            goal = (
                enemy.at
                if enemy and draw() < 0.6
                else ahead(unit.middle, 360 * draw(), 300 * draw())
            )
            return {"toward": list(goal)}
        return decision.default()
