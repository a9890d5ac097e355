"""The Legionaries' rules that are one of a kind."""

from collections.abc import Iterator
from dataclasses import replace

from viewer.games.engine.decisions import Flow, Option, choose, confirm
from viewer.games.killteam import markers
from viewer.games.killteam.abilities.team_rule import TeamRule
from viewer.games.killteam.action import Action, granted
from viewer.games.killteam.actions.fight import resolve_blow
from viewer.games.killteam.actions.moves import Charge
from viewer.games.killteam.actions.performing import BattleAction
from viewer.games.killteam.battle import Battle
from viewer.games.killteam.damage import heal
from viewer.games.killteam.dice.melee import STRIKES, blows
from viewer.games.killteam.dice.rolls import d3
from viewer.games.killteam.hooks import DamagingDie, FightSequence, WeaponUse
from viewer.games.killteam.movement import Limits
from viewer.games.killteam.state import OperativeState, Until
from viewer.geometry.arrays import Point
from viewer.geometry.units import INCH
from viewer.table.operatives import Order

_SIPHON, _ONSLAUGHT = "Siphon Life", "Devastating Onslaught"
_FAVOURED, _GRISLY, _BLOODSHED = "Favoured of the Dark Gods", "Grisly Mark", "Unending Bloodshed"
_GRISLY_MARKER = "grisly marker"


class LegionaryRule(TeamRule):
    """The base of the Legionaries' rules."""

    keyword = "Legionary"


class SiphonLife(LegionaryRule):
    """Heals a near friend for each die of one sequence that inflicts damage."""

    def __init__(self, battle: Battle, player: int) -> None:
        super().__init__(battle, player)
        # These last for one sequence, and no game is resumed within one.
        self._use: WeaponUse | None = None
        self._patient: OperativeState | None = None
        self._dice: list[DamagingDie] = []

    def targeted(self, use: WeaponUse) -> Flow[None]:
        is_able = self.is_friend(use.operative) and f"{_SIPHON}*" in use.weapon.rules
        if is_able and f"{_SIPHON} used" not in self.side.tokens:
            near = self.battle.near(use.operative, self.friends(), 6 * INCH)
            advised = any(friend.is_wounded for friend in near)
            if (yield from confirm(self.player, _SIPHON, f"Use {_SIPHON}?", use, advised)):
                self.side.tokens.put(f"{_SIPHON} used", Until.TURNING_POINT)
                self._use, self._patient = use, None

    def fight_begins(self, sequence: FightSequence) -> Flow[None]:
        for use in filter(None, sequence.uses):
            yield from self.targeted(use)

    def _select(self, use: WeaponUse) -> Flow[None]:
        caster = use.operative
        near = [
            friend
            for friend in self.friends()
            if friend is caster or self.geometry.sees_within(caster, friend, 6 * INCH)
        ]
        near.sort(key=lambda friend: friend.wounds - friend.card.wounds)
        options = [Option(friend.name, friend) for friend in near]
        self._patient = yield from choose(self.player, _SIPHON, f"{_SIPHON} heals whom?", options)

    def resolving(self, sequence: FightSequence) -> Flow[None]:
        if self._use and self._use in sequence.uses:
            yield from self._select(self._use)

    def inflicting(self, use: WeaponUse, die: DamagingDie) -> Flow[None]:
        if use is self._use:
            if not self._patient:
                yield from self._select(use)
            self._dice.append(die)

    def inflicted(self, use: WeaponUse) -> Flow[None]:
        if use is not self._use or not (patient := self._patient):
            return
        dice, self._dice = [die for die in self._dice if die.damage], []
        if patient.is_standing and patient.is_wounded:
            crits = sum(die.is_critical_success for die in dice)
            rolled = (
                (yield from d3(self.player, _SIPHON, f"Roll for {_SIPHON}", crits)) if crits else 0
            )
            heal(self.battle, patient, len(dice) - crits + rolled)


class OnslaughtCharge(Charge):
    """A Charge of up to 2" that must end at one enemy."""

    def __init__(self, battle: Battle, operative: OperativeState, enemy: OperativeState) -> None:
        super().__init__(battle, operative)
        self.most, self._enemy = 2 * INCH, enemy

    def own_limits(self, change: float) -> Limits:
        return replace(super().own_limits(change), end_near=(self._enemy.name,))


