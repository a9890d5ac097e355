"""Rolling, re-rolling and retaining, for shooting and fighting alike."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from viewer.games.engine.decisions import Flow, Option, choose
from viewer.games.engine.dice import roll
from viewer.games.killteam import ploys
from viewer.games.killteam.actions import explaining
from viewer.games.killteam.battle import Battle
from viewer.games.killteam.damage import say_notes, say_roll
from viewer.games.killteam.dice.attacks import (
    Attack,
    Reroll,
    Retained,
    Rolled,
    Thresholds,
)
from viewer.games.killteam.dice.rerolls import DicePool
from viewer.games.killteam.dice.saves import Defence
from viewer.games.killteam.hooks import RolledDice, WeaponUse
from viewer.games.killteam.state import OperativeState

_COMMAND = Reroll(ploys.COMMAND_REROLL, "one", ploy=True)
KEEP = "Keep the dice"
POOL_ROLLS = "attack dice", "defence dice"  # kinds of decision


@dataclass(eq=False)
class Throw:
    """One player's dice, from rolling them to retaining them. What is done with is cleared."""

    pool: DicePool | None = None  # until the re-rolls are over
    fixed: int = 0  # retained with Accurate
    rolled: Rolled | None = None  # after the re-rolls
    sixes: int = 0  # among those
    kept: Retained | None = None


def reroll_key(reroll: Reroll, face: int) -> str:
    """The answer that re-rolls a die showing this number."""
    return f"{reroll.name}: a {face}"


def roll_pool(
    battle: Battle,
    roller: OperativeState,
    name: str,
    count: int,
    thresholds: Thresholds,
    rerolls: Sequence[Reroll],
    notes: Sequence[str],
) -> Flow[DicePool]:
    """Roll attack or defence dice, log them with these notes, and give them with their re-rolls."""
    needed = f"{thresholds.needed}{' or less' if thresholds.is_reversed else '+'}"
    prompt = f"{roller.name} rolls {count} {name} dice, needing {needed}"
    title = f"{roller.name}: {name} dice"
    if faces := (yield from roll(roller.player, count, f"{name} dice", prompt)):
        critical = next((face for face in range(1, 7) if thresholds.is_crit(face)), 7)
        least = (
            {} if thresholds.is_reversed else {"needed": thresholds.needed, "critical": critical}
        )
        least |= {"spare": thresholds.spare} if thresholds.spare else {}
        say_roll(battle, prompt, faces, title=title, notes=[*notes], **least)
    else:
        say_notes(battle, roller, notes)
    return DicePool(roller.player, name, thresholds, faces, [*rerolls, _COMMAND], title=title)


def roll_attack(battle: Battle, use: WeaponUse, attack: Attack, throw: Throw) -> Flow[None]:
    """Roll the attack dice, but for those that are retained with Accurate."""
    options = [Option(f"Retain {count}", count) for count in range(attack.accurate, -1, -1)]
    prompt = f"How many dice does {use.operative.name} retain with Accurate?"
    throw.fixed = yield from choose(use.operative.player, "accurate", prompt, options, use)
    count = attack.dice - throw.fixed
    notes = explaining.of_attack_dice(battle, use, throw.fixed) if battle.explains else []
    throw.pool = yield from roll_pool(
        battle, use.operative, "attack", count, attack.thresholds, attack.rerolls, notes
    )


def after_rolling(battle: Battle, use: WeaponUse, throw: Throw) -> Flow[None]:
    """Tell the rules that these dice are rolled."""
    pool = throw.pool
    assert pool
    yield from battle.trigger(lambda rule: rule.rolled(use, pool))


def read_as(throw: Throw, terms: Attack | Defence) -> None:
    """Read and re-roll the dice by these terms, which a rule may have changed since the roll."""
    pool = throw.pool
    assert pool
    pool.thresholds, pool.rerolls = terms.thresholds, [*terms.rerolls, _COMMAND]
    if not terms.may_reroll:
        pool.rerolls = []


