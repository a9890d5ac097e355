"""The rules of the Geomancer's constructs that need code."""

from collections.abc import Iterator
from functools import partial

from viewer.games.engine.decisions import Flow, Option, choose
from viewer.games.engine.dice import roll
from viewer.games.killteam.abilities.canoptek_circle.nodes import NodeRule
from viewer.games.killteam.action import Action, granted
from viewer.games.killteam.actions.menu import actions_of
from viewer.games.killteam.actions.moves import MoveAction
from viewer.games.killteam.actions.performing import TargetedAction
from viewer.games.killteam.damage import say_roll, strike_down
from viewer.games.killteam.dice.attacks import Retained
from viewer.games.killteam.hooks import Ability, Modifiable, WeaponUse
from viewer.games.killteam.phases.deployment import deploy
from viewer.games.killteam.state import OperativeState, Tokens, Until
from viewer.geometry.units import INCH
from viewer.table.operatives import Order
from viewer.table.weapons import Weapon

_CONTROL, _SCUTTLING = "Canoptek Control", "A Ceaseless Scuttling"
_BANISHMENT, _THRALL, _GUN = "Dimensional Banishment", "Sacrificial Thrall", "set up with"


class Control(TargetedAction[OperativeState]):
    """The action, which a bot performs when the selected operative could then attack."""

    def condition(self) -> str | None:
        return "it is counteracting" if self.activation.is_counteraction else super().condition()

    def worth(self) -> float:
        near = (option.value for option in self.options() if not option.why_not)
        return 0.4 * any(friend.order is Order.ENGAGE for friend in near)


class CanoptekControl(NodeRule):
    """Has a Canoptek operative perform a 1 AP action for free, moving no more than 2"."""

    def _constructs(self, caster: OperativeState) -> list[Option[OperativeState]]:
        def why_not(friend: OperativeState) -> str | None:
            is_near = self.geometry.is_within(caster, friend, self.battle.support(caster, 6 * INCH))
            if (is_near or self.is_inside(friend)) and self.geometry.sees(caster, friend):
                return None
            return f'{friend.name} is not visible, and within 6" or the matrix'

        every = sorted(self.friends("Canoptek"), key=lambda one: -one.wounds)
        every.sort(key=lambda one: one.order is not Order.ENGAGE)
        return [Option(friend.name, friend, partial(why_not, friend)) for friend in every]

    def _control(self, friend: OperativeState) -> Flow[None]:
        while True:
            every = [action for action in actions_of(self.battle, friend) if action.cost() == 1]
            for action in every:
                if isinstance(action, MoveAction):
                    action.most = 2 * INCH
            every.sort(key=lambda action: not action.counts_as("Shoot", "Fight"))
            options: list[Option[Action | None]] = [
                Option(action.key, action, granted(action, by=_CONTROL).why_not) for action in every
            ]
            options.append(Option("Nothing", None))
            prompt = f"{_CONTROL}: what does {friend.name} do?"
            chosen = yield from choose(self.player, "interrupt", prompt, options, friend)
            if chosen is None or (yield from chosen.perform()):
                return

    def actions(self, operative: OperativeState) -> Iterator[Action]:
        if self.is_friend(operative, _CONTROL):
            options = partial(self._constructs, operative)
            yield Control(self.battle, operative, _CONTROL, "unique", options, self._control)


class CeaselessScuttling(NodeRule):
    """Sets up a new Warrior, which takes the name of a fallen one."""

    def _fallen(self) -> list[OperativeState]:
        own = (one for one in self.state.operatives if self.is_friend(one, _SCUTTLING))
        return [one for one in own if one.incapacitated and not one.pose]

    def _set_up(self) -> Flow[None]:
        warrior = self._fallen()[0]
        guns = dict.fromkeys(weapon.family for weapon in warrior.card.weapons if weapon.ranged)
        options = [Option(gun, gun) for gun in guns]
        gun = yield from choose(self.player, _SCUTTLING, "Which weapon has it?", options)
        warrior.tokens, warrior.apl_changes, warrior.order = Tokens(), [], Order.CONCEAL
        warrior.tokens.put(_GUN, value=gun)
        warrior.wounds, warrior.ready = warrior.card.wounds, True
        warrior.incapacitated = warrior.injured = False
        yield from deploy(self.battle, warrior)

    def gambits(self, player: int) -> Iterator[Ability]:
        is_short = player == self.player and len(self.friends(_SCUTTLING)) < 3
        if is_short and self.state.turning_point > 1 and self._fallen():
            yield Ability(_SCUTTLING, self._set_up, advised=lambda: True)

    def weapons(self, operative: OperativeState) -> list[Weapon]:
        if _GUN not in operative.tokens or not self.is_friend(operative):
            return []
        others = (weapon for weapon in operative.card.weapons if weapon not in operative.weapons)
        return [weapon for weapon in others if operative.tokens.says(_GUN, weapon.family)]

    def bars_weapon(self, operative: OperativeState, weapon: Weapon) -> str | None:
        is_gun = _GUN in operative.tokens and weapon.ranged and weapon in operative.card.weapons
        is_other = is_gun and not operative.tokens.says(_GUN, weapon.family)
        return "it was set up with another weapon" if is_other else None


class DimensionalBanishment(NodeRule):
    """May incapacitate a target that the isolator has damaged, or scored a critical against."""

    def inflicted(self, use: WeaponUse) -> None:
        if self.is_friend(use.operative) and f"{_BANISHMENT}*" in use.weapon.rules:
            use.operative.tokens.put(_BANISHMENT, Until.SEQUENCE)

    def retained(self, use: WeaponUse, kept: Retained) -> None:
        if kept.crits:
            self.inflicted(use)

    def sequence_ends(self, use: WeaponUse) -> Flow[None]:
        shooter, target = use.operative, use.opponent
        if self.is_friend(shooter) and _BANISHMENT in shooter.tokens and target.is_standing:
            faces = yield from roll(self.player, 2, _BANISHMENT, f"Roll for {_BANISHMENT}")
            say_roll(self.battle, f"{_BANISHMENT} needs more than {target.wounds}", faces)
            if sum(faces) > target.wounds:
                yield from strike_down(self.battle, target, shooter)


class SacrificialThrall(NodeRule):
    """Has a near Canoptek operative be shot or fought in the Geomancer's place."""

    ploys = (_THRALL,)

    def _thrall(self, target: OperativeState) -> Flow[OperativeState]:
        if not (self.is_friend(target, "Geomancer") and self.can_pay(_THRALL)):
            return target
        standing = (one for one in self.friends("Canoptek") if one.is_standing)
        near = [one for one in standing if self.geometry.sees_within(target, one, 3 * INCH)]
        if not (
            near
            and (yield from self.offer(_THRALL, f"for {target.name}", target, target.wounds < 9))
        ):
            return target
        options = [Option(one.name, one) for one in sorted(near, key=self.battle.counts)]
        return (yield from choose(self.player, _THRALL, "Who takes its place?", options))

    def picked(self, attacker: OperativeState, target: Modifiable) -> Flow[None]:
        target.value = yield from self._thrall(target.value)