class DevastatingOnslaught(LegionaryRule):
    """Lets the Butcher charge a near enemy after each enemy's activation or counteraction."""

    def activation_ends(self, operative: OperativeState) -> Flow[None]:
        for butcher in self.friends(_ONSLAUGHT) if self.is_enemy(operative) else ():
            near = self.battle.near(butcher, self.enemies(), 2 * INCH)
            if not (near and butcher.is_standing) or self.battle.engaging(butcher):
                continue
            options: list[Option[OperativeState | None]] = [Option(one.name, one) for one in near]
            prompt = f"{_ONSLAUGHT}: whom does {butcher.name} charge?"
            options.append(Option("Nobody", None))
            if enemy := (yield from choose(self.player, _ONSLAUGHT, prompt, options, butcher)):
                order, butcher.order = butcher.order, Order.ENGAGE
                charge = granted(OnslaughtCharge(self.battle, butcher, enemy), by=_ONSLAUGHT)
                if charge.why_not() or not (yield from charge.perform()):
                    butcher.order = order

    def counteraction_ends(self, operative: OperativeState) -> Flow[None]:
        return self.activation_ends(operative)


class FavouredOfTheDarkGods(LegionaryRule):
    """Gives 1 CP for each objective marker that the Icon Bearer is first to taint."""

    def ready_step(self) -> None:
        for bearer in self.friends(_FAVOURED):
            clean = (one for one in self.battle.markers("objective") if "tainted" not in one.tokens)
            if marker := next((one for one in clean if self.battle.controls(bearer, one)), None):
                marker.tokens.put("tainted")
                self.side.cp += 1
                text = f"{_FAVOURED}: {marker.name} is tainted, and {self.side.name} gains 1 CP."
                self.battle.say("rule", text, rule=_FAVOURED, operative=bearer.name)


class PlaceGrislyMarker(BattleAction):
    """Places the Grisly marker in the operative's control range."""

    name, kind, ap = _GRISLY, "unique", 2

    def __init__(self, battle: Battle, operative: OperativeState) -> None:
        super().__init__(battle, operative)
        self._marker = markers.new_marker(battle, _GRISLY_MARKER, operative.player)

    def worth(self) -> float:
        objectives = self.battle.markers("objective")
        return 0.3 * any(self.battle.contests(self.operative, one) for one in objectives)

    def condition(self) -> str | None:
        is_placed = self.battle.markers(_GRISLY_MARKER, self.operative.player)
        return "it has been performed in this battle" if is_placed else None

    def declare(self) -> Flow[Point | None]:
        terms = self.operative.player, self._marker, *markers.beside(self.battle, self.operative)
        return markers.chosen_point(markers.placing(self.battle, *terms, optional=True))

    def resolve(self, plan: Point) -> None:
        markers.place(self.battle, self._marker, plan)


class GrislyMark(LegionaryRule):
    """Hinders enemies near the Grisly marker, even after the Shrivetalon has fallen."""

    def _is_hindered(self, operative: OperativeState) -> bool:
        own = self.battle.markers(_GRISLY_MARKER, self.player) if self.is_enemy(operative) else ()
        return any(self.geometry.is_within(operative, marker, 3 * INCH) for marker in own)

    def actions(self, operative: OperativeState) -> Iterator[Action]:
        if self.is_friend(operative, _GRISLY):
            yield PlaceGrislyMarker(self.battle, operative)

    def cost_change(self, action: Action) -> int:
        is_dearer = action.kind == "mission" or action.counts_as("Pick Up Marker")
        return is_dearer and self._is_hindered(action.operative)

    def control_change(self, contesting: list[OperativeState]) -> int:
        return -any(map(self._is_hindered, contesting))


class UnendingBloodshed(LegionaryRule):
    """Lets a Khorne operative that falls in a fight strike once more."""

    ploys = (_BLOODSHED,)

    def fight_ends(self, sequence: FightSequence) -> Flow[None]:
        for side, fighter in enumerate(sequence.fighters):
            enemy, attack = sequence.fighters[1 - side], sequence.attacks[side]
            is_khorne = self.is_friend(fighter) and fighter.tokens.says("mark", "Khorne")
            if not (is_khorne and fighter.incapacitated and enemy.is_standing and attack):
                continue
            dice = sequence.unresolved[side]
            possible = blows(dice, sequence.unresolved[1 - side])
            options = [Option(blow.value, blow) for blow in possible if blow in STRIKES]
            is_fatal = attack.damage[dice.crits > 0] >= enemy.wounds
            if options and (
                yield from self.offer(_BLOODSHED, f"for {fighter.name}", sequence, is_fatal)
            ):
                prompt = f"How does {fighter.name} strike?"
                blow = yield from choose(self.player, _BLOODSHED, prompt, options)
                yield from resolve_blow(self.battle, sequence, side, blow)


RULES = (SiphonLife, DevastatingOnslaught, FavouredOfTheDarkGods, GrislyMark, UnendingBloodshed)
