"""The abilities of the Gunfighter, the Precursor, the Tempestor and the Troopers."""

from collections.abc import Iterator
from functools import partial

import shapely

from viewer.games.engine.decisions import Flow, Option, confirm
from viewer.games.killteam import ploys
from viewer.games.killteam.abilities.team_rule import TeamRule
from viewer.games.killteam.action import Action, ActionContext, granted
from viewer.games.killteam.actions.fight import Fight
from viewer.games.killteam.actions.moves import (
    Charge,
    Dash,
    Reposition,
)
from viewer.games.killteam.actions.performing import offer
from viewer.games.killteam.actions.shoot import Shoot
from viewer.games.killteam.battle import Battle
from viewer.games.killteam.dice.attacks import Attack, Reroll, Retained
from viewer.games.killteam.dice.rerolls import DicePool
from viewer.games.killteam.hooks import Ability, WeaponUse
from viewer.games.killteam.state import (
    OperativeState,
    Until,
)
from viewer.geometry.arrays import Point
from viewer.geometry.units import INCH
from viewer.sight.limits import EPSILON, within
from viewer.table.operatives import Order
from viewer.table.weapons import Weapon

_GUNFIGHT, _VETERAN, _RAPID = "Gunfight", "Tempestus Veteran", "Rapid Insertion"
_MISSES, _CHARGE_LEFT = "misses to answer", "inches left of its charge"
_PISTOLS = "Hot-shot laspistols (focused)"


class ReturnFire(Shoot):
    """The Gunfighter's shot at the enemy that has shot it."""

    def __init__(self, battle: Battle, operative: OperativeState, enemy: OperativeState) -> None:
        super().__init__(battle, operative)
        self._enemy = enemy

    def weapons(self) -> list[Option[Weapon]]:
        return [option for option in super().weapons() if option.key == _PISTOLS]

    def targets(self, weapon: Weapon) -> list[Option[OperativeState]]:
        return [option for option in super().targets(weapon) if option.value is self._enemy]


class DashAfterCharge(Dash):
    """The Precursor's Dash, which its Charge does not rule out."""

    def _restricted(self) -> None:
        return None


class Gunfight(TeamRule):
    """Shoots back with one die more than the enemy has failed with."""

    title = _GUNFIGHT
    keyword = "Tempestus Aquilon"

    def retained(self, use: WeaponUse, kept: Retained) -> None:
        target = use.opponent
        if use.role == "shooting" and self.is_enemy(use.operative):
            is_near = self.geometry.is_within(use.operative, target, 8 * INCH)
            if is_near and self.is_friend(target, _GUNFIGHT):
                target.tokens.add(_MISSES, Until.ACTION, kept.fails)
                self.battle.action_context.marks.append((_GUNFIGHT, target))

    def attack(self, use: WeaponUse, attack: Attack) -> Attack:
        is_reply = isinstance(self.battle.action_context.action, ReturnFire)
        if not (is_reply and self.is_friend(use.operative, _GUNFIGHT)):
            return attack
        return attack.changed(attacks=min(use.operative.tokens.count(_MISSES) + 1, 4) - attack.dice)

    def action_ends(self, context: ActionContext) -> Flow[None]:
        for fighter in self.friends(_GUNFIGHT):
            if (_GUNFIGHT, fighter) not in context.marks or not context.action:
                continue
            shot = ReturnFire(self.battle, fighter, context.action.operative)
            granted(shot, again=True, committed=True, by=_GUNFIGHT)
            order, fighter.order = fighter.order, Order.ENGAGE
            is_able, fighter.order = not shot.why_not(), order
            prompt = f"Does {fighter.name} shoot back, on Engage?"
            if is_able and (yield from confirm(self.player, _GUNFIGHT, prompt, fighter)):
                fighter.order = Order.ENGAGE
                yield from shot.perform()
            fighter.tokens.remove(_MISSES)


class AquilonSpecialists(TeamRule):
    """Dynamic, Rapid Insertion, and the Tempestor's free Command Re-roll."""

    keyword = "Tempestus Aquilon"

    def move_ends(self, action: Action) -> None:
        if (
            isinstance(action, Charge)
            and action.route
            and self.is_friend(action.operative, "Dynamic")
        ):
            left = action.route.terms.limits.allowance - action.route.move.cost
            action.operative.tokens.put(_CHARGE_LEFT, Until.ACTIVATION, round(left / INCH))

    def performed(self, context: ActionContext) -> Flow[None]:
        action = context.action
        if not (isinstance(action, Shoot | Fight) and self.is_friend(action.operative, "Dynamic")):
            return
        precursor, done = action.operative, action.activation.performed
        if precursor.is_standing and Dash.name not in done:
            dash = Dash(self.battle, precursor)
            if Charge.name in done:
                dash = DashAfterCharge(self.battle, precursor)
                dash.most = precursor.tokens.count(_CHARGE_LEFT) * INCH
            if dash.limits().allowance > EPSILON:
                yield from offer(dash, "Dynamic")

    def rolled(self, use: WeaponUse, pool: DicePool) -> None:
        roller = use.operative if pool.name == "attack" else use.opponent
        if self.is_friend(roller, _VETERAN) and f"{_VETERAN} used" not in roller.tokens:

            def pay() -> None:
                roller.tokens.put(f"{_VETERAN} used")
                ploys.pay(self.battle, self.player, ploys.COMMAND_REROLL, free=True)

            pool.priced[Reroll(_VETERAN, "one")] = pay

    def _too_far(self, trooper: OperativeState, at: Point) -> str | None:
        zone = self.battle.half(self.player).drop_zone.outline
        gap = zone.distance(shapely.Point(at[:2])) + max(trooper.miniature.base_radii)
        return None if within(gap, 3 * INCH) else 'it must end wholly within 3" of its drop zone'

    def gambits(self, player: int) -> Iterator[Ability]:
        if player != self.player or self.state.turning_point != 1:
            return
        zone = self.battle.half(player).drop_zone
        troopers = [one for one in self.friends(_RAPID) if self.battle.is_wholly_in(one, zone)]

        def use() -> Flow[None]:
            for trooper in troopers:
                move = Reposition(self.battle, trooper, partial(self._too_far, trooper))
                yield from offer(move, _RAPID)

        if troopers:
            yield Ability(_RAPID, use, advised=lambda: True)