def _reroll_one(battle: Battle, pool: DicePool, subject: object) -> Flow[bool]:
    options: list[Option[tuple[Reroll, int] | None]] = [Option(KEEP, None)]
    for offered in (*pool.rerolls, *pool.priced):
        if (
            not offered.ploy
            or offered in pool.used
            or not ploys.why_not(battle, pool.player, offered.name)
        ):
            options += [
                Option(reroll_key(offered, shown), (offered, shown))
                for shown in pool.open_to(offered)
            ]

    def advice() -> str:
        found = pool.advice()
        return reroll_key(*found) if found else KEEP

    prompt = f"Re-roll one of the {pool.name} dice ({', '.join(map(str, pool.faces))})?"
    chosen = yield from choose(pool.player, "re-roll", prompt, options, (pool, subject), advice)
    if chosen is None:
        return False
    reroll, face = chosen
    if reroll.ploy and reroll not in pool.used:
        ploys.pay(battle, pool.player, reroll.name)
    if reroll in pool.priced and reroll not in pool.used:
        pool.priced[reroll]()
    place = pool.take(reroll, face)
    pool.used.pop(_COMMAND, None)  # it can be paid for again
    prompt, grade = f"Re-roll the {face}", pool.thresholds.grade
    (pool.faces[place],) = yield from roll(pool.player, 1, "re-rolled die", prompt, grade)
    text = f"{battle.name(pool.player)} re-rolls a {face} with {reroll.name}: {pool.faces[place]}."
    battle.say(
        "re-roll", text, was=face, face=pool.faces[place], title=pool.title, rule=reroll.name
    )
    return True


@dataclass(frozen=True, eq=False)
class Rerolling:
    """The step that offers re-rolls a die at a time, in turn, until all pass in a row.

    The dice are then read (CORE-80, CORE-81).
    """

    battle: Battle
    throws: Sequence[Throw]
    subject: Callable[[], object]

    def __call__(self) -> Flow[None]:
        battle, pools = self.battle, [throw.pool for throw in self.throws if throw.pool]
        in_turn = sorted(pools, key=lambda pool: pool.player != battle.state.initiative)
        passes = turn = 0
        while passes < len(in_turn):
            did = yield from _reroll_one(battle, in_turn[turn % len(in_turn)], self.subject())
            passes, turn = 0 if did else passes + 1, turn + 1
        for throw in self.throws:
            if pool := throw.pool:
                throw.rolled, throw.sixes = pool.thresholds.read(pool.faces), pool.faces.count(6)
                throw.pool = None


def retain(
    battle: Battle,
    use: WeaponUse,
    attack: Attack,
    throw: Throw,
    advice: Callable[[Rolled], Retained] | None = None,
) -> Flow[None]:
    """Have the attacker pick how its dice are retained, once the rules have had their say."""
    assert throw.rolled
    dice = RolledDice(throw.rolled._replace(fixed=throw.fixed), lambda: throw.sixes)
    yield from battle.trigger(lambda rule: rule.retaining(use, dice))
    options = [Option(str(kept), kept) for kept in attack.retentions(dice.value)]
    prompt = f"Which successes does {use.operative.name} retain?"
    advised = (lambda: str(advice(dice.value))) if advice else None
    kept = yield from choose(use.operative.player, "retain", prompt, options, use, advised)
    why = ", as its target is obscured" * attack.obscured
    text = f"{use.operative.name} retains {kept.in_words('success', 'successes')}{why}."
    notes = explaining.of_retaining(attack, dice.value, kept) if battle.explains else []
    facts = {"crits": kept.crits, "normals": kept.normals, "notes": notes}
    battle.say("retained", text, operative=use.operative.name, **facts)
    throw.rolled, throw.fixed, throw.sixes, throw.kept = None, 0, 0, kept
