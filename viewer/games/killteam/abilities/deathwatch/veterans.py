"""The Deathwatch veterans' abilities."""

from collections.abc import Iterator
from functools import partial

from viewer.games.engine.decisions import Flow, Option, choose, confirm
from viewer.games.killteam.abilities.holding_back import HoldingBack
from viewer.games.killteam.abilities.team_rule import TeamRule
from viewer.games.killteam.action import Action, ActionContext, granted
from viewer.games.killteam.actions.fight import Fight, FightPlan
from viewer.games.killteam.actions.performing import offer, why_none
from viewer.games.killteam.actions.shoot import Shoot
from viewer.games.killteam.battle import Battle
from viewer.games.killteam.damage import say_roll
from viewer.games.killteam.dice.rolls import d6
from viewer.games.killteam.hooks import Ability, WeaponUse
from viewer.games.killteam.killzones.guard import Guard, Guarding
from viewer.games.killteam.state import (
    COUNTERACTED,
    OperativeState,
    Until,
)
from viewer.geometry.units import INCH
from viewer.table.weapons import Weapon

_SCRAMBLER, _MARKSMAN, _SWEEP = "Advanced Omni-Scrambler", "Vigilant Marksman", "Phase Sweep*"
_SWEPT, _GUARDED_AGAIN = "swept", "has guarded again"


class Veterans(TeamRule):
    """Adaptable Armoury, Phase Sweep, and the melta bomb's share of Veteran Astartes."""

    keyword = "Deathwatch"

    def extra_equipment(self, player: int) -> int:
        own = (one for one in self.state.operatives if one.player == player)
        return any(self.is_friend(one, "Adaptable Armoury") for one in own)

    def _is_dearer(self, operative: OperativeState, weapon: Weapon | None) -> bool:
        activation = self.battle.activation_of(operative)
        if not self.is_friend(operative) or Shoot.name not in activation.performed:
            return False
        return any(one and one.name == "Melta bomb" for one in (*activation.shot_with, weapon))

    def cost_change(self, action: Action) -> int:
        weapon = action.weapon if isinstance(action, Shoot) else None
        return action.counts_as(Shoot.name) and self._is_dearer(action.operative, weapon)

    def bars_weapon(self, operative: OperativeState, weapon: Weapon) -> str | None:
        if weapon.ranged and self._is_dearer(operative, weapon):
            is_paid = isinstance(self.battle.action_context.action, Shoot)
            left = self.battle.apl(operative) - self.battle.activation_of(operative).spent
            if left < 2 and not is_paid:
                return "with a melta bomb, the second Shoot action costs 2 AP"
        return None

    @property
    def _swept(self) -> str:
        return f"{self.side.name}'s {_SWEPT}"

    def bars_use(self, use: WeaponUse) -> str | None:
        is_sweep = use.role == "fighting" and _SWEEP in use.weapon.rules
        if is_sweep and self._swept in use.opponent.tokens:
            return f"it has swept {use.opponent.name} already"
        return None

    def performed(self, context: ActionContext) -> Flow[None]:
        action, plan = context.action, context.plan
        if action and isinstance(plan, FightPlan) and _SWEEP in plan.weapon.rules:
            if self.is_friend(action.operative) and action.operative.is_standing:
                plan.target.tokens.put(self._swept, Until.ACTIVATION)
                fight = Fight(self.battle, action.operative)
                fight.only, fight.again = plan.weapon, True
                yield from offer(fight, _SWEEP.rstrip("*"))


class OmniScrambler(HoldingBack):
    """Keeps one enemy from activating or acting until D6 others have activated."""

    keyword = "Deathwatch"

    def __init__(self, battle: Battle, player: int) -> None:
        super().__init__(battle, player, _SCRAMBLER)

    def _targets(self) -> list[Option[OperativeState]]:
        def why_not(enemy: OperativeState) -> str | None:
            for veteran in self.friends(_SCRAMBLER):
                is_near = self.geometry.is_within(veteran, enemy, 6 * INCH)
                if is_near or self.geometry.sees(veteran, enemy):
                    return None
            return f'{enemy.name} is neither visible nor within 6"'

        enemies = sorted(self.enemies(), key=lambda one: (not self._is_near(one), -one.wounds))
        return [Option(enemy.name, enemy, partial(why_not, enemy)) for enemy in enemies]

    def _is_near(self, enemy: OperativeState) -> bool:
        """Whether it is near enough to a friend to be worth delaying. For advice only."""
        return any(self.geometry.across(enemy, friend) < 9 * INCH for friend in self.friends())

    def gambits(self, player: int) -> Iterator[Ability]:
        def use() -> Flow[None]:
            enemy = yield from choose(player, _SCRAMBLER, "Who is scrambled?", self._targets())
            count = yield from d6(player, _SCRAMBLER, f"How long does {enemy.name} wait?")
            say_roll(
                self.battle, f"The roll for how many activations {enemy.name} must wait", [count]
            )
            enemy.tokens.put(self._token, Until.TURNING_POINT, count)

        def why_not() -> str | None:
            return why_none(self._targets(), "there is no enemy")

        if player == self.player and self.friends(_SCRAMBLER):
            yield Ability(_SCRAMBLER, use, why_not, lambda: True)


class VigilantMarksman(TeamRule):
    """Lends the marksman Guard in the open, and in close quarters lets it guard again."""

    keyword = "Deathwatch"

    def __init__(self, battle: Battle, player: int) -> None:
        super().__init__(battle, player)
        is_kept = any(isinstance(rule, Guarding) for rule in battle.rules)
        if not is_kept:
            battle.rules.append(Guarding(battle))

    def actions(self, operative: OperativeState) -> Iterator[Action]:
        if self.is_friend(operative, _MARKSMAN) and not self.state.close_quarters:
            yield Guard(self.battle, operative)

    def performed(self, context: ActionContext) -> Flow[None]:
        action = context.action
        if not (self.state.close_quarters and isinstance(action, Shoot) and action.free):
            return
        marksman = action.operative
        is_fresh = _GUARDED_AGAIN not in marksman.tokens and COUNTERACTED not in marksman.tokens
        if self.is_friend(marksman, _MARKSMAN) and marksman.is_standing and is_fresh:
            guard = granted(Guard(self.battle, marksman), by=_MARKSMAN)
            prompt = f"Does {marksman.name} go on guard again?"
            if not guard.why_not() and (yield from confirm(self.player, _MARKSMAN, prompt)):
                marksman.tokens.put(_GUARDED_AGAIN, Until.TURNING_POINT)
                yield from guard.perform()
