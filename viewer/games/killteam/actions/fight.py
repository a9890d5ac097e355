"""The Fight action and its sequence (CORE-41, CORE-53 to CORE-60)."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from operator import methodcaller
from typing import Literal

from viewer.games.engine.decisions import Flow, Option, choose
from viewer.games.killteam.action import ActionContext
from viewer.games.killteam.actions import explaining, rolling, weapons
from viewer.games.killteam.actions.attacking import AttackAction, Procedure
from viewer.games.killteam.actions.performing import why_none
from viewer.games.killteam.actions.steps import DiceOnly, Step, When
from viewer.games.killteam.battle import Battle
from viewer.games.killteam.damage import LEAVING, inflict_dice, resilience, say_notes
from viewer.games.killteam.dice.attacks import Attack
from viewer.games.killteam.dice.fight_odds import (
    Fighter,
    FightOdds,
    FightSolver,
    fight_odds,
    solver_of,
)
from viewer.games.killteam.dice.melee import STRIKES, Blow, Unresolved, after, blows
from viewer.games.killteam.hooks import Effect, FightSequence, Modifiable, WeaponUse
from viewer.games.killteam.state import OperativeState, Until
from viewer.table.weapons import Weapon, WeaponRules

_UNARMED = Attack(Weapon("No weapon", False, 0, 6, (0, 0), WeaponRules()))


@dataclass(frozen=True)
class FightPlan:
    """Who is fought, and with what."""

    weapon: Weapon
    target: OperativeState


def melee_options(
    battle: Battle,
    operative: OperativeState,
    opponent: OperativeState,
    role: Literal["fighting", "retaliating"],
) -> list[Option[Weapon]]:
    """Its melee weapons against this opponent, the one with the most mean damage first."""

    def why_not(weapon: Weapon) -> str | None:
        use = WeaponUse(operative, weapon, opponent, role)
        return weapons.why_not_weapon(battle, operative, weapon) or weapons.why_not_use(battle, use)

    own = weapons.weapons_of(battle, operative, ranged=False)
    own.sort(key=lambda other: -other.attacks * (7 - other.hit) * other.damage[0])
    return [Option(other.name, other, partial(why_not, other)) for other in own]


def _fighters(battle: Battle, sequence: FightSequence) -> list[Fighter]:
    pairs = zip(sequence.fighters, sequence.attacks, strict=True)
    return [
        Fighter(a or _UNARMED, max(fighter.wounds, 1), resilience(battle, fighter))
        for fighter, a in pairs
    ]


def _update_attacks(battle: Battle, sequence: FightSequence) -> None:
    """A rule may change one at any step."""
    sequence.attacks = [weapons.attack_of(battle, use) if use else None for use in sequence.uses]


def _arm(battle: Battle, sequence: FightSequence) -> None:
    _update_attacks(battle, sequence)
    sequence.turn = max((rule.first_to_resolve(sequence) for rule in battle.rules), default=0)


def odds_of(
    battle: Battle, attacker: OperativeState, weapon: Weapon, defender: OperativeState
) -> FightOdds:
    """The odds of a fight by the effects that last, without triggers. It is quick, for advice.

    It is as if they were in control range, and the defender has its best weapon.
    """
    sequence = FightSequence(
        (attacker, defender), [WeaponUse(attacker, weapon, defender, "fighting"), None]
    )
    replies = melee_options(battle, defender, attacker, "retaliating")
    if reply := next((reply.value for reply in replies if not reply.why_not), None):
        sequence.uses[1] = WeaponUse(defender, reply, attacker, "retaliating")
    battle.action_stack.append(ActionContext(linked=[attacker, defender]))
    try:
        _arm(battle, sequence)
        return fight_odds(*_fighters(battle, sequence), sequence.turn)
    finally:
        battle.action_stack.pop()


class Fight(AttackAction):
    """Fights an enemy in control range, which retaliates if it can (CORE-41)."""

    name = "Fight"
    in_melee = True
    only: Weapon | None = None  # the profile that a rule ties it to
    nobody = "no enemy is in its control range"

    def opponents(self) -> list[OperativeState]:
        """The enemies that it is placed to fight."""
        return self.battle.engaging(self.operative)

    def weapons(self, target: OperativeState) -> list[Option[Weapon]]:
        """The melee weapons that it might use on this target."""
        options = melee_options(self.battle, self.operative, target, "fighting")
        return [option for option in options if self.only in (None, option.value)]

    def _why_not_target(self, target: OperativeState) -> str | None:
        if self.against and target is not self.against:
            return f"it may fight only {self.against.name}"
        if any(not option.why_not for option in self.weapons(target)):
            return None
        return f"{self.operative.name} has no melee weapon that it can use on {target.name}"

    def targets(self) -> list[Option[OperativeState]]:
        """Its opponents that are standing, as options."""
        standing = (operative for operative in self.opponents() if operative.is_standing)
        return [
            Option(operative.name, operative, partial(self._why_not_target, operative))
            for operative in standing
        ]

    def condition(self) -> str | None:
        return why_none(self.targets(), self.nobody)

    def declare(self) -> Flow[FightPlan | None]:
        name = self.operative.name
        prompt = f"Who does {name} fight?"
        if not (target := (yield from self.pick("opponent", prompt, self.targets(), always=True))):
            return None
        prompt = f"What does {name} fight with?"
        weapon = yield from self.pick("melee weapon", prompt, self.weapons(target), (self, target))
        return FightPlan(weapon, target) if weapon else None

    def procedure(self, plan: FightPlan) -> Procedure:
        fight = _FightSteps(self, plan)
        return Procedure(fight.steps(), (fight.sequence, fight.now, *fight.throws))


@dataclass(eq=False)
class _FightProgress:
    solver: FightSolver | None = None
    side: int = 0  # whose die is being resolved
    blow: Blow | None = None


class _FightSteps:
    """The steps of one fight."""

    def __init__(self, action: Fight, plan: FightPlan) -> None:
        self._action, self._battle, self._plan = action, action.battle, plan
        self.sequence = FightSequence((action.operative, plan.target), [])
        self.now, self.throws = _FightProgress(), (rolling.Throw(), rolling.Throw())

    def steps(self) -> list[Step]:
        sequence = self.sequence

        def for_both(step: Callable[[WeaponUse, int], Effect]) -> list[Step]:
            def take(side: int) -> Effect:
                use = sequence.uses[side]
                return step(use, side) if use else None

            return [partial(take, side) for side in (0, 1)]

        blow: list[Step] = [self._declare, DiceOnly(self._spend), self._strike, self._choose]
        return [
            self._begin,
            *for_both(self._roll),
            *for_both(self._after_rolling),
            partial(_update_attacks, self._battle, sequence),
            *(DiceOnly(partial(self._read, side)) for side in (0, 1)),
            rolling.Rerolling(self._battle, self.throws, lambda: sequence),
            *for_both(self._retain),
            DiceOnly(self._take_up_dice),
            *for_both(self._on_retaining),
            self._before_resolving,
            DiceOnly(self._take_up_dice),  # again, as a rule may have changed a weapon
            self._first_die,
            self._choose,
            When(lambda: self.now.blow, blow, repeats=True),
            self._end,
        ]

    def _attack(self, side: int) -> Attack:
        attack = self.sequence.attacks[side]
        assert attack
        return attack

    def _begin(self) -> Flow[None]:
        battle, attacker, sequence = self._battle, self._action.operative, self.sequence
        defender = yield from self._action.stand_in_for(self._plan.target)
        context = battle.action_context
        context.targets, context.linked = [defender], [attacker, defender]
        sequence.fighters = attacker, defender
        sequence.uses = [WeaponUse(attacker, self._plan.weapon, defender, "fighting"), None]
        options = melee_options(battle, defender, attacker, "retaliating")
        if any(not option.why_not for option in options):
            prompt = f"What does {defender.name} retaliate with?"
            weapon = yield from choose(defender.player, "retaliate", prompt, options, sequence)
            sequence.uses[1] = WeaponUse(defender, weapon, attacker, "retaliating")
        held = [use and use.weapon.name for use in sequence.uses]
        reply = f"retaliates with {held[1]}" if held[1] else "can't retaliate"
        text = f"{attacker.name} fights with {held[0]}, and {defender.name} {reply}."
        battle.say("fight", text, operative=attacker.name, target=defender.name, weapons=held)
        yield from battle.trigger(lambda rule: rule.fight_begins(sequence))
        _arm(battle, sequence)
        if battle.explains:
            say_notes(battle, defender, explaining.of_first_die(battle, sequence))

    def _roll(self, use: WeaponUse, side: int) -> Flow[None]:
        return rolling.roll_attack(self._battle, use, self._attack(side), self.throws[side])

    def _after_rolling(self, use: WeaponUse, side: int) -> Flow[None]:
        return rolling.after_rolling(self._battle, use, self.throws[side])

    def _read(self, side: int) -> None:
        if attack := self.sequence.attacks[side]:
            rolling.read_as(self.throws[side], attack)

    def _retain(self, use: WeaponUse, side: int) -> Flow[None]:
        return rolling.retain(self._battle, use, self._attack(side), self.throws[side])

    def _on_retaining(self, use: WeaponUse, side: int) -> Flow[None]:
        kept = self.throws[side].kept
        assert kept
        return weapons.on_retaining(self._battle, use, self._attack(side), kept)

    def _before_resolving(self) -> Flow[None]:
        battle, sequence = self._battle, self.sequence
        yield from battle.trigger(lambda rule: rule.resolving(sequence))
        _update_attacks(battle, sequence)
        self.now.solver = solver_of(*_fighters(battle, sequence))

    def _take_up_dice(self) -> None:
        pairs = zip(self.sequence.attacks, self.throws, strict=True)
        self.sequence.unresolved = [
            Unresolved.of(attack, throw.kept) if attack and throw.kept else Unresolved(0, 0)
            for attack, throw in pairs
        ]

    def _both_stand(self) -> bool:
        """One that is already incapacitated may be making its last action (CORE-65)."""
        return all(one.is_standing or LEAVING in one.tokens for one in self.sequence.fighters)

    def _first_die(self) -> Flow[None]:
        for throw in self.throws:
            throw.kept = None
        if self._both_stand():
            yield from self._battle.trigger(lambda rule: rule.first_die(self.sequence))

    def _choose(self) -> Flow[None]:
        sequence, now = self.sequence, self.now
        now.side, now.blow = 0, None
        if not self._both_stand():
            return
        dice, turn, solver = sequence.unresolved, sequence.turn, now.solver
        assert solver
        side = 1 - turn if dice[turn].is_empty else turn
        mine, theirs = dice[side], dice[1 - side]
        if mine.is_empty:
            return
        now.side, sequence.turn = side, 1 - side
        me, enemy = sequence.fighters[side], sequence.fighters[1 - side]
        advice = partial(
            solver.best_blow, side, mine, theirs, max(me.wounds, 1), max(enemy.wounds, 1)
        )
        options = [Option(blow.value, blow) for blow in blows(mine, theirs)]
        prompt = f"Does {me.name} strike or block?"
        kind = "strike or block"
        now.blow = yield from choose(me.player, kind, prompt, options, sequence, advice)

    def _declare(self) -> Flow[None]:
        side, chosen = self.now.side, Modifiable(self.now.blow)
        yield from self._battle.trigger(methodcaller("blow_chosen", self.sequence, side, chosen))
        self.now.blow = chosen.value

    def _spend(self) -> None:
        assert self.now.blow
        _spend_die(self._battle, self.sequence, self.now.side, self.now.blow)

    def _strike(self) -> Flow[None]:
        assert self.now.blow
        return _follow_through(self._battle, self.sequence, self.now.side, self.now.blow)

    def _end(self) -> Flow[None]:
        battle, sequence = self._battle, self.sequence
        yield from battle.trigger(lambda rule: rule.fight_ends(sequence))
        for use in filter(None, sequence.uses):
            yield from battle.trigger(methodcaller("sequence_ends", use))
            yield from weapons.spend(battle, use.operative, use.weapon)
        battle.state.expire(Until.SEQUENCE)
        sequence.unresolved, sequence.turn, self.now.solver = [], 0, None


def last_strike(battle: Battle, sequence: FightSequence, side: int) -> Flow[None]:
    """Let a fighter that is incapacitated strike with one unresolved success."""
    if not sequence.fighters[1 - side].is_standing:
        return
    fighter = sequence.fighters[side]
    possible = blows(sequence.unresolved[side], sequence.unresolved[1 - side])
    options: list[Option[Blow | None]] = [
        Option(blow.value, blow) for blow in possible if blow in STRIKES
    ]
    options.append(Option("No", None))
    prompt = f"Does {fighter.name} strike a last time?"
    if blow := (yield from choose(fighter.player, "last strike", prompt, options, sequence)):
        yield from resolve_blow(battle, sequence, side, blow)


def resolve_blow(battle: Battle, sequence: FightSequence, side: int, blow: Blow) -> Flow[None]:
    """Spend one of a side's dice on a strike or a block, and inflict any damage."""
    _spend_die(battle, sequence, side, blow)
    yield from _follow_through(battle, sequence, side, blow)


def _spend_die(battle: Battle, sequence: FightSequence, side: int, blow: Blow) -> None:
    theirs = sequence.unresolved[1 - side]
    sequence.unresolved[side], sequence.unresolved[1 - side] = after(
        blow, sequence.unresolved[side], sequence.unresolved[1 - side]
    )
    name, kind = sequence.fighters[side].name, "strike" if blow in STRIKES else "block"
    shocks = blow in STRIKES and sequence.unresolved[1 - side] != theirs
    notes = ["Shock: one of the enemy's successes is discarded."] * shocks
    text = f"{name} {kind}s {blow.value.partition(' ')[2]}."
    battle.say(kind, text, operative=name, blow=blow.value, notes=notes)


def _follow_through(battle: Battle, sequence: FightSequence, side: int, blow: Blow) -> Flow[None]:
    use, attack = sequence.uses[side], sequence.attacks[side]
    assert use and attack
    if blow in STRIKES:
        yield from inflict_dice(battle, use, attack, [blow is Blow.CRITICAL_STRIKE])
    yield from battle.trigger(lambda rule: rule.die_resolved(sequence, side, blow in STRIKES))
