"""Attack dice: which succeed, and how they may be retained (CORE-46, CORE-82, CORE-83)."""

from dataclasses import dataclass, replace
from itertools import product
from typing import Literal, NamedTuple

from viewer.table.weapons import Weapon, WeaponRules
from viewer.table.wording import counted


class Reroll(NamedTuple):
    """One die, any that show one number, or any at all."""

    name: str
    scope: Literal["one", "number", "any"]
    ploy: bool = False  # the ploy of this name has to be paid for


class Rolled(NamedTuple):
    """Dice that are rolled, but not yet retained."""

    crits: int
    normals: int
    fails: int
    fixed: int = 0  # normals that are retained already, and so can't be again
    discarded: int = 0  # fails that a rule has used up


class Retained(NamedTuple):
    """Successes that are retained, and the fails that were rolled with them."""

    crits: int
    normals: int
    fails: int = 0

    def __str__(self) -> str:
        return f"{self.crits} critical, {self.normals} normal"

    def in_words(self, one: str, several: str) -> str:
        """As in "one critical hit and two normal hits", or "no hits"."""
        kinds = (self.crits, "critical"), (self.normals, "normal")
        found = (counted(n, f"{kind} {one}", f"{kind} {several}") for n, kind in kinds if n)
        return " and ".join(found) or f"no {several}"


class Thresholds(NamedTuple):
    """How a die is read. A 6 is always critical and a 1 always fails (CORE-70)."""

    needed: int
    critical: int = 6
    spare: int | None = None  # one die that fails with this number counts as a normal
    is_reversed: bool = False  # it needs `needed` or less, a 1 is critical and a 6 fails

    def succeeds(self, face: int) -> bool:
        if self.is_reversed:
            return face == 1 or (face < 6 and face <= self.needed)
        return face == 6 or (face > 1 and face >= self.needed)

    def is_crit(self, face: int) -> bool:
        if self.is_reversed:
            return face == 1
        return face == 6 or (self.succeeds(face) and face >= self.critical)  # CORE-97

    def grade(self, face: int) -> tuple[bool, ...]:
        """All that matters about a die that can't be re-rolled."""
        return self.succeeds(face), self.is_crit(face), face == self.spare, face == 6

    def read(self, faces: list[int]) -> Rolled:
        """Count the criticals, normals and fails that these dice show."""
        crits = sum(map(self.is_crit, faces))
        failed = [face for face in faces if not self.succeeds(face)]
        fails = len(failed) - (self.spare in failed)
        return Rolled(crits, len(faces) - crits - fails, fails)


# CORE-90, CORE-93, CORE-103
_REROLLS = Reroll("Relentless", "any"), Reroll("Ceaseless", "number"), Reroll("Balanced", "one")


@dataclass(frozen=True)
class Attack:
    """A weapon as every rule has left it, for one sequence.

    Played dice and the odds both ask it what its weapon rules do, in the order of its members. So
    a rule that is written here acts in both. Those that change a strike or a block are in `melee`.
    """

    weapon: Weapon
    obscured: bool = False
    extra_rerolls: tuple[Reroll, ...] = ()
    only_sixes: bool = False  # no lower result may be retained as a critical
    normals_block_crits: bool = False
    double_blocks: int = 0  # how many of its blocks may each stop two successes
    is_steady: bool = False  # nothing worsens its Hit
    may_reroll: bool = True
    has_one_secondary: bool = False  # its Torrent selects no more

    @property
    def rules(self) -> WeaponRules:
        return self.weapon.rules

    @property
    def dice(self) -> int:
        """How many attack dice it has, those that Accurate retains among them."""
        return self.weapon.attacks

    @property
    def thresholds(self) -> Thresholds:
        """What an attack die needs to succeed, and to be critical (CORE-97)."""
        lethal = () if self.only_sixes else self.rules.numbers("Lethal")
        return Thresholds(self.weapon.hit, min(lethal, default=6))

    @property
    def accurate(self) -> int:
        """How many dice may be retained as normal successes without rolling (CORE-89)."""
        given = self.rules.numbers("Accurate")
        return min(max([*given, min(len(given), 2)]), self.dice)

    @property
    def rerolls(self) -> tuple[Reroll, ...]:
        """Those that its weapon rules give, then those of other rules."""
        if not self.may_reroll:
            return ()
        return (*(reroll for reroll in _REROLLS if reroll.name in self.rules), *self.extra_rerolls)

    def retentions(self, rolled: Rolled) -> list[Retained]:
        """Each way to retain the dice, from taking all that its rules offer to none of it."""
        crits, normals = rolled.crits, rolled.normals + rolled.fixed
        fails = rolled.fails + rolled.discarded
        if self.obscured:  # SIGHT-30
            return [Retained(0, max(crits + normals - 1, 0), fails)]
        may_raise = not self.only_sixes
        if not crits:  # CORE-107
            is_severe = may_raise and normals and "Severe" in self.rules
            severe = [Retained(1, normals - 1, fails)] if is_severe else []
            return [*severe, Retained(0, normals, fails)]
        punishing = (1, 0) if rolled.fails and "Punishing" in self.rules else (0,)  # CORE-101
        is_rending = may_raise and rolled.normals and "Rending" in self.rules
        rending = (1, 0) if is_rending else (0,)  # CORE-104
        return [
            Retained(crits + raised, normals + saved - raised, fails - saved)
            for saved, raised in product(punishing, rending)
        ]

    def damage_on_retaining(self, kept: Retained) -> int:
        """What is inflicted at once, before any save or block (CORE-94)."""
        return kept.crits * max(self.rules.numbers("Devastating"), default=0)

    def piercing(self, kept: Retained) -> int:
        """How many fewer defence dice the target has (CORE-99, CORE-100)."""
        on_crits = self.rules.numbers("Piercing Crits") if kept.crits else []
        return max([*self.rules.numbers("Piercing"), *on_crits], default=0)

    @property
    def allows_cover_saves(self) -> bool:
        """Whether a target in cover may retain saves without rolling (CORE-105)."""
        return "Saturate" not in self.rules

    @property
    def damage(self) -> tuple[int, int]:
        """The damage of a normal success that gets through, and of a critical one."""
        return self.weapon.damage

    @property
    def spreads(self) -> bool:
        """Whether a confined space makes it Lethal."""
        names = "Blast", "Torrent", "Devastating"
        return any(self.rules.distance(name) is not None for name in names)

    def gaining(self, *rules: str) -> "Attack":
        """The same attack with more weapon rules, written as on a datacard."""
        gained = WeaponRules(self.rules.rules + WeaponRules.parse(rules).rules)
        return replace(self, weapon=replace(self.weapon, rules=gained))

    def changed(self, attacks: int = 0, hit: int = 0, normal: int = 0, crit: int = 0) -> "Attack":
        """The same attack with its stats changed by these amounts. A `hit` of 1 makes it worse."""
        was, hit = self.weapon, min(hit, 0) if self.is_steady else hit
        damage = was.damage[0] + normal, was.damage[1] + crit
        dice = max(was.attacks + attacks, 0)
        return replace(self, weapon=replace(was, attacks=dice, hit=was.hit + hit, damage=damage))

    def rerolling(self, reroll: Reroll) -> "Attack":
        """The same attack with one more re-roll open to it."""
        return replace(self, extra_rerolls=(*self.extra_rerolls, reroll))
