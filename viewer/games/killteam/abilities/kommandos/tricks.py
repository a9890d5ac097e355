"""Boom!, and the two ploys that need code."""

from collections.abc import Iterator
from functools import partial

from viewer.games.engine.decisions import Flow, Option, choose
from viewer.games.engine.dice import roll
from viewer.games.killteam import ploys
from viewer.games.killteam.abilities.team_rule import TeamRule
from viewer.games.killteam.action import granted
from viewer.games.killteam.actions.shoot import Shoot
from viewer.games.killteam.damage import say_roll
from viewer.games.killteam.dice.melee import Blow
from viewer.games.killteam.hooks import Ability, FightSequence, Modifiable
from viewer.games.killteam.state import OperativeState, Until
from viewer.geometry.units import INCH
from viewer.table.operatives import Order

_BOOM, _KUNNIN, _SHAKE = "Boom!", "Kunnin' But Brutal", "Shake It Off"
_HAS_RESOLVED, _APL_CHANGED = "has resolved a die", "APL just changed"


class Boom(TeamRule):
    """A falling Bomb Squig may set off its explosives."""

    keyword = "Kommando"

    def _shot(self, squig: OperativeState) -> Shoot:
        shot = Shoot(self.battle, squig)  # the explosives are the only weapon that it may use
        granted(shot, committed=True, by=_BOOM)
        return shot

    def _explode(self, squig: OperativeState) -> Flow[None]:
        near = self.battle.near(squig, self.battle.present(), INCH)
        is_wanted = sum(1 if self.is_enemy(one) else -1 for one in near if one is not squig) > 0
        options = [Option("Two dice", 2), Option("One die", 1)][:: 1 if is_wanted else -1]
        count = yield from choose(self.player, _BOOM, f"How many dice for {_BOOM}", options)
        faces = yield from roll(self.player, count, _BOOM, f"Roll for {_BOOM}")
        say_roll(self.battle, f"{squig.name} explodes on any 4+", faces)
        if max(faces) >= 4:
            yield from self._shot(squig).perform()

    def before_removal(self, operative: OperativeState) -> Iterator[Ability]:
        if self.is_friend(operative, _BOOM) and not self._shot(operative).why_not():
            yield Ability(_BOOM, partial(self._explode, operative))


class KunninButBrutal(TeamRule):
    """Makes the first strike of a Charge from Conceal a critical one."""

    keyword = "Kommando"
    ploys = (_KUNNIN,)

    def blow_chosen(self, sequence: FightSequence, side: int, blow: Modifiable) -> Flow[None]:
        fighter, enemy = sequence.fighters
        if side or not self.is_friend(fighter) or _HAS_RESOLVED in fighter.tokens:
            return
        fighter.tokens.put(_HAS_RESOLVED, Until.SEQUENCE)
        has_charged = "Charge" in self.battle.activation_of(fighter).performed
        is_ambush = has_charged and fighter.order is Order.CONCEAL
        if not (is_ambush and blow.value is Blow.NORMAL_STRIKE and (attack := sequence.attacks[0])):
            return
        is_decisive = attack.damage[0] < enemy.wounds <= attack.damage[1]
        if (yield from self.offer(_KUNNIN, f"for {fighter.name}", sequence, is_decisive)):
            dice = sequence.unresolved[0]
            sequence.unresolved[0] = dice._replace(crits=dice.crits + 1, normals=dice.normals - 1)
            blow.value = Blow.CRITICAL_STRIKE


class ShakeItOff(TeamRule):
    """Offered as a friend activates, and as soon as what changed its APL is over."""

    keyword = "Kommando"
    ploys = (_SHAKE,)

    def final_apl_changes(self, operative: OperativeState, changes: list[int]) -> list[int]:
        if self.is_friend(operative) and _SHAKE in operative.tokens:
            return [change for change in changes if change > 0]
        return changes

    def _offer(self, friend: OperativeState, advised: bool) -> Flow[bool]:
        def shake() -> None:
            friend.tokens.put(_SHAKE, Until.TURNING_POINT)

        terms = _SHAKE, f"for {friend.name}", friend, advised
        return ploys.offer(self.battle, self.player, *terms, effect=shake)

    def activated(self, operative: OperativeState) -> Flow[None]:
        if self.is_friend(operative):
            yield from self._offer(operative, self.battle.apl(operative) < operative.card.apl)

    def apl_changed(self, operative: OperativeState) -> None:
        if self.is_friend(operative):
            operative.tokens.put(_APL_CHANGED)

    def casualties_removed(self) -> Flow[None]:
        for friend in self.battle.team(self.player):
            if _APL_CHANGED in friend.tokens:
                friend.tokens.remove(_APL_CHANGED)
                yield from self._offer(friend, False)
